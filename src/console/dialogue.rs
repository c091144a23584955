//! Asks for the next line, and does what it says.

use std::io::{self, Write};
use std::path::Path;
use std::thread;
use std::time::Duration;

use super::notation::{self, Command};
use super::{Console, Flow, TICK, text};
use crate::game::{Game, Kind, Side};
use crate::play::{self, LinkStatus, Proposal};
use crate::record::printable;
use crate::store::back_up_unless_ours;

/// What the console needs a line for.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Question {
    Move,
    Agree(Proposal),
    PlayAgain,
}

impl Console {
    /// Lets the computer think, or deals with one line, or waits a moment for one.
    pub(super) fn take_turn(&mut self) -> anyhow::Result<Flow> {
        if !self.is_network && self.session.wait_for_computer() {
            return Ok(Flow::GoOn);
        }
        if self.is_network && self.is_link_spent() {
            return Ok(Flow::Quit);
        }
        let question = self.question();
        if question != self.prompt {
            self.end_prompt()?;
            self.ask(question)?;
        }
        let Some(line) = self.input.next(TICK) else { return Ok(self.without_input(question)) };
        let command = Command::parse(&line, self.variant());
        match (question, &command) {
            (None, _) if !self.input.is_typed && self.is_for_later(&command) => thread::sleep(TICK),
            // To play on is to decline.
            (Some(Question::Agree(it)), Ok(Command::Place(_))) => self.session.answer(it, false),
            _ => {
                if self.prompt.take().is_some() {
                    self.echo(&line)?;
                }
                return self.obey(command, question);
            }
        }
        self.input.hold(line);
        Ok(Flow::GoOn)
    }

    /// Whether the game is over, both sides know it, and the other has gone.
    pub(super) fn is_link_spent(&self) -> bool {
        let is_finished = self.session.outcome().is_some() && self.session.is_delivered();
        self.link.as_ref().is_none_or(|link| link.is_lost() && is_finished)
    }

    /// What a human here has to decide now, if anything.
    fn question(&self) -> Option<Question> {
        let session = &self.session;
        let is_over = session.outcome().is_some();
        if let Some(proposal) = session.asked() {
            Some(Question::Agree(proposal))
        } else if self.link.as_ref().is_some_and(|link| *link != LinkStatus::Connected) {
            None
        } else if session.proposed().is_some() && (is_over || !self.input.is_typed) {
            // A script's next move must not overtake the answer to its request.
            None
        } else if is_over {
            Some(Question::PlayAgain)
        } else {
            (!self.is_network || session.is_humans_turn()).then_some(Question::Move)
        }
    }

    fn ask(&mut self, question: Option<Question>) -> io::Result<()> {
        let turn = self.session.position().turn();
        match question {
            None => {}
            Some(Question::Move) => {
                write!(self.out, "{turn} ({}) to move: ", notation::piece(turn))?
            }
            Some(Question::PlayAgain) => write!(self.out, "Play again? (y/n) ")?,
            Some(Question::Agree(proposal)) => {
                let asker = self.session.name(self.session.asker());
                write!(self.out, "{asker} asks for {proposal}. Agree? (y/n) ")?;
            }
        }
        self.prompt = question;
        self.out.flush()
    }

    /// A script that has run out stays until it would be needed: the other side may be about to
    /// finish the game, and a computer's seat needs no input at all.
    fn without_input(&self, question: Option<Question>) -> Flow {
        if !self.input.has_ended() {
            return Flow::GoOn;
        }
        let needs_input = self.session.acting_side().is_some() || self.session.outcome().is_some();
        let is_lost = self.link.as_ref().is_some_and(LinkStatus::is_lost);
        if self.input.is_typed || question.is_some() || (is_lost && needs_input) {
            return Flow::Quit;
        }
        thread::sleep(TICK);
        Flow::GoOn
    }

    /// Whether a script's line, coming when nothing is asked, has to wait for its turn.
    fn is_for_later(&self, command: &Result<Command, String>) -> bool {
        match (&self.link, command) {
            (Some(LinkStatus::Joining { .. }), _) => true,
            (Some(LinkStatus::Connected), Ok(Command::Save(_))) => !self.session.is_delivered(),
            (_, Ok(Command::Quit | Command::Save(_) | Command::Help)) => false,
            (_, Ok(Command::Place(_) | Command::Answer(_))) => true,
            (Some(LinkStatus::Connected), _) => {
                !self.session.is_delivered() || self.session.proposed().is_some()
            }
            _ => true,
        }
    }

