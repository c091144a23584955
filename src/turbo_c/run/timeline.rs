//! A machine with its past, which can stop at a line and go back to any earlier moment.
//!
//! A moment is a time on the machine's clock. Since the same input gives the same run, a few copies
//! of the machine are enough: any other moment is reached by running the copy before it once more.
//! The machine's [`Trail`] tells which moment that is.

use std::collections::BTreeSet;
use std::time::Duration;

use super::{Ending, Listener};
use crate::pc::{Button, Input, Pixel, Stroke};
use crate::turbo_c::machine::{Machine, PackedMemory, Stop, Trail};
use crate::turbo_c::source::{Diagnostic, FileId, Place};

/// Each takes about 1 MiB. They lie closer together near the present, but so evenly over the last
/// minute that the run from any of them to the next takes a few hundredths of a second.
const MOST_COPIES: usize = 128;
const EVEN_PAST: Duration = Duration::from_secs(60);
const COPY_INTERVAL: Duration = Duration::from_millis(250);
/// A step back is often followed by another. So a copy is made this long before its moment.
const RUN_UP: Duration = Duration::from_millis(20);
/// The search for a drawing looks so far back at first, and then eight times as far each time.
const FIRST_LOOK: Duration = Duration::from_millis(1);

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Line {
    pub file: FileId,
    pub number: u32,
}

impl From<Place> for Line {
    fn from(place: Place) -> Line {
        Line { file: place.file, number: place.line }
    }
}

/// Where the program is to stop, apart from its breakpoints.
#[derive(Clone, Copy, PartialEq)]
pub enum Goal {
    End,
    /// At a statement with at most so many calls around it.
    Depth(usize),
    Line(Line),
}

pub struct Timeline {
    pub machine: Machine,
    /// How the program has ended, if it stands at its end.
    pub ending: Option<Ending>,
    pub goal: Goal,
    pub breakpoints: BTreeSet<Line>,
    pub stops_at_warnings: bool,
    /// Every warning so far. Going over the same moment again does not repeat it.
    pub warnings: Vec<Diagnostic>,
    /// The earliest first.
    copies: Vec<Machine<PackedMemory>>,
    /// The furthest that the clock has come.
    latest: Duration,
    held_keys: BTreeSet<u8>,
    held_click: Option<Pixel>,
}

impl Timeline {
    pub fn new(mut machine: Machine) -> Timeline {
        machine.trail = Some(Trail::new(&machine.program));
        Timeline {
            copies: vec![machine.with_memory(PackedMemory::of(&machine.memory))],
            latest: machine.now,
            machine,
            ending: None,
            goal: Goal::End,
            breakpoints: BTreeSet::new(),
            stops_at_warnings: false,
            warnings: Vec::new(),
            held_keys: BTreeSet::new(),
            held_click: None,
        }
    }

    /// Like [`Machine::advance_while`], but gives [`Ending::Paused`] at the goal or at a breakpoint.
    pub fn advance(
        &mut self,
        until: Duration,
        goes_on: &dyn Fn(&Machine) -> bool,
        listener: Listener,
    ) -> Result<(), Ending> {
        let Timeline { machine, goal, breakpoints, warnings, stops_at_warnings, .. } = self;
        let (mut before, mut seen) = (machine.now, machine.checks.warnings.len());
        let (mut has_arrived, known) = (false, warnings.len());
        let is_traced = *goal != Goal::End || !breakpoints.is_empty();
        let result = machine.advance_while(until, is_traced, &mut |machine| {
            for warning in &machine.checks.warnings[seen..] {
                warnings.extend((!warnings.contains(warning)).then(|| warning.clone()));
            }
            seen = machine.checks.warnings.len();
            has_arrived = is_traced
                && std::mem::replace(&mut before, machine.now) < machine.now
                && is_at(machine, *goal, breakpoints);
            !(has_arrived || (*stops_at_warnings && warnings.len() > known)) && goes_on(machine)
        });
        // The instruction that has ended the program may have had a warning too.
        warnings.extend_from_slice(&machine.checks.warnings[seen..]);
        warnings[known..].iter().for_each(|it| listener(&machine.program.sources, it));
        machine.transcript.clear();
        self.latest = self.latest.max(self.machine.now);
        self.note_end(result)?;
        self.keep_copy(COPY_INTERVAL);
        if self.stops_at_warnings && self.warnings.len() > known {
            self.go_back(Goal::Depth(self.machine.cpu.frames.len()));
            has_arrived = true;
        }
        if has_arrived { Err(Ending::Paused) } else { Ok(()) }
    }

