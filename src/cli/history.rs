//! List, rank, explore, import, export and delete the log of games.

use std::io::{self, BufWriter, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, ensure};
use indicatif::{ProgressBar, ProgressFinish, ProgressIterator, ProgressStyle};
use serde_json::json;

use super::reading::{ReadOptions, game_of_moves};
use super::{Seed, tell, values};
use crate::full_game::play::{Keeper, shown_name};
use crate::games::{AnyPosition, Kind, Outcome, Rule, Rules, Setup, Side, StopFlag, Variant};
use crate::language::say;
use crate::storage::data_folder::{Folder, LastImport, SettingsFile};
use crate::storage::history::{
    Continuation, Filter, History, Imported, LONGEST_WAIT, ListedGame, Page, PlayerStatistics,
    ResultFilter, Results, Target,
};
use crate::storage::record::{Hints, Record, parse_date};

#[derive(clap::Args)]
pub struct Args {
    #[command(subcommand)]
    command: Command,
}

#[derive(clap::Subcommand)]
enum Command {
    /// List games, the last logged first
    List {
        #[command(flatten)]
        query: Query,
        /// List at most so many games
        #[arg(long, value_name = "N")]
        limit: Option<usize>,
        /// Pass over so many games first
        #[arg(long, value_name = "N", default_value_t = 0)]
        offset: usize,
    },
    /// Show each player's results with Black and with White
    Stats(Query),
    /// Rank the players by Elo rating
    Ranking(Query),
    /// Show what was played next from a position, how often and with what results
    Explore {
        #[command(flatten)]
        position: PositionOptions,
        #[command(flatten)]
        query: Query,
    },
    /// Add the games of record files, leaving out those already logged
    Import {
        /// Records in any format that is read; - for standard input
        #[arg(required = true, value_name = "FILE")]
        files: Vec<PathBuf>,
        #[command(flatten)]
        reading: ReadOptions,
    },
    /// Write games to standard output, the first logged first
    Export {
        /// The format to write
        #[arg(long, value_name = "FORMAT")]
        to: Format,
        #[command(flatten)]
        filter: FilterOptions,
    },
    /// Delete the games that `list` shows with the same filters
    Delete {
        #[command(flatten)]
        filter: FilterOptions,
        /// Really delete them; without this, they are only counted
        #[arg(long)]
        yes: bool,
    },
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum Format {
    /// Whole games, which `import` and other programs read
    Sgf,
    /// A table for a spreadsheet
    Csv,
}

#[derive(clap::Args)]
struct Query {
    #[command(flatten)]
    filter: FilterOptions,
    /// Print one JSON object a line
    #[arg(long)]
    json: bool,
}

#[derive(clap::Args)]
struct PositionOptions {
    /// The moves that lead to the position, such as f5d6c3 [default: the start]
    #[arg(long, value_name = "TRANSCRIPT", allow_hyphen_values = true)]
    moves: Option<String>,
    /// Gomoku's lines along an edge, 5 to 22 [default: 15]
    #[arg(long, value_name = "N", value_parser = values::size)]
    size: Option<u8>,
    /// Only Gomoku under this rule: freestyle, standard or renju
    #[arg(long, value_parser = values::rule)]
    rule: Option<Rule>,
    /// Who moves first: black or white
    #[arg(long, value_name = "SIDE", value_parser = values::side)]
    first: Option<Side>,
}

impl PositionOptions {
    fn position(&self, game: Option<Kind>) -> anyhow::Result<AnyPosition> {
        let PositionOptions { size, rule, first, .. } = *self;
        let is_gomoku = size.is_some() || rule.is_some();
        ensure!(!is_gomoku || game != Some(Kind::Othello), say::othello_takes_no_size());
        let game = game.or(is_gomoku.then_some(Kind::Gomoku));
        let record = match self.moves.as_deref().filter(|moves| !moves.trim().is_empty()) {
            Some(moves) => {
                game_of_moves(moves, &Hints { game, size, rule, first, ..Hints::default() })
                    .context("--moves")?
            }
            None => {
                let size = size.unwrap_or(Variant::USUAL_GOMOKU_SIZE);
                let variant =
                    Variant::new(game.unwrap_or(Kind::Othello), size, rule.unwrap_or_default());
                Record::new(Setup::usual(variant, first.unwrap_or(Side::Black)))
            }
        };
        record.last_position().context(say::moves_break_rules())
    }
}

#[derive(clap::Args)]
struct FilterOptions {
    /// Only this player, by the whole name
    #[arg(long, value_name = "NAME", allow_hyphen_values = true)]
    player: Option<String>,
    /// Only this game
    #[arg(long)]
    game: Option<Kind>,
    /// Only games from this date on: YYYY, YYYY-MM or YYYY-MM-DD
    #[arg(long, value_name = "DATE", value_parser = date)]
    since: Option<String>,
    /// Only games up to this date
    #[arg(long, value_name = "DATE", value_parser = date)]
    until: Option<String>,
    /// Only games with this result: black, white, draw or unfinished
    #[arg(long, value_name = "RESULT", value_parser = verdict)]
    winner: Option<ResultFilter>,
    /// Only the game that the list numbers so
    #[arg(long, value_name = "N")]
    id: Option<i64>,
}

impl From<FilterOptions> for Filter {
    fn from(FilterOptions { player, game, since, until, winner, id }: FilterOptions) -> Filter {
        Filter { player, game, since, until, winner, id, ..Filter::default() }
    }
}

fn date(text: &str) -> Result<String, &'static str> {
    let date = parse_date(text).filter(|date| date == text);
    date.ok_or("give a date that the calendar has, as YYYY, YYYY-MM or YYYY-MM-DD")
}

