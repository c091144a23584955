//! The mouse's driver, which a program calls by interrupt 33h, and its pointer.

use std::collections::VecDeque;
use std::sync::Arc;

use super::CpuRegister::{Ax, Bx, Cx, Di, Dx, Es, Si};
use super::{Machine, Pointer, Stop};
use crate::language::say;
use crate::pc::{Button, Input, Picture, Pixel};

/// Enough for a double click between two questions, and too few to replay old clicks for long.
const MOST_UNSEEN: usize = 5;

/// What the driver knows. Each pair is for x and y, or for the left and the right button.
#[derive(Clone, Default)]
pub struct Mouse {
    /// The pixel where the user's hand has last put the pointer.
    hand: Option<[i32; 2]>,
    /// In the driver's units. At first the pointer is in the middle of the screen.
    position: Option<[i32; 2]>,
    /// How far the hand has moved since the program last asked.
    motion: [i16; 2],
    /// The least and the greatest position, if that is not the whole screen.
    ranges: [Option<(i32, i32)>; 2],
    buttons: u16,
    /// The buttons and the position at each press and release that the program has not seen.
    /// A quick click is then seen down and up, even by a slow loop.
    unseen: VecDeque<(u16, [i32; 2])>,
    presses: [Clicks; 2],
    releases: [Clicks; 2],
    /// A bit for each event that the program's handler wants: motion, then each press and release.
    events: u16,
    handler: Pointer,
    /// The pointer is shown at 1. Each hiding must be undone by a showing.
    visibility: i16,
    shape: Option<Shape>,
}

/// How often a button has gone down, or up, since the program asked, and where it last did.
#[derive(Clone, Copy, Default)]
struct Clicks {
    count: u16,
    position: [i32; 2],
}

/// 16 rows of 16 pixels. The screen shows through where `kept` has a 1, and is black elsewhere.
/// Then it is inverted where `inverted` has a 1.
#[derive(Clone, Copy, PartialEq)]
pub struct Shape {
    hot_spot: [i32; 2],
    kept: [u16; 16],
    inverted: [u16; 16],
}

/// A white arrow with a black edge.
fn arrow() -> Shape {
    let mut inverted = [0; 16];
    (1..10).for_each(|row| inverted[row] = !(u16::MAX >> row) >> 1);
    inverted[10..15].copy_from_slice(&[0x7c00, 0x6c00, 0x4600, 0x0600, 0x0300]);
    let wide = |row: usize| inverted.get(row).map_or(0, |bits| bits << 1 | bits | bits >> 1);
    let kept = std::array::from_fn(|row| !(wide(row.wrapping_sub(1)) | wide(row) | wide(row + 1)));
    Shape { hot_spot: [0; 2], kept, inverted }
}

/// The pointer as it is seen.
#[derive(Clone, Copy, PartialEq)]
pub struct Sprite {
    /// Its position, and the size of the screen, in the video mode's pixels or in cells.
    place: [i32; 2],
    screen: [i32; 2],
    /// On a text screen there is none, and the colours of one cell are inverted.
    shape: Option<Shape>,
}

impl Sprite {
    pub fn drawn_over(&self, mut picture: Picture) -> Picture {
        let size = [picture.width as i32, picture.height() as i32];
        let pixels = Arc::make_mut(&mut picture.pixels);
        let mut paint = |offset: [i32; 2], kept: u32, inverted: u32| {
            let [columns, rows] = [0, 1].map(|axis| {
                let edge =
                    |at: i32| at.clamp(0, self.screen[axis]) * size[axis] / self.screen[axis];
                edge(self.place[axis] + offset[axis])..edge(self.place[axis] + offset[axis] + 1)
            });
            for at in rows.flat_map(|y| columns.clone().map(move |x| (y * size[0] + x) as usize)) {
                pixels[at] = pixels[at] & kept ^ inverted;
            }
        };
        match self.shape {
            None => paint([0, 0], 0xff_ffff, 0xaa_aaaa),
            Some(Shape { hot_spot, kept, inverted }) => {
                for (x, y) in (0..16).flat_map(|y| (0..16).map(move |x| (x, y))) {
                    let mask = |rows: [u16; 16]| 0xff_ffff * u32::from(rows[y as usize] << x >> 15);
                    paint([x - hot_spot[0], y - hot_spot[1]], mask(kept), mask(inverted));
                }
            }
        }
        picture
    }
}

