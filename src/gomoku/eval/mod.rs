//! What a position is worth without search.
//!
//! Read from the bottom up: the `shape` that a stone would make along one line, the `patterns` of
//! a point's four shapes, the `board` that keeps them up to date, and the `neural_net` that turns
//! them into a value. `line_counter` is the much simpler method of the course reports.

mod board;
mod line_counter;
mod lines;
mod neural_net;
pub(super) mod patterns;
pub(super) mod score;
mod shape;

pub(crate) use board::{Board, Makes, split_mix};
pub(crate) use line_counter::{LineCounter, Strategy};
pub(crate) use neural_net::{HIDDEN, INPUTS, NeuralNet, OFFSETS, WIDTH, Weights, add_scaled, dot};
pub(crate) use patterns::{Crossing, Threat};
pub(crate) use score::{INFINITE, Score, win_at};
pub(crate) use shape::Shape;
