//! Drives an outside Gomoku engine by the Gomocup protocol.

use std::time::Duration;

use super::{PASS, parse_point, point_name};
use crate::arena::protocol::{EngineError, Process};
use crate::games::gomoku::Position;
use crate::games::{Game, Move, Rule};

pub struct GomocupClient {
    pub process: Process,
    move_time: Duration,
    /// How many of this game's moves the engine knows.
    known: usize,
}

impl GomocupClient {
    pub fn new(process: Process, move_time: Duration) -> GomocupClient {
        GomocupClient { process, move_time, known: 0 }
    }

    /// The first line after `command` that `is_answer` accepts. Engines chat in between, and
    /// not always with `MESSAGE` or `DEBUG` in front.
    fn ask(&mut self, command: &str, is_answer: fn(&str) -> bool) -> Result<String, EngineError> {
        self.process.send(command)?;
        loop {
            let line = self.process.receive()?;
            let capitals = line.to_ascii_uppercase();
            if is_answer(&capitals) {
                return Ok(line);
            }
            // An engine may only suggest its move, and then waits to be told to play it.
            if let Some(point) = capitals.strip_prefix("SUGGEST ") {
                self.process.send_more(&format!("PLAY {}", point.trim()))?;
            }
            if capitals.starts_with("ERROR") || capitals.starts_with("UNKNOWN") {
                return Err(EngineError::ErrorAnswer(line));
            }
        }
    }

    pub fn start_game(&mut self, start: &Position) -> Result<(), EngineError> {
        self.known = 0;
        self.ask(&format!("START {}", start.size()), |line| line == "OK")?;
        let rule = match start.rule() {
            Rule::Freestyle => 0,
            Rule::Standard => 1,
            Rule::Renju => 4,
        };
        let milliseconds = self.move_time.as_millis();
        self.process.send(&format!(
            "INFO rule {rule}\nINFO timeout_turn {milliseconds}\nINFO timeout_match 0\n\
             INFO time_left {}",
            i32::MAX
        ))
    }

    /// The move in `position`, which `moves` have led to from the usual start.
    pub fn ask_move(&mut self, position: &Position, moves: &[Move]) -> Result<Move, EngineError> {
        let command = match moves[self.known..] {
            [] => "BEGIN".to_owned(),
            [Move::Place(point)] => format!("TURN {}", point_name(point)),
            _ => {
                let stones = moves.iter().filter_map(|mv| mv.square()).map(|point| {
                    let is_own = position.at(point) == Some(position.turn());
                    format!("{},{}\n", point_name(point), if is_own { 1 } else { 2 })
                });
                format!("BOARD\n{}DONE", stones.collect::<String>())
            }
        };
        self.known = moves.len() + 1;
        let is_move = |line: &str| line == PASS || line.starts_with(|c: char| c.is_ascii_digit());
        let answer = self.ask(&command, is_move)?;
        if answer == PASS {
            return Ok(Move::Pass);
        }
        Ok(Move::Place(parse_point(&answer, position.size())?))
    }
}

impl Drop for GomocupClient {
    fn drop(&mut self) {
        self.process.quit("END");
    }
}
