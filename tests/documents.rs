//! Nothing that a person wrote is lost: not by saving, by reviewing, by Esc or by a screenshot.

use crate::common::*;

const CLUB: &str = "Club games\r\n(;GM[2]PB[Ann]RE[B+R];B[fe];W[df])\r\n(;GM[2] PB[Bo];B[dc])\r\n";
/// A move, and a comment on it.
const COMMENT: &str = "Up Enter F6 c x Tab Enter";

/// The keys that type a file's name, and Enter.
fn name(text: &str) -> String {
    typed(text) + "Enter"
}

#[test]
fn a_game_of_a_collection_is_saved_in_its_place() {
    let open = format!("F3 {} Enter", name("club.sgf"));
    for (options, keys) in [
        ("", format!("{open} c x Esc F2")),
        ("", format!("{open} c x Esc Alt+S v {} y", name("club.sgf"))),
        ("--open club.sgf --number 1", "F6 c x Esc Esc F2".to_owned()),
    ] {
        let home = Home::with("club.sgf", CLUB);
        home.play(options, &keys);
        let saved = home.read("club.sgf");
        assert!(saved.starts_with("Club games\r\n(;") && saved.contains("B[fe]C[x]"), "{saved}");
        assert!(saved.ends_with(")\r\n(;GM[2] PB[Bo];B[dc])\r\n") && saved.contains("RE[B+R]"));
        assert!(!saved.contains("XI[") && !home.path("club.sgf.bak").exists(), "{saved}");
    }
}

#[test]
fn a_game_that_takes_another_course_does_not_replace_the_files_game() {
    let home = Home::with("club.sgf", CLUB);
    let keys = format!("Backspace Backspace {} F2 Enter", clicks("f6"));
    home.play("--open club.sgf --number 1", &keys);
    assert_eq!(home.read("club.sgf"), CLUB);
    assert!(home.read("othello-1.sgf").contains(";W[ff]"));
}

#[test]
fn a_restart_does_not_make_a_strangers_game_ones_own() {
    let home = Home::with("club.sgf", CLUB);
    home.play("--open club.sgf --number 2", "");
    home.play("", "Backspace F2");
    assert_eq!(home.read("club.sgf"), CLUB);
    home.play("--open club.sgf --number 2", "");
    home.play("", "F6 c x Esc F2");
    assert!(home.read("club.sgf").contains("C[x]") && !home.read("club.sgf").contains("XI["));
}

#[test]
fn two_games_of_one_collection_are_saved_side_by_side() {
    let [first, second] = ["Home", "End"].map(|key| format!("F3 {} {key} Enter", name("club.sgf")));
    let home = Home::with("club.sgf", CLUB);
    home.play(
        "--open club.sgf --number 1",
        &format!("F6 c a Esc {second} c b Esc F2 {first} c c Esc F2 Esc F2"),
    );
    let saved = home.read("club.sgf");
    assert_has(&saved, &["C[ac]", "C[b]"]);
    assert!(!home.path("club.sgf.bak").exists(), "{saved}");

    // A draft finds its game again, though its main line and the file have changed.
    home.play(TWO_HUMANS, &format!("{first} c d Esc End Delete"));
    home.play(TWO_HUMANS, &format!("{second} c e Esc F2"));
    home.play(TWO_HUMANS, &format!("{first} F2"));
    let saved = home.read("club.sgf");
    assert_has(&saved, &["C[acd]", "C[be]"]);
    assert!(saved.matches("(;GM").count() == 2, "{saved}");
}

#[test]
fn details_that_are_not_written_back_stay_in_a_copy() {
    let game = "(;GM[2]DT[Spring 1987];B[fe])";
    let home = Home::with("g.sgf", game);
    home.play("--open g.sgf", "F6 c x Esc F2");
    assert_eq!(home.read("g.sgf.bak"), game);
}

#[test]
fn a_file_of_another_kind_stays_and_another_name_is_offered() {
    for (file, text) in
        [("a.pgn", "[Event \"x\"]\n1. f5 d6"), ("a.lib", "\u{1}RenLib"), ("a.wtb", "\0")]
    {
        let home = Home::with(file, text);
        home.play(TWO_HUMANS, &format!("Up Enter F2 {} y Enter Enter", name(file)));
        assert_eq!(home.read(file), text);
        assert!(home.read("a.sgf").contains(";B["));
        home.run(&format!("console --record {file}"), "").ends(1);
        assert_eq!(home.read(file), text);
    }
}

#[test]
fn a_file_that_holds_something_else_or_has_changed_is_kept() {
    let home = Home::with("g.sgf", CLUB);
    assert!(home.play(TWO_HUMANS, "Up Enter F2 g Enter y").says("kept in g.sgf.bak"));
    assert_eq!(home.read("g.sgf.bak"), CLUB);
    let edited = home.read("g.sgf").replace("])\n", "]C[theirs])");
    home.write("g.sgf", &edited);
    assert!(home.play("", "F6 c x Esc F2").says("kept in g.sgf.bak2"));
    assert_eq!(home.read("g.sgf.bak2"), edited);
    assert_eq!(home.read("g.sgf").matches("(;GM").count(), 1);
}

