//! bios.h, and what the BIOS and DOS do for an interrupt. AH chooses the function.

use jiff::civil::{Date, Time};

use super::keys::{KEY_TIME, getch, getche, kbhit};
use super::{Call, io};
use crate::language::say;
use crate::turbo_c::machine::CpuRegister::{Ax, Bx, Cx, Ds, Dx, Es, Flags};
use crate::turbo_c::machine::bytecode::{Register, Width};
use crate::turbo_c::machine::drive::Handle;
use crate::turbo_c::machine::keyboard::{KEYBOARD_INTERRUPT, SHIFT_STATE};
use crate::turbo_c::machine::timer::{TICK_COUNT, TIMER_INTERRUPT, USER_TIMER_INTERRUPT};
use crate::turbo_c::machine::{Machine, Pointer, Stop};

pub const CARRY_FLAG: u16 = 0x01;
const ZERO_FLAG: u16 = 0x40;
/// A drive for disks, an 8087, a mouse, and a colour screen of 80 columns.
const EQUIPMENT: u16 = 0x0027;
const KIBIBYTES: u16 = 640;
pub const DOS_INTERRUPT: u8 = 0x21;

/// The part of the BIOS's data that never changes.
pub fn fill_bios_data(machine: &mut Machine) {
    machine.memory.store(0x410, Width::U16, EQUIPMENT.into());
    machine.memory.store(0x413, Width::U16, KIBIBYTES.into());
}

/// What the BIOS or DOS does for an interrupt, with the machine's `CpuRegister`s.
pub fn bios_interrupt(machine: &mut Machine, number: u8) -> Result<(), Stop> {
    machine.charge(KEY_TIME);
    let [function, al] = machine.register(Ax).to_be_bytes();
    match (number, function) {
        (TIMER_INTERRUPT, _) => {
            machine.count_ticks(1);
            if let Some(handler) = machine.own_handler(USER_TIMER_INTERRUPT) {
                machine.enter_handler_after_call(handler);
            }
        }
        (KEYBOARD_INTERRUPT, _) => machine.keyboard_interrupt(),
        (0x1b | USER_TIMER_INTERRUPT | 0x23, _) => {}
        (0x10, _) => machine.video_interrupt(),
        (0x11, _) => machine.set_register(Ax, EQUIPMENT),
        (0x12, _) => machine.set_register(Ax, KIBIBYTES),
        (0x15, 0x86) => machine.sleep(std::time::Duration::from_micros(cx_dx(machine).into()))?,
        (0x16, 0x00..=0x02 | 0x10..=0x12) => {
            let key = bioskey(machine, function)?;
            set_flag(machine, ZERO_FLAG, key == 0);
            machine.set_register(Ax, key);
        }
        // The rate at which a held key repeats is the desktop's.
        (0x16, 0x03) => {}
        (0x16, 0x05) => {
            machine.queue_key(machine.register(Cx));
            machine.set_register(Ax, 0x0500);
        }
        // The time and the date, with a decimal digit in every four bits.
        (0x1a, 0x02 | 0x04) => {
            let now = machine.date_and_time();
            let digits =
                now.strftime(if function == 2 { "%H%M%S00" } else { "%Y%m%d" }).to_string();
            set_cx_dx(machine, u32::from_str_radix(&digits, 16).unwrap_or(0));
            set_flag(machine, CARRY_FLAG, false);
        }
        (0x1a, 0x00 | 0x01) => {
            let ticks = biostime(machine, function, cx_dx(machine));
            machine.set_register(Ax, 0);
            set_cx_dx(machine, ticks);
        }
        (0x20, _) | (DOS_INTERRUPT, 0x00) => return Err(Stop::Exited(0)),
        (DOS_INTERRUPT, 0x3c..=0x42) => dos_file(machine, function, al)?,
        (DOS_INTERRUPT, _) => dos_interrupt(machine, function, al)?,
        (0x33, _) => machine.mouse_interrupt()?,
        _ => lacks(machine, number, function),
    }
    Ok(())
}

