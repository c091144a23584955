//! What the 8086's instructions do, for the inline assembler.
//!
//! The compiler makes each instruction a call of `__instruction`. Since the registers lie in
//! memory too, every operand is a number or an address. Nothing here is checked as C's accesses
//! are: assembler has no types, and may well read a word that was never set.

use std::collections::VecDeque;

use crate::language::say;
use crate::turbo_c::machine::CpuRegister::{self, Ax, Bp, Bx, Cx, Di, Ds, Dx, Es, Flags, Si, Sp};
use crate::turbo_c::machine::{Machine, Pointer, Stop};

const CARRY: u16 = 0x001;
const PARITY: u16 = 0x004;
const ZERO: u16 = 0x040;
const SIGN: u16 = 0x080;
const INTERRUPTS: u16 = 0x200;
const DIRECTION: u16 = 0x400;
const OVERFLOW: u16 = 0x800;

/// The low byte of a code is a place in [`INSTRUCTIONS`]. These are its other bits.
pub const WORD: u16 = 0x100;
/// For each operand: it is a number, and no address.
pub const IMMEDIATE: [u16; 2] = [0x200, 0x400];
pub const REPEAT_IF_EQUAL: u16 = 0x800;
pub const REPEAT_IF_UNEQUAL: u16 = 0x1000;

/// One turn of a string instruction, in microseconds.
const TURN_TIME: f64 = 0.04;
const MOST_PUSHED: usize = 0x4000;
const ALL_REGISTERS: [CpuRegister; 8] = [Ax, Cx, Dx, Bx, Sp, Bp, Si, Di];

/// What `push` has saved. It lies apart from C's stack, whose top the compiler must know.
pub type Stack = VecDeque<u16>;

/// The operands that an instruction takes.
#[derive(Clone, Copy, PartialEq, Eq)]
#[rustfmt::skip]
pub enum Form { Bare, Strings, Jump, Unary, Push, Pop, Binary, Exchange, Shift, Address, FarPointer, In, Out }

type Work = fn(&mut Instruction);

