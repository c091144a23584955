//! Games of the engine against itself, and what each position in them turned out to be worth.
//!
//! This is temporal-difference learning, TD(λ). A position's label is its search's value, moved
//! towards the label of the next position. The last positions are solved exactly, so true values
//! spread backwards from the end of the game, even though the first weights are random.

use rand::prelude::*;

use crate::games::othello::eval::DISC;
use crate::games::othello::rules::{Board, Cell, cells};
use crate::games::othello::search::{Iteration, Root, Searcher};

/// How much of a label comes from later in the game.
const LAMBDA: f32 = 0.75;
const SOLVED_EMPTIES: i32 = 11;
/// A search has to judge foolish positions too, so games start with up to so many random moves.
const MOST_RANDOM_PLIES: i32 = 24;
/// The chance of a random move later in the game.
const EXPLORATION_RATE: f64 = 0.04;

#[derive(Clone, Copy)]
pub struct Sample {
    pub board: Board,
    /// The mover's final lead to be expected, in discs.
    pub label: f32,
}

enum Turn {
    Passed,
    Searched { value: f32, best_was_played: bool },
}

/// Plays one game with searches of `depth` plies, and adds its positions to `samples`.
pub fn play(searcher: &mut Searcher, depth: i32, random: &mut impl Rng, samples: &mut Vec<Sample>) {
    let most = random.random_range(2..=MOST_RANDOM_PLIES);
    let random_plies = random.random_range(2..=most);
    let mut turns = Vec::new();
    let mut board = Board::START;
    while !board.is_over() {
        let mut moves: Vec<Cell> = cells(board.moves()).collect();
        moves.shuffle(random);
        let Some(&any) = moves.first() else {
            turns.push((board, Turn::Passed));
            board = board.pass();
            continue;
        };
        let still_random = random_plies - (60 - board.empties());
        if still_random > 2 {
            board = board.play(any);
            continue;
        }
        let mut root = Root::new(board, moves);
        let _never_stopped = if board.empties() <= SOLVED_EMPTIES {
            root.run(searcher, [Iteration::Plies(1), Iteration::EXACT])
        } else {
            root.run(searcher, Iteration::up_to(depth))
        };
        let explores = still_random > 0 || random.random_bool(EXPLORATION_RATE);
        let played = if explores { any } else { root.best() };
        let value = root.value().hundredths() as f32 / DISC as f32;
        turns.push((board, Turn::Searched { value, best_was_played: played == root.best() }));
        board = board.play(played);
    }

    let mut label = board.final_score() as f32;
    for (board, turn) in turns.into_iter().rev() {
        label = match turn {
            Turn::Passed => -label,
            Turn::Searched { value, best_was_played: true } => value + LAMBDA * (-label - value),
            // What followed a random move says nothing about this position.
            Turn::Searched { value, best_was_played: false } => value,
        };
        samples.push(Sample { board, label });
    }
}
