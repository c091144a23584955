//! One step of the whole PC: the program runs, the timer ticks, and input arrives.
//!
//! Ticks and input are delivered at the first instruction that ends at or after their time, and a
//! program that waits is woken by nothing else. So the result does not depend on how time is cut
//! into steps, and a copy of the machine repeats a run if it is given the same input.

use std::sync::Arc;
use std::time::Duration;

use super::keyboard::KEYBOARD_INTERRUPT;
use super::{CpuRegister, INSTRUCTION_TIME, Machine, Pointer, Program, Stop};
use crate::pc::Input;

/// A program that asks for input at least this often is waiting for it, and is not stuck.
const LONGEST_TURN: Duration = Duration::from_secs(1);
/// The most attention that one question for input counts for.
const GLANCE: Duration = Duration::from_millis(1);
/// After so many questions that left a key unread, the program is taken not to want it.
const MOST_IGNORED: u32 = 1000;
/// A program whose handlers take its input never asks for any. It runs for so long after the last.
const OVERTIME: Duration = Duration::from_secs(1);

/// The input, and how the program has spent its time.
#[derive(Clone, Default)]
pub struct Schedule {
    /// All that was ever given, of which the first `arrived` have come.
    pub events: Vec<(Duration, Input)>,
    arrived: usize,
    input_ended_at: Option<Duration>,
    /// The program has asked for input that will never come.
    is_starved: bool,
    /// The handlers of input that are under way: the depth of each call, and the 8086's registers.
    served: Vec<(usize, Vec<u8>)>,
    /// While a library function waits: when it wakes by itself.
    sleep: Option<Duration>,
    /// The library call that is under way has been made before, and had to wait.
    pub was_waiting: bool,
    /// The end of each [`Machine::sleep`] that is under way, with the depth of its call.
    alarms: Vec<(usize, Duration)>,
    idle: Duration,
    attention: Duration,
    busy_at_question: Duration,
    pub(super) questions_since_key: u32,
    /// How often the program has looked for input, or taken a key.
    pub questions: u64,
    /// How often the library has taken time.
    pub charges: u64,
    /// How often the program has called `__yield`, by which a `main` of ours gives up control.
    pub yields: u64,
    /// The run has ended at a look for input, and not at a wait for it.
    pub has_polled_in_vain: bool,
    /// When the program last slept, or went round a loop that only waits.
    pub rested_at: Duration,
}

impl Schedule {
    pub fn is_waiting_for_input(&self) -> bool {
        self.sleep == Some(Duration::MAX)
    }
}

impl Machine {
    /// Lets `input` arrive at the time `at`, but not before the input that was given earlier.
    pub fn give(&mut self, at: Duration, input: Input) {
        self.schedule.events.push((at, input));
    }

    /// No more input will be given. A program that then asks for some stops with `Waiting(None)`.
    pub fn end_input(&mut self) {
        self.schedule.input_ended_at.get_or_insert(self.now);
    }

    /// Runs the PC until its clock has reached `until`.
    pub fn advance(&mut self, until: Duration) -> Result<(), Stop> {
        self.advance_while(until, false, &mut |_| true)
    }

    /// The same, but only while `goes_on`, which is asked after each call of the library, or after
    /// each instruction if the run `is_traced`.
    pub fn advance_while(
        &mut self,
        until: Duration,
        is_traced: bool,
        goes_on: &mut dyn FnMut(&mut Machine) -> bool,
    ) -> Result<(), Stop> {
        let program = Arc::clone(&self.program);
        while goes_on(self) && self.now < until {
            let input = self.next_input();
            if self.now >= input {
                self.deliver_input()?;
            } else if self.now >= self.timer.next_tick {
                self.listen()?;
                if self.tick()? {
                    self.schedule.sleep = None;
                }
                if self.waking_tick() != Duration::MAX {
                    self.start_probing();
                }
            } else if let Some(end) = self.schedule.sleep {
                self.doze(end, until.min(input))?;
            } else {
                let end =
                    if is_traced { self.now } else { until.min(input).min(self.timer.next_tick) };
                self.run_a_while(&program, end)?;
            }
        }
        Ok(())
    }

