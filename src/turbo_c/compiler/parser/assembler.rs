//! Inline assembler. Each instruction becomes a statement of C: mostly a call of `__instruction`
//! (see `library::processor`), which gets a number or an address for each operand.

use super::conversion::cast;
use super::operand::{BYTE, Operand, Register};
use super::{Parser, fail};
use crate::language::say;
use crate::turbo_c::compiler::Result;
use crate::turbo_c::compiler::tree::{Expr, ExprKind, LocalId, Operator, Statement};
use crate::turbo_c::compiler::types::{Integer, Reach, Type};
use crate::turbo_c::library::processor::{self, Form, INSTRUCTIONS};
use crate::turbo_c::machine::CpuRegister::{Ax, Bp, Bx, Cx, Di, Ds, Dx, Si, Ss};
use crate::turbo_c::source::Place;

const DOUBLE_WORD: Type = Type::integer(Integer::UnsignedLong);

/// The code and the form of the instruction with this name.
fn instruction_named(name: &str) -> Option<(u16, Form)> {
    (0..).zip(INSTRUCTIONS).find_map(|(code, &(names, form, _))| match name.strip_prefix(names) {
        Some("b") if form == Form::Strings => Some((code, form)),
        Some("w") if form == Form::Strings => Some((code | processor::WORD, form)),
        _ => {
            (form != Form::Strings && names.split(' ').any(|it| it == name)).then_some((code, form))
        }
    })
}

impl Parser {
    pub(super) fn is_at_assembler(&self) -> bool {
        matches!(self.text(), "asm" | "_asm" | "__asm")
    }

    /// assembler = "asm" (instruction | "{" (label | instruction)* "}")
    pub(super) fn assembler(&mut self) -> Result<Statement> {
        let (opening, mut statements) = (self.advance().place, Vec::new());
        self.context.body.has_assembler = true;
        if !self.eat("{") {
            return self.instruction();
        }
        while !self.eat("}") {
            if self.is_at_end() {
                return fail(opening, say::c_never_closed("{"));
            } else if self.is(";") || self.is_at_assembler() {
                self.advance();
            } else {
                statements.push(self.instruction()?);
            }
        }
        Ok(Statement::Block(statements))
    }

    /// The next token in small letters, or nothing at the end of the instruction.
    pub(super) fn word(&self) -> String {
        let (last, next) = (self.previous().place, self.place());
        let is_over = (last.file, last.line) != (next.file, next.line) || self.is_at_assembler();
        if is_over || self.is(";") || self.is("}") {
            String::new()
        } else {
            self.text().to_lowercase()
        }
    }

    pub(super) fn eat_word(&mut self, word: &str) -> bool {
        let is_there = self.word() == word;
        if is_there {
            self.advance();
        }
        is_there
    }

    /// instruction = name ":" | ("rep" | "repe" | "repne")? name (operand ("," operand)*)? (";" | new line)
    fn instruction(&mut self) -> Result<Statement> {
        if self.is_name(0) && self.is_ahead(1, ":") {
            return self.named_label();
        }
        let prefix = match &*self.text().to_lowercase() {
            "rep" | "repe" | "repz" => processor::REPEAT_IF_EQUAL,
            "repne" | "repnz" => processor::REPEAT_IF_UNEQUAL,
            _ => 0,
        };
        // The prefix may be a statement of its own.
        let mut token = self.advance();
        if prefix != 0 {
            while self.is(";") || self.is_at_assembler() {
                self.advance();
            }
            token = self.advance();
        }
        let (name, place) = (token.text.to_lowercase(), token.place);
        let statement = match instruction_named(&name) {
            Some((_, form)) if prefix != 0 && form != Form::Strings => None,
            Some((code, Form::Jump)) => Some(self.assembler_jump(&name, code, place)?),
            Some((code, form)) => {
                let operands = self.operands(form, &name)?;
                self.operation(&name, code | prefix, form, operands, place)?
                    .map(Statement::Expression)
            }
            None if name == "int" => match self.operand(1)?.constant() {
                Some(number @ 0..=0xff) => {
                    let number = vec![Expr::int(number, place)];
                    Some(Statement::Expression(self.call_by_name(
                        "__geninterrupt",
                        None,
                        number,
                        place,
                    )?))
                }
                _ => None,
            },
            None => return fail(place, say::c_assembler_lacks(token.text)),
        };
        let Some(statement) = statement.filter(|_| self.word().is_empty()) else {
            return fail(place, say::c_assembler_operands(token.text));
        };
        self.eat(";");
        Ok(statement)
    }

