//! The rows of the pane of variables: numbers side by side, strings as text, tables as grids.

use std::collections::HashSet;

use super::value::{Scope, Value};
use super::watch::evaluate;
use crate::language::say;
use crate::turbo_c::code_page::visible;
use crate::turbo_c::compiler::types::{Kind, Real, Type};
use crate::turbo_c::machine::Pointer;
use crate::turbo_c::machine::program::Variable;
use crate::widgets::text::{self, CELL};

const COLUMNS: i32 = 38;
const MOST_ELEMENTS: u32 = 256;
/// Of a grid, in each direction. A watch can show any other element.
const MOST_CELLS: u32 = 32;
const MOST_ROWS: usize = 2000;
const LONGEST_STRING: usize = 80;

#[derive(Default)]
pub struct Row {
    pub spans: Vec<Span>,
    pub action: Option<Action>,
    /// Another number may stand beside these.
    is_shared: bool,
}

pub struct Span {
    pub text: String,
    /// For a value: what names it from one stop to the next.
    pub path: Option<String>,
}

#[derive(Clone)]
pub enum Action {
    /// Opens or closes what has this path.
    Toggle(String),
    /// Shows the call that is so many steps out from the innermost.
    Visit(usize),
}

/// What the user has chosen to see.
#[derive(Default)]
pub struct Choices {
    pub watches: Vec<String>,
    /// What is not open or closed as it was at first.
    pub toggled: HashSet<String>,
    pub shows_calls: bool,
    /// A grid has its first index down, and not across as in `a[x][y]`.
    pub is_row_first: bool,
}

struct Lister<'a> {
    scope: Scope<'a>,
    choices: &'a Choices,
    rows: Vec<Row>,
}

pub fn rows(scope: Scope, choices: &Choices) -> Vec<Row> {
    let (mut lister, machine) = (Lister { scope, choices, rows: Vec::new() }, scope.machine);
    let calls = machine.own_calls().take(if choices.shows_calls { MOST_CELLS as usize } else { 0 });
    for (outwards, (frame, place)) in calls.enumerate() {
        let name = &machine.program.functions[usize::from(frame.function)].name;
        let mark = if scope.call.is_some_and(|it| it.0 == frame) { '►' } else { ' ' };
        let text = format!("{mark} {}", say::debug_call(name, place.line));
        lister.push(vec![label(text)], Some(Action::Visit(outwards)));
    }
    for watch in &choices.watches {
        match evaluate(scope, watch) {
            Ok(value) => lister.add(watch, &format!("?{watch}"), &value, 0),
            Err(why) => lister.push(vec![label(format!("{watch}: {why}"))], None),
        }
    }
    let call = scope.call.map_or((0, 0), |(frame, _)| (frame.function, frame.window));
    lister.add_all(&mut scope.locals(), &format!("{call:?}"));
    // A game's board comes first.
    let mut globals: Vec<&Variable> = scope.globals().collect();
    globals.sort_by_key(|it| (!is_grid(&it.ty), it.place));
    lister.add_all(&mut globals.into_iter(), "");
    lister.rows
}

const fn label(text: String) -> Span {
    Span { text, path: None }
}

