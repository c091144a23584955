//! Play on standard input and output.
//!
//! The loop here takes turns between `report`, which prints what has happened, and `dialogue`,
//! which asks for the next line and acts on it.

mod dialogue;
mod input;
mod notation;
mod report;
mod text;

use std::io::{self, StdoutLock, Write};
use std::path::PathBuf;
use std::time::{Duration, Instant};

use crate::game::{Kind, Rules, Variant};
use crate::play::{LinkStatus, Session};
use dialogue::Question;
use input::Input;

/// How often clocks and network get their turn while nothing is typed.
const TICK: Duration = Duration::from_millis(10);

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
    if console.begin(launch.is_resumed)? == Flow::GoOn {
        console.play()?;
    }
    Ok(())
}

struct Console {
    session: Session,
    input: Input,
    out: StdoutLock<'static>,
    start: Instant,
    may_choose_sides: bool,
    is_network: bool,
    /// The link as it was last reported.
    link: Option<LinkStatus>,
    /// The question that stands, unanswered, on the last line.
    prompt: Option<Question>,
    is_board_stale: bool,
    /// The file that `save` was last given.
    save_path: Option<PathBuf>,
}

#[derive(PartialEq, Eq)]
enum Flow {
    GoOn,
    Quit,
}

impl Console {
    fn begin(&mut self, is_resumed: bool) -> anyhow::Result<Flow> {
        if is_resumed {
            writeln!(self.out, "The unfinished game goes on. Add --new to start another.")?;
        }
        if self.is_network {
            // The game is announced, with its rules, once the players have met.
            self.skip_to_next_game();
            return Ok(Flow::GoOn);
        }
        self.show_rules()?;
        if is_resumed || self.side_to_choose().is_none() {
            return Ok(Flow::GoOn);
        }
        self.new_game()
    }

    fn play(&mut self) -> anyhow::Result<()> {
        self.catch_up()?;
        while self.take_turn()? == Flow::GoOn {
            self.catch_up()?;
        }
        self.end_prompt()?;
        self.session.wait_for_delivery();
        self.catch_up()
    }

    fn poll(&mut self) {
        self.session.poll(self.start.elapsed());
    }

    fn variant(&self) -> Variant {
        self.session.position().variant()
    }

    /// Othello's rules are the same in every game, and wait for `help`.
    fn show_rules(&mut self) -> io::Result<()> {
        match self.variant() {
            variant if variant.kind() == Kind::Gomoku => text::write_rules(&mut self.out, variant),
            _ => Ok(()),
        }
    }
}
