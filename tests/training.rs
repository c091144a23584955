//! `train-gomoku` and `train`.

use std::fs;

use crate::common::*;

const GOMOKU: &str = "train-gomoku --output net.bin";
const OTHELLO: &str = "train --book 3 --output .";

/// The weights of a run that must succeed, and its standard error.
fn train_gomoku(home: &Home, options: &str) -> (Vec<u8>, String) {
    let message = home.run(&format!("{GOMOKU} {options}"), "").ends(0);
    (fs::read(home.path("net.bin")).unwrap(), message)
}

#[test]
fn a_finished_run_leaves_no_checkpoint_and_keeps_earlier_weights_and_a_foreign_checkpoint() {
    let home = Home::new();
    let [one, two] = [1, 2].map(|seed| train_gomoku(&home, &format!("--games 2 --seed {seed}")).0);
    assert!(one != two);
    assert!(fs::read(home.path("net.bin.bak")).unwrap() == one);
    assert_eq!(home.file_count(), 2);

    let checkpoint = home.path("net.bin.checkpoint");
    fs::write(&checkpoint, "something else").unwrap();
    let message = home.run(&format!("{GOMOKU} --games 2"), "").ends(1);
    assert_has(&message, &["net.bin.checkpoint: it is no"]);
    assert!(checkpoint.exists() && fs::read(home.path("net.bin")).unwrap() == two);
}

#[test]
#[ignore = "plays whole rounds of training"]
fn a_killed_run_resumes_and_ends_with_the_bytes_of_an_unbroken_one() {
    let home = Home::new();
    let first = home.start(&format!("{GOMOKU} --seed 3 --threads 1"));
    first.kill_when_it_has_written(&home.path("net.bin.checkpoint"));
    assert_has(&home.run(&format!("{GOMOKU} --seed 4"), "").errors, &["a run with --seed 3"]);
    let (resumed, message) = train_gomoku(&home, "--games 810 --threads 2");
    assert!(message.contains("resuming after 400 of 810"), "{message}");
    assert!(resumed == train_gomoku(&home, "--games 810 --seed 3").0);
}

#[test]
fn training_depends_on_the_seed_and_not_on_the_threads() {
    let files = ["--seed 1 --threads 1", "--seed 1 --threads 3", "--seed 2"].map(|options| {
        let home = Home::new();
        home.run(&format!("{OTHELLO} --games 50 {options}"), "").success();
        ["weights.bin", "book.txt"].map(|name| fs::read(home.path(name)).unwrap())
    });
    assert!(files[0] == files[1] && files[0] != files[2]);
    assert!(String::from_utf8_lossy(&files[0][1]).lines().count() > 3);
}

#[test]
fn training_goes_on_from_a_checkpoint_unless_it_is_another_runs_or_damaged() {
    let home = Home::new();
    home.run(&format!("{OTHELLO} --games 5 --seed 1"), "");
    for (options, expected_status, words) in [
        ("--seed 2", 1, "a run with --seed 1"),
        ("--games 4", 1, "played 5 games already"),
        ("--games 6", 0, "resuming after 5 of 6"),
    ] {
        assert_has(&home.run(&format!("{OTHELLO} {options}"), "").ends(expected_status), &[words]);
    }
    let checkpoint = home.path("checkpoint.bin");
    fs::write(&checkpoint, &fs::read(&checkpoint).unwrap()[..1000]).unwrap();
    assert_has(&home.run(OTHELLO, "").ends(1), &["checkpoint.bin: it is damaged"]);
}

#[test]
#[ignore = "plays a whole round of training"]
fn training_resumes_after_it_is_killed() {
    let home = Home::new();
    home.start("train --games 4500 --output .")
        .kill_when_it_has_written(&home.path("checkpoint.bin"));
    let Run { status, out, errors: message } = home.run(OTHELLO, "");
    assert!(status == 0 && message.contains("resuming after 4000 of 4500"), "{message}");
    assert!(out.contains("4500 games") && home.path("weights.bin").exists());
}
