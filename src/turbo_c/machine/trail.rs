//! When each statement last ran. The debugger looks a moment up here, and need not search for it.

use std::sync::Arc;
use std::time::Duration;

use super::Program;
use crate::turbo_c::source::Place;

/// On the machine's clock. 0 stands for never.
type Nanoseconds = u64;

#[derive(Clone)]
pub struct Trail {
    /// For each instruction that starts a statement: its place in `by_statement`.
    numbers: Arc<[Option<u32>]>,
    by_statement: Vec<Nanoseconds>,
    /// The last start of any statement, by the number of calls around it.
    by_depth: Vec<Nanoseconds>,
}

impl Trail {
    pub fn new(program: &Program) -> Trail {
        let mut counter = 0..;
        let numbers = program.statements.iter().map(|it| it.and_then(|_| counter.next()));
        let numbers = numbers.collect();
        Trail { numbers, by_statement: vec![0; counter.start as usize], by_depth: Vec::new() }
    }

    /// To be called before each instruction.
    #[inline(always)]
    pub(super) fn note(&mut self, address: usize, depth: usize, time: Nanoseconds) {
        if let Some(&Some(number)) = self.numbers.get(address) {
            if self.by_depth.len() <= depth {
                self.by_depth.resize(depth + 1, 0);
            }
            (self.by_statement[number as usize], self.by_depth[depth]) = (time, time);
        }
    }

    /// When a statement last started that has at most so many calls around it.
    pub fn last_within(&self, depth: usize) -> Option<Duration> {
        latest(self.by_depth.iter().take(depth.saturating_add(1)))
    }

    /// When a statement last started whose place `is_wanted`.
    pub fn last_at(
        &self,
        program: &Program,
        is_wanted: &dyn Fn(Place) -> bool,
    ) -> Option<Duration> {
        let statements = program.statements.iter().flatten().zip(&self.by_statement);
        latest(statements.filter(|it| is_wanted(*it.0)).map(|it| it.1))
    }
}

fn latest<'a>(times: impl Iterator<Item = &'a Nanoseconds>) -> Option<Duration> {
    times.max().filter(|&&time| time > 0).map(|&time| Duration::from_nanos(time))
}
