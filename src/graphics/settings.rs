//! The settings that a screen remembers between calls: the constants and structs of `graphics.h`.

use super::Color;
use super::geometry::Rect;

/// A graphics mode. Each fills the whole window, so fewer rows mean taller pixels.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Mode {
    /// 640×200, with two pages: `VGALO`.
    VgaLo,
    /// 640×350, with two pages: `VGAMED`.
    VgaMed,
    /// 640×480, with one page: `VGAHI`.
    VgaHi,
}

impl Mode {
    pub(super) const fn rows(self) -> i32 {
        match self {
            Mode::VgaLo => 200,
            Mode::VgaMed => 350,
            Mode::VgaHi => 480,
        }
    }

    pub(super) fn has_page(self, page: i32) -> bool {
        page == 0 || (page == 1 && self != Mode::VgaHi)
    }
}

/// How a new pixel combines with the one on the screen: `COPY_PUT` and its kin.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum WriteMode {
    /// Replaces it.
    Copy,
    /// Exclusive or: drawing twice restores the screen.
    Xor,
    /// Inclusive or.
    Or,
    /// And.
    And,
    /// Replaces it with the inverse of the new pixel.
    Not,
}

impl WriteMode {
    /// Combines the numbers of two colours.
    pub(super) const fn combine(self, old: u8, new: u8) -> u8 {
        match self {
            WriteMode::Copy => new,
            WriteMode::Xor => old ^ new,
            WriteMode::Or => old | new,
            WriteMode::And => old & new,
            WriteMode::Not => new ^ 15,
        }
    }
}

/// The dashes of a line: `SOLID_LINE` and its kin.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LineStyle {
    /// Unbroken.
    Solid,
    /// Two pixels on, two off.
    Dotted,
    /// Short and long dashes.
    Center,
    /// Five pixels on, three off.
    Dashed,
    /// A pixel for each set bit, the lowest bit first.
    UserBit(u16),
}

impl LineStyle {
    pub(super) const fn bits(self) -> u16 {
        match self {
            LineStyle::Solid => 0xffff,
            LineStyle::Dotted => 0xcccc,
            LineStyle::Center => 0xfc78,
            LineStyle::Dashed => 0xf8f8,
            LineStyle::UserBit(bits) => bits,
        }
    }
}

/// The width of lines and curves.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Thickness {
    /// One pixel: `NORM_WIDTH`.
    Norm,
    /// Three pixels: `THICK_WIDTH`.
    Thick,
}

/// What `setlinestyle` set.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct LineSettings {
    /// The dashes of straight lines.
    pub style: LineStyle,
    /// The width of lines and curves.
    pub thickness: Thickness,
}

impl LineSettings {
    pub(super) const INITIAL: LineSettings =
        LineSettings { style: LineStyle::Solid, thickness: Thickness::Norm };
}

/// A pattern to fill with: `SOLID_FILL` and its kin. Its gaps get the background colour.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fill {
    /// The background colour.
    Empty,
    /// The fill colour.
    Solid,
    /// Horizontal lines.
    Line,
    /// Thin `///`.
    LtSlash,
    /// Thick `///`.
    Slash,
    /// Thick `\\\`.
    BkSlash,
    /// Thin `\\\`.
    LtBkSlash,
    /// A square grid.
    Hatch,
    /// A diagonal grid.
    XHatch,
    /// A fine weave.
    Interleave,
    /// Dots far apart.
    WideDot,
    /// Dots close together.
    CloseDot,
    /// The pattern last given to `setfillpattern`.
    User,
}

/// What `setfillstyle` set.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct FillSettings {
    /// The pattern.
    pub pattern: Fill,
    /// The colour of the pattern's set bits.
    pub color: Color,
}

impl FillSettings {
    pub(super) const INITIAL: FillSettings =
        FillSettings { pattern: Fill::Solid, color: Color::White };
}

/// A typeface. All but the first are stroked: made of lines, so that they stay smooth in any size.
///
/// They have the widths and heights of Borland's fonts, and the shapes of Hershey's. Without the
/// feature `full` they keep their sizes, but all show the default font's letters in outline.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Font {
    /// The 8×8 bitmap font: `DEFAULT_FONT`.
    Default,
    /// Heavy, with serifs: `TRIPLEX_FONT`.
    Triplex,
    /// Tiny and plain: `SMALL_FONT`.
    Small,
    /// Without serifs, in double lines: `SANS_SERIF_FONT`.
    SansSerif,
    /// Black letter: `GOTHIC_FONT`.
    Gothic,
    /// Handwriting: `SCRIPT_FONT`.
    Script,
    /// Plain, in single lines: `SIMPLEX_FONT`.
    Simplex,
    /// Heavy italics: `TRIPLEX_SCR_FONT`.
    TriplexScr,
    /// With serifs, in double lines: `COMPLEX_FONT`.
    Complex,
    /// Large and plain: `EUROPEAN_FONT`.
    European,
    /// Large, in double lines: `BOLD_FONT`.
    Bold,
}

/// Which way text runs.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Direction {
    /// From left to right: `HORIZ_DIR`.
    Horiz,
    /// From bottom to top: `VERT_DIR`.
    Vert,
}

/// Which part of the text stands at the given x.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Horizontal {
    /// `LEFT_TEXT`
    Left,
    /// `CENTER_TEXT`
    Center,
    /// `RIGHT_TEXT`
    Right,
}

/// Which part of the text stands at the given y.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Vertical {
    /// `BOTTOM_TEXT`
    Bottom,
    /// `CENTER_TEXT`
    Center,
    /// `TOP_TEXT`
    Top,
}

/// What `settextstyle` and `settextjustify` set.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct TextSettings {
    /// The typeface.
    pub font: Font,
    /// Which way text runs.
    pub direction: Direction,
    /// The size, as [`Screen::settextstyle`](super::Screen::settextstyle) explains it.
    pub size: i32,
    /// The justification in x.
    pub horizontal: Horizontal,
    /// The justification in y.
    pub vertical: Vertical,
}

impl TextSettings {
    pub(super) const INITIAL: TextSettings = TextSettings {
        font: Font::Default,
        direction: Direction::Horiz,
        size: 1,
        horizontal: Horizontal::Left,
        vertical: Vertical::Top,
    };
}

/// The part of the screen that is drawn in, edges included.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Viewport {
    /// The first column, and the origin's x.
    pub left: i32,
    /// The first row, and the origin's y.
    pub top: i32,
    /// The last column.
    pub right: i32,
    /// The last row.
    pub bottom: i32,
    /// Whether drawing stops at its edges, rather than at the screen's.
    pub clip: bool,
}

impl Viewport {
    pub(super) const fn rect(self) -> Rect {
        Rect {
            left: self.left as i64,
            top: self.top as i64,
            right: self.right as i64,
            bottom: self.bottom as i64,
        }
    }
}

/// Where the last arc lay, for joining lines to its ends.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct ArcCoords {
    /// Its centre, as (x, y).
    pub centre: (i32, i32),
    /// The point at its start angle.
    pub start: (i32, i32),
    /// The point at its end angle.
    pub end: (i32, i32),
}
