//! Why a file of C calls cannot be drawn.

/// What is wrong with a file, and where.
#[derive(Debug, thiserror::Error)]
#[error("line {line}: {cause}")]
pub(crate) struct SourceError {
    pub line: LineNumber,
    pub cause: String,
}

/// Counted from 1.
pub(super) type LineNumber = u32;
