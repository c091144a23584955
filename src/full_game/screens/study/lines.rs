//! The engine's best three lines, each with its value and its depth, and the graph below them.

use super::view::View;
use crate::full_game::play::Refusal;
use crate::full_game::study::{Branch, Judgement, Lead};
use crate::games::{Game, Move, RatedLine, Side, Value};
use crate::graphics::{Color, Screen};
use crate::language::say;
use crate::pc::Pixel;
use crate::widgets::Area;
use crate::widgets::text::{self, CELL, LINE};

const PANEL: Area = Area::new(8, 363, 624, 3 * LINE + 4);

fn rows(view: &View) -> impl Iterator<Item = (&RatedLine, Area)> {
    let row = |rank: i32| Area::new(PANEL.x + 6, PANEL.y + 2 + rank * LINE, PANEL.width - 12, LINE);
    view.lines().iter().zip((0..3).map(row))
}

/// The name and the place of each move of `line` that there is room for.
fn words(view: &View, line: &RatedLine, row: Area) -> Vec<(String, Area)> {
    let mut x = row.x + 25 * CELL;
    let word = |&mv: &Move| {
        let name = view.study.record().variant().move_in_words(mv);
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
        let depth = match line.value {
            Value::Estimate(_) => say::depth(line.depth),
            Value::Exact(_) => say::exact().to_owned(),
            Value::WinIn(_) | Value::LossIn(_) => say::proved().to_owned(),
        };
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

/// The graph takes the room of the engine's lines when those are off.
fn graph_area(view: &View) -> Area {
    let y = if view.shows_engine { PANEL.bottom() + 2 } else { PANEL.y };
    Area { y, height: 458 - y, ..PANEL }
}

/// A move's strip of the graph.
fn column(view: &View, index: usize) -> Area {
    // A short game keeps narrow bars, and leaves the rest of the graph empty.
    let moves = view.study.review().decisions().len().max(30) as i32;
    let edge = |index: usize| PANEL.x + 52 + (PANEL.width - 58) * index as i32 / moves;
    Area { x: edge(index), width: edge(index + 1) - edge(index), ..graph_area(view).inset(1) }
}

/// The place in the main line after the move at `pixel`.
pub fn place_at(view: &View, pixel: Pixel) -> Option<usize> {
    (1..=view.study.review().decisions().len()).find(|it| column(view, it - 1).contains(pixel))
}

/// The graph of the main line: bars of Black's lead after each move, bright where it is exact.
pub fn paint_graph(screen: &mut Screen, view: &View) {
    let area = graph_area(view);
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
