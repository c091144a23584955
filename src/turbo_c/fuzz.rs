//! No damage to a source may make the compiler or the machine panic.
//!
//! `FUZZ_CASES=100000 FUZZ_SEED=7 cargo test --lib fuzz` tries more sources, and other ones.

use std::fs;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::Duration;

use proptest::prelude::*;
use proptest::sample::Index;
use proptest::test_runner::{Config, RngSeed, TestRunner};

use super::compiler::{Job, SourceName, compile};
use super::machine::{Machine, Model, Stop};

const RUNNING_TIME: Duration = Duration::from_millis(20);
#[rustfmt::skip]
const WORDS: &[&str] = &[
    "(", ")", "{", "}", "[", "]", ";", ",", "*", "&", "-", "=", "?", ":", "::", "<", ">", ".", "->",
    "...", "\"", "'", "\\", "/*", "#", "##", "\n#if ", "\n#else\n", "\n#endif\n", "\n#define ",
    "\n#include ", "void", "char", "long", "double", "struct", "union", "class", "enum", "typedef",
    "static", "extern", "const", "far", "huge", "sizeof", "return", "case", "goto", "operator",
    "template", "virtual", "new", "this", "main",
];
const NUMBERS: &[&str] = &[
    "0",
    "1",
    "(-1)",
    "255",
    "32767",
    "(-32767-1)",
    "65535u",
    "2147483647",
    "0x80000000",
    "1e308",
    "0.5",
    "\"\"",
];

#[derive(Clone, Debug)]
enum Damage {
    Cut(Index, usize),
    Swap(Index, Index),
    Insert(Index, &'static str),
    Byte(Index, u8),
    /// A name becomes another of the program's. This kind and the next often leave a program that
    /// builds, and so reach the machine.
    Rename(Index, Index),
    Renumber(Index, &'static str),
}

fn damage() -> impl Strategy<Value = Damage> {
    let at = any::<Index>;
    prop_oneof![
        2 => (at(), 1..6usize).prop_map(|(at, length)| Damage::Cut(at, length)),
        1 => (at(), at()).prop_map(|(one, other)| Damage::Swap(one, other)),
        2 => (at(), prop::sample::select(WORDS)).prop_map(|(at, word)| Damage::Insert(at, word)),
        1 => (at(), any::<u8>()).prop_map(|(at, byte)| Damage::Byte(at, byte)),
        4 => (at(), at()).prop_map(|(at, like)| Damage::Rename(at, like)),
        6 => (at(), prop::sample::select(NUMBERS)).prop_map(|(at, new)| Damage::Renumber(at, new)),
    ]
}

fn damaged(source: &[u8], damages: &[Damage]) -> Vec<u8> {
    let is_in_word = |byte: &u8| byte.is_ascii_alphanumeric() || *byte == b'_';
    let words = source.chunk_by(|one, next| is_in_word(one) && is_in_word(next));
    let mut pieces: Vec<Vec<u8>> = words.map(Vec::from).collect();
    let count = pieces.len();
    for damage in damages {
        let starting = |at: &Index, fits: fn(&u8) -> bool| {
            let fitting = (0..count).filter(|&it| pieces[it].first().is_some_and(fits));
            let fitting: Vec<usize> = fitting.collect();
            fitting.get(at.index(fitting.len().max(1))).copied().unwrap_or(0)
        };
        match damage {
            Damage::Cut(at, length) => {
                pieces.iter_mut().skip(at.index(count)).take(*length).for_each(Vec::clear);
            }
            Damage::Swap(one, other) => pieces.swap(one.index(count), other.index(count)),
            Damage::Insert(at, word) => pieces[at.index(count)].extend(format!(" {word} ").bytes()),
            Damage::Byte(at, byte) => pieces[at.index(count)].push(*byte),
            Damage::Rename(at, like) => {
                let [at, like] = [at, like].map(|it| starting(it, u8::is_ascii_alphabetic));
                pieces[at] = pieces[like].clone();
            }
            Damage::Renumber(at, number) => {
                let at = starting(at, u8::is_ascii_digit);
                pieces[at] = number.as_bytes().into();
            }
        }
    }
    pieces.concat()
}

fn samples() -> Vec<PathBuf> {
    let root = Path::new(env!("CARGO_MANIFEST_DIR"));
    let entries = fs::read_dir(root.join("tests/turbo-c/programs")).unwrap();
    let mut paths: Vec<PathBuf> = entries.map(|it| it.unwrap().path()).collect();
    paths.retain(|path| path.extension().is_some_and(|it| it == "c" || it == "cpp"));
    paths.push(root.join("src/classic/othello.c"));
    paths.sort();
    paths
}

/// Whether the program builds.
fn compile_and_run(job: &Job) -> bool {
    let compiled = match compile(job) {
        Ok(compiled) => compiled,
        Err(refused) => {
            assert!(refused.sources.render(&refused.error).len() > "error: ".len());
            return false;
        }
    };
    let mut machine = Machine::new(Arc::new(compiled.program));
    // Pauses are left out, but their number is bounded.
    for _ in 0..20 {
        match machine.run_until(machine.now + RUNNING_TIME) {
            Err(Stop::Waiting(Some(time))) => machine.now = machine.now.max(time),
            _ => break,
        }
    }
    true
}

#[test]
fn no_damaged_source_makes_us_panic() {
    let setting = |name, usual| std::env::var(name).map_or(usual, |it| it.parse().unwrap());
    let mut runner = TestRunner::new(Config {
        cases: setting("FUZZ_CASES", 200),
        rng_seed: RngSeed::Fixed(setting("FUZZ_SEED", 1).into()),
        failure_persistence: None,
        max_shrink_iters: 50,
        ..Config::default()
    });
    let folder = tempfile::tempdir().unwrap();
    let built = std::cell::Cell::new(0);
    let models = prop::sample::select(&[Model::Small, Model::Large]);
    let cases = (prop::sample::select(samples()), prop::collection::vec(damage(), 1..4), models);
    let outcome = runner.run(&cases, |(sample, damages, model)| {
        let path = folder.path().join(sample.file_name().unwrap());
        fs::write(&path, damaged(&fs::read(&sample)?, &damages))?;
        let job = Job {
            files: vec![SourceName { path, text: None }],
            include_folders: sample.parent().into_iter().map(Path::to_path_buf).collect(),
            model: Some(model),
            ..Job::default()
        };
        built.set(built.get() + u32::from(compile_and_run(&job)));
        Ok(())
    });
    if let Err(proptest::test_runner::TestError::Fail(why, (sample, damages, model))) = &outcome {
        let source = damaged(&fs::read(sample).unwrap(), damages);
        let (sample, source) = (sample.display(), String::from_utf8_lossy(&source));
        panic!("{source}\n\n{why}, in this damaged form of {sample} in the model {model:?}");
    }
    outcome.unwrap();
    assert!(built.get() > runner.config().cases / 20, "too few programs reach the machine");
}
