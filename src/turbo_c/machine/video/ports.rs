//! The card's ports. Most come in pairs: one takes a register's index, and the next its value.

use std::ops::RangeInclusive;
use std::time::Duration;

use super::Machine;
use crate::language::say;

pub const VIDEO_PORTS: RangeInclusive<u16> = 0x3c0..=0x3df;
const MAP_MASK: u8 = 2;
/// The bits of the status port.
const BLANK: u8 = 1;
const RETRACE: u8 = 8;
/// In microseconds. A program that reads the status so often, with no longer gaps, only waits.
const LONGEST_GAP: u128 = 10;
const MOST_POLLS: u32 = 16;
const RETRACE_TIME: u64 = 200;

#[derive(Clone, Default)]
pub struct Ports {
    sequencer: u8,
    graphics: u8,
    display: u8,
    /// The palette's port takes an index and a value in turn.
    palette: Option<u8>,
    is_blank: bool,
    last_poll: Duration,
    pub polls: u32,
}

impl Machine {
    pub fn read_video_port(&mut self, port: u16) -> u8 {
        let video = &mut self.video;
        let byte = match (port, video.ports.sequencer, video.ports.display) {
            (0x3c4, index, _) | (0x3d4, _, index) => Some(index),
            (0x3c5, MAP_MASK, _) => Some(video.planes.map_mask),
            (0x3c6, ..) => Some(0xff),
            (0x3c9, ..) => Some(video.dac.read()),
            (0x3ce, ..) => Some(video.ports.graphics),
            (0x3cf, ..) => video.planes.registers.get(usize::from(video.ports.graphics)).copied(),
            (0x3d5, _, index @ (0x0a | 0x0b)) => {
                Some(video.cursor_shape.to_be_bytes()[usize::from(index & 1)])
            }
            (0x3da, ..) => Some(self.video_status()),
            _ => None,
        };
        byte.unwrap_or_else(|| {
            self.lacks(say::pc_port(format!("{port:X}")));
            0
        })
    }

    pub fn write_video_port(&mut self, port: u16, byte: u8) {
        let video = &mut self.video;
        video.ports.polls = 0;
        match port {
            0x3c0 => match video.ports.palette.take() {
                Some(colour @ ..=15) => video.set_shade(colour, byte),
                Some(0x11) => {} // The border is not shown.
                Some(_) => self.lacks(say::pc_port("3C0")),
                None => video.ports.palette = Some(byte & 0x1f),
            },
            0x3c4 => video.ports.sequencer = byte,
            0x3c5 if video.ports.sequencer == MAP_MASK => video.planes.map_mask = byte,
            0x3c6 if byte == 0xff => {} // No bit of a pixel is masked.
            0x3c7 => video.dac.reading = 3 * usize::from(byte),
            0x3c8 => video.dac.writing = 3 * usize::from(byte),
            0x3c9 => video.dac().write(byte),
            0x3ce => video.ports.graphics = byte,
            // Register 6 would move the memory to other addresses.
            0x3cf if matches!(video.ports.graphics, 0..=5 | 7 | 8) => {
                video.planes.registers[usize::from(video.ports.graphics)] = byte;
            }
            0x3d4 => video.ports.display = byte,
            0x3d5 if matches!(video.ports.display, 0x0a | 0x0b) => {
                let mut lines = video.cursor_shape.to_be_bytes();
                lines[usize::from(video.ports.display & 1)] = byte;
                video.shape_cursor(u16::from_be_bytes(lines));
            }
            _ => self.lacks(say::pc_port(format!("{port:X}"))),
        }
    }

    /// Whether the beam is on its way back. A program that only waits for that to change sleeps.
    fn video_status(&mut self) -> u8 {
        let period = 1_000_000 / if self.video.mode.height < 480 { 70 } else { 60 };
        let (phase, ports) = (self.now.as_micros() as u64 % period, &mut self.video.ports);
        let gap = self.now.saturating_sub(std::mem::replace(&mut ports.last_poll, self.now));
        ports.polls =
            if gap.as_micros() <= LONGEST_GAP { ports.polls.saturating_add(1) } else { 0 };
        ports.is_blank = !ports.is_blank;
        ports.palette = None;
        // The end of a line comes too often to be timed, so every other read finds it.
        let (status, change) = match phase {
            ..RETRACE_TIME => (RETRACE | BLANK, RETRACE_TIME),
            _ => (BLANK * u8::from(ports.is_blank), period),
        };
        if ports.polls > MOST_POLLS {
            self.rest(Duration::from_micros(change - phase));
        }
        status
    }
}
