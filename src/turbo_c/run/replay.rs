//! A run on a script. It reads no real clock, so it is the same on every computer.

use std::time::Duration;

use super::{Ending, Film, Listener};
use crate::pc::script::{INPUT_TIME, Script, Step};
use crate::pc::{Input, Key, Picture};
use crate::turbo_c::machine::Machine;

/// For each second of its time-out a program may be busy for so many seconds of the machine's
/// time. The machine is as slow as DOS was, and a replay runs far faster than that.
const BUSY_SECONDS: u32 = 6;
/// A finger stays on the button this long, and until the program has looked at the mouse.
pub const CLICK_TIME: Duration = Duration::from_millis(150);
/// In bytes. What a program prints beyond this is dropped.
const LONGEST_TRANSCRIPT: usize = 8 << 20;
/// The limits are looked at after each slice of the machine's time.
const SLICE: Duration = Duration::from_millis(50);
const SHORTEST_SLICE: Duration = Duration::from_millis(1);
/// A film shows each key and click for so much longer, so that the eye can follow.
const FILMED_INPUT_TIME: Duration = Duration::from_millis(200);
/// After the last input, the picture is kept at no more than so many of the program's pauses.
const MOST_PAUSES: u32 = 50;

pub struct Replay {
    pub ending: Ending,
    /// What the program has printed, with the lines that it has read.
    pub transcript: String,
    pub is_transcript_cut: bool,
    pub picture: Picture,
}

impl Replay {
    pub const MEBIBYTES: usize = LONGEST_TRANSCRIPT >> 20;
}

/// Runs the program to its end, or until it asks for more input than `script` has.
pub fn replay(
    machine: &mut Machine,
    script: &Script,
    timeout: Duration,
    film: Option<&mut Film>,
    listener: Listener,
) -> Replay {
    let mut typist = Typist {
        machine,
        timeout,
        film,
        listener,
        told: 0,
        is_transcript_cut: false,
        pauses_left: 0,
        at_pause: None,
    };
    let Err(ending) = typist.play(script);
    let Typist { machine, is_transcript_cut, at_pause, .. } = typist;
    if let Some(picture) = at_pause.filter(|_| machine.schedule.has_polled_in_vain) {
        machine.prefer_unerased(picture);
    }
    let bytes = std::mem::take(&mut machine.transcript);
    Replay {
        ending,
        transcript: machine.program.sources.text_of(&bytes).replace(['\r', '\x07'], ""),
        is_transcript_cut,
        picture: machine.photograph(),
    }
}

struct Typist<'a> {
    machine: &'a mut Machine,
    timeout: Duration,
    film: Option<&'a mut Film>,
    listener: Listener<'a>,
    told: usize,
    is_transcript_cut: bool,
    pauses_left: u32,
    /// The picture during the last pause.
    at_pause: Option<Picture>,
}

impl Typist<'_> {
    fn play(&mut self, script: &Script) -> Result<std::convert::Infallible, Ending> {
        for &step in script.steps() {
            match step {
                Step::Wait(time) => self.pass(time, |machine| machine.now)?,
                Step::Input(input) => self.enter(input)?,
            }
            if let Step::Input(Input::Click(pixel)) = step {
                self.pass(CLICK_TIME, |machine| machine.now)?;
                self.enter(Input::release(pixel))?;
            }
        }
        // The program gets the time to show what the last input did.
        if !script.steps().is_empty() {
            self.pass(INPUT_TIME, Machine::attention)?;
        }
        self.machine.end_input();
        self.pauses_left = MOST_PAUSES;
        loop {
            self.advance(Duration::MAX)?;
        }
    }

    fn enter(&mut self, input: Input) -> Result<(), Ending> {
        self.pass(INPUT_TIME, Machine::attention)?;
        if input == Input::Key(Key::Ctrl('c')) {
            return Err(Ending::Closed);
        }
        self.film.iter_mut().for_each(|film| film.linger(FILMED_INPUT_TIME));
        self.machine.give(self.machine.now, input);
        Ok(())
    }

    /// Lets `time` pass on one of the machine's clocks.
    fn pass(&mut self, time: Duration, clock: fn(&Machine) -> Duration) -> Result<(), Ending> {
        let end = clock(self.machine) + time;
        while clock(self.machine) < end {
            self.advance((end - clock(self.machine)).max(SHORTEST_SLICE))?;
        }
        Ok(())
    }

    /// Runs one slice, which is no longer than `most`.
    fn advance(&mut self, most: Duration) -> Result<(), Ending> {
        let machine = &mut *self.machine;
        let wakes_at = machine.wakes_at().filter(|&it| it != Duration::MAX || most != it);
        let end = wakes_at.unwrap_or_default().max(machine.now).saturating_add(SLICE);
        let end = end.min(machine.now.saturating_add(most));
        let result = machine.advance_while(end, false, &mut |machine| {
            let pauses = machine.wakes_at().is_some() && !machine.schedule.is_waiting_for_input();
            if pauses && machine.schedule.questions > 0 && self.pauses_left > 0 {
                self.pauses_left -= 1;
                self.at_pause = (self.pauses_left > 0).then(|| machine.photograph());
            }
            // A picture is whole where the program rests.
            if let Some(film) = self.film.as_mut().filter(|it| pauses && it.wants(machine.now)) {
                film.show(machine.now, machine.picture(Duration::ZERO));
            }
            true
        });
        let is_restless = machine.now > machine.schedule.rested_at + 5 * SLICE;
        if let Some(film) =
            self.film.as_mut().filter(|_| is_restless || machine.wakes_at().is_some())
        {
            film.show(machine.now, machine.picture(Duration::ZERO));
        }
        let warnings = &machine.checks.warnings;
        warnings[self.told..].iter().for_each(|it| (self.listener)(&machine.program.sources, it));
        self.told = warnings.len();
        self.is_transcript_cut |= machine.transcript.len() > LONGEST_TRANSCRIPT;
        machine.transcript.truncate(LONGEST_TRANSCRIPT);
        result.map_err(|stop| Ending::of(stop, machine))?;
        if machine.busy_time() / BUSY_SECONDS > self.timeout {
            return Err(Ending::timed_out(machine, self.timeout));
        }
        Ok(())
    }
}
