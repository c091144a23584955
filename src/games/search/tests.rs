//! The four searches against the worked tree, and against each other on random trees.

use rand::prelude::*;

use super::*;

/// A tree grown from a seed: ragged, and with few distinct values, so that ties are common.
#[derive(Clone)]
struct Random(u64);

impl Tree for Random {
    type Edge = usize;

    fn children(&self) -> Vec<(usize, Random)> {
        let mut random = SmallRng::seed_from_u64(self.0);
        (0..random.random_range(0..6)).map(|edge| (edge, Random(random.random()))).collect()
    }

    fn value(&self) -> i32 {
        (self.0 % 13) as i32 - 6
    }
}

fn traced<T: Tree>(algorithm: Algorithm, root: &T, depth: u8) -> (Answer<T::Edge>, Trace<T::Edge>) {
    let mut trace = Trace::recording(usize::MAX);
    (algorithm.search(root, depth, &mut trace), trace)
}

fn leaves<E: Clone>(trace: &Trace<E>) -> Vec<Vec<E>> {
    let leaves = trace.steps.iter().filter(|step| matches!(step.event, Event::Leaf(_)));
    leaves.map(|step| step.path.clone()).collect()
}

#[test]
fn the_worked_tree_is_worth_minus_one() {
    for algorithm in Algorithm::ALL {
        let (answer, trace) = traced(algorithm, &Example::Root, Example::DEPTH);
        assert_eq!(answer, Answer { value: -1, best: Some("e3") }, "{algorithm}");
        assert_eq!(trace.leaves, if algorithm == Algorithm::Minimax { 14 } else { 10 });
    }
}

#[test]
fn alpha_beta_prunes_the_worked_tree_as_the_report_does() {
    let (_, trace) = traced(Algorithm::AlphaBeta, &Example::Root, Example::DEPTH);
    let pruned = |parent, edges: [&'static str; 2], value| Step {
        path: vec![parent],
        event: Event::Prune { edges: edges.to_vec(), cause: Reason::Cutoff { value, beta: 1 } },
    };
    let mut steps = trace.steps;
    steps.retain(|step| matches!(step.event, Event::Prune { .. }));
    assert_eq!(steps, [pruned("c3", ["e6", "f5"], 1), pruned("c5", ["e6", "f6"], 5)]);
}

#[test]
fn all_agree_on_random_trees() {
    for seed in 0..600 {
        let depth = (seed % 6) as u8;
        let (expected, _) = traced(Algorithm::Minimax, &Random(seed), depth);
        for algorithm in Algorithm::ALL {
            let (answer, trace) = traced(algorithm, &Random(seed), depth);
            assert_eq!(answer, expected, "{algorithm} on tree {seed}");
            assert_eq!(leaves(&trace).len() as u64, trace.leaves);
        }
    }
}

#[test]
fn sss_values_no_leaf_that_alpha_beta_skips() {
    for seed in 0..200 {
        let [wider, narrower] = [Algorithm::AlphaBeta, Algorithm::Sss]
            .map(|algorithm| leaves(&traced(algorithm, &Random(seed), 4).1));
        assert!(narrower.iter().all(|leaf| wider.contains(leaf)), "tree {seed}");
    }
}

#[test]
fn a_second_search_is_announced_and_then_made() {
    let mut seen = 0;
    for seed in 0..50 {
        for pair in traced(Algorithm::NegaScout, &Random(seed), 4).1.steps.windows(2) {
            if let Event::SearchAgain { edge, value } = pair[0].event {
                assert_eq!(pair[1].path, [&pair[0].path[..], &[edge]].concat());
                assert!(matches!(pair[1].event, Event::Enter(Some(w)) if w.beta == -value));
                seen += 1;
            }
        }
    }
    assert!(seen > 0);
}
