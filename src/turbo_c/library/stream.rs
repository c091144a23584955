//! What lies behind a `FILE *`: a handle, some flags, and the input that has been looked at.

use std::collections::VecDeque;

use super::Call;
use super::io::{attempt, is_binary_by_default, read_handle, seek};
use crate::language::say;
use crate::turbo_c::machine::bytecode::Width;
use crate::turbo_c::machine::drive::{Access, FileError, HANDLES, Handle, Target};
use crate::turbo_c::machine::{Pointer, Stop};

pub const EOF: i16 = -1;

// The bits of a FILE's `flags`.
const READS: u16 = 0x01;
const WRITES: u16 = 0x02;
pub const FAILED: u16 = 0x10;
pub const AT_END: u16 = 0x20;
const BINARY: u16 = 0x40;
const IS_READING: u16 = 0x80;
const IS_WRITING: u16 = 0x100;
const TERMINAL: u16 = 0x200;

#[derive(Clone)]
pub struct Streams {
    files: [File; HANDLES + 1],
    /// Where the program's `_streams` lies, once that has been looked up.
    table: Option<Option<Pointer>>,
    /// What is left of a typed line, in DOS's own buffer.
    pub typed: VecDeque<u8>,
    /// The number in the last name that `tmpnam` made.
    pub temporary_names: u16,
}

#[derive(Clone)]
struct File {
    handle: Handle,
    /// None is set while it is closed.
    flags: u16,
    ahead: VecDeque<u8>,
}

impl Default for Streams {
    fn default() -> Streams {
        let file = |index: usize| {
            let (handle, flags) = match index {
                0 | HANDLES => (0, READS | TERMINAL),
                1 | 2 => (index, WRITES | TERMINAL),
                3 | 4 => (index, WRITES | BINARY),
                _ => (index, 0),
            };
            File { handle: Handle(handle as i16), flags, ahead: VecDeque::new() }
        };
        let files = std::array::from_fn(file);
        Streams { files, table: None, typed: VecDeque::new(), temporary_names: 0 }
    }
}

/// An index in `_streams`.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Stream(usize);

/// What a mode such as `"r+b"` asks for.
pub fn access_of(call: &mut Call, mode: Pointer) -> Result<Access, FileError> {
    let mode = call.string(mode);
    let (&kind, rest) =
        mode.split_first().filter(|it| b"rwa".contains(it.0)).ok_or(FileError::Invalid)?;
    Ok(Access {
        reads: kind == b'r' || rest.contains(&b'+'),
        writes: kind != b'r' || rest.contains(&b'+'),
        appends: kind == b'a',
        creates: kind != b'r',
        truncates: kind == b'w',
        is_binary: rest.contains(&b'b') || (!rest.contains(&b't') && is_binary_by_default(call)),
        ..Access::default()
    })
}

fn name_mistake(call: &mut Call, sentence: fn(String) -> String) {
    let function = call.callee(call.cpu.next);
    call.warn(|| sentence(function));
}

impl Stream {
    pub const IN: Stream = Stream(0);
    pub const OUT: Stream = Stream(1);
    pub const ERROR: Stream = Stream(2);
    /// The one that `cscanf` reads, which a program cannot see.
    pub const KEYBOARD: Stream = Stream(HANDLES);

    pub fn all() -> impl Iterator<Item = Stream> {
        (0..HANDLES).map(Stream)
    }

