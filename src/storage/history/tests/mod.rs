//! The history through its own interface, on files in a temporary folder.

mod explore;
mod formats;
mod notes;

use std::fs;

use tempfile::TempDir;

use super::{Filter, History, Imported, Page, Receipt, ResultFilter, Results};
use crate::games::{BySide, Kind, Outcome, Side, StopFlag};
use crate::storage::record::{Ending, GameId, Hints, Record, read_bytes};

const BLACK_WINS: &str = "d3c3b3d2e1d6d7e3f4";

fn open() -> (TempDir, History) {
    let folder = tempfile::tempdir().unwrap();
    let history = History::open(&folder.path().join("new/history")).unwrap();
    (folder, history)
}

fn game(moves: &str, black: &str, white: &str, date: &str) -> Record {
    Record {
        names: BySide { black: black.to_owned(), white: white.to_owned() },
        date: Some(date.to_owned()),
        ..read_bytes(moves.as_bytes(), &Hints::default()).unwrap().remove(0).unwrap()
    }
}

fn ids(history: &History, filter: Filter) -> Vec<i64> {
    let entries = history.list(&filter, Page::ALL).unwrap();
    assert_eq!(history.count(&filter).unwrap(), entries.len());
    entries.iter().map(|entry| entry.id).collect()
}

/// Logs a line of one game, and gives the rows of the history with their results.
fn log_line(
    history: &History,
    moves: &str,
    resigner: Option<Side>,
    receipt: &mut Option<Receipt>,
) -> Vec<(i64, Option<Outcome>)> {
    let (id, ending) = (Some(GameId(u64::MAX)), resigner.map(Ending::Resigned));
    history.log(&Record { id, ending, ..game(moves, "A", "B", "2026") }, receipt).unwrap();
    let entries = history.list(&Filter::default(), Page::ALL).unwrap();
    entries.iter().map(|entry| (entry.id, entry.outcome)).collect()
}

const BLACK: Option<Outcome> = Some(Outcome::Win(Side::Black));
const WHITE: Option<Outcome> = Some(Outcome::Win(Side::White));

#[test]
fn a_game_is_logged_once_however_often_its_player_ends_it() {
    let (_folder, history) = open();
    let receipt = &mut None;
    let mut log = |moves, resigner| log_line(&history, moves, resigner, receipt);
    assert_eq!(log("d3", None), [(1, None)]);
    assert_eq!(log(BLACK_WINS, None), [(1, BLACK)]);
    assert_eq!(log("d3c3", None), [(1, BLACK)], "stepping back adds nothing");
    assert_eq!(log("d3c5", None), [(2, None), (1, BLACK)], "another line loses neither");
    assert_eq!(log("d3c5", Some(Side::Black)), [(1, WHITE)]);
    assert_eq!(history.record(1).unwrap().unwrap().moves.len(), 2);
    assert_eq!(history.record(2).unwrap(), None);
}

#[test]
fn without_its_receipt_a_finished_game_is_never_replaced() {
    let (_folder, history) = open();
    let first = &mut None;
    log_line(&history, BLACK_WINS, None, first);
    assert_eq!(log_line(&history, "d3", Some(Side::Black), &mut None), [(2, WHITE), (1, BLACK)]);
    // Once a second copy has finished the same game, it is no longer the first one's to replace.
    assert_eq!(log_line(&history, BLACK_WINS, None, &mut None).len(), 2);
    assert_eq!(log_line(&history, "d3c3", Some(Side::Black), first).len(), 3);
    assert_eq!(history.record(1).unwrap().unwrap().moves.len(), 9);
}

#[test]
fn an_unreadable_game_is_reported_and_the_rest_exported() {
    let (_folder, history) = open();
    history
        .import(["A", "B", "C", "D"].map(|name| game("f5", name, "", "2026")), &StopFlag::default())
        .unwrap();
    let damage = "UPDATE records SET sgf = '(;GM[2];B[aa])' WHERE id = 2;
                  UPDATE games SET game = 'chess' WHERE id = 3";
    history.with(|connection| Ok(connection.execute_batch(damage)?)).unwrap();
    let mut sgf = Vec::new();
    let left_out = history.export_sgf(&Filter::default(), &mut sgf).unwrap();
    let reports: Vec<_> = left_out.iter().map(|error| error.to_string()[..6].to_owned()).collect();
    assert_eq!(reports, ["game 2", "game 3"]);
    let back = read_bytes(&sgf, &Hints::default()).unwrap();
    assert_eq!(back.into_iter().map(|it| it.unwrap().names.black).collect::<Vec<_>>(), ["A", "D"]);
}

#[test]
fn the_same_moves_played_twice_are_two_games() {
    let (_folder, history) = open();
    for id in [1, 2] {
        history
            .log(&Record { id: Some(GameId(id)), ..game(BLACK_WINS, "A", "B", "2026") }, &mut None)
            .unwrap();
    }
    assert_eq!(ids(&history, Filter::default()), [2, 1]);
}

