//! Statements. `break`, `continue` and `goto` all become jumps to labels.

use super::{Parser, fail};
use crate::language::say;
use crate::turbo_c::compiler::Result;
use crate::turbo_c::compiler::tree::{Expr, LabelId, Loop, Statement};
use crate::turbo_c::compiler::types::Type;
use crate::turbo_c::source::Place;

/// The `switch` that is being read.
pub struct Switch {
    ty: Type,
    cases: Vec<(i64, LabelId)>,
    default: Option<LabelId>,
}

/// A label that has a name.
pub struct NamedLabel {
    id: LabelId,
    /// The first `goto` to it, for as long as it has not been defined.
    pub wanted_at: Option<Place>,
}

impl Parser {
    /// block = "{" statement* "}"
    ///
    /// The caller has made its scope.
    pub(super) fn block(&mut self) -> Result<Vec<Statement>> {
        let (opening, mut statements) = (self.place(), Vec::new());
        self.expect("{")?;
        while !self.eat("}") {
            if self.is_at_end() {
                return fail(opening, say::c_never_closed("{"));
            }
            statements.push(self.statement()?);
        }
        Ok(statements)
    }

    /// Parses in a scope of its own. The objects that are declared there die with it.
    fn scoped(
        &mut self,
        parse: impl FnOnce(&mut Self) -> Result<Vec<Statement>>,
    ) -> Result<Statement> {
        let (scope, alive) = (self.new_scope(Some(self.scope)), self.context.alive.len());
        let (locals, globals) = (self.context.body.locals.len(), self.tree.globals.len());
        let mut statements = self.within(scope, parse)?;
        self.end_scopes(locals, globals);
        let dying = self.context.alive.drain(alive..).rev();
        statements.extend(
            dying.map(|it| Statement::Expression(self.context.body.cleanups[it.0].clone())),
        );
        Ok(Statement::Block(statements))
    }

    /// Notes that the variables from these on are known up to the present line.
    pub(super) fn end_scopes(&mut self, first_local: usize, first_global: usize) {
        let line = self.previous().place.line;
        self.context.body.locals[first_local..]
            .iter_mut()
            .for_each(|it| it.last_line = it.last_line.min(line));
        let statics =
            self.tree.globals[first_global..].iter_mut().filter_map(|it| it.scope.as_mut());
        statics.for_each(|scope| scope.end = scope.end.min(line + 1));
    }

    /// statement = block | if | while | do | for | switch | label | jump | return | declaration
    ///           | assembler | expression? ";"
    fn statement(&mut self) -> Result<Statement> {
        self.nested(|parser| match parser.text() {
            "{" => parser.scoped(Parser::block),
            ";" => parser.expect(";").map(|()| Statement::Block(Vec::new())),
            "if" => parser.if_statement(),
            "else" => parser.fail(say::c_else_without_if()),
            "while" | "do" => parser.while_statement(),
            "for" if parser.is_cpp => parser.for_statement().map(Statement::Block),
            "for" => parser.scoped(Parser::for_statement),
            "switch" => parser.switch_statement(),
            "case" | "default" => parser.labelled(Parser::case_label),
            "break" | "continue" | "goto" => parser.jump(),
            "return" => parser.return_statement(),
            _ if parser.is_at_assembler() => parser.assembler(),
            _ if parser.is_name(0) && parser.is_ahead(1, ":") => {
                parser.labelled(Parser::named_label)
            }
            _ => parser.simple_statement(),
        })
    }

    fn simple_statement(&mut self) -> Result<Statement> {
        if self.is_at_type()? {
            return self.declaration().map(Statement::Block);
        }
        let expression = self.discarded()?;
        self.expect(";").map(|()| Statement::Expression(expression))
    }

    /// An expression whose value is not used.
    fn discarded(&mut self) -> Result<Expr> {
        let expression = self.expression()?;
        let expression = self.without_value(expression)?;
        Ok(self.finish_statement(super::order::as_borland(expression)))
    }

