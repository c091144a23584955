//! The eight levels: how each judges a position, and how far it looks.

use std::time::Duration;

use super::eval::{DISC, Evaluation};
use crate::games::{Level, Request};

#[derive(Clone, Copy, Debug)]
pub enum Method {
    /// Textbook alpha-beta, and an error of up to `noise` on each move's value, as people have.
    Plain { evaluation: Evaluation, depth: u8, noise: i32 },
    /// The full search, to a fixed depth.
    ToDepth(i32),
    /// The full search, for as long as the clock allows.
    AgainstTheClock,
}

#[derive(Clone, Copy, Debug)]
pub struct LevelSettings {
    pub method: Method,
    /// It plays perfectly from this many empty squares.
    pub exact_empties: i32,
    /// It knows the book for this many moves of the game. With none it does not learn either.
    pub book_moves: i32,
}

impl LevelSettings {
    pub fn of(level: Level) -> LevelSettings {
        let plain = |evaluation, depth, discs: i32| Method::Plain {
            evaluation,
            depth,
            noise: discs * DISC,
        };
        let (method, exact_empties, book_moves) = match level.number() {
            1 => (plain(Evaluation::Discs, 1, 0), 0, 0),
            2 => (plain(Evaluation::Squares, 2, 14), 0, 0),
            3 => (plain(Evaluation::Squares, 2, 1), 6, 4),
            4 => (plain(Evaluation::Mobility, 3, 1), 8, 6),
            5 => (Method::ToDepth(2), 10, 8),
            6 => (Method::ToDepth(4), 12, 10),
            7 => (Method::ToDepth(8), 16, 14),
            _ => (Method::AgainstTheClock, 0, 60),
        };
        LevelSettings { method, exact_empties, book_moves }
    }

    /// The time for a move if none is asked for; `None` where the depth sets the limit.
    pub fn usual_time(self) -> Option<Duration> {
        matches!(self.method, Method::AgainstTheClock).then_some(Request::FULL_STRENGTH_TIME)
    }
}
