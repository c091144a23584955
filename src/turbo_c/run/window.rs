//! A run in a window. The machine runs a little ahead, and then the real time catches up with it.
//!
//! It runs ahead to where the program waits or asks for input, since the picture is then whole.
//! One that was shown in the middle of its drawing would flicker.

use std::time::Duration;

use super::{Ending, Film, Inset, Listener, Timeline};
use crate::pc::{Closed, Input, Key, Picture, Pixel, Stroke, Tone, Tune, Window};
use crate::turbo_c::machine::Machine;
use crate::turbo_c::machine::mouse::Sprite;
use crate::turbo_c::machine::video::BLINK;

const FRAME: Duration = Duration::from_millis(16);
/// How far the machine may run ahead of the real time.
const LEEWAY: Duration = Duration::from_millis(100);
/// A program that leaves the library alone for so long is making a pause with an empty loop.
const EMPTY_LOOP: Duration = Duration::from_millis(1);
/// A program that has rested this lately is taken to do so after each picture.
const LONGEST_FRAME: Duration = Duration::from_millis(250);
const BELL: Tune = &[Tone { hertz: 900, milliseconds: 150 }];

/// It opens the debugger. `bioskey(0)` never gave this key to a program.
pub const PAUSE_KEY: Key = Key::F(12);

#[derive(Clone, Copy)]
pub struct Pace {
    /// How many of the machine's seconds pass in a real one.
    pub speed: f64,
    /// In real time.
    pub timeout: Option<Duration>,
}

/// What becomes of the program's pictures.
#[derive(Default)]
pub struct View<'a> {
    /// The debugger's screen, while it makes a step.
    pub inset: Option<Inset>,
    pub film: Option<&'a mut Film>,
}

/// Runs the program to its end, or until it is paused or the window is closed. Also tells whether
/// the user has seen all: the program has taken some input, and has only tidied up since.
pub fn in_window(
    timeline: &mut Timeline,
    window: &mut Window,
    pace: Pace,
    View { inset, film }: View,
    listener: Listener,
) -> (Ending, bool) {
    let (real, due) = (window.now(), timeline.machine.now);
    let mut run = Run {
        timeline,
        window,
        pace,
        inset,
        film,
        listener,
        real,
        due,
        unanswered: None,
        seen: None,
        shown: None,
    };
    run.window.report_strokes();
    let ending = run.go();
    run.window.show_pointer(true);
    run.window.nosound();
    let last = run.timeline.machine.photograph();
    (ending, run.seen.is_some_and(|seen| last.is_blank() || seen == last))
}

