//! Names, dates and other scraps of text, as files write them.

use std::borrow::Cow;

use super::error::Fault;
use crate::games::Variant;
use crate::text::printable;

/// A player's name; empty for the question marks that stand for an unknown one.
pub(crate) fn name(text: &str) -> String {
    let name = printable(text);
    if name.chars().all(|letter| letter == '?') { String::new() } else { name }
}

/// A result in the file's own words, if it has any.
pub(super) fn result(text: &str) -> Option<String> {
    Some(printable(text)).filter(|words| !words.is_empty())
}

/// Enough of `text` to find it again, for a message.
pub(super) fn excerpt(text: &str) -> String {
    match text.char_indices().nth(20) {
        Some((end, _)) => printable(&text[..end]) + "...",
        None => printable(text),
    }
}

/// `text` with the full-width letters, digits and signs of East Asian keyboards made ASCII.
pub(crate) fn narrow(text: &str) -> Cow<'_, str> {
    if text.is_ascii() {
        return Cow::Borrowed(text);
    }
    let narrow_letter = |letter| match letter {
        '\u{ff01}'..='\u{ff5e}' => char::from((letter as u32 - 0xfee0) as u8),
        '、' => ',',
        '。' => '.',
        '\u{200b}' => ' ',
        _ if char::is_whitespace(letter) && letter != '\n' => ' ',
        _ => letter,
    };
    text.chars().map(narrow_letter).collect()
}

/// The number of lines of a Gomoku board.
pub(super) fn gomoku_size(written: &str) -> Result<u8, Fault> {
    let size = written.parse().ok().filter(|size| Variant::GOMOKU_SIZES.contains(size));
    size.ok_or_else(|| Fault::GomokuSize(excerpt(written)))
}

/// As much of a date as is certain, as `YYYY-MM-DD`, `YYYY-MM` or `YYYY`.
///
/// Only a date that starts with its year gives a month: 01/02/2024 could be either of two days.
pub(crate) fn parse_date(text: &str) -> Option<String> {
    let text = narrow(text);
    // SGF lists further days or months after a comma.
    let is_listed = |(first, _): &(&str, &str)| first.len() >= 7 && first.as_bytes()[4] == b'-';
    let text = text.split_once(',').filter(is_listed).map_or(&*text, |(first, _)| first);
    let runs = text.split(|letter: char| !letter.is_ascii_digit()).filter(|run| !run.is_empty());
    let mut numbers: Vec<&str> = runs.take(6).collect();
    if let Some(&packed) = numbers.first().filter(|first| first.len() == 8) {
        numbers = vec![&packed[..4], &packed[4..6], &packed[6..]];
    }
    let place = numbers.iter().position(|number| number.len() == 4)?;
    let year: i16 = numbers[place].parse().ok().filter(|&year| year > 0)?;
    let part = |index: usize| numbers.get(index).filter(|_| place == 0)?.parse::<i8>().ok();
    let exists = |month, day| jiff::civil::Date::new(year, month, day).is_ok();
    Some(match (part(1), part(2)) {
        (Some(month), Some(day)) if exists(month, day) => format!("{year:04}-{month:02}-{day:02}"),
        (Some(month), _) if exists(month, 1) => format!("{year:04}-{month:02}"),
        _ => format!("{year:04}"),
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_date_keeps_what_is_certain() {
        for (written, date) in [
            ("2024年4月25日", Some("2024-04-25")),
            ("2003.12.15_12:33:18.MST", Some("2003-12-15")),
            ("19850708", Some("1985-07-08")),
            ("1985.??.??", Some("1985")),
            ("2023-02-30", Some("2023-02")),
            ("1996-05,06", Some("1996-05")),
            ("01/02/2024", Some("2024")),
            ("????.??.??", None),
        ] {
            assert_eq!(parse_date(written).as_deref(), date, "{written}");
        }
    }
}
