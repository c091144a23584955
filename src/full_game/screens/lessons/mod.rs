//! The screens that teach: the search viewer, the flip lesson and practice.

pub(super) mod common;
mod flip;
mod practice;
mod viewer;
