//! dir.h, dirent.h, and the functions of dos.h for files and disks. Every drive letter means drive C.

use super::io::{self, FILE_TIME, attempt, attributes, name_at, size_of, status, untranslated};
use super::{Call, Far};
use crate::turbo_c::machine::Pointer;
use crate::turbo_c::machine::bytecode::Width;
use crate::turbo_c::machine::drive::{Access, Entry, FileError, Handle, MOST_BYTES};

/// How many different searches can be under way.
const MOST_SEARCHES: usize = 256;
/// Where a `struct ffblk` has what is not DOS's own.
const FOUND: usize = 21;
const CLUSTER_SECTORS: u16 = 8;
const CLUSTERS: u16 = (MOST_BYTES / 512 / CLUSTER_SECTORS as usize) as u16;

/// The folder and the pattern of each search. A `struct ffblk` has an index here, whether folders
/// are wanted, and the name that was found last.
#[derive(Clone, Default)]
pub struct Searches {
    known: Vec<(String, String)>,
    count: usize,
}

natives! { call;
    fn mkdir(name: Pointer) -> i16 {
        let name = name_at(call, name);
        status(call, |call| call.drive.make_folder(&name))
    }
    fn rmdir(name: Pointer) -> i16 {
        let name = name_at(call, name);
        status(call, |call| call.drive.remove_folder(&name))
    }
    fn chdir(name: Pointer) -> i16 {
        let name = name_at(call, name);
        status(call, |call| call.drive.change_folder(&name))
    }
    fn __current_folder(to: Pointer, size: i16) -> bool {
        let folder = encode(call, &format!("C:\\{}", call.drive.current_folder()));
        let fits = folder.len() < size.max(0) as usize;
        if fits { call.write_string(to, &folder) } else { call.set_global("errno", 34) }
        fits
    }
    fn getcurdir(_drive: i16, to: Pointer) -> i16 {
        let folder = encode(call, &call.drive.current_folder());
        call.write_string(to, &folder);
        0
    }
    fn getdisk() -> i16 { 2 }
    fn setdisk() -> i16 { 26 }
    fn findfirst | __find_first(name: Pointer, block: Pointer, wanted: u8) -> i16 { find_first(call, name, block, wanted) }
    fn findnext | __find_next(block: Pointer) -> i16 { find_next(call, block) }
    fn __start_folder(pattern: Pointer, name: Pointer) -> i16 {
        let name = name_at(call, name);
        let text = encode(call, &format!("{name}\\*.*"));
        status(call, |call| match call.drive.entry(&name)? {
            Entry::Folder if text.len() < 84 => {
                call.write_string(pattern, &text);
                Ok(())
            }
            _ => Err(FileError::NotFound),
        })
    }
    fn fnsplit(path: Pointer, drive: Pointer, folder: Pointer, stem: Pointer, extension: Pointer) -> i16 {
        let path = name_at(call, path);
        let parts = split(path.trim_start());
        let mut flags = i16::from(parts[2].contains(['*', '?']) || parts[3].contains(['*', '?']));
        let places = [(drive, 2, 0x10), (folder, 65, 8), (stem, 8, 4), (extension, 4, 2)];
        for (part, (to, most, flag)) in parts.into_iter().zip(places) {
            let part = encode(call, part);
            flags |= if part.is_empty() { 0 } else { flag };
            if !to.is_null() {
                call.write_string(to, &part[..part.len().min(most)]);
            }
        }
        flags
    }
    fn fnmerge(to: Pointer, drive: Pointer, folder: Pointer, stem: Pointer, extension: Pointer) {
        let [drive, mut path, stem, extension] = [drive, folder, stem, extension]
            .map(|part| if part.is_null() { String::new() } else { name_at(call, part) });
        if !path.is_empty() && !path.ends_with(['\\', '/']) {
            path.push('\\');
        }
        let drive = drive.chars().next().map(|letter| format!("{letter}:")).unwrap_or_default();
        let dot = if extension.is_empty() || extension.starts_with('.') { "" } else { "." };
        let path = encode(call, &format!("{drive}{path}{stem}{dot}{extension}"));
        call.write_string(to, &path);
    }

    fn getdfree(_drive: u8, to: Pointer) { write_words(call, to, [CLUSTERS, CLUSTERS, 512, CLUSTER_SECTORS]) }
    fn _dos_getdiskfree(_drive: u16, to: Pointer) { write_words(call, to, [CLUSTERS, CLUSTERS, CLUSTER_SECTORS, 512]) }
    fn _dos_getdrive(to: Pointer) { call.store(to, Width::U16, 3) }
    fn _dos_setdrive(_drive: u16, count: Pointer) { call.store(count, Width::U16, 26) }
    fn _dos_findfirst(name: Pointer, wanted: u8, block: Pointer) -> i16 {
        18 * -find_first(call, name, block, wanted)
    }
    fn _dos_findnext(block: Pointer) -> i16 { 18 * -find_next(call, block) }
    fn _dos_getfileattr(name: Pointer, to: Pointer) -> i16 {
        let name = name_at(call, name);
        let found = attempt(call, |call| call.drive.entry(&name)).map_or(-1, |it| attributes(it).into());
        answer(call, found, to)
    }
    fn _dos_open(name: Pointer, flags: u16, to: Pointer) -> i16 { open(call, name, io::existing(flags), to) }
    fn _dos_creat(name: Pointer, _attributes: u16, to: Pointer) -> i16 { open(call, name, io::NEW, to) }
    fn _dos_creatnew(name: Pointer, _attributes: u16, to: Pointer) -> i16 {
        open(call, name, Access { must_be_new: true, ..io::NEW }, to)
    }
    fn _dos_close(handle: i16) -> i16 {
        6 * -status(call, |call| call.drive.close(Handle(handle)))
    }
    fn _dos_read(handle: i16, block: Far, most: u16, count: Pointer) -> i16 {
        let read = untranslated(call, handle, |call| io::read(call, handle, block.0, most))?;
        answer(call, read, count)
    }
    fn _dos_write(handle: i16, block: Far, length: u16, count: Pointer) -> i16 {
        let written = untranslated(call, handle, |call| io::write(call, handle, block.0, length));
        answer(call, written, count)
    }
}

