use std::num::NonZeroUsize;

use super::*;
use crate::games::othello::Solver;
use crate::games::othello::analysis::Analyst;
use crate::games::othello::player::Memory;
use crate::games::{Engine, RatedLine, StopFlag, Value};

/// Every report of an analysis that may use so many nodes.
fn reports(position: &Position, nodes: u64) -> Vec<Vec<RatedLine>> {
    let mut reports = Vec::new();
    let mut keep = |lines: &[RatedLine]| reports.push(lines.to_vec());
    Analyst::default().analyse(position, nodes, &StopFlag::default(), &mut keep);
    reports
}

/// The final lead of the side to move, if these legal moves end the game.
fn lead_after(position: &Position, moves: &[Move]) -> Option<i32> {
    let end = moves.iter().fold(position.clone(), |at, &mv| at.play(mv).unwrap()).board();
    end.is_over().then(|| end.final_score() * if moves.len().is_multiple_of(2) { 1 } else { -1 })
}

#[test]
fn analysis_deepens_all_moves_alike_and_ends_with_its_nodes() {
    let position = random_position(4, 44);
    let all = reports(&position, 300_000);
    assert_eq!(all, reports(&position, 300_000));
    assert!(all.len() > 2, "{all:?}");
    for (lines, depth) in all.iter().zip(6..) {
        assert!(lines.is_sorted_by_key(|line| -line.value.hundredths()));
        assert_eq!(lines.len(), position.moves().len());
        assert!(lines.iter().all(|line| lead_after(&position, &line.moves).is_none()));
        assert!(lines.iter().all(|line| line.depth == depth), "{lines:?}");
        assert!(lines[0].moves.len() + 3 >= depth.into(), "{lines:?}");
    }
}

#[test]
fn analysis_ends_with_exact_lines_to_the_end_of_the_game() {
    let mut solver = Solver::new(1 << 20, NonZeroUsize::MIN).unwrap();
    for empties in 1..=16 {
        let position = random_position(empties as u64, empties);
        let last = reports(&position, 1 << 40).pop().unwrap_or_default();
        assert_eq!(last.len(), position.moves().len());
        for line in last {
            let score = -solver.solve(&position.play(line.moves[0]).unwrap()).score;
            assert_eq!(line.value, Value::Exact(score));
            assert_eq!(lead_after(&position, &line.moves), Some(score));
        }
    }
}

#[test]
fn analysis_gives_a_pass_one_line_and_a_finished_game_none() {
    let blocked = after(BLOCKED);
    let [line] = &reports(&blocked, 100_000)[0][..] else { panic!("one line is expected") };
    let reply = &reports(&blocked.play(Move::Pass).unwrap(), 100_000)[0][0];
    assert_eq!(line.moves[..2], [Move::Pass, reply.moves[0]]);
    assert!(line.value.hundredths() * reply.value.hundredths() < 0);
    assert!(reports(&after(WIPED_OUT), 100_000).is_empty());
}

#[test]
fn analysis_reports_nothing_more_once_it_is_stopped() {
    let (stop, mut count) = (StopFlag::default(), 0);
    Position::new().analyse(&stop, &mut Memory::default(), &mut |_| {
        count += 1;
        stop.raise();
    });
    assert_eq!(count, 1);
}

#[test]
fn every_move_of_a_solved_line_is_a_best_move() {
    // The table is too small to hold the line.
    let [mut solver, mut judge] =
        [1 << 8, 1 << 20].map(|bytes| Solver::new(bytes, NonZeroUsize::MIN).unwrap());
    let mut passes = 0;
    for seed in 0..100 {
        let mut position = random_position(seed, seed as i32 % 14);
        let solution = solver.solve(&position);
        let line = solver.line(&position, &solution);
        assert_eq!(lead_after(&position, &line), Some(solution.score));
        let mut score = solution.score;
        for mv in line {
            (position, score) = (position.play(mv).unwrap(), -score);
            assert_eq!(judge.solve(&position).score, score);
            passes += usize::from(mv == Move::Pass);
        }
    }
    assert!(passes > 0);
}
