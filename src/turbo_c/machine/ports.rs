//! The ports, by which a program talks to the chips, and the speaker behind some of them.

use super::Machine;
use super::timer::TIMER_HERTZ;
use super::video::VIDEO_PORTS;
use crate::language::say;

/// In microseconds.
const PORT_TIME: f64 = 1.0;

#[derive(Clone, Default)]
pub struct Speaker {
    /// What it sounds now. 0 is silence.
    pub hertz: u32,
    divisor: u16,
    /// Port 61h. Its two low bits switch the speaker on.
    switches: u8,
}

#[derive(Clone, Default)]
pub struct Ports {
    /// The timer's count is read in two bytes. This is the second.
    high_count: Option<u8>,
    /// What a port gives that is not there.
    noise: u8,
}

impl Machine {
    pub fn read_port(&mut self, port: u16) -> u8 {
        self.charge(PORT_TIME);
        match port {
            0x21 => 0,
            0x40 => self.ports.high_count.take().unwrap_or_else(|| {
                let [low, high] = self.timer_count().to_le_bytes();
                self.ports.high_count = Some(high);
                low
            }),
            0x60 => {
                self.ask_by_port();
                self.scan_code()
            }
            0x61 => self.speaker.switches,
            _ if VIDEO_PORTS.contains(&port) => self.read_video_port(port),
            // The keyboard's chip is ready, and has nothing unread.
            0x64 => 0x1c,
            _ => {
                self.lacks(say::pc_port(format!("{port:X}")));
                // A loop that waits for some bit then comes to an end.
                self.ports.noise = !self.ports.noise;
                self.ports.noise
            }
        }
    }

    pub fn write_port(&mut self, port: u16, byte: u8) {
        self.charge(PORT_TIME);
        // A divisor comes in two bytes, the low one first.
        let shift_in = |divisor: &mut u16| *divisor = *divisor >> 8 | u16::from(byte) << 8;
        match port {
            0x20 | 0x21 => {}
            0x40 => shift_in(&mut self.timer.divisor),
            0x42 => shift_in(&mut self.speaker.divisor),
            0x43 => self.ports.high_count = None,
            0x61 => self.speaker.switches = byte,
            _ if VIDEO_PORTS.contains(&port) => self.write_video_port(port, byte),
            _ => self.lacks(say::pc_port(format!("{port:X}"))),
        }
        if matches!(port, 0x42 | 0x61) {
            let hertz = TIMER_HERTZ.checked_div(self.speaker.divisor.into());
            self.speaker.hertz = hertz.filter(|_| self.speaker.switches & 3 == 3).unwrap_or(0);
        }
    }
}
