//! How a value of one type becomes one of another.

use super::{Parser, deref, fail};
use crate::language::say;
use crate::turbo_c::compiler::Result;
use crate::turbo_c::compiler::tree::{Expr, ExprKind, Operator};
use crate::turbo_c::compiler::types::{Kind, Reach, Real, Type};
use crate::turbo_c::machine::truncate;

/// Converts a number or a pointer without asking whether that is allowed.
pub fn cast(value: Expr, to: &Type) -> Expr {
    let (ty, place) = (to.plain(), value.place);
    let real = |real: f64| {
        let real = if ty.kind == Kind::Real(Real::Float) { f64::from(real as f32) } else { real };
        Expr::new(ExprKind::Real(real), ty.clone(), place)
    };
    let gains_segment =
        value.ty.pointer_reach() == Some(Reach::Near) && ty.width() != value.ty.width();
    match value.kind {
        _ if value.ty.kind == ty.kind => value,
        ExprKind::Integer(number) if ty.is_real() => real(number as f64),
        ExprKind::Integer(number) if ty.is_scalar() && (number == 0 || !gains_segment) => {
            Expr::integer(number, ty, place)
        }
        ExprKind::Real(number) if ty.is_real() => real(number),
        ExprKind::Real(number) if ty.is_integer() => Expr::integer(truncate(number), ty, place),
        // Programs count on `y * 320 + x` to wrap round into an `unsigned`, so that is no overflow.
        ExprKind::Binary(operator @ (Operator::Add | Operator::Multiply), left, right)
            if (&value.ty.kind, &ty.kind) == (&Type::INT.kind, &Type::UNSIGNED.kind) =>
        {
            let [left, right] = [left, right].map(|it| cast(*it, &ty).into());
            Expr::new(ExprKind::Binary(operator, left, right), ty, place)
        }
        _ => Expr::new(ExprKind::Cast(value.into()), ty, place),
    }
}

pub fn is_null(value: &Expr) -> bool {
    value.constant() == Some(0)
        && (value.ty.is_integer() || value.ty.pointee().is_some_and(Type::is_void))
}

impl Parser {
    /// An operand as it is used: an array or a function becomes a pointer to it.
    pub(super) fn value(&mut self, operand: Expr) -> Result<Expr> {
        let operand = self.one_function(operand, None)?;
        match &operand.ty.kind {
            Kind::Array(element, _) => {
                let (element, address) = ((**element).clone(), self.address_of(operand));
                Ok(Expr {
                    ty: element.pointer(address.ty.pointer_reach().unwrap_or(Reach::Near)),
                    ..address
                })
            }
            Kind::Function(_) => Ok(self.address_of(operand)),
            Kind::Void => fail(operand.place, say::c_void_value()),
            _ => Ok(operand),
        }
    }

    /// An operand whose value is not needed.
    pub(super) fn without_value(&mut self, operand: Expr) -> Result<Expr> {
        if let ExprKind::Overloads(overloads) = &operand.kind {
            self.warn(operand.place, say::c_function_not_called(&overloads.name));
            return Ok(Expr::sequence(Vec::new(), operand.place));
        }
        self.one_function(operand, None)
    }

    /// A number or a pointer. An object becomes one by a conversion function.
    pub(super) fn scalar(&mut self, operand: Expr) -> Result<Expr> {
        let Some(class) = operand.ty.class() else { return self.value(operand) };
        let results = self
            .conversions_of(class)
            .into_iter()
            .map(|it| self.tree.functions[it.0].signature.result.clone());
        let results =
            results.map(|ty| ty.referent().cloned().unwrap_or(ty)).filter(Type::is_scalar);
        match results.min_by_key(|ty| !ty.is_arithmetic()) {
            Some(ty) => self.convert(operand, &ty),
            None => fail(operand.place, say::c_not_a_number(&operand.ty)),
        }
    }

    pub(super) fn integer_value(&mut self, operand: Expr) -> Result<Expr> {
        let value = self.scalar(operand)?;
        let promoted = value.ty.promoted();
        if value.ty.is_integer() {
            Ok(cast(value, &promoted))
        } else {
            fail(value.place, say::c_not_an_integer(&value.ty))
        }
    }

