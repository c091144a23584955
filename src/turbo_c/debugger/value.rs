//! A value of the program, and how to find its parts. Looking never changes the machine.

use std::ops::Range;

use crate::turbo_c::compiler::types::{Kind, Reach, Type};
use crate::turbo_c::machine::bytecode::Width;
use crate::turbo_c::machine::memory::{UNSET, bits, real};
use crate::turbo_c::machine::program::{Home, Variable};
use crate::turbo_c::machine::{Frame, Machine, NEVER_SET, Pointer};
use crate::turbo_c::source::Place;

#[derive(Clone)]
pub struct Value {
    pub ty: Type,
    source: Source,
}

#[derive(Clone, Copy)]
enum Source {
    /// As a register holds it.
    Bits(i64),
    Memory(Pointer),
}

/// The machine as one of its calls sees it.
#[derive(Clone, Copy)]
pub struct Scope<'a> {
    pub machine: &'a Machine,
    pub call: Option<(Frame, Place)>,
}

impl Value {
    pub const fn integer(number: i64) -> Value {
        Value { ty: Type::LONG, source: Source::Bits(number) }
    }

    pub const fn real(number: f64) -> Value {
        Value { ty: Type::DOUBLE, source: Source::Bits(bits(number)) }
    }

    pub const fn address(&self) -> Option<Pointer> {
        if let Source::Memory(address) = self.source { Some(address) } else { None }
    }
}

impl<'a> Scope<'a> {
    pub fn locals(self) -> impl Iterator<Item = &'a Variable> {
        self.call.into_iter().flat_map(move |(frame, place)| {
            let program = &self.machine.program;
            let is_known = move |it: &&Variable| {
                let has_line = |lines: &Range<u32>| lines.contains(&place.line);
                !it.name.is_empty()
                    && it.place.file == place.file
                    && it.scope.as_ref().is_some_and(has_line)
            };
            let locals = &program.functions[usize::from(frame.function)].locals;
            locals.iter().chain(&program.globals).filter(is_known)
        })
    }

    /// Without those of the library, and those that the compiler has made.
    pub fn globals(self) -> impl Iterator<Item = &'a Variable> {
        let program = &self.machine.program;
        let is_named =
            |it: &Variable| it.name.starts_with(|it: char| it.is_alphabetic() || it == '_');
        let globals = program.globals.iter().filter(move |it| it.scope.is_none() && is_named(it));
        globals.filter(|it| !program.sources.is_library(it.place))
    }

    pub fn value_of(self, variable: &Variable) -> Value {
        let (window, base) = self.call.map_or((0, 0), |(it, _)| (it.window as usize, it.base));
        let source = match variable.home {
            Home::Register(it) => {
                Source::Bits(self.machine.cpu.registers[window + usize::from(it.0)])
            }
            Home::Frame(offset) => {
                Source::Memory(self.machine.stack(base.wrapping_add_signed(offset)))
            }
            Home::Global(address) => Source::Memory(address),
        };
        let value = Value { ty: variable.ty.clone(), source };
        match (value.ty.referent(), self.target(&value)) {
            (Some(ty), Some(address)) => Value { ty: ty.clone(), source: Source::Memory(address) },
            _ => value,
        }
    }

    /// `None` for a value that was never set, and for an array or a struct.
    pub fn bits(self, value: &Value) -> Option<i64> {
        let (width, memory) = (value.ty.width()?, &self.machine.memory);
        match value.source {
            Source::Bits(bits) => (bits != NEVER_SET).then_some(bits),
            Source::Memory(at) => {
                (memory.shadow(at.linear()) & UNSET == 0).then(|| memory.load(at.linear(), width))
            }
        }
    }

    pub fn number(self, value: &Value) -> Option<f64> {
        self.bits(value).map(|bits| if value.ty.is_real() { real(bits) } else { bits as f64 })
    }

    /// Where a pointer points, or an array starts.
    pub fn target(self, value: &Value) -> Option<Pointer> {
        match value.ty.pointer_reach() {
            Some(Reach::Near) => self.bits(value).map(|it| Pointer::near(it as u16)),
            Some(_) => self.bits(value).map(|it| Pointer::from_bits(it as u32)),
            None => value.address().filter(|_| value.ty.element().is_some()),
        }
    }

    /// `value[index]`
    pub fn element(self, value: &Value, index: i64) -> Option<Value> {
        let ty = value.ty.pointee().or(value.ty.element())?.clone();
        let size = self.machine.program.classes.size(&ty)?;
        let start = self.target(value).filter(|it| !it.is_null())?;
        let address = start.linear().wrapping_add((index as u32).wrapping_mul(size));
        Some(Value { ty, source: Source::Memory(Pointer::from_linear(address)) })
    }

    /// The fields of a struct, with those of its base classes first.
    pub fn fields(self, value: &Value) -> Vec<(String, Value)> {
        let (Kind::Class(class, _), Some(start)) = (&value.ty.kind, value.address()) else {
            return Vec::new();
        };
        let (layout, memory) = (&self.machine.program.classes[*class], &self.machine.memory);
        let word = |offset: u32| memory.load(start.plus(offset as usize).linear(), Width::U16);
        let part = |ty: &Type, offset: u32| Value {
            ty: ty.clone(),
            source: Source::Memory(start.plus(offset as usize)),
        };
        let mut fields = Vec::new();
        for base in &layout.bases {
            let offset = if base.is_virtual { word(base.offset) as u32 } else { base.offset };
            fields.push((base.ty.to_string(), part(&base.ty, offset)));
        }
        for field in layout.fields.iter().filter(|it| !it.name.is_empty()) {
            let mut value = part(&field.ty, field.offset);
            if let Some(bits) = field.bits.filter(|it| it.width > 0) {
                let top = word(field.offset) << (64 - bits.shift - bits.width);
                let is_signed = matches!(field.ty.width(), Some(Width::I8 | Width::I16));
                let mask = if is_signed { -1 } else { (1 << bits.width) - 1 };
                value.source = Source::Bits((top >> (64 - bits.width)) & mask);
            }
            fields.push((field.name.to_string(), value));
        }
        fields
    }
}
