//! A record that is open, as a text is open in an editor: where it came from, whether it has
//! changed since, and the edits that can be undone. The game and the study share it.

use std::fs;
use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};

use crate::games::{Move, Rule, Setup, Side, Variant};
use crate::storage::record::{Hints, Record, Source, is_sgf, read_own, splice};
use crate::text::Encoding;
use crate::user_file::{Backup, Stamp, UserFile, WriteError};

/// The oldest edits are forgotten once the records before them take so many bytes.
const UNDO_MEMORY: usize = 256 << 20;

pub(crate) struct Document {
    id: DocumentId,
    record: Record,
    /// The record as it was opened or last saved.
    saved: Record,
    file: Option<FilePlace>,
    /// The game has taken another course than the file's game, which it must not replace.
    has_left_file: bool,
    /// The game as the history has it, if it came from there. The history gets its notes.
    logged: Option<Record>,
    /// The record before each edit, the latest last, and after each edit that was undone.
    earlier: Vec<Edit>,
    later: Vec<Edit>,
}

/// Tells one open document from every other.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct DocumentId(u64);

/// Where a record came from.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Origin {
    Nowhere,
    File(FilePlace),
    History,
}

/// One game of a file.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct FilePlace {
    pub path: PathBuf,
    /// Counted from 0.
    index: usize,
    /// Of the file as we last read or wrote it. `None` if it is not SGF, and so cannot be written.
    stamp: Option<Stamp>,
    /// Of this game alone, by which it is known when others of the file have changed.
    game: Stamp,
    encoding: Option<Encoding>,
}

impl FilePlace {
    /// The place of `game`, which has this `index` in the `source` that was read from `path`.
    pub fn of(game: &Record, index: usize, source: &Source, path: &Path) -> FilePlace {
        let (stamp, encoding) = (source.sgf_stamp(), source.named_encoding());
        FilePlace { path: resolved(path), index, stamp, game: stamp_of(game), encoding }
    }

    /// Whether both name the same game, whatever has become of the file in between.
    pub(super) fn is_at(&self, other: &FilePlace) -> bool {
        self.path == other.path && self.index == other.index
    }

    /// Whether both name the same game, and have seen it in the same state.
    pub fn has_same_game(&self, other: &FilePlace) -> bool {
        self.is_at(other) && self.game == other.game
    }

    /// The game, if the file still has it as we saw it.
    fn read(&self) -> Option<Record> {
        let hints = Hints { encoding: self.encoding, ..Hints::default() };
        let game = Source::open(&self.path, &hints).ok()?.games().nth(self.index)?.ok()?;
        (self.game == stamp_of(&game)).then_some(game)
    }
}

/// The same under whatever rule was assumed, and however the rule is spelt.
fn stamp_of(game: &Record) -> Stamp {
    let mut game = Record { rule_words: None, ..game.clone() };
    if let (Variant::Gomoku { rule, .. }, true) = (&mut game.start.variant, game.is_rule_assumed) {
        *rule = Rule::default();
    }
    Stamp::of(game.to_sgf().as_bytes())
}

/// A record after a change, and the line of moves at whose end the change was made.
#[must_use]
pub(crate) struct Edit {
    pub record: Record,
    pub line: Vec<Move>,
}

impl Default for Document {
    /// That of a new game, before it has begun.
    fn default() -> Document {
        Document::new(Record::new(Setup::usual(Variant::Othello, Side::Black)), Origin::Nowhere)
    }
}

impl Document {
    pub(super) fn new(record: Record, origin: Origin) -> Document {
        Document {
            id: DocumentId(rand::random()),
            saved: record.clone(),
            logged: (origin == Origin::History).then(|| record.clone()),
            file: if let Origin::File(place) = origin { Some(place) } else { None },
            has_left_file: false,
            record,
            earlier: Vec::new(),
            later: Vec::new(),
        }
    }

    /// A document from an earlier run. Only what its file still has counts as saved.
    pub(super) fn recovered(record: Record, file: Option<FilePlace>) -> Document {
        let saved = file.as_ref().and_then(FilePlace::read);
        let saved = saved.unwrap_or_else(|| Record::new(record.start.clone()));
        Document { saved, file, ..Document::new(record, Origin::Nowhere) }
    }

    /// The game as it was opened, if strangers played it.
    pub fn foreign_game(&self) -> Option<&Record> {
        Some(&self.saved).filter(|saved| saved.is_foreign())
    }

    pub const fn id(&self) -> DocumentId {
        self.id
    }

    pub const fn record(&self) -> &Record {
        &self.record
    }

    /// The file that the record came from, or was last saved in.
    pub fn file(&self) -> Option<&FilePlace> {
        self.file.as_ref().filter(|_| !self.has_left_file)
    }

    /// The file that *Save* writes to without asking.
    pub fn save_path(&self) -> Option<&Path> {
        self.file().filter(|place| place.stamp.is_some()).map(|place| place.path.as_path())
    }

    /// Whether it differs from its file or, without one, has notes that are new.
    pub fn is_unsaved(&self) -> bool {
        let (now, saved) = (&self.record, &self.saved);
        let has_other_line = !(now.contains(saved) && saved.contains(now));
        now.tree != saved.tree || (has_other_line && self.file().is_some())
    }

    /// Whether it was edited, and neither its file nor the history has the result.
    pub fn has_loose_notes(&self) -> bool {
        let has_other_main_line = self.record.id.is_none() && self.record.moves != self.saved.moves;
        self.logged.is_none() && (self.record.tree != self.saved.tree || has_other_main_line)
    }

    /// `record` with the notes as they were saved.
    pub(super) fn with_saved_notes(&self, record: Record) -> Record {
        Record { tree: self.saved.tree.clone(), ..record }
    }

