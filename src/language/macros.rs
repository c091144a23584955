//! How an entry is written down, and how a type names its entries.

use std::fmt::{Display, Write};

/// Makes a function of each entry. An entry has its words in every language, in the order of
/// [`Language::ALL`], so that a missing translation fails the build. There are three kinds:
///
/// ```text
/// game_over = "The game is over.", "对局结束。";
/// saved_as(file) = "Saved as {file}.", "已保存为 {file}。";
/// games(count) = "{count} game" | "{count} games", "{count} 局";
/// ```
///
/// The last kind chooses its words by the first argument: those for 1, or those for any other.
macro_rules! catalogue {
    ($($name:ident $(($($argument:ident),+))? = $($one:literal $(| $many:literal)?),+;)*) => {
        $(crate::language::catalogue!(@entry $name ($($($argument)+)?) [$(concat!($one $(, "|", $many)?)),+]);)*

        #[cfg(all(test, feature = "full"))]
        pub(super) const ENTRIES: &[crate::language::tests::Entry] = &[$((
            stringify!($name),
            &[$($(stringify!($argument)),+)?],
            [$(concat!($one $(, "|", $many)?)),+],
        )),*];

        #[cfg(feature = "full")]
        #[test]
        fn every_language_has_the_same_arguments_and_hot_keys() {
            ENTRIES.iter().for_each(crate::language::tests::check_entry);
        }
    };
    (@entry $name:ident () $words:expr) => {
        pub fn $name() -> &'static str {
            crate::language::pick(&$words)
        }
    };
    (@entry $name:ident ($($argument:ident)+) $words:expr) => {
        pub fn $name($($argument: impl std::fmt::Display),+) -> String {
            let words = crate::language::pick(&$words);
            crate::language::fill(words, &[$((stringify!($argument), &$argument)),+])
        }
    };
}

/// Declares an enum of errors or events, and its `Display`. Each variant names its sentence, and
/// so the fields of a tuple have names too:
///
/// ```text
/// NoGame => say::record_no_game(),
/// TooDeep { limit: usize } => say::record_too_deep(limit),
/// Xml(cause: String) => say::record_bad_xml(cause),
/// ```
macro_rules! sentences {
    ($(#[$meta:meta])* $visibility:vis enum $name:ident {$(
        $(#[$variant_meta:meta])* $variant:ident
        $(($($(#[$item_meta:meta])* $item:ident: $item_type:ty),+))?
        $({$($field:ident: $field_type:ty),+})?
        => $sentence:expr,
    )+}) => {
        $(#[$meta])* $visibility enum $name {$(
            $(#[$variant_meta])* $variant
            $(($($(#[$item_meta])* $item_type),+))? $({$($field: $field_type),+})?,
        )+}

        impl std::fmt::Display for $name {
            fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
                match self {$(
                    Self::$variant $(($($item),+))? $({$($field),+})? => {
                        std::fmt::Display::fmt(&$sentence, f)
                    }
                )+}
            }
        }
    };
}

pub(crate) use {catalogue, sentences};

/// `words`, with each argument in the place of its name.
pub(crate) fn fill(words: &str, arguments: &[(&str, &dyn Display)]) -> String {
    let is_one = || arguments.first().is_some_and(|(_, count)| count.to_string() == "1");
    let words =
        words.split_once('|').map_or(words, |(one, many)| if is_one() { one } else { many });
    let mut parts = words.split('{');
    let mut text = parts.next().unwrap_or_default().to_owned();
    for (name, rest) in parts.filter_map(|part| part.split_once('}')) {
        if let Some((_, value)) = arguments.iter().find(|(it, _)| *it == name) {
            let _ = write!(text, "{value}");
        }
        text.push_str(rest);
    }
    text
}
