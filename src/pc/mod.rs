//! The machine that a program runs on: display, keyboard, mouse, clock and speaker.
//!
//! A [`Pc`] is either a window on the desktop or a script of input. Programs do not see which:
//! they draw on a [`Window`] and block in `bioskey`, as they would under DOS.

#[cfg_attr(windows, path = "clicks/windows.rs")]
#[cfg_attr(
    not(any(windows, all(feature = "full", target_os = "linux"))),
    path = "clicks/polled.rs"
)]
#[cfg_attr(all(feature = "full", target_os = "linux"), path = "clicks/x11.rs")]
mod clicks;
#[cfg(feature = "full")]
mod clipboard;
mod conio;
mod decoration;
mod desktop;
mod devices;
mod drawing;
mod focus;
mod input;
#[cfg(all(unix, not(target_os = "macos")))]
mod input_method;
mod keyboard;
pub(crate) mod layout;
mod mouse;
mod picture;
mod random;
mod scan_code;
pub(crate) mod screenshot;
pub(crate) mod script;
#[cfg_attr(not(feature = "full"), path = "speaker/silent.rs")]
mod speaker;
pub(crate) mod video;
mod window;

use std::fmt;
use std::time::Duration;

use crate::graphics::Screen;
use crate::language::say;

pub use conio::{TextInfo, textmode};
pub(crate) use decoration::{Size, Sizing};
pub use input::{Button, Key};
pub(crate) use input::{Input, Pixel, Stroke};
pub use mouse::{Click, Mouse};
pub(crate) use picture::Picture;
#[cfg(feature = "full")]
pub(crate) use random::next_random;
pub use random::{rand, random, randomize, srand};
pub use video::{Cursor, TextCell};
pub use window::{Window, initgraph};

pub(crate) trait Pc {
    /// Shows `screen` and waits for input, at most for `timeout`.
    fn wait(&mut self, screen: &Screen, timeout: Duration) -> Result<Option<Input>, Closed>;
    /// The same, for a program that only wants time to pass.
    fn pass_time(&mut self, screen: &Screen, time: Duration) -> Result<Option<Input>, Closed> {
        self.wait(screen, time)
    }
    /// From now on every wait shows this picture, and not its `screen`. The mouse's places are
    /// then in the picture's pixels.
    #[cfg(feature = "full")]
    fn show_picture(&mut self, _picture: Picture) {}
    /// From now on keys come as [`Input::Stroke`], with their releases and the shift keys.
    #[cfg(feature = "full")]
    fn report_strokes(&mut self) {}
    /// Shows or hides the desktop's own pointer over the window.
    #[cfg(feature = "full")]
    fn show_pointer(&mut self, _is_shown: bool) {}
    /// The time since the machine started.
    fn now(&self) -> Duration;
    /// Starts a sound, and returns at once.
    fn play(&mut self, sound: Sound);
    /// The size that the user has given the window, if it is not the one that it opened at.
    fn chosen_size(&self) -> Option<Size> {
        None
    }
    fn set_title(&mut self, _title: &str) {}
    /// Whether input comes from a script, whose time passes only when it says so.
    fn is_scripted(&self) -> bool;
}

/// One note of the PC speaker.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Tone {
    pub hertz: u32,
    pub milliseconds: u32,
}

pub(crate) type Tune = &'static [Tone];

#[derive(Clone, Copy, Debug)]
pub(crate) enum Sound {
    Tune(Tune),
    /// This many hertz, until the next `Hold`. 0 is silence.
    Hold(u32),
}

/// The low buzz that answers a mistake.
pub(crate) const REFUSAL: Tune = &[Tone { hertz: 180, milliseconds: 120 }];

/// The user has closed the window. Pass it up with `?`, and the program ends.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Closed;

impl fmt::Display for Closed {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "the window was closed")
    }
}

impl std::error::Error for Closed {}

/// No window could be opened, most often because there is no display, or a replay has a wrong word.
#[derive(Clone, Debug)]
pub struct NoWindow(String);

impl NoWindow {
    fn because(cause: impl fmt::Display) -> NoWindow {
        NoWindow(say::cannot_open_window(cause))
    }
}

impl fmt::Display for NoWindow {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}

impl std::error::Error for NoWindow {}
