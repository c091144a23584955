//! Grows the opening book, always at the position that good play is likeliest to reach.

use std::collections::HashMap;

use crate::games::Variant;
use crate::games::othello::eval::DISC;
use crate::games::othello::rules::{Board, Cell};
use crate::games::othello::search::{Iteration, Root, Searcher};

/// A move that is this much worse than the best is left out.
const WIDTH: i32 = 3 * DISC;
/// What one more ply costs a line, beside what its moves lose: it trades depth for breadth.
const PLY_COST: i32 = DISC / 3;

struct BookNode {
    /// As the transcript leads to it; its key in the book is its canonical form.
    board: Board,
    transcript: String,
    /// What both sides have given away to get here, and the cost of the plies.
    cost: i32,
    /// For the side to move, by a search.
    value: i32,
    is_expanded: bool,
}

pub struct Book(HashMap<Board, BookNode>);

impl Book {
    pub fn new() -> Book {
        let start = BookNode {
            board: Board::START,
            transcript: String::new(),
            cost: 0,
            value: 0,
            is_expanded: false,
        };
        Book(HashMap::from([(Board::START.canonical(), start)]))
    }

    /// Searches the moves of one more position, `depth` plies deep, and adds the good ones.
    pub fn grow(&mut self, searcher: &mut Searcher, depth: i32) {
        let waiting = self.0.values_mut().filter(|node| !node.is_expanded);
        let Some(node) = waiting.min_by_key(|node| (node.cost, node.board)) else { return };
        node.is_expanded = true;
        let (board, transcript, cost) = (node.board, node.transcript.clone(), node.cost);

        searcher.table.next_generation();
        let mut left: Vec<(Cell, Board)> = board.children().collect();
        let mut best = None;
        while !left.is_empty() {
            let mut root = Root::new(board, left.iter().map(|&(cell, _)| cell));
            let _never_stopped = root.run(searcher, Iteration::up_to(depth));
            let (child, value) = (board.play(root.best()), root.value().hundredths());
            let loss = (*best.get_or_insert(value) - value).max(0);
            if loss > WIDTH {
                break;
            }
            left.retain(|(_, other)| other.canonical() != child.canonical());
            self.0.entry(child.canonical()).or_insert(BookNode {
                board: child,
                transcript: transcript.clone() + &Variant::Othello.move_name(root.best().into()),
                cost: cost + loss + PLY_COST,
                value: -value,
                is_expanded: false,
            });
        }
    }

    /// The text of `book.txt`. Values are backed up from the ends of the lines by negamax.
    pub fn text(&self) -> String {
        let mut nodes: Vec<&BookNode> = self.0.values().collect();
        nodes.sort_by_key(|node| node.board.empties());
        let mut values: HashMap<Board, i32> = HashMap::new();
        let mut lines = Vec::new();
        for node in nodes.into_iter().filter(|node| !node.transcript.is_empty()) {
            let replies =
                node.board.children().filter_map(|(_, child)| values.get(&child.canonical()));
            let backed_up = replies.map(|value| -value).max().filter(|_| node.is_expanded);
            let value = backed_up.unwrap_or(node.value);
            values.insert(node.board.canonical(), value);
            lines.push(format!("{} {value}\n", node.transcript));
        }
        lines.sort();
        "# Made by `turbo-othello train`. Moves, and hundredths of a disc for the side to move.\n"
            .to_owned()
            + &lines.concat()
    }
}
