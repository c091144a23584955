//! The computer as a player and as an adviser. Both think on other threads.

use std::sync::mpsc::TryRecvError;
use std::sync::{Arc, Mutex, PoisonError};
use std::time::Duration;

use rand::prelude::*;

use crate::arena::{CPlayer, CProgram};
use crate::full_game::Job;
use crate::games::{
    AnyPosition, BySide, Engine, Game, Level, Move, RatedMove, Request, Side, Thought,
};

pub(super) type LearnedBook = <AnyPosition as Engine>::LearnedBook;
type Memory = <AnyPosition as Engine>::Memory;

/// With a time limit, a move may take this part of what is left.
const MOVES_TO_PLAN_FOR: u32 = 16;

/// How the computer goes about its moves, at any level.
#[derive(Default)]
pub(crate) struct Thinking {
    pub move_time: Option<Duration>,
    pub seed: u64,
    /// The least time between the last move and the computer's, so that the eye can follow.
    pub pace: Duration,
    /// The players in C that the user has named, by the names that they play under.
    pub programs: Vec<(String, Arc<CProgram>)>,
}

/// How far one search of the current position has come.
enum Search<News, Answer> {
    Idle,
    Running(Job<News>),
    /// `None` if the search died without an answer.
    Done(Option<Answer>),
}

enum Progress {
    Deeper(Thought),
    Answer(Option<Thought>),
    Program(Choice),
}

/// A move, or why a player in C loses the game.
pub(super) type Choice = Result<Move, String>;

/// Finds the moves of the computer's seats.
pub(super) struct ComputerPlayer {
    pub thinking: Thinking,
    pub learned: Arc<LearnedBook>,
    /// A cancelled search lets go of it within moments, and the next one waits on its own thread.
    memory: Arc<Mutex<Memory>>,
    seeds: StdRng,
    game_seed: u64,
    /// The players in C, from their first move in this game.
    players: BySide<Option<Arc<Mutex<CPlayer>>>>,
    search: Search<Progress, Choice>,
    /// The latest opinion, and the side whose opinion it is.
    pub thought: Option<(Side, Thought)>,
}

impl ComputerPlayer {
    pub fn new(thinking: Thinking) -> Self {
        ComputerPlayer {
            learned: Arc::default(),
            memory: Arc::default(),
            seeds: StdRng::seed_from_u64(thinking.seed),
            game_seed: thinking.seed,
            players: BySide::default(),
            search: Search::Idle,
            thought: None,
            thinking,
        }
    }

    pub fn begin_game(&mut self, learned: LearnedBook) {
        self.learned = Arc::new(learned);
        self.memory = Arc::default();
        self.players = BySide::default();
        self.game_seed = self.fresh_seed();
        self.thought = None;
    }

    pub fn fresh_seed(&mut self) -> u64 {
        self.seeds.random()
    }

    pub fn cancel(&mut self) {
        self.search = Search::Idle;
    }

    /// Starts to think about `position`, the one after so many `moves`, unless it has already.
    pub fn think(
        &mut self,
        position: &AnyPosition,
        moves: usize,
        level: Level,
        left: Option<Duration>,
    ) {
        if !matches!(self.search, Search::Idle) {
            return;
        }
        let mut request = Request::new(level, self.game_seed.wrapping_add(moves as u64));
        let usual = (level == Level::STRONGEST).then_some(Request::FULL_STRENGTH_TIME);
        request.move_time = match left.map(|left| left / MOVES_TO_PLAN_FOR) {
            Some(share) => Some(self.thinking.move_time.or(usual).unwrap_or(share).min(share)),
            None => self.thinking.move_time,
        };
        let (position, learned) = (position.clone(), Arc::clone(&self.learned));
        let memory = Arc::clone(&self.memory);
        self.search = Search::Running(Job::spawn(move |stop, news| {
            let mut memory = memory.lock().unwrap_or_else(PoisonError::into_inner);
            let mut report = |thought: &Thought| drop(news.send(Progress::Deeper(thought.clone())));
            let request = Request { stop, ..request };
            let answer = position.think(&request, &learned, &mut memory, &mut report);
            let _ = news.send(Progress::Answer(answer));
        }));
    }

    /// Starts to ask a player in C about `position`, unless it has been asked already.
    pub fn ask(&mut self, program: &Arc<CProgram>, position: &AnyPosition, first: Side) {
        if !matches!(self.search, Search::Idle) {
            return;
        }
        let limit = CPlayer::usual_limit(self.thinking.move_time);
        let start = || Arc::new(Mutex::new(CPlayer::new(program, limit, first, self.game_seed)));
        let player = Arc::clone(self.players[position.turn()].get_or_insert_with(start));
        let position = position.clone();
        self.search = Search::Running(Job::spawn(move |_, news| {
            let mut player = player.lock().unwrap_or_else(PoisonError::into_inner);
            let _ = news.send(Progress::Program(player.choose(&position)));
        }));
    }

    /// Takes in what the search for `side` has found, and tells whether there was anything.
    pub fn listen(&mut self, side: Side, is_blocking: bool) -> bool {
        let mut heard = false;
        while let Search::Running(job) = &self.search {
            match job.receive(is_blocking) {
                Ok(Progress::Deeper(thought)) => self.thought = Some((side, thought)),
                Ok(Progress::Answer(answer)) => {
                    self.thought = answer.clone().map(|thought| (side, thought));
                    self.search = Search::Done(answer.map(|thought| Ok(thought.best)));
                }
                Ok(Progress::Program(choice)) => self.search = Search::Done(Some(choice)),
                Err(TryRecvError::Disconnected) => self.search = Search::Done(None),
                Err(TryRecvError::Empty) => break,
            }
            heard = true;
        }
        heard
    }

    pub fn is_done(&self) -> bool {
        matches!(self.search, Search::Done(_))
    }

    pub fn answer(&self) -> Option<&Choice> {
        if let Search::Done(answer) = &self.search { answer.as_ref() } else { None }
    }
}

/// Rates a human's moves. The hint is the best of them, so that the two never disagree.
pub(super) struct Adviser(Search<Vec<RatedMove>, Vec<RatedMove>>);

impl Adviser {
    pub fn new() -> Self {
        Adviser(Search::Idle)
    }

    pub fn cancel(&mut self) {
        self.0 = Search::Idle;
    }

    /// Starts to rate the moves of `position` unless it has already, and tells whether the
    /// ratings have just come in.
    pub fn consult(&mut self, position: &AnyPosition, is_blocking: bool) -> bool {
        if matches!(self.0, Search::Idle) {
            let position = position.clone();
            self.0 = Search::Running(Job::spawn(move |stop, news| {
                let ratings = position.rate_moves(None, &stop, &mut Memory::default());
                let _ = news.send(ratings.unwrap_or_default());
            }));
        }
        let Search::Running(job) = &self.0 else { return false };
        match job.receive(is_blocking) {
            Err(TryRecvError::Empty) => return false,
            ratings => self.0 = Search::Done(ratings.ok()),
        }
        true
    }

    pub fn is_running(&self) -> bool {
        matches!(self.0, Search::Running(_))
    }

    pub fn ratings(&self) -> &[RatedMove] {
        if let Search::Done(Some(ratings)) = &self.0 { ratings } else { &[] }
    }
}
