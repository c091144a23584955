//! Reads the open files, and obeys the lines that start with `#`.

use std::rc::Rc;

use super::{Preprocessor, fail};
use crate::language::say;
use crate::turbo_c::compiler::token::{Token, TokenKind};
use crate::turbo_c::compiler::types::Name;
use crate::turbo_c::compiler::{Result, lexer, nearest_name};
use crate::turbo_c::source::{FileId, Place};

const DIRECTIVES: [&str; 12] = [
    "define", "elif", "else", "endif", "error", "if", "ifdef", "ifndef", "include", "line",
    "pragma", "undef",
];

pub struct OpenFile {
    pub id: FileId,
    tokens: Rc<[Token]>,
    at: usize,
    /// Each `#if` that waits for its `#endif`.
    conditions: Vec<Condition>,
    /// What `#line` has made of `__LINE__` and `__FILE__`. Messages keep to the true place.
    pub line_shift: i64,
    pub alias: Option<Name>,
}

struct Condition {
    place: Place,
    /// The lines of the present branch count.
    is_on: bool,
    /// No later branch can count.
    is_settled: bool,
    has_else: bool,
}

impl Preprocessor<'_> {
    pub(super) fn open(&mut self, id: FileId) -> Result<()> {
        let tokens = match self.lexed.get(&id) {
            Some(tokens) => tokens.clone(),
            None => lexer::tokenize(&self.sources.file(id).text, id, self.dialect)?.into(),
        };
        self.lexed.insert(id, tokens.clone());
        let conditions = Vec::new();
        self.open_files.push(OpenFile {
            id,
            tokens,
            at: 0,
            conditions,
            line_shift: 0,
            alias: None,
        });
        Ok(())
    }

    pub(super) fn file(&mut self) -> &mut OpenFile {
        self.open_files.last_mut().expect("the main file is never closed")
    }

    fn is_on(&mut self) -> bool {
        self.file().conditions.last().is_none_or(|it| it.is_on)
    }

    /// The next token that is neither in a directive nor skipped.
    pub(super) fn next_of_files(&mut self) -> Result<Token> {
        loop {
            let (tokens, at) = (self.file().tokens.clone(), self.file().at);
            let token = &tokens[at];
            if token.kind == TokenKind::End {
                if let Some(condition) = self.file().conditions.last() {
                    return fail(condition.place, say::c_no_endif());
                } else if self.open_files.len() == 1 {
                    return Ok(token.clone());
                }
                self.open_files.pop();
                continue;
            }
            let is_directive = token.starts_line && token.is("#");
            if !is_directive && self.is_on() {
                self.file().at += 1;
                self.spend(&tokens[at..=at], token.place)?;
                return Ok(token.clone());
            }
            let length = 1 + tokens[at + 1..].iter().take_while(|it| !it.starts_line).count();
            let line = &tokens[at..at + length];
            self.file().at += length;
            self.spend(line, token.place)?;
            if let ([_, word, rest @ ..], true) = (line, is_directive) {
                self.directive(word, rest)?;
            }
        }
    }

    /// What follows a whole directive on its line is forgiven.
    fn directive(&mut self, word: &Token, rest: &[Token]) -> Result<()> {
        let place = word.place;
        match &*word.text {
            "if" | "ifdef" | "ifndef" => {
                let is_skipped = !self.is_on();
                let is_on = !is_skipped && self.holds(word, rest)?;
                let is_settled = is_skipped || is_on;
                self.file().conditions.push(Condition {
                    place,
                    is_on,
                    is_settled,
                    has_else: false,
                });
            }
            "elif" | "else" | "endif" => self.next_branch(word, rest)?,
            _ if !self.is_on() => {}
            "include" => self.include(rest, place)?,
            "define" => self.define(rest, place)?,
            "undef" => drop(self.macros.remove(&macro_name(rest, place)?.text)),
            "error" => return fail(place, format!("#error {}", spelling(rest))),
            "line" => self.renumber(rest, place)?,
            "pragma" => {
                if let Some(kind) = rest.first().filter(|it| it.is("startup") || it.is("exit")) {
                    return fail(kind.place, say::c_no_pragma(&kind.text));
                }
            }
            _ if word.kind == TokenKind::Number => {}
            name => {
                return match nearest_name(name, DIRECTIVES.map(Name::from).iter()) {
                    Some(near) => fail(place, say::c_directive_but_near(name, near)),
                    None => fail(place, say::c_unknown_directive(name)),
                };
            }
        }
        Ok(())
    }

    fn holds(&mut self, word: &Token, rest: &[Token]) -> Result<bool> {
        if word.is("if") || word.is("elif") {
            return self.evaluate(rest, word.place);
        }
        Ok(self.macros.contains_key(&macro_name(rest, word.place)?.text) == word.is("ifdef"))
    }

    fn next_branch(&mut self, word: &Token, rest: &[Token]) -> Result<()> {
        let Some(mut condition) = self.file().conditions.pop() else {
            return fail(word.place, say::c_no_if(&word.text));
        };
        if word.is("endif") {
            return Ok(());
        } else if condition.has_else {
            return fail(word.place, say::c_after_else(&word.text));
        }
        condition.has_else = word.is("else");
        condition.is_on =
            !condition.is_settled && (condition.has_else || self.holds(word, rest)?);
        condition.is_settled |= condition.is_on;
        self.file().conditions.push(condition);
        Ok(())
    }

    fn renumber(&mut self, rest: &[Token], place: Place) -> Result<()> {
        let tokens = self.expand_all(rest, place)?;
        let Some(number) = tokens.first().and_then(|it| it.text.parse::<u32>().ok()) else {
            return fail(place, say::c_bad_line());
        };
        let file = self.file();
        file.line_shift = i64::from(number) - i64::from(place.line) - 1;
        if let Some(name) = tokens.get(1).filter(|it| it.kind == TokenKind::String) {
            file.alias = Some(name.text.clone());
        }
        Ok(())
    }
}

pub fn macro_name(tokens: &[Token], place: Place) -> Result<&Token> {
    match tokens.first() {
        Some(name) if name.kind == TokenKind::Word => Ok(name),
        Some(other) if other.kind == TokenKind::Stray => fail(other.place, lexer::complaint(other)),
        other => fail(other.map_or(place, |it| it.place), say::c_no_macro_name()),
    }
}

/// The tokens as they were written, with one space for any white space between them.
pub fn spelling(tokens: &[Token]) -> String {
    let mut text = String::new();
    for token in tokens {
        if token.follows_space && !text.is_empty() {
            text.push(' ');
        }
        text.push_str(&token.text);
    }
    text
}
