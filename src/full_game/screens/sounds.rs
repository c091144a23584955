//! The full game's tunes for the PC speaker.

use crate::games::Side;
use crate::pc::{Tone, Tune};

pub const END: Tune = &[
    Tone { hertz: 523, milliseconds: 90 },
    Tone { hertz: 659, milliseconds: 90 },
    Tone { hertz: 784, milliseconds: 90 },
    Tone { hertz: 1047, milliseconds: 220 },
];

/// Each side has its own pitch, so that one can hear whose turn it is.
pub const fn of_move(side: Side) -> Tune {
    match side {
        Side::Black => &[Tone { hertz: 660, milliseconds: 35 }],
        Side::White => &[Tone { hertz: 880, milliseconds: 35 }],
    }
}
