use std::time::Duration;

use super::{black_is_blocked, crowded, picture, replay};
use crate::games::cpu::IS_PORTABLE;
use crate::games::gomoku::eval::{NeuralNet, score};
use crate::games::gomoku::rules::Position;
use crate::games::gomoku::search::{Limits, TranspositionTable, search};
use crate::games::gomoku::{Memory, balanced_starts};
use crate::games::{
    Engine, Game, Level, Move, Outcome, Request, Rule, Rules, Side, Square, StopFlag, Thought,
    Value,
};

fn request(level: u8, seed: u64) -> Request {
    // Only level 8 needs a limit on time, and the others are repeatable without one.
    let move_time = (level == 8).then_some(Duration::from_millis(30));
    Request { move_time, ..Request::new(Level::new(level).unwrap(), seed) }
}

fn think(position: &Position, level: u8, seed: u64) -> Option<Thought> {
    position.think(&request(level, seed), &(), &mut Memory::default(), &mut |_| {})
}

fn rate(position: &Position, only: Option<&[Move]>) -> Vec<(Move, Value)> {
    let ratings = position.rate_moves(only, &StopFlag::default(), &mut Memory::default());
    ratings.unwrap().iter().map(|rating| (rating.mv, rating.value)).collect()
}

fn assert_every_level_plays_a_mark(rule: Rule, turn: Side, rows: &[&str]) {
    let (position, marks) = picture(rule, turn, rows);
    for (level, seed) in (1..=8).flat_map(|level| (0..4).map(move |seed| (level, seed))) {
        let best = think(&position, level, seed).unwrap().best;
        assert!(marks.contains(&best), "level {level} played {best:?} in {rows:?}");
    }
    assert!(marks.contains(&rate(&position, None)[0].0), "{rows:?}");
    assert!(marks.contains(&position.candidates()[0]), "{rows:?}");
}

/// The first move and the length of a win that a short search proves.
fn proved_win(position: &Position) -> Option<(Move, u8)> {
    let (limits, table) = (Limits::nodes(10_000), TranspositionTable::new(1 << 16));
    let result = search(position, NeuralNet::embedded(), &table, &limits, &mut |_| {})?;
    let Value::WinIn(moves) = score::value(result.score) else { return None };
    Some((Move::Place(result.line[0].square()), moves))
}

/// Plays a game out, and checks every line that a player expects on the way.
fn play_out(mut position: Position, levels: [u8; 2], seed: u64) -> Outcome {
    for number in 0.. {
        let level = levels[position.turn() as usize];
        let Some(thought) = think(&position, level, seed + number) else { break };
        let end = thought.line.iter().try_fold(position.clone(), |before, &mv| before.play(mv));
        assert!(end.is_ok(), "{thought:?} in {position:?}");
        position = position.play(thought.best).unwrap();
    }
    position.outcome().unwrap()
}

#[test]
fn every_level_takes_a_five_before_it_blocks_one() {
    for rule in Rule::ALL {
        assert_every_level_plays_a_mark(rule, Side::White, &["", ".XXXX.", "", "OO*OO"]);
    }
}

#[test]
fn every_level_blocks_a_four_even_in_a_lost_position() {
    for rule in Rule::ALL {
        assert_every_level_plays_a_mark(rule, Side::Black, &["", "XOOOO*", "", "", "..XXX"]);
        assert_every_level_plays_a_mark(rule, Side::Black, &["", "*OOOO*", "", "", "..XXX"]);
    }
}

#[test]
fn no_level_takes_an_overline_for_a_five() {
    assert_every_level_plays_a_mark(Rule::Standard, Side::Black, &["XXX.XX", "", "XOOOO*"]);
    assert_every_level_plays_a_mark(Rule::Renju, Side::Black, &["XXX.XX", "", "XOOOO*"]);
}

#[test]
fn no_level_blocks_on_a_forbidden_point() {
    let (position, _) =
        picture(Rule::Renju, Side::Black, &["XXX.XX", "...O", "...O", "...O", "...O", "...X"]);
    for level in 1..=8 {
        assert!(position.play(think(&position, level, 0).unwrap().best).is_ok());
    }
}

#[test]
fn white_wins_by_a_four_that_black_may_not_block() {
    let (position, _) =
        picture(Rule::Renju, Side::White, &["XXX.XX", "", "...O", "...O", "...O", "...X"]);
    let thought = think(&position, 6, 0).unwrap();
    assert_eq!((thought.best, thought.value), (Move::Place(Square::new(3, 1)), Value::WinIn(2)));
}

#[test]
fn every_level_answers_on_an_empty_a_crowded_and_a_blocked_board() {
    let gaps = [Square::new(0, 0), Square::new(21, 21)];
    let won = picture(Rule::Freestyle, Side::White, &["XXXXX", "OOOO"]).0;
    for level in 1..=8 {
        let best = |position: &Position| think(position, level, 0).map(|thought| thought.best);
        let empty = Position::new(15, Rule::Renju, Side::White).unwrap();
        assert_eq!(best(&empty), Some(Move::Place(Square::new(7, 7))));
        let last = best(&crowded(22, Rule::Standard, Side::Black, &gaps));
        assert!(gaps.contains(&last.unwrap().square().unwrap()));
        assert_eq!(best(&black_is_blocked()), Some(Move::Pass));
        assert_eq!(best(&won), None);
    }
    assert_eq!(black_is_blocked().candidates(), [Move::Pass]);
    assert_eq!(rate(&black_is_blocked(), None)[0].0, Move::Pass);
    assert_eq!((rate(&won, None), won.candidates()), (vec![], vec![]));
}

