//! Two copies of the program do random things on one data folder. After each, the history must
//! hold every game that was ever finished, once, and no other result.

use std::collections::BTreeSet;
use std::path::PathBuf;

use rand::prelude::*;

use super::*;
use crate::storage::history::Page;
use crate::storage::record::read_own;

/// What tells finished games apart.
fn key(game: &Record) -> String {
    format!("{:?} {:?} {:?}", game.id, game.moves, game.ending)
}

/// A running copy, and what the model knows of the game on its board.
struct Copy {
    session: Session,
    /// The line that was opened, while nobody has left it.
    viewed: Option<Record>,
    /// The result that this copy may replace by finishing its game again.
    own_result: Option<String>,
}

impl Copy {
    fn launch(folder: &Folder, resumes: bool) -> Copy {
        let mut keeper = Keeper::new(folder.clone(), None);
        let resumed = keeper.resume(|_, _| resumes);
        let record = resumed.unwrap_or_else(|| game(Variant::Othello, "", HUMAN, HUMAN));
        let thinking = Thinking { seed: 1, pace: PACE, ..Thinking::default() };
        let session = Session::new(keeper, thinking, record).unwrap();
        Copy { session, viewed: None, own_result: None }
    }

    fn open(&mut self, record: Record) {
        self.session.open(record, Origin::Nowhere).unwrap();
        (self.viewed, self.own_result) = (Some(self.session.record()), None);
    }
}

#[test]
fn no_finished_game_is_lost_doubled_or_invented() {
    let mut games = 0;
    for seed in 0..8 {
        let random = &mut StdRng::seed_from_u64(seed);
        let home = tempfile::tempdir().unwrap();
        let folder = Folder::at(home.path());
        let history = History::open(&folder.history()).unwrap();
        let mut copies = vec![Copy::launch(&folder, true), Copy::launch(&folder, true)];
        let mut saves: Vec<PathBuf> = Vec::new();
        let mut finished: BTreeSet<String> = BTreeSet::new();
        let mut logged: Vec<Record> = Vec::new();
        for step in 0..120 {
            copies.shuffle(random);
            let [copy, other] = &mut copies[..] else { unreachable!() };
            let was_over = copy.session.outcome().is_some();
            match random.random_range(0..16) {
                // Only two moves are ever tried, so that the copies often reach the same game.
                0..4 => {
                    let moves = copy.session.position().moves();
                    let square = moves.iter().take(2).choose(random).and_then(|it| it.square());
                    let _ = square.map(|square| copy.session.play(square));
                }
                4..7 => _ = copy.session.resign(),
                7..10 => _ = copy.session.undo(),
                10 => _ = copy.session.redo(),
                11 => {
                    saves.push(home.path().join(format!("{step}.sgf")));
                    copy.session.save(Subject::Game, saves.last().unwrap()).unwrap();
                }
                12 if !saves.is_empty() => {
                    let text = fs::read_to_string(saves.choose(random).unwrap()).unwrap();
                    copy.open(read_own(&text).unwrap());
                }
                13 if !logged.is_empty() => copy.open(logged.choose(random).unwrap().clone()),
                14 => {
                    copies.remove(0);
                    copies.insert(0, Copy::launch(&folder, random.random_bool(0.8)));
                    continue;
                }
                _ => {
                    copy.session.play_again().unwrap();
                    (copy.viewed, copy.own_result) = (None, None);
                }
            }
            let now = copy.session.record();
            copy.viewed.take_if(|viewed| !viewed.contains(&now));
            if !was_over && now.outcome().is_some() && copy.viewed.is_none() {
                copy.own_result.take().map(|replaced| finished.remove(&replaced));
                other.own_result.take_if(|result| *result == key(&now));
                copy.own_result = finished.insert(key(&now)).then(|| key(&now));
            }

            copy.session.wait_for_delivery();
            let entries = history.list(&Filter::default(), Page::ALL).unwrap();
            logged = entries.iter().map(|it| history.record(it.id).unwrap().unwrap()).collect();
            let mut results: Vec<_> =
                logged.iter().filter(|it| it.outcome().is_some()).map(key).collect();
            results.sort();
            assert!(results.iter().eq(&finished), "seed {seed}, step {step}: {results:#?}");
        }
        games += finished.len();
    }
    assert!(games > 50, "only {games} games were finished");
}
