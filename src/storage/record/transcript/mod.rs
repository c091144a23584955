//! Transcripts: nothing but the moves, as in `f5d6c3`.

mod layout;
mod lines;

use super::error::{Fault, MoveFault};
use super::replay::{Replay, othello_opener};
use super::text::{self, excerpt};
use super::tokens::{Token, tokens};
use super::{Hints, Record};
use crate::games::{Kind, Setup, Side, Variant};
use crate::language::{say, sentences};
use lines::{TextLine, brackets, move_lines};
pub(super) use lines::{first_doubtful_line, holds_moves};

pub(super) fn recognises(text: &str) -> bool {
    // Any binary file has a letter before a digit somewhere.
    !text.contains('\0') && move_lines(text).next().is_some()
}

/// Whether the text draws boards, and its moves do not lead to them. They may be a puzzle's answers.
pub(super) fn has_other_diagram(text: &str) -> bool {
    let is_piece = |sign: &char| "●○◯◎XOxo".contains(*sign);
    let is_empty = |sign: &char| ".+·・＋十□".contains(*sign) || ('┌'..='╋').contains(sign);
    let is_row = |line: &&str| {
        let signs = line.chars().filter(|it| it.is_alphabetic() || is_piece(it) || is_empty(it));
        signs.clone().all(|it| is_piece(&it) || is_empty(&it)) && signs.count() >= 8
    };
    let rows = text.lines().filter(is_row);
    let pieces = rows.clone().flat_map(str::chars).filter(is_piece).count();
    let moves = || move_lines(text).map(|line| line.squares().count()).sum::<usize>();
    // Othello starts with four discs.
    pieces > 0 && rows.count() >= 8 && !matches!(pieces.checked_sub(moves()), Some(0 | 4))
}

pub(super) fn games<'a>(
    text: &'a str,
    hints: &'a Hints,
) -> impl Iterator<Item = Result<Record, Fault>> + 'a {
    let variant = match game_of(text, hints) {
        Kind::Othello => Variant::Othello,
        Kind::Gomoku => hints.gomoku(None, None),
    };
    let has_lines = text.trim().contains('\n');
    layout::games(text, variant).map(move |lines| {
        let moves: Vec<&str> = lines.iter().map(|line| line.text.as_str()).collect();
        let is_rule_assumed = variant != Variant::Othello && hints.assumes(None);
        let game = replay_moves(&moves.join(" "), variant, hints);
        let game = game.map(|game| Record { is_rule_assumed, ..game });
        game.map_err(|fault| if has_lines { with_line(fault, &lines) } else { fault })
    })
}

/// Adds to the fault of a move the line that the move stands on.
fn with_line(fault: Fault, lines: &[TextLine]) -> Fault {
    let Fault::Move { number, .. } = fault else { return fault };
    let mut places = lines
        .iter()
        .flat_map(|line| tokens(&line.text).filter_map(Token::as_move).map(|_| line.place));
    match places.nth(number - 1) {
        Some(place) => Fault::OnLine(place, Box::new(fault)),
        None => fault,
    }
}

/// The game that the user names. Else it is Othello, unless the first move cannot open that and
/// something else speaks for Gomoku.
pub(super) fn game_of(text: &str, hints: &Hints) -> Kind {
    if let Some(kind) = hints.game {
        return kind;
    }
    let sample: Vec<_> = move_lines(text).take(100).collect();
    let squares = sample.iter().flat_map(|line| line.squares());
    if squares.clone().next().and_then(othello_opener).is_some() {
        return Kind::Othello;
    }
    let outside = squares.clone().filter(|name| Variant::Othello.parse_square(name).is_none());
    let is_wide = outside.count() * 10 > squares.count();
    if is_wide || hints.size.is_some() || hints.rule.is_some() {
        Kind::Gomoku
    } else {
        Kind::Othello
    }
}

/// The game that these moves make from the usual start.
pub(super) fn replay_moves(moves: &str, variant: Variant, hints: &Hints) -> Result<Record, Fault> {
    refuse_asides(moves)?;
    if variant != Variant::Othello {
        check_numbers(moves)?;
    }
    let first = tokens(moves).find_map(Token::as_move).unwrap_or_default();
    replay_from(Replay::opening_with(first, variant, hints)?, moves)
}

