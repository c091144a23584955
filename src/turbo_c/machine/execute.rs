//! The loop that carries out instructions.
//!
//! [`Machine::run_quickly`] has all the common ones, and calls nothing. It leaves to
//! [`Machine::execute`] whatever needs the whole machine: the library, video memory and mistakes.

use super::bytecode::{Access, Op, Register, Test, Width};
use super::calls::{Frame, NEVER_SET, WINDOW};
use super::checks::Alarm;
use super::memory::{COLOUR, DATA_SEGMENT, Pointer, UNSET, VIDEO, bits, real};
use super::{INSTRUCTION_TIME, Machine, Program, Stop};
use crate::language::say;

const DATA: u32 = DATA_SEGMENT as u32 * 16;

/// Why the quick loop has ended.
enum Pause {
    OutOfFuel,
    /// The next instruction is not one of its own.
    Slow,
    /// The next instruction makes a mistake, which has not been named yet.
    Alarm(Alarm),
}

impl Machine {
    /// Carries out at least one instruction, and at most `fuel` of them.
    pub(super) fn execute(&mut self, program: &Program, fuel: u32) -> Result<(), Stop> {
        let mut left = fuel;
        // A call of the library that is made again, after it has waited, starts no statement.
        let pause = match self.trail.is_some() && !self.schedule.was_waiting {
            true => self.run_quickly::<true>(program, &mut left),
            false => self.run_quickly::<false>(program, &mut left),
        };
        self.now += INSTRUCTION_TIME * (fuel - left);
        match pause {
            Pause::OutOfFuel => Ok(()),
            Pause::Slow => self.run_slowly(program),
            Pause::Alarm(alarm) => {
                // The instruction then does what it did under DOS.
                let address = self.cpu.next as usize;
                let is_named = self.raise(alarm);
                self.checks.is_silenced[address] = true;
                let result = self.execute(program, 1);
                self.checks.is_silenced[address] = is_named;
                result
            }
        }
    }

