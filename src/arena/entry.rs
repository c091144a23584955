//! Makes a contestant of a player's description, for either game.

use std::path::PathBuf;
use std::str::FromStr;
use std::sync::Arc;
use std::time::Duration;

use super::c_player::{CPlayer, CProgram};
use super::contestant::{Compiled, Contestant, Evaluator, Leveled, RandomMover};
use crate::arena::protocol::gomocup::GomocupClient;
use crate::arena::protocol::gtp::GtpClient;
use crate::arena::protocol::{Process, StartError};
use crate::games::{Engine, Level, Move, Request, gomoku, othello};
use crate::language::{say, sentences};
use crate::stdio::tell;
use crate::turbo_c::project::{Class, Submission};

/// A player as the command line names it.
#[derive(Clone, Debug)]
pub enum Description {
    /// Without a number, the level of `--level`.
    Level(Option<Level>),
    Evaluation(String),
    Random,
    Command(String),
    C(PathBuf),
    /// Each submission in this folder is a player in C.
    Class(PathBuf),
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
            Some(("c", path)) => Ok(Description::C(path.into())),
            Some(("class", path)) => Ok(Description::Class(path.into())),
            _ => Err("a player is level:N, eval:NAME, random, cmd:COMMAND, c:FILE or class:FOLDER"),
        }
    }
}

/// One player, under the name that the results give it.
pub struct Entry {
    pub name: String,
    kind: EntryKind,
}

enum EntryKind {
    Level(Option<Level>),
    Evaluation(String),
    Random,
    Command(String),
    /// Or why it does not build.
    C(Result<Arc<CProgram>, String>),
}

impl Description {
    /// The players that it stands for. Those in C are compiled for a board of this size.
    pub fn entries(self, size: u8) -> anyhow::Result<Vec<Entry>> {
        let compile = |it: &Submission| EntryKind::C(CProgram::compile(it, size));
        let (name, kind) = match self {
            Description::Level(None) => ("level".into(), EntryKind::Level(None)),
            Description::Level(Some(it)) => (format!("level:{it}"), EntryKind::Level(Some(it))),
            Description::Evaluation(it) => (format!("eval:{it}"), EntryKind::Evaluation(it)),
            Description::Random => ("random".into(), EntryKind::Random),
            Description::Command(it) => (format!("cmd:{it}"), EntryKind::Command(it)),
            Description::C(path) => {
                let submission = Submission::at(&path)?;
                (format!("c:{}", submission.name), compile(&submission))
            }
            Description::Class(folder) => {
                let Class { submissions, passed_over } = Class::at(&folder)?;
                if !passed_over.is_empty() {
                    tell(say::mark_passed_over(passed_over.join(", ")));
                }
                let entry = |it: Submission| Entry { kind: compile(&it), name: it.name };
                return Ok(submissions.into_iter().map(entry).collect());
            }
        };
        Ok(vec![Entry { name, kind }])
    }
}

/// What both players of a match must keep to.
pub struct Conditions {
    pub request: Request,
    /// For a player that is an evaluation.
    pub depth: u8,
    /// How long an outside engine or a player in C may take; by default, more than the move time.
    pub timeout: Option<Duration>,
}

sentences! {
    #[derive(Debug, thiserror::Error)]
    pub enum EntryError {
        Evaluation(name: String, cause: &'static str) => format!("eval:{name}: {cause}"),
        OthelloOnly(name: String) => say::evaluation_only_othello(name),
        NotBuilt(name: String) => say::player_not_ready(name),
        Command(command: String, cause: StartError) => format!("cmd:{command}: {cause}"),
    }
}

impl Entry {
    /// Why a player in C does not build.
    pub fn refusal(&self) -> Option<&str> {
        if let EntryKind::C(Err(cause)) = &self.kind { Some(cause) } else { None }
    }

    pub fn goes_by_real_time(&self, Conditions { request, .. }: &Conditions) -> bool {
        match self.kind {
            EntryKind::Level(level) => {
                level.unwrap_or(request.level) == Level::STRONGEST || request.move_time.is_some()
            }
            EntryKind::Command(_) => true,
            EntryKind::Evaluation(_) | EntryKind::Random | EntryKind::C(_) => false,
        }
    }

    pub fn contestant<P: MatchGame>(
        &self,
        Conditions { request, depth, timeout }: &Conditions,
    ) -> Result<Box<dyn Contestant<P>>, EntryError> {
        let limit = timeout.unwrap_or(CPlayer::usual_limit(request.move_time));
        Ok(match &self.kind {
            EntryKind::Random => Box::new(RandomMover),
            EntryKind::Level(level) => {
                let level = level.unwrap_or(request.level);
                Box::new(Leveled::new(Request { level, ..request.clone() }))
            }
            EntryKind::Evaluation(name) => P::evaluator(name, *depth)?,
            EntryKind::Command(command) => {
                let process = Process::start(command, limit);
                let process =
                    process.map_err(|error| EntryError::Command(command.clone(), error))?;
                P::client(process, request.move_time)
            }
            EntryKind::C(Ok(program)) => {
                Box::new(Compiled { program: Arc::clone(program), limit, player: None })
            }
            EntryKind::C(Err(_)) => return Err(EntryError::NotBuilt(self.name.clone())),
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
