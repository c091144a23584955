//! The game on the table. Human, computer and remote moves all pass through [`Table::apply`],
//! which also sees to the saving, the logging and the events.

use std::collections::VecDeque;
use std::time::Duration;

use super::computer::{Adviser, ComputerPlayer, Thinking};
use super::timeline::{Step, Timeline, only};
use super::{Event, Keeper, Proposal, Refusal, Tally, seating};
use crate::game::{BySide, Engine, Move, Side};
use crate::record::{GameId, Record, Seat};

pub(super) struct Table<G: Engine> {
    pub timeline: Timeline<G>,
    /// All of the record but the moves, the ending and the clocks, which the timeline has.
    pub header: Record,
    pub seats: BySide<Seat>,
    /// The game was over when it was opened, and has only been stepped through since.
    is_only_viewed: bool,
    /// What it was then, until play leaves that line.
    original: Option<Original>,
    pub time_since_change: Duration,

    // These belong to the current position, and lapse with it.
    pub player: ComputerPlayer<G>,
    pub adviser: Adviser,
    pub is_hint_wanted: bool,
    /// What a human here has been asked.
    pub asked: Option<Proposal>,
    /// What the player on the other machine has been asked.
    pub proposed: Option<Proposal>,

    // These outlast the game.
    pub keeper: Keeper,
    pub tally: Tally,
    pub events: VecDeque<Event<G>>,
}

/// A finished game as it came from a file or from the history.
struct Original {
    moves: Vec<Move>,
    was_played_here: bool,
}

impl<G: Engine> Table<G> {
    pub fn new(keeper: Keeper, thinking: Thinking, record: Record) -> Result<Self, String> {
        let mut table = Table {
            timeline: Timeline::new(&record)?,
            header: record,
            seats: BySide::from_fn(|_| Seat::Human),
            is_only_viewed: false,
            original: None,
            time_since_change: Duration::ZERO,
            player: ComputerPlayer::new(thinking),
            adviser: Adviser::new(),
            is_hint_wanted: false,
            asked: None,
            proposed: None,
            keeper,
            tally: Tally::default(),
            events: VecDeque::new(),
        };
        table.begin();

        Ok(table)
    }

    /// Puts another game on the table, and the old one in the history if it is unfinished.
    pub fn start(&mut self, record: Record) -> Result<(), String> {
        let timeline = Timeline::new(&record)?;
        let is_continued =
            record.id == self.header.id && record.moves.starts_with(self.timeline.moves());
        if self.is_only_viewed {
            self.keeper.discard();
        } else if !is_continued {
            self.keeper.shelve(&self.record());
        }
        self.keeper.shelve_left_behind();
        let (names, was_remote) = (self.header.names.clone(), self.remote_side().is_some());
        (self.timeline, self.header) = (timeline, record);
        self.begin();
        let has_swapped = |side: Side| self.header.names[side] == names[side.opponent()];
        if self.remote_side().is_some() != was_remote {
            self.tally = Tally::default();
        } else if names.black != names.white && Side::BOTH.into_iter().all(has_swapped) {
            self.tally.change_sides();
        }
        Ok(())
    }

    /// Fills in what the record leaves open, and forgets the game before.
    fn begin(&mut self) {
        self.is_only_viewed = self.is_over();
        self.original = self.is_over().then(|| Original {
            moves: self.timeline.moves().to_vec(),
            was_played_here: self.header.id.is_some(),
        });
        self.seats = *self.header.seats.get_or_insert(BySide::from_fn(|_| Seat::Human));
        self.header.names = seating::names(&self.header, self.seats);
        // Never from the seed: two runs with one seed are still two games.
        self.header.id.get_or_insert_with(|| GameId(rand::random()));
        if !self.is_over() {
            self.header.date.get_or_insert_with(today);
            self.keeper.autosave(&self.record());
        }
        self.keeper.open_record_file(&self.record());
        let has_computer = Side::BOTH.iter().any(|&it| matches!(self.seats[it], Seat::Computer(_)));
        let learned = if has_computer { self.keeper.learned::<G>() } else { Default::default() };
        self.player.begin_game(learned);
        self.leave_position();
        self.events.push_back(Event::Started);
        self.events.extend(self.timeline.passer().map(Event::Passed));
    }

    pub fn record(&self) -> Record {
        let is_whole = !self.timeline.can_redo();
        Record {
            moves: self.timeline.moves().to_vec(),
            ending: self.timeline.ending(),
            time_used: self.timeline.clocks,
            recorded_result: self.header.recorded_result.clone().filter(|_| is_whole),
            ..self.header.clone()
        }
    }

