//! The graph of the main line: bars of Black's lead after each move, bright where it is exact.

use super::lines::PANEL;
use super::view::View;
use crate::full_game::study::{Branch, Judgement};
use crate::games::{Side, Value};
use crate::graphics::{Color, Screen};
use crate::pc::Pixel;
use crate::widgets::{Area, text};

/// It takes the room of the engine's lines when those are off.
fn area(view: &View) -> Area {
    let y = if view.shows_engine { PANEL.bottom() + 2 } else { PANEL.y };
    Area { y, height: 458 - y, ..PANEL }
}

/// A move's strip of the graph.
fn column(view: &View, index: usize) -> Area {
    // A short game keeps narrow bars, and leaves the rest of the graph empty.
    let moves = view.study.review().decisions().len().max(30) as i32;
    let edge = |index: usize| PANEL.x + 52 + (PANEL.width - 58) * index as i32 / moves;
    Area { x: edge(index), width: edge(index + 1) - edge(index), ..area(view).inset(1) }
}

/// The place in the main line after the move at `pixel`.
pub fn place_at(view: &View, pixel: Pixel) -> Option<usize> {
    (1..=view.study.review().decisions().len()).find(|it| column(view, it - 1).contains(pixel))
}

pub fn paint(screen: &mut Screen, view: &View) {
    let area = area(view);
    area.plate(screen, Color::Black, Color::LightGray);
    let judgements = view.study.review().judgements();
    // A proved win at Gomoku goes to the top, and must not flatten the rest.
    let is_proved = |it: &Judgement| matches!(it.played.value, Value::WinIn(_) | Value::LossIn(_));
    let leads = judgements.iter().filter(|it| !is_proved(it)).map(Judgement::blacks_lead);
    let range = leads.map(i32::unsigned_abs).max().unwrap_or(0).max(1).next_multiple_of(400) as i32;
    let (middle, reach) = (area.centre().y, area.height / 2 - 2);
    // In a variation, the last move that it shares with the game.
    let selected = (0..view.study.place()).rfind(|&it| view.study.branch(it) == Branch::Main);
    if let Some(index) = selected {
        column(view, index).fill(screen, Color::Blue);
    }
    for (index, judgement) in judgements.iter().enumerate() {
        let Area { x, width, .. } = column(view, index);
        let height = judgement.blacks_lead().clamp(-range, range) * reach / range;
        let bar = Area::new(x, middle - height.max(0), (width - 1).max(1), height.abs() + 1);
        let color = match (Some(index) == selected, judgement.played.value.is_exact()) {
            (true, _) => Color::Yellow,
            (false, true) => Color::LightGreen,
            (false, false) => Color::Cyan,
        };
        bar.fill(screen, color);
        if judgement.remark.is_some() {
            let y = if height > 0 { area.bottom() - 7 } else { area.y + 6 };
            text::write_small(screen, Pixel { x: x + width / 2, y }, Color::LightRed, "?");
        }
    }
    screen.setcolor(Color::LightGray);
    screen.line(area.x + 52, middle, area.right() - 6, middle);
    Area { width: 48, ..area }.fill(screen, Color::LightGray);
    for (side, y) in [(Side::Black, area.y + 10), (Side::White, area.bottom() - 11)] {
        view.board().theme.on_grey().piece(screen, side, Pixel { x: area.x + 9, y }, 5, 5);
        let top = format!("+{}", range / 100);
        text::write_small(screen, Pixel { x: area.x + 31, y }, Color::Black, &top);
    }
}
