//! Turbo C's headers and library, which `run` writes out beside a program in order to build it.

macro_rules! embed {
    ($($path:literal)*) => { &[$(($path, include_str!($path))),*] };
}

/// Each file's path, and its text.
pub(super) const FILES: &[(&str, &str)] = embed! {
    "include/alloc.h" "include/assert.h" "include/bios.h" "include/conio.h" "include/ctype.h"
    "include/dir.h" "include/dos.h" "include/fcntl.h" "include/fstream.h" "include/graphics.h"
    "include/io.h" "include/iomanip.h" "include/iostream.h" "include/limits.h" "include/malloc.h"
    "include/math.h" "include/mem.h" "include/memory.h" "include/process.h" "include/stddef.h"
    "include/stdio.h" "include/stdlib.h" "include/string.h" "include/tccolors.h" "include/tcregs.h"
    "include/time.h" "include/turboc.h" "include/values.h" "runtime/all.c" "runtime/calendar.c"
    "runtime/conio.c" "runtime/format.c" "runtime/graphics.c" "runtime/handles.c" "runtime/input.c"
    "runtime/machine.c" "runtime/main.c" "runtime/pipe.c" "runtime/pixels.c" "runtime/platform.c"
    "runtime/streams.c" "runtime/timer.c" "runtime/utilities.c"
};