    /// Takes over all that the game decides, which is everything but the notes.
    pub(super) fn follow(&mut self, game: &Record) {
        let edits = self.earlier.iter_mut().chain(&mut self.later).map(|edit| &mut edit.record);
        if !self.record.is_same_game(game) {
            edits.for_each(|record| *record = Record { tree: record.tree.take(), ..game.clone() });
        }
        self.record = Record { tree: self.record.tree.take(), ..game.clone() };
        // Undoing a move changes one's own game that is under way, but would destroy any other.
        let is_fixed = self.saved.outcome().is_some() || self.saved.is_foreign();
        self.has_left_file = is_fixed && !game.contains(&self.saved);
    }

    /// Takes the notes that a game brings to the board, unless it has its own already.
    pub(super) fn take_notes(&mut self, game: &mut Record) {
        self.record.tree = self.record.tree.take().or(game.tree.take());
        game.tree = None;
    }

    /// The game is played on, so it is no longer the one that the history has.
    pub(super) fn leave_history(&mut self) {
        self.logged = None;
    }

    /// The history's game before and after the latest edits, if it has yet to get them.
    pub(super) fn news_for_history(&mut self) -> Option<[Record; 2]> {
        let logged = self.logged.as_mut().filter(|logged| logged.tree != self.record.tree)?;
        let before = logged.clone();
        logged.tree.clone_from(&self.record.tree);
        if self.file.is_none() {
            self.saved.tree.clone_from(&self.record.tree);
        }
        Some([before, self.record.clone()])
    }

    pub(super) fn edit(&mut self, Edit { record, line }: Edit) {
        self.later.clear();
        self.earlier.push(Edit { record: std::mem::replace(&mut self.record, record), line });
        let mut bytes = 0;
        let fits = |edit: &&Edit| {
            let has_room = bytes < UNDO_MEMORY;
            bytes += edit.record.size_of_notes();
            has_room
        };
        let kept = self.earlier.iter().rev().take_while(fits).count();
        self.earlier.drain(..self.earlier.len() - kept);
    }

    pub const fn can_undo(&self) -> bool {
        !self.earlier.is_empty()
    }

    pub const fn can_redo(&self) -> bool {
        !self.later.is_empty()
    }

    /// Gives the line at which the edit was made.
    pub(super) fn undo(&mut self) -> Option<Vec<Move>> {
        step(&mut self.record, &mut self.earlier, &mut self.later)
    }

    pub(super) fn redo(&mut self) -> Option<Vec<Move>> {
        step(&mut self.record, &mut self.later, &mut self.earlier)
    }

    /// Writes the record as SGF: in its place if `path` is its own file, and else as the whole file.
    pub(super) fn save(&mut self, path: &Path) -> Result<Option<Backup>, WriteError> {
        let (file, record) = (UserFile::open(path, is_sgf)?, &self.record);
        let is_contained = |old: &[u8]| own_game(old).is_some_and(|old| record.has_all_of(&old));
        let own = self.file.as_ref().filter(|place| place.path == resolved(path));
        // A game that has taken another course joins a collection, and replaces a single game.
        let is_collection = || {
            Source::from_reader(file.old(), &Hints::default())
                .is_ok_and(|it| it.games().nth(1).is_some())
        };
        let (bytes, index, encoding, is_known) = match own {
            Some(place) if !self.has_left_file || is_collection() => {
                let is_unchanged = place.stamp == Some(Stamp::of(file.old()));
                let is_related = |old: Record| {
                    place.game == stamp_of(&old)
                        || (old.id.is_some() && old.id == record.id)
                        || (old.names == record.names && record.contains(&old))
                };
                let is_meant = |old: Option<Record>| {
                    !self.has_left_file && (is_unchanged || old.is_some_and(is_related))
                };
                let spliced = splice(file.old(), place.encoding, place.index, is_meant, record);
                let encoding = place.encoding.filter(|_| !spliced.is_recoded);
                let is_whole = !spliced.is_recoded && !spliced.has_lost_details;
                (spliced.bytes, spliced.index, encoding, is_unchanged && is_whole)
            }
            _ => (record.to_sgf().into_bytes(), 0, None, false),
        };
        let backup = file.replace(&bytes, |old| is_known || is_contained(old))?;
        let (stamp, game) = (Some(Stamp::of(&bytes)), stamp_of(record));
        self.file = Some(FilePlace { path: resolved(path), index, stamp, game, encoding });
        (self.saved, self.has_left_file) = (self.record.clone(), false);
        Ok(backup)
    }

    /// Another game of the same file has gone from `before` to `now`. That is no news to back up.
    pub(super) fn learn_of_save(&mut self, before: &FilePlace, now: &FilePlace) {
        let is_neighbour = |own: &&mut FilePlace| {
            own.path == now.path && own.stamp == before.stamp && own.index != now.index
        };
        if let Some(own) = self.file.as_mut().filter(|_| before.is_at(now)).filter(is_neighbour) {
            (own.stamp, own.encoding) = (now.stamp, now.encoding);
        }
    }
}

fn step(record: &mut Record, from: &mut Vec<Edit>, to: &mut Vec<Edit>) -> Option<Vec<Move>> {
    let mut edit = from.pop()?;
    std::mem::swap(record, &mut edit.record);
    let line = edit.line.clone();
    to.push(edit);
    Some(line)
}

/// The game, if `file` is a single one just as this program writes it.
pub(super) fn own_game(file: &[u8]) -> Option<Record> {
    let text = str::from_utf8(file).ok()?;
    read_own(text).ok().filter(|game| game.to_sgf() == text)
}

/// One name for a file, however it was spelt.
pub(super) fn resolved(path: &Path) -> PathBuf {
    fs::canonicalize(path).unwrap_or_else(|_| path.to_owned())
}
