//! Setting up a game.

use std::num::NonZeroU16;

use super::{or_cancel, rule_name};
use crate::game::{Kind, Level, Rule, Side, Variant};
use crate::play::new_game;
use crate::store::{Choices, Player};
use crate::ui::widgets::{Answer, Choice, Dialog, Field, TextBox};
use crate::ui::{Flow, Ui};

const LEVELS: [&str; 8] =
    ["beginner", "easy", "casual", "keen", "club", "strong", "expert", "full strength"];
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
        let sizes = Variant::GOMOKU_SIZES.map(|size| (size, format!("{size} x {size}")));
        let mut limits: Vec<Option<NonZeroU16>> = MINUTES.map(NonZeroU16::new).into();
        if !limits.contains(&choices.clock_minutes) {
            limits.push(choices.clock_minutes);
        }
        let limit = |minutes: Option<NonZeroU16>| match minutes {
            None => (minutes, "No limit".to_owned()),
            Some(count) => (minutes, format!("{count} min each")),
        };
        GameFields {
            game: Choice::new("Game", Kind::ALL.map(|kind| (kind, kind.to_string())), choices.game),
            size: Choice::new("Board", sizes, choices.size),
            rule: Choice::new("Rule", Rule::ALL.map(|rule| (rule, rule_name(rule))), choices.rule),
            first: side_field("First move", choices.first),
            clock: Choice::new("Time", limits.into_iter().map(limit), choices.clock_minutes),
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
        Choices {
            game,
            size,
            rule,
            first: self.first.value(),
            clock_minutes: self.clock.value(),
            ..rest
        }
    }
}

pub fn side_field(label: &'static str, side: Side) -> Choice<Side> {
    Choice::new(label, Side::BOTH.map(|side| (side, side.to_string())), side)
}

impl Ui<'_> {
    pub(in crate::ui) fn new_game(&mut self) -> Flow {
        let last = self.settings.values.new_game.clone();
        let players = [(Player::Human, "Human"), (Player::Computer, "Computer")];
        let levels = (1..)
            .map_while(Level::new)
            .zip(LEVELS)
            .map(|(level, name)| (level, format!("{level}: {name}")));
        let mut game = GameFields::new(&last);
        let mut black = Choice::new("Black", players, last.black);
        let mut white = Choice::new("White", players, last.white);
        let mut black_name = TextBox::new("  Name", &last.black_name, "optional");
        let mut white_name = TextBox::new("  Name", &last.white_name, "optional");
        let mut level = Choice::new("Level", levels, last.level);

        let mut dialog = Dialog::new("New game", 472, &or_cancel("&Start"));
        loop {
            level.is_enabled = [black.value(), white.value()].contains(&Player::Computer);
            let mut fields = game.fields();
            fields.extend([
                &mut black as &mut dyn Field,
                &mut black_name,
                &mut white,
                &mut white_name,
                &mut level,
            ]);
            match self.step(&mut dialog, &mut fields)? {
                Some(Answer::Pressed(())) => break,
                Some(Answer::Cancelled) => return Ok(()),
                None => {}
            }
        }
        self.start_with(game.choices(Choices {
            black: black.value(),
            white: white.value(),
            black_name: black_name.value(),
            white_name: white_name.value(),
            level: level.value(),
            ..last
        }))
    }

    /// Starts a game of this kind with the last choices, and asks nothing.
    pub(in crate::ui) fn switch_to(&mut self, game: Kind) -> Flow {
        self.start_with(Choices { game, ..self.settings.values.new_game.clone() })
    }

    fn start_with(&mut self, choices: Choices) -> Flow {
        if self.may_leave()? && self.start(new_game(&choices))? {
            self.settings.values.new_game = choices;
            self.apply_settings();
        }
        Ok(())
    }
}