fn verdict(word: &str) -> Result<ResultFilter, &'static str> {
    let finished = Outcome::from_word(word);
    let unfinished = (word == "unfinished").then_some(ResultFilter::Unfinished);
    finished
        .map(ResultFilter::Finished)
        .or(unfinished)
        .ok_or("choose black, white, draw or unfinished")
}

pub fn run(args: Args, _seed: Seed) -> anyhow::Result<()> {
    let folder = Folder::locate()?;
    let history = match args.command {
        Command::Explore { .. } => History::open_to_read(&folder.history(), LONGEST_WAIT)?,
        _ => History::open(&folder.history())?,
    };
    Keeper::log_finished_games(&folder);
    let out = &mut BufWriter::new(io::stdout().lock());
    match args.command {
        Command::List { query, limit, offset } => {
            let page = Page { offset, limit: limit.unwrap_or(usize::MAX) };
            list(out, &history.list(&query.filter.into(), page)?, query.json)?;
        }
        Command::Stats(query) => {
            statistics(out, &history.statistics(&query.filter.into())?, query.json)?;
        }
        Command::Ranking(query) => {
            ranking(out, &history.ranking(&query.filter.into())?, query.json)?
        }
        Command::Explore { position, query } => explore(out, &history, &position, query)?,
        Command::Import { files, reading } => {
            // One bad file does not stop the others.
            let mut result = Ok(());
            for path in files {
                if let Err(earlier) = import(out, &history, &folder, &path, &reading) {
                    let earlier = std::mem::replace(&mut result, Err(earlier));
                    earlier.unwrap_or_else(|error| tell(format_args!("{error:#}")));
                }
            }
            result?;
        }
        Command::Export { to, filter } => {
            let filter = Filter::from(filter);
            if history.count(&filter)? == 0 {
                ensure!(filter.id.is_none(), say::history_has_no_games());
                tell(say::history_has_no_games());
            }
            let mut left_out = match to {
                Format::Sgf => history.export_sgf(&filter, out)?,
                Format::Csv => history.export_csv(&filter, out)?,
            };
            out.flush()?;
            if let Some(last) = left_out.pop() {
                left_out.into_iter().for_each(tell);
                return Err(last.into());
            }
        }
        Command::Delete { filter, yes } => delete(out, &history, &filter.into(), yes)?,
    }
    Ok(out.flush()?)
}

fn delete(
    out: &mut impl Write,
    history: &History,
    filter: &Filter,
    is_confirmed: bool,
) -> anyhow::Result<()> {
    ensure!(*filter != Filter::default(), say::delete_needs_filter());
    let games = history.list(filter, Page::ALL)?;
    ensure!(!games.is_empty(), say::history_has_no_games());
    ensure!(is_confirmed, say::delete_needs_yes(games.len()));
    let deleted = history.delete(&games, &StopFlag::default())?;
    Ok(writeln!(out, "{}", say::games_deleted(deleted))?)
}

/// Prints a line for each row. JSON has no heading.
fn table<T>(
    out: &mut impl Write,
    rows: &[T],
    heading: Option<&str>,
    mut line: impl FnMut(&T) -> String,
) -> io::Result<()> {
    match heading {
        Some(_) if rows.is_empty() => tell(say::history_has_no_games()),
        Some(heading) => writeln!(out, "{heading}")?,
        None => {}
    }
    rows.iter().try_for_each(|row| writeln!(out, "{}", line(row)))
}

