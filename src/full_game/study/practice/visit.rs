//! One visit to the practice screen: the position at hand, how far the user is, and the score.

use std::sync::mpsc::TryRecvError;

use rand::prelude::*;

use super::making;
use super::puzzle::{Assessment, Goal, Puzzle, Solution};
use crate::full_game::Job;
use crate::full_game::study::review::Remark;
use crate::games::gomoku::Threats;
use crate::games::{AnyPosition, Game, IllegalMove, Move, Rule, Rules, Setup, Side, StopFlag};
use crate::storage::data_folder::{
    Difficulty, Folder, StoreError, TurningPoint, TurningPointsFile,
};
use crate::storage::record::Record;

/// A kind of position to solve.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Topic {
    Endgames,
    Wins(Threats),
    TurningPoints,
}

impl Topic {
    pub const ALL: [Topic; 4] = [
        Topic::Endgames,
        Topic::Wins(Threats::Fours),
        Topic::Wins(Threats::FoursAndThrees),
        Topic::TurningPoints,
    ];
}

/// How far the user is with a position.
#[derive(Debug, PartialEq)]
pub(crate) enum Stage {
    Asking,
    Checking(Move),
    Solved,
    Refuted(Solution, Option<Remark>),
    ShowingSolution,
}

/// The user's work on one position.
#[derive(Debug)]
pub(crate) struct Attempt {
    pub start: Puzzle,
    /// What is left to solve. Once it is solved, the last step.
    pub now: Puzzle,
    /// The right moves so far, with the computer's replies.
    pub played: Vec<Move>,
    /// Where in `played` the user's last move is.
    pub last_answer: usize,
    pub stage: Stage,
    is_tried: bool,
    /// No answer was wrong, and the solution has not been seen.
    is_first_try: bool,
}

enum News {
    Made(Puzzle),
    Checked(Assessment),
}

pub(crate) struct Practice {
    pub topic: Topic,
    pub difficulty: Difficulty,
    /// `None` while a position is being made, or if there is none to be had.
    pub attempt: Option<Attempt>,
    /// The positions that were answered or given up, and those solved at the first try.
    pub tried: usize,
    pub solved: usize,
    rule: Rule,
    random: StdRng,
    folder: Folder,
    /// The turning points of this visit so far, the latest last.
    shown: Vec<Setup>,
    job: Option<Job<News>>,
}

impl Practice {
    /// A visit without a position yet. Wins at Gomoku are made under `rule`.
    pub fn new(rule: Rule, folder: Folder, seed: u64) -> Practice {
        Practice {
            topic: Topic::Endgames,
            difficulty: Difficulty::Easy,
            attempt: None,
            tried: 0,
            solved: 0,
            rule,
            random: StdRng::seed_from_u64(seed),
            folder,
            shown: Vec::new(),
            job: None,
        }
    }

    /// Gives up the position at hand, and starts to make one of this topic and difficulty.
    pub fn choose(&mut self, topic: Topic, difficulty: Difficulty) -> Result<(), StoreError> {
        (self.topic, self.difficulty, self.attempt, self.job) = (topic, difficulty, None, None);
        let (rule, seed) = (self.rule, self.random.random());
        match topic {
            Topic::Endgames => {
                self.work(move |stop| making::endgame(difficulty, seed, stop).map(News::Made));
            }
            Topic::Wins(threats) => self.work(move |stop| {
                making::forced_win(threats, rule, difficulty, seed, stop).map(News::Made)
            }),
            Topic::TurningPoints => {
                if let Some(TurningPoint { mistake, .. }) = self.next_turning_point()? {
                    self.work(move |stop| making::second_chance(&mistake, stop).map(News::Made));
                }
            }
        }
        Ok(())
    }

    /// The unsolved ones take turns, the newest first. The other difficulties follow the chosen.
    fn next_turning_point(&mut self) -> Result<Option<TurningPoint>, StoreError> {
        let points = TurningPointsFile(&self.folder).all()?.into_iter().rev();
        let next = points.filter(|point| !point.is_solved).min_by_key(|point| {
            let last_shown = self.shown.iter().rposition(|it| *it == point.mistake.before);
            (last_shown, (point.difficulty as u8).abs_diff(self.difficulty as u8))
        });
        self.shown.extend(next.iter().map(|point| point.mistake.before.clone()));
        Ok(next)
    }

    fn work(&mut self, work: impl FnOnce(&StopFlag) -> Option<News> + Send + 'static) {
        self.job = Some(Job::spawn(move |stop, news| _ = work(&stop).map(|it| news.send(it))));
    }

    pub const fn is_working(&self) -> bool {
        self.job.is_some()
    }

