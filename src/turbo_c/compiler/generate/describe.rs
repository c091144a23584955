//! An expression in the words of the source, so that a warning can name what it is about.

use super::Generator;
use super::location::sure_index;
use crate::turbo_c::compiler::tree::{Callee, Expr, ExprKind};
use crate::turbo_c::machine::program::Subject;

/// Anything deeper is shown as dots.
const DEEPEST: u16 = 8;

impl Generator<'_> {
    /// An object up to the last index that the machine adds, whose value it knows best.
    pub(super) fn subject(&self, object: &Expr) -> Subject {
        let mut whole = object;
        loop {
            whole = match &whole.kind {
                ExprKind::Member(outer, _) => outer,
                ExprKind::Index(outer, index) if sure_index(outer, index).is_some() => outer,
                _ => break,
            };
        }
        let array = if let ExprKind::Index(array, _) = &whole.kind {
            Some(self.describe(array))
        } else {
            None
        };
        Subject {
            text: self.describe(object),
            array,
            is_element: std::ptr::eq(whole, object) && matches!(object.kind, ExprKind::Index(..)),
        }
    }

    pub(super) fn describe(&self, expression: &Expr) -> String {
        let of = |operand: &Expr| self.describe(operand);
        match &expression.kind {
            _ if expression.depth > DEEPEST => "...".to_owned(),
            ExprKind::Integer(value) => value.to_string(),
            ExprKind::Local(local) => {
                self.body.locals.get(local.0).map(|it| it.name.to_string()).unwrap_or_default()
            }
            ExprKind::Global(global) => self.tree.globals[global.0].name.to_string(),
            ExprKind::Deref(reference) if reference.ty.referent().is_some() => of(reference),
            ExprKind::Deref(pointer) => format!("*{}", of(pointer)),
            ExprKind::Index(array, index) => format!("{}[{}]", of(array), of(index)),
            ExprKind::Member(whole, field) if field.name.is_empty() => of(whole),
            ExprKind::Member(whole, field) => match of(whole) {
                whole if whole == "*this" => field.name.to_string(),
                whole => whole.strip_prefix('*').map_or_else(
                    || format!("{whole}.{}", field.name),
                    |pointer| format!("{pointer}->{}", field.name),
                ),
            },
            ExprKind::AddressOf(inner)
            | ExprKind::Cast(inner)
            | ExprKind::Modify { target: inner, .. } => of(inner),
            ExprKind::Binary(operator, left, right) => {
                format!("{} {operator} {}", of(left), of(right))
            }
            ExprKind::Offset(pointer, index, scale) => {
                format!("({} {} {})", of(pointer), if *scale < 0 { '-' } else { '+' }, of(index))
            }
            ExprKind::Call(call) => match call.callee {
                Callee::Direct(function) => {
                    format!("{}(...)", self.tree.functions[function.0].name)
                }
                _ => "...".to_owned(),
            },
            _ => "...".to_owned(),
        }
    }
}
