//! The options of every command that reads a record file, and the reading itself.

use std::fs::File;
use std::io;
use std::num::NonZeroUsize;
use std::path::{Path, PathBuf};

use anyhow::{Context, anyhow, bail};

use super::values;
use crate::full_game::{FilePlace, Origin};
use crate::games::{Kind, Rule, Side};
use crate::language::say;
use crate::stdio::tell;
use crate::storage::record::{FileText, Hints, Record, Source, read_text};
use crate::text::{Encoding, printable};

/// A file of bad games should not flood the terminal.
const MOST_COMPLAINTS: usize = 1000;

#[derive(clap::Args)]
pub struct FileOptions {
    /// A record, a position or a list of moves, in any format that is read; - for standard input
    pub file: PathBuf,
    #[command(flatten)]
    pub reading: ReadOptions,
}

#[derive(clap::Args, Clone, Debug, Default)]
pub struct ReadOptions {
    /// The game, for a file that does not say
    #[arg(long)]
    pub game: Option<Kind>,
    /// Gomoku's lines along an edge, 5 to 22, where no file says [default: 15]
    #[arg(long, value_name = "N", value_parser = values::size)]
    pub size: Option<u8>,
    /// Gomoku's rule where no file says: freestyle, standard or renju [default: freestyle]
    #[arg(long, value_parser = values::rule)]
    pub rule: Option<Rule>,
    /// Who moves first where no file says: black or white
    #[arg(long, value_name = "SIDE", value_parser = values::side)]
    pub first: Option<Side>,
    /// The file's character encoding, such as gbk or big5, if it is guessed wrongly
    #[arg(long, value_name = "NAME")]
    pub encoding: Option<Encoding>,
    /// Take one game of a file of many, counted from 1
    #[arg(long, value_name = "N", value_parser = game_number)]
    pub number: Option<NonZeroUsize>,
}

fn game_number(number: &str) -> Result<NonZeroUsize, &'static str> {
    number.parse().map_err(|_| "games are numbered from 1")
}

impl ReadOptions {
    pub fn hints(&self) -> Hints {
        let ReadOptions { game, size, rule, first, encoding, number: _ } = *self;
        Hints { game, size, rule, first, encoding, ..Hints::default() }
    }

    /// Opens a record file; `-` is standard input.
    pub fn open(&self, path: &Path) -> anyhow::Result<GameFile> {
        let name = name_of(path);
        let source = if path == Path::new("-") {
            Source::from_reader(io::stdin().lock(), &self.hints())
        } else {
            Source::open(path, &self.hints())
        };
        let source = source.with_context(|| name.clone())?;
        for caveat in source.caveats() {
            tell(format_args!("{name}: {caveat}"));
        }
        let is_othello = |game: Record| game.variant().kind() == Kind::Othello;
        if (self.size.is_some() || self.rule.is_some())
            && source.games().next().and_then(Result::ok).is_some_and(is_othello)
        {
            tell(say::read_as_othello(&name));
        }
        Ok(GameFile { source, number: self.number, complaints: Complaints::new(name) })
    }

    /// The only game of a file, or the one that `--number` picks.
    pub fn one_game(&self, path: &Path) -> anyhow::Result<Record> {
        Ok(self.one_game_with_origin(path)?.0)
    }

    pub fn one_game_with_origin(&self, path: &Path) -> anyhow::Result<(Record, Origin)> {
        let GameFile { source, number, complaints: Complaints { name, .. } } = self.open(path)?;
        let mut games = source.games();
        let index = number.map_or(0, |number| number.get() - 1);
        match games.nth(index) {
            None => bail!("{name}: {}", no_such_game(&source)),
            Some(_) if number.is_none() && games.next().is_some() => {
                bail!(say::choose_one_game(&name, games.count() + 2))
            }
            Some(game) => {
                let game = game.context(name.clone())?;
                tell_assumption(&name, &game);
                let place = path.is_file().then(|| FilePlace::of(&game, index, &source, path));
                Ok((game, place.map_or(Origin::Nowhere, Origin::File)))
            }
        }
    }
}

