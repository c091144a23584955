//! The pages of help: the rules, the strategy and the keys.

use crate::full_game::screens::board::BoardView;
use crate::full_game::screens::commands::MENU_BAR;
use crate::full_game::screens::theme::Theme;
use crate::games::{AnyPosition, Game, Kind, Move, Rules, Setup, Side, Square, Variant};
use crate::graphics::{Color, Screen};
use crate::language::{Label, say};
use crate::pc::{Key, Pixel};
use crate::widgets::{Answer, Area, Dialog, Events, Flow, KeyBar, text};

/// The side of a board in a picture.
const BOARD: i32 = 128;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Page {
    Rules,
    Keys,
    Strategy,
}

impl Page {
    const BUTTONS: [(Label, Page); 3] = [
        (say::button_rules, Page::Rules),
        (say::button_keys, Page::Keys),
        (say::button_strategy, Page::Strategy),
    ];

    /// The page for a game, with a button for each of the other pages.
    fn dialog(self, variant: Variant) -> Dialog<Page> {
        let game = variant.kind().words();
        let (title, text) = match (self, variant.kind()) {
            (Page::Rules, _) => (say::title_rules(game), variant.rules_in_words()),
            (Page::Keys, _) => (say::title_keys().into(), say::keys_help(shortcut_table())),
            (Page::Strategy, Kind::Othello) => {
                (say::title_strategy(game), say::othello_strategy().into())
            }
            (Page::Strategy, Kind::Gomoku) => {
                (say::title_strategy(game), say::gomoku_strategy().into())
            }
        };
        let mut buttons = vec![(say::button_ok(), None)];
        let others = Page::BUTTONS.into_iter().filter(|&(_, page)| page != self);
        buttons.extend(others.map(|(label, page)| (label(), Some(page))));
        let picture_height = if self == Page::Keys { 0 } else { BOARD + 16 };
        Dialog::new(&title, 560, &buttons).with_text(&text).with_picture(picture_height)
    }
}

pub fn help(ui: &mut impl Events, mut page: Page, variant: Variant, theme: Theme) -> Flow {
    let mut dialog = page.dialog(variant);
    loop {
        let picture = |screen: &mut Screen, area: Area| match page {
            Page::Rules => paint_example(screen, area, variant, theme),
            Page::Strategy => paint_advice(screen, area, variant, theme),
            Page::Keys => {}
        };
        match ui.step_with_picture(&mut dialog, &mut [], &picture)? {
            Some(Answer::Pressed(other)) => (page, dialog) = (other, other.dialog(variant)),
            Some(Answer::Cancelled) => return Ok(()),
            None => {}
        }
    }
}

/// Two columns: the function keys, and the other shortcuts.
fn shortcut_table() -> String {
    type Shortcut = (Key, &'static str);
    let items = MENU_BAR.items();
    let entries = items.flat_map(|(_, label, keys, _)| keys.iter().map(move |&key| (key, label())));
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
            format!("{:8}{}", KeyBar::name(key), text::without_hot_key(label))
        })
    };
    let row = |row: usize| {
        format!("    {}{}", text::column(&cell(left.get(row)), 30), cell(right.get(row)))
    };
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
    let before = diagram(variant, rows);
    let after = AnyPosition::from_setup(&before)
        .ok()
        .and_then(|position| position.play(Move::Place(square)).ok());

    let Pixel { x, y } = area.centre();
    let board = |x: i32| BoardView::fit(variant, theme, Area::around(Pixel { x, y }, BOARD, BOARD));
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

/// A board with marks, and beside it what they mean.
fn paint_advice(screen: &mut Screen, area: Area, variant: Variant, theme: Theme) {
    let (variant, rows, caption) = match variant {
        Variant::Othello => (
            variant,
            "o+....+o/++....++//...OX/...XO//++....++/o+....+o",
            say::othello_strategy_picture(),
        ),
        Variant::Gomoku { rule, .. } => (
            Variant::Gomoku { size: 7, rule },
            "/..O/OXXXo/...OX/..O.XO",
            say::gomoku_strategy_picture(),
        ),
    };
    let room = Area::around(Pixel { x: area.x + BOARD / 2 + 8, ..area.centre() }, BOARD, BOARD);
    let board = BoardView::fit(variant, theme, room);
    board.paint(screen, &diagram(variant, rows));
    for (square, symbol) in symbols(rows) {
        match symbol {
            'o' => board.ring(screen, square, theme.accent),
            '+' => board.cross(screen, square, theme.accent),
            _ => {}
        }
    }
    let x = room.right() + 24;
    text::write_wrapped(screen, (x, room.y + 20), area.right() - x, Color::Blue, caption);
}

/// Each square of a diagram, whose rows are separated by `/`, with its symbol.
fn symbols(rows: &str) -> impl Iterator<Item = (Square, char)> {
    (0..).zip(rows.split('/')).flat_map(|(row, line)| {
        (0..).zip(line.chars()).map(move |(column, symbol)| (Square::new(column, row), symbol))
    })
}

/// The position in a diagram: `X` is Black, who is to move, and `O` is White.
fn diagram(variant: Variant, rows: &str) -> Setup {
    let pieces = symbols(rows).filter_map(|(square, symbol)| match symbol {
        'X' => Some((square, Side::Black)),
        'O' => Some((square, Side::White)),
        _ => None,
    });
    Setup { variant, pieces: pieces.collect(), turn: Side::Black }
}
