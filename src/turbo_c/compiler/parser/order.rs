//! Borland's order for `++` and `--`, where a statement lets it be seen.
//!
//! In an assignment such as `t = ++n + ++n + n++`, Borland first does every prefix operator, then
//! the arithmetic, and last every postfix one. C leaves this open, but many exam questions rest on it.
//! The arguments of a call are not treated so: they are worked out one by one, from the right.

use crate::turbo_c::compiler::tree::{Expr, ExprKind};

pub fn as_borland(mut statement: Expr) -> Expr {
    if !matches!(statement.kind, ExprKind::Assign(..) | ExprKind::Modify { .. }) {
        return statement;
    }
    let mut uses: Vec<Expr> = Vec::new();
    operands(&mut statement, &mut |operand| uses.extend(variable_of(operand).cloned()));
    let (mut before, mut after, place) = (Vec::new(), Vec::new(), statement.place);
    operands(&mut statement, &mut |operand| {
        let ExprKind::Modify { target, new, is_postfix } = &operand.kind else { return };
        if !new.has_effect && uses.iter().filter(|it| is_same(it, target)).count() > 1 {
            let (steps, variable) =
                (if *is_postfix { &mut after } else { &mut before }, (**target).clone());
            steps.push(std::mem::replace(operand, variable));
        }
    });
    if before.is_empty() && after.is_empty() {
        return statement;
    }
    Expr::sequence(before.into_iter().chain([statement]).chain(after).collect(), place)
}

/// Visits the operands of an expression that no sequence point parts from each other.
fn operands(expression: &mut Expr, visit: &mut dyn FnMut(&mut Expr)) {
    use ExprKind::*;
    expression.kind.for_each_operand(&mut |operand| match operand.kind {
        Binary(..) | Cast(_) | Deref(_) | Index(..) | Member(..) | Offset(..) | Assign(..) => {
            operands(operand, visit)
        }
        _ => visit(operand),
    });
}

/// The plain variable that an operand is, or changes.
fn variable_of(operand: &Expr) -> Option<&Expr> {
    match &operand.kind {
        ExprKind::Local(_) | ExprKind::Global(_) => Some(operand),
        ExprKind::Modify { target, .. } => variable_of(target),
        _ => None,
    }
}

fn is_same(one: &Expr, other: &Expr) -> bool {
    match (&one.kind, &other.kind) {
        (ExprKind::Local(one), ExprKind::Local(other)) => one == other,
        (ExprKind::Global(one), ExprKind::Global(other)) => one == other,
        _ => false,
    }
}
