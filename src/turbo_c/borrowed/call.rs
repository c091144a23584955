//! One call from a C program, and the taking of its arguments.

use std::borrow::Cow;

use crate::graphics::Color;

pub struct Call<'a> {
    pub name: &'a str,
    pub arguments: Vec<Argument<'a>>,
}

pub enum Argument<'a> {
    Number(i32),
    /// A string of a listing.
    Text(String),
    /// A string or a block of memory of a running program.
    Bytes(&'a [u8]),
    Array(Vec<i32>),
}

/// Why a call did nothing.
#[derive(Debug, PartialEq, Eq)]
pub(crate) enum CallError {
    NoSuchFunction,
    /// A listing has no use for the result.
    NeedsProgram,
    TooManyArguments {
        wanted: usize,
        given: usize,
    },
    /// `place` counts the arguments from 1.
    Argument {
        place: usize,
        expected: Expected,
    },
}

/// What an argument should have been.
#[derive(Debug, PartialEq, Eq)]
pub(crate) enum Expected {
    Present,
    Number,
    Text,
    Array,
    InRange { found: i32, least: i32, most: i32 },
    Color { found: i32 },
    EightBytes,
    Points { count: usize, found: usize },
}

/// Turns a running program's strings into text.
pub type Decode<'a> = &'a dyn Fn(&[u8]) -> String;

/// A call's arguments, taken from left to right.
pub struct Arguments<'a> {
    all: &'a [Argument<'a>],
    taken: usize,
    /// `None` for a listing, which is told of every doubtful value. A running program gets what
    /// Turbo C made of it.
    decode: Option<Decode<'a>>,
}

type Taken<T> = Result<T, CallError>;

impl<'a> Arguments<'a> {
    pub const fn of(call: &'a Call<'a>, decode: Option<Decode<'a>>) -> Arguments<'a> {
        Arguments { all: call.arguments.as_slice(), taken: 0, decode }
    }

    pub const fn is_strict(&self) -> bool {
        self.decode.is_none()
    }

    pub const fn finish(&self) -> Taken<()> {
        let (wanted, given) = (self.taken, self.all.len());
        if wanted < given { Err(CallError::TooManyArguments { wanted, given }) } else { Ok(()) }
    }

    pub const fn error(&self, expected: Expected) -> CallError {
        CallError::Argument { place: self.taken, expected }
    }

    fn next(&mut self) -> Taken<&'a Argument<'a>> {
        self.taken += 1;
        self.all.get(self.taken - 1).ok_or(self.error(Expected::Present))
    }

    pub fn int(&mut self) -> Taken<i32> {
        let &Argument::Number(number) = self.next()? else {
            return Err(self.error(Expected::Number));
        };
        Ok(number)
    }

    pub fn within(&mut self, least: i32, most: i32) -> Taken<i32> {
        let found = self.int()?;
        let error = self.error(Expected::InRange { found, least, most });
        if (least..=most).contains(&found) { Ok(found) } else { Err(error) }
    }

    /// One of an enumeration that counts from 0.
    pub fn one_of<T: Copy>(&mut self, choices: &[T]) -> Taken<T> {
        Ok(choices[self.within(0, choices.len() as i32 - 1)? as usize])
    }

    /// A number below `count`, a power of two. Turbo C looks only at the low bits.
    pub fn bits(&mut self, count: i32) -> Taken<i32> {
        if self.is_strict() { self.within(0, count - 1) } else { Ok(self.int()? & (count - 1)) }
    }

    pub fn color(&mut self) -> Taken<Color> {
        let found = self.int()?;
        let is_refused = self.is_strict() && !(0..16).contains(&found);
        if is_refused { Err(self.error(Expected::Color { found })) } else { Ok(found.into()) }
    }

    pub fn text(&mut self) -> Taken<Cow<'a, str>> {
        match (self.next()?, self.decode) {
            (Argument::Text(text), _) => Ok(text.into()),
            (Argument::Bytes(bytes), Some(decode)) => Ok(decode(bytes).into()),
            _ => Err(self.error(Expected::Text)),
        }
    }

    pub fn bytes(&mut self) -> Taken<&'a [u8]> {
        let &Argument::Bytes(bytes) = self.next()? else { return Err(self.error(Expected::Text)) };
        Ok(bytes)
    }

    pub fn array(&mut self) -> Taken<&'a [i32]> {
        let Argument::Array(numbers) = self.next()? else {
            return Err(self.error(Expected::Array));
        };
        Ok(numbers)
    }
}
