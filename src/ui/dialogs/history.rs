//! The history of games: the list with its filter, the ranking, and import and export.

use anyhow::Context;

use super::file_picker::file_name;
use super::{or_cancel, question};
use crate::game::{Kind, Outcome, Side};
use crate::history::{Entry, Filter, History, Imported, Page, PlayerStatistics, Results, Verdict};
use crate::record::{GameError, parse_date};
use crate::store::write_atomically;
use crate::ui::widgets::{Choice, Dialog, List, TextBox, text};
use crate::ui::{Flow, Ui};

#[derive(Clone, Copy)]
enum Button {
    Open,
    Filter,
    Ranking,
    Import,
    Export,
}

const BUTTONS: [(&str, Option<Button>); 6] = [
    ("&Open", Some(Button::Open)),
    ("&Filter", Some(Button::Filter)),
    ("&Ranking", Some(Button::Ranking)),
    ("&Import", Some(Button::Import)),
    ("&Export", Some(Button::Export)),
    ("Close", None),
];

impl Ui<'_> {
    pub(in crate::ui) fn history(&mut self) -> Flow {
        let Some(history) = self.or_explain(History::open(&self.folder.history()))? else {
            return Ok(());
        };
        let mut filter = Filter::default();
        while let Some(entries) = self.or_explain(history.list(&filter, Page::ALL))? {
            let heading =
                format!("{:10} {:7} {:17} {:17} Result", "Date", "Game", "Black", "White");
            let mut rows = List::new(heading, entries.iter().map(entry_row).collect(), 14);
            let filtered = if filter == Filter::default() { "" } else { ", filtered" };
            let title = format!("Games in the history{filtered}: {}", entries.len());
            match self.ask(&mut Dialog::new(&title, 616, &BUTTONS), &mut [&mut rows])? {
                None => break,
                Some(Button::Open) => {
                    let Some(row) = rows.selected() else { continue };
                    if let Some(record) =
                        self.or_explain(history.record(entries[row].id))?.flatten()
                        && self.may_leave()?
                    {
                        return self.start(self.session.fork_if_outdated(record)).map(drop);
                    }
                }
                Some(Button::Filter) => self.choose_filter(&mut filter)?,
                Some(Button::Ranking) => self.show_ranking(&history, filter.clone())?,
                Some(Button::Import) => self.import(&history)?,
                Some(Button::Export) => self.export(&history, &filter)?,
            }
        }
        Ok(())
    }

    pub(in crate::ui) fn ranking(&mut self) -> Flow {
        let Some(history) = self.or_explain(History::open(&self.folder.history()))? else {
            return Ok(());
        };
        self.show_ranking(&history, Filter::default())
    }

    fn show_ranking(&mut self, history: &History, mut filter: Filter) -> Flow {
        while let Some(players) = self.or_explain(history.ranking(&filter))? {
            let heading = format!(
                "{:>5} {:28} {:>6} {:>6} {:>6} {:>6} {:>6}",
                "Rank", "Player", "Elo", "Won", "Drawn", "Lost", "Score"
            );
            let mut rows = List::new(heading, (1..).zip(&players).map(player_row).collect(), 14);
            let buttons = [
                ("&Statistics", Some(Button::Open)),
                ("&Filter", Some(Button::Filter)),
                ("Close", None),
            ];
            let title = if filter == Filter::default() { "Ranking" } else { "Ranking, filtered" };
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
        let kinds =
            [(None, "Both"), (Some(Kind::Othello), "Othello"), (Some(Kind::Gomoku), "Gomoku")];
        let finished = |outcome: Outcome| Some(Verdict::Finished(outcome));
        let results = [
            (None, "Any"),
            (finished(Outcome::Win(Side::Black)), "Black won"),
            (finished(Outcome::Win(Side::White)), "White won"),
            (finished(Outcome::Draw), "Drawn"),
            (Some(Verdict::Unfinished), "Unfinished"),
        ];
        let mut player = TextBox::new("Player", &text(&filter.player), "anyone");
        let mut game = Choice::new("Game", kinds, filter.game);
        let mut since = TextBox::new("From", &text(&filter.since), "YYYY-MM-DD, or YYYY");
        let mut until = TextBox::new("Until", &text(&filter.until), "YYYY-MM-DD, or YYYY");
        let mut winner = Choice::new("Result", results, filter.winner);
        let mut dialog = Dialog::new("Filter", 400, &or_cancel("&OK"));
        while self
            .ask(&mut dialog, &mut [&mut player, &mut game, &mut since, &mut until, &mut winner])?
            .is_some()
        {
            let dates = [since.value(), until.value()];
            if let Some(bad) =
                dates.iter().find(|date| !date.is_empty() && parse_date(date).is_none())
            {
                self.message("Filter", &format!("\"{bad}\" is not a date such as 2024-05-31."))?;
                continue;
            }
            let [since, until] = dates.map(|date| parse_date(&date));
            let player = Some(player.value()).filter(|name| !name.is_empty());
            *filter = Filter {
                player,
                game: game.value(),
                since,
                until,
                winner: winner.value(),
                id: None,
            };
            break;
        }
        Ok(())
    }

    fn import(&mut self, history: &History) -> Flow {
        let Some(path) = self.pick_file("Import games", "&Import", "")? else { return Ok(()) };
        let Some(games) = self.read_games(&path)? else { return Ok(()) };
        let total = games.len();
        let mut unreadable: Vec<GameError> = Vec::new();
        let records = games.into_iter().enumerate().filter_map(|(done, game)| {
            if done % 2000 == 0 {
                self.show_progress(&format!("Importing game {} of {total}…", done + 1));
            }
            game.map_err(|error| unreadable.push(error)).ok()
        });
        let result = history.import(records);
        let Some(Imported { added, duplicates }) = self.or_explain(result)? else { return Ok(()) };
        let mut report = format!(
            "Added: {added}\nAlready there: {duplicates}\nUnreadable: {}",
            unreadable.len()
        );
        report.extend(unreadable.iter().map(|error| format!("\n{error}")));
        self.message("Import", &report)
    }

    fn export(&mut self, history: &History, filter: &Filter) -> Flow {
        if matches!(history.count(filter), Ok(0)) {
            return self.message("Export", "There are no games in the list.");
        }
        let buttons =
            [("&SGF", Some("history.sgf")), ("&CSV", Some("history.csv")), ("Cancel", None)];
        let text =
            "Write the listed games as records (SGF), or as a table for a spreadsheet (CSV)?";
        let Some(offer) = self.ask(&mut question("Export", text, &buttons), &mut [])? else {
            return Ok(());
        };
        let Some(path) = self.pick_file_to_write("Export", offer)? else { return Ok(()) };
        self.show_progress("Exporting…");
        let export = if offer.ends_with("csv") { History::export_csv } else { History::export_sgf };
        let mut bytes: Vec<u8> = Vec::new();
        let result = export(history, filter, &mut bytes).and_then(|()| {
            write_atomically(&path, &bytes)
                .with_context(|| format!("cannot write {}", path.display()))
        });
        if self.or_explain(result)?.is_some() {
            self.message("Export", &format!("The games are in {}.", file_name(&path)))?;
        }
        Ok(())
    }

    /// The value, or else a dialog that says what went wrong.
    fn or_explain<T>(&mut self, result: Result<T, impl std::fmt::Display>) -> Flow<Option<T>> {
        if let Err(error) = &result {
            self.message("History", &format!("{error:#}."))?;
        }
        Ok(result.ok())
    }
}

