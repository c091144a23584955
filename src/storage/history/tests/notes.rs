//! Notes are never dropped, and an export restores everything.

use std::fs;

use rand::prelude::*;

use super::{BLACK_WINS, game, ids, open};
use crate::games::{Side, StopFlag};
use crate::storage::history::{Filter, History, Imported, Page};
use crate::storage::record::{Ending, GameId, Hints, Provenance, Record, read_bytes};

fn played(id: u64, moves: &str) -> Record {
    Record { id: Some(GameId(id)), ..game(moves, "A", "B", "2026") }
}

/// `record` with this comment on its first move.
fn noted(mut record: Record, comment: &str) -> Record {
    record.set_comment(&[record.moves[0]], comment);
    record
}

fn comment(history: &History, row: i64) -> String {
    let record = history.record(row).unwrap().unwrap();
    record.comment(&record.moves[..1])
}

fn import(history: &History, games: impl IntoIterator<Item = Record>) -> Imported {
    history.import(games, &StopFlag::default()).unwrap()
}

fn delete(history: &History, filter: &Filter) -> usize {
    history.delete(&history.list(filter, Page::ALL).unwrap(), &StopFlag::default()).unwrap()
}

fn export(history: &History) -> String {
    let mut sgf = Vec::new();
    assert!(history.export_sgf(&Filter::default(), &mut sgf).unwrap().is_empty());
    String::from_utf8(sgf).unwrap()
}

#[test]
fn an_export_restores_the_history_exactly() {
    let (_folder, history) = open();
    let log = |record: Record| history.log(&record, &mut None).unwrap();
    log(played(1, "d3"));
    import(&history, [game(BLACK_WINS, "A", "B", "2026"), played(9, "f5")]);
    (1..=3).for_each(|id| log(played(id, BLACK_WINS)));
    log(Record { is_unranked: true, ..noted(played(4, BLACK_WINS), "a]b\\\n谢") });
    log(Record { ending: Some(Ending::Resigned(Side::Black)), ..played(5, "d3c3") });
    log(Record { ending: Some(Ending::OutOfTime(Side::Black)), ..played(5, "d3c3") });
    log(played(5, "d3c5"));
    log(Record { id: Some(GameId(6)), ..game(BLACK_WINS, "?", "B", "2026") });
    let all = Filter::default();
    let state = || {
        let listed = history.list(&all, Page::ALL).unwrap().into_iter();
        let listed = listed.map(|it| (it.names, it.provenance, history.record(it.id).unwrap()));
        (listed.collect::<Vec<_>>(), history.statistics(&all).unwrap(), export(&history))
    };
    let before = state();
    let imported = before.0.iter().filter(|it| it.1 == Provenance::Imported);
    assert_eq!((before.0.len(), imported.count(), before.1[0].total().wins), (10, 2, 4));

    let games = read_bytes(before.2.as_bytes(), &Hints::default()).unwrap();
    let games: Vec<Record> = games.into_iter().map(Result::unwrap).collect();
    let nothing_new = Imported { duplicates: 10, ..Imported::default() };
    assert_eq!(import(&history, games.clone()), nothing_new);
    assert_eq!(delete(&history, &all), 10);
    let restored = import(&history, games.clone());
    assert_eq!(state(), before);
    assert_eq!(import(&history, games), nothing_new);
    assert_eq!(delete(&history, &Filter { import: restored.ids, ..all.clone() }), 10);
}

#[test]
fn an_import_keeps_the_notes_of_every_copy() {
    let (_folder, history) = open();
    for plain in [game(BLACK_WINS, "A", "B", "1985"), played(1, BLACK_WINS)] {
        let row = *import(&history, [plain.clone()]).ids.unwrap().start();
        let lessons = ["first", "second"].map(|text| noted(plain.clone(), text));
        assert!(!history.holds(&lessons[0]).unwrap());
        let counts = |it: Imported| (it.added, it.duplicates, it.annotated);
        assert_eq!(counts(import(&history, lessons.clone())), (0, 2, 1));
        assert_eq!(counts(import(&history, lessons.clone())), (0, 2, 0));
        assert_eq!(comment(&history, row), "first\nsecond");
        assert!(history.holds(&lessons[0]).unwrap() && history.holds(&plain).unwrap());
    }
    assert!(!history.holds(&played(2, BLACK_WINS)).unwrap());
}

#[test]
fn notes_for_a_damaged_game_get_a_row_of_their_own() {
    let (_folder, history) = open();
    let plain = game("f5", "A", "B", "1985");
    import(&history, [plain.clone()]);
    history.with(|it| Ok(it.execute_batch("UPDATE records SET sgf = '(;'")?)).unwrap();
    assert_eq!(import(&history, [noted(plain.clone(), "x")]).added, 1);
    assert_eq!(import(&history, [noted(plain, "x")]).added, 0);
    assert_eq!(comment(&history, 2), "x");
}

