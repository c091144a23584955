//! The values of expressions.
//!
//! A value ends up in a register: the one that the caller asks for, a variable's own, or a new
//! temporary. Only an expression's last instruction writes to the one that was asked for, so
//! `x = y - x` can name `x` there.

use super::Generator;
use super::location::Location;
use crate::turbo_c::compiler::tree::{Call, Callee, Expr, ExprKind, Operator};
use crate::turbo_c::compiler::types::{Reach, Type};
use crate::turbo_c::machine::bytecode::{Access, Op, Register, Width};
use crate::turbo_c::machine::memory::bits;
use crate::turbo_c::machine::program::Extent;

/// The register that a value is wanted in, if it matters.
type Wanted = Option<Register>;

impl Generator<'_> {
    pub(super) fn value(&mut self, expression: &Expr) -> Register {
        self.value_in(expression, None)
    }

    pub(super) fn value_in(&mut self, expression: &Expr, wanted: Wanted) -> Register {
        self.at(expression, |it| {
            let from = it.compute(expression, wanted);
            let to = wanted.unwrap_or(from);
            if to != from {
                it.emit(Op::Move { to, from });
            }
            to
        })
    }

    /// Arithmetic on `float` is done with more digits. A variable or a result keeps only its own.
    pub(super) fn rounded(&mut self, expression: &Expr, wanted: Wanted) -> Register {
        if expression.ty.width() == Some(Width::F32)
            && matches!(expression.kind, ExprKind::Binary(..) | ExprKind::Conditional(..))
        {
            return self.operate(
                wanted,
                |it| it.value(expression),
                |to, from| Op::ToFloat { to, from },
            );
        }
        self.value_in(expression, wanted)
    }

    /// Works out the operands, gives their temporaries back, and emits one instruction.
    pub(super) fn operate<T>(
        &mut self,
        wanted: Wanted,
        operands: impl FnOnce(&mut Self) -> T,
        op: impl FnOnce(Register, T) -> Op,
    ) -> Register {
        let operands = self.scoped(operands);
        let to = wanted.unwrap_or_else(|| self.temporary());
        self.emit(op(to, operands));
        to
    }

    pub(super) fn constant(&mut self, value: i64, wanted: Wanted) -> Register {
        if value == 0 {
            Register::ZERO
        } else {
            self.operate(wanted, |_| (), |to, ()| Op::Constant { to, value })
        }
    }

    /// Generates an expression whose value is not needed.
    pub(super) fn effect(&mut self, expression: &Expr) {
        if self.program.sources.is_library(self.place)
            || !self.program.sources.is_library(expression.place)
        {
            self.place = expression.place;
        }
        self.scoped(|it| match &expression.kind {
            _ if !expression.has_effect => {}
            ExprKind::Assign(target, value) if !target.ty.is_scalar() => _ = it.copy(target, value),
            ExprKind::Assign(target, value) => _ = it.assign(target, value, false),
            ExprKind::Modify { target, new, .. } => _ = it.modify(target, new, false),
            ExprKind::Sequence(steps) => steps.iter().for_each(|step| it.effect(step)),
            ExprKind::Conditional(test, one, other) => it.choose(
                test,
                |it| it.effect(one),
                other.has_effect.then_some(|it: &mut Self| it.effect(other)),
            ),
            ExprKind::While(test, body) => {
                let (top, end) = (it.new_label(), it.new_label());
                it.mark(top);
                it.branch(test, false, end);
                it.perhaps(|it| it.effect(body));
                it.jump(top);
                it.mark(end);
            }
            ExprKind::Clear(object) => {
                let (to, size) = (it.far_address(object), it.size_of(object));
                it.emit(Op::Clear { to, size });
            }
            ExprKind::Call(call) => _ = it.call(call, &Type::VOID, None),
            _ if expression.is_object() => _ = it.locate(expression),
            _ => _ = it.value(expression),
        });
    }

    fn compute(&mut self, expression: &Expr, wanted: Wanted) -> Register {
        match &expression.kind {
            _ if self.error.is_some() => Register::ZERO,
            ExprKind::Integer(value) => self.constant(*value, wanted),
            ExprKind::Real(value) => self.constant(bits(*value), wanted),
            ExprKind::AddressOf(object) => {
                self.address(object, expression.ty.pointer_reach().unwrap_or(Reach::Far), wanted)
            }
            ExprKind::Cast(value) => self.convert(value, &expression.ty, wanted),
            ExprKind::Linear(pointer) => {
                self.operate(wanted, |it| it.value(pointer), |to, from| Op::ToLinear { to, from })
            }
            ExprKind::Offset(pointer, index, scale) => self.offset(pointer, index, *scale, wanted),
            ExprKind::Binary(operator, left, right) if !operator.is_comparison() => {
                self.arithmetic(*operator, left, right, wanted)
            }
            ExprKind::Binary(..) | ExprKind::And(..) | ExprKind::Or(..) => {
                let to = wanted.unwrap_or_else(|| self.temporary());
                self.choose(
                    expression,
                    |it| it.emit(Op::Constant { to, value: 1 }),
                    Some(|it: &mut Self| it.emit(Op::Constant { to, value: 0 })),
                );
                to
            }
            ExprKind::Conditional(test, one, other) => {
                let to = wanted.unwrap_or_else(|| self.temporary());
                self.choose(
                    test,
                    |it| _ = it.scoped(|it| it.value_in(one, Some(to))),
                    Some(|it: &mut Self| _ = it.scoped(|it| it.value_in(other, Some(to)))),
                );
                to
            }
            ExprKind::Assign(target, value) => self.assign(target, value, true),
            ExprKind::Modify { target, new, is_postfix } => {
                let value = self.modify(target, new, *is_postfix);
                self.kept(value)
            }
            ExprKind::Call(call) => self.call(call, &expression.ty, wanted),
            ExprKind::Sequence(steps) => {
                let Some((last, others)) = steps.split_last() else { return Register::ZERO };
                others.iter().for_each(|step| self.effect(step));
                self.value_in(last, wanted)
            }
            ExprKind::Old => match self.frame.modified.last().copied() {
                Some(location) => self.load(location, None, wanted),
                None => Register::ZERO,
            },
            _ => {
                let location = self.scoped(|it| it.locate(expression));
                self.load_from(location, expression, wanted)
            }
        }
    }

    /// A copy, if `value` is a variable's own register, which may change before it is used.
    fn kept(&mut self, value: Register) -> Register {
        if self.is_variable(value) {
            self.operate(None, |_| value, |to, from| Op::Move { to, from })
        } else {
            value
        }
    }

    /// As Borland does, it calls a function on the right before it reads a variable on the left.
    pub(super) fn operands(&mut self, left: &Expr, right: &Expr) -> (Register, Register) {
        if !left.has_effect && right.has_effect && !matches!(right.kind, ExprKind::Modify { .. }) {
            let right = self.value(right);
            return (self.value(left), right);
        }
        let left = self.value(left);
        let left = if right.has_effect { self.kept(left) } else { left };
        (left, self.value(right))
    }

    fn assign(&mut self, target: &Expr, value: &Expr, is_used: bool) -> Register {
        if let Some(variable) = self.register_of(target) {
            self.scoped(|it| it.rounded(value, Some(variable)));
            self.note_set(variable);
            return if is_used { self.kept(variable) } else { variable };
        }
        let from = self.value(value);
        let from = if target.has_effect { self.kept(from) } else { from };
        let location = self.scoped(|it| it.locate(target));
        self.store(location, from, Some(target));
        match location {
            Location::Memory { bits: Some(_), .. } if is_used => self.load(location, None, None),
            _ => from,
        }
    }

    /// Gives the new value, or the old one if that `is_wanted`.
    fn modify(&mut self, target: &Expr, new: &Expr, wants_old: bool) -> Register {
        let location = self.locate(target);
        if let Location::Variable(variable, _) = location {
            self.load_from(location, target, None);
            let result = if wants_old { self.kept(variable) } else { variable };
            self.frame.modified.push(location);
            self.scoped(|it| it.rounded(new, Some(variable)));
            self.frame.modified.pop();
            return result;
        }
        // A call on the right may change the target, which Borland reads only afterwards.
        let old = if new.has_effect { None } else { Some(self.load_from(location, target, None)) };
        self.frame.modified.push(old.map_or(location, |old| Location::Variable(old, None)));
        let from = self.value(new);
        self.frame.modified.pop();
        self.store(location, from, Some(target));
        old.filter(|_| wants_old).unwrap_or(from)
    }

    /// Copies a struct or an array, and gives the far address of the target.
    pub(super) fn copy(&mut self, target: &Expr, source: &Expr) -> Register {
        let from = self.far_address(source);
        let (from, to, size) = (self.kept(from), self.far_address(target), self.size_of(target));
        self.name_subject(target);
        self.emit(Op::Copy { to, from, size });
        to
    }

    fn arithmetic(
        &mut self,
        operator: Operator,
        left: &Expr,
        right: &Expr,
        wanted: Wanted,
    ) -> Register {
        use Operator::*;
        let (width, is_real) = (left.ty.width().unwrap_or(Width::I16), left.ty.is_real());
        let is_int = width == Width::I16;
        let addend = match operator {
            Add => right.constant(),
            Subtract => right.constant().map(|it| -it).filter(|&it| it != 0x8000),
            _ => None,
        };
        match (addend, right.constant().filter(|_| operator == And)) {
            (Some(right), _) if is_int => {
                return self.operate(
                    wanted,
                    |it| it.value(left),
                    |to, left| Op::AddIntConstant { to, left, right: right as i16 },
                );
            }
            (Some(right), _) => {
                return self.operate(
                    wanted,
                    |it| it.value(left),
                    |to, left| Op::AddConstant { to, left, right, width },
                );
            }
            (_, Some(right)) => {
                return self.operate(
                    wanted,
                    |it| it.value(left),
                    |to, left| Op::AndConstant { to, left, right },
                );
            }
            _ => {}
        }
        self.operate(
            wanted,
            |it| it.operands(left, right),
            |to, (left, right)| match operator {
                Add if is_real => Op::AddReal { to, left, right },
                Subtract if is_real => Op::SubtractReal { to, left, right },
                Multiply if is_real => Op::MultiplyReal { to, left, right },
                Divide if is_real => Op::DivideReal { to, left, right },
                Add if is_int => Op::AddInt { to, left, right },
                Subtract if is_int => Op::SubtractInt { to, left, right },
                Multiply if is_int => Op::MultiplyInt { to, left, right },
                Add => Op::Add { to, left, right, width },
                Subtract => Op::Subtract { to, left, right, width },
                Multiply => Op::Multiply { to, left, right, width },
                Divide => Op::Divide { to, left, right, width },
                Remainder => Op::Remainder { to, left, right },
                ShiftLeft => Op::ShiftLeft { to, left, right, width },
                ShiftRight => Op::ShiftRight { to, left, right },
                And => Op::And { to, left, right },
                Or => Op::Or { to, left, right },
                _ => Op::Xor { to, left, right },
            },
        )
    }

    fn offset(&mut self, pointer: &Expr, index: &Expr, scale: i32, wanted: Wanted) -> Register {
        let reach = pointer.ty.pointer_reach().unwrap_or(Reach::Near);
        if let (Reach::Near, Some(index)) = (reach, index.constant()) {
            let right = index * i64::from(scale);
            return self.operate(
                wanted,
                |it| it.value(pointer),
                |to, left| Op::AddConstant { to, left, right, width: Width::U16 },
            );
        }
        let operands = |it: &mut Self| {
            let (pointer, index) = it.operands(pointer, index);
            let bytes = match reach {
                _ if scale == 1 => index,
                Reach::Huge => it.operate(
                    None,
                    |it| it.constant(scale.into(), None),
                    |to, right| Op::Multiply { to, left: index, right, width: Width::I32 },
                ),
                _ => it.operate(
                    None,
                    |_| (),
                    |to, ()| Op::Scale {
                        to,
                        sum: Register::ZERO,
                        index,
                        scale: scale as u16,
                        last: Access::UNBOUNDED,
                    },
                ),
            };
            (pointer, bytes)
        };
        self.operate(wanted, operands, |to, (pointer, bytes)| match reach {
            Reach::Near => Op::Add { to, left: pointer, right: bytes, width: Width::U16 },
            Reach::Far => Op::AddFar { to, pointer, bytes },
            Reach::Huge => Op::AddHuge { to, pointer, bytes },
        })
    }

    fn convert(&mut self, value: &Expr, ty: &Type, wanted: Wanted) -> Register {
        use Width::*;
        let (from, width) = (value.ty.width().unwrap_or(I16), ty.width().unwrap_or(I16));
        let op: fn(Register, Register, Width) -> Op = match (from, width) {
            (U16, U32) if value.ty.pointer_reach().is_some() => {
                |to, from, _| Op::NearToFar { to, from }
            }
            (F64 | F80, F32) => |to, from, _| Op::ToFloat { to, from },
            (F32 | F64 | F80, F32 | F64 | F80) => return self.value_in(value, wanted),
            (F32 | F64 | F80, _) => |to, from, width| Op::ToInteger { to, from, width },
            (I32 | U32, F32) => {
                let to_real = |it: &mut Self| {
                    it.operate(None, |it| it.value(value), |to, from| Op::ToReal { to, from })
                };
                return self.operate(wanted, to_real, |to, from| Op::ToFloat { to, from });
            }
            (_, F32 | F64 | F80) => |to, from, _| Op::ToReal { to, from },
            // A register holds the true value, so a wider type needs no work.
            (I8 | U8, I16 | I32) | (U8, U16 | U32) | (I16 | U16, I32) | (U16, U32) => {
                return self.value_in(value, wanted);
            }
            _ if from == width => return self.value_in(value, wanted),
            _ => |to, from, width| Op::Wrap { to, from, width },
        };
        self.operate(wanted, |it| it.value(value), |to, from| op(to, from, width))
    }

    /// The arguments are worked out from the last to the first, as Borland does it. Only those of
    /// an inline function, such as most of `cout`'s, go from the first to the last.
    fn call(&mut self, Call { callee, arguments }: &Call, ty: &Type, wanted: Wanted) -> Register {
        let sizes: Vec<u16> =
            arguments.iter().map(|it| self.size_of(it).saturating_add(1) & !1).collect();
        let before =
            |index: usize| sizes[..index].iter().fold(0, |sum: u16, &size| sum.wrapping_add(size));
        let is_inline = matches!(*callee, Callee::Direct(function) if self.tree.functions[function.0].is_inline);
        if is_inline && arguments.iter().any(|it| it.has_effect) {
            self.scoped(|it| {
                let mut held = |argument| {
                    let value = it.argument(argument);
                    it.kept(value)
                };
                let values: Vec<Register> = arguments.iter().map(&mut held).collect();
                arguments
                    .iter()
                    .zip(values)
                    .rev()
                    .for_each(|(argument, value)| it.push(argument, value));
            });
        } else {
            for argument in arguments.iter().rev() {
                let value = self.scoped(|it| it.argument(argument));
                self.push(argument, value);
            }
        }
        let pointer = if let Callee::Pointer(pointer) = callee {
            self.scoped(|it| it.value(pointer))
        } else {
            Register::ZERO
        };
        let (to, pop) = (wanted.unwrap_or_else(|| self.temporary()), before(arguments.len()));
        let is_trusted = match *callee {
            Callee::Direct(function) => {
                let extents = arguments
                    .iter()
                    .enumerate()
                    .filter_map(|(index, argument)| self.extent(argument, before(index)));
                let (extents, here): (Vec<Extent>, _) = (extents.collect(), self.here());
                self.program.extents.extend((!extents.is_empty()).then_some((here, extents)));
                let index = self.index_of(function);
                self.emit(Op::Call { to, function: index, pop });
                let defined = &self.tree.functions[self.queue[usize::from(index)].0];
                defined.body.is_some() && defined.signature.result.width() == ty.width()
            }
            Callee::Pointer(_) => (self.emit(Op::CallPointer { to, pointer, pop }), false).1,
            Callee::Virtual { slot, object } => {
                (self.emit(Op::CallVirtual { to, slot, depth: before(object), pop }), true).1
            }
        };
        // The function may have been declared with another type than it has.
        if let Some(width) = ty.width().filter(|_| !is_trusted && !ty.is_real()) {
            self.emit(Op::Wrap { to, from: to, width });
        }
        to
    }

    /// Its value, or the address of a struct.
    fn argument(&mut self, argument: &Expr) -> Register {
        if argument.ty.is_scalar() { self.value(argument) } else { self.far_address(argument) }
    }

    fn push(&mut self, argument: &Expr, from: Register) {
        self.emit(match argument.ty.width() {
            Some(Width::I8 | Width::U8) => Op::Push { from, width: Width::I16 },
            Some(width) => Op::Push { from, width },
            None => Op::PushBytes { from, size: self.size_of(argument) },
        });
    }

    /// An array of characters within something larger has no colour of its own to be checked by.
    fn extent(&self, argument: &Expr, offset: u16) -> Option<Extent> {
        match &argument.kind {
            ExprKind::Cast(inner) => self.extent(inner, offset),
            ExprKind::AddressOf(array)
                if array.ty.element()?.is_character()
                    && matches!(array.kind, ExprKind::Member(..) | ExprKind::Index(..)) =>
            {
                Some(Extent {
                    argument: offset,
                    size: self.size_of(array),
                    text: self.describe(array),
                })
                .filter(|it| it.size > 1)
            }
            _ => None,
        }
    }
}
