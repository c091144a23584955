//! Words whose English lives outside the catalogue: in the port, which can be read alone, in the
//! table of openings, or in the network's protocol. A language has pairs of English and its own.

use std::fmt::Display;

use super::catalogue::fill;
use crate::games::openings::Opening;

pub(super) type Pairs = &'static [(&'static str, &'static str)];

fn look_up(pairs: Pairs, english: &str) -> Option<&'static str> {
    pairs.iter().find(|pair| pair.0 == english).map(|pair| pair.1)
}

pub fn opening_name(opening: Opening) -> &'static str {
    look_up(words!(OPENINGS, NONE), opening.name()).unwrap_or(opening.name())
}

/// What the other end of a connection did wrong.
pub(super) fn protocol_fault(fault: &str) -> &str {
    look_up(words!(PROTOCOL_FAULTS, NONE), fault).unwrap_or(fault)
}

/// The console's own word for one that was typed, which may be of any language.
pub fn console_word(typed: &str) -> &str {
    let mut pairs = super::Language::ALL.iter().flat_map(|it| it.speak(|| words!(CONSOLE, NONE)));
    pairs.find(|pair| pair.1 == typed).map_or(typed, |pair| pair.0)
}

const NONE: Pairs = &[];

/// A caption of the port. One that a student has changed or added stays as it is.
///
/// In the English of a pair, `{}` stands for a player or a number. The translation counts those
/// from `{0}`.
pub fn port_caption(caption: &str) -> String {
    let pairs = words!(PORT, NONE);
    let (mut pattern, mut values) = (String::new(), Vec::<&str>::new());
    for piece in caption.split_inclusive(|it: char| !it.is_ascii_alphanumeric()) {
        let word = piece.trim_end_matches(|it: char| !it.is_ascii_alphanumeric());
        let value = look_up(pairs, word).or(word.parse::<u32>().ok().map(|_| word));
        pattern.extend([value.map_or(word, |_| "{}"), &piece[word.len()..]]);
        values.extend(value);
    }
    let arguments: Vec<(&str, &dyn Display)> =
        ["0", "1", "2"].into_iter().zip(values.iter().map(|it| it as &dyn Display)).collect();
    let words = look_up(pairs, caption).or_else(|| look_up(pairs, &pattern));
    words.map_or_else(|| caption.to_owned(), |words| fill(words, &arguments))
}
