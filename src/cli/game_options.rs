//! The options that `play` and `console` share, and the game that they ask for.

use std::path::{Path, PathBuf};
use std::str::FromStr;
use std::sync::Arc;
use std::time::Duration;

use anyhow::{Context, bail};

use super::reading::ReadOptions;
use super::values::{Seed, Usage};
use crate::arena::CProgram;
use crate::full_game::Origin;
use crate::full_game::play::{
    self, Code, HostAddress, Keeper, RecordFile, SeatRequest, Session, Thinking,
};
use crate::games::openings::Opening;
use crate::games::{BySide, Kind, Level, Setup, Side, Variant};
use crate::language::say;
use crate::storage::data_folder::{Choices, Folder, SeatChoice, Settings};
use crate::storage::record::{Hints, Record, Seat, Source};
use crate::text::printable;
use crate::turbo_c::project::Submission;

#[derive(Default, clap::Args)]
// Here these three also set up a new game.
#[command(
    mut_arg("size", |it| it.help("Gomoku's board, from 5 to 22 lines [default: 15]")),
    mut_arg("rule", |it| it.help("Gomoku's rule: freestyle, standard or renju [default: freestyle]")),
    mut_arg("first", |it| it.help("Who moves first, black or white [default: black]"))
)]
pub struct GameOptions {
    /// The game to start; unless one is named or set up (seats, level, board, clock), the unfinished game goes on
    #[arg(value_name = "GAME")]
    kind: Option<Kind>,
    /// Who plays Black: human, computer, or c:FILE for a player in C [default: human]
    #[arg(long, value_name = "SEAT")]
    black: Option<SeatOption>,
    /// Who plays White, likewise [default: the computer, unless it has Black]
    #[arg(long, value_name = "SEAT")]
    white: Option<SeatOption>,
    /// The name of Black's player
    #[arg(long, value_name = "NAME")]
    black_name: Option<String>,
    /// The name of White's player
    #[arg(long, value_name = "NAME")]
    white_name: Option<String>,
    /// The computer's strength, from 1 to 8 [default: 3]
    #[arg(long, value_name = "N")]
    level: Option<Level>,
    /// The most time that the computer takes for a move
    #[arg(long, value_name = "MS", value_parser = clap::value_parser!(u32).range(1..))]
    move_time: Option<u32>,
    /// Each side's time for the whole game; 0 for no limit
    #[arg(long, value_name = "MINUTES", value_parser = minutes)]
    clock: Option<Duration>,
    #[command(flatten)]
    terms: ReadOptions,
    /// Start a new game, even if one is unfinished
    #[arg(long, conflicts_with_all = ["open", "join"])]
    new: bool,
    /// Start from a named opening, such as Tiger or Kagetsu; the game is not ranked
    #[arg(long, value_name = "NAME", conflicts_with_all = ["open", "join"])]
    opening: Option<String>,

    /// Play on from a record file
    #[arg(long, value_name = "FILE")]
    open: Option<PathBuf>,
    /// Keep FILE up to date as SGF after every move and undo
    #[arg(long, value_name = "FILE")]
    record: Option<PathBuf>,

    /// Wait for a guest; the host plays Black, or White with --white human
    #[arg(long, value_name = "[ADDRESS:]PORT", group = "network", help_heading = "Network")]
    host: Option<HostAddress>,
    /// Join the game that is hosted there
    #[arg(long, value_name = "HOST:PORT", group = "network", help_heading = "Network")]
    #[arg(value_parser = HostAddress::check_remote, requires = "code")]
    #[arg(conflicts_with_all = ["open", "size", "rule", "clock", "first"])]
    join: Option<String>,
    /// The six digits that get a guest the seat [default: random]
    #[arg(long, value_name = "DIGITS", requires = "network", help_heading = "Network")]
    code: Option<Code>,
    /// Your name in a network game, whichever colour you play
    #[arg(long, requires = "network", help_heading = "Network")]
    name: Option<String>,
}

#[derive(Clone)]
struct SeatOption {
    choice: SeatChoice,
    /// The file of a player in C, which takes the computer's place.
    program: Option<PathBuf>,
}

