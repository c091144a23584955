//! Databases that earlier releases wrote. Never write those files again.

use std::fs;
use std::path::Path;

use tempfile::TempDir;

use super::{game, ids};
use crate::games::StopFlag;
use crate::storage::history::{Filter, History, Page, Target};
use crate::storage::record::Provenance::{Imported, Played};

/// Its games: 1 was finished by two copies, 2 to 5 were imported, and 3 was then played on.
/// Games 4 and 5 are not ranked, and 6 was deleted.
const MARKS: &str = "v2/marks.sqlite";

fn copy_of(fixture: &str) -> (TempDir, std::path::PathBuf) {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("history.sqlite");
    fs::copy(Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures").join(fixture), &path)
        .unwrap();
    (folder, path)
}

/// All that a reader can learn.
fn contents(history: &History) -> impl PartialEq + std::fmt::Debug + use<> {
    let (all, mut sgf) = (Filter::default(), Vec::new());
    assert!(history.export_sgf(&all, &mut sgf).unwrap().is_empty());
    let first_move = Target::new(&game("f5", "", "", "2026").last_position().unwrap());
    let through = history.list_through(&first_move, &all).unwrap();
    assert!(!through.is_empty() && !sgf.is_empty());
    (history.list(&all, Page::ALL).unwrap(), history.statistics(&all).unwrap(), through, sgf)
}

#[test]
fn the_marks_in_white_space_become_columns() {
    let (_folder, path) = copy_of(MARKS);
    let has_deleted_comment =
        || String::from_utf8_lossy(&fs::read(&path).unwrap()).contains("secret");
    assert!(has_deleted_comment());
    let history = History::open(&path).unwrap();
    assert!(!has_deleted_comment());
    let listed = history.list(&Filter::default(), Page::ALL).unwrap();
    let provenances: Vec<_> = listed.iter().rev().map(|entry| entry.provenance).collect();
    assert_eq!(provenances, [Played, Imported, Played, Imported, Imported]);
    assert_eq!(ids(&history, Filter { import: Some(2..=6), ..Filter::default() }), [5, 4, 2]);
    let ranking = history.ranking(&Filter::default()).unwrap();
    let ranked: Vec<_> = ranking.iter().map(|it| it.name.as_str()).collect();
    assert_eq!(ranked, ["Ann", "Cy", "Eli", "Bo", "Dee", "Fay"]);
    let marked = "SELECT count(*) FROM records WHERE substr(sgf, -2) != ')' || char(10)";
    assert_eq!(history.with(|it| Ok(it.query_row(marked, [], |row| row.get(0))?)).ok(), Some(0));
    assert_eq!(history.record(2).unwrap().unwrap().comment(&[]), "Not XU[1");
    let added = history.import([game("f5", "A", "B", "2026")], &StopFlag::default()).unwrap();
    assert_eq!(added.ids, Some(7..=7));
}

#[test]
fn an_old_database_that_cannot_be_written_reads_as_if_migrated() {
    for fixture in ["v1/history.sqlite", "v2/history.sqlite", MARKS] {
        let (_folder, path) = copy_of(fixture);
        let bytes = fs::read(&path).unwrap();
        // A file's permissions would not stop an administrator.
        let protected = History::open(Path::new(&format!("file:{}?mode=ro", path.display())));
        let protected = protected.unwrap();
        let (listed, peeked) = (contents(&protected), contents(&History::peek(&path).unwrap()));
        let refusal = protected.log(&game("f5", "A", "B", "2026"), &mut None).unwrap_err();
        assert!(refusal.to_string().contains("readonly"), "{refusal}");
        assert!(fs::read(&path).unwrap() == bytes);
        let migrated = contents(&History::open(&path).unwrap());
        assert!(fs::read(&path).unwrap() != bytes);
        assert_eq!((&listed, &peeked), (&migrated, &migrated), "{fixture}");
    }
}
