//! Switching between the text screen and the graphics screen.

use crate::graphics::{Mode, Screen};
use crate::pc::video::Console;
use crate::pc::{NoWindow, Window, initgraph};

/// Opens a window on the 80×25 text screen, where a DOS program starts.
/// Call it on the main thread, which macOS insists on.
///
#[doc = include_str!("../../../docs/console.md")]
///
/// # Errors
/// Fails where there is no display.
pub fn textmode(title: &str) -> Result<Window, NoWindow> {
    Ok(initgraph(title)?.in_text_mode())
}

impl Window {
    pub(crate) fn in_text_mode(mut self) -> Window {
        self.console = Console::new(Screen::new(), true);
        self
    }

    /// Shows an empty graphics screen of 640×480 pixels, with every setting reset.
    pub fn initgraph(&mut self) {
        self.setgraphmode(Mode::VgaHi);
    }

    /// Shows an empty graphics screen in this mode, with every setting reset.
    pub fn setgraphmode(&mut self, mode: Mode) {
        let mut screen = Screen::new();
        screen.setgraphmode(mode);
        (self.console, self.last_picture) = (Console::new(screen, false), None);
    }

    /// Shows an empty text screen. `getgraphmode` still tells the mode to return to.
    pub fn restorecrtmode(&mut self) {
        self.console = Console::new(Screen::clone(self), true);
    }

    /// Shows an empty text screen, like [`Window::restorecrtmode`]. The window stays open.
    pub fn closegraph(&mut self) {
        if !self.console.display.shows_text() {
            self.last_picture = Some(Screen::clone(self));
        }
        self.restorecrtmode();
    }
}
