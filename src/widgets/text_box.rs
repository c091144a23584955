//! The field for text: one line of it, or several.

use std::cell::Cell;
use std::ops::Range;

use super::area::Area;
use super::field::{Field, Handled, TooLong};
use super::text::{self, CELL, LINE};
use crate::graphics::{Color, Screen};
use crate::pc::{Input, Key};

const PADDING: i32 = 4;
/// The strip with the arrows that turn the pages, at the right of several lines.
const ARROWS: i32 = 3 * CELL;

pub struct TextBox {
    label: &'static str,
    text: String,
    /// In bytes.
    caret: usize,
    is_selected: bool,
    /// Shown faintly while the box is empty.
    hint: &'static str,
    /// How many rows are in view.
    rows: usize,
    /// The first of them. Painting moves it, since only then is the width known.
    top: Cell<usize>,
}

impl TextBox {
    /// One line. What it offers at first is selected, so that typing replaces it.
    pub fn new(label: &'static str, text: &str, hint: &'static str) -> TextBox {
        let (text, caret, top) = (text.to_owned(), text.len(), Cell::new(0));
        TextBox { label, text, caret, is_selected: true, hint, rows: 1, top }
    }

    /// Several lines, which are wrapped.
    pub fn with_rows(rows: usize, text: &str) -> TextBox {
        TextBox { rows, is_selected: false, ..TextBox::new("", text, "") }
    }

    pub fn set(&mut self, text: &str) {
        *self = TextBox::new(self.label, text, self.hint);
    }

    /// Without spaces at its ends.
    pub fn value(&self) -> String {
        self.text.trim().to_owned()
    }

    const fn has_lines(&self) -> bool {
        self.rows > 1
    }

    fn insert(&mut self, text: &str) -> Result<(), TooLong> {
        let most_bytes = if self.has_lines() { 100_000 } else { 1024 };
        let kept = if self.is_selected { 0 } else { self.text.len() };
        if kept + text.len() > most_bytes {
            return Err(TooLong);
        }
        self.replace(self.caret..self.caret, text);
        Ok(())
    }

    /// Replaces the whole text if it is selected, and otherwise `part`.
    fn replace(&mut self, part: Range<usize>, text: &str) {
        let part = if std::mem::take(&mut self.is_selected) { 0..self.text.len() } else { part };
        self.caret = part.start + text.len();
        self.text.replace_range(part, text);
    }

    /// Where in the text each row is.
    fn layout(&self, area: Area) -> Vec<Range<usize>> {
        let room = if self.has_lines() { area.width - PADDING - ARROWS } else { i32::MAX / 2 };
        let (mut rows, mut line_start) = (Vec::new(), 0);
        for line in self.text.split('\n') {
            let mut end = line_start;
            for row in text::wrap(line, room) {
                // Wrapping drops the spaces between two rows.
                let start = end + self.text[end..].find(&row).unwrap_or(0);
                end = start + row.len();
                rows.push(start..end);
            }
            line_start += line.len() + 1;
        }
        rows
    }

    /// The caret's row, and how many pixels it is from the row's start.
    fn caret_place(&self, rows: &[Range<usize>]) -> (usize, i32) {
        let row = rows.partition_point(|row| row.start <= self.caret) - 1;
        (row, text::width(&self.text[rows[row].start..self.caret]))
    }

    /// Puts the caret in a row, or else in the last, at most `x` pixels from its start.
    fn move_caret(&mut self, rows: &[Range<usize>], row: usize, x: i32) {
        let row = row.min(rows.len() - 1);
        self.caret = rows[row].start + text::head(&self.text[rows[row].clone()], x).len();
        // Where no space parts two rows, the end of one is the start of the next.
        if rows.get(row + 1).is_some_and(|next| next.start == self.caret) {
            self.caret = self.before_caret();
        }
    }

    fn before_caret(&self) -> usize {
        self.caret - self.text[..self.caret].chars().next_back().map_or(0, char::len_utf8)
    }