#[test]
fn taking_back_an_import_loses_no_earlier_game_and_no_later_note() {
    let (_folder, history) = open();
    let [old, edited, annotated, lesson] =
        ["d3", "c4", "f5", "e6"].map(|moves| game(moves, "A", "B", "1985"));
    import(&history, [noted(old.clone(), "mine")]);
    let file = [
        noted(old, "theirs"),
        edited.clone(),
        annotated.clone(),
        noted(lesson.clone(), "one"),
        noted(lesson, "two"),
    ];
    let last = Filter { import: import(&history, file).ids, ..Filter::default() };
    assert_eq!(comment(&history, 4), "one\ntwo");
    import(&history, [noted(annotated, "later")]);
    let listed = history.list(&last, Page::ALL).unwrap();
    assert!(history.save_notes(&edited, &noted(edited.clone(), "typed")).unwrap());
    assert_eq!(history.delete(&listed, &StopFlag::default()).unwrap(), 1);
    assert_eq!(ids(&history, last), [0; 0]);
    assert_eq!([1, 2, 3].map(|row| comment(&history, row)), ["mine\ntheirs", "typed", "later"]);
}

#[test]
fn logging_drops_notes_only_against_a_receipt() {
    let (_folder, history) = open();
    let log = |moves, text, receipt: &mut _| {
        history.log(&noted(played(1, moves), text), receipt).unwrap();
        assert_eq!(ids(&history, Filter::default()), [1]);
        comment(&history, 1).replace('\n', "")
    };
    let receipt = &mut None;
    assert_eq!(log("d3c3", "a", &mut None), "a");
    assert_eq!(log("d3", "b", &mut None), "ab");
    assert_eq!(log("d3c3b3", "c", &mut None), "cab");
    assert_eq!(log(BLACK_WINS, "d", receipt), "dcab");
    assert_eq!(log(BLACK_WINS, "e", receipt), "ecab", "only the player's own note is replaced");
    assert_eq!(log(BLACK_WINS, "f", &mut None), "ecabf");
    assert_eq!(log(BLACK_WINS, "g", receipt), "ecabfg");
}

#[test]
fn saved_notes_replace_those_that_were_read_and_join_any_others() {
    for record in [played(1, BLACK_WINS), game(BLACK_WINS, "A", "B", "1985")] {
        let (_folder, history) = open();
        let with = |text| noted(record.clone(), text);
        assert!(!history.save_notes(&record, &with("x")).unwrap());
        import(&history, [with("first")]);
        assert!(history.save_notes(&with("first"), &with("second")).unwrap());
        assert_eq!(comment(&history, 1), "second");
        assert!(history.save_notes(&with("first"), &with("third")).unwrap());
        assert_eq!(comment(&history, 1), "second\nthird");

        let read = history.record(1).unwrap().unwrap();
        let (mut now, line) = (noted(read.clone(), ""), game("d3c5", "", "", "1985").moves);
        now.promote(&line);
        assert!(history.save_notes(&read, &now).unwrap());
        let saved = history.record(1).unwrap().unwrap();
        assert_eq!(saved.moves_after(&line[..1]), [record.moves[1], line[1]]);
        assert_eq!(comment(&history, 1), "");
        assert_eq!(Record { tree: None, ..saved }, Record { tree: None, ..read });
    }
}

#[test]
fn a_deleted_games_comments_are_in_no_file() {
    let (_folder, history) = open();
    let random = &mut StdRng::seed_from_u64(23);
    let mut version = |id: u64| {
        let length = *[1, 20, 90, 900].choose(random).unwrap();
        noted(played(id, "d3"), &format!("secret {id}.").repeat(length))
    };
    import(&history, (1..=60).map(&mut version));
    // Rows that grow and shrink are moved between pages.
    for id in (1..=60).rev() {
        let read = history.record(id as i64).unwrap().unwrap();
        history.save_notes(&read, &version(id)).unwrap();
    }
    let is_readable = |id: i64| {
        let files = fs::read_dir(history.path.parent().unwrap()).unwrap();
        let bytes: Vec<u8> = files.flat_map(|it| fs::read(it.unwrap().path()).unwrap()).collect();
        String::from_utf8_lossy(&bytes).contains(&format!("secret {id}."))
    };
    for id in (1..=60).step_by(4) {
        assert!(is_readable(id));
        assert_eq!(delete(&history, &Filter { id: Some(id), ..Filter::default() }), 1);
        assert!(!is_readable(id), "{id}");
    }
}