    fn run_a_while(&mut self, program: &Program, until: Duration) -> Result<(), Stop> {
        let is_probed = self.idleness.probes > 0;
        let is_watched = is_probed || self.schedule.was_waiting || !self.schedule.served.is_empty();
        match self
            .run_towards(program, if is_watched { self.now + INSTRUCTION_TIME } else { until })
        {
            Err(Stop::Waiting(end)) => self.schedule.sleep = end.or(Some(Duration::MAX)),
            result => result?,
        }
        self.schedule.was_waiting = self.schedule.sleep.is_some();
        let depth = self.cpu.frames.len();
        if let Some((_, registers)) = self.schedule.served.pop_if(|it| it.0 >= depth) {
            self.memory
                .slice_mut(CpuRegister::Bp.address(), CpuRegister::SAVED_BYTES.into())
                .copy_from_slice(&registers);
        }
        if self.schedule.was_waiting {
            self.idleness.probes = 0;
        } else if is_probed {
            self.probe();
        }
        if std::mem::take(&mut self.schedule.is_starved) {
            Err(Stop::Waiting(None))
        } else {
            Ok(())
        }
    }

    /// Input waits while it may not interrupt, unless the program can only be woken by it.
    fn next_input(&self) -> Duration {
        let Schedule { events, arrived, served, sleep, .. } = &self.schedule;
        let is_masked = !(self.timer.are_interrupts_on && served.is_empty());
        if is_masked && *sleep != Some(Duration::MAX) && self.has_input_handler() {
            return Duration::MAX;
        }
        let stroke = self.keyboard.wire.front().map_or(Duration::MAX, |stroke| stroke.0);
        events.get(*arrived).map_or(stroke, |event| event.0.min(stroke))
    }

    fn deliver_input(&mut self) -> Result<(), Stop> {
        self.schedule.sleep = None;
        if let Some(&(_, stroke)) = self.keyboard.wire.front().filter(|it| it.0 <= self.now) {
            self.keyboard.wire.pop_front();
            return self.send_stroke(stroke);
        }
        let event = self.schedule.events.get(self.schedule.arrived).copied();
        self.schedule.arrived += usize::from(event.is_some());
        match event {
            Some((_, Input::Key(key))) => self.press(key),
            Some((_, Input::Stroke(stroke))) => self.strike(stroke),
            Some((_, input)) => self.use_mouse(input)?,
            None => {}
        }
        Ok(())
    }

    /// Enters a handler of input. That of the mouse is a plain function, which does not restore the
    /// 8086's registers. So a handler runs an instruction at a time, to see when it has returned.
    pub(super) fn serve(&mut self, handler: Pointer) -> Result<(), Stop> {
        let registers =
            self.memory.slice(CpuRegister::Bp.address(), CpuRegister::SAVED_BYTES.into()).to_vec();
        self.schedule.served.push((self.cpu.frames.len(), registers));
        self.schedule.questions += 1;
        self.now += INSTRUCTION_TIME;
        self.enter_handler(handler)
    }

    fn has_input_handler(&self) -> bool {
        self.own_handler(KEYBOARD_INTERRUPT).is_some() || self.mouse.has_handler()
    }

    /// At each tick: a program with a handler of input is attentive, whatever else it does.
    fn listen(&mut self) -> Result<(), Stop> {
        if !self.has_input_handler() {
            return Ok(());
        }
        let turn = self.end_turn();
        self.schedule.attention += turn;
        match self.schedule.input_ended_at {
            Some(end) if self.now > end + OVERTIME && self.next_input() == Duration::MAX => {
                Err(Stop::Waiting(None))
            }
            _ => Ok(()),
        }
    }

    /// The next tick that the program can notice while it waits.
    fn waking_tick(&self) -> Duration {
        let is_noticed = self.has_timer_handler() || self.has_input_handler();
        if is_noticed { self.timer.next_tick } else { Duration::MAX }
    }

    /// Lets the clock jump, for a program that waits until `end`.
    fn doze(&mut self, end: Duration, until: Duration) -> Result<(), Stop> {
        if end == Duration::MAX && self.has_no_more_input() {
            return Err(Stop::Waiting(None));
        }
        let time = end.min(until).min(self.waking_tick()).saturating_sub(self.now);
        self.now += time;
        self.schedule.rested_at = self.now;
        self.schedule.idle += time;
        self.schedule.attention += time;
        if self.now >= end {
            self.schedule.sleep = None;
        }
        Ok(())
    }

    fn has_no_more_input(&self) -> bool {
        self.schedule.input_ended_at.is_some()
            && !self.has_input_ahead()
            && !self.has_input_handler()
    }

