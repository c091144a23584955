//! The life of an object: its construction, its destruction, and temporaries.
//!
//! Each object with a destructor has a *guard*, a variable that says whether it was constructed.
//! So it does no harm to jump past a declaration, or to leave a temporary out by `&&`.

use super::conversion::cast;
use super::declarator::{CONSTRUCTOR, DESTRUCTOR};
use super::{Parser, deref, fail};
use crate::language::say;
use crate::turbo_c::compiler::Result;
use crate::turbo_c::compiler::tree::{
    CleanupId, Expr, ExprKind, FunctionId, LocalId, Operator, Statement,
};
use crate::turbo_c::compiler::types::{ClassId, Type};
use crate::turbo_c::source::{Diagnostic, Place};

/// The bits of a destructor's flag, as Borland has them. A constructor's has only the second.
pub const RELEASES_MEMORY: i64 = 1;
pub const IS_WHOLE_OBJECT: i64 = 2;

fn local_of(variable: &Expr) -> LocalId {
    if let ExprKind::Local(id) = variable.kind { id } else { LocalId(0) }
}

impl Parser {
    pub(super) fn destructor_of(&self, ty: &Type) -> Option<FunctionId> {
        self.own_functions(ty.cell().class()?, DESTRUCTOR).pop()
    }

    pub(super) fn has_constructors(&self, ty: &Type) -> bool {
        ty.cell().class().is_some_and(|class| !self.own_functions(class, CONSTRUCTOR).is_empty())
    }

    pub(super) fn has_own_copy(&self, ty: &Type) -> bool {
        ty.cell().class().is_some_and(|class| self.classes[class.0].has_own_copy)
    }

    /// Such an argument is a copy that the caller constructs, and the function destroys.
    pub(super) fn is_passed_by_address(&self, ty: &Type) -> bool {
        self.has_own_copy(ty) || self.destructor_of(ty).is_some()
    }

    pub(super) fn has_flag(&self, function: FunctionId) -> bool {
        let callable = &self.callables[function.0];
        let has_virtual_bases =
            || callable.class.is_some_and(|class| !self.virtual_bases(class).is_empty());
        &*callable.member_name == DESTRUCTOR
            || (&*callable.member_name == CONSTRUCTOR && has_virtual_bases())
    }

    /// Gives `object`, of any type, its first value. `is_whole` is false for a base.
    pub(super) fn construct(
        &mut self,
        object: Expr,
        mut arguments: Vec<Expr>,
        is_whole: bool,
    ) -> Result<Expr> {
        let (ty, place) = (object.ty.clone(), object.place);
        let is_copy = matches!(&arguments[..], [only] if only.ty.kind == ty.kind || self.is_kind_of(&only.ty, &ty));
        if arguments.is_empty() && !self.has_constructors(&ty) {
            return Ok(Expr::sequence(Vec::new(), place));
        }
        if ty.element().is_some() {
            return match arguments.pop() {
                Some(source) if source.ty.element().is_none() => {
                    fail(place, say::c_assign_to_array())
                }
                Some(source) if !self.has_own_copy(&ty) => Ok(object.assign(source)),
                source => self.for_each_cell(object, source, false, |parser, cell, source| {
                    parser.construct(cell, Vec::from_iter(source), true)
                }),
            };
        }
        if is_copy
            && is_whole
            && arguments[0].ty.kind == ty.kind
            && let Some(made) = self.made_in_place(&mut arguments[0], &object)
        {
            return Ok(made);
        }
        let constructors =
            ty.class().map(|class| self.own_functions(class, CONSTRUCTOR)).unwrap_or_default();
        let is_bytewise = is_copy && !self.has_own_copy(&ty);
        match self.best(&constructors, None, &arguments).filter(|_| !is_bytewise) {
            Some((_, constructor)) => {
                self.call_constructor(constructor, object, arguments, is_whole)
            }
            None if arguments.len() == 1
                && (constructors.is_empty()
                    || is_bytewise
                    || self.user_conversion(&arguments[0], &ty).is_some()) =>
            {
                let value = self.convert(arguments.remove(0), &ty)?;
                Ok(object.assign(value))
            }
            None => {
                self.no_match(&say::c_constructor_of(ty.plain()), &constructors, &arguments, place)
            }
        }
    }

