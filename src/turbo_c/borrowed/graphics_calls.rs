//! The one table of `graphics.h`, for `draw` and for `run`. It turns a C call, whose arguments are
//! all numbers, into a typed call on the screen.

use super::call::{Arguments, CallError, Expected};
use crate::graphics::{
    Color, Direction, Ega, Fill, Font, Horizontal, Image, LineStyle, Mode, Screen, Thickness,
    Vertical, WriteMode,
};

/// Carries out the call, and gives the numbers of its result, if it has one.
pub fn run(screen: &mut Screen, name: &str, a: &mut Arguments) -> Result<Vec<i32>, CallError> {
    match name {
        "putpixel" => screen.putpixel(a.int()?, a.int()?, a.color()?),
        "line" => screen.line(a.int()?, a.int()?, a.int()?, a.int()?),
        "moveto" => screen.moveto(a.int()?, a.int()?),
        "moverel" => screen.moverel(a.int()?, a.int()?),
        "lineto" => screen.lineto(a.int()?, a.int()?),
        "linerel" => screen.linerel(a.int()?, a.int()?),
        "rectangle" => screen.rectangle(a.int()?, a.int()?, a.int()?, a.int()?),
        "bar" => screen.bar(a.int()?, a.int()?, a.int()?, a.int()?),
        "bar3d" => screen.bar3d(a.int()?, a.int()?, a.int()?, a.int()?, a.int()?, a.int()? != 0),
        "circle" => screen.circle(a.int()?, a.int()?, a.int()?),
        "arc" => screen.arc(a.int()?, a.int()?, a.int()?, a.int()?, a.int()?),
        "ellipse" => screen.ellipse(a.int()?, a.int()?, a.int()?, a.int()?, a.int()?, a.int()?),
        "fillellipse" => screen.fillellipse(a.int()?, a.int()?, a.int()?, a.int()?),
        "pieslice" => screen.pieslice(a.int()?, a.int()?, a.int()?, a.int()?, a.int()?),
        "sector" => screen.sector(a.int()?, a.int()?, a.int()?, a.int()?, a.int()?, a.int()?),
        "drawpoly" => screen.drawpoly(&points(a)?),
        "fillpoly" => screen.fillpoly(&points(a)?),
        "floodfill" => screen.floodfill(a.int()?, a.int()?, a.color()?),
        "outtext" => screen.outtext(&a.text()?),
        "outtextxy" => screen.outtextxy(a.int()?, a.int()?, &a.text()?),
        "cleardevice" => screen.cleardevice(),
        "clearviewport" => screen.clearviewport(),
        "graphdefaults" => screen.graphdefaults(),
        "setviewport" => screen.setviewport(a.int()?, a.int()?, a.int()?, a.int()?, a.int()? != 0),
        "setcolor" => screen.setcolor(a.color()?),
        "setbkcolor" => screen.setbkcolor(a.color()?),
        "setpalette" => screen.setpalette(a.color()?, Ega::new(a.bits(64)? as u8)),
        "setfillstyle" => screen.setfillstyle(a.one_of(&FILLS)?, a.color()?),
        "setfillpattern" => screen.setfillpattern(rows(a)?, a.color()?),
        "setlinestyle" => screen.setlinestyle(line_style(a)?, thickness(a)?),
        "setwritemode" => screen.setwritemode(a.one_of(&WRITE_MODES[..2])?),
        "settextstyle" => screen.settextstyle(a.one_of(&FONTS)?, a.one_of(&DIRECTIONS)?, a.int()?),
        "setusercharsize" => screen.setusercharsize(ratio(a)?, ratio(a)?, ratio(a)?, ratio(a)?),
        "setaspectratio" => screen.setaspectratio(ratio(a)?, ratio(a)?),
        "setgraphmode" => screen.setgraphmode(a.one_of(&MODES)?),
        "setactivepage" => screen.setactivepage(a.one_of(&[0, 1])?),
        "setvisualpage" => screen.setvisualpage(a.one_of(&[0, 1])?),
        "settextjustify" => {
            screen.settextjustify(a.one_of(&ACROSS)?, a.one_of(&UP)?);
        }
        _ if !a.is_strict() => return run_for_program(screen, name, a),
        _ if name.starts_with("get") || PROGRAM_ONLY.contains(&name) => {
            return Err(CallError::NeedsProgram);
        }
        _ => return Err(CallError::NoSuchFunction),
    }
    a.finish().map(|()| Vec::new())
}

const PROGRAM_ONLY: [&str; 5] =
    ["putimage", "imagesize", "textwidth", "textheight", "setallpalette"];

