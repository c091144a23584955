//! The choice among the four evaluations, and a game tree that is scored by one of them.

use rand::prelude::*;

use super::{DISC, NeuralNet, PatternIndices, terms};
use crate::games::othello::rules::{Board, Position, count};
use crate::games::search::{Algorithm, Trace, Tree};
use crate::games::{Game, Move};
use crate::language::say;

/// A way to judge a position.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Evaluation {
    /// The lead in discs. One ply ahead, that is to count flips.
    Discs,
    /// A weight for each kind of square, by stage.
    Squares,
    /// Mobility, potential mobility, parity, corners and stable discs, by stage.
    Mobility,
    /// A small neural net over the patterns: rows, diagonals, edges and corners.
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
    pub(in crate::games::othello) fn value(self, board: Board) -> i32 {
        if board.is_over() {
            return board.final_score() * DISC;
        }
        match self {
            Evaluation::Discs => (count(board.own) - count(board.other)) * DISC,
            Evaluation::Squares => terms::EMBEDDED.squares.value(board),
            Evaluation::Mobility => terms::EMBEDDED.mobility.value(board),
            Evaluation::Patterns => {
                let indices = PatternIndices::of(board);
                NeuralNet::embedded().value(&indices, board.empties(), board.moves())
            }
        }
    }

    /// The game tree below `position`, for the textbook searches.
    pub fn tree(self, position: &Position) -> impl Tree<Edge = Move> + use<> {
        Evaluated { position: position.clone(), evaluation: self }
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
        known.ok_or(say::no_such_evaluation())
    }
}

#[derive(Clone)]
struct Evaluated {
    position: Position,
    evaluation: Evaluation,
}

impl Tree for Evaluated {
    type Edge = Move;

    fn children(&self) -> Vec<(Move, Evaluated)> {
        let child = |mv| Some((mv, Evaluated { position: self.position.play(mv).ok()?, ..*self }));
        self.position.moves().into_iter().filter_map(child).collect()
    }

    fn value(&self) -> i32 {
        self.evaluation.value(self.position.board())
    }
}
