//! Reads a program's files, and the files that they include.

use std::collections::HashMap;
use std::fs;
use std::path::{Path, PathBuf};

use encoding_rs::{Encoding, UTF_8};

use super::error::{BuildError, Language, Place, SourceFault};
use super::scan::{Kind, Token, scan};
use crate::text::{self, printable};
use crate::turbo_c::borrowed::files::FILES;

const LARGEST_FILE_MIB: u64 = 4;

pub(super) struct Source {
    /// The path as the user would write it.
    pub name: String,
    path: PathBuf,
    /// The file's bytes, with `\n` alone at the ends of lines.
    pub text: Vec<u8>,
    /// `None` for ASCII and for the IBM PC's own characters.
    pub encoding: Option<&'static Encoding>,
    pub tokens: Vec<Token>,
    /// What each `#include` means, by the offset of its file name in `text`.
    pub includes: HashMap<usize, Included>,
}

pub(super) enum Included {
    /// The program's own file, by its index in [`Sources::all`].
    Source(usize),
    /// A name for the compiler to look up.
    Library(String),
}

pub(super) struct Sources {
    pub all: Vec<Source>,
    /// The indices of the files to compile: those that were given, and that no other includes.
    pub units: Vec<usize>,
}

impl Sources {
    pub fn read(files: &[PathBuf], named: Option<text::Encoding>) -> Result<Self, BuildError> {
        let mut sources = Sources { all: Vec::new(), units: Vec::new() };
        for file in files {
            let index = sources.add(file, named)?;
            if sources.all[index].text.trim_ascii().is_empty() && files.len() == 1 {
                let name = file.display().to_string();
                return Err(BuildError::File { name, fault: SourceFault::Empty });
            }
        }
        let mut units: Vec<usize> = (0..sources.all.len()).collect();
        units.retain(|&unit| !matches!(&*sources.all[unit].extension(), "h" | "hpp"));
        let first = *units.first().ok_or(BuildError::OnlyHeaders)?;
        let mut index = 0;
        while let Some(source) = sources.all.get(index) {
            let headers = source.tokens.iter().filter(|token| token.kind == Kind::Header);
            let found: Vec<_> = headers.map(|it| (it.span.start, source.find(it, files))).collect();
            for (offset, found) in found {
                let included = match found {
                    Ok(path) => {
                        let other = sources.add(&path, named)?;
                        units.retain(|&unit| unit != other);
                        Included::Source(other)
                    }
                    Err(name) => Included::Library(name),
                };
                sources.all[index].includes.insert(offset, included);
            }
            index += 1;
        }
        // None is left if the files include each other.
        sources.units = if units.is_empty() { vec![first] } else { units };
        Ok(sources)
    }

    /// Reads a file unless it has been read already, and gives its index.
    fn add(&mut self, path: &Path, named: Option<text::Encoding>) -> Result<usize, BuildError> {
        let failure = |fault| BuildError::File { name: path.display().to_string(), fault };
        let real = path.canonicalize().map_err(|error| failure(SourceFault::Io(error)))?;
        let is_same = |source: &Source| source.path.canonicalize().is_ok_and(|it| it == real);
        if let Some(index) = self.all.iter().position(is_same) {
            return Ok(index);
        }
        self.all.push(Source::read(path, named).map_err(failure)?);
        Ok(self.all.len() - 1)
    }

    /// The encoding of the program's strings.
    pub fn encoding(&self) -> Option<&'static Encoding> {
        let has_foreign_strings = |source: &&Source| {
            source.tokens.iter().any(|it| it.kind == Kind::Literal && !source.bytes(it).is_ascii())
        };
        let first = self.all.iter().filter(has_foreign_strings).find_map(|source| source.encoding);
        let has_strings = self.all.iter().any(|source| has_foreign_strings(&source));
        if has_strings { first } else { self.all.iter().find_map(|source| source.encoding) }
    }
}

impl Source {
    fn read(path: &Path, named: Option<text::Encoding>) -> Result<Source, SourceFault> {
        let metadata = fs::metadata(path).map_err(SourceFault::Io)?;
        if !metadata.is_file() {
            return Err(SourceFault::NotAFile);
        }
        if metadata.len() > LARGEST_FILE_MIB << 20 {
            return Err(SourceFault::TooLarge { mebibytes: LARGEST_FILE_MIB });
        }
        let (bytes, encoding) = with_encoding(fs::read(path).map_err(SourceFault::Io)?, named);
        let text = plain_lines(&bytes)?;
        Ok(Source {
            name: path.display().to_string().replace(char::is_control, " "),
            path: path.to_owned(),
            tokens: scan(&text, encoding),
            text,
            encoding,
            includes: HashMap::new(),
        })
    }

    pub fn bytes(&self, token: &Token) -> &[u8] {
        &self.text[token.span.clone()]
    }

    pub fn decode(&self, bytes: &[u8]) -> String {
        self.encoding.unwrap_or(UTF_8).decode_without_bom_handling(bytes).0.into_owned()
    }

    pub fn place(&self, line: usize) -> Place {
        let text = self.text.split(|&byte| byte == b'\n').nth(line.saturating_sub(1));
        let text = printable(&self.decode(text.unwrap_or_default()));
        Place { file: self.name.clone(), line, text }
    }