    pub(super) fn call_constructor(
        &mut self,
        constructor: FunctionId,
        object: Expr,
        arguments: Vec<Expr>,
        is_whole: bool,
    ) -> Result<Expr> {
        let place = object.place;
        if let Some(pure) =
            object.ty.class().filter(|_| is_whole).and_then(|class| self.pure_function(class))
        {
            return Err(self
                .with_declaration(
                    Diagnostic::error(place, say::c_abstract(object.ty.plain())),
                    pure,
                )
                .into());
        }
        let flag = self.has_flag(constructor).then_some(if is_whole { IS_WHOLE_OBJECT } else { 0 });
        self.nested(|parser| {
            parser.call_with_flag(constructor, Some(object), flag, arguments, false, place)
        })
    }

    /// If `value` is a temporary that a call makes, that call can make `object` instead.
    fn made_in_place(&mut self, value: &mut Expr, object: &Expr) -> Option<Expr> {
        let ExprKind::Temporary { local, make, .. } = &mut value.kind else { return None };
        let ExprKind::Call(call) = &mut make.kind else { return None };
        call.arguments[0] = self.this_for(object.clone());
        self.context.temporaries.retain(|it| it.0 != *local);
        Some(std::mem::replace(&mut **make, Expr::int(0, object.place)))
    }

    pub(super) fn destroy(&mut self, object: Expr, is_whole: bool) -> Result<Expr> {
        let place = object.place;
        match self.destructor_of(&object.ty) {
            None => Ok(Expr::sequence(Vec::new(), place)),
            Some(_) if object.ty.element().is_some() => {
                self.for_each_cell(object, None, true, |parser, cell, _| parser.destroy(cell, true))
            }
            Some(destructor) => self.call_with_flag(
                destructor,
                Some(object),
                Some(if is_whole { IS_WHOLE_OBJECT } else { 0 }),
                Vec::new(),
                false,
                place,
            ),
        }
    }

    /// Does `work` for each cell of an array, with the same cell of `source`.
    pub(super) fn for_each_cell(
        &mut self,
        array: Expr,
        source: Option<Expr>,
        is_backwards: bool,
        mut work: impl FnMut(&mut Self, Expr, Option<Expr>) -> Result<Expr>,
    ) -> Result<Expr> {
        let (cell, place) = (array.ty.cell().plain(), array.place);
        let count = self.size_of(&array.ty, place)? / self.size_of(&cell, place)?.max(1);
        if count == 0 {
            return Ok(Expr::sequence(Vec::new(), place));
        }
        self.repeat(
            Expr::integer(count.into(), Type::UNSIGNED, place),
            is_backwards,
            |parser, index| {
                let mut at = |array: Expr| {
                    let first = cast(parser.address_of(array), &parser.pointer_to(cell.clone()));
                    parser.built_in("[]", vec![first, index.clone()], place)
                };
                let (cell, source) = (at(array)?, source.map(at).transpose()?);
                work(parser, cell, source)
            },
        )
    }

