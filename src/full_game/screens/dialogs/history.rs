//! The history of games: the list with its filter, the ranking, import, export and deleting.

use std::fmt::Display;
use std::path::PathBuf;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use super::file_picker::{file_name, pick_file, pick_file_to_write};
use super::files::read_games;
use super::{Desktop, in_background};
use crate::full_game::play::shown_name;
use crate::games::{AnyPosition, Kind, Outcome, Rule, Side, StopFlag};
use crate::language::say;
use crate::storage::data_folder::LastImport;
use crate::storage::history::{
    Filter, History, Imported, ListedGame, Page, PlayerStatistics, ResultFilter, Results, Target,
};
use crate::storage::record::{Hints, Provenance, Record, is_sgf, parse_date};
use crate::text::printable;
use crate::user_file::UserFile;
use crate::widgets::{Choice, Dialog, Events, Flow, List, TextBox, or_cancel, text};

/// The dialogs of an open history.
pub struct Browser<'a, D> {
    ui: &'a mut D,
    /// It is used only on other threads, because another program may hold a lock.
    history: Arc<Mutex<History>>,
    /// For imported games that state none.
    usual_rule: Rule,
}

#[derive(Clone, Copy)]
enum Button {
    Open,
    Filter,
    Whose,
    Import,
    Export,
    Delete,
}

#[derive(Clone, Copy)]
enum RankingButton {
    Statistics,
    Show(Kind),
    Whose,
    Filter,
}

/// The games that were played here. Those of an imported collection would bury them.
fn own_games() -> Filter {
    Filter { provenance: Some(Provenance::Played), ..Filter::default() }
}

/// The label of the button that goes from one's own games to all, or back.
fn whose_label(filter: &Filter) -> &'static str {
    if filter.provenance.is_some() { say::button_all_games() } else { say::button_my_games() }
}

fn switch_whose(filter: &mut Filter) {
    filter.provenance = filter.provenance.xor(Some(Provenance::Played));
}

impl<'a, D: Desktop> Browser<'a, D> {
    /// `None` if the history cannot be opened, after saying why.
    pub fn open(ui: &'a mut D, path: PathBuf, usual_rule: Rule) -> Flow<Option<Self>> {
        let result = in_background(ui, &waiting, move |_| History::open(&path))?;
        Ok(or_explain(ui, result)?.map(|it| Browser {
            ui,
            history: Arc::new(Mutex::new(it)),
            usual_rule,
        }))
    }

    /// Lists the user's games, or all that pass `through` a position, until the user has chosen one
    /// and `may_open` agrees. The game is as it is stored: it may reach a mirror image.
    pub fn choose_game(
        &mut self,
        through: Option<&AnyPosition>,
        may_open: fn(&mut D) -> Flow<bool>,
    ) -> Flow<Option<Record>> {
        let mut filter = if through.is_some() { Filter::default() } else { own_games() };
        let (target, mut row) = (through.map(Target::new), 0);
        while let Some(entries) = self.list(target.clone(), filter.clone())? {
            let mut buttons = vec![
                (say::button_open(), Some(Button::Open)),
                (say::button_filter(), Some(Button::Filter)),
                (whose_label(&filter), Some(Button::Whose)),
                (say::button_import(), Some(Button::Import)),
                (say::button_export(), Some(Button::Export)),
                (say::button_delete(), Some(Button::Delete)),
            ];
            buttons.truncate(if through.is_some() { 3 } else { usize::MAX });
            buttons.push((say::button_close(), None));
            let mut rows = List::new(
                say::history_heading().into(),
                entries.iter().map(entry_row).collect(),
                14,
            );
            rows.select(row);
            let title =
                match (through, Filter { provenance: None, ..filter.clone() } == Filter::default())
                {
                    (None, true) => say::title_history_of,
                    (None, false) => say::title_filtered_history,
                    (Some(_), true) => say::title_games_through,
                    (Some(_), false) => say::title_filtered_games_through,
                };
            let mut dialog = Dialog::new(&titled(title(entries.len()), &filter), 616, &buttons);
            let Some(pressed) = self.ui.ask(&mut dialog, &mut [&mut rows])? else { break };
            // Deleting keeps the place, so that a long list can be cleared game by game.
            row = rows.selected().filter(|_| matches!(pressed, Button::Delete)).unwrap_or(0);
            match pressed {
                Button::Open => {
                    if let Some(id) = rows.selected().map(|row| entries[row].id)
                        && let Some(record) = self.work(move |it, _| it.record(id))?.flatten()
                        && may_open(self.ui)?
                    {
                        return Ok(Some(record));
                    }
                }
                Button::Filter => self.choose_filter(&mut filter, true)?,
                Button::Whose => switch_whose(&mut filter),
                Button::Import => self.import()?,
                Button::Export => self.export(filter.clone(), entries.is_empty())?,
                Button::Delete => self.delete(&entries, rows.selected())?,
            }
        }
        Ok(None)
    }

