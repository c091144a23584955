//! stdio.h, and `cscanf`. The formats are in `format` and `scan`, and a FILE is in `stream`.

use super::Call;
use super::format::format;
use super::io::{attempt, error_text, name_at, status};
use super::scan::{Input, scan};
use super::stream::{AT_END, EOF, FAILED, Stream, access_of};
use crate::turbo_c::machine::bytecode::Width;
use crate::turbo_c::machine::drive::{Access, FileError, Handle};
use crate::turbo_c::machine::{Pointer, Stop};

natives! { call;
    fn fopen | _fsopen(name: Pointer, mode: Pointer) -> Pointer { open(call, None, name, mode) }
    fn freopen(name: Pointer, mode: Pointer, file: Pointer) -> Pointer {
        let stream = Stream::at(call, file).filter(|stream| stream.close(call).is_ok());
        stream.map_or(Pointer::NULL, |_| open(call, stream, name, mode))
    }
    fn fdopen(handle: i16, mode: Pointer) -> Pointer {
        attempt(call, |call| {
            let (stream, access) = (Stream::unused(call)?, access_of(call, mode)?);
            call.drive.file(Handle(handle))?.access.is_binary = access.is_binary;
            Ok(stream.attach(call, Handle(handle), access))
        })
        .unwrap_or(Pointer::NULL)
    }
    fn tmpfile() -> Pointer {
        let (name, access) = (temporary_name(call), Access { is_temporary: true, ..super::io::NEW });
        attempt(call, |call| {
            let (stream, handle) = (Stream::unused(call)?, call.drive.open(&name, access)?);
            Ok(stream.attach(call, handle, access))
        })
        .unwrap_or(Pointer::NULL)
    }
    fn __temporary_name(to: Pointer) -> Pointer {
        let name = temporary_name(call);
        call.write_string(to, name.as_bytes());
        to
    }
    fn fclose(file: Pointer) -> i16 {
        Stream::at(call, file).map_or(EOF, |stream| status(call, |call| stream.close(call)))
    }
    fn fcloseall() -> i16 {
        call.charge(20.0);
        Stream::all().skip(5).filter(|it| it.is_open(call) && it.close(call).is_ok()).count() as i16
    }
    fn fflush(file: Pointer) -> i16 {
        match file.is_null() {
            true => flush_all(call).min(0),
            false => Stream::at(call, file).map(|stream| stream.flush(call)).map_or(EOF, |()| 0),
        }
    }
    fn flushall() -> i16 { flush_all(call) }
    // No stream has a buffer that a program could notice, so there is only the file to check.
    fn setvbuf | setbuf(file: Pointer) -> i16 { Stream::at(call, file).map_or(EOF, |_| 0) }

    fn fileno(file: Pointer) -> i16 { Stream::at(call, file).map_or(EOF, |it| it.handle(call).0) }
    // A file that is not open is at its end, so that a loop which reads it ends too.
    fn feof(file: Pointer) -> u16 { Stream::at(call, file).map_or(AT_END, |it| it.flags(call) & AT_END) }
    fn ferror(file: Pointer) -> u16 { Stream::at(call, file).map_or(FAILED, |it| it.flags(call) & FAILED) }
    fn clearerr(file: Pointer) {
        if let Some(stream) = Stream::at(call, file) {
            stream.change(call, AT_END | FAILED, 0);
        }
    }
    fn perror(text: Pointer) {
        let text = if text.is_null() { Vec::new() } else { call.string(text) };
        let number = call.program.global("errno").map_or(call.library.errno, |errno| {
            call.load(errno, Width::I16) as i16
        });
        let colon: &[u8] = if text.is_empty() { b"" } else { b": " };
        Stream::ERROR.write(call, &[&text, colon, error_text(number).as_bytes(), b"\n"].concat());
    }
    fn __error_text(to: Pointer, number: i16) -> Pointer {
        call.charge(10.0);
        call.write_string(to, format!("{}\n", error_text(number)).as_bytes());
        to
    }

    fn fseek(file: Pointer, offset: i32, origin: i16) -> i16 { seek(call, file, offset, origin) }
    fn rewind(file: Pointer) {
        if let Some(stream) = Stream::at(call, file).filter(|it| it.seek(call, 0, 0).is_ok()) {
            stream.change(call, FAILED, 0);
        }
    }
    fn ftell(file: Pointer) -> i32 { tell(call, file) }
    fn fgetpos(file: Pointer, to: Pointer) -> i16 {
        let position = tell(call, file);
        call.store(to, Width::I32, position.into());
        position.min(0) as i16
    }
    fn fsetpos(file: Pointer, from: Pointer) -> i16 {
        let position = call.load(from, Width::I32) as i32;
        seek(call, file, position, 0)
    }

    fn fgetc | getc | _fgetc(file: Pointer) -> i16 {
        read(call, file, 1)?.first().map_or(EOF, |&byte| byte.into())
    }
    fn getchar | fgetchar() -> i16 {
        call.charge(1.0);
        Stream::IN.read(call, 1)?.first().map_or(EOF, |&byte| byte.into())
    }
    fn getw(file: Pointer) -> i16 { read(call, file, 2)?.try_into().map_or(EOF, i16::from_le_bytes) }
    fn ungetc(byte: i16, file: Pointer) -> i16 {
        let stream = Stream::at(call, file).filter(|_| byte != EOF);
        if stream.is_some_and(|it| it.push_back(call, byte as u8)) { byte & 0xff } else { EOF }
    }
    fn fread(to: Pointer, size: u16, count: u16, file: Pointer) -> u16 {
        let bytes = read(call, file, usize::from(size) * usize::from(count))?;
        for (at, piece) in pieces(to, bytes.len()) {
            call.write(at, &bytes[piece]);
        }
        (bytes.len() / usize::from(size.max(1))) as u16
    }
    fn fgets(to: Pointer, size: i16, file: Pointer) -> Pointer {
        let Some(stream) = Stream::at(call, file).filter(|_| size > 0) else { return Ok(0) };
        let line = stream.read_line(call, size as usize - 1)?;
        if line.is_empty() && size > 1 {
            return Ok(0);
        }
        call.write_string(to, &line);
        to
    }
    fn gets(to: Pointer) -> Pointer {
        let line = Stream::IN.read_line(call, 0xffff)?;
        if line.is_empty() {
            return Ok(0);
        }
        call.write_string(to, line.strip_suffix(b"\n").unwrap_or(&line));
        to
    }

    fn fputc | putc | _fputc(byte: u8, file: Pointer) -> i16 { write(call, file, &[byte], byte.into()) }
    fn putchar | fputchar(byte: u8) -> i16 { print(call, &[byte], byte.into()) }
    fn putw(word: i16, file: Pointer) -> i16 { write(call, file, &word.to_le_bytes(), word) }
    fn fputs(text: Pointer, file: Pointer) -> i16 {
        let text = call.string(text);
        write(call, file, &text, text.last().map_or(0, |&last| last.into()))
    }
    fn puts(text: Pointer) -> i16 {
        let line = [&call.string(text)[..], b"\n"].concat();
        print(call, &line, b'\n'.into())
    }
    fn fwrite(from: Pointer, size: u16, count: u16, file: Pointer) -> u16 {
        let Some(stream) = Stream::at(call, file).filter(|_| size > 0) else { return Ok(0) };
        let mut written = 0;
        for (at, piece) in pieces(from, usize::from(size) * usize::from(count)) {
            let bytes = call.read(at, piece.len());
            if !stream.write(call, &bytes) {
                break;
            }
            written = piece.end;
        }
        (written / usize::from(size)) as u16
    }

    fn printf(text: Pointer) -> i16 { printf(call, text) }
    fn fprintf(file: Pointer, text: Pointer) -> i16 { fprintf(call, file, text) }
    fn sprintf(to: Pointer, text: Pointer) -> i16 { sprintf(call, to, text) }
    fn vprintf(text: Pointer, list: Pointer) -> i16 { printf(with(call, list), text) }
    fn vfprintf(file: Pointer, text: Pointer, list: Pointer) -> i16 { fprintf(with(call, list), file, text) }
    fn vsprintf(to: Pointer, text: Pointer, list: Pointer) -> i16 { sprintf(with(call, list), to, text) }

    fn scanf(text: Pointer) -> i16 { scan(call, Input::Stream(Stream::IN), text)? }
    fn fscanf(file: Pointer, text: Pointer) -> i16 { fscanf(call, file, text)? }
    fn sscanf(from: Pointer, text: Pointer) -> i16 { sscanf(call, from, text)? }
    fn vscanf(text: Pointer, list: Pointer) -> i16 { scan(with(call, list), Input::Stream(Stream::IN), text)? }
    fn vfscanf(file: Pointer, text: Pointer, list: Pointer) -> i16 { fscanf(with(call, list), file, text)? }
    fn vsscanf(from: Pointer, text: Pointer, list: Pointer) -> i16 { sscanf(with(call, list), from, text)? }
    fn cscanf(text: Pointer) -> i16 { scan(call, Input::Stream(Stream::KEYBOARD), text)? }
}

