//! Principal variation search: alpha-beta that spends its depth where the game will be decided.
//!
//! Most steps below trade certainty for depth. None of them can make a proof wrong: a win is
//! returned only if a move was seen to win, and a loss only if every sensible move was tried.

use super::threats::Situation;
use super::transposition::{Bound, TableEntry};
use super::worker::Worker;
use crate::games::gomoku::eval::{INFINITE, Score, score, split_mix, win_at};
use crate::games::gomoku::rules::{Point, PointSet};

/// Depth is counted in fractions of a ply, since a forced move uses less than a whole one.
pub const PLY: i32 = 16;

/// The depth that a reply to an open three uses. A reply to a four uses none.
const DEFENCE_COST: i32 = 10;
/// How far past its depth the search still answers an open three.
const THREAT_EXTENSION: i32 = 16;
/// For each ply of depth, how far an estimate may be from the window and still be searched.
const FUTILITY_MARGIN: i32 = 160;
const RAZOR_MARGIN: i32 = 300;
/// How much shallower the search after a null move is, and the lead that makes one worth trying.
const NULL_MOVE_REDUCTION: i32 = 48;
const NULL_MOVE_MARGIN: i32 = 40;
/// How many moves are tried: this many, and so many more for each ply of depth.
const FEWEST_MOVES: i32 = 3;
const MOVES_PER_PLY: i32 = 2;
/// How far a move's ordering score may be below the highest, likewise.
const SMALLEST_GAP: i32 = 380;
const GAP_PER_PLY: i32 = 140;
/// How fast reductions grow with a move's place in the order, and with that gap in score.
const LATE_REDUCTION: i32 = 19;
const GAP_REDUCTION: i32 = 32;
/// How much smaller reductions are in the principal variation.
const PV_DISCOUNT: i32 = 16;
/// The reduction for a node that the table has no move for.
const UNKNOWN_REDUCTION: i32 = 12;

/// What a node has worked out before it tries its moves.
struct NodeContext {
    alpha: Score,
    beta: Score,
    depth: i32,
    is_threatened: bool,
    table_move: Option<Point>,
}

