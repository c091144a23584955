//! WTHOR, the binary database of tournament Othello: a header, then 68 bytes for each game.
//! The players' names are in `WTHOR.JOU` beside it, and the tournaments' in `WTHOR.TRN`.

use std::fs::{self, File};
use std::path::Path;

use super::error::Fault;
use super::replay::Replay;
use super::source::read_within_limit;
use super::{FileError, Record, text};
use crate::games::{BySide, Move, Setup, Side, Variant};

const HEADER_LENGTH: usize = 16;
const GAME_LENGTH: usize = 68;
const NAME_LENGTH: usize = 20;
const EVENT_LENGTH: usize = 26;

/// The header starts with the day that the file was made: century, year, month, day.
/// No text starts with such bytes.
pub(super) fn recognises(bytes: &[u8]) -> bool {
    let is_dated = matches!(bytes, [19..=21, 0..=99, 0..=12, 0..=31, _, _, _, 0, ..]);
    let has_stated_length =
        || bytes[7] == 0 && bytes.len() == HEADER_LENGTH + stated_games(bytes) * GAME_LENGTH;
    bytes.len() >= HEADER_LENGTH && (is_dated || has_stated_length())
}

fn stated_games(header: &[u8]) -> usize {
    u32::from_le_bytes([header[4], header[5], header[6], header[7]]) as usize
}

fn number_at(bytes: &[u8], place: usize) -> u16 {
    u16::from_le_bytes([bytes[place], bytes[place + 1]])
}

pub(super) struct Database {
    bytes: Vec<u8>,
    names: Vec<String>,
    events: Vec<String>,
}

impl Database {
    /// Takes bytes that [`recognises`] accepts.
    pub fn new(bytes: Vec<u8>) -> Result<Database, FileError> {
        match (stated_games(&bytes), bytes[12], bytes[13]) {
            (0, ..) => Err(FileError::WthorWithoutGames),
            (_, 0 | 8, 0) => Ok(Database { bytes, names: Vec::new(), events: Vec::new() }),
            (_, 0 | 8, _) => Err(FileError::WthorPuzzles),
            (_, size, _) => Err(FileError::WthorSize(size)),
        }
    }

    /// Without the file of names, the games are still worth having.
    pub fn find_names_beside(&mut self, path: &Path) {
        self.names = list_beside(path, "JOU", NAME_LENGTH);
        self.events = list_beside(path, "TRN", EVENT_LENGTH);
    }

    pub fn has_names(&self) -> bool {
        !self.names.is_empty()
    }

    pub fn games(&self) -> impl Iterator<Item = Result<Record, Fault>> + '_ {
        let games = self.bytes[HEADER_LENGTH..].chunks_exact(GAME_LENGTH);
        let stated = stated_games(&self.bytes);
        let missing = (games.len() < stated).then_some(Err(Fault::MissingGames { stated }));
        games.map(|game| self.game(game)).chain(missing)
    }

    fn game(&self, game: &[u8]) -> Result<Record, Fault> {
        let variant = Variant::Othello;
        let mut replay = Replay::new(Setup::usual(variant, Side::Black))?;
        for &code in game[8..].iter().filter(|&&code| code != 0) {
            // Ten times the row and the column, both from 1.
            let name = format!("{}{}", char::from(b'a' - 1 + code % 10), code / 10);
            replay.push(None, variant.parse_square(&name).map(Move::Place), &name)?;
        }
        let name = |place| self.names.get(usize::from(number_at(game, place))).cloned();
        let black_score = game[6];
        Ok(Record {
            names: BySide {
                black: name(2).unwrap_or_default(),
                white: name(4).unwrap_or_default(),
            },
            event: self.events.get(usize::from(number_at(game, 0))).cloned().unwrap_or_default(),
            date: text::parse_date(&number_at(&self.bytes, 10).to_string()),
            recorded_result: 64_u8
                .checked_sub(black_score)
                .map(|white_score| format!("{black_score}-{white_score}")),
            ..replay.finish()
        })
    }
}

/// The list with this extension in the folder of `path`. Othello Sensei calls it `WTH`.
fn list_beside(path: &Path, extension: &str, length: usize) -> Vec<String> {
    let names = ["WTHOR", "WTH"].map(|stem| format!("{stem}.{extension}"));
    let folder = path.parent().filter(|folder| !folder.as_os_str().is_empty());
    let entries = fs::read_dir(folder.unwrap_or(Path::new("."))).into_iter().flatten();
    let bytes = entries
        .flatten()
        .find(|entry| names.iter().any(|name| entry.file_name().eq_ignore_ascii_case(name)))
        .and_then(|entry| read_within_limit(File::open(entry.path()).ok()?).ok())
        .unwrap_or_default();
    let fields = bytes.get(HEADER_LENGTH..).unwrap_or_default().chunks_exact(length);
    let latin1 = |field: &[u8]| -> String {
        field.iter().take_while(|&&byte| byte != 0).map(|&byte| char::from(byte)).collect()
    };
    fields.take(1 << 16).map(|field| text::name(&latin1(field))).collect()
}
