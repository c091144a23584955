//! The first values of variables.
//!
//! An initializer becomes assignments to the parts of its variable. For a static variable, numbers
//! and characters go straight into its bytes instead.

use super::scope::Entity;
use super::{Parser, fail};
use crate::language::say;
use crate::turbo_c::compiler::Result;
use crate::turbo_c::compiler::token::TokenKind;
use crate::turbo_c::compiler::tree::{Expr, ExprKind, GlobalId};
use crate::turbo_c::compiler::types::{Field, Kind, Name, Type};
use crate::turbo_c::machine::memory::{bits, encode};

/// No variable is larger than DOS's memory.
const LARGEST_VARIABLE: u32 = 640 << 10;

/// A variable that is being initialized.
struct Target {
    object: Expr,
    steps: Vec<Expr>,
    /// The value, if the variable is one number that the compiler knows.
    constant: Option<Expr>,
}

impl Parser {
    /// Gives what constructs a local variable. Its destructor runs when its block ends.
    pub(super) fn initialize_variable(&mut self, name: &Name, object: Expr) -> Result<Expr> {
        let Target { object, mut steps, .. } = self.first_value(name, object)?;
        if let ExprKind::Local(id) = object.kind {
            self.context.body.locals[id.0].ty = object.ty.clone();
        }
        if object.ty.referent().is_some() {
            self.keep_temporaries();
        }
        let place = object.place;
        steps.extend(self.destroy_with_block(object)?);
        Ok(self.finish_statement(Expr::sequence(steps, place)))
    }

    /// Gives what must run, once, to construct a static variable. Mostly that is nothing.
    pub(super) fn initialize_static(
        &mut self,
        name: &Name,
        id: GlobalId,
        object: Expr,
    ) -> Result<Option<Expr>> {
        let Target { object, steps, .. } = self.first_value(name, object)?;
        self.tree.globals[id.0].ty = object.ty.clone();
        let (mut constants, mut steps): (Vec<Expr>, Vec<Expr>) =
            steps.into_iter().partition(is_constant);
        self.tree.constants.append(&mut constants);
        let place = object.place;
        steps.extend(self.destroy_at_exit(object)?);
        if steps.is_empty() {
            return Ok(None);
        }
        if !self.is_in_function() {
            return Ok(Some(self.finish_statement(Expr::sequence(steps, place))));
        }
        let is_done = self.unnamed_global(Type::INT, Vec::new(), place);
        steps.insert(0, is_done.clone().assign(Expr::int(1, place)));
        let first_time = self.not(is_done)?.then(Expr::sequence(steps, place));
        Ok(Some(self.finish_statement(first_time)))
    }

    /// Reads the initializer, if there is one. That may tell an array's length.
    fn first_value(&mut self, name: &Name, object: Expr) -> Result<Target> {
        let (ty, place) = (object.ty.clone(), object.place);
        let mut target = Target { object, steps: Vec::new(), constant: None };
        if self.is_cpp && self.eat("(") {
            let arguments = self.arguments()?;
            target.steps.push(self.construct(target.object.clone(), arguments, true)?);
        } else if self.eat("=") {
            let is_list = ty.element().is_some() || (self.is("{") && ty.class().is_some());
            target.object.ty = self.initializer(&mut target, &ty, 0)?;
            if is_list && matches!(target.object.kind, ExprKind::Local(_)) {
                target.steps.insert(
                    0,
                    Expr::new(ExprKind::Clear(target.object.clone().into()), Type::VOID, place),
                );
            }
        } else if ty.referent().is_some() {
            return fail(place, say::c_reference_needs_value(name));
        } else if matches!(
            (&ty.kind, &target.object.kind),
            (Kind::Array(_, None), ExprKind::Global(_))
        ) {
            // Its length may come later, or from another file.
            return Ok(target);
        } else {
            self.size_of(&ty, place)?;
            target.steps.push(self.construct(target.object.clone(), Vec::new(), true)?);
        }
        if self.size_of(&target.object.ty, place)? > LARGEST_VARIABLE {
            return fail(place, say::c_variable_too_large(name));
        }
        target.steps.retain(|step| step.has_effect);
        let entity = match target.constant.clone().filter(|_| ty.is_const && ty.is_integer()) {
            Some(value) => Entity::Constant(value, Some(target.object.clone())),
            None => Entity::Object(target.object.clone()),
        };
        let scope = self.find(name).map_or(self.scope, |found| found.scope);
        self.scopes[scope.0].names.insert(name.clone(), entity);
        Ok(target)
    }

