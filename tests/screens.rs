//! The full game's screens, by scripted replays. What a replay did is read back from its record.

use serde_json::{Value, json};

use crate::common::*;

/// The game that two people leave.
fn game(keys: &str) -> Value {
    replay(TWO_HUMANS, keys).1
}

#[test]
fn keys_and_clicks_play_alike_and_the_computer_answers() {
    let by_keys = replay("othello", "Up Enter").1;
    assert_eq!((&by_keys["moves"][0], &by_keys["turn"]), (&json!("d3"), &json!("black")));
    assert_eq!(by_keys["moves"], replay("othello", &clicks("d3")).1["moves"]);
}

#[test]
fn a_pass_is_announced_and_undo_goes_back_across_it() {
    let moves = clicks(BLACK_MUST_PASS);
    assert!(screen(&moves).says("Black had no move, and passed."));
    assert_eq!(game(&moves)["moves"][16], "pass");
    let undone = game(&format!("{moves} Backspace"));
    assert_eq!((undone["moves"].as_array().unwrap().len(), &undone["turn"]), (15, &json!("white")));
    assert_eq!(game(&format!("{moves} Ctrl+Z Ctrl+Z Ctrl+Y Ctrl+Y"))["moves"][16], "pass");
}

#[test]
fn undo_leaves_no_hint_or_mark_behind() {
    let hinted = screen("Up F4");
    assert!(["d3", "c4", "f5", "e6"].iter().any(|mv| hinted.says(&format!("Hint: {mv} ("))));
    assert!(!screen("Up F4 Enter F4 Backspace").says("Hint:"));
    assert!(screen("Up F4 Enter F4 Backspace").board() == screen("Up").board());
}

#[test]
fn the_end_locks_the_board_and_offers_another_game() {
    let wipeout = clicks(WIPE_OUT);
    let end = screen(&wipeout);
    assert!(end.discs(0) == 13 && end.says("Player 1 (Black) wins"));
    assert!(end.says("13 discs") && end.says("Black wins") && end.says("Discs: 13-0"));
    assert_eq!(game(&format!("{wipeout} Click:120,120 Enter"))["black"], 13);
    assert_eq!(game(&format!("{wipeout} Backspace"))["turn"], "black");
    for again in ["n", "Click:480,194"] {
        assert_eq!(game(&format!("{wipeout} {again} Up Enter"))["moves"], json!(["d3"]));
    }
}

#[test]
fn resigning_and_a_draw_ask_first() {
    assert!(screen("Up Enter Alt+M s").says("Give up the game for"));
    assert!(screen("Up Enter Alt+M d").says("White (Player 2) asks"));
    assert_eq!(game("Up Enter Alt+M s n")["winner"], Value::Null);
    assert_eq!(game("Up Enter Alt+M s y")["winner"], "black");
    assert_eq!(game("Up Enter Alt+M d n")["winner"], Value::Null);
    assert_eq!(game("Up Enter Alt+M d y")["winner"], "draw");
}

#[test]
fn the_clock_runs_but_not_in_a_pause_which_hides_the_board() {
    assert_eq!(replay("othello --clock 1", "Wait:61000").1["winner"], "white");
    assert_eq!(replay("othello --clock 1", "p Wait:600000 p Wait:59000").1["winner"], Value::Null);
    assert_eq!(Home::new().play("othello", "p").discs(WHITE), 0);
    assert_eq!(game("p Up Enter Esc Enter")["moves"], json!(["d3"]));
}

#[test]
fn the_new_game_dialog_sets_everything_and_is_remembered() {
    let home = Home::new();
    let keys = format!(
        "F5 Right Down Left Down Left Down Right Down Down Down {} Down Left Enter Enter Space",
        typed("Zoë")
    );
    let game = home.replay("", &keys).1;
    assert_eq!(fields(&game, "game size turn"), json!(["gomoku", 14, "black"]));
    assert_eq!(fields(&game, "black_name forbidden"), json!(["Zoë", []]));
    assert_eq!(home.replay("--new", "Space").1, game);
}

#[test]
fn the_new_game_dialog_offers_the_game_on_the_board() {
    let again = replay("gomoku --size 9 --rule renju --white human", "Enter F5 Enter Enter").1;
    assert_eq!(fields(&again, "size rule"), json!([9, "renju"]));
    assert_eq!(again["moves"], json!(["e5"]));
}

