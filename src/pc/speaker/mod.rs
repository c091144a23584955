//! The PC speaker: square waves, played on a thread of their own.
//!
//! The sound device is opened for the first tune. Where there is none, nothing is heard and
//! nothing is said.

#[cfg_attr(any(windows, target_os = "macos"), path = "cpal.rs")]
#[cfg_attr(target_os = "linux", path = "alsa.rs")]
mod device;

use std::sync::mpsc::{self, SyncSender};

use super::Tune;
use device::Device;

#[derive(Default)]
pub struct Speaker {
    tunes: Option<SyncSender<Tune>>,
}

impl Speaker {
    /// Drops the tune if two are waiting already, so that sound never lags behind the game.
    pub fn play(&mut self, tune: Tune) {
        let _ = self.tunes.get_or_insert_with(start_thread).try_send(tune);
    }
}

fn start_thread() -> SyncSender<Tune> {
    let (sender, tunes) = mpsc::sync_channel(2);
    std::thread::spawn(move || {
        if let Some(mut device) = Device::open() {
            for tune in tunes {
                device.play(&square_wave(tune, device.rate()));
            }
        }
    });
    sender
}

/// A tune as samples, `rate` to the second.
fn square_wave(tune: Tune, rate: u32) -> Vec<i16> {
    const LOUDNESS: i16 = 2500;
    let mut samples = Vec::new();
    for tone in tune {
        for sample in 0..u64::from(rate * tone.milliseconds / 1000) {
            let half_periods = sample * 2 * u64::from(tone.hertz) / u64::from(rate);
            samples.push(if half_periods % 2 == 0 { LOUDNESS } else { -LOUDNESS });
        }
    }
    samples
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::pc::Tone;

    #[test]
    fn a_tone_has_its_pitch_and_length() {
        let samples = square_wave(&[Tone { hertz: 440, milliseconds: 500 }], 48_000);
        let falling_edges = samples.windows(2).filter(|pair| pair[0] > pair[1]).count();
        assert_eq!((samples.len(), falling_edges), (24_000, 220));
    }
}