    /// A loop over the indexes below `count`.
    pub(super) fn repeat(
        &mut self,
        count: Expr,
        is_backwards: bool,
        work: impl FnOnce(&mut Self, Expr) -> Result<Expr>,
    ) -> Result<Expr> {
        let (place, zero) = (count.place, Expr::integer(0, Type::UNSIGNED, count.place));
        let index = self.temporary(Type::UNSIGNED, place);
        let (first, last) = if is_backwards { (count, zero) } else { (zero, count) };
        let test = self.arithmetic(Operator::NotEqual, index.clone(), last, place)?;
        let (step, work) = (
            self.built_in(if is_backwards { "--" } else { "++" }, vec![index.clone()], place)?,
            work(self, index.clone())?,
        );
        let body =
            Expr::sequence(if is_backwards { vec![step, work] } else { vec![work, step] }, place);
        Ok(Expr::sequence(
            vec![
                index.assign(first),
                Expr::new(ExprKind::While(test.into(), body.into()), Type::VOID, place),
            ],
            place,
        ))
    }

    /// Gives a new guard, and a cleanup that does `work` if the guard is set.
    pub(super) fn guarded(&mut self, work: Expr) -> (Expr, CleanupId) {
        let (place, guard) = (work.place, self.temporary(Type::INT, work.place));
        let body = &mut self.context.body;
        body.guards.push(local_of(&guard));
        body.cleanups.push(
            guard
                .clone()
                .then(Expr::sequence(vec![guard.clone().assign(Expr::int(0, place)), work], place)),
        );
        (guard, CleanupId(body.cleanups.len() - 1))
    }

    /// Has `work` done when the present block is left. Gives the step that sets its guard.
    pub(super) fn when_block_ends(&mut self, work: Expr) -> Expr {
        let (place, (guard, cleanup)) = (work.place, self.guarded(work));
        self.context.alive.push(cleanup);
        guard.assign(Expr::int(1, place))
    }

    pub(super) fn destroy_with_block(&mut self, object: Expr) -> Result<Option<Expr>> {
        let work = self.destroy(object, true)?;
        Ok(work.has_effect.then(|| self.when_block_ends(work)))
    }

    /// Gives the step that has a static object destroyed when the program ends.
    pub(super) fn destroy_at_exit(&mut self, object: Expr) -> Result<Option<Expr>> {
        let place = object.place;
        if self.destructor_of(&object.ty).is_none() {
            return Ok(None);
        }
        let function = self.new_private_function(place);
        self.build_body(function, |parser| {
            Ok(vec![Statement::Return {
                value: Some(parser.destroy(object, true)?),
                alive: Vec::new(),
                place,
            }])
        })?;
        let function = self.function_value(function, place);
        self.call_by_name("__at_exit", None, vec![function], place).map(Some)
    }

    /// An object that `make` constructs, and that dies with the whole expression.
    pub(super) fn make_temporary(
        &mut self,
        ty: Type,
        place: Place,
        make: impl FnOnce(&mut Self, Expr) -> Result<Expr>,
    ) -> Result<Expr> {
        self.size_of(&ty, place)?;
        let object = self.temporary(ty.clone(), place);
        let (local, make, work) =
            (local_of(&object), make(self, object.clone())?.into(), self.destroy(object, true)?);
        let guard = work.has_effect.then(|| {
            let (guard, cleanup) = self.guarded(work);
            self.context.temporaries.push((local, cleanup));
            local_of(&guard)
        });
        Ok(Expr::new(ExprKind::Temporary { local, make, guard }, ty, place))
    }

    /// `Point(1, 2)` or `int(x)`
    pub(super) fn functional_cast(
        &mut self,
        ty: Type,
        mut arguments: Vec<Expr>,
        place: Place,
    ) -> Result<Expr> {
        match (ty.class(), arguments.len()) {
            (Some(_), _) => self.make_temporary(ty.plain(), place, |parser, object| {
                parser.construct(object, arguments, true)
            }),
            (None, 0 | 1) => {
                self.explicit_cast(arguments.pop().unwrap_or(Expr::int(0, place)), &ty)
            }
            (None, given) => fail(place, say::c_argument_count(1, ty, given)),
        }
    }