/// The calls that need variables. A struct is given as its fields, in Borland's order.
fn run_for_program(
    screen: &mut Screen,
    name: &str,
    a: &mut Arguments,
) -> Result<Vec<i32>, CallError> {
    Ok(match name {
        "putimage" => {
            let (left, top, width) = (a.int()?, a.int()?, a.within(1, 640)?);
            let (mode, pixels) = (a.one_of(&WRITE_MODES)?, a.bytes()?);
            screen.putimage(left, top, &Image::from_bytes(pixels, width as usize), mode);
            Vec::new()
        }
        "setallpalette" => {
            for (color, &shade) in Color::ALL.into_iter().zip(a.array()?).filter(|it| *it.1 != -1) {
                screen.setpalette(color, Ega::new(shade as u8));
            }
            Vec::new()
        }
        "getpixel" => vec![screen.getpixel(a.int()?, a.int()?) as i32],
        "getx" => vec![screen.getx()],
        "gety" => vec![screen.gety()],
        "getmaxy" => vec![screen.getmaxy()],
        "getcolor" => vec![screen.getcolor() as i32],
        "getbkcolor" => vec![screen.getbkcolor() as i32],
        "getgraphmode" => vec![number(&MODES, screen.getgraphmode())],
        "textwidth" => vec![screen.textwidth(&a.text()?)],
        "textheight" => vec![screen.textheight(&a.text()?)],
        "getaspectratio" => <[i32; 2]>::from(screen.getaspectratio()).into(),
        "getfillpattern" => screen.getfillpattern().map(i32::from).into(),
        "getpalette" => Color::ALL.map(|color| screen.getpalette()[color].bits().into()).into(),
        "getviewsettings" => {
            let it = screen.getviewsettings();
            vec![it.left, it.top, it.right, it.bottom, it.clip.into()]
        }
        "getlinesettings" => {
            let it = screen.getlinesettings();
            let bits = if let LineStyle::UserBit(bits) = it.style { bits } else { 0 };
            let thickness = if it.thickness == Thickness::Thick { 3 } else { 1 };
            vec![number(&line_styles(bits), it.style), bits.into(), thickness]
        }
        "getfillsettings" => {
            let it = screen.getfillsettings();
            vec![number(&FILLS, it.pattern), it.color as i32]
        }
        "gettextsettings" => {
            let it = screen.gettextsettings();
            let (across, up) = (number(&ACROSS, it.horizontal), number(&UP, it.vertical));
            vec![number(&FONTS, it.font), number(&DIRECTIONS, it.direction), it.size, across, up]
        }
        "getarccoords" => {
            let it = screen.getarccoords();
            [it.centre, it.start, it.end].into_iter().flat_map(<[i32; 2]>::from).collect()
        }
        _ => return Err(CallError::NoSuchFunction),
    })
}

// The enumerations, by their numbers in C.
const FILLS: [Fill; 13] = {
    use Fill::*;
    [
        Empty, Solid, Line, LtSlash, Slash, BkSlash, LtBkSlash, Hatch, XHatch, Interleave, WideDot,
        CloseDot, User,
    ]
};
const FONTS: [Font; 11] = {
    use Font::*;
    [
        Default, Triplex, Small, SansSerif, Gothic, Script, Simplex, TriplexScr, Complex, European,
        Bold,
    ]
};
pub const MODES: [Mode; 3] = [Mode::VgaLo, Mode::VgaMed, Mode::VgaHi];
const WRITE_MODES: [WriteMode; 5] =
    [WriteMode::Copy, WriteMode::Xor, WriteMode::Or, WriteMode::And, WriteMode::Not];
const DIRECTIONS: [Direction; 2] = [Direction::Horiz, Direction::Vert];
const ACROSS: [Horizontal; 3] = [Horizontal::Left, Horizontal::Center, Horizontal::Right];
const UP: [Vertical; 3] = [Vertical::Bottom, Vertical::Center, Vertical::Top];

const fn line_styles(bits: u16) -> [LineStyle; 5] {
    use LineStyle::*;
    [Solid, Dotted, Center, Dashed, UserBit(bits)]
}

fn number<T: PartialEq>(enumeration: &[T], value: T) -> i32 {
    enumeration.iter().position(|known| *known == value).unwrap_or(0) as i32
}

/// The number above or below the line of a ratio.
fn ratio(a: &mut Arguments) -> Result<i32, CallError> {
    a.within(1, i32::MAX)
}

/// Two arguments: the style, and the bits that only `USERBIT_LINE` looks at.
fn line_style(a: &mut Arguments) -> Result<LineStyle, CallError> {
    let style = a.within(0, 4)?;
    Ok(line_styles(a.int()? as u16)[style as usize])
}

fn thickness(a: &mut Arguments) -> Result<Thickness, CallError> {
    let width = if a.is_strict() { a.within(0, 3) } else { a.int() };
    Ok(if width? == 3 { Thickness::Thick } else { Thickness::Norm })
}

fn rows(a: &mut Arguments) -> Result<[u8; 8], CallError> {
    let rows: Option<[i32; 8]> = a.array()?.try_into().ok();
    let rows = rows.filter(|rows| rows.iter().all(|row| (-128..=255).contains(row)));
    Ok(rows.ok_or(a.error(Expected::EightBytes))?.map(|row| row as u8))
}

/// Two arguments: the number of points, and their x and y in turn.
fn points(a: &mut Arguments) -> Result<Vec<(i32, i32)>, CallError> {
    let (count, numbers) = (a.within(0, i32::MAX)? as usize, a.array()?);
    let points = numbers.as_chunks().0.get(..count);
    let points = points.ok_or(a.error(Expected::Points { count, found: numbers.len() }))?;
    Ok(points.iter().map(|&[x, y]| (x, y)).collect())
}
