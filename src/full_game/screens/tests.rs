//! Draws every screen and dialog in every language, and checks that all their text can be read.
//!
//! To look at them too, name a folder in `TURBO_OTHELLO_SCREENS`.

use std::collections::BTreeSet;
use std::fs;
use std::path::Path;
use std::time::Duration;

use super::Ui;
use crate::full_game::play::{Keeper, Session, Thinking};
use crate::games::BySide;
use crate::language::{Language, say};
use crate::pc::{Window, screenshot};
use crate::storage::data_folder::{Folder, SettingsFile};
use crate::storage::record::{Hints, Record, Seat, read_bytes};
use crate::widgets::proof::PROOF;

const OPENING: &str = "f5d6c3d3c4";
const WIPE_OUT: &str = "d3c3b3d2e1d6d7e3f4";
const BLUNDERS: &str =
    "(;GM[4]SZ[9]RU[Renju]AB[ce][de][ee][fe]AW[be][aa][ca]PL[W];W[ii];B[ia];W[ge])";
const AGAINST_COMPUTER: &str =
    "(;GM[2]XV[1]XS[human:computer 1];B[dc];W[cc];B[bc];W[db];B[ea];W[df];B[dg];W[ec];B[fd])";

/// A name, the game on the board, and the keys. `@` stands for the keys that import `games.txt`.
const TOURS: &[(&str, &str, &str)] = &[
    ("game", OPENING, "F4 Alt+O v Alt+O n Click:120,120"),
    ("paused", OPENING, "p"),
    ("result", AGAINST_COMPUTER, ""),
    ("resigned", BLUNDERS, "Esc Alt+M s y"),
    ("gomoku", BLUNDERS, "Esc F4 Space"),
    ("gomoku-rules", BLUNDERS, ""),
    ("gomoku-strategy", BLUNDERS, "s"),
    ("rules", OPENING, "F1"),
    ("keys", OPENING, "F1 k"),
    ("strategy", OPENING, "F1 s"),
    ("about", OPENING, "Alt+H a"),
    ("game-menu", OPENING, "Alt+G"),
    ("move-menu", OPENING, "Alt+M Down"),
    ("other-menus", OPENING, "Alt+H Left Left Left"),
    ("new-game", OPENING, "F5 Right Tab Right Tab Right"),
    ("restart", OPENING, "n"),
    ("players", OPENING, "Alt+G p Right"),
    ("openings", OPENING, "Alt+G e Tab Down"),
    ("renju-openings", BLUNDERS, "Esc Alt+G e"),
    ("colours", OPENING, "Alt+O c Right Right Tab Right"),
    ("language", OPENING, "Alt+O g"),
    ("resign", OPENING, "Alt+M s"),
    ("draw", OPENING, "Alt+M d"),
    ("editor", OPENING, "F9"),
    ("editor-refusal", OPENING, "F9 c p"),
    ("save", OPENING, "F2 Alt+A"),
    ("replace", OPENING, "F2 g a m e s . t x t Enter"),
    ("picture", OPENING, "Alt+M i"),
    ("no-file", OPENING, "F3 x Enter"),
    ("first-mover", OPENING, "F3 w h o Enter"),
    ("which-game", OPENING, "F3 w h i c h Enter"),
    ("game-list", OPENING, "F3 g a m e s . t x t Enter"),
    ("bad-game", OPENING, "F3 g a m e s . t x t Enter End Enter"),
    ("clipboard", OPENING, "Ctrl+V"),
    ("import", OPENING, "@"),
    ("history", WIPE_OUT, "@ Enter a"),
    ("filter", OPENING, "@ Enter a f Alt+F x Enter"),
    ("filtered", OPENING, "@ Enter a f Alt+P a Enter"),
    ("export", OPENING, "@ Enter a e"),
    ("delete", OPENING, "@ Enter a d"),
    ("delete-game", OPENING, "@ Enter a d s"),
    ("ranking", OPENING, "@ Enter Esc Alt+G r a"),
    ("ranking-filtered", OPENING, "@ Enter Esc Alt+G r a f Alt+P a Enter"),
    ("statistics", OPENING, "@ Enter Esc Alt+G r a s"),
    ("host", OPENING, "Alt+N h"),
    ("cannot-host", OPENING, "Alt+N h Alt+P x Enter"),
    ("hosting", OPENING, "Alt+N h Alt+P 1 2 7 . 0 . 0 . 1 : 0 Enter"),
    ("join", OPENING, "Alt+N j"),
    ("cannot-join", OPENING, "Alt+N j Enter"),
    ("study", BLUNDERS, "Esc F6 t"),
    ("study-othello", "d3c3b3d2", "F6 Home Right 2"),
    ("study-variation", BLUNDERS, "Esc F6 Enter Enter Esc Enter"),
    ("study-menus", BLUNDERS, "Esc F6 Alt+S Right Right"),
    ("study-rule", BLUNDERS, "Esc F6 z l"),
    ("study-help", BLUNDERS, "Esc F6 F1"),
    ("comment", BLUNDERS, "Esc F6 c"),
    ("unsaved", BLUNDERS, "Esc F6 o Enter Delete o Enter"),
    ("explorer", "d3", "@ Enter Esc F6 x"),
    ("games-through", "d3", "@ Enter Esc F6 g f Alt+P a Enter"),
    ("viewer", OPENING, "F7 Right Right c c"),
    ("viewer-variables", OPENING, "F7 v Tab Right Right Tab Right Right"),
    ("viewer-example", OPENING, "F7 e Tab Tab Tab Right End"),
    ("flip-lesson", OPENING, "F8 Click:252,200 Enter a"),
    ("practice", OPENING, "F12"),
    ("practice-solution", OPENING, "F12 s"),
    ("practice-gomoku", BLUNDERS, "Esc F12 Click:40,50"),
    ("practice-none", OPENING, "F12 Click:450,130"),
];

