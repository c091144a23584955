//! Play levels, evaluations or outside engines against each other.

use std::io::{self, Write};
use std::path::PathBuf;
use std::time::Duration;

use super::engine::Options;
use super::reading::{name_of, text_of};
use super::values::{self, Seed, Usage};
use crate::arena::protocol::StartError;
use crate::arena::{self, Conditions, Description, Entrant, EntryError, MatchGame};
use crate::games::{Kind, Move, Rule, Side, Variant, gomoku, othello};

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

impl Args {
    fn play<P: MatchGame>(&self, start: &P, seed: u64) -> anyhow::Result<()> {
        let openings: Box<dyn Iterator<Item = Vec<Move>>> = match &self.openings {
            Some(path) => {
                let openings =
                    arena::read_openings(&name_of(path), &text_of(path)?, start.variant())?;
                Box::new(openings.into_iter().cycle())
            }
            None => Box::new(start.balanced_starts(seed)),
        };
        let mut entrants = [self.entrant('A', &self.first)?, self.entrant('B', &self.second)?];
        let mut out = io::stdout();
        for (number, game) in
            (1..=self.games).zip(arena::play_match(start, openings, &mut entrants, seed))
        {
            let game = game?;
            write!(out, "Game {number}: {}", game.summary)?;
            if self.moves {
                let names = game.moves.iter().map(|&mv| start.variant().move_name(mv));
                write!(out, ": {}", names.collect::<Vec<_>>().join(" "))?;
            }
            writeln!(out)?;
        }
        writeln!(out, "\n{} against {}: {}", self.first, self.second, entrants[0].score)?;
        for entrant in entrants.iter().filter(|entrant| entrant.forfeits > 0) {
            writeln!(out, "{} forfeited {} of the games", entrant.letter, entrant.forfeits)?;
        }
        for (entrant, description) in entrants.iter().zip([&self.first, &self.second]) {
            writeln!(out, "Time of {} ({description}): {}", entrant.letter, entrant.time)?;
        }
        Ok(())
    }

    fn entrant<P: MatchGame>(
        &self,
        letter: char,
        player: &Description,
    ) -> anyhow::Result<Entrant<P>> {
        let conditions = Conditions {
            request: self.options.request(0),
            depth: self.depth.unwrap_or(4),
            timeout: self.timeout.map(|milliseconds| Duration::from_millis(milliseconds.into())),
        };
        match player.contestant(&conditions) {
            Ok(contestant) => Ok(Entrant::new(letter, contestant)),
            Err(EntryError::Command(_, error @ StartError::Io(..))) => Err(error.into()),
            Err(mistake) => Err(Usage(mistake.to_string()).into()),
        }
    }
}
