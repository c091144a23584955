//! The log of games.
