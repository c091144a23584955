//! A session with a data folder of its own, and the tests that drive it.

mod model;
mod notes_model;
mod session;

use std::fs;
use std::time::Duration;

use tempfile::TempDir;

use super::*;
use crate::full_game::study::{Branch, Study};
use crate::full_game::{FilePlace, Origin};
use crate::games::{
    BySide, Game, IllegalMove, Level, Move, Outcome, Rule, Rules, Setup, Side, Square, Variant,
};
use crate::storage::data_folder::Folder;
use crate::storage::history::{Filter, History};
use crate::storage::record::{Ending, Record, Seat};

const BLACK_MUST_PASS: &str = "e6 f6 c4 c5 c6 d6 g7 f4 g4 g6 e7 h8 h6 g5 g8 f8";
const SHORTEST_GAME: &str = "d3 c3 b3 d2 e1 d6 d7 e3 f4";
const GOMOKU: Variant = Variant::Gomoku { size: 15, rule: Rule::Freestyle };
const HUMAN: Seat = Seat::Human;
const COMPUTER: Seat = Seat::Computer(Level::DEFAULT);
const PACE: Duration = Duration::from_millis(400);

struct Bench {
    session: Session,
    now: Duration,
    home: TempDir,
}

fn game(variant: Variant, moves: &str, black: Seat, white: Seat) -> Record {
    let place = |name| Move::Place(variant.parse_square(name).unwrap());
    Record {
        moves: moves.split_whitespace().map(place).collect(),
        seats: Some(BySide { black, white }),
        ..Record::new(Setup::usual(variant, Side::Black))
    }
}

impl Bench {
    fn new(record: Record) -> Bench {
        let home = tempfile::tempdir().unwrap();
        let keeper = Keeper::new(Folder::at(home.path()), None);
        let thinking = Thinking { seed: 1, pace: PACE, ..Thinking::default() };
        let mut session = Session::new(keeper, thinking, record).unwrap();
        session.poll(Duration::ZERO);
        Bench { session, now: Duration::ZERO, home }
    }

    fn othello(moves: &str, black: Seat, white: Seat) -> Bench {
        Bench::new(game(Variant::Othello, moves, black, white))
    }

    fn try_move(&mut self, name: &str) -> Result<(), Refusal> {
        self.session.play(self.session.position().variant().parse_square(name).unwrap())
    }

    fn play(&mut self, moves: &str) {
        moves.split(' ').for_each(|name| self.try_move(name).unwrap());
    }

    fn wait(&mut self, seconds: u64) {
        self.now += Duration::from_secs(seconds);
        self.session.poll(self.now);
    }

    fn let_computer_finish(&mut self) {
        while self.session.wait_for_computer() {
            self.wait(0);
        }
    }

    fn events(&mut self) -> Vec<Event> {
        std::iter::from_fn(|| self.session.next_event()).collect()
    }

    fn logged(&mut self) -> usize {
        self.session.wait_for_delivery();
        let history = History::open(&Folder::at(self.home.path()).history()).unwrap();
        history.count(&Filter::default()).unwrap()
    }

    fn autosaves(&self) -> usize {
        let files = fs::read_dir(self.home.path().join("unfinished")).into_iter().flatten();
        files.filter(|file| file.as_ref().unwrap().path().extension().unwrap() == "sgf").count()
    }
}
