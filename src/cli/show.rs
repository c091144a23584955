//! Replay every game of a record file and print it.

use std::io::{self, BufWriter, Write};

use anyhow::Context;
use serde::Serialize;

use super::Seed;
use super::reading::FileOptions;
use crate::full_game::play::{result_in_words, shown_name};
use crate::games::diagram::{column_letter, diagram, piece};
use crate::games::openings::Opening;
use crate::games::{AnyPosition, Game, Outcome, Rule, Rules, Side};
use crate::language::say;
use crate::storage::record::{Ending, Record};

const MOVES_A_LINE: usize = 20;

#[derive(clap::Args)]
pub struct Args {
    /// Print one JSON object for each game
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    input: FileOptions,
}

pub fn run(args: Args, _seed: Seed) -> anyhow::Result<()> {
    let mut file = args.input.reading.open(&args.input.file)?;
    let mut out = BufWriter::new(io::stdout().lock());
    for (index, game) in file.games(Shown::new).enumerate() {
        if args.json {
            writeln!(out, "{}", serde_json::to_string(&game.json())?)?;
        } else {
            out.write_all(if index > 0 { b"\n" } else { b"" })?;
            game.print(&mut out)?;
        }
    }
    out.flush()?;
    file.finish()
}

/// A game and the position that it ends in.
struct Shown {
    number: usize,
    record: Record,
    board: AnyPosition,
    outcome: Option<Outcome>,
}

#[derive(Serialize)]
struct Json<'a> {
    number: usize,
    game: &'static str,
    size: u8,
    #[serde(skip_serializing_if = "Option::is_none")]
    rule: Option<&'static str>,
    moves: Vec<String>,
    black: usize,
    white: usize,
    turn: Option<&'static str>,
    winner: Option<&'static str>,
    recorded_result: Option<&'a str>,
    black_name: Option<&'a str>,
    white_name: Option<&'a str>,
    date: Option<&'a str>,
    opening: Option<&'static str>,
    #[serde(skip_serializing_if = "Option::is_none")]
    forbidden: Option<Vec<String>>,
}

impl Shown {
    fn new(number: usize, record: Record) -> anyhow::Result<Shown> {
        let board = record.last_position().context(say::game_breaks_rules())?;
        Ok(Shown { number, outcome: record.outcome(), record, board })
    }

    fn moves(&self) -> Vec<String> {
        self.record.moves.iter().map(|&mv| self.record.variant().move_name(mv)).collect()
    }

    fn opening(&self) -> Option<Opening> {
        Opening::last_in(&self.record.start, &self.record.moves)
    }

    fn forbidden(&self) -> Vec<String> {
        let points = self.board.forbidden().into_iter();
        points.map(|(square, _)| self.record.variant().square_name(square)).collect()
    }

    fn json(&self) -> Json<'_> {
        let variant = self.record.variant();
        let rule = variant.rule();
        let name = |side| Some(self.record.names[side].as_str()).filter(|name| !name.is_empty());
        Json {
            number: self.number,
            game: variant.kind().word(),
            size: variant.size(),
            rule: rule.map(Rule::word),
            moves: self.moves(),
            black: self.board.count(Side::Black),
            white: self.board.count(Side::White),
            turn: self.outcome.is_none().then(|| self.board.turn().word()),
            winner: self.outcome.map(Outcome::word),
            recorded_result: self.record.recorded_result.as_deref(),
            black_name: name(Side::Black),
            white_name: name(Side::White),
            date: self.record.date.as_deref(),
            opening: self.opening().map(Opening::name),
            forbidden: (rule == Some(Rule::Renju)).then(|| self.forbidden()),
        }
    }

    fn print(&self, out: &mut impl Write) -> io::Result<()> {
        let Shown { number, record, board, .. } = self;
        let date = record.date.as_ref().map(|date| format!(", {date}")).unwrap_or_default();
        writeln!(out, "{}{date}", say::show_heading(number, record.variant().words()))?;
        for side in Side::BOTH {
            let line = format!(
                "{} {} {:3}  {}",
                side.words(),
                piece(side),
                board.count(side),
                shown_name(&record.names[side])
            );
            writeln!(out, "{}", line.trim_end())?;
        }
        if let Some(opening) = self.opening() {
            writeln!(out, "{}", say::opening_is(opening.words()))?;
        }
        for line in self.moves().chunks(MOVES_A_LINE) {
            writeln!(out, "{}", line.join(" "))?;
        }
        self.print_board(out)?;
        let forbidden = self.forbidden();
        if !forbidden.is_empty() {
            writeln!(out, "{}", say::show_forbidden(forbidden.join(" ")))?;
        }
        match &record.recorded_result {
            Some(result) => writeln!(out, "{}", say::show_recorded_result(self.state(), result)),
            None => writeln!(out, "{}", self.state()),
        }
    }

    fn print_board(&self, out: &mut impl Write) -> io::Result<()> {
        let variant = self.record.variant();
        let row_name = |row| format!("{:2}", variant.row_number(row));
        let sign = |square| self.board.at(square).map_or('.', piece);
        writeln!(out, "{}", diagram(variant.size(), column_letter, row_name, sign, None))
    }

    fn state(&self) -> String {
        let ending = self.record.ending;
        match (ending.map(Ending::outcome).or(self.outcome), ending) {
            (_, Some(Ending::Foul(it))) => say::show_foul(self.record.variant().square_name(it)),
            (Some(outcome), _) => result_in_words(outcome, ending, None, |it| it.words().into()),
            (None, _) => say::show_unfinished(self.board.turn().words()),
        }
    }
}
