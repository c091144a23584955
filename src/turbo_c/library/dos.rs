//! dos.h, but for its files: time, sound, interrupts, ports and memory.

use std::time::Duration;

use super::bios::{CARRY_FLAG, DOS_INTERRUPT, bios_interrupt, set_date, set_time};
use super::{Call, Far};
use crate::language::say;
use crate::turbo_c::machine::CpuRegister::{
    self, Ax, Bp, Bx, Cs, Cx, Di, Ds, Dx, Es, Flags, Si, Ss,
};
use crate::turbo_c::machine::bytecode::Width;
use crate::turbo_c::machine::memory::{BIOS_SEGMENT, CODE_SEGMENT, DATA_SEGMENT};
use crate::turbo_c::machine::{Machine, Pointer, Stop};

/// The fields of a `union REGS` before its flags, of a `struct SREGS`, and of a `struct REGPACK`.
const REGS: [CpuRegister; 6] = [Ax, Bx, Cx, Dx, Si, Di];
const SREGS: [CpuRegister; 4] = [Es, Cs, Ss, Ds];
const REGPACK: [CpuRegister; 10] = [Ax, Bx, Cx, Dx, Bp, Si, Di, Ds, Es, Flags];
/// The interrupts that a PC raises by itself, and this one does not: for a division by zero,
/// Print Screen, the chips other than timer and keyboard, Ctrl+Break, Ctrl+C and an idle DOS.
const NEVER_RAISED: [u8; 10] = [0x00, 0x05, 0x0b, 0x0c, 0x1b, 0x23, 0x28, 0x4a, 0x70, 0x74];

pub fn setvect(machine: &mut Machine, number: u8, handler: Pointer) {
    machine.set_vector(number, handler);
    let is_function = machine.own_handler(number).is_some();
    let is_data = !is_function && handler.segment != BIOS_SEGMENT && !handler.is_null();
    if is_data || is_function && NEVER_RAISED.contains(&number) {
        machine.lacks(say::pc_handler(format!("{number:02X}")));
    }
}

fn load(call: &mut Call, from: Pointer, registers: &[CpuRegister]) {
    for (word, &register) in call.read(from, 2 * registers.len()).chunks(2).zip(registers) {
        call.set_register(register, u16::from_le_bytes([word[0], word[1]]));
    }
}

fn store(call: &mut Call, to: Pointer, registers: &[CpuRegister]) {
    let bytes: Vec<u8> = registers.iter().flat_map(|&it| call.register(it).to_le_bytes()).collect();
    call.write(to, &bytes);
}

fn load_registers(call: &mut Call, from: Pointer, segments: Pointer) {
    load(call, from, &REGS);
    call.set_register(Flags, 0);
    if segments.is_null() {
        [Ds, Es].into_iter().for_each(|it| call.set_register(it, DATA_SEGMENT));
    } else {
        load(call, segments, &[Es]);
        load(call, segments.plus(6), &[Ds]);
    }
}

fn store_registers(call: &mut Call, to: Pointer, segments: Pointer) -> i16 {
    let flags = call.register(Flags);
    store(call, to, &REGS);
    call.write(to.plus(12), [flags & CARRY_FLAG, flags].map(u16::to_le_bytes).as_flattened());
    if !segments.is_null() {
        store(call, segments, &SREGS);
    }
    call.set_register(Ds, DATA_SEGMENT);
    call.register(Ax) as i16
}

fn call_dos(call: &mut Call, from: Pointer, to: Pointer, segments: Pointer) -> Result<i16, Stop> {
    load_registers(call, from, segments);
    bios_interrupt(call, DOS_INTERRUPT)?;
    Ok(store_registers(call, to, segments))
}

fn bdos(call: &mut Call, function: u8, ds_dx: Pointer, al: u8) -> Result<i16, Stop> {
    call.set_register(Ax, u16::from_be_bytes([function, al]));
    call.set_register(Ds, ds_dx.segment);
    call.set_register(Dx, ds_dx.offset);
    bios_interrupt(call, DOS_INTERRUPT)?;
    call.set_register(Ds, DATA_SEGMENT);
    Ok(call.register(Ax) as i16)
}

fn wait(call: &mut Call, time: Duration) -> Result<(), Stop> {
    call.charge(10.0);
    call.sleep(time)
}

/// The hour, the minute, the second and its hundredths.
fn time_of_day(call: &mut Call) -> [u8; 4] {
    call.nap_if_idle();
    call.charge(15.0);
    let now = call.date_and_time();
    [now.hour(), now.minute(), now.second(), (now.millisecond() / 10) as i8].map(|it| it as u8)
}

