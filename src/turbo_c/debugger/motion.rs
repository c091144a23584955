//! Runs the program for the debugger, forwards and backwards, and says where it has stopped.

use std::time::Duration;

use super::view::PICTURE;
use super::{Debugger, Rebuild, variables};
use crate::language::say;
use crate::pc::script::INPUT_TIME;
use crate::pc::{Closed, Input, Pixel};
use crate::turbo_c::machine::Machine;
use crate::turbo_c::run::{CLICK_TIME, Ending, Goal, Line, PAUSE_KEY, Timeline, View, in_window};
use crate::widgets::{Area, Events, Flow};

/// A step that takes the machine no longer than this is done at once, and reads no input.
const QUICK_STEP: Duration = Duration::from_millis(100);
/// On a script, a program that asks for no input is paused after this much of its own time.
const PATIENCE: Duration = Duration::from_secs(60);

impl Debugger<'_> {
    pub(super) fn begin(&mut self) -> Flow {
        if self.timeline.machine.now.is_zero() {
            return self.go_on(Goal::Depth(1));
        }
        self.timeline.let_go();
        self.arrive();
        Ok(())
    }

    pub(super) fn go_on(&mut self, goal: Goal) -> Flow {
        if self.timeline.ending.is_some() {
            self.arrive();
            return Ok(());
        }
        let warnings = self.timeline.warnings.len();
        (self.timeline.goal, self.shown) = (goal, None);
        let ending = match self.pass(QUICK_STEP) {
            Err(ending) => ending,
            Ok(()) if self.window.is_scripted() => self.follow_script(),
            Ok(()) => {
                self.tell(say::debug_running(), false);
                let inset = (goal != Goal::End).then(|| self.backdrop(&|_| {}));
                let view = View { inset, film: None };
                in_window(self.timeline, self.window, self.pace, view, self.listener).0
            }
        };
        self.timeline.let_go();
        self.arrive();
        if let Some(warning) = self.timeline.warnings.get(warnings).filter(|_| !self.is_alarmed) {
            self.tell(&warning.sentence.clone(), true);
        }
        if ending == Ending::Closed {
            self.tell(say::debug_running(), false);
            return Err(Closed);
        }
        Ok(())
    }

    fn pass(&mut self, time: Duration) -> Result<(), Ending> {
        self.timeline.advance(self.timeline.machine.now + time, &|_| true, self.listener)
    }

    /// The program gets a script's next word only when it asks for input.
    fn follow_script(&mut self) -> Ending {
        loop {
            if let Err(ending) = self.pass_until_asked().and_then(|()| self.give_next_word()) {
                return ending;
            }
        }
    }

    fn pass_until_asked(&mut self) -> Result<(), Ending> {
        let end = self.timeline.machine.now + PATIENCE;
        // The first turn may only take the key that was given last.
        let mut has_asked = false;
        while self.timeline.machine.now < end {
            let questions = self.timeline.machine.schedule.questions;
            self.pass(INPUT_TIME)?;
            let machine = &self.timeline.machine;
            let asks =
                machine.schedule.is_waiting_for_input() || machine.schedule.questions > questions;
            if asks && has_asked && !machine.has_input_ahead() {
                return Ok(());
            }
            has_asked |= asks;
        }
        Err(Ending::Paused)
    }

    fn give_next_word(&mut self) -> Result<(), Ending> {
        let (start, now) = (self.window.now(), self.timeline.machine.now);
        match self.window.wait(Duration::MAX).map_err(|Closed| Ending::Closed)? {
            None => self.pass(self.window.now() - start)?,
            Some(Input::Key(PAUSE_KEY)) => return Err(Ending::Paused),
            Some(click @ Input::Click(pixel)) => {
                self.timeline.give(now, click);
                self.timeline.give(now + CLICK_TIME, Input::release(pixel));
            }
            Some(input) => self.timeline.give(now, input),
        }
        Ok(())
    }

    pub(super) fn go_back(&mut self, goal: Goal) {
        let has_gone = self.timeline.go_back(goal);
        self.arrive();
        if !has_gone {
            self.tell(say::debug_nothing_earlier(), true);
        }
    }

    /// `click` is in `area`, where the program's picture is shown.
    pub(super) fn find_drawing(&mut self, click: Pixel, area: Area) {
        let [width, height] = self.timeline.machine.screen_size();
        let (x, y) =
            ((click.x - area.x) * width / area.width, (click.y - area.y) * height / area.height);
        // A pixel of the small picture stands for four, of which a thin line may be any one.
        let others = if area == PICTURE { &[(1, 0), (0, 1), (1, 1)][..] } else { &[] };
        let pixels = [(0, 0)].iter().chain(others).map(|it| Pixel { x: x + it.0, y: y + it.1 });
        let is_found = self.timeline.go_to_drawing_of(&pixels.collect::<Vec<_>>());
        self.arrive();
        let sentence = if is_found { say::debug_drew(x, y) } else { say::debug_never_drawn(x, y) };
        self.tell(&sentence, !is_found);
    }

    pub(super) fn restart(&mut self, rebuild: Rebuild) -> Flow {
        self.timeline.go_to_latest();
        self.arrive();
        let rebuilt = rebuild(&mut self.timeline.machine);
        let Some(machine) = self.or_explain(say::debug_not_built(), rebuilt)? else {
            return Ok(());
        };
        let old = std::mem::replace(self.timeline, Timeline::new(machine));
        let moved = |&line: &Line| same_line(&old.machine, line, &self.timeline.machine);
        let lines = old.breakpoints.iter().filter_map(moved);
        self.timeline.breakpoints = lines.filter_map(|it| self.statement_from(it)).collect();
        (self.timeline.stops_at_warnings, self.file) = (true, Default::default());
        self.rows.clear();
        self.earlier.clear();
        self.begin()
    }

    /// Shows the place where the program stands.
    fn arrive(&mut self) {
        let spans = self.rows.drain(..).flat_map(|row| row.spans);
        self.earlier.extend(spans.filter_map(|it| Some((it.path?, it.text))));
        self.show_call(0);
        self.rows = variables::rows(self.scope(), &self.choices);
        match self.timeline.ending.clone() {
            Some(Ending::Crashed(error)) => self.tell(&error.sentence, true),
            Some(_) => self.tell(say::debug_ended(), false),
            None => self.tell(say::debug_standing(), false),
        }
    }
}

/// Where a line is after an edit: the nearest with the same words, or else at the same number.
fn same_line(before: &Machine, line: Line, after: &Machine) -> Option<Line> {
    let (old, files) = (before.program.sources.file(line.file), &after.program.sources.files);
    let index = files.iter().position(|it| it.path == old.path)?;
    let words = old.text.lines().nth(line.number as usize - 1)?.trim();
    let alike = (1..).zip(files[index].text.lines()).filter(|it| it.1.trim() == words);
    let number = alike.map(|it| it.0).min_by_key(|&it| line.number.abs_diff(it));
    let file = crate::turbo_c::source::FileId(index as u16);
    Some(Line { file, number: number.unwrap_or(line.number) })
}
