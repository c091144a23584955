//! Templates of functions and classes.
//!
//! A template is kept as its tokens. To make an instance, they are parsed in a scope in which the
//! template's parameters are names for the arguments.

use std::sync::Arc;

use super::cursor::Cursor;
use super::scope::{Entity, ScopeId};
use super::{Parser, deref, fail};
use crate::language::say;
use crate::turbo_c::compiler::Result;
use crate::turbo_c::compiler::tree::{Expr, ExprKind, FunctionId};
use crate::turbo_c::compiler::types::{ClassId, Kind, Name, Signature, Type};

/// A template that names itself with ever longer arguments ends here.
const LONGEST_NAME: usize = 500;

#[derive(Clone, PartialEq)]
pub enum Argument {
    Type(Type),
    Integer(i64),
}

/// A declaration after `template <...>`.
#[derive(Clone)]
struct Text {
    parameters: Vec<Name>,
    cursor: Cursor,
}

pub struct Template {
    name: Name,
    /// `None` for a class that is only announced so far.
    text: Option<Text>,
    /// Of a function, with [`Kind::Parameter`] for each of its parameters, and whether it has a body.
    pattern: Option<(Arc<Signature>, bool)>,
    functions: Vec<(Vec<Argument>, FunctionId)>,
    /// Each with the number of `members` that it has been given.
    classes: Vec<(ClassId, usize)>,
    /// The definitions of a class's members that stand outside it.
    members: Vec<Text>,
}

impl Parser {
    /// template = "template" "<" parameter ("," parameter)* ">" declaration
    /// parameter = ("class" | specifiers) name
    pub(super) fn template(&mut self) -> Result<()> {
        self.advance();
        self.expect("<")?;
        let mut parameters = Vec::new();
        while !self.eat(">") {
            if !self.eat("class") && !self.eat("typename") {
                self.specifiers()?;
            }
            parameters.push(self.name()?);
            if !self.is(">") {
                self.expect(",")?;
            }
        }
        let text = Text { parameters, cursor: self.cursor.clone() };
        let is_class = matches!(self.text(), "class" | "struct")
            && matches!(&*self.peek(2).text, "{" | ":" | ";");
        let (name, owner) = (self.peek(1).text.clone(), self.look_ahead(Parser::owner_of_member)?);
        self.skip_to(&["{", ";"])?;
        let has_body = self.is("{");
        self.skip()?;
        match owner {
            _ if is_class => self.class_template(name, has_body.then_some(text)),
            Some(owner) => {
                self.templates[owner].members.push(text);
                Ok(())
            }
            None => self.function_template(text, has_body),
        }
    }

    /// The class template in `Stack<T>::push`, if such a name is being declared.
    fn owner_of_member(&mut self) -> Result<Option<usize>> {
        let mut owner = None;
        while !matches!(self.text(), "(" | ";" | "=" | "{" | "operator") && !self.is_at_end() {
            if let Some(Entity::ClassTemplate(template)) =
                self.find(self.text()).map(|it| it.entity)
            {
                self.advance();
                while self.is("<")
                    || !matches!(&*self.previous().text, ">")
                        && !self.is("::")
                        && !self.is("(")
                        && !self.is_at_end()
                {
                    self.advance();
                }
                owner = self.is("::").then_some(template).or(owner);
            } else {
                self.advance();
            }
        }
        Ok(owner)
    }

    fn new_template(
        &mut self,
        name: &Name,
        text: Option<Text>,
        pattern: Option<(Arc<Signature>, bool)>,
    ) -> usize {
        self.templates.push(Template {
            name: name.clone(),
            text,
            pattern,
            functions: Vec::new(),
            classes: Vec::new(),
            members: Vec::new(),
        });
        self.templates.len() - 1
    }

    fn class_template(&mut self, name: Name, text: Option<Text>) -> Result<()> {
        let Some(Entity::ClassTemplate(template)) = self.find(&name).map(|it| it.entity) else {
            let template = self.new_template(&name, text, None);
            self.define(&name, Entity::ClassTemplate(template));
            return Ok(());
        };
        if text.is_some() && self.templates[template].text.is_none() {
            self.templates[template].text = text;
            self.templates[template]
                .classes
                .clone()
                .into_iter()
                .try_for_each(|(class, _)| self.define_instance(class))?;
        }
        Ok(())
    }

    fn function_template(&mut self, text: Text, has_body: bool) -> Result<()> {
        let placeholders: Vec<Argument> = (0..text.parameters.len())
            .map(|it| Argument::Type(Kind::Parameter(it).into()))
            .collect();
        let declarator = self.with_arguments(&text, &placeholders, |parser| {
            parser.specifiers().and_then(|it| parser.named_declarator(&it))
        })?;
        let Some(signature) = declarator.ty.signature() else {
            return fail(declarator.place, say::c_bad_template());
        };
        let template =
            self.new_template(&declarator.name, Some(text), Some((signature.clone(), has_body)));
        let entity = self.scopes[self.scope.0]
            .names
            .entry(declarator.name)
            .or_insert(Entity::Functions(Vec::new(), Vec::new()));
        match entity {
            Entity::Functions(_, templates) => templates.insert(0, template),
            other => *other = Entity::Functions(Vec::new(), vec![template]),
        }
        Ok(())
    }

