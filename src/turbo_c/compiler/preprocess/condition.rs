//! The value of the expression after `#if`. Borland works it out in C's own types, so that
//! `1 << 16` is 0.

use super::directive::macro_name;
use super::{Preprocessor, fail};
use crate::language::say;
use crate::turbo_c::compiler::literal::{self, Number};
use crate::turbo_c::compiler::token::{Token, TokenKind};
use crate::turbo_c::compiler::types::Integer;
use crate::turbo_c::compiler::{Result, lexer};
use crate::turbo_c::machine::Model;
use crate::turbo_c::source::{Place, Sources};

const DEEPEST_NESTING: usize = 200;

#[derive(Clone, Copy)]
struct Value {
    number: i64,
    ty: Integer,
}

impl Value {
    fn new(number: i64, ty: Integer) -> Value {
        let number = match ty {
            Integer::UnsignedLong => (number as u32).into(),
            Integer::Long => (number as i32).into(),
            Integer::Unsigned => (number as u16).into(),
            _ => (number as i16).into(),
        };
        Value { number, ty }
    }

    fn int(number: impl Into<i64>) -> Value {
        Value::new(number.into(), Integer::Int)
    }
}

impl Preprocessor<'_> {
    pub(super) fn evaluate(&mut self, line: &[Token], place: Place) -> Result<bool> {
        let tokens = self.reading(line, place, Self::expand_condition)?;
        let mut reader =
            Reader { rest: &tokens, sources: self.sources, model: self.model, depth: 0 };
        let value = reader.expression(0, true)?;
        match reader.rest[0].kind {
            TokenKind::End => Ok(value.number != 0),
            _ => reader.fail(),
        }
    }

    /// Expands the macros, but not a name that `defined` asks about.
    fn expand_condition(&mut self) -> Result<Vec<Token>> {
        let mut tokens: Vec<Token> = Vec::new();
        while tokens.last().is_none_or(|it| it.kind != TokenKind::End) {
            let mut token = self.next_expanded()?;
            if token.is("defined") {
                let next = self.next_unexpanded()?;
                let has_brackets = next.is("(");
                let name = [if has_brackets { self.next_unexpanded()? } else { next }];
                let is_defined = self.macros.contains_key(&macro_name(&name, token.place)?.text);
                if has_brackets && !self.next_unexpanded()?.is(")") {
                    return fail(token.place, say::c_bad_condition());
                }
                let text = if is_defined { "1" } else { "0" };
                token = Token { kind: TokenKind::Number, text: text.into(), ..token };
            }
            tokens.push(token);
        }
        Ok(tokens)
    }
}

struct Reader<'a> {
    /// The last one is of the kind `End`, and is never taken.
    rest: &'a [Token],
    sources: &'a Sources,
    model: Model,
    depth: usize,
}

/// How tightly an operator between two values binds.
fn precedence(sign: &str) -> Option<u8> {
    Some(match sign {
        "?" => 0,
        "||" => 1,
        "&&" => 2,
        "|" => 3,
        "^" => 4,
        "&" => 5,
        "==" | "!=" => 6,
        "<" | ">" | "<=" | ">=" => 7,
        "<<" | ">>" => 8,
        "+" | "-" => 9,
        "*" | "/" | "%" => 10,
        _ => return None,
    })
}

impl<'a> Reader<'a> {
    fn fail<T>(&self) -> Result<T> {
        match &self.rest[0] {
            stray if stray.kind == TokenKind::Stray => fail(stray.place, lexer::complaint(stray)),
            other => fail(other.place, say::c_bad_condition()),
        }
    }

