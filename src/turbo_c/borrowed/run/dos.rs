//! What a running program can ask of the machine beyond `graphics.h`: the console, the keyboard,
//! the mouse, the clock and the speaker.

use std::collections::HashSet;
use std::io::Write;

use super::pipe::numbers;
use super::text::{self, CodePage};
use crate::graphics::Color;
use crate::pc::{Closed, Cursor, TextCell, Window};
use crate::turbo_c::borrowed::call::{Arguments, Call, CallError};
use crate::turbo_c::borrowed::graphics_calls::{self, MODES};

/// `grError`, which `graphresult` gives after a value out of range.
const GRAPHICS_ERROR: i32 = -11;
/// How long a program sleeps that asks for input again, and has done nothing in between.
const IDLE_MILLISECONDS: u32 = 2;
/// No more things that cannot work are named than this.
const MOST_COMPLAINTS: usize = 20;

pub struct Dos<'a> {
    pub window: &'a mut Window,
    pub code_page: CodePage,
    pub seed: u32,
    /// Gets a copy of what the program prints.
    pub transcript: &'a mut dyn Write,
    /// Is told, once, of each thing that cannot work here.
    pub complain: &'a dyn Fn(&str),
    pub state: State,
}

#[derive(Default)]
pub struct State {
    graphresult: i32,
    /// The first bytes of a character that has been printed only in part.
    unprinted: Vec<u8>,
    complaints: HashSet<String>,
    /// The last request only asked for input.
    is_polling: bool,
}

enum Failure {
    Closed,
    Call(CallError),
}

impl From<Closed> for Failure {
    fn from(_: Closed) -> Failure {
        Failure::Closed
    }
}

impl From<CallError> for Failure {
    fn from(error: CallError) -> Failure {
        Failure::Call(error)
    }
}

impl Dos<'_> {
    /// Carries out `call`, and gives its result. As under DOS, a bad value makes it do nothing.
    pub fn serve(&mut self, call: &Call) -> Result<Vec<u8>, Closed> {
        let is_poll = matches!(call.name, "peekkey" | "mouse");
        let was_polling = self.state.is_polling;
        self.state.is_polling = is_poll || (was_polling && call.name == "clock");
        if is_poll && was_polling && !self.window.is_scripted() {
            self.window.delay(IDLE_MILLISECONDS)?;
        }
        let code_page = self.code_page;
        let decode = |bytes: &[u8]| code_page.decode(bytes);
        match self.dispatch(call.name, &mut Arguments::of(call, Some(&decode))) {
            Ok(reply) => Ok(reply),
            Err(Failure::Closed) => Err(Closed),
            Err(Failure::Call(error)) => {
                self.state.graphresult = GRAPHICS_ERROR;
                if error == CallError::NoSuchFunction {
                    self.complain_once(call.name);
                }
                Ok(Vec::new())
            }
        }
    }

    fn dispatch(&mut self, name: &str, a: &mut Arguments) -> Result<Vec<u8>, Failure> {
        let window = &mut *self.window;
        match name {
            "setgraphmode" => window.setgraphmode(a.one_of(&MODES)?),
            "restorecrtmode" => window.restorecrtmode(),
            "closegraph" => window.closegraph(),
            "print" => self.print(a.bytes()?, Window::printf),
            "cprint" => self.print(a.bytes()?, Window::cprintf),
            "gotoxy" => window.gotoxy(a.int()?, a.int()?),
            "window" => window.window(a.int()?, a.int()?, a.int()?, a.int()?),
            "textcolor" => window.textcolor(a.color()?),
            "textbackground" => window.textbackground(a.color()?),
            "clrscr" => window.clrscr(),
            "clreol" => window.clreol(),
            "delline" => window.delline(),
            "insline" => window.insline(),
            "setcursortype" => {
                window.setcursortype(a.one_of(&[Cursor::None, Cursor::Solid, Cursor::Normal])?)
            }
            "puttext" => {
                let [left, top, right, bottom] = [a.int()?, a.int()?, a.int()?, a.int()?];
                let cells: Vec<TextCell> = a.bytes()?.as_chunks().0.iter().map(cell).collect();
                window.puttext(left, top, right, bottom, &cells);
            }
            "ungetch" => window.ungetch(a.int()?),
            "delay" => window.delay(a.int()?.max(0).cast_unsigned())?,
            "sound" => window.sound(a.int()?.max(0).cast_unsigned()),
            "unsupported" => self.complain_once(&a.text()?),
            _ => return self.answer(name, a),
        }
        Ok(Vec::new())
    }

    /// The calls that have a result.
    fn answer(&mut self, name: &str, a: &mut Arguments) -> Result<Vec<u8>, Failure> {
        let window = &mut *self.window;
        Ok(match name {
            "start" => numbers(&[window.is_scripted().into(), self.seed.cast_signed()]),
            "clock" => numbers(&[window.now().as_millis() as i32]),
            "graphresult" => numbers(&[std::mem::take(&mut self.state.graphresult)]),
            "getch" => numbers(&[dos_code(window.getch()?)]),
            "getche" => numbers(&[dos_code(window.getche()?)]),
            "readkey" => numbers(&[window.bioskey()?.code().into()]),
            "peekkey" => numbers(&[window.peek_key()?.into()]),
            "readline" => {
                let line = window.gets()?;
                let _ = writeln!(self.transcript, "{line}");
                self.code_page.encode(&line)
            }
            "mouse" => {
                let mouse = window.mouse()?;
                numbers(&[mouse.x, mouse.y, i32::from(mouse.left) | i32::from(mouse.right) << 1])
            }
            "gettextinfo" => {
                let info = window.gettextinfo();
                let rest = [
                    attribute(info.foreground, info.background).into(),
                    window.wherex(),
                    window.wherey(),
                ];
                numbers(&[&info.window[..], &rest].concat())
            }
            "gettext" => {
                let cells = window.gettext(a.int()?, a.int()?, a.int()?, a.int()?).into_iter();
                cells
                    .flat_map(|it| {
                        [text::byte(it.character), attribute(it.foreground, it.background)]
                    })
                    .collect()
            }
            "getimage" => window.getimage(a.int()?, a.int()?, a.int()?, a.int()?).into_bytes(),
            _ => numbers(&graphics_calls::run(window, name, a)?),
        })
    }

    fn print(&mut self, bytes: &[u8], print: fn(&mut Window, &str)) {
        let bytes = [&self.state.unprinted, bytes].concat();
        let (text, rest) = self.code_page.decode_whole_characters(&bytes);
        self.state.unprinted = rest.to_vec();
        print(self.window, &text);
        // A reader that has seen enough does not stop the program.
        let _ = self.transcript.write_all(text.replace(['\r', '\x07'], "").as_bytes());
    }

    fn complain_once(&mut self, thing: &str) {
        let complaints = &mut self.state.complaints;
        if complaints.len() < MOST_COMPLAINTS && complaints.insert(thing.to_owned()) {
            (self.complain)(thing);
        }
    }
}

/// `getch` gives one byte.
fn dos_code(code: i32) -> i32 {
    char::from_u32(code.cast_unsigned())
        .filter(|it| !it.is_ascii())
        .map_or(code, |it| text::byte(it).into())
}

/// Both colours of a cell in one byte, as the video memory has them.
const fn attribute(foreground: Color, background: Color) -> u8 {
    (background as u8) << 4 | foreground as u8
}

fn cell(&[character, attribute]: &[u8; 2]) -> TextCell {
    let [foreground, background] =
        [attribute, attribute >> 4 & 7].map(|it| Color::from(i32::from(it)));
    TextCell { character: text::sign(character), foreground, background }
}