    /// Lets the program sleep after the present call of the library. Input may wake it sooner.
    pub(super) fn rest(&mut self, time: Duration) {
        self.schedule.sleep = Some(self.now + time);
    }

    /// For a library function: waits for so long. A handler that interrupts it may wait too.
    pub fn sleep(&mut self, time: Duration) -> Result<(), Stop> {
        let (depth, alarms) = (self.cpu.frames.len(), &mut self.schedule.alarms);
        alarms.retain(|alarm| alarm.0 <= depth);
        let end = alarms.pop_if(|alarm| alarm.0 == depth).map_or(self.now + time, |alarm| alarm.1);
        if self.now >= end {
            return Ok(());
        }
        alarms.push((depth, end));
        Err(Stop::Waiting(Some(end)))
    }

    /// For a library function that looks at the keyboard or the mouse, and does not wait.
    pub fn ask_for_input(&mut self) -> Result<(), Stop> {
        self.video.note_question();
        let is_answered = self.has_key() && self.schedule.questions_since_key < MOST_IGNORED;
        // The first question may only be a look for keys that are left over.
        if self.has_no_more_input() && !is_answered && self.schedule.questions > 0 {
            self.schedule.has_polled_in_vain = true;
            return Err(Stop::Waiting(None));
        }
        let nap = self.nap_if_idle();
        self.schedule.idle += nap;
        let turn = self.end_turn();
        self.schedule.attention += nap + turn.min(GLANCE);
        self.schedule.questions += 1;
        self.schedule.questions_since_key = self.schedule.questions_since_key.saturating_add(1);
        Ok(())
    }

    /// The same for a port, whose reading cannot wait.
    pub(super) fn ask_by_port(&mut self) {
        self.schedule.is_starved = self.ask_for_input().is_err();
    }

    /// Gives the busy time since the last question, which counts as waiting if it was short.
    fn end_turn(&mut self) -> Duration {
        let turn = self.busy_time() - self.schedule.busy_at_question;
        if turn < LONGEST_TURN {
            self.schedule.idle += turn;
        }
        self.schedule.busy_at_question = self.busy_time();
        turn.min(LONGEST_TURN)
    }

    /// The time in which the program has neither waited nor kept asking for input.
    pub fn busy_time(&self) -> Duration {
        self.now - self.schedule.idle
    }

    /// The time in which the program could have noticed input. A typist waits for such time, and
    /// does not type while the title is still being drawn.
    pub const fn attention(&self) -> Duration {
        self.schedule.attention
    }

    pub const fn has_input_ahead(&self) -> bool {
        self.schedule.arrived < self.schedule.events.len()
    }

    /// If the program waits: when it wakes at the latest.
    pub fn wakes_at(&self) -> Option<Duration> {
        self.schedule.sleep.map(|end| end.min(self.waking_tick()).min(self.next_input()))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::pc::Key;
    use crate::turbo_c::compiler::{Job, SourceName, compile};

    const SOURCE: &str = "#include <dos.h>\n\
        int ticks; void interrupt tick(void) { ticks++; delay(2); }\n\
        main() { long polls = 0; int i, key; setvect(0x1c, tick); delay(70);\n\
        while (!kbhit()) for (polls++, i = 0; i < 99; i++);\n\
        key = getch(); printf(\"%c%c \", key, getch()); printf(\"%d %ld\", ticks, polls); return 0; }";

    #[test]
    fn a_run_does_not_depend_on_how_time_is_cut() {
        let files = vec![SourceName { path: "a.c".into(), text: Some(SOURCE.into()) }];
        let program = compile(&Job { files, ..Job::default() }).ok().unwrap().program;
        let mut start = Machine::new(Arc::new(program));
        start.give(Duration::from_millis(120), Input::Key(Key::Char('a')));
        start.give(Duration::from_millis(300), Input::Key(Key::Char('b')));
        let [whole, cut @ ..] = [1_000_000_000, 7_654_321, 1_013].map(|nanoseconds| {
            let mut machine = start.clone();
            while machine.advance(machine.now + Duration::from_nanos(nanoseconds)).is_ok() {}
            (machine.now, String::from_utf8(machine.transcript).unwrap())
        });
        assert!(whole.1.starts_with("ab 5 "), "{whole:?}");
        assert_eq!(cut, [whole.clone(), whole]);
    }
}
