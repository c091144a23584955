//! Calls: the arguments, with the hidden ones and the defaults, and the result.

use super::conversion::cast;
use super::{Parser, fail, followed};
use crate::language::say;
use crate::turbo_c::compiler::Result;
use crate::turbo_c::compiler::tree::{Call, Callee, Expr, ExprKind, FunctionId};
use crate::turbo_c::compiler::types::{Kind, Real, Signature, Type};
use crate::turbo_c::source::{Diagnostic, Place};

impl Parser {
    /// `callee(arguments)`
    pub(super) fn call(&mut self, callee: Expr, arguments: Vec<Expr>) -> Result<Expr> {
        let place = callee.place;
        let (pointer, hidden) = match callee.kind {
            ExprKind::Overloads(overloads) => {
                let function = self.choose(&overloads, &arguments, place)?;
                return self.call_function(
                    function,
                    overloads.object,
                    arguments,
                    overloads.qualifier.is_none(),
                    place,
                );
            }
            ExprKind::Bound(object, pointer) => {
                (cast(*pointer, &self.pointer_to(callee.ty)), vec![self.this_for(*object)])
            }
            _ if callee.ty.class().is_some() && self.is_cpp => {
                return self.operator("()", [vec![callee], arguments].concat(), place);
            }
            _ => (self.value(callee)?, Vec::new()),
        };
        let Some(signature) = pointer.ty.pointee().and_then(Type::signature).cloned() else {
            return fail(place, say::c_not_a_function(&pointer.ty));
        };
        self.check_count(&signature, arguments.len(), say::c_the_function(), None, place)?;
        self.finish_call(Callee::Pointer(pointer), &signature, hidden, arguments, place)
    }

    /// Calls a function that has been chosen. A virtual one goes by its object's table if `may_dispatch`.
    pub(super) fn call_function(
        &mut self,
        function: FunctionId,
        object: Option<Expr>,
        arguments: Vec<Expr>,
        may_dispatch: bool,
        place: Place,
    ) -> Result<Expr> {
        self.call_with_flag(function, object, None, arguments, may_dispatch, place)
    }

    /// Constructors and destructors take a hidden `flag` after their object.
    pub(super) fn call_with_flag(
        &mut self,
        function: FunctionId,
        object: Option<Expr>,
        flag: Option<i64>,
        mut arguments: Vec<Expr>,
        may_dispatch: bool,
        place: Place,
    ) -> Result<Expr> {
        let (declared, callable) = (&self.tree.functions[function.0], &self.callables[function.0]);
        let (name, signature) = (declared.name.clone(), declared.signature.clone());
        let (class, slot) =
            (callable.class.filter(|_| callable.has_this), callable.slot.filter(|_| may_dispatch));
        if let Some(owner) = callable.class {
            self.check_visible(owner, callable.visibility, &name, place)?;
        }
        while let Some(Some((cursor, scope))) =
            self.callables[function.0].defaults.get(arguments.len()).cloned()
        {
            arguments.push(self.replay(cursor, scope, Parser::assignment)?);
        }
        self.check_count(&signature, arguments.len(), &name, Some(function), place)?;
        if class.is_none() && self.tree.functions[function.0].body.is_none() {
            self.lint_format(&name, &arguments);
        }
        let mut hidden = match (class, object) {
            (Some(class), Some(object)) => {
                let object = self.base_of(object, class);
                vec![self.this_for(object)]
            }
            (Some(_), None) => return fail(place, say::c_needs_object(name)),
            (None, _) => Vec::new(),
        };
        hidden.extend(flag.map(|flag| Expr::int(flag, place)));
        let callee = match slot {
            Some(slot) => {
                Callee::Virtual { slot, object: signature.result.class().into_iter().count() }
            }
            None => Callee::Direct(self.use_function(function, place)),
        };
        self.finish_call(callee, &signature, hidden, arguments, place)
    }

    pub(super) fn use_function(&mut self, function: FunctionId, place: Place) -> FunctionId {
        // What the library uses for the student is used at the student's line.
        let outer = self.context.function.and_then(|it| self.tree.functions[it.0].first_use);
        let place = outer.filter(|_| self.sources.is_library(place)).unwrap_or(place);
        self.tree.functions[function.0].first_use.get_or_insert(place);
        function
    }

    pub(super) fn function_value(&mut self, function: FunctionId, place: Place) -> Expr {
        let ty = Kind::Function(self.tree.functions[function.0].signature.clone()).into();
        Expr::new(ExprKind::Function(self.use_function(function, place)), ty, place)
    }

    pub(super) fn this_for(&mut self, object: Expr) -> Expr {
        let ty = object.ty.clone().pointer(self.usual_reach());
        cast(self.address_of(object), &ty)
    }

    fn check_count(
        &self,
        signature: &Signature,
        given: usize,
        name: &str,
        function: Option<FunctionId>,
        place: Place,
    ) -> Result<()> {
        let wanted = signature.parameters.len();
        if !signature.is_prototype || given == wanted || (given > wanted && signature.is_variadic) {
            return Ok(());
        }
        let error = Diagnostic::error(place, say::c_argument_count(wanted, name, given));
        Err(function.into_iter().fold(error, |error, it| self.with_declaration(error, it)).into())
    }

    /// Adds a note that shows how a function is declared.
    pub(super) fn with_declaration(&self, error: Diagnostic, function: FunctionId) -> Diagnostic {
        let function = &self.tree.functions[function.0];
        let ty = Type::from(Kind::Function(function.signature.clone()));
        error.with_note(
            Some(function.place).filter(|&it| !self.sources.is_library(it)),
            ty.declare(&function.name),
        )
    }

    fn finish_call(
        &mut self,
        callee: Callee,
        signature: &Signature,
        hidden: Vec<Expr>,
        given: Vec<Expr>,
        place: Place,
    ) -> Result<Expr> {
        let mut arguments = hidden;
        for (index, argument) in given.into_iter().enumerate() {
            arguments.push(match signature.parameters.get(index) {
                Some(ty) if self.is_passed_by_address(ty) => self.copy_for_callee(argument, ty)?,
                Some(ty) => self.convert(argument, ty)?,
                None => self.value(argument).map(promoted_argument)?,
            });
            let argument = &arguments[arguments.len() - 1];
            self.size_of(&argument.ty, argument.place)?;
        }
        let result = signature.result.plain();
        if result.class().is_none() {
            return Ok(followed(Expr::new(
                ExprKind::Call(Call { callee, arguments }.into()),
                result,
                place,
            )));
        }
        self.make_temporary(result, place, |parser, object| {
            arguments.insert(0, parser.this_for(object));
            Ok(Expr::new(ExprKind::Call(Call { callee, arguments }.into()), Type::VOID, place))
        })
    }
}

/// An argument for which no parameter says what it must be.
fn promoted_argument(argument: Expr) -> Expr {
    let ty = if argument.ty.kind == Kind::Real(Real::Float) {
        Type::DOUBLE
    } else {
        argument.ty.promoted()
    };
    cast(argument, &ty)
}
