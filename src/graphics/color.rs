//! The sixteen colours, and the shades that they can show.

/// One of the 16 palette entries, named after what it shows until the palette is changed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Color {
    /// 0, the background
    Black,
    /// 1
    Blue,
    /// 2
    Green,
    /// 3
    Cyan,
    /// 4
    Red,
    /// 5
    Magenta,
    /// 6
    Brown,
    /// 7
    LightGray,
    /// 8
    DarkGray,
    /// 9
    LightBlue,
    /// 10
    LightGreen,
    /// 11
    LightCyan,
    /// 12
    LightRed,
    /// 13
    LightMagenta,
    /// 14
    Yellow,
    /// 15
    White,
}

impl Color {
    /// The colours by their numbers in C.
    pub const ALL: [Color; 16] = [
        Color::Black,
        Color::Blue,
        Color::Green,
        Color::Cyan,
        Color::Red,
        Color::Magenta,
        Color::Brown,
        Color::LightGray,
        Color::DarkGray,
        Color::LightBlue,
        Color::LightGreen,
        Color::LightCyan,
        Color::LightRed,
        Color::LightMagenta,
        Color::Yellow,
        Color::White,
    ];
}

/// The colour with this number. As in Turbo C, only the low four bits count: 17 is `Blue`.
impl From<i32> for Color {
    fn from(number: i32) -> Color {
        Color::ALL[(number & 15) as usize]
    }
}

/// One of the 64 shades that a palette entry can show.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Ega(u8);

impl Ega {
    /// The shade with these six bits, `rgbRGB`: a capital adds two thirds of full brightness
    /// and a small letter one third. Higher bits are ignored.
    pub const fn new(bits: u8) -> Ega {
        Ega(bits & 0b11_1111)
    }

    /// The shade that `color` has at the start: `Ega::of(Color::Brown)` is `EGA_BROWN`.
    pub const fn of(color: Color) -> Ega {
        Ega([0, 1, 2, 3, 4, 5, 20, 7, 56, 57, 58, 59, 60, 61, 62, 63][color as usize])
    }

    /// The six bits.
    pub const fn bits(self) -> u8 {
        self.0
    }

    pub(crate) fn rgb(self) -> u32 {
        let bit = |number: u8| u32::from(self.0 >> number & 1);
        let channel = |number: u8| bit(number) * 0xaa + bit(number + 3) * 0x55;
        channel(2) << 16 | channel(1) << 8 | channel(0)
    }
}

/// The shade of each [`Color`]; index it by one. The default is `getdefaultpalette`'s.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Palette([Ega; 16]);

impl Default for Palette {
    fn default() -> Palette {
        Palette(Color::ALL.map(Ega::of))
    }
}

impl std::ops::Index<Color> for Palette {
    type Output = Ega;

    fn index(&self, color: Color) -> &Ega {
        &self.0[color as usize]
    }
}

impl std::ops::IndexMut<Color> for Palette {
    fn index_mut(&mut self, color: Color) -> &mut Ega {
        &mut self.0[color as usize]
    }
}
