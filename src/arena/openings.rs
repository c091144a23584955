//! A file of openings: a transcript with one on each line.

use anyhow::{Context, bail, ensure};

use crate::games::{Move, Setup, Side, Variant};
use crate::storage::record::{FileError, Hints, read_bytes};

/// Every opening in `text`, with its forced passes filled in. Errors call the file `name`.
pub fn read_openings(name: &str, text: &str, variant: Variant) -> anyhow::Result<Vec<Vec<Move>>> {
    let mut openings = Vec::new();
    for (line, number) in text.lines().zip(1..) {
        openings.extend(parse(line, variant).with_context(|| format!("{name}, line {number}"))?);
    }
    ensure!(!openings.is_empty(), "{name} holds no opening");
    Ok(openings)
}

/// `None` for a title, a comment or an empty line.
fn parse(line: &str, variant: Variant) -> anyhow::Result<Option<Vec<Move>>> {
    let (game, size, first) = (Some(variant.kind()), Some(variant.size()), Some(Side::Black));
    let hints = Hints { game, size, rule: variant.rule(), first, ..Hints::default() };
    let games = match read_bytes(line.as_bytes(), &hints) {
        Err(FileError::Empty | FileError::Unrecognised) => return Ok(None),
        games => games?,
    };
    let record = match <[_; 1]>::try_from(games) {
        Ok([game]) => game.map_err(|error| error.fault)?,
        Err(games) => bail!("it holds {} games", games.len()),
    };
    let is_usual = record.start == Setup::usual(variant, Side::Black);
    ensure!(is_usual, "it does not start with a move of Black's on the usual board");
    ensure!(record.outcome().is_none(), "the game is over already");
    Ok(Some(record.moves))
}
