//! The options of every command with a window.

use std::path::PathBuf;

use anyhow::{Context, anyhow};
use clap::builder::{PathBufValueParser, TypedValueParser};

use crate::language::{Language, say};
use crate::pc::script::Script;
use crate::pc::{Closed, Picture, Size, Sizing, Window, screenshot};
use crate::stdio::tell;
use crate::storage::data_folder::Settings;
use crate::user_file::WriteError;

#[derive(clap::Args)]
#[command(next_help_heading = "Window")]
pub struct WindowArgs {
    /// Make the window N times 640x480 [default: what suits the screen]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u8).range(1..=8))]
    scale: Option<u8>,
    /// Replay input and open no window: keys (Up Enter F1 a Ctrl+Z ...), Click:X,Y, Move:X,Y, Wait:MS
    #[arg(long, value_name = "WORDS", allow_hyphen_values = true)]
    keys: Option<Script>,
    /// Open no window, and write the last screen to a file
    #[arg(long, value_name = "FILE.png", value_parser = PathBufValueParser::new().try_map(picture))]
    screenshot: Option<PathBuf>,
}

/// Refuses, before anything runs, a name under which no picture may be written.
fn picture(path: PathBuf) -> Result<PathBuf, WriteError> {
    match screenshot::open(&path) {
        Ok(_) | Err(WriteError::Io(_)) => Ok(path),
        Err(refusal) => Err(refusal),
    }
}

impl WindowArgs {
    pub const fn is_given(&self) -> bool {
        self.scale.is_some() || self.keys.is_some() || self.screenshot.is_some()
    }

    /// `remembered` is the size that the user last gave the game's window.
    pub fn open(&self, title: &str, remembered: Option<Size>) -> anyhow::Result<Window> {
        if let Some(script) = self.script() {
            return Ok(Window::on(script));
        }
        Window::open(title, self.scale.map_or(Sizing::Suited(remembered), Sizing::Scale))
            .map_err(|error| anyhow!(say::no_window_advice(error)))
    }

    /// The input, if no window is to be opened.
    pub fn script(&self) -> Option<Script> {
        self.keys.clone().or_else(|| self.screenshot.as_ref().map(|_| Script::default()))
    }

    /// Takes the screenshot. A window that was closed is as good an end as Esc.
    pub fn close(&self, window: &Window, _end: Result<(), Closed>) -> anyhow::Result<()> {
        self.save_screenshot(&Picture::of(window.photograph()))
    }

    pub fn save_screenshot(&self, picture: &Picture) -> anyhow::Result<()> {
        let Some(path) = &self.screenshot else { return Ok(()) };
        let saved = screenshot::save_picture(picture, path);
        saved.with_context(|| say::cannot_write(path.display()))?.into_iter().for_each(tell);
        Ok(())
    }
}

/// Shows the game's `screens` in the language of `--lang`, or else in the window's own. What is
/// printed before them and after them keeps the language of the commands.
pub fn in_language<T>(
    given: Option<Language>,
    settings: &Settings,
    screens: impl FnOnce() -> T,
) -> T {
    let before = Language::current();
    given.unwrap_or_else(|| Language::of_window(settings.language.as_deref())).choose();
    let result = screens();
    before.choose();
    result
}
