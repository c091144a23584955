//! For the tests: watches what is painted, and notes text that a reader could not read whole.

use std::cell::RefCell;
use std::collections::BTreeSet;

use super::area::Area;

#[derive(Default)]
pub struct Proof {
    /// The text on the screen, and the filled areas, both in the order of their painting.
    texts: Vec<(Area, String)>,
    grounds: Vec<Area>,
    /// All the text that has been painted.
    pub seen: BTreeSet<String>,
    pub faults: BTreeSet<String>,
}

thread_local! {
    pub static PROOF: RefCell<Proof> = RefCell::default();
}

fn meet(one: Area, other: Area) -> bool {
    one.x < other.right()
        && other.x < one.right()
        && one.y < other.bottom()
        && other.y < one.bottom()
}

fn holds(outer: Area, inner: Area) -> bool {
    let is_wide_enough = outer.x <= inner.x && inner.right() <= outer.right();
    is_wide_enough && outer.y <= inner.y && inner.bottom() <= outer.bottom()
}

/// The whole screen is painted anew.
pub fn cleared() {
    PROOF.with_borrow_mut(|proof| (proof.texts, proof.grounds) = (Vec::new(), Vec::new()));
}

/// A window or a menu is laid over the screen, and may hide what it likes.
pub fn covered(area: Area) {
    PROOF.with_borrow_mut(|proof| proof.texts.retain(|&(ink, _)| !meet(area, ink)));
}

pub fn filled(area: Area) {
    // A caret, or the dot of a close box, is meant to lie on text.
    if area.width <= 8 && area.height <= 8 {
        return;
    }
    PROOF.with_borrow_mut(|proof| {
        for (ink, text) in proof.texts.extract_if(.., |(ink, _)| meet(area, *ink)) {
            if !holds(area, ink) {
                proof.faults.insert(format!("partly covered: {text}"));
            }
        }
        proof.grounds.push(area);
    });
}

/// `ink` holds the pixels of `text`, if it has any.
pub fn written(text: &str, ink: Option<Area>) {
    let Some(ink) = ink else { return };
    PROOF.with_borrow_mut(|proof| {
        let ground = proof.grounds.iter().rfind(|&&ground| meet(ground, ink));
        if !holds(*ground.unwrap_or(&Area::SCREEN), ink) {
            proof.faults.insert(format!("runs over an edge: {text}"));
        }
        for (_, other) in proof.texts.iter().filter(|it| meet(it.0, ink) && it.1 != text) {
            proof.faults.insert(format!("overlaps {other}: {text}"));
        }
        if text.chars().any(|letter| unifont::get_glyph(letter).is_none()) {
            proof.faults.insert(format!("has no glyph: {text}"));
        }
        proof.texts.push((ink, text.to_owned()));
        proof.seen.insert(text.trim().to_owned());
    });
}

pub fn cut(text: &str, is_cut: bool) {
    if is_cut {
        PROOF.with_borrow_mut(|proof| proof.faults.insert(format!("cut short: {text}")));
    }
}

#[test]
fn each_kind_of_fault_is_found() {
    use super::text::{fit, write};
    use crate::graphics::{Color, Screen};
    let (mut screen, ink) = (Screen::new(), Color::White);
    Area::new(0, 0, 40, 20).fill(&mut screen, Color::Blue);
    write(&mut screen, 0, 2, ink, "黑白棋");
    write(&mut screen, 100, 100, ink, "one");
    write(&mut screen, 116, 104, ink, "two");
    Area::new(130, 100, 40, 20).fill(&mut screen, Color::Blue);
    write(&mut screen, 0, 200, ink, &fit("\u{20000}long", 24));
    let faults = PROOF.take().faults;
    let kinds: Vec<_> = faults.iter().map(|fault| fault.split(':').next().unwrap()).collect();
    let expected =
        ["cut short", "has no glyph", "overlaps one", "partly covered", "runs over an edge"];
    assert_eq!(kinds, expected);
}
