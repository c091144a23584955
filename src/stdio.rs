//! Lines on the standard streams, for the commands, the console and the protocols.

use std::io::{self, Write};

/// Writes one line to standard error. Unlike `eprintln!`, it survives a closed pipe, and it
/// keeps control characters from a file away from the terminal.
pub(crate) fn tell(message: impl std::fmt::Display) {
    let line = message.to_string().replace(char::is_control, " ");
    let _ = writeln!(io::stderr(), "turbo-othello: {line}");
}
