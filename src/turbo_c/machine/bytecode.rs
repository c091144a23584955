//! The machine's instructions.
//!
//! Each function has up to 256 registers of 64 bits. They hold its plain variables and the
//! values in the middle of an expression. All else lies in DOS's memory.
//!
//! An integer in a register is always its true value: −1 as an `int`, 65535 as an `unsigned`. So one
//! comparison serves every type, and only what can overflow names its [`Width`]. A real number is
//! the bits of an `f64`. A near pointer is an offset, and a far one is `segment << 16 | offset`.

/// Register 0 always holds 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Register(pub u8);

impl Register {
    pub const ZERO: Register = Register(0);
}

/// A place in the program's code.
pub type CodeAddress = u32;

/// A place in the program's table of functions.
pub type FunctionIndex = u16;

/// How a value lies in memory.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Width {
    I8,
    U8,
    I16,
    U16,
    I32,
    U32,
    F32,
    F64,
    F80,
}

impl Width {
    pub const fn size(self) -> u16 {
        match self {
            Width::I8 | Width::U8 => 1,
            Width::I16 | Width::U16 => 2,
            Width::I32 | Width::U32 | Width::F32 => 4,
            Width::F64 => 8,
            Width::F80 => 10,
        }
    }

    /// What is left of an integer that is stored at this width.
    #[inline(always)]
    pub const fn wrap(self, value: i64) -> i64 {
        match self {
            Width::I8 => value as i8 as i64,
            Width::U8 => value as u8 as i64,
            Width::I16 => value as i16 as i64,
            Width::U16 => value as u16 as i64,
            Width::I32 => value as i32 as i64,
            Width::U32 => value as u32 as i64,
            Width::F32 | Width::F64 | Width::F80 => value,
        }
    }
}

/// The address `base + offset + extra + index × scale`. What `base` is depends on the instruction.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[repr(C, packed(2))]
pub struct Access {
    pub offset: u32,
    pub scale: u16,
    /// The last index of the array, where that is known, and else [`Access::UNBOUNDED`].
    pub last: u16,
    pub base: Register,
    pub extra: Register,
    pub index: Register,
    pub width: Width,
}

impl Access {
    pub const UNBOUNDED: u16 = u16::MAX;

    pub const fn at(offset: u32, width: Width) -> Access {
        let zero = Register::ZERO;
        Access {
            offset,
            scale: 0,
            last: Access::UNBOUNDED,
            base: zero,
            extra: zero,
            index: zero,
            width,
        }
    }
}

/// Which orders of two values make a comparison true.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Test {
    Less,
    LessOrEqual,
    Equal,
    NotEqual,
}

#[derive(Clone, Copy, Debug, PartialEq)]
#[rustfmt::skip]
pub enum Op {
    Constant { to: Register, value: i64 },
    Move { to: Register, from: Register },

    // Arithmetic on `int`, whose overflow is named.
    AddInt { to: Register, left: Register, right: Register },
    AddIntConstant { to: Register, left: Register, right: i16 },
    SubtractInt { to: Register, left: Register, right: Register },
    MultiplyInt { to: Register, left: Register, right: Register },

    // Arithmetic on any integer.
    Add { to: Register, left: Register, right: Register, width: Width },
    AddConstant { to: Register, left: Register, right: i64, width: Width },
    Subtract { to: Register, left: Register, right: Register, width: Width },
    Multiply { to: Register, left: Register, right: Register, width: Width },
    Divide { to: Register, left: Register, right: Register, width: Width },
    Remainder { to: Register, left: Register, right: Register },
    ShiftLeft { to: Register, left: Register, right: Register, width: Width },
    ShiftRight { to: Register, left: Register, right: Register },
    And { to: Register, left: Register, right: Register },
    AndConstant { to: Register, left: Register, right: i64 },
    Or { to: Register, left: Register, right: Register },
    Xor { to: Register, left: Register, right: Register },

    AddReal { to: Register, left: Register, right: Register },
    SubtractReal { to: Register, left: Register, right: Register },
    MultiplyReal { to: Register, left: Register, right: Register },
    DivideReal { to: Register, left: Register, right: Register },

    // Conversions.
    Wrap { to: Register, from: Register, width: Width },
    ToReal { to: Register, from: Register },
    ToInteger { to: Register, from: Register, width: Width },
    ToFloat { to: Register, from: Register },
    NearToFar { to: Register, from: Register },
    /// The place of a far pointer among all of memory's bytes.
    ToLinear { to: Register, from: Register },

    // Addresses.
    /// `sum + index × scale`, with the index checked against `last`.
    Scale { to: Register, sum: Register, index: Register, scale: u16, last: u16 },
    /// A pointer into the frame. A near one has the segment 0.
    FrameAddress { to: Register, offset: i16, segment: u16 },
    /// Adds to the offset alone.
    AddFar { to: Register, pointer: Register, bytes: Register },
    AddHuge { to: Register, pointer: Register, bytes: Register },

    // Memory: a global at its linear address, a local in the frame, or behind a pointer.
    LoadGlobal(Register, Access),
    LoadLocal(Register, Access),
    LoadNear(Register, Access),
    LoadFar(Register, Access),
    StoreGlobal(Register, Access),
    StoreLocal(Register, Access),
    StoreNear(Register, Access),
    StoreFar(Register, Access),
    /// These take far pointers.
    Copy { to: Register, from: Register, size: u16 },
    Clear { to: Register, size: u16 },
    /// Counts some bytes as set, although only a part of their bits will be.
    Touch { at: Register, size: u16 },
    /// Names a variable in a register that was never set, and gives it what its `slot` in the
    /// frame happens to hold. A pointer gets the `stray` address instead; for a number that is 0.
    CheckSet { variable: Register, slot: i16, width: Width, stray: u32 },

    Jump { target: CodeAddress },
    JumpIfLess { left: Register, right: Register, target: CodeAddress },
    JumpIfLessOrEqual { left: Register, right: Register, target: CodeAddress },
    JumpIfEqual { left: Register, right: Register, target: CodeAddress },
    JumpIfNotEqual { left: Register, right: Register, target: CodeAddress },
    /// Every comparison with a constant: whether `value − low`, in 32 bits, is at most `span`.
    JumpIfWithin { value: Register, low: u32, span: u32, target: CodeAddress },
    JumpIfReal { left: Register, right: Register, test: Test, is: bool, target: CodeAddress },
    /// Jumps by the program's table with this number, or else goes on.
    Switch { value: Register, table: u32 },

    // Arguments go on DOS's stack, the last one first. A call takes `pop` bytes off it again.
    Push { from: Register, width: Width },
    PushBytes { from: Register, size: u16 },
    Call { to: Register, function: FunctionIndex, pop: u16 },
    /// Through a far pointer.
    CallPointer { to: Register, pointer: Register, pop: u16 },
    /// By the table of the object whose address was pushed `depth` bytes before the call.
    CallVirtual { to: Register, slot: u16, depth: u16, pop: u16 },
    Return { from: Register },
    ReturnFromInterrupt,
}

impl Op {
    pub const fn target_mut(&mut self) -> Option<&mut CodeAddress> {
        match self {
            Op::Jump { target }
            | Op::JumpIfLess { target, .. }
            | Op::JumpIfLessOrEqual { target, .. }
            | Op::JumpIfEqual { target, .. }
            | Op::JumpIfNotEqual { target, .. }
            | Op::JumpIfWithin { target, .. }
            | Op::JumpIfReal { target, .. } => Some(target),
            _ => None,
        }
    }
}

const _: () = assert!(size_of::<Op>() == 16);