    /// Parses a template's text with names for these arguments.
    fn with_arguments<T>(
        &mut self,
        text: &Text,
        arguments: &[Argument],
        parse: impl FnOnce(&mut Self) -> Result<T>,
    ) -> Result<T> {
        let (scope, place) = (self.new_scope(Some(self.file_scope)), self.place());
        let entity = |argument: &Argument| match argument {
            Argument::Type(ty) => Entity::Type(ty.clone()),
            Argument::Integer(value) => Entity::Constant(Expr::int(*value, place), None),
        };
        self.scopes[scope.0].names =
            text.parameters.iter().cloned().zip(arguments.iter().map(entity)).collect();
        self.scopes[scope.0].is_template = true;
        self.replay(text.cursor.clone(), scope, parse)
    }

    /// The scope for what follows `Stack<T>::`: the class's, with this template's own parameters.
    pub(super) fn member_scope(&mut self, class: ScopeId) -> ScopeId {
        if !self.scopes[self.scope.0].is_template {
            return class;
        }
        let scope = self.new_scope(Some(class));
        self.scopes[scope.0].names = self.scopes[self.scope.0].names.clone();
        scope
    }

    /// instance = name "<" (type | constant) ("," (type | constant))* ">"
    pub(super) fn instance_named(&mut self, template: usize) -> Result<Type> {
        let (place, mut arguments) = (self.advance().place, Vec::new());
        while self.eat(if arguments.is_empty() { "<" } else { "," }) {
            arguments.push(self.nested(Parser::template_argument)?);
        }
        self.expect(">")?;
        let mut known = self.templates[template].classes.iter().map(|it| &self.classes[it.0.0]);
        if let Some(class) =
            known.find(|it| it.instance.as_ref().is_some_and(|it| it.1 == arguments))
        {
            return Ok(class.ty.clone());
        }
        let words = arguments.iter().map(|argument| match argument {
            Argument::Type(ty) => ty.to_string(),
            Argument::Integer(value) => value.to_string(),
        });
        let name = self.templates[template].name.clone();
        let shown = format!("{name}<{}>", words.collect::<Vec<String>>().join(", "));
        let wanted = self.templates[template]
            .text
            .as_ref()
            .map_or(arguments.len(), |it| it.parameters.len());
        if shown.len() > LONGEST_NAME || wanted != arguments.len() {
            return fail(
                place,
                if wanted == arguments.len() {
                    say::c_nested_too_deeply().to_owned()
                } else {
                    say::c_argument_count(wanted, name, arguments.len())
                },
            );
        }
        let class = self.within(self.file_scope, |parser| Ok(parser.new_class(&name, &shown)))?;
        self.classes[class.0].instance = Some((template, arguments));
        self.templates[template].classes.push((class, 0));
        self.define_instance(class).map_err(|error| error.with_note(place, say::c_used_here()))?;
        Ok(self.classes[class.0].ty.clone())
    }

    fn template_argument(&mut self) -> Result<Argument> {
        if self.is_at_type()? {
            return self.ty().map(Argument::Type);
        }
        let value = self.shift_expression()?;
        value.constant().map_or_else(
            || fail(value.place, say::c_not_constant()),
            |it| Ok(Argument::Integer(it)),
        )
    }

    /// An instance whose arguments are still a function template's parameters gets no body.
    fn define_instance(&mut self, class: ClassId) -> Result<()> {
        let (name, ty) = (self.classes[class.0].name.clone(), self.classes[class.0].ty.clone());
        let Some((template, arguments)) = self.classes[class.0].instance.clone() else {
            return Ok(());
        };
        let Some(text) = self.templates[template].text.clone().filter(|_| !self.is_pattern(&ty))
        else {
            return Ok(());
        };
        self.with_arguments(&text, &arguments, |parser| {
            parser.scopes[parser.scope.0].tags.insert(name.clone(), ty.clone());
            parser.define(&name, Entity::Type(ty));
            parser.specifiers().map(drop)
        })
    }

    fn is_pattern(&self, ty: &Type) -> bool {
        match &ty.kind {
            Kind::Parameter(_) => true,
            Kind::Pointer(inner, _) | Kind::Reference(inner, _) | Kind::Array(inner, _) => {
                self.is_pattern(inner)
            }
            Kind::Class(class, _) => {
                let mut arguments = self.classes[class.0].instance.iter().flat_map(|it| &it.1);
                arguments.any(|it| matches!(it, Argument::Type(ty) if self.is_pattern(ty)))
            }
            _ => false,
        }
    }

    /// Gives each instance the members that are defined outside its class. Tells whether it did.
    pub(super) fn instantiate_members(&mut self, first: usize) -> Result<bool> {
        let mut has_done_some = false;
        for template in first..self.templates.len() {
            for index in 0..self.templates[template].classes.len() {
                let (class, done) = self.templates[template].classes[index];
                let members = self.templates[template].members[done..].to_vec();
                self.templates[template].classes[index].1 += members.len();
                let Some((_, arguments)) = self.classes[class.0]
                    .instance
                    .clone()
                    .filter(|_| self.tree.classes[class].size.is_some())
                else {
                    continue;
                };
                for member in members {
                    let statements =
                        self.with_arguments(&member, &arguments, Parser::declaration)?;
                    self.context.body.statements.splice(0..0, statements);
                    has_done_some = true;
                }
            }
        }
        Ok(has_done_some)
    }

