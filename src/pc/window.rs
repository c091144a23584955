//! What a program holds between `initgraph` and `closegraph`.

use std::collections::VecDeque;
use std::ops::{Deref, DerefMut};
use std::time::Duration;

use super::desktop::Desktop;
use super::{Closed, Input, Key, NoWindow, Pc, Tune};
use crate::graphics::Screen;

/// A [`Screen`] in a window, with a keyboard. Every drawing function can be called on it.
///
/// The picture appears whenever the program waits: in [`Window::bioskey`], [`Window::kbhit`]
/// or [`Window::delay`]. Dropping it is `closegraph`.
pub struct Window {
    screen: Screen,
    pc: Box<dyn Pc>,
    /// Keys that came during `kbhit` or `delay`.
    typed_ahead: VecDeque<Key>,
    sound_is_on: bool,
}

/// Opens a 640×480 window. Call it on the main thread, which macOS insists on.
///
/// # Errors
/// Fails where there is no display.
pub fn initgraph(title: &str) -> Result<Window, NoWindow> {
    Window::open(title, 1)
}

impl Window {
    /// A window on the desktop, `scale` times the screen's size.
    pub(crate) fn open(title: &str, scale: u8) -> Result<Window, NoWindow> {
        Ok(Window::on(Desktop::open(title, scale)?))
    }

    pub(crate) fn on(pc: impl Pc + 'static) -> Window {
        Window {
            screen: Screen::new(),
            pc: Box::new(pc),
            typed_ahead: VecDeque::new(),
            sound_is_on: true,
        }
    }

    /// Waits for a key, like `bioskey(0)` and `getch()`.
    ///
    /// # Errors
    /// Fails once the window is closed.
    pub fn bioskey(&mut self) -> Result<Key, Closed> {
        loop {
            if let Some(key) = self.typed_ahead.pop_front() {
                return Ok(key);
            }
            self.listen(Duration::MAX)?;
        }
    }

    /// Whether a key is waiting for [`Window::bioskey`], like `bioskey(1)` and `kbhit()`.
    ///
    /// # Errors
    /// Fails once the window is closed.
    pub fn kbhit(&mut self) -> Result<bool, Closed> {
        while self.listen(Duration::ZERO)? {}
        Ok(!self.typed_ahead.is_empty())
    }

    /// Shows the picture for so many milliseconds. Keys pressed meanwhile are kept.
    ///
    /// # Errors
    /// Fails once the window is closed.
    pub fn delay(&mut self, milliseconds: u32) -> Result<(), Closed> {
        let end = self.now() + Duration::from_millis(milliseconds.into());
        loop {
            self.listen(end.saturating_sub(self.now()))?;
            if self.now() >= end {
                return Ok(());
            }
        }
    }

    /// Waits for any input, keeps it if it is a key, and says whether some came in time.
    fn listen(&mut self, timeout: Duration) -> Result<bool, Closed> {
        let input = self.wait(timeout)?;
        if let Some(Input::Key(key)) = input {
            self.typed_ahead.push_back(key);
        }
        Ok(input.is_some())
    }

    pub(crate) fn wait(&mut self, timeout: Duration) -> Result<Option<Input>, Closed> {
        self.pc.wait(&self.screen, timeout)
    }

    pub(crate) fn now(&self) -> Duration {
        self.pc.now()
    }

    pub(crate) fn is_scripted(&self) -> bool {
        self.pc.is_scripted()
    }

    pub(crate) fn set_sound(&mut self, on: bool) {
        self.sound_is_on = on;
    }

    pub(crate) fn beep(&mut self, tune: Tune) {
        if self.sound_is_on {
            self.pc.beep(tune);
        }
    }
}

impl Deref for Window {
    type Target = Screen;

    fn deref(&self) -> &Screen {
        &self.screen
    }
}

impl DerefMut for Window {
    fn deref_mut(&mut self) -> &mut Screen {
        &mut self.screen
    }
}

impl std::fmt::Debug for Window {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.debug_struct("Window").finish_non_exhaustive()
    }
}

#[cfg(test)]
#[cfg(feature = "full")]
mod tests {
    use super::*;
    use crate::pc::script::Script;

    #[test]
    fn delay_takes_its_time_and_keeps_the_keys() {
        let mut window = Window::on("Wait:30 a Click:1,1 b Wait:100".parse::<Script>().unwrap());
        assert_eq!(window.kbhit(), Ok(false));
        window.delay(50).unwrap();
        assert_eq!(window.now(), Duration::from_millis(50));
        assert_eq!(window.kbhit(), Ok(true));
        assert_eq!(window.bioskey(), Ok(Key::Char('a')));
        assert_eq!(window.bioskey(), Ok(Key::Char('b')));
        assert_eq!(window.bioskey(), Err(Closed));
    }
}
