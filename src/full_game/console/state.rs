//! What the console keeps from one line to the next.

use std::io::{self, StdoutLock};
use std::path::PathBuf;
use std::time::Instant;

use super::input::Input;
use super::text;
use crate::full_game::play::{LinkStatus, Proposal, Session};
use crate::games::{Kind, Rules, Variant};

pub struct Console {
    pub session: Session,
    pub input: Input,
    pub out: StdoutLock<'static>,
    pub start: Instant,
    pub may_choose_sides: bool,
    pub is_network: bool,
    /// The link as it was last reported.
    pub link: Option<LinkStatus>,
    /// The question that stands, unanswered, on the last line.
    pub prompt: Option<Prompt>,
    pub is_board_stale: bool,
    /// The file that `save` was last given.
    pub save_path: Option<PathBuf>,
}

#[derive(PartialEq, Eq)]
pub enum Next {
    GoOn,
    Quit,
}

/// What the console needs a line for.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Prompt {
    Move,
    Agree(Proposal),
    PlayAgain,
}

impl Console {
    pub fn poll(&mut self) {
        self.session.poll(self.start.elapsed());
    }

    pub fn variant(&self) -> Variant {
        self.session.position().variant()
    }

    /// Othello's rules are the same in every game, and wait for `help`.
    pub fn show_rules(&mut self) -> io::Result<()> {
        match self.variant() {
            variant if variant.kind() == Kind::Gomoku => text::write_rules(&mut self.out, variant),
            _ => Ok(()),
        }
    }

    /// Whether the game is over, both sides know it, and the other has gone.
    pub fn is_link_finished(&self) -> bool {
        let is_finished = self.session.outcome().is_some() && self.session.is_delivered();
        self.link.as_ref().is_none_or(|link| link.is_lost() && is_finished)
    }
}
