//! Keeps X11's input methods away from `minifb`, which crashes if one is missing or exits.
//!
//! `minifb` has Xlib read the method's name from `XMODIFIERS` just before it connects, so only the
//! environment can switch it off. Changing the environment is sound only while there is a single
//! thread. `initgraph` cannot know that, so the change is made before `main` starts.
#![allow(unsafe_code)]

use std::{env, fs};

use super::NoWindow;
use crate::language::say;

const NONE: &str = "@im=none";

// SAFETY: the loader calls each function in this section once, and this one needs nothing that
// `main` sets up.
#[unsafe(link_section = ".init_array")]
#[used]
static BEFORE_MAIN: extern "C" fn() = switch_off;

extern "C" fn switch_off() {
    // Threads can exist already if this code is part of a plug-in that is loaded later.
    if is_on() && !fs::read_dir("/proc/self/task").is_ok_and(|threads| threads.count() > 1) {
        // SAFETY: there is no other thread that could read the environment.
        unsafe { env::set_var("XMODIFIERS", NONE) };
    }
}

fn is_on() -> bool {
    env::var_os("XMODIFIERS").is_some_and(|method| !method.is_empty() && method != NONE)
}

/// Refuses to open a window that could crash.
pub fn check() -> Result<(), NoWindow> {
    if is_on() { Err(NoWindow::because(say::variable_must_be("XMODIFIERS", NONE))) } else { Ok(()) }
}
