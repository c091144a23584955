//! Who plays which side of a game, and under what name.

use std::time::Duration;

use crate::games::openings::Opening;
use crate::games::{BySide, Level, Setup, Side, Variant};
use crate::language::say;
use crate::storage::data_folder::{Choices, SeatChoice};
use crate::storage::record::{Record, Seat};
use crate::text::printable;

pub(super) const TWO_HUMANS: BySide<Seat> = BySide { black: Seat::Human, white: Seat::Human };

/// What the user has asked of the seats. Whatever is left open stays as it was.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct SeatRequest {
    pub choices: BySide<Option<SeatChoice>>,
    pub level: Option<Level>,
    /// One side is for a guest on another machine.
    pub is_hosting: bool,
}

impl SeatRequest {
    /// The side that the host has asked for.
    pub fn hosts_side(&self) -> Option<Side> {
        Side::BOTH.into_iter().find(|&side| self.choices[side].is_some())
    }

    /// The seats of a new game: the computer has White, unless it has been given Black.
    pub fn seats_for_new_game(&self) -> BySide<Seat> {
        let has_black = self.choices.black == Some(SeatChoice::Computer);
        let white = if has_black { Seat::Human } else { Seat::Computer(Level::DEFAULT) };
        self.seats_after(BySide { white, ..TWO_HUMANS })
    }

    /// The seats of a game that is resumed or opened. Where the record has none it is between two
    /// people, unless a level asks for the computer.
    pub fn seats_for(&self, record: &Record) -> BySide<Seat> {
        match record.seats {
            None if self.level.is_some() => self.seats_for_new_game(),
            seats => self.seats_after(seats.unwrap_or(TWO_HUMANS)),
        }
    }

    fn seats_after(&self, before: BySide<Seat>) -> BySide<Seat> {
        let had = if before.black == Seat::Remote { Side::White } else { Side::Black };
        let guest = self.is_hosting.then(|| self.hosts_side().unwrap_or(had).opponent());
        let computer = |level: Level| Seat::Computer(self.level.unwrap_or(level));
        BySide::from_fn(|side| match (self.choices[side], before[side]) {
            _ if guest == Some(side) => Seat::Remote,
            (Some(SeatChoice::Human), _) => Seat::Human,
            (None, _) if self.is_hosting => Seat::Human,
            (_, Seat::Computer(level)) => computer(level),
            (Some(SeatChoice::Computer), _) => computer(Level::DEFAULT),
            (None, seat) => seat,
        })
    }
}

/// The record of a game that has yet to begin. Change its `start` to play from another position.
pub(crate) fn new_game(choices: &Choices) -> Record {
    let request = SeatRequest {
        choices: BySide { black: Some(choices.black), white: Some(choices.white) },
        level: Some(choices.level),
        is_hosting: false,
    };
    let variant = Variant::new(choices.game, choices.size, choices.rule);
    Record {
        names: BySide { black: choices.black_name.clone(), white: choices.white_name.clone() },
        seats: Some(request.seats_for_new_game()),
        time_limit: choices.clock_minutes.map(|it| Duration::from_secs(60 * u64::from(it.get()))),
        ..Record::new(Setup::usual(variant, choices.first))
    }
}

/// Gives a new game the moves of `opening`. Open it like a record from a file: its players have not
/// made these moves, so it is not ranked, and it is not logged before somebody plays on.
pub(crate) fn play_opening(record: &mut Record, opening: Opening) {
    record.moves = opening.moves(record.start.turn);
}

/// A new game between the players of `record`, on the same terms.
pub(crate) fn same_again(record: &Record) -> Record {
    let Record { start, names, seats, time_limit, .. } = record.clone();
    Record { names, seats, time_limit, ..Record::new(Setup::usual(start.variant, start.turn)) }
}

/// Gives each player the other colour.
pub(crate) fn change_sides(record: &mut Record) {
    std::mem::swap(&mut record.names.black, &mut record.names.white);
    record.seats = record.seats.map(|seats| BySide::from_fn(|side| seats[side.opponent()]));
}

