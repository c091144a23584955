//! Where an object lies. Indexes and fields are gathered into one [`Access`], so that
//! `board[x].cells[y]` takes as few instructions as it can.

use super::Generator;
use crate::turbo_c::compiler::tree::{Expr, ExprKind, LocalId};
use crate::turbo_c::compiler::types::{Bits, Kind, Reach};
use crate::turbo_c::machine::bytecode::{Access, Op, Register, Width};
use crate::turbo_c::machine::memory::DATA_SEGMENT;
use crate::turbo_c::machine::program::{self, Home, Subject};
use crate::turbo_c::machine::{CpuRegister, Pointer};

#[derive(Clone, Copy)]
pub enum Location {
    /// A register, with the variable that lives in it.
    Variable(Register, Option<LocalId>),
    Memory {
        area: Area,
        access: Access,
        bits: Option<Bits>,
    },
}

/// What an [`Access`] counts from.
#[derive(Clone, Copy, PartialEq)]
pub enum Area {
    /// The start of memory. The object is in the segment with this number.
    Global(u16),
    Frame,
    /// The pointer in its base register.
    Near,
    Far,
}

const fn memory(area: Area, offset: u32, base: Register) -> Location {
    Location::Memory { area, access: Access { base, ..Access::at(offset, Width::U8) }, bits: None }
}

