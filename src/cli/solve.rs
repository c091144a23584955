//! Solve Othello endgames exactly, one position a line.

use std::io::{self, Write};
use std::path::PathBuf;
use std::time::Instant;

use anyhow::{Context, anyhow, ensure};

use super::Seed;
use super::engine::Threads;
use super::reading::{decoded, name_of};
use crate::games::othello::{Position, Solver};
use crate::games::{AnyPosition, Game, Rules, Square, Variant};
use crate::stdio::tell;
use crate::storage::record::{Fault, Record, positions};

/// Beyond this many empty squares, a solution takes more than minutes.
const SLOW_EMPTIES: usize = 32;

#[derive(clap::Args)]
pub struct Args {
    /// Lines of 64 squares (X, O or -) and the side to move; - is standard input
    file: PathBuf,
    #[command(flatten)]
    threads: Threads,
    /// The size of the hash table
    #[arg(long, value_name = "MIB", default_value_t = 64)]
    #[arg(value_parser = clap::value_parser!(u32).range(1..=65536))]
    hash: u32,
    /// Do without vector instructions, even if the processor has them
    #[arg(long)]
    portable: bool,
    /// Also print a line of best play to the end of the game
    #[arg(long)]
    pv: bool,
    /// Print one JSON object for each position
    #[arg(long)]
    json: bool,
}

#[derive(serde::Serialize)]
struct Row {
    line: usize,
    #[serde(rename = "move")]
    best: String,
    score: i32,
    nodes: u64,
    seconds: f64,
    #[serde(skip_serializing_if = "Option::is_none")]
    pv: Option<Vec<String>>,
}

pub fn run(args: Args, _seed: Seed) -> anyhow::Result<()> {
    let (name, input) = (name_of(&args.file), decoded(&args.file)?.text);
    let bytes = (args.hash as usize).saturating_mul(1 << 20);
    let mut solver = Solver::new(bytes, args.threads.count())
        .with_context(|| format!("--hash: no room for {} MiB", args.hash))?;
    solver.set_portable(args.portable);

    let mut out = io::stdout().lock();
    let (mut solved, mut nodes, mut seconds) = (0, 0, 0.0);
    // The last fault is kept back to be the command's error, so that each is told once.
    let mut last_fault = None;
    let mut records = positions(&input).peekable();
    let mut next_line = 1;
    for (text, line) in input.lines().map(str::trim).zip(1..) {
        if line < next_line || text.is_empty() || text.starts_with(['%', '#', ';']) {
            continue;
        }
        while records.next_if(|(lines, _)| lines.start < line).is_some() {}
        let found = records.next_if(|(lines, _)| lines.start == line);
        if let Some((lines, Ok(_))) = &found {
            next_line = lines.end;
        }
        let position = position_on(text, found.map(|(_, record)| record));
        let row = match position {
            Ok(position) => solve(&mut solver, &position, line, args.pv),
            Err(cause) => {
                if let Some(earlier) = last_fault.replace(anyhow!("{name}, line {line}: {cause}")) {
                    tell(earlier);
                }
                continue;
            }
        };
        if args.json {
            writeln!(out, "{}", serde_json::to_string(&row)?)?;
        } else {
            if solved == 0 {
                let pv = if args.pv { "  best play" } else { "" };
                writeln!(out, " line  move  score          nodes    seconds{pv}")?;
            }
            let Row { best, score, nodes, seconds, pv, .. } = &row;
            let pv = pv.as_ref().filter(|pv| !pv.is_empty());
            let pv = pv.map(|pv| format!("  {}", pv.join(" "))).unwrap_or_default();
            writeln!(out, "{line:5}  {best:4}  {score:+5} {nodes:14} {seconds:10.3}{pv}")?;
        }
        (solved, nodes, seconds) = (solved + 1, nodes + row.nodes, seconds + row.seconds);
    }
    if solved > 1 && !args.json {
        writeln!(out, "total {nodes:27} {seconds:10.3}")?;
    }
    ensure!(solved > 0 || last_fault.is_some(), "{name}: it holds no position");
    last_fault.map_or(Ok(()), Err)
}

/// The position on a line, after any moves that follow it. If the line holds none, OBF's reader
/// gives the cause, since it says the most.
fn position_on(line: &str, record: Option<Result<Record, Fault>>) -> Result<Position, String> {
    match record {
        Some(Ok(record)) => match (record.last_position(), record.placed().next()) {
            (Some(AnyPosition::Othello(position)), Some(_)) => Ok(position),
            // A record makes a pass that is due, but the score is for the side that the line names.
            _ => Position::from_setup(&record.start).map_err(|cause| cause.to_string()),
        },
        Some(Err(Fault::OnLine(_, fault))) if matches!(*fault, Fault::Move { .. }) => {
            Err(fault.to_string())
        }
        _ => Position::from_obf(line).map_err(|cause| cause.to_string()),
    }
}

fn solve(solver: &mut Solver, position: &Position, line: usize, with_pv: bool) -> Row {
    let empties = Square::all(8).filter(|&square| position.at(square).is_none()).count();
    if empties > SLOW_EMPTIES && position.outcome().is_none() {
        tell(format_args!("line {line}: {empties} empty squares may take hours, or for ever"));
    }
    let started = Instant::now();
    let solution = solver.solve(position);
    let seconds = started.elapsed().as_micros() as f64 / 1e6;
    let name = |mv| Variant::Othello.move_name(mv);
    let pv = with_pv.then(|| solver.line(position, &solution).into_iter().map(name).collect());
    Row {
        line,
        best: name(solution.best),
        score: solution.score,
        nodes: solution.nodes,
        seconds,
        pv,
    }
}
