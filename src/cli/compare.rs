//! Run the textbook searches side by side.

use std::io::{self, Write};

use anyhow::Context;

use super::Seed;
use super::reading::game_of_moves;
use crate::games::othello::{Evaluation, Position};
use crate::games::search::{Algorithm, Example, Trace, Tree};
use crate::games::{Kind, Rules, Side, Variant};
use crate::stdio::tell;
use crate::storage::record::Hints;

/// Deeper than this, minimax takes more than a minute or so.
const SLOW_DEPTH: u8 = 9;

#[derive(clap::Args)]
#[command(group = clap::ArgGroup::new("tree").args(["example", "moves"]).required(true))]
pub struct Args {
    /// Search the course report's worked tree
    #[arg(long, conflicts_with_all = ["moves", "depth", "eval"])]
    example: bool,
    /// Search the Othello position after these moves, such as f5d6c3; '' is the start
    #[arg(long, value_name = "TRANSCRIPT", requires = "depth")]
    moves: Option<String>,
    /// Plies to look ahead; minimax takes about ten times as long for each
    #[arg(long, value_name = "N")]
    #[arg(value_parser = clap::value_parser!(u8).range(..=120))]
    depth: Option<u8>,
    /// discs, squares, mobility or patterns; values are in hundredths of a disc
    #[arg(long, value_name = "NAME", default_value = "patterns")]
    eval: Evaluation,
    /// Print one JSON object for each algorithm
    #[arg(long)]
    json: bool,
}

#[derive(serde::Serialize)]
struct Row {
    algorithm: &'static str,
    value: i32,
    #[serde(rename = "move")]
    best: Option<String>,
    nodes: u64,
    leaves: u64,
}

pub fn run(args: Args, _seed: Seed) -> anyhow::Result<()> {
    let (Some(moves), Some(depth)) = (&args.moves, args.depth) else {
        return compare(&Example::Root, Example::DEPTH, str::to_owned, args.json);
    };
    let position = position_after(moves).context("--moves")?;
    if depth > SLOW_DEPTH {
        tell(format_args!(
            "minimax may take hours at depth {depth}, unless the game is near its end"
        ));
    }
    compare(&args.eval.tree(&position), depth, |mv| Variant::Othello.move_name(mv), args.json)
}

fn position_after(moves: &str) -> anyhow::Result<Position> {
    if moves.trim().is_empty() {
        return Ok(Position::new());
    }
    let hints = Hints { game: Some(Kind::Othello), first: Some(Side::Black), ..Hints::default() };
    let position = game_of_moves(moves, &hints)?.last_position().context("it breaks the rules")?;
    Ok(Position::from_setup(&position.setup())?)
}

fn compare<T: Tree>(
    root: &T,
    depth: u8,
    name: impl Fn(T::Edge) -> String,
    as_json: bool,
) -> anyhow::Result<()> {
    let mut out = io::stdout().lock();
    if !as_json {
        writeln!(out, "algorithm    value  move        nodes       leaves")?;
    }
    for algorithm in Algorithm::ALL {
        let mut trace = Trace::counting();
        let answer = algorithm.search(root, depth, &mut trace);
        let (value, best) = (answer.value, answer.best.map(&name));
        let Trace { nodes, leaves, .. } = trace;
        if as_json {
            let row = Row { algorithm: algorithm.word(), value, best, nodes, leaves };
            writeln!(out, "{}", serde_json::to_string(&row)?)?;
        } else {
            let best = best.as_deref().unwrap_or("-");
            writeln!(out, "{:10} {value:7}  {best:4} {nodes:12} {leaves:12}", algorithm.word())?;
        }
    }
    Ok(())
}
