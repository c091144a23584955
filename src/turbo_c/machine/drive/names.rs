//! What a DOS path stands for. A program names folders of its author's machine, in any letter
//! case, and with more letters than DOS kept.

use super::{Drive, Entry, FileError, State, Target};

/// No path on the drive grows longer than this.
const LONGEST_PATH: usize = 260;

/// A name as DOS kept it: in capitals, with at most eight bytes before the dot and three after it.
pub fn short_name(name: &str) -> String {
    fn cut(part: &str, mut room: isize) -> &str {
        let is_over = |letter: char| {
            room -= if letter.is_ascii() { 1 } else { 2 };
            room < 0
        };
        part[..part.find(is_over).unwrap_or(part.len())].trim_end()
    }
    let (stem, extension) = name.split_once('.').unwrap_or((name, ""));
    format!("{}.{}", cut(stem, 8), cut(extension, 3)).trim_end_matches('.').to_ascii_uppercase()
}

/// The device that a name stands for, in whatever folder and with whatever extension.
pub(super) fn device(name: &str) -> Option<Target> {
    let file = name.trim_end_matches(':').rsplit(['\\', '/', ':']).next()?;
    match file.split('.').next()?.trim().to_ascii_uppercase().as_bytes() {
        b"CON" => Some(Target::Console),
        b"NUL" | b"PRN" | b"AUX" | [b'L', b'P', b'T', b'1'..=b'9'] => Some(Target::Nothing),
        [b'C', b'O', b'M', b'1'..=b'9'] => Some(Target::Nothing),
        _ => None,
    }
}

/// Whether a part of a short name fits a part of a pattern. A `*` ends its part.
fn fits(pattern: &str, part: &str) -> bool {
    let mut letters = part.chars();
    let is_alike = (pattern.chars().take_while(|&wanted| wanted != '*'))
        .all(|wanted| letters.next() == Some(wanted) || wanted == '?');
    is_alike && (pattern.contains('*') || letters.next().is_none())
}

/// A name, with its folders looked up.
struct Route<'a> {
    folder: String,
    last: &'a str,
    starts_at_root: bool,
    /// Whether it names a folder that is not here.
    has_gap: bool,
}

impl Drive {
    fn route<'a>(&self, name: &'a str) -> Result<Route<'a>, FileError> {
        if name.contains(char::is_control) {
            return Err(FileError::ControlCharacter);
        }
        let name = name.trim();
        let name = if name.as_bytes().get(1) == Some(&b':') { &name[2..] } else { name };
        let starts_at_root = name.starts_with(['\\', '/']);
        let mut folder = if starts_at_root { String::new() } else { self.current.clone() };
        let mut parts: Vec<&str> = name.split(['\\', '/']).filter(|it| !it.is_empty()).collect();
        let last = parts.pop_if(|last| !matches!(*last, "." | "..")).unwrap_or_default();
        let (mut has_gap, mut missing) = (false, 0);
        for part in parts {
            match part {
                "." => {}
                ".." if missing > 0 => missing -= 1,
                ".." => folder.truncate(folder.rfind('/').unwrap_or(0)),
                _ => match self.look_up(&folder, part) {
                    Some((path, Entry::Folder)) => (folder, missing) = (path, 0),
                    Some((_, Entry::Foreign)) => return Err(FileError::Foreign),
                    _ => (has_gap, missing) = (true, missing + 1),
                },
            }
        }
        Ok(Route { folder, last, starts_at_root, has_gap })
    }

    /// The path that a name stands for, and what is there.
    pub(super) fn resolve(&self, name: &str) -> Result<(String, Option<Entry>), FileError> {
        let Route { folder, last, starts_at_root, has_gap } = self.route(name)?;
        if last.is_empty() && !name.trim().is_empty() && !has_gap {
            return Ok((folder, Some(Entry::Folder)));
        }
        // DOS has no name that starts with a dot, so such files as `.git` are out of reach.
        let last = last.trim_end_matches(['.', ' ']);
        let is_bad = last.is_empty() || last.starts_with('.') || device(last).is_some();
        if is_bad || last.contains(['*', '?', ':', '"', '<', '>', '|']) {
            return Err(FileError::NotFound);
        }
        // The author's folder is most likely the one that the program now runs in.
        let beside = || self.look_up(&self.current, last).filter(|_| has_gap && starts_at_root);
        match self.look_up(&folder, last).or_else(beside) {
            Some((path, entry)) => Ok((path, Some(entry))),
            None if folder.len() + last.len() > LONGEST_PATH => Err(FileError::NotFound),
            None => Ok((format!("{folder}/{last}"), None)),
        }
    }

    fn look_up(&self, folder: &str, name: &str) -> Option<(String, Entry)> {
        let (short, list) = (short_name(name), self.folder(folder));
        let is_short = |name: &str| name.eq_ignore_ascii_case(&short);
        let alike = list.range((short.clone(), String::new())..).take_while(|it| it.0.0 == short);
        // Two long names stay two files, even if they start alike.
        let (real, entry) = alike
            .map(|((_, real), entry)| (real, *entry))
            .filter(|it| it.0.eq_ignore_ascii_case(name) || is_short(it.0) || is_short(name))
            .min_by_key(|it| (it.0 != name, !it.0.eq_ignore_ascii_case(name)))
            .filter(|it| !it.0.starts_with('.'))?;
        let path = format!("{folder}/{real}");
        match self.changes.get(&path).map(|change| &change.state) {
            Some(State::File(bytes)) => {
                Some((path, Entry::File { size: bytes.len(), is_read_only: false }))
            }
            _ => Some((path, entry)),
        }
    }

    /// The folder that `findfirst` looks into, and the pattern for [`Drive::next_match`].
    pub fn search(&self, name: &str) -> Result<(String, String), FileError> {
        let Route { folder, last, starts_at_root, has_gap } = self.route(name)?;
        if !last.contains(['*', '?']) {
            let (path, _) = self.resolve(name)?;
            let (folder, last) = path.rsplit_once('/').ok_or(FileError::NotFound)?;
            return Ok((folder.to_owned(), short_name(last)));
        }
        // A program that empties a folder of its own must not be given the one above it.
        match has_gap && !starts_at_root {
            true => Err(FileError::NotFound),
            false => Ok((folder, short_name(last))),
        }
    }

    /// The first short name past `after`, in the order of the alphabet, that fits `pattern`.
    pub fn next_match(
        &self,
        (folder, pattern): &(String, String),
        after: &str,
        with_folders: bool,
    ) -> Option<(String, Entry)> {
        let (stem, extension) = pattern.split_once('.').unwrap_or((pattern, ""));
        let is_wanted = |name: &str| {
            let parts = name.split_once('.').unwrap_or((name, ""));
            fits(stem, parts.0) && fits(extension, parts.1)
        };
        let has_dots = with_folders && !folder.is_empty() && is_wanted("");
        let dots = [("", "."), (".", "..")].into_iter().find(|it| has_dots && it.0 == after);
        if let Some((_, name)) = dots {
            return Some((name.to_owned(), Entry::Folder));
        }
        let after = if after == ".." { "" } else { after };
        let list = self.folder(folder);
        list.range((after.to_owned(), String::new())..)
            .filter(|((short, _), _)| short != after && is_wanted(short))
            .filter_map(|((short, real), _)| Some((short.clone(), self.look_up(folder, real)?.1)))
            .find(|it| it.1 != Entry::Foreign && (with_folders || it.1 != Entry::Folder))
    }
}
