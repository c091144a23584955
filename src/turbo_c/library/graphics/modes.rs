//! Starting and stopping graphics, and the drivers with their modes.

use super::settings::Given;
use super::{INVALID_MODE, Stage, choose, is_open, refuse, store_ints};
use crate::language::say;
use crate::turbo_c::library::{Call, Far};
use crate::turbo_c::machine::bytecode::Width;
use crate::turbo_c::machine::video::COLOUR_TEXT_MODE;

const CURRENT_DRIVER: i16 = -1;
const VGA: i16 = 9;
const VGAHI: i16 = 2;
/// The one driver that a program can install, and the number that any other gets.
pub const SVGA256: i16 = 11;
const OTHER_DRIVER: i16 = 12;
/// The microseconds that a change of mode takes, beyond the BIOS's part.
const SWITCH_TIME: f64 = 4000.0;

/// A mode's columns and rows, and the BIOS's mode that comes nearest to it.
type Size = (usize, usize, u16);

/// A driver's first mode, and from there on each mode's size.
fn modes_of(driver: i16) -> Option<(i16, &'static [Size])> {
    const LOW: Size = (320, 200, 4);
    Some(match driver {
        1 => (0, &[LOW, LOW, LOW, LOW, (640, 200, 6)]), // CGA
        2 => (0, &[LOW, LOW, LOW, LOW, (640, 200, 6), (640, 480, 0x11)]), // MCGA
        3 | 4 => (0, &[(640, 200, 0x0e), (640, 350, 0x10)]), // EGA, EGA64
        5 => (3, &[(640, 350, 0x0f)]),                  // EGAMONO
        6 => (0, &[(640, 480, 0x12), (1024, 768, 0x12)]), // IBM8514
        7 => (0, &[(720, 348, 0x0f)]),                  // HERCMONO
        8 => (0, &[LOW, LOW, LOW, LOW, (640, 200, 6), (640, 400, 0x11)]), // ATT400
        VGA => (0, &[(640, 200, 0x0e), (640, 350, 0x10), (640, 480, 0x12)]),
        10 => (0, &[(720, 350, 0x0f)]), // PC3270
        SVGA256 => (
            0,
            &[
                (320, 200, 0x13),
                (640, 400, 0x101),
                (640, 480, 0x101),
                (800, 600, 0x101),
                (1024, 768, 0x101),
            ],
        ),
        _ => return None,
    })
}

fn mode_range(driver: i16) -> (i16, i16) {
    modes_of(driver).map_or((-1, -1), |(first, sizes)| (first, first + sizes.len() as i16 - 1))
}

fn driver_name(driver: i16) -> &'static str {
    match driver {
        1 | 2 => "CGA",
        6 => "IBM8514",
        7 => "HERC",
        8 => "ATT",
        10 => "PC3270",
        SVGA256 => "SVGA256",
        _ => "EGAVGA",
    }
}

fn mode_name(driver: i16, mode: i16) -> Option<String> {
    let (first, sizes) = modes_of(driver)?;
    let (columns, rows, number) = choose(sizes, mode.checked_sub(first)?)?;
    let card = match (driver, number) {
        (1 | 2 | 8, 4) => format!("CGA C{mode}  "),
        (1 | 2 | 8, 6) => "CGA     ".into(),
        (2, _) => "MCGA    ".into(),
        (VGA, 0x12) => "VGA".into(),
        (3..=5 | VGA, _) => "EGA".into(),
        _ => driver_name(driver).into(),
    };
    Some(format!("{columns} x {rows} {card}"))
}

/// Starts the nearest of the VGA's modes, if the present driver has this one.
fn enter(call: &mut Call, mode: i16) -> Option<()> {
    let (first, sizes) = modes_of(call.library.graphics.driver)?;
    let (columns, rows, number) = choose(sizes, mode.checked_sub(first)?)?;
    call.set_video_mode(number);
    call.video.reset_bgi();
    // The CGA's first four modes differ only in their colours.
    call.video.dac().cga_palette = mode as u8;
    let size = call.video.size();
    if (columns, rows) != size {
        call.warn(|| say::drawing_other_size(columns, rows, size.1));
    }
    call.charge(SWITCH_TIME);
    call.library.graphics.mode = mode;
    call.library.graphics.given = Given::new(call.video.last_colour());
    Some(())
}