impl FromStr for SeatOption {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<SeatOption, Self::Err> {
        let program = text.strip_prefix("c:").map(PathBuf::from);
        match text {
            "human" => Ok(SeatOption { choice: SeatChoice::Human, program }),
            _ if text == "computer" || program.is_some() => {
                Ok(SeatOption { choice: SeatChoice::Computer, program })
            }
            _ => Err("a seat is human, computer or c:FILE"),
        }
    }
}

fn minutes(text: &str) -> Result<Duration, &'static str> {
    let minutes = text.parse().ok().filter(|minutes| (0.0..=10_000.0).contains(minutes));
    let minutes: f64 = minutes.ok_or("give a number of minutes, up to 10000")?;
    Ok(Duration::from_millis((minutes * 60_000.0).ceil() as u64))
}

/// A game that is ready to be played, and whether it is one that was left unfinished.
pub struct Launch {
    pub session: Session,
    pub is_resumed: bool,
}

impl GameOptions {
    /// Starts what the options ask for. If they ask for nothing, that is the unfinished game, or
    /// else the last kind of new game. `pace` is the least time before a computer's move.
    pub fn launch(
        &self,
        seed: Seed,
        folder: &Folder,
        settings: &Settings,
        pace: Duration,
    ) -> anyhow::Result<Launch> {
        self.check()?;
        let record_file = self.record.as_ref().map(|path| {
            RecordFile::new(path, self.open.as_deref())
                .with_context(|| say::cannot_write(path.display()))
        });
        let mut keeper = Keeper::new(folder.clone(), record_file.transpose()?);
        let resumed = keeper.resume(|saved, code| self.resumes(saved, code));
        let is_resumed = resumed.is_some();
        let mut record = match (resumed, &self.open) {
            (Some(record), _) => record,
            (None, Some(path)) => {
                let (mut record, origin) = self.read(path)?;
                keeper.open(&mut record, origin);
                record
            }
            (None, None) if self.sets_up_a_game() => {
                let opening = self.opening()?;
                let mut record = self.new_game(&settings.new_game, opening);
                if let Some(opening) = opening {
                    play::play_opening(&mut record, opening);
                    keeper.open(&mut record, Origin::Nowhere);
                }
                record
            }
            (None, None) => play::new_game(&settings.new_game),
        };
        let programs =
            if self.join.is_none() { self.seat_players(&mut record)? } else { Vec::new() };
        // A network game does this once the players have met, so that a failure changes nothing.
        if !is_resumed && !self.is_network() {
            keeper.log_left_behind();
        }
        let move_time = self.move_time.map(|time| Duration::from_millis(time.into()));
        let thinking = Thinking { move_time, seed: seed.or_random(), pace, programs };
        let mut session = Session::new(keeper, thinking, record)?;
        self.connect(&mut session, settings)?;
        Ok(Launch { session, is_resumed })
    }

    /// Takes `--open` out of the options if it names a file of many games, and no `--number`.
    pub fn take_collection(&mut self) -> Option<(PathBuf, Hints)> {
        let hints = Hints { game: self.kind(), ..self.terms.hints() };
        let is_collection = |path: &mut PathBuf| {
            path.is_file() && Source::open(path, &hints).is_ok_and(|it| it.games().nth(1).is_some())
        };
        let may_choose = self.terms.number.is_none() && !self.is_network();
        // `--record` on the same file would replace all its games.
        let may_choose = may_choose && !self.records_over_opened_file();
        let path = self.open.take_if(|path| may_choose && is_collection(path))?;
        self.terms.encoding = None;
        Some((path, hints))
    }

    /// Whether the options leave it open who plays which side of a new game.
    pub fn leaves_seats_open(&self) -> bool {
        let has_moves = self.open.is_some() || self.opening.is_some();
        self.black.is_none() && self.white.is_none() && !has_moves && !self.is_network()
    }

    pub fn is_network(&self) -> bool {
        self.host.is_some() || self.join.is_some()
    }