    fn run_quickly<const LEAVES_TRAIL: bool>(
        &mut self,
        program: &Program,
        fuel_left: &mut u32,
    ) -> Pause {
        let Machine { cpu, memory, checks, trail, now, .. } = self;
        let time_of = |fuel: u32| u64::from(fuel) * INSTRUCTION_TIME.as_nanos() as u64;
        let end = now.as_nanos() as u64 + time_of(*fuel_left);
        let (code, stack) = (&program.code[..], u32::from(program.stack_segment) * 16);
        let (mut next, mut fuel) = (cpu.next as usize, *fuel_left);
        let pause = 'calls: loop {
            let Some(registers) = cpu.registers[cpu.window..].first_chunk_mut::<WINDOW>() else {
                break Pause::Slow;
            };
            macro_rules! r {
                ($register:expr) => {
                    registers[usize::from($register.0)]
                };
            }
            macro_rules! check {
                ($is_wrong:expr, $alarm:expr) => {
                    if $is_wrong && !checks.is_silenced[next] {
                        break 'calls Pause::Alarm($alarm);
                    }
                };
            }
            macro_rules! int {
                ($to:expr, $value:expr) => {{
                    let value: i64 = $value;
                    check!(value != i64::from(value as i16), Alarm::Overflow(value));
                    r!($to) = (value as i16).into();
                }};
            }
            macro_rules! jump_if {
                ($condition:expr, $target:expr) => {
                    if $condition {
                        (next, fuel) = ($target as usize, fuel - 1);
                        continue;
                    }
                };
            }
            // The bytes from the start of a variable, or from where a pointer points.
            macro_rules! distance {
                ($access:expr) => {{
                    let Access { offset, scale, last, extra, index, .. } = *$access;
                    check!(r!(index) as u16 > last, Alarm::Index { index: r!(index), last });
                    (r!(index) as u32)
                        .wrapping_mul(scale.into())
                        .wrapping_add(r!(extra) as u32)
                        .wrapping_add(offset)
                }};
            }
            // An access by a pointer stays within the object that the pointer points into.
            macro_rules! pointed_to {
                ($access:expr, $segment:expr, $ignored:expr) => {{
                    let (segment, offset): (u32, u16) = ($segment, r!($access.base) as u16);
                    let base = segment + u32::from(offset);
                    let address =
                        segment + u32::from(offset.wrapping_add(distance!($access) as u16));
                    let strangeness = memory.shadow(address) ^ (memory.shadow(base) & COLOUR);
                    check!(
                        strangeness & !$ignored != 0,
                        Alarm::Pointer {
                            base,
                            address,
                            index: r!($access.index),
                            is_read: $ignored == 0
                        }
                    );
                    address
                }};
            }
            macro_rules! in_frame {
                ($access:expr) => {
                    stack + u32::from(cpu.base.wrapping_add(distance!($access) as u16))
                };
            }
            loop {
                let Some(op) = code.get(next).filter(|_| fuel > 0) else {
                    break 'calls if fuel == 0 { Pause::OutOfFuel } else { Pause::Slow };
                };
                if LEAVES_TRAIL && let Some(trail) = trail {
                    trail.note(next, cpu.frames.len(), end - time_of(fuel));
                }
                match op {
                    Op::Constant { to, value } => r!(to) = *value,
                    Op::Move { to, from } => r!(to) = r!(from),

                    Op::AddInt { to, left, right } => int!(to, r!(left).wrapping_add(r!(right))),
                    Op::AddIntConstant { to, left, right } => {
                        int!(to, r!(left).wrapping_add((*right).into()))
                    }
                    Op::SubtractInt { to, left, right } => {
                        int!(to, r!(left).wrapping_sub(r!(right)))
                    }
                    Op::MultiplyInt { to, left, right } => {
                        int!(to, r!(left).wrapping_mul(r!(right)))
                    }

                    Op::Add { to, left, right, width } => {
                        r!(to) = width.wrap(r!(left).wrapping_add(r!(right)))
                    }
                    Op::AddConstant { to, left, right, width } => {
                        r!(to) = width.wrap(r!(left).wrapping_add(*right))
                    }
                    Op::Subtract { to, left, right, width } => {
                        r!(to) = width.wrap(r!(left).wrapping_sub(r!(right)))
                    }
                    Op::Multiply { to, left, right, width } => {
                        r!(to) = width.wrap(r!(left).wrapping_mul(r!(right)))
                    }
                    Op::Divide { right, .. } | Op::Remainder { right, .. } if r!(right) == 0 => {
                        break 'calls Pause::Slow;
                    }
                    Op::Divide { to, left, right, width } => {
                        r!(to) = width.wrap(r!(left).wrapping_div(r!(right)))
                    }
                    Op::Remainder { to, left, right } => r!(to) = r!(left).wrapping_rem(r!(right)),
                    Op::ShiftLeft { to, left, right, width } => {
                        r!(to) = width.wrap(r!(left) << (r!(right) & 31))
                    }
                    Op::ShiftRight { to, left, right } => r!(to) = r!(left) >> (r!(right) & 31),
                    Op::And { to, left, right } => r!(to) = r!(left) & r!(right),
                    Op::AndConstant { to, left, right } => r!(to) = r!(left) & right,
                    Op::Or { to, left, right } => r!(to) = r!(left) | r!(right),
                    Op::Xor { to, left, right } => r!(to) = r!(left) ^ r!(right),

                    Op::AddReal { to, left, right } => {
                        r!(to) = bits(real(r!(left)) + real(r!(right)))
                    }
                    Op::SubtractReal { to, left, right } => {
                        r!(to) = bits(real(r!(left)) - real(r!(right)))
                    }
                    Op::MultiplyReal { to, left, right } => {
                        r!(to) = bits(real(r!(left)) * real(r!(right)))
                    }
                    Op::DivideReal { to, left, right } => {
                        check!(real(r!(right)) == 0.0, Alarm::RealDivisionByZero);
                        r!(to) = bits(real(r!(left)) / real(r!(right)));
                    }

                    Op::Wrap { to, from, width } => r!(to) = width.wrap(r!(from)),
                    Op::ToReal { to, from } => r!(to) = bits(r!(from) as f64),
                    Op::ToInteger { to, from, width } => {
                        r!(to) = width.wrap(truncate(real(r!(from))))
                    }
                    Op::ToFloat { to, from } => r!(to) = bits(f64::from(real(r!(from)) as f32)),
                    Op::NearToFar { to, from } => {
                        r!(to) = near_to_far(r!(from) as u16).bits().into()
                    }
                    Op::ToLinear { to, from } => r!(to) = far(r!(from)).linear().into(),

                    Op::Scale { to, sum, index, scale, last } => {
                        check!(
                            r!(index) as u16 > *last,
                            Alarm::Index { index: r!(index), last: *last }
                        );
                        r!(to) = r!(index).wrapping_mul((*scale).into()).wrapping_add(r!(sum));
                    }
                    Op::FrameAddress { to, offset, segment } => {
                        r!(to) = Pointer {
                            segment: *segment,
                            offset: cpu.base.wrapping_add_signed(*offset),
                        }
                        .bits()
                        .into();
                    }
                    Op::AddFar { to, pointer, bytes } => {
                        r!(to) = far(r!(pointer)).plus(r!(bytes) as usize).bits().into()
                    }
                    Op::AddHuge { to, pointer, bytes } => {
                        let address = far(r!(pointer)).linear().wrapping_add(r!(bytes) as u32);
                        r!(to) = Pointer::from_linear(address).bits().into();
                    }

                    Op::LoadGlobal(to, access) => {
                        r!(to) = memory.load(distance!(access), access.width)
                    }
                    Op::LoadLocal(to, access) => {
                        let address = in_frame!(access);
                        check!(
                            memory.shadow(address) & UNSET != 0,
                            Alarm::Unset { index: r!(access.index) }
                        );
                        r!(to) = memory.load(address, access.width);
                    }
                    Op::LoadNear(to, access) => {
                        r!(to) = memory.load(pointed_to!(access, DATA, 0), access.width)
                    }
                    Op::LoadFar(to, access) => {
                        let address =
                            pointed_to!(access, u32::from(far(r!(access.base)).segment) * 16, 0);
                        if address >= VIDEO {
                            break 'calls Pause::Slow;
                        }
                        r!(to) = memory.load(address, access.width);
                    }
                    Op::StoreGlobal(from, access) => {
                        memory.store(distance!(access), access.width, r!(from))
                    }
                    Op::StoreLocal(from, access) => {
                        let address = in_frame!(access);
                        memory.mark_set(address, access.width);
                        memory.store(address, access.width, r!(from));
                    }
                    Op::StoreNear(from, access) => {
                        let address = pointed_to!(access, DATA, UNSET);
                        memory.mark_set(address, access.width);
                        memory.store(address, access.width, r!(from));
                    }
                    Op::StoreFar(from, access) => {
                        let address = pointed_to!(
                            access,
                            u32::from(far(r!(access.base)).segment) * 16,
                            UNSET
                        );
                        if address >= VIDEO {
                            break 'calls Pause::Slow;
                        }
                        memory.mark_set(address, access.width);
                        memory.store(address, access.width, r!(from));
                    }
                    Op::CheckSet { variable, slot, width, stray } => {
                        if r!(variable) == NEVER_SET {
                            check!(true, Alarm::Unset { index: 0 });
                            let slot = stack + u32::from(cpu.base.wrapping_add_signed(*slot));
                            r!(variable) = if *stray == 0 {
                                memory.load(slot, *width)
                            } else {
                                width.wrap((*stray).into())
                            };
                        }
                    }

                    Op::Jump { target } => jump_if!(true, *target),
                    Op::JumpIfLess { left, right, target } => {
                        jump_if!(r!(left) < r!(right), *target)
                    }
                    Op::JumpIfLessOrEqual { left, right, target } => {
                        jump_if!(r!(left) <= r!(right), *target)
                    }
                    Op::JumpIfEqual { left, right, target } => {
                        jump_if!(r!(left) == r!(right), *target)
                    }
                    Op::JumpIfNotEqual { left, right, target } => {
                        jump_if!(r!(left) != r!(right), *target)
                    }
                    Op::JumpIfWithin { value, low, span, target } => {
                        jump_if!((r!(value) as u32).wrapping_sub(*low) <= *span, *target)
                    }
                    Op::JumpIfReal { left, right, test, is, target } => {
                        jump_if!(holds(*test, real(r!(left)), real(r!(right))) == *is, *target)
                    }
                    Op::Switch { value, table } => {
                        let cases = &program.switches[*table as usize];
                        if let Ok(case) = cases.binary_search_by_key(&r!(value), |case| case.0) {
                            jump_if!(true, cases[case].1);
                        }
                    }

                    Op::Push { from, width } => {
                        cpu.top = cpu.top.wrapping_sub(width.size());
                        let address = stack + u32::from(cpu.top);
                        memory.store(address, *width, r!(from));
                        if memory.shadow(address) != 0 || width.size() > 2 {
                            memory.paint(address, width.size().into(), 0);
                        }
                    }
                    Op::Call { to, function, pop } => {
                        let callee = &program.functions[usize::from(*function)];
                        let caller = Frame { next: next as u32 + 1, ..cpu.frame(*to, *pop) };
                        if callee.native.is_some() || !cpu.enter(program, *function, caller) {
                            break 'calls Pause::Slow;
                        }
                        if !callee.shadow.is_empty() {
                            memory
                                .shadows_mut(stack + u32::from(cpu.top), callee.shadow.len())
                                .copy_from_slice(&callee.shadow);
                        }
                        (next, fuel) = (cpu.next as usize, fuel - 1);
                        continue 'calls;
                    }
                    Op::Return { from } => {
                        let result = r!(from);
                        let Some(caller) = cpu.frames.pop() else { break 'calls Pause::Slow };
                        cpu.resume(caller, result);
                        (next, fuel) = (cpu.next as usize, fuel - 1);
                        continue 'calls;
                    }
                    Op::Copy { .. }
                    | Op::Clear { .. }
                    | Op::Touch { .. }
                    | Op::PushBytes { .. }
                    | Op::CallPointer { .. }
                    | Op::CallVirtual { .. }
                    | Op::ReturnFromInterrupt => break 'calls Pause::Slow,
                }
                (next, fuel) = (next + 1, fuel - 1);
            }
        };
        (cpu.next, *fuel_left) = (next as u32, fuel);
        pause
    }

