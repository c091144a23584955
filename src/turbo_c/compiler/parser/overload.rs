//! Chooses among the functions of one name, by how well each argument fits its parameter.
//!
//! Each conversion has a [`Cost`], and the function whose worst one is the cheapest wins. Of two
//! that cost the same, the one that was declared first does.

use super::conversion::is_null;
use super::declarator::{CONSTRUCTOR, CONVERSION};
use super::scope::Entity;
use super::{Parser, fail};
use crate::language::say;
use crate::turbo_c::compiler::Result;
use crate::turbo_c::compiler::tree::{Expr, ExprKind, FunctionId, Overloads};
use crate::turbo_c::compiler::types::{ClassId, Kind, Name, Real, Type};
use crate::turbo_c::source::{Diagnostic, Place};

type Cost = u32;

const EXACT: Cost = 0;
/// `const` is added or dropped.
const QUALIFIED: Cost = 1;
const PROMOTED: Cost = 4;
/// Plus one for each step from a class to its base.
const STANDARD: Cost = 10;
const TO_VOID_POINTER: Cost = 30;
/// Added where a reference gets a temporary, through which it could change nothing.
const TEMPORARY: Cost = 40;
const BY_USER: Cost = 100;
const UNRELATED_POINTER: Cost = 200;
const ELLIPSIS: Cost = 300;

/// An error lists no more functions than this.
const MOST_CANDIDATES: usize = 8;

/// A value of which only the type is known.
fn some(ty: &Type, place: Place) -> Expr {
    let value = Expr::new(ExprKind::Old, ty.clone(), place);
    if ty.referent().is_some() { super::deref(value) } else { value }
}

impl Parser {
    pub(super) fn choose(
        &mut self,
        overloads: &Overloads,
        arguments: &[Expr],
        place: Place,
    ) -> Result<FunctionId> {
        // With one function, a wrong argument gets a message of its own.
        if let ([only], []) = (&overloads.functions[..], &overloads.templates[..]) {
            return Ok(*only);
        }
        let mut functions = overloads.functions.clone();
        functions.extend(self.instances_for(&overloads.templates, arguments)?);
        let best = self.best(&functions, overloads.object.as_ref(), arguments);
        best.map_or_else(
            || self.no_match(&overloads.name, &functions, arguments, place),
            |it| Ok(it.1),
        )
    }

    pub(super) fn no_match<T>(
        &self,
        name: &str,
        functions: &[FunctionId],
        arguments: &[Expr],
        place: Place,
    ) -> Result<T> {
        let types: Vec<String> =
            arguments.iter().map(|it| self.decayed(&it.ty).to_string()).collect();
        let mut error = Diagnostic::error(place, say::c_no_overload(name, types.join(", ")));
        // The student's own come first.
        let mut functions = functions.to_vec();
        functions.sort_by_key(|it| self.sources.is_library(self.tree.functions[it.0].place));
        error = functions
            .iter()
            .take(MOST_CANDIDATES)
            .fold(error, |error, &it| self.with_declaration(error, it));
        if functions.len() > MOST_CANDIDATES {
            error =
                error.with_note(None, say::c_more_candidates(functions.len() - MOST_CANDIDATES));
        }
        Err(error.into())
    }

    pub(super) fn best(
        &self,
        functions: &[FunctionId],
        object: Option<&Expr>,
        arguments: &[Expr],
    ) -> Option<(Vec<Cost>, FunctionId)> {
        let costs =
            functions.iter().filter_map(|&it| Some((self.costs(it, object, arguments, true)?, it)));
        costs.min_by(|one, other| one.0.cmp(&other.0))
    }

    /// What each argument costs, the dearest first.
    fn costs(
        &self,
        function: FunctionId,
        object: Option<&Expr>,
        arguments: &[Expr],
        may_ask_user: bool,
    ) -> Option<Vec<Cost>> {
        let (signature, callable) =
            (&self.tree.functions[function.0].signature, &self.callables[function.0]);
        let is_complete = (arguments.len()..signature.parameters.len())
            .all(|it| callable.defaults.get(it).is_some_and(Option::is_some));
        if !is_complete {
            return None;
        }
        let cost = |(index, argument): (usize, &Expr)| match signature.parameters.get(index) {
            Some(ty) => self.cost(argument, ty).or_else(|| {
                (may_ask_user && self.user_conversion(argument, ty).is_some()).then_some(BY_USER)
            }),
            None => signature.is_variadic.then_some(ELLIPSIS),
        };
        let mut costs: Vec<Cost> = arguments.iter().enumerate().map(cost).collect::<Option<_>>()?;
        // Borland only warns of a constant object that meets a function which may change it.
        costs.extend(object.map(|it| {
            if it.ty.is_const == signature.is_const {
                EXACT
            } else {
                QUALIFIED + Cost::from(it.ty.is_const)
            }
        }));
        costs.sort_by(|one, other| other.cmp(one));
        Some(costs)
    }

