//! A board on the screen: where its squares are, and how to paint it.
//!
//! Othello's discs lie in the squares, and Gomoku's stones on the crossings of the lines.

use super::theme::{FRAME, GRID, SURFACE, Theme};
use crate::games::{Kind, Setup, Side, Square, Symmetry, Variant};
use crate::graphics::{Color, Fill, Screen};
use crate::pc::{Key, Pixel};
use crate::widgets::text::write_small;
use crate::widgets::{Area, tiny};

#[derive(Clone, Copy, Debug)]
pub struct BoardView {
    pub variant: Variant,
    pub theme: Theme,
    /// All the cells. A piece lies in the middle of its cell.
    pub area: Area,
    pub cell: i32,
    /// The top left square on show, and how many lines are from there.
    corner: Square,
    lines: u8,
    /// Takes a square to its place on the screen.
    symmetry: Symmetry,
}

impl BoardView {
    /// The board of the main screen. Othello's stands where the C program's does.
    pub fn main(variant: Variant, theme: Theme) -> BoardView {
        let room = match variant.kind() {
            Kind::Othello => Area::new(100, 100, 320, 320),
            Kind::Gomoku => Area::new(40, 60, 376, 376),
        };
        BoardView::fit(variant, theme, room)
    }

    /// The largest board that fits in `room`, coordinates aside.
    pub fn fit(variant: Variant, theme: Theme, room: Area) -> BoardView {
        BoardView::part(variant, theme, room, variant.size(), Square::new(0, 0))
    }

    /// At most so many lines of the board, around `middle`.
    pub fn part(
        variant: Variant,
        theme: Theme,
        room: Area,
        lines: u8,
        middle: Square,
    ) -> BoardView {
        let lines = lines.min(variant.size());
        let first = |middle: u8| middle.saturating_sub(lines / 2).min(variant.size() - lines);
        let size = i32::from(lines);
        let cell = (room.width.min(room.height) / size).clamp(1, 56);
        BoardView {
            variant,
            theme,
            area: Area::around(room.centre(), cell * size, cell * size),
            cell,
            corner: Square::new(first(middle.column()), first(middle.row())),
            lines,
            symmetry: Symmetry::IDENTITY,
        }
    }

    /// The board turned or mirrored, with its coordinates.
    pub const fn seen(self, symmetry: Symmetry) -> BoardView {
        BoardView { symmetry, ..self }
    }

    /// The square that is shown at a place.
    const fn shown_at(self, place: Square) -> Square {
        self.symmetry.inverse().square(place, self.variant.size())
    }

    pub fn shows(self, square: Square) -> bool {
        self.area.contains(self.centre(square))
    }

    pub fn centre(self, square: Square) -> Pixel {
        let square = self.symmetry.square(square, self.variant.size());
        let middle = |index: u8, first: u8| {
            (i32::from(index) - i32::from(first)) * self.cell + self.cell / 2
        };
        Pixel {
            x: self.area.x + middle(square.column(), self.corner.column()),
            y: self.area.y + middle(square.row(), self.corner.row()),
        }
    }

    pub fn square_at(self, pixel: Pixel) -> Option<Square> {
        let index = |offset: i32, first: u8| (offset / self.cell) as u8 + first;
        self.area.contains(pixel).then(|| {
            let column = index(pixel.x - self.area.x, self.corner.column());
            self.shown_at(Square::new(column, index(pixel.y - self.area.y, self.corner.row())))
        })
    }

    /// Where an arrow key takes a cursor; `None` for any other key.
    pub fn step(self, cursor: Square, key: Key) -> Option<Square> {
        let (right, down) = match key {
            Key::Left => (-1, 0),
            Key::Right => (1, 0),
            Key::Up => (0, -1),
            Key::Down => (0, 1),
            _ => return None,
        };
        let size = self.variant.size();
        let place = self.symmetry.square(cursor, size).step(right, down, size);
        Some(place.map_or(cursor, |place| self.shown_at(place)))
    }

    /// A piece's radius.
    pub const fn radius(self) -> i32 {
        match self.variant.kind() {
            Kind::Othello => self.cell * 3 / 8,
            Kind::Gomoku => (self.cell - 1) / 2 - self.cell / 20,
        }
    }

    /// The board with the pieces of `setup`.
    pub fn paint(self, screen: &mut Screen, setup: &Setup) {
        self.paint_grid(screen);
        for &(square, side) in setup.pieces.iter().filter(|(square, _)| self.shows(*square)) {
            self.piece(screen, square, side, self.radius());
        }
    }

    pub fn paint_grid(self, screen: &mut Screen) {
        let Area { x, y, width, .. } = self.area;
        self.surface().fill(screen, SURFACE);
        self.surface().inset(-1).outline(screen, Color::Black);
        let is_gomoku = self.variant.kind() == Kind::Gomoku;
        let first = if is_gomoku { self.cell / 2 } else { 0 };
        let last = first + width - if is_gomoku { self.cell } else { 0 };
        screen.setcolor(GRID);
        for offset in (first..=last).step_by(self.cell as usize) {
            screen.line(x + first, y + offset, x + last, y + offset);
            screen.line(x + offset, y + first, x + offset, y + last);
        }
        if !is_gomoku && self.cell >= 24 {
            for (right, down) in [(2, 2), (2, 6), (6, 2), (6, 6)] {
                let crossing = Pixel { x: x + right * self.cell, y: y + down * self.cell };
                Area::around(crossing, 5, 5).fill(screen, GRID);
            }
        }
        let size = self.variant.size();
        if is_gomoku && size >= 11 && self.lines == size && self.cell >= 12 {
            let corners = [(3, 3), (3, size - 4), (size - 4, 3), (size - 4, size - 4)];
            let middle = (size % 2 == 1).then_some((size / 2, size / 2));
            for (column, row) in corners.into_iter().chain(middle) {
                Area::around(self.centre(Square::new(column, row)), 5, 5).fill(screen, GRID);
            }
        }
    }

