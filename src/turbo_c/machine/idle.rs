//! Finds a loop that only waits, such as `while (!kbhit());`, and skips its time.
//!
//! If the program looks at the clock or for input, and its registers and memory are just as they
//! were a moment ago, then it is going round in a circle. More turns would only heat the processor.
//! A loop that counts its turns is never the same twice, and keeps its pace.

use std::sync::Arc;
use std::time::Duration;

use super::bytecode::CodeAddress;
use super::memory::{DATA_SEGMENT, VIDEO_SEGMENT};
use super::{Frame, Machine};

/// The most time that is skipped at once.
const NAP: Duration = Duration::from_millis(4);
/// A turn that takes longer draws or sounds something.
const LONGEST_TURN: Duration = Duration::from_micros(500);
/// The looks between two snapshots. While no circle is found they double, as in Brent's method.
const LEAST_PATIENCE: u32 = 8;
const MOST_PATIENCE: u32 = 4096;

/// A loop that waits for a handler calls nothing, so it is looked at after single instructions:
/// so many after each tick, and after each nap.
const PROBES: u32 = 500;

#[derive(Clone, Default)]
pub struct Idleness {
    /// One for the looks in the library, and one for the probes.
    watches: [Watch; 2],
    pub(super) probes: u32,
}

#[derive(Clone, Default)]
struct Watch {
    snapshot: Option<Arc<Snapshot>>,
    /// When the program was last as the snapshot has it.
    since: Duration,
    looks: u32,
    patience: u32,
}

struct Snapshot {
    next: CodeAddress,
    frames: Vec<Frame>,
    registers: Vec<i64>,
    memory: Vec<u8>,
}

impl Machine {
    /// For a library function that a waiting loop calls. Gives the time that was skipped.
    pub fn nap_if_idle(&mut self) -> Duration {
        self.look(0)
    }

    pub(super) fn start_probing(&mut self) {
        self.idleness.probes = PROBES;
    }

    pub(super) fn probe(&mut self) {
        self.idleness.probes =
            if self.look(1).is_zero() { self.idleness.probes - 1 } else { PROBES };
    }

    fn look(&mut self, watch: usize) -> Duration {
        let (cpu, watch) = (&self.cpu, &mut self.idleness.watches[watch]);
        let size = 16 * usize::from(VIDEO_SEGMENT - DATA_SEGMENT);
        let memory = self.memory.slice(16 * u32::from(DATA_SEGMENT), size);
        if let Some(old) = &watch.snapshot
            && self.now - watch.since < LONGEST_TURN
            && (old.next, &old.frames, &old.registers) == (cpu.next, &cpu.frames, &cpu.registers)
        {
            if old.memory == memory {
                let nap = self.timer.next_tick.saturating_sub(self.now).min(NAP);
                self.now += nap;
                (watch.since, watch.looks, watch.patience) = (self.now, 0, 0);
                self.schedule.rested_at = self.now;
                return nap;
            }
            watch.snapshot = None;
        }
        watch.looks += 1;
        if watch.looks > watch.patience.max(LEAST_PATIENCE) {
            let (frames, registers) = (cpu.frames.clone(), cpu.registers.clone());
            let snapshot = Snapshot { next: cpu.next, frames, registers, memory: memory.to_vec() };
            let patience = (2 * watch.looks).min(MOST_PATIENCE);
            *watch =
                Watch { snapshot: Some(Arc::new(snapshot)), since: self.now, looks: 0, patience };
        }
        Duration::ZERO
    }
}
