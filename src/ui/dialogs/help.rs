//! The rules with their pictures, the keys, and the credits.

use crate::game::{Game, Move, Rules, Setup, Side, Square, Variant};
use crate::graphics::{Color, Screen};
use crate::pc::Pixel;
use crate::play::AnyPosition;
use crate::ui::board::BoardView;
use crate::ui::commands::{MENUS, Menu};
use crate::ui::theme::Theme;
use crate::ui::widgets::{Answer, Area, Dialog, KeyBar, text};
use crate::ui::{Flow, Ui};

const ABOUT: &str = concat!(
    "Turbo Othello ",
    env!("CARGO_PKG_VERSION"),
    "\n\nA teaching port of a Turbo C course project, and the Othello and Gomoku that five course \
     reports describe.\n\nMIT licence. Letters from font8x8 (public domain) and GNU Unifont \
     (SIL Open Font License)."
);

impl Ui<'_> {
    pub(in crate::ui) fn rules(&mut self) -> Flow {
        let (variant, theme) = (self.session.position().variant(), self.theme());
        let buttons = [("&OK", None), ("&Keys", Some(()))];
        let title = format!("The rules of {}", variant.kind());
        let mut dialog =
            Dialog::new(&title, 560, &buttons).with_text(&variant.rules()).with_picture(136);
        loop {
            let input = self.next_input(&|screen| {
                let area = dialog.paint(screen, &[]);
                paint_example(screen, area, variant, theme);
            })?;
            match dialog.handle(input, &mut []) {
                Some(Answer::Pressed(())) => return self.keys(),
                Some(Answer::Cancelled) => return Ok(()),
                None => {}
            }
        }
    }

    pub(in crate::ui) fn first_gomoku_rules(&mut self) -> Flow {
        self.settings.values.gomoku_rules_shown = true;
        self.apply_settings();
        // Reading the rules should not cost time on the clock; a network game cannot wait.
        if self.session.link().is_some() { self.rules() } else { self.aside(Ui::rules) }
    }

    pub(in crate::ui) fn keys(&mut self) -> Flow {
        let shortcuts = MENUS.iter().flat_map(Menu::items).filter(|(_, _, keys)| !keys.is_empty());
        let mut entries: Vec<String> = shortcuts
            .map(|(_, label, keys)| {
                let names: Vec<String> = keys.iter().map(|&key| KeyBar::name(key)).collect();
                format!("{:13}{:17}", names.join(", "), label.replace(['&', '…'], ""))
            })
            .chain(
                [("F10", "Menu"), ("PgUp, PgDn", "Move list")]
                    .map(|(keys, action)| format!("{keys:13}{action:17}")),
            )
            .collect();
        entries.sort_by_key(|entry| {
            (!entry.starts_with('F'), entry.starts_with("F10"), entry.clone())
        });
        let (left, right) = entries.split_at(entries.len().div_ceil(2));
        let row = |(index, entry): (usize, &String)| {
            format!("{entry}  {}", right.get(index).map_or("", |entry| entry.trim_end()))
        };
        let table: Vec<String> = left.iter().enumerate().map(row).collect();
        let text = format!(
            "The arrows move the cursor, and Enter or Space places a piece. So does a click. When two \
             people play Gomoku, Black has the arrows and Enter, and White has W A S D and Space.\n\n{}\n\n\
             Alt and a red letter opens a menu. Esc closes what is open. The game is saved after every move.",
            table.join("\n")
        );
        self.ask(&mut Dialog::new("Keys", 560, &[("&OK", None::<()>)]).with_text(&text), &mut [])
            .map(drop)
    }

    pub(in crate::ui) fn about(&mut self) -> Flow {
        self.message("About", ABOUT)
    }
}

/// A position before a move and after it, worked out by the real rules.
fn paint_example(screen: &mut Screen, area: Area, variant: Variant, theme: Theme) {
    let (variant, rows, square, caption) = match variant {
        Variant::Othello => {
            (variant, "///..OOOX/..OX/...O/....X", Square::new(1, 3), "Black flips")
        }
        Variant::Gomoku { rule, .. } => (
            Variant::Gomoku { size: 7, rule },
            "/.X/..XOO/..OXO/....X",
            Square::new(5, 5),
            "Black wins",
        ),
    };
    let piece = |symbol: char| {
        [('X', Side::Black), ('O', Side::White)].into_iter().find(|&(known, _)| known == symbol)
    };
    let pieces = (0..).zip(rows.split('/')).flat_map(|(row, line)| {
        (0..)
            .zip(line.chars())
            .filter_map(move |(column, symbol)| Some((Square::new(column, row), piece(symbol)?.1)))
    });
    let before = Setup { variant, pieces: pieces.collect(), turn: Side::Black };
    let after = AnyPosition::from_setup(&before)
        .ok()
        .and_then(|position| position.play(Move::Place(square)).ok());

    let Pixel { x, y } = area.centre();
    let board = |x: i32| BoardView::fit(variant, theme, Area::around(Pixel { x, y }, 128, 128));
    board(x - 128).paint(screen, &before);
    board(x - 128).cursor(screen, square, theme.accent);
    text::write_centred(screen, x, y - 18, Color::Black, caption);
    text::write_centred(screen, x, y + 2, Color::Black, "►");
    if let Some(after) = after {
        board(x + 128).paint(screen, &after.setup());
        for square in after.winning_line() {
            board(x + 128).ring(screen, square, Color::LightRed);
        }
    }
}
