//! Gomoku's rule, as a file states it or fails to.

use super::Record;
use super::error::Fault;
use super::replay::Replay;
use super::text::excerpt;
use crate::games::{Move, Rule, Setup, Variant};
use crate::language::say;

/// The rule by its name, by the name of a Renju opening rule, or by Gomocup's number.
pub(super) fn named(written: &str) -> Result<Option<Rule>, Fault> {
    const RENJU: [&str; 12] = [
        "renju",
        "rif",
        "guchi",
        "soos",
        "tarannikov",
        "sakata",
        "рэндзю",
        "连珠",
        "連珠",
        "有禁",
        "禁手",
        "索索夫",
    ];
    let written = written.to_lowercase();
    let has = |words: &[&str]| words.iter().any(|word| written.contains(word));
    Ok(match written.as_str() {
        "caro" => return Err(Fault::CaroRule),
        "0" | "free" => Some(Rule::Freestyle),
        "1" => Some(Rule::Standard),
        "4" => Some(Rule::Renju),
        _ if has(&["exact"]) => Some(Rule::Standard),
        _ if has(&["freestyle", "free-style", "free style", "无禁", "無禁"]) => {
            Some(Rule::Freestyle)
        }
        _ if has(&RENJU) => Some(Rule::Renju),
        _ => has(&["standard"]).then_some(Rule::Standard),
    })
}

/// A file's words for a rule, unless they are ours.
pub(super) fn own_words(written: &str) -> Option<String> {
    let is_ours = Rule::ALL.iter().any(|rule| rule.word().eq_ignore_ascii_case(written));
    (!is_ours && !written.is_empty()).then(|| written.to_owned())
}

impl Record {
    /// Says which rule was taken, if neither the file nor the user has given one that we know.
    pub fn assumption(&self) -> Option<String> {
        let rule = self.variant().rule().filter(|_| self.is_rule_assumed)?.words();
        Some(match &self.rule_words {
            Some(words) => say::rule_unknown(excerpt(words), rule),
            None => say::rule_not_stated(rule),
        })
    }

    /// The same moves under another rule, if it allows them. A game that was played here is no
    /// longer that game then, and counts for nobody.
    pub fn under(&self, rule: Rule) -> Result<Record, Fault> {
        let variant = Variant::new(self.variant().kind(), self.variant().size(), rule);
        let mut replay = Replay::new(Setup { variant, ..self.start.clone() })?;
        let foul = self.foul();
        let turns = [self.start.turn, self.start.turn.opponent()].into_iter().cycle();
        for (mv, side) in self.moves.iter().copied().chain(foul.map(Move::Place)).zip(turns) {
            replay.push(Some(side), Some(mv), &variant.move_name(mv))?;
        }
        let Record { start, moves, ending, .. } =
            replay.finish_with(self.ending.filter(|_| foul.is_none()));
        let is_unranked = self.is_unranked || self.id.is_some();
        let changed = Record { start, moves, ending, id: None, is_unranked, ..self.clone() };
        Ok(Record { is_rule_assumed: false, ..changed })
    }
}