/// Each instruction's names, form and work. The name of a string instruction goes on with its size.
#[rustfmt::skip]
pub const INSTRUCTIONS: &[(&str, Form, Work)] = { use Form::*; &[
    ("mov", Binary, |it| { let b = it.operand(1); it.write(it.operands[0], b) }),
    ("xchg", Exchange, |it| it.update(|it, a, b| { it.write(it.operands[1], a); b })),
    ("lea", Address, |it| it.write(it.operands[0], it.operands[1].offset)),
    ("lds", FarPointer, |it| it.load_pointer(Ds)),
    ("les", FarPointer, |it| it.load_pointer(Es)),
    ("xlat xlatb", Bare, |it| it.translate()),
    ("nop", Bare, |_| ()),

    ("push", Push, |it| { let word = it.operand(0); it.push(word) }),
    ("pop", Pop, |it| { let word = it.pop(); it.write(it.operands[0], word) }),
    ("pusha", Bare, |it| ALL_REGISTERS.into_iter().for_each(|one| it.push(it.get(one)))),
    ("popa", Bare, |it| ALL_REGISTERS.into_iter().rev().for_each(|one| it.pop_into(one))),
    ("pushf", Bare, |it| { it.set_flag(INTERRUPTS, it.machine.timer.are_interrupts_on); it.push(it.get(Flags)) }),
    ("popf", Bare, |it| { it.pop_into(Flags); it.machine.timer.are_interrupts_on = it.is(INTERRUPTS) }),

    ("add", Binary, |it| it.update(|it, a, b| it.add(a, 1, b, false))),
    ("adc", Binary, |it| it.update(|it, a, b| it.add(a, 1, b, it.is(CARRY)))),
    ("sub", Binary, |it| it.update(|it, a, b| it.add(a, -1, b, false))),
    ("sbb", Binary, |it| it.update(|it, a, b| it.add(a, -1, b, it.is(CARRY)))),
    ("cmp", Binary, |it| { let (a, b) = (it.operand(0), it.operand(1)); it.add(a, -1, b, false); }),
    ("inc", Unary, |it| it.update(|it, a, _| it.step(a, 1))),
    ("dec", Unary, |it| it.update(|it, a, _| it.step(a, -1))),
    ("neg", Unary, |it| it.update(|it, a, _| it.add(0, -1, a, false))),
    ("mul", Unary, |it| it.multiply(false)),
    ("imul", Unary, |it| it.multiply(true)),
    ("div", Unary, |it| it.divide(false)),
    ("idiv", Unary, |it| it.divide(true)),
    ("cbw", Bare, |it| it.set(Ax, it.get(Ax) as i8 as u16)),
    ("cwd", Bare, |it| it.set(Dx, (it.get(Ax) as i16 >> 15) as u16)),

    ("and", Binary, |it| it.update(|it, a, b| it.result(a & b, false, false))),
    ("or", Binary, |it| it.update(|it, a, b| it.result(a | b, false, false))),
    ("xor", Binary, |it| it.update(|it, a, b| it.result(a ^ b, false, false))),
    ("test", Binary, |it| { let both = it.operand(0) & it.operand(1); it.result(both, false, false); }),
    ("not", Unary, |it| it.update(|_, a, _| !a)),
    ("shl sal", Shift, |it| it.shift(Side::Left, false, |_, _| false)),
    ("shr", Shift, |it| it.shift(Side::Right, false, |_, _| false)),
    ("sar", Shift, |it| it.shift(Side::Right, false, |it, a| a & it.top() != 0)),
    ("rol", Shift, |it| it.shift(Side::Left, true, |it, a| a & it.top() != 0)),
    ("ror", Shift, |it| it.shift(Side::Right, true, |_, a| a & 1 != 0)),
    ("rcl", Shift, |it| it.shift(Side::Left, true, |it, _| it.is(CARRY))),
    ("rcr", Shift, |it| it.shift(Side::Right, true, |it, _| it.is(CARRY))),

    ("clc", Bare, |it| it.set_flag(CARRY, false)),
    ("stc", Bare, |it| it.set_flag(CARRY, true)),
    ("cmc", Bare, |it| it.set_flag(CARRY, !it.is(CARRY))),
    ("cld", Bare, |it| it.set_flag(DIRECTION, false)),
    ("std", Bare, |it| it.set_flag(DIRECTION, true)),
    ("cli", Bare, |it| it.machine.timer.are_interrupts_on = false),
    ("sti", Bare, |it| it.machine.timer.are_interrupts_on = true),
    ("in", In, |it| it.update(|it, _, port| it.input(port))),
    ("out", Out, |it| { let port = it.operands[0].offset; it.output(port, it.get(Ax)) }),

    ("movs", Strings, |it| it.repeat(|it| { let (a, to) = (it.source(), it.next(Es, Di)); it.write(to, a) })),
    ("lods", Strings, |it| it.repeat(|it| { let a = it.source(); it.write(address(Ax), a) })),
    ("stos", Strings, |it| it.repeat(|it| { let to = it.next(Es, Di); it.write(to, it.get(Ax)) })),
    ("outs", Strings, |it| it.repeat(|it| { let a = it.source(); it.output(it.get(Dx), a) })),
    ("ins", Strings, |it| it.repeat(|it| { let (a, to) = (it.input(it.get(Dx)), it.next(Es, Di)); it.write(to, a) })),
    ("cmps", Strings, |it| it.repeat(|it| { let a = it.source(); it.scan(a) })),
    ("scas", Strings, |it| it.repeat(|it| { let a = it.read(address(Ax)); it.scan(a) })),

    ("jmp", Jump, |it| it.jumps = true),
    ("je jz", Jump, |it| it.jumps = it.is(ZERO)),
    ("jne jnz", Jump, |it| it.jumps = !it.is(ZERO)),
    ("jb jc jnae", Jump, |it| it.jumps = it.is(CARRY)),
    ("jnb jnc jae", Jump, |it| it.jumps = !it.is(CARRY)),
    ("jbe jna", Jump, |it| it.jumps = it.is(CARRY | ZERO)),
    ("jnbe ja", Jump, |it| it.jumps = !it.is(CARRY | ZERO)),
    ("jl jnge", Jump, |it| it.jumps = it.is(SIGN) != it.is(OVERFLOW)),
    ("jnl jge", Jump, |it| it.jumps = it.is(SIGN) == it.is(OVERFLOW)),
    ("jle jng", Jump, |it| it.jumps = it.is(ZERO) || it.is(SIGN) != it.is(OVERFLOW)),
    ("jnle jg", Jump, |it| it.jumps = !it.is(ZERO) && it.is(SIGN) == it.is(OVERFLOW)),
    ("js", Jump, |it| it.jumps = it.is(SIGN)),
    ("jns", Jump, |it| it.jumps = !it.is(SIGN)),
    ("jo", Jump, |it| it.jumps = it.is(OVERFLOW)),
    ("jno", Jump, |it| it.jumps = !it.is(OVERFLOW)),
    ("jp jpe", Jump, |it| it.jumps = it.is(PARITY)),
    ("jnp jpo", Jump, |it| it.jumps = !it.is(PARITY)),
    ("jcxz", Jump, |it| it.jumps = it.get(Cx) == 0),
    ("loop", Jump, |it| it.jumps = it.count_down()),
    ("loope loopz", Jump, |it| it.jumps = it.count_down() && it.is(ZERO)),
    ("loopne loopnz", Jump, |it| it.jumps = it.count_down() && !it.is(ZERO)),
]};

