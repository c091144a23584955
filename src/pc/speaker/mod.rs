//! The PC speaker: square waves, played on a thread of their own.
//!
//! The sound device is opened for the first sound. Where there is none, nothing is heard and
//! nothing is said.

#[cfg_attr(any(windows, target_os = "macos"), path = "cpal.rs")]
#[cfg_attr(target_os = "linux", path = "alsa.rs")]
mod device;

use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::time::{Duration, Instant};

use super::Sound;
use device::Device;

/// A tune that has waited this long for its turn is dropped, so that sound never lags.
const LONGEST_LAG: Duration = Duration::from_millis(300);
/// How often the device is given more of a tone that goes on.
const REFILL: Duration = Duration::from_millis(5);
/// The device is fed silence for this long after a tone, so that a melody keeps its rests.
const LONGEST_REST: Duration = Duration::from_millis(500);

#[derive(Default)]
pub struct Speaker {
    sounds: Option<Sender<(Sound, Instant)>>,
}

impl Speaker {
    pub fn play(&mut self, sound: Sound) {
        let _ = self.sounds.get_or_insert_with(start_thread).send((sound, Instant::now()));
    }
}

fn start_thread() -> Sender<(Sound, Instant)> {
    let (sender, sounds) = mpsc::channel::<(Sound, Instant)>();
    std::thread::spawn(move || {
        let Some(mut device) = Device::open() else { return };
        let mut wave = SquareWave { rate: device.rate(), phase: 0.0 };
        while let Ok((sound, start)) = sounds.recv() {
            match sound {
                Sound::Tune(_) if start.elapsed() > LONGEST_LAG => continue,
                Sound::Tune(tune) => tune.iter().for_each(|tone| {
                    let time = Duration::from_millis(tone.milliseconds.into());
                    device.write(&wave.samples(tone.hertz, time));
                }),
                Sound::Hold(hertz) => hold(&mut device, &mut wave, &sounds, hertz, start),
            }
            device.finish();
        }
    });
    sender
}

/// Plays `hertz` from `start`, and then each pitch that follows, until there is a long silence.
fn hold(
    device: &mut Device,
    wave: &mut SquareWave,
    sounds: &Receiver<(Sound, Instant)>,
    mut hertz: u32,
    mut start: Instant,
) {
    let mut written = start;
    while hertz > 0 || start.elapsed() < LONGEST_REST {
        let (next, now) = match sounds.recv_timeout(REFILL) {
            Ok((Sound::Hold(next), time)) => (next, time),
            Ok((Sound::Tune(_), _)) | Err(RecvTimeoutError::Timeout) => (hertz, Instant::now()),
            Err(RecvTimeoutError::Disconnected) => return,
        };
        // After the machine has slept, the time that was missed is not made up for.
        device.write(&wave.samples(hertz, now.saturating_duration_since(written).min(LONGEST_LAG)));
        written = written.max(now);
        if next != hertz {
            (hertz, start) = (next, now);
        }
    }
}

struct SquareWave {
    /// Samples to the second.
    rate: u32,
    /// How far the wave is into its period, from 0 to 1.
    phase: f64,
}

impl SquareWave {
    /// A pitch that the device cannot play, such as 0, is silence.
    fn samples(&mut self, hertz: u32, time: Duration) -> Vec<i16> {
        let loudness: i16 = if (1..self.rate / 2).contains(&hertz) { 2500 } else { 0 };
        let count = (time.as_secs_f64() * f64::from(self.rate)).round() as usize;
        let next = || {
            self.phase = (self.phase + f64::from(hertz) / f64::from(self.rate)).fract();
            if self.phase < 0.5 { loudness } else { -loudness }
        };
        std::iter::repeat_with(next).take(count).collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_tone_has_its_pitch_and_length() {
        let samples =
            SquareWave { rate: 48_000, phase: 0.0 }.samples(440, Duration::from_millis(500));
        let falling_edges = samples.windows(2).filter(|pair| pair[0] > pair[1]).count();
        assert_eq!((samples.len(), falling_edges), (24_000, 220));
    }
}