#[test]
fn the_mouse_alone_works_the_menus_the_dialogs_and_the_status_line() {
    let home = Home::new();
    // Game, New game, White: human, Start; two moves; Undo; Save, and its button.
    let keys = format!(
        "Click:30,10 Click:60,38 Click:220,294 Click:280,378 {} Click:360,470 Click:100,470 Click:230,380",
        clicks("f5d6")
    );
    home.play("", &keys);
    assert_eq!(home.show("othello-1.sgf")["moves"], json!(["f5"]));
}

#[test]
fn two_people_have_their_own_keys_in_gomoku_and_see_the_rules_once() {
    let home = Home::new();
    let options = "gomoku --white human";
    let game = home.replay(options, "Enter Enter Right Enter d Space w Space Down Enter").1;
    assert_eq!(game["moves"], json!(["h8", "i8", "i7"]));
    assert_eq!(home.replay(options, "Enter").1["moves"], json!(["h8"]));
}

#[test]
fn a_win_against_the_computer_offers_the_next_level() {
    let home = Home::new();
    let almost_won =
        "(;GM[2]XV[1]XS[human:computer 2];B[dc];W[cc];B[bc];W[db];B[ea];W[df];B[dg];W[ec])";
    home.write("won.sgf", almost_won);
    let win = clicks("f4");
    assert!(home.play("--open won.sgf", &win).says("You win!"));
    assert!(home.play("--open won.sgf", &format!("{win} Click:580,194")).says("Turning point"));
    for next in ["l", "Click:530,224"] {
        let game = home.replay("--open won.sgf", &format!("{win} {next} Up Enter")).1;
        assert_eq!(game["white_name"], "Computer level 3");
    }
}

#[test]
fn the_wins_are_those_of_the_same_two_players_at_one_game() {
    let wipeout = clicks(WIPE_OUT);
    let twice = screen(&format!("{wipeout} n {wipeout}"));
    assert!(twice.says("Of their last 2 games of Othello, Player 1 won 2 and Player 2 won 0."));
    let other_game = screen(&format!("{wipeout} F5 Right Enter Enter Alt+M s y"));
    assert!(other_game.says("Black resigned") && !other_game.says("Of their last"));
}

#[test]
fn the_computers_value_says_whose_lead_it_is() {
    let home = Home::with("four.txt", "h8 a1 i8 a3 j8 a5 k8");
    let screen = home.play("--open four.txt --rule freestyle --white computer --level 5", "Enter");
    assert!(screen.says("Black wins in 1"));
}

#[test]
fn a_forbidden_point_is_marked_and_refused() {
    let home = Home::with("renju.txt", "g8a1f8a3h9a5h10a7");
    let options = "gomoku --rule renju --white human --open renju.txt";
    assert!(home.play(options, "Enter Up").at(227, 247) == 0xaa0000);
    assert_eq!(home.replay(options, "Enter").1["black"], 4);
    assert!(home.play(options, "Enter").says("a double three is forbidden to Black."));
}

#[test]
fn the_editor_keeps_the_colours_when_the_turn_changes() {
    let game = game("F9 Click:120,120 Click:160,120 Enter Right w t p Click:280,200");
    assert_eq!(fields(&game, "moves black white"), json!([["e3"], 2, 6]));
}

#[test]
fn saving_asks_before_it_replaces_and_opening_asks_what_is_unclear() {
    let home = Home::new();
    let save = format!("Alt+G v {} Enter", typed("mine"));
    home.play(TWO_HUMANS, &format!("Up Enter {save} Backspace {save} n Esc"));
    let reopened = home.replay("othello", &format!("F3 {} Enter", typed("mine.sgf"))).1;
    assert_eq!(reopened["moves"], json!(["d3"]));
    home.play(TWO_HUMANS, &format!("{save} y"));
    assert_eq!(home.show("mine.sgf")["moves"], json!([]));

    home.write("two.txt", "e3f3\ne3d3");
    let keys = format!("F3 {} Enter w Down Enter End p", typed("two.txt"));
    let game = home.replay("othello", &keys).1;
    assert_eq!(fields(&game, "moves turn"), json!([["e3", "d3"], "white"]));
}

