//! The positions in which the user went wrong, kept for practice: JSON with a version.

use serde::{Deserialize, Serialize};

use super::folder::Folder;
use super::lock_file;
use super::text_file::{self, StoreError, Unusable};
use crate::games::{Move, Setup};
use crate::storage::record::{Fault, Record, read_own};
use crate::user_file::write_atomically;

const VERSION: u64 = 1;
const MOST_POSITIONS: usize = 500;

/// How hard a position is to solve.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Difficulty {
    Easy,
    Medium,
    Hard,
}

impl Difficulty {
    pub const ALL: [Difficulty; 3] = [Difficulty::Easy, Difficulty::Medium, Difficulty::Hard];
}

/// A position of the user's, with the move that a review faulted.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct TurningPoint {
    #[serde(rename = "sgf")]
    pub mistake: Mistake,
    pub difficulty: Difficulty,
    /// A solved one stays in the file, so that another review of its game does not bring it back.
    #[serde(rename = "solved")]
    pub is_solved: bool,
}

/// In the file it is a game of one move.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(into = "String", try_from = "String")]
pub(crate) struct Mistake {
    pub before: Setup,
    pub played: Move,
}

impl From<Mistake> for String {
    fn from(Mistake { before, played }: Mistake) -> String {
        Record { moves: vec![played], ..Record::new(before) }.to_sgf().replace('\n', "")
    }
}

impl TryFrom<String> for Mistake {
    type Error = Fault;

    fn try_from(sgf: String) -> Result<Mistake, Fault> {
        let record = read_own(&sgf)?;
        let played = record.moves.first().ok_or(Fault::NoGame)?;
        Ok(Mistake { played: *played, before: record.start })
    }
}

#[derive(Serialize, Deserialize)]
struct Contents {
    version: u64,
    positions: Vec<TurningPoint>,
}

/// The file of turning points. One that is damaged or newer is never written to.
#[derive(Debug)]
pub(crate) struct TurningPointsFile<'a>(pub &'a Folder);

impl TurningPointsFile<'_> {
    /// All of them, the oldest first.
    pub fn all(&self) -> Result<Vec<TurningPoint>, StoreError> {
        self.read().map_err(|cause| self.error(cause))
    }

    /// Adds those whose position is new. The solved ones make room first, and then the oldest.
    pub fn add(&self, new: Vec<TurningPoint>) -> Result<(), StoreError> {
        if new.is_empty() {
            return Ok(());
        }
        let add = |points: &mut Vec<TurningPoint>| {
            for point in new {
                if points.iter().all(|known| known.mistake.before != point.mistake.before) {
                    points.push(point);
                }
            }
            while points.len() > MOST_POSITIONS {
                points.remove(points.iter().position(|point| point.is_solved).unwrap_or(0));
            }
        };
        self.change(add).map_err(|cause| self.error(cause))
    }

    pub fn mark_solved(&self, position: &Setup) -> Result<(), StoreError> {
        let mark = |points: &mut Vec<TurningPoint>| {
            points.iter_mut().for_each(|it| it.is_solved |= it.mistake.before == *position);
        };
        self.change(mark).map_err(|cause| self.error(cause))
    }

    fn change(&self, change: impl FnOnce(&mut Vec<TurningPoint>)) -> Result<(), Unusable> {
        let path = self.0.turning_points();
        self.0.create()?;
        // Another copy of the program must not write between our reading and our writing.
        let lock = lock_file(&path)?;
        lock.lock()?;
        let mut positions = self.read()?;
        change(&mut positions);
        let text = serde_json::to_string_pretty(&Contents { version: VERSION, positions })? + "\n";
        Ok(write_atomically(&path, text.as_bytes())?)
    }

    fn read(&self) -> Result<Vec<TurningPoint>, Unusable> {
        let Some(text) = text_file::read(&self.0.turning_points())? else { return Ok(Vec::new()) };
        text_file::version(&serde_json::from_str(&text)?, VERSION)?;
        Ok(serde_json::from_str::<Contents>(&text)?.positions)
    }

    fn error(&self, cause: Unusable) -> StoreError {
        StoreError::TurningPoints(self.0.turning_points(), cause)
    }
}

#[cfg(test)]
mod tests {
    use std::fs;

    use super::*;
    use crate::games::{Rule, Side, Square, Variant};

    /// A different position for each number up to 600.
    fn point(number: usize) -> TurningPoint {
        let stone = |column: usize, row, side| (Square::new(column as u8, row), side);
        let pieces = vec![
            stone(number % 10, 0, Side::Black),
            stone(number / 10 % 10, 2, Side::White),
            stone(number / 100, 4, Side::Black),
        ];
        let variant = Variant::Gomoku { size: 19, rule: Rule::Renju };
        let before = Setup { variant, pieces, turn: Side::White };
        let mistake = Mistake { before, played: Move::Place(Square::new(9, 9)) };
        TurningPoint { mistake, difficulty: Difficulty::Hard, is_solved: false }
    }

    #[test]
    fn a_file_of_the_first_format_opens() {
        let folder = Folder::at(concat!(env!("CARGO_MANIFEST_DIR"), "/tests/fixtures/v1"));
        let points = TurningPointsFile(&folder).all().unwrap();
        let facts = points.iter().map(|TurningPoint { mistake, difficulty, is_solved }| {
            let Setup { variant, turn, pieces } = &mistake.before;
            let played = variant.move_name(mistake.played);
            format!("{variant}, {}, {turn} {played}, {difficulty:?}, {is_solved}", pieces.len())
        });
        let expected =
            ["Othello, 11, White e3, Easy, false", "Gomoku 15x15 renju, 5, White o15, Easy, true"];
        assert_eq!(facts.collect::<Vec<_>>(), expected);
    }

    #[test]
    fn a_position_is_kept_once_and_the_solved_ones_make_room_first() {
        let home = tempfile::tempdir().unwrap();
        let folder = Folder::at(home.path().join("new"));
        let file = TurningPointsFile(&folder);
        file.add((0..MOST_POSITIONS).map(point).collect()).unwrap();
        file.mark_solved(&point(7).mistake.before).unwrap();
        file.add(vec![point(7), point(8)]).unwrap();
        assert!(file.all().unwrap()[7].is_solved);

        file.add(vec![point(500), point(501)]).unwrap();
        let expected: Vec<_> = (1..=501).filter(|&number| number != 7).map(point).collect();
        assert_eq!(file.all().unwrap(), expected);
    }

    #[test]
    fn a_damaged_or_newer_file_is_left_as_it_is() {
        let with_game = |sgf| {
            let point = format!(r#"{{"sgf": "{sgf}", "difficulty": "easy", "solved": false}}"#);
            format!(r#"{{"version": 1, "positions": [{point}]}}"#)
        };
        for (text, cause) in [
            (r#"{"version": 1, "posi"#.into(), "damaged"),
            (r#"{"positions": []}"#.into(), "no version"),
            (r#"{"version": 2, "games": 3}"#.into(), "newer"),
            (with_game("(;GM[2]SZ[8])"), "damaged"),
            (with_game("(;GM[2]SZ[8];B[aa])"), "a1"),
        ] {
            let home = tempfile::tempdir().unwrap();
            let folder = Folder::at(home.path());
            fs::write(folder.turning_points(), &text).unwrap();
            let message = TurningPointsFile(&folder).add(vec![point(0)]).unwrap_err().to_string();
            assert!(message.contains(cause), "{message}");
            assert_eq!(fs::read_to_string(folder.turning_points()).unwrap(), text);
        }
    }
}