fn list(out: &mut impl Write, entries: &[ListedGame], json: bool) -> io::Result<()> {
    let heading = say::list_heading();
    table(out, entries, (!json).then_some(heading), |entry| {
        let name = |side| Some(entry.names[side].as_str()).filter(|name| !name.is_empty());
        let winner = entry.outcome.map(Outcome::word);
        if json {
            return json!({
                "id": entry.id, "game": entry.game.word(), "date": entry.date, "winner": winner,
                "black_name": name(Side::Black), "white_name": name(Side::White),
            })
            .to_string();
        }
        format!(
            "{:7}  {:10}  {:7}  {:10}  {:>5}  {:5}  {} - {}",
            entry.id,
            entry.date.as_deref().unwrap_or_default(),
            entry.game.words(),
            match entry.outcome {
                Some(Outcome::Win(Side::Black)) => say::winner_black(),
                Some(Outcome::Win(Side::White)) => say::winner_white(),
                Some(Outcome::Draw) => say::winner_nobody(),
                None => say::winner_not_yet(),
            },
            entry.score().unwrap_or_default(),
            entry.moves,
            shown_name(name(Side::Black).unwrap_or("?")),
            shown_name(name(Side::White).unwrap_or("?")),
        )
    })
}

fn explore(
    out: &mut impl Write,
    history: &History,
    options: &PositionOptions,
    Query { filter, json }: Query,
) -> anyhow::Result<()> {
    let position = options.position(filter.game)?;
    let target = Target::new(&position);
    let target = if options.rule.is_some() { target } else { target.under_any_rule() };
    let moves = history.explore(&target, &filter.into(), &StopFlag::default())?;
    if moves.is_empty() && !json {
        tell(say::history_has_no_continuation());
        return Ok(());
    }
    let total: u32 = moves.iter().map(|it| it.games).sum();
    let heading = say::explore_heading();
    Ok(table(out, &moves, (!json).then_some(heading), |continuation| {
        let Continuation { mv, games, black, white, draws } = *continuation;
        let name = position.variant().move_name(mv);
        if json {
            return json!({
                "move": name, "games": games, "black": black, "white": white, "draws": draws,
            })
            .to_string();
        }
        let share = 100.0 * f64::from(games) / f64::from(total);
        format!("{name:4}  {games:6}  {share:4.0}%  {black:9}  {white:9}  {draws:6}")
    })?)
}

fn player_json(player: &PlayerStatistics) -> serde_json::Value {
    let mut object = tally_json(player.total());
    object["name"] = json!(player.name);
    object["rating"] = json!(player.rating.round() as i64);
    object
}

fn tally_json(Results { wins, losses, draws }: Results) -> serde_json::Value {
    json!({ "wins": wins, "losses": losses, "draws": draws })
}

fn statistics(out: &mut impl Write, players: &[PlayerStatistics], json: bool) -> io::Result<()> {
    let heading = say::statistics_heading();
    table(out, players, (!json).then_some(heading), |player| {
        if json {
            let mut object = player_json(player);
            object["as_black"] = tally_json(player.by_side.black);
            object["as_white"] = tally_json(player.by_side.white);
            object["unfinished"] = json!(player.unfinished);
            return object.to_string();
        }
        let PlayerStatistics { name, by_side, unfinished, .. } = player;
        let (total, black, white) = (player.total(), by_side.black, by_side.white);
        let score = total.score().map(|score| format!("{score:.0}%")).unwrap_or_default();
        let games = total.games();
        format!(
            "{games:5}  {total:>14}  {black:>14}  {white:>14}  {score:>5}  {unfinished:10}  {}",
            shown_name(name)
        )
    })
}

fn ranking(out: &mut impl Write, players: &[PlayerStatistics], json: bool) -> io::Result<()> {
    if players.is_empty() && !json {
        tell(say::history_has_no_ranked_games());
        return Ok(());
    }
    let heading = say::ranking_table_heading();
    table(out, players, (!json).then_some(heading), |player| {
        if json {
            return player_json(player).to_string();
        }
        let PlayerStatistics { name, rank, rating, .. } = player;
        let Results { wins, losses, draws } = player.total();
        format!("{rank:5}  {rating:6.0}  {wins:5}  {draws:5}  {losses:5}  {}", shown_name(name))
    })
}

fn import(
    out: &mut impl Write,
    history: &History,
    folder: &Folder,
    path: &Path,
    reading: &ReadOptions,
) -> anyhow::Result<()> {
    let mut file = reading.open(path)?;
    // The bar hides itself unless standard error is a terminal.
    let style = ProgressStyle::with_template("{spinner} {human_pos} games read in {elapsed}")?;
    let bar = ProgressBar::new_spinner().with_style(style).with_finish(ProgressFinish::AndClear);
    let Imported { added, duplicates, annotated, ids } = history
        .import(file.games(|_, record| Ok(record)).progress_with(bar), &StopFlag::default())?;
    let name = file.name();
    if let Some(ids) = ids {
        // For the window to take back. Trouble with the settings is for the next game to report.
        let (mut settings, _) = SettingsFile::open(folder);
        settings.values.last_import = Some(LastImport { file: name.to_string(), ids });
        let _ = settings.save();
    }
    writeln!(out, "{}", say::imported(name, added, duplicates))?;
    if annotated > 0 {
        writeln!(out, "{}", say::games_gained_notes(annotated))?;
    }
    out.flush()?;
    file.finish()
}
