//! What the main screen shows beyond the game itself: the cursor, the note and the animation.

use std::time::Duration;

use super::board::{BoardView, middle};
use crate::games::{AnyPosition, Game, Rules, Square};
use crate::graphics::Screen;

const FLIP_TIME: Duration = Duration::from_millis(240);

pub struct Scene {
    pub cursor: Square,
    /// The message under the board.
    pub note: String,
    /// Why the link was last lost.
    pub why_link_lost: String,
    /// How many rows the move list is scrolled back.
    pub scroll: i32,
    flip: Option<Flip>,
}

/// The discs of the last move, turning over. The game does not wait for them.
struct Flip {
    before: AnyPosition,
    started: Duration,
    /// From 0 to 1.
    progress: f32,
}

impl Scene {
    pub const fn new(size: u8) -> Scene {
        Scene {
            cursor: middle(size),
            note: String::new(),
            why_link_lost: String::new(),
            scroll: 0,
            flip: None,
        }
    }

    /// Shows the new position, by way of a flip from `before` if that is given.
    pub fn after_move(&mut self, before: Option<AnyPosition>, now: Duration) {
        self.flip = before.map(|before| Flip { before, started: now, progress: 0.0 });
        self.scroll = 0;
    }

    pub fn animate(&mut self, now: Duration) {
        if let Some(flip) = &mut self.flip {
            flip.progress = (now - flip.started).div_duration_f32(FLIP_TIME);
        }
        self.flip.take_if(|flip| flip.progress >= 1.0);
    }

    pub const fn is_moving(&self) -> bool {
        self.flip.is_some()
    }

    pub fn paint_pieces(&self, screen: &mut Screen, board: BoardView, position: &AnyPosition) {
        let radius = board.radius();
        for (square, side) in position.setup().pieces {
            match self.flip.as_ref().filter(|flip| flip.before.at(square) == Some(side.opponent()))
            {
                None => board.piece(screen, square, side, radius),
                Some(flip) => {
                    let facing = (flip.progress * std::f32::consts::PI).cos();
                    let side = if facing > 0.0 { side.opponent() } else { side };
                    let x_radius = (radius as f32 * facing.abs()) as i32;
                    board.theme.piece(screen, side, board.centre(square), x_radius, radius);
                }
            }
        }
    }
}
