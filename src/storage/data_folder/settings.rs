//! What the user has chosen, and how each choice is spelled in the settings file.

use std::num::NonZeroU16;
use std::ops::RangeInclusive;

use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use crate::games::{Kind, Level, Rule, Side, Variant};

/// Everything that is remembered from one run to the next.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(crate) struct Settings {
    /// The code of the window's language, unless it is the system's.
    pub language: Option<String>,
    pub sound: bool,
    pub background: Background,
    pub pieces: Pieces,
    pub show_legal_moves: bool,
    pub show_values: bool,
    pub move_numbers: bool,
    pub animation: bool,
    pub gomoku_rules_shown: bool,
    /// The width and the height, if the user has changed them.
    pub window_size: Option<(u16, u16)>,
    pub new_game: Choices,
    /// The folder that the file dialog showed last.
    pub records_folder: Option<String>,
    pub last_join: LastJoin,
    /// The name that was last given in the Host or the Join dialog.
    pub network_name: Option<String>,
    pub last_import: Option<LastImport>,
}

impl Default for Settings {
    fn default() -> Settings {
        Settings {
            language: None,
            sound: true,
            background: Background::Natural,
            pieces: Pieces::BlackAndWhite,
            show_legal_moves: true,
            show_values: false,
            move_numbers: false,
            animation: true,
            gomoku_rules_shown: false,
            window_size: None,
            new_game: Choices::default(),
            records_folder: None,
            last_join: LastJoin::default(),
            network_name: None,
            last_import: None,
        }
    }
}

/// The colour of the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Background {
    /// Felt for Othello, and wood for Gomoku.
    Natural,
    Blue,
    Green,
    Black,
    Cyan,
    Brown,
    Grey,
}

impl Background {
    pub const ALL: [Background; 7] =
        [Self::Natural, Self::Blue, Self::Green, Self::Black, Self::Cyan, Self::Brown, Self::Grey];
}

/// The colours of the two sides' pieces.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[allow(clippy::enum_variant_names)]
pub(crate) enum Pieces {
    BlackAndWhite,
    /// As in the C program.
    GreyAndWhite,
    WhiteAndRed,
    BlueAndYellow,
}

impl Pieces {
    pub const ALL: [Pieces; 4] =
        [Self::BlackAndWhite, Self::GreyAndWhite, Self::WhiteAndRed, Self::BlueAndYellow];
}

/// The answers to "New game".
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(crate) struct Choices {
    #[serde(with = "word")]
    pub game: Kind,
    #[serde(deserialize_with = "board_size")]
    pub size: u8,
    #[serde(with = "word")]
    pub rule: Rule,
    pub black: SeatChoice,
    pub white: SeatChoice,
    #[serde(with = "level")]
    pub level: Level,
    /// Empty for a name that the program makes up.
    pub black_name: String,
    pub white_name: String,
    #[serde(with = "word")]
    pub first: Side,
    /// Each side's time for the whole game.
    pub clock_minutes: Option<NonZeroU16>,
}

impl Default for Choices {
    fn default() -> Choices {
        Choices {
            game: Kind::Othello,
            size: Variant::USUAL_GOMOKU_SIZE,
            rule: Rule::default(),
            black: SeatChoice::Human,
            white: SeatChoice::Computer,
            level: Level::DEFAULT,
            black_name: String::new(),
            white_name: String::new(),
            first: Side::Black,
            clock_minutes: None,
        }
    }
}

/// What was last typed into the Join dialog.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(crate) struct LastJoin {
    pub host: String,
    pub code: String,
}

/// The last import that added games to the history, so that it can be taken back.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct LastImport {
    pub file: String,
    pub ids: RangeInclusive<i64>,
}

/// Who is chosen to play a side.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum SeatChoice {
    Human,
    Computer,
}

fn board_size<'de, D: Deserializer<'de>>(from: D) -> Result<u8, D::Error> {
    let size = Some(u8::deserialize(from)?).filter(|size| Variant::GOMOKU_SIZES.contains(size));
    size.ok_or_else(|| Error::custom("a board has from 5 to 22 lines"))
}

mod level {
    use super::*;

    pub fn serialize<S: Serializer>(level: &Level, to: S) -> Result<S::Ok, S::Error> {
        to.serialize_u8(level.number())
    }

    pub fn deserialize<'de, D: Deserializer<'de>>(from: D) -> Result<Level, D::Error> {
        u8::deserialize(from)?.to_string().parse().map_err(Error::custom)
    }
}

/// Spells the types of `game` by their words. Deriving `Serialize` for them instead would make
/// `serde` a part of the public API.
mod word {
    use super::*;

    pub trait Word: Copy + 'static {
        const CHOICES: &[Self];
        const WORD: fn(Self) -> &'static str;
    }

    impl Word for Kind {
        const CHOICES: &[Kind] = &Kind::ALL;
        const WORD: fn(Kind) -> &'static str = Kind::word;
    }

    impl Word for Rule {
        const CHOICES: &[Rule] = &Rule::ALL;
        const WORD: fn(Rule) -> &'static str = Rule::word;
    }

    impl Word for Side {
        const CHOICES: &[Side] = &Side::BOTH;
        const WORD: fn(Side) -> &'static str = Side::word;
    }

    pub fn serialize<T: Word, S: Serializer>(value: &T, to: S) -> Result<S::Ok, S::Error> {
        to.serialize_str(T::WORD(*value))
    }

    pub fn deserialize<'de, T: Word, D: Deserializer<'de>>(from: D) -> Result<T, D::Error> {
        let word = String::deserialize(from)?;
        let known = T::CHOICES.iter().copied().find(|&choice| T::WORD(choice) == word);
        known.ok_or_else(|| Error::custom(format!("unknown word `{word}`")))
    }
}