    pub fn check(&self) -> Result<(), Usage> {
        if self.kind() == Some(Kind::Othello)
            && (self.terms.size.is_some() || self.terms.rule.is_some())
        {
            return Err(Usage(say::size_is_for_gomoku().to_owned()));
        }
        if self.terms.game.zip(self.kind).is_some_and(|(one, other)| one != other) {
            return Err(Usage(say::two_games_named().to_owned()));
        }
        if self.open.is_none() && (self.terms.number.is_some() || self.terms.encoding.is_some()) {
            return Err(Usage(say::number_needs_open().to_owned()));
        }
        if self.record.as_deref() == Some(Path::new("-")) {
            return Err(Usage(say::record_needs_file().to_owned()));
        }
        if self.terms.number.is_some() && self.records_over_opened_file() {
            return Err(Usage(say::record_would_replace().to_owned()));
        }
        if self.is_network() && Side::BOTH.iter().any(|&side| self.program(side).is_some()) {
            return Err(Usage(say::player_not_over_network().into()));
        }
        let BySide { black, white } = self.seat_request().choices;
        if self.is_network() && black.zip(white).is_some_and(|(one, other)| one != other) {
            return Err(Usage(say::one_seat_here().into()));
        }
        self.opening().map(drop)
    }

    /// The opening that `--opening` names, on the board of the new game.
    fn opening(&self) -> Result<Option<Opening>, Usage> {
        let Some(name) = &self.opening else { return Ok(None) };
        let kinds = Kind::ALL.into_iter().filter(|&kind| self.kind().is_none_or(|it| it == kind));
        let variants = kinds.map(|kind| self.variant(kind));
        if let Some(opening) = variants.clone().find_map(|it| Opening::named(name, it)) {
            return Ok(Some(opening));
        }
        let all: Vec<Opening> = variants.flat_map(Opening::all).collect();
        if all.is_empty() {
            return Err(Usage(say::opening_needs_centre().into()));
        }
        let has_similar = all.iter().any(|it| it.has_in_name(name));
        let offered = all.iter().filter(|it| !has_similar || it.has_in_name(name));
        let offered: Vec<&str> = offered.map(|it| it.name()).collect();
        let (name, offered) = (format!("{name:?}"), offered.join("; "));
        Err(Usage(match self.kind() {
            Some(kind) => say::no_such_opening_of(kind.words(), name, offered),
            None => say::no_such_opening(name, offered),
        }))
    }

    /// The variant of a new game of this kind.
    fn variant(&self, kind: Kind) -> Variant {
        let size = self.terms.size.unwrap_or(Variant::USUAL_GOMOKU_SIZE);
        Variant::new(kind, size, self.terms.rule.unwrap_or_default())
    }

    fn records_over_opened_file(&self) -> bool {
        let file = |path: &Option<PathBuf>| path.as_ref()?.canonicalize().ok();
        file(&self.open).is_some_and(|it| Some(it) == file(&self.record))
    }

    fn kind(&self) -> Option<Kind> {
        let implied =
            (self.terms.size.is_some() || self.terms.rule.is_some()).then_some(Kind::Gomoku);
        self.kind.or(self.terms.game).or(implied)
    }

    fn sets_up_a_game(&self) -> bool {
        let chooses_players = self.black.is_some() || self.white.is_some() || self.level.is_some();
        let chooses_terms =
            self.kind().is_some() || self.clock.is_some() || self.terms.first.is_some();
        chooses_players || chooses_terms || self.opening.is_some() || self.is_network()
    }

    fn resumes(&self, saved: &Record, code: Option<Code>) -> bool {
        if self.new || self.open.is_some() {
            return false;
        }
        if self.host.is_none() {
            return !self.sets_up_a_game();
        }
        // The command that hosted a game hosts it again, and so does any that agrees with it.
        let guest = |side: Side| saved.seats.is_some_and(|seats| seats[side] == Seat::Remote);
        code.is_some_and(|code| self.code.is_none_or(|given| given == code))
            && self.kind().is_none_or(|kind| kind == saved.variant().kind())
            && self.terms.size.is_none_or(|size| size == saved.variant().size())
            && self.terms.rule.is_none_or(|given| Some(given) == saved.variant().rule())
            && self.terms.first.is_none_or(|first| first == saved.start.turn)
            && self
                .opening()
                .ok()
                .flatten()
                .is_none_or(|it| saved.moves.starts_with(&it.moves(saved.start.turn)))
            && self.clock.is_none_or(|clock| clock == saved.time_limit.unwrap_or_default())
            && self.seat_request().hosts_side().is_none_or(|side| guest(side.opponent()))
    }

