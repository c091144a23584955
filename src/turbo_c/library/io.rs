//! io.h and sys/stat.h: files by their handles. Here a failure also becomes `errno`.

use super::Call;
use crate::language::say;
use crate::turbo_c::machine::bytecode::Width;
use crate::turbo_c::machine::drive::{self, Access, Entry, FileError, Handle, Target};
use crate::turbo_c::machine::{Pointer, Stop};

const O_TEXT: u16 = 0x4000;
const O_BINARY: u16 = 0x8000;
/// Every file has this date, 10 June 1992 at noon, so that a run is the same on every computer.
/// It is given as DOS packs it, and in seconds.
pub const FILE_TIME: u32 = (12 << 9 | 6 << 5 | 10) << 16 | 12 << 11;
const FILE_SECONDS: u32 = 708_192_000;

/// How DOS itself creates a file.
pub const NEW: Access = Access {
    reads: true,
    writes: true,
    appends: false,
    creates: true,
    truncates: true,
    must_be_new: false,
    is_binary: true,
    is_temporary: false,
};

natives! { call;
    fn open | sopen(name: Pointer, flags: u16) -> i16 {
        let has = |bits: u16| flags & bits != 0;
        let access = Access {
            reads: !has(2),
            writes: has(2 | 4),
            appends: has(0x800),
            creates: has(0x100),
            truncates: has(0x200),
            must_be_new: has(0x100) && has(0x400),
            is_binary: has(O_BINARY) || (!has(O_TEXT) && is_binary_by_default(call)),
            is_temporary: false,
        };
        open(call, name, access)
    }
    fn _open(name: Pointer, flags: u16) -> i16 { open(call, name, existing(flags)) }
    fn creat(name: Pointer) -> i16 {
        let is_binary = is_binary_by_default(call);
        open(call, name, Access { is_binary, ..NEW })
    }
    fn _creat(name: Pointer) -> i16 { open(call, name, NEW) }
    fn creatnew(name: Pointer) -> i16 { open(call, name, Access { must_be_new: true, ..NEW }) }
    fn close | _close(handle: i16) -> i16 { status(call, |call| call.drive.close(Handle(handle))) }
    fn dup(handle: i16) -> i16 {
        attempt(call, |call| call.drive.duplicate(Handle(handle), None)).map_or(-1, |copy| copy.0)
    }
    fn dup2(handle: i16, copy: i16) -> i16 {
        status(call, |call| call.drive.duplicate(Handle(handle), Some(Handle(copy))).map(drop))
    }

    fn read(handle: i16, to: Pointer, most: u16) -> i16 { read(call, handle, to, most)? }
    fn write(handle: i16, from: Pointer, length: u16) -> i16 { write(call, handle, from, length) }
    fn _read(handle: i16, to: Pointer, most: u16) -> i16 {
        untranslated(call, handle, |call| read(call, handle, to, most))?
    }
    fn _write(handle: i16, from: Pointer, length: u16) -> i16 {
        untranslated(call, handle, |call| write(call, handle, from, length))
    }
    fn lseek(handle: i16, offset: i32, origin: i16) -> i32 {
        attempt(call, |call| seek(call, Handle(handle), offset, origin)).unwrap_or(-1)
    }
    fn tell(handle: i16) -> i32 { attempt(call, |call| seek(call, Handle(handle), 0, 1)).unwrap_or(-1) }
    fn filelength(handle: i16) -> i32 {
        attempt(call, |call| call.drive.length(Handle(handle))).map_or(-1, |length| length as i32)
    }
    fn eof(handle: i16) -> i16 {
        attempt(call, |call| {
            let (handle, drive) = (Handle(handle), &mut call.drive);
            let position = drive.file(handle)?.position;
            let is_at_end = match drive.read(handle, 1) {
                Ok(next) => next.is_empty(),
                Err(_) => position >= drive.length(handle)?,
            };
            let file = drive.file(handle)?;
            file.position = position;
            Ok(is_at_end && file.target != Target::Console)
        })
        .map_or(-1, i16::from)
    }
    fn chsize(handle: i16, length: i32) -> i16 {
        status(call, |call| {
            let length = length.try_into().map_err(|_| FileError::Invalid)?;
            let old = call.drive.length(Handle(handle))?;
            call.drive.set_length(Handle(handle), length)?;
            call.charge(0.1 * length.abs_diff(old) as f64);
            Ok(())
        })
    }
    fn setmode(handle: i16, mode: u16) -> i16 {
        attempt(call, |call| {
            let access = &mut call.drive.file(Handle(handle))?.access;
            Ok(std::mem::replace(&mut access.is_binary, mode == O_BINARY))
        })
        .map_or(-1, |was_binary| if was_binary { O_BINARY } else { O_TEXT } as i16)
    }
    fn isatty(handle: i16) -> bool {
        call.charge(5.0);
        call.drive.file(Handle(handle)).is_ok_and(|file| !matches!(file.target, Target::File(_)))
    }
    fn getftime(handle: i16, to: Pointer) -> i16 {
        call.store(to, Width::U32, FILE_TIME.into());
        status(call, |call| call.drive.file(Handle(handle)).map(drop))
    }

    fn remove | unlink(name: Pointer) -> i16 {
        let name = name_at(call, name);
        status(call, |call| call.drive.remove(&name))
    }
    fn rename(old: Pointer, new: Pointer) -> i16 {
        let (old, new) = (name_at(call, old), name_at(call, new));
        status(call, |call| call.drive.rename(&old, &new))
    }
    fn access(name: Pointer, mode: i16) -> i16 {
        let name = name_at(call, name);
        status(call, |call| match attributes(call.drive.entry(&name)?) & READ_ONLY {
            READ_ONLY if mode & 2 != 0 => Err(FileError::Denied),
            _ => Ok(()),
        })
    }
    fn stat(name: Pointer, to: Pointer) -> i16 {
        let name = name_at(call, name);
        status(call, |call| {
            let entry = call.drive.entry(&name)?;
            let kind = if entry == Entry::Folder { 0x4140 } else { 0x8100 };
            let writable = if attributes(entry) & READ_ONLY == 0 { 0x80 } else { 0 };
            write_stat(call, to, kind | writable, size_of(entry));
            Ok(())
        })
    }
    fn fstat(handle: i16, to: Pointer) -> i16 {
        status(call, |call| {
            let size = call.drive.length(Handle(handle))? as u32;
            let is_file = matches!(call.drive.file(Handle(handle))?.target, Target::File(_));
            write_stat(call, to, if is_file { 0x8180 } else { 0x2000 }, size);
            Ok(())
        })
    }
}

