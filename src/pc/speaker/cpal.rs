//! The sound device on Windows and macOS.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{self, SyncSender, TrySendError};
use std::time::Duration;

use cpal::ErrorKind;
use cpal::traits::{DeviceTrait, HostTrait, StreamTrait};

use super::output::Device;

pub struct SystemDevice {
    /// Plays for as long as it is kept, and plays silence when it has no samples.
    _stream: cpal::Stream,
    samples: SyncSender<i16>,
    rate: u32,
    is_lost: Arc<AtomicBool>,
}

impl SystemDevice {
    pub fn open() -> Option<SystemDevice> {
        let device = cpal::default_host().default_output_device()?;
        let config = device.default_output_config().ok()?.config();
        let (rate, channels) = (config.sample_rate, usize::from(config.channels));
        let (samples, queue) = mpsc::sync_channel::<i16>(rate as usize / 20);
        let fill = move |output: &mut [f32], _: &cpal::OutputCallbackInfo| {
            for frame in output.chunks_mut(channels) {
                frame.fill(f32::from(queue.try_recv().unwrap_or(0)) / f32::from(i16::MAX));
            }
        };
        let is_lost = Arc::new(AtomicBool::new(false));
        let flag = Arc::clone(&is_lost);
        let on_error = move |error: cpal::Error| match error.kind() {
            // The stream goes on after these.
            ErrorKind::DeviceChanged | ErrorKind::RealtimeDenied | ErrorKind::Xrun => {}
            _ => flag.store(true, Ordering::Relaxed),
        };
        let stream = device.build_output_stream(config, fill, on_error, None).ok()?;
        stream.play().ok()?;
        Some(SystemDevice { _stream: stream, samples, rate, is_lost })
    }
}

impl Device for SystemDevice {
    fn rate(&self) -> u32 {
        self.rate
    }

    fn write(&mut self, samples: &[i16]) {
        for &sample in samples {
            // A blocking `send` would wait for ever on a stream that has stopped.
            while self.samples.try_send(sample) == Err(TrySendError::Full(sample)) {
                if self.is_lost() {
                    return;
                }
                std::thread::sleep(Duration::from_millis(5));
            }
        }
    }

    fn is_lost(&self) -> bool {
        self.is_lost.load(Ordering::Relaxed)
    }
}
