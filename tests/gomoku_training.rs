//! `train-gomoku`, from outside.

use std::fs;
use std::path::Path;
use std::process::{Command, Stdio};
use std::time::Duration;

fn command(output: &Path, options: &str) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_turbo-othello"));
    command.args(["train-gomoku", "--output"]).arg(output).args(options.split_whitespace());
    command
}

/// The weights, if the run succeeded, and its standard error.
fn train(output: &Path, options: &str) -> (Option<Vec<u8>>, String) {
    let run = command(output, options).output().unwrap();
    (
        run.status.success().then(|| fs::read(output).unwrap()),
        String::from_utf8(run.stderr).unwrap(),
    )
}

#[test]
fn a_finished_run_leaves_no_checkpoint_and_keeps_earlier_weights_and_a_foreign_checkpoint() {
    let folder = tempfile::tempdir().unwrap();
    let output = folder.path().join("net.bin");
    let [one, two] =
        [1, 2].map(|seed| train(&output, &format!("--games 2 --seed {seed}")).0.unwrap());
    assert!(one != two);
    assert!(fs::read(folder.path().join("net.bin.bak")).unwrap() == one);
    assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 2);

    let checkpoint = folder.path().join("net.bin.checkpoint");
    fs::write(&checkpoint, "something else").unwrap();
    let (weights, message) = train(&output, "--games 2");
    assert!(weights.is_none() && message.contains("net.bin.checkpoint: it is no"), "{message}");
    assert!(checkpoint.exists() && fs::read(output).unwrap() == two);
}

#[test]
#[ignore = "plays whole rounds of training"]
fn a_killed_run_resumes_and_ends_with_the_bytes_of_an_unbroken_one() {
    let folder = tempfile::tempdir().unwrap();
    let output = folder.path().join("net.bin");
    let mut first = command(&output, "--seed 3 --threads 1").stdout(Stdio::null()).spawn().unwrap();
    while !output.with_extension("bin.checkpoint").exists() && first.try_wait().unwrap().is_none() {
        std::thread::sleep(Duration::from_millis(20));
    }
    first.kill().unwrap();
    first.wait().unwrap();
    assert!(train(&output, "--seed 4").1.contains("a run with --seed 3"));
    let (resumed, message) = train(&output, "--games 810 --threads 2");
    assert!(message.contains("resuming after 400 of 810"), "{message}");
    assert!(resumed.is_some() && resumed == train(&output, "--games 810 --seed 3").0);
}
