//! The video card and its BIOS. The console and the graphics screen are those of `pc`.

use std::time::Duration;

use super::Machine;
use crate::graphics::Screen;
use crate::pc::Picture;
use crate::pc::video::Console;

/// The picture of a machine that only waits can change this often, since the cursor blinks.
pub const BLINK: Duration = Duration::from_millis(230);

#[derive(Clone)]
pub struct Video {
    console: Console,
    /// A bell was printed. Whoever runs the machine takes this, and sounds it.
    pub has_rung: bool,
    last_picture: Option<Picture>,
}

impl Default for Video {
    fn default() -> Video {
        Video { console: Console::new(Screen::new(), true), has_rung: false, last_picture: None }
    }
}

impl Video {
    /// The screen to draw on, in a mode of the BGI.
    pub fn graphics(&mut self) -> Option<&mut Screen> {
        let display = &mut self.console.display;
        (!display.shows_text()).then(|| display.graphics_mut())
    }

    pub fn start_graphics(&mut self, screen: Screen) {
        (self.console, self.last_picture) = (Console::new(screen, false), None);
    }

    /// Shows an empty text screen, and keeps the last drawing for the screenshot.
    pub fn start_text(&mut self) {
        if let Some(screen) = self.graphics() {
            self.last_picture = Some(Picture::of(screen));
        }
        self.console = Console::new(Screen::new(), true);
    }

    /// To be called whenever the program asks for input. After a question on the text screen, the
    /// screenshot shows that screen. A `getch` on an empty one only holds up the program's end.
    pub fn note_question(&mut self) {
        if (self.console.column, self.console.row) != (0, 0) {
            self.last_picture = None;
        }
    }

    pub(super) fn read(&mut self, _address: u32) -> u8 {
        0
    }

    pub(super) fn write(&mut self, _address: u32, _byte: u8) {}
}

impl Machine {
    /// What the monitor shows at `time`, which matters to what blinks. It is cheap while nothing
    /// changes. Hand it to `show_picture` of the window.
    pub fn picture(&mut self, _time: Duration) -> Picture {
        Picture::of(self.video.console.display.monitor())
    }

    /// What a screenshot shows. Hand it to `screenshot::save_picture`.
    pub fn photograph(&mut self) -> Picture {
        self.video.last_picture.clone().unwrap_or_else(|| self.picture(Duration::ZERO))
    }

    /// Writes to the screen as DOS does for standard output. A `\n` starts a new line.
    pub fn print(&mut self, bytes: &[u8]) {
        self.transcript.extend(bytes);
        self.echo(bytes);
    }

    /// Writes as `cputs` does: in the text window and its colours. A `\n` only goes down.
    pub fn print_in_window(&mut self, bytes: &[u8]) {
        self.print(bytes);
    }

    /// Like [`Machine::print`], but not for the transcript. Tells how many cells it took.
    pub fn echo(&mut self, bytes: &[u8]) -> usize {
        bytes.iter().for_each(|&byte| self.video.console.print(byte.into()));
        bytes.len()
    }

    /// Takes back so many cells of an echo, on the row above too.
    pub fn rub_out(&mut self, cells: usize) {
        (0..cells).for_each(|_| self.video.console.rub_out());
    }

    /// Interrupt 10h, with the machine's registers.
    pub fn video_interrupt(&mut self) {}
}
