//! How the console writes boards and squares, and reads what is typed.
//!
//! Othello has its usual squares, such as `f5`. Gomoku has two characters, the row from the top
//! and then the column, each from 1-9 and A-M.

use std::io::{self, Write};
use std::path::PathBuf;

use crate::games::diagram::{column_letter, diagram, piece};
use crate::games::{Kind, Rules, Square, Variant};
use crate::language::{Label, Language, say, sentences};
use crate::storage::record::narrow;

/// What a line of input asks for.
#[derive(Debug, PartialEq, Eq)]
pub enum Instruction {
    Place(Square),
    Answer(bool),
    Undo,
    Redo,
    Hint,
    Resign,
    Draw,
    Save(PathBuf),
    Board,
    Help,
    Quit,
}

sentences! {
    /// Why a line means nothing to the console.
    #[derive(Debug, PartialEq, Eq, thiserror::Error)]
    pub enum BadLine {
        NoFileName => say::name_a_file(),
        Pass => say::passing_is_automatic(),
        NotAMove(variant: Variant) => say::not_a_move(how_to_move(*variant)),
    }
}

impl Instruction {
    pub fn parse(line: &str, variant: Variant) -> Result<Instruction, BadLine> {
        let (word, rest) = line.split_once(char::is_whitespace).unwrap_or((line, ""));
        // A Chinese keyboard types full-width letters and signs.
        let word = narrow(word).to_lowercase();
        let word = word.trim_end_matches(['.', '!']);
        let is = |command: Label| {
            Language::ALL.iter().any(|it| it.speak(command).split(' ').any(|it| it == word))
        };
        Ok(match rest.trim() {
            "" if is(say::command_yes) => Instruction::Answer(true),
            "" if is(say::command_no) => Instruction::Answer(false),
            "" if is(say::command_undo) => Instruction::Undo,
            "" if is(say::command_redo) => Instruction::Redo,
            "" if is(say::command_hint) => Instruction::Hint,
            "" if is(say::command_resign) => Instruction::Resign,
            "" if is(say::command_draw) => Instruction::Draw,
            "" if is(say::command_help) => Instruction::Help,
            "" if is(say::command_quit) => Instruction::Quit,
            "" if is(say::command_board) || word.is_empty() => Instruction::Board,
            "" if is(say::command_pass) => return Err(BadLine::Pass),
            "" if is(say::command_save) => return Err(BadLine::NoFileName),
            path if is(say::command_save) => Instruction::Save(path.trim_matches('"').into()),
            _ => Instruction::Place(parse_square(line, variant).ok_or(BadLine::NotAMove(variant))?),
        })
    }
}

pub fn how_to_move(variant: Variant) -> String {
    match variant.kind() {
        Kind::Othello => say::how_to_move_othello().to_owned(),
        Kind::Gomoku => {
            let (last, middle) = (line_name(variant.size() - 1), variant.size() / 2);
            let how =
                if variant.size() > 9 { say::how_to_move_large } else { say::how_to_move_small };
            how(last, square_name(Square::new(middle, middle + 1), variant))
        }
    }
}

fn parse_square(text: &str, variant: Variant) -> Option<Square> {
    let text: String = narrow(text).split(|it: char| it.is_whitespace() || it == ',').collect();
    if variant.kind() == Kind::Othello {
        return variant.parse_square(&text);
    }
    let line = |letter: char| {
        let index = u8::try_from(letter.to_digit(36)?).ok()?.checked_sub(1)?;
        (index < variant.size()).then_some(index)
    };
    let [row, column] = text.chars().collect::<Vec<_>>()[..] else { return None };
    Some(Square::new(line(column)?, line(row)?))
}

/// A row or a column of a Gomoku board.
fn line_name(index: u8) -> char {
    char::from_digit(u32::from(index) + 1, 36).unwrap_or('?').to_ascii_uppercase()
}

pub fn square_name(square: Square, variant: Variant) -> String {
    match variant.kind() {
        Kind::Othello => variant.square_name(square),
        Kind::Gomoku => [square.row(), square.column()].into_iter().map(line_name).collect(),
    }
}

/// Writes the board, with the `last` move in brackets and the `marks` on empty squares.
pub fn write_board(
    out: &mut impl Write,
    position: &impl Rules,
    last: Option<Square>,
    marks: &[(Square, char)],
) -> io::Result<()> {
    let is_othello = position.variant().kind() == Kind::Othello;
    let column_name = if is_othello { column_letter } else { line_name };
    let row_name = |row| format!("{} ", line_name(row));
    let mark = |square| marks.iter().find(|(it, _)| *it == square).map_or('.', |&(_, mark)| mark);
    let sign = |square| position.at(square).map_or(mark(square), piece);
    writeln!(out, "\n{}", diagram(position.size(), column_name, row_name, sign, last))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::Rule;

    #[test]
    fn a_gomoku_move_is_the_row_from_the_top_and_then_the_column() {
        let board = |size| Variant::Gomoku { size, rule: Rule::Freestyle };
        for (text, column, row) in [("98", 7, 8), ("9，8", 7, 8), ("aF", 14, 9), ("ａ Ｆ", 14, 9)]
        {
            let square = Square::new(column, row);
            assert_eq!(Instruction::parse(text, board(15)), Ok(Instruction::Place(square)));
        }
        for text in ["08", "9", "987", "G1", "九八"] {
            assert!(Instruction::parse(text, board(15)).is_err(), "{text}");
        }
        for square in Square::all(22) {
            assert_eq!(parse_square(&square_name(square, board(22)), board(22)), Some(square));
        }
    }
}
