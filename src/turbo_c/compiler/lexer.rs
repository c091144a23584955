//! Cuts a source into tokens.
