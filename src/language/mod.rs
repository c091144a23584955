//! What a person reads: a catalogue of whole sentences for each language, with named arguments.
//!
//! Each entry of `say/` becomes a function of [`say`], so a wrong name or a missing argument
//! fails the build. The rest of the program passes typed events and errors around, and they become
//! words only here.
//!
//! To add a language, copy `chinese.rs` and translate it. Then name it here, and in `catalogue.rs`.

/// An entry without arguments. A constant table holds this instead of the text, so that the
/// words are looked up only when they are shown.
pub(crate) type Label = fn() -> &'static str;

mod clipboard;
#[macro_use]
mod catalogue;
mod chinese;
mod compile;
mod files;
mod names;
mod phrases;
mod play;
mod programs;
mod review;
mod rules;
pub(crate) mod say;
#[cfg(test)]
mod tests;

#[cfg(test)]
use catalogue::Words;
pub(crate) use catalogue::{Language, pick};