impl Mouse {
    pub(super) const fn has_handler(&self) -> bool {
        self.events != 0 && !self.handler.is_null()
    }
}

impl Machine {
    /// AX chooses the function.
    pub fn mouse_interrupt(&mut self) -> Result<(), Stop> {
        let [function, bx, cx, dx] = [Ax, Bx, Cx, Dx].map(|it| self.register(it));
        let es_dx = Pointer { segment: self.register(Es), offset: dx };
        let signed = |word: u16| i32::from(word as i16);
        if matches!(function, 0x03 | 0x05 | 0x06 | 0x0b) {
            match self.ask_for_input() {
                // A script does not end before the program has seen its last click.
                Err(_) if !self.mouse.unseen.is_empty() => {}
                result => result?,
            }
        }
        let (position, mouse) = (self.mouse_position(), &mut self.mouse);
        let mut answer = [function, bx, cx, dx];
        match function {
            // Reset. The answer says that there is a mouse, with two buttons.
            0x00 | 0x21 => {
                let Mouse { hand, buttons, unseen, .. } = std::mem::take(mouse);
                *mouse = Mouse { hand, buttons, unseen, ..Mouse::default() };
                self.mouse.position = hand.map(|it| self.mouse_units(it));
                answer = [0xffff, 2, cx, dx];
            }
            0x01 => mouse.visibility = (mouse.visibility + 1).min(1),
            0x02 => mouse.visibility = mouse.visibility.saturating_sub(1),
            0x03 => {
                let (buttons, [x, y]) =
                    mouse.unseen.pop_front().unwrap_or((mouse.buttons, position));
                answer = [function, buttons, x as u16, y as u16];
            }
            // The pointer stays where the program has put it, until the user moves it.
            0x04 => {
                mouse.position = Some([cx, dx].map(signed));
                mouse.unseen.clear();
            }
            0x05 | 0x06 => {
                mouse.unseen.pop_front();
                let clicks = if function == 5 { &mut mouse.presses } else { &mut mouse.releases };
                let Clicks { count, position: [x, y] } = &mut clicks[usize::from(bx & 1)];
                answer = [mouse.buttons, std::mem::take(count), *x as u16, *y as u16];
            }
            0x07 | 0x08 => {
                let [one, other] = [cx, dx].map(signed);
                mouse.ranges[usize::from(function - 7)] = Some((one.min(other), one.max(other)));
            }
            0x09 => {
                let bytes = self.read(es_dx, 64);
                let [kept, inverted] = [0, 32].map(|start| {
                    std::array::from_fn(|row| {
                        u16::from_le_bytes([0, 1].map(|it| bytes[start + 2 * row + it]))
                    })
                });
                self.mouse.shape = Some(Shape { hot_spot: [bx, cx].map(signed), kept, inverted });
            }
            0x0b => [answer[2], answer[3]] = std::mem::take(&mut mouse.motion).map(|it| it as u16),
            0x0c => (mouse.events, mouse.handler) = (cx, es_dx),
            0x14 => {
                let old = std::mem::replace(&mut mouse.handler, es_dx);
                answer = [function, bx, std::mem::replace(&mut mouse.events, cx), old.offset];
                self.set_register(Es, old.segment);
            }
            // The speed is the desktop's, and drawing never harms the pointer.
            0x0f | 0x10 | 0x13 | 0x1a | 0x1c | 0x1d => {}
            0x1b => answer = [function, 50, 50, 50],
            // The driver's version, and the kind of mouse.
            0x24 => answer = [function, 0x0805, 0x0400, dx],
            _ => self.lacks(say::pc_function(format!("{function:02X}"), "33")),
        }
        [Ax, Bx, Cx, Dx]
            .into_iter()
            .zip(answer)
            .for_each(|(it, value)| self.set_register(it, value));
        Ok(())
    }

