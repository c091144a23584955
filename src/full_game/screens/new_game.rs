//! Setting up a game: what is played, and by whom.

use std::num::NonZeroU16;

use super::dialogs::Desktop;
use super::dialogs::openings::choose_opening;
use super::state::Ui;
use crate::full_game::Origin;
use crate::full_game::play::{Session, given_names, new_game, play_opening, reseat};
use crate::games::{BySide, Kind, Level, Rule, Rules, Setup, Side, Variant};
use crate::language::{Label, say};
use crate::storage::data_folder::{Choices, SeatChoice};
use crate::storage::record::{Record, Seat};
use crate::widgets::{
    Answer, Choice, Dialog, Events, Field, Flow, TextBox, capitalised, or_cancel,
};

#[rustfmt::skip]
const LEVELS: [Label; 8] = [
    say::level_beginner, say::level_easy, say::level_casual, say::level_keen,
    say::level_club, say::level_strong, say::level_expert, say::level_full_strength,
];
const MINUTES: [u16; 10] = [0, 1, 2, 3, 5, 10, 15, 20, 30, 60];

/// The fields that say what is played, which a host fills in too.
pub struct GameFields {
    game: Choice<Kind>,
    size: Choice<u8>,
    rule: Choice<Rule>,
    first: Choice<Side>,
    clock: Choice<Option<NonZeroU16>>,
}

impl GameFields {
    pub fn new(choices: &Choices) -> GameFields {
        let mut limits: Vec<Option<NonZeroU16>> = MINUTES.map(NonZeroU16::new).into();
        if !limits.contains(&choices.clock_minutes) {
            limits.push(choices.clock_minutes);
        }
        let limit = |minutes: Option<NonZeroU16>| {
            minutes.map_or(say::choice_no_limit().to_owned(), say::minutes_each)
        };
        let sizes = Variant::GOMOKU_SIZES;
        GameFields {
            game: Choice::among(say::field_game(), Kind::ALL, Kind::words, choices.game),
            size: Choice::among(say::field_board(), sizes, say::board_size, choices.size),
            rule: rule_field(choices.rule),
            first: Choice::among(say::field_first_move(), Side::BOTH, Side::words, choices.first),
            clock: Choice::among(say::field_time(), limits, limit, choices.clock_minutes),
        }
    }

    pub fn fields(&mut self) -> Vec<&mut dyn Field> {
        let is_gomoku = self.game.value() == Kind::Gomoku;
        (self.size.is_enabled, self.rule.is_enabled) = (is_gomoku, is_gomoku);
        vec![&mut self.game, &mut self.size, &mut self.rule, &mut self.first, &mut self.clock]
    }

    /// `rest`, with what these fields say.
    pub fn choices(&self, rest: Choices) -> Choices {
        let (game, size, rule) = (self.game.value(), self.size.value(), self.rule.value());
        let (first, clock_minutes) = (self.first.value(), self.clock.value());
        Choices { game, size, rule, first, clock_minutes, ..rest }
    }
}

pub fn rule_field(rule: Rule) -> Choice<Rule> {
    Choice::among(say::field_rule(), Rule::ALL, |rule: Rule| capitalised(rule.words()), rule)
}

/// The fields that say who plays.
struct PlayerFields {
    seats: BySide<Choice<SeatChoice>>,
    names: BySide<TextBox>,
    level: Choice<Level>,
}

impl PlayerFields {
    fn new(choices: &Choices) -> PlayerFields {
        let players = [
            (SeatChoice::Human, say::choice_human()),
            (SeatChoice::Computer, say::choice_computer()),
        ];
        let name = |label: &'static str, name: &str| TextBox::new(label, name, say::hint_name());
        let levels = (1..)
            .map_while(Level::new)
            .zip(LEVELS)
            .map(|(level, name)| (level, say::level_with_name(level, name())));
        PlayerFields {
            seats: BySide {
                black: Choice::new(say::field_black(), players, choices.black),
                white: Choice::new(say::field_white(), players, choices.white),
            },
            names: BySide {
                black: name(say::field_blacks_name(), &choices.black_name),
                white: name(say::field_whites_name(), &choices.white_name),
            },
            level: Choice::new(say::field_level(), levels, choices.level),
        }
    }

    fn fields(&mut self) -> Vec<&mut dyn Field> {
        let PlayerFields { seats, names, level } = self;
        level.is_enabled =
            [seats.black.value(), seats.white.value()].contains(&SeatChoice::Computer);
        vec![&mut seats.black, &mut names.black, &mut seats.white, &mut names.white, level]
    }

    /// `rest`, with what these fields say.
    fn choices(&self, rest: Choices) -> Choices {
        let (black, white) = (self.seats.black.value(), self.seats.white.value());
        let (black_name, white_name) = (self.names.black.value(), self.names.white.value());
        Choices { black, white, black_name, white_name, level: self.level.value(), ..rest }
    }
}

