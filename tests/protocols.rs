//! `engine` and `match`, driven as other programs drive them.

use crate::common::*;

fn run(words: &str, input: impl AsRef<[u8]>) -> Run {
    let home = Home::new();
    let run = home.run(words, input);
    assert_eq!(home.file_count(), 0, "engines store nothing");
    run
}

fn output(words: &str, input: impl AsRef<[u8]>) -> String {
    run(words, input).quiet()
}

/// The answers to commands separated by `;`.
fn gtp(commands: &str) -> Vec<String> {
    let answers = output("engine othello --level 2", commands.replace(';', "\r\n"));
    answers.split_terminator("\n\n").map(|answer| answer.trim_end().to_owned()).collect()
}

fn gomocup(commands: &str) -> Vec<String> {
    let answers = output("engine gomoku --level 5", commands.replace(';', "\r\n"));
    answers.lines().map(str::to_owned).collect()
}

/// `play` commands for a transcript without passes.
fn plays(transcript: &str) -> String {
    let moves = (0..transcript.len()).step_by(2).map(|at| &transcript[at..at + 2]);
    moves.zip(["b", "W"].iter().cycle()).map(|(mv, side)| format!("play {side} {mv};")).collect()
}

#[test]
fn gtp_answers_with_ids_and_knows_its_commands() {
    let answers = gtp(
        "7 protocol_version;;# note;known_command undo;known_command x;8 x;boardsize 9;quit;name",
    );
    assert_eq!(
        answers,
        ["=7 2", "= true", "= false", "?8 unknown command", "? unacceptable size", "="]
    );
}

#[test]
fn a_gtp_error_leaves_the_position_unchanged() {
    let bad = "play w a1;play w f5;play b d3;play w pass;play w z9;play x d6;play w;genmove b;final_score;komi x;time_left w x 0;é";
    let answers = gtp(&format!("play b F5;showboard;{bad};showboard;undo;undo"));
    let [_, before, errors @ .., after, undone, too_far] = &answers[..] else {
        panic!("{answers:?}")
    };
    assert_eq!(errors.len(), 12);
    assert!(errors.iter().all(|answer| answer.starts_with("? ")), "{errors:?}");
    assert_eq!(errors[0], "? illegal move: it flips nothing");
    assert_eq!((before, undone.as_str(), too_far.as_str()), (after, "=", "? cannot undo"));
}

#[test]
fn gtp_takes_a_forced_pass_spoken_or_not() {
    let black_is_blocked = plays(BLACK_MUST_PASS);
    for pass in ["", "play b pass;", "play B PA;", "genmove black;"] {
        let answers = gtp(&format!("{black_is_blocked}{pass}reg_genmove w;play w c3"));
        assert!(answers.iter().all(|answer| answer.starts_with('=')), "{answers:?}");
        assert!(["= c3", "= g3", "= b4"].contains(&answers[answers.len() - 2].as_str()));
    }
}

#[test]
fn gtp_scores_a_finished_game() {
    let answers = gtp(&format!("{}genmove w;final_score", plays(WIPE_OUT)));
    assert_eq!(answers[9..], ["= pass", "= B+64"]);
}

#[test]
fn gomocup_plays_and_takes_back() {
    let four = "BOARD;3,0,2;0,0,1;4,0,2;2,0,1;5,0,2;9,9,1;6,0,2;DONE";
    let answers = gomocup(&format!(
        "START 20;INFO folder x y;{four};TAKEBACK 7,0;TAKEBACK 6,0;turn 6, 0;RESTART;BEGIN;END;ABOUT"
    ));
    assert_eq!(answers, ["OK", "7,0", "OK", "OK", "7,0", "OK", "10,10"]);
}

#[test]
fn gomocup_goes_by_the_rule_and_by_its_colour() {
    // The engine can fill a gap to make six, or else has to block at 5,2.
    let board = "BOARD;0,0,1;1,0,1;2,0,1;4,0,1;5,0,1;0,2,1;1,2,2;2,2,2;3,2,2;4,2,2;9,9,2;9,12,2";
    let answer =
        |rule, more| gomocup(&format!("START 15;INFO rule {rule};{board};{more}DONE")).remove(1);
    assert_eq!([answer(0, ""), answer(1, ""), answer(4, "")], ["3,0", "5,2", "5,2"]);
    assert_eq!(answer(4, "14,14,2;"), "3,0", "with a stone less it is White");
}