/// The instruction that is being carried out.
pub struct Instruction<'a> {
    machine: &'a mut Machine,
    code: u16,
    /// A number, and so a port, is the offset of its pointer.
    operands: [Pointer; 2],
    jumps: bool,
    crash: Option<&'static str>,
}

enum Side {
    Left,
    Right,
}

const fn address(register: CpuRegister) -> Pointer {
    Pointer::from_bits(register.address())
}

impl Instruction<'_> {
    fn get(&self, register: CpuRegister) -> u16 {
        self.machine.register(register)
    }

    fn set(&mut self, register: CpuRegister, value: u16) {
        self.machine.set_register(register, value);
    }

    /// Whether one of these flags is set.
    fn is(&self, flags: u16) -> bool {
        self.get(Flags) & flags != 0
    }

    fn set_flag(&mut self, flag: u16, is_set: bool) {
        super::bios::set_flag(self.machine, flag, is_set);
    }

    /// Of an operand, in bytes.
    const fn size(&self) -> u16 {
        if self.code & WORD == 0 { 1 } else { 2 }
    }

    /// An operand's highest bit.
    const fn top(&self) -> u16 {
        1 << (8 * self.size() - 1)
    }

    /// The number that the bits of an operand stand for, with a sign or without.
    const fn number(&self, bits: i64, is_signed: bool) -> i64 {
        let top = self.top() as i64;
        (bits & (top - 1)) + if is_signed { -(bits & top) } else { bits & top }
    }

    fn read(&mut self, from: Pointer) -> u16 {
        let bytes = (0..self.size().into()).map(|at| (at, self.machine.peek(from.plus(at))));
        bytes.map(|(at, byte)| u16::from(byte) << (8 * at)).sum()
    }

    fn write(&mut self, to: Pointer, value: u16) {
        for at in 0..self.size().into() {
            self.machine.poke(to.plus(at), value.to_le_bytes()[at]);
        }
    }

    fn operand(&mut self, index: usize) -> u16 {
        let operand = self.operands[index];
        if self.code & IMMEDIATE[index] == 0 { self.read(operand) } else { operand.offset }
    }

    /// Gives the first operand a new value, which is made from both.
    fn update(&mut self, new: impl FnOnce(&mut Self, u16, u16) -> u16) {
        let (a, b) = (self.operand(0), self.operand(1));
        let value = new(self, a, b);
        self.write(self.operands[0], value);
    }

    /// Sets the flags that describe a result.
    fn result(&mut self, value: u16, carry: bool, overflow: bool) -> u16 {
        let number = self.number(value.into(), true);
        let flag = |flag: u16, is_set: bool| flag * u16::from(is_set);
        let flags = flag(CARRY, carry) | flag(OVERFLOW, overflow) | flag(ZERO, number == 0);
        let flags =
            flags | flag(SIGN, number < 0) | flag(PARITY, (value as u8).count_ones() & 1 == 0);
        self.set(Flags, self.get(Flags) & !(CARRY | OVERFLOW | ZERO | SIGN | PARITY) | flags);
        value
    }

    /// With the `sign` -1 it subtracts.
    fn add(&mut self, a: u16, sign: i64, b: u16, carry: bool) -> u16 {
        let [(sum, carry), (_, overflow)] = [false, true].map(|is_signed| {
            let [a, b] = [a, b].map(|it| self.number(it.into(), is_signed));
            let sum = a + sign * (b + i64::from(carry));
            (sum, sum != self.number(sum, is_signed))
        });
        self.result(sum as u16, carry, overflow)
    }

    /// `inc` and `dec` leave the carry alone.
    fn step(&mut self, a: u16, sign: i64) -> u16 {
        let (carry, value) = (self.is(CARRY), self.add(a, sign, 1, false));
        self.set_flag(CARRY, carry);
        value
    }

    /// The two halves of a product or a dividend: AL and AH, or AX and DX.
    const fn halves(&self) -> [Pointer; 2] {
        [address(Ax), if self.size() == 1 { address(Ax).plus(1) } else { address(Dx) }]
    }

    fn multiply(&mut self, is_signed: bool) {
        let ([low, high], factors) = (self.halves(), [self.get(Ax), self.operand(0)]);
        let product: i64 = factors.map(|it| self.number(it.into(), is_signed)).iter().product();
        self.write(low, product as u16);
        self.write(high, (product >> (8 * self.size())) as u16);
        self.set_flag(CARRY | OVERFLOW, product != self.number(product, is_signed));
    }

    fn divide(&mut self, is_signed: bool) {
        let [low, high] = self.halves();
        let [divisor, upper] =
            [self.operand(0), self.read(high)].map(|it| self.number(it.into(), is_signed));
        let dividend = upper << (8 * self.size()) | i64::from(self.read(low));
        match dividend.checked_div(divisor) {
            None => self.crash = Some(say::crash_division_by_zero()),
            Some(quotient) if quotient != self.number(quotient, is_signed) => {
                self.crash = Some(say::crash_quotient_too_large());
            }
            Some(quotient) => {
                self.write(low, quotient as u16);
                self.write(high, (dividend % divisor) as u16);
            }
        }
    }

    /// Moves the bits one step at a time. `enters` gives the bit that comes in at the other end.
    fn shift(&mut self, side: Side, is_rotation: bool, enters: fn(&Self, u16) -> bool) {
        let (mut value, top) = (self.operand(0), self.top());
        for _ in 0..self.operand(1) & 31 {
            let bit = u16::from(enters(self, value));
            let (new, carry) = match side {
                Side::Left => (value << 1 | bit, value & top != 0),
                Side::Right => (value >> 1 | (bit * top), value & 1 != 0),
            };
            let overflow = (new ^ value) & top != 0;
            if is_rotation {
                self.set_flag(CARRY, carry);
                self.set_flag(OVERFLOW, overflow);
            } else {
                self.result(new, carry, overflow);
            }
            value = new;
        }
        self.write(self.operands[0], value);
    }

    fn load_pointer(&mut self, segment: CpuRegister) {
        let [low, high] = [0, 2].map(|at| self.read(self.operands[1].plus(at)));
        self.write(self.operands[0], low);
        self.set(segment, high);
    }

    fn translate(&mut self) {
        let table = Pointer { segment: self.get(Ds), offset: self.get(Bx) };
        let byte = self.machine.peek(table.plus((self.get(Ax) & 0xff).into()));
        self.machine.poke(address(Ax), byte);
    }

    /// Under DOS a function's end dropped what it had not popped. Here the oldest words give way.
    fn push(&mut self, word: u16) {
        let stack = &mut self.machine.library.pushed;
        stack.truncate(MOST_PUSHED);
        stack.push_front(word);
    }

    fn pop(&mut self) -> u16 {
        self.machine.library.pushed.pop_front().unwrap_or_else(|| {
            self.crash = Some(say::crash_nothing_pushed());
            0
        })
    }

    fn pop_into(&mut self, register: CpuRegister) {
        let word = self.pop();
        self.set(register, word);
    }

    fn input(&mut self, port: u16) -> u16 {
        let bytes = (0..self.size()).map(|at| (at, self.machine.read_port(port.wrapping_add(at))));
        bytes.map(|(at, byte)| u16::from(byte) << (8 * at)).sum()
    }

    fn output(&mut self, port: u16, value: u16) {
        for (at, byte) in (0..self.size()).zip(value.to_le_bytes()) {
            self.machine.write_port(port.wrapping_add(at), byte);
        }
    }

    /// Whether CX has not yet reached 0.
    fn count_down(&mut self) -> bool {
        self.set(Cx, self.get(Cx).wrapping_sub(1));
        self.get(Cx) != 0
    }

    fn repeat(&mut self, turn: fn(&mut Self)) {
        if self.code & (REPEAT_IF_EQUAL | REPEAT_IF_UNEQUAL) == 0 {
            return turn(self);
        }
        let mut count = self.get(Cx);
        while count > 0 && !self.jumps {
            turn(self);
            self.machine.charge(TURN_TIME);
            count -= 1;
        }
        self.set(Cx, count);
    }

    /// A string's present element. The index then moves on.
    fn next(&mut self, segment: CpuRegister, index: CpuRegister) -> Pointer {
        let step = if self.is(DIRECTION) { self.size().wrapping_neg() } else { self.size() };
        let element = Pointer { segment: self.get(segment), offset: self.get(index) };
        self.set(index, element.offset.wrapping_add(step));
        element
    }

    fn source(&mut self) -> u16 {
        let from = self.next(Ds, Si);
        self.read(from)
    }

    /// Compares `a` with the element at ES:DI, and jumps out of a repetition if that ends it.
    fn scan(&mut self, a: u16) {
        let from = self.next(Es, Di);
        let b = self.read(from);
        self.add(a, -1, b, false);
        self.jumps = self.is(ZERO) == (self.code & REPEAT_IF_UNEQUAL != 0);
    }
}

natives! { call;
    // The result says whether a jump is taken.
    fn __instruction(code: u16, first: u32, second: u32) -> bool {
        let operands = [first, second].map(Pointer::from_bits);
        let mut it = Instruction { machine: call, code, operands, jumps: false, crash: None };
        if let Some((_, _, work)) = INSTRUCTIONS.get(usize::from(code as u8)) {
            work(&mut it);
        }
        it.crash.map_or(Ok(it.jumps), |sentence| Err(Stop::Crashed(sentence.into())))?
    }
}