impl Lister<'_> {
    fn push(&mut self, spans: Vec<Span>, action: Option<Action>) {
        self.rows.push(Row { spans, action, is_shared: false });
    }

    fn add_all(&mut self, variables: &mut dyn Iterator<Item = &Variable>, owner: &str) {
        self.rows.last_mut().into_iter().for_each(|row| row.is_shared = false);
        for it in variables {
            let path = format!("{owner}{}:{}", it.name, it.place.line);
            self.add(&it.name, &path, &self.scope.value_of(it), 0);
        }
    }

    fn add(&mut self, name: &str, path: &str, value: &Value, depth: usize) {
        if self.rows.len() >= MOST_ROWS {
            return;
        }
        let (scope, indent) = (self.scope, " ".repeat(depth.min(12)));
        let shown = Span { text: self.summary(value, true), path: Some(path.into()) };
        let is_text =
            |row: Value| scope.target(&row).is_some_and(|it| self.string(it, 3).len() > 1);
        let is_open_at_first = is_grid(&value.ty)
            && depth == 0
            && !(value.ty.cell().is_character() && scope.element(value, 0).is_some_and(is_text));
        let is_open = self.choices.toggled.contains(path) != is_open_at_first;
        let parts = self.parts(value, if is_open { MOST_ELEMENTS } else { 1 });
        if parts.is_empty() {
            return self.add_beside(label(format!("{indent}{name}=")), shown);
        }
        let head = label(format!("{indent}{}{name} ", if is_open { '▼' } else { '►' }));
        let toggle = Some(Action::Toggle(path.into()));
        if is_open && is_open_at_first {
            let order = if self.choices.is_row_first { "[y][x]" } else { "[x][y]" };
            self.push(vec![head, label(order.into())], toggle);
            return self.add_grid(path, value);
        }
        self.push(vec![head, shown], toggle);
        for (name, part) in parts.iter().filter(|_| is_open) {
            self.add(name, &format!("{path}.{name}"), part, depth + 1);
        }
    }

    fn add_beside(&mut self, name: Span, value: Span) {
        let width = |span: &Span| text::width(&span.text) / CELL;
        let room = COLUMNS - 2 - width(&name) - width(&value);
        let has_room = |row: &&mut Row| row.spans.iter().map(width).sum::<i32>() <= room;
        let indent = |span: &Span| span.text.len() - span.text.trim_start().len();
        let last = self.rows.last_mut().filter(|it| it.is_shared).filter(has_room);
        match last.filter(|row| indent(&row.spans[0]) == indent(&name)) {
            Some(row) => row.spans.extend([label(format!("  {}", name.text.trim_start())), value]),
            None => self.rows.push(Row { spans: vec![name, value], action: None, is_shared: true }),
        }
    }

    fn add_grid(&mut self, path: &str, table: &Value) {
        let length = |ty: Option<&Type>| ty.map_or(0, |it| length(it).min(MOST_CELLS));
        let (first, second) = (length(Some(&table.ty)), length(table.ty.element()));
        let is_row_first = self.choices.is_row_first;
        let (columns, rows) = if is_row_first { (second, first) } else { (first, second) };
        let cell = |column: u32, row: u32| {
            let (i, j) = if is_row_first { (row, column) } else { (column, row) };
            let line = self.scope.element(table, i.into());
            let cell = line.and_then(|it| self.scope.element(&it, j.into()));
            (
                cell.map(|it| self.summary(&it, false)).unwrap_or_default(),
                format!("{path}[{i}][{j}]"),
            )
        };
        let cells: Vec<Vec<_>> =
            (0..rows).map(|row| (0..columns).map(|it| cell(it, row)).collect()).collect();
        let width = 1 + cells.iter().flatten().map(|it| it.0.len()).max().unwrap_or(1);
        let numbers: String = (0..columns).map(|it| format!("{:>width$}", it % 10)).collect();
        self.push(vec![label(format!("   {numbers}"))], None);
        for (number, row) in cells.into_iter().enumerate() {
            let spans = row.into_iter();
            let spans =
                spans.map(|it| Span { text: format!("{:>width$}", it.0), path: Some(it.1) });
            self.push([label(format!("{number:>3}"))].into_iter().chain(spans).collect(), None);
        }
    }

    /// What a value shows when it is opened. Of an array, at most so many elements.
    fn parts(&self, value: &Value, most: u32) -> Vec<(String, Value)> {
        let element = |index: u32| self.scope.element(value, index.into());
        match &value.ty.kind {
            Kind::Array(..) => (0..length(&value.ty).min(most))
                .filter_map(|index| Some((format!("[{index}]"), element(index)?)))
                .collect(),
            Kind::Pointer(pointee, _) if !pointee.is_character() => match element(0) {
                Some(whole) if pointee.class().is_some() => self.scope.fields(&whole),
                target => target.into_iter().map(|it| ("*".into(), it)).collect(),
            },
            _ => self.scope.fields(value),
        }
    }

    /// A value in a few words. Only a whole one shows its parts.
    fn summary(&self, value: &Value, is_whole: bool) -> String {
        let (scope, ty) = (self.scope, &value.ty);
        match (&ty.kind, scope.bits(value)) {
            (Kind::Array(element, _), _) if element.is_character() && self.is_string(value) => {
                let start = value.address().unwrap_or_default();
                format!("\"{}\"", self.string(start, length(ty) as usize))
            }
            (Kind::Array(..) | Kind::Class(..), _) if is_whole => {
                let parts = self.parts(value, COLUMNS as u32 / 2);
                let parts: Vec<_> = parts.iter().map(|it| self.summary(&it.1, false)).collect();
                match parts.iter().all(|it| it == "?") {
                    true => "?".into(),
                    false => format!("{{{}}}", parts.join(",")),
                }
            }
            (Kind::Array(..) | Kind::Class(..), _) => "{…}".into(),
            (_, None) => "?".into(),
            (Kind::Pointer(pointee, _), _) => self.pointer(value, pointee),
            (Kind::Real(precision), _) => match scope.number(value).unwrap_or_default() {
                number if *precision == Real::Float => format!("{:?}", number as f32),
                number => format!("{number:?}"),
            },
            (_, Some(code @ 32..127)) if ty.is_character() => format!("'{}'", code as u8 as char),
            (_, Some(number)) => number.to_string(),
        }
    }

    fn is_string(&self, array: &Value) -> bool {
        let first = self.scope.element(array, 0).and_then(|it| self.scope.bits(&it));
        first.is_some_and(|it| !(1..32).contains(&it) || matches!(it, 9 | 10))
    }

    fn pointer(&self, pointer: &Value, pointee: &Type) -> String {
        let (machine, target) =
            (self.scope.machine, self.scope.target(pointer).unwrap_or_default());
        let size = machine.program.classes.size(pointee).unwrap_or(1).max(1);
        match (machine.variable_at(target.linear()), machine.heap.block_at(target.linear())) {
            _ if target.is_null() => "NULL".into(),
            (_, Some(block)) if block.is_freed => say::debug_freed().into(),
            _ if pointee.is_character() => format!("\"{}\"", self.string(target, LONGEST_STRING)),
            (Some((it, start)), _) if it.ty.element() == Some(pointee) => {
                format!("&{}[{}]", it.name, (target.linear() - start) / size)
            }
            (Some((it, start)), _) if start == target.linear() => format!("&{}", it.name),
            (Some((it, start)), _) => say::debug_inside(&it.name, target.linear() - start),
            _ => format!("{:04X}:{:04X}", target.segment, target.offset),
        }
    }

    fn string(&self, start: Pointer, most: usize) -> String {
        let machine = self.scope.machine;
        let bytes = machine.memory.slice(start.linear(), most.min(LONGEST_STRING));
        let bytes = bytes.split(|&it| it == 0).next().unwrap_or_default();
        machine.program.sources.text_of(bytes).replace('\n', "\\n").chars().map(visible).collect()
    }
}

fn is_grid(ty: &Type) -> bool {
    ty.element().and_then(Type::element).is_some_and(Type::is_arithmetic)
}

fn length(array: &Type) -> u32 {
    if let Kind::Array(_, length) = array.kind { length.unwrap_or(0) } else { 0 }
}
