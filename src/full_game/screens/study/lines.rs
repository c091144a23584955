//! The engine's best three lines, each with its value and its depth.

use super::view::View;
use crate::full_game::play::Refusal;
use crate::full_game::study::Lead;
use crate::games::{Game, Move, RatedLine};
use crate::graphics::{Color, Screen};
use crate::language::say;
use crate::pc::Pixel;
use crate::widgets::Area;
use crate::widgets::text::{self, CELL, LINE};

pub const PANEL: Area = Area::new(8, 363, 624, 3 * LINE + 4);

fn rows(view: &View) -> impl Iterator<Item = (&RatedLine, Area)> {
    let row = |rank: i32| Area::new(PANEL.x + 6, PANEL.y + 2 + rank * LINE, PANEL.width - 12, LINE);
    view.lines().iter().zip((0..3).map(row))
}

/// The name and the place of each move of `line` that there is room for.
fn words(view: &View, line: &RatedLine, row: Area) -> Vec<(String, Area)> {
    let mut x = row.x + 25 * CELL;
    let word = |&mv: &Move| {
        let name = say::move_name(view.study.record().variant(), mv);
        let area = Area { x, width: text::width(&name) + CELL, ..row };
        x = area.right();
        (name, area)
    };
    line.moves.iter().map(word).take_while(|(_, area)| area.right() <= row.right() + CELL).collect()
}

/// The line at `pixel`, and how many of its moves that are no passes lead to the one there.
pub fn moves_at(view: &View, pixel: Pixel) -> Option<(Vec<Move>, usize)> {
    let (line, row) = rows(view).find(|(_, row)| row.contains(pixel))?;
    let last = words(view, line, row).iter().position(|(_, area)| area.contains(pixel));
    let played = line.moves[..=last.unwrap_or(0)].iter().filter(|&&mv| mv != Move::Pass);
    Some((line.moves.clone(), played.count()))
}

pub fn paint(screen: &mut Screen, view: &View) {
    if !view.shows_engine {
        return;
    }
    PANEL.plate(screen, Color::LightGray, Color::Black);
    let position = view.study.position();
    if position.outcome().is_some() {
        let (x, y) = (PANEL.centre().x, PANEL.centre().y - 7);
        text::write_centred(screen, x, y, Color::DarkGray, &Refusal::GameOver.to_string());
    }
    for (rank, (line, row)) in (1..).zip(rows(view)) {
        let (x, y) = (row.x, row.y + 1);
        let lead = Lead::of(position.turn(), line.value).to_string();
        let depth =
            if line.value.is_exact() { say::exact().to_owned() } else { say::depth(line.depth) };
        text::write(screen, x, y, Color::Red, &u8::to_string(&rank));
        text::write(screen, x + 2 * CELL, y, Color::Black, &lead);
        text::write(screen, x + 15 * CELL, y, Color::DarkGray, &depth);
        // The moves of the side to move are darker than the replies.
        let inks = [Color::Black, Color::Blue].into_iter().cycle();
        for ((name, area), ink) in words(view, line, row).into_iter().zip(inks) {
            text::write(screen, area.x, y, ink, &name);
        }
    }
}
