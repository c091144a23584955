//! What the window and a screenshot show. Looking changes nothing that a program can see.

use std::time::Duration;

use super::cells::SECOND_HALF;
use super::{Machine, Video};
use crate::graphics::{Color, Fill, Screen};
use crate::pc::Picture;

/// The picture of a machine that only waits can change this often, since the cursor blinks.
/// Text blinks at half that pace.
pub const BLINK: Duration = Duration::from_millis(230);
/// The bits of a step of the blinking.
const HIDES_CURSOR: u8 = 1;
const HIDES_TEXT: u8 = 2;

impl Video {
    /// To be called whenever the program asks for input. After a question on the text screen, the
    /// screenshot shows that screen. A `getch` on an empty one only holds up the program's end.
    pub fn note_question(&mut self) {
        if (self.console.column, self.console.row) != (0, 0) || self.held.is_some() {
            self.last_picture = None;
        }
    }

    fn picture(&mut self, step: u8) -> Picture {
        let step = if self.shows_text() { step } else { 0 };
        if let Some((_, picture)) = self.shown.as_ref().filter(|shown| shown.0 == step) {
            return picture.clone();
        }
        let picture = if self.held.is_some() { self.clone().paint(step) } else { self.paint(step) };
        self.shown = Some((step, picture.clone()));
        picture
    }

    fn paint(&mut self, step: u8) -> Picture {
        if let Some(screen) = self.graphics() {
            return Picture::of(screen);
        }
        let (column, row) = self.cursor();
        let (grid, mut screen) = (self.console.display.grid(), Screen::new());
        for (column, row) in self.screen().places().filter(|it| !self.starts_wide(it.0 - 1, it.1)) {
            let cell = grid.get(column, row);
            let background = Color::from(cell.background as i32 % 8);
            let is_hidden = background != cell.background && step & HIDES_TEXT != 0;
            let foreground = if is_hidden { background } else { cell.foreground };
            let character = if cell.character == SECOND_HALF { ' ' } else { cell.character };
            screen.put_cell(column, row, character, foreground, background);
        }
        if let Some((top, bottom)) = self.cursor_lines().filter(|_| step & HIDES_CURSOR == 0) {
            screen.setfillstyle(Fill::Solid, grid.get(column, row).foreground);
            screen.bar(8 * column, 16 * row + top, 8 * column + 7, 16 * row + bottom);
        }
        Picture::of(&screen)
    }

    /// Programs give the shape for a cell of 8 lines, and the BIOS stretches it to 16.
    fn cursor_lines(&self) -> Option<(i32, i32)> {
        let [top, bottom] = self.cursor_shape.to_be_bytes().map(i32::from);
        (top <= bottom && top < 16).then(|| match bottom {
            ..8 => ((top * 7 / 3).min(2 * bottom), 2 * bottom + 1),
            _ => (top, bottom.min(15)),
        })
    }
}

impl Machine {
    /// What the monitor shows at `time`, which matters to what blinks. It is cheap while nothing
    /// changes.
    pub fn picture(&mut self, time: Duration) -> Picture {
        self.video.picture((time.as_millis() / BLINK.as_millis() % 4) as u8)
    }

    /// What a screenshot shows: the monitor without its cursor, or the picture before `closegraph`.
    pub fn photograph(&mut self) -> Picture {
        self.video.last_picture.clone().unwrap_or_else(|| self.video.picture(HIDES_CURSOR))
    }
}
