use super::{black_is_blocked, picture, replay};
use crate::games::gomoku::Memory;
use crate::games::gomoku::analysis::analyse;
use crate::games::gomoku::rules::Position;
use crate::games::gomoku::search::TranspositionTable;
use crate::games::{Engine, Game, Move, Outcome, RatedLine, Rule, Side, StopFlag, Value};

/// Every report of an analysis that may use so many nodes.
fn reports(position: &Position, nodes: u64) -> Vec<Vec<RatedLine>> {
    let mut reports = Vec::new();
    let mut keep = |lines: &[RatedLine]| reports.push(lines.to_vec());
    analyse(position, nodes, &TranspositionTable::new(1 << 20), &StopFlag::default(), &mut keep);
    reports
}

fn outcome_after(position: &Position, moves: &[Move]) -> Option<Outcome> {
    moves.iter().fold(position.clone(), |at, &mv| at.play(mv).unwrap()).outcome()
}

#[test]
fn analysis_deepens_the_best_moves_most_and_ends_with_its_nodes() {
    let position = replay(Rule::Renju, "h10g11e13i12");
    let all = reports(&position, 200_000);
    assert_eq!(all, reports(&position, 200_000));
    let rated = position.rate_moves(None, &StopFlag::default(), &mut Memory::default()).unwrap();
    for lines in &all {
        assert!(lines.is_sorted_by_key(|line| -line.value.hundredths()));
        assert_eq!(lines.len(), rated.len());
        assert!(lines.iter().all(|line| outcome_after(&position, &line.moves).is_none()));
    }
    let (first, late) = (&all[0], &all[all.len() - 2]);
    for line in &late[..3] {
        assert!(line.depth > first[0].depth && line.depth > late.last().unwrap().depth, "{line:?}");
        assert!(line.moves.len() > 4, "{line:?}");
    }
}

#[test]
fn a_proved_line_runs_to_the_five() {
    let (stop, mut longest) = (StopFlag::default(), 0);
    for rule in Rule::ALL {
        // White's stones are too far away to stop Black, and then to save White.
        for moves in ["h8a1i9a15j8o1", "h8a1i9a15j8o1i8"] {
            let position = replay(rule, moves);
            let mut memory = Memory::default();
            let best = position.rate_lines(None, &stop, &mut memory).unwrap().remove(0);
            let rated = position.play_out(best, &stop, &mut memory).unwrap();
            let analysed = reports(&position, 100_000).pop().unwrap().remove(0);
            for RatedLine { value, moves, .. } in [rated, analysed] {
                let (Value::WinIn(length) | Value::LossIn(length)) = value else {
                    panic!("{value}")
                };
                assert_eq!(outcome_after(&position, &moves), Some(Outcome::Win(Side::Black)));
                assert!(moves.len() <= 2 * usize::from(length), "{value}: {moves:?}");
                longest = longest.max(moves.len());
            }
        }
    }
    assert!(longest > 8);
}

#[test]
fn analysis_returns_when_nothing_is_left_to_find() {
    let (lost, _) = picture(Rule::Freestyle, Side::White, &["", "", "", "...XXXX"]);
    let all = reports(&lost, u64::MAX);
    assert_eq!(all.len(), 1);
    assert!(all[0].iter().all(|line| line.value == Value::LossIn(1) && line.moves.len() == 2));
    let won = all[0][0].moves.iter().fold(lost, |at, &mv| at.play(mv).unwrap());
    assert!(reports(&won, u64::MAX).is_empty());

    let blocked = reports(&black_is_blocked(), 1 << 30).pop().unwrap();
    assert_eq!(blocked.iter().map(|line| line.moves[0]).collect::<Vec<_>>(), [Move::Pass]);
}

#[test]
fn analysis_reports_nothing_more_once_it_is_stopped() {
    let (stop, mut count) = (StopFlag::default(), 0);
    replay(Rule::Freestyle, "h8i9").analyse(&stop, &mut Memory::default(), &mut |_| {
        count += 1;
        stop.raise();
    });
    assert_eq!(count, 1);
}
