//! What the operators mean: for numbers and pointers here, and for objects by their overloads.
//!
//! Where all operands are constants, the result is worked out at once.

use super::conversion::{cast, is_null};
use super::{Parser, deref, fail};
use crate::language::say;
use crate::turbo_c::compiler::Result;
use crate::turbo_c::compiler::tree::{Expr, ExprKind, Operator};
use crate::turbo_c::compiler::types::{Kind, Reach, Type};
use crate::turbo_c::source::Place;

impl Parser {
    /// Applies the operator with this sign to one operand or two.
    pub(super) fn operator(
        &mut self,
        sign: &str,
        operands: Vec<Expr>,
        place: Place,
    ) -> Result<Expr> {
        let has_object = self.is_cpp && operands.iter().any(|it| it.ty.class().is_some());
        let result = if has_object {
            self.overloaded_operator(sign, operands, place)
        } else {
            self.built_in(sign, operands, place)
        };
        result.and_then(|it| self.checked(it))
    }

    pub(super) fn built_in(
        &mut self,
        sign: &str,
        operands: Vec<Expr>,
        place: Place,
    ) -> Result<Expr> {
        let mut operands = operands.into_iter();
        let Some(left) = operands.next() else { return self.expected(say::c_an_expression()) };
        match (sign, operands.next()) {
            ("++" | "--", right) => {
                let operator = if sign == "++" { Operator::Add } else { Operator::Subtract };
                self.modify(left, operator, Expr::int(1, place), right.is_some())
            }
            (_, None) => self.prefix(sign, left, place),
            ("=", Some(right)) => {
                self.check_assignable(&left)?;
                let right = self.convert(right, &left.ty)?;
                Ok(left.assign(right))
            }
            (",", Some(right)) => {
                let right = if right.ty.is_void() {
                    self.without_value(right)?
                } else {
                    self.value(right)?
                };
                Ok(Expr::sequence(vec![self.without_value(left)?, right], place))
            }
            ("&&" | "||", Some(right)) => self.logical(sign == "&&", left, right, place),
            ("[]", Some(index)) => self.index(left, index, place),
            (".*" | "->*", Some(pointer)) => self.member_by_pointer(sign, left, pointer),
            (_, Some(right)) => {
                match (Operator::of(sign), sign.strip_suffix('=').and_then(Operator::of)) {
                    (Some(operator), _) => self.arithmetic(operator, left, right, place),
                    (None, Some(operator)) => self.modify(left, operator, right, false),
                    (None, None) => fail(place, say::c_bad_operand(sign, &left.ty)),
                }
            }
        }
    }

    fn prefix(&mut self, sign: &str, operand: Expr, place: Place) -> Result<Expr> {
        if sign == "&" {
            return self.explicit_address(operand, place);
        }
        if sign == "->" && operand.ty.class().is_some() {
            return fail(place, say::c_arrow_on_object(&operand.ty));
        }
        let value = self.scalar(operand)?;
        let promoted = value.ty.promoted();
        match sign {
            "!" => self.not(value),
            "*" | "->" if value.ty.pointee().is_some() => Ok(Expr { place, ..deref(value) }),
            "+" if value.ty.is_arithmetic() => Ok(cast(value, &promoted)),
            "-" if value.ty.is_real() => {
                self.arithmetic(Operator::Multiply, value, Expr::int(-1, place), place)
            }
            "-" if value.ty.is_integer() => {
                self.arithmetic(Operator::Subtract, Expr::int(0, place), value, place)
            }
            "~" if value.ty.is_integer() => {
                self.arithmetic(Operator::Xor, value, Expr::int(-1, place), place)
            }
            _ => fail(place, say::c_bad_operand(sign, &value.ty)),
        }
    }

    pub(super) fn not(&mut self, value: Expr) -> Result<Expr> {
        let place = value.place;
        self.arithmetic(Operator::Equal, value, Expr::int(0, place), place)
    }

    /// `&a[10]` may lie just past the end of its array, so its index is not checked.
    fn explicit_address(&mut self, operand: Expr, place: Place) -> Result<Expr> {
        let operand = self.one_function(operand, None)?;
        match operand.kind {
            ExprKind::Index(array, index) => self.arithmetic(Operator::Add, *array, *index, place),
            ExprKind::Member(_, ref field) if field.bits.is_some() => {
                fail(place, say::c_has_no_address())
            }
            _ if operand.is_object() || operand.ty.signature().is_some() => {
                Ok(Expr { place, ..self.address_of(operand) })
            }
            _ => fail(place, say::c_has_no_address()),
        }
    }

