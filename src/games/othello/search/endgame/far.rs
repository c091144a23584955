//! The nodes far from the end. Each has a large tree below it, so nearly any effort pays that
//! finds the right move first, or finds that no search is needed.

use super::last::NO_MOVE;
use crate::games::othello::eval::{DISC, UNBOUNDED};
use crate::games::othello::rules::{Cell, Kernel, cells, compiled, count, neighbours};
use crate::games::othello::search::abdada::{Claim, OrHalt};
use crate::games::othello::search::ordering::{Child, MovePicker, mobility};
use crate::games::othello::search::probcut::{Confidence, ProbCut};
use crate::games::othello::search::transposition::{Key, TableEntry};
use crate::games::othello::search::worker::{Node, Worker};

/// From this many empty squares a node is far from the end.
const FAR_EMPTIES: i32 = 12;
/// From this many it is worth sharing out among threads.
const SHARED_EMPTIES: i32 = 13;

/// Beyond these margins over the threshold, one move is as hopeless or as sure as another.
const HOPELESS: i32 = -10 * DISC;
const SURE: i32 = 30 * DISC;

/// The null window around a threshold, in hundredths: no final lead lies inside it.
#[inline(always)]
const fn null_window(threshold: i32) -> (i32, i32) {
    ((threshold - 1) * DISC, (threshold + 1) * DISC)
}