#[test]
fn games_are_legal_on_every_size_under_every_rule() {
    for (size, rule) in (5..=22).flat_map(|size| Rule::ALL.map(|rule| (size, rule))) {
        let start = Position::new(size, rule, Side::BOTH[usize::from(size % 2)]).unwrap();
        play_out(start, [3 + size % 2, 1 + size % 4], size.into());
    }
}

#[test]
fn the_search_beats_the_line_counter_with_either_colour() {
    for rule in Rule::ALL {
        let start = Position::new(15, rule, Side::Black).unwrap();
        let opening = balanced_starts(&start, 1).next().unwrap();
        let position = opening.iter().fold(start, |position, &mv| position.play(mv).unwrap());
        assert_eq!(play_out(position.clone(), [6, 2], 0), Outcome::Win(Side::Black));
        assert_eq!(play_out(position, [2, 6], 0), Outcome::Win(Side::White));
    }
}

#[test]
fn a_proved_win_comes_in_time_against_the_best_defence() {
    for rule in Rule::ALL {
        let mut position = replay(rule, "h8a1i9a15i7o1");
        let mut promised = None;
        while position.outcome().is_none() {
            let thought = think(&position, 7, 0).unwrap();
            if let (Side::Black, Value::WinIn(moves)) = (position.turn(), thought.value) {
                promised = promised.or(Some(position.count(Side::Black) + usize::from(moves)));
            }
            position = position.play(thought.best).unwrap();
        }
        assert_eq!(position.outcome(), Some(Outcome::Win(Side::Black)));
        assert!(position.count(Side::Black) <= promised.unwrap(), "{rule:?}");
    }
}

#[test]
fn a_win_by_threes_holds_against_every_reply() {
    // Black has two open twos, and no four to make.
    for rule in [Rule::Freestyle, Rule::Standard] {
        let position = replay(rule, "h8a1i9a15i7o1");
        let (first, moves) = proved_win(&position).unwrap();
        let after = position.play(first).unwrap();
        for reply in after.moves() {
            let (_, left) = proved_win(&after.play(reply).unwrap()).unwrap();
            assert!(left < moves, "{reply:?}");
        }
    }
    assert_eq!(proved_win(&replay(Rule::Freestyle, "h8h9i8i9")), None);
}

#[test]
fn ratings_name_wins_and_losses_by_their_distance() {
    let (position, marks) =
        picture(Rule::Freestyle, Side::Black, &["", "", "", "...*XXX*", "", "", "...OOO"]);
    let ratings = rate(&position, None);
    assert!(ratings[..2].iter().all(|(mv, value)| marks.contains(mv) && *value == Value::WinIn(2)));
    assert!(ratings.is_sorted_by_key(|(_, value)| -value.hundredths()));
    let far = Move::Place(Square::new(14, 14));
    assert!(ratings.iter().all(|&(mv, _)| mv != far));
    assert_eq!(rate(&position, Some(&[far, Move::Pass])), [(far, Value::LossIn(2))]);
    assert_eq!(position.static_value(), Value::WinIn(2).hundredths());
}

#[test]
fn a_raised_flag_ends_every_search() {
    let position = replay(Rule::Freestyle, "h10g11e13i12");
    let request = Request { move_time: Some(Duration::from_secs(3600)), ..request(8, 0) };
    let mut memory = Memory::default();
    memory.limit_to(Some(1));
    let mut stop_at_depth_3 = |thought: &Thought| {
        if thought.depth == 3 {
            request.stop.raise();
        }
    };
    assert!(position.think(&request, &(), &mut memory, &mut stop_at_depth_3).unwrap().depth <= 4);
    assert_eq!(position.rate_moves(None, &request.stop, &mut memory), None);
}

#[test]
fn a_seed_repeats_a_move_and_other_seeds_vary_it() {
    let position = replay(Rule::Freestyle, "h8");
    for level in 1..=7 {
        assert_eq!(think(&position, level, 9), think(&position, level, 9));
        let first = think(&position, level, 0).unwrap().best;
        assert!(
            (1..20).any(|seed| think(&position, level, seed).unwrap().best != first),
            "{level}"
        );
    }
}

#[test]
fn the_portable_path_searches_exactly_like_the_fast_one() {
    for opening in include_str!("../../../../tests/fixtures/gomoku/openings.txt").lines().take(12) {
        let position = replay(Rule::Freestyle, opening);
        let [fast, portable] = [false, true].map(|is_portable| {
            IS_PORTABLE.set(is_portable);
            think(&position, 6, 0)
        });
        assert_eq!(fast, portable, "{opening}");
        assert_eq!(position.candidates().len(), 12);
    }
}
