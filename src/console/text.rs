//! What the console prints.

use std::io::{self, Write};
use std::time::Duration;

use super::notation::{self, piece, square_name};
use crate::game::{Game, Kind, Rules, Side, Variant};
use crate::language::say;
use crate::play::Session;

const WORDS: &str = "\
  undo, redo   take a move back, or play it again; over a network, ask for a take-back
  hint         ask for a good move, but not over a network
  draw         offer a draw
  resign       give up the game
  save FILE    write the game as SGF
  board        show the board again
  help         show this
  quit         stop; `turbo-othello console` goes on where you left off";

pub fn write_rules(out: &mut impl Write, variant: Variant) -> io::Result<()> {
    writeln!(out, "{}", say::rules(variant))
}

pub fn write_help(out: &mut impl Write, variant: Variant) -> io::Result<()> {
    write_rules(out, variant)?;
    writeln!(out, "{}\n  {WORDS}", notation::how_to_move(variant))
}

pub fn write_heading(out: &mut impl Write, session: &Session) -> io::Result<()> {
    let variant = session.position().variant();
    let [black, white] = Side::BOTH.map(|side| format!("{} ({})", session.name(side), piece(side)));
    writeln!(out, "\n{variant}: {black} against {white}")?;
    writeln!(out, "{} Type help for more.", notation::how_to_move(variant))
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
        let left = session.time_left(side).map(|left| format!(", {} left", clock(left)));
        format!("{side} ({}) {}{}", piece(side), position.count(side), left.unwrap_or_default())
    });
    writeln!(out, "{black}   {white}")?;
    for (label, squares) in [("Legal moves", legal), ("Five in a row", position.winning_line())] {
        let names: Vec<_> = squares.into_iter().map(|it| square_name(it, variant)).collect();
        if !names.is_empty() {
            writeln!(out, "{label}: {}", names.join(" "))?;
        }
    }
    Ok(())
}

pub fn write_result(out: &mut impl Write, session: &Session) -> io::Result<()> {
    writeln!(out, "{}", session.verdict().unwrap_or_default())?;
    let tally = session.tally();
    if tally.games() > 1 {
        let [black, white] =
            Side::BOTH.map(|side| format!("{side} {} ({}%)", tally.wins(side), tally.share(side)));
        writeln!(out, "Wins so far: {black}, {white}; draws: {}.", tally.draws())?;
    }
    Ok(())
}

fn clock(time: Duration) -> String {
    let seconds = time.as_millis().div_ceil(1000);
    format!("{}:{:02}", seconds / 60, seconds % 60)
}