impl<K: Kernel> Worker<'_, K> {
    /// A bound on the mover's final lead that shows on which side of the odd `threshold` it lies.
    #[inline(always)]
    pub fn prove(&mut self, node: &Node, threshold: i32, confidence: Confidence) -> OrHalt<i32> {
        match node.board.empties() {
            ..FAR_EMPTIES => Ok(self.prove_near(node.board, threshold)),
            FAR_EMPTIES..SHARED_EMPTIES => self.prove_far(node, threshold, confidence),
            _ => self.prove_shared(node, threshold, confidence),
        }
    }

    fn prove_shared(&mut self, node: &Node, threshold: i32, confidence: Confidence) -> OrHalt<i32> {
        let claim = Claim::new(Key::of(node.board), threshold, 0);
        self.claiming(claim, |worker| worker.prove_far(node, threshold, confidence))
    }

    #[inline(always)]
    fn prove_far(&mut self, node: &Node, threshold: i32, confidence: Confidence) -> OrHalt<i32> {
        compiled!(self.kernel, self.prove_node(node, threshold, confidence))
    }

    #[inline(always)]
    fn prove_node(&mut self, node: &Node, threshold: i32, confidence: Confidence) -> OrHalt<i32> {
        self.enter()?;
        let (board, empties) = (node.board, node.board.empties());
        let (alpha, beta) = null_window(threshold);
        let probcuts_before = self.probcuts;

        // 1. The opponent's stable discs may be enough.
        if let Some(upper_bound) = self.stability_cutoff(board, empties, threshold) {
            return Ok(upper_bound);
        }
        let moves = self.kernel.moves(board);
        if moves == 0 {
            if self.kernel.moves(board.pass()) == 0 {
                return Ok(board.final_score());
            }
            return Ok(-self.prove_far(&node.pass(), -threshold, confidence)?);
        }

        // 2. The table may have the answer.
        let key = Key::of(board);
        let known = self.table.get(key);
        if let Some(lead) = self.table_cutoff(known, threshold, confidence) {
            return Ok(lead);
        }

        // 3. ProbCut may end the search, unless the result must be exact.
        if let Some(probcut) = ProbCut::of_endgame(empties, confidence)
            && let Some(value) = self.try_probcut(node, probcut, alpha, beta)?
        {
            self.probcuts += 1;
            return Ok(value / DISC);
        }

        // 4. Enhanced transposition cutoff: the table may know that a move is good enough.
        let mut children = MovePicker::new();
        for cell in cells(moves) {
            let flips = self.kernel.flips(board, cell);
            let key = Key::of(board.after(cell, flips));
            if empties > FAR_EMPTIES {
                self.kernel.prefetch(self.table.bucket(key));
            }
            children.push(Child { flips, key, order_score: 0, cell, was_deferred: false });
        }
        let cutoff = if empties > FAR_EMPTIES {
            self.enhanced_cutoff(children.left(), threshold, confidence)
        } else {
            None
        };

        // 5. Otherwise, search. A table move that comes from a midgame search is not trusted.
        let (lead, cell) = if let Some(found) = cutoff {
            found
        } else {
            let best = known
                .filter(|entry| entry.draft >= Confidence::Low.draft())
                .and_then(|entry| entry.best);
            self.try_moves(node, &mut children, best, threshold, confidence)?
        };

        // A selective search in which ProbCut cut nothing has proved its result.
        let earned = if self.probcuts == probcuts_before { Confidence::Exact } else { confidence };
        let entry = TableEntry::new(lead * DISC, alpha, beta, cell, earned.draft(), empties);
        self.table.put(key, entry);
        Ok(lead)
    }

    /// The lead in an entry of the table, if that decides the question.
    #[inline(always)]
    fn table_cutoff(
        &mut self,
        entry: Option<TableEntry>,
        threshold: i32,
        confidence: Confidence,
    ) -> Option<i32> {
        let (entry, (alpha, beta)) = (entry?, null_window(threshold));
        let value = entry.settles(alpha, beta, confidence.draft())?;
        self.probcuts += u64::from(entry.draft < Confidence::Exact.draft());
        Some(value / DISC)
    }

    /// The lead and the move, if the table shows that a move exceeds the threshold.
    #[inline(always)]
    fn enhanced_cutoff(
        &mut self,
        children: &[Child],
        threshold: i32,
        confidence: Confidence,
    ) -> Option<(i32, Cell)> {
        for child in children {
            if let Some(lead) = self.table_cutoff(self.table.get(child.key), -threshold, confidence)
                && -lead > threshold
            {
                return Some((-lead, child.cell));
            }
        }
        None
    }

    /// Searches moves until one exceeds the threshold. The table's move is first, and the others
    /// are ordered only if it fails. Returns the best lead and its move.
    #[inline(always)]
    fn try_moves(
        &mut self,
        node: &Node,
        children: &mut MovePicker,
        mut table_move: Option<Cell>,
        threshold: i32,
        confidence: Confidence,
    ) -> OrHalt<(i32, Cell)> {
        let mut best = (NO_MOVE, Cell::default());
        let mut is_ordered = false;
        while best.0 < threshold {
            if let Some(cell) = table_move.take() {
                for child in children.left() {
                    child.order_score = i32::from(child.cell == cell);
                }
            } else if !is_ordered {
                self.order_far(node, threshold, children.left())?;
                is_ordered = true;
            }
            let Some(next) = children.take_best() else { break };
            let is_first = best.0 == NO_MOVE;
            if !is_first && !next.was_deferred && self.is_taken(Claim::new(next.key, -threshold, 0))
            {
                children.defer(next);
                continue;
            }
            let lead = -if node.board.empties() > FAR_EMPTIES {
                self.prove(&node.after(next.cell, next.flips), -threshold, confidence)?
            } else {
                self.prove_near(node.board.after(next.cell, next.flips), -threshold)
            };
            if lead > best.0 {
                best = (lead, next.cell);
            }
        }
        Ok(best)
    }

    /// Judges every move by the evaluation, and then the promising ones by a shallow search.
    #[inline(always)]
    fn order_far(&mut self, node: &Node, threshold: i32, children: &mut [Child]) -> OrHalt<()> {
        /// How far below the best a move may score, and still be looked at again.
        const PROMISING: i32 = 8 * DISC;

        if children.len() < 2 {
            return Ok(());
        }
        // If every move fails, all are searched in any case, so a cheap order will do.
        if self.search(node, 0, -UNBOUNDED, UNBOUNDED)? < threshold * DISC + HOPELESS {
            for child in children {
                let replies = self.kernel.moves(node.board.after(child.cell, child.flips));
                child.order_score = -mobility(replies);
            }
            return Ok(());
        }
        let mut best = i32::MIN;
        for child in &mut *children {
            child.order_score = self.judge(node, threshold, child, 0)?;
            best = best.max(child.order_score);
        }
        let depth = (node.board.empties() - FAR_EMPTIES) / 2;
        let is_promising = |child: &Child| child.order_score > best - PROMISING;
        if depth > 0 && children.iter().filter(|child| is_promising(child)).count() > 1 {
            for child in children.iter_mut().filter(|child| is_promising(child)) {
                child.order_score = self.judge(node, threshold, child, depth)?;
            }
        }
        Ok(())
    }

    /// The move-ordering score of a move, by a search of `depth` plies.
    ///
    /// The first move should be likely to exceed the threshold, and cheap to prove. So a margin
    /// counts for less once it is safe, replies lower the score, and stable discs raise it.
    #[inline(always)]
    fn judge(&mut self, node: &Node, threshold: i32, child: &Child, depth: i32) -> OrHalt<i32> {
        const SAFE: i32 = 4 * DISC;

        let (next, needed) = (node.after(child.cell, child.flips), threshold * DISC);
        let margin = -self.search(&next, depth, -needed - SURE, -needed - HOPELESS)? - needed;
        let worth = margin - (margin - SAFE).max(0) / 2;
        // The first few replies cost about two discs each, and later ones less.
        let replies = mobility(self.kernel.moves(next.board)).min(27);
        let potential_replies = count(neighbours(next.board.other) & next.board.empty());
        let stable = count(self.edges.all_stable(next.board.pass()));
        Ok(worth - (220 - 4 * replies) * replies - 30 * potential_replies + 25 * stable)
    }
}
