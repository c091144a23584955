//! The sound device on Windows and macOS.

use std::sync::mpsc::{self, SyncSender};

use cpal::traits::{DeviceTrait, HostTrait, StreamTrait};

pub struct Device {
    /// Plays for as long as it is kept.
    _stream: cpal::Stream,
    samples: SyncSender<i16>,
    rate: u32,
}

impl Device {
    pub fn open() -> Option<Device> {
        let device = cpal::default_host().default_output_device()?;
        let config = device.default_output_config().ok()?.config();
        let (rate, channels) = (config.sample_rate, usize::from(config.channels));
        let (samples, queue) = mpsc::sync_channel::<i16>(rate as usize / 20);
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

    /// Returns when the device has taken the samples.
    pub fn write(&mut self, samples: &[i16]) {
        let _ = samples.iter().try_for_each(|&sample| self.samples.send(sample));
    }

    /// The stream plays silence by itself when it has no samples.
    pub fn finish(&mut self) {}
}