    /// Has a move checked, if one is asked for.
    pub fn answer(&mut self, mv: Move) -> Result<(), IllegalMove> {
        let Some(attempt) = self.attempt.as_mut().filter(|it| it.stage == Stage::Asking) else {
            return Ok(());
        };
        attempt.now.position.play(mv)?;
        attempt.stage = Stage::Checking(mv);
        self.tried += attempt.count_as_tried();
        let puzzle = attempt.now.clone();
        self.work(move |stop| puzzle.check(mv, stop).map(News::Checked));
        Ok(())
    }

    /// Shows the rest of the solution, or all of it once the position is solved.
    pub fn show_solution(&mut self) {
        let Some(attempt) = &mut self.attempt else { return };
        if attempt.stage == Stage::Solved {
            attempt.restart();
        }
        self.tried += attempt.count_as_tried();
        (attempt.stage, attempt.is_first_try, self.job) = (Stage::ShowingSolution, false, None);
    }

    /// The position with the moves so far and the line on show. A study gives the solution away.
    pub fn give_up_for_study(&mut self) -> Option<Record> {
        if matches!(self.attempt.as_ref()?.stage, Stage::Asking | Stage::Checking(_)) {
            self.show_solution();
        }
        let attempt = self.attempt.as_ref()?;
        let line = attempt.line().into_iter().flat_map(|line| &line.moves);
        let moves = attempt.played.iter().chain(line).copied().collect();
        Some(Record { moves, ..Record::new(attempt.start.position.setup()) })
    }

    /// Takes back a wrong answer or hides the solution. At any other time, goes back to the start.
    pub fn try_again(&mut self) {
        let Some(attempt) = &mut self.attempt else { return };
        if matches!(attempt.stage, Stage::Asking | Stage::Solved) {
            attempt.restart();
        }
        (attempt.stage, self.job) = (Stage::Asking, None);
    }

    /// Takes in the work's result, and says whether there was one. A `blocking` call waits for it.
    pub fn receive(&mut self, blocking: bool) -> Result<bool, StoreError> {
        let news = match self.job.as_ref().map(|job| job.receive(blocking)) {
            None | Some(Err(TryRecvError::Empty)) => return Ok(false),
            Some(news) => news,
        };
        self.job = None;
        match news {
            Ok(News::Made(puzzle)) => self.attempt = Some(Attempt::new(puzzle)),
            Ok(News::Checked(verdict)) => self.take(verdict)?,
            Err(_) => self.try_again(),
        }
        Ok(true)
    }

    fn take(&mut self, verdict: Assessment) -> Result<(), StoreError> {
        let Some(attempt) = &mut self.attempt else { return Ok(()) };
        let (moves, rest) = match verdict {
            Assessment::Right(moves, rest) => (moves, rest),
            Assessment::Wrong(line, remark) => {
                (attempt.stage, attempt.is_first_try) = (Stage::Refuted(line, remark), false);
                return Ok(());
            }
        };
        attempt.last_answer = attempt.played.len();
        attempt.played.extend(moves);
        if let Some(rest) = rest {
            (attempt.now, attempt.stage) = (rest, Stage::Asking);
            return Ok(());
        }
        attempt.stage = Stage::Solved;
        if std::mem::take(&mut attempt.is_first_try) {
            self.solved += 1;
            if let Goal::ImproveOn(_) = attempt.start.goal {
                TurningPointsFile(&self.folder).mark_solved(&attempt.start.position.setup())?;
            }
        }
        Ok(())
    }
}

impl Attempt {
    fn new(start: Puzzle) -> Attempt {
        Attempt {
            now: start.clone(),
            start,
            played: Vec::new(),
            last_answer: 0,
            stage: Stage::Asking,
            is_tried: false,
            is_first_try: true,
        }
    }

    /// The side that the user plays.
    pub fn side(&self) -> Side {
        self.start.position.turn()
    }

    /// The position after the right moves so far.
    pub fn position(&self) -> AnyPosition {
        let play = |position: AnyPosition, &mv| position.play(mv).unwrap_or(position);
        self.played.iter().fold(self.start.position.clone(), play)
    }

    /// The refutation or the solution, while one is on show.
    pub const fn line(&self) -> Option<&Solution> {
        match &self.stage {
            Stage::Refuted(line, _) => Some(line),
            Stage::ShowingSolution => Some(&self.now.solution),
            Stage::Asking | Stage::Checking(_) | Stage::Solved => None,
        }
    }

    fn restart(&mut self) {
        (self.now, self.played, self.last_answer) = (self.start.clone(), Vec::new(), 0);
    }

    /// 1 the first time, and then 0.
    fn count_as_tried(&mut self) -> usize {
        usize::from(!std::mem::replace(&mut self.is_tried, true))
    }
}
