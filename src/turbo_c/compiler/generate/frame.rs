//! Where a function's variables live.
//!
//! Every variable has its place on the stack, as Borland gave it one: the parameters above the
//! frame's base, and the locals below it in the order of their declaration. A number or a pointer
//! whose address is never taken leaves that place empty, and lives in a register.

use super::Generator;
use crate::language::say;
use crate::turbo_c::compiler::tree::{Function, LocalId};
use crate::turbo_c::compiler::types::Type;
use crate::turbo_c::machine::LINKAGE;
use crate::turbo_c::machine::bytecode::{Access, Op, Register};
use crate::turbo_c::machine::memory::{UNSET, colour};
use crate::turbo_c::machine::program::{Home, Variable};

/// The other registers are for the values in the middle of an expression.
const MOST_VARIABLE_REGISTERS: u8 = 127;
const LARGEST_FRAME: u32 = 64_000;

/// A set of variables, with a bit for each register.
pub type Registers = u128;

#[derive(Default)]
pub struct Frame {
    /// For each of the body's locals.
    pub variables: Vec<Variable>,
    /// Their offsets from the frame's base.
    pub slots: Vec<i16>,
    pub parameters: usize,
    pub size: u16,
    pub shadow: Vec<u8>,
    pub variable_registers: u8,
    /// How many of the registers after them are taken now, and the highest that ever was.
    pub temporaries: u8,
    pub most_registers: u16,
    /// The variables that are set on every way to the present instruction. They need no check.
    pub surely_set: Registers,
    /// The same at the function's start, and at the `switch` that is being generated.
    pub set_at_entry: Registers,
    pub set_at_switch: Registers,
    /// The target of the `+=` that is being generated.
    pub modified: Vec<super::location::Location>,
    pub result: Option<Type>,
    pub is_interrupt: bool,
    pub is_main: bool,
    /// It names `_AX` or its kin, in which it may leave its result.
    pub uses_cpu_registers: bool,
}

impl Generator<'_> {
    pub(super) fn lay_out_frame(&mut self, function: &Function) {
        let (body, frame) = (self.body, &mut self.frame);
        let (mut above, mut below) = (u32::from(LINKAGE), 0u32);
        for (index, local) in body.locals.iter().enumerate() {
            let size = self.tree.classes.size(&local.ty).unwrap_or(0).min(1 << 20);
            let has_register = local.ty.is_scalar()
                && !local.is_addressed
                // A handler gives the registers back as its parameters on the stack have them.
                && !function.is_interrupt
                && frame.variable_registers < MOST_VARIABLE_REGISTERS;
            let slot = if index < body.parameters {
                above = above.saturating_add(size.next_multiple_of(2));
                (above - size.next_multiple_of(2)) as i16
            } else {
                let size = if has_register && local.name.is_empty() { 0 } else { size };
                below = below.saturating_add(size).min(1 << 30).next_multiple_of(if size > 1 {
                    2
                } else {
                    1
                });
                (below as i16).wrapping_neg()
            };
            frame.variable_registers += u8::from(has_register);
            let home = if has_register {
                Home::Register(Register(frame.variable_registers))
            } else {
                Home::Frame(slot)
            };
            let scope = Some(local.place.line..local.last_line.saturating_add(1));
            frame.variables.push(Variable {
                name: local.name.clone(),
                ty: local.ty.clone(),
                size,
                home,
                place: local.place,
                scope,
            });
            frame.slots.push(slot);
        }
        (frame.parameters, frame.most_registers) =
            (body.parameters, frame.variable_registers.into());
        (frame.result, frame.is_interrupt, frame.is_main) = (
            Some(function.signature.result.clone()),
            function.is_interrupt,
            &*function.name == "main",
        );
        frame.uses_cpu_registers = body.has_assembler;
        if below.max(above) > LARGEST_FRAME {
            return self.give_up(say::c_frame_too_large(&function.name), ());
        }
        frame.size = below.next_multiple_of(2) as u16;
        self.paint_frame();
        self.prologue();
    }

    fn paint_frame(&mut self) {
        let frame = &mut self.frame;
        for (number, variable) in frame.variables.iter().enumerate().skip(frame.parameters) {
            if let Home::Frame(slot) = variable.home {
                frame.shadow.resize(frame.size.into(), 0);
                let start = usize::from(frame.size.wrapping_add_signed(slot));
                frame.shadow[start..][..variable.size as usize].fill(colour(number) | UNSET);
            }
        }
    }

    /// Loads the parameters into their registers, and clears the guards.
    fn prologue(&mut self) {
        for index in 0..self.frame.variables.len() {
            let Variable { home, name, ty, .. } = &self.frame.variables[index];
            let (home, is_temporary, width) = (*home, name.is_empty(), ty.width());
            let (Home::Register(register), Some(width)) = (home, width) else { continue };
            if index < self.frame.parameters {
                self.emit(Op::LoadLocal(
                    register,
                    Access::at(self.frame.slots[index] as u32, width),
                ));
            }
            if index < self.frame.parameters || is_temporary {
                self.note_set(register);
            }
        }
        for &guard in &self.body.guards {
            let location = self.local(guard);
            self.store(location, Register::ZERO, None);
        }
        self.frame.set_at_entry = self.frame.surely_set;
    }

    pub(super) fn note_set(&mut self, variable: Register) {
        self.frame.surely_set |=
            Registers::from(self.is_variable(variable)) << (variable.0 & MOST_VARIABLE_REGISTERS);
    }

    pub(super) const fn is_variable(&self, register: Register) -> bool {
        register.0 <= self.frame.variable_registers
    }

    pub(super) fn slot_of(&self, local: LocalId) -> i16 {
        self.frame.slots[local.0]
    }

    /// Takes a register until the [`Generator::scoped`] around it ends.
    pub(super) fn temporary(&mut self) -> Register {
        let Some(register) = self
            .frame
            .variable_registers
            .checked_add(self.frame.temporaries)
            .and_then(|it| it.checked_add(1))
        else {
            return self.give_up(say::c_expression_too_long(), Register(u8::MAX));
        };
        self.frame.temporaries += 1;
        self.frame.most_registers = self.frame.most_registers.max(register.into());
        Register(register)
    }

    pub(super) fn scoped<T>(&mut self, generate: impl FnOnce(&mut Self) -> T) -> T {
        let taken = self.frame.temporaries;
        let result = generate(self);
        self.frame.temporaries = taken;
        result
    }

    /// Generates what may not be carried out, and so sets no variable for sure.
    pub(super) fn perhaps(&mut self, generate: impl FnOnce(&mut Self)) -> Registers {
        let before = self.frame.surely_set;
        generate(self);
        std::mem::replace(&mut self.frame.surely_set, before)
    }
}
