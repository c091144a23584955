//! What a match asks of a player, and the players that run inside this program.

use std::fmt;
use std::str::FromStr;

use rand::SeedableRng;
use rand::rngs::StdRng;
use rand::seq::IndexedRandom;

use crate::game::{Engine, Level, Move, Request};
use crate::othello::{self, Evaluation};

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

/// What a player did to lose a game off the board, worded to follow its name: `resigned`.
pub type Fault = String;

/// A game in which the player to move has a piece to place.
pub struct Turn<'a, P> {
    pub position: &'a P,
    /// Every move from the usual start, passes included.
    pub moves: &'a [Move],
    pub seed: u64,
}

pub trait Contestant<P> {
    fn new_game(&mut self, _start: &P) -> Result<(), Fault> {
        Ok(())
    }

    fn choose(&mut self, turn: &Turn<P>) -> Result<Move, Fault>;

    /// Called after a fault, when nothing is known of the player's state.
    fn reset(&mut self) {}

    /// The process whose CPU time is this player's while it thinks.
    fn process_id(&self) -> Option<u32> {
        Some(std::process::id())
    }
}

fn found(mv: Option<Move>) -> Result<Move, Fault> {
    mv.ok_or_else(|| "found no move".into())
}

/// Plays any legal move.
pub struct Chance;

impl<P: Engine> Contestant<P> for Chance {
    fn choose(&mut self, turn: &Turn<P>) -> Result<Move, Fault> {
        found(turn.position.moves().choose(&mut StdRng::seed_from_u64(turn.seed)).copied())
    }
}

/// One of the eight levels, without anything learned from earlier games.
pub struct Leveled<P: Engine> {
    request: Request,
    memory: P::Memory,
}

impl<P: Engine> Leveled<P> {
    pub fn new(request: Request) -> Self {
        Leveled { request, memory: Default::default() }
    }
}

impl<P: Engine> Contestant<P> for Leveled<P> {
    fn choose(&mut self, turn: &Turn<P>) -> Result<Move, Fault> {
        self.request.seed = turn.seed;
        let learned = Default::default();
        let thought = turn.position.think(&self.request, &learned, &mut self.memory, &mut |_| {});
        found(thought.map(|thought| thought.best))
    }
}

/// One of Othello's evaluations, under a search of fixed depth.
pub struct Evaluator {
    pub evaluation: Evaluation,
    pub depth: u8,
}

impl Contestant<othello::Position> for Evaluator {
    fn choose(&mut self, turn: &Turn<othello::Position>) -> Result<Move, Fault> {
        found(self.evaluation.best_move(turn.position, self.depth, turn.seed))
    }
}
