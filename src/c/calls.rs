//! Turns a C call, whose arguments are all numbers, into a typed call on the screen.

use super::error::SourceError;
use super::parser::{Argument, Call};
use crate::graphics::{
    Color, Direction, Ega, Fill, Font, Horizontal, LineStyle, Mode, Screen, Thickness, Vertical,
    WriteMode,
};

pub fn run(screen: &mut Screen, call: &Call) -> Result<(), SourceError> {
    let Call { line, name, .. } = call;
    dispatch(screen, call)
        .map_err(|cause| SourceError { line: *line, cause: format!("{name}: {cause}") })
}

fn dispatch(screen: &mut Screen, call: &Call) -> Result<(), String> {
    let mut a = Arguments { all: &call.arguments, taken: 0 };
    match call.name.as_str() {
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
        "drawpoly" => screen.drawpoly(&a.points()?),
        "fillpoly" => screen.fillpoly(&a.points()?),
        "floodfill" => screen.floodfill(a.int()?, a.int()?, a.color()?),
        "outtext" => screen.outtext(a.text()?),
        "outtextxy" => screen.outtextxy(a.int()?, a.int()?, a.text()?),
        "cleardevice" => screen.cleardevice(),
        "clearviewport" => screen.clearviewport(),
        "graphdefaults" => screen.graphdefaults(),
        "setviewport" => screen.setviewport(a.int()?, a.int()?, a.int()?, a.int()?, a.int()? != 0),
        "setcolor" => screen.setcolor(a.color()?),
        "setbkcolor" => screen.setbkcolor(a.color()?),
        "setpalette" => screen.setpalette(a.color()?, a.shade()?),
        "setfillstyle" => screen.setfillstyle(a.one_of("a fill", &FILLS)?, a.color()?),
        "setfillpattern" => screen.setfillpattern(a.rows()?, a.color()?),
        "setlinestyle" => screen.setlinestyle(a.line_style()?, a.thickness()?),
        "setwritemode" => screen.setwritemode(a.one_of("a write mode", &WRITE_MODES)?),
        "settextstyle" => screen.settextstyle(
            a.one_of("a font", &FONTS)?,
            a.one_of("a direction", &DIRECTIONS)?,
            a.int()?,
        ),
        "setusercharsize" => screen.setusercharsize(a.ratio()?, a.ratio()?, a.ratio()?, a.ratio()?),
        "setaspectratio" => screen.setaspectratio(a.ratio()?, a.ratio()?),
        "setgraphmode" => screen.setgraphmode(a.one_of("a mode", &MODES)?),
        "setactivepage" => screen.setactivepage(a.one_of("a page", &[0, 1])?),
        "setvisualpage" => screen.setvisualpage(a.one_of("a page", &[0, 1])?),
        "settextjustify" => {
            screen.settextjustify(
                a.one_of("a justification", &ACROSS)?,
                a.one_of("a justification", &UP)?,
            );
        }
        name if name.starts_with("get") || LIBRARY_ONLY.contains(&name) => {
            return Err("getters and images are only in the library".to_owned());
        }
        _ => return Err("there is no such drawing function".to_owned()),
    }
    if a.taken < a.all.len() {
        return Err(format!("it takes {} arguments, not {}", a.taken, a.all.len()));
    }
    Ok(())
}

const LIBRARY_ONLY: [&str; 5] =
    ["putimage", "imagesize", "textwidth", "textheight", "setallpalette"];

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
const MODES: [Mode; 3] = [Mode::VgaLo, Mode::VgaMed, Mode::VgaHi];
const WRITE_MODES: [WriteMode; 2] = [WriteMode::Copy, WriteMode::Xor];
const DIRECTIONS: [Direction; 2] = [Direction::Horiz, Direction::Vert];
const ACROSS: [Horizontal; 3] = [Horizontal::Left, Horizontal::Center, Horizontal::Right];
const UP: [Vertical; 3] = [Vertical::Bottom, Vertical::Center, Vertical::Top];

/// A call's arguments, taken from left to right.
struct Arguments<'a> {
    all: &'a [Argument],
    taken: usize,
}

impl<'a> Arguments<'a> {
    fn next(&mut self) -> Result<&'a Argument, String> {
        self.taken += 1;
        self.all.get(self.taken - 1).ok_or_else(|| self.complaint("is missing"))
    }

    fn complaint(&self, fault: &str) -> String {
        format!("argument {} {fault}", self.taken)
    }

    fn int(&mut self) -> Result<i32, String> {
        let &Argument::Number(number) = self.next()? else {
            return Err(self.complaint("must be a number"));
        };
        Ok(number)
    }

    /// The number above or below the line of a ratio.
    fn ratio(&mut self) -> Result<i32, String> {
        let number = self.int()?;
        if number > 0 { Ok(number) } else { Err(self.complaint("must be 1 or more")) }
    }

    fn text(&mut self) -> Result<&'a str, String> {
        let Argument::Text(text) = self.next()? else {
            return Err(self.complaint("must be a string"));
        };
        Ok(text)
    }

    fn array(&mut self) -> Result<&'a [i32], String> {
        let Argument::Array(numbers) = self.next()? else {
            return Err(self.complaint("must be an array in braces"));
        };
        Ok(numbers)
    }

    fn one_of<T: Copy>(&mut self, what: &str, choices: &[T]) -> Result<T, String> {
        let number = self.int()?;
        let choice = usize::try_from(number).ok().and_then(|index| choices.get(index).copied());
        choice.ok_or_else(|| {
            self.complaint(&format!("is {number}, but {what} is from 0 to {}", choices.len() - 1))
        })
    }

    fn color(&mut self) -> Result<Color, String> {
        self.one_of("a colour", &Color::ALL)
    }

    fn shade(&mut self) -> Result<Ega, String> {
        self.one_of("a shade", &(0..64).map(Ega::new).collect::<Vec<Ega>>())
    }

    /// Two arguments: the style, and the bits that only `USERBIT_LINE` looks at.
    fn line_style(&mut self) -> Result<LineStyle, String> {
        use LineStyle::*;
        let style = self.one_of("a line style", &[Solid, Dotted, Center, Dashed, UserBit(0)])?;
        let bits = self.int()? as u16;
        Ok(if style == UserBit(0) { UserBit(bits) } else { style })
    }

    fn thickness(&mut self) -> Result<Thickness, String> {
        match self.int()? {
            0..=2 => Ok(Thickness::Norm),
            3 => Ok(Thickness::Thick),
            _ => Err(self.complaint("must be NORM_WIDTH or THICK_WIDTH")),
        }
    }

    fn rows(&mut self) -> Result<[u8; 8], String> {
        let rows: [i32; 8] =
            self.array()?.try_into().map_err(|_| self.complaint("must have 8 numbers"))?;
        if !rows.iter().all(|row| (-128..=255).contains(row)) {
            return Err(self.complaint("must hold bytes, from 0 to 255"));
        }
        Ok(rows.map(|row| row as u8))
    }

    /// Two arguments: the number of points, and their x and y in turn.
    fn points(&mut self) -> Result<Vec<(i32, i32)>, String> {
        let count =
            usize::try_from(self.int()?).map_err(|_| self.complaint("must not be negative"))?;
        let numbers = self.array()?;
        if numbers.len() / 2 < count {
            return Err(format!(
                "{count} points need {} numbers, but the array has {}",
                2 * count,
                numbers.len()
            ));
        }
        Ok(numbers.chunks_exact(2).take(count).map(|pair| (pair[0], pair[1])).collect())
    }
}
