//! Turbo C's `conio.h`, with printing and reading, as methods of the window.

mod key_code;
mod modes;
mod printing;
mod reading;

pub use modes::textmode;
pub use printing::TextInfo;

#[cfg(test)]
mod tests;