    /// The instances of function templates that could take these arguments.
    pub(super) fn instances_for(
        &mut self,
        templates: &[usize],
        arguments: &[Expr],
    ) -> Result<Vec<FunctionId>> {
        let mut instances = Vec::new();
        for &template in templates {
            let (Some(text), Some((pattern, _))) =
                (self.templates[template].text.clone(), &self.templates[template].pattern)
            else {
                continue;
            };
            let mut deduced: Vec<Option<Argument>> = vec![None; text.parameters.len()];
            let fits =
                pattern.parameters.iter().zip(arguments).all(
                    |(parameter, argument)| match parameter.referent() {
                        // Borland takes an array as a pointer even for a reference.
                        Some(referent) if argument.ty.element().is_none() => {
                            self.deduce(referent, &argument.ty, &mut deduced)
                        }
                        Some(referent) => {
                            self.deduce(referent, &self.decayed(&argument.ty), &mut deduced)
                        }
                        None => self.deduce(parameter, &self.decayed(&argument.ty), &mut deduced),
                    },
                );
            let Some(deduced) =
                deduced.into_iter().collect::<Option<Vec<Argument>>>().filter(|_| fits)
            else {
                continue;
            };
            if let Some(known) =
                self.templates[template].functions.iter().find(|it| it.0 == deduced)
            {
                instances.push(known.1);
                continue;
            }
            let function = self.with_arguments(&text, &deduced, Parser::function_instance)?;
            self.templates[template].functions.push((deduced, function));
            instances.push(function);
        }
        Ok(instances)
    }

    fn function_instance(&mut self) -> Result<FunctionId> {
        let specifiers = self.specifiers()?;
        let declarator = self.named_declarator(&specifiers)?;
        let function = self.declare_function(&specifiers, &declarator)?;
        if self.is_at_body(&declarator)? {
            self.function_definition(function, &specifiers, declarator)?;
        }
        Ok(function)
    }

    /// Finds what the parameters in `pattern` must be for it to be `ty`. False if they cannot.
    fn deduce(&self, pattern: &Type, ty: &Type, deduced: &mut [Option<Argument>]) -> bool {
        match (&pattern.kind, &ty.kind) {
            (Kind::Parameter(index), _) if !ty.is_void() => {
                let found = Argument::Type(if pattern.is_const { ty.plain() } else { ty.clone() });
                deduced.get_mut(*index).is_some_and(|known| {
                    match (known.get_or_insert(found.clone()), &found) {
                        (Argument::Type(known), Argument::Type(found)) => known.kind == found.kind,
                        _ => false,
                    }
                })
            }
            (Kind::Pointer(pattern, _), Kind::Pointer(inner, _))
            | (Kind::Array(pattern, _), Kind::Array(inner, _)) => {
                self.deduce(pattern, inner, deduced)
            }
            (Kind::Class(wanted, _), Kind::Class(class, _)) if self.is_pattern(pattern) => {
                let mut instances = self
                    .parts_of(*class)
                    .iter()
                    .filter_map(|part| self.classes[part.class.0].instance.as_ref());
                let Some(wanted) = &self.classes[wanted.0].instance else { return false };
                instances.find(|it| it.0 == wanted.0).is_some_and(|given| {
                    wanted.1.iter().zip(&given.1).all(|pair| match pair {
                        (Argument::Type(pattern), Argument::Type(ty)) => {
                            self.deduce(pattern, ty, deduced)
                        }
                        (wanted, given) => wanted == given,
                    })
                })
            }
            _ => !self.is_pattern(pattern),
        }
    }

    /// A function that is only declared may have its body in a template. Tells whether it has.
    pub(super) fn define_by_template(&mut self, function: FunctionId) -> Result<bool> {
        let Some(Entity::Functions(_, mut templates)) = self
            .find_in(self.file_scope, &self.callables[function.0].member_name)
            .map(|it| it.entity)
        else {
            return Ok(false);
        };
        templates
            .retain(|&it| self.templates[it].pattern.as_ref().is_some_and(|pattern| pattern.1));
        let declared = &self.tree.functions[function.0];
        let (place, key) = (declared.first_use.unwrap_or(declared.place), declared.key.clone());
        let some = |ty: &Type| {
            Some(Expr::new(ExprKind::Old, ty.clone(), place))
                .map(|it| if ty.referent().is_some() { deref(it) } else { it })
        };
        let arguments: Vec<Expr> = declared.signature.parameters.iter().filter_map(some).collect();
        let instance = self
            .instances_for(&templates, &arguments)?
            .into_iter()
            .find(|it| self.tree.functions[it.0].key == key);
        Ok(instance.map(|instance| self.use_function(instance, place)).is_some())
    }
}