#[test]
fn the_game_and_the_study_save_one_document() {
    let home = Home::new();
    assert!(home.play(TWO_HUMANS, &format!("{COMMENT} F2 g Enter Esc F2")).says("g.sgf"));
    assert!(home.read("g.sgf").contains("C[x]"));
    assert!(home.play("", &clicks("c3")).says("g.sgf*"));
    home.play("", "F2");
    assert!(home.read("g.sgf").contains("C[x];W[cc]") && !home.path("g.sgf.bak").exists());
}

#[test]
fn the_record_file_the_autosave_and_the_history_get_the_notes() {
    let home = Home::new();
    home.play("othello --white human --record g.sgf", &format!("{COMMENT} Esc {}", clicks("c3")));
    for file in ["g.sgf", "data/unfinished/1.sgf"] {
        assert!(home.read(file).contains("C[x];W[cc]"), "{file}");
    }
    home.play("", "Alt+M s y F6 End c y Esc");
    assert!(home.output("history export --to sgf").contains("C[x];W[cc]C[y]"));
    home.play("", "Alt+G h Enter F6 c Backspace z Esc");
    assert_has(&home.output("history export --to sgf"), &["C[z];W[cc]C[y]"]);
}

#[test]
fn a_second_review_replaces_only_its_own_words() {
    let home = Home::new();
    let keys = format!("{} F6 End Left a c Space x Tab Enter a F2 g Enter", clicks(WIPE_OUT));
    home.play(TWO_HUMANS, &keys);
    let again = home.output("review g.sgf --to sgf --lang zh");
    for saved in [home.read("g.sgf"), again] {
        assert!(saved.contains("C[x\nTurbo Othello: "), "{saved}");
        let comment = saved.split("C[x\n").nth(1).unwrap().split(']').next().unwrap();
        assert_eq!(comment.matches("Turbo Othello: ").count(), 1);
    }
}

#[test]
fn typed_text_survives_esc_and_a_closed_window() {
    for (options, end) in [(TWO_HUMANS, "Esc"), (TWO_HUMANS, ""), ("--open g.sgf", "")] {
        let home = Home::with("g.sgf", "(;GM[2];B[fe])");
        home.play(options, &format!("Up Enter F6 c x y z {end}"));
        assert!(home.play("", "F6").says("xyz"), "{options} {end}");
    }
}

#[test]
fn every_edit_can_be_undone_and_redone() {
    let home = Home::with(
        "g.sgf",
        "(;GM[2];B[fe](;W[df];B[cc];W[dc];B[cd];W[fd];B[ce];W[bc];B[bb])(;W[ff]C[mine]))",
    );
    home.play("--open g.sgf", "F6 F2");
    let original = home.read("g.sgf");
    for edit in
        ["v Delete", "Right Delete", "v u", "c x Esc", "a", "End 1 k", "End Enter Enter Esc"]
    {
        let after = |keys: &str| {
            home.write("g.sgf", &original);
            home.play("--open g.sgf", &format!("F6 {edit} {keys} F2"));
            home.read("g.sgf")
        };
        assert_eq!(after("Ctrl+Z"), original, "{edit}");
        assert_ne!(after("Ctrl+Z Ctrl+Y"), original, "{edit}");
    }
}

#[test]
fn only_ones_own_unfinished_game_opens_on_the_board() {
    let home = Home::with("f", "f5d6");
    home.play(TWO_HUMANS, "Up Enter F2 g Enter Alt+M s y Alt+G v h Enter");
    for (file, is_studied) in [("g.sgf", false), ("h.sgf", true), ("f", true)] {
        let screen = home.play(TWO_HUMANS, &format!("F3 {}", name(file)));
        assert_eq!(screen.says("Analysis"), is_studied);
    }
}

#[test]
fn a_draft_of_the_last_release_is_offered_and_a_damaged_one_is_reported() {
    let draft = include_str!("fixtures/v2/unsaved-study.sgf");
    let home = Home::with("data/unsaved-studies/00ff.sgf", draft);
    assert!(home.play("", "F6 b").says("hmm"));
    home.write("data/unsaved-studies/00ff.sgf", &draft[..60]);
    assert!(home.play("", "F6").says("Cannot read the unsaved study"));
    assert_eq!(home.read("data/unsaved-studies/00ff.damaged-1"), draft[..60]);
}

#[test]
fn a_picture_is_written_only_under_a_pictures_name_and_over_our_own() {
    let files =
        [("lab1.c", "main(){}"), ("lab2.c", "main(){}"), ("g.sgf", CLUB), ("t.png", "text")];
    let home = Home::new();
    files.iter().for_each(|(file, text)| home.write(file, text));
    for command in [
        "run --screenshot lab1.c lab2.c",
        "play --open g.sgf --screenshot g.sgf",
        "--screenshot x.gif",
        "--screenshot t.png",
    ] {
        assert_eq!(home.run(command, "").status, 2, "{command}");
    }
    files.iter().for_each(|(file, text)| assert_eq!(home.read(file), *text));
    home.write("photo.png", b"\x89PNG photo");
    assert!(home.run("--screenshot photo.png", "").errors.contains("kept in photo.png.bak"));
    home.output("--keys Down --screenshot photo.png");
}