#[test]
fn the_history_imports_filters_reopens_and_exports() {
    let home = Home::with("games.txt", "d3c3b3d2e1d6d7e3f4\nf5d6");
    assert!(home.play("", &format!("F10 h i {} Enter", typed("games.txt"))).says("Added: 2"));
    assert_eq!(home.json("history list").len(), 2);
    assert!(home.play("", "F10 h").says("Games in the history: 0 (played here)"));
    assert!(home.play("", "F10 r").says("(played here)"));
    let black_won = "F10 h a f Up Up Up Right Enter";
    assert_eq!(home.replay("", &format!("{black_won} Enter")).1["black"], 13);
    assert!(home.play("", black_won).says("Games in the history, filtered: 1"));
    assert!(home.play("", &format!("{black_won} e s Enter")).says("The games are in history.sgf."));
    assert_eq!(home.json("show history.sgf").len(), 1);
}

#[test]
fn colours_are_remembered_and_damaged_settings_are_left_alone_until_asked() {
    let home = Home::new();
    home.play("", "Alt+O c Right Enter Alt+O c Right Esc");
    assert_eq!(home.play("", "").at(110, 110), BLUE);

    home.write("data/settings.json", "{oops");
    assert!(home.play("", "").says("Using the default settings."));
    assert_eq!(home.play("", "Enter Alt+O s").at(110, 110), 0x00aa55);
    assert_eq!(home.read("data/settings.json"), "{oops");
    home.play("", "Enter Alt+O c Right Enter Alt+O r y");
    assert_eq!(home.play("", "").at(110, 110), BLUE);
}

#[test]
fn f10_carries_the_ports_game_across_and_esc_loses_nothing() {
    let home = Home::new();
    home.screen("", &format!("{} F10 Esc", port_keys("f5d6c3")));
    let game = home.replay("", "").1;
    assert_eq!(fields(&game, "white black turn"), json!([5, 2, "black"]));
}

#[test]
fn after_f10_the_computer_answers_the_first_move() {
    let home = Home::new();
    home.screen("", &format!("{} F10 Esc", port_keys("f5")));
    let game = home.replay("", "").1;
    assert_eq!(fields(&game, "turn black_name"), json!(["white", "Computer level 3"]));
}

#[test]
fn the_computer_can_take_over_a_side() {
    let game = game("Up Enter F10 p Down Down Right Enter");
    assert_eq!(fields(&game, "turn white_name"), json!(["black", "Computer level 3"]));
}

#[test]
fn another_line_from_a_reopened_game_is_another_game() {
    let home = Home::new();
    home.play(TWO_HUMANS, &clicks(WIPE_OUT));
    home.play("", &format!("F10 h Enter Backspace {}", clicks("f4")));
    assert_eq!(home.json("history list").len(), 1);
    home.play("", "F10 h Enter Backspace Alt+M s y");
    let winners: Vec<_> =
        home.json("history list").iter().map(|game| game["winner"].clone()).collect();
    assert_eq!(winners, ["white", "black"]);

    home.write("old.sgf", "(;GM[2]PB[Ann]DT[1985]RE[B+R];B[fe])");
    let game = home.replay("--open old.sgf", &format!("Backspace {}", clicks("d6"))).1;
    assert_eq!(game["black_name"], "Player 1");
}

#[test]
fn long_names_stay_inside_their_places() {
    let long = "张三李四".repeat(30);
    let options = format!("othello --white human --black-name {long} --white-name {long}");
    let end = clicks(WIPE_OUT);
    let (long, short) = (Home::new().play(&options, &end), screen(&end));
    for (left, right) in [(0, 8), (428, 447), (621, 639)] {
        assert!(long.part(left, 20, right, 459) == short.part(left, 20, right, 459));
    }
}

#[test]
fn random_input_never_crashes_a_screen() {
    use rand::prelude::*;
    // Nothing here can reach the Network menu, so no replay listens on a port.
    let words = "Up Down Enter Enter Space Tab Backspace F1 F4 F5 F6 F7 F8 F9 Ctrl+Y Home End PageDown p 张 Wait:900";
    let words: Vec<_> = words.split(' ').collect();
    for seed in 0..6 {
        let mut random = StdRng::seed_from_u64(seed);
        let mut word = || match random.random_range(0..12) {
            0..3 => {
                format!("Click:{},{} ", random.random_range(-5..440), random.random_range(20..458))
            }
            3 => "F1 Esc ".to_owned(),
            _ => format!("{} ", words.choose(&mut random).unwrap()),
        };
        let keys: String = (0..150).map(|_| word()).collect();
        let options =
            ["othello", "gomoku --size 5", "gomoku --size 22 --rule renju"][seed as usize % 3];
        assert!(replay(&format!("{options} --level 1 --move-time 5"), &keys).1["moves"].is_array());
    }
}