    fn check_assignable(&self, target: &Expr) -> Result<()> {
        match &target.ty.kind {
            Kind::Array(element, _) if element.is_character() => {
                fail(target.place, say::c_assign_to_string())
            }
            Kind::Array(..) => fail(target.place, say::c_assign_to_array()),
            Kind::Void | Kind::Function(_) => fail(target.place, say::c_not_assignable()),
            _ if target.constant().is_some() || target.ty.is_const => {
                fail(target.place, say::c_assign_to_constant())
            }
            _ if !target.is_object() => fail(target.place, say::c_not_assignable()),
            _ => self.size_of(&target.ty, target.place).map(drop),
        }
    }

    fn modify(
        &mut self,
        target: Expr,
        operator: Operator,
        right: Expr,
        is_postfix: bool,
    ) -> Result<Expr> {
        self.check_assignable(&target)?;
        let (ty, place) = (target.ty.plain(), target.place);
        if !ty.is_scalar() {
            return fail(place, say::c_bad_operand(operator, ty));
        }
        let new =
            self.arithmetic(operator, Expr::new(ExprKind::Old, ty.clone(), place), right, place)?;
        let new = if ty.is_integer() && new.ty.is_arithmetic() {
            cast(new, &ty)
        } else {
            self.convert(new, &ty)?
        };
        Ok(Expr::new(
            ExprKind::Modify { target: target.into(), new: new.into(), is_postfix },
            ty,
            place,
        ))
    }

    fn logical(&mut self, is_and: bool, left: Expr, right: Expr, place: Place) -> Result<Expr> {
        let (left, right) = (self.scalar(left)?, self.scalar(right)?);
        Ok(match (left.constant(), right.constant()) {
            (Some(first), _) if (first != 0) != is_and => Expr::int((first != 0).into(), place),
            (Some(_), Some(second)) => Expr::int((second != 0).into(), place),
            _ => Expr::new(
                if is_and { ExprKind::And } else { ExprKind::Or }(left.into(), right.into()),
                Type::INT,
                place,
            ),
        })
    }

    fn index(&mut self, array: Expr, index: Expr, place: Place) -> Result<Expr> {
        let (array, index) = if array.ty.is_integer() && !index.ty.is_integer() {
            (index, array)
        } else {
            (array, index)
        };
        if array.ty.element().is_none()
            && array.ty.class().is_none()
            && array.ty.pointee().is_none()
        {
            return fail(place, say::c_not_an_array(&array.ty));
        }
        // Borland takes a real number as an index too.
        let index =
            if index.ty.is_real() { cast(index, &Type::INT) } else { self.integer_value(index)? };
        match array.ty.element().cloned() {
            Some(element) if self.reach_of(&array) != Reach::Huge => {
                Ok(Expr::new(ExprKind::Index(array.into(), index.into()), element, place))
            }
            _ => self
                .arithmetic(Operator::Add, array, index, place)
                .and_then(|it| self.prefix("*", it, place)),
        }
    }

    fn member_by_pointer(&mut self, sign: &str, object: Expr, pointer: Expr) -> Result<Expr> {
        let object = if sign == "->*" { self.prefix("->", object, pointer.place)? } else { object };
        let (Kind::MemberPointer(class, member), Some(_)) =
            (pointer.ty.kind.clone(), object.ty.class())
        else {
            return fail(pointer.place, say::c_bad_operands(sign, &object.ty, &pointer.ty));
        };
        let (object, place) = (self.base_of(object, class), pointer.place);
        if member.signature().is_some() {
            return Ok(Expr::new(
                ExprKind::Bound(object.into(), pointer.into()),
                (*member).clone(),
                place,
            ));
        }
        let (address, ty) = (self.address_of(object), self.pointer_to((*member).clone()));
        let moved = ExprKind::Offset(address.into(), cast(pointer, &Type::UNSIGNED).into(), 1);
        Ok(deref(Expr::new(moved, ty, place)))
    }