const READ_ONLY: u8 = 0x01;
pub const FOLDER: u8 = 0x10;
const ARCHIVE: u8 = 0x20;

/// The byte of attributes that DOS keeps for a file.
pub const fn attributes(entry: Entry) -> u8 {
    match entry {
        Entry::Folder => FOLDER,
        Entry::File { is_read_only: false, .. } => ARCHIVE,
        _ => ARCHIVE | READ_ONLY,
    }
}

pub fn size_of(entry: Entry) -> u32 {
    match entry {
        Entry::File { size, .. } | Entry::Source { size } => size.min(i32::MAX as usize) as u32,
        Entry::Folder | Entry::Foreign => 0,
    }
}

fn write_stat(call: &mut Call, to: Pointer, mode: u16, size: u32) {
    let words = [2, 0, mode, 1, 0, 0, 2].map(u16::to_le_bytes);
    let longs = [size, FILE_SECONDS, FILE_SECONDS, FILE_SECONDS].map(u32::to_le_bytes);
    call.write(to, &[words.as_flattened(), longs.as_flattened()].concat());
}

/// The name of a file that a program gives. It is charged for looking that name up.
pub fn name_at(call: &mut Call, name: Pointer) -> String {
    let name = call.string(name);
    call.charge(300.0 + 2.0 * name.len() as f64);
    call.program.sources.text_of(&name)
}

pub fn is_binary_by_default(call: &mut Call) -> bool {
    let mode = call.program.global("_fmode");
    mode.is_some_and(|mode| call.load(mode, Width::U16) as u16 & O_BINARY != 0)
}

/// How DOS itself opens a file.
pub const fn existing(flags: u16) -> Access {
    Access {
        reads: flags & 2 == 0,
        writes: flags & 6 != 0,
        creates: false,
        truncates: false,
        ..NEW
    }
}

pub fn open(call: &mut Call, name: Pointer, access: Access) -> i16 {
    let name = name_at(call, name);
    attempt(call, |call| call.drive.open(&name, access)).map_or(-1, |handle| handle.0)
}