/// `last`, with the game, the seats and the time limit of the game on the board.
pub fn like(session: &Session, last: Choices) -> Choices {
    let variant = session.position().variant();
    let (size, rule) = match variant {
        Variant::Othello => (last.size, last.rule),
        Variant::Gomoku { size, rule } => (size, rule),
    };
    let level =
        |side| if let Seat::Computer(level) = session.seat(side) { Some(level) } else { None };
    let [black, white] = Side::BOTH.map(|side| match session.seat(side) {
        Seat::Human | Seat::Remote => SeatChoice::Human,
        Seat::Computer(_) | Seat::Program => SeatChoice::Computer,
    });
    let minutes = session.record().time_limit.map(|limit| limit.as_secs().div_ceil(60));
    Choices {
        game: variant.kind(),
        size,
        rule,
        black,
        white,
        level: Side::BOTH.into_iter().find_map(level).unwrap_or(last.level),
        clock_minutes: minutes.and_then(|minutes| NonZeroU16::new(minutes.try_into().ok()?)),
        ..last
    }
}

impl Ui<'_> {
    pub fn new_game(&mut self) -> Flow {
        let last = self.next_game.clone();
        let (mut game, mut players) = (GameFields::new(&last), PlayerFields::new(&last));
        let mut dialog = Dialog::new(say::title_new_game(), 472, &or_cancel(say::button_start()));
        loop {
            let mut fields = game.fields();
            fields.extend(players.fields());
            match self.step(&mut dialog, &mut fields)? {
                Some(Answer::Pressed(())) => {
                    return self.start_with(game.choices(players.choices(last)));
                }
                Some(Answer::Cancelled) => return Ok(()),
                None => {}
            }
        }
    }

    /// Changes who plays the game on the board, such as one from a file or from the port.
    pub fn change_players(&mut self) -> Flow {
        let names = given_names(&self.session.record());
        let mut players = PlayerFields::new(&Choices {
            black_name: names.black,
            white_name: names.white,
            ..like(&self.session, self.next_game.clone())
        });
        let mut dialog = Dialog::beside_board(say::title_players(), &or_cancel(say::button_ok()));
        loop {
            match self.step(&mut dialog, &mut players.fields())? {
                Some(Answer::Pressed(())) => break,
                Some(Answer::Cancelled) => return Ok(()),
                None => {}
            }
        }
        let Record { seats, names, .. } = new_game(&players.choices(Choices::default()));
        let mut record = self.session.record();
        let seats = BySide::from_fn(|side| seats.map_or(Seat::Human, |it| it[side]));
        reseat(&mut record, seats, names.clone());
        // A name that was rubbed out is made up again.
        self.start(Record { names, ..record }).map(drop)
    }

    /// Goes over to another game, or explains why it cannot be played.
    pub fn start(&mut self, record: Record) -> Flow<bool> {
        let result = self.session.start(record);
        Ok(self.or_explain(say::title_cannot_play_this(), result)?.is_some())
    }

    /// Goes over to a game from a file or from the history, to look at or to play on.
    pub fn open_game(&mut self, record: Record, origin: Origin) -> Flow<bool> {
        let is_foreign = record.seats.is_none() && !record.moves.is_empty();
        let note = record.assumption().map(say::rule_assumed);
        let note = note.or(is_foreign.then(|| say::how_to_study().to_owned()));
        let result = self.session.open(record, origin);
        if let Some(note) = note.filter(|_| result.is_ok()) {
            self.catch_up(); // The start of a game wipes the note.
            self.scene.note = note;
        }
        Ok(self.or_explain(say::title_cannot_play_this(), result)?.is_some())
    }

    /// Starts a game on the present board, with the last choices of players and time.
    pub fn start_from_opening(&mut self) -> Flow {
        let variant = self.session.position().variant();
        let Some(opening) = choose_opening(self, variant)? else { return Ok(()) };
        let start = Setup::usual(variant, self.next_game.first);
        let mut record = Record { start, ..new_game(&self.next_game) };
        play_opening(&mut record, opening);
        self.open_game(record, Origin::Nowhere).map(drop)
    }

    /// Starts a game between the same players, unless there is nothing to play.
    pub fn play_from(&mut self, setup: &Setup) -> Flow<bool> {
        let Record { names, seats, time_limit, .. } = self.session.record();
        let record = Record { names, seats, time_limit, ..Record::new(setup.clone()) };
        if record.outcome().is_some() {
            self.message(say::title_cannot_play_this(), say::position_is_over())?;
            return Ok(false);
        }
        self.start(record)
    }

    fn start_with(&mut self, choices: Choices) -> Flow {
        if self.may_leave()? && self.start(new_game(&choices))? {
            self.next_game = choices.clone();
            self.settings.values.new_game = choices;
            self.apply_settings();
        }
        Ok(())
    }
}