#[test]
fn an_import_leaves_out_duplicates_and_replaces_nothing() {
    let (_folder, history) = open();
    let played = |moves| Record { id: Some(GameId(7)), ..game(moves, "A", "B", "1985-01-01") };
    history.log(&played(BLACK_WINS), &mut None).unwrap();
    let records = [
        game(BLACK_WINS, "A", "B", "1985"),
        game(BLACK_WINS, "A", "B", "1986"),
        game(BLACK_WINS, "AB", "", "1985"),
        played("d3"),
    ];
    assert_eq!(
        history.import(records.clone(), &StopFlag::default()).unwrap(),
        Imported { added: 3, duplicates: 1, annotated: 0, ids: Some(2..=4) }
    );
    assert_eq!(
        history.import(records, &StopFlag::default()).unwrap(),
        Imported { added: 0, duplicates: 4, annotated: 0, ids: None }
    );
    assert_eq!(history.record(1).unwrap().unwrap().moves.len(), 9);
    let resigned = Record { ending: Some(Ending::Resigned(Side::White)), ..played("d3") };
    assert_eq!(
        history.import([resigned], &StopFlag::default()).unwrap().added,
        1,
        "a result is news"
    );
}

#[test]
fn filters_and_pages_narrow_the_list() {
    let (_folder, history) = open();
    let games = [
        game(BLACK_WINS, "Ann", "Bo", "1985"),
        game("f5", "Bo", "%", "2024-03-09"),
        game("h8 i9", "Cy", "ann", "2024-05-01"),
    ];
    history.import(games, &StopFlag::default()).unwrap();
    let (all, text) = (Filter::default, |text: &str| Some(text.to_owned()));
    assert_eq!(ids(&history, Filter { player: text("ANN"), ..all() }), [3, 1]);
    assert_eq!(ids(&history, Filter { player: text("%"), ..all() }), [2]);
    assert_eq!(ids(&history, Filter { game: Some(Kind::Gomoku), ..all() }), [3]);
    assert_eq!(ids(&history, Filter { since: text("2024-03-10"), ..all() }), [3]);
    assert_eq!(ids(&history, Filter { since: text("1985-12-31"), ..all() }), [3, 2, 1]);
    assert_eq!(ids(&history, Filter { until: text("2024-03"), ..all() }), [2, 1]);
    assert_eq!(ids(&history, Filter { winner: Some(ResultFilter::Unfinished), ..all() }), [3, 2]);
    let black_won = Some(ResultFilter::Finished(Outcome::Win(Side::Black)));
    assert_eq!(ids(&history, Filter { winner: black_won, ..all() }), [1]);
    let page = history.list(&all(), Page { offset: 1, limit: 1 }).unwrap();
    assert_eq!((page.len(), page[0].id, page[0].score().as_deref()), (1, 2, Some("4-1")));
}

#[test]
fn ratings_follow_elo_in_the_order_of_the_dates() {
    let (_folder, history) = open();
    let games = [
        game(BLACK_WINS, "B", "A", "2002"),
        game(BLACK_WINS, "A", "B", "2001"),
        game(BLACK_WINS, "A", "", "2003"),
        game("f5", "A", "C", "2004"),
        game(BLACK_WINS, "A", "A", "2005"),
    ];
    history.import(games, &StopFlag::default()).unwrap();
    let ranking = history.ranking(&Filter::default()).unwrap();
    let rows: Vec<_> = ranking.iter().map(|it| format!("{} {:.2}", it.name, it.rating)).collect();
    // A gains 16; then B, 32 behind, gains 32 / (1 + 10^(-32/400)) = 17.47.
    assert_eq!(rows, ["B 1501.47", "A 1498.53"]);
    let only_a = Filter { player: Some("a".to_owned()), ..Filter::default() };
    let a = history.statistics(&only_a).unwrap().remove(0);
    assert_eq!((a.rank, a.unfinished, a.by_side.black.wins), (2, 1, 2));
    assert_eq!(a.total(), Results { wins: 2, losses: 1, draws: 0 });
}

#[test]
fn awkward_names_stay_text() {
    let (_folder, history) = open();
    let names = ["Robert'); DROP TABLE games;--", "a]b\\", "=1+1", "\"q\", r"];
    history
        .import(names.map(|name| game("f5", name, "\u{1b}[2J", "2026")), &StopFlag::default())
        .unwrap();
    let (mut sgf, mut csv) = (Vec::new(), Vec::new());
    history.export_sgf(&Filter::default(), &mut sgf).unwrap();
    history.export_csv(&Filter::default(), &mut csv).unwrap();
    let back = read_bytes(&sgf, &Hints::default()).unwrap();
    assert_eq!(back.into_iter().map(|game| game.unwrap().names.black).collect::<Vec<_>>(), names);
    let rows = csv::Reader::from_reader(&csv[..]).into_records();
    let cells: Vec<String> = rows.map(|row| row.unwrap()[2].to_owned()).collect();
    assert_eq!(cells, [names[0], names[1], "'=1+1", names[3]]);
    assert!(!sgf.contains(&0x1b) && !csv.contains(&0x1b));
    let refusal = read_bytes(&csv, &Hints::default()).unwrap_err();
    assert!(refusal.to_string().contains("export the history as SGF"), "{refusal}");
}

