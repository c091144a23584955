use std::num::NonZeroUsize;

use super::*;
use crate::games::Symmetry;
use crate::games::othello::Solver;
use crate::games::othello::eval::{DISC, Evaluation, NeuralNet, PatternIndices};
use crate::games::othello::search::{Iteration, Root, Searcher, Selectivity};
use crate::games::search::{Algorithm, Trace};

/// The exact lead, by the textbook's alpha-beta.
fn plain_score(position: &Position) -> i32 {
    let tree = Evaluation::Discs.tree(position);
    Algorithm::AlphaBeta.search(&tree, u8::MAX, &mut Trace::counting()).value / DISC
}

fn solver(bytes: usize, threads: usize) -> Solver {
    Solver::new(bytes, NonZeroUsize::new(threads).unwrap()).unwrap()
}

#[test]
fn the_textbook_searches_agree_on_real_positions() {
    for (seed, evaluation) in (0..12).zip(Evaluation::ALL.into_iter().cycle()) {
        let tree = evaluation.tree(&random_position(seed, 3 + 5 * seed as i32));
        let answers = Algorithm::ALL.map(|search| search.search(&tree, 4, &mut Trace::counting()));
        assert_eq!(answers, [answers[0]; 4], "seed {seed}");
    }
}

#[test]
fn patterns_kept_up_to_date_equal_those_read_afresh() {
    for board in random_game(&mut SmallRng::seed_from_u64(4)) {
        assert_eq!(PatternIndices::of(board).pass(), PatternIndices::of(board.pass()));
        for (cell, child) in board.children() {
            let updated = PatternIndices::of(board).after(cell, board.flips(cell));
            assert_eq!(updated, PatternIndices::of(child));
        }
    }
}

#[test]
fn patterns_and_squares_are_worth_the_same_in_every_mirror() {
    for board in random_game(&mut SmallRng::seed_from_u64(5)) {
        for (symmetry, evaluation) in
            Symmetry::ALL.into_iter().flat_map(|s| Evaluation::ALL.map(|e| (s, e)))
        {
            assert_eq!(evaluation.value(board.turned(symmetry)), evaluation.value(board));
        }
    }
}

#[test]
fn without_probcut_the_playing_search_finds_the_textbook_value() {
    // Positions so early have no passes, which the textbook counts as plies.
    for seed in 0..8 {
        let position = random_position(seed, 46 + seed as i32);
        let mut searcher = Searcher::new(NeuralNet::embedded(), 1 << 16);
        searcher.selectivity = Selectivity::FullWidth;
        let mut root = Root::new(position.board(), cells(position.board().moves()));
        root.run(&mut searcher, Iteration::up_to(5)).unwrap();
        let tree = Evaluation::Patterns.tree(&position);
        let plain = Algorithm::AlphaBeta.search(&tree, 5, &mut Trace::counting());
        assert_eq!(root.value().hundredths(), plain.value, "{position:?}");
    }
}

#[test]
fn a_bold_search_finds_nearly_the_same_values_with_far_fewer_nodes() {
    let [careful, bold] = [Selectivity::Careful, Selectivity::Bold].map(|selectivity| {
        let mut searcher = Searcher::new(NeuralNet::embedded(), 1 << 18);
        searcher.selectivity = selectivity;
        let values = [0, 1, 2, 3, 4, 5, 6, 7].map(|seed| {
            let board = random_position(seed, 36 + seed as i32).board();
            let mut root = Root::new(board, cells(board.moves()));
            root.run(&mut searcher, Iteration::up_to(9)).unwrap();
            root.value().hundredths()
        });
        (values, searcher.nodes)
    });
    let error: i32 = careful.0.iter().zip(bold.0).map(|(a, b)| (a - b).abs()).sum();
    assert!(error < 8 * 150 && bold.1 * 2 < careful.1, "{careful:?} {bold:?}");
}

#[test]
fn there_is_doubt_between_equal_moves_and_none_about_an_only_move() {
    // The four first moves are mirror images.
    let doubt = |moves| {
        let mut root = Root::new(Board::START, cells(Board::START.moves()).take(moves));
        root.run(&mut Searcher::new(NeuralNet::embedded(), 1 << 16), Iteration::up_to(8)).unwrap();
        root.doubt()
    };
    assert_eq!(doubt(1), 0.0);
    assert!((0.4..0.9).contains(&doubt(4)), "{}", doubt(4));
}

#[test]
fn the_solver_agrees_with_plain_alpha_beta() {
    let mut solver = solver(1 << 16, 1);
    for seed in 0..156 {
        let position = random_position(seed, (seed % 13) as i32);
        let solution = solver.solve(&position);
        assert_eq!(solution.score, plain_score(&position), "{position:?}");
        if let Ok(next) = position.play(solution.best) {
            assert_eq!(-plain_score(&next), solution.score, "{position:?}");
        }
    }
}

#[test]
fn threads_kernels_and_a_tiny_table_change_no_score() {
    let mut portable = solver(1 << 20, 1);
    portable.set_portable(true);
    let mut fastest = solver(1 << 20, 1);
    let mut others = [solver(1 << 20, 4), solver(1 << 12, 2)];
    for seed in 0..6 {
        let position = random_position(seed, 14 + seed as i32);
        let solution = fastest.solve(&position);
        assert_eq!(portable.solve(&position), solution, "{position:?}");
        for other in &mut others {
            assert_eq!(other.solve(&position).score, solution.score, "{position:?}");
        }
    }
}

#[test]
#[ignore = "plain alpha-beta takes seconds for each of these"]
fn threads_agree_with_plain_alpha_beta() {
    fn plain(board: Board, mut alpha: i32, beta: i32) -> i32 {
        if board.moves() == 0 {
            return if board.is_over() {
                board.final_score()
            } else {
                -plain(board.pass(), -beta, -alpha)
            };
        }
        let mut children: Vec<Board> = board.children().map(|(_, child)| child).collect();
        children.sort_by_key(|child| child.moves().count_ones());
        for child in children {
            if alpha < beta {
                alpha = alpha.max(-plain(child, -beta, -alpha));
            }
        }
        alpha
    }
    for seed in 100..106 {
        let position = random_position(seed, 18);
        assert_eq!(solver(1 << 20, 3).solve(&position).score, plain(position.board(), -64, 64));
    }
}

#[test]
fn the_solver_passes_and_knows_a_finished_game() {
    let mut solver = solver(1 << 12, 1);
    let finished = solver.solve(&after(WIPED_OUT));
    assert_eq!((finished.best, finished.score), (Move::Pass, -64));
    let positions = (0..).map(|seed| random_position(seed, 8));
    for blocked in positions.filter(|position| position.moves() == [Move::Pass]).take(3) {
        let solution = solver.solve(&blocked);
        assert_eq!((solution.best, solution.score), (Move::Pass, plain_score(&blocked)));
    }
}
