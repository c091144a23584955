//! What the subjects share.

#[cfg(target_os = "linux")]
pub mod display;
pub mod picture;
