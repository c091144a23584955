//! Who sits where in a game that is about to start, and under what name.

use std::time::Duration;

use crate::game::{BySide, Level, Setup, Side, Variant};
use crate::record::{Record, Seat, printable};
use crate::store::{Choices, SeatChoice};

/// The record of a game that has yet to begin. Change its `start` to play from another position.
pub(crate) fn new_game(choices: &Choices) -> Record {
    let seat = |player| match player {
        SeatChoice::Human => Seat::Human,
        SeatChoice::Computer => Seat::Computer(choices.level),
    };
    let variant = Variant::new(choices.game, choices.size, choices.rule);
    Record {
        names: BySide { black: choices.black_name.clone(), white: choices.white_name.clone() },
        seats: Some(BySide { black: seat(choices.black), white: seat(choices.white) }),
        time_limit: choices.clock_minutes.map(|it| Duration::from_secs(60 * u64::from(it.get()))),
        ..Record::new(Setup::usual(variant, choices.first))
    }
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

/// Changes the seats of a game. A name that was made up for an old seat goes with it.
pub(crate) fn reseat(record: &mut Record, seats: BySide<Seat>) {
    if let Some(old_seats) = record.seats.replace(seats) {
        for side in Side::BOTH {
            if record.names[side] == made_up_name(old_seats, side) {
                record.names[side].clear();
            }
        }
    }
}

/// The names of `record`, fit to be shown: none empty, and none with a control character.
pub(super) fn names(record: &Record, seats: BySide<Seat>) -> BySide<String> {
    BySide::from_fn(|side| match printable(&record.names[side]) {
        name if name.is_empty() => made_up_name(seats, side),
        name => name,
    })
}

pub(super) fn computer_name(level: Level) -> String {
    format!("Computer level {level}")
}

/// Network seats are named as the host sees them, since the host names both.
fn made_up_name(seats: BySide<Seat>, side: Side) -> String {
    match (seats[side], seats[side.opponent()]) {
        (Seat::Computer(level), _) => computer_name(level),
        (Seat::Remote, _) => "Guest".to_owned(),
        (Seat::Human, Seat::Remote) => "Host".to_owned(),
        (Seat::Human, Seat::Computer(_)) => "Player".to_owned(),
        (Seat::Human, Seat::Human) => format!("Player {}", if side == Side::Black { 1 } else { 2 }),
    }
}