    fn note_end(&mut self, result: Result<(), Stop>) -> Result<(), Ending> {
        self.ending = result.err().map(|stop| Ending::of(stop, &self.machine));
        self.ending.clone().map_or(Ok(()), Err)
    }

    /// Gives the program some input. In the past, that takes the place of all that came later.
    pub fn give(&mut self, at: Duration, input: Input) {
        let now = self.machine.now;
        let counts = match input {
            Input::Stroke(Stroke { code, .. }) if code >= Stroke::RELEASED => {
                self.held_keys.remove(&(code - Stroke::RELEASED))
            }
            Input::Stroke(Stroke { code, .. }) => {
                self.held_keys.insert(code);
                true
            }
            Input::Click(pixel) => {
                self.held_click = Some(pixel);
                true
            }
            Input::Button { button: Button::Left, is_down, .. } => {
                self.held_click.take().is_some() || is_down
            }
            Input::Move(_) => now == self.latest,
            _ => true,
        };
        if !counts {
            return;
        }
        if now < self.latest {
            self.machine.schedule.events.retain(|event| event.0 <= now);
            self.copies.retain(|copy| copy.now <= now);
            self.latest = now;
        }
        // Only input that lies ahead arrives at the same instruction in every run.
        self.machine.give(at.max(now + Duration::from_nanos(1)), input);
    }

    /// Releases what the user holds down, whose real release will go to the debugger.
    pub fn let_go(&mut self) {
        let keys = std::mem::take(&mut self.held_keys).into_iter();
        let keys = keys.map(|it| Input::Stroke(Stroke { code: it | Stroke::RELEASED, key: None }));
        let click = self.held_click.take().map(Input::release);
        let at = self.latest + Duration::from_nanos(1);
        keys.chain(click).for_each(|input| self.machine.give(at, input));
    }

    /// Goes back to the last moment at which `goal` or a breakpoint would have stopped the program.
    pub fn go_back(&mut self, goal: Goal) -> bool {
        let Machine { trail: Some(trail), program, .. } = &self.machine else { return false };
        let is_wanted = |line: Line| goal == Goal::Line(line) || self.breakpoints.contains(&line);
        let by_line = trail.last_at(program, &|place| is_wanted(place.into()));
        let by_depth = if let Goal::Depth(most) = goal { trail.last_within(most) } else { None };
        by_line.max(by_depth).map(|moment| self.go_to(moment)).is_some()
    }

    /// Goes back to the statement that last changed any of these pixels of the screen.
    pub fn go_to_drawing_of(&mut self, pixels: &[Pixel]) -> bool {
        let now = self.machine.now;
        let (mut end, mut look, mut found) = (now, FIRST_LOOK, None);
        while found.is_none() && !end.is_zero() {
            let (start, mut before) = (end.saturating_sub(look), None);
            self.go_to(start);
            let _ = self.machine.advance_while(end, false, &mut |machine| {
                let spots: Vec<u32> = pixels.iter().map(|&it| machine.video.spot(it)).collect();
                if before.replace(spots).is_some_and(|old| Some(old) != before) {
                    found = Some(machine.now);
                }
                true
            });
            (end, look) = (start, 8 * look);
        }
        self.go_to(found.unwrap_or(now));
        found.is_some() && self.go_back(Goal::Depth(self.machine.cpu.frames.len()))
    }

    /// The machine at the furthest moment, which has written the most.
    pub fn go_to_latest(&mut self) {
        if self.machine.now < self.latest {
            self.go_to(self.latest);
        }
    }

