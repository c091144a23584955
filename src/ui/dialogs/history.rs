//! The history of games: the list with its filter, the ranking, and import and export.

use std::fmt::Display;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use super::common::{or_cancel, question};
use super::file_picker::file_name;
use crate::game::{Kind, Outcome, Side, StopFlag};
use crate::history::{Entry, Filter, History, Imported, Page, PlayerStatistics, Results, Verdict};
use crate::language::{Label, say};
use crate::record::parse_date;
use crate::store::write_atomically;
use crate::ui::state::{Flow, Ui};
use crate::ui::widgets::{Choice, Dialog, List, TextBox, text};

/// The open history. It is used only on other threads, because another program may hold a lock.
type SharedHistory = Arc<Mutex<History>>;

#[derive(Clone, Copy)]
enum Button {
    Open,
    Filter,
    Ranking,
    Import,
    Export,
}

const BUTTONS: [(Label, Option<Button>); 6] = [
    (say::button_open, Some(Button::Open)),
    (say::button_filter, Some(Button::Filter)),
    (say::button_ranking, Some(Button::Ranking)),
    (say::button_import, Some(Button::Import)),
    (say::button_export, Some(Button::Export)),
    (say::button_close, None),
];

impl Ui<'_> {
    pub(in crate::ui) fn history(&mut self) -> Flow {
        let Some(history) = self.open_history()? else { return Ok(()) };
        let mut filter = Filter::default();
        while let Some(entries) =
            self.query(&history, &filter, |it, filter| it.list(filter, Page::ALL))?
        {
            let mut rows = List::new(
                say::history_heading().into(),
                entries.iter().map(entry_row).collect(),
                14,
            );
            let is_filtered = filter != Filter::default();
            let title =
                if is_filtered { say::title_filtered_history } else { say::title_history_of };
            let buttons = BUTTONS.map(|(label, button)| (label(), button));
            match self
                .ask(&mut Dialog::new(&title(entries.len()), 616, &buttons), &mut [&mut rows])?
            {
                None => break,
                Some(Button::Open) => {
                    let Some(id) = rows.selected().map(|row| entries[row].id) else { continue };
                    if let Some(Some(record)) =
                        self.query(&history, &id, |it, &id| it.record(id))?
                        && self.may_leave()?
                    {
                        return self.open_game(record);
                    }
                }
                Some(Button::Filter) => self.choose_filter(&mut filter)?,
                Some(Button::Ranking) => self.show_ranking(&history, filter.clone())?,
                Some(Button::Import) => self.import(&history)?,
                Some(Button::Export) => self.export(&history, &filter, entries.is_empty())?,
            }
        }
        Ok(())
    }

    pub(in crate::ui) fn ranking(&mut self) -> Flow {
        let Some(history) = self.open_history()? else { return Ok(()) };
        self.show_ranking(&history, Filter::default())
    }

    fn show_ranking(&mut self, history: &SharedHistory, mut filter: Filter) -> Flow {
        while let Some(players) = self.query(history, &filter, History::ranking)? {
            let heading = say::ranking_heading().to_owned();
            let mut rows = List::new(heading, (1..).zip(&players).map(player_row).collect(), 14);
            let buttons = [
                (say::button_statistics(), Some(Button::Open)),
                (say::button_filter(), Some(Button::Filter)),
                (say::button_close(), None),
            ];
            let title = if filter == Filter::default() {
                say::title_ranking()
            } else {
                say::title_ranking_filtered()
            };
            let mut dialog = Dialog::new(title, 616, &buttons);
            loop {
                match (self.ask(&mut dialog, &mut [&mut rows])?, rows.selected()) {
                    (None, _) => return Ok(()),
                    (Some(Button::Open), Some(row)) => {
                        self.message(&players[row].name, &statistics(&players[row]))?
                    }
                    (Some(Button::Open), None) => {}
                    (Some(_), _) => break self.choose_filter(&mut filter)?,
                }
            }
        }
        Ok(())
    }

    fn choose_filter(&mut self, filter: &mut Filter) -> Flow {
        let text = |value: &Option<String>| value.clone().unwrap_or_default();
        let kinds = [
            (None, say::choice_both()),
            (Some(Kind::Othello), say::othello()),
            (Some(Kind::Gomoku), say::gomoku()),
        ];
        let finished = |outcome: Outcome| Some(Verdict::Finished(outcome));
        let results = [
            (None, say::choice_any()),
            (finished(Outcome::Win(Side::Black)), say::choice_black_won()),
            (finished(Outcome::Win(Side::White)), say::choice_white_won()),
            (finished(Outcome::Draw), say::choice_drawn()),
            (Some(Verdict::Unfinished), say::choice_unfinished()),
        ];
        let mut player =
            TextBox::new(say::field_player(), &text(&filter.player), say::hint_anyone());
        let mut game = Choice::new(say::field_game(), kinds, filter.game);
        let mut since = TextBox::new(say::field_from(), &text(&filter.since), say::hint_date());
        let mut until = TextBox::new(say::field_until(), &text(&filter.until), say::hint_date());
        let mut winner = Choice::new(say::field_result(), results, filter.winner);
        let mut dialog = Dialog::new(say::title_filter(), 400, &or_cancel(say::button_ok()));
        while self
            .ask(&mut dialog, &mut [&mut player, &mut game, &mut since, &mut until, &mut winner])?
            .is_some()
        {
            let dates = [since.value(), until.value()];
            if let Some(bad) =
                dates.iter().find(|date| !date.is_empty() && parse_date(date).is_none())
            {
                self.message(say::title_filter(), &say::not_a_date(bad))?;
                continue;
            }
            let [since, until] = dates.map(|date| parse_date(&date));
            let player = Some(player.value()).filter(|name| !name.is_empty());
            let (game, winner) = (game.value(), winner.value());
            *filter = Filter { player, game, since, until, winner, id: None };
            break;
        }
        Ok(())
    }

    fn import(&mut self, history: &SharedHistory) -> Flow {
        let Some(path) = self.pick_file(say::title_import_games(), say::button_import(), "")?
        else {
            return Ok(());
        };
        let Some(games) = self.read_games(&path)? else { return Ok(()) };
        let unreadable: Vec<String> =
            games.iter().filter_map(|it| Some(it.as_ref().err()?.to_string())).collect();
        let (total, done) = (games.len() - unreadable.len(), Arc::new(AtomicUsize::new(0)));
        let (history, counter) = (history.clone(), done.clone());
        let import = move |stop: StopFlag| {
            let records = games.into_iter().flatten().take_while(|_| !stop.is_raised());
            lock(&history).import(records.inspect(|_| _ = counter.fetch_add(1, Ordering::Relaxed)))
        };
        let progress = || say::importing(done.load(Ordering::Relaxed).max(1), total);
        let Some(result) = self.in_background(&progress, import)? else {
            return self.message(say::title_import(), say::import_cancelled());
        };
        let Some(Imported { added, duplicates }) = self.or_explain(Some(result))? else {
            return Ok(());
        };
        let report = say::import_report(added, duplicates, unreadable.len());
        self.message(say::title_import(), &[vec![report], unreadable].concat().join("\n"))
    }

    fn export(&mut self, history: &SharedHistory, filter: &Filter, is_empty: bool) -> Flow {
        if is_empty {
            return self.message(say::title_export(), say::nothing_to_export());
        }
        let buttons = [
            (say::button_sgf(), Some("history.sgf")),
            (say::button_csv(), Some("history.csv")),
            (say::button_cancel(), None),
        ];
        let text = say::ask_export_format();
        let Some(offer) = self.ask(&mut question(say::title_export(), text, &buttons), &mut [])?
        else {
            return Ok(());
        };
        let Some(path) = self.pick_file_to_write(say::title_export(), offer)? else {
            return Ok(());
        };

        let export = if offer.ends_with("csv") { History::export_csv } else { History::export_sgf };
        let exported = self.query(history, filter, move |history, filter| {
            let mut bytes: Vec<u8> = Vec::new();
            export(history, filter, &mut bytes).map(|left_out| (bytes, left_out))
        })?;
        let Some((bytes, left_out)) = exported else { return Ok(()) };
        let mut report = match write_atomically(&path, &bytes) {
            Ok(()) => say::exported(file_name(&path)),
            Err(error) => say::cannot_export(path.display(), error),
        };
        report.extend(left_out.iter().map(|error| format!("\n{error}")));
        self.message(say::title_export(), &report)
    }

    fn open_history(&mut self) -> Flow<Option<SharedHistory>> {
        let path = self.folder.history();
        let result = self.in_background(&waiting, move |_| History::open(&path))?;
        Ok(self.or_explain(result)?.map(|history| Arc::new(Mutex::new(history))))
    }

    /// Reads from the history on another thread. `None` if that fails or is cancelled.
    fn query<A: Clone + Send + 'static, T: Send + 'static, E: Display + Send + 'static>(
        &mut self,
        history: &SharedHistory,
        argument: &A,
        read: impl FnOnce(&History, &A) -> Result<T, E> + Send + 'static,
    ) -> Flow<Option<T>> {
        let (history, argument) = (history.clone(), argument.clone());
        let result = self.in_background(&waiting, move |_| read(&lock(&history), &argument))?;
        self.or_explain(result)
    }

    /// The value, or else a dialog that says what went wrong.
    fn or_explain<T>(&mut self, result: Option<Result<T, impl Display>>) -> Flow<Option<T>> {
        if let Some(Err(error)) = &result {
            self.message(say::title_history(), &say::error_sentence(format!("{error:#}")))?;
        }
        Ok(result.and_then(Result::ok))
    }
}

fn lock(history: &SharedHistory) -> MutexGuard<'_, History> {
    history.lock().unwrap_or_else(PoisonError::into_inner)
}

fn waiting() -> String {
    say::waiting_for_history().to_owned()
}

fn entry_row(entry: &Entry) -> String {
    let score = entry.score().unwrap_or_default();
    let result = match entry.outcome {
        Some(Outcome::Win(side)) => say::result_win(say::side(side), score),
        Some(Outcome::Draw) => say::result_draw(score),
        None => say::choice_unfinished().to_owned(),
    };
    let [black, white] = Side::BOTH.map(|side| text::column(&entry.names[side], 17));
    let date = entry.date.as_deref().unwrap_or_default();
    format!("{date:10} {:7} {black} {white} {result}", say::game(entry.game))
}

fn player_row((rank, player): (u32, &PlayerStatistics)) -> String {
    let name = text::column(&player.name, 28);
    format!("{rank:>5} {name} {:>6.0} {}", player.rating, results(player.total()))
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
