//! The open files, by DOS's handles, and the text mode in which a line ends with CR LF.
//!
//! Nothing is buffered: what a program writes is in its file at once, however the run ends.

use std::sync::Arc;

use super::names::device;
use super::{Drive, Entry, FileError, State, check_writable};
use crate::turbo_c::machine::Machine;

/// How many files can be open, with the five standard ones.
pub const HANDLES: usize = 20;
const CTRL_Z: u8 = 0x1a;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Handle(pub i16);

#[derive(Clone, PartialEq, Eq)]
pub enum Target {
    Console,
    /// NUL, the printer and the serial ports.
    Nothing,
    File(Arc<str>),
}

/// How a file is opened.
#[derive(Clone, Copy, Default)]
pub struct Access {
    pub reads: bool,
    pub writes: bool,
    pub appends: bool,
    pub creates: bool,
    pub truncates: bool,
    pub must_be_new: bool,
    pub is_binary: bool,
    pub is_temporary: bool,
}

#[derive(Clone)]
pub struct OpenFile {
    pub target: Target,
    pub access: Access,
    pub position: usize,
}

/// Each handle has an index in `files`. Those that `dup` has made share one.
#[derive(Clone)]
pub(super) struct Handles {
    indices: [Option<usize>; HANDLES],
    files: [OpenFile; HANDLES],
}

impl Default for Handles {
    fn default() -> Handles {
        let access = Access { reads: true, writes: true, ..Access::default() };
        let target = |index| if index < 3 { Target::Console } else { Target::Nothing };
        Handles {
            indices: std::array::from_fn(|index| (index < 5).then_some(index)),
            files: std::array::from_fn(|it| OpenFile { target: target(it), access, position: 0 }),
        }
    }
}

impl Handles {
    fn index(&self, handle: Handle) -> Result<usize, FileError> {
        self.indices.get(handle.0 as usize).copied().flatten().ok_or(FileError::BadHandle)
    }

    fn free(&self) -> Result<usize, FileError> {
        self.indices.iter().position(Option::is_none).ok_or(FileError::TooManyOpen)
    }

    /// A file has been renamed or removed while it is open.
    pub(super) fn redirect(&mut self, path: &str, to: Target) {
        let from = Target::File(path.into());
        for file in self.files.iter_mut().filter(|file| file.target == from) {
            file.target = to.clone();
        }
    }
}

impl Drive {
    pub fn open(&mut self, name: &str, access: Access) -> Result<Handle, FileError> {
        let handle = self.handles.free()?;
        let target = device(name).map_or_else(|| self.prepare(name, access), Ok)?;
        let index = (0..HANDLES).find(|&index| !self.handles.indices.contains(&Some(index)));
        let index = index.ok_or(FileError::TooManyOpen)?;
        self.handles.files[index] = OpenFile { target, access, position: 0 };
        self.handles.indices[handle] = Some(index);
        Ok(Handle(handle as i16))
    }

    fn prepare(&mut self, name: &str, access: Access) -> Result<Target, FileError> {
        let (mut path, entry) = self.resolve(name)?;
        match entry {
            None if !access.creates => return Err(FileError::NotFound),
            Some(_) if access.must_be_new => return Err(FileError::Exists),
            None | Some(Entry::File { .. } | Entry::Source { .. }) if !access.writes => {}
            _ => entry.map_or(Ok(()), check_writable)?,
        }
        match entry.is_none() || (access.truncates && access.writes) {
            true => path = self.put(&path, State::File(Arc::default()))?,
            false => drop(self.contents(&path)?),
        }
        Ok(Target::File(path.into()))
    }

    pub fn close(&mut self, handle: Handle) -> Result<(), FileError> {
        let file = self.file(handle)?.clone();
        self.handles.indices[handle.0 as usize] = None;
        if let (Target::File(path), true) = (file.target, file.access.is_temporary) {
            self.handles.redirect(&path, Target::Nothing);
            self.put(&path, State::Removed)?;
        }
        Ok(())
    }

