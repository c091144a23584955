//! A real X display for a test: Xvfb, driven by xdotool.

use std::io::{BufRead, BufReader};
use std::path::Path;
use std::process::{Child, Command, Stdio};
use std::time::{Duration, Instant};

use crate::common::picture::Picture;

const PATIENCE: Duration = Duration::from_secs(60);

/// A process that ends with the test, also if the test fails.
pub struct Running(pub Child);

impl Drop for Running {
    fn drop(&mut self) {
        let _ = self.0.kill();
        let _ = self.0.wait();
    }
}

pub struct Display {
    name: String,
    _server: Running,
    folder: tempfile::TempDir,
}

impl Display {
    pub fn start() -> Display {
        let folder = tempfile::tempdir().unwrap();
        let mut command = Command::new("Xvfb");
        command
            .args("-displayfd 1 -nolisten tcp -noreset -screen 0 1280x960x24 -fbdir".split(' '))
            .arg(folder.path());
        let mut server = Running(
            command.stdout(Stdio::piped()).stderr(Stdio::null()).spawn().expect("Xvfb is needed"),
        );
        let number =
            BufReader::new(server.0.stdout.take().unwrap()).lines().next().unwrap().unwrap();
        Display { name: format!(":{number}"), _server: server, folder }
    }

    /// The data folder of the programs that [`Display::open`] starts.
    pub fn home(&self) -> &Path {
        self.folder.path()
    }

    /// Starts the program, and gives its window the focus, this size and the top left corner.
    pub fn open(&self, args: &[&str], (width, height): (u32, u32)) -> Running {
        let mut command = Command::new(env!("CARGO_BIN_EXE_turbo-othello"));
        command
            .args(["--lang", "en"])
            .args(args)
            .current_dir(self.home())
            .env("TURBO_OTHELLO_HOME", self.home());
        // An input method that is not running, as many desktops have it.
        command.env("DISPLAY", &self.name).env("XMODIFIERS", "@im=fcitx");
        let program = Running(command.stderr(Stdio::piped()).spawn().unwrap());
        self.wait_until("the first frame", |screen| screen.pixels.iter().any(|&rgb| rgb != 0));
        self.xdotool(&format!(
            "search --name ^Turbo.Othello windowsize {width} {height} windowmove 0 0 windowfocus --sync"
        ));
        program
    }

    pub fn set_layout(&self, layout: &str) {
        let status = Command::new("setxkbmap").env("DISPLAY", &self.name).arg(layout).status();
        assert!(status.expect("setxkbmap is needed").success(), "{layout}");
    }

    pub fn xdotool(&self, words: &str) {
        let status = Command::new("xdotool")
            .env("DISPLAY", &self.name)
            .args(words.split_whitespace())
            .status();
        assert!(status.expect("xdotool is needed").success(), "{words}");
    }

    /// Xvfb keeps its screen in a file: a header, a colour table, and the pixels.
    pub fn screen(&self) -> Picture {
        let bytes = std::fs::read(self.folder.path().join("Xvfb_screen0")).unwrap();
        let field =
            |index: usize| u32::from_be_bytes(bytes[4 * index..][..4].try_into().unwrap()) as usize;
        let pixels = bytes[field(0) + 12 * field(19)..].chunks_exact(4);
        Picture {
            width: field(4),
            pixels: pixels.map(|p| u32::from_le_bytes([p[0], p[1], p[2], 0])).collect(),
        }
    }

    pub fn wait_until(&self, what: &str, is_there: impl Fn(&Picture) -> bool) {
        let start = Instant::now();
        while !is_there(&self.screen()) {
            assert!(start.elapsed() < PATIENCE, "never saw {what}");
            std::thread::sleep(Duration::from_millis(50));
        }
    }

    /// Presses Esc, and expects a clean and quiet end.
    pub fn quit(&self, mut program: Running) {
        self.xdotool("key Escape");
        let start = Instant::now();
        while program.0.try_wait().unwrap().is_none() {
            assert!(start.elapsed() < PATIENCE, "Esc did not quit");
            std::thread::sleep(Duration::from_millis(20));
        }
        let errors = std::io::read_to_string(program.0.stderr.take().unwrap()).unwrap();
        assert_eq!((program.0.wait().unwrap().code(), errors.as_str()), (Some(0), ""));
    }
}
