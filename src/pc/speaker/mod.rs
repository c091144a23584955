//! The PC speaker: square waves, played on a thread of their own.
//!
//! The sound device is opened for the first sound, and again after it is lost, as when headphones
//! are plugged in. Where there is none, nothing is heard and nothing is said.

#[cfg_attr(any(windows, target_os = "macos"), path = "cpal.rs")]
#[cfg_attr(target_os = "linux", path = "alsa.rs")]
mod device;
mod output;

use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::time::{Duration, Instant};

use super::Sound;
use device::SystemDevice;
use output::Output;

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
        let mut output = Output::new(SystemDevice::open);
        while let Ok((sound, start)) = sounds.recv() {
            match sound {
                Sound::Tune(_) if start.elapsed() > LONGEST_LAG => continue,
                Sound::Tune(tune) => tune.iter().for_each(|tone| {
                    let time = Duration::from_millis(tone.milliseconds.into());
                    output.play(tone.hertz, time);
                }),
                Sound::Hold(hertz) => hold(&mut output, &sounds, hertz, start),
            }
            output.finish();
        }
    });
    sender
}

/// Plays `hertz` from `start`, and then each pitch that follows, until there is a long silence.
fn hold(
    output: &mut Output<SystemDevice>,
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
        output.play(hertz, now.saturating_duration_since(written).min(LONGEST_LAG));
        written = written.max(now);
        if next != hertz {
            (hertz, start) = (next, now);
        }
    }
}
