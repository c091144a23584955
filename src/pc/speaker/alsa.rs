//! The sound device on Linux. ALSA is loaded at run time, so that the program builds without
//! its headers and runs without the library.
#![allow(unsafe_code)]

use std::ffi::{c_char, c_int, c_long, c_uint, c_ulong, c_void};

use libloading::Library;

use super::output::Device;

const RATE: u32 = 44_100;
const PLAYBACK: c_int = 0;
const SIGNED_16_BITS: c_int = if cfg!(target_endian = "little") { 2 } else { 3 };
const INTERLEAVED: c_int = 3;
const LATENCY_MICROSECONDS: c_uint = 50_000;

type Pcm = *mut c_void;
type ErrorHandler =
    extern "C" fn(*const c_char, c_int, *const c_char, c_int, *const c_char, *mut c_void);
type SetErrorHandler = unsafe extern "C" fn(ErrorHandler) -> *mut c_void;
type Open = unsafe extern "C" fn(*mut Pcm, *const c_char, c_int, c_int) -> c_int;
type SetParameters =
    unsafe extern "C" fn(Pcm, c_int, c_int, c_uint, c_uint, c_int, c_uint) -> c_int;
type Write = unsafe extern "C" fn(Pcm, *const i16, c_ulong) -> c_long;
type Recover = unsafe extern "C" fn(Pcm, c_int, c_int) -> c_int;
type Control = unsafe extern "C" fn(Pcm) -> c_int;

/// Stays open until the program ends.
pub struct SystemDevice {
    pcm: Pcm,
    prepare: Control,
    write: Write,
    recover: Recover,
    drain: Control,
}

/// ALSA would otherwise explain a missing sound card at length on standard error.
extern "C" fn ignore(
    _: *const c_char,
    _: c_int,
    _: *const c_char,
    _: c_int,
    _: *const c_char,
    _: *mut c_void,
) {
}

impl SystemDevice {
    pub fn open() -> Option<SystemDevice> {
        // SAFETY: the types above are those of ALSA's stable C interface, and the library is
        // never unloaded, so its functions stay valid.
        unsafe {
            let alsa = Box::leak(Box::new(Library::new("libasound.so.2").ok()?));
            alsa.get::<SetErrorHandler>("snd_lib_error_set_local").ok()?(ignore);
            let open = alsa.get::<Open>("snd_pcm_open").ok()?;
            let set_parameters = alsa.get::<SetParameters>("snd_pcm_set_params").ok()?;
            let mut pcm: Pcm = std::ptr::null_mut();
            if open(&mut pcm, c"default".as_ptr(), PLAYBACK, 0) < 0 {
                return None;
            }
            if set_parameters(pcm, SIGNED_16_BITS, INTERLEAVED, 1, RATE, 1, LATENCY_MICROSECONDS)
                < 0
            {
                alsa.get::<Control>("snd_pcm_close").ok()?(pcm);
                return None;
            }
            Some(SystemDevice {
                pcm,
                prepare: *alsa.get("snd_pcm_prepare").ok()?,
                write: *alsa.get("snd_pcm_writei").ok()?,
                recover: *alsa.get("snd_pcm_recover").ok()?,
                drain: *alsa.get("snd_pcm_drain").ok()?,
            })
        }
    }
}

impl Device for SystemDevice {
    fn rate(&self) -> u32 {
        RATE
    }

    fn write(&mut self, mut samples: &[i16]) {
        // SAFETY: `pcm` is open for one channel of 16 bits, so a frame is one `i16`, and
        // `write` reads no more frames than `samples` holds.
        unsafe {
            while !samples.is_empty() {
                let written = (self.write)(self.pcm, samples.as_ptr(), samples.len() as c_ulong);
                if let Ok(written) = usize::try_from(written) {
                    samples = &samples[written..];
                } else if (self.recover)(self.pcm, written as c_int, 1) < 0 {
                    return;
                }
            }
        }
    }

    fn finish(&mut self) {
        // SAFETY: `pcm` is open.
        unsafe {
            (self.drain)(self.pcm);
            (self.prepare)(self.pcm);
        }
    }
}
