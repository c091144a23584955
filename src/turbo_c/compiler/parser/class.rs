//! The grammar of structs, unions and classes.

use super::declarator::{CONSTRUCTOR, Declarator};
use super::layout::Part;
use super::scope::{Entity, ScopeId, Visibility};
use super::specifier::Specifiers;
use super::template::Argument;
use super::{Parser, fail};
use crate::language::say;
use crate::turbo_c::compiler::Result;
use crate::turbo_c::compiler::tree::{Expr, FunctionId};
use crate::turbo_c::compiler::types::{Base, ClassId, Field, Kind, Layout, Name, Type};
use crate::turbo_c::source::Place;

/// What the parser knows of a class, beside its [`Layout`].
pub struct Class {
    /// Without a template's arguments. Empty if it has none.
    pub name: Name,
    pub ty: Type,
    pub scope: ScopeId,
    /// The template that it comes from, with the arguments.
    pub instance: Option<(usize, Vec<Argument>)>,
    /// The names of the functions and classes that may see its private members.
    pub friends: Vec<Name>,
    /// Its member functions, in the order of their declaration.
    pub functions: Vec<FunctionId>,
    /// Itself and all its bases, as they lie in a whole object.
    pub parts: Vec<Part>,
    /// Its size as the base of another class, which is without its virtual bases.
    pub size_as_base: u32,
    /// The function for each slot of its table. Empty if it has no table.
    pub virtuals: Vec<FunctionId>,
    /// For each part that has a table: its index in `parts`, and the table. Made on first use.
    pub tables: Option<Vec<(usize, Expr)>>,
    pub has_own_constructor: bool,
    /// Whether copying and assigning it take more than copying its bytes.
    pub has_own_copy: bool,
    pub has_own_assignment: bool,
}

/// A field as it is declared, before it has its place.
pub struct Declared {
    pub field: Field,
    pub bits: Option<u8>,
    pub visibility: Visibility,
}

impl Parser {
    /// class = ("struct" | "union" | "class") name? ((":" bases)? "{" member* "}")?
    ///
    /// It tells whether there was a body too.
    pub(super) fn class(&mut self, is_friend: bool) -> Result<(Type, bool)> {
        let word = self.advance();
        while super::specifier::is_modifier(self.text()) {
            self.advance();
        }
        if is_friend && (self.is_ahead(1, ";") || self.is_ahead(1, "<")) {
            let name = self.name()?;
            // To Borland, this declares the class as well.
            if self.is(";") && self.find(&name).is_none() && self.find_tag(&name).is_none() {
                let class = self.new_class(&name, &name);
                let ty = self.classes[class.0].ty.clone();
                self.within(self.file_scope, |parser| {
                    parser.define_tag(&name, &ty);
                    Ok(())
                })?;
            }
            self.befriend(name);
            return self.skip_to(&[";"]).map(|()| (Type::VOID, false));
        }
        if self.is_ahead(1, "<")
            && let Some(instance) = self.type_name()?
        {
            return Ok((instance, false));
        }
        let tag = if self.is("{") { "".into() } else { self.name()? };
        let has_body = self.is("{") || (self.is_cpp && self.is(":"));
        let home = if self.is_cpp && has_body { self.scope } else { self.outside_classes() };
        let known = if has_body {
            self.scopes[home.0].tags.get(&tag).cloned()
        } else {
            self.find_tag(&tag)
        };
        let class = match known.and_then(|ty| ty.class()) {
            Some(class)
                if has_body
                    && self.tree.classes[class].size.is_some()
                    && !self.may_replace(class) =>
            {
                return fail(self.previous().place, say::c_declared_twice(tag));
            }
            Some(class) if !has_body || self.tree.classes[class].size.is_none() => class,
            _ => {
                let class = self.new_class(&tag, &tag);
                // What is first named in a list of parameters is meant to be the file's.
                let home = if has_body || self.is_in_function() { home } else { self.file_scope };
                let ty = self.classes[class.0].ty.clone();
                if !tag.is_empty() {
                    self.within(home, |parser| {
                        parser.define_tag(&tag, &ty);
                        Ok(())
                    })?;
                }
                class
            }
        };
        if has_body {
            self.tree.classes.0[class.0].is_union = &*word.text == "union";
            let visibility =
                if &*word.text == "class" { Visibility::Private } else { Visibility::Public };
            self.nested(|parser| parser.class_body(class, visibility))?;
        }
        Ok((self.classes[class.0].ty.clone(), has_body))
    }

