//! Drives an outside Othello engine by GTP.
//!
//! It sends what every engine takes: lower case, no ids and no passes.

use std::time::Duration;

use crate::arena::protocol::{EngineError, Process};
use crate::games::othello::Position;
use crate::games::{Game, Move, Side, Variant};

pub struct GtpClient {
    pub process: Process,
    move_time: Option<Duration>,
    /// How many of this game's moves the engine knows.
    known: usize,
}

impl GtpClient {
    pub fn new(process: Process, move_time: Option<Duration>) -> GtpClient {
        GtpClient { process, move_time, known: 0 }
    }

    /// The text of the engine's success or of its error.
    fn ask(&mut self, command: &str) -> Result<Result<String, String>, EngineError> {
        self.process.send(command)?;
        // Whatever else comes is a banner, a board or the blank line after the last answer.
        loop {
            let line = self.process.receive()?;
            match line.split_at_checked(1) {
                Some(("=", text)) => return Ok(Ok(text.trim().into())),
                Some(("?", text)) => return Ok(Err(text.trim().into())),
                _ => {}
            }
        }
    }

    fn require(&mut self, command: &str) -> Result<String, EngineError> {
        self.ask(command)?
            .map_err(|answer| EngineError::Refused { command: command.into(), answer })
    }

    /// GTP counts whole seconds, and an engine need not know of clocks at all.
    fn tell_time(&mut self, command: impl Fn(u64) -> String) -> Result<(), EngineError> {
        match self.move_time.map(|time| time.as_secs()) {
            Some(seconds @ 1..) => self.ask(&command(seconds)).map(drop),
            _ => Ok(()),
        }
    }

    pub fn start_game(&mut self) -> Result<(), EngineError> {
        self.known = 0;
        self.require("boardsize 8")?;
        self.require("clear_board")?;
        // Edax takes the main time as the time for a move, so that is given too. `time_left` then
        // tells the other engines that it is used up.
        self.tell_time(|seconds| format!("time_settings {seconds} {seconds} 1"))?;
        Ok(())
    }

    /// The move in `position`, which `moves` have led to from the usual start.
    pub fn ask_move(&mut self, position: &Position, moves: &[Move]) -> Result<Move, EngineError> {
        for (mv, side) in moves.iter().zip(Side::BOTH.iter().cycle()).skip(self.known) {
            if let Move::Place(square) = *mv {
                let vertex = Variant::Othello.square_name(square);
                self.require(&format!("play {} {vertex}", side.word()))?;
            }
        }
        self.known = moves.len() + 1;
        self.tell_time(|seconds| format!("time_left {} {seconds} 1", position.turn().word()))?;
        let answer = self.require(&format!("genmove {}", position.turn().word()))?;
        if answer.eq_ignore_ascii_case("resign") {
            return Err(EngineError::Resigned);
        }
        Variant::Othello.parse_move(&answer).ok_or(EngineError::BadVertex(answer))
    }
}

impl Drop for GtpClient {
    fn drop(&mut self) {
        self.process.quit("quit");
    }
}
