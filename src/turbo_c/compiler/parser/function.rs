//! Declarations and definitions of functions.
//!
//! The body of a function within a class is put aside until the end of the file, when all names
//! are known. That of the library's functions and of templates is parsed only if they are used.

use std::collections::HashMap;
use std::sync::Arc;

use super::cursor::Cursor;
use super::declarator::{CONSTRUCTOR, CONVERSION, DESTRUCTOR, Declarator, Parameter};
use super::scope::{Entity, Found, ScopeId, Visibility};
use super::specifier::Specifiers;
use super::statement::{NamedLabel, Switch};
use super::{Parser, conversion, deref, fail};
use crate::language::say;
use crate::turbo_c::compiler::Result;
use crate::turbo_c::compiler::tree::{
    Body, CleanupId, Expr, Function, FunctionId, LabelId, LocalId, Statement,
};
use crate::turbo_c::compiler::types::{ClassId, Kind, Name, Reach, Real, Signature, Type};
use crate::turbo_c::source::{Diagnostic, Place};

/// What the parser knows of a function, beside the tree's [`Function`].
#[derive(Default)]
pub struct Callable {
    /// Without its class.
    pub member_name: Name,
    pub class: Option<ClassId>,
    pub has_this: bool,
    pub visibility: Visibility,
    pub is_virtual: bool,
    /// The `far` of `void far f()`.
    pub reach: Option<Reach>,
    pub is_pure: bool,
    /// Its place in the table of its class.
    pub slot: Option<u16>,
    pub defaults: Vec<Option<(Cursor, ScopeId)>>,
    pub deferred: Option<Deferred>,
    is_defined: bool,
}

/// A body that has not been parsed yet.
pub struct Deferred {
    /// `None` for a member that the compiler writes itself.
    pub text: Option<Cursor>,
    pub scope: ScopeId,
    pub parameters: Vec<Parameter>,
    pub is_only_on_demand: bool,
}

/// The function whose body is being read.
#[derive(Default)]
pub struct Context {
    pub function: Option<FunctionId>,
    pub body: Body,
    /// The compiler writes this function itself.
    pub is_implicit: bool,
    pub this: Option<Expr>,
    /// The object to construct, in a function that returns one.
    pub result: Option<Expr>,
    /// The variables that have a destructor, and the temporaries of the present expression.
    pub alive: Vec<CleanupId>,
    pub temporaries: Vec<(LocalId, CleanupId)>,
    pub labels: HashMap<Name, NamedLabel>,
    /// Where `continue` and `break` lead.
    pub next: Option<LabelId>,
    pub exit: Option<LabelId>,
    pub switch: Option<Switch>,
    pub loop_variables: Vec<(ScopeId, Name)>,
    /// Inline assembler has taken BP for a value of its own.
    pub has_set_bp: bool,
}

pub fn plain_signature(result: Type, parameters: Vec<Type>) -> Arc<Signature> {
    Arc::new(Signature {
        result,
        parameters,
        is_variadic: false,
        is_prototype: true,
        is_const: false,
    })
}

impl Parser {
    pub(super) fn new_function(
        &mut self,
        member_name: &Name,
        class: Option<ClassId>,
        signature: Arc<Signature>,
        place: Place,
    ) -> FunctionId {
        let own = class.map_or("", |class| &self.classes[class.0].name);
        let name = match &**member_name {
            CONSTRUCTOR => own.to_owned(),
            DESTRUCTOR => format!("~{own}"),
            CONVERSION => format!("operator {}", signature.result),
            other => other.to_owned(),
        };
        let name: Name = class
            .map_or(name.clone(), |class| format!("{}::{name}", self.classes[class.0].ty))
            .into();
        let is_c = !self.is_cpp || (self.has_c_linkage && class.is_none()) || &*name == "main";
        let key = if is_c { name.clone() } else { format!("{name}{signature}").into() };
        self.tree.functions.push(Function {
            name,
            key,
            signature,
            place,
            is_interrupt: false,
            is_inline: false,
            is_weak: false,
            first_use: None,
            body: None,
        });
        self.callables.push(Callable {
            member_name: member_name.clone(),
            class,
            has_this: class.is_some(),
            ..Callable::default()
        });
        FunctionId(self.callables.len() - 1)
    }