    /// initializer = assignment | string | "{" (initializer ("," initializer)* ","?)? "}"
    ///
    /// It sets the part of the target at `offset`, and gives that part's whole type.
    fn initializer(&mut self, target: &mut Target, ty: &Type, offset: u32) -> Result<Type> {
        self.nested(|parser| {
            let has_braces = parser.eat("{");
            let is_string = parser.peek(0).kind == TokenKind::String;
            let whole = match &ty.kind {
                Kind::Array(element, length) if is_string && element.is_character() => {
                    parser.string_initializer(target, element, *length, offset)?
                }
                Kind::Array(..) if !has_braces && *ty == target.object.ty => {
                    return parser.expected("'{'");
                }
                Kind::Array(element, length) => {
                    parser.array_initializer(target, element, *length, offset)?
                }
                Kind::Class(..)
                    if parser.is_list_of_fields(ty, has_braces, *ty == target.object.ty)? =>
                {
                    parser.field_initializers(target, ty, offset)?
                }
                _ => parser.single_initializer(
                    target,
                    Field { name: "".into(), ty: ty.clone(), offset, bits: None },
                )?,
            };
            if has_braces {
                parser.eat(",");
                if !parser.is("}") && &*parser.previous().text == "," {
                    return parser.fail(say::c_too_many_values(ty));
                }
                parser.expect("}")?;
            }
            Ok(Type { reach: ty.reach, ..whole })
        })
    }

    /// Whether another value follows for the list that is being read, which has `room` for it.
    fn has_next_value(&mut self, is_first: bool, has_room: bool) -> bool {
        has_room
            && if is_first {
                !self.is("}")
            } else {
                self.is(",") && !self.is_ahead(1, "}") && self.eat(",")
            }
    }

    fn array_initializer(
        &mut self,
        target: &mut Target,
        element: &Type,
        length: Option<u32>,
        offset: u32,
    ) -> Result<Type> {
        let (size, mut count) = (self.size_of(element, self.place())?, 0u32);
        let at = |index: u32| offset.saturating_add(index.saturating_mul(size));
        while self.has_next_value(count == 0, length.is_none_or(|length| count < length)) {
            self.initializer(target, element, at(count))?;
            count += 1;
        }
        // The objects for which no value is given get their default constructor.
        let rest = element.clone().array(length.map(|length| length - count).or(Some(0)));
        target.steps.push(self.construct(
            target.object.clone().part(at(count), rest),
            Vec::new(),
            true,
        )?);
        Ok(element.clone().array(length.or(Some(count))))
    }

    /// A struct within a list may go without braces of its own. Or else its value is another struct.
    fn is_list_of_fields(&mut self, ty: &Type, has_braces: bool, is_whole: bool) -> Result<bool> {
        self.size_of(ty, self.place())?;
        let has_constructor =
            ty.class().is_some_and(|class| self.classes[class.0].has_own_constructor);
        let is_struct = |found: super::scope::Found| match found.entity {
            Entity::Object(object) => object.ty.class() == ty.class(),
            _ => false,
        };
        let is_copy = !self.is_ahead(1, ".") && self.find(self.text()).is_some_and(is_struct);
        Ok(!has_constructor && (has_braces || !(is_whole || is_copy)))
    }

