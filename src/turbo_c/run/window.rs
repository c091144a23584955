//! A run in a window. The machine runs a little ahead, and then the real time catches up with it.
//!
//! It runs ahead to where the program waits or asks for input, since the picture is then whole.
//! One that was shown in the middle of its drawing would flicker.

use std::time::Duration;

use super::{Ending, Listener, tell_warnings};
use crate::graphics::Screen;
use crate::pc::{Closed, Input, Key, Window};
use crate::turbo_c::machine::{Machine, Stop};

const FRAME: Duration = Duration::from_millis(16);
/// How far the machine may run ahead of the real time, or fall behind it.
const LEEWAY: Duration = Duration::from_millis(100);
/// How often the picture of a program that only waits is made again, for its cursor to blink.
const BLINK: Duration = Duration::from_millis(115);

pub struct Pace {
    /// How many of the machine's seconds pass in a real one.
    pub speed: f64,
    /// In real time.
    pub timeout: Option<Duration>,
}

/// Runs the program to its end, or until the window is closed. Also tells whether the program has
/// waited since it last drew, so that the user has had the time to look.
pub fn in_window(
    machine: &mut Machine,
    window: &mut Window,
    Pace { speed, timeout }: Pace,
    listener: Listener,
) -> (Ending, bool) {
    let (mut real, mut due, mut told) = (window.now(), machine.now, 0);
    let (mut picture, mut pictured_at) = (machine.monitor(), Duration::ZERO);
    let (mut hertz, mut has_waited) = (0, false);
    let ending = loop {
        let result = run_to_rest(machine, due, window);
        tell_warnings(machine, &mut told, listener);
        machine.transcript.clear();
        if let Err(stop) = result {
            break Ending::of(stop, machine);
        }
        if let Some(timeout) = timeout.filter(|&it| real >= it) {
            break Ending::timed_out(machine, timeout);
        }
        if std::mem::replace(&mut hertz, machine.speaker.hertz) != machine.speaker.hertz {
            window.sound(hertz);
        }
        if real >= pictured_at + FRAME / 2 {
            (picture, pictured_at) = (machine.monitor(), real);
        }
        let next = machine.wakes_at().unwrap_or(machine.now.max(due + FRAME.mul_f64(speed)));
        let pause = next.saturating_sub(due).min(BLINK.mul_f64(speed)).div_f64(speed);
        let input = window.wait_showing(&picture, pause.saturating_sub(window.now() - real));
        let passed = window.now() - real;
        real += passed;
        due = (due + passed.mul_f64(speed)).min(machine.now + (BLINK + LEEWAY).mul_f64(speed));
        match input {
            Err(Closed) | Ok(Some(Input::Key(Key::Ctrl('c')))) => break Ending::Closed,
            Ok(Some(input)) => {
                has_waited = matches!(input, Input::Key(_) | Input::Click(_) | Input::Button { .. });
                // The program takes the input up at once, even if it is ahead.
                machine.give(due, input);
                due = due.max(machine.now) + Duration::from_micros(1);
            }
            Ok(None) => has_waited &= machine.wakes_at().is_none(),
        }
    };
    window.nosound();
    let has_waited = has_waited && window.now() - real < LEEWAY;
    (ending, has_waited)
}

/// Runs until `due`, and on to where the program rests, if it is one that does.
fn run_to_rest(machine: &mut Machine, due: Duration, window: &Window) -> Result<(), Stop> {
    let (start, questions) = (window.now(), machine.schedule.questions);
    let is_animation = machine.wakes_at().is_some();
    if machine.now >= due {
        return Ok(());
    }
    // A computer that cannot keep the pace still shows pictures and takes input.
    while machine.now < due && window.now() - start < 2 * FRAME {
        machine.advance(due.min(machine.now + FRAME))?;
    }
    let (is_polling, asked) = (machine.schedule.questions > questions, machine.schedule.questions);
    if is_animation || is_polling {
        machine.advance_while(machine.now + LEEWAY, &|machine| {
            machine.wakes_at().is_none() && (is_animation || machine.schedule.questions == asked)
        })?;
    }
    Ok(())
}

/// After a program's end: shows its last picture under a new title, until a key is pressed.
pub fn hold_last_picture(window: &mut Window, picture: &Screen, title: &str) {
    window.set_title(title);
    while !matches!(
        window.wait_showing(picture, Duration::MAX),
        Ok(Some(Input::Key(_))) | Err(Closed)
    ) {}
}
