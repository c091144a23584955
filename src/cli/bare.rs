//! The entry point without the feature `full`: the port alone, which `cargo port` runs.

use std::error::Error;
use std::io::{self, Write};
use std::path::PathBuf;
use std::process::ExitCode;

use crate::pc::script::Script;
use crate::pc::{Sizing, Window, screenshot};

const USAGE: &str = "this build has only the port. It takes --keys 'Down Enter' and \
                     --screenshot FILE.bmp, and then opens no window";

#[derive(Default)]
struct Options {
    keys: Option<Script>,
    screenshot: Option<PathBuf>,
}

/// Runs the port of the C program.
pub fn run() -> ExitCode {
    let result = parse().map_err(|cause| (cause, 2));
    let Err((cause, status)) = result.and_then(|options| play(options).map_err(|it| (it, 1)))
    else {
        return ExitCode::SUCCESS;
    };
    let _ = writeln!(io::stderr(), "turbo-othello: {cause}");
    ExitCode::from(status)
}

fn parse() -> Result<Options, Box<dyn Error>> {
    let mut options = Options::default();
    let mut words = std::env::args_os().skip(1);
    while let Some(word) = words.next() {
        match (word.to_str(), words.next()) {
            (Some("--keys"), Some(keys)) => options.keys = Some(keys.to_string_lossy().parse()?),
            (Some("--screenshot"), Some(file)) => {
                screenshot::open(file.as_ref())?;
                options.screenshot = Some(file.into());
            }
            _ => return Err(USAGE.into()),
        }
    }
    Ok(options)
}

fn play(options: Options) -> Result<(), Box<dyn Error>> {
    let mut window = match options.keys {
        None if options.screenshot.is_none() => {
            Window::open("Turbo Othello", Sizing::Suited(None))?
        }
        keys => Window::on(keys.unwrap_or_default()),
    };
    // Esc and a closed window end the program alike.
    let _ = crate::classic::main(&mut window, false);
    let Some(path) = options.screenshot else { return Ok(()) };
    let saved = screenshot::save(window.monitor(), &path);
    let backup = saved.map_err(|cause| format!("cannot write {}: {cause}", path.display()))?;
    backup.iter().for_each(|backup| _ = writeln!(io::stderr(), "turbo-othello: {backup}"));
    Ok(())
}
