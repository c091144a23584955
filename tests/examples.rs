//! The programs of `docs/examples`, replayed and photographed as a student's own would be.

use std::path::Path;
use std::process::Command;

use crate::common::*;

/// `cargo test` builds the examples, but `cargo test --test all` alone does not.
fn after(example: &str, keys: &str) -> Picture {
    let program = Path::new(PROGRAM).with_file_name("examples");
    let home = Home::new();
    let file = home.path("picture.png");
    let mut command = Command::new(program.join(example));
    command.env("TURBO_OTHELLO_KEYS", keys).env("TURBO_OTHELLO_SCREENSHOT", &file);
    command.output().expect("run `cargo build --examples` first");
    Picture::read(&file)
}

#[test]
fn the_lab_draws_the_circle_that_was_typed() {
    let picture = after("lab", "3 0 0 Space 2 0 0 Enter 9 0 Enter");
    assert_eq!(
        [(390, 200), (300, 110), (300, 200)].map(|(x, y)| picture.at(x, y)),
        [YELLOW, YELLOW, 0]
    );
}

#[test]
fn the_ball_moves_with_the_time() {
    let [early, late] = ["Wait:1", "Wait:500"].map(|keys| after("bounce", keys));
    assert_eq!((early.at(100, 100), late.at(100, 100)), (0xff5555, 0));
}

#[test]
fn paint_draws_in_the_colour_that_was_picked() {
    let picture = after("paint", "Click:570,20 Press:100,100 Move:200,100 Release:200,100 Esc");
    assert_eq!((picture.at(150, 100), picture.at(250, 100)), (YELLOW, 0));
}

#[test]
fn the_first_ball_is_caught_and_the_second_is_missed() {
    assert!(after("catch", "Enter Wait:9000").says("You caught 1. Press any key."));
}
