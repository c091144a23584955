//! The DOS machine on which a compiled program runs.
//!
//! A [`Machine`] is a plain value. It has no window and reads no real clock, so a run depends only
//! on its program, its files, its seed and its input, and a copy of it is a moment to go back to.
//!
//! | Module | Job |
//! |---|---|
//! | `bytecode`, `program` | the instructions, and what the compiler hands over |
//! | `execute`, `calls` | the loop that carries them out, and the stack of calls |
//! | `memory`, `access` | DOS's megabyte, and how the library reads and writes it |
//! | `checks` | the mistakes that are named while the program goes on |
//! | `drive` | drive C |
//! | `heap` | the blocks of `malloc` and `farmalloc` |
//! | `step` | the whole PC in time: the program, the ticks and the input |
//! | `trail` | when each statement last ran |
//! | `idle` | how a loop that only waits is found, and its time skipped |
//! | `keyboard`, `mouse`, `timer`, `ports` | the devices, and the interrupt table |
//! | `video` | the screen |

mod access;
pub mod bytecode;
mod calls;
mod checks;
pub mod drive;
mod execute;
pub mod heap;
mod idle;
pub mod keyboard;
pub mod memory;
pub mod mouse;
mod ports;
pub mod program;
mod step;
pub mod timer;
mod trail;
pub mod video;

use std::sync::Arc;
use std::time::Duration;

pub use calls::{Cpu, CpuRegister, Frame, LINKAGE, NEVER_SET};
use checks::Checks;
pub use drive::Drive;
pub use execute::truncate;
use heap::Heap;
pub use memory::{Memory, PackedMemory, Pointer};
pub use program::{Model, Program};
pub use trail::Trail;
use video::Video;

use super::library;

/// What one instruction takes. An empty loop then has the pace that it had under DOS.
pub const INSTRUCTION_TIME: Duration = Duration::from_nanos(50);

/// With a [`PackedMemory`] it is small, but cannot run.
#[derive(Clone)]
pub struct Machine<M = Memory> {
    pub program: Arc<Program>,
    pub memory: M,
    pub cpu: Cpu,
    /// The time since the program started. Every instruction and every library call adds to it.
    pub now: Duration,
    /// What the PC's clock showed at the start. Unless it is set, that is always the same moment.
    pub start_time: jiff::civil::DateTime,
    /// What `randomize` starts the random numbers from.
    pub seed: u32,
    /// What was printed and typed, until whoever runs the machine takes it.
    pub transcript: Vec<u8>,
    pub checks: Checks,
    /// It slows the machine a little, so only a run that can go back has one.
    pub trail: Option<Trail>,
    pub drive: Drive,
    pub schedule: step::Schedule,
    idleness: idle::Idleness,
    pub keyboard: keyboard::Keyboard,
    pub mouse: mouse::Mouse,
    pub timer: timer::Timer,
    pub speaker: ports::Speaker,
    pub ports: ports::Ports,
    pub heap: Heap,
    pub video: Video,
    /// What the library's functions remember between calls.
    pub library: library::State,
}

/// Why a program does not go on.
#[derive(Clone, Debug, PartialEq)]
pub enum Stop {
    /// A library function cannot return before there is input, or before this time. The machine
    /// calls it again, with the same arguments, when it is run on.
    Waiting(Option<Duration>),
    Exited(i16),
    /// With the sentence that says why.
    Crashed(String),
}

impl<M> Machine<M> {
    /// A copy with another memory.
    pub fn with_memory<N>(&self, memory: N) -> Machine<N> {
        Machine {
            program: Arc::clone(&self.program),
            memory,
            cpu: self.cpu.clone(),
            now: self.now,
            start_time: self.start_time,
            seed: self.seed,
            transcript: self.transcript.clone(),
            checks: self.checks.clone(),
            trail: self.trail.clone(),
            drive: self.drive.clone(),
            schedule: self.schedule.clone(),
            idleness: self.idleness.clone(),
            keyboard: self.keyboard.clone(),
            mouse: self.mouse.clone(),
            timer: self.timer.clone(),
            speaker: self.speaker.clone(),
            ports: self.ports.clone(),
            heap: self.heap.clone(),
            video: self.video.without_picture(),
            library: self.library.clone(),
        }
    }
}

impl Machine {
    pub fn new(program: Arc<Program>) -> Machine {
        let mut memory = Memory::new();
        for (address, bytes) in &program.data {
            memory.slice_mut(*address, bytes.len()).copy_from_slice(bytes);
        }
        let mut machine = Machine {
            cpu: Cpu::new(&program),
            now: Duration::ZERO,
            start_time: jiff::civil::date(2001, 1, 1).at(12, 0, 0, 0),
            seed: 1,
            checks: Checks::new(&program, &mut memory),
            trail: None,
            drive: Drive::default(),
            transcript: Vec::new(),
            schedule: step::Schedule::default(),
            idleness: idle::Idleness::default(),
            keyboard: keyboard::Keyboard::new(&mut memory),
            mouse: mouse::Mouse::default(),
            timer: timer::Timer::new(&mut memory),
            speaker: ports::Speaker::default(),
            ports: ports::Ports::default(),
            heap: Heap::new(&program),
            video: Video::new(program.sources.code_page()),
            library: library::State::default(),
            memory,
            program,
        };
        library::fill_bios_data(&mut machine);
        machine.set_clock(machine.start_time);
        machine.note_video();
        machine.set_register(CpuRegister::Cs, memory::CODE_SEGMENT);
        machine.set_register(CpuRegister::Ds, memory::DATA_SEGMENT);
        machine.set_register(CpuRegister::Ss, machine.program.stack_segment);
        machine
    }

    /// Runs until the clock has reached `time`, and carries out at least one instruction.
    /// However a stretch of time is cut into such runs, the result is the same.
    pub fn run_until(&mut self, time: Duration) -> Result<(), Stop> {
        let program = Arc::clone(&self.program);
        loop {
            self.run_towards(&program, time)?;
            if self.now >= time {
                return Ok(());
            }
        }
    }

    /// The same, but only up to the next call of the library.
    fn run_towards(&mut self, program: &Program, time: Duration) -> Result<(), Stop> {
        let left = time.saturating_sub(self.now).as_nanos().min(1 << 30) as u32;
        self.execute(program, left.div_ceil(INSTRUCTION_TIME.as_nanos() as u32).max(1))
    }

    /// Lets the time pass that a library function takes.
    pub fn charge(&mut self, microseconds: f64) {
        self.schedule.charges += 1;
        self.now += Duration::from_nanos((microseconds * 1000.0) as u64);
    }
}