fn dos_interrupt(machine: &mut Machine, function: u8, al: u8) -> Result<(), Stop> {
    let ([ch, cl], [dh, dl]) = [Cx, Dx].map(|it| machine.register(it).to_be_bytes()).into();
    let ds_dx = Pointer { segment: machine.register(Ds), offset: machine.register(Dx) };
    let (now, pair) = (machine.date_and_time(), |high, low| (high as u16) << 8 | low as u16);
    set_flag(machine, CARRY_FLAG, false);
    let al = match function {
        0x01 => getche(machine)?,
        0x06 if dl == 0xff => {
            let has_key = kbhit(machine)?;
            set_flag(machine, ZERO_FLAG, !has_key);
            if has_key { getch(machine)? } else { 0 }
        }
        0x02 | 0x06 => {
            machine.print(&[dl]);
            dl
        }
        0x07 | 0x08 => getch(machine)?,
        0x09 => {
            let bytes = (0..=u16::MAX).map(|at| machine.peek(ds_dx.plus(at.into())));
            let text: Vec<u8> = bytes.take_while(|&byte| byte != b'$').collect();
            machine.print(&text);
            b'$'
        }
        // The first byte tells the room for the line and its Enter, and the second gets its length.
        0x0a => {
            let room = usize::from(machine.peek(ds_dx));
            let line = machine.edit_line(room.saturating_sub(1), true)?;
            machine.write(ds_dx.plus(1), &[&[line.len() as u8], &line[..], b"\r"].concat());
            al
        }
        // Drops the keys that were typed ahead, and then does the function in AL.
        0x0c => {
            while machine.has_key() && !machine.schedule.was_waiting {
                machine.take_byte()?;
            }
            if matches!(al, 0x01 | 0x06..=0x08 | 0x0a) {
                return dos_interrupt(machine, al, 0);
            }
            0
        }
        // The current drive is C.
        0x19 => 2,
        0x0b => 0xff * u8::from(kbhit(machine)?),
        0x25 => {
            super::dos::setvect(machine, al, ds_dx);
            al
        }
        0x2a => {
            machine.set_register(Cx, now.year() as u16);
            machine.set_register(Dx, pair(now.month(), now.day()));
            now.weekday().to_sunday_zero_offset() as u8
        }
        0x2b => set_date(machine, machine.register(Cx) as i16, dh, dl),
        0x2c => {
            machine.nap_if_idle();
            machine.set_register(Cx, pair(now.hour(), now.minute()));
            machine.set_register(Dx, pair(now.second(), (now.millisecond() / 10) as i8));
            al
        }
        0x2d => set_time(machine, [ch, cl, dh, dl]),
        // The version: 5.0.
        0x30 => {
            machine.set_register(Ax, 5);
            return Ok(());
        }
        0x35 => {
            let handler = machine.vector(al);
            machine.set_register(Es, handler.segment);
            machine.set_register(Bx, handler.offset);
            al
        }
        0x4c => return Err(Stop::Exited(al.into())),
        _ => {
            lacks(machine, DOS_INTERRUPT, function);
            al
        }
    };
    machine.set_register(Ax, u16::from_be_bytes([function, al]));
    Ok(())
}

/// Files, by their handles. After a failure the carry flag is set, and AX has DOS's number for it.
fn dos_file(machine: &mut Machine, function: u8, al: u8) -> Result<(), Stop> {
    let ds_dx = Pointer { segment: machine.register(Ds), offset: machine.register(Dx) };
    let (handle, cx, offset) = (machine.register(Bx) as i16, machine.register(Cx), cx_dx(machine));
    let caller = machine.cpu.frame(Register::ZERO, 0);
    let call = &mut Call::new(machine, caller);
    let result = match function {
        0x3c => io::open(call, ds_dx, io::NEW),
        0x3d => io::open(call, ds_dx, io::existing(1 << (al & 3))),
        0x3e => io::status(call, |call| call.drive.close(Handle(handle))),
        0x3f => io::untranslated(call, handle, |call| io::read(call, handle, ds_dx, cx))?,
        0x40 => io::untranslated(call, handle, |call| io::write(call, handle, ds_dx, cx)),
        0x41 => {
            let name = io::name_at(call, ds_dx);
            io::status(call, |call| call.drive.remove(&name))
        }
        _ => {
            let seek = |call: &mut Call| io::seek(call, Handle(handle), offset as i32, al.into());
            let position = io::attempt(call, seek);
            call.set_register(Dx, (position.unwrap_or(0) >> 16) as u16);
            set_flag(call, CARRY_FLAG, position.is_none());
            call.set_register(Ax, position.unwrap_or(1) as u16);
            return Ok(());
        }
    };
    set_flag(machine, CARRY_FLAG, result == -1);
    machine.set_register(Ax, if result == -1 { machine.library.errno } else { result } as u16);
    Ok(())
}

