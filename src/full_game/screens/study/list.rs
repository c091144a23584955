//! The window beside the board: the opening's name, the moves or the explorer, and the comment.

use super::view::{ROWS, View};
use crate::full_game::play::shown_name;
use crate::full_game::study::Branch;
use crate::games::openings::Opening;
use crate::games::{Game, Move, Rules, Side};
use crate::graphics::{Color, Screen};
use crate::language::say;
use crate::pc::Pixel;
use crate::storage::history::Continuation;
use crate::widgets::text::{self, LINE};
use crate::widgets::{Area, frame};

const WINDOW: Area = Area::new(312, 26, 316, 284);
const HEADING: Area = Area::new(WINDOW.x + 10, WINDOW.y + 38, WINDOW.width - 20, 17);
/// Gomoku's rule, which shares its row with the opening's name.
pub const RULE: Area = Area { y: HEADING.y - 18, width: 150, ..HEADING };
pub const COMMENT: Area = Area { y: WINDOW.y + 211, height: 4 * LINE + 2, ..HEADING };

/// The rows under the heading.
fn rows() -> impl Iterator<Item = Area> {
    (1..=ROWS as i32).map(|row| Area { y: HEADING.y + row * HEADING.height, ..HEADING })
}

/// The moves on show, each with its row.
fn moves(view: &View) -> impl Iterator<Item = (usize, Area)> {
    (view.top..view.study.decisions().len()).zip(rows())
}

/// The place after the move at `pixel`.
pub fn place_at(view: &View, pixel: Pixel) -> Option<usize> {
    let (index, _) = moves(view).find(|(_, area)| area.contains(pixel) && !view.is_exploring)?;
    Some(index + 1)
}

/// What the list of moves and the explorer share.
pub fn paint_window(screen: &mut Screen, view: &View) {
    let study = &view.study;
    let title = match view.branch() {
        Branch::Main => say::title_move_of(study.place(), study.review().decisions().len()),
        Branch::Variation | Branch::Walked => say::title_move_in_variation(study.place()),
    };
    let room = WINDOW.width - 56 - text::width(&title);
    let name = view.name.as_ref().map(|name| text::fit_end(name, room) + ": ");
    frame::window(screen, WINDOW, &(name.unwrap_or_default() + &title));
    let rule = study.record().variant().rule();
    if let Some(rule) = rule {
        let ink = if study.record().is_rule_assumed { Color::Red } else { Color::Black };
        text::write(screen, RULE.x + 4, RULE.y + 1, ink, &say::rule_is(rule.words()));
    }
    if let Some(opening) = Opening::last_in(&study.record().start, study.moves_to(study.place())) {
        let taken = if rule.is_some() { RULE.width } else { 0 };
        let room = Area { x: RULE.x + taken, width: HEADING.width - taken, ..RULE };
        let name = text::fit(opening.words(), room.width);
        text::write_centred(screen, room.centre().x, room.y + 1, Color::Black, &name);
    }
    let comment = study.comment(study.place());
    let (ink, words) =
        if comment.is_empty() { (Color::DarkGray, details(view)) } else { (Color::Black, comment) };
    COMMENT.fill(screen, Color::White);
    for (row, line) in (0..).zip(text::wrap_within(&words, COMMENT.width - 8, 4)) {
        text::write(screen, COMMENT.x + 4, COMMENT.y + 2 + row * LINE, ink, &line);
    }
}

/// What stands in for a comment: who played, where and when, and how to write one.
fn details(view: &View) -> String {
    let record = view.study.record();
    let (black, white) = (shown_name(&record.names.black), shown_name(&record.names.white));
    let players = if black.is_empty() { String::new() } else { say::players(black, white) };
    let occasion = format!("{} {}", record.event, record.date.as_deref().unwrap_or_default());
    let occasion = text::fit(occasion.trim(), COMMENT.width - 8);
    let players = text::wrap_within(&players, COMMENT.width - 8, 2);
    let lines = players.into_iter().chain([occasion, say::how_to_comment().to_owned()]);
    lines.filter(|line| !line.is_empty()).collect::<Vec<String>>().join("\n")
}

