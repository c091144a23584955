//! A run in a window. The machine runs a little ahead, and then the real time catches up with it.
//!
//! It runs ahead to where the program waits or asks for input, since the picture is then whole.
//! One that was shown in the middle of its drawing would flicker.

use std::time::Duration;

use super::{Ending, Listener, tell_warnings};
use crate::pc::{Closed, Input, Key, Picture, Pixel, Stroke, Tone, Tune, Window};
use crate::turbo_c::machine::mouse::Sprite;
use crate::turbo_c::machine::video::BLINK;
use crate::turbo_c::machine::{Machine, Stop};

const FRAME: Duration = Duration::from_millis(16);
/// How far the machine may run ahead of the real time.
const LEEWAY: Duration = Duration::from_millis(100);
/// A program that leaves the library alone for so long is making a pause with an empty loop.
const EMPTY_LOOP: Duration = Duration::from_millis(1);
/// A program that has rested this lately is taken to do so after each picture.
const LONGEST_FRAME: Duration = Duration::from_millis(250);
const BELL: Tune = &[Tone { hertz: 900, milliseconds: 150 }];

pub struct Pace {
    /// How many of the machine's seconds pass in a real one.
    pub speed: f64,
    /// In real time.
    pub timeout: Option<Duration>,
}

/// Runs the program to its end, or until the window is closed. Also tells whether the user has
/// seen all: the program has taken some input, and has only tidied up since.
pub fn in_window(
    machine: &mut Machine,
    window: &mut Window,
    pace: Pace,
    listener: Listener,
) -> (Ending, bool) {
    let (real, due) = (window.now(), machine.now);
    let mut run =
        Run { machine, window, pace, real, due, unanswered: None, seen: None, shown: None };
    run.window.report_strokes();
    let ending = run.go(listener);
    run.window.show_pointer(true);
    run.window.nosound();
    let last = run.machine.photograph();
    let is_blank = last.pixels.iter().all(|&pixel| pixel == last.pixels[0]);
    (ending, run.seen.is_some_and(|seen| is_blank || seen == last))
}

struct Run<'a> {
    machine: &'a mut Machine,
    window: &'a mut Window,
    pace: Pace,
    /// The real time when it was last read, and the machine's time that goes with it.
    real: Duration,
    due: Duration,
    /// While the program has not looked at the last key or click: its count of questions then.
    unanswered: Option<u64>,
    /// The picture at the moment when it last did.
    seen: Option<Picture>,
    /// What the window shows: a picture, and the mouse's pointer over it.
    shown: Option<(Picture, Option<Sprite>)>,
}