    /// Only names come from the settings, so that a command means the same on every machine.
    fn new_game(&self, last: &Choices, opening: Option<Opening>) -> Record {
        let kind = self.kind().unwrap_or(Kind::Othello);
        let variant = opening.map_or(self.variant(kind), Opening::variant);
        let mut record =
            Record::new(Setup::usual(variant, self.terms.first.unwrap_or(Side::Black)));
        let (seats, last) = (self.seat_request().seats_for_new_game(), play::new_game(last));
        record.seats = Some(seats);
        for side in Side::BOTH {
            if seats[side] == Seat::Human && last.seats.is_some_and(|it| it[side] == Seat::Human) {
                record.names[side].clone_from(&last.names[side]);
            }
        }
        record
    }

    fn read(&self, path: &Path) -> anyhow::Result<(Record, Origin)> {
        let (record, origin) =
            ReadOptions { game: self.kind(), ..self.terms }.one_game_with_origin(path)?;
        if self.kind.is_some_and(|kind| kind != record.variant().kind()) {
            bail!(say::is_other_game(path.display(), record.variant().kind().words()));
        }
        Ok((record, origin))
    }

    fn seat_request(&self) -> SeatRequest {
        let choices = BySide::from_fn(|side| self.seat(side).map(|it| it.choice));
        SeatRequest { choices, level: self.level, is_hosting: self.host.is_some() }
    }

    fn seat(&self, side: Side) -> Option<&SeatOption> {
        BySide { black: &self.black, white: &self.white }[side].as_ref()
    }

    fn program(&self, side: Side) -> Option<&Path> {
        self.seat(side)?.program.as_deref()
    }

    /// Gives the players in C, by their names.
    fn seat_players(&self, record: &mut Record) -> anyhow::Result<Vec<(String, Arc<CProgram>)>> {
        let mut seats = self.seat_request().seats_for(record);
        let given = BySide { black: &self.black_name, white: &self.white_name };
        let mut names = BySide::from_fn(|side| {
            let own_name = self.name.as_ref().filter(|_| seats[side] != Seat::Remote);
            own_name.or(given[side].as_ref()).map(|it| printable(it)).unwrap_or_default()
        });
        let mut programs: Vec<(String, Arc<CProgram>)> = Vec::new();
        for side in Side::BOTH {
            let Some(path) = self.program(side) else { continue };
            let submission = Submission::at(path)?;
            let Ok(program) = CProgram::compile(&submission, record.variant().size()) else {
                bail!(say::player_not_ready(&submission.name));
            };
            if names[side].is_empty() {
                names[side] =
                    printable(&path.file_name().unwrap_or(path.as_os_str()).to_string_lossy());
            }
            if programs.iter().any(|it| it.0 == names[side]) {
                names[side] = printable(&format!("2: {}", names[side]));
            }
            seats[side] = Seat::Program;
            programs.push((names[side].clone(), program));
        }
        play::reseat(record, seats, names);
        if let Some(clock) = self.clock {
            record.time_limit = Some(clock).filter(|limit| !limit.is_zero());
        }
        Ok(programs)
    }

    fn connect(&self, session: &mut Session, settings: &Settings) -> anyhow::Result<()> {
        if let Some(address) = &self.host {
            let code =
                self.code.or(session.hosted().map(|it| it.code)).unwrap_or_else(Code::random);
            session.host(session.record(), address, code)?;
        }
        if let (Some(address), Some(code)) = (&self.join, self.code) {
            let last = &settings.new_game;
            let (seat, remembered) =
                match self.white.as_ref().or(self.black.as_ref()).map(|it| it.choice) {
                    Some(SeatChoice::Computer) => {
                        (Seat::Computer(self.level.unwrap_or(Level::DEFAULT)), "")
                    }
                    _ if last.black == SeatChoice::Human => (Seat::Human, last.black_name.as_str()),
                    _ => (Seat::Human, last.white_name.as_str()),
                };
            let given = [&self.name, &self.white_name, &self.black_name];
            let name = given.into_iter().find_map(Option::as_deref).unwrap_or(remembered);
            session.join(address, code, seat, name);
        }
        Ok(())
    }
}
