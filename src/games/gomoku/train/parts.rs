//! Most features are rare. So a feature's row is learned as a sum of *parts*: one of its own, and
//! some that it shares with similar features. A rare feature then starts like those.

use std::collections::BTreeMap;

use crate::games::gomoku::eval::patterns::{self, Threat, pair};
use crate::games::gomoku::eval::weights::{CASES, Feature, ROWS, SHAPES};

/// For each row, the numbers of its parts. Those from [`ROWS`] on are shared.
pub fn lists() -> Vec<Vec<usize>> {
    let (mut lists, mut shared) = (vec![Vec::new(); ROWS], BTreeMap::new());
    // Features share a part where they give the same name and the same numbers.
    let mut share = |feature: Feature, name: &'static str, numbers: [usize; 3]| {
        let (list, next) = (&mut lists[feature.row()], ROWS + shared.len());
        if list.is_empty() {
            list.push(feature.row());
        }
        list.push(*shared.entry((name, numbers)).or_insert(next));
    };
    for is_restricted in [false, true] {
        let restriction = usize::from(is_restricted);
        for (pattern, shapes) in patterns::rows().into_iter().enumerate() {
            let [a, b, c, d] = shapes.map(|shape| shape as usize);
            let features = [
                Feature::Move { is_restricted, pattern },
                Feature::Point { is_restricted, pattern },
                Feature::Junction { whose: 0, is_restricted, pattern },
                Feature::Junction { whose: 1, is_restricted, pattern },
            ];
            // The points of pattern 0 add nothing to an accumulator, so only their move has parts.
            let kinds = if pattern == 0 { 1 } else { features.len() };
            for (kind, &feature) in features.iter().enumerate().take(kinds) {
                share(feature, "pattern", [kind, pattern, 0]);
                share(feature, "strongest", [kind, pair(c, d), restriction]);
                for (low, high) in [(a, b), (a, c), (a, d), (b, c), (b, d), (c, d)] {
                    share(feature, "pair", [kind, low, high]);
                }
            }
        }
        for (whose, along) in (0..2).flat_map(|whose| (0..SHAPES).map(move |along| (whose, along)))
        {
            for (low, high) in (0..SHAPES).flat_map(|high| (0..=high).map(move |low| (low, high))) {
                let across = pair(low, high);
                let feature = Feature::Line { whose, is_restricted, along, across };
                share(feature, "line", [whose, along, across]);
                share(feature, "strongest across", [whose, along, high]);
            }
        }
    }
    for (case, shapes) in (0..CASES).flat_map(|case| (0..SHAPES * SHAPES).map(move |n| (case, n))) {
        let feature = Feature::MoveOnLine { case, along: [shapes / SHAPES, shapes % SHAPES] };
        share(feature, "move on line", [case % 2, shapes, 0]);
    }
    for whose in 0..2 {
        for along in 0..SHAPES {
            share(Feature::Gate { whose, along }, "gate", [whose, along, 0]);
            share(Feature::Gate { whose, along }, "any gate", [whose, 0, 0]);
        }
        for (case, threat) in (0..CASES).flat_map(|case| Threat::ALL.map(|threat| (case, threat))) {
            let feature = Feature::MoveOnJunction { case, whose, threat };
            share(feature, "move on junction", [case % 2, whose, threat as usize]);
        }
    }
    lists
}
