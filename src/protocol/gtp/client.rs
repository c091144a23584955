//! Drives an outside Othello engine by GTP.
//!
//! It sends what every engine takes: lower case, no ids and no passes.

use std::time::Duration;

use super::parse_move;
use crate::arena::contestant::{Contestant, Fault, Turn};
use crate::game::{Game, Move, Side, Variant};
use crate::othello::Position;
use crate::protocol::process::Process;

pub struct GtpClient {
    process: Process,
    move_time: Option<Duration>,
    /// How many of this game's moves the engine knows.
    known: usize,
}

impl GtpClient {
    pub fn new(process: Process, move_time: Option<Duration>) -> GtpClient {
        GtpClient { process, move_time, known: 0 }
    }

    /// The text of the engine's success or of its error.
    fn ask(&mut self, command: &str) -> Result<Result<String, String>, Fault> {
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

    fn require(&mut self, command: &str) -> Result<String, Fault> {
        self.ask(command)?.map_err(|error| format!("refused '{command}': {error}"))
    }
}

impl Contestant<Position> for GtpClient {
    fn new_game(&mut self, _start: &Position) -> Result<(), Fault> {
        self.known = 0;
        self.require("boardsize 8")?;
        self.require("clear_board")?;
        // GTP counts whole seconds, and an engine need not know of clocks at all.
        if let Some(seconds @ 1..) = self.move_time.map(|time| time.as_secs()) {
            let _ = self.ask(&format!("time_settings 0 {seconds} 1"))?;
        }
        Ok(())
    }

    fn choose(&mut self, turn: &Turn<Position>) -> Result<Move, Fault> {
        for (mv, side) in turn.moves.iter().zip(Side::BOTH.iter().cycle()).skip(self.known) {
            if let Move::Place(square) = *mv {
                let vertex = Variant::Othello.square_name(square);
                self.require(&format!("play {} {vertex}", side.word()))?;
            }
        }
        self.known = turn.moves.len() + 1;
        let answer = self.require(&format!("genmove {}", turn.position.turn().word()))?;
        if answer.eq_ignore_ascii_case("resign") {
            return Err("resigned".into());
        }
        parse_move(&answer).ok_or(format!("answered '{answer}', an illegal move"))
    }

    fn reset(&mut self) {
        self.process.kill();
    }

    fn process_id(&self) -> Option<u32> {
        self.process.id()
    }
}

impl Drop for GtpClient {
    fn drop(&mut self) {
        self.process.dismiss("quit");
    }
}
