//! Nothing that a person wrote is lost: not by saving, by reviewing, by Esc or by a screenshot.

use std::fs;

use crate::common::picture::*;

const CLUB: &str = "Club games\r\n(;GM[2]PB[Ann]RE[B+R];B[fe];W[df])\r\n(;GM[2] PB[Bo];B[dc])\r\n";
/// A move, and a comment on it.
const COMMENT: &str = "Up Enter F6 c x Tab Enter";

struct Desk(tempfile::TempDir);

impl Desk {
    fn with(files: &[(&str, &str)]) -> Desk {
        let desk = Desk(tempfile::tempdir().unwrap());
        files.iter().for_each(|(name, text)| desk.write(name, text));
        desk
    }

    fn write(&self, name: &str, text: &str) {
        fs::create_dir_all(self.0.path().join(name).parent().unwrap()).unwrap();
        fs::write(self.0.path().join(name), text).unwrap();
    }

    fn read(&self, name: &str) -> String {
        String::from_utf8_lossy(&fs::read(self.0.path().join(name)).unwrap_or_default()).into()
    }

    fn play(&self, options: &str, keys: &str) -> Picture {
        let args = ["play"].into_iter().chain(options.split_whitespace()).chain(["--keys", keys]);
        Picture::after(self.0.path(), &args.collect::<Vec<_>>())
    }

    fn new_game(&self, keys: &str) -> Picture {
        self.play("othello --white human", keys)
    }

    fn history(&self) -> String {
        output(self.0.path(), &["history", "export", "--to", "sgf"])
    }

    /// The status and the complaint of a command.
    fn try_to(&self, command: &str) -> (Option<i32>, String) {
        let mut program = assert_cmd::Command::new(env!("CARGO_BIN_EXE_turbo-othello"));
        program.env("TURBO_OTHELLO_HOME", self.0.path()).current_dir(self.0.path());
        let output = program.args(command.split(' ')).output().unwrap();
        (output.status.code(), String::from_utf8(output.stderr).unwrap())
    }
}

/// The keys that type a file's name, and Enter.
fn name(text: &str) -> String {
    text.chars().map(|letter| format!("{letter} ")).collect::<String>() + "Enter"
}

#[test]
fn a_game_of_a_collection_is_saved_in_its_place() {
    let open = format!("F3 {} Enter", name("club.sgf"));
    for (options, keys) in [
        ("", format!("{open} c x Esc F2")),
        ("", format!("{open} c x Esc Alt+S v {} y", name("club.sgf"))),
        ("--open club.sgf --number 1", "F6 c x Esc Esc F2".to_owned()),
    ] {
        let desk = Desk::with(&[("club.sgf", CLUB)]);
        desk.play(options, &keys);
        let saved = desk.read("club.sgf");
        assert!(saved.starts_with("Club games\r\n(;") && saved.contains("B[fe]C[x]"), "{saved}");
        assert!(saved.ends_with(")\r\n(;GM[2] PB[Bo];B[dc])\r\n") && saved.contains("RE[B+R]"));
        assert!(!saved.contains("XI[") && desk.read("club.sgf.bak").is_empty(), "{saved}");
    }
}

#[test]
fn a_game_that_takes_another_course_does_not_replace_the_files_game() {
    let desk = Desk::with(&[("club.sgf", CLUB)]);
    let keys = format!("Backspace Backspace {} F2 Enter", clicks("f6"));
    desk.play("--open club.sgf --number 1", &keys);
    assert_eq!(desk.read("club.sgf"), CLUB);
    assert!(desk.read("othello-1.sgf").contains(";W[ff]"));
}

#[test]
fn a_restart_does_not_make_a_strangers_game_ones_own() {
    let desk = Desk::with(&[("club.sgf", CLUB)]);
    desk.play("--open club.sgf --number 2", "");
    desk.play("", "Backspace F2");
    assert_eq!(desk.read("club.sgf"), CLUB);
    desk.play("--open club.sgf --number 2", "");
    desk.play("", "F6 c x Esc F2");
    assert!(desk.read("club.sgf").contains("C[x]") && !desk.read("club.sgf").contains("XI["));
}

