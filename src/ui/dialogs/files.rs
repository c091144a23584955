//! Saving the game, and opening one from a file of any format.

use std::path::Path;

use super::file_picker::file_name;
use super::{or_cancel, question};
use crate::game::{Kind, Rules, Side};
use crate::record::{GameError, Hints, Question, Record, read_file};
use crate::ui::widgets::{Dialog, List, text};
use crate::ui::{Flow, Ui};

type Games = Vec<Result<Record, GameError>>;

impl Ui<'_> {
    pub(in crate::ui) fn save(&mut self) -> Flow {
        // A name that is free, so that the mouse alone can save game after game.
        let kind = self.session.position().variant().kind().word();
        let mut names = (1..10_000).map(|number: u32| format!("{kind}-{number}.sgf"));
        let offer = names.find(|name| !self.directory.join(name).exists()).unwrap_or_default();
        while let Some(path) = self.pick_file_to_write("Save game", &offer)? {
            match self.session.save(&path) {
                Ok(()) => {
                    self.scene.note = format!("Saved as {}.", file_name(&path));
                    break;
                }
                Err(error) => {
                    self.message("Save game", &format!("Cannot save {}: {error}.", path.display()))?
                }
            }
        }
        Ok(())
    }

    pub(in crate::ui) fn open(&mut self) -> Flow {
        while let Some(path) = self.pick_file("Open game", "&Open", "")? {
            let Some(games) = self.read_games(&path)? else { continue };
            if let Some(record) = self.pick_game(&path, &games)? {
                return self.start(self.session.fork_if_outdated(record)).map(drop);
            }
        }
        Ok(())
    }

    /// Reads a file, and asks what it leaves open. `None` if that fails, after saying why.
    pub(super) fn read_games(&mut self, path: &Path) -> Flow<Option<Games>> {
        if !path.exists() {
            self.message(
                "Cannot read the file",
                &format!("There is no file {}.", file_name(path)),
            )?;
            return Ok(None);
        }
        let mut hints = Hints::default();
        loop {
            self.show_progress("Reading…");
            let games = match read_file(path, &hints) {
                Ok(games) => games,
                Err(error) => {
                    self.message(
                        "Cannot read the file",
                        &format!("File {}: {error}.", file_name(path)),
                    )?;
                    return Ok(None);
                }
            };
            let before = hints;
            match games.iter().find_map(|game| game.as_ref().err()?.question()) {
                Some(Question::WhoMovedFirst) if hints.first.is_none() => {
                    let text = "The first move fits two starts: White first on the usual board, as in the \
                                Turbo C program, or Black first with Black on d4 and e5. Who moved first?";
                    let buttons = [
                        ("&White", Some(Side::White)),
                        ("&Black", Some(Side::Black)),
                        ("Cancel", None),
                    ];
                    hints.first =
                        self.ask(&mut question("Who moved first?", text, &buttons), &mut [])?;
                }
                Some(Question::WhichGame) if hints.game.is_none() => {
                    let text = "The file does not say which game these moves belong to.";
                    let buttons = [
                        ("&Gomoku", Some(Kind::Gomoku)),
                        ("&Othello", Some(Kind::Othello)),
                        ("Cancel", None),
                    ];
                    hints.game = self.ask(&mut question("Which game?", text, &buttons), &mut [])?;
                }
                _ => return Ok(Some(games)),
            }
            if hints == before {
                return Ok(None);
            }
        }
    }

    /// The file's only game, or the one that the user picks.
    fn pick_game(&mut self, path: &Path, games: &Games) -> Flow<Option<Record>> {
        let heading = format!("{:>6} {:22} {:22} {:10} Moves", "No.", "Black", "White", "Date");
        let mut rows = List::new(heading, (1..).zip(games).map(game_row).collect(), 14);
        let mut dialog = Dialog::new(&file_name(path), 616, &or_cancel("&Open"));
        while games.len() == 1 || self.ask(&mut dialog, &mut [&mut rows])?.is_some() {
            match rows.selected().map(|row| &games[row]) {
                Some(Ok(record)) => return Ok(Some(record.clone())),
                Some(Err(error)) => self.message("Cannot read the game", &format!("{error}."))?,
                None => {}
            }
            if games.len() == 1 {
                break;
            }
        }
        Ok(None)
    }
}

fn game_row((number, game): (u32, &Result<Record, GameError>)) -> String {
    match game {
        Ok(record) => {
            let [black, white] = Side::BOTH.map(|side| text::column(&record.names[side], 22));
            let date = record.date.as_deref().unwrap_or_default();
            format!("{number:>6} {black} {white} {date:10} {:>5}", record.placed().count())
        }
        Err(error) => format!("{number:>6} Unreadable: {}", error.fault),
    }
}
