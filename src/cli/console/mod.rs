//! Play on standard input and output.

mod input;
mod notation;
mod text;

use std::io::{self, StdoutLock, Write};
use std::thread;
use std::time::{Duration, Instant};

use anyhow::bail;

use super::game_options::{GameOptions, Launch};
use super::{Seed, tell};
use crate::game::{BySide, Game, Kind, Rules, Side, Variant};
use crate::play::{Event, LinkStatus, Proposal, Refusal, Session};
use crate::record::{Seat, printable};
use crate::store::{Folder, SettingsFile};
use input::Input;
use notation::Command;

/// How often clocks and network get their turn while nothing is typed.
const TICK: Duration = Duration::from_millis(10);
/// How long quitting waits for the other machine to confirm the last move.
const TIME_TO_DELIVER: Duration = Duration::from_secs(3);

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    game: GameOptions,
}

pub fn run(args: Args, seed: Seed) -> anyhow::Result<()> {
    let folder = Folder::locate()?;
    let (settings, warning) = SettingsFile::open(&folder);
    warning.into_iter().for_each(tell);
    let Launch { session, is_resumed } =
        args.game.launch(seed, &folder, &settings.values, Duration::ZERO)?;
    let mut console = Console {
        session,
        input: Input::open()?,
        out: io::stdout().lock(),
        start: Instant::now(),
        asks_who_starts: args.game.leaves_seats_open() && !is_resumed,
        is_network: args.game.is_network(),
        link: None,
        prompt: None,
        is_board_stale: false,
        save_path: None,
    };
    if is_resumed {
        writeln!(console.out, "The unfinished game goes on. Add --new to start another.")?;
    }
    console.play()
}

struct Console {
    session: Session,
    input: Input,
    out: StdoutLock<'static>,
    start: Instant,
    asks_who_starts: bool,
    is_network: bool,
    /// The link as it was last reported.
    link: Option<LinkStatus>,
    /// The question that stands, unanswered, on the last line.
    prompt: Option<Question>,
    is_board_stale: bool,
    /// The file that `save` was last given.
    save_path: Option<std::path::PathBuf>,
}

/// What the console needs a line for.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Question {
    Move,
    Agree(Proposal),
    PlayAgain,
}

#[derive(PartialEq, Eq)]
enum Flow {
    GoOn,
    Quit,
}

impl Console {
    fn play(&mut self) -> anyhow::Result<()> {
        // What is on the board of a guest who has not joined yet is of no interest.
        if !matches!(self.session.link(), Some(LinkStatus::Joining { .. })) {
            self.show_rules()?;
        }
        let mut flow = self.ask_who_starts()?;
        while flow == Flow::GoOn {
            self.catch_up()?;
            flow = self.take_turn()?;
        }
        let deadline = Instant::now() + TIME_TO_DELIVER;
        while !self.session.is_delivered() && Instant::now() < deadline {
            thread::sleep(TICK);
            self.catch_up()?;
        }
        Ok(self.end_prompt()?)
    }

    fn variant(&self) -> Variant {
        self.session.position().variant()
    }

    fn show_rules(&mut self) -> io::Result<()> {
        let variant = self.variant();
        if variant.kind() == Kind::Gomoku {
            text::write_rules(&mut self.out, variant)
        } else {
            Ok(())
        }
    }

    /// Before a game of Gomoku against the computer, unless the options have said.
    fn ask_who_starts(&mut self) -> anyhow::Result<Flow> {
        let session = &self.session;
        let humans: Vec<_> = Side::BOTH.into_iter().filter(|&it| session.is_human(it)).collect();
        let (true, Kind::Gomoku, &[human]) =
            (self.asks_who_starts, self.variant().kind(), &humans[..])
        else {
            return Ok(Flow::GoOn);
        };
        let Some(goes_first) = self.read_one_or_two()? else { return Ok(Flow::Quit) };
        let mut record = self.session.record();
        if goes_first != (record.start.turn == human) {
            let seats = BySide::from_fn(|side| self.session.seat(side.opponent()));
            std::mem::swap(&mut record.names.black, &mut record.names.white);
            record.seats = Some(seats);
        }
        // The game starts only now, with its clocks.
        self.session.poll(self.start.elapsed());
        self.session.start(record).map_err(anyhow::Error::msg)?;
        Ok(Flow::GoOn)
    }

    /// `None` if the user quits instead.
    fn read_one_or_two(&mut self) -> io::Result<Option<bool>> {
        loop {
            write!(self.out, "Choose 1 to move first, or 2 to move second: ")?;
            self.out.flush()?;
            let line = self.input.next(Duration::MAX);
            self.echo(line.as_deref())?;
            let Some(line) = line else { return Ok(None) };
            let variant = self.variant();
            match (line.as_str(), Command::parse(&line, variant)) {
                ("1" | "2", _) => return Ok(Some(line == "1")),
                (_, Ok(Command::Quit)) => return Ok(None),
                (_, Ok(Command::Help)) => text::write_help(&mut self.out, variant)?,
                _ => writeln!(self.out, "Please type 1 or 2.")?,
            }
        }
    }