    /// A nested class lends its name to the file only until the file needs it.
    fn may_replace(&self, class: ClassId) -> bool {
        self.scopes[self.classes[class.0].scope.0].parent != Some(self.scope) && self.is_cpp
    }

    pub(super) fn new_class(&mut self, name: &Name, shown: &str) -> ClassId {
        let (class, scope) = (ClassId(self.classes.len()), self.new_scope(Some(self.scope)));
        self.scopes[scope.0].class = Some(class);
        self.tree.classes.0.push(Layout::default());
        self.classes.push(Class {
            name: name.clone(),
            ty: Kind::Class(class, if shown.is_empty() { "struct" } else { shown }.into()).into(),
            scope,
            instance: None,
            friends: Vec::new(),
            functions: Vec::new(),
            parts: Vec::new(),
            size_as_base: 0,
            virtuals: Vec::new(),
            tables: None,
            has_own_constructor: false,
            has_own_copy: false,
            has_own_assignment: false,
        });
        class
    }

    pub(super) fn rename_class(&mut self, class: ClassId, name: &Name) -> Kind {
        self.classes[class.0].ty = Kind::Class(class, name.clone()).into();
        self.classes[class.0].name = name.clone();
        self.classes[class.0].ty.kind.clone()
    }

    fn befriend(&mut self, name: Name) {
        if let Some(class) = self.scopes[self.scope.0].class {
            self.classes[class.0].friends.push(name);
        }
    }

    fn class_body(&mut self, class: ClassId, mut visibility: Visibility) -> Result<()> {
        let scope = self.classes[class.0].scope;
        if self.outwards().any(|it| it == scope) {
            return self.fail(say::c_declared_twice(&self.classes[class.0].name));
        }
        self.scopes[scope.0].parent = Some(self.scope);
        self.tree.classes.0[class.0].bases = self.bases()?;
        let (opening, mut fields) = (self.place(), Vec::<Declared>::new());
        self.expect("{")?;
        self.within(scope, |parser| {
            while !parser.eat("}") {
                if parser.is_at_end() {
                    return fail(opening, say::c_never_closed("{"));
                }
                match parser.visibility() {
                    Some(new) => visibility = parser.expect(":").map(|()| new)?,
                    None if parser.eat(";") => {}
                    None => parser.member_declaration(class, visibility, &mut fields)?,
                }
            }
            parser.complete(class, fields, opening)
        })
    }

    fn visibility(&mut self) -> Option<Visibility> {
        let words = [
            ("public", Visibility::Public),
            ("protected", Visibility::Protected),
            ("private", Visibility::Private),
        ];
        words.into_iter().find(|(word, _)| self.is_cpp && self.eat(word)).map(|it| it.1)
    }

    /// bases = base ("," base)*
    /// base = ("virtual" | "public" | "protected" | "private")* class-name
    fn bases(&mut self) -> Result<Vec<Base>> {
        let mut bases = Vec::new();
        while self.eat(if bases.is_empty() { ":" } else { "," }) {
            let mut is_virtual = self.eat("virtual");
            self.visibility();
            is_virtual |= self.eat("virtual");
            let place = self.place();
            let Some(ty) = self.type_name()?.filter(|ty| ty.class().is_some()) else {
                return self.unknown(self.text(), place);
            };
            self.size_of(&ty, place)?;
            bases.push(Base { ty, offset: 0, is_virtual });
        }
        Ok(bases)
    }

