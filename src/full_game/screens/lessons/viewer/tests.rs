//! Checks what the viewer shows and says at every step, against the true values of the tree.

use std::collections::HashSet;

use super::snapshot::Progress;
use super::tree::{NodeId, ROOT};
use super::*;
use crate::full_game::screens::lessons::caption_lines;
use crate::games::{Rule, Setup, Side, Variant};

fn viewer(position: Option<&AnyPosition>, depth: u8, algorithm: Algorithm, order: Order) -> Viewer {
    Viewer::new(position.cloned(), depth, Options { algorithm, order, ..Options::FIRST })
}

/// The position after so many moves, which `seed` chooses, or the last one before the game ends.
fn position(variant: Variant, seed: usize, moves: usize) -> AnyPosition {
    let start = AnyPosition::from_setup(&Setup::usual(variant, Side::Black)).unwrap();
    (0..moves).fold(start, |position, number| {
        let mut children = position.children();
        let child = children.swap_remove((seed + number * number * seed / 3) % children.len()).1;
        if child.outcome().is_some() { position } else { child }
    })
}

fn marked_line(viewer: &Viewer) -> String {
    let code = viewer.playback.code(&viewer.tree);
    code.text.lines().nth(code.marked_line).unwrap().trim().to_owned()
}

#[test]
fn alpha_beta_on_the_worked_tree_is_told_as_the_report_has_it() {
    let mut viewer = viewer(None, 2, Algorithm::AlphaBeta, Order::Given);
    assert_eq!(marked_line(&viewer), "search(α=-∞, β=+∞):");
    viewer.go_to(Some(viewer.playback.next_cut()));
    assert_eq!(
        viewer.sentence(),
        "c3-d3 shows that c3 is worth at most -1, which is no better for Max than e3. \
         The other 2 replies are skipped."
    );
    assert_eq!(marked_line(&viewer), "if α ≥ β: skip the rest");
    viewer.go_to(Some(usize::MAX));
    assert!(viewer.sentence().contains("line is e3-f6, worth -1 to Max. It made 14 visits"));
    let nodes = viewer.tree.nodes.iter().zip(&viewer.playback.snapshot.known);
    let pruned = nodes.filter(|(_, known)| known.progress == Progress::Pruned);
    assert_eq!(pruned.map(|(node, _)| &node.name).collect::<Vec<_>>(), ["e6", "f5", "e6", "f6"]);
}

#[test]
fn the_marked_line_is_the_one_that_the_sentence_tells_of() {
    let pairs = [
        ("It is a leaf, which", "leaf: evaluate it"),
        ("skipped", "skip the rest"),
        ("searched again", "search again"),
        ("as a test", "else test"),
        ("moves go into the list", "add all children"),
        ("first reply goes", "add first child"),
        ("next reply, if any", "under Min"),
        ("no move beside it", "under Max"),
        ("are dropped", "drop all"),
    ];
    let mut seen = HashSet::new();
    for algorithm in Algorithm::ALL {
        let mut viewer =
            viewer(Some(&position(Variant::Othello, 1, 6)), 3, algorithm, Order::Given);
        for place in 0..=viewer.playback.last_place() {
            viewer.go_to(Some(place));
            for (told, code) in pairs.iter().filter(|pair| viewer.sentence().contains(pair.0)) {
                assert!(marked_line(&viewer).contains(code), "{algorithm}: {told}");
                seen.insert(told);
            }
        }
    }
    assert_eq!(seen.len(), pairs.len());
}

#[test]
fn ordering_saves_nodes_and_the_caption_says_why_negascout_needs_it() {
    let (mut totals, mut explained) = ([0; 2], 0);
    for seed in 1..=6 {
        let position = position(Variant::Othello, seed, 12);
        let mut viewer = viewer(Some(&position), 3, Algorithm::NegaScout, Order::Given);
        let value = viewer.tree.true_value(ROOT);
        let is_behind = viewer.counts[2].nodes > viewer.counts[1].nodes;
        assert_eq!(viewer.sentence().contains("Without move ordering"), is_behind);
        explained += usize::from(is_behind);
        for total in &mut totals {
            *total += viewer.counts[2].nodes;
            assert_eq!(viewer.tree.true_value(ROOT), value);
            assert!(caption_lines(&viewer.sentence()).len() <= 2, "{}", viewer.sentence());
            viewer.switch_order();
        }
    }
    assert!(explained > 0 && 2 * totals[1] < totals[0], "{totals:?}");
}

