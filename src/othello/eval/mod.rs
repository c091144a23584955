//! What a board is worth without search: four answers, from the naive to the learned.

mod neural_net;
mod patterns;
mod terms;

use rand::prelude::*;

pub(super) use neural_net::{
    EMBEDDED, PRICE_SCALE, Prices, STAGES, TRAIT_SCALE, TRAITS, Weights, rows_of, shared_rows,
    stage_of,
};
pub(super) use patterns::Fillings;
pub(super) use terms::{Formula, Formulas};

use super::rules::{Board, Position, count};
use crate::game::{Game, Move};
use crate::search::{Algorithm, Trace, Tree};

/// Values are in hundredths of a disc.
pub(super) const DISC: i32 = 100;
/// The best that a game can end.
pub(super) const WIPE_OUT: i32 = 64 * DISC;
/// Beyond every value.
pub(super) const UNBOUNDED: i32 = WIPE_OUT + DISC;

/// A way to judge a position.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Evaluation {
    /// The lead in discs. One ply ahead, that is to count flips.
    Discs,
    /// A worth for each kind of square, by stage.
    Squares,
    /// Mobility, potential mobility, parity, corners and stable discs, by stage.
    Mobility,
    /// A worth for every filling of the rows, diagonals, edges and corners, by stage.
    Patterns,
}

impl Evaluation {
    pub const ALL: [Evaluation; 4] =
        [Evaluation::Discs, Evaluation::Squares, Evaluation::Mobility, Evaluation::Patterns];

    /// The word that options use.
    pub const fn word(self) -> &'static str {
        match self {
            Evaluation::Discs => "discs",
            Evaluation::Squares => "squares",
            Evaluation::Mobility => "mobility",
            Evaluation::Patterns => "patterns",
        }
    }

    /// For the mover, in hundredths of a disc. A finished game has its true value.
    pub(super) fn value(self, board: Board) -> i32 {
        if board.is_over() {
            return board.final_score() * DISC;
        }
        match self {
            Evaluation::Discs => (count(board.own) - count(board.other)) * DISC,
            Evaluation::Squares => terms::EMBEDDED.squares.value(board),
            Evaluation::Mobility => terms::EMBEDDED.mobility.value(board),
            Evaluation::Patterns => {
                EMBEDDED.value(&Fillings::of(board), board.empties(), board.moves())
            }
        }
    }

    /// The game tree below `position`, for the textbook searches.
    pub fn tree(self, position: &Position) -> impl Tree<Edge = Move> + use<> {
        Judged { position: position.clone(), evaluation: self }
    }

    /// The best move by plain alpha-beta; `seed` decides among equals. `None` if the game is over.
    pub fn best_move(self, position: &Position, depth: u8, seed: u64) -> Option<Move> {
        let mut children = self.tree(position).children();
        children.shuffle(&mut StdRng::seed_from_u64(seed));
        let reply = |child| {
            Algorithm::AlphaBeta.search(child, depth.saturating_sub(1), &mut Trace::counting())
        };
        children.iter().min_by_key(|(_, child)| reply(child).value).map(|&(mv, _)| mv)
    }
}

impl std::str::FromStr for Evaluation {
    type Err = &'static str;

    fn from_str(word: &str) -> Result<Evaluation, Self::Err> {
        let known = Evaluation::ALL.into_iter().find(|evaluation| evaluation.word() == word);
        known.ok_or("the evaluations are discs, squares, mobility and patterns")
    }
}

#[derive(Clone)]
struct Judged {
    position: Position,
    evaluation: Evaluation,
}

impl Tree for Judged {
    type Edge = Move;

    fn children(&self) -> Vec<(Move, Judged)> {
        let child = |mv| Some((mv, Judged { position: self.position.play(mv).ok()?, ..*self }));
        self.position.moves().into_iter().filter_map(child).collect()
    }

    fn value(&self) -> i32 {
        self.evaluation.value(self.position.board())
    }
}
