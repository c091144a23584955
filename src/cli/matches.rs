//! Play levels, players in C or outside engines against each other.

use std::io::{self, Write};
use std::path::PathBuf;
use std::time::Duration;

use super::engine::Options;
use super::reading::{name_of, text_of};
use super::train::progress_bar;
use super::values::{self, Seed, Usage};
use crate::arena::protocol::StartError;
use crate::arena::{self, Conditions, Description, Entrant, Entry, EntryError, MatchGame, Meeting};
use crate::games::{Kind, Move, Rule, Side, Variant, gomoku, othello};
use crate::language::say;

/// The most games of each pair in a round robin, whose openings are all made first.
const MOST_GAMES: u32 = 10_000;

#[derive(clap::Args)]
pub struct Args {
    /// level:N, eval:NAME, random, c:FILE for a player in C, class:FOLDER for many of them, or
    /// cmd:COMMAND for an outside engine. More than two play a round robin
    #[arg(value_name = "PLAYER", required = true)]
    players: Vec<Description>,
    /// The game to play
    #[arg(long, default_value = "othello")]
    game: Kind,
    /// How many games each pair plays; each opening is played twice, with the colours swapped
    /// [default: 20, or 2 in a round robin]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u32).range(1..))]
    games: Option<u32>,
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
    /// An outside engine or a player in C that takes this long for a move loses [default: the move time plus 5000]
    #[arg(long, value_name = "MS", value_parser = clap::value_parser!(u32).range(1..))]
    timeout: Option<u32>,
    /// Print the moves of every game
    #[arg(long)]
    moves: bool,
    /// Print the ranking and the cross table as JSON
    #[arg(long, conflicts_with = "moves")]
    json: bool,
    #[command(flatten)]
    options: Options,
}

pub fn run(args: Args, seed: Seed) -> anyhow::Result<()> {
    // A class's results can be checked again, whether or not the teacher has thought of a seed.
    let has_c_player =
        args.players.iter().any(|it| matches!(it, Description::C(_) | Description::Class(_)));
    let seed = if has_c_player { seed.0.unwrap_or(1) } else { seed.or_random() };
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
        let conditions = Conditions {
            request: self.options.request(0),
            depth: self.depth.unwrap_or(4),
            timeout: self.timeout.map(|milliseconds| Duration::from_millis(milliseconds.into())),
        };
        let mut entries: Vec<Entry> = Vec::new();
        for player in &self.players {
            entries.extend(player.clone().entries(start.size())?);
        }
        let is_class = self.players.iter().any(|it| matches!(it, Description::Class(_)));
        let result = match &entries[..] {
            [] | [_] => Err(Usage(say::tournament_too_few().into()).into()),
            [a, b] if !self.json && !is_class => {
                self.play_pair(start, openings, [a, b], &conditions, seed)
            }
            _ if self.moves => Err(Usage("--moves needs a match of two players".into()).into()),
            _ if self.games > Some(MOST_GAMES) => {
                Err(Usage(format!("a round robin has at most {MOST_GAMES} games a pair")).into())
            }
            _ => {
                let games = self.games.unwrap_or(if entries.len() > 2 { 2 } else { 20 }) as usize;
                let openings = openings.take(games.div_ceil(2).max(entries.len())).collect();
                self.play_all(&Meeting { start, openings, games, conditions, seed }, &entries)
            }
        };
        result.map_err(|error| match error.downcast() {
            Ok(EntryError::Command(_, error @ StartError::Io(..))) => error.into(),
            Ok(error @ EntryError::NotBuilt(_)) => error.into(),
            Ok(mistake) => Usage(mistake.to_string()).into(),
            Err(other) => other,
        })
    }

    fn play_all<P: MatchGame>(
        &self,
        meeting: &Meeting<P>,
        entries: &[Entry],
    ) -> anyhow::Result<()> {
        let bar = progress_bar("pairs", 0);
        let ranking = meeting.round_robin(entries, &|pairs| {
            bar.set_length(pairs as u64);
            bar.inc(1);
        })?;
        bar.finish_and_clear();
        let text = if self.json { ranking.json().to_string() } else { ranking.to_string() };
        Ok(writeln!(io::stdout(), "{}", text.trim_end())?)
    }

    fn play_pair<P: MatchGame>(
        &self,
        start: &P,
        openings: impl Iterator<Item = Vec<Move>>,
        [a, b]: [&Entry; 2],
        conditions: &Conditions,
        seed: u64,
    ) -> anyhow::Result<()> {
        let mut entrants = [
            Entrant::new('A', a.contestant(conditions)?),
            Entrant::new('B', b.contestant(conditions)?),
        ];
        let (mut out, numbers) = (io::stdout(), 1..=self.games.unwrap_or(20));
        for (number, game) in numbers.zip(arena::play_match(start, openings, &mut entrants, seed)) {
            let game = game?;
            write!(out, "Game {number}: {}", game.summary)?;
            if self.moves {
                let names = game.moves.iter().map(|&mv| start.variant().move_name(mv));
                write!(out, ": {}", names.collect::<Vec<_>>().join(" "))?;
            }
            writeln!(out)?;
        }
        writeln!(out, "\n{} against {}: {}", a.name, b.name, entrants[0].score)?;
        for Entrant { letter, forfeits, .. } in entrants.iter().filter(|it| !it.forfeits.is_empty())
        {
            writeln!(out, "{letter} forfeited {} of the games", forfeits.len())?;
        }
        for (entrant, entry) in entrants.iter().zip([a, b]) {
            writeln!(out, "Time of {} ({}): {}", entrant.letter, entry.name, entrant.time)?;
        }
        Ok(())
    }
}
