//! The entry point without the feature `full`: the port alone, with no options.

use std::io::{self, Write};
use std::process::ExitCode;

/// Runs the port of the C program.
pub fn run() -> ExitCode {
    if std::env::args_os().len() > 1 {
        return fail("this build has only the port, which takes no arguments", 2);
    }
    match crate::initgraph("Turbo Othello") {
        Ok(mut window) => {
            // Esc and a closed window end the program alike.
            let _ = crate::classic::main(&mut window);
            ExitCode::SUCCESS
        }
        Err(error) => fail(error, 1),
    }
}

fn fail(cause: impl std::fmt::Display, status: u8) -> ExitCode {
    let _ = writeln!(io::stderr(), "turbo-othello: {cause}");
    ExitCode::from(status)
}
