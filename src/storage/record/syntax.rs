//! The syntax that SGF and GGF share: `(;NAME[value]…;…(variation)(variation))`.
//!
//! [`Parts`] splits the text. [`main_lines`] finds the games, and gives each one's main line, which
//! is everything before its first closing bracket. Nothing recurses.

use std::borrow::Cow;

use super::error::Fault;
use super::text::excerpt;
use super::tokens::tokens;

pub(super) const DEEPEST_NESTING: usize = 10_000;
/// Nodes and values on one game's main line.
const LONGEST_MAIN_LINE: usize = 100_000;

pub(super) struct MainLine<'a> {
    /// In order, one for each value.
    pub properties: Vec<Property<'a>>,
    /// The whole game.
    pub text: &'a str,
    pub has_variations: bool,
}

pub(super) struct Property<'a> {
    /// In capitals.
    pub name: Cow<'a, str>,
    /// With its escapes resolved.
    pub value: Cow<'a, str>,
}

impl MainLine<'_> {
    /// The first value of this name, trimmed, unless it is blank.
    pub fn get(&self, name: &str) -> Option<&str> {
        let property = self.properties.iter().find(|property| property.name == name)?;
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
        let (line, length) = main_line(rest);
        let after = &rest[length..];
        (between, rest) = after.split_at(find_game(after).unwrap_or(after.len()));
        let has_stray_moves = between.contains(";B[") || between.contains(";W[");
        Some(
            line.and_then(
                |line| if has_stray_moves { Err(Fault::MovesAfterEnd) } else { Ok(line) },
            ),
        )
    })
}

fn has_run_of_moves(text: &str) -> bool {
    let mut run = 0;
    tokens(text).filter(|token| token.as_move().is_some()).any(|token| {
        run = if token.is_square() { run + 1 } else { 0 };
        run == 3
    })
}

/// The place of the next `(;NAME[`, or of the same without its semicolon.
fn find_game(text: &str) -> Option<usize> {
    text.match_indices('(').map(|(place, _)| place).find(|&place| {
        let inside = text[place + 1..].trim_start();
        let node = inside.trim_start_matches(|sign: char| sign == ';' || sign.is_whitespace());
        let after_name = node.trim_start_matches(|letter: char| letter.is_ascii_alphanumeric());
        let name = &node[..node.len() - after_name.len()];
        let named = !name.is_empty() && after_name.trim_start().starts_with('[');
        named && (inside.starts_with(';') || matches!(name, "GM" | "FF"))
    })
}

/// Whether a new game starts here, as opposed to a variation.
fn starts_with_root(text: &str) -> bool {
    text.starts_with("(;GM[") || text.starts_with("(;FF[")
}

/// Reads the game that `text` starts with, and tells its length. After a fault it reads on to the
/// game's end, where the next one starts.
fn main_line(text: &str) -> (Result<MainLine<'_>, Fault>, usize) {
    let mut line = MainLine { properties: Vec::new(), text, has_variations: false };
    let (mut parts, mut length) = (Parts::of(text), 0);
    let mut first_fault: Option<Fault> = None;
    while let Some(part) = parts.next() {
        if first_fault.is_some() {
            continue;
        }
        match part {
            Part::Open if parts.depth > DEEPEST_NESTING => {
                first_fault = Some(Fault::TooDeep { limit: DEEPEST_NESTING });
            }
            Part::Close => line.has_variations |= parts.depth > 0,
            _ if line.has_variations => {}
            Part::Open => {}
            Part::Node => length += 1,
            Part::Junk(text) => first_fault = Some(Fault::UnreadableText(excerpt(text))),
            Part::Value { name: "", value } => {
                first_fault = Some(Fault::NamelessValue(excerpt(value)))
            }
            Part::Value { name, value } => {
                length += 1;
                line.properties.push(Property { name: capitals(name), value: unescape(value) });
            }
        }
        if length > LONGEST_MAIN_LINE {
            first_fault = Some(Fault::TooLong { limit: LONGEST_MAIN_LINE });
        }
    }
    line.text = &text[..parts.place];
    let fault = first_fault.or((parts.depth > 0).then_some(Fault::CutShort));
    (fault.map_or(Ok(line), Err), parts.place)
}

pub(super) enum Part<'a> {
    Open,
    Close,
    Node,
    /// Both as they are written. A property with several values gives one part for each.
    Value {
        name: &'a str,
        value: &'a str,
    },
    /// The text from a sign that has no meaning here.
    Junk(&'a str),
}

/// The parts of the game that a text starts with.
pub(super) struct Parts<'a> {
    text: &'a str,
    place: usize,
    /// How many brackets are open.
    depth: usize,
    name: &'a str,
}

impl<'a> Iterator for Parts<'a> {
    type Item = Part<'a>;

    fn next(&mut self) -> Option<Part<'a>> {
        /// A longer name would be copied for each of its values.
        const LONGEST_NAME: usize = 32;
        loop {
            let rest = self.rest();
            if self.place > 0 && (self.depth == 0 || starts_with_root(rest)) {
                return None;
            }
            let sign = rest.chars().next()?;
            self.place += sign.len_utf8();
            match sign {
                '(' | ')' | ';' => self.name = "",
                '[' => return self.value().map(|value| Part::Value { name: self.name, value }),
                _ if sign.is_whitespace() => continue,
                _ => {
                    self.place += self.rest().bytes().take_while(u8::is_ascii_alphanumeric).count();
                    let name = &rest[..rest.len() - self.rest().len()];
                    // Renju's fifth-move offers are `5A`. Any other digit is a slip.
                    let is_name = name.bytes().all(|it| it.is_ascii_alphabetic()) || name == "5A";
                    if !is_name || !self.rest().trim_start().starts_with('[') {
                        self.name = "";
                        return Some(Part::Junk(rest));
                    }
                    self.name = &name[..name.len().min(LONGEST_NAME)];
                    continue;
                }
            }
            self.depth = self.depth + usize::from(sign == '(') - usize::from(sign == ')');
            return Some(match sign {
                '(' => Part::Open,
                ')' => Part::Close,
                _ => Part::Node,
            });
        }
    }
}

impl<'a> Parts<'a> {
    /// `text` starts with an opening bracket.
    pub const fn of(text: &'a str) -> Parts<'a> {
        Parts { text, place: 0, depth: 0, name: "" }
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
}

/// Old SGF spells `AB` as `AddBlack`, and people type `ab`.
pub(super) fn capitals(name: &str) -> Cow<'_, str> {
    match name.bytes().filter(u8::is_ascii_uppercase).count() {
        0 => name.to_ascii_uppercase().into(),
        _ if !name.contains(char::is_lowercase) => name.into(),
        _ => name.chars().filter(|it| !it.is_lowercase()).collect(),
    }
}

pub(super) fn unescape(value: &str) -> Cow<'_, str> {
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