fn encode(call: &Call, text: &str) -> Vec<u8> {
    call.program.sources.bytes_of(text)
}

fn write_words(call: &mut Call, to: Pointer, words: [u16; 4]) {
    call.write(to, words.map(u16::to_le_bytes).as_flattened());
}

/// A function of dos.h stores its result, and returns the number of its error.
fn answer(call: &mut Call, result: i16, to: Pointer) -> i16 {
    if result == -1 {
        return call.library.errno;
    }
    call.store(to, Width::I16, result.into());
    0
}

fn open(call: &mut Call, name: Pointer, access: Access, to: Pointer) -> i16 {
    let handle = io::open(call, name, access);
    answer(call, handle, to)
}

/// The drive, the folder, the stem and the extension.
fn split(path: &str) -> [&str; 4] {
    let (drive, rest) = path.split_at(if path.as_bytes().get(1) == Some(&b':') { 2 } else { 0 });
    let (folder, name) = rest.split_at(rest.rfind(['\\', '/']).map_or(0, |at| at + 1));
    if matches!(name, "." | "..") {
        return [drive, rest, "", ""];
    }
    let (stem, extension) = name.split_at(name.rfind('.').unwrap_or(name.len()));
    [drive, folder, stem, extension]
}

fn find_first(call: &mut Call, name: Pointer, block: Pointer, wanted: u8) -> i16 {
    let name = name_at(call, name);
    let Some(search) = attempt(call, |call| call.drive.search(&name)) else { return -1 };
    let Searches { known, count } = &mut call.library.searches;
    let index = known.iter().position(|it| *it == search).unwrap_or_else(|| {
        let index = *count % MOST_SEARCHES;
        *count += 1;
        known.splice(index..known.len().min(index + 1), [search]);
        index
    });
    let mut start = [0; FOUND];
    start[..2].copy_from_slice(&[index as u8, wanted]);
    call.write(block, &start);
    find_next(call, block)
}

fn find_next(call: &mut Call, block: Pointer) -> i16 {
    call.charge(300.0);
    let (start, last) = (call.read(block, 2), call.string_within(block.plus(2), FOUND - 2));
    let last = call.program.sources.text_of(&last);
    status(call, |call| {
        let search = call.library.searches.known.get(usize::from(start[0]));
        let found = call.drive.next_match(
            search.ok_or(FileError::Invalid)?,
            &last,
            start[1] & io::FOLDER != 0,
        );
        let (name, entry) = found.ok_or(FileError::NotFound)?;
        let mut name = encode(call, &name);
        // A name that the source's encoding cannot spell would be found again and again.
        if *call.program.sources.text_of(&name) <= *last && !last.starts_with('.') {
            return Err(FileError::NotFound);
        }
        name.resize(FOUND - 2, 0);
        call.write(block.plus(2), &name);
        name[12] = 0;
        let facts = [FILE_TIME, size_of(entry)].map(u32::to_le_bytes);
        call.write(
            block.plus(FOUND),
            &[&[attributes(entry)], facts.as_flattened(), &name[..13]].concat(),
        );
        Ok(())
    })
}
