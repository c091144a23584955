//! Matches between levels, evaluations and outside engines.
//!
//! The referee keeps the position, makes forced passes, and believes nothing that a player says
//! but its moves.

pub(crate) mod contestant;
pub(crate) mod figures;
pub(crate) mod openings;
pub(crate) mod referee;
