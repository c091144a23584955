//! How a program ends or jumps, and `system`: the prelude, process.h, assert.h and setjmp.h.

use super::Call;
use crate::language::say;
use crate::turbo_c::machine::bytecode::Width;
use crate::turbo_c::machine::{Pointer, Stop};

/// Borland takes 32 functions from `atexit`. The destructors of C++'s globals are listed too.
const MOST_AT_EXIT: usize = 4096;

#[derive(Clone, Default)]
pub struct State {
    at_exit: Vec<Pointer>,
    /// Whether `system("pause")` has shown its prompt.
    is_pausing: bool,
}

/// Calls a function of the library that has no parameters, even if the program has its own.
fn run(call: &mut Call, name: &str) -> Result<i64, Stop> {
    super::native(name).map_or(Ok(0), |function| function(call))
}

fn pause(call: &mut Call) -> Result<(), Stop> {
    if !std::mem::replace(&mut call.library.process.is_pausing, true) {
        call.print(b"Press any key to continue . . .");
    }
    // An arrow key and its kin come as a zero and a second byte.
    if run(call, "getch")? == 0 {
        run(call, "getch")?;
    }
    call.library.process.is_pausing = false;
    call.print(b"\n");
    Ok(())
}

natives! { call;
    fn atexit | __at_exit(function: Pointer) -> bool {
        let functions = &mut call.library.process.at_exit;
        let is_full = functions.len() == MOST_AT_EXIT;
        functions.extend((!is_full).then_some(function));
        is_full
    }
    fn __next_at_exit() -> Pointer { call.library.process.at_exit.pop().unwrap_or(Pointer::NULL) }
    fn _exit | __end(status: i16) { Err(Stop::Exited(status))? }
    fn __yield() { call.schedule.yields += 1 }
    fn abort | __abort() { Err(Stop::Crashed(say::crash_abort().into()))? }
    fn __assertion_failed(condition: Pointer) {
        let condition = call.string(condition);
        Err(Stop::Crashed(say::crash_assertion(call.program.sources.text_of(&condition))))?
    }

    fn system(command: Pointer) -> i16 {
        let text = if command.is_null() { Vec::new() } else { call.string(command) };
        call.charge(100.0 + text.len() as f64);
        match text.trim_ascii().to_ascii_lowercase().as_slice() {
            b"" => command.is_null().into(),
            b"cls" => run(call, "clrscr").map(|_| 0)?,
            b"pause" => pause(call).map(|()| 0)?,
            b"pause>nul" | b"pause >nul" | b"pause > nul" => run(call, "getch").map(|_| 0)?,
            _ => {
                let command = call.program.sources.text_of(&text);
                call.warn(|| say::system_no_command(command));
                -1
            }
        }
    }

    fn setjmp(buffer: Pointer) -> i16 {
        let bookmark = call.bookmark().map(u16::to_le_bytes);
        call.write(buffer, bookmark.as_flattened());
        0
    }
    fn longjmp(buffer: Pointer, value: i16) -> i16 {
        let bookmark = std::array::from_fn(|at| call.load(buffer.plus(2 * at), Width::U16) as u16);
        if bookmark[0] == 0 || !call.return_to(bookmark) {
            return Err(Stop::Crashed(say::crash_longjmp().into()));
        }
        if value == 0 { 1 } else { value }
    }
}
