//! Works out an expression that the user watches. It can read, but neither assign nor call.

use super::value::{Scope, Value};
use crate::language::say;
use crate::turbo_c::compiler::token::{Token, TokenKind};
use crate::turbo_c::compiler::types::Kind;
use crate::turbo_c::compiler::{Dialect, tokenize};
use crate::turbo_c::source::FileId;

/// From the loosest to the tightest.
#[rustfmt::skip]
const OPERATORS: &[&[&str]] = &[
    &["||"], &["&&"], &["|"], &["^"], &["&"], &["==", "!="], &["<", "<=", ">", ">="], &["<<", ">>"],
    &["+", "-"], &["*", "/", "%"],
];
const MOST_TOKENS: usize = 100;

type Result<T = Value> = std::result::Result<T, String>;

struct Reader<'a> {
    scope: Scope<'a>,
    tokens: &'a [Token],
}

pub fn evaluate(scope: Scope, text: &str) -> Result {
    let mut tokens = tokenize(text, FileId::default(), Dialect::C).map_err(|it| it.sentence)?;
    tokens.retain(|it| it.kind != TokenKind::End);
    if tokens.len() > MOST_TOKENS {
        return Err(say::c_expression_too_long().into());
    }
    let mut reader = Reader { scope, tokens: &tokens };
    let value = reader.binary(0)?;
    reader.tokens.first().map_or(Ok(value), |rest| Err(say::watch_unexpected(&rest.text)))
}

impl<'a> Reader<'a> {
    fn next(&mut self) -> Result<&'a Token> {
        self.tokens.split_off_first().ok_or_else(|| say::watch_unfinished().into())
    }

    fn eat(&mut self, signs: &[&'static str]) -> Option<&'static str> {
        let sign = signs.iter().find(|sign| self.tokens.first().is_some_and(|it| it.is(sign)))?;
        self.tokens = &self.tokens[1..];
        Some(sign)
    }

    fn enclosed(&mut self, closing: &str) -> Result {
        let (value, next) = (self.binary(0)?, self.next()?);
        if next.is(closing) { Ok(value) } else { Err(say::watch_unexpected(&next.text)) }
    }

    fn number(&self, value: &Value) -> Result<f64> {
        self.scope.number(value).ok_or_else(no_value)
    }

    fn binary(&mut self, level: usize) -> Result {
        let Some(signs) = OPERATORS.get(level) else { return self.unary() };
        let mut left = self.binary(level + 1)?;
        while let Some(sign) = self.eat(signs) {
            let right = self.binary(level + 1)?;
            left = self.apply(sign, &left, &right)?;
        }
        Ok(left)
    }

    fn apply(&self, sign: &str, left: &Value, right: &Value) -> Result {
        let (a, b) = (self.number(left)?, self.number(right)?);
        let (m, n, is_real) = (a as i64, b as i64, left.ty.is_real() || right.ty.is_real());
        let are_numbers = left.ty.is_arithmetic() && right.ty.is_arithmetic();
        Ok(Value::integer(match sign {
            "||" => (a != 0.0 || b != 0.0).into(),
            "&&" => (a != 0.0 && b != 0.0).into(),
            "==" => (a == b).into(),
            "!=" => (a != b).into(),
            "<" => (a < b).into(),
            "<=" => (a <= b).into(),
            ">" => (a > b).into(),
            ">=" => (a >= b).into(),
            _ if !are_numbers => return Err(say::watch_unexpected(sign)),
            "/" | "%" if b == 0.0 => return Err(say::crash_division_by_zero().into()),
            "+" if is_real => return Ok(Value::real(a + b)),
            "-" if is_real => return Ok(Value::real(a - b)),
            "*" if is_real => return Ok(Value::real(a * b)),
            "/" if is_real => return Ok(Value::real(a / b)),
            _ if is_real => return Err(say::watch_unexpected(sign)),
            "+" => m.wrapping_add(n),
            "-" => m.wrapping_sub(n),
            "*" => m.wrapping_mul(n),
            "/" => m.wrapping_div(n),
            "%" => m.wrapping_rem(n),
            "<<" => m << (n & 31),
            ">>" => m >> (n & 31),
            "&" => m & n,
            "|" => m | n,
            _ => m ^ n,
        }))
    }

    fn unary(&mut self) -> Result {
        let Some(sign) = self.eat(&["*", "-", "!"]) else { return self.postfix() };
        let operand = self.unary()?;
        match sign {
            "*" => self.scope.element(&operand, 0).ok_or_else(no_value),
            "-" => self.apply("-", &Value::integer(0), &operand),
            _ => self.apply("==", &Value::integer(0), &operand),
        }
    }

    fn postfix(&mut self) -> Result {
        let mut value = self.primary()?;
        while let Some(sign) = self.eat(&["[", ".", "->"]) {
            if sign != "." {
                let index = if sign == "[" { self.enclosed("]")? } else { Value::integer(0) };
                let index = self.number(&index)? as i64;
                if let Kind::Array(_, Some(length @ 2..)) = value.ty.kind
                    && !(0..length.into()).contains(&index)
                {
                    return Err(say::watch_outside(index, length - 1));
                }
                value = self.scope.element(&value, index).ok_or_else(no_value)?;
            }
            if sign != "[" {
                let name = &self.next()?.text;
                value = self.field(&value, name).ok_or_else(|| say::watch_unknown(name))?;
            }
        }
        Ok(value)
    }

    fn field(&self, whole: &Value, name: &str) -> Option<Value> {
        self.scope.fields(whole).into_iter().rev().find_map(|(known, value)| {
            let is_base = known == value.ty.to_string();
            if known == name { Some(value) } else { self.field(is_base.then_some(&value)?, name) }
        })
    }

    fn primary(&mut self) -> Result {
        let (token, scope) = (self.next()?, self.scope);
        let variable = |name: &str| {
            let local = scope.locals().filter(|it| *it.name == *name).last();
            local.map(|it| scope.value_of(it))
        };
        let text = &*token.text;
        let value = match (token.kind, text.as_bytes()) {
            (TokenKind::Sign, b"(") => return self.enclosed(")"),
            (TokenKind::Word, _) => {
                let member = || self.field(&scope.element(&variable("this")?, 0)?, text);
                let global = || scope.globals().find(|it| *it.name == *text);
                let value =
                    variable(text).or_else(member).or(global().map(|it| scope.value_of(it)));
                return value.ok_or_else(|| say::watch_no_variable().into());
            }
            (TokenKind::Character, &[_, letter, _]) => Some(Value::integer(letter.into())),
            (TokenKind::Number, [b'0', b'x' | b'X', ..]) => in_base(&text[2..], 16),
            (TokenKind::Number, _) if text.contains('.') => text.parse().ok().map(Value::real),
            (TokenKind::Number, [first, ..]) => in_base(text, if *first == b'0' { 8 } else { 10 }),
            _ => None,
        };
        value.ok_or_else(|| say::watch_unexpected(text))
    }
}

fn in_base(digits: &str, base: u32) -> Option<Value> {
    i64::from_str_radix(digits, base).ok().map(Value::integer)
}

fn no_value() -> String {
    say::watch_no_value().into()
}
