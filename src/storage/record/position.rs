//! Othello positions, a line each: 64 squares and the side to move, and perhaps some moves.
//!
//! That covers OBF, and the board strings of Egaroucid and Edax. Zebra says on the next line who
//! is to move, and has a comment on the third.

use std::ops::Range;

use super::Record;
use super::error::Fault;
use super::replay::Replay;
use super::text::narrow;
use super::tokens::{Token, tokens};
use super::transcript::holds_moves;
use crate::games::othello::obf::{piece, read_board};
use crate::games::{Setup, Variant};

pub(super) fn recognises(text: &str) -> bool {
    text.lines().any(is_board)
}

/// A board that has lost or gained a few squares is still one, and so is reported.
fn is_board(line: &str) -> bool {
    let line = narrow(line);
    let signs = line.trim_start().chars().map_while(piece);
    let (squares, discs) =
        signs.fold((0, 0), |(all, discs), it| (all + 1, discs + usize::from(it.is_some())));
    // A ruled line of dashes or stars has no letter.
    let has_letter = line.contains(['O', 'o', 'X', 'x']);
    squares >= 56 && discs > 0 && has_letter
}

/// Each position with its moves played, and the lines that it stands on, counted from 1.
pub(crate) fn positions(
    text: &str,
) -> impl Iterator<Item = (Range<usize>, Result<Record, Fault>)> + '_ {
    let is_comment = |line: &str| line.trim_start().starts_with(['%', '#', ';']);
    let has_moves =
        move |line: &str| !is_board(line) && !is_comment(line) && holds_moves(&narrow(line), false);
    let mut lines = text.lines().zip(1..).filter(|(line, _)| !line.trim().is_empty()).peekable();
    std::iter::from_fn(move || {
        let (line, first) = lines.find(|(line, _)| is_board(line) || has_moves(line))?;
        if !is_board(line) {
            return Some((first..first + 1, Err(Fault::ListAmongTrees)));
        }
        let (mut game, mut last) = (narrow(line).trim().to_owned(), first);
        let names_mover = |line: &str| line.to_ascii_lowercase().contains(" to move");
        if let Some((turn, number)) =
            lines.next_if(|(line, _)| game.len() == 64 && names_mover(line))
        {
            game.extend([" ", turn.split_whitespace().next().unwrap_or_default()]);
            last = lines.next_if(|(line, _)| !is_board(line)).map_or(number, |(_, number)| number);
        }
        let mut more_moves = String::new();
        while let Some((moves, number)) = lines.next_if(|(line, _)| has_moves(line)) {
            more_moves.extend([" ", &narrow(moves)]);
            last = number;
        }
        let game = read(&game, &more_moves).map_err(|fault| Fault::OnLine(first, Box::new(fault)));
        Some((first..last + 1, game))
    })
}

fn read(line: &str, more_moves: &str) -> Result<Record, Fault> {
    let (squares, rest) = line.split_at_checked(64).ok_or(Fault::BadBoard)?;
    let pieces = read_board(squares).map_err(|_| Fault::BadBoard)?;
    let rest = rest.trim_start();
    let (turn, rest) = match rest.chars().next().and_then(piece).flatten() {
        Some(turn) => (turn, &rest[1..]),
        None => {
            let Some(Token::Mover(turn)) = tokens(rest).next() else { return Err(Fault::BadBoard) };
            (turn, rest.trim_start_matches(char::is_alphabetic))
        }
    };
    // A 65th square has been taken for the side to move.
    if rest.trim_start().starts_with(|sign| piece(sign).is_some())
        && !rest.trim_start().starts_with("--")
    {
        return Err(Fault::BadBoard);
    }
    // After a semicolon OBF has scored answers, such as `F3:+2`, or a comment. Edax has moves.
    let (moves, after) = rest.split_once(';').unwrap_or((rest, ""));
    let is_moves = !after.contains(':') && tokens(after).all(|token| !token.is_word());
    let after = if is_moves { after } else { "" };

    let variant = Variant::Othello;
    let mut replay = Replay::new(Setup { variant, pieces, turn })?;
    for written in
        [moves, after, more_moves].into_iter().flat_map(tokens).filter_map(Token::as_move)
    {
        replay.push(None, variant.parse_move(written), written)?;
    }
    Ok(replay.finish())
}
