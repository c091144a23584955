//! A player written in C: a student's `choose_move`, on the Turbo C machine.
//!
//! It is linked with a `main` of ours, which calls it for ever. Between two calls we write the
//! board into the machine's memory, and read the move from there. So its globals last for a game.

use std::collections::HashSet;
use std::sync::{Arc, Mutex, PoisonError};
use std::time::Duration;

use crate::games::{Move, Request, Rules, Side, Square};
use crate::language::say;
use crate::turbo_c::compiler::types::Type;
use crate::turbo_c::compiler::{Compiled, Job, Refused, SourceName};
use crate::turbo_c::machine::bytecode::Width;
use crate::turbo_c::machine::{Machine, Program, Stop};
use crate::turbo_c::project::Submission;
use crate::turbo_c::source::{Diagnostic, Place, Sources};

const REFEREE: &str = "<referee>";
const REFEREES_SOURCE: &str = "#undef main
    int __board[__SIZE][__SIZE], __me, __column, __row;
    void choose_move();
    void __yield(void);
    int main(void) { for (;;) { choose_move(__board, __me, &__column, &__row); __yield(); } }";
/// What the column and the row hold until the player sets them.
const UNSET: i64 = i16::MIN as i64;

/// A player that is compiled for one size of board.
pub struct CProgram {
    program: Arc<Program>,
    pub size: u8,
    /// The lines that have had their warning, in any game.
    named: Mutex<HashSet<Option<Place>>>,
}

impl CProgram {
    /// Its warnings go to the terminal, and so does the reason if it does not build. That reason's
    /// first line is also the error.
    pub fn compile(submission: &Submission, size: u8) -> Result<Arc<CProgram>, String> {
        let refuse = |sources: &Sources, error: &Diagnostic| {
            sources.report(error);
            sources.headline(error)
        };
        let built = submission.build(&|job: &mut Job| {
            job.defines.extend(["main=__unused_main".into(), format!("__SIZE={size}")]);
            job.files.push(SourceName { path: REFEREE.into(), text: Some(REFEREES_SOURCE.into()) });
        });
        let built = built.map_err(|refused| {
            let Refused { sources, error } = *refused;
            match error.place.filter(|it| sources.file(it.file).path.as_os_str() == REFEREE) {
                Some(_) => refuse(
                    &sources,
                    &Diagnostic::error(None, say::player_no_function(&submission.name)),
                ),
                None => refuse(&sources, &error),
            }
        })?;
        let Compiled { mut program, warnings } = built.compiled;
        let referee = program.sources.files.iter_mut().filter(|it| it.path.as_os_str() == REFEREE);
        referee.for_each(|it| it.is_library = true);
        check_parameters(&program, size).map_err(|error| refuse(&program.sources, &error))?;
        warnings.iter().for_each(|it| program.sources.report(it));
        Ok(Arc::new(CProgram { program: Arc::new(program), size, named: Mutex::default() }))
    }
}

/// C would not mind other parameters, and the player would then see a wrong board.
fn check_parameters(program: &Program, size: u8) -> Result<(), Diagnostic> {
    let Some(function) = program.functions.iter().find(|it| &*it.name == "choose_move") else {
        return Ok(());
    };
    let is_word =
        |ty: &Type| matches!(ty.width(), Some(Width::I16 | Width::U16)) && ty.is_integer();
    let is_column = |ty: &Type| {
        ty.element().is_some_and(is_word) && program.classes.size(ty) == Some(2 * u32::from(size))
    };
    let points_to = |ty: &Type, is_right: &dyn Fn(&Type) -> bool| {
        ty.width() == Some(program.model.pointer_width()) && ty.pointee().is_some_and(is_right)
    };
    match &function.locals[..] {
        [a, me, column, row, ..]
            if points_to(&a.ty, &is_column)
                && is_word(&me.ty)
                && [column, row].iter().all(|it| points_to(&it.ty, &is_word)) =>
        {
            Ok(())
        }
        _ => {
            let place = program.places[function.code.start as usize];
            Err(Diagnostic::error(place, say::player_parameters(size)))
        }
    }
}

/// What `choose_move` is told: the board, column by column, and its own number.
struct Question {
    board: Vec<u8>,
    me: i64,
}

/// One game of a [`CProgram`].
pub struct CPlayer {
    program: Arc<CProgram>,
    /// For each move, on the machine's clock.
    limit: Duration,
    /// The side that the player knows as 1.
    first: Side,
    seed: u32,
    machine: Machine,
    /// All that this machine has been asked.
    questions: Vec<Question>,
}

impl CPlayer {
    /// A few seconds more than the time that is meant for a move.
    pub fn usual_limit(move_time: Option<Duration>) -> Duration {
        move_time.unwrap_or(Request::FULL_STRENGTH_TIME) + Duration::from_secs(5)
    }

    pub fn new(program: &Arc<CProgram>, limit: Duration, first: Side, seed: u64) -> CPlayer {
        let (program, seed) = (Arc::clone(program), (seed ^ seed >> 32) as u32);
        let machine = start(&program, seed);
        CPlayer { program, limit, first, seed, machine, questions: Vec::new() }
    }

