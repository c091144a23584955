//! The smallest expressions: literals, names, and the members of objects.

use std::sync::Arc;

use super::conversion::cast;
use super::declarator::{CONVERSION, DESTRUCTOR};
use super::scope::{Entity, Found, ScopeId};
use super::{Parser, deref, fail, followed};
use crate::language::say;
use crate::turbo_c::compiler::literal::{self, Number};
use crate::turbo_c::compiler::token::TokenKind;
use crate::turbo_c::compiler::tree::{Expr, ExprKind, Overloads};
use crate::turbo_c::compiler::types::{Field, Kind, Name, Reach, Type};
use crate::turbo_c::compiler::{Result, nearest_name};
use crate::turbo_c::source::Place;

impl Parser {
    /// primary = number | character | string+ | "(" expression ")" | "this" | type "(" arguments ")"
    ///         | qualifier name
    pub(super) fn primary(&mut self) -> Result<Expr> {
        let place = self.place();
        match self.peek(0).kind {
            TokenKind::Number => Ok(match literal::number(&self.advance())? {
                Number::Integer(value, integer) => {
                    Expr::integer(value, Type::integer(integer), place)
                }
                Number::Real(value, real) => cast(
                    Expr::new(ExprKind::Real(value), Type::DOUBLE, place),
                    &Kind::Real(real).into(),
                ),
            }),
            TokenKind::Character => self.character(),
            TokenKind::String => {
                let bytes = self.string_bytes()?;
                Ok(self.unnamed_global(Type::CHAR.array(Some(bytes.len() as u32)), bytes, place))
            }
            _ if self.is("(") => {
                self.advance();
                let value = self.expression()?;
                self.expect(")").map(|()| value)
            }
            _ if self.is_cpp_word("this") => match self.context.this.clone() {
                Some(this) => Ok(Expr { place: self.advance().place, ..this }),
                None => self.fail(say::c_this_outside_member()),
            },
            _ if self.is("__segment_of") => self.half_of_pointer(2),
            _ if self.is("__offset_of") => self.half_of_pointer(0),
            _ => self.cast_or_name(),
        }
    }

    /// `FP_OFF` and `FP_SEG`: the word at this offset of a far pointer, which can be assigned to.
    fn half_of_pointer(&mut self, at: u32) -> Result<Expr> {
        let place = self.advance().place;
        self.expect("(")?;
        let pointer = self.assignment()?;
        self.expect(")")?;
        if pointer.is_object() && pointer.ty.pointer_reach().is_some_and(|it| it != Reach::Near) {
            self.pin(&pointer);
            return Ok(pointer.part(at, Type::UNSIGNED));
        }
        let far = self.explicit_cast(pointer, &Type::VOID.pointer(Reach::Far))?;
        let operands = vec![cast(far, &Type::LONG), Expr::int((8 * at).into(), place)];
        Ok(cast(self.operator(">>", operands, place)?, &Type::UNSIGNED))
    }

    fn cast_or_name(&mut self) -> Result<Expr> {
        let place = self.place();
        match if self.is_cpp { self.simple_type()? } else { None } {
            Some(ty) if self.is("(") => {
                self.advance();
                let arguments = self.arguments()?;
                self.functional_cast(ty, arguments, place)
            }
            Some(ty) => fail(place, say::c_type_as_value(ty)),
            None if self.is_name(0) || self.is_cpp_word("::") || self.is_cpp_word("operator") => {
                self.named()
            }
            None => self.expected(say::c_an_expression()),
        }
    }

    /// Two characters make an `int`, with the first in its low byte.
    fn character(&mut self) -> Result<Expr> {
        let token = self.advance();
        let ty = if self.is_cpp { Type::CHAR } else { Type::INT };
        match literal::bytes(&token, &self.sources)?[..] {
            [] => Ok(Expr::integer(0, ty, token.place)),
            [byte] => Ok(Expr::integer(byte.cast_signed().into(), ty, token.place)),
            [low, high] => Ok(Expr::int(i16::from_le_bytes([low, high]).into(), token.place)),
            _ => fail(token.place, say::c_character_too_long()),
        }
    }

    /// The strings that come next, joined, and with their NUL.
    pub(super) fn string_bytes(&mut self) -> Result<Vec<u8>> {
        let mut bytes = Vec::new();
        while self.peek(0).kind == TokenKind::String {
            bytes.extend(literal::bytes(&self.advance(), &self.sources)?);
        }
        bytes.push(0);
        Ok(bytes)
    }

    fn member_name(&mut self) -> Result<(Name, Option<Type>)> {
        if self.is_cpp_word("operator") {
            self.operator_name()
        } else if self.is_cpp && self.eat("~") {
            self.name().map(|_| (DESTRUCTOR.into(), None))
        } else {
            Ok((self.name()?, None))
        }
    }

    fn named(&mut self) -> Result<Expr> {
        let (place, qualifier) = (self.place(), self.qualifier()?);
        let (name, _) = self.member_name()?;
        let found =
            match qualifier.map_or_else(|| self.find(&name), |scope| self.find_in(scope, &name)) {
                Some(found) => found,
                None if !self.is_cpp && self.is("(") => self.declare_implicitly(&name, place),
                None => return self.unknown(&name, place),
            };
        // Within a member function, the other members are those of its object.
        let owner = self.scopes[found.scope.0].class;
        let this = self.context.this.clone().map(|this| deref(Expr { place, ..this }));
        let has_member = |this: &Expr| {
            this.ty
                .class()
                .zip(owner)
                .is_some_and(|(own, owner)| self.distance(own, owner).is_some())
        };
        let object = this.filter(has_member);
        let is_foreign =
            self.scopes[found.scope.0].function.is_some_and(|it| Some(it) != self.context.function);
        if is_foreign
            && matches!(&found.entity, Entity::Object(object) if !matches!(object.kind, ExprKind::Global(_)))
        {
            return fail(place, say::c_unknown(name));
        }
        self.entity(name, found, object, qualifier, place)
    }