/// Replays a tour, and returns its window.
fn tour(game: &str, keys: &str) -> Window {
    let home = tempfile::tempdir().unwrap();
    let named = "(;GM[2]PB[Ann]PW[Computer level 3]DT[2024]RE[B+R];B[dc];W[cc])\n(;GM[2];B[aa])";
    for (name, text) in [("games.txt", named), ("who", "e3"), ("which", "a1 b2")] {
        fs::write(home.path().join(name), text).unwrap();
    }
    let mut record: Record =
        read_bytes(game.as_bytes(), &Hints::default()).unwrap().remove(0).unwrap();
    record.seats.get_or_insert(BySide::from_fn(|_| Seat::Human));
    let folder = Folder::at(home.path());
    let thinking = Thinking { seed: 1, pace: Duration::ZERO, ..Thinking::default() };
    let session = Session::new(Keeper::new(folder.clone(), None), thinking, record).unwrap();
    let (mut settings, _) = SettingsFile::open(&folder);
    settings.values.records_folder = home.path().to_str().map(str::to_owned);
    let mut window =
        Window::replay(&keys.replace('@', "Alt+G h i g a m e s . t x t Enter")).unwrap();
    let _ = Ui::new(&mut window, session, settings, folder).run("");
    window
}

fn check(language: Language) {
    let (mut faults, mut seen) = (Vec::new(), BTreeSet::new());
    for (name, game, keys) in TOURS {
        let window = language.speak(|| tour(game, keys));
        if let Some(folder) = std::env::var_os("TURBO_OTHELLO_SCREENS") {
            let file = Path::new(&folder).join(format!("{}-{name}.png", language.code()));
            screenshot::save(window.photograph(), &file).unwrap();
        }
        let proof = PROOF.take();
        // A long list of moves is meant to be cut, and so is a long path.
        let is_meant =
            |fault: &str| fault.contains("f5 ") || fault.contains(std::path::is_separator);
        let is_fault = |fault: &&String| !(fault.starts_with("cut") && is_meant(fault));
        faults.extend(proof.faults.iter().filter(is_fault).map(|it| format!("{name}: {it}")));
        seen.extend(proof.seen);
    }
    assert!(faults.is_empty(), "{}", faults.join("\n"));
    if language == Language::English {
        let missing: Vec<_> =
            titles().filter(|title| !seen.iter().any(|it| it.contains(title))).collect();
        assert_eq!(missing, PLAIN_MESSAGES, "a screen with this title has no tour");
    }
}

/// No tour reaches these titles, which need a damaged file. They head a plain message or question.
const PLAIN_MESSAGES: [&str; 2] = ["Settings", "Warning"];

/// The longest fixed part of each title in the English catalogue.
fn titles() -> impl Iterator<Item = String> {
    let subjects = say::SUBJECTS.iter().filter(|(subject, _)| *subject != "programs");
    let entries = subjects.flat_map(|(_, entries)| *entries);
    let entries = entries.filter(|(name, ..)| name.starts_with("title_")).map(|it| it.2[0]);
    let longest = |title: &str| {
        title.split(['{', '}']).step_by(2).max_by_key(|part| part.len()).unwrap().trim().to_owned()
    };
    entries.map(longest).collect::<BTreeSet<_>>().into_iter()
}

#[test]
fn every_screen_can_be_read_in_english() {
    check(Language::English);
}

#[test]
fn every_screen_can_be_read_in_chinese() {
    check(Language::Chinese);
}