/// Makes a `va_list` the rest of the call's arguments.
fn with<'a, 'b>(call: &'a mut Call<'b>, list: Pointer) -> &'a mut Call<'b> {
    call.arguments = list;
    call
}

fn open(call: &mut Call, stream: Option<Stream>, name: Pointer, mode: Pointer) -> Pointer {
    let name = name_at(call, name);
    let file = attempt(call, |call| {
        let stream = stream.map_or_else(|| Stream::unused(call), Ok)?;
        let access = access_of(call, mode)?;
        let handle = call.drive.open(&name, access)?;
        Ok(stream.attach(call, handle, access))
    });
    file.unwrap_or(Pointer::NULL)
}

fn temporary_name(call: &mut Call) -> String {
    let mut name = String::new();
    for _ in 0..u16::MAX {
        call.charge(100.0);
        let number = &mut call.library.streams.temporary_names;
        *number = number.wrapping_add(1);
        name = format!("TMP{number}.$$$");
        if call.drive.entry(&name).is_err() {
            break;
        }
    }
    name
}

fn flush_all(call: &mut Call) -> i16 {
    call.charge(20.0);
    let open: Vec<Stream> = Stream::all().filter(|stream| stream.is_open(call)).collect();
    open.iter().for_each(|stream| stream.flush(call));
    open.len() as i16
}

