//! What the console prints.

use std::io::{self, Write};
use std::time::Duration;

use super::notation::{self, square_name};
use crate::full_game::play::{Session, shown_name};
use crate::games::diagram::piece;
use crate::games::openings::Opening;
use crate::games::{Game, Kind, Rules, Side, Variant};
use crate::language::say;

pub fn write_rules(out: &mut impl Write, variant: Variant) -> io::Result<()> {
    writeln!(out, "{}", variant.rules_in_words())
}

pub fn write_help(out: &mut impl Write, variant: Variant) -> io::Result<()> {
    write_rules(out, variant)?;
    writeln!(out, "{}", say::console_help(notation::how_to_move(variant)))
}

pub fn write_heading(out: &mut impl Write, session: &Session) -> io::Result<()> {
    let variant = session.position().variant();
    let [black, white] =
        Side::BOTH.map(|side| format!("{} ({})", shown_name(session.name(side)), piece(side)));
    writeln!(out, "\n{}", say::game_heading(variant.words(), black, white))?;
    writeln!(out, "{}", say::type_help(notation::how_to_move(variant)))
}

/// The board, and under it the counts, the clocks and Othello's legal moves.
pub fn write_position(out: &mut impl Write, session: &Session) -> io::Result<()> {
    let position = session.position();
    let variant = position.variant();
    let mut marks = Vec::new();
    let mut legal = Vec::new();
    if session.outcome().is_none() {
        marks.extend(position.forbidden().into_iter().map(|(square, _)| (square, 'x')));
        if variant.kind() == Kind::Othello && session.is_human(position.turn()) {
            legal.extend(position.moves().into_iter().filter_map(|mv| mv.square()));
        }
    }
    marks.extend(legal.iter().map(|&square| (square, '+')));
    notation::write_board(out, position, session.last_move(), &marks)?;

    let [black, white] = Side::BOTH.map(|side| {
        let (name, count) = (side.words(), position.count(side));
        match session.time_left(side) {
            Some(left) => say::count_and_time(name, piece(side), count, clock(left)),
            None => format!("{name} ({}) {count}", piece(side)),
        }
    });
    writeln!(out, "{black}   {white}")?;
    // Only where the game reaches a named position, and not again under every later board.
    if let Some(opening) = session.opening().filter(|&it| Opening::of(position) == Some(it)) {
        writeln!(out, "{}", say::opening_is(opening.words()))?;
    }
    let lists = [
        (say::legal_moves as fn(String) -> String, legal),
        (say::winning_line, position.winning_line()),
    ];
    for (line, squares) in lists {
        let names: Vec<_> = squares.into_iter().map(|it| square_name(it, variant)).collect();
        if !names.is_empty() {
            writeln!(out, "{}", line(names.join(" ")))?;
        }
    }
    Ok(())
}

pub fn write_result(out: &mut impl Write, session: &Session) -> io::Result<()> {
    if let Some(verdict) = session.verdict() {
        writeln!(out, "{verdict}")?;
    }
    let tally = session.tally();
    if tally.games() > 1 {
        let [black, white] = Side::BOTH
            .map(|side| format!("{} {} ({}%)", side.words(), tally.wins(side), tally.share(side)));
        writeln!(out, "{}", say::wins_so_far(black, white, tally.draws()))?;
    }
    Ok(())
}

fn clock(time: Duration) -> String {
    let seconds = time.as_millis().div_ceil(1000);
    format!("{}:{:02}", seconds / 60, seconds % 60)
}
