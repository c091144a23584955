//! Write the games of a record file in another format.

use std::io::{self, BufWriter, Write};

use super::Seed;
use super::reading::FileOptions;
use crate::games::BySide;
use crate::language::say;
use crate::stdio::tell;
use crate::storage::record::TranscriptWriter;

#[derive(clap::Args)]
pub struct Args {
    /// The format to write to standard output
    #[arg(long, value_name = "FORMAT")]
    to: Format,
    #[command(flatten)]
    input: FileOptions,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum Format {
    /// Everything that is known of each game
    Sgf,
    /// The moves alone, one game a line
    Transcript,
}

pub fn run(args: Args, _seed: Seed) -> anyhow::Result<()> {
    let mut transcript = TranscriptWriter::new(args.input.reading.hints());
    let mut file = args.input.reading.open(&args.input.file)?;
    let mut out = BufWriter::new(io::stdout().lock());
    let (mut has_notes, mut has_details) = (false, false);
    let texts = file.games(|_, record| match args.to {
        Format::Sgf => Ok(record.to_sgf()),
        Format::Transcript => {
            let text = transcript.next(&record)?;
            has_notes |= record.tree.is_some();
            has_details |= record.names != BySide::default()
                || record.date.is_some()
                || record.ending.is_some();
            Ok(text)
        }
    });
    for text in texts {
        out.write_all(text.as_bytes())?;
    }
    out.flush()?;
    if has_notes {
        tell(say::transcript_leaves_out_notes());
    }
    if has_details {
        tell(say::transcript_leaves_out_details());
    }
    file.finish()
}