    /// member = specifiers (member-item ("," member-item)*)? ";" | specifiers declarator function-body
    /// member-item = declarator (":" constant | "=" "0")?
    fn member_declaration(
        &mut self,
        class: ClassId,
        visibility: Visibility,
        fields: &mut Vec<Declared>,
    ) -> Result<()> {
        // `Base::name;` only makes an inherited member visible.
        if self.is_ahead(1, "::") && self.is_ahead(3, ";") {
            return self.skip_to(&[";"]);
        }
        let specifiers = self.specifiers()?;
        if !specifiers.has_type && self.is_at_unknown_type() {
            return self.unknown(self.text(), self.place());
        }
        match specifiers
            .ty
            .class()
            .map(|it| self.classes[it.0].name.clone())
            .filter(|_| self.is(";"))
        {
            Some(name) if specifiers.is_friend => self.befriend(name),
            // The members of a union or a struct without a name are those of the class around it.
            Some(name) if name.is_empty() => fields.push(Declared {
                field: Field { name, ty: specifiers.ty.clone(), offset: 0, bits: None },
                bits: None,
                visibility,
            }),
            _ => {}
        }
        while !self.is(";") {
            let declarator = if self.is(":") {
                self.declarator(specifiers.ty.clone())?
            } else {
                self.named_declarator(&specifiers)?
            };
            if specifiers.is_typedef {
                self.typedef(declarator);
            } else if declarator.ty.signature().is_some() && self.is_cpp {
                let function = self.member_function(class, &specifiers, &declarator, visibility)?;
                if self.is_at_body(&declarator)? {
                    return self.function_definition(function, &specifiers, declarator);
                }
            } else if specifiers.is_static {
                self.static_member(&specifiers, declarator)?;
            } else {
                fields.push(self.field(declarator, visibility)?);
            }
            if !self.eat(",") {
                break;
            }
        }
        // Borland does not need the last semicolon.
        if self.is("}") { Ok(()) } else { self.expect(";") }
    }

    fn member_function(
        &mut self,
        class: ClassId,
        specifiers: &Specifiers,
        declarator: &Declarator,
        visibility: Visibility,
    ) -> Result<FunctionId> {
        let function = self.declare_function(specifiers, declarator)?;
        if specifiers.is_friend {
            self.befriend(self.tree.functions[function.0].name.clone());
            return Ok(function);
        }
        self.classes[class.0].functions.push(function);
        self.classes[class.0].has_own_constructor |= &*declarator.name == CONSTRUCTOR;
        self.callables[function.0].visibility = visibility;
        if self.eat("=") {
            self.callables[function.0].is_pure = self.constant()? == 0;
        }
        Ok(function)
    }

    fn static_member(&mut self, specifiers: &Specifiers, declarator: Declarator) -> Result<()> {
        let id = self.declare_global(specifiers, &declarator)?;
        // Older programs never define it outside the class.
        self.tree.globals[id.0].definition = crate::turbo_c::compiler::tree::Definition::Library;
        if self.eat("=") {
            let value = Expr::integer(self.constant()?, declarator.ty, declarator.place);
            self.define(&declarator.name, Entity::Constant(value, None));
        }
        Ok(())
    }

    fn field(
        &mut self,
        Declarator { name, place, ty, .. }: Declarator,
        visibility: Visibility,
    ) -> Result<Declared> {
        let bits = if self.eat(":") { Some(self.bit_count(&ty, place)?) } else { None };
        if self.is("=") {
            return self.fail(say::c_field_with_value(name));
        }
        if !matches!(ty.kind, Kind::Array(_, None)) {
            self.size_of(&ty, place)?;
        }
        let field = Field { name, ty, offset: 0, bits: None };
        Ok(Declared { field, bits, visibility })
    }

    fn bit_count(&mut self, ty: &Type, place: Place) -> Result<u8> {
        let most = if ty.is_integer() { 8 * self.size_of(ty, place)?.max(2) } else { 0 };
        let bits =
            u8::try_from(self.constant()?).ok().filter(|&bits| u32::from(bits) <= most && most > 0);
        bits.map_or_else(|| fail(place, say::c_bad_bit_field()), Ok)
    }
}