#[test]
fn two_games_of_one_collection_are_saved_side_by_side() {
    let [first, second] = ["Home", "End"].map(|key| format!("F3 {} {key} Enter", name("club.sgf")));
    let desk = Desk::with(&[("club.sgf", CLUB)]);
    desk.play(
        "--open club.sgf --number 1",
        &format!("F6 c a Esc {second} c b Esc F2 {first} c c Esc F2 Esc F2"),
    );
    let saved = desk.read("club.sgf");
    assert!(
        saved.contains("C[ac]") && saved.contains("C[b]") && desk.read("club.sgf.bak").is_empty(),
        "{saved}"
    );

    // A draft finds its game again, though its main line and the file have changed.
    desk.new_game(&format!("{first} c d Esc End Delete"));
    desk.new_game(&format!("{second} c e Esc F2"));
    desk.new_game(&format!("{first} F2"));
    let saved = desk.read("club.sgf");
    assert!(
        saved.contains("C[acd]") && saved.contains("C[be]") && saved.matches("(;GM").count() == 2,
        "{saved}"
    );
}

#[test]
fn details_that_are_not_written_back_stay_in_a_copy() {
    let game = "(;GM[2]DT[Spring 1987];B[fe])";
    let desk = Desk::with(&[("g.sgf", game)]);
    desk.play("--open g.sgf", "F6 c x Esc F2");
    assert_eq!(desk.read("g.sgf.bak"), game);
}

#[test]
fn a_file_of_another_kind_stays_and_another_name_is_offered() {
    for (file, text) in
        [("a.pgn", "[Event \"x\"]\n1. f5 d6"), ("a.lib", "\u{1}RenLib"), ("a.wtb", "\0")]
    {
        let desk = Desk::with(&[(file, text)]);
        desk.new_game(&format!("Up Enter F2 {} y Enter Enter", name(file)));
        assert_eq!(desk.read(file), text);
        assert!(desk.read("a.sgf").contains(";B["));
        assert_eq!(desk.try_to(&format!("console --record {file}")).0, Some(1));
        assert_eq!(desk.read(file), text);
    }
}

#[test]
fn a_file_that_holds_something_else_or_has_changed_is_kept() {
    let desk = Desk::with(&[("g.sgf", CLUB)]);
    assert!(desk.new_game("Up Enter F2 g Enter y").says("kept in g.sgf.bak"));
    assert_eq!(desk.read("g.sgf.bak"), CLUB);
    let edited = desk.read("g.sgf").replace("])\n", "]C[theirs])");
    desk.write("g.sgf", &edited);
    assert!(desk.play("", "F6 c x Esc F2").says("kept in g.sgf.bak2"));
    assert_eq!(desk.read("g.sgf.bak2"), edited);
    assert_eq!(desk.read("g.sgf").matches("(;GM").count(), 1);
}

#[test]
fn the_game_and_the_study_save_one_document() {
    let desk = Desk::with(&[]);
    assert!(desk.new_game(&format!("{COMMENT} F2 g Enter Esc F2")).says("g.sgf"));
    assert!(desk.read("g.sgf").contains("C[x]"));
    assert!(desk.play("", &clicks("c3")).says("g.sgf*"));
    desk.play("", "F2");
    assert!(desk.read("g.sgf").contains("C[x];W[cc]") && desk.read("g.sgf.bak").is_empty());
}

#[test]
fn the_record_file_the_autosave_and_the_history_get_the_notes() {
    let desk = Desk::with(&[]);
    desk.play("othello --white human --record g.sgf", &format!("{COMMENT} Esc {}", clicks("c3")));
    for file in ["g.sgf", "unfinished/1.sgf"] {
        assert!(desk.read(file).contains("C[x];W[cc]"), "{file}");
    }
    desk.play("", "Alt+M s y F6 End c y Esc");
    assert!(desk.history().contains("C[x];W[cc]C[y]"));
    desk.play("", "Alt+G h Enter F6 c Backspace z Esc");
    assert!(desk.history().contains("C[z];W[cc]C[y]"), "{}", desk.history());
}

