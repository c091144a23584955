//! The stack of calls: into the program's functions, into the library, and into interrupt handlers.
//!
//! Arguments and local variables lie on DOS's stack, as Borland laid them out. The way back is kept
//! apart, in a [`Frame`], so that a program which overruns an array can still be told where it is.

use super::bytecode::{CodeAddress, FunctionIndex, Register, Width};
use super::memory::{BIOS_SEGMENT, DATA_SEGMENT, Pointer};
use super::program::{self, Function, Model, Program};
use super::{Machine, Stop};
use crate::language::say;
use crate::turbo_c::library::{self, Call};

/// What a variable's register holds until it is set. It is no integer of C, and as a real
/// number it is not a number.
pub const NEVER_SET: i64 = 0x7ff4_dead_beef_0000;
/// DOS's stack has the saved frame base and the return address between a frame and its arguments.
pub const LINKAGE: u16 = 4;
pub(super) const WINDOW: usize = 256;

#[derive(Clone)]
pub struct Cpu {
    /// The instruction that is carried out next, or whose library call is under way.
    pub next: CodeAddress,
    /// The registers of all calls. The innermost one's start at `window`.
    pub registers: Vec<i64>,
    pub window: usize,
    /// Offsets in the stack's segment: BP and SP.
    pub base: u16,
    pub top: u16,
    pub function: FunctionIndex,
    /// The callers, the innermost last.
    pub frames: Vec<Frame>,
    /// The stack is full when it reaches this offset. The near heap moves it up.
    pub stack_limit: u16,
    /// The handler to enter once the present library call has returned.
    pending: Option<Pointer>,
}

/// A call that waits for the one that it has made.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Frame {
    pub next: CodeAddress,
    pub window: u32,
    pub base: u16,
    /// The top of the stack once the arguments are gone.
    pub top: u16,
    pub function: FunctionIndex,
    pub result: Register,
}

/// What `setjmp` remembers, as the words of a `jmp_buf`.
pub type Bookmark = [u16; 5];

/// The 8086's registers. They lie in memory, where `_AX` and its kin find them.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[expect(dead_code, reason = "each register takes its place in memory, named or not")]
#[rustfmt::skip]
pub enum CpuRegister { Bp, Di, Si, Ds, Es, Dx, Cx, Bx, Ax, Ip, Cs, Flags, Sp, Ss }

impl CpuRegister {
    /// Those up to `Flags` are an interrupt handler's parameters, in this order.
    pub(super) const SAVED_BYTES: u16 = 24;

    pub const fn address(self) -> u32 {
        0x500 + 2 * self as u32
    }
}

impl Cpu {
    pub(super) fn new(program: &Program) -> Cpu {
        let stack_limit = if program.model == Model::Small { program.end_of_near_data } else { 16 };
        let (base, registers, frames) = (0xfff6, vec![0; 2 * WINDOW], Vec::new());
        let top = base - program.functions[0].frame_size;
        Cpu {
            next: 0,
            registers,
            window: 0,
            base,
            top,
            function: 0,
            frames,
            stack_limit,
            pending: None,
        }
    }

    /// The innermost call, as a frame.
    pub const fn frame(&self, result: Register, pop: u16) -> Frame {
        let Cpu { next, window, base, top, function, .. } = *self;
        Frame { next, window: window as u32, base, top: top.wrapping_add(pop), function, result }
    }

    /// Starts `function`, whose arguments are on the stack. False if the stack is full.
    #[inline(always)]
    pub(super) fn enter(&mut self, program: &Program, index: FunctionIndex, caller: Frame) -> bool {
        let function: &Function = &program.functions[usize::from(index)];
        let needed = u32::from(self.stack_limit) + u32::from(function.frame_size + LINKAGE);
        if u32::from(self.top) < needed || self.top > self.base {
            return false;
        }
        self.frames.push(caller);
        self.window += usize::from(program.functions[usize::from(self.function)].registers);
        if self.registers.len() < self.window + WINDOW {
            self.registers.resize(2 * (self.window + WINDOW), 0);
        }
        self.registers[self.window] = 0;
        self.registers[self.window + 1..][..function.variable_registers.into()].fill(NEVER_SET);
        self.base = self.top - LINKAGE;
        (self.top, self.next, self.function) =
            (self.base - function.frame_size, function.code.start, index);
        true
    }

    #[inline(always)]
    pub(super) fn resume(&mut self, frame: Frame, result: i64) {
        (self.next, self.window, self.function) =
            (frame.next, frame.window as usize, frame.function);
        (self.base, self.top) = (frame.base, frame.top);
        if frame.result != Register::ZERO {
            self.registers[self.window + usize::from(frame.result.0)] = result;
        }
    }
}

impl Machine {
    pub fn register(&self, register: CpuRegister) -> u16 {
        self.memory.load(register.address(), Width::U16) as u16
    }

    pub fn set_register(&mut self, register: CpuRegister, value: u16) {
        self.memory.store(register.address(), Width::U16, value.into());
    }

    pub fn stack(&self, offset: u16) -> Pointer {
        Pointer { segment: self.program.stack_segment, offset }
    }