#[test]
fn gomocup_refuses_bad_input_and_goes_on() {
    let bad = "BEGIN;TURN 7,7;TURN 15,0;TURN -1,-1;TURN x;TAKEBACK 1,1;START 4;START;RECTSTART 9,10;\
               BOARD;1,1,1;1,1,2;DONE;BOARD;1,1,3;DONE";
    let answers = gomocup(&format!("TURN 1,1;START 15;BEGIN;{bad};hello;TAKEBACK 7,7"));
    let kinds: Vec<&str> = answers.iter().map(|answer| answer.split(' ').next().unwrap()).collect();
    assert_eq!(kinds, [&["ERROR", "OK", "7,7"][..], &["ERROR"; 11], &["UNKNOWN", "OK"]].concat());
    let noise = [&[0xff; 100_000][..], b"\nSTART 5\n"].concat();
    assert!(output("engine gomoku", noise).ends_with("\nOK\n"));
}

#[test]
fn a_bad_setting_answers_each_move_until_it_is_mended() {
    let answers = gomocup(
        "START 15;INFO rule 8;ABOUT;BEGIN;BEGIN;INFO rule 1;INFO time_left x;BEGIN;INFO time_left 9000;BEGIN",
    );
    let rule = "ERROR rule 8 is not supported: use 0, 1 or 4";
    assert_eq!(answers[2..], [rule, rule, "ERROR time_left needs a number", "7,7"]);
}

#[test]
fn yixin_board_gets_its_forbidden_points_and_a_move() {
    let stones = "7,6,1;0,0,2;7,8,1;0,2,2;6,7,1;0,4,2;8,7,1;0,6,2";
    let answers = gomocup(&format!(
        "info show_detail 1;yxshowinfo;START 15 15;INFO rule 2;INFO max_node 30000;start 15 15;\
         yxboard;{stones};done;yxshowforbid;yxhashclear;turn 7,7;turn 14,14"
    ));
    assert_eq!(answers[..3], ["OK", "OK", "FORBID 0707."]);
    assert!(answers[3].ends_with("a double three is forbidden to Black"), "{answers:?}");
    assert!(answers[4].starts_with(|it: char| it.is_ascii_digit()), "{answers:?}");
}

#[test]
fn yixin_board_may_ask_its_database_stop_the_search_and_limit_its_depth() {
    let answers = output("engine gomoku", fixture("records/yixin-unlimited.txt"));
    assert!(answers.starts_with("OK\nOK\n") && answers.lines().count() == 3, "{answers}");
    // Without the limit, either search would take a quarter of an hour.
    for limit in ["turn 7,7;yxstop", "info max_depth 2;turn 7,7"] {
        let commands = format!("start 15;info timeout_turn 900000;{limit};").replace(';', "\n");
        assert_eq!(output("engine gomoku", commands).lines().count(), 2);
    }
}

#[cfg(unix)]
#[test]
fn an_engine_may_suggest_its_moves_and_end_its_lines_in_cr_and_is_told_its_time() {
    let folder = Home::new();
    let play = |game, opening, script: &str| {
        folder.write("engine.sh", script);
        let engine = format!("cmd:sh {}", folder.path("engine.sh").display());
        let options = format!("--game {game} --games 2 --move-time 5000 --moves --openings -");
        output(&format!(r#"match level:1 "{engine}" {options}"#), opening)
    };
    let suggester = r"while read -r word rest; do case $word in
        START) x=0; printf 'OK\r';; PLAY) printf '%s\r' $rest;;
        TURN|DONE) printf 'SUGGEST %d,0\r' $x; x=$((x + 1));; esac; done";
    let report = play("gomoku", "h8", suggester);
    assert_has(&report, &["a15", "b15"]);
    assert!(!report.contains("hung"), "{report}");

    let listener = r#"while read -r line; do case $line in
        time*) told="$told/$line"; echo =;; genmove*) echo "? $told";; *) echo =;; esac; done"#;
    let report = play("othello", "f5", listener);
    assert!(report.contains("/time_settings 5 5 1/time_left white 5 1"), "{report}");
}

#[test]
fn the_managers_clock_overrides_a_long_move_time() {
    for limit in ["timeout_turn 0", "time_left -5", "timeout_match 100", "max_node 1000"] {
        let home = Home::new();
        let mut engine = home.start("engine gomoku --move-time 3600000");
        engine.type_line(format!("START 20\nINFO max_memory 1\nINFO {limit}\nTURN 0,0"));
        assert!(engine.finish(0).contains(','), "{limit}");
    }
}