    fn list(&mut self, through: Option<Target>, filter: Filter) -> Flow<Option<Vec<ListedGame>>> {
        self.work(move |history, _| match through {
            Some(target) => history.list_through(&target, &filter),
            None => history.list(&filter, Page::ALL),
        })
    }

    /// Uses the history on another thread. `None` if that fails or is cancelled.
    fn work<T: Send + 'static, E: Display + Send + 'static>(
        &mut self,
        work: impl FnOnce(&mut History, StopFlag) -> Result<T, E> + Send + 'static,
    ) -> Flow<Option<T>> {
        let history = self.history.clone();
        let result = in_background(self.ui, &waiting, move |stop| work(&mut lock(&history), stop))?;
        or_explain(self.ui, result)
    }

    /// Ranks the players of one game, at first the one on the board.
    pub fn ranking(&mut self, on_board: Kind) -> Flow {
        let mut filter = own_games();
        loop {
            let game = *filter.game.get_or_insert(on_board);
            let wanted = filter.clone();
            let Some(players) = self.work(move |it, _| it.ranking(&wanted))? else {
                return Ok(());
            };
            let heading = say::ranking_heading().to_owned();
            let mut rows = List::new(heading, players.iter().map(player_row).collect(), 14);
            let (other_label, other_game) = match game {
                Kind::Othello => (say::button_gomoku(), Kind::Gomoku),
                Kind::Gomoku => (say::button_othello(), Kind::Othello),
            };
            let buttons = [
                (say::button_statistics(), Some(RankingButton::Statistics)),
                (other_label, Some(RankingButton::Show(other_game))),
                (say::button_filter(), Some(RankingButton::Filter)),
                (whose_label(&filter), Some(RankingButton::Whose)),
                (say::button_close(), None),
            ];
            let is_filtered =
                Filter { game: None, provenance: None, ..filter.clone() } != Filter::default();
            let title = if is_filtered { say::title_ranking_filtered } else { say::title_ranking };
            let mut dialog = Dialog::new(&titled(title(game.words()), &filter), 616, &buttons);
            loop {
                match self.ui.ask(&mut dialog, &mut [&mut rows])? {
                    None => return Ok(()),
                    Some(RankingButton::Statistics) => {
                        if let Some(player) = rows.selected().map(|row| &players[row]) {
                            self.ui.message(&shown_name(&player.name), &statistics(player))?;
                        }
                    }
                    Some(RankingButton::Show(other)) => break filter.game = Some(other),
                    Some(RankingButton::Whose) => break switch_whose(&mut filter),
                    Some(RankingButton::Filter) => break self.choose_filter(&mut filter, false)?,
                }
            }
        }
    }

    fn choose_filter(&mut self, filter: &mut Filter, offers_both_games: bool) -> Flow {
        let text = |value: &Option<String>| value.clone().unwrap_or_default();
        let kinds = [
            (None, say::choice_both()),
            (Some(Kind::Othello), say::othello()),
            (Some(Kind::Gomoku), say::gomoku()),
        ];
        let kinds = kinds.into_iter().filter(|(kind, _)| offers_both_games || kind.is_some());
        let finished = |outcome: Outcome| Some(ResultFilter::Finished(outcome));
        let results = [
            (None, say::choice_any()),
            (finished(Outcome::Win(Side::Black)), say::choice_black_won()),
            (finished(Outcome::Win(Side::White)), say::choice_white_won()),
            (finished(Outcome::Draw), say::choice_drawn()),
            (Some(ResultFilter::Unfinished), say::choice_unfinished()),
        ];
        let mut player =
            TextBox::new(say::field_player(), &text(&filter.name_part), say::hint_part_of_name());
        let mut game = Choice::new(say::field_game(), kinds, filter.game);
        let mut since = TextBox::new(say::field_from(), &text(&filter.since), say::hint_date());
        let mut until = TextBox::new(say::field_until(), &text(&filter.until), say::hint_date());
        let mut winner = Choice::new(say::field_result(), results, filter.winner);
        let mut dialog = Dialog::new(say::title_filter(), 400, &or_cancel(say::button_ok()));
        while self
            .ui
            .ask(&mut dialog, &mut [&mut player, &mut game, &mut since, &mut until, &mut winner])?
            .is_some()
        {
            let dates = [since.value(), until.value()];
            if let Some(bad) =
                dates.iter().find(|date| !date.is_empty() && parse_date(date).is_none())
            {
                self.ui.message(say::title_filter(), &say::not_a_date(bad))?;
                continue;
            }
            let [since, until] = dates.map(|date| parse_date(&date));
            let name_part = Some(player.value()).filter(|name| !name.is_empty());
            let (game, winner) = (game.value(), winner.value());
            *filter = Filter { name_part, game, since, until, winner, ..filter.clone() };
            break;
        }
        Ok(())
    }

