//! Colours, styles, pages and the viewport: setting them, and asking for them.

use super::shapes::text_at;
use super::{
    ERROR, INVALID_FONT_NUMBER, choose, has_256_colours, ints, look, refuse, set, store_ints,
};
use crate::graphics::{
    Color, Direction, Ega, Fill, Font, Horizontal, LineStyle, Thickness, Vertical, WriteMode,
};
use crate::turbo_c::library::{Call, Far};

// The enumerations, by their numbers in C.
const FILLS: [Fill; 12] = {
    use Fill::*;
    [
        Empty, Solid, Line, LtSlash, Slash, BkSlash, LtBkSlash, Hatch, XHatch, Interleave, WideDot,
        CloseDot,
    ]
};
const FONTS: [Font; 11] = {
    use Font::*;
    [
        Default, Triplex, Small, SansSerif, Gothic, Script, Simplex, TriplexScr, Complex, European,
        Bold,
    ]
};
const ACROSS: [Horizontal; 3] = [Horizontal::Left, Horizontal::Center, Horizontal::Right];
const UP: [Vertical; 3] = [Vertical::Bottom, Vertical::Center, Vertical::Top];

/// The settings that the getters give back as they were set, although the screen keeps less.
#[derive(Clone)]
pub struct Given {
    pub color: i16,
    background: i16,
    pub fill_color: i16,
    /// The style, the user's bits and the thickness.
    line: [i16; 3],
    direction: i16,
}

impl Default for Given {
    fn default() -> Given {
        Given::new(15)
    }
}

impl Given {
    pub fn new(last_colour: u8) -> Given {
        let color = last_colour.into();
        Given { color, background: 0, fill_color: color, line: [0, 0, 1], direction: 0 }
    }
}

/// A colour to draw in. Only the bits count that the mode has.
pub fn ink(call: &Call, number: i16) -> Color {
    color(number & i16::from(call.video.last_colour()))
}

fn last_colour(call: &Call) -> i16 {
    if has_256_colours(call) { 255 } else { call.video.last_colour().into() }
}

fn color(number: i16) -> Color {
    i32::from(number).into()
}

