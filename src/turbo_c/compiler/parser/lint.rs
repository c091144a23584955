//! Warnings about what is valid C, but is hardly ever meant.
//!
//! Each is narrow, since a correct program must get none. `while (*to++ = *from++);` has both an
//! assignment in a condition and an empty body, and is right.

use super::Parser;
use crate::language::say;
use crate::turbo_c::compiler::token::Token;
use crate::turbo_c::compiler::tree::{Expr, ExprKind};
use crate::turbo_c::compiler::types::{Kind, Real, Type};
use crate::turbo_c::machine::bytecode::Width;

/// One `%` of a format that takes an argument.
struct Conversion {
    text: String,
    /// `l`, `L` or neither.
    size: Option<u8>,
    letter: u8,
}

impl Parser {
    /// Compares the arguments of `printf`, `scanf` and their kin with the format.
    pub(super) fn lint_format(&mut self, function: &str, arguments: &[Expr]) {
        let (is_read, skipped) = match function {
            "printf" | "cprintf" => (false, 0),
            "fprintf" | "sprintf" => (false, 1),
            "scanf" | "cscanf" => (true, 0),
            "fscanf" | "sscanf" => (true, 1),
            _ => return,
        };
        let Some([format, values @ ..]) = arguments.get(skipped..) else { return };
        let ExprKind::Global(string) = format.kind else { return };
        let string = &self.tree.globals[string.0];
        let bytes = if string.name.is_empty() { &string.bytes[..] } else { &[] };
        for (index, conversion) in conversions(bytes, is_read).iter().enumerate() {
            let Some(value) = values.get(index) else {
                return self.warn(format.place, say::lint_no_argument(&conversion.text));
            };
            let target = value.ty.pointee().or(value.ty.element()).map(Type::cell);
            let sentence = match target {
                None if is_read => say::lint_no_ampersand(function),
                Some(target) if is_read && !conversion.can_store(target) => {
                    say::lint_format(&conversion.text, target.plain())
                }
                _ if !is_read && !conversion.can_print(&value.ty, target.is_some()) => {
                    say::lint_format(&conversion.text, value.ty.plain())
                }
                _ => continue,
            };
            return self.warn(value.place, sentence);
        }
    }

    /// `value` is a number, and becomes a pointer without a cast. A `long` may be a far address,
    /// and a function that was never declared may well return a pointer.
    pub(super) fn lint_number_as_pointer(&mut self, value: &Expr, pointer: &Type) {
        if value.ty.width().is_some_and(|it| it.size() <= 2) && !value.has_effect {
            self.warn(value.place, say::lint_number_as_pointer(value.ty.plain(), pointer.plain()));
        }
    }

    pub(super) fn lint_condition(&mut self, test: &Expr) {
        match &test.kind {
            ExprKind::And(one, other) | ExprKind::Or(one, other) => {
                [one, other].into_iter().for_each(|it| self.lint_condition(it));
            }
            ExprKind::Assign(_, value) if !value.has_effect => {
                let is_suspect = match uncast(value).kind {
                    ExprKind::Integer(_) | ExprKind::Real(_) => true,
                    ExprKind::And(..) | ExprKind::Or(..) => true,
                    ExprKind::Local(_) | ExprKind::Global(_) => value.ty.is_arithmetic(),
                    _ => false,
                };
                if is_suspect {
                    self.warn(test.place, say::lint_assignment());
                }
            }
            _ => {}
        }
    }

    /// To be called before the body of the `if`, `while` or `for` that `word` starts.
    pub(super) fn lint_empty_body(&mut self, word: &Token, test: &Expr) {
        let (bracket, end, next) = (self.previous().place, self.place(), self.peek(1));
        // A macro that stands for nothing leaves a gap.
        if !self.is(";") || end.line != bracket.line || end.column.abs_diff(bracket.column) > 2 {
            return;
        }
        let is_indented = next.place.line == end.line + 1
            && (1..=8).contains(&next.place.column.saturating_sub(word.place.column));
        let is_stray = match &*word.text {
            "if" => !next.is("else") && (!test.has_effect || next.is("{") || is_indented),
            _ if test.has_effect => false,
            _ => next.is("{") || (is_indented && !next.is("}") && self.changes_or_indexes(test)),
        };
        if is_stray {
            self.warn(end, say::lint_stray_semicolon(&word.text));
        }
    }

