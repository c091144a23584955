//! Saving the game, and opening one from a file of any format.

use std::path::Path;

use super::common::question;
use super::file_picker::file_name;
use crate::game::{Kind, Rules, Side};
use crate::language::say;
use crate::record::{Caveat, FileError, GameError, Hints, Question, Record, Source};
use crate::ui::state::{Flow, Ui};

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
            if self.open_file(&path, Hints::default())? {
                break;
            }
        }
        Ok(())
    }

    /// Tells whether the user has got a game out of the file.
    pub(in crate::ui) fn open_file(&mut self, path: &Path, hints: Hints) -> Flow<bool> {
        let Some(games) = self.read_games(path, hints)? else { return Ok(false) };
        let Some(record) = self.pick_game(path, &games)? else { return Ok(false) };
        self.open_game(record).map(|()| true)
    }

    /// Reads a file, and asks the user about what it does not state. `None` if that fails, after saying why.
    pub(super) fn read_games(&mut self, path: &Path, mut hints: Hints) -> Flow<Option<Games>> {
        if !path.exists() {
            return self.cannot_read(&say::no_such_file(file_name(path)));
        }
        loop {
            let file = path.to_owned();
            let result =
                self.in_background(&|| say::reading_file().into(), move |_| read(&file, &hints))?;
            let (games, caveats) = match result {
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
                    for caveat in caveats {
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
}

fn read(path: &Path, hints: &Hints) -> Result<(Games, Vec<Caveat>), FileError> {
    let source = Source::open(path, hints)?;
    Ok((source.all_games()?, source.caveats()))
}

fn explanation(caveat: Caveat) -> String {
    match caveat {
        // The commands' advice is to give an option, which the window does not have.
        Caveat::GuessedEncoding(encoding) => say::encoding_was_guessed(encoding),
        _ => say::error_sentence(caveat),
    }
}