    /// A function that no other file can name.
    pub(super) fn new_private_function(&mut self, place: Place) -> FunctionId {
        let function =
            self.new_function(&"".into(), None, plain_signature(Type::VOID, Vec::new()), place);
        self.tree.functions[function.0].key = format!("#{}", function.0).into();
        function
    }

    pub(super) fn add_overload(&mut self, scope: ScopeId, name: &Name, function: FunctionId) {
        match self.scopes[scope.0].names.get_mut(name) {
            Some(Entity::Functions(functions, _)) if self.is_cpp => functions.push(function),
            _ => {
                _ = self.scopes[scope.0]
                    .names
                    .insert(name.clone(), Entity::Functions(vec![function], Vec::new()))
            }
        }
    }

    /// In C, a function that is called before it is declared returns `int`.
    pub(super) fn declare_implicitly(&mut self, name: &Name, place: Place) -> Found {
        let signature = Signature {
            result: Type::INT,
            parameters: Vec::new(),
            is_variadic: false,
            is_prototype: false,
            is_const: false,
        };
        let function = self.new_function(name, None, Arc::new(signature), place);
        self.add_overload(self.file_scope, name, function);
        Found { entity: Entity::Functions(vec![function], Vec::new()), scope: self.file_scope }
    }

    /// The function that an earlier declaration has made, or a new one.
    pub(super) fn declare_function(
        &mut self,
        specifiers: &Specifiers,
        declarator: &Declarator,
    ) -> Result<FunctionId> {
        let Declarator { name, place, ty, qualifier, parameters, is_interrupt } = declarator;
        let mut signature =
            ty.signature().cloned().unwrap_or_else(|| plain_signature(Type::VOID, Vec::new()));
        if matches!(&**name, CONSTRUCTOR | DESTRUCTOR) {
            Arc::make_mut(&mut signature).result = Type::VOID;
        }
        let scope = &self.scopes[self.scope.0];
        let (is_member, is_instance) = (
            scope.class.is_some() && !specifiers.is_friend,
            scope.is_template && qualifier.is_none(),
        );
        let home = qualifier.unwrap_or(if is_member { self.scope } else { self.file_scope });
        let class = self.scopes[home.0].class;
        let known = match self.scopes[home.0].names.get(name) {
            Some(Entity::Functions(functions, _)) if !is_instance => functions.clone(),
            _ => Vec::new(),
        };
        let is_same = |other: &Signature| {
            let has_same_result = &**name != CONVERSION || other.result == signature.result;
            other.parameters == signature.parameters
                && other.is_const == signature.is_const
                && has_same_result
        };
        let earlier = known
            .iter()
            .copied()
            .find(|it| !self.is_cpp || is_same(&self.tree.functions[it.0].signature));
        // The student's function takes the place of one of the library's.
        let is_replaced = |it: &FunctionId| {
            self.sources.is_library(self.tree.functions[it.0].place)
                && !self.sources.is_library(*place)
        };
        let function = match earlier {
            Some(earlier) if !is_replaced(&earlier) => {
                self.redeclare(earlier, signature, *place)?
            }
            Some(earlier) if !signature.is_prototype && !self.is_at_body(declarator)? => earlier,
            None if qualifier.is_some() && !is_member && class.is_some() => {
                let error =
                    Diagnostic::error(*place, say::c_not_declared_in_class(ty.declare(name)));
                return Err(known
                    .into_iter()
                    .fold(error, |error, it| self.with_declaration(error, it))
                    .into());
            }
            _ => {
                let function = self.new_function(name, class, signature, *place);
                if let Some(Entity::Functions(functions, _)) =
                    self.scopes[home.0].names.get_mut(name)
                {
                    functions.retain(|&it| Some(it) != earlier);
                }
                if !is_instance {
                    self.add_overload(home, name, function);
                }
                let is_allocator = matches!(&**name, "operator new" | "operator delete");
                self.callables[function.0].has_this &= !specifiers.is_static && !is_allocator;
                function
            }
        };
        if self.is_in_function()
            && class.is_none()
            && let Some(entity) = self.scopes[home.0].names.get(name).cloned()
        {
            self.define(name, entity);
        }
        let (declared, callable) =
            (&mut self.tree.functions[function.0], &mut self.callables[function.0]);
        if specifiers.is_static && class.is_none() {
            declared.key = format!("#{}", function.0).into();
        }
        declared.is_interrupt |= is_interrupt;
        declared.is_weak |= specifiers.is_inline;
        callable.is_virtual |= specifiers.is_virtual;
        callable.reach = ty.reach.or(callable.reach);
        callable.defaults.resize(parameters.len().max(callable.defaults.len()), None);
        for (known, parameter) in callable.defaults.iter_mut().zip(parameters) {
            *known = parameter.default.clone().or(known.take());
        }
        Ok(function)
    }

