//! Tones as samples, for whichever sound device there is at the moment.

use std::time::{Duration, Instant};

/// The least time between two attempts to open a device.
const RETRY: Duration = Duration::from_secs(1);

pub trait Device {
    /// Samples to the second.
    fn rate(&self) -> u32;
    /// Returns when the device has taken the samples, or is lost.
    fn write(&mut self, samples: &[i16]);
    /// Plays what has been written, and gets ready for more.
    fn finish(&mut self) {}
    /// Whether it was unplugged, or the user has chosen another.
    fn is_lost(&self) -> bool {
        false
    }
}

pub struct Output<D> {
    open: fn() -> Option<D>,
    device: Option<D>,
    next_attempt: Instant,
    /// How far the square wave is into its period, from 0 to 1.
    phase: f64,
}

impl<D: Device> Output<D> {
    pub fn new(open: fn() -> Option<D>) -> Output<D> {
        Output { open, device: None, next_attempt: Instant::now(), phase: 0.0 }
    }

    /// A pitch that the device cannot play, such as 0, is silence.
    pub fn play(&mut self, hertz: u32, time: Duration) {
        self.device.take_if(|device| device.is_lost());
        if self.device.is_none() && Instant::now() >= self.next_attempt {
            self.device = (self.open)();
            self.next_attempt = Instant::now() + RETRY;
        }
        let Some(device) = &mut self.device else { return };
        let rate = device.rate();
        let loudness: i16 = if (1..rate / 2).contains(&hertz) { 2500 } else { 0 };
        let count = (time.as_secs_f64() * f64::from(rate)).round() as usize;
        let next = || {
            self.phase = (self.phase + f64::from(hertz) / f64::from(rate)).fract();
            if self.phase < 0.5 { loudness } else { -loudness }
        };
        device.write(&std::iter::repeat_with(next).take(count).collect::<Vec<_>>());
    }

    pub fn finish(&mut self) {
        if let Some(device) = &mut self.device {
            device.finish();
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    struct Recorder {
        rate: u32,
        samples: Vec<i16>,
        is_lost: bool,
    }

    impl Device for Recorder {
        fn rate(&self) -> u32 {
            self.rate
        }

        fn write(&mut self, samples: &[i16]) {
            self.samples.extend(samples);
        }

        fn is_lost(&self) -> bool {
            self.is_lost
        }
    }

    #[test]
    fn a_tone_has_its_pitch_and_length_on_the_device_that_replaces_a_lost_one() {
        let mut output =
            Output::new(|| Some(Recorder { rate: 48_000, samples: Vec::new(), is_lost: false }));
        output.device = Some(Recorder { rate: 44_100, samples: Vec::new(), is_lost: true });
        output.play(440, Duration::from_millis(500));
        let samples = output.device.unwrap().samples;
        let falling_edges = samples.windows(2).filter(|pair| pair[0] > pair[1]).count();
        assert_eq!((samples.len(), falling_edges), (24_000, 220));
    }
}
