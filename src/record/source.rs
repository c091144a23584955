//! A file of games: its limits, and which format it is in.

use std::fs::File;
use std::io::Read;
use std::path::Path;

use super::error::{Caveat, Fault};
use super::{FileError, GameError, Hints, Record};
use super::{encoding, ggf, pgn, psq, sgf, syntax, transcript, wthor};

/// For those who want every game at once. One at a time, there is no limit.
const MOST_GAMES: usize = 250_000;

/// Every game in `bytes`, read or refused. There is at least one.
pub(crate) fn read_bytes(
    bytes: &[u8],
    hints: &Hints,
) -> Result<Vec<Result<Record, GameError>>, FileError> {
    Source::from_reader(bytes, hints)?.all_games()
}

/// One game as [`Record::to_sgf`] wrote it. Neither its format nor its encoding is guessed at.
pub(crate) fn read_own(text: &str) -> Result<Record, Fault> {
    let line = syntax::main_lines(text).next().ok_or(Fault::NoGame)??;
    sgf::read_game(&line, &Hints::default())
}

/// A file in a known format, whose games are replayed one at a time as they are asked for.
pub(crate) struct Source {
    content: Content,
    hints: Hints,
    guessed_encoding: Option<&'static str>,
}

enum Content {
    Wthor(wthor::Database),
    /// SGF or GGF, which share their syntax.
    Trees(String),
    Psq(String),
    Pgn(String),
    Transcript(String),
}

impl Source {
    pub fn open(path: &Path, hints: &Hints) -> Result<Source, FileError> {
        let mut source = Source::from_reader(File::open(path)?, hints)?;
        if let Content::Wthor(database) = &mut source.content {
            database.find_names_beside(path);
        }
        Ok(source)
    }

    pub fn from_reader(reader: impl Read, hints: &Hints) -> Result<Source, FileError> {
        let bytes = encoding::read_within_limit(reader)?;
        if wthor::recognises(&bytes) {
            let content = Content::Wthor(wthor::Database::new(bytes)?);
            return Ok(Source { content, hints: *hints, guessed_encoding: None });
        }
        let encoding::Decoded { text, guess } = encoding::decode(&bytes, hints.encoding)?;
        let content = if text.trim().is_empty() {
            return Err(FileError::Empty);
        } else if syntax::recognises(&text) {
            Content::Trees(text)
        } else if psq::recognises(&text) {
            Content::Psq(text)
        } else if pgn::recognises(&text) {
            Content::Pgn(text)
        } else if is_exported_table(&text) {
            return Err(FileError::HistoryCsv);
        } else if transcript::recognises(&text) {
            Content::Transcript(text)
        } else {
            return Err(FileError::Unrecognised);
        };
        Ok(Source { content, hints: *hints, guessed_encoding: guess })
    }

    pub fn caveat(&self) -> Option<Caveat> {
        let is_nameless = matches!(&self.content, Content::Wthor(games) if !games.has_names());
        is_nameless
            .then_some(Caveat::NoWthorNames)
            .or(self.guessed_encoding.map(Caveat::GuessedEncoding))
    }

    /// One result for each game, in the file's order.
    pub fn games(&self) -> impl Iterator<Item = Result<Record, GameError>> + '_ {
        let hints = &self.hints;
        let games: Box<dyn Iterator<Item = Result<Record, Fault>>> = match &self.content {
            Content::Wthor(database) => Box::new(database.games()),
            Content::Trees(text) => Box::new(syntax::main_lines(text).map(|line| {
                let line = line?;
                if ggf::recognises(&line) { ggf::read(&line) } else { sgf::read_game(&line, hints) }
            })),
            Content::Psq(text) => Box::new(psq::games(text, hints)),
            Content::Pgn(text) => Box::new(pgn::games(text, hints)),
            Content::Transcript(text) => Box::new(transcript::games(text, hints)),
        };
        games.zip(1..).map(|(game, number)| game.map_err(|fault| GameError { number, fault }))
    }

    /// Every game at once, read or refused. There is at least one.
    pub fn all_games(&self) -> Result<Vec<Result<Record, GameError>>, FileError> {
        let games: Vec<_> = self.games().take(MOST_GAMES + 1).collect();
        if games.len() > MOST_GAMES {
            Err(FileError::TooManyGames { limit: MOST_GAMES })
        } else {
            Ok(games)
        }
    }
}

/// The history's CSV would pass for a transcript, and lose its names, rules and results.
fn is_exported_table(text: &str) -> bool {
    let is_heading = |line: &str| line.contains("black_name") && line.contains("white_name");
    text.trim_start().lines().next().is_some_and(is_heading)
}
