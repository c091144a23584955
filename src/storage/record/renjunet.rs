//! RenjuNet's database, in XML. A game names its players, its tournament and its rule by number.

use std::collections::HashMap;

use quick_xml::events::{BytesStart, Event};
use quick_xml::{Reader, XmlVersion};

use super::error::Fault;
use super::replay::Replay;
use super::text::{self, excerpt, parse_date};
use super::{Ending, Hints, Record};
use crate::games::{BySide, Rule, Setup, Side};
use crate::text::printable;

pub(super) fn recognises(text: &str) -> bool {
    text.trim_start().starts_with('<') && text.contains("<game ") && text.contains("<move")
}

/// What the lists above the games say, by `id`.
#[derive(Default)]
struct Lists {
    players: HashMap<String, String>,
    /// The name and the first day.
    tournaments: HashMap<String, (String, String)>,
    rules: HashMap<String, Rule>,
}

pub(super) fn games<'a>(
    text: &'a str,
    hints: &'a Hints,
) -> impl Iterator<Item = Result<Record, Fault>> + 'a {
    let (mut reader, mut lists) = (Reader::from_str(text), Lists::default());
    let mut game: Option<BytesStart> = None;
    let mut has_failed = false;
    let mut next_game = move || -> Result<Option<Result<Record, Fault>>, Fault> {
        let damaged = |error: quick_xml::Error| Fault::Xml(printable(&error.to_string()));
        let mut moves = "";
        loop {
            match reader.read_event().map_err(damaged)? {
                Event::Start(tag) if tag.name().0 == "game" => game = Some(tag),
                Event::Start(tag) if tag.name().0 == "move" => {
                    let span = reader.read_to_end(tag.name()).map_err(damaged)?;
                    moves = text.get(span.start as usize..span.end as usize).unwrap_or_default();
                }
                Event::End(tag) if tag.name().0 == "game" => {
                    return Ok(game.take().map(|game| lists.game(&game, moves, hints)));
                }
                Event::Start(tag) | Event::Empty(tag) => lists.take(&tag),
                Event::Eof if game.is_some() || !text.trim_end().ends_with("</database>") => {
                    return Err(Fault::XmlCutShort);
                }
                Event::Eof => return Ok(None),
                _ => {}
            }
        }
    };
    // Nothing can be trusted after a fault in the XML itself.
    std::iter::from_fn(move || {
        let game = (!has_failed).then(&mut next_game)?;
        has_failed = game.is_err();
        game.unwrap_or_else(|fault| Some(Err(fault)))
    })
}

fn value(tag: &BytesStart, name: &str) -> String {
    let attribute = tag.try_get_attribute(name).ok().flatten();
    let value = attribute.and_then(|it| it.normalized_value(XmlVersion::Implicit1_0).ok());
    value.unwrap_or_default().into_owned()
}

impl Lists {
    fn take(&mut self, tag: &BytesStart) {
        let get = |name| value(tag, name);
        match tag.name().0 {
            "player" => {
                _ = self.players.insert(get("id"), format!("{} {}", get("name"), get("surname")))
            }
            "tournament" => _ = self.tournaments.insert(get("id"), (get("name"), get("start"))),
            // The first category holds Renju's opening rules, and the second Gomoku's.
            "rule" if get("category") == "2" => _ = self.rules.insert(get("id"), Rule::Standard),
            _ => {}
        }
    }

    fn game(&self, game: &BytesStart, moves: &str, hints: &Hints) -> Result<Record, Fault> {
        let rule = self.rules.get(&value(game, "rule")).copied().unwrap_or(Rule::Renju);
        let variant = hints.gomoku(Some(15), Some(rule));
        let mut replay = Replay::new(Setup::usual(variant, Side::Black))?;
        for written in moves.split_whitespace() {
            replay.push(None, variant.parse_move(written), written)?;
        }
        let ending = match value(game, "bresult").as_str() {
            "1" => Some(Ending::Lost(Side::White)),
            "0" => Some(Ending::Lost(Side::Black)),
            "0.5" => Some(Ending::DrawAgreed),
            "" => None,
            other => return Err(Fault::UnreadableText(excerpt(other))),
        };
        let player = |side: Side| self.players.get(&value(game, side.word()));
        let tournament = self.tournaments.get(&value(game, "tournament"));
        Ok(Record {
            names: BySide::from_fn(|side| {
                player(side).map(|it| text::name(it)).unwrap_or_default()
            }),
            event: tournament.map(|(name, _)| text::name(name)).unwrap_or_default(),
            date: tournament.and_then(|(_, start)| parse_date(start)),
            ..replay.finish_with(ending)
        })
    }
}