impl Worker<'_> {
    /// Searches `moves` from the root. Nothing cuts this node short, as it has to name a move.
    pub fn root(&mut self, moves: PointSet, alpha: Score, beta: Score, depth: i32) -> Score {
        let table_move = self.best.map(|(point, _)| point);
        let table_move = table_move.or_else(|| self.table.get(self.board.hash(), 0)?.best);
        let is_threatened = self.board.situation() == Situation::Threatened;
        self.try_moves(moves, NodeContext { alpha, beta, depth, is_threatened, table_move })
    }

    fn search(&mut self, alpha: Score, beta: Score, mut depth: i32) -> Score {
        if self.count_node() {
            return 0;
        }
        // 1. A four leaves no choice, so the block costs no depth.
        let is_threatened = match self.board.situation() {
            Situation::Decided(score) => return score,
            Situation::MustBlock(block) => return self.score_of(block, alpha, beta, depth),
            Situation::Threatened => true,
            Situation::Free => false,
        };
        // 2. Mate-distance pruning: nothing here can beat a win that is known to come sooner.
        let ply = self.board.ply();
        if alpha >= win_at(ply + 3) {
            return win_at(ply + 3);
        }
        if beta <= -win_at(ply + 4) {
            return -win_at(ply + 4);
        }
        // 3. At a leaf, trust the net, unless a chain of fours wins.
        let floor = if is_threatened { -THREAT_EXTENSION } else { 0 };
        if depth <= floor || ply >= self.limits.horizon {
            let estimate = self.estimate();
            return if estimate >= beta {
                estimate
            } else {
                self.win_by_fours().unwrap_or(estimate)
            };
        }
        // 4. The table may know the answer, or else the move to try first. A proof holds at any
        //    depth. The principal line is searched anyway, to find the shortest win.
        let is_principal = beta - alpha > 1;
        let entry = self.table.get(self.board.hash(), ply);
        if let Some(TableEntry { score, bound, depth: known_depth, .. }) = entry
            && !is_principal
        {
            let is_deep = known_depth >= depth;
            let is_high =
                score >= beta && bound != Bound::Upper && (is_deep || score::is_win(score));
            let is_low =
                score <= alpha && bound != Bound::Lower && (is_deep || score::is_loss(score));
            if is_high || is_low {
                return score;
            }
        }
        if entry.is_none()
            && let Some(win) = self.win_by_fours().filter(|&win| win >= beta)
        {
            return win;
        }
        if !is_principal
            && !score::is_proved(beta)
            && let Some(score) = self.forward_prune(beta, depth, is_threatened)
        {
            return score;
        }
        // 8. A node that no earlier iteration found a move for is unlikely to matter.
        let table_move = entry.and_then(|entry| entry.best);
        if table_move.is_none() && depth >= 4 * PLY {
            depth -= UNKNOWN_REDUCTION;
        }
        let node = NodeContext { alpha, beta, depth, is_threatened, table_move };
        self.try_moves(self.board.sensible_moves(), node)
    }

    /// A score without trying any move, where the estimate is far from a null window at `beta`.
    fn forward_prune(&mut self, beta: Score, depth: i32, is_threatened: bool) -> Option<Score> {
        let estimate = self.estimate();
        // 5. Razoring: the mover is too far behind for the depth left. Fours have been tried.
        if depth < 4 * PLY && estimate + RAZOR_MARGIN * (depth + PLY) / PLY < beta {
            return Some(estimate);
        }
        // 6. Futility pruning: the mover is too far ahead for the depth left.
        if estimate - FUTILITY_MARGIN * (depth + PLY * i32::from(is_threatened)) / PLY >= beta {
            return Some(estimate);
        }
        // 7. Null move: a stone never hurts, so if passing is good enough, moving is too.
        let may_pass = !is_threatened && depth >= 2 * PLY && self.board.recent(0).is_some();
        if may_pass && estimate >= beta + NULL_MOVE_MARGIN {
            self.board.pass();
            let score = -self.search(-beta, 1 - beta, depth - NULL_MOVE_REDUCTION - depth / 4);
            self.board.undo();
            if score >= beta {
                return Some(score.min(score::LARGEST_ESTIMATE).max(beta));
            }
        }
        None
    }

    fn try_moves(&mut self, moves: PointSet, node: NodeContext) -> Score {
        let NodeContext { mut alpha, beta, depth, .. } = node;
        let ply = self.board.ply();
        let next_depth = depth - if node.is_threatened { DEFENCE_COST } else { PLY };
        let mut picker = self.pickers.pop().unwrap_or_default();
        picker.start(moves, node.table_move);
        let (mut best_score, mut best) = (-INFINITE, None);
        let mut failed = [Point::from_index(0); 16];
        let mut tried = 0;
        while let Some((point, gap)) = picker.next(&self.board, &self.history) {
            // 9. Late move pruning: once a move does not lose, skip the unlikely ones.
            if ply > 0 && !score::is_loss(best_score) && node.is_too_late(tried, gap) {
                break;
            }
            if !self.board.is_allowed(point) {
                continue;
            }
            if next_depth > 0 {
                self.table.prefetch(self.board.hash_after(point));
            }
            let reduction = node.reduction(tried, gap);
            let score = if tried == 0 {
                self.score_of(point, alpha, beta, next_depth)
            } else {
                self.score_of_late(point, alpha, beta, next_depth, reduction)
            };
            // At the root, a move that is not known to lose beats one that is.
            let all_lose = ply == 0 && score::is_loss(best_score);
            if self.is_aborted {
                self.unrefuted_move = (all_lose && tried > 0).then_some(point);
                return 0;
            }
            if ply == 0 && score > alpha || all_lose && score > best_score {
                self.best = Some((point, score));
            }
            best_score = best_score.max(score);
            if score > alpha {
                (alpha, best) = (score, Some(point));
                if score >= beta {
                    let failed = &failed[..tried.min(failed.len())];
                    self.history.note_cutoff(&self.board, point, failed, depth / PLY + 1);
                    break;
                }
            }
            if let Some(slot) = failed.get_mut(tried) {
                *slot = point;
            }
            tried += 1;
        }
        self.pickers.push(picker);
        if best_score == -INFINITE {
            // Nothing stops the open four; or else the board is as good as full.
            return if node.is_threatened { -win_at(ply + 4) } else { 0 };
        }
        let bound = match best {
            None => Bound::Upper,
            Some(_) if best_score >= beta => Bound::Lower,
            Some(_) => Bound::Exact,
        };
        let entry = TableEntry { best: best.or(node.table_move), score: best_score, bound, depth };
        self.table.put(self.board.hash(), ply, entry);
        best_score
    }

    fn score_of(&mut self, point: Point, alpha: Score, beta: Score, depth: i32) -> Score {
        self.board.place(point);
        let score = -self.search(-beta, -alpha, depth);
        self.board.undo();
        score
    }

    /// 10. Late move reduction: a later move is expected to fail, which a shallow null-window
    ///     search shows cheaply. Only if it does not fail is it searched to the full depth.
    fn score_of_late(
        &mut self,
        point: Point,
        alpha: Score,
        beta: Score,
        depth: i32,
        reduction: i32,
    ) -> Score {
        self.board.place(point);
        let mut score = -self.search(-alpha - 1, -alpha, depth - reduction);
        if score > alpha && reduction > 0 && depth > 0 {
            score = -self.search(-alpha - 1, -alpha, depth);
        }
        if alpha < score && score < beta {
            score = -self.search(-beta, -alpha, depth);
        }
        self.board.undo();
        score
    }

    fn estimate(&mut self) -> Score {
        let estimate = self.evaluate();
        if self.limits.noise == 0 {
            return estimate;
        }
        // Drawn from the position, so that the search sees one position always the same way.
        let chance = split_mix(self.board.hash() ^ self.limits.seed) as u16;
        estimate + Score::from(chance) % (2 * self.limits.noise + 1) - self.limits.noise
    }
}

impl NodeContext {
    fn is_too_late(&self, tried: usize, gap: i32) -> bool {
        tried as i32 >= FEWEST_MOVES + MOVES_PER_PLY * self.depth / PLY
            || gap > SMALLEST_GAP + GAP_PER_PLY * self.depth / PLY
    }

    fn reduction(&self, tried: usize, gap: i32) -> i32 {
        let late =
            logarithm(tried as i32 + 1) * logarithm(self.depth / PLY + 1) * LATE_REDUCTION / 1024;
        let discount = if self.beta - self.alpha > 1 { PV_DISCOUNT } else { 0 };
        (late + gap * GAP_REDUCTION / 1024 - discount).max(0)
    }
}

/// About sixteen times the logarithm to base two of a positive number.
fn logarithm(number: i32) -> i32 {
    let whole = number.max(1).ilog2() as i32;
    16 * whole + ((16 * number) >> whole) - 16
}
