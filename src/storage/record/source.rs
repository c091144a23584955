//! A file of games: its limits, and which format it is in.

use std::fs::File;
use std::io::Read;
use std::path::Path;

use super::error::{Caveat, Fault};
use super::{FileError, GameError, Hints, Record};
use super::{c5, ggf, pgn, position, psq, renjunet, renlib, sgf, syntax, transcript, wthor};
use crate::text::{Encoding, decode};
use crate::user_file::Stamp;

/// The largest libraries must still fit when they are saved as SGF.
const LARGEST_FILE_MIB: u64 = 256;
/// For those who want every game at once. One at a time, there is no limit.
const MOST_GAMES: usize = 250_000;

/// Any text file that a person may have saved.
pub(crate) fn read_text(reader: impl Read) -> Result<FileText, FileError> {
    FileText::new(&read_within_limit(reader)?, None)
}

/// The text of another program's file, with `\n` alone at the ends of lines.
pub(crate) struct FileText {
    pub text: String,
    /// The name of the encoding, if it is a guess that may be wrong.
    pub guess: Option<&'static str>,
}

impl FileText {
    pub(super) fn new(bytes: &[u8], named: Option<Encoding>) -> Result<FileText, FileError> {
        let decoded = decode(bytes, named);
        if decoded.is_malformed && decoded.guess.is_none() {
            return Err(FileError::WrongEncoding(decoded.encoding.name()));
        }
        Ok(FileText { text: decoded.plain_lines(), guess: decoded.guess })
    }
}

pub(super) fn read_within_limit(reader: impl Read) -> Result<Vec<u8>, FileError> {
    let limit = LARGEST_FILE_MIB << 20;
    let mut bytes = Vec::new();
    if reader.take(limit + 1).read_to_end(&mut bytes)? as u64 > limit {
        return Err(FileError::TooLarge { mebibytes: LARGEST_FILE_MIB });
    }
    Ok(bytes)
}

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
    /// Of the bytes, if they are SGF.
    sgf_stamp: Option<Stamp>,
}

enum Content {
    Wthor(wthor::Database),
    /// SGF or GGF, which share their syntax.
    Trees(String),
    RenLib(renlib::Library),
    RenjuNet(String),
    C5(String),
    Positions(String),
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
        let bytes = read_within_limit(reader)?;
        if wthor::recognises(&bytes) {
            let content = Content::Wthor(wthor::Database::new(bytes)?);
            return Ok(Source { content, hints: *hints, guessed_encoding: None, sgf_stamp: None });
        }
        if renlib::recognises(&bytes, hints) {
            let library = renlib::Library::new(&bytes, hints)?;
            let guessed_encoding = library.texts.guess;
            return Ok(Source {
                content: Content::RenLib(library),
                hints: *hints,
                guessed_encoding,
                sgf_stamp: None,
            });
        }
        let FileText { text, guess } = FileText::new(&bytes, hints.encoding)?;
        let content = if text.trim().is_empty() {
            return Err(FileError::Empty);
        } else if renjunet::recognises(&text) {
            Content::RenjuNet(text)
        } else if syntax::recognises(&text) {
            Content::Trees(text)
        } else if psq::recognises(&text) {
            Content::Psq(text)
        } else if pgn::recognises(&text) {
            Content::Pgn(text)
        } else if c5::recognises(&text) {
            Content::C5(text)
        } else if let Some(format) = other_format(&text) {
            return Err(FileError::OtherFormat(format));
        } else if position::recognises(&text) {
            Content::Positions(text)
        } else if is_exported_table(&text) {
            return Err(FileError::HistoryCsv);
        } else if transcript::has_other_diagram(&text) {
            return Err(FileError::Diagram);
        } else if transcript::recognises(&text) {
            Content::Transcript(text)
        } else {
            return Err(FileError::Unrecognised);
        };
        let is_sgf = matches!(&content, Content::Trees(text) if !ggf::starts(text));
        let sgf_stamp = is_sgf.then(|| Stamp::of(&bytes));
        Ok(Source { content, hints: *hints, guessed_encoding: guess, sgf_stamp })
    }

    pub const fn sgf_stamp(&self) -> Option<Stamp> {
        self.sgf_stamp
    }

    pub const fn named_encoding(&self) -> Option<Encoding> {
        self.hints.encoding
    }

    /// What was skipped or assumed, each kind once.
    pub fn caveats(&self) -> Vec<Caveat> {
        let of_format = match &self.content {
            Content::Wthor(games) => (!games.has_names()).then_some(Caveat::NoWthorNames),
            Content::Trees(text) if text.contains("GM[1]") => {
                let mut lines = syntax::main_lines(text).flatten();
                lines
                    .any(|line| sgf::may_be_go(&line, &self.hints))
                    .then_some(Caveat::GoReadAsGomoku)
            }
            Content::Pgn(text) => pgn::has_notes(text).then_some(Caveat::PgnNotesDropped),
            Content::Transcript(text) => {
                transcript::first_doubtful_line(text).map(|line| Caveat::TextSkipped { line })
            }
            _ => None,
        };
        let guess = self.guessed_encoding.map(Caveat::GuessedEncoding);
        let mut caveats = Vec::from_iter(guess.into_iter().chain(of_format));
        if let Content::RenLib(library) = &self.content {
            caveats.extend(library.caveats());
        }
        caveats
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
            Content::RenLib(library) => Box::new(std::iter::once_with(|| library.game(hints))),
            Content::RenjuNet(text) => Box::new(renjunet::games(text, hints)),
            Content::C5(text) => Box::new(c5::games(text, hints)),
            Content::Positions(text) => Box::new(position::positions(text).map(|(_, game)| game)),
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

/// The name of a format that has squares in it, and so would pass for a transcript.
fn other_format(text: &str) -> Option<&'static str> {
    let text = text.trim_start();
    let first_line = text.lines().next().unwrap_or_default().trim_end();
    if text.starts_with('<') && (text.contains("</") || text.contains("/>")) {
        Some("XML")
    } else if text.starts_with(['{', '[']) && text.contains("\":") {
        Some("JSON")
    } else {
        (first_line.contains("=[") && first_line.ends_with(']')).then_some("RenLib .bdt")
    }
}

/// The history's CSV would pass for a transcript, and lose its names, rules and results.
fn is_exported_table(text: &str) -> bool {
    let is_heading = |line: &str| line.contains("black_name") && line.contains("white_name");
    text.trim_start().lines().next().is_some_and(is_heading)
}
