//! The interrupt table, and the timer chip, which ticks 18.2 times a second and drives the speaker.

use std::time::Duration;

use jiff::civil::{DateTime, Time};

use super::bytecode::{FunctionIndex, Width};
use super::memory::BIOS_SEGMENT;
use super::{Machine, Memory, Pointer, Stop, program};

pub const TIMER_INTERRUPT: u8 = 0x08;
/// The BIOS's handler of the timer calls this one in turn.
pub const USER_TIMER_INTERRUPT: u8 = 0x1c;
/// Where the BIOS counts the ticks since midnight.
pub const TICK_COUNT: u32 = 0x46c;
const TICKS_PER_DAY: u64 = 0x18_00b0;
/// The chip divides a clock of so many hertz.
pub const TIMER_HERTZ: u32 = 1_193_182;
/// The microseconds that it takes to interrupt a program.
const INTERRUPTION: f64 = 20.0;
/// How soon a tick tries again when it may not interrupt.
const RETRY: Duration = Duration::from_millis(1);

#[derive(Clone)]
pub struct Timer {
    pub(super) next_tick: Duration,
    /// What the clock is divided by for the ticks. 0 stands for 65,536.
    pub divisor: u16,
    pub are_interrupts_on: bool,
    /// The handler that a tick has last entered, and how many calls were under way before.
    handler: Option<(FunctionIndex, usize)>,
}

impl Timer {
    /// Also fills the interrupt table with the BIOS's handlers.
    pub(super) fn new(memory: &mut Memory) -> Timer {
        // The first entry stays empty, since a far null pointer points to it.
        for number in 1..=u8::MAX {
            memory.store(4 * u32::from(number), Width::U32, bios_handler(number).bits().into());
        }
        Timer { next_tick: period(0), divisor: 0, are_interrupts_on: true, handler: None }
    }
}

fn period(divisor: u16) -> Duration {
    Duration::from_secs(u64::from(divisor.wrapping_sub(1)) + 1) / TIMER_HERTZ
}

const fn bios_handler(number: u8) -> Pointer {
    Pointer { segment: BIOS_SEGMENT, offset: number as u16 }
}

impl Machine {
    pub fn vector(&self, number: u8) -> Pointer {
        Pointer::from_bits(self.memory.load(4 * u32::from(number), Width::U32) as u32)
    }

    pub fn set_vector(&mut self, number: u8, handler: Pointer) {
        self.memory.store(4 * u32::from(number), Width::U32, handler.bits().into());
    }

    /// The program's own handler of an interrupt. A write through an unset pointer lands in the
    /// table here, as it seldom did under DOS, so a vector that leads to no function is passed over.
    pub fn own_handler(&self, number: u8) -> Option<Pointer> {
        let handler = self.vector(number);
        let index = usize::from(program::function_at(handler));
        (handler.segment != BIOS_SEGMENT && index < self.program.functions.len()).then_some(handler)
    }

    pub(super) fn has_timer_handler(&self) -> bool {
        self.own_handler(TIMER_INTERRUPT).or(self.own_handler(USER_TIMER_INTERRUPT)).is_some()
    }

    /// Delivers the tick that is due, and tells whether a handler has been entered.
    pub(super) fn tick(&mut self) -> Result<bool, Stop> {
        let (period, first) = (period(self.timer.divisor), self.own_handler(TIMER_INTERRUPT));
        let ticks = (self.now - self.timer.next_tick).as_nanos() / period.as_nanos() + 1;
        let ticks = u32::try_from(ticks).unwrap_or(u32::MAX);
        let handler = first.or(self.own_handler(USER_TIMER_INTERRUPT));
        if handler.is_some() {
            self.charge(INTERRUPTION);
            if !self.timer.are_interrupts_on || self.is_in_timer_handler() {
                self.timer.next_tick = self.now + RETRY;
                return Ok(false);
            }
        }
        self.timer.next_tick += period * ticks;
        if first.is_none() {
            self.count_ticks(ticks);
        }
        let Some(handler) = handler else { return Ok(false) };
        // However fast the timer is set, the program gets some time between its ticks.
        self.timer.next_tick = self.timer.next_tick.max(self.now + Duration::from_micros(20));
        self.timer.handler = Some((program::function_at(handler), self.cpu.frames.len()));
        self.enter_handler(handler).map(|()| true)
    }

    fn is_in_timer_handler(&self) -> bool {
        self.timer.handler.is_some_and(|(handler, depth)| {
            let frames = &self.cpu.frames;
            let callee = frames.get(depth + 1).map_or(self.cpu.function, |frame| frame.function);
            frames.len() > depth && callee == handler
        })
    }

    /// Sets the date and the time of day, and the BIOS's count of ticks with them.
    pub fn set_clock(&mut self, time: DateTime) {
        self.start_time = time.saturating_sub(self.now);
        let since_midnight = time.time().duration_since(Time::midnight()).unsigned_abs();
        let ticks = since_midnight.as_nanos() / period(0).as_nanos();
        self.memory.store(TICK_COUNT, Width::U32, ticks as i64);
    }

    pub fn count_ticks(&mut self, ticks: u32) {
        let count = self.memory.load(TICK_COUNT, Width::U32) as u64 + u64::from(ticks);
        self.memory.store(TICK_COUNT, Width::U32, (count % TICKS_PER_DAY) as i64);
    }

    /// What the chip has left to count before the next tick.
    pub fn timer_count(&self) -> u16 {
        let left = self.timer.next_tick.saturating_sub(self.now);
        (left.as_nanos() * u128::from(TIMER_HERTZ) / 1_000_000_000) as u16
    }
}