/// Sets the machine's clock, never the computer's. As in DOS, 255 says that there is no such day.
pub fn set_date(machine: &mut Machine, year: i16, month: u8, day: u8) -> u8 {
    let date = Date::new(year, month as i8, day as i8).ok();
    let Some(date) = date.filter(|_| (1980..2100).contains(&year)) else { return 0xff };
    machine.set_clock(date.to_datetime(machine.date_and_time().time()));
    0
}

pub fn set_time(machine: &mut Machine, [hour, minute, second, hundredths]: [u8; 4]) -> u8 {
    let nanoseconds = i32::from(hundredths.min(100)) * 10_000_000;
    let Ok(time) = Time::new(hour as i8, minute as i8, second as i8, nanoseconds) else {
        return 0xff;
    };
    machine.set_clock(machine.date_and_time().date().to_datetime(time));
    0
}

fn cx_dx(machine: &Machine) -> u32 {
    u32::from(machine.register(Cx)) << 16 | u32::from(machine.register(Dx))
}

fn set_cx_dx(machine: &mut Machine, value: u32) {
    machine.set_register(Cx, (value >> 16) as u16);
    machine.set_register(Dx, value as u16);
}

pub fn set_flag(machine: &mut Machine, flag: u16, is_set: bool) {
    machine.set_register(Flags, machine.register(Flags) & !flag | (flag * u16::from(is_set)));
}

fn lacks(machine: &mut Machine, number: u8, function: u8) {
    machine.lacks(say::pc_function(format!("{function:02X}"), format!("{number:02X}")));
    set_flag(machine, CARRY_FLAG, true);
}

fn bioskey(machine: &mut Machine, function: u8) -> Result<u16, Stop> {
    if function & 0x0f == 0 {
        return machine.take_key();
    }
    machine.ask_for_input()?;
    Ok(match function & 0x0f {
        1 => machine.peek_key().unwrap_or(0),
        _ => machine.memory.load(SHIFT_STATE, Width::U8) as u16,
    })
}

fn biostime(machine: &mut Machine, function: u8, ticks: u32) -> u32 {
    machine.nap_if_idle();
    if function == 1 {
        machine.memory.store(TICK_COUNT, Width::U32, ticks.into());
    }
    machine.memory.load(TICK_COUNT, Width::U32) as u32
}

natives! { call;
    fn bioskey(function: u8) -> i16 {
        call.charge(KEY_TIME);
        bioskey(call, function)? as i16
    }
    fn _bios_keybrd(function: u8) -> u16 {
        call.charge(KEY_TIME);
        bioskey(call, function)?
    }
    fn biostime(function: u8, ticks: u32) -> i32 {
        call.charge(5.0);
        biostime(call, function, ticks) as i32
    }
    fn _bios_timeofday(function: u8, ticks: Pointer) -> u16 {
        call.charge(5.0);
        let given = call.load(ticks, Width::U32) as u32;
        let count = biostime(call, function, given);
        call.store(ticks, Width::U32, count.into());
        0
    }
    fn biosequip | _bios_equiplist() -> u16 { EQUIPMENT }
    fn biosmemory | _bios_memsize() -> u16 { KIBIBYTES }
}