    fn after_caret(&self) -> usize {
        self.caret + self.text[self.caret..].chars().next().map_or(0, char::len_utf8)
    }

    fn edit(&mut self, key: Key, area: Area) -> Handled {
        let rows = self.layout(area);
        let (row, x) = self.caret_place(&rows);
        match key {
            Key::Char(character) => _ = self.insert(&character.to_string()),
            Key::Space => _ = self.insert(" "),
            Key::Backspace => self.replace(self.before_caret()..self.caret, ""),
            Key::Delete => self.replace(self.caret..self.after_caret(), ""),
            Key::Left => self.caret = self.before_caret(),
            Key::Right => self.caret = self.after_caret(),
            Key::Home => self.caret = rows[row].start,
            Key::End => self.move_caret(&rows, row, i32::MAX),
            _ if !self.has_lines() => return Handled::No,
            Key::Enter => _ = self.insert("\n"),
            Key::Up => self.move_caret(&rows, row.saturating_sub(1), x),
            Key::Down => self.move_caret(&rows, row + 1, x),
            Key::PageUp => self.move_caret(&rows, row.saturating_sub(self.rows), x),
            Key::PageDown => self.move_caret(&rows, row + self.rows, x),
            _ => return Handled::No,
        }
        self.is_selected = false;
        Handled::Yes
    }

    /// Gives the caret's place on the screen.
    fn paint_line(&self, screen: &mut Screen, area: Area, has_focus: bool) -> (i32, i32) {
        let (x, y) = (area.x + PADDING, area.y + 3);
        let (before, after) = self.text.split_at(self.caret);
        let before = text::fit_end(before, area.width - 3 * CELL);
        if self.text.is_empty() {
            text::write(screen, x, y, Color::Cyan, self.hint);
        } else if has_focus && self.is_selected {
            Area::new(x, area.y + 1, text::width(&before), area.height - 2)
                .fill(screen, Color::Green);
        }
        let caret = text::write(screen, x, y, Color::White, &before);
        text::write(screen, caret, y, Color::White, &text::fit(after, area.right() - caret));
        (caret, y)
    }

    /// Gives the caret's place on the screen.
    fn paint_rows(&self, screen: &mut Screen, area: Area) -> (i32, i32) {
        let rows = self.layout(area);
        let (row, caret_x) = self.caret_place(&rows);
        let top = self.top.get().min(rows.len().saturating_sub(self.rows));
        let top = top.clamp((row + 1).saturating_sub(self.rows), row);
        self.top.set(top);
        let (x, y) = (area.x + PADDING, area.y + 3);
        for (y, row) in (y..).step_by(LINE as usize).zip(rows[top..].iter().take(self.rows)) {
            text::write(screen, x, y, Color::White, &self.text[row.clone()]);
        }
        let (has_more_above, has_more_below) = (top > 0, top + self.rows < rows.len());
        for (has_more, y, arrow) in
            [(has_more_above, y, "▲"), (has_more_below, area.bottom() - LINE, "▼")]
        {
            if has_more {
                text::write_right(screen, area.right() - PADDING, y, Color::Yellow, arrow);
            }
        }
        ((x + caret_x).min(area.right() - ARROWS), y + (row - top) as i32 * LINE)
    }
}

impl Field for TextBox {
    fn label(&self) -> &str {
        self.label
    }

    fn height(&self) -> i32 {
        self.rows as i32 * LINE + PADDING
    }

    fn takes_enter(&self) -> bool {
        self.has_lines()
    }

    fn copy(&self) -> Option<String> {
        Some(self.value())
    }

    /// Inserts `text` without its control characters. A box of one line takes only the first.
    fn paste(&mut self, text: &str) -> Result<(), TooLong> {
        let text = text.trim().replace("\r\n", "\n").replace('\r', "\n").replace('\t', " ");
        let first_line = text.lines().next().unwrap_or_default().trim_end();
        let wanted = if self.has_lines() { &text } else { first_line };
        self.insert(&wanted.replace(|it: char| it.is_control() && it != '\n', ""))
    }

