//! Victory by continuous threats (VCT): fours and open threes.
//!
//! An open three leaves the defender a handful of replies, and a four leaves one. So a search in
//! which the attacker plays nothing else is narrow, and needs no values: it proves a win or it
//! does not. It also tries the unlikely threats that the main search passes over.

use super::ordering::ordered_moves;
use super::threats::Situation;
use super::transposition::{Bound, Entry};
use super::worker::Worker;
use crate::gomoku::eval::{Score, Threat, score, split_mix};
use crate::gomoku::rules::{Point, PointSet};

/// The limits of one attack.
#[derive(Clone, Copy)]
struct Attack {
    /// How many more threats it may make before its last chain of fours.
    threats: i32,
    /// It is given up when the search has counted so many nodes.
    last_node: u64,
}

impl Worker<'_> {
    /// The first move of a win by threats alone, and its score, if so many nodes find one.
    pub(super) fn win_by_threes(&mut self, nodes: u64) -> Option<(Point, Score)> {
        const MOST_THREATS: i32 = 12;
        let last_node = self.nodes + nodes;
        (1..=MOST_THREATS).find_map(|threats| self.try_threats(Attack { threats, last_node }))
    }

    fn try_threats(&mut self, attack: Attack) -> Option<(Point, Score)> {
        let attacker = self.board.turn();
        let mut threats = PointSet::EMPTY;
        for point in self.board.sensible_moves().points() {
            let threat = self.board.pattern(point, attacker).threat();
            if threat >= Threat::Three && threat != Threat::BareFour {
                threats.insert(point);
            }
        }
        let attack = Attack { threats: attack.threats - 1, ..attack };
        let mut threats = ordered_moves(&self.board, threats).into_iter();
        threats.find_map(|point| Some((point, self.threaten(point, attack)?)))
    }

    /// Plays the attacker's stone. Every reply has to lose, and the slowest loss counts.
    fn threaten(&mut self, point: Point, attack: Attack) -> Option<Score> {
        if self.nodes >= attack.last_node || self.count_node() {
            return None;
        }
        self.board.place(point);
        let win = match self.board.situation() {
            Situation::Decided(score) => score::is_loss(score).then_some(-score),
            Situation::Free => None,
            Situation::MustBlock(block) => self.defend(block, attack),
            Situation::Threatened => {
                let unstopped = score::win_at(self.board.ply() + 4);
                let mut replies =
                    ordered_moves(&self.board, self.board.sensible_moves()).into_iter();
                replies
                    .try_fold(unstopped, |slowest, at| Some(self.defend(at, attack)?.min(slowest)))
            }
        };
        self.board.undo();
        win
    }

    /// Plays the defender's stone, and returns the attacker's score if it wins all the same.
    fn defend(&mut self, point: Point, attack: Attack) -> Option<Score> {
        self.nodes += 1;
        self.board.place(point);
        let win = match self.board.situation() {
            Situation::Decided(score) => score::is_win(score).then_some(score),
            _ if self.board.ply() >= self.limits.horizon => None,
            // The defender's fours only put off the end, if the attacker's threat still stands.
            Situation::MustBlock(block) => self.threaten(block, attack),
            Situation::Threatened | Situation::Free => self.continue_attack(attack),
        };
        self.board.undo();
        win
    }

    /// Proofs go into the table for the main search to use, and come from there too. A failure
    /// says nothing of the position's value, so it is kept under another key.
    fn continue_attack(&mut self, attack: Attack) -> Option<Score> {
        let (hash, ply) = (self.board.hash(), self.board.ply());
        if let Some(Entry { score, bound, .. }) = self.table.get(hash, ply)
            && score::is_win(score)
            && bound != Bound::Upper
        {
            return Some(score);
        }
        let failure = self.table.get(split_mix(hash), ply);
        if failure.is_some_and(|failure| failure.depth >= attack.threats) {
            return None;
        }
        if let Some(win) = failure.is_none().then(|| self.win_by_fours()).flatten() {
            return Some(win);
        }
        let win = if attack.threats > 0 { self.try_threats(attack) } else { None };
        let entry = |best, score, bound| Entry { best, score, bound, depth: attack.threats };
        if let Some((point, score)) = win {
            self.table.put(hash, ply, entry(Some(point), score, Bound::Lower));
        } else if self.nodes < attack.last_node && !self.is_aborted {
            self.table.put(split_mix(hash), ply, entry(None, 0, Bound::Upper));
        }
        win.map(|(_, score)| score)
    }
}
