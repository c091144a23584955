//! Rate every move of a game.

use std::io::{self, Write};

use anyhow::ensure;
use serde::Serialize;

use super::Seed;
use super::reading::FileOptions;
use crate::language::{Language, say};

use crate::full_game::study::{Judgement, Review};
use crate::games::{Side, Variant};

#[derive(clap::Args)]
pub struct Args {
    /// Print one JSON object for each move
    #[arg(long)]
    json: bool,
    /// Print the game instead, with the review as comments and variations
    #[arg(long, value_name = "FORMAT", conflicts_with = "json")]
    to: Option<Format>,
    #[command(flatten)]
    input: FileOptions,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum Format {
    Sgf,
}

#[derive(Serialize)]
struct Json {
    number: usize,
    side: &'static str,
    r#move: String,
    best: String,
    loss: serde_json::Value,
    exact: bool,
    /// Black's lead after the move.
    lead: serde_json::Value,
    remark: Option<String>,
    /// The play expected after `best`, starting with it.
    pv: Vec<String>,
}

pub fn run(args: Args, _seed: Seed) -> anyhow::Result<()> {
    let mut record = args.input.reading.one_game(&args.input.file)?;
    let mut review = Review::start(&record)?;
    review.receive(true);
    let rated = review.judgements().len();
    ensure!(rated == review.decisions().len(), say::review_stopped(rated + 1));

    let mut out = io::stdout().lock();
    if let Some(Format::Sgf) = args.to {
        review.annotate(&mut record);
        return Ok(out.write_all(record.to_sgf().as_bytes())?);
    }
    if !args.json {
        writeln!(out, "{}", say::review_heading())?;
    }
    for (number, judgement) in (1..).zip(review.judgements()) {
        let line = if args.json {
            serde_json::to_string(&json(number, judgement, record.variant()))?
        } else {
            row(number, judgement, record.variant())
        };
        writeln!(out, "{}", line.trim_end())?;
    }
    if !args.json {
        let [black, white] =
            Side::BOTH.map(|side| format!("{:.1}", f64::from(review.total_loss(side)) / 100.0));
        let total = if record.variant() == Variant::Othello {
            say::total_discs_lost
        } else {
            say::total_lost
        };
        writeln!(out, "{}", total(black, white))?;
    }
    Ok(())
}

fn row(number: usize, judgement: &Judgement, variant: Variant) -> String {
    let Judgement { side, played, best, remark, .. } = judgement;
    let side = side.words();
    let best = if best == played { String::new() } else { variant.move_name(best.mv) };
    format!(
        "{number:4}  {side:5}  {:6}  {:>11}  {best:4}  {:>6}  {}",
        variant.move_name(played.mv),
        judgement.lead_after(*played),
        judgement.loss_in_figures(),
        remark.map(|it| it.to_string()).unwrap_or_default(),
    )
}

fn json(number: usize, judgement: &Judgement, variant: Variant) -> Json {
    let units = |hundredths: i32| match hundredths % 100 {
        0 => (hundredths / 100).into(),
        _ => (f64::from(hundredths) / 100.0).into(),
    };
    Json {
        number,
        side: judgement.side.word(),
        r#move: variant.move_name(judgement.played.mv),
        best: variant.move_name(judgement.best.mv),
        loss: units(judgement.loss()),
        exact: judgement.is_exact(),
        lead: units(judgement.blacks_lead()),
        remark: judgement.remark.map(|it| Language::English.speak(|| it.to_string())),
        pv: judgement.line.iter().map(|&mv| variant.move_name(mv)).collect(),
    }
}
