//! Asks for the next line, and does what it says.

use std::io::{self, Write};
use std::path::Path;
use std::thread;
use std::time::Duration;

use super::notation::{self, BadLine, Instruction};
use super::state::{Console, Next, Prompt};
use super::text;
use crate::full_game::play::{self, LinkStatus, Proposal, Subject, shown_name};
use crate::games::{Game, Kind, Side, diagram};
use crate::language::say;
use crate::storage::record::narrow;
use crate::text::printable;

/// How often clocks and network get their turn while nothing is typed.
const TICK: Duration = Duration::from_millis(10);

impl Console {
    /// Lets the computer think, or deals with one line, or waits a moment for one.
    pub(super) fn take_turn(&mut self) -> anyhow::Result<Next> {
        if !self.is_network && self.session.wait_for_computer() {
            return Ok(Next::GoOn);
        }
        if self.is_network && self.is_link_finished() {
            return Ok(Next::Quit);
        }
        let question = self.question();
        if question != self.prompt {
            self.end_prompt()?;
            self.ask(question)?;
        }
        let Some(line) = self.input.next(TICK) else { return Ok(self.without_input(question)) };
        let command = Instruction::parse(&line, self.variant());
        match (question, &command) {
            (None, _) if !self.input.is_typed && self.is_for_later(&command) => thread::sleep(TICK),
            // To play on is to decline.
            (Some(Prompt::Agree(it)), Ok(Instruction::Place(_))) => self.session.answer(it, false),
            _ => {
                if self.prompt.take().is_some() {
                    self.echo(&line)?;
                }
                return self.execute(command, question);
            }
        }
        self.input.hold(line);
        Ok(Next::GoOn)
    }

    /// What a human here has to decide now, if anything.
    fn question(&self) -> Option<Prompt> {
        let session = &self.session;
        let is_over = session.outcome().is_some();
        if let Some(proposal) = session.asked() {
            Some(Prompt::Agree(proposal))
        } else if self.link.as_ref().is_some_and(|link| *link != LinkStatus::Connected) {
            None
        } else if session.proposed().is_some() && (is_over || !self.input.is_typed) {
            // A script's next move must not overtake the answer to its request.
            None
        } else if is_over {
            Some(Prompt::PlayAgain)
        } else {
            (!self.is_network || session.is_humans_turn()).then_some(Prompt::Move)
        }
    }

    fn ask(&mut self, question: Option<Prompt>) -> io::Result<()> {
        let turn = self.session.position().turn();
        match question {
            None => {}
            Some(Prompt::Move) => {
                write!(self.out, "{}", say::prompt_move(turn.words(), diagram::piece(turn)))?
            }
            Some(Prompt::PlayAgain) => write!(self.out, "{}", say::prompt_play_again())?,
            Some(Prompt::Agree(proposal)) => {
                let asker = shown_name(self.session.name(self.session.asker()));
                let prompt = match proposal {
                    Proposal::Draw => say::prompt_draw(asker),
                    Proposal::TakeBack => say::prompt_take_back(asker),
                    Proposal::Rematch => say::prompt_rematch(asker),
                };
                write!(self.out, "{prompt}")?;
            }
        }
        self.prompt = question;
        self.out.flush()
    }

    /// A script that has run out stays until it would be needed: the other side may be about to
    /// finish the game, and a computer's seat needs no input at all.
    fn without_input(&self, question: Option<Prompt>) -> Next {
        if !self.input.has_ended() {
            return Next::GoOn;
        }
        let needs_input = self.session.acting_side().is_some() || self.session.outcome().is_some();
        let is_lost = self.link.as_ref().is_some_and(LinkStatus::is_lost);
        if self.input.is_typed || question.is_some() || (is_lost && needs_input) {
            return Next::Quit;
        }
        thread::sleep(TICK);
        Next::GoOn
    }

    /// Whether a script's line, coming when nothing is asked, has to wait for its turn.
    fn is_for_later(&self, command: &Result<Instruction, BadLine>) -> bool {
        match (&self.link, command) {
            (Some(LinkStatus::Joining { .. }), _) => true,
            (Some(LinkStatus::Connected), Ok(Instruction::Save(_))) => !self.session.is_delivered(),
            (_, Ok(Instruction::Quit | Instruction::Save(_) | Instruction::Help)) => false,
            (_, Ok(Instruction::Place(_) | Instruction::Answer(_))) => true,
            (Some(LinkStatus::Connected), _) => {
                !self.session.is_delivered() || self.session.proposed().is_some()
            }
            _ => true,
        }
    }