fn seek(call: &mut Call, file: Pointer, offset: i32, origin: i16) -> i16 {
    let stream = Stream::at(call, file).ok_or(FileError::BadHandle);
    status(call, |call| stream?.seek(call, offset, origin).map(drop))
}

fn tell(call: &mut Call, file: Pointer) -> i32 {
    Stream::at(call, file).and_then(|stream| stream.position(call).ok()).unwrap_or(-1)
}

/// Cuts a block into parts that each fit a segment. No block is larger than DOS's megabyte.
fn pieces(start: Pointer, length: usize) -> Vec<(Pointer, std::ops::Range<usize>)> {
    const STEP: usize = 0x8000;
    if length <= 0xffff {
        return vec![(start, 0..length)];
    }
    let piece = |at| (Pointer::from_linear(start.linear() + at as u32), at..length.min(at + STEP));
    (0..length.min(1 << 20)).step_by(STEP).map(piece).collect()
}

fn read(call: &mut Call, file: Pointer, most: usize) -> Result<Vec<u8>, Stop> {
    Stream::at(call, file).map_or(Ok(Vec::new()), |stream| stream.read(call, most.min(1 << 20)))
}

/// Gives `result`, or EOF if the bytes could not be written.
fn write(call: &mut Call, file: Pointer, bytes: &[u8], result: i16) -> i16 {
    if Stream::at(call, file).is_some_and(|it| it.write(call, bytes)) { result } else { EOF }
}

fn print(call: &mut Call, bytes: &[u8], result: i16) -> i16 {
    if Stream::OUT.write(call, bytes) { result } else { EOF }
}

fn printf(call: &mut Call, text: Pointer) -> i16 {
    let text = format(call, text);
    print(call, &text, text.len() as i16)
}

fn fprintf(call: &mut Call, file: Pointer, text: Pointer) -> i16 {
    let text = format(call, text);
    write(call, file, &text, text.len() as i16)
}

fn sprintf(call: &mut Call, to: Pointer, text: Pointer) -> i16 {
    let text = format(call, text);
    call.write_string(to, &text);
    text.len() as i16
}

fn fscanf(call: &mut Call, file: Pointer, text: Pointer) -> Result<i16, Stop> {
    Stream::at(call, file).map_or(Ok(EOF), |stream| scan(call, Input::Stream(stream), text))
}

fn sscanf(call: &mut Call, from: Pointer, text: Pointer) -> Result<i16, Stop> {
    let input = Input::Text(call.string(from));
    scan(call, input, text)
}
