//! Play on standard input and output.
//!
//! The loop here takes turns between `report`, which prints what has happened, and `dialogue`,
//! which asks for the next line and acts on it.

mod dialogue;
mod input;
mod notation;
mod report;
mod state;
mod text;

use std::io::{self, Write};
use std::time::Instant;

use crate::full_game::play::Session;
use crate::language::say;
use input::Input;
use state::{Console, Next};

/// How the game came to be on the board.
pub(crate) struct Launch {
    /// It is the game that an earlier run left unfinished.
    pub is_resumed: bool,
    /// No option has said who plays which side.
    pub may_choose_sides: bool,
}

/// Plays until the user quits or the input ends.
pub(crate) fn play(session: Session, launch: Launch) -> anyhow::Result<()> {
    let mut console = Console {
        is_network: session.link().is_some(),
        session,
        input: Input::open()?,
        out: io::stdout().lock(),
        start: Instant::now(),
        may_choose_sides: launch.may_choose_sides,
        link: None,
        prompt: None,
        is_board_stale: false,
        save_path: None,
    };
    if console.begin(launch.is_resumed)? == Next::GoOn {
        console.play()?;
    }
    Ok(())
}

impl Console {
    fn begin(&mut self, is_resumed: bool) -> anyhow::Result<Next> {
        if is_resumed {
            writeln!(self.out, "{}", say::console_game_resumed())?;
        }
        if self.is_network {
            // The game is announced, with its rules, once the players have met.
            self.skip_to_next_game();
            return Ok(Next::GoOn);
        }
        self.show_rules()?;
        if is_resumed || self.side_to_choose().is_none() {
            return Ok(Next::GoOn);
        }
        self.new_game()
    }

    fn play(&mut self) -> anyhow::Result<()> {
        self.catch_up()?;
        while self.take_turn()? == Next::GoOn {
            self.catch_up()?;
        }
        self.end_prompt()?;
        self.session.wait_for_delivery();
        self.catch_up()
    }
}
