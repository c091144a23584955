//! Declarations of variables and types, at the level of a file or in a block.

use super::declarator::Declarator;
use super::scope::Entity;
use super::specifier::Specifiers;
use super::{Parser, fail};
use crate::language::say;
use crate::turbo_c::compiler::Result;
use crate::turbo_c::compiler::token::TokenKind;
use crate::turbo_c::compiler::tree::{
    Definition, Expr, ExprKind, Global, GlobalId, Local, LocalId, Statement,
};
use crate::turbo_c::compiler::types::{Name, Type};
use crate::turbo_c::source::Place;

impl Parser {
    /// outer-declaration = ";" | template | "extern" string (outer-declaration | "{" outer-declaration* "}")
    ///                   | declaration
    pub(super) fn outer_declaration(&mut self) -> Result<()> {
        self.nested(|parser| match parser.text() {
            ";" => parser.expect(";"),
            "}" => parser.fail(say::c_stray_brace()),
            "template" if parser.is_cpp => parser.template(),
            "extern" if parser.peek(1).kind == TokenKind::String => {
                parser.advance();
                let is_c = &*parser.advance().text == "\"C\"";
                let outer = std::mem::replace(&mut parser.has_c_linkage, is_c);
                if parser.eat("{") {
                    while !parser.is("}") && !parser.is_at_end() {
                        parser.outer_declaration()?;
                    }
                    parser.expect("}")?;
                } else {
                    parser.outer_declaration()?;
                }
                parser.has_c_linkage = outer;
                Ok(())
            }
            "if" | "else" | "for" | "while" | "do" | "switch" | "return" | "break" | "case"
            | "{" => parser.fail(say::c_outside_function(parser.text())),
            _ => {
                let statements = parser.declaration()?;
                parser.context.body.statements.extend(statements);
                Ok(())
            }
        })
    }

    /// declaration = specifiers (item ("," item)*)? ";" | specifiers declarator function-body
    /// item = declarator ("=" initializer | "(" arguments ")")?
    ///
    /// It gives the statements that set its variables.
    pub(super) fn declaration(&mut self) -> Result<Vec<Statement>> {
        let specifiers = self.specifiers()?;
        if !specifiers.has_type && self.is_at_unknown_type() {
            return self.unknown(self.text(), self.place());
        }
        let mut statements = Vec::new();
        if self.is(";") {
            self.anonymous_union(&specifiers)?;
        }
        while !self.is(";") {
            let declarator = self.named_declarator(&specifiers)?;
            if specifiers.is_typedef {
                self.typedef(declarator);
            } else if declarator.ty.signature().is_some() {
                let function = self.declare_function(&specifiers, &declarator)?;
                if self.is_at_body(&declarator)? {
                    return self
                        .function_definition(function, &specifiers, declarator)
                        .map(|()| statements);
                }
            } else {
                statements
                    .extend(self.variable(&specifiers, declarator)?.map(Statement::Expression));
            }
            if !self.eat(",") {
                break;
            }
        }
        self.expect(";").map(|()| statements)
    }

    pub(super) fn named_declarator(&mut self, specifiers: &Specifiers) -> Result<Declarator> {
        let is_next_declaration = specifiers.defines_type
            && self.peek(0).starts_line
            && (self.is_name(1) || !self.is_name(0) && self.peek(0).kind == TokenKind::Word);
        if is_next_declaration && !super::specifier::is_modifier(self.text()) {
            return self.expected("';'");
        }
        let declarator = self.declarator(specifiers.ty.clone())?;
        if declarator.name.is_empty() { self.name().map(|_| declarator) } else { Ok(declarator) }
    }

    pub(super) fn typedef(&mut self, Declarator { name, mut ty, .. }: Declarator) {
        // A struct without a tag goes by this name, in messages and from file to file.
        if let Some(class) = ty.class().filter(|class| self.classes[class.0].name.is_empty()) {
            ty.kind = self.rename_class(class, &name);
        }
        self.define(&name, Entity::Type(ty));
    }

    /// The members of `union { int i; char c; };` are variables.
    fn anonymous_union(&mut self, specifiers: &Specifiers) -> Result<()> {
        let is_anonymous =
            |class: &_| self.tree.classes[*class].is_union && self.classes[class.0].name.is_empty();
        let Some(class) = specifiers.ty.class().filter(is_anonymous) else { return Ok(()) };
        let object = match self.is_in_function() && !specifiers.is_static {
            true => self.temporary(specifiers.ty.clone(), self.place()),
            false => self.unnamed_global(specifiers.ty.clone(), Vec::new(), self.place()),
        };
        for field in self.tree.classes[class].fields.clone() {
            self.define(&field.name, Entity::Object(object.clone().part(field.offset, field.ty)));
        }
        Ok(())
    }

    pub(super) fn is_in_function(&self) -> bool {
        self.scopes[self.scope.0].function.is_some()
    }

