//! bios.h, and what the BIOS and DOS do for an interrupt. AH chooses the function.

use jiff::civil::{Date, Time};

use super::keys::{KEY_TIME, getch, getche, kbhit};
use crate::language::say;
use crate::turbo_c::machine::CpuRegister::{Ax, Bx, Cx, Ds, Dx, Es, Flags};
use crate::turbo_c::machine::bytecode::Width;
use crate::turbo_c::machine::keyboard::SHIFT_STATE;
use crate::turbo_c::machine::timer::{TICK_COUNT, TIMER_INTERRUPT, USER_TIMER_INTERRUPT};
use crate::turbo_c::machine::{Machine, Pointer, Stop};

pub const CARRY_FLAG: u16 = 0x01;
const ZERO_FLAG: u16 = 0x40;
/// A drive for disks, an 8087, a mouse, and a colour screen of 80 columns.
const EQUIPMENT: u16 = 0x0027;
const KIBIBYTES: u16 = 640;
pub const DOS_INTERRUPT: u8 = 0x21;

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
        (0x09 | 0x1b | USER_TIMER_INTERRUPT | 0x23, _) => {}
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
        (0x1a, 0x00 | 0x01) => {
            let ticks = biostime(machine, function, cx_dx(machine));
            machine.set_register(Ax, 0);
            machine.set_register(Cx, (ticks >> 16) as u16);
            machine.set_register(Dx, ticks as u16);
        }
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