pub(super) fn replay_from(mut replay: Replay, moves: &str) -> Result<Record, Fault> {
    let variant = replay.variant();
    let (mut mover, mut scores) = (None, Vec::new());
    for token in tokens(moves) {
        match (token, token.as_move()) {
            (_, Some(written)) => {
                replay.push(mover.take(), variant.parse_move(written), written)?
            }
            (Token::Mover(side), _) => mover = Some(side),
            (Token::Resign, _) => replay.resign(mover.take()),
            (Token::Score(score), _) if scores.len() < 2 => scores.push(score),
            _ => {}
        }
    }
    // Several of them are the times of the moves.
    let recorded_result = if let [score] = scores[..] { text::result(score) } else { None };
    Ok(Record { recorded_result, ..replay.finish() })
}

/// Brackets around only some of the moves may mark a variation, or just as well White's moves.
fn refuse_asides(moves: &str) -> Result<(), Fault> {
    let has_square = |text: &str| tokens(text).any(|token| token.is_square());
    match brackets(moves).find(|(inside, _)| has_square(inside)) {
        Some((aside, _)) if brackets(moves).any(|(_, outside)| has_square(outside)) => {
            Err(Fault::MayBeVariation(excerpt(aside)))
        }
        _ => Ok(()),
    }
}

/// Stones are legal in any order, so only their numbers show that some are missing or mixed up.
/// A number counts single moves or pairs.
fn check_numbers(moves: &str) -> Result<(), Fault> {
    let (mut stated, mut number) = (None, 0);
    for token in tokens(moves) {
        if let Token::Number(digits) = token {
            stated = digits.parse::<usize>().ok();
        }
        let Some(written) = token.as_move() else { continue };
        number += 1;
        match stated.take() {
            first if number == 1 && first != Some(1) => break,
            Some(stated) if stated != number && stated != number.div_ceil(2) => {
                let cause = MoveFault::Misnumbered(stated);
                return Err(Fault::Move { number, written: excerpt(written), cause });
            }
            _ => {}
        }
    }
    Ok(())
}

sentences! {
    /// Why a game cannot be written as a transcript.
    #[derive(Debug, PartialEq, Eq, thiserror::Error)]
    pub(crate) enum NoTranscript {
        SetUp => say::transcript_set_up(),
        WhiteFirst => say::transcript_white_first(),
        NoMoves => say::transcript_no_moves(),
        OtherVariant(variant: Variant) => say::transcript_other_variant(variant.words()),
        NeedsOptions { variant: Variant, options: String } =>
            say::transcript_needs_options(variant.words(), options),
    }
}

impl Record {
    /// The moves on one line, Othello's passes left out.
    ///
    /// Fails with the cause if, read with the same `hints`, that line would be another game.
    pub(super) fn to_transcript(&self, hints: &Hints) -> Result<String, NoTranscript> {
        let variant = self.variant();
        if self.start.pieces != Setup::usual(variant, Side::Black).pieces {
            return Err(NoTranscript::SetUp);
        }
        if self.start.turn != Side::Black {
            return Err(NoTranscript::WhiteFirst);
        }
        if self.moves.is_empty() {
            return Err(NoTranscript::NoMoves);
        }
        let written =
            self.moves.iter().filter(|mv| mv.square().is_some() || variant != Variant::Othello);
        let names: Vec<String> = written.map(|&mv| variant.move_name(mv)).collect();
        let line = names.join(if variant == Variant::Othello { "" } else { " " });
        let read_back = games(&line, hints).next().and_then(Result::ok);
        if read_back.is_some_and(|back| back.start == self.start) {
            return Ok(line);
        }
        let options = match variant {
            Variant::Othello => "othello".to_owned(),
            Variant::Gomoku { size, rule } => {
                format!("gomoku --size {size} --rule {}", rule.word())
            }
        };
        Err(NoTranscript::NeedsOptions { variant, options })
    }
}

/// Writes games as a transcript, one a line, such that they read back as they were.
pub(crate) struct TranscriptWriter {
    hints: Hints,
    last: Option<(Variant, String)>,
}

impl TranscriptWriter {
    pub const fn new(hints: Hints) -> TranscriptWriter {
        TranscriptWriter { hints, last: None }
    }

    /// The text for the next game, or why a transcript cannot hold it.
    pub fn next(&mut self, record: &Record) -> Result<String, NoTranscript> {
        let line = record.to_transcript(&self.hints)? + "\n";
        let mut title = "";
        if let Some((variant, before)) = &self.last {
            if *variant != record.variant() {
                return Err(NoTranscript::OtherVariant(*variant));
            }
            // Without a title, a line that could go on from the one before would be taken to.
            if layout::games(&format!("{before}{line}"), *variant).count() != 2 {
                title = "Next game\n";
            }
        }
        let text = format!("{title}{line}");
        self.last = Some((record.variant(), line));
        Ok(text)
    }
}
