//! The lines that host and guest exchange, and nothing of what they mean.

use std::fmt;
use std::str::{FromStr, Split};
use std::time::Duration;

use super::address::Code;
use crate::full_game::play::event::Proposal;
use crate::full_game::play::timeline::{Clocks, Step};
use crate::games::{
    AnyPosition, BySide, Kind, Move, Outcome, Rule, Rules, Setup, Side, Square, Variant,
};
use crate::storage::record::{Ending, GameId, Record};
use crate::text::printable;

pub const VERSION: u32 = 1;
/// In bytes, with the line feed. The longest game on a 22×22 board fits.
pub const LONGEST_LINE: usize = 4096;

/// Counts the changes to the host's game. A line that quotes an old one has crossed a change.
pub type Serial = u32;

#[derive(Clone, Debug, PartialEq)]
pub enum Message {
    // From the guest.
    Hello {
        code: Code,
        name: String,
    },
    /// A greeting in another version, of which nothing more can be known.
    ForeignHello,
    Play(Serial, Square),
    Resign(Serial),
    Seen(Serial, Checksum),
    // From the host.
    Refuse(Denial),
    Name(Side, String),
    Game {
        serial: Serial,
        guest: Side,
        checksum: Checksum,
        record: Box<Record>,
    },
    Step {
        serial: Serial,
        clocks: Clocks,
        checksum: Checksum,
        step: Step,
    },
    // From both.
    Offer(Serial, Proposal),
    Accept(Serial, Proposal),
    Decline(Serial, Proposal),
    Ping,
    /// With the other side's fault, or else empty.
    Bye(String),
}

/// Why a caller does not get the seat.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Denial {
    Version(u32),
    Code,
    Taken,
}

/// The 32-bit FNV-1a hash of a position.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Checksum(u32);

impl Checksum {
    pub fn of(position: &AnyPosition) -> Checksum {
        let mix = |hash: u32, byte| (hash ^ u32::from(byte)).wrapping_mul(0x0100_0193);
        Checksum(position_text(&position.setup()).bytes().fold(0x811c_9dc5, mix))
    }
}

const PROPOSALS: [(&str, Proposal); 3] =
    [("draw", Proposal::Draw), ("takeback", Proposal::TakeBack), ("rematch", Proposal::Rematch)];

const ENDINGS: [(&str, Option<Ending>); 6] = [
    ("-", None),
    ("draw", Some(Ending::DrawAgreed)),
    ("black-resigned", Some(Ending::Resigned(Side::Black))),
    ("white-resigned", Some(Ending::Resigned(Side::White))),
    ("black-out-of-time", Some(Ending::OutOfTime(Side::Black))),
    ("white-out-of-time", Some(Ending::OutOfTime(Side::White))),
];

const PIECES: [(&str, Option<Side>); 3] =
    [("-", None), ("X", Some(Side::Black)), ("O", Some(Side::White))];