    /// Prints all that has happened since the last time.
    fn catch_up(&mut self) -> anyhow::Result<()> {
        self.session.poll(self.start.elapsed());
        let link = self.session.link();
        let has_met = !link.as_ref().is_some_and(LinkStatus::is_setting_up);
        let events: Vec<Event> = std::iter::from_fn(|| self.session.next_event()).collect();
        // Of a game that was replaced before it was ever shown, only the warnings matter.
        let shown = events.iter().rposition(|event| *event == Event::Started).unwrap_or(0);
        for (index, event) in events.into_iter().enumerate() {
            let is_trouble = matches!(event, Event::Warning(_) | Event::LinkFailed(_));
            let is_joined = has_met && (link.is_some() || self.link.is_some() || !self.is_network);
            if is_trouble || (index >= shown && is_joined) {
                self.end_prompt()?;
                self.show(event)?;
            }
        }
        if link != self.link {
            if let Some(link) = link.as_ref().filter(|link| **link != LinkStatus::Connected) {
                self.end_prompt()?;
                writeln!(self.out, "{link}")?;
            }
            self.link = link;
        }
        if std::mem::take(&mut self.is_board_stale) {
            text::write_position(&mut self.out, &self.session)?;
            let side = self.session.position().turn();
            if self.session.outcome().is_some() {
                text::write_result(&mut self.out, &self.session)?;
            } else if self.is_network && self.session.seat(side) == Seat::Remote {
                writeln!(self.out, "Waiting for {} to move.", self.session.name(side))?;
            }
        }
        Ok(())
    }

    fn show(&mut self, event: Event) -> anyhow::Result<()> {
        match &event {
            Event::Started => text::write_heading(&mut self.out, &self.session)?,
            Event::Moved { side, square, .. } => {
                let name = notation::square_name(*square, self.variant());
                writeln!(self.out, "{side} plays {name}.")?;
            }
            Event::Passed(side) => writeln!(self.out, "{side} has no move and must pass.")?,
            Event::Jumped => writeln!(self.out, "Now at move {}.", self.session.moves().len() + 1)?,
            Event::Ended(_) | Event::Asked(_) => {}
            Event::Notice(news) => writeln!(self.out, "{news}")?,
            Event::Warning(warning) => tell(warning),
            Event::LinkFailed(failure) => bail!("{failure}"),
        }
        self.is_board_stale |=
            matches!(event, Event::Started | Event::Moved { .. } | Event::Jumped | Event::Ended(_));
        Ok(())
    }

    /// What a human here has to decide now, if anything.
    fn question(&self) -> Option<Question> {
        let session = &self.session;
        let is_linked = self.link.as_ref().is_none_or(|link| *link == LinkStatus::Connected);
        match session.asked() {
            Some(proposal) => Some(Question::Agree(proposal)),
            // A script's next move must not overtake the answer to its request.
            None if !is_linked || (session.proposed().is_some() && !self.input.is_typed) => None,
            None if session.outcome().is_some() => {
                session.proposed().is_none().then_some(Question::PlayAgain)
            }
            None => (!self.is_network && !session.is_thinking() || session.is_humans_turn())
                .then_some(Question::Move),
        }
    }

    /// Lets the computer think, or deals with one line, or waits a moment for one.
    fn take_turn(&mut self) -> anyhow::Result<Flow> {
        if !self.is_network && self.session.wait_for_computer() {
            return Ok(Flow::GoOn);
        }
        let is_lost =
            matches!(self.link, Some(LinkStatus::GuestLost { .. } | LinkStatus::HostLost { .. }));
        if self.is_network && self.link.is_none() {
            return Ok(Flow::Quit);
        }
        let question = self.question();
        if question != self.prompt {
            self.end_prompt()?;
            self.ask(question)?;
        }
        let Some(line) = self.input.next(TICK) else {
            if !self.input.has_ended() {
                return Ok(Flow::GoOn);
            }
            // A script that has run out stays until it would be needed: the other side may be
            // about to finish the game, and a computer seat needs no input at all.
            let is_needed =
                self.session.acting_side().is_some() || self.session.outcome().is_some();
            let is_done = self.input.is_typed || question.is_some() || (is_lost && is_needed);
            thread::sleep(if is_done { Duration::ZERO } else { TICK });
            return Ok(if is_done { Flow::Quit } else { Flow::GoOn });
        };
        let command = Command::parse(&line, self.variant());
        if question.is_none() && !self.input.is_typed && self.must_wait(&command) {
            if is_lost && self.session.outcome().is_some() && self.session.is_delivered() {
                return Ok(Flow::Quit);
            }
            self.input.hold(line);
            thread::sleep(TICK);
            return Ok(Flow::GoOn);
        }
        if let (Some(Question::Agree(proposal)), Ok(Command::Place(_))) = (question, &command) {
            // To play on is to decline.
            self.session.answer(proposal, false);
            self.input.hold(line);
            return Ok(Flow::GoOn);
        }
        if self.prompt.take().is_some() {
            self.echo(Some(&line))?;
        }
        match command {
            Ok(command) => return self.obey(command, question),
            Err(_) if question.is_some_and(|question| question != Question::Move) => {
                writeln!(self.out, "Please answer y or n.")?;
            }
            Err(explanation) => writeln!(self.out, "{explanation}")?,
        }
        Ok(Flow::GoOn)
    }

