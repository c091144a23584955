//! Lines on the standard streams, for the commands, the console and the protocols.

use std::io::{self, BufRead, Read, Write};

use crate::text::{Encoding, decode};

/// In bytes. The rest of a longer line is dropped.
const LONGEST_LINE: usize = 4096;

/// Writes one line to standard error. Unlike `eprintln!`, it survives a closed pipe, and it
/// keeps control characters from a file away from the terminal.
pub(crate) fn tell(message: impl std::fmt::Display) {
    let line = message.to_string().replace(char::is_control, " ");
    let _ = writeln!(io::stderr(), "turbo-othello: {line}");
}

/// The next line, trimmed; `None` at the end of the input. Neither a long line nor bytes that are
/// not UTF-8 are a reason to fail.
pub(crate) fn read_line(input: &mut impl BufRead) -> io::Result<Option<String>> {
    read_until_one_of(b"\n", input)
}

/// Like [`read_line`], for lines that may end in any of these bytes.
pub(crate) fn read_until_one_of(
    ends: &[u8],
    input: &mut impl BufRead,
) -> io::Result<Option<String>> {
    let (mut bytes, mut line) = (input.bytes(), Vec::new());
    loop {
        match bytes.next().transpose()? {
            None if line.is_empty() => return Ok(None),
            Some(byte) if !ends.contains(&byte) => {
                line.extend((line.len() < LONGEST_LINE).then_some(byte))
            }
            _ => break,
        }
    }
    Ok(Some(decode(&line, Some(Encoding::UTF_8)).text.trim().to_owned()))
}
