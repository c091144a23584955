//! A machine with no window, whose input is a list of words: `--keys 'Down Enter Wait:500'`.

use std::collections::VecDeque;
use std::str::FromStr;
use std::time::Duration;

use super::{Closed, Input, Key, Pc, Pixel, Tune};
use crate::graphics::Screen;

/// Closes when its words run out. Its clock moves only during a `Wait`.
#[derive(Clone, Debug, Default)]
pub struct Script {
    steps: VecDeque<Step>,
    now: Duration,
}

#[derive(Clone, Copy, Debug)]
enum Step {
    Input(Input),
    Wait(Duration),
}

impl Pc for Script {
    fn wait(&mut self, _screen: &Screen, timeout: Duration) -> Result<Option<Input>, Closed> {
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

    fn now(&self) -> Duration {
        self.now
    }

    fn beep(&mut self, _tune: Tune) {}

    fn is_scripted(&self) -> bool {
        true
    }
}

impl FromStr for Script {
    type Err = String;

    fn from_str(words: &str) -> Result<Script, String> {
        let steps = (1..).zip(words.split_whitespace()).map(|(number, word): (u32, &str)| {
            step(word).ok_or_else(|| {
                format!(
                    "word {number}, {word:?}, is not a key (such as Up, Enter, F1, a or Ctrl+Z), \
                     Click:X,Y, Move:X,Y or Wait:MS"
                )
            })
        });
        Ok(Script { steps: steps.collect::<Result<_, _>>()?, now: Duration::ZERO })
    }
}

fn step(word: &str) -> Option<Step> {
    if let Some(character) = single(word) {
        return Some(Step::Input(Input::Key(Key::Char(character))));
    }
    let word = word.to_ascii_lowercase();
    Some(match word.split_once(':') {
        Some(("wait", time)) => Step::Wait(Duration::from_millis(time.parse::<u32>().ok()?.into())),
        Some(("click", place)) => Step::Input(Input::Click(pixel(place)?)),
        Some(("move", place)) => Step::Input(Input::Move(pixel(place)?)),
        _ => Step::Input(Input::Key(key(&word)?)),
    })
}

fn key(name: &str) -> Option<Key> {
    let letter = |text: &str| single(text).filter(char::is_ascii_lowercase);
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
            Some(("ctrl", rest)) => Key::Ctrl(letter(rest)?),
            Some(("alt", rest)) => Key::Alt(letter(rest)?),
            Some(_) => return None,
            None => Key::F(name.strip_prefix('f')?.parse().ok().filter(|n| (1..=12).contains(n))?),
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
