//! Reading a key, a line or a word from the keyboard.

use std::str::FromStr;
use std::time::Duration;

use crate::pc::{Closed, Key, Window};

/// How long the cursor is shown, and then hidden.
const BLINK: Duration = Duration::from_millis(230);

impl Window {
    /// Waits for a key, and gives its character's code: 13 for Enter, 27 for Esc. A key without
    /// a character, such as an arrow, gives 0, and the next call gives its scan code.
    ///
    /// # Errors
    /// Fails once the window is closed.
    pub fn getch(&mut self) -> Result<i32, Closed> {
        if let Some(code) = self.next_code.take() {
            return Ok(code);
        }
        let key = self.key_at_cursor()?;
        let [scan_code, ascii] = key.code().to_be_bytes();
        match key {
            Key::Char(character) => return Ok(character as i32),
            _ if ascii == 0 => self.next_code = Some(scan_code.into()),
            _ => {}
        }
        Ok(ascii.into())
    }

    /// Like [`Window::getch`], and prints the key's character.
    ///
    /// # Errors
    /// Fails once the window is closed.
    pub fn getche(&mut self) -> Result<i32, Closed> {
        let is_typed = self.next_code.is_none();
        let code = self.getch()?;
        if let Some(character) = char::from_u32(code as u32).filter(|_| is_typed && code != 0) {
            write!(self, "{character}")?;
        }
        Ok(code)
    }

    /// Makes the next [`Window::getch`] give this code. There is room for one code only.
    pub fn ungetch(&mut self, code: i32) {
        self.next_code.get_or_insert(code);
    }

    /// Reads a line, with echo and Backspace, and gives it without the Enter. If
    /// [`Window::scanf`] has left words of a line unread, it gives those.
    ///
    /// # Errors
    /// Fails once the window is closed.
    pub fn gets(&mut self) -> Result<String, Closed> {
        let mut line = std::mem::take(&mut self.unread_words);
        if !line.is_empty() {
            return Ok(line);
        }
        // How many cells the echo of each character took.
        let mut widths: Vec<usize> = Vec::new();
        loop {
            let character = match self.key_at_cursor()? {
                Key::Enter => break,
                Key::Char(character) => character,
                Key::Space | Key::Tab => ' ',
                Key::Backspace => {
                    line.pop();
                    (0..widths.pop().unwrap_or(0)).for_each(|_| self.console.rub_out());
                    continue;
                }
                _ => continue,
            };
            line.push(character);
            widths.push(self.console.put(character));
        }
        self.console.print('\n');
        Ok(line)
    }

    /// Reads the next word as a number, or as any other type that can be parsed. One line can
    /// serve several calls. After a word that does not fit, it says so, drops the rest of the
    /// line, and reads another.
    ///
    /// # Errors
    /// Fails once the window is closed.
    pub fn scanf<T: FromStr>(&mut self) -> Result<T, Closed> {
        loop {
            let line = self.gets()?;
            let Some(word) = line.split_whitespace().next() else { continue };
            if let Ok(value) = word.parse() {
                self.unread_words = line.trim_start()[word.len()..].trim_start().to_owned();
                return Ok(value);
            }
            let kind = std::any::type_name::<T>();
            write!(self, "\"{word}\" is not a value of type {kind}. Type again from there: ")?;
        }
    }

    /// Waits for a key, with a blinking cursor on the text screen.
    fn key_at_cursor(&mut self) -> Result<Key, Closed> {
        let mut is_shown = true;
        while self.console.display.shows_text() && !self.is_scripted() && !self.has_key() {
            let end = self.now() + BLINK;
            let blink = |window: &mut Window| is_shown.then(|| window.console.blink());
            blink(self);
            let waited = self.wait_for_key(end);
            blink(self);
            waited?;
            is_shown = !is_shown;
        }
        self.bioskey()
    }

    fn wait_for_key(&mut self, end: Duration) -> Result<(), Closed> {
        while !self.has_key() && self.now() < end {
            let input = self.wait(end.saturating_sub(self.now()))?;
            self.keep(input);
        }
        Ok(())
    }
}
