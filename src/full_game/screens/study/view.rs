//! The state of the study screen, and the work that other threads do for the position on it.

use std::sync::mpsc::TryRecvError;

use super::commands::{Action, CURSOR_KEYS, EXPLORER_KEYS, KEYS, VARIATION_KEYS};
use crate::full_game::Job;
use crate::full_game::play::Refusal;
use crate::full_game::screens::board::{BoardView, middle};
use crate::full_game::screens::theme::Theme;
use crate::full_game::study::{Branch, Explored, Study, explore};
use crate::games::openings::Opening;
use crate::games::{AnyPosition, Engine, Game, RatedLine, Square, Symmetry};
use crate::language::say;
use crate::storage::data_folder::{Folder, Settings};
use crate::storage::history::Continuation;
use crate::widgets::menu::ItemState;
use crate::widgets::{Area, KeyBar};

/// Of the list of moves, and of the explorer.
pub const ROWS: usize = 9;
const BOARD: Area = Area::new(28, 40, 272, 272);
/// A script sees the analysis after it has deepened so many times, so that it can be repeated.
const SCRIPTED_REPORTS: usize = 3;

pub struct View {
    pub study: Study,
    /// Of the document: its name for the title, and whether it has edits to undo and to redo.
    pub name: Option<String>,
    pub can_undo: bool,
    pub can_redo: bool,
    pub settings: Settings,
    /// How the board is turned or mirrored on the screen.
    pub symmetry: Symmetry,
    /// While it is there, the arrows move it and not the game.
    pub cursor: Option<Square>,
    /// The square under the mouse.
    pub pointer: Option<Square>,
    /// Replaces the caption until the next key.
    pub note: String,
    pub shows_engine: bool,
    pub is_exploring: bool,
    /// The first row on show in the list of moves, and in the explorer.
    pub top: usize,
    pub explorer_top: usize,
    analysis: Option<Inquiry<Vec<RatedLine>>>,
    exploration: Option<Inquiry<Explored>>,
}

/// A question about one position, with its latest answer.
struct Inquiry<T> {
    position: AnyPosition,
    job: Option<Job<T>>,
    answer: Option<T>,
}

impl<T: Send + 'static> Inquiry<T> {
    /// Makes `inquiry` one about `position`, or ends it for `None`.
    fn keep_on(
        inquiry: &mut Option<Self>,
        position: Option<&AnyPosition>,
        ask: impl FnOnce(AnyPosition) -> Job<T>,
    ) {
        if inquiry.as_ref().map(|it| &it.position) != position {
            let start = |position: &AnyPosition| {
                let job = Some(ask(position.clone()));
                Inquiry { position: position.clone(), job, answer: None }
            };
            *inquiry = position.map(start);
        }
    }

    /// Takes in the new answers, and tells whether anything has changed.
    fn receive(&mut self, blocking: bool) -> bool {
        let mut has_changed = false;
        while let Some(job) = &self.job {
            match job.receive(blocking) {
                Ok(answer) => self.answer = Some(answer),
                Err(TryRecvError::Disconnected) => self.job = None,
                Err(TryRecvError::Empty) => break,
            }
            has_changed = true;
        }
        has_changed
    }
}

impl View {
    pub fn new(study: Study, settings: &Settings) -> View {
        View {
            note: assumption(&study),
            study,
            symmetry: Symmetry::IDENTITY,
            name: None,
            can_undo: false,
            can_redo: false,
            settings: settings.clone(),
            cursor: None,
            pointer: None,
            shows_engine: true,
            is_exploring: false,
            top: 0,
            explorer_top: 0,
            analysis: None,
            exploration: None,
        }
    }

    /// Follows the study to its present position. A script waits for the other threads.
    pub fn update(&mut self, folder: &Folder, is_scripted: bool) {
        let position = Some(self.study.position());
        let reports = if is_scripted { SCRIPTED_REPORTS } else { usize::MAX };
        let analysed = position.filter(|_| self.shows_engine);
        Inquiry::keep_on(&mut self.analysis, analysed, |position| analyse(position, reports));
        Inquiry::keep_on(&mut self.exploration, position.filter(|_| self.is_exploring), |it| {
            self.explorer_top = 0;
            explore(folder, &it)
        });
        self.receive(is_scripted);
        // The list scrolls so that the neighbours of the last move show too.
        let (last, moves) = (self.study.place().saturating_sub(1), self.study.decisions().len());
        let top = self.top.clamp((last + 3).saturating_sub(ROWS), last.saturating_sub(2));
        self.top = top.min(moves.saturating_sub(ROWS));
    }

    /// Takes in what the other threads have found, and tells whether there was anything.
    pub fn receive(&mut self, blocking: bool) -> bool {
        let has_news = self.study.receive(blocking)
            | self.analysis.as_mut().is_some_and(|it| it.receive(blocking))
            | self.exploration.as_mut().is_some_and(|it| it.receive(blocking));
        if let Some(Inquiry { position, answer, .. }) = &mut self.analysis
            && let Some(lines) = answer.take()
        {
            self.study.learn(position, &lines);
        }
        has_news
    }

