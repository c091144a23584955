//! Names the mistakes that DOS forgave. The program then goes on as it did there.
//!
//! An instruction only compares an index with a number, or two shadows with each other. When that
//! fails, the work starts here: to find the variable or the block, and the student's line.

use std::collections::HashSet;
use std::ops::Range;

use super::bytecode::{CodeAddress, Op, Register};
use super::memory::{COLOUR, FORBIDDEN, Memory, NULL_AREA, Pointer, UNSET, colour};
use super::program::{Home, Program, Variable};
use super::{Frame, Machine};
use crate::language::say;
use crate::turbo_c::source::{Diagnostic, Place};

/// A run names no more mistakes than this.
const MOST_WARNINGS: usize = 100;

#[derive(Clone)]
pub struct Checks {
    /// The mistakes so far, each line at most once.
    pub warnings: Vec<Diagnostic>,
    /// For each instruction: whether it is no longer checked.
    pub(super) is_silenced: Vec<bool>,
    named_lines: HashSet<Place>,
    /// The linear addresses of the globals, near and far.
    globals: [Range<u32>; 2],
}

/// What an instruction has found.
pub(super) enum Alarm {
    Overflow(i64),
    RealDivisionByZero,
    Index { index: i64, last: u16 },
    Unset { index: i64 },
    Pointer { base: u32, address: u32, index: i64, is_read: bool },
}

/// A variable or a block, by its linear addresses.
struct Object {
    name: String,
    bytes: Range<u32>,
}

impl Checks {
    pub(super) fn new(program: &Program, memory: &mut Memory) -> Checks {
        let near = Pointer::near(0).linear()..Pointer::near(program.end_of_near_data).linear();
        let mut far = Pointer::near(u16::MAX).linear() + 1..0;
        for (number, global) in program.globals.iter().enumerate() {
            if let Home::Global(address) = global.home {
                memory.paint(address.linear(), global.size as usize, colour(number));
                far.end = far.end.max(address.linear() + global.size);
            }
        }
        let is_silenced = vec![false; program.code.len()];
        Checks {
            warnings: Vec::new(),
            is_silenced,
            named_lines: HashSet::new(),
            globals: [near, far],
        }
    }

    pub(super) fn may_be_unset(&self, address: u32) -> bool {
        !self.globals.iter().any(|globals| globals.contains(&address))
    }
}

