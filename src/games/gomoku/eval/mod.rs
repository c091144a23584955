//! What a position is worth without search.
//!
//! Read from the bottom up: the `shape` that a stone would make along one line, the `patterns` of
//! a point's four shapes, and the `board` that keeps them up to date. Its `features` select rows of
//! the `weights`, from which the `neural_net` forms an `opinion`: a value, and an order of moves.
//! `line_counter` is the much simpler method of the course reports.

mod board;
mod features;
mod line_counter;
mod lines;
mod neural_net;
mod opinion;
pub(super) mod patterns;
pub(super) mod score;
mod shape;
pub(super) mod weights;

pub(crate) use board::{Board, Makes, split_mix};
pub(crate) use features::{EMPTY_SUM, Features, HALF_OPEN, JUNCTION_SHARE, Junction};
pub(crate) use line_counter::{LineCounter, Strategy};
pub(crate) use lines::LINES;
pub(crate) use neural_net::{NeuralNet, add_scaled, dot, rectify};
pub(crate) use patterns::{Crossing, Threat};
pub(crate) use score::{INFINITE, Score, win_at};
pub(crate) use shape::Shape;