#[cfg(unix)]
#[test]
fn a_managers_name_for_it_makes_it_a_gomocup_engine() {
    let folder = Home::new();
    let about = format!("name=\"Turbo Othello\", version=\"{}\"\n", env!("CARGO_PKG_VERSION"));
    for brain in ["PBRAIN-turbo", "engine"].map(|name| folder.path(name)) {
        std::os::unix::fs::symlink(PROGRAM, &brain).unwrap();
        assert_eq!(Run::of(&mut std::process::Command::new(brain), b"ABOUT\n").success(), about);
    }
}

#[test]
fn a_match_drives_our_own_engines_to_the_end() {
    for game in ["othello", "gomoku"] {
        let engine = format!("cmd:'{PROGRAM}' engine {game} --level 4");
        let report =
            output(&format!(r#"match "{engine}" random --game {game} --games 4 --seed 1"#), "");
        assert_has(&report, &[": 4 wins, 0 draws, 0 losses\n"]);
        assert!(!report.contains("because"), "{report}");
        assert_has(&report, &["A (Black) wins", "A (White) wins"]);
        assert_eq!(report.contains(", CPU "), cfg!(target_os = "linux"));
    }
}

#[test]
fn a_seed_repeats_a_match() {
    let games = |seed| {
        let args = format!(
            "match level:3 level:2 --game gomoku --rule renju --size 9 --games 2 --moves --seed {seed}"
        );
        output(&args, "").split("Time of").next().unwrap().to_owned()
    };
    assert_eq!(games(1), games(1));
    assert_ne!(games(1), games(2));
}

#[test]
fn openings_come_from_a_file_and_a_bad_one_is_named() {
    let args = "match eval:discs random --depth 1 --games 4 --moves --openings -";
    let report = output(
        args,
        "My openings\r# two of them\r1. F5-ｄ６\n\ne6f6c4c5c6d6g7f4g4g6e7h8h6g5g8f8c3\n",
    );
    assert_eq!(
        (report.matches(": f5 d6 ").count(), report.matches(" f8 pass c3 ").count()),
        (2, 2)
    );
    let errors = run(args, "f5\nf5a1\n").ends(1);
    assert_eq!(errors, "turbo-othello: standard input, line 2: move 2 (a1): it flips nothing\n");
}

#[test]
fn a_match_that_cannot_start_says_why() {
    for (args, expected, cause) in [
        ("match level:9 random", 2, "from 1 to 8"),
        ("match eval:luck random", 2, "patterns"),
        ("match eval:discs random --game gomoku", 2, "only Othello"),
        ("match random random --rule renju", 2, "--game gomoku"),
        ("match cmd:./absent random", 1, "cannot start ./absent"),
    ] {
        assert_has(&run(args, "").ends(expected), &[cause]);
    }
}

#[cfg(unix)]
#[test]
fn a_faulty_engine_loses_each_game_with_the_reason() {
    let always = |answer| format!("while read x; do echo {answer}; done");
    let after_start = |answer| format!("read x; echo OK; {}", always(answer));
    for (game, script, reason) in [
        ("othello", "read x; exit 3", "died (exit status: 3)"),
        ("othello", "exec sleep 60", "hung"),
        ("othello", "exec yes", "hung"),
        ("othello", &always("= a1"), "played an illegal move, a1"),
        ("othello", &always("= resign"), "resigned"),
        ("othello", &always("? no"), "refused 'boardsize 8': no"),
        ("gomoku", &after_start("0,0"), "played an illegal move, a15"),
        ("gomoku", &after_start("99,0"), "played an illegal move: 99,0"),
        ("gomoku", &always("ERROR size"), "answered 'ERROR size'"),
    ] {
        let timeout = if reason == "hung" { 100 } else { 20_000 };
        let engine = format!("cmd:sh -c '{script}'");
        let options = format!("--game {game} --games 2 --timeout {timeout} --openings -");
        let args = format!(r#"match level:1 "{engine}" {options}"#);
        let report = output(&args, if game == "othello" { "f5" } else { "h8" });
        assert_eq!(report.matches(&format!("wins because B {reason}")).count(), 2, "{report}");
        assert!(report.contains("\nB forfeited 2 of the games\n"), "{report}");
        assert!(!report.contains("A forfeited"), "{report}");
    }
}

#[test]
#[ignore = "needs Debian's grhino"]
fn gtp_rhino_plays_through_a_match() {
    let rhino = "cmd:/usr/games/gtp-rhino -b 0 -l 1";
    let report = output(&format!(r#"match random "{rhino}" --games 6 --moves --seed 1"#), "");
    assert!(report.contains(" pass ") && !report.contains("because"), "{report}");
}