impl Machine {
    /// The calls that led here, the innermost first. Each one's `next` is where it stands.
    pub fn calls(&self) -> impl Iterator<Item = Frame> + '_ {
        let callers =
            self.cpu.frames.iter().rev().map(|it| Frame { next: it.next.saturating_sub(1), ..*it });
        std::iter::once(self.cpu.frame(Register::ZERO, 0)).chain(callers)
    }

    /// The calls that stand on a line of the student's own.
    pub fn own_calls(&self) -> impl Iterator<Item = (Frame, Place)> + '_ {
        let placed =
            self.calls().filter_map(|it| Some((it, *self.program.places.get(it.next as usize)?)));
        placed.filter(|&(_, place)| !self.program.sources.is_library(place))
    }

    /// The student's line that is being carried out, also from within the library.
    pub fn place(&self) -> Option<Place> {
        self.own_calls().next().map(|(_, place)| place)
    }

    /// The statement that the program is just about to start, if there is one.
    pub fn statement(&self) -> Option<Place> {
        let place = *self.program.statements.get(self.cpu.next as usize)?;
        place.filter(|_| !self.schedule.was_waiting && self.wakes_at().is_none())
    }

    /// Names a mistake, unless the present line has had its warning.
    pub fn warn(&mut self, sentence: impl FnOnce() -> String) {
        let Some(place) = self.place().filter(|_| self.checks.warnings.len() < MOST_WARNINGS)
        else {
            return;
        };
        if self.checks.named_lines.insert(Place { column: 0, ..place }) {
            self.checks.warnings.push(Diagnostic::warning(place, sentence()));
        }
    }

    /// Says, once in a run, that the machine does not have `thing`.
    pub fn lacks(&mut self, thing: String) {
        let sentence = say::cannot_work_here(thing);
        if self.checks.warnings.iter().all(|warning| warning.sentence != sentence) {
            self.warn(|| sentence);
        }
    }

    /// Deals with an alarm, and tells whether its instruction needs no more checking.
    pub(super) fn raise(&mut self, alarm: Alarm) -> bool {
        let (program, here) = (self.program.clone(), self.cpu.next);
        let is_library = program.sources.is_library(program.places[here as usize]);
        let subject = program.subjects.get(&here);
        let array = subject.and_then(|it| it.array.as_deref()).unwrap_or_default();
        let whole = |index: i64| match subject {
            Some(subject) if subject.is_element => format!("{array}[{index}]"),
            _ => subject.map(|it| it.text.clone()).unwrap_or_default(),
        };
        let sentence = match alarm {
            Alarm::Pointer { base, address, index, is_read } => {
                let is_unset = is_read && self.memory.shadow(address) & UNSET != 0;
                let reach = self.trespass(base, address, &whole(index), is_read);
                match reach
                    .or_else(|| (is_unset && !is_library).then(|| say::check_unset(whole(index))))
                {
                    Some(sentence) => sentence,
                    None => return is_library && is_unset,
                }
            }
            _ if is_library => return true,
            Alarm::Overflow(value) => say::check_overflow(value, value as i16),
            Alarm::RealDivisionByZero => say::check_real_division_by_zero().to_owned(),
            Alarm::Index { index, .. } if index < 0 => say::check_before_array(array, index),
            Alarm::Index { index, last } => {
                say::check_past_array(u32::from(last) + 1, array, index)
            }
            Alarm::Unset { index } => say::check_unset(whole(index)),
        };
        self.warn(|| sentence);
        !is_library
    }

    /// Checks the bytes that a library function reads or writes.
    pub(super) fn check_span(&mut self, start: Pointer, length: usize, is_write: bool) {
        let (first, last) = (start.linear(), start.plus(length.saturating_sub(1)).linear());
        let [one, other] = [first, last].map(|address| self.memory.shadow(address) & !UNSET);
        if length == 0 || (one == other && one & FORBIDDEN == 0) || one == 0 {
            return;
        }
        if self
            .place()
            .is_some_and(|place| self.checks.named_lines.contains(&Place { column: 0, ..place }))
        {
            return;
        }
        let function = self.callee(self.cpu.next);
        let sentence = match self.object_at(first) {
            Some(Object { name, bytes }) if one & FORBIDDEN == 0 && !bytes.contains(&last) => {
                let verb = if is_write { say::check_writes_past } else { say::check_reads_past };
                Some(verb(function, length, name, bytes.end - first))
            }
            _ => self.trespass(first, first, &function, !is_write),
        };
        sentence.into_iter().for_each(|sentence| self.warn(|| sentence));
    }

    /// The name of the function that an instruction calls, or else what it works on.
    pub fn callee(&self, address: CodeAddress) -> String {
        match self.program.code.get(address as usize) {
            Some(&Op::Call { function, .. }) => {
                self.program.functions[usize::from(function)].name.to_string()
            }
            _ => self.program.subjects.get(&address).map(|it| it.text.clone()).unwrap_or_default(),
        }
    }

    /// What is wrong with reaching `address` by a pointer to `base`, if anything is.
    fn trespass(&self, base: u32, address: u32, what: &str, is_read: bool) -> Option<String> {
        let null = Pointer::near(0).linear();
        if base == 0 || (null..null + u32::from(NULL_AREA)).contains(&base) {
            let sentence = if is_read { say::check_null_read } else { say::check_null_write };
            return Some(sentence(what));
        }
        if self
            .heap
            .block_at(base)
            .is_some_and(|block| block.is_freed && block.bytes.contains(&address))
        {
            return Some(say::check_freed(what));
        }
        // A pointer just past the end of an array may look back into it.
        let looks_back = address < base
            && (self.memory.shadow(base - 1) ^ self.memory.shadow(address)) & COLOUR == 0;
        let is_same = (self.memory.shadow(base) ^ self.memory.shadow(address)) & COLOUR == 0;
        if looks_back || (is_same && self.memory.shadow(address) & FORBIDDEN == 0) {
            return None;
        }
        let Object { name, bytes } = self.object_at(base).or_else(|| self.object_at(base - 1))?;
        (!bytes.contains(&address)).then(|| say::check_outside(what, name, bytes.len()))
    }

    /// The variable at a linear address, with the address of its first byte.
    pub fn variable_at(&self, address: u32) -> Option<(&Variable, u32)> {
        let globals = self.program.globals.iter().map(|global| (global, 0));
        let locals = self.calls().flat_map(|frame| {
            self.program.functions[usize::from(frame.function)]
                .locals
                .iter()
                .map(move |it| (it, frame.base))
        });
        locals.chain(globals).find_map(|(variable, base)| {
            let start = match variable.home {
                Home::Register(_) => return None,
                Home::Frame(offset) => self.stack(base.wrapping_add_signed(offset)).linear(),
                Home::Global(pointer) => pointer.linear(),
            };
            (start..start + variable.size).contains(&address).then_some((variable, start))
        })
    }

    fn object_at(&self, address: u32) -> Option<Object> {
        if let Some(block) = self.heap.block_at(address) {
            return Some(Object { name: say::check_a_block().to_owned(), bytes: block.bytes });
        }
        let (variable, start) = self.variable_at(address)?;
        let name = if variable.name.is_empty() { say::check_a_string() } else { &variable.name };
        Some(Object { name: name.to_owned(), bytes: start..start + variable.size })
    }
}