    fn import(&mut self) -> Flow {
        let Some(path) = pick_file(self.ui, say::title_import_games(), say::button_import(), "")?
        else {
            return Ok(());
        };
        let hints = Hints { usual_rule: self.usual_rule, ..Hints::default() };
        let Some((games, _)) = read_games(self.ui, &path, hints)? else { return Ok(()) };
        let assumption = games.iter().flatten().find_map(Record::assumption).map(say::rule_assumed);
        let unreadable: Vec<String> =
            games.iter().filter_map(|it| Some(it.as_ref().err()?.to_string())).collect();
        let (total, done) = (games.len() - unreadable.len(), Arc::new(AtomicUsize::new(0)));
        let (shared, counter) = (self.history.clone(), done.clone());
        let import = move |stop: StopFlag| {
            let count = |_: &Record| _ = counter.fetch_add(1, Ordering::Relaxed);
            lock(&shared).import(games.into_iter().flatten().inspect(count), &stop)
        };
        let progress = || say::importing(done.load(Ordering::Relaxed).max(1), total);
        let Some(result) = in_background(self.ui, &progress, import)? else {
            return self.ui.message(say::title_import(), say::import_cancelled());
        };
        let Some(Imported { added, duplicates, annotated, ids }) =
            or_explain(self.ui, Some(result))?
        else {
            return Ok(());
        };
        let report = say::import_report(added, duplicates, unreadable.len());
        let notes = (annotated > 0).then(|| say::games_gained_notes(annotated));
        let place = (added > 0).then(|| say::where_imports_are().to_owned());
        let remarks = [Some(report), notes, assumption, place].into_iter().flatten();
        let report = Vec::from_iter(remarks.chain(unreadable)).join("\n");
        let Some(ids) = ids else { return self.ui.message(say::title_import(), &report) };
        let import = LastImport { file: file_name(&path), ids };
        self.ui.settings().last_import = Some(import.clone());
        self.ui.apply_settings();
        let buttons = [(say::button_ok(), None), (say::button_take_back(), Some(()))];
        match self.ui.choose(say::title_import(), &report, &buttons)? {
            Some(()) => self.take_back(&import),
            None => Ok(()),
        }
    }

