//! The first half of a declaration: `static unsigned long`, `struct point`, `const Stack<int>`.

use super::Parser;
use super::scope::{Entity, ScopeId};
use crate::language::say;
use crate::turbo_c::compiler::Result;
use crate::turbo_c::compiler::token::TokenKind;
use crate::turbo_c::compiler::tree::Expr;
use crate::turbo_c::compiler::types::{Integer, Kind, Name, Reach, Real, Type};

#[derive(Clone)]
pub struct Specifiers {
    /// `int` where none is written.
    pub ty: Type,
    pub has_type: bool,
    pub is_typedef: bool,
    pub is_extern: bool,
    pub is_static: bool,
    pub is_inline: bool,
    pub is_virtual: bool,
    pub is_friend: bool,
    /// They have the body of a struct, a union, a class or an enum.
    pub defines_type: bool,
}

/// Borland's words that stand within a declarator.
#[rustfmt::skip]
pub fn is_modifier(word: &str) -> bool {
    matches!(word,
        "near" | "far" | "huge" | "interrupt" | "cdecl" | "pascal" | "_near" | "_far" | "_huge"
        | "_interrupt" | "_cdecl" | "_pascal" | "_Cdecl" | "__near" | "__far" | "__huge" | "__interrupt"
        | "__cdecl" | "_fastcall" | "_loadds" | "_saveregs" | "_export" | "_ds" | "_ss" | "_cs" | "_es"
    )
}

pub fn reach_of(modifier: &str) -> Option<Reach> {
    match modifier.trim_start_matches('_') {
        "near" | "ds" | "ss" => Some(Reach::Near),
        "far" | "interrupt" => Some(Reach::Far),
        "huge" => Some(Reach::Huge),
        _ => None,
    }
}

fn is_basic_type(word: &str) -> bool {
    matches!(
        word,
        "void" | "char" | "short" | "int" | "long" | "float" | "double" | "signed" | "unsigned"
    )
}

/// The type of some words, in any order. `long long` is `long`.
fn basic_type(words: &[Name]) -> Option<Type> {
    use Integer::*;
    let has = |word: &str| words.iter().any(|it| **it == *word);
    let signed = |signed, unsigned| Kind::Integer(if has("unsigned") { unsigned } else { signed });
    let bases = ["void", "char", "int", "float", "double"];
    let kind = match () {
        () if words.iter().filter(|word| bases.contains(&&***word)).count() > 1 => return None,
        () if has("void") => Kind::Void,
        () if has("double") => {
            Kind::Real(if has("long") { Real::LongDouble } else { Real::Double })
        }
        () if has("float") => Kind::Real(if has("long") { Real::Double } else { Real::Float }),
        () if has("char") => signed(if has("signed") { SignedChar } else { Char }, UnsignedChar),
        () if has("short") => signed(Short, UnsignedShort),
        () if has("long") => signed(Long, UnsignedLong),
        () => signed(Int, Unsigned),
    };
    Some(kind.into())
}

impl Parser {
    /// specifiers = (storage | "const" | "volatile" | basic-type | class | enum | type-name)*
    pub(super) fn specifiers(&mut self) -> Result<Specifiers> {
        let mut it = Specifiers {
            ty: Type::INT,
            has_type: false,
            is_typedef: false,
            is_extern: false,
            is_static: false,
            is_inline: false,
            is_virtual: false,
            is_friend: false,
            defines_type: false,
        };
        let (mut words, mut is_const, mut reach) = (Vec::<Name>::new(), false, None);
        loop {
            match self.text() {
                "typedef" => it.is_typedef = true,
                "extern" => it.is_extern = true,
                "static" => it.is_static = true,
                "inline" if self.is_inline() => it.is_inline = true,
                "virtual" if self.is_cpp => it.is_virtual = true,
                "friend" if self.is_cpp => it.is_friend = true,
                "const" => is_const = true,
                "auto" | "register" | "volatile" => {}
                word if is_modifier(word) && is_basic_type(&self.peek(1).text) => {
                    reach = reach_of(word).or(reach)
                }
                word if is_basic_type(word) && it.has_type && words.is_empty() => {
                    // A struct without its semicolon runs into the next declaration.
                    if it.defines_type {
                        return self.expected("';'");
                    } else {
                        return self.fail(say::c_two_types());
                    }
                }
                word if is_basic_type(word) => {
                    words.push(self.peek(0).text.clone());
                    (it.ty, it.has_type) = (
                        basic_type(&words).map_or_else(|| self.fail(say::c_two_types()), Ok)?,
                        true,
                    );
                }
                _ if it.has_type => break,
                _ if self.is_tag_word() => {
                    (it.ty, it.defines_type) = if self.is("enum") {
                        self.enumeration()?
                    } else {
                        self.class(it.is_friend)?
                    };
                    it.has_type = true;
                    continue;
                }
                _ if self.is_constructor() => break,
                _ => {
                    let Some(ty) = self.type_name()? else { break };
                    (it.ty, it.has_type) = (ty, true);
                    continue;
                }
            }
            self.advance();
        }
        it.ty = it.ty.made_const(is_const);
        it.ty.reach = reach.or(it.ty.reach);
        Ok(it)
    }

    /// In C it is a free name, unless it stands where only the keyword can.
    fn is_inline(&self) -> bool {
        self.is_cpp || self.peek(1).kind == TokenKind::Word
    }

    /// Whether a name stands where only a type can.
    pub(super) fn is_at_unknown_type(&self) -> bool {
        self.is_name(0)
            && (self.is_name(1) || matches!(&*self.peek(1).text, "*" | "&" | "operator"))
    }