    /// The body of an `if` or a loop.
    fn inner_statement(&mut self) -> Result<Statement> {
        // In Borland's C++ the variable of a `for` lives on, also out of the loop around it.
        if self.is_cpp_word("for") {
            self.statement()
        } else {
            self.scoped(|parser| Ok(vec![parser.statement()?]))
        }
    }

    fn test(&mut self) -> Result<Expr> {
        let test = self.expression()?;
        let test = self.scalar(test)?;
        self.lint_condition(&test);
        Ok(self.finish_expression(test))
    }

    fn bracketed_test(&mut self) -> Result<Expr> {
        self.expect("(")?;
        let test = self.test()?;
        self.expect(")").map(|()| test)
    }

    /// if = "if" "(" expression ")" statement ("else" statement)?
    fn if_statement(&mut self) -> Result<Statement> {
        let (word, test) = (self.advance(), self.bracketed_test()?);
        self.lint_empty_body(&word, &test);
        let then = self.inner_statement()?.into();
        let otherwise = match self.eat("else") {
            true if self.is("if") => Some(self.statement()?.into()),
            true => Some(self.inner_statement()?.into()),
            false => None,
        };
        Ok(Statement::If { test, then, otherwise })
    }

    /// while = "while" "(" expression ")" statement
    /// do = "do" statement "while" "(" expression ")" ";"
    fn while_statement(&mut self) -> Result<Statement> {
        let word = self.advance();
        if word.is("while") {
            let test = self.bracketed_test()?;
            self.lint_empty_body(&word, &test);
            return Ok(Statement::Loop(self.loop_body(test, None)?));
        }
        let mut it = self.loop_body(Expr::int(1, self.place()), None)?;
        self.expect("while")?;
        (it.test, it.tests_first) = (self.bracketed_test()?, false);
        self.expect(";").map(|()| Statement::Loop(it))
    }

    /// for = "for" "(" (declaration | expression? ";") expression? ";" expression? ")" statement
    fn for_statement(&mut self) -> Result<Vec<Statement>> {
        let word = self.advance();
        self.expect("(")?;
        let first_local = self.context.body.locals.len();
        let start = if self.eat(";") { None } else { Some(self.simple_statement()?) };
        let declared =
            self.context.body.locals[first_local..].iter().map(|it| (self.scope, it.name.clone()));
        self.context.loop_variables.extend(declared);
        let test = if self.is(";") { Expr::int(1, self.place()) } else { self.test()? };
        self.expect(";")?;
        let step = if self.is(")") { None } else { Some(self.discarded()?) };
        self.expect(")")?;
        self.lint_empty_body(&word, &test);
        Ok(start.into_iter().chain([Statement::Loop(self.loop_body(test, step)?)]).collect())
    }

    fn loop_body(&mut self, test: Expr, step: Option<Expr>) -> Result<Box<Loop>> {
        let (next, exit) = (self.new_label(), self.new_label());
        let outer = (self.context.next.replace(next), self.context.exit.replace(exit));
        let body = self.inner_statement()?;
        (self.context.next, self.context.exit) = outer;
        // What an inner `for` has declared lives on.
        self.context.body.labels[next.0].clone_from(&self.context.alive);
        self.context.body.labels[exit.0].clone_from(&self.context.alive);
        Ok(Box::new(Loop { test, tests_first: true, body, step, next, exit }))
    }

    /// switch = "switch" "(" expression ")" statement
    fn switch_statement(&mut self) -> Result<Statement> {
        self.advance();
        self.expect("(")?;
        let value = self.expression().and_then(|value| self.integer_value(value))?;
        let value = self.finish_expression(value);
        self.expect(")")?;
        let (exit, switch) =
            (self.new_label(), Switch { ty: value.ty.clone(), cases: Vec::new(), default: None });
        let outer = (self.context.switch.replace(switch), self.context.exit.replace(exit));
        let body = self.inner_statement()?.into();
        let switch = std::mem::replace(&mut self.context.switch, outer.0);
        self.context.exit = outer.1;
        let (cases, default) = switch.map_or((Vec::new(), None), |it| (it.cases, it.default));
        Ok(Statement::Switch { value, cases, default: default.unwrap_or(exit), body, exit })
    }