    /// A pointer to an object or a function.
    pub(super) fn address_of(&mut self, object: Expr) -> Expr {
        let (place, ty) = (object.place, object.ty.clone().pointer(self.reach_of(&object)));
        if let Some(address) = constant_address(&object) {
            return Expr::integer(address, ty, place);
        }
        match object.kind {
            ExprKind::Deref(pointer) => cast(*pointer, &ty),
            ExprKind::Conditional(test, one, other) => {
                let [one, other] = [one, other].map(|it| cast(self.address_of(*it), &ty).into());
                Expr::new(ExprKind::Conditional(test, one, other), ty, place)
            }
            _ => {
                self.pin(&object);
                Expr::new(ExprKind::AddressOf(object.into()), ty, place)
            }
        }
    }

    /// Keeps the variable that `object` is a part of out of the registers.
    pub(super) fn pin(&mut self, object: &Expr) {
        match &object.kind {
            ExprKind::Local(id) | ExprKind::Temporary { local: id, .. } => {
                self.context.body.locals[id.0].is_addressed = true
            }
            ExprKind::Member(whole, _) => self.pin(whole),
            ExprKind::Sequence(steps) => steps.last().into_iter().for_each(|last| self.pin(last)),
            ExprKind::Conditional(_, one, other) => {
                [one, other].into_iter().for_each(|it| self.pin(it))
            }
            _ => {}
        }
    }

    /// What a pointer to this object is.
    pub(super) fn reach_of(&self, object: &Expr) -> Reach {
        match &object.kind {
            ExprKind::Deref(whole) | ExprKind::Index(whole, _) | ExprKind::Member(whole, _) => {
                whole.ty.pointer_reach().unwrap_or_else(|| self.reach_of(whole))
            }
            ExprKind::Global(id) => {
                let ty = &self.tree.globals[id.0].ty;
                let is_huge = self.tree.classes.size(ty).is_some_and(|size| size > 0xffff);
                if is_huge {
                    Reach::Huge
                } else {
                    ty.reach.unwrap_or(Reach::Near).max(self.usual_reach())
                }
            }
            ExprKind::Function(id) if self.tree.functions[id.0].is_interrupt => Reach::Far,
            _ => self.usual_reach(),
        }
    }

    /// Converts as an assignment or an argument does. For a reference it gives the pointer.
    pub(super) fn convert(&mut self, value: Expr, to: &Type) -> Result<Expr> {
        self.nested(|parser| {
            if let Some(referent) = to.referent() {
                return parser
                    .bind(value, referent)
                    .map(|object| cast(parser.address_of(object), to));
            }
            if let Some(base) = to.class().filter(|_| parser.is_kind_of(&value.ty, to)) {
                return Ok(parser.base_of(value, base));
            }
            if (to.class().is_some() || value.ty.class().is_some())
                && let Some(converted) = parser.convert_by_user(value.clone(), to)?
            {
                return parser.convert(converted, to);
            }
            let value = parser.one_function(value, to.pointee()).and_then(|it| parser.value(it))?;
            let from = &value.ty;
            let mixes_pointer_and_integer = (from.pointee().is_some() && to.is_integer())
                || (from.is_integer() && to.pointee().is_some());
            let is_allowed = match (&from.kind, &to.kind) {
                (Kind::Pointer(..), Kind::Pointer(..)) => {
                    return Ok(parser.convert_pointer(value, to));
                }
                (Kind::MemberPointer(..), Kind::MemberPointer(..)) => true,
                _ if is_null(&value) => to.is_scalar(),
                _ if mixes_pointer_and_integer => !parser.is_cpp,
                _ => from.is_arithmetic() && to.is_arithmetic(),
            };
            if is_allowed {
                if from.is_integer() && to.pointee().is_some() && !is_null(&value) {
                    parser.lint_number_as_pointer(&value, to);
                }
                Ok(cast(value, to))
            } else {
                fail(value.place, say::c_cannot_convert(from, to.plain()))
            }
        })
    }

    /// Whether `ty` is the class `base`, or is derived from it.
    pub(super) fn is_kind_of(&self, ty: &Type, base: &Type) -> bool {
        ty.class()
            .zip(base.class())
            .is_some_and(|(class, base)| self.distance(class, base).is_some())
    }