/// The year's two bytes, the day, the month and the day of the week.
fn today(call: &mut Call) -> [u8; 5] {
    call.charge(15.0);
    let now = call.date_and_time();
    let ([low, high], weekday) = (now.year().to_le_bytes(), now.weekday().to_sunday_zero_offset());
    [low, high, now.day() as u8, now.month() as u8, weekday as u8]
}

natives! { call;
    fn delay(milliseconds: u16) { wait(call, Duration::from_millis(milliseconds.into()))? }
    fn sleep(seconds: u16) { wait(call, Duration::from_secs(seconds.into()))? }
    fn sound(hertz: u16) {
        call.charge(5.0);
        // The timer chip cannot go lower.
        if hertz > 18 {
            call.speaker.hertz = hertz.into();
        }
    }
    fn nosound() { call.speaker.hertz = 0 }

    fn gettime(to: Pointer) {
        let [hour, minute, second, hundredths] = time_of_day(call);
        call.write(to, &[minute, hour, hundredths, second]);
    }
    fn _dos_gettime(to: Pointer) {
        let time = time_of_day(call);
        call.write(to, &time);
    }
    fn getdate(to: Pointer) {
        let date = today(call);
        call.write(to, &date[..4]);
    }
    fn _dos_getdate(to: Pointer) {
        let [low, high, day, month, weekday] = today(call);
        call.write(to, &[day, month, low, high, weekday]);
    }
    fn settime(from: Pointer) {
        call.charge(15.0);
        let time = call.read(from, 4);
        set_time(call, [time[1], time[0], time[3], time[2]]);
    }
    fn setdate(from: Pointer) {
        call.charge(15.0);
        let date = call.read(from, 4);
        set_date(call, i16::from_le_bytes([date[0], date[1]]), date[3], date[2]);
    }

    fn getvect | _dos_getvect(number: u8) -> Far { Far(call.vector(number)) }
    fn setvect | _dos_setvect(number: u8, handler: Far) { setvect(call, number, handler.0) }
    fn disable | _disable() { call.timer.are_interrupts_on = false }
    fn enable | _enable() { call.timer.are_interrupts_on = true }
    // Ctrl+C always ends the program here.
    fn ctrlbrk() { call.lacks(say::pc_handler("23")) }
    fn getcbrk() -> bool { false }
    fn setcbrk(is_on: bool) -> bool { is_on }

    fn geninterrupt | __generate_interrupt(number: u8) {
        match call.own_handler(number) {
            Some(handler) => call.enter_handler_after_call(handler),
            None => bios_interrupt(call, number)?,
        }
    }
    fn __load_registers(from: Pointer, segments: Pointer) { load_registers(call, from, segments) }
    fn __store_registers(to: Pointer, segments: Pointer) -> i16 { store_registers(call, to, segments) }
    fn __load_pack(from: Pointer) { load(call, from, &REGPACK) }
    fn __store_pack(to: Pointer) {
        store(call, to, &REGPACK);
        call.set_register(Ds, DATA_SEGMENT);
    }
    fn intdos(from: Pointer, to: Pointer) -> i16 { call_dos(call, from, to, Pointer::NULL)? }
    fn intdosx(from: Pointer, to: Pointer, segments: Pointer) -> i16 { call_dos(call, from, to, segments)? }
    fn bdos(function: u8, dx: u16, al: u8) -> i16 { bdos(call, function, Pointer::near(dx), al)? }
    fn bdosptr(function: u8, argument: Pointer, al: u8) -> i16 { bdos(call, function, argument, al)? }
    fn segread(to: Pointer) {
        let segments = [DATA_SEGMENT, CODE_SEGMENT, call.program.stack_segment, DATA_SEGMENT];
        call.write(to, segments.map(u16::to_le_bytes).as_flattened());
    }

    fn inportb | inp(port: u16) -> u8 { call.read_port(port) }
    fn inport | inpw(port: u16) -> u16 {
        u16::from_le_bytes([call.read_port(port), call.read_port(port.wrapping_add(1))])
    }
    fn outportb | outp(port: u16, byte: u8) -> u8 {
        call.write_port(port, byte);
        byte
    }
    fn outport | outpw(port: u16, word: u16) -> u16 {
        call.write_port(port, word as u8);
        call.write_port(port.wrapping_add(1), (word >> 8) as u8);
        word
    }

    fn peek(segment: u16, offset: u16) -> i16 { call.load(Pointer { segment, offset }, Width::I16) as i16 }
    fn peekb(segment: u16, offset: u16) -> i16 { call.load(Pointer { segment, offset }, Width::I8) as i16 }
    fn poke(segment: u16, offset: u16, word: u16) { call.write(Pointer { segment, offset }, &word.to_le_bytes()) }
    fn pokeb(segment: u16, offset: u16, byte: u8) { call.write(Pointer { segment, offset }, &[byte]) }
}
