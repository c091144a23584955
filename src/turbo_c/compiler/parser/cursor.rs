//! Reads the tokens one by one. A stretch of them can be put aside, and read later or again.

use std::rc::Rc;

use super::scope::ScopeId;
use super::{Parser, fail};
use crate::language::say;
use crate::turbo_c::compiler::Result;
use crate::turbo_c::compiler::token::{Token, TokenKind};
use crate::turbo_c::compiler::types::Name;
use crate::turbo_c::source::Place;

/// The most tokens that are read for one program, those that are read again included.
const MOST_EFFORT: usize = 4_000_000;

#[derive(Clone)]
pub struct Cursor {
    /// The last one is the end of the file.
    tokens: Rc<[Token]>,
    pub at: usize,
}

impl Cursor {
    pub fn new(tokens: Vec<Token>) -> Cursor {
        Cursor { tokens: tokens.into(), at: 0 }
    }
}

impl Parser {
    pub(super) fn peek(&self, ahead: usize) -> &Token {
        let Cursor { tokens, at } = &self.cursor;
        &tokens[(at + ahead).min(tokens.len() - 1)]
    }

    pub(super) fn text(&self) -> &str {
        &self.peek(0).text
    }

    pub(super) fn place(&self) -> Place {
        self.peek(0).place
    }

    pub(super) fn previous(&self) -> &Token {
        &self.cursor.tokens[self.cursor.at.saturating_sub(1)]
    }

    pub(super) fn is_at_end(&self) -> bool {
        self.peek(0).kind == TokenKind::End
    }

    pub(super) fn is(&self, text: &str) -> bool {
        self.is_ahead(0, text)
    }

    pub(super) fn is_ahead(&self, ahead: usize, text: &str) -> bool {
        *self.peek(ahead).text == *text
    }

    /// Whether the next token is this keyword of C++, which in C is a free name.
    pub(super) fn is_cpp_word(&self, word: &str) -> bool {
        self.is_cpp && self.is(word)
    }

    pub(super) fn advance(&mut self) -> Token {
        let token = self.peek(0).clone();
        self.cursor.at += usize::from(token.kind != TokenKind::End);
        self.effort += 1;
        token
    }

    pub(super) fn eat(&mut self, text: &str) -> bool {
        let is_there = self.is(text);
        self.cursor.at += usize::from(is_there);
        self.effort += usize::from(is_there);
        is_there
    }

    pub(super) fn expect(&mut self, sign: &str) -> Result<()> {
        if self.eat(sign) { Ok(()) } else { self.expected(&format!("'{sign}'")) }
    }

    /// What is missing at the end of a line is named there, and not on the next line.
    pub(super) fn expected<T>(&self, what: &str) -> Result<T> {
        let (last, next) = (self.previous(), self.peek(0));
        let end = Place {
            column: last.place.column.saturating_add(last.text.chars().count() as u16),
            ..last.place
        };
        let is_ours = self.sources.is_library(last.place);
        match next.kind {
            TokenKind::End => fail(end, say::c_expected_at_end(what)),
            _ if next.place.line != last.place.line
                && !is_ours
                && !matches!(&*last.text, ";" | "{" | "}")
                || what == "';'" && !is_ours && next.starts_line =>
            {
                fail(end, say::c_expected_after(what, &last.text))
            }
            _ => self.fail(say::c_expected_before(what, &next.text)),
        }
    }

    /// Whether the token so far ahead is a word, and no keyword.
    pub(super) fn is_name(&self, ahead: usize) -> bool {
        let token = self.peek(ahead);
        token.kind == TokenKind::Word
            && !is_keyword(&token.text)
            && !(self.is_cpp && is_cpp_keyword(&token.text))
    }

    pub(super) fn name(&mut self) -> Result<Name> {
        match self.peek(0).kind {
            TokenKind::Word if self.is_name(0) => Ok(self.advance().text),
            TokenKind::Word if !self.peek(0).starts_line => {
                self.fail(say::c_keyword_as_name(self.text()))
            }
            _ => self.expected(say::c_a_name()),
        }
    }

    /// Passes over one token, or over a whole pair of brackets.
    pub(super) fn skip(&mut self) -> Result<()> {
        let (opening, mut depth) = (self.peek(0).clone(), 0usize);
        loop {
            if self.is_at_end() {
                return fail(opening.place, say::c_never_closed(&opening.text));
            }
            match &*self.advance().text {
                "(" | "[" | "{" if matches!(&*opening.text, "(" | "[") => depth += 1,
                ")" | "]" | "}" if matches!(&*opening.text, "(" | "[") => depth -= 1,
                "{" => depth += 1,
                "}" => depth = depth.saturating_sub(1),
                _ => {}
            }
            if depth == 0 {
                return Ok(());
            }
        }
    }

    /// Passes over all up to one of these signs.
    pub(super) fn skip_to(&mut self, signs: &[&str]) -> Result<()> {
        while !signs.contains(&self.text()) {
            if self.is_at_end() {
                return self.expect(signs[0]);
            }
            self.skip()?;
        }
        Ok(())
    }

    /// Parses at another place and in another scope, and then comes back.
    pub(super) fn replay<T>(
        &mut self,
        cursor: Cursor,
        scope: ScopeId,
        parse: impl FnOnce(&mut Self) -> Result<T>,
    ) -> Result<T> {
        let cursor = std::mem::replace(&mut self.cursor, cursor);
        let result = self.within(scope, |parser| parser.nested(parse));
        self.cursor = cursor;
        result
    }

    /// Looks ahead by parsing, and then goes back.
    pub(super) fn look_ahead<T>(
        &mut self,
        parse: impl FnOnce(&mut Self) -> Result<T>,
    ) -> Result<T> {
        let start = self.cursor.at;
        let result = parse(self);
        self.cursor.at = start;
        result
    }

    pub(super) fn check_effort(&self) -> Result<()> {
        if self.effort > MOST_EFFORT { self.fail(say::c_too_large()) } else { Ok(()) }
    }
}

#[rustfmt::skip]
pub fn is_keyword(word: &str) -> bool {
    matches!(word,
        "auto" | "break" | "case" | "char" | "const" | "continue" | "default" | "do" | "double" | "else"
        | "enum" | "extern" | "float" | "for" | "goto" | "if" | "int" | "long" | "register" | "return"
        | "short" | "signed" | "sizeof" | "static" | "struct" | "switch" | "typedef" | "union"
        | "unsigned" | "void" | "volatile" | "while" | "asm"
    ) || super::specifier::is_modifier(word)
}

#[rustfmt::skip]
pub fn is_cpp_keyword(word: &str) -> bool {
    matches!(word,
        "class" | "delete" | "friend" | "inline" | "new" | "operator" | "private" | "protected"
        | "public" | "template" | "this" | "virtual"
    )
}