    pub(super) fn decayed(&self, ty: &Type) -> Type {
        if ty.element().is_some() || ty.signature().is_some() {
            self.adjusted(ty.clone())
        } else {
            ty.plain()
        }
    }

    /// Of the conversions that the language itself has.
    fn cost(&self, value: &Expr, to: &Type) -> Option<Cost> {
        if let ExprKind::Overloads(overloads) = &value.kind {
            let wanted = to.pointee().or(to.referent())?;
            let is_wanted =
                |it: &FunctionId| wanted.signature() == Some(&self.tree.functions[it.0].signature);
            let otherwise = (overloads.functions.len() == 1).then_some(if wanted.is_void() {
                TO_VOID_POINTER
            } else {
                UNRELATED_POINTER
            });
            return if overloads.functions.iter().any(is_wanted) { Some(EXACT) } else { otherwise };
        }
        if let Some(referent) = to.referent() {
            let is_bound = value.is_object()
                && (value.ty.kind == referent.kind || self.is_kind_of(&value.ty, referent));
            let cost =
                if value.ty.kind == referent.kind { EXACT } else { self.cost(value, referent)? };
            let is_in_vain = !is_bound && !referent.is_const;
            return Some(
                cost + if is_in_vain {
                    TEMPORARY
                } else {
                    Cost::from(value.ty.is_const != referent.is_const)
                },
            );
        }
        let from = self.decayed(&value.ty);
        let steps =
            |from: &Type, to: &Type| Some(STANDARD + self.distance(from.class()?, to.class()?)?);
        match (&from.kind, &to.kind) {
            (one, other) if one == other => Some(EXACT),
            (Kind::Class(..), _) => steps(&from, to),
            (Kind::Pointer(from, _), Kind::Pointer(to, _)) if from.kind == to.kind => {
                Some(QUALIFIED + Cost::from(from.is_const && !to.is_const))
            }
            (Kind::Pointer(_, _), Kind::Pointer(to, _)) if to.is_void() => Some(TO_VOID_POINTER),
            (_, Kind::Pointer(..) | Kind::MemberPointer(..)) if is_null(value) => {
                Some(STANDARD + 2)
            }
            (Kind::Pointer(from, _), Kind::Pointer(to, _)) => steps(from, to).or(Some(
                UNRELATED_POINTER + Cost::from(!(from.is_character() && to.is_character())),
            )),
            (Kind::Real(Real::Float), Kind::Real(Real::Double)) => Some(PROMOTED),
            _ if !from.is_arithmetic() || !to.is_arithmetic() => None,
            _ if from.promoted().kind == to.kind => Some(PROMOTED),
            (_, Kind::Enum(_)) => Some(TO_VOID_POINTER),
            _ => Some(STANDARD + Cost::from(from.is_real() != to.is_real())),
        }
    }

    /// The functions of this name that the class declares itself.
    pub(super) fn own_functions(&self, class: ClassId, name: &str) -> Vec<FunctionId> {
        match self.scopes[self.classes[class.0].scope.0].names.get(name) {
            Some(Entity::Functions(functions, _)) => functions.clone(),
            _ => Vec::new(),
        }
    }

    pub(super) fn conversions_of(&self, class: ClassId) -> Vec<FunctionId> {
        self.parts_of(class)
            .iter()
            .flat_map(|part| self.own_functions(part.class, CONVERSION))
            .collect()
    }

    /// The constructor or the conversion function that makes a `to` of `value`.
    pub(super) fn user_conversion(&self, value: &Expr, to: &Type) -> Option<FunctionId> {
        let to = to.referent().unwrap_or(to);
        let constructors =
            to.class().into_iter().flat_map(|class| self.own_functions(class, CONSTRUCTOR));
        let constructors = constructors.filter_map(|it| {
            Some((*self.costs(it, None, std::slice::from_ref(value), false)?.first()?, it))
        });
        let conversions = value.ty.class().into_iter().flat_map(|class| self.conversions_of(class));
        let conversions = conversions.filter_map(|it| {
            Some((
                self.cost(&some(&self.tree.functions[it.0].signature.result, value.place), to)?,
                it,
            ))
        });
        constructors
            .chain(conversions)
            .filter(|it| it.0 < UNRELATED_POINTER)
            .min_by_key(|it| it.0)
            .map(|it| it.1)
    }