    /// A label may also stand last in its block. Many in a row take no recursion.
    fn labelled(&mut self, label: fn(&mut Self) -> Result<Statement>) -> Result<Statement> {
        let mut statements = vec![label(self)?];
        while self.is("case") {
            statements.push(self.case_label()?);
        }
        if !self.is("}") {
            statements.push(self.statement()?);
        }
        Ok(Statement::Block(statements))
    }

    /// label = "case" constant ":" | "default" ":"
    fn case_label(&mut self) -> Result<Statement> {
        let (word, label) = (self.advance(), self.new_label());
        let value = if &*word.text == "case" { Some(self.constant()?) } else { None };
        self.expect(":")?;
        let Some(switch) = &mut self.context.switch else {
            return fail(word.place, say::c_outside_switch(word.text));
        };
        let value = value.zip(switch.ty.width()).map(|(value, width)| width.wrap(value));
        match value.map(|value| (value, switch.cases.binary_search_by_key(&value, |case| case.0))) {
            Some((value, Err(index))) => switch.cases.insert(index, (value, label)),
            None if switch.default.is_none() => switch.default = Some(label),
            _ => return fail(word.place, say::c_case_twice()),
        }
        Ok(Statement::Case(label))
    }

    /// label = name ":"
    pub(super) fn named_label(&mut self) -> Result<Statement> {
        let (name, _colon, id) = (self.advance(), self.advance(), self.new_label());
        let label = self
            .context
            .labels
            .entry(name.text.clone())
            .or_insert(NamedLabel { id, wanted_at: Some(name.place) });
        if label.wanted_at.take().is_none() {
            return fail(name.place, say::c_declared_twice(name.text));
        }
        self.context.body.labels[label.id.0].clone_from(&self.context.alive);
        Ok(Statement::Label(label.id))
    }

    pub(super) fn new_label(&mut self) -> LabelId {
        self.context.body.labels.push(self.context.alive.clone());
        LabelId(self.context.body.labels.len() - 1)
    }

    /// The label that a jump names, which may be defined later.
    pub(super) fn wanted_label(&mut self) -> Result<LabelId> {
        let (wanted_at, name, id) = (Some(self.place()), self.name()?, self.new_label());
        Ok(self.context.labels.entry(name).or_insert(NamedLabel { id, wanted_at }).id)
    }

    /// jump = ("break" | "continue" | "goto" name) ";"
    fn jump(&mut self) -> Result<Statement> {
        let word = self.advance();
        let label = match &*word.text {
            "break" => self.context.exit,
            "continue" => self.context.next,
            _ => Some(self.wanted_label()?),
        };
        let Some(label) = label else { return fail(word.place, say::c_outside_loop(word.text)) };
        self.expect(";").map(|()| Statement::Jump {
            label,
            alive: self.context.alive.clone(),
            place: word.place,
        })
    }

    /// return = "return" expression? ";"
    fn return_statement(&mut self) -> Result<Statement> {
        let place = self.advance().place;
        let value = if self.is(";") { None } else { Some(self.expression()?) };
        self.expect(";")?;
        let function = self.context.function.map(|function| &self.tree.functions[function.0]);
        let ty = function.map_or(Type::VOID, |function| function.signature.result.clone());
        let value = match (value, self.context.result.clone()) {
            (None, _) => None,
            (Some(value), Some(result)) => {
                Some(self.construct(Expr { place, ..result }, vec![value], true)?)
            }
            (Some(value), None) if ty.is_void() => Some(self.without_value(value)?),
            (Some(value), None) => Some(self.convert(value, &ty)?),
        };
        value.iter().filter(|_| ty.pointer_reach().is_some()).for_each(|it| self.lint_returned(it));
        let value = value.map(|it| {
            if ty.is_scalar() { self.finish_expression(it) } else { self.finish_statement(it) }
        });
        Ok(Statement::Return { value, alive: self.context.alive.clone(), place })
    }
}
