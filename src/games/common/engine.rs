//! How a front end asks a game's computer player for a move or for an opinion.

use std::fmt;
use std::num::NonZeroUsize;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

use super::{BookLineError, Move, Outcome, Rules};
use crate::games::search::Tree;

/// The computer's strength, from 1 to 8.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub(crate) struct Level(u8);

impl Level {
    pub const DEFAULT: Level = Level(3);
    pub const STRONGEST: Level = Level(8);

    pub const fn new(number: u8) -> Option<Level> {
        if matches!(number, 1..=8) { Some(Level(number)) } else { None }
    }

    pub const fn number(self) -> u8 {
        self.0
    }
}

impl fmt::Display for Level {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

impl std::str::FromStr for Level {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Level, Self::Err> {
        text.parse().ok().and_then(Level::new).ok_or("a level is a number from 1 to 8")
    }
}

/// Tells a search on another thread to give up. Clones share one flag.
#[derive(Clone, Debug, Default)]
pub(crate) struct StopFlag(Arc<AtomicBool>);

impl StopFlag {
    pub fn raise(&self) {
        self.0.store(true, Ordering::Relaxed);
    }

    pub fn is_raised(&self) -> bool {
        self.0.load(Ordering::Relaxed)
    }
}

/// How hard to think.
#[derive(Clone, Debug)]
pub(crate) struct Request {
    pub level: Level,
    /// Caps every level. Without it level 8 takes [`Request::FULL_STRENGTH_TIME`].
    pub move_time: Option<Duration>,
    /// For level 8; the other levels use one thread, so that a seed repeats them.
    pub threads: NonZeroUsize,
    pub use_book: bool,
    /// Decides every choice between equal moves.
    pub seed: u64,
    pub stop: StopFlag,
}

impl Request {
    pub const FULL_STRENGTH_TIME: Duration = Duration::from_secs(2);

    /// A request with the book, all cores and no cap on time.
    pub fn new(level: Level, seed: u64) -> Request {
        Request {
            level,
            move_time: None,
            threads: std::thread::available_parallelism().unwrap_or(NonZeroUsize::MIN),
            use_book: true,
            seed,
            stop: StopFlag::default(),
        }
    }
}

/// What a position or a move is worth to the side to move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Value {
    /// A guess, in hundredths: of a disc in Othello, of a clear advantage in Gomoku.
    Estimate(i32),
    /// Othello, solved: the final lead in discs.
    Exact(i32),
    /// Gomoku, proved: the mover makes five with its move of this number; 1 is at once.
    WinIn(u8),
    /// Gomoku, proved: the opponent makes five with its move of this number.
    LossIn(u8),
}

impl Value {
    /// A number that orders values, in hundredths; proved wins lie beyond every estimate.
    pub const fn hundredths(self) -> i32 {
        const PROVED: i32 = 100_000;
        match self {
            Value::Estimate(hundredths) => hundredths,
            Value::Exact(discs) => discs * 100,
            Value::WinIn(moves) => PROVED - moves as i32,
            Value::LossIn(moves) => moves as i32 - PROVED,
        }
    }

    /// Whether the value is known, not guessed.
    pub const fn is_exact(self) -> bool {
        !matches!(self, Value::Estimate(_))
    }
}

impl fmt::Display for Value {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&match *self {
            Value::Estimate(-4..=0) => "+0.0".to_owned(),
            Value::Estimate(hundredths) => format!("{:+.1}", f64::from(hundredths) / 100.0),
            Value::Exact(discs) => format!("{discs:+}"),
            Value::WinIn(moves) => format!("win in {moves}"),
            Value::LossIn(moves) => format!("loss in {moves}"),
        })
    }
}

/// A search's opinion so far, or its answer.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Thought {
    pub best: Move,
    pub value: Value,
    /// In plies; 0 for a move from the book.
    pub depth: u8,
    /// The play expected from both sides, starting with `best`.
    pub line: Vec<Move>,
    pub nodes: u64,
}

/// One legal move and its worth to the side that makes it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct RatedMove {
    pub mv: Move,
    pub value: Value,
}

