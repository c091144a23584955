use super::*;
use crate::games::cpu::IS_PORTABLE;
use crate::games::gomoku::eval::weights::{ROWS, SCALE, Weights};
use crate::games::gomoku::eval::{Board, score};
use crate::games::gomoku::rules::Point;
use crate::games::gomoku::search::Situation;

fn play(training: &mut Training, games: u64, threads: usize) {
    training.plan.games = games;
    training.play_round(NonZeroUsize::new(threads).unwrap(), &|| {});
    assert!(training.is_done());
}

/// A run of one game on each board, which has learned a little from them.
fn begun(threads: usize) -> Training {
    let mut training = Training::new(Plan { seed: 7, games: 0 });
    play(&mut training, 10, threads);
    let games: Vec<_> = training.episodes.iter().cycle().take(30).collect();
    training.learner.fit(&games, EARLY_PACE, NonZeroUsize::new(threads).unwrap());
    training
}

/// Visits the positions that training would learn from, with the search's choice in each.
fn positions(episodes: &[Episode], net: &NeuralNet, mut visit: impl FnMut(&Board, Point)) {
    for episode in episodes {
        let mut board = Board::new(&episode.empty_board(), net);
        episode.opening.iter().for_each(|&point| board.place(point));
        for step in &episode.steps {
            if matches!(board.situation(), Situation::Free | Situation::Threatened) {
                visit(&board, step.best);
            }
            board.place(step.played);
        }
    }
}

#[test]
fn neither_threads_nor_a_checkpoint_nor_the_processor_change_the_weights() {
    let mut unbroken = begun(1);
    let early = unbroken.weights_so_far();
    play(&mut unbroken, 13, 1);
    let weights = unbroken.finish(NonZeroUsize::MIN);
    assert!(weights != early);
    assert_eq!(weights.len(), include_bytes!("../eval/weights.bin").len());

    IS_PORTABLE.set(true);
    let mut resumed = Training::resume(&begun(3).checkpoint()).unwrap();
    play(&mut resumed, 13, 2);
    assert!(resumed.finish(NonZeroUsize::MIN) == weights);
}

#[test]
fn a_checkpoint_that_is_cut_short_or_changed_is_refused() {
    let mut bytes = begun(1).checkpoint();
    let refusal = |bytes: &[u8]| Training::resume(bytes).err();
    assert!(matches!(refusal(&bytes[1..]), Some(CheckpointError::OtherVersion)));
    for length in [MAGIC.len(), 1000, bytes.len() - 6] {
        assert!(matches!(refusal(&bytes[..length]), Some(CheckpointError::Damaged)));
    }
    *bytes.iter_mut().nth_back(20).unwrap() ^= 1;
    assert!(matches!(refusal(&bytes), Some(CheckpointError::Damaged)));
}

#[test]
fn training_and_the_search_work_out_the_same_value_and_policy() {
    let training = begun(1);
    let (weights, file) = (training.learner.weights(), training.weights_so_far());
    let (mut unused, mut moves_checked) = (Weights::zero(ROWS), 0);
    positions(&training.episodes, &NeuralNet::read(&file), |board, best| {
        let (win, chosen) = gradient::add(&weights, board, (0.5, Some(best)), &mut unused);
        assert!((win - self_play::chance(board.evaluate() as f32 / score::UNIT)).abs() < 0.002);
        let Some(chosen) = chosen else { return };
        let (mut odds, mut total) = (0.0, 0.0);
        board.policy(board.sensible_moves(), |point, policy| {
            total += (policy as f32 / SCALE).exp();
            odds += f32::from(point == best) * (policy as f32 / SCALE).exp();
        });
        assert!((odds / total / chosen - 1.0).abs() < 0.02, "{} {chosen}", odds / total);
        moves_checked += 1;
    });
    assert!(moves_checked > 50);
}

#[test]
fn the_gradient_tells_how_the_loss_changes() {
    let training = begun(1);
    let loss = |weights: &Weights, gradient: &mut Weights| {
        let mut loss = 0.0;
        positions(&training.episodes[..2], NeuralNet::embedded(), |board, best| {
            let (win, chosen) = gradient::add(weights, board, (1.0, Some(best)), gradient);
            loss -= win.ln() + gradient::POLICY_SHARE * chosen.map_or(0.0, f32::ln);
        });
        loss
    };
    let (weights, mut gradient) = (training.learner.weights(), Weights::zero(ROWS));
    loss(&weights, &mut gradient);
    let rows: fn(&mut Weights) -> Vec<&mut f32> = |all| all.rows.iter_mut().flatten().collect();
    for numbers in [rows, |all| all.head.numbers().collect()] {
        let slopes: Vec<f32> = numbers(&mut gradient).into_iter().map(|slope| *slope).collect();
        let squares: f32 = slopes.iter().map(|slope| slope * slope).sum();
        // Steps along the gradient, each of which should change the loss by `change`.
        let [down, up] = [-0.2, 0.2].map(|change| {
            let mut moved = weights.clone();
            for (number, slope) in numbers(&mut moved).into_iter().zip(&slopes) {
                *number += change * slope / squares;
            }
            loss(&moved, &mut Weights::zero(ROWS))
        });
        assert!((up - down - 0.4).abs() < 0.03, "{}", up - down);
    }
}
