//! The mouse's driver, which a program calls by interrupt 33h.

use super::CpuRegister::{Ax, Bx, Cx, Dx};
use super::{Machine, Stop};
use crate::language::say;
use crate::pc::{Input, MouseDriver};

/// What the driver knows. Each pair is for x and y, or for the left and the right button.
#[derive(Clone)]
pub struct Mouse {
    device: MouseDriver,
    /// Where the desktop's pointer was last seen, in the driver's units.
    seen: [i16; 2],
    position: [i16; 2],
    /// Where the pointer was when the program last asked for its motion.
    reported: [i16; 2],
    /// The least and the greatest position.
    ranges: [(i16, i16); 2],
    buttons: u16,
    presses: [Clicks; 2],
    releases: [Clicks; 2],
}

/// How often a button has gone down, or up, since the program asked, and where it last did.
#[derive(Clone, Copy, Default)]
struct Clicks {
    count: u16,
    position: [i16; 2],
}

const WHOLE_SCREEN: [(i16, i16); 2] = [(0, 639), (0, 479)];

impl Mouse {
    pub(super) fn new() -> Mouse {
        Mouse {
            device: MouseDriver::default(),
            seen: [0; 2],
            position: [0; 2],
            reported: [0; 2],
            ranges: WHOLE_SCREEN,
            buttons: 0,
            presses: Default::default(),
            releases: Default::default(),
        }
    }

    pub(super) fn note(&mut self, input: Input) {
        self.device.note(input);
    }

    fn move_to(&mut self, position: [i16; 2]) {
        self.position = [0, 1].map(|it| position[it].clamp(self.ranges[it].0, self.ranges[it].1));
    }
}

impl Machine {
    /// AX chooses the function.
    pub fn mouse_interrupt(&mut self) -> Result<(), Stop> {
        let [function, bx, cx, dx] = [Ax, Bx, Cx, Dx].map(|it| self.register(it));
        if matches!(function, 0x03 | 0x05 | 0x06 | 0x0b) {
            self.look_at_mouse()?;
        }
        let (mouse, given) = (&mut self.mouse, [cx as i16, dx as i16]);
        let (ax, bx, [cx, dx]) = match function {
            // Reset. The answer says that there is a mouse, with two buttons.
            0x00 | 0x21 => {
                mouse.ranges = WHOLE_SCREEN;
                (0xffff, 2, given)
            }
            0x03 => (function, mouse.buttons, mouse.position),
            // The pointer stays where the program has put it, until the user moves it.
            0x04 => {
                mouse.move_to(given);
                return Ok(());
            }
            0x05 | 0x06 => {
                let clicks = if function == 5 { &mut mouse.presses } else { &mut mouse.releases };
                let clicks = &mut clicks[usize::from(bx & 1)];
                (mouse.buttons, std::mem::take(&mut clicks.count), clicks.position)
            }
            0x07 | 0x08 => {
                let [one, other] = given;
                mouse.ranges[usize::from(function - 7)] = (one.min(other), one.max(other));
                mouse.move_to(mouse.position);
                return Ok(());
            }
            0x0b => {
                let before = std::mem::replace(&mut mouse.reported, mouse.seen);
                (function, bx, [0, 1].map(|it| mouse.seen[it] - before[it]))
            }
            // The pointer is the desktop's own, and so are its look and its speed.
            0x01 | 0x02 | 0x09 | 0x0a | 0x0f | 0x10 | 0x13 | 0x1a | 0x1d => return Ok(()),
            _ => {
                self.lacks(say::pc_function(format!("{function:02X}"), "33"));
                return Ok(());
            }
        };
        for (register, value) in [(Ax, ax), (Bx, bx), (Cx, cx as u16), (Dx, dx as u16)] {
            self.set_register(register, value);
        }
        Ok(())
    }

    fn look_at_mouse(&mut self) -> Result<(), Stop> {
        if self.mouse.device.has_news() {
            self.schedule.questions += 1;
        } else {
            self.ask_for_input()?;
        }
        let state = self.mouse.device.state();
        let (seen, mouse) = (self.mouse_units(state.x, state.y), &mut self.mouse);
        if std::mem::replace(&mut mouse.seen, seen) != seen || state.left || state.right {
            mouse.move_to(seen);
        }
        for (button, is_down) in [state.left, state.right].into_iter().enumerate() {
            if is_down != (mouse.buttons >> button & 1 == 1) {
                let clicks = if is_down { &mut mouse.presses } else { &mut mouse.releases };
                let count = clicks[button].count.wrapping_add(1);
                clicks[button] = Clicks { count, position: mouse.position };
                mouse.buttons ^= 1 << button;
            }
        }
        Ok(())
    }

    /// The driver's position for a pixel of the window.
    fn mouse_units(&self, x: i32, y: i32) -> [i16; 2] {
        let (x, y) = (x as i16, y as i16);
        // On the text screen the driver counts 8 for each cell, and a row has 16 pixels.
        if self.video.shows_text() { [x & !7, (y / 16).min(24) * 8] } else { [x, y] }
    }
}