    fn field_initializers(&mut self, target: &mut Target, ty: &Type, offset: u32) -> Result<Type> {
        let layout = ty.class().map(|class| &self.tree.classes[class]);
        let count = if layout.is_some_and(|layout| layout.is_union) { 1 } else { usize::MAX };
        let fields: Vec<Field> =
            layout.iter().flat_map(|layout| layout.fields.iter().take(count).cloned()).collect();
        for (index, field) in fields.into_iter().enumerate() {
            let offset = offset.saturating_add(field.offset);
            match self.has_next_value(index == 0, true) {
                true if field.bits.is_some() => {
                    self.single_initializer(target, Field { offset, ..field })?
                }
                true => self.initializer(target, &field.ty, offset)?,
                false => break,
            };
        }
        Ok(ty.clone())
    }

    fn string_initializer(
        &mut self,
        target: &mut Target,
        element: &Type,
        length: Option<u32>,
        offset: u32,
    ) -> Result<Type> {
        let (place, mut bytes) = (self.place(), self.string_bytes()?);
        let length = length.unwrap_or(bytes.len() as u32);
        // Without room for its NUL a string still fits.
        if bytes.len() - 1 > length as usize {
            return fail(place, say::c_string_too_long(bytes.len() - 1, length));
        }
        bytes.truncate(length as usize);
        if !self.poke(target, offset, &bytes) {
            let ty = Type::CHAR.array(Some(bytes.len() as u32));
            let string = self.unnamed_global(ty.clone(), bytes, place);
            target.steps.push(target.object.clone().part(offset, ty).assign(string));
        }
        Ok(element.clone().array(Some(length)))
    }

    fn single_initializer(&mut self, target: &mut Target, field: Field) -> Result<Type> {
        let (value, ty) = (self.assignment()?, field.ty.clone());
        let (offset, is_bit_field) = (field.offset, field.bits.is_some());
        let part = match ty == target.object.ty {
            true => target.object.clone(),
            false => Expr::new(
                ExprKind::Member(target.object.clone().into(), field.into()),
                ty.clone(),
                value.place,
            ),
        };
        let step = self.construct(part, vec![value], true)?;
        if let (ExprKind::Assign(_, value), Some(width), false) =
            (&step.kind, ty.width(), is_bit_field)
        {
            let number = if let ExprKind::Real(real) = value.kind {
                Some(bits(real))
            } else {
                value.constant()
            };
            target.constant = value.constant().map(|_| (**value).clone());
            let mut bytes = [0; 10];
            encode(&mut bytes, width, number.unwrap_or(0));
            if number.is_some() && self.poke(target, offset, &bytes[..width.size().into()]) {
                return Ok(ty);
            }
        }
        target.steps.push(step);
        Ok(ty)
    }

    /// Writes into a static variable's bytes, and tells whether it is one.
    fn poke(&mut self, target: &Target, offset: u32, bytes: &[u8]) -> bool {
        let ExprKind::Global(id) = target.object.kind else { return false };
        if offset < LARGEST_VARIABLE {
            let (known, span) = (
                &mut self.tree.globals[id.0].bytes,
                offset as usize..offset as usize + bytes.len(),
            );
            known.resize(known.len().max(span.end), 0);
            known[span].copy_from_slice(bytes);
        }
        true
    }
}

/// Whether a step reads no variable and calls nothing, so that it can run before all else.
fn is_constant(step: &Expr) -> bool {
    fn is_fixed(object: &Expr) -> bool {
        match &object.kind {
            ExprKind::Global(_) | ExprKind::Function(_) => true,
            ExprKind::Member(whole, _) => is_fixed(whole),
            ExprKind::Index(array, index) => {
                array.ty.element().is_some() && is_fixed(array) && is_constant(index)
            }
            _ => false,
        }
    }
    match &step.kind {
        ExprKind::Integer(_) | ExprKind::Real(_) => true,
        ExprKind::AddressOf(object) => is_fixed(object),
        ExprKind::Cast(value) => is_constant(value),
        ExprKind::Assign(object, value) => is_fixed(object) && is_constant(value),
        ExprKind::Binary(_, one, other) | ExprKind::Offset(one, other, _) => {
            is_constant(one) && is_constant(other)
        }
        _ => false,
    }
}
