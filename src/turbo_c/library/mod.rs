//! Borland's library: for each header its text, and its functions in Rust.
//!
//! A function that a header declares and nobody defines is looked for among the [`natives`] of all
//! headers. One that must call the program back, such as `qsort`, is written in C in its header,
//! and so are the classes of C++. A program's own definition goes before both.

#[macro_use]
mod call;
mod bios;
mod dir;
mod dos;
pub mod format;
mod graphics;
mod io;
mod keys;
mod names;
pub mod processor;
mod scan;
mod stdio;
mod stream;

mod alloc;
mod conio;
mod ctype;
mod math;
mod process;
mod stdlib;
mod string;
mod time;

pub use bios::{bios_interrupt, fill_bios_data};
pub use call::{Call, Far, Native};
pub use names::{header_of, is_borlands_header, is_lacking};

/// Every source file starts with this text.
pub const PRELUDE: &str = include_str!("prelude.h");

macro_rules! headers {
    ($($name:literal)*) => { &[$(($name, include_str!($name))),*] };
}

/// Each header's name and text.
#[rustfmt::skip]
pub const HEADERS: &[(&str, &str)] = headers![
    "_dosfile.h"
    "_exit.h"
    "_heap.h"
    "_regs.h"
    "_search.h"
    "_size.h"
    "alloc.h"
    "assert.h"
    "bios.h"
    "conio.h"
    "ctype.h"
    "dir.h"
    "direct.h"
    "dirent.h"
    "dos.h"
    "errno.h"
    "fcntl.h"
    "float.h"
    "fstream.h"
    "graphics.h"
    "io.h"
    "iomanip.h"
    "iostream.h"
    "limits.h"
    "locale.h"
    "malloc.h"
    "math.h"
    "mem.h"
    "memory.h"
    "new.h"
    "process.h"
    "search.h"
    "setjmp.h"
    "share.h"
    "signal.h"
    "stdarg.h"
    "stddef.h"
    "stdio.h"
    "stdlib.h"
    "string.h"
    "strstream.h"
    "sys/stat.h"
    "sys/timeb.h"
    "sys/types.h"
    "time.h"
    "values.h"
    "varargs.h"
];

/// Each module's table of functions.
#[rustfmt::skip]
const TABLES: &[&[(&[&str], Native)]] = &[
    alloc::NATIVES,
    bios::NATIVES,
    conio::NATIVES,
    ctype::NATIVES,
    dir::NATIVES,
    dos::NATIVES,
    graphics::images::NATIVES,
    graphics::modes::NATIVES,
    graphics::settings::NATIVES,
    graphics::shapes::NATIVES,
    io::NATIVES,
    keys::NATIVES,
    math::NATIVES,
    process::NATIVES,
    processor::NATIVES,
    stdio::NATIVES,
    stdlib::NATIVES,
    string::FAR_NATIVES,
    string::NATIVES,
    time::NATIVES,
];

/// A header's own code may write `__` before a name, which a program may have taken for itself.
pub fn native(name: &str) -> Option<Native> {
    let find = |name: &str| TABLES.iter().copied().flatten().find(|it| it.0.contains(&name));
    find(name).or_else(|| find(name.strip_prefix("__")?)).map(|function| function.1)
}

/// What the library's functions remember between calls.
#[derive(Clone, Default)]
pub struct State {
    /// The number of the last failure, for a program that has no `errno`.
    errno: i16,
    graphics: graphics::State,
    process: process::State,
    pushed: processor::Stack,
    /// Where `strtok` goes on.
    rest_of_tokens: super::machine::Pointer,
    searches: dir::Searches,
    seed: stdlib::Seed,
    streams: stream::Streams,
}
