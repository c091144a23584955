//! Matches between levels, evaluations and outside engines.
//!
//! The referee keeps the position, makes forced passes, and believes nothing that a player says
//! but its moves.

mod contestant;
mod entry;
mod figures;
mod openings;
pub(crate) mod protocol;
mod referee;

pub(crate) use entry::{Conditions, Description, EntryError, MatchGame};
pub(crate) use openings::read_openings;
pub(crate) use referee::{Entrant, play_match};