    pub fn turn(&self) -> Side {
        self.timeline.position().turn()
    }

    pub fn is_over(&self) -> bool {
        self.timeline.outcome().is_some()
    }

    pub fn remote_side(&self) -> Option<Side> {
        Side::BOTH.into_iter().find(|&side| self.seats[side] == Seat::Remote)
    }

    pub fn time_left(&self, side: Side) -> Option<Duration> {
        Some(self.header.time_limit?.saturating_sub(self.timeline.clocks[side]))
    }

    /// Whether `side` may ask for this now.
    pub fn allows(&self, proposal: Proposal, side: Side) -> Result<(), Refusal> {
        match (proposal, self.is_over()) {
            (Proposal::Rematch, false) => Err(Refusal::GameNotOver),
            (Proposal::Draw | Proposal::TakeBack, true) => Err(Refusal::GameOver),
            (Proposal::TakeBack, _) if !self.timeline.can_undo(only(side)) => {
                Err(Refusal::NothingToUndo)
            }
            _ => Ok(()),
        }
    }

    pub fn apply(&mut self, step: Step) -> Result<(), Refusal> {
        let before = self.timeline.position().clone();
        self.timeline.apply(step)?;
        match step {
            Step::Place(square) => {
                self.events.push_back(Event::Moved { side: before.turn(), square, before });
                self.events.extend(self.timeline.passer().map(Event::Passed));
            }
            Step::End(_) => {}
            Step::TakeBack(side) => {
                self.events.push_back(Event::Jumped);
                self.notify(format!("{} takes a move back.", self.header.names[side]));
            }
        }
        self.header.recorded_result = None;
        self.branch_off(step);
        self.leave_position();
        self.settle_as_played();
        if let Some(outcome) = self.timeline.outcome() {
            self.keeper.learn(self.timeline.start().book_line(self.timeline.moves(), outcome));
        }
        Ok(())
    }

    /// Makes a game of its own of one that has left the line of a finished original, so that the
    /// original stays in the history, and its players get no result that they never played.
    fn branch_off(&mut self, step: Step) {
        let is_left = |original: &mut Original| {
            matches!(step, Step::End(_)) || !original.moves.starts_with(self.timeline.moves())
        };
        let Some(original) = self.original.take_if(is_left) else { return };
        self.keeper.discard();
        (self.header.id, self.header.date) = (Some(GameId(rand::random())), Some(today()));
        if !original.was_played_here {
            self.header.names = seating::names(&Record::new(self.header.start.clone()), self.seats);
        }
    }

    /// Follows up an undo or a redo.
    pub fn jumped(&mut self) {
        self.leave_position();
        self.player.thought = None;
        self.events.push_back(Event::Jumped);
        self.events.extend(self.timeline.passer().map(Event::Passed));
        self.settle();
    }

    /// Stores the game as one that was played here, even if it arrived finished.
    pub fn settle_as_played(&mut self) {
        self.is_only_viewed = false;
        self.header.date.get_or_insert_with(today);
        self.settle();
    }

    /// Stores the game as it now stands, and announces its end.
    fn settle(&mut self) {
        let record = self.record();
        self.keeper.write_record_file(&record);
        match self.timeline.outcome() {
            None => {
                self.keeper.autosave(&record);
                self.tally.withdraw(record.id);
            }
            Some(_) if self.is_only_viewed => self.keeper.discard(),
            Some(outcome) => {
                self.keeper.log(&record);
                self.tally.enter(record.id, outcome);
                self.events.push_back(Event::Ended(outcome));
            }
        }
    }

    fn leave_position(&mut self) {
        self.player.cancel();
        self.adviser.cancel();
        self.is_hint_wanted = false;
        self.time_since_change = Duration::ZERO;
        self.drop_proposals();
    }

    pub fn drop_proposals(&mut self) {
        (self.asked, self.proposed) = (None, None);
    }

    pub fn ask(&mut self, proposal: Proposal) {
        self.asked = Some(proposal);
        self.events.push_back(Event::Asked(proposal));
    }

    pub fn notify(&mut self, news: impl Into<String>) {
        self.events.push_back(Event::Notice(news.into()));
    }

    pub fn notify_declined(&mut self, side: Side, proposal: Proposal) {
        self.notify(format!("{} declines {proposal}.", self.header.names[side]));
    }
}

impl<G: Engine> Drop for Table<G> {
    /// Every move is saved already; this adds the time spent on the one still to come.
    fn drop(&mut self) {
        if !self.is_over() {
            self.keeper.autosave(&self.record());
        }
    }
}

fn today() -> String {
    jiff::ZonedDateTime::now().date().to_string()
}
