//! The sound device on Windows and macOS.

use std::sync::mpsc::{self, Sender};
use std::time::Duration;

use cpal::traits::{DeviceTrait, HostTrait, StreamTrait};

pub struct Device {
    /// Plays for as long as it is kept.
    _stream: cpal::Stream,
    samples: Sender<i16>,
    rate: u32,
}

impl Device {
    pub fn open() -> Option<Device> {
        let device = cpal::default_host().default_output_device()?;
        let config = device.default_output_config().ok()?.config();
        let (rate, channels) = (config.sample_rate, usize::from(config.channels));
        let (samples, queue) = mpsc::channel::<i16>();
        let fill = move |output: &mut [f32], _: &cpal::OutputCallbackInfo| {
            for frame in output.chunks_mut(channels) {
                frame.fill(f32::from(queue.try_recv().unwrap_or(0)) / f32::from(i16::MAX));
            }
        };
        let stream = device.build_output_stream(config, fill, |_| {}, None).ok()?;
        stream.play().ok()?;
        Some(Device { _stream: stream, samples, rate })
    }

    pub const fn rate(&self) -> u32 {
        self.rate
    }

    /// Returns when the samples have been played.
    pub fn play(&mut self, samples: &[i16]) {
        if samples.iter().all(|&sample| self.samples.send(sample).is_ok()) {
            std::thread::sleep(Duration::from_secs(samples.len() as u64) / self.rate);
        }
    }
}