    fn go_to(&mut self, moment: Duration) {
        let copy = &self.copies[self.copies.partition_point(|it| it.now <= moment).max(1) - 1];
        let events = std::mem::take(&mut self.machine.schedule.events);
        self.machine = copy.with_memory(copy.memory.unpack());
        self.machine.schedule.events = events;
        let result = self.machine.advance(moment.saturating_sub(RUN_UP)).and_then(|()| {
            self.machine.transcript.clear();
            self.keep_copy(RUN_UP);
            self.machine.advance(moment)
        });
        let _ = self.note_end(result);
    }

    /// Copies the machine, unless it has only slept since the last copy, or that is so recent.
    fn keep_copy(&mut self, interval: Duration) {
        let Timeline { machine, copies, .. } = self;
        let index = copies.partition_point(|it| it.now <= machine.now).max(1);
        let last = &copies[index - 1];
        let has_slept = last.schedule.is_waiting_for_input()
            && last.schedule.charges == machine.schedule.charges
            && machine.schedule.is_waiting_for_input();
        if machine.now < last.now + interval || has_slept {
            return;
        }
        let events = std::mem::take(&mut machine.schedule.events);
        copies.insert(index, machine.with_memory(PackedMemory::of(&machine.memory)));
        machine.schedule.events = events;
        if copies.len() > MOST_COPIES {
            let loss = |index: usize| {
                let distance = copies[index].now.abs_diff(machine.now) + EVEN_PAST;
                (copies[index + 1].now - copies[index - 1].now).div_duration_f64(distance)
            };
            let older = (1..MOST_COPIES).filter(|&it| it != index);
            let least = older.min_by(|&one, &other| loss(one).total_cmp(&loss(other)));
            copies.remove(least.unwrap_or(1));
        }
    }
}

fn is_at(machine: &Machine, goal: Goal, breakpoints: &BTreeSet<Line>) -> bool {
    let Some(line) = machine.statement().map(Line::from) else { return false };
    breakpoints.contains(&line)
        || match goal {
            Goal::End => false,
            Goal::Depth(most) => machine.cpu.frames.len() <= most,
            Goal::Line(wanted) => line == wanted,
        }
}

#[cfg(test)]
mod tests {
    use std::sync::Arc;

    use super::*;
    use crate::pc::Key;
    use crate::turbo_c::compiler::{Job, SourceName, compile};

    const SOURCE: &str = "#include <dos.h>\n int ticks; long sum;\n\
        void interrupt tick(void) { ticks++; }\n main() { setvect(0x1c, tick);\n for (;;) {\n\
        sum += ticks + rand() % 9;\n delay(300);\n if (kbhit())\n sum *= getch() % 2; } }";

    #[test]
    fn every_step_back_gives_the_machine_as_it_was() {
        let files = vec![SourceName { path: "a.c".into(), text: Some(SOURCE.into()) }];
        let program = compile(&Job { files, ..Job::default() }).ok().unwrap().program;
        let mut timeline = Timeline::new(Machine::new(Arc::new(program)));
        let state = |it: &Machine| (it.now, it.cpu.next, it.memory.slice(0x10000, 4096).to_vec());
        let mut states = Vec::new();
        timeline.goal = Goal::Depth(1);
        for step in 0..700 {
            let paused = timeline.advance(Duration::MAX, &|_| true, &mut |_, _| {});
            assert_eq!(paused, Err(Ending::Paused));
            states.push(state(&timeline.machine));
            if step % 37 == 0 {
                timeline.give(Duration::ZERO, Input::Key(Key::Char('b')));
            }
        }
        assert_eq!(timeline.copies.len(), MOST_COPIES);
        for expected in states.iter().rev().skip(1) {
            assert!(timeline.go_back(Goal::Depth(1)));
            assert!(state(&timeline.machine) == *expected, "at {:?}", expected.0);
        }
        assert!(!timeline.go_back(Goal::Depth(1)));
        timeline.breakpoints.insert(timeline.machine.statement().unwrap().into());
        timeline.go_to_latest();
        assert!(timeline.go_back(Goal::End) && state(&timeline.machine) == states[0]);
    }
}
