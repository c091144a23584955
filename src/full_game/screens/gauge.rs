//! The column to the left of the Othello board: each side's discs, as a number and as a bar.

use super::theme::Theme;
use crate::games::{AnyPosition, Rules, Side};
use crate::graphics::{Color, Screen};
use crate::pc::Pixel;
use crate::widgets::{Area, frame, text};

const AREA: Area = Area::new(12, 84, 50, 344);
/// Four pixels for each square. Black's discs fill it from the top, and White's from the bottom.
const BAR: Area = Area::new(AREA.x + 16, AREA.y + 44, 18, 4 * 64);

pub fn paint(screen: &mut Screen, position: &AnyPosition, theme: Theme) {
    frame::shadow(screen, AREA, 6);
    AREA.plate(screen, Color::LightGray, Color::Black);
    BAR.fill(screen, Color::Cyan);
    BAR.inset(-1).outline(screen, Color::Black);
    for side in Side::BOTH {
        let count = position.count(side);
        let height = 4 * count as i32;
        let (top, middle) = match side {
            Side::Black => (BAR.y, AREA.y + 22),
            Side::White => (BAR.bottom() - height, AREA.bottom() - 22),
        };
        if count > 0 {
            Area { y: top, height, ..BAR }.fill(screen, theme.pieces[side]);
        }
        let centre = Pixel { x: BAR.centre().x, y: middle };
        theme.on_grey().piece(screen, side, centre, 17, 17);
        let ink = Theme::on_piece(side);
        text::write_centred(screen, centre.x + 1, middle - 7, ink, &count.to_string());
    }
    // Whoever is past this mark has more than half of the board.
    Area::around(BAR.centre(), BAR.width + 12, 1).fill(screen, Color::Red);
}
