//! The protocols by which programs play each other: GTP for Othello, Gomocup's for Gomoku.
//!
//! Each has a server, by which our engine plays for another program, and a client, by which a
//! match drives an outside engine.

mod error;
pub(crate) mod gomocup;
pub(crate) mod gtp;
mod process;

use std::io::{self, BufRead};

pub(crate) use error::{EngineError, StartError};
pub(crate) use process::{Process, cpu_time};

/// The next line from another program, with spaces for its tabs and other control characters.
/// Some end their lines in CR alone, so CR LF gives a blank line too, which no protocol minds.
fn next_message(input: &mut impl BufRead) -> io::Result<Option<String>> {
    let line = crate::stdio::read_until_one_of(b"\r\n", input)?;
    Ok(line.map(|line| line.replace(char::is_control, " ").trim().to_owned()))
}
