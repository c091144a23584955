//! The clipboard, through which text goes to other programs and comes from them.

use crate::language::{say, sentences};

pub(super) struct Clipboard {
    /// Opened at its first use, because on X11 it costs a connection and a thread. It then stays
    /// open, because there the program that has copied a text must hand it out.
    desktop: Option<arboard::Clipboard>,
    /// A script has a clipboard of its own, so that a replay neither reads nor changes the user's.
    of_script: Option<String>,
}

sentences! {
    #[derive(Debug, PartialEq, Eq)]
    pub(crate) enum ClipboardError {
        /// It is empty, or holds a picture or the like.
        NoText => say::clipboard_has_no_text(),
        /// The cause is in the system's words.
        Unavailable(cause: String) => say::clipboard_unavailable(cause),
    }
}

impl From<arboard::Error> for ClipboardError {
    fn from(error: arboard::Error) -> ClipboardError {
        match error {
            arboard::Error::ContentNotAvailable => ClipboardError::NoText,
            other => ClipboardError::Unavailable(other.to_string()),
        }
    }
}

impl Clipboard {
    pub fn new(is_scripted: bool) -> Clipboard {
        Clipboard { desktop: None, of_script: is_scripted.then(String::new) }
    }

    fn desktop(&mut self) -> Result<&mut arboard::Clipboard, arboard::Error> {
        let desktop = self.desktop.take().map_or_else(arboard::Clipboard::new, Ok)?;
        Ok(self.desktop.insert(desktop))
    }

    pub fn copy(&mut self, text: &str) -> Result<(), ClipboardError> {
        match &mut self.of_script {
            Some(own) => text.clone_into(own),
            None => self.desktop()?.set_text(text)?,
        }
        Ok(())
    }

    pub fn paste(&mut self) -> Result<String, ClipboardError> {
        let text = match &self.of_script {
            Some(own) => own.clone(),
            None => self.desktop()?.get_text()?,
        };
        if text.trim().is_empty() { Err(ClipboardError::NoText) } else { Ok(text) }
    }
}
