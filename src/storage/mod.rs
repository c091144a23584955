//! What is kept on the disk: records of games, the history, and the user's data folder.

pub(crate) mod data_folder;
pub(crate) mod history;
pub(crate) mod record;