impl Run<'_> {
    fn go(&mut self, listener: Listener) -> Ending {
        let (mut told, mut hertz, mut next_picture) = (0, 0, Duration::ZERO);
        loop {
            let result = self.run_to_rest();
            let Run { machine, window, .. } = self;
            tell_warnings(machine, &mut told, listener);
            machine.transcript.clear();
            if let Err(stop) = result {
                return Ending::of(stop, machine);
            }
            if let Some(timeout) = self.pace.timeout.filter(|&it| self.real >= it) {
                return Ending::timed_out(machine, timeout);
            }
            if std::mem::replace(&mut hertz, machine.speaker.hertz) != hertz {
                window.sound(hertz);
            }
            if std::mem::take(&mut machine.video.has_rung) {
                window.beep(BELL);
            }
            let pause = self.pause();
            if self.real + pause >= next_picture {
                self.show();
                next_picture = self.real + FRAME;
            }
            if self.wait(pause).is_err() {
                return Ending::Closed;
            }
        }
    }

    fn show(&mut self) {
        let (picture, sprite) = (self.machine.picture(self.real), self.machine.mouse_sprite());
        let old = self.shown.replace((picture.clone(), sprite));
        if old.as_ref().is_some_and(|old| old.1.is_some()) != sprite.is_some() {
            self.window.show_pointer(sprite.is_none());
        }
        if old != self.shown {
            self.window.show_picture(match sprite {
                Some(sprite) => sprite.drawn_over(picture),
                None => picture,
            });
        }
    }

    /// Runs until the time that is due, and on to where the program rests, if it is one that does.
    fn run_to_rest(&mut self) -> Result<(), Stop> {
        let (start, questions) = (self.window.now(), self.machine.schedule.questions);
        if self.machine.now >= self.due {
            return Ok(());
        }
        // A computer that cannot keep the pace still shows pictures and takes input.
        while self.machine.now < self.due && self.window.now() - start < 2 * FRAME {
            self.advance(self.due.min(self.machine.now + FRAME), &|_| true)?;
        }
        let (asked, rested_at) = (self.machine.schedule.questions, self.machine.schedule.rested_at);
        let latest = self.machine.now + LEEWAY;
        let is_busy = |it: &Machine| it.wakes_at().is_none() && it.schedule.rested_at == rested_at;
        if !rested_at.is_zero() && self.machine.now - rested_at < LONGEST_FRAME {
            return self.advance(latest, &is_busy);
        }
        let goes_on = |it: &Machine| is_busy(it) && it.schedule.questions == asked;
        let mut charges = None;
        while asked > questions
            && self.machine.now < latest
            && charges.replace(self.machine.schedule.charges) != charges
        {
            self.advance(self.machine.now + EMPTY_LOOP, &goes_on)?;
        }
        Ok(())
    }

    fn advance(&mut self, until: Duration, goes_on: &dyn Fn(&Machine) -> bool) -> Result<(), Stop> {
        if let Some(asked) = self.unanswered {
            self.machine
                .advance_while(until, &|it| it.schedule.questions == asked && goes_on(it))?;
            if self.machine.schedule.questions > asked {
                (self.unanswered, self.seen) = (None, Some(self.machine.photograph()));
            }
        }
        self.machine.advance_while(until, goes_on)
    }

    /// How long, in real time, nothing needs to be done.
    fn pause(&self) -> Duration {
        let (machine, speed) = (&self.machine, self.pace.speed);
        let next = machine.wakes_at().unwrap_or(machine.now.max(self.due + FRAME.mul_f64(speed)));
        next.saturating_sub(self.due).min((BLINK / 2).mul_f64(speed)).div_f64(speed)
    }

    fn wait(&mut self, pause: Duration) -> Result<(), Closed> {
        let input = self.window.wait(pause.saturating_sub(self.window.now() - self.real))?;
        let (machine, passed) = (&mut *self.machine, self.window.now() - self.real);
        self.real += passed;
        // Time that a slow computer has lost is not made up for.
        let most = machine.now + BLINK.mul_f64(self.pace.speed);
        self.due = (self.due + passed.mul_f64(self.pace.speed)).min(most);
        let Some(mut input) = input else { return Ok(()) };
        if key_of(input) == Some(Key::Ctrl('c')) {
            return Err(Closed);
        }
        if let Input::Move(pixel) | Input::Click(pixel) | Input::Button { pixel, .. } = &mut input
            && let Some((picture, _)) = &self.shown
        {
            // A mode's pixels need not be square, as those of its picture are.
            let [width, height] = machine.screen_size();
            let scale =
                |at: i32, to: i32, from: usize| (at.clamp(0, from as i32 - 1) * to) / from as i32;
            *pixel = Pixel {
                x: scale(pixel.x, width, picture.width),
                y: scale(pixel.y, height, picture.height()),
            };
        }
        machine.give(self.due.saturating_sub(Duration::from_nanos(1)), input);
        if key_of(input).is_some() || matches!(input, Input::Click(_) | Input::Button { .. }) {
            self.unanswered = Some(machine.schedule.questions);
        }
        Ok(())
    }
}

const fn key_of(input: Input) -> Option<Key> {
    match input {
        Input::Key(key) => Some(key),
        Input::Stroke(Stroke { key, .. }) => key,
        _ => None,
    }
}

/// After a program's end: shows its last picture under a new title, until a key is pressed.
pub fn hold_last_picture(window: &mut Window, picture: Picture, title: &str) {
    window.set_title(title);
    window.show_picture(picture);
    while window.wait(Duration::MAX).is_ok_and(|input| input.and_then(key_of).is_none()) {}
}
