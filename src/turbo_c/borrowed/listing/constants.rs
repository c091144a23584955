//! The named constants of `graphics.h`.

use crate::graphics::{Color, Ega};

const COLORS: &str = "BLACK BLUE GREEN CYAN RED MAGENTA BROWN LIGHTGRAY DARKGRAY LIGHTBLUE \
    LIGHTGREEN LIGHTCYAN LIGHTRED LIGHTMAGENTA YELLOW WHITE";

/// Each of these enumerations counts from 0.
const ENUMERATIONS: [&str; 9] = [
    COLORS,
    "EMPTY_FILL SOLID_FILL LINE_FILL LTSLASH_FILL SLASH_FILL BKSLASH_FILL LTBKSLASH_FILL \
     HATCH_FILL XHATCH_FILL INTERLEAVE_FILL WIDE_DOT_FILL CLOSE_DOT_FILL USER_FILL",
    "SOLID_LINE DOTTED_LINE CENTER_LINE DASHED_LINE USERBIT_LINE",
    "COPY_PUT XOR_PUT OR_PUT AND_PUT NOT_PUT",
    "LEFT_TEXT CENTER_TEXT RIGHT_TEXT",
    "BOTTOM_TEXT CENTER_TEXT TOP_TEXT",
    "HORIZ_DIR VERT_DIR",
    "DEFAULT_FONT TRIPLEX_FONT SMALL_FONT SANS_SERIF_FONT GOTHIC_FONT SCRIPT_FONT SIMPLEX_FONT \
     TRIPLEX_SCR_FONT COMPLEX_FONT EUROPEAN_FONT BOLD_FONT",
    "VGALO VGAMED VGAHI",
];

pub fn value(name: &str) -> Option<i32> {
    let position = |names: &str, name: &str| names.split(' ').position(|known| known == name);
    if let Some(color) = name.strip_prefix("EGA_") {
        return Some(Ega::of(Color::ALL[position(COLORS, color)?]).bits().into());
    }
    match name {
        "USER_CHAR_SIZE" => Some(0),
        "NORM_WIDTH" => Some(1),
        "THICK_WIDTH" => Some(3),
        _ => {
            ENUMERATIONS.iter().find_map(|names| position(names, name)).map(|number| number as i32)
        }
    }
}