    fn is_tag_word(&self) -> bool {
        matches!(self.text(), "struct" | "union" | "enum") || self.is_cpp_word("class")
    }

    /// Whether a class's own name and a bracket come next, within that class.
    fn is_constructor(&self) -> bool {
        let class = self.scopes[self.scope.0].class.filter(|_| self.is_cpp);
        class.is_some_and(|class| self.is(&self.classes[class.0].name))
            && self.is_ahead(1, "(")
            && !self.is_ahead(2, "*")
    }

    /// Whether a declaration or a type comes next, and not an expression such as `int(x)`.
    pub(super) fn is_at_type(&mut self) -> Result<bool> {
        let is_storage = matches!(
            self.text(),
            "typedef" | "extern" | "static" | "auto" | "register" | "const" | "volatile"
        );
        if is_storage
            || self.is_tag_word()
            || is_modifier(self.text())
            || (self.is("inline") && self.is_inline())
        {
            return Ok(true);
        }
        self.look_ahead(|parser| {
            let is_void = parser.is("void");
            let is_type = parser.simple_type()?.is_some();
            let is_declarator = parser.is_ahead(1, "*")
                || is_modifier(&parser.peek(1).text)
                || parser.is_ahead(2, "::") && parser.is_ahead(3, "*");
            let is_call = parser.is_cpp && parser.is("(") && !is_declarator && !is_void;
            Ok(is_type && !is_call && !parser.is("."))
        })
    }

    /// A type of one word, as it stands before the bracket of `int(x)`.
    pub(super) fn simple_type(&mut self) -> Result<Option<Type>> {
        if is_basic_type(self.text()) {
            Ok(basic_type(&[self.advance().text]))
        } else {
            self.type_name()
        }
    }

    /// type-name = qualifier (name | template-name "<" arguments ">")
    ///
    /// It reads nothing unless it finds one.
    pub(super) fn type_name(&mut self) -> Result<Option<Type>> {
        let start = self.cursor.at;
        let qualifier = self.qualifier()?;
        let ty = self.unqualified_type(qualifier)?.filter(|_| !self.is("::"));
        if ty.is_none() {
            self.cursor.at = start;
        }
        Ok(ty)
    }

    fn unqualified_type(&mut self, qualifier: Option<ScopeId>) -> Result<Option<Type>> {
        if self.peek(0).kind != TokenKind::Word {
            return Ok(None);
        }
        let find = |name: &str| {
            qualifier.map_or_else(|| self.find(name), |scope| self.find_in(scope, name))
        };
        let ty = match find(self.text()).map(|found| found.entity) {
            Some(Entity::ClassTemplate(template)) if self.is_ahead(1, "<") => {
                return self.instance_named(template).map(Some);
            }
            Some(Entity::Type(ty)) => {
                match ty.class().and_then(|class| self.classes[class.0].instance.as_ref()) {
                    // Within a template its bare name is the instance, but may have arguments too.
                    Some(&(template, _)) if self.is_ahead(1, "<") => {
                        return self.instance_named(template).map(Some);
                    }
                    _ => Some(ty),
                }
            }
            _ if self.is_ahead(1, "::") => self.find_tag(self.text()),
            _ => None,
        };
        if ty.is_some() {
            self.advance();
        }
        Ok(ty)
    }

    /// qualifier = "::"? (class-name "::")*
    pub(super) fn qualifier(&mut self) -> Result<Option<ScopeId>> {
        if !self.is_cpp {
            return Ok(None);
        }
        let mut scope = self.eat("::").then_some(self.file_scope);
        while self.is_ahead(1, "::") || self.is_ahead(1, "<") {
            let start = self.cursor.at;
            match self.unqualified_type(scope)?.and_then(|ty| ty.class()) {
                Some(class) if self.is("::") && !self.is_ahead(1, "*") => {
                    scope = Some(self.classes[class.0].scope)
                }
                _ => {
                    self.cursor.at = start;
                    break;
                }
            }
            self.advance();
        }
        Ok(scope)
    }

    /// enum = "enum" name? ("{" name ("=" constant)? ("," name ("=" constant)?)* ","? "}")?
    fn enumeration(&mut self) -> Result<(Type, bool)> {
        self.advance();
        let tag = if self.is("{") { None } else { Some(self.name()?) };
        let ty: Type = Kind::Enum(tag.clone().unwrap_or_else(|| "enum".into())).into();
        if let Some(tag) = &tag {
            self.define_tag(tag, &ty);
        }
        if !self.eat("{") {
            return Ok((ty, false));
        }
        let scope = if self.is_cpp { self.scope } else { self.outside_classes() };
        let mut next = 0;
        while !self.is("}") {
            let (place, name) = (self.place(), self.name()?);
            if self.eat("=") {
                next = self.constant()?;
            }
            let value =
                Expr::integer(next, if self.is_cpp { ty.clone() } else { Type::INT }, place);
            self.scopes[scope.0].names.insert(name, Entity::Constant(value, None));
            next += 1;
            if !self.eat(",") {
                break;
            }
        }
        self.expect("}").map(|()| (ty, true))
    }

    /// A type that is declared within a class is known outside it too, unless another has its name.
    pub(super) fn define_tag(&mut self, tag: &Name, ty: &Type) {
        let outside = self.outside_classes();
        self.scopes[self.scope.0].tags.insert(tag.clone(), ty.clone());
        if !self.outwards().any(|scope| self.scopes[scope.0].is_template) {
            self.scopes[outside.0].tags.entry(tag.clone()).or_insert_with(|| ty.clone());
        }
    }
}
