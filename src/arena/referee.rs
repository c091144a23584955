//! One game of a match.

use std::time::Instant;

use super::contestant::{Contestant, Fault, Turn};
use super::figures::TimeUsed;
use crate::game::{BySide, IllegalMove, Kind, Move, Outcome, Rules, Side};
use crate::protocol::process::cpu_time;

pub struct Entrant<P> {
    /// A or B, since both may have the same description.
    pub letter: char,
    pub contestant: Box<dyn Contestant<P>>,
    pub time: TimeUsed,
    /// Games that it lost by a fault, and not on the board.
    pub forfeits: u32,
}

pub struct Finished {
    pub outcome: Outcome,
    pub moves: Vec<Move>,
    /// Who won and how, in words.
    pub summary: String,
}

/// Plays a game on from `opening`. Fails only if the opening itself is illegal.
pub fn play<P: Rules>(
    start: &P,
    opening: &[Move],
    [first, second]: &mut [Entrant<P>; 2],
    side_of_first: Side,
    seed: u64,
) -> Result<Finished, IllegalMove> {
    let mut entrants = match side_of_first {
        Side::Black => BySide { black: first, white: second },
        Side::White => BySide { black: second, white: first },
    };
    let position = opening.iter().try_fold(start.clone(), |position, &mv| position.play(mv))?;
    let mut table = Table { position, moves: opening.to_vec() };
    let (outcome, manner) = match table.play_out(start, &mut entrants, seed) {
        Ok(outcome) => (outcome, table.margin()),
        Err((loser, fault)) => {
            entrants[loser].contestant.reset();
            entrants[loser].forfeits += 1;
            (Outcome::Win(loser.opponent()), format!("because {} {fault}", entrants[loser].letter))
        }
    };
    let summary = match outcome {
        Outcome::Win(side) => format!("{} ({side}) wins {manner}", entrants[side].letter),
        Outcome::Draw => format!("drawn {manner}"),
    };
    Ok(Finished { outcome, moves: table.moves, summary })
}

struct Table<P> {
    position: P,
    moves: Vec<Move>,
}

impl<P: Rules> Table<P> {
    fn play_out(
        &mut self,
        start: &P,
        entrants: &mut BySide<&mut Entrant<P>>,
        seed: u64,
    ) -> Result<Outcome, (Side, Fault)> {
        for side in Side::BOTH {
            entrants[side].contestant.new_game(start).map_err(|fault| (side, fault))?;
        }
        loop {
            if let Some(outcome) = self.position.outcome() {
                return Ok(outcome);
            }
            let side = self.position.turn();
            self.take_turn(entrants[side], seed).map_err(|fault| (side, fault))?;
        }
    }

    fn take_turn(&mut self, entrant: &mut Entrant<P>, seed: u64) -> Result<(), Fault> {
        let mv = if self.position.play(Move::Pass).is_ok() {
            Move::Pass
        } else {
            let seed = seed.wrapping_add(self.moves.len() as u64);
            entrant.choose_timed(&Turn { position: &self.position, moves: &self.moves, seed })?
        };
        self.position = self.position.play(mv).map_err(|illegal| {
            format!("played an illegal move, {}: {illegal}", self.position.variant().move_name(mv))
        })?;
        self.moves.push(mv);
        Ok(())
    }

    fn margin(&self) -> String {
        let [black, white] = Side::BOTH.map(|side| self.position.count(side));
        match self.position.variant().kind() {
            Kind::Othello => format!("{}-{}", black.max(white), black.min(white)),
            Kind::Gomoku => format!("after {} moves", self.moves.len()),
        }
    }
}

impl<P> Entrant<P> {
    fn choose_timed(&mut self, turn: &Turn<P>) -> Result<Move, Fault> {
        let read_cpu = {
            let id = self.contestant.process_id();
            move || id.and_then(cpu_time)
        };
        let (cpu_before, start) = (read_cpu(), Instant::now());
        let choice = self.contestant.choose(turn);
        let wall = start.elapsed();
        let cpu = read_cpu().zip(cpu_before).map(|(after, before)| after.saturating_sub(before));
        self.time.add(wall, cpu);
        choice
    }
}
