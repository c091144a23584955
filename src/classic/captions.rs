//! Where the port's words go, and the cursor's marker. All text stays clear of the board, so that
//! the part which the original drew is the same to the pixel. Chinese characters are twice as tall
//! as the letters.

use super::player::Player;
use super::words;
use crate::graphics::{Color, Direction, Fill, Font, Horizontal, Screen, Vertical, WriteMode};
use crate::pc::{Closed, Window};

/// The x of the board's middle.
const MIDDLE: i32 = 260;

/// Whose turn it is, or the verdict, above the board.
pub fn headline(screen: &mut Screen, text: &str) {
    erase(screen, 0, 18, 639, 59);
    write(screen, MIDDLE, 36, 2, Color::White, text);
}

/// A message under the board. It replaces the last one.
pub fn say(screen: &mut Screen, message: &str) {
    erase(screen, 0, 423, 639, 459);
    write(screen, MIDDLE, if is_tall() { 432 } else { 437 }, 1, Color::LightCyan, message);
}

/// Says why Enter placed nothing, and warns when the turn is nearly lost.
pub fn refuse(screen: &mut Screen, why: &str, attempts_left: u32) {
    say(screen, why);
    let warning = match attempts_left {
        0 => words::no_attempts_left().to_owned(),
        1..=3 => words::attempts_left(attempts_left),
        _ => return,
    };
    write(screen, MIDDLE, 450, 1, Color::LightRed, &warning);
}

pub fn score(screen: &mut Screen, y: i32, player: Player, discs: u32) {
    erase(screen, 530, y - 30, 639, y + 15);
    write(screen, 564, y - 22, 1, Color::LightGray, &player.to_string());
    write(screen, 564, y + 2, 3, Color::White, &discs.to_string());
}

pub fn show_keys(screen: &mut Screen, has_full_game: bool, has_saved_game: bool) {
    let [keys_y, offer_y] = if is_tall() { [9, 470] } else { [464, 475] };
    write(screen, 320, keys_y, 1, Color::LightGray, words::keys());
    if has_saved_game {
        write(screen, 320, offer_y, 1, Color::LightGreen, words::offer_saved_game());
    } else if has_full_game {
        write(screen, 320, offer_y, 1, Color::White, words::offer_full_game());
    }
}

/// Four corners round the cursor's disc, which would otherwise look like any other.
pub fn mark_cursor(screen: &mut Screen, x: i32, y: i32, color: Color) {
    screen.setfillstyle(Fill::Solid, color);
    for (right, down) in [(1, 1), (1, -1), (-1, 1), (-1, -1)] {
        let (corner_x, corner_y) = (x + 18 * right, y + 18 * down);
        screen.bar(corner_x, corner_y, corner_x - 6 * right, corner_y - down);
        screen.bar(corner_x, corner_y, corner_x - right, corner_y - 6 * down);
    }
}

/// Covers the board with the rules until a key is pressed.
pub fn show_rules(window: &mut Window) -> Result<(), Closed> {
    let covered = window.getimage(0, 0, 639, 479);
    window.cleardevice();
    window.setcolor(Color::White);
    window.rectangle(80, 70, 560, 410);
    write(window, 320, 100, 2, Color::Yellow, words::othello());
    window.settextstyle(Font::Default, Direction::Horiz, 1);
    window.settextjustify(Horizontal::Left, Vertical::Center);
    window.setcolor(Color::White);
    for (y, line) in (136..).step_by(if is_tall() { 19 } else { 15 }).zip(words::rules().lines()) {
        window.outtextxy(121, y, line);
    }
    write(window, 320, 392, 1, Color::LightCyan, words::any_key());
    window.bioskey()?;
    window.putimage(0, 0, &covered, WriteMode::Copy);
    Ok(())
}

/// Writes text centred on a point, and leaves the line colour at 0, as the discs need it.
fn write(screen: &mut Screen, x: i32, y: i32, size: i32, color: Color, text: &str) {
    screen.settextstyle(Font::Default, Direction::Horiz, size);
    screen.settextjustify(Horizontal::Center, Vertical::Center);
    screen.setcolor(color);
    screen.outtextxy(x, y, text);
    screen.setcolor(Color::Black);
}

fn is_tall() -> bool {
    !words::othello().is_ascii()
}

fn erase(screen: &mut Screen, left: i32, top: i32, right: i32, bottom: i32) {
    screen.setfillstyle(Fill::Empty, Color::Black);
    screen.bar(left, top, right, bottom);
}
