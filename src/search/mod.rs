//! The textbook searches.
