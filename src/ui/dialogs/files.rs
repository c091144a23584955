//! Saving the game, and opening one from a file of any format.

use std::path::Path;

use super::common::{or_cancel, question};
use super::file_picker::file_name;
use crate::game::{Kind, Rules, Side};
use crate::language::say;
use crate::record::{Caveat, FileError, GameError, Hints, Question, Record, Source};
use crate::ui::state::{Flow, Ui};
use crate::ui::widgets::{Dialog, List, text};

type Games = Vec<Result<Record, GameError>>;

impl Ui<'_> {
    pub(in crate::ui) fn save(&mut self) -> Flow {
        // A name that is free, so that the mouse alone can save game after game.
        let kind = self.session.position().variant().kind().word();
        let mut names = (1..10_000).map(|number: u32| format!("{kind}-{number}.sgf"));
        let folder = self.records_folder();
        let offer = names.find(|name| !folder.join(name).exists()).unwrap_or_default();
        while let Some(path) = self.pick_file_to_write(say::title_save_game(), &offer)? {
            match self.session.save(&path) {
                Ok(()) => {
                    self.scene.note = say::file_saved(file_name(&path));
                    break;
                }
                Err(error) => {
                    self.message(say::title_save_game(), &say::cannot_save(path.display(), error))?
                }
            }
        }
        Ok(())
    }

    pub(in crate::ui) fn open(&mut self) -> Flow {
        while let Some(path) = self.pick_file(say::title_open_game(), say::button_open(), "")? {
            let Some(games) = self.read_games(&path)? else { continue };
            if let Some(record) = self.pick_game(&path, &games)? {
                return self.open_game(record);
            }
        }
        Ok(())
    }

    /// Reads a file, and asks the user about what it does not state. `None` if that fails, after saying why.
    pub(super) fn read_games(&mut self, path: &Path) -> Flow<Option<Games>> {
        if !path.exists() {
            return self.cannot_read(&say::no_such_file(file_name(path)));
        }
        let mut hints = Hints::default();
        loop {
            let file = path.to_owned();
            let result =
                self.in_background(&|| say::reading_file().into(), move |_| read(&file, &hints))?;
            let (games, caveat) = match result {
                None => return Ok(None),
                Some(Ok(content)) => content,
                Some(Err(error)) => {
                    return self.cannot_read(&say::error_in_file(file_name(path), error));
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
                    if let Some(caveat) = caveat {
                        self.message(&file_name(path), &explanation(caveat))?;
                    }
                    return Ok(Some(games));
                }
            }
            if hints == before {
                return Ok(None);
            }
        }
    }

    fn cannot_read(&mut self, why: &str) -> Flow<Option<Games>> {
        self.message(say::title_cannot_read_the_file(), why).map(|()| None)
    }

    /// The file's only game, or the one that the user picks.
    fn pick_game(&mut self, path: &Path, games: &Games) -> Flow<Option<Record>> {
        let heading = say::games_in_file_heading().to_owned();
        let mut rows = List::new(heading, (1..).zip(games).map(game_row).collect(), 14);
        let mut dialog = Dialog::new(&file_name(path), 616, &or_cancel(say::button_open()));
        while games.len() == 1 || self.ask(&mut dialog, &mut [&mut rows])?.is_some() {
            match rows.selected().map(|row| &games[row]) {
                Some(Ok(record)) => return Ok(Some(record.clone())),
                Some(Err(error)) => {
                    self.message(say::title_cannot_read_the_game(), &say::error_sentence(error))?
                }
                None => {}
            }
            if games.len() == 1 {
                break;
            }
        }
        Ok(None)
    }
}

fn read(path: &Path, hints: &Hints) -> Result<(Games, Option<Caveat>), FileError> {
    let source = Source::open(path, hints)?;
    Ok((source.all_games()?, source.caveat()))
}

fn explanation(caveat: Caveat) -> String {
    match caveat {
        // The commands' advice is to give an option, which the window does not have.
        Caveat::GuessedEncoding(encoding) => say::encoding_was_guessed(encoding),
        Caveat::NoWthorNames => say::error_sentence(caveat),
    }
}

fn game_row((number, game): (u32, &Result<Record, GameError>)) -> String {
    match game {
        Ok(record) => {
            let [black, white] = Side::BOTH.map(|side| text::column(&record.names[side], 22));
            let date = record.date.as_deref().unwrap_or_default();
            format!("{number:>6} {black} {white} {date:10} {:>5}", record.placed().count())
        }
        Err(error) => format!("{number:>6} {}", say::unreadable_game(&error.fault)),
    }
}