    /// member = qualifier name
    pub(super) fn member(&mut self, object: Expr) -> Result<Expr> {
        let (sign, start) = (self.previous().clone(), object.place);
        let Some(class) = object.ty.class() else {
            let is_pointer = object.ty.pointee().is_some_and(|it| it.class().is_some());
            return fail(
                sign.place,
                if is_pointer {
                    say::c_dot_on_pointer(&object.ty)
                } else {
                    say::c_has_no_members(&object.ty)
                },
            );
        };
        self.size_of(&object.ty, sign.place)?;
        let (place, qualifier) = (self.place(), self.qualifier()?);
        let scope = qualifier.unwrap_or(self.classes[class.0].scope);
        let (name, target) = self.member_name()?;
        if &*name == DESTRUCTOR {
            self.expect("(")?;
            self.expect(")")?;
            return self.destroy(object, true);
        }
        if let (CONVERSION, Some(target)) = (&*name, target) {
            self.expect("(")?;
            self.expect(")")?;
            return self.convert(object, &target).map(followed);
        }
        match self.find_in(scope, &name) {
            Some(found) => Ok(Expr {
                place: start,
                ..self.entity(name, found, Some(object), qualifier, place)?
            }),
            None => fail(
                place,
                match nearest_name(&name, self.scopes[scope.0].names.keys()) {
                    Some(near) => say::c_no_member_but_near(&object.ty, &name, near),
                    None => say::c_no_member(&object.ty, &name),
                },
            ),
        }
    }

    /// What a name stands for, as a member of `object` if there is one.
    fn entity(
        &mut self,
        name: Name,
        found: Found,
        object: Option<Expr>,
        qualifier: Option<ScopeId>,
        place: Place,
    ) -> Result<Expr> {
        let scope = &self.scopes[found.scope.0];
        let (owner, qualifier) = (scope.class, qualifier.and_then(|it| self.scopes[it.0].class));
        if let Some((owner, &visibility)) = owner.zip(scope.hidden.get(&name)) {
            self.check_visible(owner, visibility, &name, place)?;
        }
        // The qualifier chooses between two bases that both have the member.
        let object = object.map(|object| {
            qualifier.iter().fold(object, |object, &class| self.base_of(object, class))
        });
        match (found.entity, object.zip(owner)) {
            (Entity::Object(variable), _) => self.variable_named(variable, place),
            (Entity::Constant(value, _), _) => Ok(Expr { place, ..value }),
            (Entity::Field(field), Some((object, owner))) => {
                Ok(followed(field_of(self.base_of(object, owner), field)))
            }
            (Entity::Field(_), None) => fail(place, say::c_needs_object(name)),
            (Entity::Functions(functions, templates), object) => {
                let overloads = Overloads {
                    name,
                    functions,
                    templates,
                    object: object.map(|it| it.0),
                    qualifier,
                };
                Ok(Expr::new(ExprKind::Overloads(overloads.into()), Type::VOID, place))
            }
            (Entity::Type(_) | Entity::ClassTemplate(_), _) => {
                fail(place, say::c_type_as_value(name))
            }
        }
    }

    pub(super) fn variable_named(&mut self, variable: Expr, place: Place) -> Result<Expr> {
        if let ExprKind::Global(id) = variable.kind {
            self.tree.globals[id.0].first_use.get_or_insert(place);
        }
        Ok(followed(Expr { place, ..variable }))
    }

    /// `Point::x` after `&`. It reads nothing if that is a static member.
    pub(super) fn member_pointer(&mut self) -> Result<Option<Expr>> {
        let (start, place) = (self.cursor.at, self.place());
        let found = self.qualifier()?.and_then(|scope| self.find_in(scope, self.text()));
        self.advance();
        let member = |owner, ty: Type| Type::from(Kind::MemberPointer(owner, Arc::new(ty)));
        match found.and_then(|found| Some((self.scopes[found.scope.0].class?, found.entity))) {
            Some((owner, Entity::Field(field))) => {
                return Ok(Some(Expr::integer(
                    field.offset.into(),
                    member(owner, field.ty),
                    place,
                )));
            }
            Some((owner, Entity::Functions(functions, _)))
                if functions.first().is_some_and(|it| self.callables[it.0].has_this) =>
            {
                if self.callables[functions[0].0].slot.is_some() {
                    return fail(place, say::c_lacks_virtual_pointer());
                }
                let function = self.function_value(functions[0], place);
                let ty = member(owner, function.ty.clone());
                return Ok(Some(cast(self.address_of(function), &ty)));
            }
            _ => self.cursor.at = start,
        }
        Ok(None)
    }
}

pub(super) fn field_of(object: Expr, field: Field) -> Expr {
    let is_const = object.ty.is_const && field.ty.referent().is_none();
    let (ty, place) = (field.ty.clone().made_const(is_const), object.place);
    Expr::new(ExprKind::Member(object.into(), field.into()), ty, place)
}
