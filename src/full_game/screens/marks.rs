//! What is drawn on a board beside its pieces: numbers, values, labels, and what the rules say.

use super::board::BoardView;
use super::theme::{SURFACE, Theme};
use crate::games::{
    AnyPosition, Game, Kind, Move, RatedLine, RatedMove, Rules, Side, Square, Value,
};
use crate::graphics::{Color, Screen};
use crate::pc::Pixel;
use crate::storage::record::Mark;
use crate::widgets::text::{head, write_small};
use crate::widgets::{Area, tiny};

const LATEST: usize = 12;

/// Which pieces show the number of their move.
#[derive(Clone, Copy)]
pub enum Numbered {
    None,
    /// The [`LATEST`] ones, in grey.
    Latest,
    All,
}

impl BoardView {
    pub fn mark_last_move(self, screen: &mut Screen, position: &AnyPosition, last: Option<Square>) {
        if let Some((square, side)) = last.and_then(|square| Some((square, position.at(square)?))) {
            self.dot(screen, square, Theme::mark_on(side));
        }
    }

    /// The moves' numbers or else the last move, the winning five, and the forbidden points.
    pub fn mark_played(
        self,
        screen: &mut Screen,
        position: &AnyPosition,
        moves: &[Move],
        numbered: Numbered,
    ) {
        let squares: Vec<Square> = moves.iter().filter_map(|mv| mv.square()).collect();
        for (age, (index, &square)) in squares.iter().enumerate().rev().enumerate() {
            let Some(side) = position.at(square) else { continue };
            let ink = match (numbered, age, side) {
                (Numbered::None, ..) | (Numbered::Latest, LATEST.., _) => break,
                (_, 0, _) => Theme::mark_on(side),
                (Numbered::All, ..) => Theme::on_piece(side),
                (Numbered::Latest, _, Side::Black) => Color::LightGray,
                (Numbered::Latest, _, Side::White) => Color::DarkGray,
            };
            self.number(screen, square, 2 * self.radius() - 2, ink, &(index + 1).to_string());
        }
        if let Numbered::None = numbered {
            self.mark_last_move(screen, position, squares.last().copied());
        }
        self.mark_rules(screen, position);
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

    /// `values` come best first. Of Gomoku's only the leaders show, and in grey that of `chosen`.
    /// A value leaves room for the ring, if that is on its square.
    pub fn mark_values(
        self,
        screen: &mut Screen,
        values: &[RatedMove],
        chosen: Option<Square>,
        ringed: Option<Square>,
    ) {
        let is_gomoku = self.variant.kind() == Kind::Gomoku;
        for (rank, &RatedMove { mv, value }) in values.iter().enumerate() {
            let is_best = value == values[0].value;
            // Beside a move that saves the game, those that lose it are all alike.
            let is_leader = !is_gomoku
                || rank < RatedLine::LEADERS && (is_best || !matches!(value, Value::LossIn(_)));
            let Some(square) = mv.square().filter(|&it| is_leader || Some(it) == chosen) else {
                continue;
            };
            // A light plate would pass for a stone, so in Gomoku it only hides the grid.
            let (plate, ink) = match (is_gomoku, is_best) {
                (false, true) => (Color::Yellow, Color::Black),
                (false, false) => (Color::White, Color::Black),
                (true, _) if !is_leader => (SURFACE, Color::DarkGray),
                (true, true) => (SURFACE, self.theme.good),
                (true, false) => (SURFACE, self.theme.ink),
            };
            let centre = self.centre(square);
            Area::around(centre, self.cell.min(37) - 1, 13).fill(screen, plate);
            // On the largest boards a plus sign would join one number to the next.
            let label = brief(value);
            let label = if self.cell < 22 { label.trim_start_matches('+') } else { &label };
            let is_ringed = is_gomoku && ringed == Some(square);
            self.number(screen, square, self.cell - if is_ringed { 6 } else { 2 }, ink, label);
            if is_gomoku && is_best && !is_ringed {
                Area::around(Pixel { y: centre.y + 6, ..centre }, self.cell - 7, 2)
                    .fill(screen, ink);
            }
        }
    }

    /// A file's label, as far as it fits, or a triangle for any other mark.
    pub fn mark(self, screen: &mut Screen, position: &AnyPosition, square: Square, mark: &Mark) {
        let (centre, piece) = (self.centre(square), position.at(square));
        let ink = piece.map_or(self.theme.bad, Theme::mark_on);
        let Mark::Label(label) = mark else {
            let (x, y) = (centre.x - self.cell / 2 + 1, centre.y - self.cell / 2 + 1);
            screen.setcolor(self.theme.bad);
            return (0..6).for_each(|row| screen.line(x, y + row, x + 5 - row, y + row));
        };
        match piece {
            Some(side) => self.piece(screen, square, side, self.radius()),
            None => Area::around(centre, self.cell - 1, self.cell - 1).fill(screen, SURFACE),
        }
        let label = label.trim();
        if label.len() <= 4 && tiny::can_write(label) {
            self.number(screen, square, self.cell - 2, ink, label);
        } else {
            write_small(screen, centre, ink, head(label, self.cell.max(16)));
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