struct Run<'a> {
    timeline: &'a mut Timeline,
    window: &'a mut Window,
    pace: Pace,
    inset: Option<Inset>,
    film: Option<&'a mut Film>,
    listener: Listener<'a>,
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
    fn go(&mut self) -> Ending {
        let (mut hertz, mut next_picture) = (0, Duration::ZERO);
        loop {
            if let Err(ending) = self.run_to_rest() {
                return ending;
            }
            let (machine, window) = (&mut self.timeline.machine, &mut *self.window);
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
            if let Err(ending) = self.wait(pause) {
                return ending;
            }
        }
    }

    fn show(&mut self) {
        let (picture, sprite) =
            (self.timeline.machine.picture(self.real), self.timeline.machine.mouse_sprite());
        let old = self.shown.replace((picture.clone(), sprite));
        if old.as_ref().is_some_and(|old| old.1.is_some()) != sprite.is_some() {
            self.window.show_pointer(sprite.is_none() || self.inset.is_some());
        }
        if old != self.shown {
            let picture = match sprite {
                Some(sprite) => sprite.drawn_over(picture),
                None => picture,
            };
            self.film.iter_mut().for_each(|film| film.show(self.real, picture.clone()));
            self.window
                .show_picture(self.inset.as_ref().map(|it| it.around(&picture)).unwrap_or(picture));
        }
    }

    /// Runs until the time that is due, and on to where the program rests, if it is one that does.
    fn run_to_rest(&mut self) -> Result<(), Ending> {
        let (start, questions) = (self.window.now(), self.timeline.machine.schedule.questions);
        if self.timeline.machine.now >= self.due {
            return Ok(());
        }
        // A computer that cannot keep the pace still shows pictures and takes input.
        while self.timeline.machine.now < self.due && self.window.now() - start < 2 * FRAME {
            self.advance(self.due.min(self.timeline.machine.now + FRAME), &|_| true)?;
        }
        let (asked, rested_at) =
            (self.timeline.machine.schedule.questions, self.timeline.machine.schedule.rested_at);
        let latest = self.timeline.machine.now + LEEWAY;
        let is_busy = |it: &Machine| it.wakes_at().is_none() && it.schedule.rested_at == rested_at;
        if !rested_at.is_zero() && self.timeline.machine.now - rested_at < LONGEST_FRAME {
            return self.advance(latest, &is_busy);
        }
        let goes_on = |it: &Machine| is_busy(it) && it.schedule.questions == asked;
        let mut charges = None;
        while asked > questions
            && self.timeline.machine.now < latest
            && charges.replace(self.timeline.machine.schedule.charges) != charges
        {
            self.advance(self.timeline.machine.now + EMPTY_LOOP, &goes_on)?;
        }
        Ok(())
    }

    fn advance(
        &mut self,
        until: Duration,
        goes_on: &dyn Fn(&Machine) -> bool,
    ) -> Result<(), Ending> {
        if let Some(asked) = self.unanswered {
            let is_unanswered = |it: &Machine| it.schedule.questions == asked && goes_on(it);
            self.timeline.advance(until, &is_unanswered, self.listener)?;
            if self.timeline.machine.schedule.questions > asked {
                (self.unanswered, self.seen) = (None, Some(self.timeline.machine.photograph()));
            }
        }
        self.timeline.advance(until, goes_on, self.listener)
    }

    /// How long, in real time, nothing needs to be done.
    fn pause(&self) -> Duration {
        let (machine, speed) = (&self.timeline.machine, self.pace.speed);
        let next = machine.wakes_at().unwrap_or(machine.now.max(self.due + FRAME.mul_f64(speed)));
        next.saturating_sub(self.due).min((BLINK / 2).mul_f64(speed)).div_f64(speed)
    }

    fn wait(&mut self, pause: Duration) -> Result<(), Ending> {
        let input = self.window.wait(pause.saturating_sub(self.window.now() - self.real));
        let input = input.map_err(|Closed| Ending::Closed)?;
        let (machine, passed) = (&self.timeline.machine, self.window.now() - self.real);
        self.real += passed;
        // Time that a slow computer has lost is not made up for.
        let most = machine.now + BLINK.mul_f64(self.pace.speed);
        self.due = (self.due + passed.mul_f64(self.pace.speed)).min(most);
        let Some(mut input) = input else { return Ok(()) };
        match key_of(input) {
            Some(Key::Ctrl('c')) => return Err(Ending::Closed),
            Some(PAUSE_KEY) => return Err(Ending::Paused),
            // The user is stepping faster than the program goes.
            Some(Key::F(7 | 8)) if self.inset.is_some() => return Ok(()),
            _ => {}
        }
        if let Input::Move(pixel) | Input::Click(pixel) | Input::Button { pixel, .. } = &mut input
            && let Some((picture, _)) = &self.shown
        {
            *pixel = self.inset.as_ref().map_or(*pixel, |it| it.within(*pixel, picture));
            // A mode's pixels need not be square, as those of its picture are.
            let [width, height] = machine.screen_size();
            let scale =
                |at: i32, to: i32, from: usize| (at.clamp(0, from as i32 - 1) * to) / from as i32;
            *pixel = Pixel {
                x: scale(pixel.x, width, picture.width),
                y: scale(pixel.y, height, picture.height()),
            };
        }
        self.timeline.give(self.due.saturating_sub(Duration::from_nanos(1)), input);
        if key_of(input).is_some() || matches!(input, Input::Click(_) | Input::Button { .. }) {
            self.unanswered = Some(self.timeline.machine.schedule.questions);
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
pub fn hold_last_picture(window: &mut Window, picture: Picture, title: &str) -> Option<Key> {
    window.set_title(title);
    window.show_picture(picture);
    std::iter::from_fn(|| window.wait(Duration::MAX).ok()).find_map(|input| key_of(input?))
}
