//! Defines macros, and expands them.
//!
//! An expansion is put in front of the input and read again. Until all of it has been read, its
//! macro is active, and is not expanded a second time.

use std::cell::Cell;
use std::collections::HashMap;
use std::rc::Rc;
use std::slice;

use super::directive::{macro_name, spelling};
use super::{Preprocessor, fail};
use crate::language::say;
use crate::turbo_c::compiler::token::{Token, TokenKind};
use crate::turbo_c::compiler::types::Name;
use crate::turbo_c::compiler::{Result, lexer};
use crate::turbo_c::source::Place;

/// How deeply the calls of macros may stand in each other's arguments.
const DEEPEST_CALL: usize = 200;

#[derive(Default)]
pub struct Macro {
    /// The index of each parameter. `None` if the macro is used without brackets.
    parameters: Option<HashMap<Name, usize>>,
    is_variadic: bool,
    body: Vec<Token>,
    /// `__LINE__` or `__FILE__`.
    is_builtin: bool,
    is_active: Cell<bool>,
}

pub enum Pending {
    Token(Token),
    EndOf(Rc<Macro>),
}

impl Preprocessor<'_> {
    pub(super) fn define_builtins(&mut self) {
        for name in ["__LINE__", "__FILE__"] {
            self.macros.insert(name.into(), Macro { is_builtin: true, ..Macro::default() }.into());
        }
    }

    /// define = name ("(" parameters ")")? token*
    pub(super) fn define(&mut self, line: &[Token], place: Place) -> Result<()> {
        let name = macro_name(line, place)?;
        let definition = match &line[1..] {
            [open, rest @ ..] if open.is("(") && !open.follows_space => {
                with_parameters(open, rest)?
            }
            body => Macro { body: body.to_vec(), ..Macro::default() },
        };
        self.macros.insert(name.text.clone(), definition.into());
        Ok(())
    }

    pub(super) fn next_unexpanded(&mut self) -> Result<Token> {
        loop {
            match self.pending.pop() {
                Some(Pending::Token(token)) => return Ok(token),
                Some(Pending::EndOf(definition)) => definition.is_active.set(false),
                None => return self.next_of_files(),
            }
        }
    }

    pub(super) fn next_expanded(&mut self) -> Result<Token> {
        loop {
            let token = self.next_unexpanded()?;
            let is_open = token.kind == TokenKind::Word && !token.is_inert;
            let definition = if is_open { self.macros.get(&token.text).cloned() } else { None };
            let Some(definition) = definition else { return Ok(token) };
            if definition.is_builtin {
                return Ok(self.builtin(token));
            } else if definition.is_active.get() {
                return Ok(Token { is_inert: true, ..token });
            }
            let mut arguments = Vec::new();
            if let Some(parameters) = &definition.parameters {
                let next = self.next_unexpanded()?;
                if !next.is("(") {
                    self.pending.push(Pending::Token(next));
                    return Ok(token);
                }
                arguments = self.arguments(&token, parameters.len(), definition.is_variadic)?;
            }
            let mut expansion = self.substitute(&definition, &arguments, token.place)?;
            if let Some(first) = expansion.first_mut() {
                first.follows_space = token.follows_space;
            }
            definition.is_active.set(true);
            self.pending.push(Pending::EndOf(definition));
            self.pending.extend(expansion.into_iter().rev().map(Pending::Token));
        }
    }

    /// Has `read` take its input from `tokens` alone.
    pub(super) fn reading<T>(
        &mut self,
        tokens: &[Token],
        place: Place,
        read: impl FnOnce(&mut Self) -> Result<T>,
    ) -> Result<T> {
        if self.depth == DEEPEST_CALL {
            return fail(place, say::c_macros_too_deep(DEEPEST_CALL));
        }
        self.spend(tokens, place)?;
        let input = [lexer::end(place)].into_iter().chain(tokens.iter().rev().cloned());
        let outer = std::mem::replace(&mut self.pending, input.map(Pending::Token).collect());
        self.depth += 1;
        let result = read(self);
        self.depth -= 1;
        self.pending = outer;
        result
    }

    pub(super) fn expand_all(&mut self, tokens: &[Token], place: Place) -> Result<Vec<Token>> {
        self.reading(tokens, place, |this| {
            let mut expanded = Vec::new();
            loop {
                match this.next_expanded()? {
                    token if token.kind == TokenKind::End => return Ok(expanded),
                    token => expanded.push(token),
                }
            }
        })
    }

    fn builtin(&mut self, name: Token) -> Token {
        if name.is("__LINE__") {
            let line = (i64::from(name.place.line) + self.file().line_shift).max(0);
            return Token { kind: TokenKind::Number, text: line.to_string().into(), ..name };
        }
        // The folder is left out, so that a run is the same wherever the program lies.
        let file = self.sources.file(name.place.file).path.file_name().unwrap_or_default();
        let text = quote(&file.to_string_lossy());
        let text = self.file().alias.clone().unwrap_or(text);
        Token { kind: TokenKind::String, text, spelled_in: name.place.file, ..name }
    }

    /// Reads up to the closing bracket.
    fn arguments(
        &mut self,
        name: &Token,
        count: usize,
        is_variadic: bool,
    ) -> Result<Vec<Vec<Token>>> {
        let (mut arguments, mut argument, mut depth) = (Vec::new(), Vec::new(), 0);
        loop {
            let mut token = self.next_unexpanded()?;
            match &*token.text {
                "" => return fail(name.place, say::c_open_macro_call(&name.text)),
                ")" if depth == 0 => break,
                "," if depth == 0 && !(is_variadic && arguments.len() + 1 == count) => {
                    arguments.push(std::mem::take(&mut argument));
                    continue;
                }
                "(" => depth += 1,
                ")" => depth -= 1,
                text => {
                    token.is_inert |= self.macros.get(text).is_some_and(|it| it.is_active.get())
                }
            }
            argument.push(token);
        }
        if count > 0 || !arguments.is_empty() || !argument.is_empty() {
            arguments.push(argument);
        }
        if is_variadic && arguments.len() + 1 == count {
            arguments.push(Vec::new());
        }
        if arguments.len() != count {
            let stray = arguments.iter().flatten().find(|it| it.kind == TokenKind::Stray);
            return match stray {
                Some(stray) => fail(stray.place, lexer::complaint(stray)),
                None => {
                    fail(name.place, say::c_macro_arguments(count, &name.text, arguments.len()))
                }
            };
        }
        Ok(arguments)
    }

    /// The macro's body, with the arguments in the places of its parameters.
    fn substitute(
        &mut self,
        definition: &Macro,
        arguments: &[Vec<Token>],
        place: Place,
    ) -> Result<Vec<Token>> {
        self.spend(&definition.body, place)?;
        let index_of = |token: &Token| definition.parameters.as_ref()?.get(&token.text).copied();
        let mut expanded: Vec<Option<Vec<Token>>> = vec![None; arguments.len()];
        let mut output: Vec<Token> = Vec::with_capacity(definition.body.len());
        // Where the left side of a `##` starts in the output, and whether one has just been read.
        let (mut left, mut is_pasted) = (0, false);
        let mut body = definition.body.iter().peekable();
        while let Some(token) = body.next() {
            if token.is("##") {
                is_pasted = true;
                continue;
            }
            let start = output.len();
            let quoted = body.peek().filter(|_| token.is("#")).and_then(|it| index_of(it));
            if let Some(index) = quoted {
                body.next();
                self.spend(&arguments[index], place)?;
                let (kind, text) = (TokenKind::String, quote(&spelling(&arguments[index])));
                let spelled_in = arguments[index].first().unwrap_or(token).spelled_in;
                output.push(Token { kind, text, place, spelled_in, ..*token });
            } else if let Some(index) = index_of(token) {
                let is_as_written = is_pasted || body.peek().is_some_and(|it| it.is("##"));
                let tokens = match &mut expanded[index] {
                    _ if is_as_written => &arguments[index],
                    Some(tokens) => tokens,
                    none => none.insert(self.expand_all(&arguments[index], place)?),
                };
                self.spend(tokens, place)?;
                output.extend_from_slice(tokens);
            } else {
                output.push(Token { place, ..token.clone() });
            }
            if let Some(first) = output.get_mut(start) {
                first.follows_space = token.follows_space;
            }
            if !std::mem::take(&mut is_pasted) {
                left = start;
            } else if left < start && start < output.len() {
                self.paste(&mut output, start)?;
            }
        }
        Ok(output)
    }

    /// Joins the token at `right` to the one before it. Two that make no token stay two.
    fn paste(&mut self, tokens: &mut Vec<Token>, right: usize) -> Result<()> {
        let text = format!("{}{}", tokens[right - 1].text, tokens[right].text);
        let (kind, length) = lexer::measure(&text, self.dialect);
        let is_one = length == text.len();
        let joined = Token { kind, text: text.into(), is_inert: false, ..tokens[right - 1] };
        self.spend(slice::from_ref(&joined), joined.place)?;
        if is_one {
            tokens.splice(right - 1..=right, [joined]);
        }
        Ok(())
    }
}

/// parameters = (name ("," name)* ("," "...")? | "...")?
fn with_parameters(open: &Token, mut rest: &[Token]) -> Result<Macro> {
    let (mut parameters, mut is_variadic) = (HashMap::new(), false);
    let mut is_closed = rest.first().is_some_and(|it| it.is(")"));
    rest = &rest[usize::from(is_closed)..];
    while !is_closed {
        let [name, sign, after @ ..] = rest else {
            return fail(open.place, say::c_bad_macro_parameters());
        };
        (is_variadic, is_closed, rest) = (name.is("..."), sign.is(")"), after);
        let text = if is_variadic { "__VA_ARGS__".into() } else { name.text.clone() };
        let fits = name.kind == TokenKind::Word && (is_closed || sign.is(","));
        if !(fits || is_variadic && is_closed)
            || parameters.insert(text, parameters.len()).is_some()
        {
            return fail(name.place, say::c_bad_macro_parameters());
        }
    }
    Ok(Macro { parameters: Some(parameters), is_variadic, body: rest.to_vec(), ..Macro::default() })
}

fn quote(text: &str) -> Name {
    format!("\"{}\"", text.replace('\\', "\\\\").replace('"', "\\\"")).into()
}
