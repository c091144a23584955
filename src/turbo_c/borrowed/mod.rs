//! Programs written in C.
//!
//! | Module | Job |
//! |---|---|
//! | `call`, `graphics_calls` | a call with its arguments, and the one table that turns it into a typed call |
//! | `compile` | builds a whole program with the system's compiler |
//! | `include/`, `runtime/` | the headers and the C library that it is built with. They send each call down a pipe |
//! | `run` | starts the program, and carries out what comes from that pipe |

mod call;
mod compile;
mod files;
mod graphics_calls;
mod run;
mod words;

pub(crate) use call::{CallError, Expected};
pub(crate) use compile::{BuildError, Cause, Language, Mistake, SourceFault, build};
pub(crate) use run::{Crash, Ending, Options, run};