    fn paint(&self, screen: &mut Screen, area: Area, has_focus: bool) {
        area.fill(screen, Color::Blue);
        let (x, y) = match self.has_lines() {
            true => self.paint_rows(screen, area),
            false => self.paint_line(screen, area, has_focus),
        };
        if has_focus {
            Area::new(x, y + LINE - 2, CELL, 2).fill(screen, Color::Yellow);
        }
    }

    fn handle(&mut self, input: Input, area: Area) -> Handled {
        match input {
            Input::Key(key) => return self.edit(key, area),
            _ if !self.has_lines() => {}
            Input::Scroll(notches) => {
                self.edit(if notches < 0 { Key::Up } else { Key::Down }, area);
            }
            Input::Click(pixel) if pixel.x >= area.right() - ARROWS => {
                self.edit(
                    if pixel.y < area.centre().y { Key::PageUp } else { Key::PageDown },
                    area,
                );
            }
            Input::Click(pixel) => {
                let row = self.top.get() + ((pixel.y - area.y - PADDING) / LINE) as usize;
                self.move_caret(&self.layout(area), row, pixel.x - area.x);
            }
            Input::Move(_) | Input::Button { .. } | Input::Stroke(_) => {}
        }
        Handled::Yes
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::pc::Pixel;
    use Key::{Backspace, Char, Delete, Down, End, Enter, Home, Left, PageUp, Up};

    /// Room for eight cells in a row.
    const AREA: Area = Area::new(0, 0, 8 * CELL + PADDING + ARROWS, 3 * LINE + PADDING);

    fn after(mut text: TextBox, keys: &[Key]) -> String {
        keys.iter().for_each(|&key| _ = text.edit(key, AREA));
        text.value()
    }

    #[test]
    fn typing_replaces_the_offer_and_the_caret_moves_by_characters() {
        let keys = [Char('张'), Char('三'), Left, Char('x'), Home, Delete, End, Char('!')];
        assert_eq!(after(TextBox::new("Name", "offer", ""), &keys), "x三!");
    }

    #[test]
    fn the_caret_moves_through_wrapped_rows_and_line_breaks_stay() {
        let edited = |text, keys: &[Key]| after(TextBox::with_rows(3, text), keys);
        assert_eq!(edited("one two three\n\nx", &[Up, Up, Char('!')]), "one two !three\n\nx");
        assert_eq!(edited("one two three", &[Up, End, Enter, Down]), "one two\n three");
        assert_eq!(edited("a\nb", &[Home, Backspace]), "ab");
        assert_eq!(edited("一二三四五六", &[PageUp, Char('!')]), "一二!三四五六");
        assert_eq!(edited("一二三四五六", &[Up, End, Home, Delete]), "二三四五六");
    }

    #[test]
    fn a_click_finds_its_place_in_the_rows_that_are_in_view() {
        let mut text = TextBox::with_rows(3, "a\nb\nc\nde\nf");
        text.paint(&mut Screen::new(), AREA, true);
        text.handle(Input::Click(Pixel { x: PADDING + CELL, y: LINE + 8 }), AREA);
        assert_eq!(after(text, &[Char('!')]), "a\nb\nc\nd!e\nf");
    }

    #[test]
    fn pasted_text_is_cleaned_and_too_much_is_refused_whole() {
        let pasted = "\r\n 张\u{7}三\t丰 \r\nsecond\rthird\n";
        let (mut line, mut rows) = (TextBox::new("", "offer", ""), TextBox::with_rows(3, ">"));
        assert_eq!(line.paste(&"x".repeat(1025)), Err(TooLong));
        assert_eq!(line.value(), "offer");
        assert_eq!((line.paste(pasted), rows.paste(pasted)), (Ok(()), Ok(())));
        assert_eq!([line.value(), rows.value()], ["张三 丰", ">张三 丰 \nsecond\nthird"]);
    }
}