impl Generator<'_> {
    pub(super) fn local(&self, local: LocalId) -> Location {
        let variable = &self.frame.variables[local.0];
        match variable.home {
            Home::Register(register) => Location::Variable(register, Some(local)),
            _ => {
                let access = Access::at(
                    self.slot_of(local) as u32,
                    variable.ty.width().unwrap_or(Width::U8),
                );
                Location::Memory { area: Area::Frame, access, bits: None }
            }
        }
    }

    pub(super) fn register_of(&self, object: &Expr) -> Option<Register> {
        let ExprKind::Local(local) = object.kind else { return None };
        if let Location::Variable(register, _) = self.local(local) { Some(register) } else { None }
    }

    pub(super) fn locate(&mut self, object: &Expr) -> Location {
        let mut location = self.at(object, |it| it.find(object));
        if let (Location::Memory { access, bits: None, .. }, Some(width)) =
            (&mut location, object.ty.width())
        {
            access.width = width;
        }
        location
    }

    fn find(&mut self, object: &Expr) -> Location {
        match &object.kind {
            ExprKind::Local(local) => self.local(*local),
            ExprKind::Global(global) => {
                let address = self.linker.addresses[global.0];
                memory(Area::Global(address.segment), address.linear(), Register::ZERO)
            }
            ExprKind::Deref(pointer) => self.pointed_to(pointer),
            ExprKind::Index(array, index) => self.element(object, array, index),
            ExprKind::Member(whole, field) => {
                let Location::Memory { area, mut access, .. } = self.locate(whole) else {
                    return self.nowhere();
                };
                access.offset = access.offset.wrapping_add(field.offset);
                // A bit field's width says whether it has a sign, and how many bytes it touches.
                let is_signed =
                    matches!(field.ty.width(), Some(Width::I8 | Width::I16 | Width::I32));
                let widths = if is_signed {
                    [Width::I8, Width::I16, Width::I32]
                } else {
                    [Width::U8, Width::U16, Width::U32]
                };
                access.width = field.bits.map_or(access.width, |bits| {
                    widths[usize::from((bits.shift + bits.width).saturating_sub(1) / 8).min(2)]
                });
                Location::Memory { area, access, bits: field.bits }
            }
            ExprKind::Temporary { local, make, guard } => {
                self.effect(make);
                if let Some(guard) = guard {
                    let (location, one) =
                        (self.local(*guard), self.scoped(|it| it.constant(1, None)));
                    self.store(location, one, None);
                }
                self.local(*local)
            }
            ExprKind::Sequence(steps) => {
                let Some((last, others)) = steps.split_last() else { return self.nowhere() };
                others.iter().for_each(|step| self.effect(step));
                self.locate(last)
            }
            ExprKind::Assign(target, value) => memory(Area::Far, 0, self.copy(target, value)),
            _ => self.give_up(crate::language::say::c_not_assignable(), self.nowhere()),
        }
    }

    const fn nowhere(&self) -> Location {
        memory(Area::Near, 0, Register::ZERO)
    }

    fn pointed_to(&mut self, pointer: &Expr) -> Location {
        let area =
            if pointer.ty.pointer_reach() == Some(Reach::Near) { Area::Near } else { Area::Far };
        let registers = CpuRegister::Bp.address()..=CpuRegister::Ss.address() + 1;
        match pointer.constant().map(|it| it as u32) {
            Some(address) if area == Area::Far && registers.contains(&address) => {
                self.frame.uses_cpu_registers = true;
                memory(Area::Global(0), address, Register::ZERO)
            }
            _ => memory(area, 0, self.value(pointer)),
        }
    }

    fn element(&mut self, element: &Expr, array: &Expr, index: &Expr) -> Location {
        let whole =
            if array.ty.element().is_some() { self.locate(array) } else { self.pointed_to(array) };
        let Location::Memory { area, mut access, .. } = whole else { return self.nowhere() };
        // An array of one element at the end of a struct is the old way to write one of any length.
        let length = if let Kind::Array(_, Some(length)) = array.ty.kind { length } else { 0 };
        let is_open = length == 0 || (length == 1 && matches!(array.kind, ExprKind::Member(..)));
        let (last, scale) = (
            if is_open { Access::UNBOUNDED } else { (length - 1).min(0xffff) as u16 },
            self.size_of(element),
        );
        if let Some(index) = sure_index(array, index) {
            access.offset = access.offset.wrapping_add(index as u32 * u32::from(scale));
            return Location::Memory { area, access, bits: None };
        }
        access = self.without_index(access, array);
        (access.index, access.scale, access.last) = (self.value(index), scale, last);
        Location::Memory { area, access, bits: None }
    }

    /// Checks the index of `access`, which leads to `object`, and adds it to the `extra` bytes.
    fn without_index(&mut self, access: Access, object: &Expr) -> Access {
        let Access { index, scale, last, extra: sum, .. } = access;
        if scale == 0 {
            return access;
        }
        let to = self.temporary();
        self.name_subject(object);
        self.emit(Op::Scale { to, sum, index, scale, last });
        Access { extra: to, index: Register::ZERO, scale: 0, last: Access::UNBOUNDED, ..access }
    }

    /// Tells the machine what the next instruction works on.
    pub(super) fn name_subject(&mut self, object: &Expr) {
        if !self.program.sources.is_library(self.place) {
            let (here, subject): (_, Subject) = (self.here(), self.subject(object));
            self.program.subjects.insert(here, subject);
        }
    }

    pub(super) fn load_from(
        &mut self,
        location: Location,
        object: &Expr,
        wanted: Option<Register>,
    ) -> Register {
        if let Location::Variable(variable, Some(local)) = location
            && self.frame.surely_set >> variable.0 & 1 == 0
        {
            self.name_subject(object);
            // Under DOS such a pointer mostly hit memory that nothing else used. Here it always does.
            let spot =
                Pointer { segment: 0x9100, offset: 0xc000 + (self.here() % 31) as u16 * 256 };
            let stray = if object.ty.pointee().is_some() { spot.bits() } else { 0 };
            self.emit(Op::CheckSet {
                variable,
                slot: self.slot_of(local),
                width: object.ty.width().unwrap_or(Width::I16),
                stray,
            });
            self.note_set(variable);
        }
        self.load(location, Some(object), wanted)
    }

    pub(super) fn load(
        &mut self,
        location: Location,
        object: Option<&Expr>,
        wanted: Option<Register>,
    ) -> Register {
        let (area, access, bits) = match location {
            Location::Variable(register, _) => return register,
            Location::Memory { area, access, bits } => (area, access, bits),
        };
        let to = wanted.unwrap_or_else(|| self.temporary());
        object.into_iter().for_each(|object| self.name_subject(object));
        self.emit(match area {
            Area::Global(_) => Op::LoadGlobal(to, access),
            Area::Frame => Op::LoadLocal(to, access),
            Area::Near => Op::LoadNear(to, access),
            Area::Far => Op::LoadFar(to, access),
        });
        if let Some(Bits { shift, width }) = bits {
            // The field goes to the top of 32 bits, and comes down again with its sign or without.
            let all = if matches!(access.width, Width::I8 | Width::I16 | Width::I32) {
                Width::I32
            } else {
                Width::U32
            };
            self.operate(
                Some(to),
                |it| it.constant(32 - i64::from(shift + width), None),
                |to, right| Op::ShiftLeft { to, left: to, right, width: all },
            );
            self.operate(
                Some(to),
                |it| it.constant(32 - i64::from(width), None),
                |to, right| Op::ShiftRight { to, left: to, right },
            );
        }
        to
    }

    pub(super) fn store(&mut self, location: Location, from: Register, object: Option<&Expr>) {
        let (area, access, bits) = match location {
            Location::Variable(to, _) => return self.emit(Op::Move { to, from }),
            Location::Memory { area, access, bits } => (area, access, bits),
        };
        let from =
            bits.map_or(from, |bits| self.scoped(|it| it.with_bits(area, access, bits, from)));
        object.into_iter().for_each(|object| self.name_subject(object));
        self.emit(match area {
            Area::Global(_) => Op::StoreGlobal(from, access),
            Area::Frame => Op::StoreLocal(from, access),
            Area::Near => Op::StoreNear(from, access),
            Area::Far => Op::StoreFar(from, access),
        });
    }

    /// The word around a bit field, with `value` in the field.
    fn with_bits(
        &mut self,
        area: Area,
        access: Access,
        Bits { shift, width }: Bits,
        value: Register,
    ) -> Register {
        // The registers of the access itself must stay as they are.
        let highest =
            [access.base, access.extra, access.index].into_iter().max().unwrap_or(Register::ZERO);
        while self.error.is_none() && self.temporary() < highest {}
        let (mask, at) =
            (((1i64 << width) - 1) << shift, self.pointer_to(area, access, Reach::Far, None));
        self.emit(Op::Touch { at, size: access.width.size() });
        let (word, field) = (
            self.load(Location::Memory { area, access, bits: None }, None, None),
            self.temporary(),
        );
        self.operate(
            Some(field),
            |it| it.constant(shift.into(), None),
            |to, right| Op::ShiftLeft { to, left: value, right, width: Width::U32 },
        );
        self.emit(Op::AndConstant { to: field, left: field, right: mask });
        self.emit(Op::AndConstant { to: word, left: word, right: !mask });
        self.emit(Op::Or { to: word, left: word, right: field });
        word
    }

    pub(super) fn far_address(&mut self, object: &Expr) -> Register {
        self.address(object, Reach::Far, None)
    }

    pub(super) fn address(
        &mut self,
        object: &Expr,
        reach: Reach,
        wanted: Option<Register>,
    ) -> Register {
        if let ExprKind::Function(function) = object.kind {
            let address = program::address_of(self.index_of(function));
            return self.constant(
                if reach == Reach::Near { address.offset.into() } else { address.bits().into() },
                wanted,
            );
        }
        let Location::Memory { area, access, .. } = self.locate(object) else {
            return Register::ZERO;
        };
        let access = self.without_index(access, object);
        self.pointer_to(area, access, reach, wanted)
    }

    fn pointer_to(
        &mut self,
        area: Area,
        access: Access,
        reach: Reach,
        wanted: Option<Register>,
    ) -> Register {
        let Access { offset, base, extra, index, scale, .. } = access;
        let segment = |segment: u16| if reach == Reach::Near { 0 } else { segment };
        let is_fixed = extra == Register::ZERO && scale == 0;
        let first = wanted.filter(|_| is_fixed);
        let (start, rest) = match area {
            Area::Global(own) => {
                let address = Pointer {
                    segment: segment(own),
                    offset: offset.wrapping_sub(u32::from(own) * 16) as u16,
                };
                (self.constant(address.bits().into(), first), 0)
            }
            Area::Frame => {
                let segment = segment(self.program.stack_segment);
                (
                    self.operate(
                        first,
                        |_| (),
                        |to, ()| Op::FrameAddress { to, offset: offset as i16, segment },
                    ),
                    0,
                )
            }
            Area::Near if reach != Reach::Near => {
                let right = Pointer { segment: DATA_SEGMENT, offset: 0 }.bits().into();
                (
                    self.operate(
                        None,
                        |_| (),
                        |to, ()| Op::AddConstant { to, left: base, right, width: Width::U32 },
                    ),
                    offset,
                )
            }
            Area::Near | Area::Far => (base, offset),
        };
        if is_fixed && rest == 0 {
            return start;
        }
        let bytes = |it: &mut Self| {
            let sum = if scale == 0 {
                extra
            } else {
                it.operate(
                    None,
                    |_| (),
                    |to, ()| Op::Scale { to, sum: extra, index, scale, last: Access::UNBOUNDED },
                )
            };
            if rest == 0 {
                sum
            } else {
                it.operate(
                    None,
                    |_| (),
                    |to, ()| Op::AddConstant {
                        to,
                        left: sum,
                        right: rest.into(),
                        width: Width::U16,
                    },
                )
            }
        };
        self.operate(wanted, bytes, |to, bytes| match reach {
            Reach::Near => Op::Add { to, left: start, right: bytes, width: Width::U16 },
            _ => Op::AddFar { to, pointer: start, bytes },
        })
    }
}

/// A constant index that lies within its array, and so needs no check.
pub(super) fn sure_index(array: &Expr, index: &Expr) -> Option<i64> {
    let Kind::Array(_, Some(length)) = array.ty.kind else { return None };
    index.constant().filter(|it| (0..length.into()).contains(it))
}