    /// Refuses a second declaration under which the calls so far would be wrong.
    fn redeclare(
        &mut self,
        function: FunctionId,
        signature: Arc<Signature>,
        place: Place,
    ) -> Result<FunctionId> {
        let known = &self.tree.functions[function.0].signature;
        let shape = |ty: &Type| {
            (self.tree.classes.size(ty).unwrap_or(2).max(2), ty.is_real(), ty.class().is_some())
        };
        let has_same_parameters =
            known.parameters.iter().map(shape).eq(signature.parameters.iter().map(shape));
        if shape(&known.result) != shape(&signature.result)
            || (known.is_prototype && signature.is_prototype && !has_same_parameters)
        {
            let declared = &self.tree.functions[function.0];
            let is_implicit = declared.first_use == Some(declared.place);
            let sentence =
                if is_implicit { say::c_used_before_declared } else { say::c_declared_otherwise };
            return Err(self
                .with_declaration(Diagnostic::error(place, sentence(&declared.name)), function)
                .into());
        }
        let known = Arc::make_mut(&mut self.tree.functions[function.0].signature);
        *known = if signature.is_prototype {
            (*signature).clone()
        } else {
            Signature { result: signature.result.clone(), ..known.clone() }
        };
        Ok(function)
    }

    /// Whether a function's body comes next, or the old-style declarations of its parameters.
    pub(super) fn is_at_body(&mut self, declarator: &Declarator) -> Result<bool> {
        let is_old_style = !declarator.parameters.is_empty()
            && declarator.ty.signature().is_some_and(|it| !it.is_prototype);
        Ok(self.is("{")
            || (self.is(":") && &*declarator.name == CONSTRUCTOR)
            || (is_old_style && self.is_at_type()?))
    }

    /// function-body = old-style-declaration* (":" member-initializers)? block
    pub(super) fn function_definition(
        &mut self,
        function: FunctionId,
        specifiers: &Specifiers,
        declarator: Declarator,
    ) -> Result<()> {
        let Declarator { mut parameters, place, qualifier, .. } = declarator;
        let is_in_class = self.scopes[self.scope.0].class.is_some();
        if self.is_in_function() && !is_in_class {
            return fail(place, say::c_function_in_function(&self.tree.functions[function.0].name));
        }
        if std::mem::replace(&mut self.callables[function.0].is_defined, true) {
            return fail(place, say::c_declared_twice(&self.tree.functions[function.0].name));
        }
        while !self.is("{") && !self.is(":") {
            self.old_style_declaration(&mut parameters)?;
        }
        let is_only_on_demand = self.sources.is_library(place)
            || self.outwards().any(|it| self.scopes[it.0].is_template);
        let is_inline = (is_in_class || specifiers.is_inline)
            && self.is_cpp
            && (self.sources.is_library(place) || !self.has_loop_in_body()?);
        let declared = &mut self.tree.functions[function.0];
        (declared.place, declared.is_inline) = (place, is_inline);
        declared.is_weak |= is_in_class || is_only_on_demand || specifiers.is_inline;
        let scope = qualifier.map_or(self.scope, |class| self.member_scope(class));
        let body =
            Deferred { text: Some(self.cursor.clone()), scope, parameters, is_only_on_demand };
        if !is_in_class && !is_only_on_demand {
            return self.within(scope, |parser| parser.parse_body(function, body));
        }
        self.callables[function.0].deferred = Some(body);
        self.skip_to(&["{"]).and_then(|()| self.skip())
    }

