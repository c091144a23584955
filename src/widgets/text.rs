//! Text in cells of 8×16 pixels, as in a DOS text mode.
//!
//! The letters are Unifont's, with Latin ones made bold, as the VGA's are. A Chinese character
//! takes two cells.

use font8x8::{BASIC_FONTS, UnicodeFonts};

use crate::graphics::{Color, Glyph, Screen, is_wide};
use crate::pc::Pixel;
use crate::pc::layout::hot_key;

pub const CELL: i32 = 8;
pub const LINE: i32 = 16;

// In both fonts the small L is too like the 1, which makes Gomoku's l11 look like 111.
const TALL_L: [u16; 16] = [0, 0, 0, 0x0c, 8, 8, 8, 8, 8, 8, 8, 8, 8, 0x30, 0, 0];
const SMALL_L: [u8; 8] = [0x0e, 0x0c, 0x0c, 0x0c, 0x0c, 0x0c, 0x38, 0];

fn glyph(character: char) -> Glyph {
    let own = (character == 'l').then_some(Glyph { rows: TALL_L, width: CELL });
    let glyph = own.or_else(|| Glyph::unifont(character)).unwrap_or(Glyph::missing(CELL));
    // Each stroke grows to the left, unless that would close a gap, as in an m.
    let bold = |row: u16| row | row >> 1 & !(row << 1);
    if glyph.width == CELL { Glyph { rows: glyph.rows.map(bold), ..glyph } } else { glyph }
}

/// An accent that is written after its letter, and drawn on top of it.
fn is_combining(character: char) -> bool {
    ('\u{300}'..='\u{36f}').contains(&character)
}

fn advance(character: char) -> i32 {
    match character {
        '\0'..='\u{ff}' => CELL,
        _ if is_combining(character) => 0,
        _ => glyph(character).width,
    }
}

/// In pixels.
pub fn width(text: &str) -> i32 {
    text.chars().map(advance).fold(0, i32::saturating_add)
}

/// Draws `text` from its top left corner, and returns the x at which it ends.
pub fn write(screen: &mut Screen, mut x: i32, y: i32, color: Color, text: &str) -> i32 {
    #[cfg(test)]
    super::proof::written(text, ink(x, y, text));
    for character in text.chars() {
        let glyph = glyph(character);
        x += advance(character);
        // Unifont leaves room above its letters, so they are raised to the middle of the line.
        for (down, row) in (-1..).zip(glyph.rows) {
            for right in (0..glyph.width).filter(|right| row >> right & 1 == 1) {
                screen.putpixel(x - glyph.width + right, y + down, color);
            }
        }
    }
    x
}

/// Text in the 8×8 font, centred on a pixel. That font has only ASCII, so other text is not small.
pub fn write_small(screen: &mut Screen, centre: Pixel, color: Color, text: &str) {
    if !text.is_ascii() {
        return write_centred(screen, centre.x, centre.y - 7, color, text);
    }
    let left = centre.x + 1 - text.chars().count() as i32 * CELL / 2;
    #[cfg(test)]
    super::proof::written(text, Some(super::Area::new(left, centre.y - 3, width(text) - 1, 7)));
    for (x, character) in (left..).step_by(CELL as usize).zip(text.chars()) {
        let rows =
            if character == 'l' { SMALL_L } else { BASIC_FONTS.get(character).unwrap_or_default() };
        for (y, row) in (centre.y - 3..).zip(rows) {
            for right in (0..CELL).filter(|right| row >> right & 1 == 1) {
                screen.putpixel(x + right, y, color);
            }
        }
    }
}

pub fn write_centred(screen: &mut Screen, middle: i32, y: i32, color: Color, text: &str) {
    write(screen, middle - width(text) / 2, y, color, text);
}

/// Draws `text` from its top left corner, in lines no wider than `room`.
pub fn write_wrapped(screen: &mut Screen, (x, y): (i32, i32), room: i32, color: Color, text: &str) {
    for (y, line) in (y..).step_by(18).zip(wrap(text, room)) {
        write(screen, x, y, color, &line);
    }
}

/// Draws `text` so that it ends at `right`.
pub fn write_right(screen: &mut Screen, right: i32, y: i32, color: Color, text: &str) {
    write(screen, right - width(text), y, color, text);
}

/// Draws a label such as `E&xit`, with the letter after `&` in the colour of a hot key.
pub fn write_label(screen: &mut Screen, x: i32, y: i32, [plain, hot]: [Color; 2], label: &str) {
    let (before, after) = label.split_once('&').unwrap_or((label, ""));
    let (key, rest) = after.split_at_checked(1).unwrap_or_default();
    let x = write(screen, x, y, plain, before);
    let x = write(screen, x, y, hot, key);
    write(screen, x, y, plain, rest);
}

pub fn label_width(label: &str) -> i32 {
    width(&label.replacen('&', "", 1))
}

/// A label's words alone: `E&xit…` gives `Exit`, and `退出(&X)…` gives `退出`.
pub fn without_hot_key(label: &str) -> String {
    label.split("(&").next().unwrap_or_default().replace(['&', '…'], "")
}

