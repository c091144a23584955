//! One thread's share of a search: what it carries from node to node.

use super::Limits;
use super::abdada::{Abdada, Claim, Halt, OrHalt};
use super::endgame::Cache;
use super::probcut::Selectivity;
use super::transposition::TranspositionTable;
use crate::games::othello::eval::{NeuralNet, PatternIndices};
use crate::games::othello::rules::{Bits, Board, Cell, Edges, Kernel};

/// A board with its patterns.
#[derive(Clone, Copy)]
pub struct Node {
    pub board: Board,
    pub indices: PatternIndices,
}

impl Node {
    pub fn new(board: Board) -> Node {
        Node { board, indices: PatternIndices::of(board) }
    }

    #[inline(always)]
    pub fn after(&self, cell: Cell, flips: Bits) -> Node {
        Node { board: self.board.after(cell, flips), indices: self.indices.after(cell, flips) }
    }

    #[inline(always)]
    pub fn pass(&self) -> Node {
        Node { board: self.board.pass(), indices: self.indices.pass() }
    }
}

pub struct Worker<'a, K> {
    pub kernel: K,
    pub net: &'a NeuralNet,
    pub edges: &'a Edges,
    pub table: &'a TranspositionTable,
    pub cache: &'a mut Cache,
    pub limits: &'a Limits,
    pub selectivity: Selectivity,
    /// For each number of empty squares, the last move that caused a cutoff in the last two plies.
    pub killers: [Bits; 64],
    /// `None` for a thread that works alone.
    pub abdada: Option<&'a Abdada>,
    /// The claims that this thread has a part in, from the root down.
    pub claims: Vec<Claim>,
    pub nodes: u64,
    /// What earlier queries have left of the limit on nodes.
    pub most_nodes: u64,
    /// The count of nodes at which to look at the clock again.
    pub next_check: u64,
    /// How many results have depended on ProbCut. If a search adds none, it was exact.
    pub probcuts: u64,
}

/// Well under a millisecond's work.
const NODES_BETWEEN_CHECKS: u64 = 4096;

impl<K: Kernel> Worker<'_, K> {
    /// Counts a node, and finds out whether there is still any point in searching it.
    #[inline(always)]
    pub fn enter(&mut self) -> OrHalt<()> {
        self.nodes += 1;
        if self.nodes >= self.next_check { self.check_limits() } else { Ok(()) }
    }

    #[cold]
    fn check_limits(&mut self) -> OrHalt<()> {
        self.next_check = self.nodes + NODES_BETWEEN_CHECKS;
        if self.nodes >= self.most_nodes
            || self.limits.is_reached()
            || self.abdada.is_some_and(Abdada::is_done)
        {
            return Err(Halt::Stopped);
        }
        let Some(abdada) = self.abdada else { return Ok(()) };
        self.next_check = self.nodes + NODES_BETWEEN_CHECKS / 8;
        let finished = self.claims.iter().position(|&claim| !abdada.holds(claim));
        finished.map_or(Ok(()), |index| Err(Halt::FinishedByOther(index as u8)))
    }

    /// Whether another thread is in that node now.
    #[inline(always)]
    pub fn is_taken(&self, claim: Claim) -> bool {
        self.abdada.is_some_and(|abdada| abdada.holds(claim))
    }

    /// Runs the search of a large node under a claim. If another thread finishes the node
    /// first, the search starts again, and finds that thread's result in the table.
    #[inline(always)]
    pub fn claiming(
        &mut self,
        claim: Claim,
        mut search: impl FnMut(&mut Self) -> OrHalt<i32>,
    ) -> OrHalt<i32> {
        let Some(abdada) = self.abdada else { return search(self) };
        while abdada.join(claim) {
            self.claims.push(claim);
            let result = search(self);
            self.claims.pop();
            if result != Err(Halt::FinishedByOther(self.claims.len() as u8)) {
                abdada.release(claim);
                return result;
            }
        }
        search(self)
    }
}
