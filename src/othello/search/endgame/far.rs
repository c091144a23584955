//! The nodes far from the end. Each has a large tree below it, so nearly any effort pays that
//! finds the right move first, or finds that no search is needed.

use super::last::NO_MOVE;
use crate::othello::eval::DISC;
use crate::othello::rules::{Cell, Kernel, cells, compiled};
use crate::othello::search::abdada::{Claim, Halt};
use crate::othello::search::ordering::{Child, Children, mobility};
use crate::othello::search::probcut::{Confidence, Forecast};
use crate::othello::search::transposition::{Entry, Key};
use crate::othello::search::worker::{Node, Worker};

/// From this many empty squares a node is far from the end.
const FAR_EMPTIES: i32 = 12;
/// From this many it is worth sharing out among threads.
const SHARED_EMPTIES: i32 = 13;

/// The window, in hundredths, between the two leads on either side of a bar.
#[inline(always)]
const fn window(bar: i32) -> (i32, i32) {
    ((bar - 1) * DISC, (bar + 1) * DISC)
}

impl<K: Kernel> Worker<'_, K> {
    /// A bound on the mover's final lead that shows on which side of the odd `bar` it lies.
    #[inline(always)]
    pub fn prove(&mut self, node: &Node, bar: i32, confidence: Confidence) -> Result<i32, Halt> {
        match node.board.empties() {
            ..FAR_EMPTIES => Ok(self.prove_near(node.board, bar)),
            FAR_EMPTIES..SHARED_EMPTIES => self.prove_far(node, bar, confidence),
            _ => self.prove_shared(node, bar, confidence),
        }
    }

    fn prove_shared(&mut self, node: &Node, bar: i32, confidence: Confidence) -> Result<i32, Halt> {
        let claim = Claim::new(Key::of(node.board), bar, 0);
        self.claiming(claim, |worker| worker.prove_far(node, bar, confidence))
    }

    #[inline(always)]
    fn prove_far(&mut self, node: &Node, bar: i32, confidence: Confidence) -> Result<i32, Halt> {
        compiled!(self.kernel, self.prove_in_steps(node, bar, confidence))
    }

    #[inline(always)]
    fn prove_in_steps(
        &mut self,
        node: &Node,
        bar: i32,
        confidence: Confidence,
    ) -> Result<i32, Halt> {
        self.enter()?;
        let (board, empties) = (node.board, node.board.empties());
        let (alpha, beta) = window(bar);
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
        if let Some(lead) = self.recall(known, bar, confidence) {
            return Ok(lead);
        }

        // 3. A forecast may do, if the search allows it.
        if let Some(forecast) = Forecast::of_endgame(empties, confidence)
            && let Some(value) = self.probable_cut(node, forecast, alpha, beta)?
        {
            self.forecasts += 1;
            return Ok(value / DISC);
        }

        // 4. The table may know that one of the moves is good enough.
        let mut children = Children::new();
        for cell in cells(moves) {
            let flips = self.kernel.flips(board, cell);
            let key = Key::of(board.after(cell, flips));
            if empties > FAR_EMPTIES {
                self.kernel.prefetch(self.table.bucket(key));
            }
            children.push(Child { flips, key, promise: 0, cell, was_put_off: false });
        }
        let recalled = if empties > FAR_EMPTIES {
            self.recall_a_move(children.left(), bar, confidence)
        } else {
            None
        };

        // 5. Otherwise, search. A move that only a midgame search has liked is not trusted.
        let (lead, cell) = if let Some(found) = recalled {
            found
        } else {
            let known = known.filter(|entry| entry.draft >= Confidence::Low.draft());
            self.try_moves(
                node,
                &mut children,
                known.and_then(|entry| entry.best),
                bar,
                confidence,
            )?
        };

        // A selective search that met no forecast has proved its result.
        let earned =
            if self.forecasts == forecasts_before { Confidence::Exact } else { confidence };
        let entry = Entry::new(lead * DISC, alpha, beta, cell, earned.draft(), empties);
        self.table.put(key, entry);
        Ok(lead)
    }

    /// The lead in an entry of the table, if that decides the question.
    #[inline(always)]
    fn recall(&mut self, entry: Option<Entry>, bar: i32, confidence: Confidence) -> Option<i32> {
        let (entry, (alpha, beta)) = (entry?, window(bar));
        let value = entry.settles(alpha, beta, confidence.draft())?;
        self.forecasts += u64::from(entry.draft < Confidence::Exact.draft());
        Some(value / DISC)
    }

    /// A move that is known to clear the bar, after its lead.
    #[inline(always)]
    fn recall_a_move(
        &mut self,
        children: &[Child],
        bar: i32,
        confidence: Confidence,
    ) -> Option<(i32, Cell)> {
        for child in children {
            if let Some(lead) = self.recall(self.table.get(child.key), -bar, confidence)
                && -lead > bar
            {
                return Some((-lead, child.cell));
            }
        }
        None
    }

    /// Searches moves until one clears the bar: the `favourite` first, and only if that fails
    /// are the others ordered. Returns the best lead and its move.
    #[inline(always)]
    fn try_moves(
        &mut self,
        node: &Node,
        children: &mut Children,
        mut favourite: Option<Cell>,
        bar: i32,
        confidence: Confidence,
    ) -> Result<(i32, Cell), Halt> {
        let mut best = (NO_MOVE, Cell::default());
        let mut is_ordered = false;
        while best.0 < bar {
            if let Some(cell) = favourite.take() {
                for child in children.left() {
                    child.promise = i32::from(child.cell == cell);
                }
            } else if !is_ordered {
                self.order_for_endgame(node, bar, children.left())?;
                is_ordered = true;
            }
            let Some(next) = children.take_best() else { break };
            let is_first = best.0 == NO_MOVE;
            if !is_first && !next.was_put_off && self.is_taken(Claim::new(next.key, -bar, 0)) {
                children.put_off(next);
                continue;
            }
            let lead = -if node.board.empties() > FAR_EMPTIES {
                self.prove(&node.after(next.cell, next.flips), -bar, confidence)?
            } else {
                self.prove_near(node.board.after(next.cell, next.flips), -bar)
            };
            if lead > best.0 {
                best = (lead, next.cell);
            }
        }
        Ok(best)
    }

    /// First should come the move that is likely to clear the bar, and cheap to prove. So a
    /// margin counts for less once it is safe, and every reply that a move leaves counts against it.
    #[inline(always)]
    fn order_for_endgame(
        &mut self,
        node: &Node,
        bar: i32,
        children: &mut [Child],
    ) -> Result<(), Halt> {
        const SAFE_MARGIN: i32 = 4 * DISC;
        /// Beyond these margins, in discs, one move is as hopeless or as sure as another.
        const HOPELESS: i32 = -10;
        const SURE: i32 = 30;

        if children.len() < 2 {
            return Ok(());
        }
        let depth = (node.board.empties() - 14) * 2 / 5;
        let (alpha, beta) = (-(bar + SURE) * DISC, -(bar + HOPELESS) * DISC);
        for child in children {
            let next = node.after(child.cell, child.flips);
            let margin = -self.search(&next, depth, alpha, beta)? - bar * DISC;
            let worth = margin - (margin - SAFE_MARGIN).max(0) * 5 / 8;
            // The first few replies cost nearly three discs each, and later ones less.
            let replies = mobility(self.kernel.moves(next.board)).min(23);
            child.promise = worth - (280 - 6 * replies) * replies;
        }
        Ok(())
    }
}
