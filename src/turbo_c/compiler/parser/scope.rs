//! What a name stands for. Scopes are never thrown away, since a function's body may be parsed
//! long after the scope that it stands in.

use std::collections::HashMap;

use super::{Parser, fail};
use crate::language::say;
use crate::turbo_c::compiler::tree::{Expr, FunctionId};
use crate::turbo_c::compiler::types::{ClassId, Field, Name, Type};
use crate::turbo_c::compiler::{Result, nearest_name};
use crate::turbo_c::library;
use crate::turbo_c::source::Place;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ScopeId(pub usize);

#[derive(Default)]
pub struct Scope {
    pub parent: Option<ScopeId>,
    pub names: HashMap<Name, Entity>,
    /// The names after `struct`, `union` and `enum`.
    pub tags: HashMap<Name, Type>,
    /// The class whose members these are, and those of them that are not public.
    pub class: Option<ClassId>,
    pub hidden: HashMap<Name, Visibility>,
    /// The function whose locals these are.
    pub function: Option<FunctionId>,
    /// Its names are the parameters of a template.
    pub is_template: bool,
}

#[derive(Clone)]
pub enum Entity {
    Type(Type),
    /// A variable.
    Object(Expr),
    /// A value that the compiler knows, with the `const` variable that has it.
    Constant(Expr, Option<Expr>),
    Field(Field),
    /// With the places of the function templates in the parser's list.
    Functions(Vec<FunctionId>, Vec<usize>),
    ClassTemplate(usize),
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Visibility {
    #[default]
    Public,
    Protected,
    Private,
}

pub struct Found {
    pub entity: Entity,
    pub scope: ScopeId,
}

impl Parser {
    pub(super) fn new_scope(&mut self, parent: Option<ScopeId>) -> ScopeId {
        let function = parent.and_then(|parent| self.scopes[parent.0].function);
        self.scopes.push(Scope { parent, function, ..Scope::default() });
        ScopeId(self.scopes.len() - 1)
    }

    pub(super) fn within<T>(
        &mut self,
        scope: ScopeId,
        parse: impl FnOnce(&mut Self) -> Result<T>,
    ) -> Result<T> {
        let outer = std::mem::replace(&mut self.scope, scope);
        let result = parse(self);
        self.scope = outer;
        result
    }

    /// The present scope, and those around it.
    pub(super) fn outwards(&self) -> impl Iterator<Item = ScopeId> + '_ {
        std::iter::successors(Some(self.scope), |scope| self.scopes[scope.0].parent)
    }

    /// The innermost scope that is a block's or the file's.
    pub(super) fn outside_classes(&self) -> ScopeId {
        let is_plain = |scope: &ScopeId| {
            self.scopes[scope.0].class.is_none() && !self.scopes[scope.0].is_template
        };
        self.outwards().find(is_plain).unwrap_or(self.file_scope)
    }

    pub(super) fn define(&mut self, name: &Name, entity: Entity) {
        self.scopes[self.scope.0].names.insert(name.clone(), entity);
    }

    pub(super) fn find(&self, name: &str) -> Option<Found> {
        self.outwards().find_map(|scope| self.find_in(scope, name))
    }

    /// In one scope, and for a class also in its bases. In C++ a tag is a type's name too.
    pub(super) fn find_in(&self, id: ScopeId, name: &str) -> Option<Found> {
        let scope = &self.scopes[id.0];
        let tag = || scope.tags.get(name).filter(|_| self.is_cpp).cloned().map(Entity::Type);
        if let Some(entity) = scope.names.get(name).cloned().or_else(tag) {
            return Some(Found { entity, scope: id });
        }
        let bases = self.tree.classes[scope.class?].bases.iter().filter_map(|base| base.ty.class());
        let found = bases.filter_map(|base| self.find_in(self.classes[base.0].scope, name));
        // What a class declares hides what its own base does, by whatever way that is reached.
        found.reduce(|one, other| {
            let classes = self.scopes[other.scope.0].class.zip(self.scopes[one.scope.0].class);
            if classes.is_some_and(|(derived, base)| self.distance(derived, base).is_some()) {
                other
            } else {
                one
            }
        })
    }

    pub(super) fn find_tag(&self, name: &str) -> Option<Type> {
        self.outwards().find_map(|scope| {
            let scope = &self.scopes[scope.0];
            match scope.names.get(name) {
                Some(Entity::Type(ty)) if scope.is_template => Some(ty.clone()),
                _ => scope.tags.get(name).cloned(),
            }
        })
    }

    /// The error for a name that nothing declares, with what may have been meant.
    pub(super) fn unknown<T>(&self, name: &str, place: Place) -> Result<T> {
        let scopes = self.outwards().map(|scope| &self.scopes[scope.0]);
        let known = scopes.flat_map(|scope| scope.names.keys().chain(scope.tags.keys()));
        fail(
            place,
            match (library::header_of(name), nearest_name(name, known)) {
                _ if self.is_cpp
                    && matches!(
                        name,
                        "std"
                            | "using"
                            | "namespace"
                            | "try"
                            | "throw"
                            | "bool"
                            | "string"
                            | "vector"
                    ) =>
                {
                    say::c_modern_cpp(name)
                }
                (Some(header), _) => say::c_needs_header(name, header),
                _ if !self.is_cpp && self.find_tag(name).is_some() => say::c_needs_struct(name),
                (None, Some(near)) => say::c_unknown_but_near(name, near),
                (None, None) => say::c_unknown(name),
            },
        )
    }

    /// Refuses a member that is private or protected here.
    pub(super) fn check_visible(
        &self,
        owner: ClassId,
        visibility: Visibility,
        name: &str,
        place: Place,
    ) -> Result<()> {
        let inside = || self.outwards().filter_map(|scope| self.scopes[scope.0].class);
        let function = self.context.function.map(|function| &self.tree.functions[function.0].name);
        let is_trusted_by = |class: ClassId| {
            let friends = &self.classes[class.0].friends;
            let is_friend = |it: ClassId| it == class || friends.contains(&self.classes[it.0].name);
            inside().any(is_friend) || function.is_some_and(|name| friends.contains(name))
        };
        let is_visible = match visibility {
            Visibility::Public => true,
            _ if is_trusted_by(owner) || self.context.is_implicit => true,
            Visibility::Private => false,
            Visibility::Protected => (0..self.classes.len())
                .map(ClassId)
                .any(|it| self.distance(it, owner).is_some() && is_trusted_by(it)),
        };
        let sentence =
            if visibility == Visibility::Private { say::c_private } else { say::c_protected };
        if is_visible { Ok(()) } else { fail(place, sentence(name, &self.classes[owner.0].ty)) }
    }
}
