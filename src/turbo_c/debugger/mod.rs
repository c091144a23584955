//! The debugger: a screen on a [`Timeline`], which does the stopping and the going back.
//!
//! | Module | Job |
//! |---|---|
//! | `commands` | the menus and the keys |
//! | `motion` | what runs the program, forwards and backwards |
//! | `view` | the panes of the source and of the variables |
//! | `value`, `variables`, `watch` | the program's data, its rows on the screen, and expressions |

mod commands;
mod motion;
mod value;
mod variables;
mod view;
mod watch;

use std::collections::HashMap;
use std::time::Duration;

use commands::{Command, KEYS, MENUS};
use value::Scope;
use variables::{Action, Choices, Row};
use view::{GUTTER, MESSAGE, Marks, PICTURE, Pane, SOURCE, VARIABLES};

use super::machine::Machine;
use super::run::{Ending, Goal, Inset, Line, Listener, Pace, Timeline};
use super::source::FileId;
use crate::graphics::Color;
use crate::language::say;
use crate::pc::{Closed, Input, Key, Picture, Pixel, Window};
use crate::widgets::menu::ItemState;
use crate::widgets::{Area, Dialog, Events, Flow, Overlay, TextBox, or_cancel, text};

/// Takes the files of the run so far, and gives a machine with the sources as they are now, or else
/// the compiler's message.
pub type Rebuild<'a> = &'a mut dyn FnMut(&mut Machine) -> Result<Machine, String>;

pub struct Debugger<'a> {
    timeline: &'a mut Timeline,
    window: &'a mut Window,
    pace: Pace,
    listener: Listener<'a>,
    /// The call that is shown, counted outwards from the innermost.
    call: usize,
    file: FileId,
    source: Pane,
    variables: Pane,
    are_variables_in_focus: bool,
    choices: Choices,
    rows: Vec<Row>,
    /// The values as they were when they were last shown before this stop.
    earlier: HashMap<String, String>,
    sought: String,
    message: String,
    is_alarmed: bool,
    pointer: Pixel,
    /// The screen, with any menu or dialog, until the program runs on.
    shown: Option<Picture>,
}