    /// Whether a script's line that comes when nothing is asked is meant for later.
    fn must_wait(&self, command: &Result<Command, String>) -> bool {
        match (&self.link, command) {
            (Some(LinkStatus::Joining { .. }), _) => true,
            (_, Ok(Command::Quit | Command::Save(_) | Command::Help | Command::Board)) => false,
            (_, Ok(Command::Place(_) | Command::Answer(_))) => true,
            (Some(LinkStatus::Connected), _) => {
                !self.session.is_delivered() || self.session.proposed().is_some()
            }
            _ => true,
        }
    }

    fn ask(&mut self, question: Option<Question>) -> io::Result<()> {
        let (session, turn) = (&self.session, self.session.position().turn());
        match question {
            None => {}
            Some(Question::Move) => {
                write!(self.out, "{turn} ({}) to move: ", notation::piece(turn))?
            }
            Some(Question::PlayAgain) => write!(self.out, "Play again? (y/n) ")?,
            Some(Question::Agree(proposal)) => {
                let remote = Side::BOTH.into_iter().find(|&side| !session.is_human(side));
                let remote = remote.filter(|&it| session.seat(it) == Seat::Remote);
                let asker = session.name(remote.unwrap_or(turn));
                write!(self.out, "{asker} asks for {proposal}. Agree? (y/n) ")?;
            }
        }
        self.prompt = question;
        self.out.flush()
    }

    fn obey(&mut self, command: Command, question: Option<Question>) -> anyhow::Result<Flow> {
        // The time spent on this line counts before the line does.
        self.session.poll(self.start.elapsed());
        let variant = self.variant();
        let mut result = Ok(());
        match (command, question) {
            (Command::Quit, _) | (Command::Answer(false), Some(Question::PlayAgain)) => {
                return Ok(Flow::Quit);
            }
            (Command::Answer(true), Some(Question::PlayAgain)) => {
                result = self.session.play_again();
                if self.ask_who_starts()? == Flow::Quit {
                    return Ok(Flow::Quit);
                }
            }
            (Command::Answer(agrees), Some(Question::Agree(proposal))) => {
                self.session.answer(proposal, agrees);
                if proposal == Proposal::Rematch && !agrees {
                    return Ok(Flow::Quit);
                }
            }
            (Command::Answer(_), _) => writeln!(self.out, "There is no question to answer.")?,
            (Command::Place(square), _) => result = self.session.play(square),
            (Command::Undo, _) => result = self.session.undo(),
            (Command::Redo, _) => result = self.session.redo(),
            (Command::Resign, _) => result = self.session.resign(),
            (Command::Draw, _) => result = self.session.offer_draw(),
            (Command::Hint, _) => result = self.hint()?,
            (Command::Save(path), _) => self.save(&path)?,
            (Command::Board, _) => self.is_board_stale = true,
            (Command::Help, _) => text::write_help(&mut self.out, variant)?,
        }
        if let Err(refusal) = result {
            writeln!(self.out, "{refusal}")?;
        }
        Ok(Flow::GoOn)
    }

    fn hint(&mut self) -> io::Result<Result<(), Refusal>> {
        let asked = self.session.ask_for_hint();
        if asked.is_ok() {
            self.session.wait_for_computer();
        }
        if let Some(hint) = self.session.hint()
            && let Some(square) = hint.mv.square()
        {
            let name = notation::square_name(square, self.variant());
            writeln!(self.out, "Hint: {name} ({})", hint.value)?;
        }
        Ok(asked)
    }

    /// A person is asked before a file is replaced, by having to name it twice.
    fn save(&mut self, path: &std::path::Path) -> io::Result<()> {
        let name = printable(&path.display().to_string());
        let is_known = self.save_path.replace(path.to_owned()).is_some_and(|last| last == path);
        if path.is_file() && self.input.is_typed && !is_known {
            return writeln!(self.out, "{name} exists. Give the same command again to replace it.");
        }
        match self.session.save(path) {
            Ok(()) => writeln!(self.out, "Saved in {name}."),
            Err(error) => writeln!(self.out, "Cannot save in {name}: {error}"),
        }
    }

    /// Completes a prompt's line as a terminal would have.
    fn echo(&mut self, line: Option<&str>) -> io::Result<()> {
        if self.input.is_typed && line.is_some() {
            return Ok(());
        }
        writeln!(self.out, "{}", printable(line.unwrap_or_default()))
    }

    /// Leaves the line of an unanswered prompt, which is then asked again if it still stands.
    fn end_prompt(&mut self) -> io::Result<()> {
        if self.prompt.take().is_some() { writeln!(self.out) } else { Ok(()) }
    }
}