fn word_for<T: PartialEq>(words: &[(&'static str, T)], meaning: T) -> &'static str {
    words.iter().find(|(_, it)| *it == meaning).map_or("", |(word, _)| word)
}

fn meaning_of<T: Copy>(words: &[(&str, T)], word: &str) -> Option<T> {
    words.iter().find(|(it, _)| *it == word).map(|&(_, meaning)| meaning)
}

/// The board row by row, a space, and the side to move.
fn position_text(setup: &Setup) -> String {
    let piece = |square| setup.pieces.iter().find(|(it, _)| *it == square).map(|&(_, side)| side);
    let board: String =
        Square::all(setup.variant.size()).map(|square| word_for(&PIECES, piece(square))).collect();
    format!("{board} {}", setup.turn.word())
}

fn clocks_text(clocks: Clocks) -> String {
    format!("{} {}", clocks.black.as_millis(), clocks.white.as_millis())
}

impl fmt::Display for Message {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let proposal = |proposal: &Proposal| word_for(&PROPOSALS, *proposal);
        match self {
            Self::Hello { code, name } => {
                write!(f, "turbo-othello {VERSION} {code} {}", printable(name))
            }
            Self::ForeignHello => write!(f, "turbo-othello 0"),
            Self::Play(serial, square) => write!(f, "play {serial} {}", square.letters()),
            Self::Resign(serial) => write!(f, "resign {serial}"),
            Self::Seen(serial, checksum) => write!(f, "seen {serial} {}", checksum.0),
            Self::Refuse(Denial::Version(version)) => write!(f, "refuse version {version}"),
            Self::Refuse(Denial::Code) => write!(f, "refuse code"),
            Self::Refuse(Denial::Taken) => write!(f, "refuse taken"),
            Self::Name(side, name) => write!(f, "name {} {}", side.word(), printable(name)),
            Self::Game { serial, guest, checksum, record } => {
                write!(f, "game {serial} {} {} ", checksum.0, guest.word())?;
                write_record(f, record)
            }
            Self::Step { serial, clocks, checksum, step } => {
                write!(f, "step {serial} {} {} ", checksum.0, clocks_text(*clocks))?;
                match *step {
                    Step::Place(square) => write!(f, "move {}", square.letters()),
                    Step::End(ending) => write!(f, "end {}", word_for(&ENDINGS, Some(ending))),
                    Step::TakeBack(side) => write!(f, "back {}", side.word()),
                }
            }
            Self::Offer(serial, it) => write!(f, "offer {serial} {}", proposal(it)),
            Self::Accept(serial, it) => write!(f, "accept {serial} {}", proposal(it)),
            Self::Decline(serial, it) => write!(f, "decline {serial} {}", proposal(it)),
            Self::Ping => write!(f, "ping"),
            Self::Bye(reason) => write!(f, "bye {}", printable(reason)),
        }
    }
}

fn write_record(f: &mut fmt::Formatter<'_>, record: &Record) -> fmt::Result {
    write!(f, "{} ", record.id.map_or(0, |id| id.0))?;
    match record.start.variant {
        Variant::Othello => write!(f, "othello ")?,
        Variant::Gomoku { size, rule } => write!(f, "gomoku {size} {} ", rule.word())?,
    }
    let limit = record.time_limit.unwrap_or_default().as_millis();
    write!(f, "{} {limit} {}", position_text(&record.start), clocks_text(record.time_used))?;
    // The protocol has no words for the endings that only other programs' records have.
    let ending = record.ending.map(|ending| match (ending, ending.outcome()) {
        (Ending::OutOfTime(_), _) | (_, Outcome::Draw) => ending,
        (_, Outcome::Win(winner)) => Ending::Resigned(winner.opponent()),
    });
    write!(f, " {}", word_for(&ENDINGS, ending))?;
    record.moves.iter().try_for_each(|mv| match mv {
        Move::Place(square) => write!(f, " {}", square.letters()),
        Move::Pass => write!(f, " pass"),
    })
}

impl Message {
    /// `None` for anything but a whole, well-formed line.
    pub fn parse(line: &str) -> Option<Message> {
        let mut words = Words(line.trim_end().split(' '));
        let message = match words.next()? {
            "turbo-othello" => match words.parse()? {
                VERSION => Message::Hello { code: words.parse()?, name: words.rest() },
                _ => return Some(Message::ForeignHello),
            },
            "play" => Message::Play(words.parse()?, Square::from_letters(words.next()?)?),
            "resign" => Message::Resign(words.parse()?),
            "seen" => Message::Seen(words.parse()?, Checksum(words.parse()?)),
            "refuse" => Message::Refuse(match words.next()? {
                "version" => Denial::Version(words.parse()?),
                word => meaning_of(&[("code", Denial::Code), ("taken", Denial::Taken)], word)?,
            }),
            "name" => Message::Name(words.side()?, words.rest()),
            "game" => Message::Game {
                serial: words.parse()?,
                checksum: Checksum(words.parse()?),
                guest: words.side()?,
                record: Box::new(words.record()?),
            },
            "step" => Message::Step {
                serial: words.parse()?,
                checksum: Checksum(words.parse()?),
                clocks: words.clocks()?,
                step: match words.next()? {
                    "move" => Step::Place(Square::from_letters(words.next()?)?),
                    "end" => Step::End(words.one_of(&ENDINGS)??),
                    "back" => Step::TakeBack(words.side()?),
                    _ => return None,
                },
            },
            "offer" => Message::Offer(words.parse()?, words.one_of(&PROPOSALS)?),
            "accept" => Message::Accept(words.parse()?, words.one_of(&PROPOSALS)?),
            "decline" => Message::Decline(words.parse()?, words.one_of(&PROPOSALS)?),
            "ping" => Message::Ping,
            "bye" => Message::Bye(words.rest()),
            _ => return None,
        };
        words.next().is_none().then_some(message)
    }
}

/// The words of a line that have not been read yet.
struct Words<'a>(Split<'a, char>);

impl<'a> Words<'a> {
    fn next(&mut self) -> Option<&'a str> {
        self.0.next()
    }

    fn rest(&mut self) -> String {
        printable(&self.0.by_ref().collect::<Vec<_>>().join(" "))
    }

    fn parse<T: FromStr>(&mut self) -> Option<T> {
        self.next()?.parse().ok()
    }

    fn one_of<T: Copy>(&mut self, words: &[(&str, T)]) -> Option<T> {
        meaning_of(words, self.next()?)
    }

    fn side(&mut self) -> Option<Side> {
        self.one_of(&Side::BOTH.map(|side| (side.word(), side)))
    }

    fn time(&mut self) -> Option<Duration> {
        self.parse().map(Duration::from_millis)
    }

    fn clocks(&mut self) -> Option<Clocks> {
        Some(BySide { black: self.time()?, white: self.time()? })
    }

    fn setup(&mut self) -> Option<Setup> {
        let variant = match self.one_of(&Kind::ALL.map(|kind| (kind.word(), kind)))? {
            Kind::Othello => Variant::Othello,
            Kind::Gomoku => Variant::Gomoku {
                size: self.parse().filter(|size| Variant::GOMOKU_SIZES.contains(size))?,
                rule: self.one_of(&Rule::ALL.map(|rule| (rule.word(), rule)))?,
            },
        };
        let board = self.next().filter(|it| it.len() == usize::from(variant.size()).pow(2))?;
        let mut pieces = Vec::new();
        for (index, square) in Square::all(variant.size()).enumerate() {
            let piece = meaning_of(&PIECES, board.get(index..=index)?)?;
            pieces.extend(piece.map(|side| (square, side)));
        }
        Some(Setup { variant, pieces, turn: self.side()? })
    }

    fn record(&mut self) -> Option<Record> {
        let id = Some(GameId(self.parse()?));
        let mut record = Record { id, ..Record::new(self.setup()?) };
        record.time_limit = Some(self.time()?).filter(|limit| !limit.is_zero());
        record.time_used = self.clocks()?;
        record.ending = self.one_of(&ENDINGS)?;
        while let Some(word) = self.next() {
            let mv =
                if word == "pass" { Move::Pass } else { Move::Place(Square::from_letters(word)?) };
            record.moves.push(mv);
        }
        Some(record)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::full_game::play::timeline::Timeline;

    #[test]
    fn the_lines_of_the_manual_are_read_and_written_unchanged() {
        let manual = include_str!("../../../../docs/network.md");
        let example =
            manual.lines().filter_map(|it| it.strip_prefix("G: ").or(it.strip_prefix("H: ")));
        let mut timeline = None;
        for line in example {
            let message = Message::parse(line).unwrap_or_else(|| panic!("{line}"));
            assert_eq!(message.to_string().trim_end(), line);
            let stated = match message {
                Message::Game { record, checksum, .. } => {
                    timeline = Timeline::new(*record.clone()).ok();
                    checksum
                }
                Message::Step { step, checksum, .. } => {
                    timeline.as_mut().unwrap().apply(step).unwrap();
                    checksum
                }
                _ => continue,
            };
            assert_eq!(stated, Checksum::of(timeline.as_ref().unwrap().position()), "{line}");
        }
        assert!(timeline.unwrap().outcome().is_some());
    }

    #[test]
    fn the_largest_game_fits_in_a_line() {
        let variant = Variant::Gomoku { size: 22, rule: Rule::Freestyle };
        // Under Renju, Black may have to pass between all of White's last moves.
        let moves = Square::all(22).map(Move::Place).chain([Move::Pass; 242]).collect();
        let (id, start) = (Some(GameId(u64::MAX)), Setup::usual(variant, Side::White));
        let record = Box::new(Record { moves, id, ..Record::new(start) });
        let game = Message::Game { serial: 1, guest: Side::Black, checksum: Checksum(0), record };
        assert!(game.to_string().len() < LONGEST_LINE - 200);
        assert_eq!(Message::parse(&game.to_string()), Some(game));
    }

    #[test]
    fn a_malformed_line_is_no_message() {
        for line in [
            "",
            "ping ping",
            "play 1",
            "play -1 aa",
            "play 1 a1",
            "play 1 é",
            "offer 1 tea",
            "step 1 1 1 1 end -",
            "turbo-othello 1 12345 Ann",
            "game 1 1 white 1 gomoku 255 renju - black 0 0 0 -",
            "game 1 1 white 1 gomoku 5 renju é----------------------- black 0 0 0 -",
        ] {
            assert_eq!(Message::parse(line), None, "{line}");
        }
    }
}