    /// The machine's time that the player has taken so far.
    pub const fn clock(&self) -> Duration {
        self.machine.now
    }

    /// A legal move, or else why the player loses, worded to follow its name.
    pub fn choose(&mut self, position: &impl Rules) -> Result<Move, String> {
        let number = |side: Side| if side == self.first { 1 } else { 2 };
        let squares = Square::all(position.size()).map(|it| Square::new(it.row(), it.column()));
        let board = squares.flat_map(|it| [position.at(it).map_or(0, number), 0]).collect();
        let question = Question { board, me: number(position.turn()).into() };
        let answer = ask(&mut self.machine, &question, self.limit, None);
        self.questions.push(question);
        self.report_warnings();
        let result = answer.and_then(|answer| {
            legal_move(position, answer).map_err(|fault| self.at_last_setting(fault))
        });
        if result.is_err() {
            // It may be asked again, after an undo.
            let now = self.machine.now;
            (self.machine, self.questions) = (start(&self.program, self.seed), Vec::new());
            self.machine.now = now;
        }
        result
    }

    fn report_warnings(&mut self) {
        let mut named = self.program.named.lock().unwrap_or_else(PoisonError::into_inner);
        let new = self.machine.checks.warnings.drain(..).filter(|it| named.insert(it.place));
        new.for_each(|it| self.program.program.sources.report(&it));
    }

    /// Adds the line that last set the column or the row. To find it, the game is played again.
    fn at_last_setting(&self, fault: String) -> String {
        let (mut machine, mut place) = (start(&self.program, self.seed), None);
        for (number, question) in (1..).zip(&self.questions) {
            let watched = (number == self.questions.len()).then_some(&mut place);
            let _ = ask(&mut machine, question, self.limit, watched);
        }
        let function = machine.program.functions.iter().find(|it| &*it.name == "choose_move");
        let start = function.map(|it| machine.program.places[it.code.start as usize]);
        at(&machine, place.or(start), fault)
    }
}

fn start(program: &CProgram, seed: u32) -> Machine {
    let mut machine = Machine::new(Arc::clone(&program.program));
    machine.seed = seed;
    machine.end_input();
    machine
}

/// Runs one call of `choose_move`, and gives its column and row. `last_setting` gets the place that
/// last changed them, which makes the run slow.
fn ask(
    machine: &mut Machine,
    question: &Question,
    limit: Duration,
    mut last_setting: Option<&mut Option<Place>>,
) -> Result<[i64; 2], String> {
    let [board, me, column, row] = ["__board", "__me", "__column", "__row"]
        .map(|name| machine.program.global(name).unwrap_or_default().linear());
    machine.memory.slice_mut(board, question.board.len()).copy_from_slice(&question.board);
    for (address, value) in [(me, question.me), (column, UNSET), (row, UNSET)] {
        machine.memory.store(address, Width::I16, value);
    }
    let answer = |machine: &Machine| [column, row].map(|it| machine.memory.load(it, Width::I16));
    let (yields, mut before) = (machine.schedule.yields, (answer(machine), None));
    let result =
        machine.advance_while(machine.now + limit, last_setting.is_some(), &mut |machine| {
            if let Some(last_setting) = &mut last_setting {
                let (old, place) =
                    std::mem::replace(&mut before, (answer(machine), machine.place()));
                **last_setting = if old == before.0 { **last_setting } else { place };
            }
            machine.transcript.clear();
            machine.schedule.yields == yields
        });
    let fault = match result {
        Ok(()) if machine.schedule.yields > yields => return Ok(answer(machine)),
        Ok(()) => say::player_out_of_time(limit.as_millis()),
        Err(Stop::Crashed(cause)) => say::player_crashed(cause),
        Err(Stop::Exited(_)) => say::player_exited().into(),
        Err(Stop::Waiting(_)) => say::player_waited().into(),
    };
    Err(at(machine, machine.place(), fault))
}

fn legal_move(position: &impl Rules, answer @ [column, row]: [i64; 2]) -> Result<Move, String> {
    let line = |number: i64| u8::try_from(number).ok().filter(|&it| it < position.size());
    let mv = match line(column).zip(line(row)) {
        Some((column, row)) => Move::Place(Square::new(column, row)),
        None if answer.contains(&UNSET) => return Err(say::player_set_no_move().into()),
        None => {
            return Err(say::engine_bad_point(say::point_off_board(say::player_square(
                column, row,
            ))));
        }
    };
    position.play(mv).map(|_| mv).map_err(|cause| {
        let name =
            format!("{} ({})", position.variant().move_name(mv), say::player_square(column, row));
        say::engine_illegal_move(name, cause.words())
    })
}

fn at(machine: &Machine, place: Option<Place>, fault: String) -> String {
    let path = |place: Place| machine.program.sources.file(place.file).path.display();
    place.map_or(fault.clone(), |it| format!("{fault} ({}:{}:{})", path(it), it.line, it.column))
}
