//! Finds the games in a transcript. A line break may part two games or merely two moves, and
//! only the rules can tell which: does the line go on from the one before, or open a game?

use super::lines::{Gap, TextLine, move_lines};
use crate::games::{AnyPosition, Game, Move, Rules, Setup, Side, Variant};
use crate::storage::record::replay::othello_opener;

/// How many lines decide whether a file has one game a line.
const SAMPLE_LINES: usize = 1000;

/// The lines of each game.
pub(super) fn games(text: &str, variant: Variant) -> impl Iterator<Item = Vec<TextLine>> + '_ {
    let is_one_game_a_line = is_one_game_a_line(text, variant);
    let mut lines = move_lines(text).peekable();
    std::iter::from_fn(move || {
        let first = lines.next()?;
        if is_one_game_a_line {
            return Some(vec![first]);
        }
        let mut game = Progress::new(&first, variant);
        let mut moves = vec![first];
        while let Some(line) = lines.next_if(|line| !game.ends_before(line)) {
            game.add(&line);
            moves.push(line);
        }
        Some(moves)
    })
}

/// Weighs the lines that must be games of their own against those that cannot be.
fn is_one_game_a_line(text: &str, variant: Variant) -> bool {
    let mut lines = move_lines(text).take(SAMPLE_LINES);
    let Some(first) = lines.next() else { return false };
    let mut game = Progress::new(&first, variant);
    let (mut whole, mut partial) = (0, 0);
    for line in lines {
        let goes_on = game.after(&line).is_some();
        let is_short = line.squares().nth(2).is_none();
        let (is_whole, is_partial) = match variant {
            Variant::Othello => {
                let opens = opens_othello(&line, 2);
                let is_new = opens || game.restarts(&line) || game.is_over() && !is_short;
                let is_plain = game.lines == 1 || !is_short && line.gap == Gap::None;
                (is_new && is_plain && !goes_on, goes_on && !opens)
            }
            // Any stones can open Gomoku, and a single clash may be a slip of the pen.
            Variant::Gomoku { .. } => {
                let clashes = line.squares().filter(|name| game.is_taken(name)).take(2).count();
                let follows_game = game.lines == 1 && (game.is_over() || game.restarts(&line));
                let is_whole = follows_game || clashes == 2 && line.gap == Gap::None;
                (is_whole, goes_on && (is_short || line.number() > Some(game.lines + 1)))
            }
        };
        whole += usize::from(is_whole);
        partial += usize::from(is_partial);
        if is_whole || game.ends_before(&line) {
            game = Progress::new(&line, variant);
        } else {
            game.add(&line);
        }
    }
    whole > partial
}

/// Whether the line's first moves, so many at most, are legal at the start of Othello.
fn opens_othello(line: &TextLine, moves: usize) -> bool {
    let variant = Variant::Othello;
    start(line, variant)
        .and_then(|start| play(start, line.squares().take(moves), variant))
        .is_some()
}

/// A start from which the line's first move is legal. Who really began is settled later.
fn start(line: &TextLine, variant: Variant) -> Option<AnyPosition> {
    let first = match variant {
        Variant::Othello => othello_opener(line.squares().next()?)?,
        Variant::Gomoku { .. } => Side::Black,
    };
    AnyPosition::from_setup(&Setup::usual(variant, first)).ok()
}

fn play<'a>(
    board: AnyPosition,
    mut names: impl Iterator<Item = &'a str>,
    variant: Variant,
) -> Option<AnyPosition> {
    names.try_fold(board, |board, name| {
        let mv = Move::Place(variant.parse_square(name)?);
        board.play(Move::Pass).unwrap_or(board).play(mv).ok()
    })
}

/// The game that the lines so far have made.
struct Progress {
    variant: Variant,
    /// The last position that was legally reached.
    board: Option<AnyPosition>,
    first_square: String,
    lines: u32,
}

impl Progress {
    fn new(line: &TextLine, variant: Variant) -> Progress {
        let first_square = line.squares().next().unwrap_or_default().to_owned();
        let mut game = Progress { variant, board: start(line, variant), first_square, lines: 0 };
        game.add(line);
        game
    }

    /// The position after `line`, if all its moves are legal here.
    fn after(&self, line: &TextLine) -> Option<AnyPosition> {
        play(self.board.clone()?, line.squares(), self.variant)
    }

    fn add(&mut self, line: &TextLine) {
        self.board = self.after(line).or(self.board.take());
        self.lines += 1;
    }

    fn is_over(&self) -> bool {
        self.board.as_ref().is_some_and(|board| board.outcome().is_some())
    }

    fn is_taken(&self, name: &str) -> bool {
        let square = self.variant.parse_square(name);
        square.zip(self.board.as_ref()).is_some_and(|(square, board)| board.at(square).is_some())
    }

    /// Whether `line` starts with the very move that this game did.
    fn restarts(&self, line: &TextLine) -> bool {
        line.squares().next().is_some_and(|name| name.eq_ignore_ascii_case(&self.first_square))
    }

    /// Whether `line` starts the next game, in a file whose games take several lines.
    fn ends_before(&self, line: &TextLine) -> bool {
        let goes_on = self.after(line).is_some();
        let is_long = line.squares().nth(3).is_some();
        let opens = match self.variant {
            Variant::Othello => opens_othello(line, if self.is_over() { 1 } else { 4 }),
            Variant::Gomoku { .. } => line.squares().next().is_some(),
        };
        let is_set_apart = line.gap != Gap::None;
        let looks_new = match self.variant {
            Variant::Othello => is_set_apart || is_long || self.is_over(),
            // A game that seems over may go on under another rule, which must be reported.
            Variant::Gomoku { .. } => is_set_apart || self.restarts(line),
        };
        line.number() == Some(1)
            || opens && line.gap == Gap::Title && !(goes_on && line.counts_on())
            || opens && looks_new && !goes_on
    }
}
