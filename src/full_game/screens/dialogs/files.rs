//! Games from files and from the clipboard, and back again, with the questions that come up.

use super::file_picker::{file_name, pick_file, pick_file_to_write, records_folder};
use super::game_list::{ListPlace, pick_game};
use super::{Desktop, in_background};
use crate::full_game::screens::board::BoardView;
use crate::full_game::screens::theme::Theme;
use crate::full_game::{FilePlace, Origin};
use crate::games::{AnyPosition, Kind, Rule, Rules, Side, Square, Symmetry, Variant};
use crate::graphics::Screen;
use crate::language::say;
use crate::pc::screenshot;
use crate::storage::record::{
    Caveat, FileError, GameError, Hints, Question, Record, Source, TranscriptWriter,
};
use crate::user_file::{Backup, WriteError};
use crate::widgets::{Events, Flow};
use std::path::Path;

type Games = Vec<Result<Record, GameError>>;

/// What came of writing a file.
pub type Written = Result<Option<Backup>, WriteError>;

/// Asks for a file until the user has got a game out of one, or cancels.
pub fn choose_record(ui: &mut impl Desktop, usual_rule: Rule) -> Flow<Option<(Record, Origin)>> {
    while let Some(path) = pick_file(ui, say::title_open_game(), say::button_open(), "")? {
        if let Some(found) = record_in(ui, &path, Hints { usual_rule, ..Hints::default() })? {
            return Ok(Some(found));
        }
    }
    Ok(None)
}

/// The file's game, or the one that the user picks from several.
pub fn record_in(
    ui: &mut impl Desktop,
    path: &Path,
    hints: Hints,
) -> Flow<Option<(Record, Origin)>> {
    let Some((games, source)) = read_games(ui, path, hints)? else { return Ok(None) };
    let mut row = ui.list_place().clone();
    let picked = pick_game(ui, path, &mut row, &games)?;
    *ui.list_place() = row;
    let Some((index, record)) = picked else { return Ok(None) };
    let place = FilePlace::of(&record, index, &source, path);
    Ok(Some((record, Origin::File(place))))
}

/// Saves the board alone as a picture, with its coordinates and the `last` move marked.
/// Gives the note to show, which is empty if the user cancels.
pub fn save_picture(
    ui: &mut impl Desktop,
    position: &AnyPosition,
    last: Option<Square>,
    symmetry: Symmetry,
) -> Flow<String> {
    let kind = position.variant().kind();
    let board = BoardView::main(position.variant(), Theme::of(ui.settings(), kind)).seen(symmetry);
    let mut screen = Screen::new();
    board.theme.paint_desktop(&mut screen);
    let frame = board.paint_frame(&mut screen);
    board.paint(&mut screen, &position.setup());
    board.mark_last_move(&mut screen, position, last);
    let write = |_: &mut _, path: &Path| {
        if !screenshot::has_extension(path, "png") {
            return Err(WriteError::NoPictureName);
        }
        screenshot::save_png(&screen, frame.x..frame.right(), frame.y..frame.bottom(), path)
    };
    save_file(ui, say::title_save_picture(), kind.word(), "png", write)
}

/// Asks for a file until `write` succeeds. Gives the note to show, which is empty if the user
/// cancels.
pub fn save_file<D: Desktop>(
    ui: &mut D,
    title: &str,
    stem: &str,
    extension: &str,
    mut write: impl FnMut(&mut D, &Path) -> Written,
) -> Flow<String> {
    let mut offer = free_name(ui, stem, extension);
    while let Some(path) = pick_file_to_write(ui, title, &offer)? {
        let written = write(ui, &path);
        if let (Err(WriteError::OtherKind), Some(stem)) = (&written, path.file_stem()) {
            offer = free_name(ui, &stem.to_string_lossy(), extension);
        }
        if let Some(note) = report(ui, title, &path, written)? {
            return Ok(note);
        }
    }
    Ok(String::new())
}

/// A name that no file has, so that the mouse alone can save game after game.
fn free_name(ui: &mut impl Desktop, stem: &str, extension: &str) -> String {
    let numbered = stem.rsplit_once('-').filter(|(_, end)| end.parse::<u8>().is_ok());
    let (stem, folder) = (numbered.map_or(stem, |(stem, _)| stem), records_folder(ui));
    let is_game = Kind::ALL.iter().any(|kind| kind.word() == stem);
    let plain = (!is_game).then(|| format!("{stem}.{extension}"));
    let numbered = (1..10_000).map(|number: u32| format!("{stem}-{number}.{extension}"));
    plain.into_iter().chain(numbered).find(|name| !folder.join(name).exists()).unwrap_or_default()
}

/// The note that says how a file was written. `None` if it was not, after saying why.
pub fn report(
    ui: &mut impl Events,
    title: &str,
    path: &Path,
    written: Written,
) -> Flow<Option<String>> {
    let note = written.map(|backup| match backup {
        None => say::file_saved(file_name(path)),
        Some(Backup { copy, .. }) => say::saved_with_backup(file_name(path), file_name(&copy)),
    });
    ui.or_explain(title, note.map_err(|why| say::cannot_save(path.display(), why)))
}

