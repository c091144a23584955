//! Multi-ProbCut: a shallow search predicts the result of a deep one.
//!
//! If the prediction lies so far outside the window that the deep search would very likely agree,
//! that search is skipped. The time saved lets the other lines go several plies deeper.

use super::transposition::Draft;

/// How much a search to a fixed depth may leave out.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Selectivity {
    /// Nothing: it finds the value that minimax finds.
    FullWidth,
    /// What ProbCut rules out. This suits a search whose depth is given.
    Careful,
    /// Much more, by cheaper predictions and futility pruning. Each depth is then less reliable,
    /// but the depth that is gained outweighs that. This suits a search whose time is given.
    Bold,
}

/// How sure a search to the end of the game wants to be before it trusts a prediction.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Confidence {
    Low,
    Fair,
    High,
    /// It trusts none.
    Exact,
}

impl Confidence {
    pub const fn draft(self) -> Draft {
        Draft(64 + self as u8)
    }

    /// The margin that a prediction needs, in tenths of its usual error.
    const fn margin_factor(self) -> Option<i32> {
        match self {
            Confidence::Low => Some(8),
            Confidence::Fair => Some(14),
            Confidence::High => Some(22),
            Confidence::Exact => None,
        }
    }
}

/// A shallow search that stands in for a deeper one.
#[derive(Clone, Copy)]
pub struct ProbCut {
    pub depth: i32,
    /// In hundredths of a disc.
    pub margin: i32,
    /// The shallow search is tried only if the evaluation is at least this far outside the window.
    pub gate: i32,
}

/// How far a shallow search is from a deeper one, in hundredths of a disc. It grows as the board
/// fills. The errors in this file are root mean squares, measured on positions from self-play.
#[inline(always)]
pub fn usual_error(empties: i32) -> i32 {
    460 - 11 * empties.clamp(14, 52) / 2
}

impl ProbCut {
    /// For a search of `depth` plies: about half as deep, and ending on the same side's move.
    #[inline(always)]
    pub fn of_midgame(empties: i32, depth: i32, selectivity: Selectivity) -> ProbCut {
        let is_bold = selectivity == Selectivity::Bold;
        let shallow = if is_bold { depth - 2 } else { depth } / 4 * 2 + depth % 2;
        // The error grows with the plies that are left out.
        let percent = (94 + 10 * (depth - shallow).min(6) - 7 * shallow).max(85);
        let margin = usual_error(empties) * percent / 100;
        ProbCut { depth: shallow, margin, gate: if is_bold { margin / 2 } else { 0 } }
    }

    /// For a search to the end of the game, unless it is exact.
    #[inline(always)]
    pub fn of_endgame(empties: i32, confidence: Confidence) -> Option<ProbCut> {
        let shallow = (empties - 6) / 5 * 2 + empties % 2;
        let error = (740 - 50 * shallow).max(330);
        Some(ProbCut { depth: shallow, margin: error * confidence.margin_factor()? / 10, gate: 0 })
    }
}