    /// Gives what must run where the variable is declared.
    fn variable(
        &mut self,
        specifiers: &Specifiers,
        declarator: Declarator,
    ) -> Result<Option<Expr>> {
        let Declarator { name, place, ty, qualifier, .. } = &declarator;
        if ty.is_void() {
            return fail(*place, say::c_void_variable(name));
        }
        let has_value = self.is("=") || (self.is_cpp && self.is("("));
        if self.is_in_function() && !specifiers.is_static && !specifiers.is_extern {
            if self.scopes[self.scope.0].names.contains_key(name)
                && !self.is_cpp_loop_variable(name)
            {
                return fail(*place, say::c_declared_twice(name));
            }
            let object = self.new_local(name, ty.clone(), *place);
            self.define(name, Entity::Object(object.clone()));
            return self.initialize_variable(name, object).map(Some);
        }
        let id = self.declare_global(specifiers, &declarator)?;
        if specifiers.is_extern && !has_value {
            return Ok(None);
        }
        let global = &mut self.tree.globals[id.0];
        let (is_library, object) = (
            self.sources.is_library(*place),
            Expr::new(ExprKind::Global(id), global.ty.clone(), *place),
        );
        if has_value && global.definition == Definition::Initialized {
            return fail(*place, say::c_declared_twice(name));
        }
        let definition = if is_library {
            Definition::Library
        } else if has_value {
            Definition::Initialized
        } else {
            Definition::Tentative
        };
        global.definition = global.definition.max(definition);
        let key = global.key.clone();
        let scope = qualifier.map_or(self.scope, |class| self.member_scope(class));
        let start = self.within(scope, |parser| parser.initialize_static(name, id, object))?;
        // A header may define an object for several files, and it is constructed only once.
        let first = key.map(|key| *self.constructed.entry(key).or_insert(self.file_scope));
        Ok(start.filter(|_| {
            first.is_none_or(|first| first == self.file_scope || has_value && !is_library)
        }))
    }

    /// Today's C++ ends the variable of a `for` with its loop, so it may be declared again.
    fn is_cpp_loop_variable(&self, name: &Name) -> bool {
        self.context.loop_variables.contains(&(self.scope, name.clone()))
    }

    /// The global that an earlier declaration has made, or a new one.
    pub(super) fn declare_global(
        &mut self,
        specifiers: &Specifiers,
        declarator: &Declarator,
    ) -> Result<GlobalId> {
        let Declarator { name, place, ty, qualifier, .. } = declarator;
        let is_local = self.is_in_function() && specifiers.is_static;
        let class = self.scopes[self.scope.0].class;
        let home = qualifier.unwrap_or(if is_local || class.is_some() {
            self.scope
        } else {
            self.file_scope
        });
        let earlier = match self.scopes[home.0].names.get(name) {
            Some(Entity::Object(object) | Entity::Constant(_, Some(object))) => match object.kind {
                ExprKind::Global(id) if !is_local => Some(id),
                _ => return fail(*place, say::c_declared_twice(name)),
            },
            None if qualifier.is_some() => return fail(*place, say::c_not_declared_in_class(name)),
            _ => None,
        };
        let id = earlier.unwrap_or_else(|| {
            let is_private = specifiers.is_static
                || (self.is_cpp && ty.cell().is_const && !specifiers.is_extern);
            let key = match class {
                Some(class) => Some(format!("{}::{name}", self.classes[class.0].ty).into()),
                None => (!is_private).then(|| name.clone()),
            };
            let scope = is_local.then_some(place.line..u32::MAX);
            let (name, ty, place, definition) =
                (name.clone(), ty.clone(), *place, Definition::Extern);
            self.tree.globals.push(Global {
                name,
                key,
                ty,
                place,
                definition,
                first_use: None,
                bytes: Vec::new(),
                scope,
            });
            GlobalId(self.tree.globals.len() - 1)
        });
        let known = &mut self.tree.globals[id.0].ty;
        if known.cell().width() != ty.cell().width()
            || known.element().is_some() != ty.element().is_some()
        {
            return fail(*place, say::c_other_type(name, known));
        }
        if self.tree.classes.size(ty).is_some() {
            *known = Type { reach: ty.reach.or(known.reach), ..ty.clone() };
        }
        let entity = Entity::Object(Expr::new(ExprKind::Global(id), known.clone(), *place));
        let scope = if self.is_in_function() { self.scope } else { home };
        self.scopes[scope.0].names.insert(name.clone(), entity);
        Ok(id)
    }

    pub(super) fn unnamed_global(&mut self, ty: Type, bytes: Vec<u8>, place: Place) -> Expr {
        let (name, definition) = ("".into(), Definition::Initialized);
        self.tree.globals.push(Global {
            name,
            key: None,
            ty: ty.clone(),
            place,
            definition,
            first_use: None,
            bytes,
            scope: None,
        });
        Expr::new(ExprKind::Global(GlobalId(self.tree.globals.len() - 1)), ty, place)
    }

    pub(super) fn new_local(&mut self, name: &Name, ty: Type, place: Place) -> Expr {
        let (locals, ty) = (&mut self.context.body.locals, Type { reach: None, ..ty });
        locals.push(Local {
            name: name.clone(),
            ty: ty.clone(),
            place,
            last_line: u32::MAX,
            is_addressed: false,
        });
        Expr::new(ExprKind::Local(LocalId(locals.len() - 1)), ty, place)
    }

    pub(super) fn temporary(&mut self, ty: Type, place: Place) -> Expr {
        self.new_local(&"".into(), ty, place)
    }
}
