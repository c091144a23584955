//! Pixels, lines, curves, fills and text, each with the microseconds that it took under DOS.

use super::settings::ink;
use super::{
    apply, blank, clear, draw, draw_in_256_colours, has_256_colours, ints, look, open_screen,
};
use crate::graphics::{Font, Screen, Thickness};
use crate::turbo_c::code_page::sign;
use crate::turbo_c::library::{Call, Far};
use crate::turbo_c::machine::video::stencil::BORDER;

/// How much of a length can be on the screen.
fn visible(from: i32, to: i32, most: usize) -> f64 {
    from.abs_diff(to).saturating_add(1).min(most as u32).into()
}

fn is_thick(screen: &Screen) -> bool {
    screen.getlinesettings().thickness == Thickness::Thick
}

fn lines_time(screen: &Screen, points: &[(i32, i32)]) -> f64 {
    let time = |pair: &[(i32, i32)]| {
        let columns = visible(pair[0].0, pair[1].0, Screen::WIDTH);
        let rows = visible(pair[0].1, pair[1].1, Screen::HEIGHT);
        let is_slanted = columns.min(rows) > 1.0;
        20.0 + if is_slanted { 0.85 * columns.max(rows) } else { 0.42 * columns + 0.15 * rows }
    };
    points.windows(2).map(time).sum::<f64>() * if is_thick(screen) { 3.0 } else { 1.0 }
}

fn frame_time(screen: &Screen, [left, top, right, bottom]: [i32; 4]) -> f64 {
    2.0 * lines_time(screen, &[(left, top), (right, top), (right, bottom)])
}

fn bar_time([left, top, right, bottom]: [i32; 4]) -> f64 {
    20.0 + visible(top, bottom, Screen::HEIGHT)
        * (5.0 + visible(left, right, Screen::WIDTH) / 500.0)
}

/// The sum of an ellipse's radii, to which the work is in proportion.
fn girth(x_radius: i32, y_radius: i32) -> f64 {
    x_radius.max(0).saturating_add(y_radius.max(0)).min(20_000).into()
}

fn round_girth(screen: &Screen, radius: i32) -> f64 {
    girth(radius, screen.y_radius(radius))
}

fn curve_time(screen: &Screen, degrees: i32, girth: f64) -> f64 {
    let degrees = if degrees.abs() >= 360 { 360 } else { degrees.rem_euclid(360) };
    let whole = 14.0 * girth + if is_thick(screen) { THICK_CURVE_TIME } else { 0.0 };
    50.0 + whole * f64::from(degrees.max(90)) / 360.0
}

/// A thick curve is drawn as a line for each degree.
const THICK_CURVE_TIME: f64 = 10_000.0;

fn disc_time(screen: &Screen, girth: f64) -> f64 {
    curve_time(screen, 360, girth) + 24.0 * girth
}

fn text_time(screen: &Screen, text: &str) -> f64 {
    let style = screen.gettextsettings();
    let each = if style.font == Font::Default { 40 + 48 * style.size.min(10).pow(2) } else { 490 };
    10.0 + f64::from(each) * text.chars().count() as f64
}

/// A string as the BGI shows it: control characters have shapes too, in the default font alone.
pub fn text_at(call: &mut Call, text: Far) -> String {
    let bytes = call.string(text.0);
    call.charge(bytes.len() as f64);
    let shape = |it: char| if it.is_ascii_control() { sign(it as u8) } else { it };
    let is_stroked = look(call).gettextsettings().font != Font::Default;
    let text = call.program.sources.text_of(&bytes);
    text.chars().filter(|&it| it >= ' ' || !is_stroked).map(shape).collect()
}

/// The corners of a polygon, from an array that has x and y in turn.
fn corners(call: &mut Call, count: i16, numbers: Far) -> Vec<(i32, i32)> {
    let bytes = call.read(numbers.0, 4 * count.max(0) as usize);
    call.charge(10.0 + bytes.len() as f64);
    let int = |low, high| i16::from_le_bytes([low, high]).into();
    bytes.as_chunks().0.iter().map(|&[a, b, c, d]| (int(a, b), int(c, d))).collect()
}

/// The place on the screen of a point in the viewport, unless it is clipped.
fn locate(call: &mut Call, x: i32, y: i32) -> Option<(usize, usize)> {
    let view = call.video.graphics()?.getviewsettings();
    let (x, y) = (x + view.left, y + view.top);
    let is_inside = (view.left..=view.right).contains(&x) && (view.top..=view.bottom).contains(&y);
    x.try_into().ok().zip(y.try_into().ok()).filter(|_| is_inside || !view.clip)
}

fn line_to(screen: &mut Screen, x: i32, y: i32) -> f64 {
    let from = (screen.getx(), screen.gety());
    screen.lineto(x, y);
    lines_time(screen, &[from, (x, y)])
}

