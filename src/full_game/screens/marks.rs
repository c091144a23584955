//! The marks on a board that the game and the study screen share.

use super::board::BoardView;
use super::theme::Theme;
use crate::games::{AnyPosition, Game, Kind, RatedMove, Rules, Side, Square, Value};
use crate::graphics::{Color, Screen};
use crate::widgets::Area;

impl BoardView {
    pub fn mark_last_move(self, screen: &mut Screen, position: &AnyPosition, last: Option<Square>) {
        if let Some((square, side)) = last.and_then(|square| Some((square, position.at(square)?))) {
            self.dot(screen, square, Theme::mark_on(side));
        }
    }

    /// In Gomoku every free point is legal, and marking them all would say nothing.
    pub fn mark_legal_moves(self, screen: &mut Screen, position: &AnyPosition) {
        if self.variant.kind() == Kind::Othello {
            for square in position.moves().iter().filter_map(|mv| mv.square()) {
                self.piece(screen, square, position.turn(), 4);
            }
        }
    }

    /// Rings the winning five, or crosses the points that are forbidden to the player to move.
    pub fn mark_rules(self, screen: &mut Screen, position: &AnyPosition) {
        for square in position.winning_line() {
            self.ring(screen, square, self.theme.bad);
        }
        if position.turn() == Side::Black && position.outcome().is_none() {
            for (square, _) in position.forbidden() {
                self.cross(screen, square, self.theme.bad);
            }
        }
    }

    /// `values` come best first. A value on every free point of a Gomoku board would hide the
    /// stones, so there only the best few show, and that of `chosen`.
    pub fn mark_values(self, screen: &mut Screen, values: &[RatedMove], chosen: Option<Square>) {
        let most = if self.variant.kind() == Kind::Gomoku { 10 } else { usize::MAX };
        for (rank, &RatedMove { mv, value }) in values.iter().enumerate() {
            let Some(square) = mv.square().filter(|&it| rank < most || Some(it) == chosen) else {
                continue;
            };
            // Each value lies on a plate of its own, so that no line of the grid runs through it.
            let plate = if value == values[0].value { Color::Yellow } else { Color::White };
            Area::around(self.centre(square), self.cell.min(37) - 1, 13).fill(screen, plate);
            // On the largest boards a plus sign would join one number to the next.
            let label = brief(value);
            let label = if self.cell < 22 { label.trim_start_matches('+') } else { &label };
            self.number(screen, square, self.cell - 2, Color::Black, label);
        }
    }
}

/// A value in at most four characters.
fn brief(value: Value) -> String {
    match value {
        Value::WinIn(moves) => format!("W{moves}"),
        Value::LossIn(moves) => format!("L{moves}"),
        Value::Estimate(hundredths) if hundredths.abs() >= 995 => {
            format!("{:+}", (hundredths + 50 * hundredths.signum()) / 100)
        }
        Value::Estimate(_) | Value::Exact(_) => value.to_string(),
    }
}
