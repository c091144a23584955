//! The operands of the inline assembler: registers, numbers, C's variables, and sums of them.

use super::conversion::cast;
use super::{Parser, deref, fail};
use crate::language::say;
use crate::turbo_c::compiler::Result;
use crate::turbo_c::compiler::token::TokenKind;
use crate::turbo_c::compiler::tree::{Expr, ExprKind};
use crate::turbo_c::compiler::types::{Integer, Reach, Type};
use crate::turbo_c::machine::CpuRegister::{self, Ax, Bp, Bx, Cs, Cx, Di, Ds, Dx, Es, Si, Ss};
use crate::turbo_c::source::Place;

pub const BYTE: Type = Type::integer(Integer::UnsignedChar);

/// A register, or one of its halves.
#[derive(Clone, Copy, PartialEq)]
pub struct Register {
    pub address: u32,
    pub size: u32,
}

impl Register {
    pub const fn word(register: CpuRegister) -> Register {
        Register { address: register.address(), size: 2 }
    }

    pub const fn low(register: CpuRegister) -> Register {
        Register { size: 1, ..Register::word(register) }
    }

    fn named(name: &str) -> Option<Register> {
        #[rustfmt::skip]
        let words = [
            ("ax", Ax), ("bx", Bx), ("cx", Cx), ("dx", Dx), ("si", Si), ("di", Di), ("bp", Bp),
            ("cs", Cs), ("ds", Ds), ("es", Es), ("ss", Ss),
        ];
        let find = |name: &str| words.iter().find(|it| it.0 == name).map(|it| it.1);
        let Some(letter) = name.strip_suffix(['l', 'h']) else {
            return find(name).map(Register::word);
        };
        let whole = find(&format!("{letter}x"))?;
        Some(Register { address: whole.address() + u32::from(name.ends_with('h')), size: 1 })
    }

    pub fn is_one_of(self, registers: &[CpuRegister]) -> bool {
        registers.iter().any(|&it| self == Register::word(it))
    }

    /// The same object as `_AX` or its kin.
    pub fn object(self, place: Place) -> Expr {
        let ty = if self.size == 1 { BYTE } else { Type::UNSIGNED };
        deref(Expr::integer(self.address.into(), ty.pointer(Reach::Far), place))
    }
}

/// An operand, as the sum of its parts.
#[derive(Default)]
pub struct Operand {
    pub number: i64,
    pub registers: Vec<Register>,
    pub variable: Option<Expr>,
    /// What `offset` or `seg` has made of a variable.
    pub half: Option<Expr>,
    pub segment: Option<Register>,
    /// The one before `ptr`.
    size: Option<u32>,
    has_brackets: bool,
}

impl Operand {
    fn number(number: i64) -> Operand {
        Operand { number, ..Operand::default() }
    }

    pub const fn is_memory(&self) -> bool {
        self.has_brackets || self.variable.is_some() || self.segment.is_some()
    }

    pub const fn is_immediate(&self) -> bool {
        !self.is_memory() && self.registers.is_empty()
    }

    pub fn constant(&self) -> Option<i64> {
        (self.is_immediate() && self.half.is_none()).then_some(self.number)
    }

    pub fn register(&self) -> Option<Register> {
        let is_alone = !self.is_memory() && self.number == 0 && self.half.is_none();
        if let ([register], true) = (&self.registers[..], is_alone) {
            Some(*register)
        } else {
            None
        }
    }

    /// The size that a register or `ptr` gives it.
    pub fn stated_size(&self) -> Option<u32> {
        self.register().map(|it| it.size).or(self.size)
    }

    fn plus(self, other: Operand) -> Option<Operand> {
        let registers = [self.registers, other.registers].concat();
        let addresses = [&self.variable, &self.half, &other.variable, &other.half];
        (registers.len() <= 2 && addresses.into_iter().flatten().count() <= 1).then_some(Operand {
            number: self.number.wrapping_add(other.number),
            registers,
            variable: self.variable.or(other.variable),
            half: self.half.or(other.half),
            segment: self.segment.or(other.segment),
            size: self.size.or(other.size),
            has_brackets: self.has_brackets || other.has_brackets,
        })
    }
}

