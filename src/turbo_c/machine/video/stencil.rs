//! Drawing in 256 colours with the BGI's screen, which has 16. That screen serves as a stencil:
//! its pixels only say what has happened to each place, and the real colours are put there after.

use super::Video;
use crate::graphics::{Color, Screen};

const UNTOUCHED: u8 = 15;
const LINE: Color = Color::Blue;
const FILL: Color = Color::Green;
const XOR_LINE: u8 = UNTOUCHED ^ LINE as u8;
/// Marks the places at which `floodfill` stops.
pub const BORDER: Color = Color::Cyan;

/// Entries of the DAC.
pub struct Inks {
    pub line: u8,
    pub fill: u8,
    pub border: Option<u8>,
}

impl Video {
    pub fn stencil<T>(&mut self, inks: Inks, paint: &dyn Fn(&mut Screen) -> T) -> T {
        let screen = self.bgi();
        screen.setactivepage(0);
        screen.setcolor(LINE);
        screen.setfillstyle(screen.getfillsettings().pattern, FILL);
        screen.page(0).fill(UNTOUCHED);
        let (screen, frame) = (self.console.display.graphics_mut(), &mut self.frame);
        if let Some(border) = inks.border {
            for (at, mark) in screen.page(0).iter_mut().enumerate() {
                if frame.pixel(at % Screen::WIDTH, at / Screen::WIDTH) == u16::from(border) {
                    *mark = BORDER as u8;
                }
            }
        }
        let result = paint(screen);
        let rows = screen.page(0).chunks(Screen::WIDTH).enumerate();
        for (y, marks) in rows.filter(|row| row.1 != [UNTOUCHED; Screen::WIDTH]) {
            for (x, &mark) in marks.iter().enumerate() {
                let ink = match Color::from(i32::from(mark)) {
                    Color::Black => 0,
                    LINE => inks.line,
                    FILL => inks.fill,
                    _ if mark == XOR_LINE => inks.line ^ frame.pixel(x, y) as u8,
                    _ => continue,
                };
                frame.set_pixel(x, y, ink.into());
            }
        }
        result
    }
}
