//! The Gomocup protocol, as an engine speaks it.

/// Serves a manager on standard input and output at full strength, as a `pbrain-*` program does.
pub fn run_as_brain() -> anyhow::Result<()> {
    anyhow::bail!("this command is not built yet")
}
