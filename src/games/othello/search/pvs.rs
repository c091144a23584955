//! The midgame search: principal variation search (NegaScout) to a fixed depth, with ProbCut.
//!
//! Values are in hundredths of a disc. A pass costs no depth.

use super::abdada::{Claim, OrHalt};
use super::futility;
use super::ordering::{Child, MovePicker, REPLY_COST, mobility};
use super::probcut::{ProbCut, Selectivity};
use super::transposition::{Draft, Key, TableEntry};
use super::worker::{Node, Worker};
use crate::games::othello::eval::{DISC, UNBOUNDED, WIPE_OUT};
use crate::games::othello::rules::{Bits, CORNERS, Cell, Kernel, cells, compiled, spread};

/// From this depth a node is worth sharing out among threads.
const SHARED_DEPTH: i32 = 6;

const NEVER_HALTS: &str = "the last two plies do not look at the clock";

/// The squares that touch a corner, and so tend to give it away.
const RISKY: Bits = spread(CORNERS) & !CORNERS;
/// An order for moves where there is no time to look at them.
const BY_KIND: [Bits; 3] = [CORNERS, !(CORNERS | RISKY), RISKY];

impl<K: Kernel> Worker<'_, K> {
    /// The value of `node` by a search of `depth` plies; only a bound, if outside the window.
    #[inline(always)]
    pub fn search(&mut self, node: &Node, depth: i32, alpha: i32, beta: i32) -> OrHalt<i32> {
        match depth {
            ..=0 => Ok(compiled!(self.kernel, self.evaluate(node))),
            1 => Ok(self.one_ply(node, alpha, beta)),
            2 => Ok(self.two_plies(node, alpha, beta)),
            3..SHARED_DEPTH => self.many_plies(node, depth, alpha, beta),
            _ => self.shared(node, depth, alpha, beta),
        }
    }

    #[inline(always)]
    fn evaluate(&mut self, node: &Node) -> i32 {
        self.nodes += 1;
        let moves = self.kernel.moves(node.board);
        if moves == 0 && self.kernel.moves(node.board.pass()) == 0 {
            return node.board.final_score() * DISC;
        }
        self.net.value(&node.indices, node.board.empties(), moves)
    }

    /// The value where the mover has no move.
    fn blocked(&mut self, node: &Node, depth: i32, alpha: i32, beta: i32) -> OrHalt<i32> {
        if node.board.pass().moves() == 0 {
            return Ok(node.board.final_score() * DISC);
        }
        Ok(-compiled!(self.kernel, self.search(&node.pass(), depth, -beta, -alpha))?)
    }

    #[inline(always)]
    fn one_ply(&mut self, node: &Node, alpha: i32, beta: i32) -> i32 {
        compiled!(self.kernel, self.near_the_leaves::<1>(node, alpha, beta))
    }

    #[inline(always)]
    fn two_plies(&mut self, node: &Node, alpha: i32, beta: i32) -> i32 {
        compiled!(self.kernel, self.near_the_leaves::<2>(node, alpha, beta))
    }

    /// Plain alpha-beta for the last two plies, where the table would cost more than it saves.
    #[inline(always)]
    fn near_the_leaves<const DEPTH: i32>(&mut self, node: &Node, alpha: i32, beta: i32) -> i32 {
        self.nodes += 1;
        let (moves, empties) = (self.kernel.moves(node.board), node.board.empties());
        if moves == 0 {
            return self.blocked(node, DEPTH, alpha, beta).expect(NEVER_HALTS);
        }
        let mut killer = 0;
        if self.selectivity == Selectivity::Bold {
            let estimate = self.net.value(&node.indices, empties, moves);
            if let Some(value) = futility::cutoff(estimate, empties, DEPTH, alpha, beta) {
                return value;
            }
            // Killer move: what refuted the last move often refutes this one too.
            killer = moves & self.killers[empties as usize];
        }
        let mut best = -UNBOUNDED;
        let [first, second, third] = BY_KIND.map(|kind| kind & moves & !killer);
        for group in [killer, first, second, third] {
            for cell in cells(group) {
                let child = node.after(cell, self.kernel.flips(node.board, cell));
                best = best.max(-match DEPTH {
                    1 => self.evaluate(&child),
                    _ => self.one_ply(&child, -beta, -alpha.max(best)),
                });
                if best >= beta {
                    self.killers[empties as usize] = cell.bit();
                    return best;
                }
            }
        }
        best
    }

    fn shared(&mut self, node: &Node, depth: i32, alpha: i32, beta: i32) -> OrHalt<i32> {
        let claim = Claim::new(Key::of(node.board), alpha, depth);
        self.claiming(claim, |worker| worker.many_plies(node, depth, alpha, beta))
    }

    #[inline(always)]
    fn many_plies(&mut self, node: &Node, depth: i32, alpha: i32, beta: i32) -> OrHalt<i32> {
        compiled!(self.kernel, self.search_in_order(node, depth, alpha, beta))
    }

    #[inline(always)]
    fn search_in_order(&mut self, node: &Node, depth: i32, alpha: i32, beta: i32) -> OrHalt<i32> {
        self.enter()?;
        let mut moves = self.kernel.moves(node.board);
        if moves == 0 {
            return self.blocked(node, depth, alpha, beta);
        }

        // 1. The table may have the answer, or else a move to start with.
        let (key, draft) = (Key::of(node.board), Draft(depth as u8));
        let known = self.table.get(key);
        if let Some(value) = known.and_then(|entry| entry.settles(alpha, beta, draft)) {
            return Ok(value);
        }

        // 2. Outside the principal variation, ProbCut may end the search.
        let empties = node.board.empties();
        if self.selectivity != Selectivity::FullWidth && beta == alpha + 1 {
            let probcut = ProbCut::of_midgame(empties, depth, self.selectivity);
            if let Some(value) = self.try_probcut(node, probcut, alpha, beta)? {
                return Ok(value);
            }
        }

        // 3. The table's move often ends the search before the others have even been ordered.
        let (mut best, mut best_cell) = (-UNBOUNDED, Cell::first_of(moves));
        if let Some(cell) = known.and_then(|entry| entry.best) {
            let child = node.after(cell, self.kernel.flips(node.board, cell));
            (best, best_cell) = (-self.search(&child, depth - 1, -beta, -alpha)?, cell);
            moves &= !cell.bit();
        }

        // 4. The others only have to be shown no better, which a null window does fastest.
        if best < beta {
            let mut children = MovePicker::new();
            self.order_for_midgame(node, moves, depth, alpha, beta, &mut children)?;
            while best < beta
                && let Some(next) = children.take_best()
            {
                let floor = alpha.max(best);
                // A move that the ordering found far too weak gets no search.
                if self.selectivity == Selectivity::Bold
                    && best > -UNBOUNDED
                    && !next.was_deferred
                    && futility::best_case(next.order_score, empties, depth) <= floor
                {
                    best = floor;
                    continue;
                }
                let child = node.after(next.cell, next.flips);
                let value = if best == -UNBOUNDED {
                    -self.search(&child, depth - 1, -beta, -alpha)?
                } else if depth > SHARED_DEPTH
                    && !next.was_deferred
                    && self.is_taken(Claim::new(next.key, -floor - 1, depth - 1))
                {
                    children.defer(next);
                    continue;
                } else {
                    match -self.search(&child, depth - 1, -floor - 1, -floor)? {
                        value if value <= floor || value >= beta => value,
                        _ => -self.search(&child, depth - 1, -beta, -floor)?,
                    }
                };
                if value > best {
                    (best, best_cell) = (value, next.cell);
                }
            }
        }
        self.table.put(key, TableEntry::new(best, alpha, beta, best_cell, draft, depth));
        Ok(best)
    }

    /// `alpha` or `beta`, if a shallow search predicts that the value lies beyond it.
    #[inline(always)]
    pub fn try_probcut(
        &mut self,
        node: &Node,
        probcut: ProbCut,
        alpha: i32,
        beta: i32,
    ) -> OrHalt<Option<i32>> {
        let ProbCut { depth, margin, gate } = probcut;
        // Even a shallow search is wasted where the evaluation points the other way.
        let estimate = self.search(node, 0, alpha, beta)?;
        let (low, high) = (alpha - margin, beta + margin);
        if estimate >= beta + gate
            && high < WIPE_OUT
            && self.search(node, depth, high - 1, high)? >= high
        {
            return Ok(Some(beta));
        }
        if estimate <= alpha - gate
            && low > -WIPE_OUT
            && self.search(node, depth, low, low + 1)? <= low
        {
            return Ok(Some(alpha));
        }
        Ok(None)
    }

    /// Judges each move by a much shallower search, and by how few replies it leaves.
    #[inline(always)]
    fn order_for_midgame(
        &mut self,
        node: &Node,
        moves: Bits,
        depth: i32,
        alpha: i32,
        beta: i32,
        children: &mut MovePicker,
    ) -> OrHalt<()> {
        // The best line is worth more care, and a move far below the window none.
        let hopeless = alpha.max(-WIPE_OUT) - 8 * DISC;
        let shallow = (depth - 8 + if beta > alpha + 1 { 3 } else { 0 }) / 3;
        for cell in cells(moves) {
            let flips = self.kernel.flips(node.board, cell);
            let child = node.after(cell, flips);
            let key = Key::of(child.board);
            if depth > 3 {
                self.kernel.prefetch(self.table.bucket(key));
            }
            let value = -self.search(&child, shallow, -UNBOUNDED, -hopeless)?;
            let order_score = value - mobility(self.kernel.moves(child.board)) * REPLY_COST;
            children.push(Child { flips, key, order_score, cell, was_deferred: false });
        }
        Ok(())
    }
}
