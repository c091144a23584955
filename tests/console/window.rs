//! A real window against a console, each as host and as guest.

use std::net::TcpListener;

use super::*;
use crate::common::display::Display;

/// A dialog puts its own keys on the status line.
fn wait_for_dialog(display: &Display, is_open: bool) {
    display.wait_until("a dialog come or go", |screen| screen.says("Confirm") == is_open);
}

/// Waits until the window's own record has so many moves.
fn wait_for_moves(display: &Display, count: usize) {
    display.wait_until("the console's move", |_| {
        let record = std::fs::read_to_string(display.home.path("game.sgf")).unwrap_or_default();
        record.matches(";B[").count() + record.matches(";W[").count() == count
    });
}

fn assert_both_logged_a_win_for_black(display: &Display, home: &Home) {
    assert_eq!(home.history(), display.home.history());
    assert_eq!(home.history().len(), 1);
    assert_eq!(home.history()[0]["winner"], "black");
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn real_window_joins_a_console_through_its_dialog_and_plays_othello() {
    let (display, home) = (Display::start(), Home::new());
    let (mut console, address) = home.host("othello");
    let window = display.open("play --record game.sgf", (640, 480));
    let keys = |text: &str| text.chars().map(|it| format!("0x{:x} ", it as u8)).collect::<String>();
    let (address, code) = (keys(&address), keys(CODE));
    display.xdotool(&format!("key F10 Right Right Right j {address} Tab {code} Tab Z o e Return"));
    console.expect("Zoe has joined");

    let turns = [("d3", "c3"), ("b3", "d2"), ("e1", "d6"), ("d7", "e3")];
    for (turn, (consoles, windows)) in turns.into_iter().enumerate() {
        console.type_line(consoles);
        wait_for_moves(&display, 2 * turn + 1);
        let along = |index, first| 120 + 40 * u32::from(windows.as_bytes()[index] - first);
        display.xdotool(&format!("mousemove {} {} click 1", along(0, b'a'), along(1, b'1')));
        console.expect(&format!("White plays {windows}."));
    }
    console.type_line("f4");
    console.expect("wins 13-0.");
    console.finish(0);
    display.quit(window);
    assert_both_logged_a_win_for_black(&display, &home);
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn real_window_hosts_gomoku_for_a_console_and_declines_a_draw() {
    let (display, home) = (Display::start(), Home::new());
    let settings = r#"{"version": 1, "gomoku_rules_shown": true}"#;
    display.home.write("data/settings.json", settings);
    let address = TcpListener::bind("127.0.0.1:0").unwrap().local_addr().unwrap().to_string();
    let options = format!("play gomoku --host {address} --code {CODE} --record game.sgf");
    let window = display.open(&options, (640, 480));
    wait_for_dialog(&display, true);
    let mut console = home.join(&address, "");
    console.expect("You play White.");
    wait_for_dialog(&display, false);

    console.type_line("draw");
    wait_for_dialog(&display, true);
    display.xdotool("key n");
    console.expect("Host declines a draw.");

    for (turn, answer) in ["11", "12", "13", "14"].into_iter().enumerate() {
        display.xdotool("key Return Right");
        console.type_line(answer);
        wait_for_moves(&display, 2 * turn + 2);
    }
    display.xdotool("key Return");
    console.expect("Host (Black) wins.");
    console.finish(0);
    display.quit(window);
    assert_both_logged_a_win_for_black(&display, &home);
}