    fn obey(
        &mut self,
        command: Result<Command, String>,
        question: Option<Question>,
    ) -> anyhow::Result<Flow> {
        let variant = self.variant();
        let mut result = Ok(());
        match (command, question) {
            (Ok(Command::Quit), _) => return Ok(Flow::Quit),
            (Ok(Command::Answer(false)), Some(Question::PlayAgain)) => return Ok(Flow::Quit),
            (Ok(Command::Answer(true)), Some(Question::PlayAgain)) => return self.new_game(),
            (Ok(Command::Answer(agrees)), Some(Question::Agree(proposal))) => {
                self.session.answer(proposal, agrees);
                if proposal == Proposal::Rematch && !agrees {
                    return Ok(Flow::Quit);
                }
            }
            (Ok(Command::Answer(_)), _) => writeln!(self.out, "There is no question to answer.")?,
            (Ok(Command::Place(square)), _) => result = self.session.play(square),
            (Ok(Command::Undo), _) => result = self.session.undo(),
            (Ok(Command::Redo), _) => result = self.session.redo(),
            (Ok(Command::Resign), _) => result = self.session.resign(),
            (Ok(Command::Draw), _) => result = self.session.offer_draw(),
            (Ok(Command::Hint), _) => {
                result = self.session.ask_for_hint();
                self.show_hint()?;
            }
            (Ok(Command::Save(path)), _) => self.save(&path)?,
            (Ok(Command::Board), _) => self.is_board_stale = true,
            (Ok(Command::Help), _) => text::write_help(&mut self.out, variant)?,
            (Err(explanation), None | Some(Question::Move)) => writeln!(self.out, "{explanation}")?,
            (Err(_), Some(_)) => writeln!(self.out, "Please answer y or n.")?,
        }
        if let Err(refusal) = result {
            writeln!(self.out, "{refusal}")?;
        }
        Ok(Flow::GoOn)
    }

    fn show_hint(&mut self) -> io::Result<()> {
        if !self.is_network {
            self.session.wait_for_computer();
        }
        if let Some(hint) = self.session.hint()
            && let Some(square) = hint.mv.square()
        {
            let name = notation::square_name(square, self.variant());
            writeln!(self.out, "Hint: {name} ({})", hint.value)?;
        }
        Ok(())
    }

    /// A person has to name a file twice to replace it. A script cannot be asked, so what it
    /// would destroy is copied first.
    fn save(&mut self, path: &Path) -> io::Result<()> {
        let name = printable(&path.display().to_string());
        let is_known = self.save_path.replace(path.to_owned()).is_some_and(|last| last == path);
        if path.is_file() && self.input.is_typed && !is_known {
            return writeln!(self.out, "{name} exists. Give the same command again to replace it.");
        }
        let copy = if self.input.is_typed { Ok(None) } else { back_up_unless_ours(path) };
        match copy.and_then(|copy| self.session.save(path).map(|()| copy)) {
            Ok(None) => writeln!(self.out, "Saved in {name}."),
            Ok(Some(copy)) => {
                let copy = printable(&copy.display().to_string());
                writeln!(self.out, "Saved in {name}. What it held is kept in {copy}.")
            }
            Err(error) => writeln!(self.out, "Cannot save in {name}: {error}"),
        }
    }

    /// The human's side, in a game of Gomoku against the computer whose sides no option fixes.
    pub(super) fn side_to_choose(&self) -> Option<Side> {
        let human = self.session.acting_side().filter(|it| !self.session.is_human(it.opponent()));
        human.filter(|_| self.may_choose_sides && self.variant().kind() == Kind::Gomoku)
    }

    /// Starts a game between the same players, or asks the other machine for one.
    pub(super) fn new_game(&mut self) -> anyhow::Result<Flow> {
        let Some(human) = self.side_to_choose() else {
            if let Err(refusal) = self.session.play_again() {
                writeln!(self.out, "{refusal}")?;
            }
            return Ok(Flow::GoOn);
        };
        let Some(goes_first) = self.ask_first_or_second()? else { return Ok(Flow::Quit) };
        // The time spent on the answer is not the new game's.
        self.poll();
        self.skip_to_next_game();
        let mut record = play::same_again(&self.session.record());
        if goes_first != (record.start.turn == human) {
            play::change_sides(&mut record);
        }
        self.session.start(record).map_err(anyhow::Error::msg)?;
        Ok(Flow::GoOn)
    }

    /// `None` if the user quits instead.
    fn ask_first_or_second(&mut self) -> io::Result<Option<bool>> {
        let variant = self.variant();
        loop {
            write!(self.out, "Choose 1 to move first, or 2 to move second: ")?;
            self.out.flush()?;
            let Some(line) = self.input.next(Duration::MAX) else {
                return writeln!(self.out).map(|()| None);
            };
            self.echo(&line)?;
            match (line.as_str(), Command::parse(&line, variant)) {
                ("1" | "2", _) => return Ok(Some(line == "1")),
                (_, Ok(Command::Quit)) => return Ok(None),
                (_, Ok(Command::Help)) => text::write_help(&mut self.out, variant)?,
                _ => writeln!(self.out, "Please type 1 or 2.")?,
            }
        }
    }
}