/// How tightly an operator binds, and what it makes of two numbers.
type Operation = (u8, fn(i64, i64) -> Option<i64>);

fn operation(sign: &str) -> Option<Operation> {
    Some(match sign {
        "or" => (1, |a, b| Some(a | b)),
        "xor" => (1, |a, b| Some(a ^ b)),
        "and" => (2, |a, b| Some(a & b)),
        "+" => (3, i64::checked_add),
        "-" => (3, i64::checked_sub),
        "*" => (4, i64::checked_mul),
        "/" => (4, i64::checked_div),
        "mod" => (4, i64::checked_rem),
        "shl" => (4, |a, b| a.checked_shl(b.try_into().ok()?)),
        "shr" => (4, |a, b| a.checked_shr(b.try_into().ok()?)),
        _ => return None,
    })
}

/// `0A000h`, `0xa000`, `1010b` or `17q`. A 0 in front does not make a number octal here.
fn number(text: &str) -> Option<i64> {
    let suffixes = [('h', 16), ('b', 2), ('o', 8), ('q', 8), ('d', 10)];
    let marked = suffixes.iter().find_map(|it| Some((text.strip_suffix(it.0)?, it.1)));
    let (digits, radix) =
        text.strip_prefix("0x").map(|it| (it, 16)).or(marked).unwrap_or((text, 10));
    u32::from_str_radix(digits, radix).ok().map(i64::from)
}

impl Parser {
    /// operand = term (operator term)*, by the precedence of the operators
    pub(super) fn operand(&mut self, weakest: u8) -> Result<Operand> {
        let mut left = self.nested(Parser::term)?;
        while let Some((strength, work)) = operation(&self.word()).filter(|it| it.0 >= weakest) {
            let (sign, right) = (self.advance(), self.operand(strength + 1)?);
            let result = match (&*sign.text, left.constant(), right.constant()) {
                ("+", ..) => left.plus(right),
                ("-", _, Some(number)) => left.plus(Operand::number(number.wrapping_neg())),
                (_, a, b) => a.zip(b).and_then(|(a, b)| work(a, b)).map(Operand::number),
            };
            left = result
                .map_or_else(|| fail(sign.place, say::c_assembler_operands(sign.text)), Ok)?;
        }
        Ok(left)
    }

    /// term = (size "ptr" | segment ":" | "offset" | "seg" | "-" | "+" | "not") term
    ///      | factor ("[" operand "]" | "." name)*
    fn term(&mut self) -> Result<Operand> {
        let (word, place) = (self.word(), self.place());
        let size = ["byte", "word", "dword"].iter().position(|it| *it == word).map(|it| 1 << it);
        let segment = Register::named(&word).filter(|it| it.is_one_of(&[Cs, Ds, Es, Ss]));
        let is_sized = size.is_some() && self.peek(1).text.eq_ignore_ascii_case("ptr");
        if is_sized || (segment.is_some() && self.is_ahead(1, ":")) {
            let (_, _, it) = (self.advance(), self.advance(), self.nested(Parser::term)?);
            return Ok(Operand { size: size.or(it.size), segment: segment.or(it.segment), ..it });
        }
        if !matches!(&*word, "offset" | "seg" | "-" | "+" | "not") {
            let factor = self.factor()?;
            return self.selections(factor);
        }
        let (_, it) = (self.advance(), self.nested(Parser::term)?);
        match (&*word, it.constant(), it.variable.clone().map(|it| self.far_address(it))) {
            ("+", ..) => Ok(it),
            ("-", Some(number), _) => Ok(Operand::number(number.wrapping_neg())),
            ("not", Some(number), _) => Ok(Operand::number(!number)),
            ("seg", _, Some(address)) => {
                Ok(Operand { half: Some(self.segment_of(address)?), ..Operand::default() })
            }
            ("offset", _, Some(address)) if it.registers.is_empty() => Ok(Operand {
                half: Some(cast(address, &Type::UNSIGNED)),
                ..Operand::number(it.number)
            }),
            _ => fail(place, say::c_assembler_operands(word)),
        }
    }

