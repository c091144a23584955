//! The searching engine, a file to a technique.
//!
//! What it sees, from the bottom up: the [`shape`] that a stone would make along one line, the
//! [`pattern`] of a point's four shapes, and the [`board`] that keeps every pattern up to date.
//! A small [`network`] turns patterns into a value and into an [`ordering`] of moves.
//!
//! How it looks ahead: [`threats`] settles what is forced, [`fours`] follows chains of fours and
//! [`threes`] those with threes in them, [`search`] is alpha-beta with a hash [`table`], and
//! [`deepening`] runs it all within the limits.

pub(super) mod board;
pub(super) mod cpu;
pub(super) mod deepening;
mod fours;
mod lines;
pub(super) mod network;
pub(super) mod ordering;
pub(super) mod pattern;
pub(super) mod point;
pub(super) mod score;
mod search;
pub(super) mod shape;
pub(super) mod table;
pub(super) mod threats;
mod threes;
