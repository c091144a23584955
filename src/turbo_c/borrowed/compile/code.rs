//! The outline of a source file: its brackets, statements and functions.

use std::ops::Range;

use super::scan::{Kind, Token};
use super::source::Source;

/// A file's tokens without its comments and directives. Everything here counts these tokens.
pub(super) struct Code<'a> {
    pub tokens: Vec<&'a Token>,
    words: Vec<&'a str>,
    /// For each bracket, the one that matches it.
    partners: Vec<Option<usize>>,
}

/// A function's definition.
pub(super) struct Function {
    /// The first token, which is the name itself if the result's type is left out.
    pub start: usize,
    pub name: usize,
    /// Inside the parentheses.
    pub parameters: Range<usize>,
    /// The opening brace and the closing one.
    pub body: (usize, usize),
}

impl<'a> Code<'a> {
    pub fn of(source: &'a Source) -> Self {
        let is_code = |token: &&Token| {
            !token.in_directive && !matches!(token.kind, Kind::Comment | Kind::Foreign)
        };
        let tokens: Vec<&Token> = source.tokens.iter().filter(is_code).collect();
        let spell = |token: &&Token| str::from_utf8(source.bytes(token)).unwrap_or("\"\"");
        let words: Vec<&str> = tokens.iter().map(spell).collect();
        let mut partners = vec![None; words.len()];
        let mut open = [Vec::new(), Vec::new(), Vec::new()];
        for (index, word) in words.iter().enumerate() {
            if let Some(kind) = ["(", "[", "{"].iter().position(|it| it == word) {
                open[kind].push(index);
            } else if let Some(kind) = [")", "]", "}"].iter().position(|it| it == word)
                && let Some(opening) = open[kind].pop()
            {
                (partners[opening], partners[index]) = (Some(index), Some(opening));
            }
        }
        Code { tokens, words, partners }
    }

    /// Empty outside the file.
    pub fn word(&self, index: usize) -> &'a str {
        self.words.get(index).copied().unwrap_or("")
    }

    pub fn before(&self, index: usize) -> &'a str {
        self.word(index.wrapping_sub(1))
    }

    pub fn is_name(&self, index: usize) -> bool {
        self.tokens.get(index).is_some_and(|token| token.kind == Kind::Word)
    }

    /// Whether the name at `index` is used there, and not declared.
    pub fn is_in_expression(&self, index: usize) -> bool {
        !self.is_name(index.wrapping_sub(1))
            || matches!(self.before(index), "return" | "else" | "do")
    }

    pub fn partner(&self, index: usize) -> Option<usize> {
        self.partners.get(index).copied().flatten()
    }

    /// The next token, after all that a bracket at `index` holds.
    pub fn skip(&self, index: usize) -> usize {
        self.partner(index).unwrap_or(index).max(index) + 1
    }

    /// The tokens from `start` to the end of the enclosing brackets, without those nested deeper.
    pub fn level(&self, start: usize) -> impl Iterator<Item = usize> {
        std::iter::successors(Some(start), |&index| Some(self.skip(index)))
            .take_while(|&index| !matches!(self.word(index), "" | ")" | "]" | "}"))
    }

    pub fn text(&self, range: Range<usize>) -> String {
        let mut text = String::new();
        for index in range {
            if self.tokens[index].span.start > self.tokens[index.saturating_sub(1)].span.end {
                text.push(' ');
            }
            text.push_str(self.word(index));
        }
        text
    }

    pub fn functions(&self) -> Vec<Function> {
        let mut functions = Vec::new();
        let (mut start, mut index) = (0, 0);
        while index < self.words.len() {
            if let Some(function) = self.function(start, index) {
                index = function.body.1;
                functions.push(function);
            }
            if matches!(self.word(index), ";" | "}") {
                start = index + 1;
            }
            index = self.skip(index);
        }
        functions
    }

    fn function(&self, start: usize, name: usize) -> Option<Function> {
        if !self.is_name(name) || self.word(name + 1) != "(" {
            return None;
        }
        let parameters = name + 2..self.partner(name + 1)?;
        let mut open = parameters.end + 1;
        // The old style declares the parameters here, and C++ initializes members.
        if self.is_name(open) || self.word(open) == ":" {
            let is_old_style = self.word(open) != ":" && self.word(open) != "const";
            open = self.level(open).take(200).find(|&index| self.word(index) == "{")?;
            if is_old_style && self.before(open) != ";" {
                return None;
            }
        }
        let close = self.partner(open).filter(|_| self.word(open) == "{")?;
        Some(Function { start, name, parameters, body: (open, close) })
    }

    /// The token after the statement that starts at `start`.
    pub fn statement_end(&self, start: usize) -> usize {
        let ends = self.level(start).filter(|&index| matches!(self.word(index), ";" | "{"));
        let mut after = ends.map(|index| self.skip(index));
        after.find(|&next| self.word(next) != "else").unwrap_or(self.words.len())
    }

    /// The first token of the statement of a block that holds the token at `index`.
    pub fn statement_start(&self, mut index: usize) -> usize {
        loop {
            let is_first = matches!(self.before(index), ";" | "}") && self.word(index) != "else";
            if is_first || matches!(self.before(index), "{" | "") {
                return index;
            }
            index = self.partner(index - 1).unwrap_or(index).min(index - 1);
        }
    }
}
