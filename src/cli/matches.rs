//! Play levels, evaluations or outside engines against each other.

use std::io::{self, Write};
use std::path::PathBuf;
use std::time::Duration;

use super::engine::Options;
use super::values::{self, Seed, Usage};
use crate::arena::contestant::{Chance, Contestant, Description, Evaluator, Leveled};
use crate::arena::figures::Tally;
use crate::arena::openings;
use crate::arena::referee::{self, Entrant};
use crate::game::{Engine, Kind, Move, Request, Rule, Side, Variant};
use crate::protocol::gomocup::GomocupClient;
use crate::protocol::gtp::GtpClient;
use crate::protocol::process::Process;
use crate::{gomoku, othello};

#[derive(clap::Args)]
pub struct Args {
    /// level:N, eval:NAME, random, or cmd:COMMAND for an outside engine
    #[arg(value_name = "A")]
    first: Description,
    /// Its opponent, likewise
    #[arg(value_name = "B")]
    second: Description,
    /// The game to play
    #[arg(long, default_value = "othello")]
    game: Kind,
    /// How many games; each opening is played twice, with the colours swapped
    #[arg(long, value_name = "N", default_value_t = 20, value_parser = clap::value_parser!(u32).range(1..))]
    games: u32,
    /// One opening a line, such as f5d6c3 [default: balanced ones, made up on the spot]
    #[arg(long, value_name = "FILE")]
    openings: Option<PathBuf>,
    /// How many moves ahead an eval:NAME player looks [default: 4]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u8).range(1..=60))]
    depth: Option<u8>,
    /// Gomoku: the number of lines [default: 15]
    #[arg(long, value_name = "N", value_parser = values::size)]
    size: Option<u8>,
    /// Gomoku: freestyle, standard or renju [default: freestyle]
    #[arg(long, value_parser = values::rule)]
    rule: Option<Rule>,
    /// An outside engine that is silent for this long loses [default: the move time plus 5000]
    #[arg(long, value_name = "MS", value_parser = clap::value_parser!(u32).range(1..))]
    timeout: Option<u32>,
    /// Print the moves of every game
    #[arg(long)]
    moves: bool,
    #[command(flatten)]
    options: Options,
}

pub fn run(args: Args, seed: Seed) -> anyhow::Result<()> {
    let seed = seed.or_random();
    match args.game {
        Kind::Othello if args.size.is_some() || args.rule.is_some() => {
            Err(Usage("--size and --rule need --game gomoku".into()).into())
        }
        Kind::Othello => args.play(&othello::Position::new(), seed),
        Kind::Gomoku => {
            let size = args.size.unwrap_or(Variant::USUAL_GOMOKU_SIZE);
            args.play(
                &gomoku::Position::new(size, args.rule.unwrap_or_default(), Side::Black)?,
                seed,
            )
        }
    }
}

/// The little that a match does differently for each game.
trait Contest: Engine {
    fn balanced_openings(&self, seed: u64) -> impl Iterator<Item = Vec<Move>>;
    fn client(process: Process, move_time: Option<Duration>) -> Box<dyn Contestant<Self>>;
    fn evaluator(name: &str, depth: u8) -> Result<Box<dyn Contestant<Self>>, Usage>;
}

impl Contest for othello::Position {
    fn balanced_openings(&self, seed: u64) -> impl Iterator<Item = Vec<Move>> {
        othello::balanced_openings(seed)
    }

    fn client(process: Process, move_time: Option<Duration>) -> Box<dyn Contestant<Self>> {
        Box::new(GtpClient::new(process, move_time))
    }

    fn evaluator(name: &str, depth: u8) -> Result<Box<dyn Contestant<Self>>, Usage> {
        let evaluation = name.parse().map_err(|cause| Usage(format!("eval:{name}: {cause}")))?;
        Ok(Box::new(Evaluator { evaluation, depth }))
    }
}

impl Contest for gomoku::Position {
    fn balanced_openings(&self, seed: u64) -> impl Iterator<Item = Vec<Move>> {
        gomoku::balanced_openings(self, seed)
    }

    fn client(process: Process, move_time: Option<Duration>) -> Box<dyn Contestant<Self>> {
        Box::new(GomocupClient::new(process, move_time.unwrap_or(Request::FULL_STRENGTH_TIME)))
    }

    fn evaluator(name: &str, _depth: u8) -> Result<Box<dyn Contestant<Self>>, Usage> {
        Err(Usage(format!("eval:{name} plays only Othello; the reports' Gomoku player is level:2")))
    }
}

impl Args {
    fn play<P: Contest>(&self, start: &P, seed: u64) -> anyhow::Result<()> {
        let openings: Box<dyn Iterator<Item = Vec<Move>>> = match &self.openings {
            Some(path) => Box::new(openings::read(path, start.variant())?.into_iter().cycle()),
            None => Box::new(start.balanced_openings(seed)),
        };
        let mut entrants = [self.entrant('A', &self.first)?, self.entrant('B', &self.second)?];
        let mut tally = Tally::default();
        let mut out = io::stdout();
        let twice =
            openings.flat_map(|opening| [(opening.clone(), Side::Black), (opening, Side::White)]);
        for (number, (opening, side_of_first)) in (1..=self.games).zip(twice) {
            let seed = seed.wrapping_add(u64::from(number) << 32);
            let game = referee::play(start, &opening, &mut entrants, side_of_first, seed)?;
            tally.add(game.outcome, side_of_first);
            write!(out, "Game {number}: {}", game.summary)?;
            if self.moves {
                let names = game.moves.iter().map(|&mv| start.variant().move_name(mv));
                write!(out, ": {}", names.collect::<Vec<_>>().join(" "))?;
            }
            writeln!(out)?;
        }
        writeln!(out, "\n{} against {}: {tally}", self.first, self.second)?;
        for entrant in entrants.iter().filter(|entrant| entrant.forfeits > 0) {
            writeln!(out, "{} forfeited {} of the games", entrant.letter, entrant.forfeits)?;
        }
        for (entrant, description) in entrants.iter().zip([&self.first, &self.second]) {
            writeln!(out, "Time of {} ({description}): {}", entrant.letter, entrant.time)?;
        }
        Ok(())
    }

    fn entrant<P: Contest>(
        &self,
        letter: char,
        description: &Description,
    ) -> anyhow::Result<Entrant<P>> {
        const USUAL_DEPTH: u8 = 4;
        const GRACE: Duration = Duration::from_secs(5);
        let contestant: Box<dyn Contestant<P>> = match description {
            Description::Random => Box::new(Chance),
            Description::Level(level) => {
                let usual = self.options.request(0);
                Box::new(Leveled::new(Request { level: level.unwrap_or(usual.level), ..usual }))
            }
            Description::Evaluation(name) => P::evaluator(name, self.depth.unwrap_or(USUAL_DEPTH))?,
            Description::Command(command) => {
                let move_time = self.options.move_time();
                let timeout = match self.timeout {
                    Some(milliseconds) => Duration::from_millis(milliseconds.into()),
                    None => move_time.unwrap_or(Request::FULL_STRENGTH_TIME) + GRACE,
                };
                P::client(Process::start(command, timeout)?, move_time)
            }
        };
        Ok(Entrant { letter, contestant, time: Default::default(), forfeits: 0 })
    }
}