natives! { call;
    fn graphdefaults() {
        set(call, &|it| it.graphdefaults());
        call.video.fit_bgi();
        call.charge(100.0);
        call.library.graphics.given = Given::new(call.video.last_colour());
    }
    fn getmaxx() -> i16 { look(call).getmaxx() as i16 }
    fn getmaxy() -> i16 { look(call).getmaxy() as i16 }
    fn setactivepage(page: i16) { set(call, &|it| it.setactivepage(page.into())) }
    fn setvisualpage(page: i16) { set(call, &|it| it.setvisualpage(page.into())) }
    fn setviewport() {
        let [left, top, right, bottom, clip] = ints(call);
        set(call, &|it| it.setviewport(left, top, right, bottom, clip != 0));
        let is_in_text_mode = call.video.graphics().is_none();
        let it = look(call).getviewsettings();
        if !is_in_text_mode && [it.left, it.top, it.right, it.bottom] != [left, top, right, bottom] {
            refuse(call, ERROR);
        }
    }
    fn getviewsettings(to: Far) {
        let it = look(call).getviewsettings();
        store_ints(call, to, &[it.left, it.top, it.right, it.bottom, it.clip.into()]);
    }
    fn setaspectratio() {
        match ints(call) {
            [width, height] if width.min(height) > 0 => set(call, &|it| it.setaspectratio(width, height)),
            _ => refuse(call, ERROR),
        }
    }
    fn getaspectratio(x: Far, y: Far) {
        let (width, height) = look(call).getaspectratio();
        store_ints(call, x, &[width]);
        store_ints(call, y, &[height]);
    }

    fn setcolor(number: i16) {
        let ink = ink(call, number);
        set(call, &|it| it.setcolor(ink));
        call.library.graphics.given.color = number;
    }
    fn getcolor() -> i16 { call.library.graphics.given.color }
    fn setbkcolor(number: i16) {
        set(call, &|it| it.setbkcolor(color(number)));
        call.library.graphics.given.background = number;
    }
    fn getbkcolor() -> i16 { call.library.graphics.given.background }
    fn getmaxcolor() -> i16 { last_colour(call) }
    fn getpalettesize() -> i16 { last_colour(call) + 1 }
    fn setpalette(number: i16, shade: u8) {
        set(call, &|it| it.setpalette(color(number), Ega::new(shade)));
    }
    // A shade of -1 leaves its colour as it is.
    fn setallpalette(palette: Far) {
        let shades = call.read(palette.0.plus(1), Color::ALL.len());
        for (color, shade) in Color::ALL.into_iter().zip(shades).filter(|it| it.1 != u8::MAX) {
            set(call, &|it| it.setpalette(color, Ega::new(shade)));
        }
    }
    fn getpalette(to: Far) {
        let palette = look(call).getpalette();
        let shades = Color::ALL.map(|color| palette[color].bits());
        call.write(to.0, &[&[shades.len() as u8][..], &shades].concat());
    }
    fn setrgbpalette(entry: u8, red: u8, green: u8, blue: u8) {
        call.charge(20.0);
        call.video.set_colours(entry, &[red, green, blue]);
    }

    fn moveto() {
        let [x, y] = ints(call);
        set(call, &|it| it.moveto(x, y));
    }
    fn moverel() {
        let [dx, dy] = ints(call);
        set(call, &|it| it.moverel(dx, dy));
    }
    fn getx() -> i16 { look(call).getx() as i16 }
    fn gety() -> i16 { look(call).gety() as i16 }
    fn getarccoords(to: Far) {
        let it = look(call).getarccoords();
        store_ints(call, to, [it.centre, it.start, it.end].map(<[i32; 2]>::from).as_flattened());
    }
    fn setlinestyle(style: i16, bits: i16, width: i16) {
        use LineStyle::*;
        let thickness = if width == 3 { Thickness::Thick } else { Thickness::Norm };
        if let Some(dashes) = choose(&[Solid, Dotted, Center, Dashed, UserBit(bits as u16)], style) {
            set(call, &|it| it.setlinestyle(dashes, thickness));
            call.library.graphics.given.line = [style, bits, width];
        } else {
            refuse(call, ERROR);
        }
    }
    fn getlinesettings(to: Far) {
        store_ints(call, to, &call.library.graphics.given.line.map(i32::from));
    }
    fn setwritemode(mode: i16) {
        set(call, &|it| it.setwritemode(if mode & 1 == 1 { WriteMode::Xor } else { WriteMode::Copy }));
    }

    fn setfillstyle(pattern: i16, number: i16) {
        if pattern == Fill::User as i16 {
            // Only `setfillpattern` chooses it. Many programs say so again, which does no harm.
            call.library.graphics.result = ERROR;
        } else if let Some(pattern) = choose(&FILLS, pattern) {
            let ink = ink(call, number);
            set(call, &|it| it.setfillstyle(pattern, ink));
            call.library.graphics.given.fill_color = number;
        } else {
            refuse(call, ERROR);
        }
    }
    fn setfillpattern(rows: Far, number: i16) {
        let (rows, ink) = (call.read(rows.0, 8), ink(call, number));
        set(call, &|it| it.setfillpattern(std::array::from_fn(|y| rows[y]), ink));
        call.library.graphics.given.fill_color = number;
    }
    fn getfillsettings(to: Far) {
        let pattern = look(call).getfillsettings().pattern;
        store_ints(call, to, &[pattern as i32, call.library.graphics.given.fill_color.into()]);
    }
    fn getfillpattern(to: Far) {
        let rows = look(call).getfillpattern();
        call.write(to.0, &rows);
    }

    fn settextstyle(font: i16, direction: i16, size: i16) {
        // Other directions than the two count as vertical, but only in a stroked font.
        let is_vertical = direction == 1 || (direction != 0 && font != 0);
        let way = if is_vertical { Direction::Vert } else { Direction::Horiz };
        if let Some(font) = choose(&FONTS, font) {
            set(call, &|it| it.settextstyle(font, way, size.into()));
            call.library.graphics.given.direction = direction;
        } else {
            set(call, &|it| it.settextstyle(Font::Default, Direction::Horiz, 1));
            call.library.graphics.given.direction = 0;
            refuse(call, INVALID_FONT_NUMBER);
        }
    }
    fn settextjustify(across: i16, up: i16) {
        match choose(&ACROSS, across).zip(choose(&UP, up)) {
            Some((across, up)) => set(call, &|it| it.settextjustify(across, up)),
            None => refuse(call, ERROR),
        }
    }
    fn setusercharsize() {
        match ints(call) {
            [a, b, c, d] if a.min(b).min(c).min(d) > 0 => {
                set(call, &|it| it.setusercharsize(a, b, c, d))
            }
            _ => refuse(call, ERROR),
        }
    }
    fn gettextsettings(to: Far) {
        let it = look(call).gettextsettings();
        let (font, direction) = (it.font as i32, call.library.graphics.given.direction.into());
        store_ints(call, to, &[font, direction, it.size, it.horizontal as i32, it.vertical as i32]);
    }
    fn textwidth(text: Far) -> i16 {
        let text = text_at(call, text);
        look(call).textwidth(&text) as i16
    }
    fn textheight(text: Far) -> i16 {
        let text = text_at(call, text);
        look(call).textheight(&text) as i16
    }
}
