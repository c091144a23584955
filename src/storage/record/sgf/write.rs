//! Writes a record as SGF.

use std::fmt::{self, Write};

use super::values::{CENTRE, VERSION, letter};
use super::variations;
use crate::games::{Game, Kind, Move, Outcome, Rule, Rules, Setup, Side, Variant};
use crate::storage::record::tree::{Tree, escape};
use crate::storage::record::{Ending, Provenance, Record, Seat, rule};
use crate::text::printable;

impl Record {
    /// The game as SGF in UTF-8, with everything that is needed to play on.
    pub fn to_sgf(&self) -> String {
        Sgf(self).to_string()
    }
}

struct Sgf<'a>(&'a Record);

impl fmt::Display for Sgf<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let record = self.0;
        write_game(f, record)?;
        write_information(f, record)?;
        write_private(f, record)?;
        write_start(f, &record.start)?;
        if let Some(tree) = &record.tree {
            f.write_str(tree.notes(Tree::ROOT))?;
        }
        let turns = [record.start.turn, record.start.turn.opponent()].into_iter().cycle();
        let moves = turns.zip(record.moves.iter().copied().chain(record.foul().map(Move::Place)));
        // Othello's passes are left out, as Quarry has it: the same colour simply moves twice.
        variations::write(f, record.tree.as_deref(), moves, record.variant() != Variant::Othello)?;
        f.write_str(")\n")
    }
}

fn write_game(f: &mut fmt::Formatter<'_>, record: &Record) -> fmt::Result {
    let variant = record.variant();
    let game = if variant.kind() == Kind::Othello { 2 } else { 4 };
    let release = env!("CARGO_PKG_VERSION");
    write!(f, "(;GM[{game}]FF[4]CA[UTF-8]AP[Turbo Othello:{release}]SZ[{}]", variant.size())?;
    let Some(rule) = variant.rule() else { return Ok(()) };
    match (record.rule_words.as_deref().map(|words| (words, rule::named(words))), rule) {
        (Some((words, Ok(Some(named)))), _) if named == rule => write_text(f, "RU", words),
        (Some((words, Ok(None))), _) => {
            write_text(f, "RU", words)?;
            write_text(f, "XL", rule.word())
        }
        (_, Rule::Freestyle) => f.write_str("RU[Freestyle]"),
        (_, Rule::Standard) => f.write_str("RU[Standard]"),
        (_, Rule::Renju) => f.write_str("RU[Renju]"),
    }
}

fn write_information(f: &mut fmt::Formatter<'_>, record: &Record) -> fmt::Result {
    f.write_char('\n')?;
    write_text(f, "PB", &record.names.black)?;
    write_text(f, "PW", &record.names.white)?;
    write_text(f, "EV", &record.event)?;
    write_text(f, "DT", record.date.as_deref().unwrap_or_default())?;
    if let Some(limit) = record.time_limit {
        write!(f, "TM[{}]", limit.as_millis() as f64 / 1000.0)?;
    }
    match result(record) {
        Some(result) => write_text(f, "RE", &result),
        None => write_text(f, "XR", record.recorded_result.as_deref().unwrap_or_default()),
    }
}

fn result(record: &Record) -> Option<String> {
    let board = record.last_position()?;
    Some(match (board.outcome(), record.ending) {
        (Some(Outcome::Win(winner)), _) if record.variant() == Variant::Othello => {
            let lead = board.count(Side::Black).abs_diff(board.count(Side::White));
            format!("{}+{lead}", letter(winner))
        }
        (Some(Outcome::Win(winner)), _) => format!("{}+", letter(winner)),
        (Some(Outcome::Draw), _) | (None, Some(Ending::DrawAgreed)) => "0".to_owned(),
        (None, Some(Ending::Resigned(loser))) => format!("{}+R", letter(loser.opponent())),
        (None, Some(Ending::OutOfTime(loser))) => format!("{}+T", letter(loser.opponent())),
        (None, Some(Ending::Forfeited(loser))) => format!("{}+F", letter(loser.opponent())),
        (None, Some(Ending::Foul(_))) => "W+F".to_owned(),
        (None, Some(Ending::Lost(loser))) => format!("{}+", letter(loser.opponent())),
        (None, None) => return None,
    })
}

fn write_private(f: &mut fmt::Formatter<'_>, record: &Record) -> fmt::Result {
    write!(f, "XV[{VERSION}]")?;
    if let Some(id) = record.id {
        write!(f, "XI[{:016x}]", id.0)?;
    }
    if record.is_unranked {
        f.write_str("XU[1]")?;
    }
    match record.provenance {
        Some(Provenance::Played) => f.write_str("XH[played]")?,
        Some(Provenance::Imported) => f.write_str("XH[imported]")?,
        None => {}
    }
    if let Some(seats) = record.seats {
        let [black, white] = Side::BOTH.map(|side| match seats[side] {
            Seat::Human => "human".to_owned(),
            Seat::Computer(level) => format!("computer {level}"),
            Seat::Remote => "remote".to_owned(),
            Seat::Program => "program".to_owned(),
        });
        write!(f, "XS[{black}:{white}]")?;
    }
    let [black, white] = Side::BOTH.map(|side| record.time_used[side].as_millis() as f64 / 1000.0);
    if black + white > 0.0 {
        write!(f, "XT[{black}:{white}]")?;
    }
    Ok(())
}

fn write_start(f: &mut fmt::Formatter<'_>, start: &Setup) -> fmt::Result {
    let usual = Setup::usual(start.variant, Side::Black);
    if *start == usual {
        return Ok(());
    }
    f.write_char('\n')?;
    for side in Side::BOTH {
        let mut own = start.pieces.iter().filter(|piece| piece.1 == side).peekable();
        if own.peek().is_some() {
            write!(f, "A{}", letter(side))?;
        }
        own.try_for_each(|&(square, _)| write!(f, "[{}]", square.letters()))?;
    }
    // A set-up that says nothing of the centre would be read as added to the usual four discs.
    let is_centre_empty = !start.pieces.iter().any(|(square, _)| CENTRE.contains(square));
    if start.variant == Variant::Othello && is_centre_empty {
        f.write_str("AE[dd:ee]")?;
    }
    write!(f, "PL[{}]", letter(start.turn))
}

fn write_text(f: &mut fmt::Formatter<'_>, name: &str, text: &str) -> fmt::Result {
    match printable(text) {
        text if text.is_empty() => Ok(()),
        text => write!(f, "{name}[{}]", escape(&text)),
    }
}