    /// The address of a new copy of an argument.
    pub(super) fn copy_for_callee(&mut self, argument: Expr, ty: &Type) -> Result<Expr> {
        let (place, copy) = (argument.place, self.temporary(ty.plain(), argument.place));
        let construction =
            self.nested(|parser| parser.construct(copy.clone(), vec![argument], true))?;
        Ok(Expr::sequence(vec![construction, self.this_for(copy)], place))
    }

    /// Ends an expression whose value is not needed: its temporaries die, the newest first.
    pub(super) fn finish_statement(&mut self, expression: Expr) -> Expr {
        let (place, context) = (expression.place, &mut self.context);
        if context.temporaries.is_empty() {
            return expression;
        }
        let cleanups =
            context.temporaries.drain(..).rev().map(|it| context.body.cleanups[it.1.0].clone());
        Expr::sequence(std::iter::once(expression).chain(cleanups).collect(), place)
    }

    /// The same for one whose value, a number or a pointer, is needed afterwards.
    pub(super) fn finish_expression(&mut self, expression: Expr) -> Expr {
        if self.context.temporaries.is_empty() {
            return expression;
        }
        let (place, held) =
            (expression.place, self.temporary(expression.ty.plain(), expression.place));
        Expr::sequence(vec![self.finish_statement(held.clone().assign(expression)), held], place)
    }

    /// The temporaries that a reference is bound to live as long as it does.
    pub(super) fn keep_temporaries(&mut self) {
        self.context.alive.extend(self.context.temporaries.drain(..).map(|it| it.1));
    }

    /// Calls a function of the prelude, or the one of this name that `class` has.
    pub(super) fn call_by_name(
        &mut self,
        name: &str,
        class: Option<ClassId>,
        arguments: Vec<Expr>,
        place: Place,
    ) -> Result<Expr> {
        let own = class.and_then(|class| self.find_in(self.classes[class.0].scope, name));
        let Some(super::scope::Entity::Functions(functions, _)) =
            own.or_else(|| self.find_in(self.file_scope, name)).map(|it| it.entity)
        else {
            return self.unknown(name, place);
        };
        match self.best(&functions, None, &arguments) {
            Some((_, function)) => self.call_function(function, None, arguments, false, place),
            None => self.no_match(name, &functions, &arguments, place),
        }
    }

    /// new = "new" ("(" arguments)? (type | "(" type ")") ("[" expression "]" ("[" constant "]")*)? ("(" arguments)?
    pub(super) fn new_expression(&mut self, is_global: bool) -> Result<Expr> {
        let place = self.advance().place;
        let bracketed = self.bracketed_type()?;
        let placement =
            if bracketed.is_none() && self.eat("(") { self.arguments()? } else { Vec::new() };
        let (ty, count) = self.allocated_type(bracketed)?;
        let arguments = if self.eat("(") { self.arguments()? } else { Vec::new() };
        let (pointer, length) = (
            self.temporary(self.pointer_to(ty.plain()), place),
            self.temporary(Type::UNSIGNED, place),
        );
        let size = Expr::integer(self.size_of(&ty, place)?.into(), Type::UNSIGNED, place);
        let (size, construction) = match count {
            None => (size, self.construct(deref(pointer.clone()), arguments, true)?),
            Some(count) => {
                let count = length.clone().assign(self.convert(count, &Type::UNSIGNED)?);
                let construct = |parser: &mut Self, index| {
                    parser
                        .built_in("[]", vec![pointer.clone(), index], place)
                        .and_then(|it| parser.construct(it, Vec::new(), true))
                };
                let construction = if self.has_constructors(&ty) {
                    self.repeat(length, false, construct)?
                } else {
                    Expr::int(0, place)
                };
                return self
                    .arithmetic(Operator::Multiply, count, size, place)
                    .and_then(|size| self.allocate(None, size, placement, pointer, construction));
            }
        };
        self.allocate(ty.class().filter(|_| !is_global), size, placement, pointer, construction)
    }

