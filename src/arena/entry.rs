//! Makes a contestant of a player's description, for either game.

use std::fmt;
use std::str::FromStr;
use std::time::Duration;

use super::contestant::{Contestant, Evaluator, Leveled, RandomMover};
use crate::arena::protocol::gomocup::GomocupClient;
use crate::arena::protocol::gtp::GtpClient;
use crate::arena::protocol::{Process, StartError};
use crate::games::{Engine, Level, Move, Request, gomoku, othello};
use crate::language::{say, sentences};

/// A player as the command line names it.
#[derive(Clone, Debug)]
pub enum Description {
    /// Without a number, the level of `--level`.
    Level(Option<Level>),
    Evaluation(String),
    Random,
    Command(String),
}

impl FromStr for Description {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Description, Self::Err> {
        match text.split_once(':') {
            None if text == "level" => Ok(Description::Level(None)),
            None if text == "random" => Ok(Description::Random),
            Some(("level", number)) => Ok(Description::Level(Some(number.parse()?))),
            Some(("eval", name)) => Ok(Description::Evaluation(name.into())),
            Some(("cmd", command)) => Ok(Description::Command(command.into())),
            _ => Err("a player is level:N, eval:NAME, random or cmd:COMMAND"),
        }
    }
}

impl fmt::Display for Description {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Description::Level(None) => write!(f, "level"),
            Description::Level(Some(level)) => write!(f, "level:{level}"),
            Description::Evaluation(name) => write!(f, "eval:{name}"),
            Description::Random => write!(f, "random"),
            Description::Command(command) => write!(f, "cmd:{command}"),
        }
    }
}

/// What both players of a match must keep to.
pub struct Conditions {
    pub request: Request,
    /// For a player that is an evaluation.
    pub depth: u8,
    /// How long an outside engine may be silent; by default, a little more than the move time.
    pub timeout: Option<Duration>,
}

sentences! {
    #[derive(Debug, thiserror::Error)]
    pub enum EntryError {
        Evaluation(name: String, cause: &'static str) => format!("eval:{name}: {cause}"),
        OthelloOnly(name: String) => say::evaluation_only_othello(name),
        Command(command: String, cause: StartError) => format!("cmd:{command}: {cause}"),
    }
}

impl Description {
    pub fn contestant<P: MatchGame>(
        &self,
        conditions: &Conditions,
    ) -> Result<Box<dyn Contestant<P>>, EntryError> {
        const GRACE: Duration = Duration::from_secs(5);
        let Conditions { request, depth, timeout } = conditions;
        Ok(match self {
            Description::Random => Box::new(RandomMover),
            Description::Level(level) => {
                let level = level.unwrap_or(request.level);
                Box::new(Leveled::new(Request { level, ..request.clone() }))
            }
            Description::Evaluation(name) => P::evaluator(name, *depth)?,
            Description::Command(command) => {
                let usual = request.move_time.unwrap_or(Request::FULL_STRENGTH_TIME) + GRACE;
                let process = Process::start(command, timeout.unwrap_or(usual));
                let process =
                    process.map_err(|error| EntryError::Command(command.clone(), error))?;
                P::client(process, request.move_time)
            }
        })
    }
}

/// The little that a match does differently for each game.
pub trait MatchGame: Engine {
    fn balanced_starts(&self, seed: u64) -> impl Iterator<Item = Vec<Move>>;
    fn client(process: Process, move_time: Option<Duration>) -> Box<dyn Contestant<Self>>;
    fn evaluator(name: &str, depth: u8) -> Result<Box<dyn Contestant<Self>>, EntryError>;
}

impl MatchGame for othello::Position {
    fn balanced_starts(&self, seed: u64) -> impl Iterator<Item = Vec<Move>> {
        othello::balanced_starts(seed)
    }

    fn client(process: Process, move_time: Option<Duration>) -> Box<dyn Contestant<Self>> {
        Box::new(GtpClient::new(process, move_time))
    }

    fn evaluator(name: &str, depth: u8) -> Result<Box<dyn Contestant<Self>>, EntryError> {
        let evaluation =
            name.parse().map_err(|cause| EntryError::Evaluation(name.into(), cause))?;
        Ok(Box::new(Evaluator { evaluation, depth }))
    }
}

impl MatchGame for gomoku::Position {
    fn balanced_starts(&self, seed: u64) -> impl Iterator<Item = Vec<Move>> {
        gomoku::balanced_starts(self, seed)
    }

    fn client(process: Process, move_time: Option<Duration>) -> Box<dyn Contestant<Self>> {
        Box::new(GomocupClient::new(process, move_time.unwrap_or(Request::FULL_STRENGTH_TIME)))
    }

    fn evaluator(name: &str, _depth: u8) -> Result<Box<dyn Contestant<Self>>, EntryError> {
        Err(EntryError::OthelloOnly(name.into()))
    }
}
