//! Marks a class: runs each submission alone, and compares it with the teacher's solution.
//!
//! | Module | Job |
//! |---|---|
//! | `likeness` | how alike two pictures, two outputs and two sources are |
//! | `report` | the table and the page |

mod likeness;
pub mod report;

use std::collections::HashMap;
use std::path::PathBuf;
use std::sync::Arc;
use std::time::Duration;

use likeness::{Fingerprint, Percent};

use super::compiler::Compiled;
use super::machine::{Drive, Machine};
use super::project::Submission;
use super::run::{Ending, Replay, Typing, replay};
use super::source::{Diagnostic, Severity, Sources};
use crate::language::say;
use crate::pc::{Picture, screenshot};

/// The page shows no more of an output than so many characters.
const MOST_SHOWN: usize = 10_000;

/// What every program of the class is given.
pub struct Exam {
    pub typing: Typing,
    pub timeout: Duration,
    pub seed: Option<u32>,
    /// What every program sees as drive C, in place of its own folder.
    pub drive: Option<PathBuf>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    Ok,
    DoesNotBuild,
    Crashed,
    TimedOut,
    WantsMoreInput,
}

impl Verdict {
    /// Scripts read it, so it is the same in every language.
    pub const fn word(self) -> &'static str {
        match self {
            Verdict::Ok => "ok",
            Verdict::DoesNotBuild => "does_not_build",
            Verdict::Crashed => "crashed",
            Verdict::TimedOut => "timed_out",
            Verdict::WantsMoreInput => "wants_more_input",
        }
    }
}

/// What one program has done.
pub struct Attempt {
    pub verdict: Verdict,
    /// Each with its line of source. An error comes first, and then the warnings.
    pub messages: Vec<String>,
    warnings: usize,
    fingerprint: Option<Fingerprint>,
    picture: Option<Picture>,
    /// The colour of the pixels that nothing was drawn on.
    background: u32,
    output: String,
}

impl Exam {
    pub fn run(&self, submission: &Submission) -> Attempt {
        let built = match submission.build(&|_| {}) {
            Ok(built) => built,
            Err(it) => return Attempt::new(Verdict::DoesNotBuild, &it.sources, &[it.error]),
        };
        let Compiled { mut program, warnings: mut diagnostics } = built.compiled;
        let fingerprint = Fingerprint::of(&program.sources);
        self.typing.prepare(&mut program.sources);
        let mut machine = Machine::new(Arc::new(program));
        if let Some((root, current)) =
            self.drive.clone().map(|it| (it.clone(), it)).or(built.folders)
        {
            machine.drive = Drive::at(&root, &current, &machine.program.sources);
        }
        machine.seed = self.seed.unwrap_or(machine.seed);
        let listener = &mut |_: &Sources, it: &Diagnostic| diagnostics.push(it.clone());
        let Replay { ending, transcript, picture, .. } =
            replay(&mut machine, &self.typing.script, self.timeout, None, listener);
        diagnostics.extend(machine.blank_picture());
        let (verdict, error) = match ending {
            Ending::Exited(_) | Ending::Closed | Ending::Paused => (Verdict::Ok, None),
            Ending::Crashed(error) => (Verdict::Crashed, Some(error)),
            Ending::TimedOut(error) => (Verdict::TimedOut, Some(error)),
            Ending::WantsMoreInput => {
                let error = Diagnostic::error(machine.place(), say::run_input_ended());
                (Verdict::WantsMoreInput, Some(error))
            }
        };
        diagnostics.splice(..0, error);
        Attempt {
            fingerprint,
            picture: Some(picture),
            background: machine.background(),
            output: transcript,
            ..Attempt::new(verdict, &machine.program.sources, &diagnostics)
        }
    }
}

impl Attempt {
    fn new(verdict: Verdict, sources: &Sources, diagnostics: &[Diagnostic]) -> Attempt {
        Attempt {
            verdict,
            messages: diagnostics.iter().map(|it| sources.render(it)).collect(),
            warnings: diagnostics.iter().filter(|it| it.severity == Severity::Warning).count(),
            fingerprint: Fingerprint::of(sources),
            picture: None,
            background: 0,
            output: String::new(),
        }
    }
}

/// What is kept of an attempt, for the table and the page.
pub struct Mark {
    pub name: String,
    pub verdict: Verdict,
    messages: Vec<String>,
    warnings: usize,
    fingerprint: Option<Fingerprint>,
    /// With a solution: how alike the pictures are, and the outputs.
    likeness: Option<[Percent; 2]>,
    /// PNG files.
    picture: Option<Vec<u8>>,
    difference: Option<Vec<u8>>,
    output: String,
    /// The names of the submissions that differ from this one only in names and layout.
    same_as: Vec<String>,
}

impl Mark {
    pub fn new(name: &str, attempt: &Attempt, solution: Option<&Attempt>) -> Mark {
        let compared = solution.and_then(|solution| {
            let pictures = [solution.picture.as_ref()?, attempt.picture.as_ref()?];
            let (picture, difference) = likeness::of_pictures(pictures, solution.background);
            Some(([picture, likeness::of_texts(&solution.output, &attempt.output)], difference))
        });
        let (likeness, difference) = compared.unzip();
        let mut output: String = attempt.output.chars().take(MOST_SHOWN).collect();
        if output.len() < attempt.output.len() {
            output += "\n...";
        }
        Mark {
            name: name.into(),
            verdict: attempt.verdict,
            messages: attempt.messages.clone(),
            warnings: attempt.warnings,
            fingerprint: attempt.fingerprint,
            likeness: solution.map(|_| likeness.unwrap_or_default()),
            picture: attempt.picture.as_ref().and_then(|it| screenshot::png(it).ok()),
            difference: difference.flatten().and_then(|it| screenshot::png(&it).ok()),
            output,
            same_as: Vec::new(),
        }
    }
}

pub fn find_copies(marks: &mut [Mark]) {
    let mut groups: HashMap<Fingerprint, Vec<usize>> = HashMap::new();
    for (index, mark) in marks.iter().enumerate() {
        mark.fingerprint.into_iter().for_each(|it| groups.entry(it).or_default().push(index));
    }
    for group in groups.values() {
        for &one in group {
            let others = group.iter().filter(|&&other| other != one);
            marks[one].same_as = others.map(|&other| marks[other].name.clone()).collect();
        }
    }
}
