//! The console's cells. Printing and scrolling change only these. Their pixels are painted when
//! someone looks, so text that scrolls past unseen costs almost nothing.

use std::ops::Range;

use crate::graphics::{Color, Screen, is_wide};

pub const COLUMNS: i32 = 80;
const ROWS: i32 = 50;

/// One place of the console, as [`Window::gettext`](crate::Window::gettext) gives it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct TextCell {
    /// The character, or `'\0'` in the second cell of a wide one.
    pub character: char,
    /// The colour of the character.
    pub foreground: Color,
    /// The colour behind it.
    pub background: Color,
}

impl TextCell {
    pub(crate) const BLANK: TextCell =
        TextCell { character: ' ', foreground: Color::LightGray, background: Color::Black };
}

#[derive(Clone, Copy)]
struct Slot {
    cell: TextCell,
    /// The row of the screen that holds this cell's pixels, with whatever was drawn over them.
    /// It is another row after scrolling, and none if the cell has yet to be painted.
    painted_in: Option<u8>,
}

/// Columns and rows count from 0 here.
#[derive(Clone)]
pub struct Grid(Vec<Slot>);

impl Grid {
    /// The cells of a screen that has just been cleared.
    pub fn new() -> Grid {
        let mut grid = Grid(vec![Slot { cell: TextCell::BLANK, painted_in: None }; index(0, ROWS)]);
        grid.mark_painted();
        grid
    }

    pub fn get(&self, column: i32, row: i32) -> TextCell {
        self.0[index(column, row)].cell
    }

    pub fn set(&mut self, column: i32, row: i32, cell: TextCell) {
        self.0[index(column, row)] = Slot { cell, painted_in: None };
    }

    pub fn fill(&mut self, columns: Range<i32>, row: i32, cell: TextCell) {
        self.0[index(columns.start, row)..index(columns.end, row)]
            .fill(Slot { cell, painted_in: None });
    }

    /// Copies these columns of some rows, so that the first of the rows lands on row `to`.
    pub fn copy(&mut self, columns: Range<i32>, rows: Range<i32>, to: i32) {
        if columns == (0..COLUMNS) {
            return self.0.copy_within(index(0, rows.start)..index(0, rows.end), index(0, to));
        }
        for step in 0..rows.end - rows.start {
            // No row may be overwritten before it is copied.
            let row = if to < rows.start { rows.start + step } else { rows.end - 1 - step };
            let source = index(columns.start, row)..index(columns.end, row);
            self.0.copy_within(source, index(columns.start, row - rows.start + to));
        }
    }

    /// Brings the screen's pixels up to date with the cells.
    pub fn paint(&self, screen: &mut Screen) {
        let before = screen.clone();
        for (row, slots) in (0..).zip(self.0.chunks(COLUMNS as usize)) {
            let mut start = 0;
            for run in slots.chunk_by(|left, right| left.painted_in == right.painted_in) {
                let columns = start..start + run.len() as i32;
                start = columns.end;
                match run[0].painted_in.map(i32::from) {
                    Some(source) if source == row => {}
                    Some(source) => screen.copy_cells(columns, row, &before, source),
                    None => columns.for_each(|column| self.paint_cell(screen, column, row)),
                }
            }
        }
    }

    fn paint_cell(&self, screen: &mut Screen, column: i32, row: i32) {
        let cell = self.get(column, row);
        if cell.character != '\0' || column == 0 || !is_wide(self.get(column - 1, row).character) {
            screen.put_cell(column, row, cell.character, cell.foreground, cell.background);
        }
    }

    /// For cells of another size: the column and the row of each cell that needs it, with the
    /// row that has its pixels.
    #[cfg(feature = "full")]
    pub fn changes(&self) -> Vec<(i32, i32, Option<i32>)> {
        let slots = (0..).zip(&self.0);
        let all = slots.map(|(at, it)| (at % COLUMNS, at / COLUMNS, it.painted_in.map(i32::from)));
        all.filter(|&(_, row, source)| source != Some(row)).collect()
    }

    pub fn mark_painted(&mut self) {
        for (row, slots) in (0..).zip(self.0.chunks_mut(COLUMNS as usize)) {
            slots.iter_mut().for_each(|slot| slot.painted_in = Some(row));
        }
    }
}

const fn index(column: i32, row: i32) -> usize {
    (row * COLUMNS + column) as usize
}