    fn assembler_jump(&mut self, name: &str, code: u16, place: Place) -> Result<Statement> {
        while ["short", "near", "ptr"].iter().any(|word| self.eat_word(word)) {}
        let (label, alive) = (self.wanted_label()?, self.context.alive.clone());
        let jump = Statement::Jump { label, alive, place };
        if name == "jmp" {
            return Ok(jump);
        }
        let test = self.call_processor(code, Vec::new(), place)?;
        Ok(Statement::If { test, then: jump.into(), otherwise: None })
    }

    fn operands(&mut self, form: Form, name: &str) -> Result<Vec<Operand>> {
        let mut operands: Vec<Operand> = Vec::new();
        while !self.word().is_empty() && (operands.is_empty() || self.eat(",")) {
            operands.push(self.operand(1)?);
        }
        // Until the program gives BP a value, it stands for the frame, and has no number here.
        let is_bp = |it: &Operand| it.register() == Some(Register::word(Bp));
        self.context.has_set_bp |= (name == "mov"
            || matches!(form, Form::Address | Form::FarPointer))
            && operands.first().is_some_and(is_bp);
        if !self.context.has_set_bp
            && !matches!(form, Form::Push | Form::Pop)
            && operands.iter().any(is_bp)
        {
            return fail(self.previous().place, say::c_assembler_frame());
        }
        Ok(operands)
    }

    /// The size on which an instruction works. `None` if it cannot have these operands.
    fn operand_size(&self, form: Form, operands: &[Operand]) -> Option<u32> {
        let declared = |it: &Operand| self.tree.classes.size(it.variable.as_ref()?.ty.cell());
        let size = |it: &Operand| it.stated_size().or_else(|| declared(it));
        let is_port = |it: &Operand| it.is_immediate() || it.register() == Some(Register::word(Dx));
        let accumulator = |it: &Operand| it.register().filter(|it| it.address == Ax.address());
        let size = match (form, operands) {
            (Form::Bare | Form::Strings, []) => 1,
            (Form::Push, [one]) if one.stated_size().unwrap_or(2) == 2 => 2,
            (Form::Out, [port, data]) | (Form::In, [data, port]) if is_port(port) => {
                accumulator(data)?.size
            }
            (_, [one, ..]) if one.is_immediate() => return None,
            (_, [one, other]) if one.is_memory() && other.is_memory() => return None,
            (Form::Pop, [one]) if one.stated_size().unwrap_or(2) == 2 => 2,
            (Form::Unary, [one]) => size(one)?,
            (Form::Shift, [one, count])
                if count.is_immediate() || count.register() == Some(Register::low(Cx)) =>
            {
                size(one)?
            }
            (Form::Address | Form::FarPointer, [one, other])
                if other.is_memory() && size(one)? == 2 =>
            {
                2
            }
            (Form::Exchange, [_, other]) if other.is_immediate() => return None,
            (Form::Binary | Form::Exchange, [one, other]) => {
                let size = one.stated_size().or(other.stated_size()).or_else(|| declared(one))?;
                let fits = |number: i64| number.unsigned_abs() >> (8 * size.min(2)) == 0;
                let agrees = other.stated_size().unwrap_or(size) == size
                    && other.constant().is_none_or(fits);
                agrees.then_some(size)?
            }
            _ => return None,
        };
        let is_sound = |it: &Operand| {
            it.register().is_some()
                || it.registers.iter().all(|one| it.is_memory() && one.is_one_of(&[Bx, Bp, Si, Di]))
        };
        (matches!(size, 1 | 2) && operands.iter().all(is_sound)).then_some(size)
    }

    fn operation(
        &mut self,
        name: &str,
        mut code: u16,
        form: Form,
        operands: Vec<Operand>,
        place: Place,
    ) -> Result<Option<Expr>> {
        let Some(size) = self.operand_size(form, &operands) else { return Ok(None) };
        if let ("mov", [to, from]) = (name, &operands[..])
            && let Some(to) = to.register().filter(|_| !from.is_memory()).map(|it| it.object(place))
        {
            let value = cast(self.sum(from, place)?, &to.ty);
            return Ok(Some(to.assign(value)));
        }
        code |= if size == 2 { processor::WORD } else { 0 };
        let mut arguments = Vec::new();
        for (index, operand) in operands.into_iter().enumerate() {
            let is_port = matches!((form, index), (Form::Out, 0) | (Form::In, 1));
            arguments.push(match operand.register().filter(|_| !is_port) {
                Some(register) => Expr::integer(register.address.into(), DOUBLE_WORD, place),
                None if operand.is_memory() => self.operand_address(operand, place)?,
                None => {
                    code |= processor::IMMEDIATE[index];
                    cast(self.sum(&operand, place)?, &DOUBLE_WORD)
                }
            });
        }
        self.call_processor(code, arguments, place).map(Some)
    }

