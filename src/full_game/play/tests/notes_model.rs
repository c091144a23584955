//! Two copies of the program play, study, save, open, import and quit at random, on one data folder
//! and a few files. After each step, every comment that was not deleted on purpose and every game
//! that was in a file must still be somewhere.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};

use rand::prelude::*;

use super::*;
use crate::games::StopFlag;
use crate::storage::history::Page;
use crate::storage::record::{Hints, Source, read_bytes};

const FILES: [&str; 4] = ["club.sgf", "a.sgf", "b.sgf", "record.sgf"];
const CLUB: &str = "(;GM[2]PB[Ann]RE[B+R];B[fe];W[df]C[<old>])\n(;GM[2]PB[Bo];B[fe];W[df])\n\
                    (;GM[2]PB[Cy]RE[W+R];B[dc])\n";

fn launch(home: &Path, random: &mut StdRng) -> Session {
    let record_file = RecordFile::new(&home.join(FILES[3]), None).unwrap();
    let record_file = Some(record_file).filter(|_| random.random_bool(0.3));
    let mut keeper = Keeper::new(Folder::at(home), record_file);
    let resumes = random.random_bool(0.7);
    let record = keeper.resume(|_, _| resumes);
    if record.is_none() {
        keeper.log_left_behind();
    }
    let record = record.unwrap_or_else(|| game(Variant::Othello, "", HUMAN, HUMAN));
    Session::new(keeper, Thinking { seed: 1, pace: PACE, ..Thinking::default() }, record).unwrap()
}

/// The comments of this test are marked as `<12>`.
fn marks(record: &Record) -> BTreeSet<String> {
    record.to_sgf().split('<').skip(1).map(|it| it.split('>').next().unwrap().into()).collect()
}

fn games_in(folder: &Path) -> Vec<Record> {
    let files = fs::read_dir(folder).into_iter().flatten().map(|it| it.unwrap().path());
    let files = files.filter(|path| path.to_string_lossy().contains(".sgf"));
    let read = |path: PathBuf| read_bytes(&fs::read(path).unwrap(), &Hints::default()).unwrap();
    files.flat_map(read).map(Result::unwrap).collect()
}

/// One's own unfinished game may be taken back and played anew. No other may change.
fn lives_on(game: &Record, later: &Record) -> bool {
    match game.id {
        Some(id) if game.outcome().is_none() => later.id == Some(id) || later.contains(game),
        Some(_) => later.contains(game),
        None => {
            later.contains(game)
                && (game.names.black.is_empty() || later.names.black == game.names.black)
        }
    }
}

/// Edits a document as the study screen does.
fn study(session: &mut Session, subject: Subject, mark: usize, random: &mut StdRng) {
    session.show_undone_moves(true);
    let mut study = Study::new(session.document(subject)).unwrap();
    study.go_to(random.random_range(0..4));
    study.next_variation();
    let edit = match random.random_range(0..12) {
        0..6 => study.set_comment(&format!("{} <{mark}>", study.comment(study.place()))),
        6 => study.position().moves().last().and_then(|&mv| study.play(mv).unwrap()),
        7 if study.place() > 0 && study.branch(study.place() - 1) != Branch::Main => study.delete(),
        8 if study.review().decisions().len() < 3 => {
            study.receive(true);
            Some(study.annotate())
        }
        9 => session.undo_edit(subject).and(None),
        _ => session.redo_edit(subject).and(None),
    };
    edit.into_iter().for_each(|edit| session.edit(subject, edit));
    session.show_undone_moves(false);
}

#[test]
fn no_comment_and_no_game_of_a_file_is_lost() {
    let (mut comments, mut saves) = (0, 0);
    for seed in 0..6 {
        let random = &mut StdRng::seed_from_u64(seed);
        let folder = tempfile::tempdir().unwrap();
        let home = folder.path();
        fs::write(home.join(FILES[0]), CLUB).unwrap();
        let history = History::open(&Folder::at(home).history()).unwrap();
        let mut copies = vec![launch(home, random), launch(home, random)];
        let mut written = BTreeSet::from(["old".to_owned()]);
        let (mut filed, mut logged) = (games_in(home), Vec::<Record>::new());
        for step in 0..100 {
            copies.shuffle(random);
            let session = &mut copies[0];
            let subject = *[Subject::Game, Subject::Other].choose(random).unwrap();
            let path = home.join(FILES.choose(random).unwrap());
            let mut open = |record: Record, origin: Origin| match subject {
                Subject::Game => session.open(record, origin).unwrap(),
                Subject::Other => session.open_other(record, origin),
            };
            let action = random.random_range(0..22);
            match action {
                0..3 if path.exists() => {
                    let source = Source::open(&path, &Hints::default()).unwrap();
                    let (index, record) = source.games().enumerate().choose(random).unwrap();
                    let record = record.unwrap();
                    open(
                        record.clone(),
                        Origin::File(FilePlace::of(&record, index, &source, &path)),
                    );
                }
                3 if !logged.is_empty() => {
                    open(logged.choose(random).unwrap().clone(), Origin::History)
                }
                0..7 => {
                    let square = session.position().moves().first().and_then(|it| it.square());
                    let _ = square.map(|square| session.play(square));
                }
                7 => _ = session.resign(),
                8 => _ = session.undo(),
                9 => session.play_again().unwrap(),
                10..16 => {
                    let before = marks(session.document(subject).record());
                    study(session, subject, step, random);
                    let after = marks(session.document(subject).record());
                    comments += after.difference(&before).count();
                    written.retain(|it| !before.contains(it) || after.contains(it));
                    written.extend(after.difference(&before).cloned());
                }
                16..19 => {
                    let own = session.document(subject).save_path().map(Path::to_owned);
                    session.save(subject, &own.filter(|_| action > 16).unwrap_or(path)).unwrap();
                    filed.push(session.document(subject).record().clone());
                    saves += 1;
                }
                19 => _ = history.import(games_in(home), &StopFlag::default()).unwrap(),
                20 => _ = session.recover_other(),
                _ => {
                    copies.remove(0);
                    copies.insert(0, launch(home, random));
                }
            }

            copies[0].wait_for_delivery();
            let entries = history.list(&Filter::default(), Page::ALL).unwrap();
            logged = entries.iter().map(|it| history.record(it.id).unwrap().unwrap()).collect();
            let folders = [home.to_owned(), home.join("unfinished"), home.join("unsaved-studies")];
            let all: Vec<_> =
                folders.iter().flat_map(|it| games_in(it)).chain(logged.clone()).collect();
            let found: BTreeSet<String> = all.iter().flat_map(marks).collect();
            let at = format!("seed {seed}, step {step}, action {action} on {subject:?}");
            assert!(written.is_subset(&found), "{at}: {:?}", written.difference(&found));
            for game in filed.iter().filter(|game| !game.is_blank()) {
                assert!(all.iter().any(|it| lives_on(game, it)), "{at}: {}", game.to_sgf());
            }
        }
    }
    assert!(comments > 50 && saves > 50, "only {comments} comments and {saves} saves");
}