/// Whether `typed` is the letter after the label's `&`.
pub fn is_hot_key(label: &str, typed: char) -> bool {
    let key = label.split_once('&').and_then(|(_, rest)| rest.chars().next());
    key.is_some_and(|key| hot_key(key) == hot_key(typed))
}

/// `text`, cut with an ellipsis if it is wider than `room`.
pub fn fit(text: &str, room: i32) -> String {
    #[cfg(test)]
    super::proof::cut(text, width(text) > room);
    if width(text) <= room { text.to_owned() } else { format!("{}…", head(text, room - CELL)) }
}

/// `text`, with its start cut instead: the end of a path says the most.
pub fn fit_end(text: &str, room: i32) -> String {
    let reversed = |text: &str| text.chars().rev().collect::<String>();
    reversed(&fit(&reversed(text), room))
}

/// `text`, cut or padded to so many cells, for the columns of a table.
pub fn column(text: &str, cells: i32) -> String {
    let text = fit(text, cells * CELL);
    let padding = " ".repeat((cells - width(&text) / CELL) as usize);
    text + &padding
}

/// As much of the start of `text` as fits in `room`.
pub fn head(text: &str, room: i32) -> &str {
    let mut used = 0;
    let overflows = |character: char| {
        used += advance(character);
        used > room
    };
    &text[..text.find(overflows).unwrap_or(text.len())]
}

/// The last place in `text` where a line may break, if the first `most` bytes fit into it: at a
/// space, or beside a Chinese character, but never after an opening sign or before a closing one.
fn last_break(text: &str, most: usize) -> Option<usize> {
    const OPENING: &str = "（《“‘([";
    const CLOSING: &str = "，。、；：？！）》”’…,.;:?!)]%";
    let pairs = text.chars().zip(text.char_indices().skip(1));
    let breaks = pairs.take_while(|&(_, (place, _))| place <= most).filter(|&(last, (_, next))| {
        let is_chinese = is_wide(last) || is_wide(next);
        next == ' ' || (is_chinese && !OPENING.contains(last) && !CLOSING.contains(next))
    });
    breaks.last().map(|(_, (place, _))| place)
}

/// Breaks `text` into lines no wider than `room`: at `\n`, at a [`last_break`], or else anywhere.
pub fn wrap(text: &str, room: i32) -> Vec<String> {
    let room = room.max(2 * CELL);
    let mut lines = Vec::new();
    for mut rest in text.split('\n') {
        while head(rest, room).len() < rest.len() {
            let most = head(rest, room).len();
            let end = last_break(rest, most).unwrap_or(most);
            lines.push(rest[..end].to_owned());
            rest = rest[end..].trim_start();
        }
        lines.push(rest.to_owned());
    }
    lines
}

/// Like [`wrap`], with an ellipsis in place of what does not fit into `most` lines.
pub fn wrap_within(text: &str, room: i32, most: usize) -> Vec<String> {
    let mut lines = wrap(text, room);
    #[cfg(test)]
    super::proof::cut(text, lines.len() > most);
    if lines.len() > most {
        lines.truncate(most);
        lines[most - 1] = format!("{}…", head(&lines[most - 1], room - CELL));
    }
    lines
}

/// The smallest area that holds all the pixels that [`write`] sets.
#[cfg(test)]
fn ink(x: i32, y: i32, text: &str) -> Option<super::Area> {
    let rows = text
        .chars()
        .map(glyph)
        .fold([0; 16], |all, it| std::array::from_fn(|row| all[row] | it.rows[row]));
    let top = rows.iter().position(|&row| row != 0)? as i32;
    let bottom = rows.iter().rposition(|&row| row != 0)? as i32;
    let left = x + width(text) - width(text.trim_start());
    Some(super::Area::new(left, y - 1 + top, width(text.trim()), bottom - top + 1))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn wide_characters_take_two_cells_and_cuts_get_an_ellipsis() {
        assert_eq!(["张三", "Zoë", "Zoe\u{308}", "😀"].map(width), [32, 24, 24, 8]);
        assert_eq!(fit("张三李四", 48), "张三…");
        assert_eq!(fit_end("/home/games", 48), "…games");
        assert_eq!(column("张三李四", 6), "张三… ");
    }

    #[test]
    fn lines_break_at_spaces_or_else_anywhere() {
        assert_eq!(
            wrap("one two three\n\nabcdefghij", 56),
            ["one two", "three", "", "abcdefg", "hij"]
        );
    }

    #[test]
    fn chinese_breaks_between_characters_but_keeps_its_punctuation_and_latin_words() {
        assert_eq!(wrap("轮到黑方。白方", 64), ["轮到黑", "方。白方"]);
        assert_eq!(wrap("黑方的（优势）", 64), ["黑方的", "（优势）"]);
        assert_eq!(wrap("a 请按Enter键", 64), ["a 请按", "Enter键"]);
    }
}
