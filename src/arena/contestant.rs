//! What a match asks of a player, and how each kind of player answers.

use std::sync::Arc;
use std::time::Duration;

use rand::SeedableRng;
use rand::rngs::StdRng;
use rand::seq::IndexedRandom;

use super::c_player::{CPlayer, CProgram};
use crate::arena::protocol::gomocup::GomocupClient;
use crate::arena::protocol::gtp::GtpClient;
use crate::arena::protocol::{EngineError, Process};
use crate::games::othello::{self, Evaluation};
use crate::games::{Engine, IllegalMove, Move, Request, Side, gomoku};
use crate::language::{say, sentences};

sentences! {
    /// What a player did to lose a game off the board, worded to follow its name.
    #[derive(Debug, thiserror::Error)]
    pub enum Forfeit {
        Engine(cause: EngineError) => cause,
        Program(fault: String) => fault,
        NoMove => say::engine_found_no_move(),
        Illegal(mv: String, cause: IllegalMove) => say::engine_illegal_move(mv, cause.words()),
    }
}

impl From<EngineError> for Forfeit {
    fn from(cause: EngineError) -> Forfeit {
        Forfeit::Engine(cause)
    }
}

/// A game in which the player to move has a piece to place.
pub struct Turn<'a, P> {
    pub position: &'a P,
    /// Every move from the usual start, passes included.
    pub moves: &'a [Move],
    pub seed: u64,
}

pub trait Contestant<P> {
    fn new_game(&mut self, _start: &P) -> Result<(), Forfeit> {
        Ok(())
    }

    fn choose(&mut self, turn: &Turn<P>) -> Result<Move, Forfeit>;

    /// The process of an outside engine.
    fn process(&mut self) -> Option<&mut Process> {
        None
    }

    /// The time that a player has taken, if it does not go by the real clock.
    fn own_clock(&self) -> Option<Duration> {
        None
    }
}

/// Plays any legal move.
pub struct RandomMover;

impl<P: Engine> Contestant<P> for RandomMover {
    fn choose(&mut self, turn: &Turn<P>) -> Result<Move, Forfeit> {
        turn.position
            .moves()
            .choose(&mut StdRng::seed_from_u64(turn.seed))
            .copied()
            .ok_or(Forfeit::NoMove)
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
    fn choose(&mut self, turn: &Turn<P>) -> Result<Move, Forfeit> {
        self.request.seed = turn.seed;
        let learned = Default::default();
        let thought = turn.position.think(&self.request, &learned, &mut self.memory, &mut |_| {});
        thought.map(|thought| thought.best).ok_or(Forfeit::NoMove)
    }
}

/// A player in C, which starts afresh for each game.
pub struct Compiled {
    pub program: Arc<CProgram>,
    pub limit: Duration,
    pub player: Option<CPlayer>,
}

impl<P: Engine> Contestant<P> for Compiled {
    fn new_game(&mut self, _start: &P) -> Result<(), Forfeit> {
        self.player = None;
        Ok(())
    }

    fn choose(&mut self, turn: &Turn<P>) -> Result<Move, Forfeit> {
        let start = || CPlayer::new(&self.program, self.limit, Side::Black, turn.seed);
        self.player.get_or_insert_with(start).choose(turn.position).map_err(Forfeit::Program)
    }

    fn own_clock(&self) -> Option<Duration> {
        Some(self.player.as_ref().map_or(Duration::ZERO, CPlayer::clock))
    }
}

/// One of Othello's evaluations, under a search of fixed depth.
pub struct Evaluator {
    pub evaluation: Evaluation,
    pub depth: u8,
}

impl Contestant<othello::Position> for Evaluator {
    fn choose(&mut self, turn: &Turn<othello::Position>) -> Result<Move, Forfeit> {
        self.evaluation.best_move(turn.position, self.depth, turn.seed).ok_or(Forfeit::NoMove)
    }
}

impl Contestant<othello::Position> for GtpClient {
    fn new_game(&mut self, _start: &othello::Position) -> Result<(), Forfeit> {
        Ok(self.start_game()?)
    }

    fn choose(&mut self, turn: &Turn<othello::Position>) -> Result<Move, Forfeit> {
        Ok(self.ask_move(turn.position, turn.moves)?)
    }

    fn process(&mut self) -> Option<&mut Process> {
        Some(&mut self.process)
    }
}

impl Contestant<gomoku::Position> for GomocupClient {
    fn new_game(&mut self, start: &gomoku::Position) -> Result<(), Forfeit> {
        Ok(self.start_game(start)?)
    }

    fn choose(&mut self, turn: &Turn<gomoku::Position>) -> Result<Move, Forfeit> {
        Ok(self.ask_move(turn.position, turn.moves)?)
    }

    fn process(&mut self) -> Option<&mut Process> {
        Some(&mut self.process)
    }
}
