//! The colours of the board and the pieces, from the user's two choices.

use crate::game::{BySide, Side};
use crate::graphics::{Color, Ega, Fill, Screen};
use crate::pc::Pixel;
use crate::store::{Background, Pieces, Settings};

#[derive(Clone, Copy, Debug)]
pub struct Theme {
    pub background: Color,
    /// For lines and text on the background.
    pub ink: Color,
    /// For the cursor, and whatever else on the background should catch the eye.
    pub accent: Color,
    pub pieces: BySide<Color>,
}

impl Theme {
    pub fn of(settings: &Settings) -> Theme {
        let (background, ink, accent) = match settings.background {
            Background::Blue => (Color::Blue, Color::White, Color::Yellow),
            Background::Green => (Color::Green, Color::Black, Color::Yellow),
            Background::Black => (Color::Black, Color::LightGray, Color::Yellow),
            Background::Cyan => (Color::Cyan, Color::Black, Color::Yellow),
            Background::Brown => (Color::Brown, Color::Black, Color::Yellow),
            Background::Grey => (Color::LightGray, Color::Black, Color::Red),
        };
        let (black, white) = match settings.pieces {
            Pieces::BlackAndWhite => (Color::Black, Color::White),
            Pieces::GreyAndWhite => (Color::DarkGray, Color::White),
            Pieces::WhiteAndRed => (Color::Red, Color::White),
            Pieces::BlueAndYellow if background == Color::Blue => (Color::LightBlue, Color::Yellow),
            Pieces::BlueAndYellow => (Color::Blue, Color::Yellow),
        };
        Theme { background, ink, accent, pieces: BySide { black, white } }
    }

    /// Draws a piece. One that is narrower than it is high is turning over.
    pub fn piece(
        self,
        screen: &mut Screen,
        side: Side,
        centre: Pixel,
        x_radius: i32,
        y_radius: i32,
    ) {
        screen.setfillstyle(Fill::Solid, self.pieces[side]);
        screen.setcolor(self.rim(side));
        screen.fillellipse(centre.x, centre.y, x_radius, y_radius);
        if side == Side::Black && x_radius == y_radius && y_radius >= 10 {
            // A highlight, so that a dark piece never looks like an empty ring.
            screen.setcolor(Color::LightGray);
            screen.arc(centre.x, centre.y, 105, 165, y_radius - 4);
        }
    }

    /// The outline that sets a piece off from the background.
    fn rim(self, side: Side) -> Color {
        let is_faint = brightness(self.pieces[side]).abs_diff(brightness(self.background)) < 60;
        if is_faint && brightness(self.background) < 60 { Color::LightGray } else { Color::Black }
    }

    /// The colour of a mark or a number on a piece.
    pub const fn on_piece(side: Side) -> Color {
        match side {
            Side::Black => Color::White,
            Side::White => Color::Black,
        }
    }
}

/// How light a colour looks in greyscale, from 0 to 255.
fn brightness(color: Color) -> u32 {
    let [_, red, green, blue] = Ega::of(color).rgb().to_be_bytes().map(u32::from);
    (299 * red + 587 * green + 114 * blue) / 1000
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_scheme_can_be_told_apart_in_greyscale() {
        let differ = |a, b| brightness(a).abs_diff(brightness(b)) >= 60;
        for background in Background::ALL {
            for pieces in Pieces::ALL {
                let theme = Theme::of(&Settings { background, pieces, ..Settings::default() });
                let Theme { pieces: BySide { black, white }, accent, ink, background } = theme;
                assert!(brightness(white) >= brightness(black) + 120, "{theme:?}");
                assert!(differ(accent, background) && differ(ink, background));
                for side in Side::BOTH {
                    let piece = theme.pieces[side];
                    assert!(differ(piece, background) || differ(theme.rim(side), background));
                    assert!(differ(piece, Theme::on_piece(side)));
                }
            }
        }
    }
}
