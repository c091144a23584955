//! The screen's drawing functions, once more as the window's own.
//!
//! `DerefMut` alone would reach them, but it borrows the window before the arguments are
//! computed, so `window.line(0, 0, window.getmaxx(), 0)` would not compile.

use super::Window;
use crate::graphics::{
    Color, Direction, Ega, Fill, Font, Horizontal, Image, LineStyle, Palette, Screen, Thickness,
    Vertical, WriteMode,
};

macro_rules! forward {
    ($($name:ident($($argument:ident: $type:ty),*);)*) => {
        impl Window {$(
            #[doc = concat!("See [`Screen::", stringify!($name), "`].")]
            pub fn $name(&mut self, $($argument: $type),*) {
                Screen::$name(self, $($argument),*);
            }
        )*}
    };
}

forward! {
    arc(x: i32, y: i32, start: i32, end: i32, radius: i32);
    ellipse(x: i32, y: i32, start: i32, end: i32, x_radius: i32, y_radius: i32);
    pieslice(x: i32, y: i32, start: i32, end: i32, radius: i32);
    sector(x: i32, y: i32, start: i32, end: i32, x_radius: i32, y_radius: i32);
    circle(x: i32, y: i32, radius: i32);
    fillellipse(x: i32, y: i32, x_radius: i32, y_radius: i32);
    setfillstyle(pattern: Fill, color: Color);
    setfillpattern(rows: [u8; 8], color: Color);
    bar(left: i32, top: i32, right: i32, bottom: i32);
    bar3d(left: i32, top: i32, right: i32, bottom: i32, depth: i32, with_top: bool);
    floodfill(x: i32, y: i32, border: Color);
    putimage(left: i32, top: i32, image: &Image, mode: WriteMode);
    setlinestyle(style: LineStyle, thickness: Thickness);
    setwritemode(mode: WriteMode);
    line(x1: i32, y1: i32, x2: i32, y2: i32);
    rectangle(left: i32, top: i32, right: i32, bottom: i32);
    moveto(x: i32, y: i32);
    moverel(dx: i32, dy: i32);
    lineto(x: i32, y: i32);
    linerel(dx: i32, dy: i32);
    setactivepage(page: i32);
    setvisualpage(page: i32);
    setaspectratio(width: i32, height: i32);
    setbkcolor(color: Color);
    setpalette(color: Color, shade: Ega);
    setallpalette(palette: Palette);
    drawpoly(points: &[(i32, i32)]);
    fillpoly(points: &[(i32, i32)]);
    graphdefaults();
    setcolor(color: Color);
    cleardevice();
    putpixel(x: i32, y: i32, color: Color);
    settextstyle(font: Font, direction: Direction, size: i32);
    setusercharsize(multx: i32, divx: i32, multy: i32, divy: i32);
    settextjustify(horizontal: Horizontal, vertical: Vertical);
    outtext(text: &str);
    outtextxy(x: i32, y: i32, text: &str);
    setviewport(left: i32, top: i32, right: i32, bottom: i32, clip: bool);
    clearviewport();
}
