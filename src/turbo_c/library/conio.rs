//! The output of `conio.h`: text in a window and in colour. Its columns and rows count from 1.

use super::Call;
use super::format::format;
use crate::turbo_c::machine::Pointer;
use crate::turbo_c::machine::video::{Area, COLOUR_TEXT_MODE, NORMAL, UNDERLINE};

const BACKGROUND: u8 = 0x70;
const BRIGHT: u8 = 0x08;
const LASTMODE: i16 = -1;
const C4350: i16 = 64;
/// The cursor's shapes for `_NOCURSOR`, `_SOLIDCURSOR` and `_NORMALCURSOR`.
const CURSORS: [u16; 3] = [0x2000, 0x0007, UNDERLINE];

natives! { call;
    fn putch(character: u8) -> u8 {
        print(call, &[character]);
        character
    }
    fn cputs(text: Pointer) -> u8 {
        let text = call.string(text);
        print(call, &text);
        text.last().copied().unwrap_or(0)
    }
    fn cprintf(pattern: Pointer) -> i16 {
        let text = format(call, pattern);
        print(call, &text);
        text.len() as i16
    }

    fn textattr(attribute: u8) { recolour(call, 0xff, attribute) }
    fn textcolor(colour: u8) { recolour(call, !BACKGROUND, colour) }
    fn textbackground(colour: u8) { recolour(call, BACKGROUND, colour << 4) }
    fn highvideo() { recolour(call, BRIGHT, BRIGHT) }
    fn lowvideo() { recolour(call, BRIGHT, 0) }
    fn normvideo() { recolour(call, 0xff, NORMAL) }

    fn gotoxy(x: u8, y: u8) {
        call.charge(7.0);
        let Area { columns, rows } = call.video.window.clone();
        let (column, row) = (columns.start + i32::from(x) - 1, rows.start + i32::from(y) - 1);
        if columns.contains(&column) && rows.contains(&row) {
            call.video.move_cursor(column, row);
            call.note_video();
        }
    }
    fn wherex() -> i16 { cursor(call).0 as i16 }
    fn wherey() -> i16 { cursor(call).1 as i16 }
    fn _setcursortype(shape: u16) {
        call.charge(5.0);
        if let Some(&shape) = CURSORS.get(usize::from(shape)) {
            call.video.shape_cursor(shape);
        }
    }

    fn window() {
        if let Some(area) = next_area(call) {
            call.video.move_cursor(area.columns.start, area.rows.start);
            call.video.window = area;
        }
    }
    // The mode that is on already keeps its text and its cursor.
    fn textmode(mode: i16) {
        call.charge(20.0);
        match mode {
            _ if mode == text_mode(call) => {}
            LASTMODE if call.video.shows_text() => {}
            LASTMODE => _ = call.set_video_mode(COLOUR_TEXT_MODE),
            C4350 => {
                call.set_video_mode(COLOUR_TEXT_MODE);
                call.set_font_height(8);
            }
            _ => _ = call.set_video_mode((mode as u8).into()),
        }
        call.video.attribute = NORMAL;
        call.video.reset_window();
    }
    fn gettextinfo(info: Pointer) {
        let (x, y) = cursor(call);
        let (video, screen) = (&call.video, call.video.screen());
        let Area { columns, rows } = &video.window;
        let corners = [columns.start + 1, rows.start + 1, columns.end, rows.end].map(|it| it as u8);
        // `conio.h` does not learn of a graphics mode.
        let (mode, height) = if video.shows_text() { (text_mode(call) as u8, screen.rows.end) } else { (3, 25) };
        let rest = [video.attribute, NORMAL, mode, height as u8, screen.columns.end as u8, x as u8, y as u8];
        call.write(info, &[&corners[..], &rest].concat());
    }

    // Under DOS this paints the graphics screen grey, which no program means.
    fn clrscr() {
        let (mut area, attribute) = (call.video.window.clone(), call.video.attribute);
        if !call.video.shows_text() && area.rows.end >= call.video.screen().rows.end.min(25) {
            area.rows.end = call.video.screen().rows.end;
        }
        call.clear_cells(&area, attribute);
        call.video.move_cursor(area.columns.start, area.rows.start);
        call.note_video();
    }
    fn clreol() {
        let ((column, row), attribute) = (call.video.cursor(), call.video.attribute);
        let columns = column..call.video.window.columns.end.max(column);
        call.clear_cells(&Area { columns, rows: row..row + 1 }, attribute);
    }
    fn delline() { scroll_from_cursor(call, 1) }
    fn insline() { scroll_from_cursor(call, -1) }

    fn gettext() -> bool {
        next_area(call).map(|area| {
            let (to, cells) = (call.next(), cells_of(call, &area));
            call.write(to, &cells);
        }).is_some()
    }
    fn puttext() -> bool {
        next_area(call).map(|area| {
            let from = call.next();
            let cells = call.read(from, 2 * area.places().count());
            put_cells(call, &area, &cells);
        }).is_some()
    }
    fn movetext() -> bool { move_text(call).is_some() }
}

/// The present mode, as `textmode` names it.
fn text_mode(call: &Call) -> i16 {
    let mode = call.video.mode();
    if call.video.shows_text() && mode.rows() > 25 { C4350 } else { mode.number as i16 }
}

fn print(call: &mut Call, text: &[u8]) {
    call.charge(4.0);
    call.print_in_window(text);
}

/// Sets some bits of the attribute.
fn recolour(call: &mut Call, mask: u8, bits: u8) {
    call.charge(0.5);
    call.video.attribute = call.video.attribute & !mask | bits & mask;
}

/// Where the cursor is, from the corner of the text window.
fn cursor(call: &mut Call) -> (i32, i32) {
    call.charge(5.0);
    let ((column, row), window) = (call.video.cursor(), &call.video.window);
    (column - window.columns.start + 1, row - window.rows.start + 1)
}

fn scroll_from_cursor(call: &mut Call, rows: i32) {
    let (mut area, attribute) = (call.video.window.clone(), call.video.attribute);
    area.rows.start = call.video.cursor().1;
    call.scroll(&area, rows, attribute);
}

/// The next four arguments as a rectangle, if it is on the screen.
fn next_area(call: &mut Call) -> Option<Area> {
    call.charge(7.0);
    let corners = [(); 4].map(|()| call.next::<i16>().into());
    call.video.area(corners)
}

fn cells_of(call: &mut Call, area: &Area) -> Vec<u8> {
    call.charge_cells(area);
    area.places().flat_map(|(column, row)| call.video.cell(column, row)).collect()
}

fn put_cells(call: &mut Call, area: &Area, cells: &[u8]) {
    call.charge_cells(area);
    for ((column, row), &cell) in area.places().zip(cells.as_chunks().0) {
        call.video.set_cell(column, row, cell);
    }
}

fn move_text(call: &mut Call) -> Option<()> {
    let from = next_area(call)?;
    let [left, top] = [(); 2].map(|()| i32::from(call.next::<i16>()));
    let (width, height) = (from.columns.len() as i32, from.rows.len() as i32);
    let to = call.video.area([left, top, left + width - 1, top + height - 1])?;
    let cells = cells_of(call, &from);
    put_cells(call, &to, &cells);
    Some(())
}