    /// Makes `copy`, or else a free handle, stand for the same open file as `handle`.
    pub fn duplicate(&mut self, handle: Handle, copy: Option<Handle>) -> Result<Handle, FileError> {
        let index = self.handles.index(handle)?;
        let copy = copy.map_or_else(|| self.handles.free(), |copy| Ok(copy.0 as usize))?;
        *self.handles.indices.get_mut(copy).ok_or(FileError::BadHandle)? = Some(index);
        Ok(Handle(copy as i16))
    }

    pub fn file(&mut self, handle: Handle) -> Result<&mut OpenFile, FileError> {
        Ok(&mut self.handles.files[self.handles.index(handle)?])
    }

    pub fn length(&mut self, handle: Handle) -> Result<usize, FileError> {
        let Target::File(path) = self.file(handle)?.target.clone() else { return Ok(0) };
        Ok(self.contents(&path)?.len())
    }

    pub fn set_length(&mut self, handle: Handle, length: usize) -> Result<(), FileError> {
        match self.file(handle)?.clone() {
            OpenFile { target: Target::File(path), access, .. } if access.writes => {
                self.edit(&path, |_| length).map(drop)
            }
            _ => Err(FileError::Denied),
        }
    }

    /// Reads up to `most` bytes of a file. Text has no CR, and ends at Ctrl+Z.
    pub fn read(&mut self, handle: Handle, most: usize) -> Result<Vec<u8>, FileError> {
        let OpenFile { target, access, position } = self.file(handle)?.clone();
        if !access.reads {
            return Err(FileError::Denied);
        }
        let Target::File(path) = target else { return Ok(Vec::new()) };
        let contents = self.contents(&path)?;
        let rest = contents.get(position..).unwrap_or_default();
        let mut passed = 0;
        let bytes = if access.is_binary {
            passed = most.min(rest.len());
            rest[..passed].to_vec()
        } else {
            let text = rest.iter().take_while(|&&byte| byte != CTRL_Z).inspect(|_| passed += 1);
            text.copied().filter(|&byte| byte != b'\r').take(most).collect()
        };
        self.file(handle)?.position += passed;
        Ok(bytes)
    }

    fn write(&mut self, handle: Handle, path: &str, bytes: &[u8]) -> Result<(), FileError> {
        let OpenFile { access, position, .. } = *self.file(handle)?;
        let mut stored = Vec::with_capacity(bytes.len() + 2);
        for &byte in bytes {
            stored.extend((byte == b'\n' && !access.is_binary).then_some(b'\r'));
            stored.push(byte);
        }
        let mut start = position;
        if access.appends {
            // Text that came after the Ctrl+Z at a file's end could never be read.
            let old = self.contents(path)?;
            start = old.len() - usize::from(!access.is_binary && old.last() == Some(&CTRL_Z));
        }
        let end = start + stored.len();
        self.edit(path, |length| length.max(end))?[start..end].copy_from_slice(&stored);
        self.file(handle)?.position = end;
        Ok(())
    }
}

impl Machine {
    pub fn write_file(&mut self, handle: Handle, bytes: &[u8]) -> Result<(), FileError> {
        let used = self.drive.used;
        let file = self.drive.file(handle)?;
        match file.target.clone() {
            _ if !file.access.writes => return Err(FileError::Denied),
            Target::Console => self.print(bytes),
            Target::File(path) if !bytes.is_empty() => self.drive.write(handle, &path, bytes)?,
            _ => {}
        }
        // After a seek past its end, a file grows by more than is written.
        self.charge(0.1 * self.drive.used.saturating_sub(used) as f64);
        Ok(())
    }

    /// Closes the files that the program has left open, which removes those of `tmpfile`.
    pub fn flush_files(&mut self) {
        for handle in 5..HANDLES as i16 {
            // Most of them are not open.
            let _ = self.drive.close(Handle(handle));
        }
    }
}
