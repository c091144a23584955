//! The learned book: what lost games have taught, so that one winning line does not work twice.
//!
//! A line of the book is one won game: the version, the start as OBF, the moves and the winner. The
//! loser's moves get a penalty, the later ones more, and the player gives up that much value to
//! avoid them. That may not be enough, so the loser's last real choice is also ruled out.

use std::collections::HashMap;

use super::eval::{DISC, UNBOUNDED};
use super::rules::{Board, Position};
use crate::games::{BookLineError, Game, Move, Side, Variant};

const VERSION: &str = "1";
/// Greater than any difference between two moves, their other penalties included.
const RULED_OUT: i32 = 4 * UNBOUNDED;
/// Without a limit, a long run of losses would drive the player out of every sound opening.
const MOST_LOSSES_COUNTED: i32 = 3;

/// By the canonical board that a move leads to.
#[derive(Clone, Debug, Default)]
pub(crate) struct LearnedBook(HashMap<Board, MoveResults>);

#[derive(Clone, Copy, Debug, Default)]
struct MoveResults {
    /// Games lost by the side that made the move, less games won.
    losses: i32,
    /// A count, so that when every option has been ruled out, the player takes them in turn.
    times_ruled_out: i32,
}

/// The line for a game that `winner` won.
pub fn describe(start: &Position, moves: &[Move], winner: Side) -> String {
    let names: Vec<String> = moves.iter().map(|&mv| Variant::Othello.move_name(mv)).collect();
    format!("{VERSION};{};{};{}", start.to_obf(), names.join(" "), winner.word())
}

impl LearnedBook {
    /// Takes in a line made by [`describe`]. A faulty one changes nothing.
    pub fn learn(&mut self, line: &str) -> Result<(), BookLineError> {
        let [VERSION, start, moves, winner] = line.trim().split(';').collect::<Vec<_>>()[..] else {
            return Err(BookLineError::Version { expected: VERSION });
        };
        let winner = Side::BOTH.into_iter().find(|side| side.word() == winner);
        let winner = winner.ok_or(BookLineError::Winner)?;
        let mut position = Position::from_obf(start).map_err(BookLineError::Start)?;
        let mut turns = Vec::new();
        for name in moves.split_whitespace() {
            let mv = Variant::Othello.parse_move(name);
            let next = position.play(mv.ok_or_else(|| BookLineError::NotAMove(name.into()))?);
            let next = next.map_err(|cause| BookLineError::Illegal(name.into(), cause))?;
            turns.push((position.turn() != winner, position.board(), next.board().canonical()));
            position = next;
        }

        for &(has_lost, _, after) in &turns {
            self.0.entry(after).or_default().losses += if has_lost { 1 } else { -1 };
        }
        // The last choice that has an option left which has been ruled out no more often.
        let last_choice = turns.iter().rev().find(|&&(has_lost, before, after)| {
            let times = |board| self.results(board).times_ruled_out;
            let is_option =
                |other: Board| other.canonical() != after && times(other) <= times(after);
            has_lost && before.children().any(|(_, other)| is_option(other))
        });
        if let Some(&(_, _, after)) = last_choice {
            self.0.entry(after).or_default().times_ruled_out += 1;
        }
        Ok(())
    }

    fn results(&self, after: Board) -> MoveResults {
        self.0.get(&after.canonical()).copied().unwrap_or_default()
    }

    /// What it is worth, in hundredths of a disc, to avoid the move that leads to `after`.
    pub fn penalty(&self, after: Board) -> i32 {
        let MoveResults { losses, times_ruled_out } = self.results(after);
        let moves_made = (60 - after.empties()).max(0);
        let for_losses = losses.clamp(0, MOST_LOSSES_COUNTED) * (DISC / 2 + moves_made * DISC / 4);
        times_ruled_out.saturating_mul(RULED_OUT).saturating_add(for_losses)
    }
}