    /// The object that a reference to `referent` gets. Where none fits, Borland makes a temporary.
    fn bind(&mut self, value: Expr, referent: &Type) -> Result<Expr> {
        let value = self.one_function(value, Some(referent))?;
        let is_bit_field =
            matches!(&value.kind, ExprKind::Member(_, field) if field.bits.is_some());
        let is_same = value.ty.kind == referent.kind
            || (value.ty.element().is_some() && referent.element().is_some());
        if is_same && (value.is_object() || referent.signature().is_some()) && !is_bit_field {
            return Ok(value);
        }
        if let ExprKind::Modify { target, is_postfix: false, .. } | ExprKind::Assign(target, _) =
            &value.kind
            && is_same
            && !target.has_effect
            && target.is_object()
            && referent.is_scalar()
        {
            let (target, place) = ((**target).clone(), value.place);
            return Ok(Expr::sequence(vec![value, target], place));
        }
        let value = self.convert(value, referent)?;
        if referent.class().is_some() {
            return Ok(value);
        }
        let (place, temporary) = (value.place, self.temporary(referent.plain(), value.place));
        Ok(Expr::sequence(vec![temporary.clone().assign(value), temporary], place))
    }

    /// Between a class and its base, the address may change.
    fn convert_pointer(&mut self, pointer: Expr, to: &Type) -> Expr {
        let classes =
            pointer.ty.pointee().and_then(Type::class).zip(to.pointee().and_then(Type::class));
        let Some((from, goal)) = classes.filter(|&(from, goal)| from != goal) else {
            return cast(pointer, to);
        };
        let (up, down) = (self.fixed_offset(from, goal), self.fixed_offset(goal, from));
        if up.or(down) == Some(0) || (down.is_none() && self.distance(from, goal).is_none()) {
            return cast(pointer, to);
        }
        let (place, held) = (pointer.place, self.temporary(pointer.ty.plain(), pointer.place));
        let moved = match down {
            Some(offset) => Expr::new(
                ExprKind::Offset(held.clone().into(), Expr::int(offset.into(), place).into(), -1),
                held.ty.clone(),
                place,
            ),
            None => {
                let base = self.base_of(deref(held.clone()), goal);
                self.address_of(base)
            }
        };
        let [moved, null] = [moved, Expr::int(0, place)].map(|it| cast(it, to).into());
        Expr::new(
            ExprKind::Conditional(held.assign(pointer).into(), moved, null),
            to.plain(),
            place,
        )
    }

    /// `(type) value`
    pub(super) fn explicit_cast(&mut self, value: Expr, to: &Type) -> Result<Expr> {
        if to.is_void() {
            let value = self.without_value(value)?;
            return Ok(Expr::sequence(
                vec![value, Expr::sequence(Vec::new(), self.place())],
                self.place(),
            ));
        }
        if let Some(referent) = to.referent() {
            let object = if value.is_object() { value } else { self.bind(value, referent)? };
            let (address, pointer) = (self.address_of(object), self.pointer_to(referent.clone()));
            return Ok(deref(self.convert_pointer(address, &pointer)));
        }
        if to.class().is_some() && self.is_cpp {
            return self.functional_cast(to.clone(), vec![value], self.place());
        }
        let value = match value.ty.class() {
            Some(_) if to.class().is_some() || self.user_conversion(&value, to).is_some() => {
                return self.convert(value, to);
            }
            _ => self.one_function(value, to.pointee()).and_then(|it| self.scalar(it))?,
        };
        let has_real_and_pointer = (value.ty.is_real() && !to.is_arithmetic())
            || (to.is_real() && !value.ty.is_arithmetic());
        if !to.is_scalar() || has_real_and_pointer {
            return fail(value.place, say::c_cannot_convert(&value.ty, to));
        }
        Ok(self.convert_pointer(value, to))
    }
}

/// The address of a member of a struct at a constant address, as `offsetof` asks for it.
fn constant_address(object: &Expr) -> Option<i64> {
    match &object.kind {
        ExprKind::Deref(pointer) => pointer.constant(),
        ExprKind::Member(whole, field) => Some(constant_address(whole)? + i64::from(field.offset)),
        _ => None,
    }
}
