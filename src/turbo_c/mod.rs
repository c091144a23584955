//! A Turbo C of our own: it compiles a course project, and runs it as DOS did.
//!
//! | Module | Job |
//! |---|---|
//! | `source` | the source files, and the messages that point into them |
//! | `code_page` | a program's bytes as text, and back |
//! | `project` | finds the sources and the drive of the program in a folder |
//! | `compiler` | C and C++ into bytecode |
//! | `machine` | carries the bytecode out, in DOS's memory and on its devices |
//! | `library` | Borland's headers, and their functions |
//! | `run` | drives a machine in a window or on a script |
//! | `debugger` | the screen on which a run is stepped through |
//! | `marking` | runs a whole class, and writes its marks |
//! | `listing` | `draw`: puts a file of calls into a program, and runs that |

pub(crate) mod code_page;
pub(crate) mod compiler;
pub(crate) mod debugger;
#[cfg(test)]
mod fuzz;
pub(crate) mod library;
pub(crate) mod listing;
pub(crate) mod machine;
pub(crate) mod marking;
pub(crate) mod project;
pub(crate) mod run;
pub(crate) mod source;