    pub(super) fn arithmetic(
        &mut self,
        operator: Operator,
        left: Expr,
        right: Expr,
        place: Place,
    ) -> Result<Expr> {
        use Operator::*;
        let (left, right) = (self.scalar(left)?, self.scalar(right)?);
        let are = |test: fn(&Type) -> bool| test(&left.ty) && test(&right.ty);
        match (operator, left.ty.pointee().is_some(), right.ty.pointee().is_some()) {
            (ShiftLeft | ShiftRight, ..) if are(Type::is_integer) => {
                let ty = left.ty.promoted();
                Ok(fold(operator, cast(left, &ty), right, ty, place))
            }
            (Remainder | And | Or | Xor | ShiftLeft | ShiftRight, ..) if !are(Type::is_integer) => {
                fail(place, say::c_bad_operands(operator, &left.ty, &right.ty))
            }
            _ if are(Type::is_arithmetic) => {
                let ty = left.ty.common_with(&right.ty);
                Ok(fold(
                    operator,
                    cast(left, &ty),
                    cast(right, &ty),
                    if operator.is_comparison() { Type::INT } else { ty },
                    place,
                ))
            }
            (Add | Subtract, true, false) if right.ty.is_integer() => {
                self.offset(left, right, operator == Subtract)
            }
            (Add, false, true) if left.ty.is_integer() => self.offset(right, left, false),
            (Subtract, true, true) => self.difference(left, right, place),
            _ if operator.is_comparison() && !left.ty.is_real() && !right.ty.is_real() => {
                self.compare_pointers(operator, left, right, place)
            }
            _ => fail(place, say::c_bad_operands(operator, &left.ty, &right.ty)),
        }
    }

    /// The size of what a pointer points to. A `void *` moves by bytes.
    fn stride(&self, pointer: &Expr) -> Result<u32> {
        pointer
            .ty
            .pointee()
            .filter(|it| !it.is_void())
            .map_or(Ok(1), |it| self.size_of(it, pointer.place))
    }

    fn offset(&mut self, pointer: Expr, index: Expr, is_backwards: bool) -> Result<Expr> {
        let (stride, ty, place) =
            (self.stride(&pointer)?.cast_signed(), pointer.ty.plain(), pointer.place);
        // An offset into video memory is meant to pass 32,767.
        let is_in_screen = ty.pointer_reach() == Some(Reach::Far)
            && index.ty.kind == Type::INT.kind
            && matches!(&index.kind, ExprKind::Binary(Operator::Add, one, other)
                if [one, other].iter().any(|it| matches!(it.kind, ExprKind::Binary(Operator::Multiply, ..))));
        let index = if is_in_screen { cast(index, &Type::UNSIGNED) } else { index };
        Ok(Expr::new(
            ExprKind::Offset(
                pointer.into(),
                index.into(),
                if is_backwards { stride.wrapping_neg() } else { stride },
            ),
            ty,
            place,
        ))
    }

    fn difference(&mut self, left: Expr, right: Expr, place: Place) -> Result<Expr> {
        let (stride, reach) =
            (self.stride(&left)?.max(1), left.ty.pointer_reach().max(right.ty.pointer_reach()));
        let ty = if reach == Some(Reach::Huge) { Type::LONG } else { Type::INT };
        let [left, right] = [left, right].map(|it| position(it, reach));
        let bytes = fold(Operator::Subtract, left.clone(), right, left.ty, place);
        self.arithmetic(
            Operator::Divide,
            cast(bytes, &ty),
            Expr::integer(stride.into(), ty, place),
            place,
        )
    }

    fn compare_pointers(
        &mut self,
        operator: Operator,
        left: Expr,
        right: Expr,
        place: Place,
    ) -> Result<Expr> {
        let has_number = [&left, &right].iter().any(|it| it.ty.is_integer() && !is_null(it));
        if has_number && self.is_cpp {
            return fail(place, say::c_bad_operands(operator, &left.ty, &right.ty));
        }
        let ty = self.common_pointer(&left, &right);
        let (left, right) = (self.explicit_cast(left, &ty)?, self.explicit_cast(right, &ty)?);
        // Far pointers are equal in all their bits, and ordered by their offsets alone.
        let is_whole = matches!(operator, Operator::Equal | Operator::NotEqual)
            && ty.pointer_reach() != Some(Reach::Huge);
        let [left, right] =
            [left, right].map(|it| if is_whole { it } else { position(it, ty.pointer_reach()) });
        Ok(fold(operator, left, right, Type::INT, place))
    }