    pub(super) fn convert_by_user(&mut self, value: Expr, to: &Type) -> Result<Option<Expr>> {
        let (place, Some(function)) = (value.place, self.user_conversion(&value, to)) else {
            return Ok(None);
        };
        Ok(Some(match &*self.callables[function.0].member_name {
            CONVERSION => self.call_function(function, Some(value), Vec::new(), true, place)?,
            _ => self.make_temporary(to.plain(), place, |parser, object| {
                parser.call_constructor(function, object, vec![value], true)
            })?,
        }))
    }

    /// Makes one function of a name for several, if need be by the type that is `wanted`.
    pub(super) fn one_function(&mut self, operand: Expr, wanted: Option<&Type>) -> Result<Expr> {
        let overloads = match &operand.kind {
            ExprKind::Overloads(overloads) => overloads,
            ExprKind::Bound(..) => return fail(operand.place, say::c_member_not_called("*")),
            _ => return Ok(operand),
        };
        let wanted = wanted.and_then(Type::signature);
        let arguments: Vec<Expr> =
            wanted.iter().flat_map(|it| &it.parameters).map(|ty| some(ty, operand.place)).collect();
        let functions =
            [overloads.functions.clone(), self.instances_for(&overloads.templates, &arguments)?]
                .concat();
        let is_wanted = |it: &&FunctionId| {
            wanted.is_some_and(|wanted| {
                wanted.parameters == self.tree.functions[it.0].signature.parameters
            })
        };
        match functions.iter().find(is_wanted).or(functions.first()) {
            Some(&function) if !self.callables[function.0].has_this => {
                Ok(self.function_value(function, operand.place))
            }
            _ => fail(operand.place, say::c_member_not_called(&overloads.name)),
        }
    }

    /// An operator with an object among its operands: a member of the first, a free function, or
    /// else the language's own.
    pub(super) fn overloaded_operator(
        &mut self,
        sign: &str,
        mut operands: Vec<Expr>,
        place: Place,
    ) -> Result<Expr> {
        let (name, class): (Name, _) = (format!("operator{sign}").into(), operands[0].ty.class());
        let functions = |entity: Option<Entity>| match entity {
            Some(Entity::Functions(functions, templates)) => (functions, templates),
            _ => (Vec::new(), Vec::new()),
        };
        let members = match class {
            Some(class)
                if sign == "="
                    && !self.classes[class.0].has_own_assignment
                    && self.is_kind_of(&operands[1].ty, &operands[0].ty) =>
            {
                Vec::new()
            }
            Some(class) if sign == "=" => self.own_functions(class, &name),
            Some(class) => {
                functions(self.find_in(self.classes[class.0].scope, &name).map(|it| it.entity)).0
            }
            None => Vec::new(),
        };
        let (mut free, templates) =
            functions(self.find_in(self.file_scope, &name).map(|it| it.entity));
        free.extend(self.instances_for(&templates, &operands)?);
        let (member, other) = (
            self.best(&members, Some(&operands[0]), &operands[1..]),
            self.best(&free, None, &operands),
        );
        match (member, other) {
            (Some(member), other) if other.as_ref().is_none_or(|other| member.0 <= other.0) => {
                let object = operands.remove(0);
                let result = self.call_function(member.1, Some(object), operands, true, place)?;
                if sign == "->" {
                    self.nested(|parser| parser.operator(sign, vec![result], place))
                } else {
                    Ok(result)
                }
            }
            (_, Some(other)) => self.call_function(other.1, None, operands, true, place),
            _ if members.is_empty() && free.is_empty() => self.built_in(sign, operands, place),
            // The C++ of before 1990 had one operator for prefix and postfix.
            _ if matches!(sign, "++" | "--")
                && operands.pop_if(|it| it.constant().is_some()).is_some() =>
            {
                self.overloaded_operator(sign, operands, place)
            }
            _ => self
                .built_in(sign, operands.clone(), place)
                .or_else(|_| self.no_match(&name, &[members, free].concat(), &operands, place)),
        }
    }
}
