//! Conditions. They become jumps, and get a value of 0 or 1 only where one is needed.

use super::{Generator, Label};
use crate::turbo_c::compiler::tree::{Expr, ExprKind, Operator};
use crate::turbo_c::machine::bytecode::{CodeAddress, Op, Register, Test, Width};

impl Generator<'_> {
    /// Jumps to `label` if the truth of `test` is `wanted`, and otherwise goes on.
    pub(super) fn branch(&mut self, test: &Expr, wanted: bool, label: Label) {
        self.at(test, |it| match &test.kind {
            ExprKind::Integer(value) if (*value != 0) == wanted => it.jump(label),
            ExprKind::Integer(_) => {}
            ExprKind::And(left, right) | ExprKind::Or(left, right) => {
                // This truth of the left operand decides the whole.
                let (deciding, skip) = (matches!(test.kind, ExprKind::Or(..)), it.new_label());
                it.branch(left, deciding, if deciding == wanted { label } else { skip });
                it.perhaps(|it| it.branch(right, wanted, label));
                it.mark(skip);
            }
            ExprKind::Binary(operator @ (Operator::Equal | Operator::NotEqual), left, right)
                if right.constant() == Some(0) =>
            {
                it.branch(left, wanted == (*operator == Operator::NotEqual), label);
            }
            ExprKind::Binary(operator, left, right) if operator.is_comparison() => {
                it.scoped(|it| it.compare(*operator, left, right, wanted, label))
            }
            _ => {
                let (left, right, target) =
                    (it.scoped(|it| it.value(test)), Register::ZERO, label.0 as CodeAddress);
                it.emit(match wanted {
                    _ if test.ty.is_real() => {
                        Op::JumpIfReal { left, right, test: Test::NotEqual, is: wanted, target }
                    }
                    true => Op::JumpIfNotEqual { left, right, target },
                    false => Op::JumpIfEqual { left, right, target },
                });
            }
        });
    }

    fn compare(
        &mut self,
        operator: Operator,
        left: &Expr,
        right: &Expr,
        wanted: bool,
        label: Label,
    ) {
        let target = label.0 as CodeAddress;
        if let (Some(constant), Some(width)) = (right.constant(), left.ty.width()) {
            let value = self.value(left);
            if let Some((low, span)) = true_values(operator, constant, width, wanted) {
                self.emit(Op::JumpIfWithin { value, low, span, target });
            }
            return;
        }
        let (is_real, (one, other)) = (left.ty.is_real(), self.operands(left, right));
        let (test, left, right) = match operator {
            Operator::Less => (Test::Less, one, other),
            Operator::LessOrEqual => (Test::LessOrEqual, one, other),
            Operator::Greater => (Test::Less, other, one),
            Operator::GreaterOrEqual => (Test::LessOrEqual, other, one),
            Operator::Equal => (Test::Equal, one, other),
            _ => (Test::NotEqual, one, other),
        };
        self.emit(match (test, wanted) {
            _ if is_real => Op::JumpIfReal { left, right, test, is: wanted, target },
            (Test::Less, true) => Op::JumpIfLess { left, right, target },
            (Test::Less, false) => Op::JumpIfLessOrEqual { left: right, right: left, target },
            (Test::LessOrEqual, true) => Op::JumpIfLessOrEqual { left, right, target },
            (Test::LessOrEqual, false) => Op::JumpIfLess { left: right, right: left, target },
            (Test::Equal, true) | (Test::NotEqual, false) => {
                Op::JumpIfEqual { left, right, target }
            }
            (Test::Equal, false) | (Test::NotEqual, true) => {
                Op::JumpIfNotEqual { left, right, target }
            }
        });
    }
}

/// The values for which a comparison with `constant` gives `wanted`: the first of them, and how far
/// they reach, round the end of 32 bits if need be. `None` if there are none.
fn true_values(
    operator: Operator,
    constant: i64,
    width: Width,
    wanted: bool,
) -> Option<(u32, u32)> {
    const ALL: i64 = 1 << 32;
    let least = if width == Width::U32 { 0 } else { i64::from(i32::MIN) };
    let (start, end) = match operator {
        Operator::Less => (least, constant),
        Operator::LessOrEqual => (least, constant + 1),
        Operator::Greater => (constant + 1, least + ALL),
        Operator::GreaterOrEqual => (constant, least + ALL),
        Operator::Equal => (constant, constant + 1),
        _ => (constant + 1, constant + ALL),
    };
    let (start, end) = if wanted { (start, end) } else { (end, start + ALL) };
    (start < end).then(|| (start as u32, (end - start - 1) as u32))
}
