//! RenLib's libraries: a header, and then the nodes of a tree in pre-order. Each node is a point,
//! a byte of flags, and perhaps some text. The oldest libraries have no header.

use std::sync::Arc;

use super::error::{Caveat, Fault, FileError};
use super::replay::Replay;
use super::syntax::DEEPEST_NESTING;
use super::tree::{NodeId, Tree, escape};
use super::{Hints, Record};
use crate::games::{Move, Setup, Side, Square, Variant};
use crate::text::{Decoded, decode};

const SIGNATURE: &[u8] = b"\xffRenLib\xff";
const HEADER_LENGTH: usize = 20;
const CENTRE: u8 = 0x78;
const SIZE: u8 = 15;
/// The largest libraries that players pass around have 11 million.
const MOST_NODES: usize = 20_000_000;

const HAS_SIBLING: u8 = 0x80;
const HAS_NO_CHILD: u8 = 0x40;
/// Its last letter has the high bit set. Any other text ends with a NUL.
const HAS_OLD_COMMENT: u8 = 0x20;
const IS_MARKED: u8 = 0x10;
const HAS_COMMENT: u8 = 0x08;
/// The node only labels an empty point.
const IS_NO_MOVE: u8 = 0x02;
/// Two more bytes of flags follow. The lowest bit of the second says that the point has a label.
const HAS_MORE_FLAGS: u8 = 0x01;

pub(super) fn recognises(bytes: &[u8], hints: &Hints) -> bool {
    // The centre is also the letter x. But text has NULs only as UTF-16, or after its end.
    let has_inner_nul = || bytes.windows(2).any(|pair| pair[0] == 0 && pair[1] != 0);
    let is_utf16 = hints.encoding.is_some_and(|it| it.is_utf16());
    bytes.starts_with(SIGNATURE) || bytes.starts_with(&[CENTRE]) && !is_utf16 && has_inner_nul()
}

#[derive(Clone, Copy)]
struct StoredNode {
    /// 16 times the row from the top, and the column from 1. 0 is the root, or else a pass.
    point: u8,
    flags: u8,
    has_label: bool,
}

impl StoredNode {
    const fn has(self, flags: u8) -> bool {
        self.flags & flags != 0
    }

    fn square(self) -> Option<Square> {
        self.point.checked_sub(1).map(|it| Square::new(it % 16, it / 16))
    }

    fn texts(self) -> usize {
        usize::from(self.has(HAS_COMMENT | HAS_OLD_COMMENT)) + usize::from(self.has_label)
    }
}

pub(super) struct Library {
    nodes: Vec<StoredNode>,
    /// The comments and the labels in their order, each ended by a NUL.
    pub texts: Decoded,
    /// It ends within its header or within a text.
    is_cut_short: bool,
}

impl Library {
    pub fn new(bytes: &[u8], hints: &Hints) -> Result<Library, FileError> {
        let start = if bytes.starts_with(SIGNATURE) { HEADER_LENGTH } else { 0 };
        let (mut rest, mut is_cut_short) = (&bytes[start.min(bytes.len())..], bytes.len() < start);
        let (mut nodes, mut texts) = (Vec::<StoredNode>::new(), Vec::<u8>::new());
        while let Some(&[point, flags]) = rest.split_off(..2) {
            let more_flags = (flags & HAS_MORE_FLAGS != 0).then(|| rest.split_off(..2)).flatten();
            let has_label = more_flags.is_some_and(|flags| flags[1] & 1 != 0);
            let node = StoredNode { point, flags, has_label };
            for index in 0..node.texts() {
                let mask = if index == 0 && node.has(HAS_OLD_COMMENT) { 0x7f } else { 0xff };
                let Some(last) = rest.iter().position(|&byte| byte == 0 || byte > mask) else {
                    is_cut_short = true;
                    break;
                };
                texts.extend(rest[..=last].iter().map(|byte| byte & mask).filter(|&it| it != 0));
                texts.push(0);
                rest = rest.get((last + 1).next_multiple_of(2)..).unwrap_or_default();
            }
            if is_cut_short {
                break;
            } else if nodes.len() == MOST_NODES {
                return Err(FileError::TooManyNodes { limit: MOST_NODES });
            }
            nodes.push(node);
        }
        let texts = decode(&texts, hints.encoding);
        Ok(Library { nodes, texts: Decoded { text: texts.plain_lines(), ..texts }, is_cut_short })
    }

