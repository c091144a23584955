//! Statements. A loop has its test at the bottom, so that each turn takes one jump.

use super::{Generator, Label};
use crate::turbo_c::compiler::tree::{
    Callee, CleanupId, Expr, ExprKind, FunctionId, LabelId, Loop, Statement,
};
use crate::turbo_c::machine::CpuRegister;
use crate::turbo_c::machine::bytecode::{Access, CodeAddress, Op, Register, Width};
use crate::turbo_c::source::Place;

/// The parser's labels are the first of a function's.
const fn label(id: LabelId) -> Label {
    Label(id.0)
}

impl Generator<'_> {
    pub(super) fn statement(&mut self, statement: &Statement) {
        let place = match statement {
            Statement::Expression(it) if it.has_effect => Some(it.place),
            Statement::If { test: it, .. } | Statement::Switch { value: it, .. } => Some(it.place),
            Statement::Jump { place, .. } | Statement::Return { place, .. } => Some(*place),
            _ => None,
        };
        // The debugger takes the statements of one line as one step.
        let last = self.program.statements.last().copied().flatten().map(|it| (it.file, it.line));
        place
            .into_iter()
            .filter(|it| last != Some((it.file, it.line)))
            .for_each(|it| self.start(it));
        match statement {
            _ if self.error.is_some() => {}
            Statement::Expression(call) if self.leaves_result_in_ax(call) => {
                self.place = call.place;
                self.scoped(|it| it.call_into_ax(call));
            }
            Statement::Expression(expression) => self.effect(expression),
            Statement::Block(statements) => statements.iter().for_each(|it| self.statement(it)),
            Statement::If { test, then, otherwise } => self.choose(
                test,
                |it| it.statement(then),
                otherwise.as_ref().map(|otherwise| |it: &mut Self| it.statement(otherwise)),
            ),
            Statement::Loop(it) => self.repeat(it),
            Statement::Switch { value, cases, default, body, exit } => {
                let (table, cases) = (
                    self.program.switches.len() as u32,
                    cases.iter().map(|&(value, id)| (value, id.0 as CodeAddress)),
                );
                self.program.switches.push(cases.collect());
                self.place = value.place;
                let value = self.scoped(|it| it.value(value));
                self.emit(Op::Switch { value, table });
                self.jump(label(*default));
                let outer = std::mem::replace(&mut self.frame.set_at_switch, self.frame.surely_set);
                self.perhaps(|it| it.statement(body));
                self.frame.set_at_switch = outer;
                self.mark(label(*exit));
            }
            Statement::Case(id) => self.arrive(*id, self.frame.set_at_switch),
            Statement::Label(id) => self.arrive(*id, self.frame.set_at_entry),
            Statement::Jump { label: id, alive, place } => {
                self.place = *place;
                self.clean_up(alive, &self.body.labels[id.0]);
                self.jump(label(*id));
            }
            Statement::Return { value, alive, place } => {
                self.place = *place;
                self.scoped(|it| it.leave(value.as_ref(), alive));
            }
        }
    }

    /// Whether this is a call whose result some assembler may want. The instructions of that
    /// assembler are calls too, of functions whose names start with `__`.
    fn leaves_result_in_ax(&self, expression: &Expr) -> bool {
        let ExprKind::Call(call) = &expression.kind else { return false };
        let is_ours = |id: FunctionId| self.tree.functions[id.0].name.starts_with("__");
        self.body.has_assembler
            && expression.ty.is_scalar()
            && !expression.ty.is_real()
            && !matches!(call.callee, Callee::Direct(id) if is_ours(id))
    }

    /// The high word of a `long` or of a far pointer goes into DX.
    fn call_into_ax(&mut self, call: &Expr) {
        let word = |register: CpuRegister| Access::at(register.address(), Width::U16);
        let (result, high) = (self.value(call), self.temporary());
        self.emit(Op::StoreGlobal(result, word(CpuRegister::Ax)));
        if call.ty.width().is_some_and(|it| it.size() == 4) {
            self.emit(Op::Constant { to: high, value: 16 });
            self.emit(Op::ShiftRight { to: high, left: result, right: high });
            self.emit(Op::StoreGlobal(high, word(CpuRegister::Dx)));
        }
    }

    /// Notes that the next instruction starts a statement.
    fn start(&mut self, place: Place) {
        if !self.program.sources.is_library(place) {
            self.program.statements.resize(self.program.code.len(), None);
            self.program.statements.push(Some(place));
        }
    }

    fn arrive(&mut self, id: LabelId, surely_set: super::frame::Registers) {
        self.mark(label(id));
        self.frame.surely_set = surely_set;
    }

    /// Generates `then` for where `test` is true, and `otherwise` for where it is not.
    pub(super) fn choose(
        &mut self,
        test: &Expr,
        then: impl FnOnce(&mut Self),
        otherwise: Option<impl FnOnce(&mut Self)>,
    ) {
        let (other, end) = (self.new_label(), self.new_label());
        self.branch(test, false, other);
        let set_by_one = self.perhaps(then);
        if otherwise.is_some() {
            self.jump(end);
        }
        self.mark(other);
        self.frame.surely_set = set_by_one
            & self.perhaps(|it| otherwise.into_iter().for_each(|otherwise| otherwise(it)));
        self.mark(end);
    }

    fn repeat(&mut self, it: &Loop) {
        let (top, test) = (self.new_label(), self.new_label());
        self.place = it.test.place;
        if it.tests_first {
            self.jump(test);
        }
        self.mark(top);
        // A label in the body may be reached from outside, with less set than here.
        self.frame.surely_set &= self.perhaps(|generator| generator.statement(&it.body));
        self.mark(label(it.next));
        self.start(it.step.as_ref().unwrap_or(&it.test).place);
        self.perhaps(|generator| it.step.iter().for_each(|step| generator.effect(step)));
        self.mark(test);
        self.perhaps(|generator| generator.branch(&it.test, true, top));
        self.mark(label(it.exit));
    }

    /// Destroys the objects that are `alive`, but for those that `stay`.
    fn clean_up(&mut self, alive: &[CleanupId], stay: &[CleanupId]) {
        for dying in alive.iter().rev().filter(|it| !stay.contains(it)) {
            self.effect(&self.body.cleanups[dying.0]);
        }
    }

    fn leave(&mut self, value: Option<&Expr>, alive: &[CleanupId]) {
        let width = self.frame.result.as_ref().and_then(|ty| ty.width());
        let from = match (value, width) {
            (Some(value), Some(_)) if alive.is_empty() => self.rounded(value, None),
            (Some(value), Some(_)) => {
                let to = self.temporary();
                self.rounded(value, Some(to))
            }
            (None, Some(width)) if !self.frame.is_main => self.leftover(width),
            _ => {
                value.into_iter().for_each(|value| self.effect(value));
                Register::ZERO
            }
        };
        self.clean_up(alive, &[]);
        self.emit(if self.frame.is_interrupt {
            Op::ReturnFromInterrupt
        } else {
            Op::Return { from }
        });
    }

    /// Without a `return`, DOS gave what was left in AX: mostly the last call's result.
    fn leftover(&mut self, width: Width) -> Register {
        let to = self.temporary();
        if self.frame.uses_cpu_registers && width.size() <= 4 && width != Width::F32 {
            let high = self.temporary();
            self.emit(Op::LoadGlobal(to, Access::at(CpuRegister::Ax.address(), Width::U16)));
            self.emit(Op::LoadGlobal(high, Access::at(CpuRegister::Dx.address(), Width::U16)));
            (0..2).for_each(|_| {
                self.emit(Op::Scale {
                    to: high,
                    sum: Register::ZERO,
                    index: high,
                    scale: 256,
                    last: Access::UNBOUNDED,
                })
            });
            self.emit(Op::Or { to, left: to, right: high });
        }
        self.emit(Op::Wrap { to, from: to, width });
        to
    }
}
