//! The position editor: put pieces anywhere, say who moves, and play on from there.

use super::board::BoardView;
use super::lessons::paint_bars;
use super::panel;
use crate::games::{Setup, Side, Square};
use crate::graphics::{Color, Screen};
use crate::language::{Label, say};
use crate::pc::layout::hot_key;
use crate::pc::{Input, Key, Pixel};
use crate::widgets::frame::{self, BUTTON_HEIGHT};
use crate::widgets::{Area, Events, Flow, KeyBar, text};

const KEYS: KeyBar = KeyBar(&[
    (Key::Enter, say::key_change),
    (Key::Char('b'), say::key_black),
    (Key::Char('w'), say::key_white),
    (Key::Delete, say::key_remove),
    (Key::Char('p'), say::key_play),
    (Key::Esc, say::key_cancel),
]);

const BUTTONS: [(Label, Key); 5] = [
    (say::button_change_turn, Key::Char('t')),
    (say::button_clear_board, Key::Char('c')),
    (say::button_usual_start, Key::Char('u')),
    (say::button_play_from_here, Key::Char('p')),
    (say::key_cancel, Key::Esc),
];

fn buttons() -> impl Iterator<Item = (Area, &'static str, Key)> {
    let area = |y: i32| Area::new(panel::AREA.x + 22, y, panel::AREA.width - 48, BUTTON_HEIGHT);
    (244..).step_by(34).zip(BUTTONS).map(move |(y, (label, key))| (area(y), label(), key))
}

/// Edits `setup` until the user cancels, or `play` says that a game has started from it.
pub fn edit_position<E: Events>(
    ui: &mut E,
    board: BoardView,
    mut setup: Setup,
    mut cursor: Square,
    play: fn(&mut E, &Setup) -> Flow<bool>,
) -> Flow {
    loop {
        let input = ui.next_input(&|screen| paint(screen, board, &setup, cursor))?;
        let button_at = |pixel| buttons().find(|it| it.0.contains(pixel)).map(|it| it.2);
        let key = match KEYS.translate(input) {
            Input::Key(Key::Char(letter) | Key::Alt(letter)) => Key::Char(hot_key(letter)),
            Input::Key(key) => key,
            Input::Click(pixel) => match (board.square_at(pixel), button_at(pixel)) {
                (Some(square), _) => {
                    cursor = square;
                    Key::Enter
                }
                (None, Some(key)) => key,
                (None, None) => continue,
            },
            Input::Move(_) | Input::Scroll(_) | Input::Button { .. } | Input::Stroke(_) => continue,
        };
        match key {
            Key::Esc => return Ok(()),
            Key::Enter | Key::Space => match put(&mut setup, cursor, Some(Side::Black)) {
                Some(Side::Black) => _ = put(&mut setup, cursor, Some(Side::White)),
                Some(Side::White) => _ = put(&mut setup, cursor, None),
                None => {}
            },
            Key::Char('b') => _ = put(&mut setup, cursor, Some(Side::Black)),
            Key::Char('w') => _ = put(&mut setup, cursor, Some(Side::White)),
            Key::Delete | Key::Backspace => _ = put(&mut setup, cursor, None),
            Key::Char('t') => setup.turn = setup.turn.opponent(),
            Key::Char('c') => setup.pieces.clear(),
            Key::Char('u') => setup = Setup::usual(setup.variant, Side::Black),
            Key::Char('p') if play(ui, &setup)? => return Ok(()),
            _ => cursor = board.step(cursor, key).unwrap_or(cursor),
        }
    }
}

/// Sets a square, and gives what was on it.
fn put(setup: &mut Setup, square: Square, piece: Option<Side>) -> Option<Side> {
    let old = setup.pieces.iter().position(|&(taken, _)| taken == square);
    let old = old.map(|index| setup.pieces.remove(index).1);
    setup.pieces.extend(piece.map(|side| (square, side)));
    setup.pieces.sort_unstable();
    old
}

fn paint(screen: &mut Screen, board: BoardView, setup: &Setup, cursor: Square) {
    paint_bars(screen, board.theme, say::title_position_editor(), "", KEYS);
    board.paint_frame(screen);
    board.paint(screen, setup);
    board.cursor(screen, cursor, board.theme.accent);

    frame::window(screen, panel::AREA, say::title_edit());
    let x = panel::AREA.x + 16;

    text::write_wrapped(screen, (x, 54), panel::AREA.width - 32, Color::Black, say::editor_help());
    for (y, side) in [166, 200].into_iter().zip(Side::BOTH) {
        let count = setup.pieces.iter().filter(|&&(_, owner)| owner == side).count();
        let label = if side == setup.turn { say::count_to_move(count) } else { count.to_string() };
        board.theme.on_grey().piece(screen, side, Pixel { x: x + 12, y: y + 7 }, 12, 12);
        text::write(screen, x + 34, y, Color::Blue, &label);
    }
    for (area, label, _) in buttons() {
        frame::button(screen, area, label, false);
    }
}