fn entry_row(entry: &Entry) -> String {
    let score = entry.score().unwrap_or_default();
    let result = match entry.outcome {
        Some(Outcome::Win(side)) => format!("{side} {score}"),
        Some(Outcome::Draw) => format!("Draw {score}"),
        None => "Unfinished".to_owned(),
    };
    let [black, white] = Side::BOTH.map(|side| text::column(&entry.names[side], 17));
    format!(
        "{:10} {:7} {black} {white} {result}",
        entry.date.as_deref().unwrap_or_default(),
        entry.game
    )
}

fn player_row((rank, player): (u32, &PlayerStatistics)) -> String {
    format!(
        "{rank:>5} {} {:>6.0} {}",
        text::column(&player.name, 28),
        player.rating,
        results(player.total())
    )
}

fn results(tally: Results) -> String {
    let score = tally.score().map_or("-".to_owned(), |score| format!("{score:.0}%"));
    format!("{:>6} {:>6} {:>6} {score:>6}", tally.wins, tally.draws, tally.losses)
}

fn statistics(player: &PlayerStatistics) -> String {
    format!(
        "Elo rating {:.0}; unfinished games: {}\n\n{:>17} {:>6} {:>6} {:>6}\nWith Black {}\nWith White {}\nIn all     {}",
        player.rating,
        player.unfinished,
        "Won",
        "Drawn",
        "Lost",
        "Score",
        results(player.by_side.black),
        results(player.by_side.white),
        results(player.total()),
    )
}