    /// Carries out the call at `cpu.next`, whose `pop` bytes of arguments are on the stack.
    pub(super) fn call(
        &mut self,
        program: &Program,
        index: FunctionIndex,
        to: Register,
        pop: u16,
    ) -> Result<(), Stop> {
        let caller = Frame { next: self.cpu.next + 1, ..self.cpu.frame(to, pop) };
        let function = program.functions.get(usize::from(index)).filter(|_| index != 0);
        let function = function.ok_or_else(|| Stop::Crashed(say::crash_no_function().into()))?;
        let Some(native) = function.native else { return self.enter(program, index, caller) };
        let mut call = Call::new(self, caller);
        let result = native(&mut call)?;
        let caller = call.caller;
        self.cpu.resume(caller, result);
        self.cpu.pending.take().map_or(Ok(()), |handler| self.enter_handler(handler))
    }

    pub(super) fn call_pointer(
        &mut self,
        program: &Program,
        pointer: Pointer,
        to: Register,
        pop: u16,
    ) -> Result<(), Stop> {
        if pointer.segment != BIOS_SEGMENT {
            return self.call(program, program::function_at(pointer), to, pop);
        }
        library::bios_interrupt(self, pointer.offset as u8)?;
        self.cpu.resume(Frame { next: self.cpu.next + 1, ..self.cpu.frame(to, pop) }, 0);
        self.cpu.pending.take().map_or(Ok(()), |handler| self.enter_handler(handler))
    }

    /// An object starts with a near pointer to its table. Each entry there has a function's offset,
    /// and the distance to the object that the function is a member of.
    pub(super) fn virtual_function(&mut self, slot: u16, depth: u16) -> FunctionIndex {
        let argument = self.stack(self.cpu.top.wrapping_add(depth)).linear();
        let object =
            self.pointer_from(self.memory.load(argument, self.program.model.pointer_width()));
        let table = Pointer::near(self.memory.load(object.linear(), Width::U16) as u16);
        let [offset, distance] = [0, 2].map(|at| {
            self.memory.load(table.plus(4 * usize::from(slot) + at).linear(), Width::U16)
        });
        self.memory.store(argument, Width::U16, i64::from(object.offset) + distance);
        program::function_at(Pointer::near(offset as u16))
    }

    fn enter(
        &mut self,
        program: &Program,
        index: FunctionIndex,
        caller: Frame,
    ) -> Result<(), Stop> {
        if !self.cpu.enter(program, index, caller) {
            return Err(Stop::Crashed(say::crash_stack_full().into()));
        }
        let (frame, shadow) =
            (self.stack(self.cpu.top).linear(), &program.functions[usize::from(index)].shadow);
        self.memory.shadows_mut(frame, shadow.len()).copy_from_slice(shadow);
        Ok(())
    }

    /// Interrupts the program: `handler` runs next, and then all goes on as before, also a library
    /// call that waits. Within a library function, use [`Machine::enter_handler_after_call`].
    pub fn enter_handler(&mut self, handler: Pointer) -> Result<(), Stop> {
        let (program, index) = (self.program.clone(), program::function_at(handler));
        let function = program
            .functions
            .get(usize::from(index))
            .filter(|it| it.native.is_none() && index != 0);
        if function.is_none() {
            return Err(Stop::Crashed(say::crash_no_function().into()));
        }
        let caller = self.cpu.frame(Register::ZERO, 0);
        self.push_cpu_registers();
        self.set_register(CpuRegister::Ds, DATA_SEGMENT);
        self.enter(&program, index, caller)
    }

    pub const fn enter_handler_after_call(&mut self, handler: Pointer) {
        self.cpu.pending = Some(handler);
    }

    fn push_cpu_registers(&mut self) {
        self.cpu.top = self.cpu.top.wrapping_sub(CpuRegister::SAVED_BYTES);
        let (saved, size) = (self.stack(self.cpu.top).linear(), CpuRegister::SAVED_BYTES.into());
        let registers = self.memory.slice(CpuRegister::Bp.address(), size).to_vec();
        self.memory.slice_mut(saved, size).copy_from_slice(&registers);
        self.memory.paint(saved, size, 0);
    }

    /// A handler gives the 8086's registers back as its parameters have them, unless it was
    /// called as a plain function.
    pub(super) fn leave_handler(&mut self) {
        let Some(caller) = self.cpu.frames.pop() else { return };
        let (saved, size) = (self.cpu.base.wrapping_add(LINKAGE), CpuRegister::SAVED_BYTES);
        if caller.top.wrapping_sub(saved) == size {
            let registers = self.memory.slice(self.stack(saved).linear(), size.into()).to_vec();
            self.memory
                .slice_mut(CpuRegister::Bp.address(), size.into())
                .copy_from_slice(&registers);
            self.timer.are_interrupts_on = true;
        }
        self.cpu.resume(caller, 0);
    }
}

impl Call<'_> {
    /// Where this call returns to.
    pub fn bookmark(&self) -> Bookmark {
        let Frame { next, top, result, .. } = self.caller;
        [self.cpu.frames.len() as u16, next as u16, (next >> 16) as u16, top, result.0.into()]
    }

    /// Makes this call return to where another one did. False if that one's caller has ended.
    pub fn return_to(&mut self, [depth, low, high, top, result]: Bookmark) -> bool {
        let (depth, next) = (usize::from(depth), u32::from(low) | u32::from(high) << 16);
        let is_here = depth == self.cpu.frames.len();
        let frame = if is_here { Some(self.caller) } else { self.cpu.frames.get(depth).copied() };
        let is_alive = |frame: &Frame| {
            self.program.functions[usize::from(frame.function)].code.contains(&next)
        };
        let Some(frame) = frame.filter(is_alive) else { return false };
        self.cpu.frames.truncate(depth);
        self.caller = Frame { next, top, result: Register(result as u8), ..frame };
        true
    }
}