/// One legal move, its worth, and the play that is expected to follow.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct RatedLine {
    /// For the side that makes the first move.
    pub value: Value,
    /// Of the search, in plies.
    pub depth: u8,
    /// Never empty. Passes are included.
    pub moves: Vec<Move>,
}

impl RatedLine {
    /// Of Gomoku's many moves, so many of the best get the full search. Only their values can be
    /// compared.
    pub const LEADERS: usize = 5;

    pub fn first(&self) -> RatedMove {
        RatedMove { mv: self.moves[0], value: self.value }
    }
}

/// A game's computer player. Every search obeys `request.stop` within 50 ms.
pub(crate) trait Engine: Rules {
    /// What is worth keeping from one move to the next, such as a hash table.
    /// The default is cheap: tables are allocated by the search that needs them.
    type Memory: Default + Send + 'static;
    /// What finished games have taught.
    type LearnedBook: Default + Clone + Send + Sync + 'static;

    /// Chooses a move, calling `report` whenever its opinion deepens. `None` if the game is over.
    fn think(
        &self,
        request: &Request,
        learned: &Self::LearnedBook,
        memory: &mut Self::Memory,
        report: &mut dyn FnMut(&Thought),
    ) -> Option<Thought>;

    /// Rates the legal moves, best first: those in `only`, or all of them.
    ///
    /// The effort is fixed, and so repeatable. Othello is exact from 20 empties. Unless named
    /// in `only`, Gomoku's points far from every stone are left out. `None` if stopped.
    fn rate_lines(
        &self,
        only: Option<&[Move]>,
        stop: &StopFlag,
        memory: &mut Self::Memory,
    ) -> Option<Vec<RatedLine>>;

    /// As [`Engine::rate_lines`], without the play that follows.
    fn rate_moves(
        &self,
        only: Option<&[Move]>,
        stop: &StopFlag,
        memory: &mut Self::Memory,
    ) -> Option<Vec<RatedMove>> {
        Some(self.rate_lines(only, stop, memory)?.iter().map(RatedLine::first).collect())
    }

    /// Takes a line from [`Engine::rate_lines`] to the end of the game, if its value is exact.
    /// That needs more searches, so it is done only on request. `None` if stopped.
    fn play_out(
        &self,
        line: RatedLine,
        stop: &StopFlag,
        memory: &mut Self::Memory,
    ) -> Option<RatedLine>;

    /// The exact lines of the best move and of `played`, where a few seconds find them and
    /// [`Engine::rate_lines`] does not. That is in Othello, with 21 to 24 empty squares.
    fn solve(
        &self,
        _played: Move,
        _stop: &StopFlag,
        _memory: &mut Self::Memory,
    ) -> Option<[RatedLine; 2]> {
        None
    }

    /// Rates the moves ever more deeply, and calls `report` with all of them, best first, whenever
    /// its opinion has deepened. The best lines are played out once they are exact.
    ///
    /// The first report takes a few hundredths of a second. It returns when every value is exact,
    /// or after a fixed effort of about a minute. With fresh memory the reports are repeatable.
    fn analyse(
        &self,
        stop: &StopFlag,
        memory: &mut Self::Memory,
        report: &mut dyn FnMut(&[RatedLine]),
    );

    /// The value for the side to move without any search, in hundredths.
    fn static_value(&self) -> i32;

    /// The moves worth a look, for the textbook searches: a few in Gomoku, all in Othello.
    fn candidates(&self) -> Vec<Move> {
        self.moves()
    }

    /// What a finished game from this position teaches, as one line of the learned book.
    fn book_line(&self, _moves: &[Move], _outcome: Outcome) -> Option<String> {
        None
    }

    /// Takes in one line made by [`Engine::book_line`], or says what is wrong with it.
    fn learn(_learned: &mut Self::LearnedBook, _line: &str) -> Result<(), BookLineError> {
        Ok(())
    }
}

/// Lets the textbook searches run on a position of either game.
impl<P: Engine> Tree for P {
    type Edge = Move;

    fn children(&self) -> Vec<(Move, P)> {
        let child = |mv| Some((mv, self.play(mv).ok()?));
        self.candidates().into_iter().filter_map(child).collect()
    }

    fn value(&self) -> i32 {
        self.static_value()
    }
}
