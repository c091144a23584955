//! Which language is used where, and what never changes with it.

use std::fs;
use std::path::Path;

use crate::common::picture::*;

/// Standard output and then standard error, on a system with this locale.
fn run(home: &Path, locale: &str, command: &str, input: &str) -> String {
    let mut program = assert_cmd::Command::new(env!("CARGO_BIN_EXE_turbo-othello"));
    program.env("TURBO_OTHELLO_HOME", home).env("LANGUAGE", locale).current_dir(home);
    // The keys come last, and are one argument.
    let (options, keys) = command.split_once(" --keys ").unwrap_or((command, ""));
    program.args(options.split(' ')).args(if keys.is_empty() {
        vec![]
    } else {
        vec!["--keys", keys]
    });
    let output = program.write_stdin(input).output().unwrap();
    String::from_utf8([output.stdout, output.stderr].concat()).unwrap()
}

#[test]
#[cfg(target_os = "linux")]
fn the_window_follows_the_option_then_the_menu_then_the_system() {
    let home = tempfile::tempdir().unwrap();
    let is_english = |locale: &str, options: &str| {
        let said = run(home.path(), locale, &format!("play --screenshot s.png{options}"), "");
        assert_eq!(said, "");
        Picture::read(&home.path().join("s.png")).says("Computer level 3")
    };
    assert!(is_english("de_DE", "") && !is_english("zh_CN", ""));
    assert!(is_english("zh_CN", " --lang en") && !is_english("en_US", " --lang zh"));
    assert!(!is_english("en_US", " --keys Alt+O g Left Enter"));
    assert!(!is_english("en_US", "") && is_english("en_US", " --lang en"));
    assert!(is_english("en_US", " --keys Alt+O g Right Enter"));
    assert!(!is_english("zh_CN", ""));
}

#[test]
fn the_port_is_translated_around_the_same_board() {
    let home = tempfile::tempdir().unwrap();
    let [english, chinese] = ["en", "zh"]
        .map(|code| Picture::after(home.path(), &["--lang", code, "--keys", "Down Enter"]));
    assert!(english.says("White to move") && !chinese.says("White"));
    assert!(english.part(100, 100, 420, 420) == chinese.part(100, 100, 420, 420));
}

#[test]
fn commands_print_english_unless_they_are_told_otherwise() {
    let home = tempfile::tempdir().unwrap();
    assert!(run(home.path(), "zh_CN", "show -", "f5d6c3d3c4").contains("Opening: Tiger"));
    assert!(run(home.path(), "en_US", "show - --lang zh", "f5d6c3d3c4").contains("开局：虎"));
    assert!(run(home.path(), "zh_CN", "play --open none --keys Esc", "").is_ascii());
    let error = run(home.path(), "en_US", "draw - --lang zh", "circle（1);");
    assert!(error.contains("第 1 行：'（' 是全角符号"), "{error}");
    assert!(run(home.path(), "en_US", "show - --lang fr", "").contains("choose en or zh"));
}

#[test]
fn json_protocols_and_stored_games_are_the_same_in_every_language() {
    let [english, chinese] = ["en", "zh"].map(|code| {
        let home = tempfile::tempdir().unwrap();
        let run =
            |command, input| run(home.path(), code, &format!("{command} --lang {code}"), input);
        run("console othello --level 1 --seed 1 --record game.sgf", "f5\nresign\nn\n");
        let five = "(;GM[4]AB[hh][ih][jh][kh]AW[gh][aa][ca]PL[W];W[oo])";
        let saved = fs::read_to_string(home.path().join("game.sgf")).unwrap();
        assert!(saved.contains("PB[Player]PW[Computer level 1]"), "{saved}");
        [
            run("review - --json", five),
            run("show - --json", "f5d6c3d3c4"),
            run("history ranking --json", ""),
            run("engine othello", "play b a1\n"),
        ]
    });
    assert_eq!(english, chinese);
    let expected = ["fails to block", "Tiger", "Computer level 1", "?"];
    assert!(english.iter().zip(expected).all(|(text, part)| text.contains(part)), "{english:?}");
}

#[test]
fn the_console_takes_what_a_chinese_keyboard_types() {
    let home = tempfile::tempdir().unwrap();
    let command = "console gomoku --black human --white human --record game.sgf --lang zh";
    let said =
        run(home.path(), "en_US", command, "9，8\nａ，Ｆ\n悔棋\n１、１\n求和\n否\n认输。\n否\n");
    assert!(
        said.contains("不同意和棋") && said.contains("玩家 2（白方）因对手认输而获胜。"),
        "{said}"
    );
    assert_eq!(
        json_lines(home.path(), "show game.sgf")[0]["moves"],
        serde_json::json!(["h7", "a15"])
    );
}
