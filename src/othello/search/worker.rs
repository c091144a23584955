//! One thread's share of a search: what it carries from node to node.

use super::abdada::{Claim, Crew, Halt};
use super::endgame::Cache;
use super::limits::Limit;
use super::transposition::Table;
use crate::othello::eval::{Fillings, Weights};
use crate::othello::rules::{Bits, Board, Cell, Edges, Kernel};

/// A board with its patterns.
#[derive(Clone, Copy)]
pub struct Node {
    pub board: Board,
    pub fillings: Fillings,
}

impl Node {
    pub fn new(board: Board) -> Node {
        Node { board, fillings: Fillings::of(board) }
    }

    #[inline(always)]
    pub fn after(&self, cell: Cell, flips: Bits) -> Node {
        Node { board: self.board.after(cell, flips), fillings: self.fillings.after(cell, flips) }
    }

    #[inline(always)]
    pub fn pass(&self) -> Node {
        Node { board: self.board.pass(), fillings: self.fillings.pass() }
    }
}

pub struct Worker<'a, K> {
    pub kernel: K,
    pub weights: &'a Weights,
    pub edges: &'a Edges,
    pub table: &'a Table,
    pub cache: &'a mut Cache,
    pub limit: &'a Limit,
    pub is_selective: bool,
    /// `None` for a thread that works alone.
    pub crew: Option<&'a Crew>,
    /// The claims that this thread has a part in, from the root down.
    pub claims: Vec<Claim>,
    pub nodes: u64,
    /// The count of nodes at which to look at the clock again.
    pub next_look: u64,
    /// How many results have rested on a forecast. If a search adds none, it was exact.
    pub forecasts: u64,
}

/// Well under a millisecond's work.
const NODES_BETWEEN_LOOKS: u64 = 4096;

impl<K: Kernel> Worker<'_, K> {
    /// Counts a node, and finds out whether there is still any point in searching it.
    #[inline(always)]
    pub fn enter(&mut self) -> Result<(), Halt> {
        self.nodes += 1;
        if self.nodes >= self.next_look { self.look_around() } else { Ok(()) }
    }

    #[cold]
    fn look_around(&mut self) -> Result<(), Halt> {
        self.next_look = self.nodes + NODES_BETWEEN_LOOKS;
        if self.limit.is_reached() || self.crew.is_some_and(Crew::is_done) {
            return Err(Halt::Stopped);
        }
        let Some(crew) = self.crew else { return Ok(()) };
        self.next_look = self.nodes + NODES_BETWEEN_LOOKS / 8;
        let finished = self.claims.iter().position(|&claim| !crew.holds(claim));
        finished.map_or(Ok(()), |index| Err(Halt::Overtaken(index as u8)))
    }

    /// Whether another thread is in that node now.
    #[inline(always)]
    pub fn is_taken(&self, claim: Claim) -> bool {
        self.crew.is_some_and(|crew| crew.holds(claim))
    }

    /// Runs the search of a large node under a claim. If another thread finishes the node
    /// first, the search starts again, and finds that thread's result in the table.
    #[inline(always)]
    pub fn claiming(
        &mut self,
        claim: Claim,
        mut search: impl FnMut(&mut Self) -> Result<i32, Halt>,
    ) -> Result<i32, Halt> {
        let Some(crew) = self.crew else { return search(self) };
        while crew.join(claim) {
            self.claims.push(claim);
            let result = search(self);
            self.claims.pop();
            if result != Err(Halt::Overtaken(self.claims.len() as u8)) {
                crew.release(claim);
                return result;
            }
        }
        search(self)
    }
}