/// Says which rule was taken for a game that states none, and tells whether it is such a game.
fn tell_assumption(name: &str, game: &Record) -> bool {
    game.assumption().map(|it| tell(say::name_the_rule(name, it))).is_some()
}

/// The game that `--moves` gives.
pub fn game_of_moves(moves: &str, hints: &Hints) -> anyhow::Result<Record> {
    let Ok(source) = Source::from_reader(moves.as_bytes(), hints) else {
        bail!(say::give_list_of_moves());
    };
    source.caveats().iter().for_each(|caveat| tell(format_args!("--moves: {caveat}")));
    match <[_; 1]>::try_from(source.all_games()?) {
        Ok([game]) => game.map_err(|error| anyhow!("{}", error.fault)),
        Err(_) => bail!(say::give_one_game()),
    }
}

/// What messages call a file that the user has named.
pub fn name_of(path: &Path) -> String {
    if path == Path::new("-") {
        say::standard_input().to_owned()
    } else {
        path.display().to_string()
    }
}

/// The text of a file that is no record; `-` is standard input.
pub fn text_of(path: &Path) -> anyhow::Result<String> {
    let FileText { text, guess } = decoded(path)?;
    if let Some(guess) = guess {
        let name = name_of(path);
        tell(say::source_encoding_guessed(&name, guess));
    }
    Ok(text)
}

/// Like [`text_of`], but silent: for a file of which only the ASCII counts.
pub fn decoded(path: &Path) -> anyhow::Result<FileText> {
    let text = if path == Path::new("-") {
        read_text(io::stdin().lock())
    } else {
        File::open(path).map_err(Into::into).and_then(read_text)
    };
    text.with_context(|| say::cannot_read(name_of(path)))
}

fn no_such_game(source: &Source) -> String {
    say::number_past_last_game(source.games().count())
}

/// A file whose games are taken one by one. A game that is refused does not stop the others.
pub struct GameFile {
    source: Source,
    number: Option<NonZeroUsize>,
    complaints: Complaints,
}

impl GameFile {
    /// What `prepare` makes of each game and its number. Games that cannot be read, or that
    /// `prepare` refuses with a cause, are reported and left out.
    pub fn games<T>(
        &mut self,
        mut prepare: impl FnMut(usize, Record) -> anyhow::Result<T>,
    ) -> impl Iterator<Item = T> {
        let (skipped, taken) = self.number.map_or((0, usize::MAX), |number| (number.get() - 1, 1));
        let GameFile { source, complaints, .. } = self;
        let mut games = source.games().zip(1..).skip(skipped).take(taken).peekable();
        if games.peek().is_none() {
            complaints.add(no_such_game(source));
        }
        let mut has_told = false;
        games.filter_map(move |(game, number)| {
            has_told = has_told || game.iter().any(|it| tell_assumption(&complaints.name, it));
            let prepared = game.map_err(|error| error.to_string()).and_then(|record| {
                prepare(number, record).map_err(|cause| format!("game {number}: {cause}"))
            });
            prepared.map_err(|complaint| complaints.add(complaint)).ok()
        })
    }

    pub fn name(&self) -> String {
        printable(&self.complaints.name)
    }

    /// Fails if any game was left out.
    pub fn finish(self) -> anyhow::Result<()> {
        self.complaints.finish()
    }
}

/// Reports each complaint when the next one comes, so that the last is the command's own error.
struct Complaints {
    name: String,
    count: usize,
    last: Option<String>,
}

impl Complaints {
    fn new(name: String) -> Complaints {
        Complaints { name, count: 0, last: None }
    }

    fn add(&mut self, complaint: String) {
        self.count += 1;
        if let Some(earlier) = self.last.replace(complaint)
            && self.count <= MOST_COMPLAINTS
        {
            tell(format_args!("{}: {earlier}", self.name));
        }
    }

    fn finish(self) -> anyhow::Result<()> {
        let Complaints { name, count, last } = self;
        match last {
            None => Ok(()),
            Some(last) if count == 1 => bail!("{name}: {last}"),
            Some(last) => bail!(say::games_left_out(&name, last, count)),
        }
    }
}
