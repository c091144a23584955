//! The choice among the four searches.

use super::{Answer, INFINITY, Trace, Tree, alpha_beta, minimax, negascout, sss};

/// One of the four searches.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Algorithm {
    Minimax,
    AlphaBeta,
    NegaScout,
    Sss,
}

impl Algorithm {
    pub const ALL: [Algorithm; 4] =
        [Algorithm::Minimax, Algorithm::AlphaBeta, Algorithm::NegaScout, Algorithm::Sss];

    /// The word that JSON uses.
    pub const fn word(self) -> &'static str {
        match self {
            Algorithm::Minimax => "minimax",
            Algorithm::AlphaBeta => "alpha-beta",
            Algorithm::NegaScout => "negascout",
            Algorithm::Sss => "sss",
        }
    }

    /// Searches `depth` plies below `root`, and tells `trace` of every step.
    pub fn search<T: Tree>(
        self,
        root: &T,
        depth: u8,
        trace: &mut Trace<T::Edge>,
    ) -> Answer<T::Edge> {
        match self {
            Algorithm::Minimax => minimax::search(root, depth, trace),
            Algorithm::AlphaBeta => alpha_beta::search(root, depth, -INFINITY, INFINITY, trace),
            Algorithm::NegaScout => negascout::search(root, depth, -INFINITY, INFINITY, trace),
            Algorithm::Sss => sss::search(root, depth, trace),
        }
    }
}

impl std::fmt::Display for Algorithm {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.pad(match self {
            Algorithm::Minimax => "Minimax",
            Algorithm::AlphaBeta => "Alpha-beta",
            Algorithm::NegaScout => "NegaScout",
            Algorithm::Sss => "SSS*",
        })
    }
}
