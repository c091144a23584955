//! How an entry is written down, and how it finds its words in the present language.

use std::cell::Cell;
use std::fmt::{Display, Write};
use std::str::FromStr;
use std::sync::atomic::{AtomicUsize, Ordering};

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
        $(catalogue!(@entry $name ($($($argument)+)?) [$(concat!($one $(, "|", $many)?)),+]);)*

        #[test]
        fn every_language_has_the_same_arguments_and_hot_keys() {
            $(crate::language::tests::check_entry(
                stringify!($name),
                &[$($(stringify!($argument)),+)?],
                &[$(concat!($one $(, "|", $many)?)),+],
            );)*
        }
    };
    (@entry $name:ident () $words:expr) => {
        pub fn $name() -> &'static str {
            crate::language::pick(&$words)
        }
    };
    (@entry $name:ident ($($argument:ident)+) $words:expr) => {
        pub fn $name($($argument: impl std::fmt::Display),+) -> String {
            crate::language::catalogue::fill(crate::language::pick(&$words), &[$((stringify!($argument), &$argument)),+])
        }
    };
}

/// One text in every language, in the order of [`Language::ALL`].
pub(crate) type Words = [&'static str; Language::ALL.len()];

/// The text in the present language.
pub(crate) fn pick(words: &Words) -> &'static str {
    words[Language::current() as usize]
}

macro_rules! words {
    ($name:ident, $english:expr) => {
        match crate::language::Language::current() {
            crate::language::Language::English => $english,
            crate::language::Language::Chinese => crate::language::chinese::$name,
        }
    };
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Language {
    English,
    Chinese,
}

/// The program's language, as its place in [`Language::ALL`].
static CHOSEN: AtomicUsize = AtomicUsize::new(0);

thread_local! {
    /// Set for the length of [`Language::speak`].
    static SPOKEN: Cell<Option<Language>> = const { Cell::new(None) };
}

impl Language {
    pub const ALL: [Language; 2] = [Language::English, Language::Chinese];

    /// Its ISO 639 code, as `--lang` and the settings have it.
    pub const fn code(self) -> &'static str {
        match self {
            Language::English => "en",
            Language::Chinese => "zh",
        }
    }

    pub fn current() -> Language {
        SPOKEN.get().unwrap_or_else(|| Language::ALL[CHOSEN.load(Ordering::Relaxed)])
    }

    /// The language with the code that the user chose, or else the system's, or else English.
    pub fn of_window(chosen: Option<&str>) -> Language {
        let code = chosen.map(str::to_owned).or_else(sys_locale::get_locale);
        code.and_then(|code| code.parse().ok()).unwrap_or(Language::English)
    }

    /// Makes it the language of the whole program.
    pub fn choose(self) {
        CHOSEN.store(self as usize, Ordering::Relaxed);
    }

    /// Uses it for `work` alone, whatever is chosen.
    pub fn speak<T>(self, work: impl FnOnce() -> T) -> T {
        let before = SPOKEN.replace(Some(self));
        let result = work();
        SPOKEN.set(before);
        result
    }
}

impl FromStr for Language {
    type Err = String;

    /// Takes a code, or a locale such as `zh_CN.UTF-8`.
    fn from_str(locale: &str) -> Result<Language, String> {
        let code = locale.split(['-', '_', '.']).next().unwrap_or_default();
        let known = Language::ALL.into_iter().find(|it| it.code().eq_ignore_ascii_case(code));
        known.ok_or_else(|| format!("choose {}", Language::ALL.map(Language::code).join(" or ")))
    }
}

/// `words`, with each argument in the place of its name.
pub(super) fn fill(words: &str, arguments: &[(&str, &dyn Display)]) -> String {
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
