//! Borland's project files.
//!
//! That of Turbo C 2 is text, with a file on each line. The later ones have a heading and then
//! records, each with 16 bits for its kind and 16 for its length.

use crate::turbo_c::machine::Model;

const SIGNATURE: &[u8] = b"Turbo C Project File ";
const HEADING_SIZE: usize = 32;
/// This record holds one record for each of the compiler's options.
const OPTIONS: u16 = 0x32;
/// The option that counts tiny, small, medium, compact, large and huge from 0.
const MODEL: u16 = 0xfc;
/// The option that holds the macros, with a `;` between them.
const DEFINES: u16 = 0x133;
const ITEMS: u16 = 0x35;
const ITEM_SIZE: usize = 108;
const START_OF_NAME: usize = 20;

pub struct Prj {
    /// DOS paths, as the author's computer had them.
    pub items: Vec<String>,
    /// `None` for the small one, which a project has whether or not its author chose it.
    pub model: Option<Model>,
    /// Each is `NAME` or `NAME=VALUE`.
    pub defines: Vec<String>,
}

impl Prj {
    pub fn read(bytes: &[u8]) -> Prj {
        if !bytes.starts_with(SIGNATURE) {
            let text = String::from_utf8_lossy(bytes);
            // The headers that a file depends on follow it in parentheses.
            let names = text.lines().filter_map(|it| it.split('(').next()).map(str::trim);
            let whole = |it: &str| if it.contains('.') { it.into() } else { format!("{it}.c") };
            return Prj { items: names.map(whole).collect(), model: None, defines: Vec::new() };
        }
        let records = bytes.get(HEADING_SIZE..).unwrap_or_default();
        let text = |bytes: &[u8]| {
            String::from_utf8_lossy(bytes.split(|&it| it == 0).next().unwrap_or_default())
                .into_owned()
        };
        let (items, options) = (record(records, ITEMS), record(records, OPTIONS));
        let defines = text(record(options, DEFINES));
        let defines = defines.split(';').map(str::trim).filter(|it| !it.is_empty());
        Prj {
            items: items.chunks_exact(ITEM_SIZE).map(|it| text(&it[START_OF_NAME..])).collect(),
            model: matches!(record(options, MODEL), [2..=5]).then_some(Model::Large),
            defines: defines.map(Into::into).collect(),
        }
    }
}

/// What the first record of this kind holds, or nothing.
fn record(mut records: &[u8], kind: u16) -> &[u8] {
    while let [a, b, c, d, rest @ ..] = records {
        let length = usize::from(u16::from_le_bytes([*c, *d]));
        match rest.split_at_checked(length) {
            Some((contents, _)) if u16::from_le_bytes([*a, *b]) == kind => return contents,
            Some((_, others)) => records = others,
            None => break,
        }
    }
    &[]
}
