//! Which language is used where, and what never changes with it.

use crate::common::*;

/// Standard output and then standard error, on a system with this locale.
fn run(home: &Home, locale: &str, words: &str, input: &str) -> String {
    let run = Run::of(home.command(words).env("LANGUAGE", locale), input.as_bytes());
    run.out + &run.errors
}

#[test]
#[cfg(target_os = "linux")]
fn the_window_follows_the_option_then_the_menu_then_the_system() {
    let home = Home::new();
    let is_english = |locale: &str, options: &str| {
        let said = run(&home, locale, &format!("play --screenshot s.png{options}"), "");
        assert_eq!(said, "");
        Picture::read(&home.path("s.png")).says("Computer level 3")
    };
    assert!(is_english("de_DE", "") && !is_english("zh_CN", ""));
    assert!(is_english("zh_CN", " --lang en") && !is_english("en_US", " --lang zh"));
    assert!(!is_english("en_US", r#" --keys "Alt+O g Left Enter""#));
    assert!(!is_english("en_US", "") && is_english("en_US", " --lang en"));
    assert!(is_english("en_US", r#" --keys "Alt+O g Right Enter""#));
    assert!(!is_english("zh_CN", ""));
}

#[test]
fn the_port_is_translated_around_the_same_board() {
    let home = Home::new();
    let [english, chinese] =
        ["en", "zh"].map(|code| home.screen(&format!("--lang {code}"), "Down Enter"));
    assert!(english.says("White to move") && !chinese.says("White"));
    assert!(english.board() == chinese.board());
}

#[test]
fn commands_print_english_unless_they_are_told_otherwise() {
    let home = Home::new();
    assert!(run(&home, "zh_CN", "show -", "f5d6c3d3c4").contains("Opening: Tiger"));
    assert!(run(&home, "en_US", "show - --lang zh", "f5d6c3d3c4").contains("开局：虎"));
    assert!(run(&home, "zh_CN", "play --open none --keys Esc", "").is_ascii());
    let error = run(&home, "en_US", "draw - --lang zh", "circle（1);");
    assert!(error.contains("第 1 行：（ 不是 C 语言的符号"), "{error}");
    assert!(run(&home, "en_US", "show - --lang fr", "").contains("choose en or zh"));
}

#[test]
fn json_protocols_and_stored_games_are_the_same_in_every_language() {
    let [english, chinese] = ["en", "zh"].map(|code| {
        let home = Home::new();
        let run = |command, input| run(&home, code, &format!("{command} --lang {code}"), input);
        run("console othello --level 1 --seed 1 --record game.sgf", "f5\nresign\nn\n");
        let five = "(;GM[4]RU[0]AB[hh][ih][jh][kh]AW[gh][aa][ca]PL[W];W[oo])";
        let saved = home.read("game.sgf");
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
    let home = Home::new();
    let command = "console gomoku --black human --white human --record game.sgf --lang zh";
    let said = run(&home, "en_US", command, "9，8\nａ，Ｆ\n悔棋\n１、１\n求和\n否\n认输。\n否\n");
    assert_has(&said, &["不同意和棋", "玩家 2（白方）因对手认输而获胜。"]);
    assert_eq!(home.moves("game.sgf"), "h7 a15");
}
