//! The list of the games in one file, with a search.

use std::path::{Path, PathBuf};

use super::file_picker::file_name;
use crate::full_game::play::shown_name;
use crate::games::{Game, Kind, Outcome, Rules, Side};
use crate::language::say;
use crate::storage::record::{Ending, GameError, Record};
use crate::widgets::{Answer, Dialog, Events, Flow, List, TextBox, or_cancel, text};

type ReadGame = Result<Record, GameError>;

/// Where the user was in the list of a file's games.
#[derive(Clone, Default)]
pub struct ListPlace {
    file: PathBuf,
    search: String,
    row: usize,
}

/// The file's only game, or the one that the user picks, with its index. The list comes back
/// as it was left.
pub fn pick_game(
    ui: &mut impl Events,
    path: &Path,
    place: &mut ListPlace,
    games: &[ReadGame],
) -> Flow<Option<(usize, Record)>> {
    if let [game] = games {
        return Ok(readable(ui, game)?.map(|record| (0, record)));
    }
    if place.file != path {
        *place = ListPlace { file: path.to_owned(), ..ListPlace::default() };
    }
    let rows: Vec<String> = (1..).zip(games).map(row).collect();
    let texts: Vec<String> = games.iter().map(searched_text).collect();
    let mut search = TextBox::new(say::field_search(), &place.search, say::search_hint());
    let mut focus = 1;
    loop {
        let wanted = search.value().to_lowercase();
        let is_found =
            |&game: &usize| wanted.split_whitespace().all(|word| texts[game].contains(word));
        let found: Vec<usize> = (0..games.len()).filter(is_found).collect();
        let shown = found.iter().map(|&game| rows[game].clone()).collect();
        let mut list = List::new(say::games_in_file_heading().to_owned(), shown, 13);
        list.select(place.row);
        let name = text::fit(&file_name(path), 280);
        let title = say::title_games_in_file(name, found.len(), games.len());
        let mut dialog = Dialog::new(&title, 616, &or_cancel(say::button_open()));
        dialog.focus_on(focus);
        while search.value() == place.search {
            let answer = ui.step(&mut dialog, &mut [&mut search, &mut list])?;
            place.row = list.selected().unwrap_or(0);
            match (answer, list.selected()) {
                (Some(Answer::Cancelled), _) => return Ok(None),
                (Some(Answer::Pressed(())), Some(row)) => {
                    if let Some(record) = readable(ui, &games[found[row]])? {
                        return Ok(Some((found[row], record)));
                    }
                }
                _ => {}
            }
        }
        (place.search, place.row, focus) = (search.value(), 0, dialog.focus());
    }
}

fn readable(ui: &mut impl Events, game: &ReadGame) -> Flow<Option<Record>> {
    let game = game.as_ref().cloned().map_err(say::error_sentence);
    ui.or_explain(say::title_cannot_read_the_game(), game)
}

fn searched_text(game: &ReadGame) -> String {
    let Ok(Record { names, event, date, .. }) = game else { return String::new() };
    [&names.black, &names.white, event, date.as_deref().unwrap_or_default()]
        .join("\n")
        .to_lowercase()
}

fn row((number, game): (u32, &ReadGame)) -> String {
    let record = match game {
        Ok(record) => record,
        Err(error) => return format!("{number:>6} {}", say::unreadable_game(&error.fault)),
    };
    let [black, white] = Side::BOTH.map(|side| text::column(&shown_name(&record.names[side]), 16));
    let year = record.date.as_deref().and_then(|date| date.get(..4)).unwrap_or_default();
    let (score, event) = (text::column(&score(record), 7), text::column(&record.event, 15));
    format!("{number:>6} {black} {white} {score} {event} {year}")
}

/// The winner's colour, and in Othello the discs, the winner's first.
fn score(record: &Record) -> String {
    let Some(board) = record.last_position() else { return String::new() };
    let has_discs = board.variant().kind() == Kind::Othello && record.ending.is_none();
    let discs = |side: Side| match has_discs {
        true => format!("{}-{}", board.count(side), board.count(side.opponent())),
        false => String::new(),
    };
    match board.outcome().or(record.ending.map(Ending::outcome)) {
        None => String::new(),
        Some(Outcome::Draw) => say::score_draw().to_owned(),
        Some(Outcome::Win(side)) if !has_discs => side.words().to_owned(),
        Some(Outcome::Win(Side::Black)) => say::score_black(discs(Side::Black)),
        Some(Outcome::Win(Side::White)) => say::score_white(discs(Side::White)),
    }
}