fn leave(call: &mut Call) {
    call.set_video_mode(COLOUR_TEXT_MODE);
    call.charge(SWITCH_TIME);
}

fn name_missing_file(call: &mut Call, name: Far) {
    let name = super::shapes::text_at(call, name);
    call.warn(|| say::drawing_file_not_loaded(name));
}

natives! { call;
    // Many programs leave the mode unset, or even the driver. They get the best one.
    fn initgraph(driver: Far, mode: Far) {
        let wanted = call.load(driver.0, Width::I16) as i16;
        let detected = call.library.graphics.detected;
        let (chosen, wanted_mode) = match modes_of(wanted) {
            _ if wanted == SVGA256 && !call.library.graphics.has_svga256 => (VGA, VGAHI),
            Some(_) => (wanted, call.load(mode.0, Width::I16) as i16),
            None => detected.map_or((VGA, VGAHI), |mode| (SVGA256, mode)),
        };
        let state = &mut call.library.graphics;
        (state.stage, state.has_named_stage) = (Stage::Open, false);
        (state.driver, state.result) = (chosen, 0);
        enter(call, wanted_mode).or_else(|| enter(call, mode_range(chosen).1));
        store_ints(call, driver, &[chosen.into()]);
        store_ints(call, mode, &[call.library.graphics.mode.into()]);
    }
    fn detectgraph(driver: Far, mode: Far) {
        store_ints(call, driver, &[VGA.into()]);
        store_ints(call, mode, &[VGAHI.into()]);
    }
    fn setgraphmode(mode: i16) {
        if is_open(call) && enter(call, mode).is_none() {
            refuse(call, INVALID_MODE);
        }
    }
    fn restorecrtmode() { leave(call) }
    fn closegraph() {
        if call.library.graphics.stage == Stage::Open {
            call.library.graphics.stage = Stage::Closed;
            leave(call);
        }
    }
    fn getgraphmode() -> i16 { call.library.graphics.mode }
    fn getmaxmode() -> i16 { mode_range(call.library.graphics.driver).1 }
    fn getmoderange(driver: i16, lowest: Far, highest: Far) {
        let driver = if driver == CURRENT_DRIVER { call.library.graphics.driver } else { driver };
        let is_missing = driver == SVGA256 && !call.library.graphics.has_svga256;
        let (first, last) = mode_range(if is_missing { OTHER_DRIVER } else { driver });
        store_ints(call, lowest, &[first.into()]);
        store_ints(call, highest, &[last.into()]);
    }
    fn __drivername(to: Far) {
        let name = format!("{}\0", driver_name(call.library.graphics.driver));
        call.write(to.0, name.as_bytes());
    }
    fn __modename(mode: i16, to: Far) {
        let name = mode_name(call.library.graphics.driver, mode).unwrap_or_default() + "\0";
        call.write(to.0, name.as_bytes());
    }
    fn graphresult() -> i16 { std::mem::take(&mut call.library.graphics.result) }
    // It gives the former size. Our fills need no buffer.
    fn setgraphbufsize() -> u16 { 4096 }

    // The drivers and fonts are built in. Programs mention their names only to register them.
    fn registerbgidriver | registerfarbgidriver | registerbgifont | registerfarbgifont
        | EGAVGA_driver | CGA_driver | Herc_driver | ATT_driver | PC3270_driver | IBM8514_driver
        | triplex_font | small_font | sansserif_font | gothic_font() -> i16 { 0 }
    fn __installuserdriver(name: Far, detected: i16) -> i16 {
        if super::shapes::text_at(call, name).to_uppercase().contains("SVGA256") {
            let state = &mut call.library.graphics;
            (state.has_svga256, state.detected) = (true, (detected >= 0).then_some(detected));
            SVGA256
        } else {
            name_missing_file(call, name);
            OTHER_DRIVER
        }
    }
    fn installuserfont(name: Far) -> i16 {
        name_missing_file(call, name);
        0
    }
}
