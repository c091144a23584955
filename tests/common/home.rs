//! The launcher: one user's folders, and the ways to run the program in them.

use std::fs;
use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use serde_json::Value;

use super::{Picture, Program, TWO_HUMANS};

pub const PROGRAM: &str = env!("CARGO_BIN_EXE_turbo-othello");

/// A temporary working folder, and in it the data folder `data`.
pub struct Home(tempfile::TempDir);

impl Home {
    pub fn new() -> Home {
        Home(tempfile::tempdir().unwrap())
    }

    pub fn with(name: &str, content: impl AsRef<[u8]>) -> Home {
        let home = Home::new();
        home.write(name, content);
        home
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    pub fn write(&self, name: &str, content: impl AsRef<[u8]>) {
        fs::create_dir_all(self.path(name).parent().unwrap()).unwrap();
        fs::write(self.path(name), content).unwrap();
    }

    #[track_caller]
    pub fn read(&self, name: &str) -> String {
        fs::read_to_string(self.path(name)).expect(name)
    }

    pub fn file_count(&self) -> usize {
        self.0.path().read_dir().unwrap().count()
    }

    /// As in a shell, spaces separate the words, except between double quotes.
    pub fn command(&self, words: &str) -> Command {
        let mut command = Command::new(PROGRAM);
        for (part, is_quoted) in words.split('"').zip([false, true].into_iter().cycle()) {
            command.args(if is_quoted { vec![part] } else { part.split_whitespace().collect() });
        }
        command.current_dir(&self.0).env("TURBO_OTHELLO_HOME", self.path("data"));
        command.env_remove("DISPLAY");
        command
    }

    pub fn start(&self, words: &str) -> Program {
        Program::start(self.command(words))
    }

    pub fn run(&self, words: &str, input: impl AsRef<[u8]>) -> Run {
        Run::of(&mut self.command(words), input.as_ref())
    }

    #[track_caller]
    pub fn output(&self, words: &str) -> String {
        self.run(words, "").quiet()
    }

    #[track_caller]
    pub fn json(&self, words: &str) -> Vec<Value> {
        objects(&self.output(&format!("{words} --json")))
    }

    /// What `show` makes of a file.
    pub fn show(&self, file: &str) -> Value {
        self.json(&format!("show {file}")).remove(0)
    }

    pub fn moves(&self, file: &str) -> String {
        strings(&self.show(file)["moves"]).join(" ")
    }

    /// The last screen after these keys.
    #[track_caller]
    pub fn screen(&self, words: &str, keys: &str) -> Picture {
        // A window would otherwise follow the system of whoever runs the tests.
        let language = if words.contains("--lang") { "" } else { "--lang en" };
        self.output(&format!(r#"{words} {language} --keys "{keys}" --screenshot screenshot.bmp"#));
        Picture::from_bmp(&fs::read(self.path("screenshot.bmp")).unwrap())
    }

    /// The last screen of the full game.
    #[track_caller]
    pub fn play(&self, options: &str, keys: &str) -> Picture {
        self.screen(&format!("play --seed 1 {options}"), keys)
    }

    /// The last screen of the full game, and the game that it leaves.
    pub fn replay(&self, options: &str, keys: &str) -> (Picture, Value) {
        // Otherwise a game that was only looked at would be copied aside, with a message.
        let _ = fs::remove_file(self.path("game.sgf"));
        (self.play(&format!("{options} --record game.sgf"), keys), self.show("game.sgf"))
    }

    /// The last screen of the game in `moves.txt`, opened between two people.
    pub fn sees(&self, keys: &str) -> Picture {
        self.play("--open moves.txt --black human --white human --record game.sgf", keys)
    }

    /// Checks that each pair of replays ends on the same screen, and that it says the given text.
    pub fn sees_the_same(&self, start: &str, pairs: &[(&str, &str, &str)]) {
        for (one, other, text) in pairs {
            let picture = self.sees(&format!("{start} {one}"));
            assert!(picture == self.sees(&format!("{start} {other}")), "{one} and {other} differ");
            assert!(picture.says(text), "{one} does not say: {text}");
        }
    }
}

/// Runs a command for a user who has no files yet.
pub fn run(words: &str, input: impl AsRef<[u8]>) -> Run {
    Home::new().run(words, input)
}

/// Plays for a user who has no files yet.
pub fn replay(options: &str, keys: &str) -> (Picture, Value) {
    Home::new().replay(options, keys)
}

/// The last screen of a new game between two people.
pub fn screen(keys: &str) -> Picture {
    Home::new().play(TWO_HUMANS, keys)
}

/// A command that has ended.
#[derive(Debug)]
pub struct Run {
    pub status: i32,
    pub out: String,
    pub errors: String,
}

impl Run {
    pub fn of(command: &mut Command, input: &[u8]) -> Run {
        command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
        let mut child = command.spawn().unwrap_or_else(|error| panic!("{command:?}: {error}"));
        let (mut pipe, input) = (child.stdin.take().unwrap(), input.to_vec());
        // The program may answer before it has read everything.
        std::thread::spawn(move || pipe.write_all(&input));
        let output = child.wait_with_output().unwrap();
        let [out, errors] = [output.stdout, output.stderr].map(|it| String::from_utf8(it).unwrap());
        Run { status: output.status.code().expect(&errors), out, errors }
    }

    /// The output of a command that must succeed.
    #[track_caller]
    pub fn success(self) -> String {
        assert_eq!(self.status, 0, "{}", self.errors);
        self.out
    }

    /// The output of a command that must succeed, with nothing on standard error.
    #[track_caller]
    pub fn quiet(self) -> String {
        assert_eq!(self.errors, "");
        self.success()
    }

    /// The standard error of a command that must end with this status.
    #[track_caller]
    pub fn ends(self, status: i32) -> String {
        assert_eq!(self.status, status, "{}", self.errors);
        self.errors
    }
}

pub fn objects(lines: &str) -> Vec<Value> {
    lines.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

/// The values of some fields, as an array.
pub fn fields(object: &Value, names: &str) -> Value {
    names.split(' ').map(|name| object.get(name).expect(name).clone()).collect()
}

pub fn strings(array: &Value) -> Vec<&str> {
    array.as_array().unwrap().iter().map(|it| it.as_str().unwrap()).collect()
}

#[track_caller]
pub fn assert_has(text: &str, parts: &[&str]) {
    assert!(parts.iter().all(|part| text.contains(part)), "{parts:?} in {text}");
}

pub fn in_project(path: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join(path)
}

pub fn fixture(name: &str) -> Vec<u8> {
    fs::read(in_project("tests/fixtures").join(name)).unwrap()
}

/// A file of other people's records or positions.
pub fn in_corpus(path: &str) -> PathBuf {
    PathBuf::from(std::env::var_os("TURBO_OTHELLO_CORPUS").expect("the corpus's folder")).join(path)
}

pub fn files_in(folder: &Path, extension: &str) -> Vec<PathBuf> {
    let files = folder.read_dir().unwrap().map(|entry| entry.unwrap().path());
    files.filter(|file| file.extension().is_some_and(|it| it == extension)).collect()
}
