//! The console's cells as a program sees them: a byte for the character, and one for its colours.
//! A Chinese character has two cells, with one of its bytes in each.

use std::collections::BTreeMap;
use std::sync::Arc;

use super::{NORMAL, Video};
use crate::graphics::{Color, is_wide};
use crate::pc::TextCell;
use crate::pc::video::COLUMNS;
use crate::turbo_c::code_page::{CodePage, sign};

const MONOCHROME_MEMORY: u32 = 0xb0000;
const TEXT_MEMORY: u32 = 0xb8000;
const TEXT_MEMORY_SIZE: usize = 0x8000;
/// Byte 0 looks like a space, and must be read back as itself.
const FIGURE_SPACE: char = '\u{2007}';
/// What the console has in the second cell of a wide character.
pub(super) const SECOND_HALF: char = '\0';

/// Which bytes stand for which characters.
#[derive(Clone)]
pub(super) struct Codes {
    pub page: CodePage,
    signs: Arc<[char; 256]>,
    /// The wide characters that have been printed. Only these are recognized in text memory, since
    /// the bytes of most frames would be Chinese too.
    wide: BTreeMap<[u8; 2], char>,
    pairs: BTreeMap<char, [u8; 2]>,
}

impl Codes {
    pub fn new(page: CodePage) -> Codes {
        let signs = std::array::from_fn(|byte| match byte as u8 {
            0 => FIGURE_SPACE,
            byte => page.character(&[byte]).map_or(sign(byte), |it| it.0),
        });
        Codes { page, signs: Arc::new(signs), wide: BTreeMap::new(), pairs: BTreeMap::new() }
    }

    pub fn sign(&self, byte: u8) -> char {
        self.signs[usize::from(byte)]
    }

    /// Notes a character that was printed as these bytes. Those of UTF-8 do not fit two cells,
    /// which then hold GBK's.
    pub fn learn(&mut self, character: char, bytes: &[u8]) {
        if is_wide(character) && !self.pairs.contains_key(&character) {
            let in_gbk = |_| encoding_rs::GBK.encode(&character.to_string()).0[..].try_into();
            if let Ok(pair) = bytes.try_into().or_else(in_gbk) {
                self.wide.insert(pair, character);
                self.pairs.insert(character, pair);
            }
        }
    }

    fn pair(&self, character: char) -> [u8; 2] {
        self.pairs.get(&character).copied().unwrap_or(*b"??")
    }

    fn byte(&self, character: char) -> u8 {
        match character {
            ' '..='~' => character as u8,
            SECOND_HALF => b' ',
            _ if is_wide(character) => self.pair(character)[0],
            _ => self.signs.iter().position(|&it| it == character).map_or(b'?', |it| it as u8),
        }
    }
}

/// Blinking is kept as a bright background, which is the same bit.
pub(super) fn coloured(character: char, attribute: u8) -> TextCell {
    let [foreground, background] =
        [attribute & 15, attribute >> 4].map(|it| Color::from(i32::from(it)));
    TextCell { character, foreground, background }
}

impl Video {
    pub(super) fn character(&self, column: i32, row: i32) -> char {
        let is_inside = (0..COLUMNS).contains(&column);
        if is_inside { self.console.display.grid().get(column, row).character } else { ' ' }
    }

    fn set_character(&mut self, column: i32, row: i32, character: char) {
        let grid = self.console.display.grid_mut();
        grid.set(column, row, TextCell { character, ..grid.get(column, row) });
    }

    /// Whether this cell and the next hold one wide character.
    pub(super) fn starts_wide(&self, column: i32, row: i32) -> bool {
        self.character(column + 1, row) == SECOND_HALF && is_wide(self.character(column, row))
    }

    pub(super) fn attribute_at(&self, column: i32, row: i32) -> u8 {
        let cell = self.console.display.grid().get(column, row);
        (cell.background as u8) << 4 | cell.foreground as u8
    }

    /// The character's byte and the attribute.
    pub fn cell(&mut self, column: i32, row: i32) -> [u8; 2] {
        self.release();
        let byte = match self.starts_wide(column - 1, row) {
            true => self.codes.pair(self.character(column - 1, row))[1],
            false => self.codes.byte(self.character(column, row)),
        };
        [byte, self.attribute_at(column, row)]
    }

    pub fn set_cell(&mut self, column: i32, row: i32, [byte, attribute]: [u8; 2]) {
        self.release();
        let starts = [column - 1, column];
        if let Some(start) = starts.into_iter().find(|&it| self.starts_wide(it, row)) {
            let [first, second] = self.codes.pair(self.character(start, row));
            self.set_character(start, row, self.codes.sign(first));
            self.set_character(start + 1, row, self.codes.sign(second));
        }
        let cell = coloured(self.codes.sign(byte), attribute);
        self.console().display.grid_mut().set(column, row, cell);
        if let Some((start, wide)) =
            starts.into_iter().find_map(|it| Some((it, self.joined(it, row)?)))
        {
            self.set_character(start, row, wide);
            self.set_character(start + 1, row, SECOND_HALF);
        }
    }

    /// The wide character whose bytes stand as two signs in this cell and the next.
    fn joined(&self, column: i32, row: i32) -> Option<char> {
        let halves = [column, column + 1].map(|it| self.character(it, row));
        if self.codes.wide.is_empty() || halves.into_iter().any(is_wide) {
            return None;
        }
        self.codes.wide.get(&halves.map(|it| self.codes.byte(it))).copied()
    }

    /// Where an address is in text memory, which is there only in a text mode.
    fn text_offset(&self, address: u32) -> Option<usize> {
        let start = if self.mode.number == 7 && address < TEXT_MEMORY {
            MONOCHROME_MEMORY
        } else {
            TEXT_MEMORY
        };
        let offset = address.checked_sub(start)? as usize;
        (offset < TEXT_MEMORY_SIZE && self.shows_text()).then_some(offset)
    }

    fn unseen(&mut self, offset: usize) -> &mut u8 {
        if self.unseen.is_empty() {
            self.unseen = [b' ', NORMAL].repeat(TEXT_MEMORY_SIZE / 2);
        }
        &mut self.unseen[offset]
    }

    pub(super) fn read_text(&mut self, address: u32) -> u8 {
        match self.text_offset(address) {
            None => 0,
            Some(offset) if self.place(offset).1 >= self.mode.rows() => *self.unseen(offset),
            Some(offset) => {
                let (column, row) = self.place(offset);
                self.cell(column, row)[offset % 2]
            }
        }
    }

    pub(super) fn write_text(&mut self, address: u32, byte: u8) {
        match self.text_offset(address) {
            None => {}
            Some(offset) if self.place(offset).1 >= self.mode.rows() => *self.unseen(offset) = byte,
            Some(offset) => {
                let (column, row) = self.place(offset);
                let grid = self.console().display.grid_mut();
                if offset % 2 == 1 {
                    grid.set(column, row, coloured(grid.get(column, row).character, byte));
                } else {
                    self.set_cell(column, row, [byte, self.attribute_at(column, row)]);
                }
            }
        }
    }

    fn place(&self, offset: usize) -> (i32, i32) {
        (offset as i32 / 2 % self.mode.columns(), offset as i32 / 2 / self.mode.columns())
    }
}