    /// Borland does not expand such a function inline.
    fn has_loop_in_body(&mut self) -> Result<bool> {
        let end = self.look_ahead(|parser| {
            parser.skip_to(&["{"]).and_then(|()| parser.skip()).map(|()| parser.cursor.at)
        })?;
        Ok((0..end - self.cursor.at)
            .any(|ahead| matches!(&*self.peek(ahead).text, "for" | "while" | "switch" | "goto")))
    }

    /// `int a, b;` after `max(a, b)`.
    fn old_style_declaration(&mut self, parameters: &mut [Parameter]) -> Result<()> {
        if !self.is_at_type()? {
            return self.expect("{");
        }
        let specifiers = self.specifiers()?;
        loop {
            let Declarator { name, place, ty, .. } = self.named_declarator(&specifiers)?;
            let Some(parameter) = parameters.iter_mut().find(|it| it.name == name) else {
                return fail(place, say::c_not_a_parameter(name));
            };
            parameter.ty = self.adjusted(ty);
            if !self.eat(",") {
                return self.expect(";");
            }
        }
    }

    /// Parses the bodies that are due, and tells whether there were any.
    pub(super) fn parse_deferred(&mut self, first: usize) -> Result<bool> {
        let mut has_parsed = false;
        for function in (first..self.callables.len()).map(FunctionId) {
            let (first_use, callable) =
                (self.tree.functions[function.0].first_use, &mut self.callables[function.0]);
            if let Some(body) =
                callable.deferred.take_if(|it| first_use.is_some() || !it.is_only_on_demand)
            {
                let (cursor, is_on_demand) =
                    (body.text.clone().unwrap_or(self.cursor.clone()), body.is_only_on_demand);
                let parsed =
                    self.replay(cursor, body.scope, |parser| parser.parse_body(function, body));
                parsed.map_err(|error| {
                    if is_on_demand {
                        error.with_note(first_use, say::c_used_here())
                    } else {
                        *error
                    }
                })?;
                has_parsed = true;
            } else if first_use.is_some() && !callable.is_defined && callable.class.is_none() {
                callable.is_defined = true;
                has_parsed |= self.define_by_template(function)?;
            }
        }
        Ok(has_parsed)
    }

    /// Gives `function` the statements that `build` makes, in a context of their own.
    pub(super) fn build_body(
        &mut self,
        function: FunctionId,
        build: impl FnOnce(&mut Self) -> Result<Vec<Statement>>,
    ) -> Result<()> {
        let outer = std::mem::replace(
            &mut self.context,
            Context { function: Some(function), ..Context::default() },
        );
        let scope = self.new_scope(Some(self.scope));
        self.scopes[scope.0].function = Some(function);
        let statements = self.within(scope, build)?;
        let Context { body, labels, .. } = std::mem::replace(&mut self.context, outer);
        if let Some((place, name)) =
            labels.iter().filter_map(|(name, label)| Some((label.wanted_at?, name))).min()
        {
            return fail(place, say::c_no_label(name));
        }
        self.tree.functions[function.0].body = Some(Body { statements, ..body });
        Ok(())
    }

