//! The shapes of characters as bitmaps: 8×8 for the default font, and 16 rows high for the
//! console and for Chinese.

use font8x8::{
    BASIC_FONTS, BLOCK_FONTS, BOX_FONTS, GREEK_FONTS, LATIN_FONTS, MISC_FONTS, UnicodeFonts,
};

/// The signs of DOS's code page 437 that `font8x8` lacks. Each byte is a row, from the top.
#[rustfmt::skip]
const DOS_SIGNS: [(char, u64); 40] = [
    ('☺', 0x3e41_5541_5d41_3e00), ('☻', 0x3e7f_6b7f_5d63_3e00), ('♥', 0x367f_7f7f_3e1c_0800),
    ('♦', 0x081c_3e7f_3e1c_0800), ('♣', 0x1c1c_6b7f_6b08_1c00), ('♠', 0x081c_3e7f_7f08_1c00),
    ('•', 0x0000_1c1c_1c00_0000), ('◘', 0xffff_e3e3_e3ff_ffff), ('○', 0x001c_2222_221c_0000),
    ('◙', 0xffe3_dddd_dde3_ffff), ('♂', 0x7060_5e09_0909_0600), ('♀', 0x1c22_221c_083e_0800),
    ('♪', 0x1828_4808_0e0f_0600), ('♫', 0x7c44_7c44_6477_3300), ('☼', 0x082a_1c77_1c2a_0800),
    ('►', 0x030f_3f7f_3f0f_0300), ('◄', 0x6078_7e7f_7e78_6000), ('↕', 0x081c_2a08_2a1c_0800),
    ('‼', 0x3636_3636_3600_3600), ('▬', 0x0000_0000_7f7f_0000), ('↨', 0x081c_2a08_2a1c_087f),
    ('↑', 0x081c_2a08_0808_0800), ('↓', 0x0808_0808_2a1c_0800), ('→', 0x0010_207f_2010_0000),
    ('←', 0x0004_027f_0204_0000), ('∟', 0x0002_0202_023e_0000), ('↔', 0x0000_227f_2200_0000),
    ('▲', 0x0808_1c1c_3e3e_7f00), ('▼', 0x7f3e_3e1c_1c08_0800), ('⌂', 0x0008_1422_4141_7f00),
    ('∞', 0x0000_3649_4936_0000), ('∩', 0x001c_2222_2222_2200), ('≡', 0x003f_003f_003f_0000),
    ('⌠', 0x3048_0808_0808_0808), ('⌡', 0x0808_0808_0809_0600), ('≈', 0x0026_1900_2619_0000),
    ('∙', 0x0000_0018_1800_0000), ('√', 0x7010_1010_1314_1800), ('ⁿ', 0x0e12_1212_0000_0000),
    ('■', 0x0000_3e3e_3e3e_0000),
];

/// Whether a character takes two cells of the console, as Chinese ones do.
pub(crate) fn is_wide(character: char) -> bool {
    matches!(character,
        '\u{1100}'..='\u{115f}' // Korean letters
        | '\u{2460}'..='\u{24ff}' // numbers in circles
        | '\u{2e80}'..='\u{a4cf}' // Chinese and Japanese, with their punctuation
        | '\u{ac00}'..='\u{d7a3}' // Korean syllables
        | '\u{f900}'..='\u{faff}' | '\u{fe30}'..='\u{fe6f}' // more Chinese
        | '\u{ff01}'..='\u{ff60}' | '\u{ffe0}'..='\u{ffe6}' // full-width forms
        | '\u{10000}'..) // emoji and rare Chinese
}

/// A character's eight rows in the default font, the lowest bit on the left. One that the font
/// lacks is its console cell at half the height.
pub(crate) fn of_default_font(character: char) -> [u8; 8] {
    small(character).unwrap_or_else(|| {
        let rows = Glyph::of_cell(character).rows;
        std::array::from_fn(|y| (rows[2 * y] | rows[2 * y + 1]) as u8)
    })
}

fn small(character: char) -> Option<[u8; 8]> {
    let fonts: [&dyn UnicodeFonts; 6] =
        [&BASIC_FONTS, &LATIN_FONTS, &GREEK_FONTS, &BOX_FONTS, &BLOCK_FONTS, &MISC_FONTS];
    fonts.iter().find_map(|font| font.get(character)).or_else(|| {
        let (_, rows) = DOS_SIGNS.iter().find(|(sign, _)| *sign == character)?;
        Some(rows.to_be_bytes())
    })
}

/// A bitmap of sixteen rows, the lowest bit on the left.
pub(crate) struct Glyph {
    pub rows: [u16; 16],
    /// 8 or 16.
    pub width: i32,
}

impl Glyph {
    /// What a cell of the console shows, or two cells if the character [`is_wide`].
    pub fn of_cell(character: char) -> Glyph {
        let width = if is_wide(character) { 16 } else { 8 };
        match (Glyph::unifont(character), small(character)) {
            (Some(glyph), _) if glyph.width == width => glyph,
            (_, Some(rows)) if width == 8 => Glyph::doubled(rows),
            (Some(glyph), _) if width == 16 => {
                Glyph { rows: glyph.rows.map(|row| row << 4), width }
            }
            (Some(glyph), _) => {
                let halve =
                    |row: u16| (0..8).map(|x| u16::from(row >> (2 * x) & 3 != 0) << x).sum();
                Glyph { rows: glyph.rows.map(halve), width }
            }
            (None, _) => Glyph::missing(width),
        }
    }

    /// An 8×8 bitmap with every row doubled.
    pub fn doubled(rows: [u8; 8]) -> Glyph {
        Glyph { rows: std::array::from_fn(|y| rows[y / 2].into()), width: 8 }
    }

    /// The box that stands for a character which no font has.
    pub fn missing(width: i32) -> Glyph {
        let row = |y: usize| match y {
            1 | 13 => (1 << (width - 1)) - 1,
            2..=12 => 1 << (width - 2) | 1,
            _ => 0,
        };
        Glyph { rows: std::array::from_fn(row), width }
    }

    /// The character as Unifont has it.
    #[cfg(feature = "full")]
    pub fn unifont(character: char) -> Option<Glyph> {
        Some(match unifont::get_glyph(character)? {
            unifont::Glyph::Halfwidth(rows) => {
                Glyph { rows: rows.map(|row| row.reverse_bits().into()), width: 8 }
            }
            unifont::Glyph::Fullwidth(rows) => {
                Glyph { rows: rows.map(u16::reverse_bits), width: 16 }
            }
        })
    }

    /// Unifont is a package, which only the feature `full` brings.
    #[cfg(not(feature = "full"))]
    pub fn unifont(_: char) -> Option<Glyph> {
        None
    }
}