impl<'a> Debugger<'a> {
    pub fn new(
        timeline: &'a mut Timeline,
        window: &'a mut Window,
        pace: Pace,
        listener: Listener<'a>,
    ) -> Debugger<'a> {
        timeline.stops_at_warnings = true;
        Debugger {
            timeline,
            window,
            pace: Pace { timeout: None, ..pace },
            listener,
            call: 0,
            file: FileId::default(),
            source: Pane::new(SOURCE),
            variables: Pane::new(VARIABLES),
            are_variables_in_focus: false,
            choices: Choices::default(),
            rows: Vec::new(),
            earlier: HashMap::new(),
            sought: String::new(),
            message: String::new(),
            is_alarmed: false,
            pointer: SOURCE.centre(),
            shown: None,
        }
    }

    /// Runs until the user quits, and gives the last screen.
    pub fn run(mut self, rebuild: Rebuild) -> Picture {
        let Err(Closed) = self.serve(rebuild);
        self.shown.take().unwrap_or_else(|| self.picture(&|_| {}))
    }

    fn serve(&mut self, rebuild: Rebuild) -> Flow<std::convert::Infallible> {
        self.begin()?;
        loop {
            let input = KEYS.translate(self.next_input(&|_| {})?);
            let state = |_: &mut Self, _| ItemState { why_disabled: None, is_ticked: false };
            let command = match (MENUS.opened_by(input), input) {
                (Some(menu), _) => MENUS.pull_down(self, menu, state)?,
                (None, Input::Key(key)) => MENUS.command_for(key),
                _ => None,
            };
            match command {
                Some(command) => self.obey(command, rebuild)?,
                None if MENUS.opened_by(input).is_none() => self.browse(input),
                None => {}
            }
            self.rows = variables::rows(self.scope(), &self.choices);
            self.variables.scroll(0, self.rows.len());
        }
    }

    fn obey(&mut self, command: Command, rebuild: Rebuild) -> Flow {
        let machine = &self.timeline.machine;
        // The library's own calls, such as those of `cin`, do not count.
        let outwards = machine.calls().position(|it| Some(it) == self.scope().call.map(|it| it.0));
        let depth = machine.cpu.frames.len() - outwards.unwrap_or(0);
        match command {
            Command::Run => self.go_on(Goal::End)?,
            Command::RunToCursor => self.go_on(self.cursor().map_or(Goal::End, Goal::Line))?,
            Command::StepInto => self.go_on(Goal::Depth(usize::MAX))?,
            Command::StepOver => self.go_on(Goal::Depth(depth))?,
            Command::StepOut => self.go_on(Goal::Depth(depth.saturating_sub(1)))?,
            Command::StepBack => self.go_back(Goal::Depth(depth.max(1))),
            Command::RunBack => self.go_back(Goal::End),
            Command::Restart => self.restart(rebuild)?,
            Command::Quit => return Err(Closed),
            Command::Breakpoint => self.toggle_breakpoint(),
            Command::AddWatch => self.add_watch()?,
            Command::ClearWatches => self.choices.watches.clear(),
            Command::Calls => {
                self.choices.shows_calls ^= true;
                self.are_variables_in_focus = self.choices.shows_calls;
                self.variables.go_to(0, 1, 0);
            }
            Command::Zoom => self.zoom()?,
            Command::Find => self.find()?,
            Command::NextFile => self.next_file(),
            Command::TurnGrids => self.choices.is_row_first ^= true,
        }
        Ok(())
    }

    /// Input that is no command moves about in the panes.
    fn browse(&mut self, input: Input) {
        let (lines, rows) = (self.line_count(), self.rows.len());
        match input {
            Input::Key(Key::Tab | Key::BackTab) => self.are_variables_in_focus ^= true,
            Input::Key(Key::Enter | Key::Space) if self.are_variables_in_focus => self.open_row(),
            Input::Key(key) if self.are_variables_in_focus => self.variables.press(key, rows),
            Input::Key(key) => self.source.press(key, lines),
            Input::Move(pixel) => self.pointer = pixel,
            Input::Scroll(notches) if VARIABLES.contains(self.pointer) => {
                self.variables.scroll(3 * isize::from(notches), rows);
            }
            Input::Scroll(notches) => self.source.scroll(3 * isize::from(notches), lines),
            Input::Click(pixel) if SOURCE.contains(pixel) => {
                self.are_variables_in_focus = false;
                self.source.go_to(self.source.row_at(pixel), lines, 0);
                if pixel.x < GUTTER {
                    self.toggle_breakpoint();
                }
            }
            Input::Click(pixel)
                if VARIABLES.contains(pixel) && self.variables.row_at(pixel) < rows =>
            {
                self.are_variables_in_focus = true;
                self.variables.go_to(self.variables.row_at(pixel), rows, 0);
                self.open_row();
            }
            Input::Click(pixel) if PICTURE.contains(pixel) => self.find_drawing(pixel, PICTURE),
            _ => {}
        }
    }

    fn open_row(&mut self) {
        match self.rows.get(self.variables.cursor).and_then(|row| row.action.clone()) {
            Some(Action::Toggle(path)) if self.choices.toggled.contains(&path) => {
                self.choices.toggled.remove(&path);
            }
            Some(Action::Toggle(path)) => _ = self.choices.toggled.insert(path),
            Some(Action::Visit(call)) => self.show_call(call),
            None => {}
        }
    }

    fn scope(&self) -> Scope<'_> {
        let machine = &self.timeline.machine;
        let statement = machine.statement().filter(|_| self.call == 0);
        let call = machine.own_calls().nth(self.call);
        Scope { machine, call: call.map(|(frame, place)| (frame, statement.unwrap_or(place))) }
    }

    fn next_line(&self) -> Option<Line> {
        self.scope().call.map(|(_, place)| place.into())
    }

    fn show_call(&mut self, call: usize) {
        self.call = call;
        if let Some(Line { file, number }) = self.next_line() {
            self.file = file;
            self.source.jump_to(number as usize - 1, self.line_count());
        }
    }

    fn line_count(&self) -> usize {
        self.timeline.machine.program.sources.file(self.file).text.lines().count()
    }

    /// The first line with a statement, from this one on.
    fn statement_from(&self, line: Line) -> Option<Line> {
        let places = self.timeline.machine.program.statements.iter().flatten();
        let lines = places.map(|&it| Line::from(it));
        lines.filter(|it| it.file == line.file && *it >= line).min()
    }

    fn cursor(&self) -> Option<Line> {
        self.statement_from(Line { file: self.file, number: self.source.cursor as u32 + 1 })
    }

    fn toggle_breakpoint(&mut self) {
        let Some(line) = self.cursor() else { return self.tell(say::debug_no_statement(), true) };
        if !self.timeline.breakpoints.remove(&line) {
            self.timeline.breakpoints.insert(line);
        }
        self.source.go_to(line.number as usize - 1, self.line_count(), 0);
    }

    fn next_file(&mut self) {
        let files = self.timeline.machine.program.statements.iter().flatten().map(|it| it.file);
        let later = files.clone().filter(|&it| it > self.file).min();
        self.file = later.or(files.min()).unwrap_or(self.file);
        self.source.go_to(0, 1, 0);
    }

    fn ask_for(&mut self, title: &str, mut field: TextBox) -> Flow<Option<String>> {
        let mut dialog = Dialog::new(title, 440, &or_cancel(say::button_ok()));
        let answer = self.ask(&mut dialog, &mut [&mut field])?;
        Ok(answer.map(|()| field.value()).filter(|it| !it.is_empty()))
    }

    fn add_watch(&mut self) -> Flow {
        let field = TextBox::new(say::debug_expression(), "", "a[i][j] + 1");
        let watch = self.ask_for(say::debug_watch_title(), field)?;
        self.choices.watches.extend(watch);
        self.variables.go_to(0, 1, 0);
        Ok(())
    }

    /// Looks from the cursor on, and then from the top.
    fn find(&mut self) -> Flow {
        let field = TextBox::new(say::debug_find_label(), &self.sought, "");
        let Some(sought) = self.ask_for(say::debug_find_title(), field)? else { return Ok(()) };
        let lines = self.timeline.machine.program.sources.file(self.file).text.lines().enumerate();
        let rows = lines.filter(|it| it.1.contains(&sought)).map(|it| it.0);
        let number = sought.parse::<usize>().ok().map(|it| it.saturating_sub(1));
        match number.or(rows.min_by_key(|&row| (row <= self.source.cursor, row))) {
            Some(row) => self.source.jump_to(row, self.line_count()),
            None => self.tell(&say::debug_not_found(&sought), true),
        }
        (self.sought, self.are_variables_in_focus) = (sought, false);
        Ok(())
    }

    /// Fills the window with the program's picture, until a key or a click.
    fn zoom(&mut self) -> Flow {
        let picture = self.timeline.machine.photograph().on_monitor();
        let area = Area::new(0, 0, picture.width as i32, picture.height() as i32);
        self.window.show_picture(picture);
        loop {
            match self.wait(Duration::MAX)? {
                Some(Input::Key(_)) => return Ok(()),
                Some(Input::Click(pixel)) => break self.find_drawing(pixel, area),
                _ => {}
            }
        }
        Ok(())
    }

    fn tell(&mut self, message: &str, is_alarmed: bool) {
        (self.message, self.is_alarmed) = (message.into(), is_alarmed);
    }

    fn wait(&mut self, timeout: Duration) -> Flow<Option<Input>> {
        Ok(match self.window.wait(timeout)? {
            Some(Input::Stroke(stroke)) => stroke.key.map(Input::Key),
            input => input,
        })
    }

    /// All but the program's picture, whose place is left in [`Inset::HOLE`].
    fn backdrop(&mut self, overlay: Overlay) -> Inset {
        let (program, next) = (self.timeline.machine.program.clone(), self.next_line());
        let function = self.scope().call.map(|it| usize::from(it.0.function));
        let function = function.map_or("", |it| &program.functions[it].name);
        let name = program.sources.file(self.file).path.file_name().unwrap_or_default().display();
        let (screen, is_in_source) = (&mut **self.window, !self.are_variables_in_focus);
        MENUS.paint_with_status(screen, Color::Black, &format!("{function}   {name}"));
        let marks = Marks { next, breakpoints: &self.timeline.breakpoints };
        self.source.paint_source(screen, (&program.sources, self.file), marks, is_in_source);
        self.variables.paint_variables(screen, &self.rows, &self.earlier, !is_in_source);
        PICTURE.fill(screen, Inset::HOLE);
        let (paper, ink) = match self.is_alarmed {
            true => (Color::Red, Color::White),
            false => (Color::LightGray, Color::Black),
        };
        for (row, line) in (0..).zip(text::wrap_within(&self.message, 632, 2).iter().rev()) {
            let area = Area { y: MESSAGE.y - row * MESSAGE.height, ..MESSAGE };
            area.fill(screen, paper);
            text::write(screen, 4, area.y + 3, ink, line);
        }
        KEYS.paint(screen);
        overlay(screen);
        Inset::new(screen, PICTURE)
    }

    fn picture(&mut self, overlay: Overlay) -> Picture {
        let picture = match self.timeline.ending {
            Some(Ending::Exited(_)) => self.timeline.machine.photograph(),
            _ => self.timeline.machine.picture(Duration::ZERO),
        };
        self.backdrop(overlay).around(&picture)
    }
}

impl Events for Debugger<'_> {
    fn window(&mut self) -> &mut Window {
        self.window
    }

    fn poll_input(&mut self, overlay: Overlay, timeout: Duration) -> Flow<Option<Input>> {
        let picture = self.picture(overlay);
        self.shown = Some(picture.clone());
        self.window.show_picture(picture);
        self.wait(timeout)
    }
}
