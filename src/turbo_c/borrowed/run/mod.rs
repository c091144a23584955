//! Runs a compiled Turbo C program as a child process, and plays the DOS machine for it.
//!
//! The program cannot harm the window: a crash or an endless loop only stops its requests.

mod dos;
mod pipe;
mod process;
mod text;

pub(crate) use process::{Crash, Ending, Options, run};
