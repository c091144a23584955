//! A file of openings: one a line, as `f5d6c3` or `h8 i9`. A `#` starts a comment.

use std::io::Read;
use std::path::Path;

use anyhow::{Context, anyhow, ensure};

use crate::game::{Move, Rules};

/// Every opening of the file, with its forced passes filled in.
pub fn read(path: &Path, start: &impl Rules) -> anyhow::Result<Vec<Vec<Move>>> {
    let mut bytes = Vec::new();
    let result = if path == Path::new("-") {
        std::io::stdin().read_to_end(&mut bytes)
    } else {
        std::fs::File::open(path).and_then(|mut file| file.read_to_end(&mut bytes))
    };
    result.with_context(|| format!("cannot read {}", path.display()))?;
    let text = String::from_utf8_lossy(&bytes);
    let mut openings = Vec::new();
    for (line, number) in text.trim_start_matches('\u{feff}').lines().zip(1..) {
        let line = line.split('#').next().unwrap_or_default().trim();
        if !line.is_empty() {
            let place = || format!("{}, line {number}", path.display());
            openings.push(parse(line, start).with_context(place)?);
        }
    }
    ensure!(!openings.is_empty(), "{} holds no opening", path.display());
    Ok(openings)
}

fn parse<P: Rules>(line: &str, start: &P) -> anyhow::Result<Vec<Move>> {
    let mut position = start.clone();
    let mut moves = Vec::new();
    let letters = line.replace([' ', '\t', ','], "");
    let mut rest = letters.as_str();
    while let Some(letter) = rest.chars().next() {
        if let Ok(next) = position.play(Move::Pass) {
            position = next;
            moves.push(Move::Pass);
            rest = rest.strip_prefix("pass").unwrap_or(rest);
            continue;
        }
        let after = rest[letter.len_utf8()..].trim_start_matches(|c: char| c.is_ascii_digit());
        let name = &rest[..rest.len() - after.len()];
        let number = moves.len() + 1;
        let square = start.variant().parse_square(name);
        let mv = Move::Place(square.ok_or(anyhow!("move {number}: '{name}' is no square"))?);
        position = position.play(mv).with_context(|| format!("move {number}, {name}"))?;
        moves.push(mv);
        rest = after;
    }
    ensure!(position.outcome().is_none(), "the game is over already");
    Ok(moves)
}