    pub fn caveats(&self) -> impl Iterator<Item = Caveat> {
        let count = |flag: u8| self.nodes.iter().filter(|node| node.has(flag)).count();
        let (branches, ends) = (count(HAS_SIBLING), count(HAS_NO_CHILD));
        // A saved position is one line without an end, whose moves have kept their flags.
        let is_open = self.nodes.last().is_some_and(|last| !last.has(HAS_NO_CHILD));
        let is_short = ends > 0 && ends + usize::from(is_open) <= branches;
        is_short.then_some(Caveat::VariationsMissing).into_iter().chain(self.damage())
    }

    /// Names the texts that do not fit the encoding. The others are no worse for them.
    fn damage(&self) -> Option<Caveat> {
        let owners = self.nodes.iter().flat_map(|node| std::iter::repeat_n(node, node.texts()));
        let texts = owners.zip(self.texts.text.split('\0')).filter(|_| self.texts.is_malformed);
        let mut damaged = texts.filter(|(_, text)| text.contains(char::REPLACEMENT_CHARACTER));
        let mv = damaged.next()?.0.square().map_or(Move::Pass, Move::Place);
        let first = Variant::Gomoku { size: SIZE, rule: Default::default() }.move_name(mv);
        let (count, encoding) = (1 + damaged.count(), self.texts.encoding.name());
        Some(Caveat::DamagedComments { count, encoding, first })
    }

    /// The library as one game, whose main line is the first move at each branch.
    pub fn game(&self, hints: &Hints) -> Result<Record, Fault> {
        let variant = hints.gomoku(Some(SIZE), None);
        let mut replay = Replay::new(Setup::usual(variant, Side::Black))?;
        let (mut tree, mut texts) = (Tree::new(), self.texts.text.split('\0'));
        let mut labels: Vec<(NodeId, String)> = Vec::new();
        // The parent of the next node, and whose move that is.
        let mut next = Some((Tree::ROOT, Side::Black));
        let (mut branch_points, mut main_end) = (Vec::<(NodeId, Side)>::new(), Tree::ROOT);
        for (index, &node) in self.nodes.iter().enumerate() {
            let (parent, side) = next.ok_or(Fault::MovesAfterLibrary)?;
            if node.has(HAS_SIBLING) {
                branch_points.push((parent, side));
            }
            if branch_points.len() >= DEEPEST_NESTING {
                return Err(Fault::TooDeep { limit: DEEPEST_NESTING });
            }
            let square = node.square();
            if square.is_some_and(|it| it.column().max(it.row()) == SIZE) {
                return Err(Fault::UnreadableText(format!("{:#04x}", node.point)));
            }
            let is_move = !node.has(IS_NO_MOVE) && (index > 0 || square.is_some());
            let mv = is_move.then(|| square.map_or(Move::Pass, Move::Place));
            let has_comment = node.has(HAS_COMMENT | HAS_OLD_COMMENT);
            let is_marked = node.has(IS_MARKED) && square.is_some();
            let id = match is_move || has_comment || is_marked {
                true => tree.add(parent, mv.map(|mv| (side, mv))),
                false => parent,
            };
            if has_comment {
                // A backspace parts a comment's title from its text.
                let comment = texts.next().unwrap_or_default().replace('\u{8}', "\n");
                tree.note("C", &escape(comment.trim()));
            }
            if let Some(square) = square.filter(|_| is_marked) {
                tree.note("MA", &square.letters());
            }
            if let Some((text, square)) = node.has_label.then(|| texts.next()).flatten().zip(square)
            {
                let label = format!("{}:{}", square.letters(), escape(text));
                if is_move { tree.note("LB", &label) } else { labels.push((parent, label)) }
            }
            let has_child = !node.has(HAS_NO_CHILD);
            if parent == main_end && (is_move || has_child) {
                main_end = id;
                mv.map_or(Ok(()), |mv| replay.push(Some(side), Some(mv), &variant.move_name(mv)))?;
            }
            let turn = if is_move { side.opponent() } else { side };
            next = if has_child { Some((id, turn)) } else { branch_points.pop() };
        }
        if self.is_cut_short {
            return Err(Fault::LibraryCutShort);
        }
        labels.sort_by_key(|&(id, _)| id);
        for same in labels.chunk_by(|one, next| one.0 == next.0) {
            tree.add_values(same[0].0, "LB", same.iter().map(|(_, label)| label.as_str()));
        }
        Ok(Record {
            tree: tree.has_notes_or_variations().then(|| Arc::new(tree)),
            is_rule_assumed: hints.assumes(None),
            ..replay.finish()
        })
    }
}