    /// The cells, and the last line of the grid.
    const fn surface(self) -> Area {
        Area { width: self.area.width + 1, height: self.area.height + 1, ..self.area }
    }

    /// The frame with its shadow, to be painted before the board. It has the letters above and the
    /// numbers to the left, in 16 and 22 pixels of room. Gives its area, without the shadow.
    pub fn paint_frame(self, screen: &mut Screen) -> Area {
        let edge = if self.variant == Variant::Othello && self.cell >= 40 { 7 } else { 3 };
        let Area { x, y, width, height } = self.surface();
        let frame = Area::new(x - 22, y - 16, width + 22 + edge, height + 16 + edge);
        Area { x: frame.x + edge, y: frame.y + edge, ..frame }.fill(screen, Color::Black);
        frame.plate(screen, FRAME, Color::Black);
        screen.setcolor(Color::LightGray);
        screen.drawpoly(&[
            (frame.x, frame.bottom() - 2),
            (frame.x, frame.y),
            (frame.right() - 2, frame.y),
        ]);
        let color = Color::White;
        for index in 0..self.lines {
            let place = Square::new(self.corner.column() + index, self.corner.row() + index);
            let square = self.shown_at(place);
            let letter = char::from(b'a' + square.column()).to_string();
            let number = self.variant.row_number(square.row()).to_string();
            let (above, left) =
                if self.symmetry.transposes { (number, letter) } else { (letter, number) };
            let Pixel { x, y } = self.centre(square);
            let room = self.cell.max(11) - 3;
            write_within(screen, Pixel { x, y: self.area.y - 8 }, room, color, &above);
            write_small(screen, Pixel { x: self.area.x - 11, y }, color, &left);
        }
        frame
    }

    pub fn piece(self, screen: &mut Screen, square: Square, side: Side, radius: i32) {
        self.theme.piece(screen, side, self.centre(square), radius, radius);
    }

    /// Four corners round a square.
    pub fn cursor(self, screen: &mut Screen, square: Square, color: Color) {
        let Pixel { x, y } = self.centre(square);
        let reach = self.cell / 2 - i32::from(self.variant.kind() == Kind::Othello) * 2;
        let arm = self.cell / 5;
        screen.setfillstyle(Fill::Solid, color);
        for (right, down) in [(1, 1), (1, -1), (-1, 1), (-1, -1)] {
            let (x, y) = (x + reach * right, y + reach * down);
            screen.bar(x, y, x - arm * right, y - down);
            screen.bar(x, y, x - right, y - arm * down);
        }
    }

    pub fn dot(self, screen: &mut Screen, square: Square, color: Color) {
        let Pixel { x, y } = self.centre(square);
        let radius = (self.cell / 12).max(2);
        screen.setcolor(color);
        screen.setfillstyle(Fill::Solid, color);
        screen.fillellipse(x, y, radius, radius);
    }

    /// A ring two pixels wide, on the edge of where a piece lies.
    pub fn ring(self, screen: &mut Screen, square: Square, color: Color) {
        let Pixel { x, y } = self.centre(square);
        screen.setcolor(color);
        for (right, down) in [(0, 0), (1, 0), (-1, 0), (0, 1), (0, -1)] {
            screen.circle(x + right, y + down, self.radius());
        }
    }

    pub fn cross(self, screen: &mut Screen, square: Square, color: Color) {
        let Pixel { x, y } = self.centre(square);
        let arm = (self.cell / 4).max(5);
        screen.setcolor(color);
        for x in x - 1..=x + 1 {
            screen.line(x - arm, y - arm, x + arm, y + arm);
            screen.line(x - arm, y + arm, x + arm, y - arm);
        }
    }

    /// A number in the middle of a square, as large as fits in `room` pixels.
    pub fn number(self, screen: &mut Screen, square: Square, room: i32, color: Color, text: &str) {
        write_within(screen, self.centre(square), room, color, text);
    }
}

fn write_within(screen: &mut Screen, centre: Pixel, room: i32, color: Color, text: &str) {
    if 8 * text.len() as i32 <= room {
        write_small(screen, centre, color, text);
    } else {
        tiny::write_centred(screen, centre, room, color, text);
    }
}

/// Where a cursor starts.
pub const fn middle(size: u8) -> Square {
    Square::new((size - 1) / 2, (size - 1) / 2)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::Rule;
    use crate::storage::data_folder::Settings;

    #[test]
    fn every_board_fits_and_every_centre_finds_its_square() {
        let gomoku =
            Variant::GOMOKU_SIZES.map(|size| Variant::Gomoku { size, rule: Rule::Freestyle });
        for variant in gomoku.chain([Variant::Othello]) {
            let view = BoardView::main(variant, Theme::of(&Settings::default(), variant.kind()));
            assert!(view.area.right() <= 420 && view.area.bottom() <= 436 && view.cell >= 17);
            for view in Symmetry::ALL.map(|symmetry| view.seen(symmetry)) {
                let mut squares = Square::all(variant.size());
                assert!(squares.all(|it| view.square_at(view.centre(it)) == Some(it)));
                let [from, to] =
                    [Square::new(1, 2), view.step(Square::new(1, 2), Key::Up).unwrap()];
                assert_eq!(view.centre(to).y, view.centre(from).y - view.cell);
            }
            assert_eq!(view.square_at(Pixel { x: view.area.right(), y: 200 }), None);
        }
    }
}