    /// The type in which two pointers, or a pointer and a number, meet.
    fn common_pointer(&self, one: &Expr, other: &Expr) -> Type {
        match (
            one.ty.pointee(),
            other.ty.pointee(),
            one.ty.pointer_reach().max(other.ty.pointer_reach()),
        ) {
            (Some(first), Some(second), Some(reach)) => {
                let takes_second = is_null(one)
                    || self.is_kind_of(first, second)
                    || (second.is_void() && !is_null(other));
                if takes_second { second } else { first }.clone().pointer(reach)
            }
            _ => if one.ty.is_integer() { &other.ty } else { &one.ty }.plain(),
        }
    }

    /// `test ? one : other`
    pub(super) fn choice(&mut self, test: Expr, one: Expr, other: Expr) -> Result<Expr> {
        let (test, place) = (self.scalar(test)?, one.place);
        let (one, other) = (self.one_function(one, None)?, self.one_function(other, None)?);
        let (one, other, ty) = if one.ty.is_void() || other.ty.is_void() {
            (one, other, Type::VOID)
        } else if one.ty.class().is_some() || other.ty.class().is_some() {
            let ty = if self.is_kind_of(&one.ty, &other.ty) || one.ty.class().is_none() {
                &other.ty
            } else {
                &one.ty
            }
            .clone();
            let (one, other) = (self.convert(one, &ty)?, self.convert(other, &ty)?);
            let both =
                Expr::new(ExprKind::Conditional(test.into(), one.into(), other.into()), ty, place);
            return Ok(deref(self.address_of(both)));
        } else if self.is_cpp && one.ty.kind == other.ty.kind && one.ty.is_scalar() {
            let ty = one.ty.clone();
            (one, other, ty)
        } else {
            let (one, other) = (self.value(one)?, self.value(other)?);
            let is_arithmetic = one.ty.is_arithmetic() && other.ty.is_arithmetic();
            let ty = if is_arithmetic {
                one.ty.common_with(&other.ty)
            } else {
                self.common_pointer(&one, &other)
            };
            (self.explicit_cast(one, &ty)?, self.explicit_cast(other, &ty)?, ty)
        };
        Ok(match test.constant() {
            Some(truth) if !ty.is_void() => {
                if truth != 0 {
                    one
                } else {
                    other
                }
            }
            _ => Expr::new(ExprKind::Conditional(test.into(), one.into(), other.into()), ty, place),
        })
    }
}

/// Where a pointer points, as a number that can be subtracted and ordered.
fn position(pointer: Expr, reach: Option<Reach>) -> Expr {
    if reach != Some(Reach::Huge) {
        return cast(pointer, &Type::UNSIGNED);
    }
    let (place, huge) = (pointer.place, cast(pointer, &Type::VOID.pointer(Reach::Huge)));
    Expr::new(ExprKind::Linear(huge.into()), Type::LONG, place)
}

fn fold(operator: Operator, left: Expr, right: Expr, ty: Type, place: Place) -> Expr {
    use Operator::*;
    let order = match (&left.kind, &right.kind) {
        (&ExprKind::Integer(one), &ExprKind::Integer(other)) => {
            let value = match operator {
                Add => one.checked_add(other),
                Subtract => one.checked_sub(other),
                Multiply => Some(one.wrapping_mul(other)),
                Divide => one.checked_div(other),
                Remainder => one.checked_rem(other),
                ShiftLeft => Some(one << (other & 31)),
                ShiftRight => Some(one >> (other & 31)),
                And => Some(one & other),
                Or => Some(one | other),
                Xor => Some(one ^ other),
                _ => None,
            };
            match value {
                Some(value) => return Expr::integer(value, ty, place),
                None => Some(one.cmp(&other)),
            }
        }
        (&ExprKind::Real(one), &ExprKind::Real(other)) => {
            let value = match operator {
                Add => Some(one + other),
                Subtract => Some(one - other),
                Multiply => Some(one * other),
                Divide if other != 0.0 => Some(one / other),
                _ => None,
            };
            match value {
                Some(value) => {
                    return cast(Expr::new(ExprKind::Real(value), Type::DOUBLE, place), &ty);
                }
                None => one.partial_cmp(&other),
            }
        }
        _ => None,
    };
    let truth = order.and_then(|order| match operator {
        Less => Some(order.is_lt()),
        LessOrEqual => Some(order.is_le()),
        Greater => Some(order.is_gt()),
        GreaterOrEqual => Some(order.is_ge()),
        Equal => Some(order.is_eq()),
        NotEqual => Some(order.is_ne()),
        _ => None,
    });
    truth.map_or_else(
        || Expr::new(ExprKind::Binary(operator, left.into(), right.into()), ty, place),
        |truth| Expr::int(truth.into(), place),
    )
}
