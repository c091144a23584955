//! What the practice screen says about the position at hand.

use crate::full_game::study::{Attempt, Goal, Lead, Remark, Solution, Stage, Topic};
use crate::games::gomoku::Threats;
use crate::games::{Move, Rules, Value};
use crate::language::say;
use crate::storage::data_folder::Difficulty;

pub fn topic(topic: Topic) -> &'static str {
    match topic {
        Topic::Endgames => say::topic_endgames(),
        Topic::Wins(Threats::Fours) => say::topic_fours(),
        Topic::Wins(Threats::FoursAndThrees) => say::topic_threes(),
        Topic::TurningPoints => say::topic_turning_points(),
    }
}

pub fn difficulty(difficulty: Difficulty) -> &'static str {
    match difficulty {
        Difficulty::Easy => say::difficulty_easy(),
        Difficulty::Medium => say::difficulty_medium(),
        Difficulty::Hard => say::difficulty_hard(),
    }
}

pub fn sentence(attempt: &Attempt) -> String {
    match &attempt.stage {
        Stage::Asking if attempt.played.is_empty() => task(attempt),
        Stage::Asking => progress(attempt),
        Stage::Checking(mv) => say::practice_checking(name(attempt, *mv)),
        Stage::Solved => success(attempt),
        Stage::Refuted(line, remark) => refutation(attempt, line, *remark),
        Stage::ShowingSolution => solution(attempt),
    }
}

pub fn name(attempt: &Attempt, mv: Move) -> String {
    attempt.start.position.variant().move_in_words(mv)
}

fn task(attempt: &Attempt) -> String {
    let puzzle = &attempt.start;
    let (side, moves) = (attempt.side().words(), puzzle.solution.moves.len().div_ceil(2));
    match puzzle.goal {
        Goal::WinEndgame => say::task_endgame(side, 64 - puzzle.position.setup().pieces.len()),
        Goal::MakeFive(Threats::Fours) => say::task_fours(side, moves),
        Goal::MakeFive(Threats::FoursAndThrees) => say::task_threes(side, moves),
        Goal::ImproveOn(mv) => say::task_turning_point(side, name(attempt, mv)),
    }
}

fn progress(attempt: &Attempt) -> String {
    let since = &attempt.played[attempt.last_answer..];
    let (mv, opponent) = (name(attempt, since[0]), attempt.side().opponent().words());
    let placed = since[1..].iter().filter(|&&reply| reply != Move::Pass);
    let replies: Vec<String> = placed.map(|&reply| name(attempt, reply)).collect();
    let replies = replies.join(say::list_separator());
    match attempt.now.solution.value {
        _ if replies.is_empty() => say::right_opponent_passes(mv, opponent),
        Value::WinIn(moves) => say::right_moves_left(moves, mv, opponent, replies),
        _ => say::right_keep_winning(mv, opponent, replies),
    }
}

fn success(attempt: &Attempt) -> String {
    let side = attempt.side();
    let (answer, best) = (attempt.played[0], attempt.start.solution.moves[0]);
    match attempt.start.goal {
        Goal::WinEndgame => {
            let end = attempt.position();
            say::solved_endgame(side.words(), end.count(side), end.count(side.opponent()))
        }
        Goal::MakeFive(_) => say::solved_five(side.words()),
        Goal::ImproveOn(_) if answer == best => say::solved_with_best(name(attempt, best)),
        Goal::ImproveOn(_) => say::solved_nearly_best(name(attempt, answer), name(attempt, best)),
    }
}

fn refutation(attempt: &Attempt, line: &Solution, remark: Option<Remark>) -> String {
    let (mv, opponent) = (name(attempt, line.moves[0]), attempt.side().opponent().words());
    match (attempt.start.goal, remark, line.value) {
        (_, Some(remark), _) => say::wrong_turning_point(mv, remark),
        (Goal::ImproveOn(_), ..) => say::wrong_not_best(mv),
        (.., Value::Exact(0)) => say::wrong_draws(mv),
        (.., Value::Exact(lead)) => say::wrong_loses_by(mv, -lead),
        (.., Value::LossIn(moves)) => say::wrong_loses_in(moves, mv, opponent),
        _ => say::wrong_not_proved(mv),
    }
}

fn solution(attempt: &Attempt) -> String {
    let Solution { moves, value } = &attempt.now.solution;
    let mv = name(attempt, moves[0]);
    match *value {
        Value::Exact(lead @ 1..) => say::solution_wins_by(mv, lead),
        Value::WinIn(moves) => say::solution_wins_in(moves, mv),
        value => say::solution_best(mv, Lead::of(attempt.side(), value)),
    }
}
