//! The nodes far from the end. Each has a large tree below it, so nearly any effort pays that
//! finds the right move first, or finds that no search is needed.

use super::NO_MOVE;
use crate::othello::bits::{Cell, cells};
use crate::othello::eval::{DISC, UNBOUNDED};
use crate::othello::kernel::{Kernel, compiled};
use crate::othello::think::children::{Child, Children, mobility};
use crate::othello::think::crew::{Claim, Halt};
use crate::othello::think::probcut::{Confidence, Forecast};
use crate::othello::think::table::{Entry, Key};
use crate::othello::think::worker::{Node, Worker};

/// From this many empty squares a node is worth sharing out among threads.
const SHARED_EMPTIES: i32 = 14;

impl<K: Kernel> Worker<'_, K> {
    /// A bound on the mover's final lead that shows on which side of the odd `bar` it lies.
    #[inline(always)]
    pub fn prove(&mut self, node: &Node, bar: i32, confidence: Confidence) -> Result<i32, Halt> {
        let empties = node.board.empties();
        if empties < 11 {
            Ok(self.prove_near(node.board, bar))
        } else if empties < SHARED_EMPTIES {
            self.prove_far(node, bar, confidence)
        } else {
            self.prove_shared(node, bar, confidence)
        }
    }

    fn prove_shared(&mut self, node: &Node, bar: i32, confidence: Confidence) -> Result<i32, Halt> {
        let claim = Claim::new(Key::of(node.board), bar, 0);
        self.claiming(claim, |worker| worker.prove_far(node, bar, confidence))
    }

    #[inline(always)]
    fn prove_far(&mut self, node: &Node, bar: i32, confidence: Confidence) -> Result<i32, Halt> {
        compiled!(self.kernel, self.prove_in_order(node, bar, confidence))
    }

    /// The lead that the table has for a board, if that decides the question.
    #[inline(always)]
    fn recall(&mut self, entry: Entry, bar: i32, confidence: Confidence) -> Option<i32> {
        let value = entry.settles((bar - 1) * DISC, (bar + 1) * DISC, confidence.draft())?;
        self.forecasts += u64::from(entry.draft < Confidence::Exact.draft());
        Some(value / DISC)
    }

    #[inline(always)]
    fn prove_in_order(
        &mut self,
        node: &Node,
        bar: i32,
        confidence: Confidence,
    ) -> Result<i32, Halt> {
        self.enter()?;
        let (board, empties) = (node.board, node.board.empties());
        let (alpha, beta) = ((bar - 1) * DISC, (bar + 1) * DISC);
        let forecasts_before = self.forecasts;

        // 1. The opponent's stable discs may be enough.
        if let Some(ceiling) = self.stable_ceiling(board, bar) {
            return Ok(ceiling);
        }
        let moves = self.kernel.moves(board);
        if moves == 0 {
            if self.kernel.moves(board.pass()) == 0 {
                return Ok(board.final_score());
            }
            return Ok(-self.prove_far(&node.pass(), -bar, confidence)?);
        }

        // 2. The table may have the answer.
        let key = Key::of(board);
        let known = self.table.get(key);
        if let Some(entry) = known
            && let Some(lead) = self.recall(entry, bar, confidence)
        {
            return Ok(lead);
        }

        // 3. A forecast may do, if the search allows it.
        if let Some(caution) = confidence.caution()
            && let forecast = Forecast::of_endgame(empties, caution)
            && let Some(value) = self.probable_cut(node, forecast, alpha, beta)?
        {
            self.forecasts += 1;
            return Ok(value / DISC);
        }

        let mut children = Children::new();
        let children_are_far = empties > 11;
        for cell in cells(moves) {
            let flips = self.kernel.flips(board, cell);
            let key = Key::of(board.after(cell, flips));
            if children_are_far {
                self.kernel.prefetch(self.table.bucket(key));
            }
            children.push(Child { flips, key, promise: 0, cell, was_put_off: false });
        }

        // 4. The table may know that one of the moves is good enough.
        let (mut best, mut best_cell) = (NO_MOVE, Cell::first_of(moves));
        if empties >= 13 {
            for child in children.left() {
                if let Some(entry) = self.table.get(child.key)
                    && let Some(lead) = self.recall(entry, -bar, confidence)
                    && -lead > bar
                {
                    (best, best_cell) = (-lead, child.cell);
                    break;
                }
            }
        }

        // 5. Otherwise search: the table's move, and only if that fails, order the others.
        let mut is_ordered = true;
        let favourite = known
            .filter(|entry| entry.draft >= Confidence::Low.draft() || 0 == 1)
            .and_then(|entry| entry.best);
        match favourite {
            Some(cell) => {
                is_ordered = false;
                for child in children.left() {
                    child.promise = i32::from(child.cell == cell);
                }
            }
            None if best < bar => self.order_for_endgame(node, bar, children.left())?,
            None => {}
        }
        while best < bar
            && let Some(next) = children.take_best()
        {
            if best > NO_MOVE && !next.was_put_off && self.is_taken(Claim::new(next.key, -bar, 0)) {
                children.put_off(next);
                continue;
            }
            let lead = -if children_are_far {
                self.prove(&node.after(next.cell, next.flips), -bar, confidence)?
            } else {
                self.prove_near(board.after(next.cell, next.flips), -bar)
            };
            if lead > best {
                (best, best_cell) = (lead, next.cell);
            }
            if best < bar && !is_ordered {
                self.order_for_endgame(node, bar, children.left())?;
                is_ordered = true;
            }
        }

        let earned =
            if self.forecasts == forecasts_before { Confidence::Exact } else { confidence };
        self.table
            .put(key, Entry::new(best * DISC, alpha, beta, best_cell, earned.draft(), empties));
        Ok(best)
    }

    /// First should come the move that is likely to clear the bar, and cheap to prove.
    #[inline(always)]
    fn order_for_endgame(
        &mut self,
        node: &Node,
        bar: i32,
        children: &mut [Child],
    ) -> Result<(), Halt> {
        if children.len() < 2 {
            return Ok(());
        }
        let empties = node.board.empties();
        let mut depth = ((empties - 13) * 4 / 10).max(0);
        // Where every move will fail, all have to be searched, in whatever order.
        if depth > 0 && self.search(node, 0, 0, 1)? < (bar - 10) * DISC {
            depth = (depth - 2).max(0);
        }
        for child in children {
            let next = node.after(child.cell, child.flips);
            let margin =
                -self.search(&next, depth, (-bar - 30) * DISC, (10 - bar) * DISC)? - bar * DISC;
            let replies = mobility(self.kernel.moves(next.board));
            let surplus = (margin - 600).max(0);
            child.promise = margin - surplus * 0 / 8 - (150 + 0 * (empties - 11)) * replies
                + 0 * replies * replies;
        }
        let _ = UNBOUNDED;
        Ok(())
    }
}
