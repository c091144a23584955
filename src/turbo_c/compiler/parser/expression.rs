//! The grammar of expressions, from the comma down to the postfix operators.

use super::scope::Entity;
use super::{Parser, fail};
use crate::language::say;
use crate::turbo_c::compiler::Result;
use crate::turbo_c::compiler::tree::{Expr, Operator};
use crate::turbo_c::compiler::types::Type;

/// How tightly a binary operator binds. 0 is for what is none.
fn precedence(sign: &str) -> u8 {
    match sign {
        "||" => 1,
        "&&" => 2,
        "|" => 3,
        "^" => 4,
        "&" => 5,
        "==" | "!=" => 6,
        "<" | "<=" | ">" | ">=" => 7,
        "<<" | ">>" => 8,
        "+" | "-" => 9,
        "*" | "/" | "%" => 10,
        ".*" | "->*" => 11,
        _ => 0,
    }
}

impl Parser {
    /// expression = assignment ("," assignment)*
    pub(super) fn expression(&mut self) -> Result<Expr> {
        let mut value = self.assignment()?;
        while self.is(",") {
            let (place, right) = (self.advance().place, self.assignment()?);
            value = self.operator(",", vec![value, right], place)?;
        }
        Ok(value)
    }

    /// assignment = conditional (("=" | "+=" | "-=" | ...) assignment)?
    pub(super) fn assignment(&mut self) -> Result<Expr> {
        self.nested(|parser| {
            let target = parser.conditional()?;
            let is_assignment = |sign: &str| {
                sign.is_empty() || Operator::of(sign).is_some_and(|it| !it.is_comparison())
            };
            if !parser.text().strip_suffix('=').is_some_and(is_assignment) {
                return Ok(target);
            }
            let (sign, value) = (parser.advance(), parser.assignment()?);
            parser.operator(&sign.text, vec![target, value], sign.place)
        })
    }

    /// conditional = binary ("?" expression ":" assignment)?
    pub(super) fn conditional(&mut self) -> Result<Expr> {
        let test = self.binary(1)?;
        if !self.eat("?") {
            return Ok(test);
        }
        let one = self.expression()?;
        self.expect(":")?;
        let other = self.assignment()?;
        self.choice(test, one, other).and_then(|it| self.checked(it))
    }

    /// An integer that the compiler can work out.
    pub(super) fn constant(&mut self) -> Result<i64> {
        let (place, value) = (self.place(), self.conditional()?);
        value
            .constant()
            .filter(|_| value.ty.is_integer())
            .map_or_else(|| fail(place, say::c_not_constant()), Ok)
    }

    /// binary = unary (operator unary)*, by the precedence of the operators
    pub(super) fn binary(&mut self, weakest: u8) -> Result<Expr> {
        let mut left = self.unary()?;
        while precedence(self.text()) >= weakest {
            let sign = self.advance();
            let right = self.binary(precedence(&sign.text) + 1)?;
            left = self.operator(&sign.text, vec![left, right], sign.place)?;
        }
        Ok(left)
    }

    /// An argument of a template, which ends at `>`.
    pub(super) fn shift_expression(&mut self) -> Result<Expr> {
        self.binary(precedence("+"))
    }

    /// unary = ("+" | "-" | "!" | "~" | "*" | "&" | "++" | "--") unary | "(" type ")" unary
    ///       | sizeof | new | delete | postfix
    pub(super) fn unary(&mut self) -> Result<Expr> {
        self.nested(|parser| {
            let place = parser.place();
            let is_global = parser.is("::")
                && matches!(&*parser.peek(1).text, "new" | "delete")
                && parser.eat("::");
            match parser.text() {
                "&" if parser.peek(1).text.starts_with(char::is_alphabetic) => {
                    parser.address_of_name()
                }
                "+" | "-" | "!" | "~" | "*" | "&" | "++" | "--" => {
                    let (sign, operand) = (parser.advance(), parser.unary()?);
                    parser.operator(&sign.text, vec![operand], place)
                }
                "sizeof" => parser.size_expression(),
                "new" if parser.is_cpp => parser.new_expression(is_global),
                "delete" if parser.is_cpp => parser.delete_expression(is_global),
                _ => match parser.bracketed_type()? {
                    Some(ty) => parser
                        .unary()
                        .and_then(|value| parser.explicit_cast(value, &ty))
                        .map(|it| Expr { place, ..it }),
                    None => parser.postfix(),
                },
            }
        })
    }

    /// A constant still has an address, and `&Point::x` is a pointer to a member.
    fn address_of_name(&mut self) -> Result<Expr> {
        let place = self.advance().place;
        if self.is_cpp
            && self.is_ahead(1, "::")
            && matches!(&*self.peek(3).text, ";" | "," | ")" | "}")
            && let Some(pointer) = self.member_pointer()?
        {
            return Ok(pointer);
        }
        let operand = match self.find(self.text()).map(|found| found.entity) {
            Some(Entity::Constant(_, Some(object))) => {
                self.name().and_then(|_| self.variable_named(object, place))?
            }
            _ => self.unary()?,
        };
        self.operator("&", vec![operand], place)
    }

    pub(super) fn bracketed_type(&mut self) -> Result<Option<Type>> {
        if !self.is("(")
            || !self.look_ahead(|parser| parser.expect("(").and_then(|()| parser.is_at_type()))?
        {
            return Ok(None);
        }
        self.advance();
        let ty = self.ty()?;
        self.expect(")").map(|()| Some(ty))
    }

    /// sizeof = "sizeof" ("(" type ")" | unary)
    fn size_expression(&mut self) -> Result<Expr> {
        let place = self.advance().place;
        let ty = match self.bracketed_type()? {
            Some(ty) => ty.referent().cloned().unwrap_or(ty),
            None => self.unary()?.ty,
        };
        let size = self.size_of(&ty, place)?;
        Ok(Expr::integer(
            size.into(),
            if size > 0xffff { Type::LONG } else { Type::UNSIGNED },
            place,
        ))
    }

    /// postfix = primary ("[" expression "]" | "(" arguments ")" | ("." | "->") member | "++" | "--")*
    fn postfix(&mut self) -> Result<Expr> {
        let mut value = self.primary()?;
        while matches!(self.text(), "[" | "(" | "." | "->" | "++" | "--") {
            let (sign, start) = (self.advance(), value.place);
            value = match &*sign.text {
                "[" => {
                    let index = self.expression()?;
                    self.expect("]")?;
                    self.operator("[]", vec![value, index], start)?
                }
                "(" => self.arguments().and_then(|arguments| self.call(value, arguments))?,
                "." => self.member(value)?,
                "->" => self
                    .operator("->", vec![value], sign.place)
                    .and_then(|object| self.member(Expr { place: start, ..object }))?,
                // C++ tells a postfix operator from a prefix one by a second argument.
                _ => self.operator(&sign.text, vec![value, Expr::int(0, start)], start)?,
            };
            value = self.checked(value)?;
        }
        Ok(value)
    }

    /// arguments = (assignment ("," assignment)*)? ")"
    pub(super) fn arguments(&mut self) -> Result<Vec<Expr>> {
        let mut arguments = Vec::new();
        while !self.eat(")") {
            if !arguments.is_empty() && !self.eat(",") {
                return self.expected(if self.is(";") { "')'" } else { say::c_comma_or_bracket() });
            }
            arguments.push(self.assignment()?);
        }
        Ok(arguments)
    }
}