    /// Asks which games are to go: the selected one, all that are listed, or the last import.
    fn delete(&mut self, listed: &[ListedGame], row: Option<usize>) -> Flow {
        #[derive(Clone, Copy)]
        enum Scope<'a> {
            One(&'a ListedGame),
            Listed,
            Import(&'a LastImport),
        }
        let import = self.ui.settings().last_import.clone();
        let scopes = [
            (say::button_selected_game(), row.map(|row| Scope::One(&listed[row]))),
            (say::button_all_listed(), (listed.len() > 1).then_some(Scope::Listed)),
            (say::button_last_import(), import.as_ref().map(Scope::Import)),
        ];
        let mut buttons: Vec<_> = scopes.into_iter().filter(|(_, it)| it.is_some()).collect();
        if buttons.is_empty() {
            return self.ui.message(say::title_delete(), say::no_games_listed());
        }
        buttons.push((say::button_cancel(), None));
        let mut dialog =
            Dialog::new(say::title_delete(), 520, &buttons).with_text(say::ask_what_to_delete());
        match self.ui.ask(&mut dialog, &mut [])? {
            Some(Scope::One(game)) => {
                let [black, white] =
                    Side::BOTH.map(|side| text::fit(&shown_name(&game.names[side]), 320));
                let text = say::confirm_delete_game(black, white, result(game));
                self.delete_if_sure(vec![game.clone()], &text)
            }
            Some(Scope::Listed) => {
                let text = say::confirm_delete_listed(listed.len());
                self.delete_if_sure(listed.to_vec(), &text)
            }
            Some(Scope::Import(import)) => self.take_back(import),
            None => Ok(()),
        }
    }

    fn take_back(&mut self, import: &LastImport) -> Flow {
        let filter = Filter { import: Some(import.ids.clone()), ..Filter::default() };
        let file = printable(&import.file);
        match self.list(None, filter)? {
            Some(games) if games.is_empty() => {
                self.ui.message(say::title_delete(), &say::nothing_left_of_import(file))
            }
            Some(games) => {
                let text = say::confirm_take_back(games.len(), file);
                self.delete_if_sure(games, &text)
            }
            None => Ok(()),
        }
    }

    fn delete_if_sure(&mut self, games: Vec<ListedGame>, text: &str) -> Flow {
        if self.ui.confirm_loss(say::title_delete(), text)? {
            self.work(move |history, stop| history.delete(&games, &stop))?;
        }
        Ok(())
    }

    fn export(&mut self, filter: Filter, is_empty: bool) -> Flow {
        if is_empty {
            return self.ui.message(say::title_export(), say::no_games_listed());
        }
        let buttons = [
            (say::button_sgf(), Some("history.sgf")),
            (say::button_csv(), Some("history.csv")),
            (say::button_cancel_export(), None),
        ];
        let text = say::ask_export_format();
        let Some(offer) = self.ui.choose(say::title_export(), text, &buttons)? else {
            return Ok(());
        };
        let Some(path) = pick_file_to_write(self.ui, say::title_export(), offer)? else {
            return Ok(());
        };

        let export = if offer.ends_with("csv") { History::export_csv } else { History::export_sgf };
        let exported = self.work(move |history, _| {
            let mut bytes: Vec<u8> = Vec::new();
            export(history, &filter, &mut bytes).map(|left_out| (bytes, left_out))
        })?;
        let Some((bytes, left_out)) = exported else { return Ok(()) };
        let is_same_kind = if offer.ends_with("csv") { is_table } else { is_sgf };
        // An export that the new one only adds to is not worth keeping.
        let file = UserFile::open(&path, is_same_kind);
        let mut report = match file.and_then(|it| it.replace(&bytes, |old| bytes.starts_with(old)))
        {
            Ok(None) => say::exported(file_name(&path)),
            Ok(Some(backup)) => say::saved_with_backup(file_name(&path), file_name(&backup.copy)),
            Err(error) => say::cannot_export(path.display(), error),
        };
        report.extend(left_out.iter().map(|error| format!("\n{error}")));
        self.ui.message(say::title_export(), &report)
    }
}

fn titled(title: String, filter: &Filter) -> String {
    if filter.provenance.is_some() { say::title_played_here(title) } else { title }
}

/// The value of work that was not cancelled, or else a dialog that says what went wrong.
fn or_explain<T>(ui: &mut impl Events, result: Option<Result<T, impl Display>>) -> Flow<Option<T>> {
    let sentence = |error| say::error_sentence(format!("{error:#}"));
    result.map_or(Ok(None), |it| ui.or_explain(say::title_history(), it.map_err(sentence)))
}

fn lock(history: &Mutex<History>) -> MutexGuard<'_, History> {
    history.lock().unwrap_or_else(PoisonError::into_inner)
}

fn waiting() -> String {
    say::waiting_for_history().to_owned()
}

/// The winner's discs come first, as in the verdict at the end of a game. A winner who is not
/// ahead has won by resignation or on time, and the discs would only mislead.
fn result(entry: &ListedGame) -> String {
    let (discs, has_score) = (entry.pieces, entry.game == Kind::Othello);
    match entry.outcome {
        Some(Outcome::Win(side)) if has_score && discs[side] > discs[side.opponent()] => {
            say::result_win_by_score(side.words(), discs[side], discs[side.opponent()])
        }
        Some(Outcome::Win(side)) => say::result_win(side.words()),
        Some(Outcome::Draw) if has_score && discs.black == discs.white => {
            say::result_draw_by_score(discs.black, discs.white)
        }
        Some(Outcome::Draw) => say::choice_drawn().to_owned(),
        None => say::choice_unfinished().to_owned(),
    }
}

fn entry_row(entry: &ListedGame) -> String {
    let [black, white] = Side::BOTH.map(|side| text::column(&shown_name(&entry.names[side]), 16));
    let date = entry.date.as_deref().unwrap_or_default();
    format!("{date:10} {} {black} {white} {}", text::column(entry.game.words(), 7), result(entry))
}

fn player_row(player: &PlayerStatistics) -> String {
    let name = text::column(&shown_name(&player.name), 28);
    format!("{:>5} {name} {:>6.0} {}", player.rank, player.rating, results(player.total()))
}

fn results(tally: Results) -> String {
    let score = tally.score().map_or("-".to_owned(), |score| format!("{score:.0}%"));
    format!("{:>6} {:>6} {:>6} {score:>6}", tally.wins, tally.draws, tally.losses)
}

fn statistics(player: &PlayerStatistics) -> String {
    let [black, white, total] =
        [player.by_side.black, player.by_side.white, player.total()].map(results);
    say::statistics(format!("{:.0}", player.rating), player.unfinished, black, white, total)
}

/// Whether a file is a table of games, also after a spreadsheet has saved it.
fn is_table(file: &[u8]) -> bool {
    file.windows(10).take(100).any(|word| word == b"black_name")
}