#[test]
fn a_second_review_replaces_only_its_own_words() {
    let desk = Desk::with(&[]);
    desk.new_game("Up Enter F6 a c Space x Tab Enter a F2 g Enter");
    let again = output(desk.0.path(), &["review", "g.sgf", "--to", "sgf", "--lang", "zh"]);
    for saved in [desk.read("g.sgf"), again] {
        assert!(saved.contains("C[x\nTurbo Othello: "), "{saved}");
        assert_eq!(saved.matches("Turbo Othello: ").count(), 1);
    }
}

#[test]
fn typed_text_survives_esc_and_a_closed_window() {
    for (options, end) in
        [("othello --white human", "Esc"), ("othello --white human", ""), ("--open g.sgf", "")]
    {
        let desk = Desk::with(&[("g.sgf", "(;GM[2];B[fe])")]);
        desk.play(options, &format!("Up Enter F6 c x y z {end}"));
        assert!(desk.play("", "F6").says("xyz"), "{options} {end}");
    }
}

#[test]
fn every_edit_can_be_undone_and_redone() {
    let desk = Desk::with(&[("g.sgf", "(;GM[2];B[fe](;W[df];B[cc])(;W[ff]C[mine]))")]);
    desk.play("--open g.sgf", "F6 F2");
    let original = desk.read("g.sgf");
    for edit in
        ["v Delete", "Right Delete", "v u", "c x Esc", "a", "End 1 k", "End Enter Enter Esc"]
    {
        let after = |keys: &str| {
            desk.write("g.sgf", &original);
            desk.play("--open g.sgf", &format!("F6 {edit} {keys} F2"));
            desk.read("g.sgf")
        };
        assert_eq!(after("Ctrl+Z"), original, "{edit}");
        assert_ne!(after("Ctrl+Z Ctrl+Y"), original, "{edit}");
    }
}

#[test]
fn only_ones_own_unfinished_game_opens_on_the_board() {
    let desk = Desk::with(&[("f", "f5d6")]);
    desk.new_game("Up Enter F2 g Enter Alt+M s y Alt+G v h Enter");
    for (file, is_studied) in [("g.sgf", false), ("h.sgf", true), ("f", true)] {
        assert_eq!(desk.new_game(&format!("F3 {}", name(file))).says("Analysis"), is_studied);
    }
}

#[test]
fn a_draft_of_the_last_release_is_offered_and_a_damaged_one_is_reported() {
    let draft = include_str!("fixtures/v2/unsaved-study.sgf");
    let desk = Desk::with(&[("unsaved-studies/00ff.sgf", draft)]);
    assert!(desk.play("", "F6 b").says("hmm"));
    desk.write("unsaved-studies/00ff.sgf", &draft[..60]);
    assert!(desk.play("", "F6").says("Cannot read the unsaved study"));
    assert_eq!(desk.read("unsaved-studies/00ff.damaged-1"), draft[..60]);
}

#[test]
fn a_picture_is_written_only_under_a_pictures_name_and_over_our_own() {
    let desk = Desk::with(&[
        ("lab1.c", "main(){}"),
        ("lab2.c", "main(){}"),
        ("g.sgf", CLUB),
        ("t.png", "text"),
    ]);
    for command in [
        "run --screenshot lab1.c lab2.c",
        "play --open g.sgf --screenshot g.sgf",
        "--screenshot x.gif",
        "--screenshot t.png",
    ] {
        assert_eq!(desk.try_to(command).0, Some(2), "{command}");
    }
    assert_eq!(
        [desk.read("lab1.c"), desk.read("g.sgf"), desk.read("t.png")],
        ["main(){}", CLUB, "text"]
    );
    fs::write(desk.0.path().join("photo.png"), b"\x89PNG photo").unwrap();
    assert!(desk.try_to("--screenshot photo.png").1.contains("kept in photo.png.bak"));
    assert_eq!(desk.try_to("--keys Down --screenshot photo.png"), (Some(0), String::new()));
}