/// Changes the seats of a game, and the `names` that are not empty. The computer does not go on
/// under a person's name, nor a person under the computer's. A game in which somebody takes
/// over another player's moves is not ranked.
pub(crate) fn reseat(record: &mut Record, seats: BySide<Seat>, names: BySide<String>) {
    let (old_seats, old_names) = (record.seats.unwrap_or(TWO_HUMANS), given_names(record));
    let is_computer = |seat: Seat| matches!(seat, Seat::Computer(_) | Seat::Program);
    for side in Side::BOTH {
        let (name, old_name) = (printable(&names[side]), &old_names[side]);
        let is_other_kind = is_computer(seats[side]) != is_computer(old_seats[side]);
        let is_renamed = !name.is_empty() && !old_name.is_empty() && name != *old_name;
        let is_other_player = seats[side] != old_seats[side] || is_renamed;
        record.is_unranked |= is_other_player && record.moves_of(side).next().is_some();
        let is_kept = name.is_empty() && !is_other_kind;
        record.names[side] = if is_kept { old_name.clone() } else { name };
    }
    record.seats = Some(seats);
}

/// The names of `record`, with those that the program made up left empty.
pub(crate) fn given_names(record: &Record) -> BySide<String> {
    BySide::from_fn(|side| match printable(&record.names[side]) {
        name if record.seats.is_some_and(|seats| name == made_up_name(seats, side)) => {
            String::new()
        }
        name => name,
    })
}

/// Gives `record` seats, and names that are fit to be shown: not empty, and all printable.
pub(super) fn fill_in(record: &mut Record) {
    let seats = *record.seats.get_or_insert(TWO_HUMANS);
    record.names = BySide::from_fn(|side| match printable(&record.names[side]) {
        name if name.is_empty() => made_up_name(seats, side),
        name => name,
    });
}

/// The name of a player who has given none. It is stored and ranked, so it is the same in every
/// language.
#[derive(Clone, Copy)]
pub(crate) enum MadeUpName {
    Computer(Level),
    Guest,
    Host,
    OnlyHuman,
    Human(u8),
}

impl MadeUpName {
    pub fn of(name: &str) -> Option<MadeUpName> {
        use MadeUpName::*;
        let level = name.rsplit(' ').next().and_then(|word| word.parse().ok());
        let mut all =
            [Guest, Host, OnlyHuman, Human(1), Human(2)].into_iter().chain(level.map(Computer));
        all.find(|it| it.stored() == name)
    }

    pub(super) fn stored(self) -> String {
        match self {
            MadeUpName::Computer(level) => format!("Computer level {level}"),
            MadeUpName::Guest => "Guest".to_owned(),
            MadeUpName::Host => "Host".to_owned(),
            MadeUpName::OnlyHuman => "Player".to_owned(),
            MadeUpName::Human(number) => format!("Player {number}"),
        }
    }
}

/// Network seats are named as the host sees them, since the host names both.
fn made_up_name(seats: BySide<Seat>, side: Side) -> String {
    match (seats[side], seats[side.opponent()]) {
        (Seat::Computer(level), _) => MadeUpName::Computer(level),
        (Seat::Remote, _) => MadeUpName::Guest,
        (Seat::Human, Seat::Remote) => MadeUpName::Host,
        (Seat::Human, Seat::Computer(_) | Seat::Program) => MadeUpName::OnlyHuman,
        (Seat::Human, Seat::Human) | (Seat::Program, _) => {
            MadeUpName::Human(if side == Side::Black { 1 } else { 2 })
        }
    }
    .stored()
}

/// A player's name as it is shown. One that the program made up is stored in English.
pub(crate) fn shown_name(name: &str) -> String {
    match MadeUpName::of(name) {
        Some(MadeUpName::Computer(level)) => say::computer_level(level),
        Some(MadeUpName::Guest) => say::guest().to_owned(),
        Some(MadeUpName::Host) => say::host().to_owned(),
        Some(MadeUpName::OnlyHuman) => say::only_player().to_owned(),
        Some(MadeUpName::Human(number)) => say::numbered_player(number),
        None => name.to_owned(),
    }
}