pub fn paint(screen: &mut Screen, view: &View) {
    let study = &view.study;
    let headings = [say::column_move(), say::column_lead(), say::column_best(), say::column_loss()];
    write_columns(screen, HEADING, Color::Blue, headings);
    for (index, area) in moves(view) {
        let (decision, judgement) = (&study.decisions()[index], study.judgement(index));
        let name = |mv| decision.before.variant().move_in_words(mv);
        let [lead, best, loss] = judgement.map_or_else(Default::default, |it| {
            let best = if it.loss() > 0 { name(it.best.mv) } else { String::new() };
            [it.lead_after(it.played).to_string(), best, it.loss_in_figures()]
        });
        let is_turning_point = judgement.is_some_and(|it| it.remark.is_some());
        let is_selected = index + 1 == study.place();
        let ink = match (is_selected, is_turning_point, study.branch(index)) {
            (true, true, _) => Color::Yellow,
            (true, false, _) => Color::White,
            (false, true, _) => Color::Red,
            (false, false, Branch::Main) => Color::Black,
            (false, false, Branch::Variation) => Color::Blue,
            (false, false, Branch::Walked) => Color::DarkGray,
        };
        if is_selected {
            area.fill(screen, Color::Blue);
        }
        let has_alternative = study.alternatives(index).iter().any(|&mv| mv != decision.mv);
        let marks = [(has_alternative, "+"), (!study.comment(index + 1).is_empty(), "*")];
        let played = marks.iter().filter(|it| it.0).fold(name(decision.mv), |all, it| all + it.1);
        write_columns(screen, area, ink, [&played, &lead, &best, &loss]);
        text::write_right(screen, area.x + 26, area.y + 1, ink, &(index + 1).to_string());
        if is_turning_point {
            text::write_right(screen, area.right() - 1, area.y + 1, ink, "??");
        }
        let centre = Pixel { x: area.x + 36, y: area.centre().y };
        view.board().theme.on_grey().piece(screen, decision.before.turn(), centre, 5, 5);
    }
}

fn write_columns(screen: &mut Screen, row: Area, ink: Color, [mv, lead, best, loss]: [&str; 4]) {
    let y = row.y + 1;
    text::write(screen, row.x + 47, y, ink, mv);
    text::write_right(screen, row.x + 184, y, ink, lead);
    text::write(screen, row.x + 198, y, ink, best);
    text::write_right(screen, row.x + 274, y, ink, loss);
}

fn continuations(view: &View) -> impl Iterator<Item = (&Continuation, Area)> {
    view.continuations().iter().skip(view.explorer_top).zip(rows())
}

pub fn continuation_at(view: &View, pixel: Pixel) -> Option<Move> {
    continuations(view).find(|(_, area)| area.contains(pixel)).map(|(it, _)| it.mv)
}

/// The explorer's table: what the games of the history played next, and how they ended.
pub fn paint_explorer(screen: &mut Screen, view: &View) {
    let [black, white] = Side::BOTH.map(Side::words);
    let headings = [say::column_move(), say::column_games(), black, white, say::column_draw()];
    write_figures(screen, HEADING, Color::Blue, headings.map(str::to_owned));
    let instead = match view.exploration() {
        None => say::asking_history().to_owned(),
        Some(Err(error)) => error.to_string(),
        Some(Ok(moves)) if moves.is_empty() => say::no_game_goes_on().to_owned(),
        Some(Ok(_)) => String::new(),
    };
    for (line, area) in text::wrap_within(&instead, HEADING.width - 8, ROWS).iter().zip(rows()) {
        text::write(screen, area.x + 4, area.y + 1, Color::Black, line);
    }
    for (&Continuation { mv, games, black, white, draws }, area) in continuations(view) {
        let finished = (black + white + draws).max(1);
        let share = |count| format!("{}%", (100 * count + finished / 2) / finished);
        let name = view.study.record().variant().move_in_words(mv);
        let columns = [name, games.to_string(), share(black), share(white), share(draws)];
        write_figures(screen, area, Color::Black, columns);
    }
}

fn write_figures(screen: &mut Screen, row: Area, ink: Color, [mv, figures @ ..]: [String; 5]) {
    text::write(screen, row.x + 4, row.y + 1, ink, &mv);
    for (right, figure) in [116, 176, 236, 292].into_iter().zip(figures) {
        text::write_right(screen, row.x + right, row.y + 1, ink, &figure);
    }
}