    fn file<'a>(self, call: &'a mut Call) -> &'a mut File {
        &mut call.library.streams.files[self.0]
    }

    /// Where the first FILE lies, and how large one is. A program without `_streams` cannot look
    /// into a FILE, so any addresses will do that none of its own objects has.
    fn table(call: &mut Call) -> (Pointer, usize) {
        let table = call.library.streams.table.unwrap_or_else(|| call.program.global("_streams"));
        call.library.streams.table = Some(table);
        let size = 12 + 2 * usize::from(call.program.model.pointer_width().size());
        table.map_or((Pointer::near(2), 2), |table| (table, size))
    }

    pub fn pointer(self, call: &mut Call) -> Pointer {
        let (first, size) = Stream::table(call);
        first.plus(self.0 * size)
    }

    /// The open stream that a `FILE *` points to. Anything else is a mistake.
    pub fn at(call: &mut Call, pointer: Pointer) -> Option<Stream> {
        call.charge(1.0);
        let (first, size) = Stream::table(call);
        let distance = pointer.linear().wrapping_sub(first.linear()) as usize;
        let stream = Stream(distance / size);
        if distance.is_multiple_of(size) && stream.0 < HANDLES && stream.is_open(call) {
            return Some(stream);
        }
        name_mistake(call, if pointer.is_null() { say::file_is_null } else { say::file_is_closed });
        None
    }

    pub fn unused(call: &mut Call) -> Result<Stream, FileError> {
        Stream::all().find(|stream| !stream.is_open(call)).ok_or(FileError::TooManyOpen)
    }

    pub fn is_open(self, call: &mut Call) -> bool {
        self.flags(call) != 0
    }

    pub fn flags(self, call: &mut Call) -> u16 {
        self.file(call).flags
    }

    pub fn handle(self, call: &mut Call) -> Handle {
        self.file(call).handle
    }

    /// Clears some flags and sets others, also where the program sees them.
    pub fn change(self, call: &mut Call, cleared: u16, set: u16) {
        let file = self.file(call);
        let (old, flags, handle) = (file.flags, file.flags & !cleared | set, file.handle);
        file.flags = flags;
        if flags == old || self == Stream::KEYBOARD {
            return;
        }
        let pointer = self.pointer(call);
        if call.library.streams.table.flatten().is_some() {
            call.memory.store(pointer.plus(2).linear(), Width::U16, flags.into());
            call.memory.store(pointer.plus(4).linear(), Width::U8, handle.0.into());
        }
    }

    pub fn attach(self, call: &mut Call, handle: Handle, access: Access) -> Pointer {
        let is_console = call.drive.file(handle).is_ok_and(|it| it.target == Target::Console);
        let flags = (u16::from(access.reads) * READS)
            | (u16::from(access.writes) * WRITES)
            | (u16::from(access.is_binary) * BINARY)
            | (u16::from(is_console) * TERMINAL);
        *self.file(call) = File { handle, flags: 0, ahead: VecDeque::new() };
        self.change(call, 0, flags);
        self.pointer(call)
    }

    pub fn close(self, call: &mut Call) -> Result<(), FileError> {
        let handle = self.handle(call);
        self.change(call, u16::MAX, 0);
        call.drive.close(handle)
    }

    /// Starts to read or to write, if the stream allows that now.
    fn turn(self, call: &mut Call, right: u16, direction: u16) -> bool {
        let flags = self.flags(call);
        let mistake = match flags & right {
            0 if flags == 0 => say::file_is_closed,
            0 if right == READS => say::file_not_for_reading,
            0 => say::file_not_for_writing,
            _ if flags & (IS_READING | IS_WRITING) & !direction != 0 => say::file_needs_seek,
            _ => {
                self.change(call, 0, direction);
                return true;
            }
        };
        name_mistake(call, mistake);
        self.change(call, 0, if flags == 0 { 0 } else { FAILED });
        false
    }

    /// Looks at the byte that lies so far ahead, and consumes nothing.
    pub fn peek(self, call: &mut Call, at: usize) -> Result<Option<u8>, Stop> {
        while self.file(call).ahead.len() <= at {
            if !self.turn(call, READS, IS_READING) {
                return Ok(None);
            }
            let File { handle, flags, ref ahead } = *self.file(call);
            let wanted = if flags & TERMINAL == 0 { at + 1 - ahead.len() } else { usize::MAX };
            let bytes = read_handle(call, handle, wanted)?.unwrap_or_default();
            if bytes.is_empty() {
                self.change(call, IS_READING, AT_END);
                return Ok(None);
            }
            self.change(call, AT_END, 0);
            self.file(call).ahead.extend(bytes);
        }
        Ok(Some(self.file(call).ahead[at]))
    }

    /// Consumes up to `most` of the bytes that have been looked at.
    pub fn take(self, call: &mut Call, most: usize) -> Vec<u8> {
        let ahead = &mut self.file(call).ahead;
        ahead.drain(..most.min(ahead.len())).collect()
    }

    pub fn read(self, call: &mut Call, most: usize) -> Result<Vec<u8>, Stop> {
        if most > 0 {
            self.peek(call, most - 1)?;
        }
        Ok(self.take(call, most))
    }

    /// Up to `most` bytes of a line, with its `\n`.
    pub fn read_line(self, call: &mut Call, most: usize) -> Result<Vec<u8>, Stop> {
        let mut length = 0;
        while length < most && self.peek(call, length)?.is_some_and(|byte| byte != b'\n') {
            length += 1;
        }
        call.charge(2.0 + 0.5 * length as f64);
        Ok(self.take(call, most.min(length + 1)))
    }

    /// False if too much has been pushed back already.
    pub fn push_back(self, call: &mut Call, byte: u8) -> bool {
        let has_room = self.file(call).ahead.len() < 512;
        if has_room {
            self.file(call).ahead.push_front(byte);
            self.change(call, AT_END, 0);
        }
        has_room
    }

    pub fn write(self, call: &mut Call, bytes: &[u8]) -> bool {
        call.charge(1.0 + 0.1 * bytes.len() as f64);
        let handle = self.handle(call);
        if !self.turn(call, WRITES, IS_WRITING) {
            return false;
        }
        let is_written = attempt(call, |call| call.write_file(handle, bytes)).is_some();
        self.change(call, 0, if is_written { 0 } else { FAILED });
        is_written
    }

    pub fn position(self, call: &mut Call) -> Result<i32, FileError> {
        let (handle, ahead) = (self.handle(call), self.file(call).ahead.len());
        Ok(call.drive.file(handle)?.position.saturating_sub(ahead) as i32)
    }

    /// Forgets what has been looked at. Of the keyboard, that is the rest of the line.
    pub fn flush(self, call: &mut Call) {
        let (handle, position) = (self.handle(call), self.position(call));
        if let (Ok(file), Ok(position)) = (call.drive.file(handle), position) {
            file.position = position as usize;
        }
        self.file(call).ahead.clear();
        self.change(call, IS_READING | IS_WRITING, 0);
    }

    pub fn seek(self, call: &mut Call, offset: i32, origin: i16) -> Result<i32, FileError> {
        self.flush(call);
        self.change(call, AT_END, 0);
        let handle = self.handle(call);
        seek(call, handle, offset, origin)
    }
}
