//! Drives an outside Gomoku engine by the Gomocup protocol.

use std::time::Duration;

use super::{PASS, parse_point, point_name};
use crate::arena::contestant::{Contestant, Fault, Turn};
use crate::game::{Game, Move, Rule};
use crate::gomoku::Position;
use crate::protocol::process::Process;

pub struct GomocupClient {
    process: Process,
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
    fn ask(&mut self, command: &str, is_answer: fn(&str) -> bool) -> Result<String, Fault> {
        self.process.send(command)?;
        loop {
            let line = self.process.receive()?;
            let capitals = line.to_ascii_uppercase();
            if is_answer(&capitals) {
                return Ok(line);
            }
            if capitals.starts_with("ERROR") || capitals.starts_with("UNKNOWN") {
                return Err(format!("answered '{line}'"));
            }
        }
    }
}

impl Contestant<Position> for GomocupClient {
    fn new_game(&mut self, start: &Position) -> Result<(), Fault> {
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

    fn choose(&mut self, turn: &Turn<Position>) -> Result<Move, Fault> {
        let command = match turn.moves[self.known..] {
            [] => "BEGIN".to_owned(),
            [Move::Place(point)] => format!("TURN {}", point_name(point)),
            _ => {
                let stones = turn.moves.iter().filter_map(|mv| mv.square()).map(|point| {
                    let is_own = turn.position.at(point) == Some(turn.position.turn());
                    format!("{},{}\n", point_name(point), if is_own { 1 } else { 2 })
                });
                format!("BOARD\n{}DONE", stones.collect::<String>())
            }
        };
        self.known = turn.moves.len() + 1;
        let is_move = |line: &str| line == PASS || line.starts_with(|c: char| c.is_ascii_digit());
        let answer = self.ask(&command, is_move)?;
        if answer == PASS {
            return Ok(Move::Pass);
        }
        let point = parse_point(&answer, turn.position.size());
        point.map(Move::Place).map_err(|cause| format!("played an illegal move: {cause}"))
    }

    fn reset(&mut self) {
        self.process.kill();
    }

    fn process_id(&self) -> Option<u32> {
        self.process.id()
    }
}

impl Drop for GomocupClient {
    fn drop(&mut self) {
        self.process.dismiss("END");
    }
}