    pub fn is_working(&self) -> bool {
        self.study.review().is_working()
            || self.analysis.as_ref().is_some_and(|it| it.job.is_some())
            || self.exploration.as_ref().is_some_and(|it| it.job.is_some())
    }

    /// The engine's line for each move, the best first.
    pub fn lines(&self) -> &[RatedLine] {
        if self.shows_engine { self.study.lines() } else { &[] }
    }

    /// `None` until the history has answered.
    pub fn exploration(&self) -> Option<&Explored> {
        self.exploration.as_ref()?.answer.as_ref()
    }

    pub fn continuations(&self) -> &[Continuation] {
        self.exploration().and_then(|it| it.as_deref().ok()).unwrap_or_default()
    }

    pub fn board(&self) -> BoardView {
        let variant = self.study.record().variant();
        BoardView::fit(variant, Theme::of(&self.settings, variant.kind()), BOARD)
            .seen(self.symmetry)
    }

    pub fn keys(&self) -> KeyBar<'static> {
        match self.branch() {
            _ if self.cursor.is_some() => CURSOR_KEYS,
            _ if self.is_exploring => EXPLORER_KEYS,
            Branch::Main => KEYS,
            Branch::Variation | Branch::Walked => VARIATION_KEYS,
        }
    }

    /// Of the last move on the board.
    pub fn branch(&self) -> Branch {
        self.study.place().checked_sub(1).map_or(Branch::Main, |index| self.study.branch(index))
    }

    /// The most played move in the explorer, or else the engine's best.
    pub fn first_cursor(&self) -> Square {
        let played = self.continuations().first().map(|it| it.mv);
        let mv = played.or(self.lines().first().map(|line| line.moves[0]));
        mv.and_then(|mv| mv.square()).unwrap_or(middle(self.study.position().size()))
    }

    /// The places in the main line that come right after a turning point.
    pub fn turning_points(&self) -> impl Iterator<Item = usize> {
        let judgements = (1..).zip(self.study.review().judgements());
        judgements.filter(|(_, judgement)| judgement.remark.is_some()).map(|(place, _)| place)
    }

    /// After the last comes the first again.
    pub fn go_to_turning_point(&mut self) {
        let next = self.turning_points().find(|&place| place > self.study.place());
        if let Some(place) = next.or_else(|| self.turning_points().next()) {
            self.study.go_to_main_line(place);
        }
    }

    pub fn state_of(&self, action: Action) -> ItemState {
        let study = &self.study;
        let last = study.decisions().len().checked_sub(1);
        let end = last.map_or(Branch::Main, |index| study.branch(index));
        let why_disabled = match action {
            Action::PlayOn | Action::TryMove | Action::Walk(_) | Action::SearchViewer
                if study.position().outcome().is_some() =>
            {
                Some(Refusal::GameOver.to_string())
            }
            Action::Opening if Opening::all(study.record().variant()).next().is_none() => {
                Some(say::openings_need_a_centre().into())
            }
            Action::Rule if study.record().variant().rule().is_none() => {
                Some(say::othello_has_one_rule().into())
            }
            Action::Undo if !self.can_undo => Some(say::no_edit_to_undo().into()),
            Action::Redo if !self.can_redo => Some(say::no_edit_to_redo().into()),
            Action::Delete if study.place() == 0 => Some(say::no_move_yet().into()),
            Action::Retry if last.is_none() => Some(say::no_move_yet().into()),
            Action::TurningPoint if self.turning_points().next().is_none() => {
                let is_early = study.review().is_working();
                Some(if is_early { say::review_not_done() } else { say::no_turning_point() }.into())
            }
            Action::MainLine | Action::Promote if end == Branch::Main => {
                Some(say::is_main_line().into())
            }
            Action::Keep if end != Branch::Walked => Some(say::line_is_kept().into()),
            Action::Walk(rank) if rank >= self.lines().len() => Some(say::no_such_line().into()),
            Action::Annotate if study.review().is_working() => Some(say::review_not_done().into()),
            _ => None,
        };
        let is_ticked = (action == Action::Engine && self.shows_engine)
            || (action == Action::MoveNumbers && self.settings.move_numbers)
            || (action == Action::Explorer && self.is_exploring);
        ItemState { why_disabled, is_ticked }
    }
}

/// The note that says which rule was assumed, if any was.
pub fn assumption(study: &Study) -> String {
    study.record().assumption().map(say::rule_assumed_in_study).unwrap_or_default()
}

fn analyse(position: AnyPosition, mut reports: usize) -> Job<Vec<RatedLine>> {
    Job::spawn(move |stop, results| {
        position.analyse(&stop, &mut Default::default(), &mut |lines| {
            if reports > 0 {
                let _ = results.send(lines.to_vec());
            }
            reports = reports.saturating_sub(1);
            if reports == 0 {
                stop.raise();
            }
        });
    })
}
