//! The functions of conio.h that read the keyboard.

use crate::turbo_c::machine::{Machine, Pointer, Stop};

/// The microseconds that the BIOS takes to look for a key.
pub const KEY_TIME: f64 = 11.0;
const LONGEST_PASSWORD: usize = 8;

pub fn getch(machine: &mut Machine) -> Result<u8, Stop> {
    machine.charge(KEY_TIME);
    machine.take_byte()
}

pub fn getche(machine: &mut Machine) -> Result<u8, Stop> {
    let is_typed = machine.keyboard.next_byte.is_none();
    let byte = getch(machine)?;
    if is_typed && byte != 0 {
        // The transcript has only the lines that were read, and no single keys.
        let length = machine.transcript.len();
        machine.print_in_window(&[byte]);
        machine.transcript.truncate(length);
    }
    Ok(byte)
}

pub fn kbhit(machine: &mut Machine) -> Result<bool, Stop> {
    machine.charge(KEY_TIME);
    machine.ask_for_input()?;
    Ok(machine.has_key())
}

natives! { call;
    fn getch() -> u8 { getch(call)? }
    fn getche() -> u8 { getche(call)? }
    fn kbhit() -> i16 { -i16::from(kbhit(call)?) }
    fn ungetch(byte: u8) -> i16 {
        let is_full = call.keyboard.next_byte.is_some();
        call.keyboard.next_byte.get_or_insert(byte);
        if is_full { -1 } else { byte.into() }
    }
    // The first byte tells the room for the text and its NUL, and the second gets its length.
    fn cgets(buffer: Pointer) -> Pointer {
        call.charge(KEY_TIME);
        let room = usize::from(call.read(buffer, 1)[0]);
        let line = call.edit_line(room.saturating_sub(1), true)?;
        call.transcript.push(b'\n');
        call.write(buffer.plus(1), &[&[line.len() as u8], &line[..], &[0]].concat());
        buffer.plus(2)
    }
    fn __read_password(prompt: Pointer, to: Pointer) -> Pointer {
        call.charge(KEY_TIME);
        if !call.keyboard.is_reading_line() {
            let prompt = call.string(prompt);
            call.print_in_window(&prompt);
        }
        let password = call.edit_line(LONGEST_PASSWORD, false)?;
        call.print_in_window(b"\r\n");
        call.write_string(to, &password);
        to
    }
}
