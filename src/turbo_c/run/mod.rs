//! The two ways to drive a [`Machine`] from its start to its end.
//!
//! | Module | Job |
//! |---|---|
//! | `replay` | on a script, as fast as it goes, and the same on every computer |
//! | `window` | in a window, held to real time |
//! | `timeline` | the past of a run in a window, and where it is to stop |
//! | `typing`, `film` | a replay's input; a run as a GIF |
//! | `inset` | the picture of a run within the debugger's screen |

mod film;
mod inset;
mod replay;
mod timeline;
mod typing;
mod window;

use std::time::Duration;

pub use film::Film;
pub use inset::Inset;
pub use replay::{CLICK_TIME, Replay, replay};
pub use timeline::{Goal, Line, Timeline};
pub use typing::Typing;
pub use window::{PAUSE_KEY, Pace, View, hold_last_picture, in_window};

use super::machine::{Machine, Stop};
use super::source::{Diagnostic, Sources};
use crate::language::say;

/// An error names no more of the calls that led to it than this.
const MOST_CALLS: usize = 12;

#[derive(Clone, Debug, PartialEq)]
pub enum Ending {
    Exited(i16),
    /// The window was closed, or the script had no more input.
    Closed,
    /// The script had no more input, and a number or a line was being read.
    WantsMoreInput,
    /// For the debugger. The program can go on.
    Paused,
    Crashed(Diagnostic),
    TimedOut(Diagnostic),
}

impl Ending {
    fn of(stop: Stop, machine: &Machine) -> Ending {
        match stop {
            Stop::Exited(status) => Ending::Exited(status),
            Stop::Crashed(sentence) => Ending::Crashed(with_calls(machine, sentence)),
            Stop::Waiting(_) if machine.keyboard.is_reading_line() => Ending::WantsMoreInput,
            Stop::Waiting(_) => Ending::Closed,
        }
    }

    fn timed_out(machine: &Machine, timeout: Duration) -> Ending {
        Ending::TimedOut(with_calls(machine, say::program_timed_out(timeout.as_secs_f64())))
    }
}

/// An error at the line where the program stands, with the calls that led there. A call that a
/// recursion has made many times is named once.
fn with_calls(machine: &Machine, sentence: String) -> Diagnostic {
    let mut calls = Vec::new();
    for (frame, place) in machine.own_calls().skip(1) {
        match calls.iter().position(|&(_, known, _)| known == place) {
            Some(known) => calls[known].2 += 1,
            None if calls.len() < MOST_CALLS => calls.push((frame.function, place, 1)),
            None => {}
        }
    }
    let error = Diagnostic::error(machine.place(), sentence);
    calls.into_iter().fold(error, |error, (function, place, times)| {
        let name = &machine.program.functions[usize::from(function)].name;
        error.with_note(place, say::run_called_from(times, name))
    })
}

/// Is told of each warning as it comes.
pub type Listener<'a> = &'a mut dyn FnMut(&Sources, &Diagnostic);
