//! The program in a real window. These tests need Xvfb and xdotool, so they run only on request:
//! `cargo test -- --ignored real_window`.

use crate::common::display::Display;
use crate::common::*;

fn recorded_squares(display: &Display) -> String {
    display.home.moves("game.sgf").replace("pass", "").replace(' ', "")
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn real_window_takes_a_whole_game_of_keys_without_delay() {
    let display = Display::start();
    let program = display.open("", (640, 480));
    let keys = port_keys(LONG_GAME);
    assert!(keys.split_whitespace().count() > 200);
    display.xdotool(&format!("key --delay 0 {}", keys.replace("Enter", "Return")));

    let expected = display.home.screen("", &keys);
    assert_eq!(expected.discs(WHITE), 57);
    display
        .wait_until("the end of the game", |screen| screen.part(0, 0, 639, 479) == expected.pixels);
    display.quit(program);
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn real_window_takes_instant_clicks_in_order_with_keys_at_any_size() {
    for (width, height) in [(640, 480), (1280, 960), (1280, 480), (800, 900)] {
        let display = Display::start();
        let program = display.open("play --white human --record game.sgf", (width, height));
        let scale = f64::min(f64::from(width) / 640.0, f64::from(height) / 480.0);
        let place = |x: u32, y: u32| {
            let along = |pixel, extent, middle| {
                f64::from(extent) / 2.0 + (f64::from(pixel) - middle) * scale
            };
            (along(x, width, 320.0) as usize, along(y, height, 240.0) as usize)
        };
        let (x, y) = place(636, 470);
        display.wait_until("the new size", |screen| screen.at(x, y) == 0xaaaaaa);

        // Each move is played and undone three times before it stays: 236 clicks among 177 keys.
        let turn = |square: &[u8]| {
            let (x, y) = place(
                120 + 40 * u32::from(square[0] - b'a'),
                120 + 40 * u32::from(square[1] - b'1'),
            );
            let click = format!("mousemove {x} {y} click --delay 0 1 ");
            format!("{click} key --delay 0 BackSpace ").repeat(3) + &click
        };
        display.xdotool(&LONG_GAME.as_bytes().chunks(2).map(turn).collect::<String>());
        display.quit(program);

        assert_eq!(recorded_squares(&display), LONG_GAME, "at {width}x{height}");
    }
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn real_window_answers_while_the_computer_thinks() {
    let display = Display::start();
    display.home.write("start.txt", &LONG_GAME[..40]);
    let options =
        "play --open start.txt --white computer --level 8 --move-time 600000 --record game.sgf";
    let program = display.open(options, (640, 480));
    display.xdotool("mousemove 240 120 click 1 key F10");
    display.wait_until("the menu", |screen| screen.at(10, 10) == 0x00aa00);
    display.xdotool("key Escape ctrl+z");
    display.quit(program);
    assert_eq!(recorded_squares(&display), &LONG_GAME[..40]);
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn real_window_goes_on_while_another_program_locks_the_history() {
    let display = Display::start();
    display.home.play("", "F10 h");
    let program = display.open("play --white human", (640, 480));
    let other = rusqlite::Connection::open(display.home.path("data/history.sqlite")).unwrap();
    other.execute_batch("BEGIN EXCLUSIVE").unwrap();

    let is_waiting = |screen: &Picture| screen.says("Waiting for the history");
    display.xdotool("key F10 h");
    display.wait_until("the progress box", is_waiting);
    display.xdotool("key Escape");
    display.wait_until("the game", |screen| !is_waiting(screen) && screen.says("Quit"));

    display.xdotool("key F10 h");
    display.wait_until("the progress box again", is_waiting);
    drop(other);
    display.wait_until("the list", |screen| screen.says("Games in the history: 0"));
    display.xdotool("key Escape");
    display.quit(program);
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn real_window_takes_the_keypad_and_a_russian_layout() {
    for layout in ["ru", "ru,us"] {
        let display = Display::start();
        display.set_layout(layout);
        let options = "play gomoku --white human --record game.sgf";
        let program = display.open(options, (640, 480));
        display.xdotool("key Return"); // Closes the rules.
        // The numbers are places on the keyboard: 80 is the keypad's 8, 25 W, 38 A, 52 Z, 58 M, 30 U.
        display.xdotool("key 80 Return 25 38 space 80 Return 25 space 37+52 64+58 30");
        // With NumLock on, the keypad types digits and moves nothing.
        display.xdotool("key 77 80 77 Down Down Down Return");
        display.quit(program);
        let record = display.home.read("game.sgf");
        let moves: Vec<&str> = record.split(';').skip(2).map(|node| &node[..5]).collect();
        assert_eq!(moves, ["B[hg]", "W[gf]", "B[gg]"], "{layout}");
    }
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn real_window_saves_a_screenshot_beside_the_earlier_ones() {
    let display = Display::start();
    display.home.write("screenshot-1.png", "mine");
    let program = display.open("", (640, 480));
    display.xdotool("key ctrl+F5 Escape");
    assert_has(&program.finish(0), &["screenshot-2.png"]);
    assert!(Picture::read(&display.home.path("screenshot-2.png")) == display.home.screen("", ""));
    assert_eq!(display.home.read("screenshot-1.png"), "mine");
}
