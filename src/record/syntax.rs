//! The syntax that SGF and GGF share: `(;NAME[value]…;…(variation)(variation))`.
//!
//! Only a game's main line is kept, and that is everything before its first closing bracket.
//! So no tree is built and nothing recurses.

use std::borrow::Cow;

use super::error::Fault;
use super::text::excerpt;
use super::tokens::tokens;

const DEEPEST_NESTING: usize = 10_000;
/// Nodes and values on one game's main line.
const LONGEST_MAIN_LINE: usize = 100_000;

/// The properties of a game's main line, in order, one for each value.
pub(super) struct MainLine<'a>(pub Vec<Property<'a>>);

pub(super) struct Property<'a> {
    /// In capitals.
    pub name: Cow<'a, str>,
    /// With its escapes resolved.
    pub value: Cow<'a, str>,
}

impl MainLine<'_> {
    /// The first value of this name, trimmed, unless it is blank.
    pub fn get(&self, name: &str) -> Option<&str> {
        let property = self.0.iter().find(|property| property.name == name)?;
        Some(property.value.trim()).filter(|value| !value.is_empty())
    }
}

pub(super) fn recognises(text: &str) -> bool {
    find_game(text).is_some()
}

/// Every game of `text`. What stands between them, such as a title or a count, is passed over,
/// unless it is a list of moves.
pub(super) fn main_lines(text: &str) -> impl Iterator<Item = Result<MainLine<'_>, Fault>> {
    let (mut between, mut rest) = text.split_at(find_game(text).unwrap_or(text.len()));
    std::iter::from_fn(move || {
        if has_run_of_moves(std::mem::take(&mut between)) {
            return Some(Err(Fault::ListAmongTrees));
        }
        if rest.is_empty() {
            return None;
        }
        let mut parser = Parser { text: rest, place: 0, line: Ok(Vec::new()), length: 0 };
        parser.game();
        let after = &rest[parser.place..];
        (between, rest) = after.split_at(find_game(after).unwrap_or(after.len()));
        if between.contains(";B[") || between.contains(";W[") {
            parser.fail(|| Fault::MovesAfterEnd);
        }
        Some(parser.line.map(MainLine))
    })
}

fn has_run_of_moves(text: &str) -> bool {
    let mut run = 0;
    tokens(text).any(|token| {
        run = if token.is_square() { run + 1 } else { 0 };
        run == 3
    })
}

/// The place of the next `(;NAME[`, or of the same without its semicolon.
fn find_game(text: &str) -> Option<usize> {
    text.match_indices('(').map(|(place, _)| place).find(|&place| {
        let inside = text[place + 1..].trim_start();
        let node = inside.trim_start_matches(|sign: char| sign == ';' || sign.is_whitespace());
        let after_name = node.trim_start_matches(|letter: char| letter.is_ascii_alphabetic());
        let name = &node[..node.len() - after_name.len()];
        let named = !name.is_empty() && after_name.trim_start().starts_with('[');
        named && (inside.starts_with(';') || matches!(name, "GM" | "FF"))
    })
}

/// Whether a new game starts here, as opposed to a variation.
fn starts_with_root(text: &str) -> bool {
    text.starts_with("(;GM[") || text.starts_with("(;FF[")
}

/// Reads one game. After a fault it reads on to the game's end, where the next one starts.
struct Parser<'a> {
    text: &'a str,
    place: usize,
    line: Result<Vec<Property<'a>>, Fault>,
    length: usize,
}

impl<'a> Parser<'a> {
    fn game(&mut self) {
        let mut depth = 0;
        let mut on_main_line = true;
        let mut name = "";
        while let Some(sign) = self.rest().chars().next() {
            let start = self.place;
            if depth > 0 && starts_with_root(self.rest()) {
                break;
            }
            self.place += sign.len_utf8();
            match sign {
                '(' => {
                    depth += 1;
                    if depth > DEEPEST_NESTING {
                        self.fail(|| Fault::TooDeep { limit: DEEPEST_NESTING });
                    }
                }
                ')' if depth == 1 => return,
                ')' => (depth, on_main_line) = (depth - 1, false),
                '[' => match self.value() {
                    Some(value) if on_main_line => self.keep(name, value),
                    Some(_) => {}
                    None => break,
                },
                _ if !on_main_line || sign.is_whitespace() => {}
                ';' => {
                    name = "";
                    self.count();
                }
                _ => {
                    self.place += self.rest().bytes().take_while(u8::is_ascii_alphabetic).count();
                    name = &self.text[start..self.place];
                    if !sign.is_ascii_alphabetic() || !self.rest().trim_start().starts_with('[') {
                        let text = self.text;
                        self.fail(|| Fault::UnreadableText(excerpt(&text[start..])));
                    }
                }
            }
        }
        self.fail(|| Fault::CutShort);
    }

    fn rest(&self) -> &'a str {
        &self.text[self.place..]
    }

    /// The text up to the closing bracket; `None` if the file or the game ends first.
    fn value(&mut self) -> Option<&'a str> {
        let rest = self.rest();
        let (mut escaped, mut crossed_line) = (false, false);
        for (length, byte) in rest.bytes().enumerate() {
            match byte {
                b']' if !escaped => {
                    self.place += length + 1;
                    return Some(&rest[..length]);
                }
                b'\n' => crossed_line = true,
                // A comment may quote a record, but then it escapes the record's brackets.
                b'(' if crossed_line && starts_with_root(&rest[length..]) => {
                    let mut signs = rest[length..].bytes().take(32);
                    if signs.find(|sign| matches!(sign, b']' | b'\\')) == Some(b']') {
                        self.place += length;
                        return None;
                    }
                }
                _ => {}
            }
            escaped = byte == b'\\' && !escaped;
        }
        self.place = self.text.len();
        None
    }

    fn keep(&mut self, name: &'a str, value: &'a str) {
        self.count();
        if name.is_empty() {
            self.fail(|| Fault::NamelessValue(excerpt(value)));
        } else if name.len() > 32 {
            // No name that we know, and one that would be copied for each of its values.
        } else if let Ok(line) = &mut self.line {
            line.push(Property { name: capitals(name), value: unescape(value) });
        }
    }

    fn count(&mut self) {
        self.length += 1;
        if self.length > LONGEST_MAIN_LINE {
            self.fail(|| Fault::TooLong { limit: LONGEST_MAIN_LINE });
        }
    }

    /// Notes a fault, unless an earlier one explains it.
    fn fail(&mut self, fault: impl FnOnce() -> Fault) {
        if self.line.is_ok() {
            self.line = Err(fault());
        }
    }
}

/// Old SGF spells `AB` as `AddBlack`, and people type `ab`.
fn capitals(name: &str) -> Cow<'_, str> {
    match name.bytes().filter(u8::is_ascii_uppercase).count() {
        0 => name.to_ascii_uppercase().into(),
        all if all == name.len() => name.into(),
        _ => name.chars().filter(char::is_ascii_uppercase).collect(),
    }
}

fn unescape(value: &str) -> Cow<'_, str> {
    if !value.contains('\\') {
        return value.into();
    }
    let mut plain = String::new();
    let mut letters = value.chars();
    while let Some(letter) = letters.next() {
        match letter {
            '\\' => plain.extend(letters.next().filter(|&escaped| escaped != '\n')),
            _ => plain.push(letter),
        }
    }
    plain.into()
}
