//! The dialogs. Each takes a source of events and the values that it uses, and gives its result.

mod file_picker;
pub mod files;
mod game_list;
pub mod help;
pub mod history;
pub mod openings;
pub mod options;

use std::sync::mpsc::TryRecvError;
use std::time::{Duration, Instant};

use crate::full_game::Job;
use crate::games::StopFlag;
use crate::graphics::{Color, Screen};
use crate::language::say;
use crate::pc::{Input, Key};
use crate::storage::data_folder::Settings;
use crate::widgets::{Area, Events, Flow, KeyBar, frame, text};
pub use file_picker::file_name;
pub use game_list::ListPlace;

/// A source of events with what the dialogs remember: the settings, and the place in a list.
pub trait Desktop: Events {
    fn settings(&mut self) -> &mut Settings;

    /// Makes the settings take effect, and stores them.
    fn apply_settings(&mut self);

    fn list_place(&mut self) -> &mut ListPlace;
}

/// Runs `work` on another thread. Meanwhile the game goes on, the window shows `progress`,
/// and Esc cancels, which gives `None`. A script waits instead, so that it can be repeated.
fn in_background<T: Send + 'static>(
    ui: &mut impl Events,
    progress: &dyn Fn() -> String,
    work: impl FnOnce(StopFlag) -> T + Send + 'static,
) -> Flow<Option<T>> {
    const KEYS: KeyBar = KeyBar(&[(Key::Esc, say::key_cancel)]);
    const TICK: Duration = Duration::from_millis(50);
    let paint = |screen: &mut Screen| {
        let area = Area::around(Area::SCREEN.centre(), 360, 72);
        frame::window(screen, area, "");
        text::write_centred(screen, area.centre().x, area.y + 30, Color::Black, &progress());
        KEYS.paint(screen);
    };
    let job = Job::spawn(|stop, result| _ = result.send(work(stop)));
    let start = Instant::now();
    loop {
        match job.receive(ui.window().is_scripted()) {
            Ok(result) => return Ok(Some(result)),
            Err(TryRecvError::Disconnected) => {
                return ui.message(say::title_warning(), say::work_failed()).map(|()| None);
            }
            // Quick work shows no box, and leaves the keys typed ahead to the next dialog.
            Err(_) if start.elapsed() < 3 * TICK => std::thread::sleep(TICK / 25),
            Err(_) => {
                let input = ui.poll_input(&paint, TICK)?.map(|it| KEYS.translate(it));
                if let Some(Input::Key(Key::Esc)) = input {
                    return Ok(None);
                }
            }
        }
    }
}