/// Up to `most` bytes of a file, or of one typed line. `None` after a failure.
pub fn read_handle(call: &mut Call, handle: Handle, most: usize) -> Result<Option<Vec<u8>>, Stop> {
    let Some(file) = attempt(call, |call| call.drive.file(handle).cloned()) else {
        return Ok(None);
    };
    if file.target != Target::Console {
        let bytes = attempt(call, |call| call.drive.read(handle, most));
        let passed = call.drive.file(handle).map_or(0, |after| after.position - file.position);
        call.charge(0.1 * passed as f64);
        return Ok(bytes);
    }
    if call.library.streams.typed.is_empty() && most > 0 {
        let mut line = call.read_line()?;
        if file.access.is_binary {
            line.insert(line.len().saturating_sub(1), b'\r');
        }
        // Ctrl+Z ends the input.
        call.library.streams.typed.extend(line.into_iter().take_while(|&byte| byte != 0x1a));
    }
    let typed = &mut call.library.streams.typed;
    Ok(Some(typed.drain(..most.min(typed.len())).collect()))
}

pub fn read(call: &mut Call, handle: i16, to: Pointer, most: u16) -> Result<i16, Stop> {
    let Some(bytes) = read_handle(call, Handle(handle), most.into())? else { return Ok(-1) };
    call.write(to, &bytes);
    Ok(bytes.len() as i16)
}

pub fn write(call: &mut Call, handle: i16, from: Pointer, length: u16) -> i16 {
    let bytes = call.read(from, length.into());
    call.charge(2.0 + 0.1 * f64::from(length));
    attempt(call, |call| call.write_file(Handle(handle), &bytes)).map_or(-1, |()| length as i16)
}

/// Does some `work` on a handle as DOS itself does, which knows no text mode.
pub fn untranslated<T>(call: &mut Call, handle: i16, work: impl FnOnce(&mut Call) -> T) -> T {
    let set = |call: &mut Call, is_binary| {
        let file = call.drive.file(Handle(handle));
        file.is_ok_and(|file| std::mem::replace(&mut file.access.is_binary, is_binary))
    };
    let was_binary = set(call, true);
    let result = work(call);
    set(call, was_binary);
    result
}

pub fn seek(call: &mut Call, handle: Handle, offset: i32, origin: i16) -> Result<i32, FileError> {
    call.charge(5.0);
    let start = match origin {
        0 => 0,
        1 => call.drive.file(handle)?.position,
        2 => call.drive.length(handle)?,
        _ => return Err(FileError::Invalid),
    };
    let position = (start as i32).checked_add(offset).filter(|&position| position >= 0);
    let position = position.ok_or(FileError::Invalid)?;
    call.drive.file(handle)?.position = position as usize;
    Ok(position)
}

/// Does some `work`. If it fails, `errno` says why, and a cause that DOS did not have is named.
pub fn attempt<T>(
    call: &mut Call,
    work: impl FnOnce(&mut Call) -> Result<T, FileError>,
) -> Option<T> {
    call.charge(0.25);
    work(call).map_err(|error| fail(call, error)).ok()
}

/// The same, for a function that gives 0 or -1.
pub fn status(call: &mut Call, work: impl FnOnce(&mut Call) -> Result<(), FileError>) -> i16 {
    attempt(call, work).map_or(-1, |()| 0)
}

fn fail(call: &mut Call, error: FileError) {
    match error {
        FileError::ControlCharacter => call.warn(|| say::drive_control_character().into()),
        FileError::OwnSource => call.warn(|| say::drive_own_source().into()),
        FileError::Foreign => call.warn(|| say::drive_foreign().into()),
        FileError::TooManyOpen => call.warn(|| say::drive_too_many_open(drive::HANDLES - 5)),
        FileError::TooManyFiles => call.warn(|| say::drive_too_many_files(drive::MOST_FILES)),
        FileError::Full => call.warn(|| say::drive_full(drive::MOST_BYTES >> 20)),
        FileError::TooLarge => call.warn(|| say::drive_too_large(drive::MOST_BYTES_READ >> 20)),
        _ => {}
    }
    let number = match error {
        FileError::NotFound | FileError::ControlCharacter => 2,
        FileError::TooManyOpen => 4,
        FileError::BadHandle => 6,
        FileError::Invalid => 19,
        FileError::Exists => 35,
        _ => 5,
    };
    call.charge(100.0);
    call.library.errno = number;
    call.set_global("errno", number);
    call.set_global("_doserrno", number);
}

/// What `strerror` says. These are a program's own words, so they are English in every language.
pub const fn error_text(number: i16) -> &'static str {
    match number {
        0 => "Error 0",
        1 => "Invalid function number",
        2 => "No such file or directory",
        3 => "Path not found",
        4 => "Too many open files",
        5 => "Permission denied",
        6 => "Bad file number",
        8 => "Not enough memory",
        15 => "No such device",
        18 => "No more files",
        19 => "Invalid argument",
        33 => "Math argument",
        34 => "Result too large",
        35 => "File already exists",
        _ => "Unknown error",
    }
}