    fn extension(&self) -> String {
        self.path.extension().unwrap_or_default().to_string_lossy().to_lowercase()
    }

    /// DOS has no letter case, so `.C` is C. But Turbo C++'s users saved C++ under that name too.
    pub fn language(&self) -> Language {
        let uses_streams =
            |it: &Included| matches!(it, Included::Library(name) if name.contains("stream"));
        let is_cpp = matches!(&*self.extension(), "cpp" | "cc" | "cxx" | "c++")
            || self.includes.values().any(uses_streams)
            || self
                .tokens
                .windows(3)
                .any(|three| self.bytes(&three[0]) == b"class" && self.bytes(&three[2]) == b"{");
        if is_cpp { Language::Cpp } else { Language::C }
    }

    /// The program's own file that `header` names, or else the name of a library's header.
    fn find(&self, header: &Token, given: &[PathBuf]) -> Result<PathBuf, String> {
        let spelling = self.decode(self.bytes(header));
        let written = spelling[1..].trim_end_matches(['"', '>']).trim();
        let parts: Vec<&str> =
            written.split(['/', '\\', ':']).filter(|it| !it.is_empty()).collect();
        let name = our_name(parts.last().unwrap_or(&"").to_lowercase());
        // A path on the author's disk rarely exists here, so its shorter ends are tried too.
        let folders = std::iter::once(&self.path).chain(given).filter_map(|path| path.parent());
        let own = folders
            .flat_map(|folder| (0..parts.len()).map(move |skipped| (folder, skipped)))
            .find_map(|(folder, skipped)| find_in_any_case(folder, &parts[skipped..]));
        if !FILES.iter().any(|(path, _)| path.strip_prefix("include/") == Some(&name)) {
            return own.ok_or_else(|| parts.join("/").to_lowercase());
        }
        let is_borlands = |path: &PathBuf| {
            let text = Source::read(path, None).map(|source| source.text).unwrap_or_default();
            name == "graphics.h" || text.windows(7).any(|word| word == b"Borland")
        };
        own.filter(|path| spelling.starts_with('"') && !is_borlands(path)).ok_or(name)
    }
}

/// Some headers are part of another of ours, and some have a newer name.
fn our_name(header: String) -> String {
    match header.as_str() {
        "stat.h" => "fcntl.h".into(),
        "direct.h" => "dir.h".into(),
        "iostream" | "fstream" | "iomanip" => format!("{header}.h"),
        "cctype" | "cmath" | "cstdio" | "cstdlib" | "cstring" | "ctime" => {
            format!("{}.h", &header[1..])
        }
        _ => header,
    }
}

fn find_in_any_case(folder: &Path, parts: &[&str]) -> Option<PathBuf> {
    let path = parts.iter().try_fold(folder.to_owned(), |folder, part| {
        if folder.join(part).exists() {
            return Some(folder.join(part));
        }
        let names = Path::new(".").join(&folder).read_dir().ok()?.flatten();
        let names = names.map(|entry| entry.file_name());
        Some(folder.join(names.filter(|name| name.eq_ignore_ascii_case(part)).min()?))
    });
    path.filter(|path| path.is_file())
}

/// Takes off a byte-order mark. UTF-16, which no C compiler reads, becomes UTF-8.
fn with_encoding(
    bytes: Vec<u8>,
    named: Option<text::Encoding>,
) -> (Vec<u8>, Option<&'static Encoding>) {
    let stated = Encoding::for_bom(&bytes).map(|bom| bom.0).or(named.map(Into::into));
    if let Some(unicode) = stated.filter(|stated| stated.output_encoding() == UTF_8) {
        return (unicode.decode(&bytes).0.into_owned().into_bytes(), Some(UTF_8));
    }
    // A straight line of the IBM PC's box drawing is also valid GBK.
    let is_box = |byte: &u8| (0xb0..=0xdf).contains(byte);
    let has_line = bytes.windows(4).any(|four| is_box(&four[0]) && four == [four[0]; 4]);
    if bytes.is_ascii() || has_line && bytes.iter().all(|byte| byte.is_ascii() || is_box(byte)) {
        return (bytes, stated);
    }
    // DOS showed any single byte as the IBM PC's character, whatever its author meant.
    let guess = Some(text::guess(&bytes, Some("zh"))).filter(|guess| !guess.is_single_byte());
    (bytes, stated.or(guess))
}

/// Ends the lines with `\n`, and the file at DOS's Ctrl+Z.
fn plain_lines(bytes: &[u8]) -> Result<Vec<u8>, SourceFault> {
    let length = bytes.iter().rposition(|&byte| byte != 0).map_or(0, |last| last + 1);
    let mut text = Vec::with_capacity(length);
    for (index, &byte) in bytes[..length].iter().enumerate() {
        match (byte, &bytes[index + 1..length]) {
            (0, _) => return Err(SourceFault::Binary),
            (0x1a, rest) if text.ends_with(b"\n") || rest.trim_ascii().is_empty() => break,
            (b'\r', [b'\n', ..] | [b'\r', b'\n', ..]) => {}
            (b'\r', _) => text.push(b'\n'),
            _ => text.push(byte),
        }
    }
    Ok(text)
}
