//! `graphics.h`: turns C's numbers into typed calls on the [`Screen`].
//!
//! | Module | Job |
//! |---|---|
//! | `modes` | starting and stopping, drivers and their modes |
//! | `settings` | colours, styles and the viewport |
//! | `shapes`, `images` | what draws, and how long it takes |
//! | `blank` | why a picture has ended up empty |

mod blank;
pub mod images;
pub mod modes;
pub mod settings;
pub mod shapes;

use std::sync::LazyLock;

use super::{Call, Far};
use crate::graphics::Screen;
use crate::language::say;
use crate::turbo_c::machine::bytecode::Width;
use crate::turbo_c::machine::video::Kind;
use crate::turbo_c::machine::video::stencil::Inks;

/// The values of `graphresult`.
const NO_INIT_GRAPH: i16 = -1;
const INVALID_MODE: i16 = -10;
const ERROR: i16 = -11;
const INVALID_FONT_NUMBER: i16 = -14;

#[derive(Clone, Default)]
pub struct State {
    stage: Stage,
    /// Drawing without a graphics screen is one mistake, however many lines draw.
    has_named_stage: bool,
    driver: i16,
    mode: i16,
    result: i16,
    has_svga256: bool,
    /// The mode of SVGA256 that the program's own function has detected.
    detected: Option<i16>,
    given: settings::Given,
    suspicion: blank::Suspicion,
}

#[derive(Clone, Copy, Default, PartialEq)]
enum Stage {
    #[default]
    NeverOpened,
    Open,
    Closed,
}

/// Every call that draws goes through here. `paint` gives the microseconds that it takes.
fn draw(call: &mut Call, paint: &dyn Fn(&mut Screen) -> f64) {
    if matches!(call.video.mode().kind, Kind::Planar(_)) {
        blank::watch(call, paint);
    }
    apply(call, paint);
}

/// The same for a call that means to leave the screen empty.
fn clear(call: &mut Call, paint: &dyn Fn(&mut Screen) -> f64) {
    call.library.graphics.suspicion.note_clearing();
    apply(call, paint);
}

fn apply(call: &mut Call, paint: &dyn Fn(&mut Screen) -> f64) {
    if has_256_colours(call) {
        draw_in_256_colours(call, None, paint);
    } else if let Some(screen) = open_screen(call) {
        let time = paint(screen);
        call.charge(time);
        let mode = call.video.mode();
        // Under DOS the VGA's driver then scatters dots over the top of the screen.
        if matches!(mode.kind, Kind::Packed(_))
            && !std::mem::replace(&mut call.library.graphics.has_named_stage, true)
        {
            call.warn(|| say::video_not_for_bgi(format!("{:02X}h", mode.number)));
        }
    }
}

/// Whether the driver SVGA256 is at work.
fn has_256_colours(call: &Call) -> bool {
    call.library.graphics.driver == modes::SVGA256 && call.video.mode().kind == Kind::Packed(8)
}

fn draw_in_256_colours(call: &mut Call, border: Option<u8>, paint: &dyn Fn(&mut Screen) -> f64) {
    let given = &call.library.graphics.given;
    let inks = Inks { line: given.color as u8, fill: given.fill_color as u8, border };
    let time = call.video.stencil(inks, paint);
    call.charge(time);
}

/// Changes a setting.
fn set(call: &mut Call, change: &dyn Fn(&mut Screen)) {
    call.charge(4.0);
    if let Some(screen) = open_screen(call) {
        change(screen);
    }
}

/// The screen, for a question about its settings. In text mode they are the first ones.
fn look<'a>(call: &'a mut Call) -> &'a Screen {
    static BLANK: LazyLock<Screen> = LazyLock::new(Screen::new);
    call.charge(1.0);
    match call.video.graphics() {
        Some(screen) => screen,
        None => &BLANK,
    }
}

fn open_screen<'a>(call: &'a mut Call) -> Option<&'a mut Screen> {
    if is_open(call) { call.video.graphics() } else { None }
}

/// Whether `initgraph` is in force. If not, the present call is a mistake.
fn is_open(call: &mut Call) -> bool {
    let state = &mut call.library.graphics;
    let sentence = match state.stage {
        Stage::Open => return true,
        Stage::NeverOpened => say::drawing_before_initgraph,
        Stage::Closed => say::drawing_after_closegraph,
    };
    state.result = NO_INIT_GRAPH;
    if !std::mem::replace(&mut state.has_named_stage, true) {
        call.warn(|| sentence().into());
    }
    call.charge(1.0);
    false
}

/// A value is out of range. As under DOS, the program goes on, and `graphresult` tells it.
fn refuse(call: &mut Call, result: i16) {
    call.charge(1.0);
    call.library.graphics.result = result;
    let function = call.callee(call.cpu.next);
    call.warn(|| say::drawing_out_of_range(function));
}

/// One of an enumeration that counts from 0.
fn choose<T: Copy>(enumeration: &[T], number: i16) -> Option<T> {
    enumeration.get(usize::try_from(number).ok()?).copied()
}

/// Takes the next arguments, which are all of type `int`.
fn ints<const N: usize>(call: &mut Call) -> [i32; N] {
    std::array::from_fn(|_| call.next::<i16>().into())
}

/// Fills a variable or a struct of type `int`.
fn store_ints(call: &mut Call, Far(to): Far, values: &[i32]) {
    for (index, &value) in values.iter().enumerate() {
        call.store(to.plus(2 * index), Width::I16, value.into());
    }
}
