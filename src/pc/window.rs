//! What a program holds while it runs: its screens, its keyboard and its mouse.

use std::collections::VecDeque;
use std::ops::{Deref, DerefMut};
use std::path::PathBuf;
use std::time::Duration;

#[cfg(feature = "full")]
use super::clipboard::{Clipboard, ClipboardError};
use super::desktop::Desktop;
use super::mouse::MouseDriver;
use super::script::Script;
use super::video::Console;
use super::{Closed, Input, Key, NoWindow, Pc, Size, Sizing, Sound, Tune, random, screenshot};
use crate::graphics::Screen;

/// How long a replay lets a program go on with `delay` after the last word.
const OVERTIME: Duration = Duration::from_secs(60);
/// The most by which a `delay` is shortened because the one before took too long.
const MOST_LATENESS: Duration = Duration::from_millis(16);

/// A [`Screen`] in a window, with a keyboard. Every drawing function can be called on it.
///
/// The picture appears whenever the program waits: in [`Window::bioskey`], [`Window::kbhit`]
/// or [`Window::delay`]. Dropping it closes the window. [`textmode`](crate::textmode) tells
/// how to print and to read.
pub struct Window {
    pub(super) console: Console,
    /// What `closegraph` took away, until the program asks something on the text screen.
    pub(super) last_picture: Option<Screen>,
    pc: Box<dyn Pc>,
    /// Keys that came during `kbhit` or `delay`.
    typed_ahead: VecDeque<Key>,
    /// What `getch` gives next: the second step of a key such as an arrow.
    pub(super) next_code: Option<i32>,
    /// The rest of the line that `scanf` last read from.
    pub(super) unread_words: String,
    /// When the screen was last shown.
    pub(super) waited_until: Duration,
    pub(super) mouse: MouseDriver,
    #[cfg(feature = "full")]
    clipboard: Clipboard,
    sound_is_on: bool,
    /// How much longer than it was asked for the last `delay` took.
    lateness: Duration,
    /// Where a replay writes its last picture.
    screenshot: Option<PathBuf>,
}

/// Opens a 640×480 window. Call it on the main thread, which macOS insists on.
///
/// If `TURBO_OTHELLO_KEYS` or `TURBO_OTHELLO_SCREENSHOT` is set, this opens none. It
/// [replays](Window::replay) those keys, and writes the last picture to that file.
///
/// # Errors
/// Fails where there is no display.
pub fn initgraph(title: &str) -> Result<Window, NoWindow> {
    let variable = |name: &str| std::env::var_os(name).filter(|value| !value.is_empty());
    let (keys, file) = (variable("TURBO_OTHELLO_KEYS"), variable("TURBO_OTHELLO_SCREENSHOT"));
    if keys.is_none() && file.is_none() {
        return Window::open(title, Sizing::Scale(1));
    }
    let mut window = Window::replay(&keys.unwrap_or_default().to_string_lossy())?;
    window.screenshot = file.map(PathBuf::from);
    Ok(window)
}

impl Window {
    /// A window that never appears, for tests. Its input is these words, such as
    /// `"Down Enter Click:10,20 Wait:500"`, and it closes when the program asks for more.
    ///
    /// # Errors
    /// Names a word that is no input.
    pub fn replay(words: &str) -> Result<Window, NoWindow> {
        let script: Script =
            words.parse().map_err(|it| NoWindow(format!("cannot replay: {it}")))?;
        random::IS_REPLAYING.set(true);
        Ok(Window::on(script.for_program(OVERTIME)))
    }

    /// A window on the desktop.
    pub(crate) fn open(title: &str, sizing: Sizing) -> Result<Window, NoWindow> {
        Ok(Window::on(Desktop::open(title, sizing)?))
    }

    pub(crate) fn on(pc: impl Pc + 'static) -> Window {
        Window {
            console: Console::new(Screen::new(), false),
            last_picture: None,
            #[cfg(feature = "full")]
            clipboard: Clipboard::new(pc.is_scripted()),
            pc: Box::new(pc),
            typed_ahead: VecDeque::new(),
            next_code: None,
            unread_words: String::new(),
            waited_until: Duration::ZERO,
            mouse: MouseDriver::default(),
            sound_is_on: true,
            lateness: Duration::ZERO,
            screenshot: None,
        }
    }

    /// The screen that the window shows: the text screen, or the graphics screen.
    pub fn monitor(&self) -> &Screen {
        self.console.display.monitor()
    }

    /// What a screenshot shows: the monitor, or the last picture before `closegraph`.
    pub(crate) fn photograph(&self) -> &Screen {
        self.last_picture.as_ref().unwrap_or(self.monitor())
    }

    /// Waits for a key, like `bioskey(0)`.
    ///
    /// # Errors
    /// Fails once the window is closed.
    pub fn bioskey(&mut self) -> Result<Key, Closed> {
        self.next_code = None;
        loop {
            if let Some(key) = self.typed_ahead.pop_front() {
                return Ok(key);
            }
            let input = self.wait(Duration::MAX)?;
            self.keep(input);
        }
    }

    /// Whether a key is waiting for [`Window::bioskey`], like `bioskey(1)` and `kbhit()`.
    ///
    /// # Errors
    /// Fails once the window is closed.
    pub fn kbhit(&mut self) -> Result<bool, Closed> {
        if self.next_code.is_none() {
            self.poll()?;
        }
        Ok(self.has_key())
    }