    fn execute(
        &mut self,
        command: Result<Instruction, BadLine>,
        question: Option<Prompt>,
    ) -> anyhow::Result<Next> {
        let variant = self.variant();
        let mut result = Ok(());
        match (command, question) {
            (Ok(Instruction::Quit), _) => return Ok(Next::Quit),
            (Ok(Instruction::Answer(false)), Some(Prompt::PlayAgain)) => return Ok(Next::Quit),
            (Ok(Instruction::Answer(true)), Some(Prompt::PlayAgain)) => return self.new_game(),
            (Ok(Instruction::Answer(agrees)), Some(Prompt::Agree(proposal))) => {
                self.session.answer(proposal, agrees);
                if proposal == Proposal::Rematch && !agrees {
                    return Ok(Next::Quit);
                }
            }
            (Ok(Instruction::Answer(_)), _) => writeln!(self.out, "{}", say::no_question())?,
            (Ok(Instruction::Place(square)), _) => result = self.session.play(square),
            (Ok(Instruction::Undo), _) => result = self.session.undo(),
            (Ok(Instruction::Redo), _) => result = self.session.redo(),
            (Ok(Instruction::Resign), _) => result = self.session.resign(),
            (Ok(Instruction::Draw), _) => result = self.session.offer_draw(),
            (Ok(Instruction::Hint), _) => {
                result = self.session.ask_for_hint();
                self.show_hint()?;
            }
            (Ok(Instruction::Save(path)), _) => self.save(&path)?,
            (Ok(Instruction::Board), _) => self.is_board_stale = true,
            (Ok(Instruction::Help), _) => text::write_help(&mut self.out, variant)?,
            (Err(explanation), None | Some(Prompt::Move)) => writeln!(self.out, "{explanation}")?,
            (Err(_), Some(_)) => writeln!(self.out, "{}", say::answer_yes_or_no())?,
        }
        if let Err(refusal) = result {
            writeln!(self.out, "{refusal}")?;
        }
        Ok(Next::GoOn)
    }

    fn show_hint(&mut self) -> io::Result<()> {
        if !self.is_network {
            self.session.wait_for_computer();
        }
        if let Some(hint) = self.session.hint()
            && let Some(square) = hint.mv.square()
        {
            let name = notation::square_name(square, self.variant());
            writeln!(self.out, "{}", say::console_hint(name, hint.value.words()))?;
        }
        Ok(())
    }

    /// A person has to name a file twice to replace it.
    fn save(&mut self, path: &Path) -> io::Result<()> {
        let name = printable(&path.display().to_string());
        let is_known = self.save_path.replace(path.to_owned()).is_some_and(|last| last == path);
        if path.is_file() && self.input.is_typed && !is_known {
            return writeln!(self.out, "{}", say::file_exists(name));
        }
        match self.session.save(Subject::Game, path) {
            Ok(None) => writeln!(self.out, "{}", say::saved_in(name)),
            Ok(Some(backup)) => {
                let copy = printable(&backup.copy.display().to_string());
                writeln!(self.out, "{}", say::saved_with_backup(name, copy))
            }
            Err(error) => writeln!(self.out, "{}", say::cannot_save_in(name, error)),
        }
    }

    /// The human's side, in a game of Gomoku against the computer whose sides no option fixes.
    pub(super) fn side_to_choose(&self) -> Option<Side> {
        let human = self.session.acting_side().filter(|it| !self.session.is_human(it.opponent()));
        human.filter(|_| self.may_choose_sides && self.variant().kind() == Kind::Gomoku)
    }

    /// Starts a game between the same players, or asks the other machine for one.
    pub(super) fn new_game(&mut self) -> anyhow::Result<Next> {
        let Some(human) = self.side_to_choose() else {
            if let Err(refusal) = self.session.play_again() {
                writeln!(self.out, "{refusal}")?;
            }
            return Ok(Next::GoOn);
        };
        let Some(goes_first) = self.ask_first_or_second()? else { return Ok(Next::Quit) };
        // The time spent on the answer is not the new game's.
        self.poll();
        self.skip_to_next_game();
        let mut record = play::same_again(&self.session.record());
        if goes_first != (record.start.turn == human) {
            play::change_sides(&mut record);
        }
        self.session.start(record).map_err(anyhow::Error::msg)?;
        Ok(Next::GoOn)
    }

    /// `None` if the user quits instead.
    fn ask_first_or_second(&mut self) -> io::Result<Option<bool>> {
        let variant = self.variant();
        loop {
            write!(self.out, "{}", say::prompt_first_or_second())?;
            self.out.flush()?;
            let Some(line) = self.input.next(Duration::MAX) else {
                return writeln!(self.out).map(|()| None);
            };
            self.echo(&line)?;
            let line = narrow(&line);
            match (&*line, Instruction::parse(&line, variant)) {
                ("1" | "2", _) => return Ok(Some(line == "1")),
                (_, Ok(Instruction::Quit)) => return Ok(None),
                (_, Ok(Instruction::Help)) => text::write_help(&mut self.out, variant)?,
                _ => writeln!(self.out, "{}", say::answer_one_or_two())?,
            }
        }
    }
}
