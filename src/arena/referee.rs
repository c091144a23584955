//! Plays the games of a match.

use std::time::Instant;

use super::contestant::{Contestant, Forfeit, Turn};
use super::figures::{MatchScore, TimeUsed};
use crate::arena::protocol::cpu_time;
use crate::games::{BySide, IllegalMove, Kind, Move, Outcome, Rules, Side};

pub struct Entrant<P> {
    /// A or B, since both may have the same description.
    pub letter: char,
    pub contestant: Box<dyn Contestant<P>>,
    pub score: MatchScore,
    pub time: TimeUsed,
    /// Why it lost games off the board.
    pub forfeits: Vec<String>,
}

pub struct Finished {
    pub moves: Vec<Move>,
    /// Who won and how, in words.
    pub summary: String,
}

/// Plays each opening twice, with the colours swapped, one game for each item that is taken.
pub fn play_match<P: Rules>(
    start: &P,
    openings: impl Iterator<Item = Vec<Move>>,
    entrants: &mut [Entrant<P>; 2],
    seed: u64,
) -> impl Iterator<Item = Result<Finished, IllegalMove>> {
    let twice =
        openings.flat_map(|opening| [(opening.clone(), Side::Black), (opening, Side::White)]);
    twice.zip(1_u64..).map(move |((opening, side_of_first), number)| {
        play_game(start, &opening, entrants, side_of_first, seed.wrapping_add(number << 32))
    })
}

/// Plays a game on from `opening`. Fails only if the opening itself is illegal.
fn play_game<P: Rules>(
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
    let mut game = GameInPlay { position, moves: opening.to_vec() };
    let (outcome, manner) = match game.play_out(start, &mut entrants, seed) {
        Ok(outcome) => (outcome, game.margin()),
        Err((loser, forfeit)) => {
            // Nothing is known of its state now. It is started again for the next game.
            if let Some(process) = entrants[loser].contestant.process() {
                process.kill();
            }
            entrants[loser].forfeits.push(forfeit.to_string());
            (
                Outcome::Win(loser.opponent()),
                format!("because {} {forfeit}", entrants[loser].letter),
            )
        }
    };
    for side in Side::BOTH {
        entrants[side].score.add(outcome, side);
    }
    let summary = match outcome {
        Outcome::Win(side) => format!("{} ({side}) wins {manner}", entrants[side].letter),
        Outcome::Draw => format!("drawn {manner}"),
    };
    Ok(Finished { moves: game.moves, summary })
}

struct GameInPlay<P> {
    position: P,
    moves: Vec<Move>,
}

impl<P: Rules> GameInPlay<P> {
    fn play_out(
        &mut self,
        start: &P,
        entrants: &mut BySide<&mut Entrant<P>>,
        seed: u64,
    ) -> Result<Outcome, (Side, Forfeit)> {
        for side in Side::BOTH {
            entrants[side].contestant.new_game(start).map_err(|forfeit| (side, forfeit))?;
        }
        loop {
            if let Some(outcome) = self.position.outcome() {
                return Ok(outcome);
            }
            let side = self.position.turn();
            self.take_turn(entrants[side], seed).map_err(|forfeit| (side, forfeit))?;
        }
    }

    fn take_turn(&mut self, entrant: &mut Entrant<P>, seed: u64) -> Result<(), Forfeit> {
        let mv = if self.position.play(Move::Pass).is_ok() {
            Move::Pass
        } else {
            let seed = seed.wrapping_add(self.moves.len() as u64);
            entrant.choose_timed(&Turn { position: &self.position, moves: &self.moves, seed })?
        };
        self.position = self
            .position
            .play(mv)
            .map_err(|illegal| Forfeit::Illegal(self.position.variant().move_name(mv), illegal))?;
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
    pub fn new(letter: char, contestant: Box<dyn Contestant<P>>) -> Self {
        let (score, time) = Default::default();
        Entrant { letter, contestant, score, time, forfeits: Vec::new() }
    }

    fn choose_timed(&mut self, turn: &Turn<P>) -> Result<Move, Forfeit> {
        if let Some(before) = self.contestant.own_clock() {
            let choice = self.contestant.choose(turn);
            self.time.add(self.contestant.own_clock().unwrap_or(before) - before, None);
            return choice;
        }
        let id = self.contestant.process().map_or(Some(std::process::id()), |process| process.id());
        let read_cpu = || id.and_then(cpu_time);
        let (cpu_before, start) = (read_cpu(), Instant::now());
        let choice = self.contestant.choose(turn);
        let wall = start.elapsed();
        let cpu = read_cpu().zip(cpu_before).map(|(after, before)| after.saturating_sub(before));
        self.time.add(wall, cpu);
        choice
    }
}