    /// Takes in what the user has done, at a pixel of the video mode.
    pub(super) fn use_mouse(&mut self, input: Input) -> Result<(), Stop> {
        let (Pixel { x, y }, change) = match input {
            Input::Move(pixel) => (pixel, None),
            Input::Click(pixel) => (pixel, Some((0, true))),
            Input::Button { pixel, button, is_down } => {
                (pixel, Some((usize::from(button != Button::Left), is_down)))
            }
            _ => return Ok(()),
        };
        let (hand, mut events) = ([x, y], 0);
        let before = self.mouse.hand.replace(hand);
        if before != Some(hand) {
            let moved = |axis: usize| (hand[axis] - before.unwrap_or(hand)[axis]) as i16;
            self.mouse.motion = [0, 1].map(|it| self.mouse.motion[it].wrapping_add(moved(it)));
            events = 1;
        }
        self.mouse.position = Some(self.mouse_units(hand));
        let (position, mouse) = (self.mouse_position(), &mut self.mouse);
        if let Some((button, is_down)) =
            change.filter(|it| it.1 != (mouse.buttons >> it.0 & 1 == 1))
        {
            let clicks = if is_down { &mut mouse.presses } else { &mut mouse.releases };
            clicks[button] = Clicks { count: clicks[button].count.wrapping_add(1), position };
            // A hand moves before it clicks, and a program that draws a pointer counts on that.
            mouse.unseen.extend((events != 0).then_some((mouse.buttons, position)));
            mouse.buttons ^= 1 << button;
            mouse.unseen.push_back((mouse.buttons, position));
            mouse.unseen.drain(..mouse.unseen.len().saturating_sub(MOST_UNSEEN));
            events |= (if is_down { 2 } else { 4 }) << (2 * button);
        }
        events &= mouse.events;
        let Mouse { handler, buttons, motion, .. } = *mouse;
        if events != 0 && !handler.is_null() {
            self.serve(handler)?;
            let [x, y] = position.map(|it| it as u16);
            let values = [events, buttons, x, y, motion[0] as u16, motion[1] as u16];
            [Ax, Bx, Cx, Dx, Si, Di]
                .into_iter()
                .zip(values)
                .for_each(|(it, value)| self.set_register(it, value));
        }
        Ok(())
    }

    /// The driver's pointer, while the program has it shown.
    pub fn mouse_sprite(&self) -> Option<Sprite> {
        let (position, (screen, units)) = (self.mouse_position(), self.mouse_grid());
        let shape = (!self.video.shows_text()).then(|| self.mouse.shape.unwrap_or_else(arrow));
        let place = [0, 1].map(|it| position[it].div_euclid(units[it]));
        (self.mouse.visibility == 1).then_some(Sprite { place, screen, shape })
    }

    /// The screen's size in pixels or cells, and how many of the driver's units each has.
    fn mouse_grid(&self) -> ([i32; 2], [i32; 2]) {
        let (cells, is_text) = (self.video.screen(), self.video.shows_text());
        let screen = if is_text { [cells.columns.end, cells.rows.end] } else { self.screen_size() };
        (screen, [(640 / screen[0]).max(1), if is_text { 8 } else { 1 }])
    }

    fn mouse_position(&self) -> [i32; 2] {
        let (screen, units) = self.mouse_grid();
        [0, 1].map(|axis| {
            let (least, most) =
                self.mouse.ranges[axis].unwrap_or((0, (screen[axis] - 1) * units[axis]));
            self.mouse
                .position
                .map_or(screen[axis] / 2 * units[axis], |it| it[axis])
                .clamp(least, most)
        })
    }

    /// The driver's position for a pixel.
    fn mouse_units(&self, pixel: [i32; 2]) -> [i32; 2] {
        let ((screen, units), size) = (self.mouse_grid(), self.screen_size());
        [0, 1].map(|axis| {
            let (place, screen, unit) =
                (pixel[axis] * screen[axis] / size[axis], screen[axis], units[axis]);
            // A program that draws a pointer of its own may count in units of its own.
            match self.mouse.ranges[axis].filter(|_| self.mouse.visibility != 1) {
                Some((_, most)) if 2 * most > 3 * screen * unit => place * (most + 1) / screen,
                Some((_, most)) if unit == 2 && most <= screen => place,
                _ => place * unit,
            }
        })
    }

    /// In the video mode's own pixels.
    pub fn screen_size(&self) -> [i32; 2] {
        <[usize; 2]>::from(self.video.size()).map(|it| it as i32)
    }
}
