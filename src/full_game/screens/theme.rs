//! The colours of the board and the pieces, from the user's two choices.

use crate::games::{BySide, Kind, Side};
use crate::graphics::{Color, Ega, Fill, Screen};
use crate::pc::Pixel;
use crate::storage::data_folder::{Background, Pieces, Settings};

// The screens have no other use for these four entries of the palette, so a theme gives them
// shades of its own.
pub const DESKTOP: Color = Color::Magenta;
pub const SURFACE: Color = Color::LightMagenta;
pub const GRID: Color = Color::LightCyan;
pub const FRAME: Color = Color::Brown;

/// One of the 64 shades, as `0xRRGGBB` with each part 00, 55, AA or FF.
type Rgb = u32;

const NAVY: Rgb = 0x00_0055;

#[derive(Clone, Copy, Debug)]
pub struct Theme {
    surface: Rgb,
    grid: Rgb,
    frame: Rgb,
    /// For numbers on the board.
    pub ink: Color,
    /// For the cursor, and whatever else on the board should catch the eye.
    pub accent: Color,
    /// For marks of what is wrong, and of what is better.
    pub bad: Color,
    pub good: Color,
    pub pieces: BySide<Color>,
}

impl Theme {
    pub fn of(settings: &Settings, kind: Kind) -> Theme {
        let (surface, grid, frame) = match (settings.background, kind) {
            (Background::Natural, Kind::Othello) => (0x00_aa55, 0x00_5500, 0x55_0000),
            (Background::Natural | Background::Brown, _) => (0xff_aa55, 0x55_0000, 0x55_0000),
            (Background::Blue, _) => (0x00_00aa, 0x55_aaff, 0x00_55aa),
            (Background::Green, _) => (0x00_aa00, 0x00_0000, 0x00_5500),
            (Background::Black, _) => (0x00_0000, 0xaa_aaaa, 0x55_5555),
            (Background::Cyan, _) => (0x00_aaaa, 0x00_0055, 0x00_5555),
            (Background::Grey, _) => (0xaa_aaaa, 0x00_0000, 0x55_5555),
        };
        let (ink, accent, bad, good) = match brightness(surface) {
            ..60 => (Color::White, Color::Yellow, Color::LightRed, Color::LightGreen),
            60..150 => (Color::Black, Color::Yellow, Color::Red, Color::Blue),
            150.. => (Color::Black, Color::Blue, Color::Red, Color::Blue),
        };
        let (black, white) = match settings.pieces {
            Pieces::BlackAndWhite => (Color::Black, Color::White),
            Pieces::GreyAndWhite => (Color::DarkGray, Color::White),
            Pieces::WhiteAndRed => (Color::Red, Color::White),
            Pieces::BlueAndYellow if settings.background == Background::Blue => {
                (Color::LightBlue, Color::Yellow)
            }
            Pieces::BlueAndYellow => (Color::Blue, Color::Yellow),
        };
        Theme { surface, grid, frame, ink, accent, bad, good, pieces: BySide { black, white } }
    }

    /// Sets the palette, and clears the screen to the desktop.
    pub fn paint_desktop(self, screen: &mut Screen) {
        #[cfg(test)]
        crate::widgets::proof::cleared();
        let shades =
            [(DESKTOP, NAVY), (SURFACE, self.surface), (GRID, self.grid), (FRAME, self.frame)];
        for (entry, rgb) in shades {
            let shade = (0..64).map(Ega::new).find(|shade| shade.rgb() == rgb);
            screen.setpalette(entry, shade.unwrap_or(Ega::of(entry)));
        }
        screen.setfillstyle(Fill::Solid, DESKTOP);
        screen.bar(0, 0, screen.getmaxx(), screen.getmaxy());
    }

    /// The colour that marks the last move. Red would not show on a red piece.
    pub fn mark_on(side: Side) -> Color {
        if side == Side::White { Color::Red } else { Color::Yellow }
    }

    /// For pieces that stand in a grey window, and not on the board.
    pub const fn on_grey(self) -> Theme {
        Theme { surface: 0xaa_aaaa, ..self }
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

    /// The outline that sets a piece off from the board.
    fn rim(self, side: Side) -> Color {
        let is_dark = |rgb: Rgb| brightness(rgb) < 60;
        let is_faint = is_dark(self.surface) && brightness(rgb(self.pieces[side])) < 120;
        if is_faint { Color::LightGray } else { Color::Black }
    }

    /// The colour of a mark or a number on a piece.
    pub const fn on_piece(side: Side) -> Color {
        match side {
            Side::Black => Color::White,
            Side::White => Color::Black,
        }
    }
}

fn rgb(color: Color) -> Rgb {
    Ega::of(color).rgb()
}

/// How light a shade looks in greyscale, from 0 to 255.
fn brightness(rgb: Rgb) -> u32 {
    let [_, red, green, blue] = rgb.to_be_bytes().map(u32::from);
    (299 * red + 587 * green + 114 * blue) / 1000
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_scheme_can_be_told_apart_in_greyscale() {
        let differ = |a, b| brightness(a).abs_diff(brightness(b)) >= 48;
        for (background, kind) in
            Background::ALL.into_iter().flat_map(|it| Kind::ALL.map(|kind| (it, kind)))
        {
            for pieces in Pieces::ALL {
                let theme =
                    Theme::of(&Settings { background, pieces, ..Settings::default() }, kind);
                let Theme { surface, pieces: BySide { black, white }, .. } = theme;
                assert!(brightness(rgb(white)) >= brightness(rgb(black)) + 120, "{theme:?}");
                let marks = [theme.ink, theme.accent, theme.bad, theme.good].map(rgb);
                assert!(
                    marks.into_iter().chain([theme.grid]).all(|it| differ(it, surface)),
                    "{theme:?}"
                );
                for side in Side::BOTH {
                    let piece = rgb(theme.pieces[side]);
                    assert!(differ(piece, surface) || differ(rgb(theme.rim(side)), surface));
                    assert!(differ(piece, rgb(Theme::on_piece(side))));
                }
                let mut screen = Screen::new();
                theme.paint_desktop(&mut screen);
                let shades = [SURFACE, GRID, FRAME].map(|entry| screen.getpalette()[entry].rgb());
                assert_eq!(shades, [surface, theme.grid, theme.frame], "each is one of the 64");
            }
        }
    }
}