/// The games of a file. `None` if it cannot be read, after saying why.
pub fn read_games(
    ui: &mut impl Events,
    path: &Path,
    hints: Hints,
) -> Flow<Option<(Games, Source)>> {
    let (name, failure) = (file_name(path), say::title_cannot_read_the_file());
    if !path.exists() {
        return ui.message(failure, &say::no_such_file(name)).map(|()| None);
    }
    let file = path.to_owned();
    let open = move |hints: &Hints| Source::open(&file, hints);
    read_source(ui, [&name, failure], hints, open, |error| say::error_in_file(&name, error))
}

/// Reads what `open` gives, and asks the user about what it does not state. `None` if that
/// fails, after saying why. The titles are for a remark on the source, and for a failure.
fn read_source(
    ui: &mut impl Events,
    [remark_title, failure_title]: [&str; 2],
    mut hints: Hints,
    open: impl Fn(&Hints) -> Result<Source, FileError> + Clone + Send + 'static,
    explain: impl Fn(FileError) -> String,
) -> Flow<Option<(Games, Source)>> {
    loop {
        let open = open.clone();
        let read = move |_| open(&hints).and_then(|it| Ok((it.all_games()?, it.caveats(), it)));
        let Some(read) = in_background(ui, &|| say::reading_file().into(), read)? else {
            return Ok(None);
        };
        let read = ui.or_explain(failure_title, read.map_err(&explain))?;
        let Some((games, caveats, source)) = read else { return Ok(None) };
        let before = hints;
        match games.iter().find_map(|game| game.as_ref().err()?.question()) {
            Some(Question::WhoMovedFirst) if hints.first.is_none() => {
                let buttons = [
                    (say::button_white(), Some(Side::White)),
                    (say::button_black(), Some(Side::Black)),
                    (say::button_cancel(), None),
                ];
                hints.first =
                    ui.choose(say::title_who_moved_first(), say::ask_who_moved_first(), &buttons)?;
            }
            Some(Question::WhichGame) if hints.game.is_none() => {
                let buttons = [
                    (say::button_gomoku(), Some(Kind::Gomoku)),
                    (say::button_othello(), Some(Kind::Othello)),
                    (say::button_cancel(), None),
                ];
                hints.game = ui.choose(say::title_which_game(), say::ask_which_game(), &buttons)?;
            }
            _ => {
                for caveat in caveats {
                    ui.message(remark_title, &explanation(caveat))?;
                }
                return Ok(Some((games, source)));
            }
        }
        if hints == before {
            return Ok(None);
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

/// The game on the clipboard, or the one that the user picks from several. `None` if there is
/// none, after saying why. `variant` is the one on the screen.
pub fn pasted_record(
    ui: &mut impl Events,
    variant: Variant,
    usual_rule: Rule,
) -> Flow<Option<Record>> {
    let Some(text) = ui.pasted_text()? else { return Ok(None) };
    let open = move |hints: &Hints| Source::from_reader(text.as_bytes(), hints);
    let explain = |error: FileError| match error {
        FileError::Unrecognised => say::no_game_in_clipboard().to_owned(),
        _ => say::error_in_clipboard(error),
    };
    let title = say::title_clipboard();
    let hints = Hints { usual_rule, ..hints_from(variant) };
    let Some((games, _)) = read_source(ui, [title; 2], hints, open, explain)? else {
        return Ok(None);
    };
    let picked = pick_game(ui, Path::new(title), &mut ListPlace::default(), &games)?;
    Ok(picked.map(|(_, record)| record))
}

/// Copies the main line, and gives the note to show.
pub fn copy_game(ui: &mut impl Events, record: &Record) -> Flow<String> {
    let bare = Record { moves: record.moves.clone(), ..Record::new(record.start.clone()) };
    match TranscriptWriter::new(hints_from(bare.variant())).next(&bare) {
        Ok(line) => ui.copy_text(line.trim_end(), say::moves_copied()),
        Err(_) => ui.copy_text(&bare.to_sgf(), say::moves_copied_as_sgf()),
    }
}

/// Copies a position, and gives the note to show.
pub fn copy_position(ui: &mut impl Events, position: &AnyPosition) -> Flow<String> {
    let text = match position {
        AnyPosition::Othello(position) => position.to_obf(),
        AnyPosition::Gomoku(_) => Record::new(position.setup()).to_sgf(),
    };
    ui.copy_text(&text, say::position_copied())
}

/// The size and the rule on the screen serve for Gomoku that states neither. The game is left
/// open, so that Othello's moves are still recognised while Gomoku is on the screen.
fn hints_from(variant: Variant) -> Hints {
    let rule = variant.rule();
    let (usual_rule, size) = (rule.unwrap_or_default(), rule.map(|_| variant.size()));
    Hints { usual_rule, size, ..Hints::default() }
}
