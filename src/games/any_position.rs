//! A position of either game, so that one session and one set of screens serve both.

use crate::games::sealed::Sealed;
use crate::games::{
    BookLineError, Engine, Game, IllegalMove, Kind, Move, Outcome, RatedLine, Request, Rules,
    Setup, SetupError, Side, Square, StopFlag, Thought, Variant, gomoku, othello,
};

/// An Othello or a Gomoku position, and itself an [`Engine`].
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum AnyPosition {
    Othello(othello::Position),
    Gomoku(Box<gomoku::Position>),
}

/// One thing for each game.
#[derive(Clone, Default)]
pub(crate) struct ByGame<O, G> {
    othello: O,
    gomoku: G,
}

/// Evaluates `$body` with `$position` bound to the position inside.
macro_rules! either {
    ($any:expr, $position:ident => $body:expr) => {
        match $any {
            AnyPosition::Othello($position) => $body,
            AnyPosition::Gomoku($position) => $body,
        }
    };
}

impl AnyPosition {
    /// Like `play`, for a move of a record. Renju and its libraries let a player pass at will,
    /// though no game here offers that.
    pub fn replay(&self, mv: Move) -> Result<AnyPosition, IllegalMove> {
        match self.play(mv) {
            Err(refusal @ IllegalMove::NeedlessPass(side))
                if self.variant().kind() == Kind::Gomoku =>
            {
                Self::from_setup(&Setup { turn: side.opponent(), ..self.setup() })
                    .map_err(|_| refusal)
            }
            result => result,
        }
    }
}

impl Sealed for AnyPosition {}

impl Game for AnyPosition {
    fn size(&self) -> u8 {
        either!(self, position => position.size())
    }

    fn at(&self, square: Square) -> Option<Side> {
        either!(self, position => position.at(square))
    }

    fn turn(&self) -> Side {
        either!(self, position => position.turn())
    }

    fn moves(&self) -> Vec<Move> {
        either!(self, position => position.moves())
    }

    fn play(&self, mv: Move) -> Result<Self, IllegalMove> {
        Ok(match self {
            Self::Othello(position) => Self::Othello(position.play(mv)?),
            Self::Gomoku(position) => Self::Gomoku(Box::new(position.play(mv)?)),
        })
    }

    fn outcome(&self) -> Option<Outcome> {
        either!(self, position => position.outcome())
    }
}

impl Rules for AnyPosition {
    fn from_setup(setup: &Setup) -> Result<Self, SetupError> {
        Ok(match setup.variant.kind() {
            Kind::Othello => Self::Othello(Rules::from_setup(setup)?),
            Kind::Gomoku => Self::Gomoku(Box::new(Rules::from_setup(setup)?)),
        })
    }

    fn variant(&self) -> Variant {
        either!(self, position => position.variant())
    }

    fn forbidden(&self) -> Vec<(Square, IllegalMove)> {
        either!(self, position => position.forbidden())
    }

    fn winning_line(&self) -> Vec<Square> {
        either!(self, position => position.winning_line())
    }
}

impl Engine for AnyPosition {
    type Memory =
        ByGame<<othello::Position as Engine>::Memory, <gomoku::Position as Engine>::Memory>;
    type LearnedBook = ByGame<
        <othello::Position as Engine>::LearnedBook,
        <gomoku::Position as Engine>::LearnedBook,
    >;

    fn think(
        &self,
        request: &Request,
        learned: &Self::LearnedBook,
        memory: &mut Self::Memory,
        report: &mut dyn FnMut(&Thought),
    ) -> Option<Thought> {
        match self {
            Self::Othello(it) => it.think(request, &learned.othello, &mut memory.othello, report),
            Self::Gomoku(it) => it.think(request, &learned.gomoku, &mut memory.gomoku, report),
        }
    }

    fn rate_lines(
        &self,
        only: Option<&[Move]>,
        stop: &StopFlag,
        memory: &mut Self::Memory,
    ) -> Option<Vec<RatedLine>> {
        match self {
            Self::Othello(it) => it.rate_lines(only, stop, &mut memory.othello),
            Self::Gomoku(it) => it.rate_lines(only, stop, &mut memory.gomoku),
        }
    }

    fn play_out(
        &self,
        line: RatedLine,
        stop: &StopFlag,
        memory: &mut Self::Memory,
    ) -> Option<RatedLine> {
        match self {
            Self::Othello(it) => it.play_out(line, stop, &mut memory.othello),
            Self::Gomoku(it) => it.play_out(line, stop, &mut memory.gomoku),
        }
    }

    fn solve(
        &self,
        played: Move,
        stop: &StopFlag,
        memory: &mut Self::Memory,
    ) -> Option<[RatedLine; 2]> {
        match self {
            Self::Othello(it) => it.solve(played, stop, &mut memory.othello),
            Self::Gomoku(it) => it.solve(played, stop, &mut memory.gomoku),
        }
    }

    fn analyse(
        &self,
        stop: &StopFlag,
        memory: &mut Self::Memory,
        report: &mut dyn FnMut(&[RatedLine]),
    ) {
        match self {
            Self::Othello(it) => it.analyse(stop, &mut memory.othello, report),
            Self::Gomoku(it) => it.analyse(stop, &mut memory.gomoku, report),
        }
    }

    fn static_value(&self) -> i32 {
        either!(self, position => position.static_value())
    }

    fn candidates(&self) -> Vec<Move> {
        either!(self, position => position.candidates())
    }

    /// The game's own line, with the game's name in front.
    fn book_line(&self, moves: &[Move], outcome: Outcome) -> Option<String> {
        let line = either!(self, position => position.book_line(moves, outcome))?;
        Some(format!("{} {line}", self.variant().kind().word()))
    }

    fn learn(learned: &mut Self::LearnedBook, line: &str) -> Result<(), BookLineError> {
        let (word, line) = line.split_once(' ').unwrap_or_default();
        match Kind::ALL.into_iter().find(|kind| kind.word() == word) {
            Some(Kind::Othello) => othello::Position::learn(&mut learned.othello, line),
            Some(Kind::Gomoku) => gomoku::Position::learn(&mut learned.gomoku, line),
            None => Err(BookLineError::NoGame),
        }
    }
}
