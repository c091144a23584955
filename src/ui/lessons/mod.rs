//! The screens that teach: the review, the search viewer and the flip lesson.

mod common;
mod flip;
mod review;
mod viewer;
