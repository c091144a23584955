//! The graphics screen and the text screen, of which the monitor shows one.

use std::cell::OnceCell;

use super::grid::Grid;
use crate::graphics::{Color, Screen, WriteMode};

/// Whoever asks for a screen gets it with all that has been printed on it.
#[derive(Clone)]
pub struct Display {
    graphics: Screen,
    /// The text screen, while it is the one shown.
    text: Option<Screen>,
    grid: Grid,
    /// Present while the cells are ahead of the pixels. A caller who may not change the display,
    /// such as `getpixel`, gets a painted copy of the screen, which is kept here.
    repainted: Option<OnceCell<Screen>>,
}

impl Display {
    /// Shows `graphics`, or else an empty text screen.
    pub fn new(graphics: Screen, shows_text: bool) -> Display {
        Display { graphics, text: shows_text.then(Screen::new), grid: Grid::new(), repainted: None }
    }

    pub const fn shows_text(&self) -> bool {
        self.text.is_some()
    }

    pub const fn grid(&self) -> &Grid {
        &self.grid
    }

    pub fn grid_mut(&mut self) -> &mut Grid {
        self.repainted = Some(OnceCell::new());
        &mut self.grid
    }

    pub fn graphics(&self) -> &Screen {
        if self.shows_text() { &self.graphics } else { self.monitor() }
    }

    pub fn graphics_mut(&mut self) -> &mut Screen {
        self.paint();
        &mut self.graphics
    }

    pub fn monitor(&self) -> &Screen {
        let screen = self.text.as_ref().unwrap_or(&self.graphics);
        let Some(repainted) = &self.repainted else { return screen };
        repainted.get_or_init(|| {
            let mut copy = screen.clone();
            self.grid.paint(&mut copy);
            copy
        })
    }

    pub fn paint(&mut self) {
        if self.repainted.is_some() {
            self.repainted = None;
            self.grid.paint(self.text.as_mut().unwrap_or(&mut self.graphics));
            self.grid.mark_painted();
        }
    }

    /// Inverts the lowest lines of a cell of the text screen. A second call restores them.
    pub fn invert(&mut self, column: i32, row: i32, lines: i32) {
        self.paint();
        let Some(screen) = &mut self.text else { return };
        screen.setwritemode(WriteMode::Xor);
        screen.setcolor(Color::LightGray);
        for y in 16 * (row + 1) - lines..16 * (row + 1) {
            screen.line(8 * column, y, 8 * column + 7, y);
        }
    }
}
