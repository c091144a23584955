//! A machine with no window, whose input is a list of words: `--keys 'Down Enter Wait:500'`.

use std::collections::VecDeque;
use std::fmt;
use std::str::FromStr;
use std::time::Duration;

use super::{Button, Closed, Input, Key, Pc, Pixel, Sound};
use crate::graphics::Screen;

/// Closes when its words run out. Its clock moves only during a `Wait`.
#[derive(Clone, Debug, Default)]
pub struct Script {
    steps: VecDeque<Step>,
    now: Duration,
    /// See [`Script::for_program`].
    overtime: Option<Duration>,
}

/// The time that a typist takes for each key or click of a program's script.
pub const INPUT_TIME: Duration = Duration::from_millis(20);
/// The time that passes when a program only asks whether there is input.
const POLL_TIME: Duration = Duration::from_millis(1);

impl Script {
    pub const fn steps(&self) -> &VecDeque<Step> {
        &self.steps
    }

    /// Types `text` first, with Enter after each of its lines.
    #[cfg(feature = "full")]
    pub fn after_typing(self, text: &str) -> Script {
        let key = |letter: char| match letter {
            ' ' => Key::Space,
            '\t' => Key::Tab,
            _ => Key::Char(letter),
        };
        let keys = text.lines().flat_map(|line| line.chars().map(key).chain([Key::Enter]));
        Script { steps: keys.map(Input::Key).map(Step::Input).chain(self.steps).collect(), ..self }
    }

    /// For a program that polls and calls `delay`. Each input takes a moment, as a person's would.
    /// When the words have run out, a question for input ends the run, but delays go on, in all
    /// for `overtime`.
    pub fn for_program(self, overtime: Duration) -> Script {
        let mut steps: VecDeque<Step> = VecDeque::new();
        for step in self.steps {
            if let Step::Input(_) = step {
                steps.push_back(Step::Wait(INPUT_TIME));
            }
            steps.push_back(step);
            if let Step::Input(Input::Click(pixel)) = step {
                steps.extend([Step::Wait(INPUT_TIME), Step::Input(Input::release(pixel))]);
            }
        }
        // The program gets the time to show what the last input did.
        steps.extend(steps.back().map(|_| Step::Wait(INPUT_TIME)));
        Script { steps, now: self.now, overtime: Some(overtime) }
    }
}

#[derive(Clone, Copy, Debug)]
pub enum Step {
    Input(Input),
    Wait(Duration),
}

impl Pc for Script {
    fn wait(&mut self, _screen: &Screen, timeout: Duration) -> Result<Option<Input>, Closed> {
        let is_poll = timeout.is_zero() && self.overtime.is_some();
        let timeout = if is_poll { POLL_TIME } else { timeout };
        match self.steps.pop_front().ok_or(Closed)? {
            Step::Input(input) => Ok(Some(input)),
            Step::Wait(time) => {
                self.now += time.min(timeout);
                if time > timeout {
                    self.steps.push_front(Step::Wait(time - timeout));
                }
                Ok(None)
            }
        }
    }

    fn pass_time(&mut self, screen: &Screen, time: Duration) -> Result<Option<Input>, Closed> {
        let Some(left) = self.overtime.filter(|_| self.steps.is_empty()) else {
            return self.wait(screen, time);
        };
        // Even `delay(0)` takes some, or a loop on it would never end.
        self.overtime = Some(left.checked_sub(time.max(POLL_TIME)).ok_or(Closed)?);
        self.now += time;
        Ok(None)
    }

    fn now(&self) -> Duration {
        self.now
    }

    fn play(&mut self, _sound: Sound) {}

    fn is_scripted(&self) -> bool {
        true
    }
}

/// A word of a script that names no input.
#[derive(Clone, Debug)]
pub struct BadWord {
    number: usize,
    word: String,
}

impl fmt::Display for BadWord {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(
            f,
            "word {}, {:?}, is not a key (such as Up, Enter, F1, a or Ctrl+Z), Wait:MS, or Click, \
             RightClick, Press, Move or Release with :X,Y",
            self.number, self.word
        )
    }
}

impl std::error::Error for BadWord {}

impl FromStr for Script {
    type Err = BadWord;

    fn from_str(words: &str) -> Result<Script, BadWord> {
        let mut script = Script::default();
        for (number, word) in (1..).zip(words.split_whitespace()) {
            script.steps.extend(steps(word).ok_or_else(|| BadWord { number, word: word.into() })?);
        }
        Ok(script)
    }
}

fn steps(word: &str) -> Option<Vec<Step>> {
    if let Some(character) = single(word) {
        return Some(vec![Step::Input(Input::Key(Key::Char(character)))]);
    }
    let word = word.to_ascii_lowercase();
    let Some((action, rest)) = word.split_once(':') else {
        return Some(vec![Step::Input(Input::Key(key(&word)?))]);
    };
    let button =
        |button, is_down| Some(Step::Input(Input::Button { pixel: pixel(rest)?, button, is_down }));
    Some(match action {
        "wait" => vec![Step::Wait(Duration::from_millis(rest.parse::<u32>().ok()?.into()))],
        "click" => vec![Step::Input(Input::Click(pixel(rest)?))],
        "move" => vec![Step::Input(Input::Move(pixel(rest)?))],
        "press" => vec![button(Button::Left, true)?],
        "release" => vec![button(Button::Left, false)?],
        "rightclick" => vec![button(Button::Right, true)?, button(Button::Right, false)?],
        _ => return None,
    })
}

fn key(name: &str) -> Option<Key> {
    let letter = |text: &str| single(text).filter(char::is_ascii_lowercase);
    let function =
        |text: &str| text.strip_prefix('f')?.parse().ok().filter(|n| (1..=12).contains(n));
    Some(match name {
        "up" => Key::Up,
        "down" => Key::Down,
        "left" => Key::Left,
        "right" => Key::Right,
        "enter" => Key::Enter,
        "esc" => Key::Esc,
        "space" => Key::Space,
        "tab" => Key::Tab,
        "shift+tab" => Key::BackTab,
        "backspace" => Key::Backspace,
        "delete" => Key::Delete,
        "home" => Key::Home,
        "end" => Key::End,
        "pageup" => Key::PageUp,
        "pagedown" => Key::PageDown,
        _ => match name.split_once('+') {
            Some(("ctrl", rest)) => {
                letter(rest).map(Key::Ctrl).or(function(rest).map(Key::CtrlF))?
            }
            Some(("shift", rest)) => Key::ShiftF(function(rest)?),
            Some(("alt", rest)) => Key::Alt(letter(rest)?),
            Some(_) => return None,
            None => Key::F(function(name)?),
        },
    })
}

fn single(word: &str) -> Option<char> {
    word.parse().ok()
}

fn pixel(place: &str) -> Option<Pixel> {
    let (x, y) = place.split_once(',')?;
    Some(Pixel { x: x.parse::<i16>().ok()?.into(), y: y.parse::<i16>().ok()?.into() })
}
