//! What a person reads: a catalogue of whole sentences with named arguments, in every language.
//!
//! Each entry becomes a function of [`say`], so a wrong name, a missing argument or a missing
//! translation fails the build. This module imports nothing else of ours. Errors and events are
//! types, which name their entries with [`sentences`].
//!
//! To add a language, add it to [`Language`]. The compiler then lists every text that lacks it.

#[macro_use]
mod macros;
pub(crate) mod say;
#[cfg(all(test, feature = "full"))]
pub(crate) mod tests;

use std::cell::Cell;
use std::str::FromStr;
use std::sync::atomic::{AtomicUsize, Ordering};

pub(crate) use macros::{catalogue, fill, sentences};

/// An entry without arguments. A constant table holds this instead of the text, so that the
/// words are looked up only when they are shown.
pub(crate) type Label = fn() -> &'static str;

/// One text in every language, in the order of [`Language::ALL`].
pub(crate) type Words = [&'static str; Language::ALL.len()];

/// The text in the present language.
pub(crate) fn pick(words: &Words) -> &'static str {
    words[Language::current() as usize]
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
    #[cfg(feature = "full")]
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
