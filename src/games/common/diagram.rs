//! A board as lines of text.

use super::{Side, Square};

/// The sign of a piece in the diagrams that people read.
pub(crate) const fn piece(side: Side) -> char {
    match side {
        Side::Black => '#',
        Side::White => 'O',
    }
}

/// The board under a line of column names, with the `last` move in brackets. The names of the rows
/// must be of one width.
pub(crate) fn diagram(
    size: u8,
    column_name: impl Fn(u8) -> char,
    row_name: impl Fn(u8) -> String,
    sign: impl Fn(Square) -> char,
    last: Option<Square>,
) -> String {
    let mut text = " ".repeat(row_name(0).len());
    text.extend((0..size).flat_map(|column| [' ', column_name(column)]));
    for row in 0..size {
        text += &format!("\n{}", row_name(row));
        let mut gap = None;
        for square in (0..size).map(|column| Square::new(column, row)) {
            let is_last = Some(square) == last;
            text.extend([if is_last { '(' } else { gap.unwrap_or(' ') }, sign(square)]);
            gap = is_last.then_some(')');
        }
        text.extend(gap);
    }
    text
}

/// The usual name of a column.
pub(crate) fn column_letter(column: u8) -> char {
    char::from(b'a' + column)
}
