//! Turns the typed tree into bytecode.
//!
//! It starts at `main`, and takes up each function when it is first named, so that what nobody
//! uses costs nothing. Within a function it walks the tree once.
//!
//! | Module | Job |
//! |---|---|
//! | `link` | finds the definition of each name, and gives the globals their addresses |
//! | `frame` | gives a function's variables their registers and their places on the stack |
//! | `statement`, `branch` | control flow |
//! | `expression`, `location` | values, and where objects lie |
//! | `describe` | an expression as the source has it, for the machine's warnings |

mod branch;
mod describe;
mod expression;
mod frame;
mod link;
mod location;
mod statement;

use std::collections::HashMap;

use frame::Frame;
pub use link::{Linker, missing_functions};

use super::Result;
use super::tree::{Body, Expr, FunctionId, Tree};
use crate::language::say;
use crate::turbo_c::machine::Pointer;
use crate::turbo_c::machine::bytecode::{CodeAddress, FunctionIndex, Op, Register, Width};
use crate::turbo_c::machine::program::{Function, Program};
use crate::turbo_c::source::{Diagnostic, Place};

/// A place in the code that may not be known yet.
#[derive(Clone, Copy)]
struct Label(usize);

struct Generator<'a> {
    tree: &'a Tree,
    linker: &'a Linker<'a>,
    program: &'a mut Program,
    /// The functions that have been named, in the order of their indexes.
    queue: Vec<FunctionId>,
    indexes: HashMap<FunctionId, FunctionIndex>,
    /// The first thing that could not be done. Generating goes on, but its result is dropped.
    error: Option<Diagnostic>,

    // These belong to the function that is being generated.
    body: &'a Body,
    frame: Frame,
    labels: Vec<CodeAddress>,
    /// Of the expression that is being generated.
    place: Place,
}

/// Generates `program`'s code. It comes with its data and its sources already.
pub fn generate(linker: &Linker, program: &mut Program) -> Result<()> {
    let (tree, no_body) = (linker.tree, Body::default());
    let (queue, indexes, frame) = (vec![linker.main], HashMap::new(), Frame::default());
    let mut generator = Generator {
        tree,
        linker,
        program,
        queue,
        indexes,
        error: None,
        body: &no_body,
        frame,
        labels: Vec::new(),
        place: Place::default(),
    };
    generator.start_up();
    while let Some(&function) =
        generator.queue.get(generator.program.functions.len()).filter(|_| generator.error.is_none())
    {
        generator.function(function);
    }
    generator.error.map_or(Ok(()), |error| Err(error.into()))
}

impl<'a> Generator<'a> {
    /// Function 0 gives the globals their values, calls `main`, and ends the program.
    fn start_up(&mut self) {
        let (tree, main, status) =
            (self.tree, &self.tree.functions[self.linker.main.0], self.temporary());
        tree.constants.iter().for_each(|constant| self.effect(constant));
        self.place = Place::default();
        tree.starters.iter().for_each(|&starter| self.call_directly(starter, Register::ZERO, 0));
        let pointer = self.program.model.pointer_width();
        for (value, width) in [
            (self.linker.arguments.plus(pointer.size().into()), pointer),
            (self.linker.arguments, pointer),
            (Pointer::near(1), Width::I16),
        ] {
            self.emit(Op::Constant { to: status, value: value.bits().into() });
            self.emit(Op::Push { from: status, width });
        }
        self.program.call_of_main = self.here();
        self.call_directly(self.linker.main, status, 2 * pointer.size() + 2);
        self.emit(Op::Push {
            from: if main.signature.result.is_void() { Register::ZERO } else { status },
            width: Width::I16,
        });
        self.call_directly(self.linker.finish, Register::ZERO, 2);
        self.finish_function("".into(), 0, None);
    }

    fn function(&mut self, id: FunctionId) {
        let (function, start) = (&self.tree.functions[id.0], self.here());
        self.frame = Frame::default();
        let Some(body) = &function.body else {
            return self.finish_function(function.name.clone(), start, self.linker.native(id));
        };
        (self.body, self.place, self.labels) = (body, function.place, vec![0; body.labels.len()]);
        self.lay_out_frame(function);
        body.statements.iter().for_each(|statement| self.statement(statement));
        self.finish_function(function.name.clone(), start, None);
    }

    fn finish_function(
        &mut self,
        name: super::types::Name,
        start: CodeAddress,
        native: Option<crate::turbo_c::library::Native>,
    ) {
        let labels = std::mem::take(&mut self.labels);
        for op in &mut self.program.code[start as usize..] {
            if let Some(target) = op.target_mut() {
                *target = labels[*target as usize];
            } else if let Op::Switch { table, .. } = op {
                self.program.switches[*table as usize]
                    .iter_mut()
                    .for_each(|case| case.1 = labels[case.1 as usize]);
            }
        }
        let Frame { variable_registers, most_registers, size, shadow, variables, .. } =
            std::mem::take(&mut self.frame);
        let (code, registers) = (start..self.here(), most_registers + 1);
        self.program.functions.push(Function {
            name,
            code,
            native,
            variable_registers,
            registers,
            frame_size: size,
            shadow,
            locals: variables,
        });
    }

    /// The number that a function has in the program.
    fn index_of(&mut self, function: FunctionId) -> FunctionIndex {
        const MOST_FUNCTIONS: usize = 60_000;
        let function = match self.linker.definition(function, self.place, &self.program.sources) {
            Ok(_) if self.queue.len() > MOST_FUNCTIONS => {
                return self.give_up(say::c_too_large(), 0);
            }
            Ok(definition) => definition,
            Err(error) => {
                self.error.get_or_insert(*error);
                return 0;
            }
        };
        *self.indexes.entry(function).or_insert_with(|| {
            self.queue.push(function);
            (self.queue.len() - 1) as FunctionIndex
        })
    }

    fn call_directly(&mut self, function: FunctionId, to: Register, pop: u16) {
        let function = self.index_of(function);
        self.emit(Op::Call { to, function, pop });
    }

    fn give_up<T>(&mut self, sentence: impl Into<String>, stand_in: T) -> T {
        self.error.get_or_insert(Diagnostic::error(self.place, sentence));
        stand_in
    }

    fn here(&self) -> CodeAddress {
        self.program.code.len() as CodeAddress
    }

    fn emit(&mut self, op: Op) {
        /// With each `return` that destroys many objects, the code can grow faster than the source.
        const MOST_INSTRUCTIONS: usize = 4_000_000;
        if self.program.code.len() == MOST_INSTRUCTIONS {
            return self.give_up(say::c_too_large(), ());
        }
        self.program.code.push(op);
        self.program.places.push(self.place);
    }

    /// Until the function is finished, a jump has its label's number as its target.
    fn new_label(&mut self) -> Label {
        self.labels.push(0);
        Label(self.labels.len() - 1)
    }

    fn mark(&mut self, label: Label) {
        self.labels[label.0] = self.here();
    }

    fn jump(&mut self, label: Label) {
        self.emit(Op::Jump { target: label.0 as CodeAddress });
    }

    /// Generates for `expression`. The instructions get its place, unless it is the library's.
    fn at<T>(&mut self, expression: &Expr, generate: impl FnOnce(&mut Self) -> T) -> T {
        let outer = self.place;
        if self.program.sources.is_library(outer)
            || !self.program.sources.is_library(expression.place)
        {
            self.place = expression.place;
        }
        let result = generate(self);
        self.place = outer;
        result
    }

    fn size_of(&self, expression: &Expr) -> u16 {
        self.tree.classes.size(&expression.ty).unwrap_or(0).min(u16::MAX.into()) as u16
    }
}