    fn allocate(
        &mut self,
        class: Option<ClassId>,
        size: Expr,
        placement: Vec<Expr>,
        pointer: Expr,
        construction: Expr,
    ) -> Result<Expr> {
        let place = pointer.place;
        let memory =
            self.call_by_name("operator new", class, [vec![size], placement].concat(), place)?;
        let memory = cast(memory, &pointer.ty);
        Ok(Expr::sequence(
            vec![
                pointer.clone().assign(memory).then(construction),
                cast(pointer.clone(), &pointer.ty),
            ],
            place,
        ))
    }

    /// The type after `new`, and of an array its element and its length.
    fn allocated_type(&mut self, bracketed: Option<Type>) -> Result<(Type, Option<Expr>)> {
        let mut ty = match bracketed {
            Some(ty) => ty,
            None => match self.specifiers()? {
                specifiers if specifiers.has_type => self.pointers_to(specifiers.ty)?,
                _ => return self.unknown(self.text(), self.place()),
            },
        };
        if !self.eat("[") {
            let count = self
                .tree
                .classes
                .size(&ty)
                .zip(ty.element())
                .and_then(|(size, element)| size.checked_div(self.tree.classes.size(element)?));
            return Ok((
                ty.element().cloned().unwrap_or(ty),
                count.map(|it| Expr::int(it.into(), self.place())),
            ));
        }
        let count = if self.is("]") { Expr::int(1, self.place()) } else { self.expression()? };
        self.expect("]")?;
        if self.is("[") {
            ty = self.declarator(ty)?.ty;
        }
        Ok((ty, Some(count)))
    }

    /// delete = "delete" ("[" expression? "]")? unary
    pub(super) fn delete_expression(&mut self, is_global: bool) -> Result<Expr> {
        let (place, is_array) = (self.advance().place, self.is("["));
        if is_array {
            self.skip()?;
        }
        let operand = self.unary().and_then(|it| self.scalar(it))?;
        let Some(ty) = operand.ty.pointee().cloned() else {
            return fail(place, say::c_bad_operand("delete", &operand.ty));
        };
        let pointer = self.temporary(operand.ty.plain(), place);
        let work = match self.destructor_of(&ty) {
            Some(destructor) if !is_array && !is_global && ty.class().is_some() => self
                .call_with_flag(
                    destructor,
                    Some(deref(pointer.clone())),
                    Some(IS_WHOLE_OBJECT | RELEASES_MEMORY),
                    Vec::new(),
                    true,
                    place,
                )?,
            destructor => {
                let mut steps = Vec::new();
                if destructor.is_some() {
                    // The heap knows how long the array is.
                    let (bytes, size) = (
                        self.call_by_name("__block_size", None, vec![pointer.clone()], place)?,
                        self.size_of(&ty, place)?,
                    );
                    let count = self.arithmetic(
                        Operator::Divide,
                        bytes,
                        Expr::integer(size.into(), Type::UNSIGNED, place),
                        place,
                    )?;
                    steps.push(self.repeat(count, true, |parser, index| {
                        parser
                            .built_in("[]", vec![pointer.clone(), index], place)
                            .and_then(|it| parser.destroy(it, true))
                    })?);
                }
                steps.push(
                    self.release(ty.class().filter(|_| !is_array && !is_global), pointer.clone())?,
                );
                Expr::sequence(steps, place)
            }
        };
        Ok(pointer.assign(operand).then(work))
    }

    /// A class's own `operator delete` may take the size too.
    pub(super) fn release(&mut self, class: Option<ClassId>, pointer: Expr) -> Result<Expr> {
        let (place, size) =
            (pointer.place, class.and_then(|class| self.tree.classes[class].size).unwrap_or(0));
        let with_size = vec![pointer.clone(), Expr::integer(size.into(), Type::UNSIGNED, place)];
        self.call_by_name("operator delete", class, vec![pointer], place)
            .or_else(|_| self.call_by_name("operator delete", class, with_size, place))
    }
}
