use super::*;
use crate::games::{Engine, StopFlag, Value};
use crate::storage::record::{Hints, read_bytes};

fn reviewed(moves: &str) -> Review {
    let record = read_bytes(moves.as_bytes(), &Hints::default()).unwrap().remove(0).unwrap();
    let mut review = Review::start(&record).unwrap();
    review.receive(true);
    review
}

#[test]
fn mirror_moves_have_one_value() {
    let review = reviewed("f5d6c3");
    let lines = review.lines(&review.decisions[0].before).unwrap();
    assert!(lines.len() == 4 && lines.iter().all(|it| it.value == lines[0].value), "{lines:?}");
}

#[test]
fn the_list_and_the_lines_agree_also_after_a_deeper_search() {
    for (moves, reports) in [("f5d6c3d3c4b3", 7), ("h8 a1 i9 a15 j8 o1 i8 k8 i7 i6", 4)] {
        let mut review = reviewed(moves);
        for Decision { before, .. } in review.decisions.clone() {
            let (stop, mut count) = (StopFlag::default(), 0);
            before.analyse(&stop, &mut Memory::default(), &mut |lines| {
                assert!(review.learn(&before, lines));
                count += 1;
                (count == reports).then(|| stop.raise());
            });
        }
        for (index, judgement) in review.judgements.iter().enumerate() {
            let own = review.agreed[index].line_of(judgement.played.mv).unwrap();
            assert_eq!(own.value, judgement.played.value);
            let Some(next) = review.agreed[index + 1].lines().first() else { continue };
            let expected = match next.value {
                Value::LossIn(moves) => Value::WinIn(moves + 1),
                Value::WinIn(moves) => Value::LossIn(moves),
                value => Value::Estimate(-value.hundredths()),
            };
            assert_eq!(judgement.played.value, expected, "move {index} of {moves}");
        }
    }
}