    fn call_processor(
        &mut self,
        mut code: u16,
        mut arguments: Vec<Expr>,
        place: Place,
    ) -> Result<Expr> {
        while arguments.len() < 2 {
            code |= processor::IMMEDIATE[arguments.len()];
            arguments.push(Expr::integer(0, DOUBLE_WORD, place));
        }
        arguments.insert(0, Expr::integer(code.into(), Type::UNSIGNED, place));
        self.call_by_name("__instruction", None, arguments, place)
    }

    /// The word that an operand's parts add up to, but for its variable.
    fn sum(&mut self, operand: &Operand, place: Place) -> Result<Expr> {
        let number = Expr::integer(operand.number, Type::UNSIGNED, place);
        let parts = operand.registers.iter().map(|it| it.object(place)).chain(operand.half.clone());
        parts.into_iter().try_fold(number, |sum, part| match sum.constant() {
            Some(0) => Ok(cast(part, &Type::UNSIGNED)),
            _ => self.arithmetic(Operator::Add, part, sum, place),
        })
    }

    pub(super) fn far_address(&mut self, variable: Expr) -> Expr {
        cast(cast(self.address_of(variable), &Type::VOID.pointer(Reach::Far)), &DOUBLE_WORD)
    }

    /// The segment and the offset of an operand in memory.
    fn operand_address(&mut self, mut operand: Operand, place: Place) -> Result<Expr> {
        let has_bp = operand.registers.contains(&Register::word(Bp));
        if has_bp && !self.context.has_set_bp {
            self.among_parameters(&mut operand, place)?;
        }
        if operand.variable.as_ref().is_some_and(|it| it.ty.signature().is_some()) {
            return fail(place, say::c_assembler_code());
        }
        let variable = operand.variable.take().map(|it| {
            let number = std::mem::take(&mut operand.number);
            self.far_address(it.part(number as u32, BYTE))
        });
        let segment = match (operand.segment, variable) {
            (None, Some(address)) if operand.registers.is_empty() => return Ok(address),
            (segment, Some(address)) => {
                operand.half = Some(cast(address.clone(), &Type::UNSIGNED));
                segment.map_or_else(|| self.segment_of(address), |it| Ok(it.object(place)))?
            }
            (segment, None) => {
                segment.unwrap_or(Register::word(if has_bp { Ss } else { Ds })).object(place)
            }
        };
        let high = self.arithmetic(
            Operator::ShiftLeft,
            cast(segment, &DOUBLE_WORD),
            Expr::int(16, place),
            place,
        )?;
        let low = self.sum(&operand, place)?;
        self.arithmetic(Operator::Or, high, low, place)
    }

    pub(super) fn segment_of(&mut self, address: Expr) -> Result<Expr> {
        let place = address.place;
        let segment =
            self.arithmetic(Operator::ShiftRight, address, Expr::int(16, place), place)?;
        Ok(cast(segment, &Type::UNSIGNED))
    }

    /// Makes `[bp+4]` count from the first parameter, which lies after BP and the return address.
    fn among_parameters(&mut self, operand: &mut Operand, place: Place) -> Result<()> {
        let function = self.context.function.map(|it| &self.tree.functions[it.0]);
        let reach = self.context.function.and_then(|it| self.callables[it.0].reach);
        let first = match function {
            Some(function) if function.is_interrupt => 0,
            _ if reach.unwrap_or(self.usual_reach()) == Reach::Near => 4,
            _ => 6,
        };
        let body = &mut self.context.body;
        if body.parameters == 0 || operand.number < first || operand.variable.is_some() {
            return fail(place, say::c_assembler_frame());
        }
        body.locals[..body.parameters].iter_mut().for_each(|it| it.is_addressed = true);
        operand.variable =
            Some(Expr::new(ExprKind::Local(LocalId(0)), body.locals[0].ty.clone(), place));
        operand.registers.retain(|it| !it.is_one_of(&[Bp]));
        operand.number -= first;
        Ok(())
    }
}