    /// See [`Pc::show_picture`].
    #[cfg(feature = "full")]
    pub(crate) fn show_picture(&mut self, picture: super::Picture) {
        self.pc.show_picture(picture);
    }

    /// See [`Pc::report_strokes`].
    #[cfg(feature = "full")]
    pub(crate) fn report_strokes(&mut self) {
        self.pc.report_strokes();
    }

    #[cfg(feature = "full")]
    pub(crate) fn show_pointer(&mut self, is_shown: bool) {
        self.pc.show_pointer(is_shown);
    }

    pub(crate) fn set_title(&mut self, title: &str) {
        self.pc.set_title(title);
    }

    pub(super) fn has_key(&self) -> bool {
        self.next_code.is_some() || !self.typed_ahead.is_empty()
    }

    /// Shows the picture for so many milliseconds. Keys pressed meanwhile are kept.
    ///
    /// # Errors
    /// Fails once the window is closed.
    pub fn delay(&mut self, milliseconds: u32) -> Result<(), Closed> {
        let time = Duration::from_millis(milliseconds.into());
        // Showing the picture takes time too, which the delays that follow make up for.
        let made_up = self.lateness.min(time);
        let end = self.now() + time - made_up;
        loop {
            let input = self.pass_time(end.saturating_sub(self.now()))?;
            self.keep(input);
            if let Some(late) = self.now().checked_sub(end) {
                self.lateness = (self.lateness - made_up + late).min(MOST_LATENESS);
                return Ok(());
            }
        }
    }

    /// Takes in the input that has come, without waiting.
    pub(super) fn poll(&mut self) -> Result<(), Closed> {
        loop {
            match self.wait(Duration::ZERO) {
                Ok(None) => return Ok(()),
                // A replay does not end before the program has had its keys.
                Err(Closed) if self.is_scripted() && !self.typed_ahead.is_empty() => {
                    return self.pass_time(Duration::ZERO).map(drop);
                }
                input => self.keep(input?),
            }
        }
    }

    pub(super) fn keep(&mut self, input: Option<Input>) {
        match input {
            Some(Input::Key(key)) => self.typed_ahead.push_back(key),
            Some(input) => self.mouse.note(input),
            None => {}
        }
    }

    fn pass_time(&mut self, time: Duration) -> Result<Option<Input>, Closed> {
        self.console.display.paint();
        let input = self.pc.pass_time(self.console.display.monitor(), time);
        self.waited_until = self.now();
        input
    }

    pub(crate) fn wait(&mut self, timeout: Duration) -> Result<Option<Input>, Closed> {
        self.console.display.paint();
        // A `getch` on an empty text screen only holds up the program's end.
        if self.last_picture.is_some() && (self.wherex(), self.wherey()) != (1, 1) {
            self.last_picture = None;
        }
        let input = self.pc.wait(self.console.display.monitor(), timeout);
        self.waited_until = self.now();
        input
    }

    pub(crate) fn now(&self) -> Duration {
        self.pc.now()
    }

    pub(crate) fn chosen_size(&self) -> Option<Size> {
        self.pc.chosen_size()
    }

    pub(crate) fn is_scripted(&self) -> bool {
        self.pc.is_scripted()
    }

    #[cfg(feature = "full")]
    pub(crate) fn copy(&mut self, text: &str) -> Result<(), ClipboardError> {
        self.clipboard.copy(text)
    }

    /// The text on the clipboard, which is never blank.
    #[cfg(feature = "full")]
    pub(crate) fn paste(&mut self) -> Result<String, ClipboardError> {
        self.clipboard.paste()
    }

    pub(crate) fn set_sound(&mut self, on: bool) {
        self.sound_is_on = on;
    }

    pub(crate) fn beep(&mut self, tune: Tune) {
        self.play(Sound::Tune(tune));
    }

    pub(super) fn play(&mut self, sound: Sound) {
        if self.sound_is_on {
            self.pc.play(sound);
        }
    }
}

impl Drop for Window {
    fn drop(&mut self) {
        let Some(path) = &self.screenshot else { return };
        match screenshot::save(self.photograph(), path) {
            Ok(backup) => backup.iter().for_each(|backup| eprintln!("{backup}")),
            Err(cause) => eprintln!("cannot write {}: {cause}", path.display()),
        }
    }
}

impl Deref for Window {
    type Target = Screen;

    fn deref(&self) -> &Screen {
        self.console.display.graphics()
    }
}

impl DerefMut for Window {
    fn deref_mut(&mut self) -> &mut Screen {
        self.console.display.graphics_mut()
    }
}

impl std::fmt::Debug for Window {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.debug_struct("Window").finish_non_exhaustive()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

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

    #[test]
    fn a_replay_lets_an_animation_run_but_not_for_ever() {
        let mut window = Window::replay("").unwrap();
        assert_eq!(std::iter::from_fn(|| window.delay(100).ok()).count(), 600);
        let mut window = Window::replay("a").unwrap();
        window.delay(5000).unwrap();
        assert_eq!((window.kbhit(), window.bioskey()), (Ok(true), Ok(Key::Char('a'))));
        assert_eq!(window.kbhit(), Err(Closed));
    }
}