/// Checks the step at which `viewer` stands. `values` are the true ones, for the side at the root.
fn check_step(viewer: &Viewer, values: &[i32]) {
    let Viewer { tree, playback, .. } = viewer;
    let sentence = viewer.sentence();
    let mut known = playback.snapshot.known.iter().zip(values);
    assert!(known.all(|(known, value)| (known.least..=known.most).contains(value)));
    assert!(caption_lines(&sentence).len() <= 2 && !sentence.contains("unknown"), "{sentence}");
    let code = playback.code(tree);
    assert!(code.marked_line < code.text.lines().count());
    assert!(code.text.lines().all(|line| text::width(line) < panels::CODE.width), "{}", code.text);

    // No sentence names one move twice, or a window from a value to itself.
    let words = sentence.split(' ').map(|word| word.trim_end_matches(['.', ',', ':', '?']));
    let is_move =
        |word: &&str| word.starts_with(char::is_alphabetic) && word.contains(char::is_numeric);
    let mut named = HashSet::new();
    assert!(words.clone().filter(is_move).all(|name| named.insert(name)), "{sentence}");
    let after = |word| words.clone().skip_while(|it| *it != word).nth(1);
    assert!(after("between").is_none() || after("between") != after("and"), "{sentence}");

    let id = playback.snapshot.current;
    if sentence.contains("no better for") {
        let rival =
            (0..values.len()).find(|&it| Some(&*tree.line_to(it)) == after("than")).unwrap();
        assert!(
            rival != id && tree.nodes[id].sign() * (values[id] - values[rival]) >= 0,
            "{sentence}"
        );
    } else if playback.algorithm == Algorithm::AlphaBeta {
        assert!(!sentence.contains("skipped"), "a cut-off without its cause: {sentence}");
    }
}

/// Checks the last step: the best line is best play down to a leaf, and all of it is in view.
fn check_end(viewer: &Viewer, values: &[i32]) {
    let Viewer { tree, playback, .. } = viewer;
    let line: Vec<NodeId> = tree.path(playback.snapshot.focus);
    assert!(tree.nodes[playback.snapshot.focus].children.is_empty());
    assert_eq!(playback.snapshot.known[ROOT].best, Some((line[0], values[ROOT])));
    assert!(line.iter().all(|&id| values[id] == values[ROOT] && viewer.drawing().shows(id)));
    assert!(viewer.sentence().contains(&tree.line_to(playback.snapshot.focus)));
    let mut direct = Trace::counting();
    let position = viewer.position.as_ref().unwrap();
    assert_eq!(playback.algorithm.search(position, viewer.depth, &mut direct).value, values[ROOT]);
    if viewer.options.order == Order::Given {
        assert_eq!(playback.snapshot.nodes, direct.nodes);
    }
}

#[test]
fn every_step_on_many_positions_is_true_and_fits() {
    let gomoku = Variant::Gomoku { size: 15, rule: Rule::Freestyle };
    // Late in a game the same few squares occur all over the tree, and there are passes.
    let late = (1..=24).map(|seed| (position(Variant::Othello, seed, 51 + seed % 8), 4));
    let early = (1..=4).map(|seed| (position(Variant::Othello, seed, 2 * seed), 3));
    let stones = (1..=8).map(|seed| (position(gomoku, seed, 3 * seed), 2 + seed as u8 / 7));
    for (position, depth) in late.chain(early).chain(stones) {
        for order in [Order::Given, Order::PromisingFirst] {
            let mut viewer = viewer(Some(&position), depth, Algorithm::Minimax, order);
            let nodes = viewer.tree.nodes.iter().enumerate();
            let values: Vec<i32> =
                nodes.map(|(id, node)| node.sign() * viewer.tree.true_value(id)).collect();
            for algorithm in Algorithm::ALL {
                viewer.turn_to(algorithm);
                for place in 0..=viewer.playback.last_place() {
                    viewer.go_to(Some(place));
                    check_step(&viewer, &values);
                }
                check_end(&viewer, &values);
            }
        }
    }
}
