//! Why a picture has ended up empty, or all of one colour.

use super::Call;
use crate::graphics::{Color, Fill, Screen};
use crate::language::say;
use crate::turbo_c::machine::Machine;
use crate::turbo_c::source::{Diagnostic, Place};

/// So many calls are looked at, to see whether any of them shows.
const MOST_LOOKS: u8 = 32;

#[derive(Clone, Default)]
pub struct Suspicion {
    looks: u8,
    has_shown: bool,
    /// The call that is to blame if the picture is blank at the end.
    culprit: Option<(Place, Cause)>,
}

#[derive(Clone, Copy, PartialEq)]
enum Cause {
    OffScreen,
    Background,
    Leak,
}

/// To be called before a shape is drawn. It tries `paint` on a copy of the screen.
pub(super) fn watch(call: &mut Call, paint: &dyn Fn(&mut Screen) -> f64) {
    let suspicion = &mut call.library.graphics.suspicion;
    if suspicion.has_shown {
        suspicion.culprit = None;
    }
    if suspicion.has_shown || suspicion.looks == MOST_LOOKS {
        return;
    }
    suspicion.looks += 1;
    let (Some(place), Some(screen)) = (call.place(), call.video.graphics().cloned()) else {
        return;
    };
    let shows_on = |before: &Screen| {
        let mut after = before.clone();
        paint(&mut after);
        !after.rgb().eq(before.rgb())
    };
    let suspicion = &mut call.library.graphics.suspicion;
    if shows_on(&screen) {
        (suspicion.has_shown, suspicion.culprit) = (true, None);
    } else if suspicion.culprit.is_none() {
        let is_on_screen =
            [Color::Red, Color::Green].iter().any(|&it| shows_on(&tinted(&screen, it)));
        let cause = if is_on_screen { Cause::Background } else { Cause::OffScreen };
        suspicion.culprit = Some((place, cause));
    }
}

/// The screen all in one colour, with its settings as they were.
fn tinted(screen: &Screen, color: Color) -> Screen {
    let (mut tinted, fill) = (screen.clone(), screen.getfillsettings());
    tinted.setfillstyle(Fill::Solid, color);
    tinted.bar(0, 0, screen.getmaxx(), screen.getmaxy());
    tinted.setfillstyle(fill.pattern, fill.color);
    tinted
}

/// To be called after a `floodfill` that has covered some earlier drawing.
pub(super) fn suspect_leak(call: &mut Call) {
    call.library.graphics.suspicion.culprit = call.place().map(|place| (place, Cause::Leak));
}

impl Suspicion {
    pub(super) const fn has_shown(&self) -> bool {
        self.has_shown
    }

    /// A program that clears the screen means it to be empty.
    pub(super) fn note_clearing(&mut self) {
        self.culprit.take_if(|it| it.1 == Cause::Leak);
    }
}

impl Machine {
    /// At the end of a run: why there is nothing to see, if the program has drawn in vain.
    pub fn blank_picture(&mut self) -> Option<Diagnostic> {
        let (place, cause) = self.library.graphics.suspicion.culprit?;
        let sentence = match cause {
            Cause::OffScreen => say::drawing_off_screen(),
            Cause::Background => say::drawing_in_background(),
            Cause::Leak => say::drawing_leaked(),
        };
        self.photograph().is_blank().then(|| Diagnostic::warning(place, sentence))
    }
}