    fn run_slowly(&mut self, program: &Program) -> Result<(), Stop> {
        self.now += INSTRUCTION_TIME;
        let crash = |sentence: &str| Err(Stop::Crashed(sentence.to_owned()));
        let Some(&op) = program.code.get(self.cpu.next as usize) else {
            return crash(say::crash_no_function());
        };
        let window = self.cpu.window;
        let r = |register: Register| self.cpu.registers[window + usize::from(register.0)];
        let address = |Access { offset, scale, base, extra, index, .. }: Access| {
            far(r(base)).plus(
                (r(index).wrapping_mul(scale.into()).wrapping_add(r(extra)) as usize)
                    .wrapping_add(offset as usize),
            )
        };
        match op {
            Op::Call { to, function, pop } => return self.call(program, function, to, pop),
            Op::CallPointer { to, pointer, pop } => {
                return self.call_pointer(program, far(r(pointer)), to, pop);
            }
            Op::CallVirtual { to, slot, depth, pop } => {
                let function = self.virtual_function(slot, depth);
                return self.call(program, function, to, pop);
            }
            Op::ReturnFromInterrupt => {
                self.leave_handler();
                return Ok(());
            }
            Op::Divide { .. } | Op::Remainder { .. } => return crash(say::crash_division_by_zero()),
            Op::LoadFar(to, access) => {
                self.cpu.registers[window + usize::from(to.0)] =
                    self.load(address(access), access.width);
            }
            Op::StoreFar(from, access) => self.store(address(access), access.width, r(from)),
            Op::Copy { to, from, size } => self.copy(far(r(to)), far(r(from)), size.into()),
            Op::Clear { to, size } => self.write(far(r(to)), &vec![0; size.into()]),
            Op::Touch { at, size } => {
                self.memory
                    .shadows_mut(far(r(at)).linear(), size.into())
                    .iter_mut()
                    .for_each(|it| *it &= !UNSET);
            }
            Op::PushBytes { from, size } => {
                let (from, pushed) = (far(r(from)), size.next_multiple_of(Width::U16.size()));
                if self.cpu.top.saturating_sub(pushed) < self.cpu.stack_limit {
                    return crash(say::crash_stack_full());
                }
                self.cpu.top -= pushed;
                let (bytes, to) = (self.read(from, size.into()), self.stack(self.cpu.top));
                self.memory.paint(to.linear(), pushed.into(), 0);
                self.write(to, &bytes);
            }
            _ => return crash(say::crash_no_function()),
        }
        self.cpu.next += 1;
        Ok(())
    }
}

const fn far(register: i64) -> Pointer {
    Pointer::from_bits(register as u32)
}

const fn near_to_far(offset: u16) -> Pointer {
    if offset == 0 { Pointer::NULL } else { Pointer::near(offset) }
}

/// As the 8087 does it: what 64 bits cannot hold has no low bits.
pub fn truncate(real: f64) -> i64 {
    if real.abs() < i64::MAX as f64 { real as i64 } else { 0 }
}

fn holds(test: Test, left: f64, right: f64) -> bool {
    match test {
        Test::Less => left < right,
        Test::LessOrEqual => left <= right,
        Test::Equal => left == right,
        Test::NotEqual => left != right,
    }
}