    /// What stands in brackets is added as bytes, whatever the type of an array's elements is.
    fn selections(&mut self, mut operand: Operand) -> Result<Operand> {
        loop {
            let place = self.place();
            let more = if self.eat_word("[") {
                let inner = self.operand(1)?;
                self.expect("]").map(|()| Operand { has_brackets: true, ..inner })?
            } else if !self.eat_word(".") {
                return Ok(operand);
            } else if let Some(whole) = operand.variable.take() {
                let cell = whole.ty.cell().clone();
                let field = self.member(whole.part(0, cell))?;
                Operand { variable: Some(self.assembler_variable(field)?), ..Operand::default() }
            } else {
                self.any_field()?
            };
            operand = operand
                .plus(more)
                .map_or_else(|| fail(place, say::c_assembler_operands("[]")), Ok)?;
        }
    }

    /// The `x` of `[bx].x`, which may be a field of any struct.
    fn any_field(&mut self) -> Result<Operand> {
        let (place, name) = (self.place(), self.name()?);
        let fields = self.tree.classes.0.iter().flat_map(|it| &it.fields);
        let mut offsets = fields.filter(|it| it.name == name).map(|it| it.offset);
        match offsets.next() {
            Some(offset) if offsets.all(|it| it == offset) => Ok(Operand::number(offset.into())),
            _ => fail(place, say::c_assembler_field(name)),
        }
    }

    /// factor = register | number | character | name | "(" operand ")" | nothing before "["
    fn factor(&mut self) -> Result<Operand> {
        let (word, place) = (self.word(), self.place());
        if let Some(register) = Register::named(&word) {
            self.advance();
            return Ok(Operand { registers: vec![register], ..Operand::default() });
        }
        let is_later = word.strip_prefix('e').and_then(Register::named).is_some()
            && self.find(self.text()).is_none();
        match (&*word, self.peek(0).kind) {
            ("", _) => self.expected(say::c_an_expression()),
            ("[", _) => Ok(Operand::default()),
            ("(", _) => {
                let (_, inner) = (self.advance(), self.operand(1)?);
                self.expect(")").map(|()| inner)
            }
            _ if word == "sp" || is_later => self.fail(say::c_assembler_lacks(self.text())),
            (_, TokenKind::Number) => {
                let text = self.advance().text;
                number(&word)
                    .map(Operand::number)
                    .map_or_else(|| fail(place, say::c_bad_number(text)), Ok)
            }
            (_, kind) => {
                let value = self.primary()?;
                match value.constant() {
                    // Unlike C, assembler has the first of two characters in the high byte.
                    Some(number)
                        if kind == TokenKind::Character && !(-128..128).contains(&number) =>
                    {
                        Ok(Operand::number((number as u16).swap_bytes().into()))
                    }
                    Some(number) => Ok(Operand::number(number)),
                    None => Ok(Operand {
                        variable: Some(self.assembler_variable(value)?),
                        ..Operand::default()
                    }),
                }
            }
        }
    }

    /// To the assembler a reference is a pointer like any other.
    fn assembler_variable(&mut self, value: Expr) -> Result<Expr> {
        match self.one_function(value, None)? {
            Expr { kind: ExprKind::Deref(reference), .. } if reference.ty.referent().is_some() => {
                Ok(*reference)
            }
            value if value.is_object() || value.ty.signature().is_some() => self.checked(value),
            value => fail(value.place, say::c_has_no_address()),
        }
    }
}
