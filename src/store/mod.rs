//! The user's data folder.