natives! { call;
    fn putpixel() {
        let [x, y, color] = ints(call);
        let ink = ink(call, color as i16);
        if !has_256_colours(call) {
            draw(call, &|it| {
                it.putpixel(x, y, ink);
                10.0
            });
        } else if let Some((x, y)) = locate(call, x, y) {
            call.charge(10.0);
            call.video.set_pixel(x, y, color as u16);
        }
    }
    fn getpixel() -> u16 {
        let [x, y] = ints(call);
        call.charge(13.0);
        match has_256_colours(call) {
            true => locate(call, x, y).map_or(0, |(x, y)| call.video.pixel(x, y)),
            false => open_screen(call).map_or(0, |it| it.getpixel(x, y) as u16),
        }
    }
    fn cleardevice() {
        clear(call, &|it| {
            it.cleardevice();
            bar_time([0, 0, it.getmaxx(), it.getmaxy()])
        });
    }
    fn clearviewport() {
        clear(call, &|it| {
            it.clearviewport();
            let view = it.getviewsettings();
            bar_time([view.left, view.top, view.right, view.bottom])
        });
    }

    fn line() {
        let [x1, y1, x2, y2] = ints(call);
        draw(call, &|it| {
            it.line(x1, y1, x2, y2);
            lines_time(it, &[(x1, y1), (x2, y2)])
        });
    }
    fn lineto() {
        let [x, y] = ints(call);
        draw(call, &|it| line_to(it, x, y));
    }
    fn linerel(dx: i16, dy: i16) {
        let moved = |from: i32, by: i16| (from as i16).wrapping_add(by).into();
        draw(call, &|it| line_to(it, moved(it.getx(), dx), moved(it.gety(), dy)));
    }
    fn rectangle() {
        let edges @ [left, top, right, bottom] = ints(call);
        draw(call, &|it| {
            it.rectangle(left, top, right, bottom);
            frame_time(it, edges)
        });
    }
    fn drawpoly(count: i16, numbers: Far) {
        let corners = corners(call, count, numbers);
        draw(call, &|it| {
            it.drawpoly(&corners);
            lines_time(it, &corners)
        });
    }

    fn circle() {
        let [x, y, radius] = ints(call);
        draw(call, &|it| {
            it.circle(x, y, radius);
            curve_time(it, 360, round_girth(it, radius))
        });
    }
    fn arc() {
        let [x, y, start, end, radius] = ints(call);
        draw(call, &|it| {
            it.arc(x, y, start, end, radius);
            curve_time(it, end - start, round_girth(it, radius))
        });
    }
    fn ellipse() {
        let [x, y, start, end, x_radius, y_radius] = ints(call);
        draw(call, &|it| {
            it.ellipse(x, y, start, end, x_radius, y_radius);
            curve_time(it, end - start, girth(x_radius, y_radius))
        });
    }

    fn bar() {
        let edges @ [left, top, right, bottom] = ints(call);
        draw(call, &|it| {
            it.bar(left, top, right, bottom);
            bar_time(edges)
        });
    }
    fn bar3d() {
        let (edges @ [left, top, right, bottom], [depth, has_top]) = (ints(call), ints(call));
        draw(call, &|it| {
            it.bar3d(left, top, right, bottom, depth, has_top != 0);
            let slant = lines_time(it, &[(0, 0), (depth, depth)]);
            bar_time(edges) + 1.5 * frame_time(it, edges) + 3.0 * slant
        });
    }
    fn fillpoly(count: i16, numbers: Far) {
        let corners = corners(call, count, numbers);
        draw(call, &|it| {
            it.fillpoly(&corners);
            let rows = corners.windows(2).map(|it| visible(it[0].1, it[1].1, Screen::HEIGHT));
            lines_time(it, &corners) + 15.0 * rows.sum::<f64>()
        });
    }
    fn fillellipse() {
        let [x, y, x_radius, y_radius] = ints(call);
        draw(call, &|it| {
            it.fillellipse(x, y, x_radius, y_radius);
            disc_time(it, girth(x_radius, y_radius))
        });
    }
    fn pieslice() {
        let [x, y, start, end, radius] = ints(call);
        draw(call, &|it| {
            it.pieslice(x, y, start, end, radius);
            disc_time(it, round_girth(it, radius))
        });
    }
    fn sector() {
        let [x, y, start, end, x_radius, y_radius] = ints(call);
        draw(call, &|it| {
            it.sector(x, y, start, end, x_radius, y_radius);
            disc_time(it, girth(x_radius, y_radius))
        });
    }
    fn floodfill() {
        let [x, y, border] = ints(call);
        let flood = |it: &mut Screen, border| 200.0 + 0.73 * it.flood(x, y, border) as f64;
        let ink = ink(call, border as i16);
        let covers_drawing = call.library.graphics.suspicion.has_shown();
        match has_256_colours(call) {
            true => draw_in_256_colours(call, Some(border as u8), &|it| flood(it, BORDER)),
            false => draw(call, &|it| flood(it, ink)),
        }
        if covers_drawing {
            blank::suspect_leak(call);
        }
    }

    fn outtext(text: Far) {
        let text = text_at(call, text);
        let draw = if text.trim().is_empty() { apply } else { draw };
        draw(call, &|it| {
            it.outtext(&text);
            text_time(it, &text)
        });
    }
    fn outtextxy(x: i16, y: i16, text: Far) {
        let text = text_at(call, text);
        let draw = if text.trim().is_empty() { apply } else { draw };
        draw(call, &|it| {
            it.outtextxy(x.into(), y.into(), &text);
            text_time(it, &text)
        });
    }
}