    fn parse_body(&mut self, function: FunctionId, deferred: Deferred) -> Result<()> {
        self.build_body(function, |parser| {
            let (place, first_static) =
                (parser.tree.functions[function.0].place, parser.tree.globals.len());
            parser.context.is_implicit = deferred.text.is_none();
            let flag = parser.hidden_parameters(function, place)?;
            let (arguments, mut statements) =
                parser.named_parameters(function, &deferred.parameters)?;
            statements.extend(parser.member_prologue(function, flag, arguments.first())?);
            // The block shares the parameters' scope, but may hide them, as Turbo C 2 allows.
            let scope = parser.new_scope(Some(parser.scope));
            if deferred.text.is_some() {
                statements.extend(parser.within(scope, Parser::block)?);
                parser.end_scopes(0, first_static);
            }
            let end = if deferred.text.is_some() { parser.previous().place } else { place };
            parser.context.body.end = end;
            statements.push(Statement::Return {
                value: None,
                alive: parser.context.alive.clone(),
                place: end,
            });
            Ok(statements)
        })
    }

    /// Declares where the result goes, `this`, and the flag of a constructor or a destructor.
    fn hidden_parameters(&mut self, function: FunctionId, place: Place) -> Result<Option<Expr>> {
        let (signature, callable) =
            (self.tree.functions[function.0].signature.clone(), &self.callables[function.0]);
        let (class, has_flag) =
            (callable.class.filter(|_| callable.has_this), self.has_flag(function));
        if signature.result.class().is_some() {
            self.size_of(&signature.result, place)?;
            self.context.result =
                Some(deref(self.temporary(self.pointer_to(signature.result.plain()), place)));
        }
        if let Some(class) = class {
            let ty =
                self.pointer_to(self.classes[class.0].ty.clone().made_const(signature.is_const));
            self.context.this = Some(self.new_local(&"this".into(), ty, place));
        }
        Ok(has_flag.then(|| self.temporary(Type::INT, place)))
    }

    /// Gives the parameters as the body sees them, and what must run to make them so.
    fn named_parameters(
        &mut self,
        function: FunctionId,
        parameters: &[Parameter],
    ) -> Result<(Vec<Expr>, Vec<Statement>)> {
        let is_prototype = self.tree.functions[function.0].signature.is_prototype;
        let mut received: Vec<Expr> = Vec::new();
        for Parameter { name, place, ty, .. } in parameters {
            self.size_of(ty, *place)?;
            received.push(match ty.kind {
                Kind::Real(Real::Float) if !is_prototype => self.temporary(Type::DOUBLE, *place),
                _ if self.is_passed_by_address(ty) => self.new_local(
                    name,
                    Kind::Reference(ty.clone().into(), self.usual_reach()).into(),
                    *place,
                ),
                _ => self.new_local(name, ty.clone(), *place),
            });
        }
        self.context.body.parameters = self.context.body.locals.len();
        let mut steps: Vec<Expr> = Vec::new();
        for (Parameter { name, place, ty, .. }, variable) in parameters.iter().zip(&mut received) {
            if self.is_passed_by_address(ty) {
                steps.extend(self.destroy_with_block(deref(variable.clone()))?);
            } else if variable.ty.kind != ty.kind {
                let wide = std::mem::replace(variable, self.new_local(name, ty.clone(), *place));
                steps.push(variable.clone().assign(conversion::cast(wide, ty)));
            }
            self.define(name, Entity::Object(variable.clone()));
        }
        Ok((
            received.into_iter().map(super::followed).collect(),
            steps.into_iter().map(Statement::Expression).collect(),
        ))
    }

    /// A file's objects are constructed by a function of its own, whose body is open throughout.
    pub(super) fn begin_starter(&mut self) -> FunctionId {
        self.context = Context::default();
        self.new_private_function(Place::default())
    }

    pub(super) fn end_starter(&mut self, starter: FunctionId) {
        let mut body = std::mem::take(&mut self.context.body);
        body.statements.push(Statement::Return {
            value: None,
            alive: Vec::new(),
            place: Place::default(),
        });
        self.tree.functions[starter.0].body = Some(body);
        self.tree.starters.push(starter);
    }
}
