//! Open, Save and Save as, for the document on the screen: the game's, or the study's.

use std::path::Path;

use super::common::question;
use super::file_picker::file_name;
use crate::full_game::screens::state::{Flow, Ui};
use crate::full_game::{FilePlace, Origin};
use crate::games::{Kind, Side};
use crate::language::say;
use crate::storage::record::{Caveat, FileError, GameError, Hints, Question, Record, Source};
use crate::user_file::{Backup, WriteError};
use crate::widgets::text;

type Games = Vec<Result<Record, GameError>>;

/// What came of writing a file.
pub type Written = Result<Option<Backup>, WriteError>;

impl Ui<'_> {
    /// The document's file, with a star for unsaved changes. `None` if there is nothing to say.
    pub(in crate::full_game::screens) fn document_name(&self) -> Option<String> {
        let document = self.session.document(self.subject);
        let name = document.file().map(|file| text::fit(&file_name(&file.path), 144));
        match document.is_unsaved() {
            true => Some(format!("{}*", name.as_deref().unwrap_or(say::untitled()))),
            false => name,
        }
    }

    pub(in crate::full_game::screens) fn show_title(&mut self) {
        let name = self.document_name().map(|name| format!(" - {name}")).unwrap_or_default();
        if name != self.title {
            self.window.set_title(&format!("Turbo Othello{name}"));
            self.title = name;
        }
    }

    /// Saves to the document's file, and asks only if it has none or that fails.
    /// Gives the note to show, which is empty if the user cancels.
    pub(in crate::full_game::screens) fn save(&mut self) -> Flow<String> {
        if let Some(path) = self.session.document(self.subject).save_path().map(Path::to_owned) {
            let written = self.session.save(self.subject, &path);
            if let Some(note) = self.report(say::title_save_game(), &path, written)? {
                return Ok(note);
            }
        }
        self.save_as()
    }

    pub(in crate::full_game::screens) fn save_as(&mut self) -> Flow<String> {
        let document = self.session.document(self.subject);
        let stem = document.file().and_then(|file| file.path.file_stem()?.to_str());
        let stem = stem.unwrap_or(document.record().variant().kind().word()).to_owned();
        let write = |ui: &mut Self, path: &Path| ui.session.save(ui.subject, path);
        self.save_file(say::title_save_game(), &stem, "sgf", write)
    }

    /// Asks for a file until `write` succeeds. Gives the note to show, which is empty if the user
    /// cancels.
    pub(in crate::full_game::screens) fn save_file(
        &mut self,
        title: &str,
        stem: &str,
        extension: &str,
        mut write: impl FnMut(&mut Self, &Path) -> Written,
    ) -> Flow<String> {
        let mut offer = self.free_name(stem, extension);
        while let Some(path) = self.pick_file_to_write(title, &offer)? {
            let written = write(self, &path);
            if let (Err(WriteError::OtherKind), Some(stem)) = (&written, path.file_stem()) {
                offer = self.free_name(&stem.to_string_lossy(), extension);
            }
            if let Some(note) = self.report(title, &path, written)? {
                return Ok(note);
            }
        }
        Ok(String::new())
    }

    /// A name that no file has, so that the mouse alone can save game after game.
    fn free_name(&self, stem: &str, extension: &str) -> String {
        let numbered = stem.rsplit_once('-').filter(|(_, end)| end.parse::<u8>().is_ok());
        let (stem, folder) = (numbered.map_or(stem, |(stem, _)| stem), self.records_folder());
        let is_game = Kind::ALL.iter().any(|kind| kind.word() == stem);
        let plain = (!is_game).then(|| format!("{stem}.{extension}"));
        let numbered = (1..10_000).map(|number: u32| format!("{stem}-{number}.{extension}"));
        plain
            .into_iter()
            .chain(numbered)
            .find(|name| !folder.join(name).exists())
            .unwrap_or_default()
    }

    /// The note that says how a file was written. `None` if it was not, after saying why.
    fn report(&mut self, title: &str, path: &Path, written: Written) -> Flow<Option<String>> {
        match written {
            Ok(None) => Ok(Some(say::file_saved(file_name(path)))),
            Ok(Some(Backup { copy, .. })) => {
                Ok(Some(say::saved_with_backup(file_name(path), file_name(&copy))))
            }
            Err(why) => self.message(title, &say::cannot_save(path.display(), why)).map(|()| None),
        }
    }

    /// One's own unfinished game, or a bare position, goes on the board. Any other is studied.
    pub(in crate::full_game::screens) fn open(&mut self) -> Flow {
        let Some((record, origin)) = self.choose_record()? else { return Ok(()) };
        let is_position = record.moves.is_empty() && record.tree.is_none();
        if record.outcome().is_none() && (record.id.is_some() || is_position) {
            self.open_game(record, origin).map(drop)
        } else {
            self.study(record, origin)
        }
    }

    /// Asks for a file until the user has got a game out of one, or cancels.
    pub(in crate::full_game::screens) fn choose_record(
        &mut self,
    ) -> Flow<Option<(Record, Origin)>> {
        while let Some(path) = self.pick_file(say::title_open_game(), say::button_open(), "")? {
            if let Some(found) = self.record_in(&path, Hints::default())? {
                return Ok(Some(found));
            }
        }
        Ok(None)
    }

    /// Puts a game of the file on the board.
    pub(in crate::full_game::screens) fn open_file(&mut self, path: &Path, hints: Hints) -> Flow {
        let Some((record, origin)) = self.record_in(path, hints)? else { return Ok(()) };
        self.open_game(record, origin).map(drop)
    }

    /// The file's game, or the one that the user picks from several.
    fn record_in(&mut self, path: &Path, hints: Hints) -> Flow<Option<(Record, Origin)>> {
        let Some((games, source)) = self.read_games(path, hints)? else { return Ok(None) };
        let picked = self.pick_game(path, &games)?;
        let Some((index, record)) = picked else { return Ok(None) };
        let place = FilePlace::of(&record, index, &source, path);
        Ok(Some((record, Origin::File(place))))
    }

    /// The games of a file. `None` if it cannot be read, after saying why.
    pub(super) fn read_games(
        &mut self,
        path: &Path,
        hints: Hints,
    ) -> Flow<Option<(Games, Source)>> {
        let (name, failure) = (file_name(path), say::title_cannot_read_the_file());
        if !path.exists() {
            return self.message(failure, &say::no_such_file(name)).map(|()| None);
        }
        let file = path.to_owned();
        let open = move |hints: &Hints| Source::open(&file, hints);
        self.read_source([&name, failure], hints, open, |error| say::error_in_file(&name, error))
    }

    /// Reads what `open` gives, and asks the user about what it does not state. `None` if that
    /// fails, after saying why. The titles are for a remark on the source, and for a failure.
    pub(super) fn read_source(
        &mut self,
        [remark_title, failure_title]: [&str; 2],
        mut hints: Hints,
        open: impl Fn(&Hints) -> Result<Source, FileError> + Clone + Send + 'static,
        explain: impl Fn(FileError) -> String,
    ) -> Flow<Option<(Games, Source)>> {
        loop {
            let open = open.clone();
            let read = move |_| open(&hints).and_then(|it| Ok((it.all_games()?, it.caveats(), it)));
            let (games, caveats, source) =
                match self.in_background(&|| say::reading_file().into(), read)? {
                    None => return Ok(None),
                    Some(Ok(content)) => content,
                    Some(Err(error)) => {
                        return self.message(failure_title, &explain(error)).map(|()| None);
                    }
                };
            let before = hints;
            match games.iter().find_map(|game| game.as_ref().err()?.question()) {
                Some(Question::WhoMovedFirst) if hints.first.is_none() => {
                    let text = say::ask_who_moved_first();
                    let buttons = [
                        (say::button_white(), Some(Side::White)),
                        (say::button_black(), Some(Side::Black)),
                        (say::button_cancel(), None),
                    ];
                    hints.first = self.ask(
                        &mut question(say::title_who_moved_first(), text, &buttons),
                        &mut [],
                    )?;
                }
                Some(Question::WhichGame) if hints.game.is_none() => {
                    let text = say::ask_which_game();
                    let buttons = [
                        (say::button_gomoku(), Some(Kind::Gomoku)),
                        (say::button_othello(), Some(Kind::Othello)),
                        (say::button_cancel(), None),
                    ];
                    hints.game =
                        self.ask(&mut question(say::title_which_game(), text, &buttons), &mut [])?;
                }
                _ => {
                    for caveat in caveats {
                        self.message(remark_title, &explanation(caveat))?;
                    }
                    return Ok(Some((games, source)));
                }
            }
            if hints == before {
                return Ok(None);
            }
        }
    }
}

fn explanation(caveat: Caveat) -> String {
    match caveat {
        // The commands' advice is to give an option, which the window does not have.
        Caveat::GuessedEncoding(encoding) => say::encoding_was_guessed(encoding),
        _ => say::error_sentence(caveat),
    }
}