    fn take(&mut self) -> Result<&'a Token> {
        let token = &self.rest[0];
        if matches!(token.kind, TokenKind::End | TokenKind::Stray) {
            return self.fail();
        }
        self.rest = &self.rest[1..];
        Ok(token)
    }

    fn expect(&mut self, sign: &str) -> Result<()> {
        if self.rest[0].is(sign) { self.take().map(drop) } else { self.fail() }
    }

    /// Reads operators of the precedence `lowest` or above. Where the value does not count, as
    /// after `0 &&`, a division by zero is no error.
    fn expression(&mut self, lowest: u8, counts: bool) -> Result<Value> {
        self.depth += 1;
        if self.depth > DEEPEST_NESTING {
            return fail(self.rest[0].place, say::c_nested_too_deeply());
        }
        let mut left = self.operand(counts)?;
        while let Some(level) = precedence(&self.rest[0].text).filter(|&it| it >= lowest) {
            let (sign, holds) = (self.take()?, left.number != 0);
            left = if sign.is("?") {
                let yes = self.expression(0, counts && holds)?;
                self.expect(":")?;
                let no = self.expression(0, counts && !holds)?;
                Value::new(if holds { yes } else { no }.number, yes.ty.max(no.ty))
            } else {
                let is_settled = sign.is(if holds { "||" } else { "&&" });
                let right = self.expression(level + 1, counts && !is_settled)?;
                match apply(&sign.text, left, right) {
                    None if counts => return fail(sign.place, say::c_condition_divides_by_zero()),
                    value => value.unwrap_or(left),
                }
            };
        }
        self.depth -= 1;
        Ok(left)
    }

    fn operand(&mut self, counts: bool) -> Result<Value> {
        let token = self.take()?;
        match (token.kind, &*token.text) {
            (_, "(") => {
                let value = self.expression(0, counts)?;
                self.expect(")").map(|()| value)
            }
            (_, sign @ ("+" | "-" | "~" | "!")) => {
                let Value { number, ty } = self.expression(u8::MAX, counts)?;
                Ok(match sign {
                    "+" => Value::new(number, ty),
                    "-" => Value::new(-number, ty),
                    "~" => Value::new(!number, ty),
                    _ => Value::int(number == 0),
                })
            }
            (_, "sizeof") => self.size_of_type().map(Value::int),
            (TokenKind::Word, _) => Ok(Value::int(0)),
            (TokenKind::Character, _) => match literal::bytes(token, self.sources)?[..] {
                [byte] => Ok(Value::int(byte.cast_signed())),
                [low, high] => Ok(Value::int(i16::from_le_bytes([low, high]))),
                _ => fail(token.place, say::c_character_too_long()),
            },
            (TokenKind::Number, _) => match literal::number(token)? {
                Number::Integer(number, ty) => Ok(Value::new(number, ty)),
                Number::Real(..) => fail(token.place, say::c_bad_condition()),
            },
            _ => fail(token.place, say::c_bad_condition()),
        }
    }

    /// Borland's preprocessor knows the sizes of the basic types.
    fn size_of_type(&mut self) -> Result<u8> {
        const WORDS: [&str; 14] = [
            "void", "char", "short", "int", "long", "float", "double", "signed", "unsigned",
            "const", "near", "far", "huge", "*",
        ];
        self.expect("(")?;
        let length = self.rest.iter().take_while(|it| WORDS.contains(&&*it.text)).count();
        let (words, rest) = self.rest.split_at(length);
        self.rest = rest;
        self.expect(")")?;
        let has = |word: &str| words.iter().any(|it| it.is(word));
        let is_far = has("far") || has("huge") || self.model == Model::Large && !has("near");
        Ok(match () {
            () if has("*") && is_far => 4,
            () if has("*") => 2,
            () if has("double") && has("long") => 10,
            () if has("double") => 8,
            () if has("long") || has("float") => 4,
            () if has("char") => 1,
            () => 2,
        })
    }
}

/// `None` for a division by zero.
fn apply(sign: &str, left: Value, right: Value) -> Option<Value> {
    let ty = if matches!(sign, "<<" | ">>") { left.ty } else { left.ty.max(right.ty) };
    let [a, b] = [left, right].map(|it| Value::new(it.number, ty).number);
    let number = match sign {
        "*" => a.wrapping_mul(b),
        "/" => a.checked_div(b)?,
        "%" => a.checked_rem(b)?,
        "+" => a + b,
        "-" => a - b,
        "<<" => a << b.clamp(0, 32),
        ">>" => a >> b.clamp(0, 32),
        "&" => a & b,
        "^" => a ^ b,
        "|" => a | b,
        _ => {
            return Some(Value::int(match sign {
                "<" => a < b,
                ">" => a > b,
                "<=" => a <= b,
                ">=" => a >= b,
                "==" => a == b,
                "!=" => a != b,
                "&&" => a != 0 && b != 0,
                _ => a != 0 || b != 0,
            }));
        }
    };
    Some(Value::new(number, ty))
}
