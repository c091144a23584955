//! Matches between levels, evaluations, players written in C, and outside engines.
//!
//! The referee keeps the position, makes forced passes, and believes nothing that a player says
//! but its moves.

mod c_player;
mod contestant;
mod entry;
mod figures;
mod openings;
pub(crate) mod protocol;
mod referee;
mod round_robin;

pub(crate) use c_player::{CPlayer, CProgram};
pub(crate) use entry::{Conditions, Description, Entry, EntryError, MatchGame};
pub(crate) use openings::read_openings;
pub(crate) use referee::{Entrant, play_match};
pub(crate) use round_robin::Meeting;