    /// Whether the next statement names the variable that `test` compares, other than to start it
    /// anew. A loop that searches, or that only makes a pause, is followed by no such statement.
    fn changes_or_indexes(&self, test: &Expr) -> bool {
        const LONGEST_STATEMENT: usize = 40;
        let ExprKind::Binary(_, left, _) = &test.kind else { return false };
        let name = match uncast(left).kind {
            ExprKind::Local(local) => &self.context.body.locals[local.0].name,
            ExprKind::Global(global) => &self.tree.globals[global.0].name,
            _ => return false,
        };
        let mut statement = (1..LONGEST_STATEMENT).take_while(|&it| !self.is_ahead(it, ";"));
        statement.find(|&it| self.is_ahead(it, name)).is_some_and(|it| !self.is_ahead(it + 1, "="))
    }

    pub(super) fn lint_returned(&mut self, value: &Expr) {
        let object = match &uncast(value).kind {
            ExprKind::Offset(pointer, ..) => return self.lint_returned(pointer),
            ExprKind::AddressOf(object) => object,
            _ => return,
        };
        let mut object = &**object;
        while let ExprKind::Member(whole, _) | ExprKind::Index(whole, _) = &object.kind
            && whole.ty.pointee().is_none()
        {
            object = whole;
        }
        if let ExprKind::Local(local) = object.kind {
            let name = self.context.body.locals[local.0].name.clone();
            if !name.is_empty() {
                self.warn(value.place, say::lint_local_returned(name));
            }
        }
    }
}

fn uncast(value: &Expr) -> &Expr {
    if let ExprKind::Cast(inner) = &value.kind { uncast(inner) } else { value }
}

/// Those up to the first that is not understood. A `*` of `printf` is one of its own.
fn conversions(format: &[u8], is_read: bool) -> Vec<Conversion> {
    let (mut found, mut rest) = (Vec::new(), format.split(|&it| it == 0).next().unwrap_or(&[]));
    while let Some(start) = rest.iter().position(|&it| it == b'%') {
        rest = &rest[start + 1..];
        let length = rest.iter().take_while(|it| b"-+ #.*0123456789hlLNF".contains(it)).count();
        let (flags, Some(&letter)) = (&rest[..length], rest.get(length)) else { break };
        let text = format!("%{}", rest[..=length].escape_ascii());
        let stars = flags.iter().filter(|&&it| it == b'*').count();
        rest = &rest[length + 1..];
        match letter {
            b'%' => continue,
            _ if !b"diuoxXcsfeEgGp".contains(&letter) => break,
            _ if is_read && stars > 0 => continue,
            _ => {}
        }
        found.extend((0..stars).map(|_| Conversion { text: "*".into(), size: None, letter: b'd' }));
        let size = flags.iter().copied().find(|it| b"lL".contains(it));
        found.push(Conversion { text, size, letter });
    }
    found
}

impl Conversion {
    fn can_print(&self, ty: &Type, is_address: bool) -> bool {
        let is_long = matches!(ty.width(), Some(Width::I32 | Width::U32));
        match self.letter {
            b'p' => !ty.is_real(),
            // A struct may start with a string's address.
            b's' => !ty.is_arithmetic(),
            b'c' => !ty.is_real() && !is_address,
            b'f' | b'e' | b'E' | b'g' | b'G' => {
                ty.is_real()
                    && (ty.kind == Kind::Real(Real::LongDouble)) == (self.size == Some(b'L'))
            }
            // Lessons on pointers print addresses as numbers.
            _ => !ty.is_arithmetic() || (ty.is_integer() && is_long == self.size.is_some()),
        }
    }

    fn can_store(&self, target: &Type) -> bool {
        let Some(width) = target.width().filter(|_| target.is_arithmetic()) else { return true };
        match (self.letter, self.size) {
            (b'p' | b'X', _) => true,
            (b's' | b'c', _) => target.is_character(),
            (b'f' | b'e' | b'E' | b'g' | b'G', None) => width == Width::F32,
            (b'f' | b'e' | b'E' | b'g' | b'G', Some(b'l')) => width == Width::F64,
            (b'f' | b'e' | b'E' | b'g' | b'G', _) => width == Width::F80,
            (_, size) => target.is_integer() && width.size() == if size.is_some() { 4 } else { 2 },
        }
    }
}
