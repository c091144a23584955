//! Turns tokens into a typed tree, by recursive descent. One parser reads both C and C++.
//!
//! C cannot be parsed without knowing which names are types, so the parser gives each expression
//! its type as it goes. The grammar's rule stands above the function that parses it. The first
//! error ends the work, since most of those after it would only be its echo.
//!
//! | The grammar | Its meaning |
//! |---|---|
//! | `specifier`, `declarator`, `declaration` | `scope`: what a name stands for |
//! | `initializer`, `statement`, `function` | `conversion`, `operator`: the types of expressions |
//! | `expression`, `primary` | `call`, `overload`: which function is meant |
//! | `class`, `template` | `layout`, `object`, `special`: bases, virtual functions, construction |
//!
//! `cursor` reads the tokens, and `order` has Borland's order for `++` and `--`. `assembler` and
//! `operand` turn inline assembler into C.

mod assembler;
mod call;
mod class;
mod conversion;
mod cursor;
mod declaration;
mod declarator;
mod expression;
mod function;
mod initializer;
mod layout;
mod lint;
mod object;
mod operand;
mod operator;
mod order;
mod overload;
mod primary;
mod scope;
mod special;
mod specifier;
mod statement;
mod template;

pub use cursor::{is_cpp_keyword, is_keyword};

use std::collections::HashMap;

use class::Class;
use cursor::Cursor;
use function::{Callable, Context};
use scope::{Scope, ScopeId};
use template::Template;

use super::token::Token;
use super::tree::{Expr, ExprKind, Tree};
use super::types::{Name, Reach, Type};
use super::{Dialect, Result};
use crate::language::say;
use crate::turbo_c::machine::Model;
use crate::turbo_c::source::{Diagnostic, Place, Sources};

/// How deeply statements, declarations and brackets may be nested.
const DEEPEST_NESTING: usize = 1000;
/// How long a chain of operators may be.
const DEEPEST_EXPRESSION: u16 = 2000;

pub struct Parser {
    /// Lent for as long as a file is read.
    sources: Sources,
    model: Model,
    tree: Tree,
    /// What only the parser needs to know of each class and each function of the tree.
    classes: Vec<Class>,
    callables: Vec<Callable>,
    templates: Vec<Template>,
    scopes: Vec<Scope>,
    /// The keys of the library's objects that some file has constructed already.
    constructed: HashMap<Name, ScopeId>,
    /// The tokens read so far. Templates and default arguments are read more than once.
    effort: usize,
    nesting: usize,

    // These belong to the file that is being read.
    is_cpp: bool,
    file_scope: ScopeId,
    cursor: Cursor,
    scope: ScopeId,
    context: Context,
    /// Within `extern "C"`.
    has_c_linkage: bool,
}

impl Parser {
    pub fn new(model: Model) -> Parser {
        Parser {
            sources: Sources::default(),
            model,
            tree: Tree::default(),
            classes: Vec::new(),
            callables: Vec::new(),
            templates: Vec::new(),
            scopes: Vec::new(),
            constructed: HashMap::new(),
            effort: 0,
            nesting: 0,
            is_cpp: false,
            file_scope: ScopeId(0),
            cursor: Cursor::new(Vec::new()),
            scope: ScopeId(0),
            context: Context::default(),
            has_c_linkage: false,
        }
    }

    /// Adds a file to the tree. Of its functions that are parsed only on demand, those with the
    /// `wanted` names count as used.
    pub fn file(
        &mut self,
        tokens: Vec<Token>,
        dialect: Dialect,
        wanted: &[Name],
        sources: &mut Sources,
    ) -> Result<()> {
        std::mem::swap(&mut self.sources, sources);
        let result = self.declarations(tokens, dialect, wanted);
        std::mem::swap(&mut self.sources, sources);
        result
    }

    /// file = declaration*
    fn declarations(
        &mut self,
        tokens: Vec<Token>,
        dialect: Dialect,
        wanted: &[Name],
    ) -> Result<()> {
        (self.cursor, self.is_cpp) = (Cursor::new(tokens), dialect == Dialect::Cpp);
        self.file_scope = self.new_scope(None);
        self.scope = self.file_scope;
        let (first_function, first_template) = (self.tree.functions.len(), self.templates.len());
        let starter = self.begin_starter();
        while !self.is_at_end() {
            self.outer_declaration()?;
        }
        for function in &mut self.tree.functions[first_function..] {
            if wanted.contains(&function.name) {
                function.first_use.get_or_insert_default();
            }
        }
        while self.instantiate_members(first_template)? | self.parse_deferred(first_function)? {}
        self.end_starter(starter);
        Ok(())
    }

    pub const fn tree(&self) -> &Tree {
        &self.tree
    }

    pub fn finish(self) -> Tree {
        self.tree
    }

    /// Runs one level of the descent, unless the source is nested too deeply.
    fn nested<T>(&mut self, parse: impl FnOnce(&mut Self) -> Result<T>) -> Result<T> {
        if self.nesting >= DEEPEST_NESTING {
            return self.fail(say::c_nested_too_deeply());
        }
        self.check_effort()?;
        self.nesting += 1;
        let result = parse(self);
        self.nesting -= 1;
        result
    }

    fn checked(&self, expression: Expr) -> Result<Expr> {
        if expression.depth > DEEPEST_EXPRESSION {
            self.fail(say::c_expression_too_long())
        } else {
            Ok(expression)
        }
    }

    /// An error at the next token.
    fn fail<T>(&self, sentence: impl Into<String>) -> Result<T> {
        fail(self.place(), sentence)
    }

    fn warn(&mut self, place: Place, sentence: impl Into<String>) {
        let is_on_line = |other: Place| (other.file, other.line) == (place.file, place.line);
        let is_named = self.tree.warnings.last().is_some_and(|it| it.place.is_some_and(is_on_line));
        if !self.sources.is_library(place) && !is_named {
            self.tree.warnings.push(Diagnostic::warning(place, sentence));
        }
    }

    /// What a pointer is unless it says otherwise.
    const fn usual_reach(&self) -> Reach {
        match self.model {
            Model::Small => Reach::Near,
            Model::Large => Reach::Far,
        }
    }

    fn pointer_to(&self, ty: Type) -> Type {
        let reach = ty.reach.unwrap_or(self.usual_reach());
        ty.pointer(reach)
    }

    fn size_of(&self, ty: &Type, place: Place) -> Result<u32> {
        self.tree.classes.size(ty).map_or_else(|| fail(place, say::c_size_unknown(ty)), Ok)
    }
}

fn fail<T>(place: Place, sentence: impl Into<String>) -> Result<T> {
    Err(Diagnostic::error(place, sentence).into())
}

/// The object that a pointer or a reference points to.
fn deref(pointer: Expr) -> Expr {
    let ty = pointer.ty.pointee().or(pointer.ty.referent()).cloned().unwrap_or(Type::VOID);
    let place = pointer.place;
    match pointer.kind {
        // The index is then checked against the object that the pointer points into.
        ExprKind::Offset(base, index, scale)
            if scale > 0
                && base.ty.pointer_reach() != Some(Reach::Huge)
                && base.ty.pointee() == Some(&ty) =>
        {
            Expr::new(ExprKind::Index(base, index), ty, place)
        }
        _ => Expr::new(ExprKind::Deref(pointer.into()), ty, place),
    }
}

/// What a variable, a field or a call stands for: of a reference, its object.
fn followed(expression: Expr) -> Expr {
    if expression.ty.referent().is_some() { deref(expression) } else { expression }
}
