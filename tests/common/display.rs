//! A real X display for a test: Xvfb, driven by xdotool.

use std::process::Command;
use std::time::{Duration, Instant};

use super::{Home, LONGEST_WAIT, Picture, Program};

pub struct Display {
    name: String,
    _server: Program,
    /// The folder of the programs that [`Display::open`] starts.
    pub home: Home,
}

impl Display {
    pub fn start() -> Display {
        let (home, mut command) = (Home::new(), Command::new("sh"));
        // It prints its number, which its warnings would hide.
        let server = "exec Xvfb -displayfd 1 -nolisten tcp -noreset -screen 0 1280x960x24 -fbdir .";
        command.args(["-c", &format!("{server} 2>/dev/null")]).current_dir(home.path("."));
        let mut server = Program::start(command);
        Display { name: format!(":{}", server.expect("\n")), _server: server, home }
    }

    /// Starts the program, and gives its window the focus, this size and the top left corner.
    pub fn open(&self, words: &str, (width, height): (u32, u32)) -> Program {
        let mut command = self.home.command(&format!("--lang en {words}"));
        // An input method that is not running, as many desktops have it.
        command.env("DISPLAY", &self.name).env("XMODIFIERS", "@im=fcitx");
        let program = Program::start(command);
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
        let bytes = std::fs::read(self.home.path("Xvfb_screen0")).unwrap();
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
            assert!(start.elapsed() < LONGEST_WAIT, "never saw {what}");
            std::thread::sleep(Duration::from_millis(50));
        }
    }

    /// Presses Esc, and expects a clean and quiet end.
    pub fn quit(&self, program: Program) {
        self.xdotool("key Escape");
        assert_eq!(program.finish(0), "");
    }
}
