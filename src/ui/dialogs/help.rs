//! The rules with their pictures, the keys, and the credits.

use crate::any_position::AnyPosition;
use crate::game::{Game, Move, Rules, Setup, Side, Square, Variant};
use crate::graphics::{Color, Screen};
use crate::language::say;
use crate::pc::{Key, Pixel};
use crate::ui::board::BoardView;
use crate::ui::commands::{MENUS, Menu};
use crate::ui::state::{Flow, Ui};
use crate::ui::theme::Theme;
use crate::ui::widgets::{Answer, Area, Dialog, KeyBar, text};

impl Ui<'_> {
    pub(in crate::ui) fn rules(&mut self) -> Flow {
        let (variant, theme) = (self.session.position().variant(), self.theme());
        let buttons = [(say::button_ok(), None), (say::button_keys(), Some(()))];
        let title = say::title_rules(say::game(variant.kind()));
        let mut dialog =
            Dialog::new(&title, 560, &buttons).with_text(&say::rules(variant)).with_picture(136);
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
        if self.session.link().is_some() { self.rules() } else { self.while_paused(Ui::rules) }
    }

    pub(in crate::ui) fn keys(&mut self) -> Flow {
        let text = say::keys_help(shortcut_table());
        self.ask(
            &mut Dialog::new(say::title_keys(), 560, &[(say::button_ok(), None::<()>)])
                .with_text(&text),
            &mut [],
        )
        .map(drop)
    }

    pub(in crate::ui) fn about(&mut self) -> Flow {
        self.message(say::title_about(), &say::about(env!("CARGO_PKG_VERSION")))
    }
}

/// Two columns: the function keys, and the other shortcuts.
fn shortcut_table() -> String {
    type Shortcut = (Key, &'static str);
    let items = MENUS.iter().flat_map(Menu::items);
    let entries = items.flat_map(|(_, label, keys)| keys.iter().map(move |&key| (key, label())));
    let entries = entries.chain([
        (Key::F(10), say::key_menu()),
        (Key::PageUp, say::key_earlier_moves()),
        (Key::PageDown, say::key_later_moves()),
    ]);
    let (mut left, right): (Vec<Shortcut>, Vec<Shortcut>) =
        entries.partition(|(key, _)| matches!(key, Key::F(_)));
    left.sort_by_key(|&(key, _)| if let Key::F(number) = key { number } else { 0 });

    let cell = |entry: Option<&Shortcut>| {
        entry.map_or(String::new(), |&(key, label)| {
            format!("{:8}{}", KeyBar::name(key), label.replace(['&', '…'], ""))
        })
    };
    let row = |row: usize| format!("    {:30}{}", cell(left.get(row)), cell(right.get(row)));
    (0..left.len().max(right.len())).map(row).collect::<Vec<String>>().join("\n")
}

/// A position before a move and after it, worked out by the real rules.
fn paint_example(screen: &mut Screen, area: Area, variant: Variant, theme: Theme) {
    let (variant, rows, square, caption) = match variant {
        Variant::Othello => {
            (variant, "///..OOOX/..OX/...O/....X", Square::new(1, 3), say::example_black_flips())
        }
        Variant::Gomoku { rule, .. } => {
            let small = Variant::Gomoku { size: 7, rule };
            (small, "/.X/..XOO/..OXO/....X", Square::new(5, 5), say::example_black_wins())
        }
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