#[test]
fn a_database_that_we_cannot_use_is_left_untouched() {
    let (folder, history) = open();
    history.import([game("f5", "A", "B", "2026")], &StopFlag::default()).unwrap();
    let path = folder.path().join("other");
    let good = fs::read(&history.path).unwrap();
    let changed =
        |place: usize, bytes: &[u8]| [&good[..place], bytes, &good[place + bytes.len()..]].concat();
    for (bytes, cause) in [
        (b"This is no database, but it is long enough to be taken for one.".repeat(9), "damaged"),
        (good[..good.len() / 2].to_vec(), "damaged"),
        (changed(good.len() - 4096, &[0xee; 4096]), "damaged"),
        (changed(60, &[0, 0, 0, 99]), "newer release"),
        (changed(68, b"else"), "another program"),
    ] {
        fs::write(&path, &bytes).unwrap();
        let error = History::open(&path).err().expect(cause).to_string();
        assert!(error.contains(cause), "{error}");
        assert!(fs::read(&path).unwrap() == bytes);
    }
}

#[test]
fn two_copies_at_once_lose_nothing() {
    let folder = tempfile::tempdir().unwrap();
    let path = &folder.path().join("history");
    std::thread::scope(|scope| {
        for copy in 0..2 {
            scope.spawn(move || {
                let history = History::open(path).unwrap();
                for id in (0..5).map(|number| Some(GameId(copy * 5 + number))) {
                    history
                        .log(&Record { id, ..game(BLACK_WINS, "A", "B", "2026") }, &mut None)
                        .unwrap();
                }
            });
        }
    });
    assert_eq!(History::open(path).unwrap().count(&Filter::default()).unwrap(), 10);
}

#[test]
fn part_of_a_name_is_text_in_any_letter_case_and_keeps_the_ratings() {
    let (_folder, history) = open();
    let games = [("Émile", "Anna"), ("100%", "Joanna"), ("Bo", "Иван")];
    let games = games.map(|(black, white)| game(BLACK_WINS, black, white, "2024"));
    history.import(games, &StopFlag::default()).unwrap();
    let part = |part: &str| Filter { name_part: Some(part.to_owned()), ..Filter::default() };
    for (text, found) in
        [("ANN", &[2, 1][..]), ("émi", &[1]), ("ива", &[3]), ("%", &[2]), ("_", &[]), ("*", &[])]
    {
        assert_eq!(ids(&history, part(text)), found, "{text}");
    }
    let ranked = history.ranking(&part("ann")).unwrap();
    let ranks: Vec<_> = ranked.iter().map(|it| (it.name.as_str(), it.rank)).collect();
    assert_eq!(ranks, [("Anna", 4), ("Joanna", 5)]);
}

#[test]
fn deleting_an_import_spares_what_was_played_before_or_since() {
    let (_folder, history) = open();
    let go_on = StopFlag::default();
    let played = |id, moves| Record { id: Some(GameId(id)), ..game(moves, "A", "B", "2024") };
    history.log(&played(1, "e6"), &mut None).unwrap();
    let file = [played(2, "d3"), played(3, "c4"), played(4, "f5"), game("f5d6", "", "", "1985")];
    let import = Filter { import: history.import(file, &go_on).unwrap().ids, ..Filter::default() };
    history.log(&played(2, BLACK_WINS), &mut None).unwrap();
    history.log(&played(5, "e6f6"), &mut None).unwrap();
    assert_eq!(ids(&history, import.clone()), [5, 4, 3]);

    let listed = history.list(&import, Page::ALL).unwrap();
    history.log(&played(3, "c4c3"), &mut None).unwrap();
    assert_eq!(history.delete(&listed, &go_on).unwrap(), 2);
    assert_eq!(ids(&history, Filter::default()), [6, 3, 2, 1]);
    assert_eq!(history.record(5).unwrap(), None);
}

#[test]
fn a_stopped_import_or_deletion_changes_nothing() {
    let (_folder, history) = open();
    history.log(&game(BLACK_WINS, "A", "B", "2024"), &mut None).unwrap();
    let stop = StopFlag::default();
    let games = ["d3", "c4"].map(|moves| game(moves, "A", "B", "2024"));
    let stop_at_second = (0..).zip(games).inspect(|(n, _)| _ = (*n == 1).then(|| stop.raise()));
    assert_eq!(history.import(stop_at_second.map(|(_, game)| game), &stop).unwrap().added, 0);
    let all = history.list(&Filter::default(), Page::ALL).unwrap();
    assert_eq!(history.delete(&all, &stop).unwrap(), 0);
    assert_eq!(ids(&history, Filter::default()), [1]);
}
