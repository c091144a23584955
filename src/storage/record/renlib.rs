//! RenLib's libraries: a header, and then the nodes of a tree in pre-order. Each node is a point,
//! a byte of flags, and perhaps some text.

use std::sync::Arc;

use super::FileText;
use super::error::{Fault, FileError};
use super::replay::Replay;
use super::syntax::DEEPEST_NESTING;
use super::tree::{NodeId, Tree, escape};
use super::{Hints, Record};
use crate::games::{Move, Setup, Side, Square};

const HEADER_LENGTH: usize = 20;
const MOST_NODES: usize = 5_000_000;

const HAS_SIBLING: u8 = 0x80;
const HAS_NO_CHILD: u8 = 0x40;
/// The old kind of comment, or the new one.
const HAS_COMMENT: u8 = 0x20 | 0x08;
const IS_MARKED: u8 = 0x10;
/// Two more bytes of flags follow. The lowest bit of the second says that the point has a label.
const HAS_MORE_FLAGS: u8 = 0x01;

pub(super) fn recognises(bytes: &[u8]) -> bool {
    bytes.starts_with(b"\xffRenLib\xff")
}

struct StoredNode {
    /// 16 times the row from the top, and the column from 1. 0 is no move.
    point: u8,
    flags: u8,
    has_label: bool,
}

pub(super) struct Library {
    nodes: Vec<StoredNode>,
    /// The comments and the labels in their order, each ended by a NUL.
    pub texts: FileText,
}

impl Library {
    pub fn new(bytes: &[u8], hints: &Hints) -> Result<Library, FileError> {
        let mut rest = bytes.get(HEADER_LENGTH..).unwrap_or_default();
        let (mut nodes, mut texts) = (Vec::<StoredNode>::new(), Vec::<u8>::new());
        while let Some(&[point, flags]) = rest.split_off(..2) {
            let more_flags = (flags & HAS_MORE_FLAGS != 0).then(|| rest.split_off(..2)).flatten();
            let has_label = more_flags.is_some_and(|flags| flags[1] & 1 != 0);
            for _ in 0..usize::from(flags & HAS_COMMENT != 0) + usize::from(has_label) {
                let length = rest.iter().position(|&byte| byte == 0).unwrap_or(rest.len());
                texts.extend(rest[..length].iter().chain(&[0]));
                rest = rest.get((length + 1).next_multiple_of(2)..).unwrap_or_default();
            }
            nodes.push(StoredNode { point, flags, has_label });
            if nodes.len() > MOST_NODES {
                return Err(FileError::TooManyNodes { limit: MOST_NODES });
            }
        }
        Ok(Library { nodes, texts: FileText::new(&texts, hints.encoding)? })
    }

    /// The library as one game, whose main line is the first move at each branch.
    pub fn game(&self, hints: &Hints) -> Result<Record, Fault> {
        let variant = hints.gomoku(Some(15), None);
        let mut replay = Replay::new(Setup::usual(variant, Side::Black))?;
        let (mut tree, mut texts) = (Tree::new(), self.texts.text.split('\0'));
        // The parent of the next node, and whose move that is.
        let mut next = Some((Tree::ROOT, Side::Black));
        let (mut branch_points, mut is_main_line) = (Vec::<(NodeId, Side)>::new(), true);
        for &StoredNode { point, flags, has_label } in &self.nodes {
            let (parent, side) = next.ok_or(Fault::MovesAfterLibrary)?;
            if flags & HAS_SIBLING != 0 {
                branch_points.push((parent, side));
            }
            if branch_points.len() >= DEEPEST_NESTING {
                return Err(Fault::TooDeep { limit: DEEPEST_NESTING });
            }
            let square = point.checked_sub(1).map(|it| Square::new(it % 16, it / 16));
            if square.is_some_and(|it| it.column() == 15 || it.row() == 15) {
                return Err(Fault::UnreadableText(format!("{point:#04x}")));
            }
            let id = tree.add(parent, square.map(|square| (side, Move::Place(square))));
            let point = || square.map(Square::letters).unwrap_or_default();
            if flags & HAS_COMMENT != 0 {
                // A backspace parts a comment's title from its text.
                let comment = texts.next().unwrap_or_default().replace('\u{8}', "\n");
                tree.note("C", &escape(comment.trim()));
            }
            let label = has_label.then(|| texts.next()).flatten();
            if let Some(label) = label.filter(|_| square.is_some()) {
                tree.note("LB", &format!("{}:{}", point(), escape(label)));
            }
            if flags & IS_MARKED != 0 && square.is_some() {
                tree.note("MA", &point());
            }
            if let Some(square) = square.filter(|_| is_main_line) {
                replay.push(None, Some(Move::Place(square)), &variant.square_name(square))?;
            }
            is_main_line &= flags & HAS_NO_CHILD == 0;
            let turn = if square.is_some() { side.opponent() } else { side };
            next = if flags & HAS_NO_CHILD == 0 { Some((id, turn)) } else { branch_points.pop() };
        }
        if next.is_some() {
            return Err(Fault::LibraryCutShort);
        }
        Ok(Record {
            tree: tree.has_notes_or_variations().then(|| Arc::new(tree)),
            ..replay.finish()
        })
    }
}
