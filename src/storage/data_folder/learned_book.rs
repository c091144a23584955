//! What finished games have taught the computer: a heading with a version, then a line a game.

use super::{Folder, StoreError, Unusable, lock_file, text_file};
use crate::games::Engine;
use crate::user_file::write_atomically;

const HEADING: &str = "Turbo Othello learned book, version ";
const VERSION: u32 = 1;

/// The file of the learned book. One that is damaged or newer is never written to.
#[derive(Debug)]
pub(crate) struct LearnedBookFile<'a>(pub &'a Folder);

impl LearnedBookFile<'_> {
    /// Teaches `learned` every line that is sound, and then reports the first that is not.
    pub fn teach<G: Engine>(&self, learned: &mut G::LearnedBook) -> Result<(), StoreError> {
        let mut result = Ok(());
        for (line, number) in self.text().map_err(|cause| self.error(cause))?.lines().zip(1..) {
            if !line.trim().is_empty() && !line.trim_start().starts_with(HEADING) {
                let learned = G::learn(learned, line);
                result = result.and(learned.map_err(|cause| Unusable::BadLine(number, cause)));
            }
        }
        result.map_err(|cause| self.error(cause))
    }

    /// Adds a line made by [`Engine::book_line`].
    pub fn add(&self, line: &str) -> Result<(), StoreError> {
        self.append(line).map_err(|cause| self.error(cause))
    }

    fn append(&self, line: &str) -> Result<(), Unusable> {
        let path = self.0.learned_book();
        self.0.create()?;
        // Another copy of the program must not write between our reading and our writing.
        let lock = lock_file(&path)?;
        lock.lock()?;
        let text = self.text()?;
        // A last move that is undone and played again makes no second game.
        if text.lines().next_back() != Some(line) {
            write_atomically(&path, format!("{}\n{line}\n", text.trim_end()).as_bytes())?;
        }
        Ok(())
    }

    /// The whole file, once its heading has been checked.
    fn text(&self) -> Result<String, Unusable> {
        let text = text_file::read(&self.0.learned_book())?.unwrap_or_default();
        let Some(heading) = text.trim().lines().next() else {
            return Ok(format!("{HEADING}{VERSION}"));
        };
        let version = heading.strip_prefix(HEADING).and_then(|version| version.trim().parse().ok());
        let version: u32 = version.ok_or(Unusable::NoVersion)?;
        if version > VERSION { Err(Unusable::NewerRelease) } else { Ok(text) }
    }

    fn error(&self, cause: Unusable) -> StoreError {
        StoreError::LearnedBook(self.0.learned_book(), cause)
    }
}

#[cfg(test)]
mod tests {
    use std::fs;

    use super::*;
    use crate::games::AnyPosition;
    use crate::games::{Game, Level, Move, Request, Rules, Setup, Side, Variant};

    #[test]
    fn a_book_of_the_first_format_opens_and_changes_the_computers_move() {
        let folder = Folder::at(concat!(env!("CARGO_MANIFEST_DIR"), "/tests/fixtures/v1"));
        let mut learned = Default::default();
        LearnedBookFile(&folder).teach::<AnyPosition>(&mut learned).unwrap();

        // In its one game White answered d3 with c3, and lost.
        let place = |name| Move::Place(Variant::Othello.parse_square(name).unwrap());
        let start = AnyPosition::from_setup(&Setup::usual(Variant::Othello, Side::Black));
        let position = start.unwrap().play(place("d3")).unwrap();
        let times_c3 = |learned| {
            let answers = (0..50).filter_map(|seed| {
                let request = Request::new(Level::DEFAULT, seed);
                position.think(&request, learned, &mut Default::default(), &mut |_| {})
            });
            answers.filter(|answer| answer.best == place("c3")).count()
        };
        assert!(times_c3(&learned) < times_c3(&Default::default()));
    }

    #[test]
    fn lessons_added_at_the_same_time_are_all_kept() {
        let home = tempfile::tempdir().unwrap();
        let folder = &Folder::at(home.path().join("new"));
        std::thread::scope(|scope| {
            for writer in 0..4 {
                scope.spawn(move || {
                    for line in 0..10 {
                        LearnedBookFile(folder).add(&format!("{writer} {line}")).unwrap();
                    }
                });
            }
        });
        assert_eq!(LearnedBookFile(folder).text().unwrap().lines().count(), 1 + 40);
    }

    #[test]
    fn a_damaged_or_newer_book_is_left_as_it_is() {
        for (text, cause) in [("f5d6\n".into(), "damaged"), (format!("{HEADING}2\n"), "newer")] {
            let home = tempfile::tempdir().unwrap();
            let folder = Folder::at(home.path());
            fs::write(folder.learned_book(), &text).unwrap();
            assert!(LearnedBookFile(&folder).add("f5").unwrap_err().to_string().contains(cause));
            assert_eq!(fs::read_to_string(folder.learned_book()).unwrap(), text);
        }
    }
}
