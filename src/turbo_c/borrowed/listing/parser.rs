//! Reads calls from tokens, by recursive descent:
//!
//! ```text
//! call     = name "(" list of argument ")" ";"
//! argument = string... | "{" list of sum "}" | sum
//! sum      = product, joined by + or -
//! product  = factor, joined by *, / or %
//! factor   = number | constant | "-" factor | "+" factor | "(" sum ")"
//! ```

use std::iter::Peekable;

use super::constants;
use super::error::{LineNumber, SourceCause, SourceError, Token, Wanted};
use crate::turbo_c::borrowed::call::Argument;

/// Deeper brackets are refused before they can overflow the stack.
const MAX_NESTING: u32 = 64;

/// What frames a listing's drawing, and is done by the `draw` command itself.
const SKIPPED: [&str; 5] = ["main", "initgraph", "delay", "getch", "closegraph"];
/// What starts the head of `main`, the variables for `initgraph`, and the end.
const KEYWORDS: [&str; 3] = ["void", "int", "return"];

pub struct Statement {
    pub line: LineNumber,
    pub name: String,
    pub arguments: Vec<Argument<'static>>,
}

pub struct Parser {
    tokens: Peekable<std::vec::IntoIter<(LineNumber, Token)>>,
    /// The line of the last token taken.
    line: LineNumber,
    nesting: u32,
}

impl Parser {
    pub fn new(tokens: Vec<(LineNumber, Token)>) -> Parser {
        Parser { tokens: tokens.into_iter().peekable(), line: 1, nesting: 0 }
    }

    pub fn next_call(&mut self) -> Result<Option<Statement>, SourceError> {
        loop {
            let name = match self.next() {
                None => return Ok(None),
                Some(Token::Sign(';' | '{' | '}')) => continue,
                Some(Token::Name(name)) if KEYWORDS.contains(&name.as_str()) => {
                    self.skip_to(&[';', '{']);
                    continue;
                }
                Some(Token::Name(name)) => name,
                other => return Err(self.error(SourceCause::Unexpected(Wanted::Call, other))),
            };
            let line = self.line;
            if self.take_sign(&['(']).is_none() {
                return Err(self.error(SourceCause::NoCall(name)));
            }
            if SKIPPED.contains(&name.as_str()) {
                self.skip_to(&[')', ';']);
                self.expect(')')?;
                continue;
            }
            let arguments = self.list(')', Parser::argument)?;
            self.expect(';')?;
            return Ok(Some(Statement { line, name, arguments }));
        }
    }

    fn skip_to(&mut self, ends: &[char]) {
        let is_end = |token: &Token| matches!(token, Token::Sign(sign) if ends.contains(sign));
        while self.tokens.next_if(|(_, token)| !is_end(token)).is_some() {}
    }

    /// Items between commas, up to the sign `end`.
    fn list<T>(
        &mut self,
        end: char,
        item: fn(&mut Parser) -> Result<T, SourceError>,
    ) -> Result<Vec<T>, SourceError> {
        let mut items = Vec::new();
        while self.take_sign(&[end]).is_none() {
            items.push(item(self)?);
            if self.take_sign(&[',']).is_none() {
                self.expect(end)?;
                break;
            }
        }
        Ok(items)
    }

    fn argument(&mut self) -> Result<Argument<'static>, SourceError> {
        if self.take_sign(&['{']).is_some() {
            return self.list('}', Parser::integer).map(Argument::Array);
        }
        let mut text: Option<String> = None;
        while let Some((_, Token::Text(part))) =
            self.tokens.next_if(|(_, token)| matches!(token, Token::Text(_)))
        {
            text.get_or_insert_default().push_str(&part);
        }
        text.map_or_else(|| self.integer().map(Argument::Number), |text| Ok(Argument::Text(text)))
    }

    fn integer(&mut self) -> Result<i32, SourceError> {
        let value = self.sum()?;
        value.try_into().map_err(|_| self.error(SourceCause::Overflow(value)))
    }

    fn sum(&mut self) -> Result<i64, SourceError> {
        let mut value = self.product()?;
        while let Some(sign) = self.take_sign(&['+', '-']) {
            let term = self.product()?;
            value =
                if sign == '+' { value.saturating_add(term) } else { value.saturating_sub(term) };
        }
        Ok(value)
    }

    fn product(&mut self) -> Result<i64, SourceError> {
        let mut value = self.factor()?;
        while let Some(sign) = self.take_sign(&['*', '/', '%']) {
            value = match (sign, self.factor()?) {
                ('*', factor) => value.saturating_mul(factor),
                (_, 0) => return Err(self.error(SourceCause::DivisionByZero)),
                ('/', divisor) => value.saturating_div(divisor),
                (_, divisor) => value.wrapping_rem(divisor),
            };
        }
        Ok(value)
    }

    fn factor(&mut self) -> Result<i64, SourceError> {
        self.nesting += 1;
        if self.nesting > MAX_NESTING {
            return Err(self.error(SourceCause::TooDeep));
        }
        let value = match self.next() {
            Some(Token::Number(number)) => number,
            Some(Token::Name(name)) => constants::value(&name)
                .map(i64::from)
                .ok_or_else(|| self.error(SourceCause::NoConstant(name)))?,
            Some(Token::Sign('+')) => self.factor()?,
            Some(Token::Sign('-')) => self.factor()?.saturating_neg(),
            Some(Token::Sign('(')) => {
                let inner = self.sum()?;
                self.expect(')')?;
                inner
            }
            other => return Err(self.error(SourceCause::Unexpected(Wanted::Number, other))),
        };
        self.nesting -= 1;
        Ok(value)
    }

    fn next(&mut self) -> Option<Token> {
        let (line, token) = self.tokens.next()?;
        self.line = line;
        Some(token)
    }

    /// Takes the next token if it is one of these signs.
    fn take_sign(&mut self, signs: &[char]) -> Option<char> {
        let &(_, Token::Sign(sign)) = self.tokens.peek()? else { return None };
        signs.contains(&sign).then(|| self.next()).map(|_| sign)
    }

    fn expect(&mut self, sign: char) -> Result<(), SourceError> {
        if self.take_sign(&[sign]).is_some() {
            return Ok(());
        }
        let found = self.tokens.next().map(|(_, token)| token);
        Err(self.error(SourceCause::Unexpected(Wanted::Sign(sign), found)))
    }

    fn error(&self, cause: SourceCause) -> SourceError {
        SourceError { line: self.line, cause }
    }
}
