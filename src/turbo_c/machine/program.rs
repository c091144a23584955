//! A compiled and linked program, with all that is needed to name its places and variables.

use std::collections::HashMap;
use std::ops::Range;

use super::bytecode::{CodeAddress, FunctionIndex, Op, Register, Width};
use super::memory::{CODE_SEGMENT, Pointer};
use crate::turbo_c::compiler::types::{Classes, Name, Type};
use crate::turbo_c::library::Native;
use crate::turbo_c::source::{Place, Sources};

/// What a pointer is unless it says `near` or `far`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, clap::ValueEnum)]
pub enum Model {
    /// An offset of two bytes. The data, the heap and the stack share 64 KiB.
    Small,
    /// A segment and an offset.
    Large,
}

impl Model {
    pub const fn pointer_width(self) -> Width {
        match self {
            Model::Small => Width::U16,
            Model::Large => Width::U32,
        }
    }
}

pub struct Program {
    pub model: Model,
    pub sources: Sources,
    pub classes: Classes,
    /// It starts at 0.
    pub code: Vec<Op>,
    /// Where each instruction comes from.
    pub places: Vec<Place>,
    /// For an instruction that starts a statement of the student's: where that statement is.
    pub statements: Vec<Option<Place>>,
    /// What some instructions work on, as the source has it.
    pub subjects: HashMap<CodeAddress, Subject>,
    /// For a call: the arrays among its arguments that are a part of something larger.
    pub extents: HashMap<CodeAddress, Vec<Extent>>,
    /// For each `switch`: its values in rising order, and where each leads.
    pub switches: Vec<Vec<(i64, CodeAddress)>>,
    pub functions: Vec<Function>,
    /// The instruction that calls `main`. Before it, the globals get their values.
    pub call_of_main: CodeAddress,
    pub globals: Vec<Variable>,
    /// The strings and other bytes that memory holds at the start, at their linear addresses.
    pub data: Vec<(u32, Vec<u8>)>,
    /// The first offset of the data segment that no global takes.
    pub end_of_near_data: u16,
    /// The same as [`DATA_SEGMENT`](super::memory::DATA_SEGMENT) in the small model.
    pub stack_segment: u16,
    /// The first segment after the data and the stack.
    pub first_free_segment: u16,
}

pub struct Function {
    pub name: Name,
    /// Empty for a function that is written in Rust.
    pub code: Range<CodeAddress>,
    pub native: Option<Native>,
    /// The registers from 1 up to this one hold variables.
    pub variable_registers: u8,
    pub registers: u16,
    pub frame_size: u16,
    /// What the frame's shadow starts as. Empty if all its variables are in registers.
    pub shadow: Vec<u8>,
    /// The parameters come first.
    pub locals: Vec<Variable>,
}

#[derive(Clone)]
pub struct Variable {
    /// Empty for a string or a temporary.
    pub name: Name,
    pub ty: Type,
    pub size: u32,
    pub home: Home,
    pub place: Place,
    /// The lines on which its name is known. `None` for a global that is outside all functions.
    pub scope: Option<Range<u32>>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Home {
    Register(Register),
    /// At this offset from the frame's base.
    Frame(i16),
    Global(Pointer),
}

/// An object that an instruction reads or writes, in the words of the source.
pub struct Subject {
    pub text: String,
    /// What its last index is applied to, and whether the object is that very element.
    pub array: Option<String>,
    pub is_element: bool,
}

pub struct Extent {
    /// Where the argument lies among the call's arguments, in bytes.
    pub argument: u16,
    pub size: u16,
    pub text: String,
}

impl Program {
    /// The address of a global such as `errno`, if the program has it.
    pub fn global(&self, name: &str) -> Option<Pointer> {
        self.globals.iter().find_map(|global| match global.home {
            Home::Global(address) if *global.name == *name && global.scope.is_none() => {
                Some(address)
            }
            _ => None,
        })
    }
}

/// Code does not lie in the machine's memory, so a function's address is only its number.
pub const fn address_of(function: FunctionIndex) -> Pointer {
    Pointer { segment: CODE_SEGMENT, offset: FIRST_FUNCTION + function }
}

pub(super) const fn function_at(pointer: Pointer) -> FunctionIndex {
    pointer.offset.wrapping_sub(FIRST_FUNCTION)
}

const FIRST_FUNCTION: u16 = 0x291;
