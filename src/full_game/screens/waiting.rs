//! The one way in which the screens wait. Meanwhile the game goes on, and is repainted.
//!
//! In a local game, a human's clock runs only while nothing lies over the game.

use std::time::Duration;

use super::sounds;
use super::state::{Interruption, Scene, Ui};
use crate::full_game::play::{Event, Warning};
use crate::games::{Game, Kind, Rules};
use crate::graphics::WriteMode;
use crate::language::say;
use crate::pc::{Input, Window};
use crate::widgets::{Events, Flow, Overlay};

/// How often to look at the game while something moves, and while only the clocks do.
const BUSY_TICK: Duration = Duration::from_millis(16);
const IDLE_TICK: Duration = Duration::from_millis(100);

impl Events for Ui<'_> {
    fn window(&mut self) -> &mut Window {
        self.window
    }

    fn poll_input(&mut self, overlay: Overlay, timeout: Duration) -> Flow<Option<Input>> {
        self.poll(Some(overlay), timeout)
    }
}

impl Ui<'_> {
    /// Paints the game and what lies over it, and waits until either has something new to show.
    pub(super) fn poll(
        &mut self,
        overlay: Option<Overlay>,
        timeout: Duration,
    ) -> Flow<Option<Input>> {
        self.catch_up();
        self.show_title();
        self.session.hold_clock(overlay.is_some());
        if !self.is_game_hidden {
            self.paint_game();
        } else if let Some(backdrop) = &self.backdrop {
            #[cfg(test)]
            crate::widgets::proof::cleared();
            self.window.putimage(0, 0, backdrop, WriteMode::Copy);
        }
        if let Some(overlay) = overlay {
            overlay(self.window);
        }
        let start = self.window.now();
        loop {
            let left = timeout.saturating_sub(self.window.now() - start);
            let input = self.wait(left)?.filter(|input| !matches!(input, Input::Button { .. }));
            // The time spent waiting belongs to the position before the input.
            let is_stale = self.scene.is_moving() | self.catch_up();
            if input.is_some() || is_stale || self.window.now() - start >= timeout {
                return Ok(input);
            }
        }
    }

    /// Stops the game for as long as another screen hides it.
    pub(super) fn while_paused(&mut self, screen: impl FnOnce(&mut Self) -> Flow) -> Flow {
        if self.is_game_hidden {
            return screen(self).map(|()| self.backdrop = None);
        }
        self.paint_game(); // Without the menu that led here.
        if self.session.outcome().is_none()
            && let Err(refusal) = self.session.pause(true)
        {
            self.refuse(refusal);
            return Ok(());
        }
        self.is_game_hidden = true;
        screen(self)?;
        (self.is_game_hidden, self.backdrop) = (false, None);
        let _ = self.session.pause(false); // Only pausing can be refused.
        Ok(())
    }

    fn wait(&mut self, timeout: Duration) -> Flow<Option<Input>> {
        let is_linked = self.session.link().is_some();
        if !self.window.is_scripted() {
            let is_busy = is_linked || self.scene.is_moving() || self.session.is_thinking();
            return self.window.wait(timeout.min(if is_busy { BUSY_TICK } else { IDLE_TICK }));
        }
        if !is_linked {
            return self.window.wait(timeout);
        }
        // A script's time is virtual, but the other machine needs real time to answer.
        let before = self.window.now();
        let input = self.window.wait(timeout.min(BUSY_TICK));
        std::thread::sleep(self.window.now() - before);
        input
    }

    /// Brings the game up to the present, and says whether it has changed.
    pub(super) fn catch_up(&mut self) -> bool {
        let now = self.window.now();
        self.scene.animate(now);
        let mut has_changed = self.session.poll(now);
        while self.window.is_scripted() && self.session.wait_for_computer() {
            has_changed |= self.session.poll(now);
        }
        while let Some(event) = self.session.next_event() {
            self.show_event(event);
        }
        has_changed
    }

    fn show_event(&mut self, event: Event) {
        match event {
            Event::Started => {
                self.scene = Scene::new(self.session.position().size());
                self.offer_rules();
            }
            Event::Moved { side, before, .. } => {
                self.window.beep(sounds::of_move(side));
                // A script's screenshot should show the position, not a moment of the flip.
                let is_animated = self.settings.values.animation && !self.window.is_scripted();
                self.scene.after_move(is_animated.then_some(before), self.window.now());
            }
            Event::Passed(side) => self.scene.note = say::side_passed(side.words()),
            Event::Jumped => {
                self.scene.after_move(None, self.window.now());
                self.scene.note.clear();
            }
            Event::Ended => {
                self.window.beep(sounds::END);
                self.scene.note.clear();
            }
            Event::Notice(note) if self.session.link().is_some_and(|link| link.is_lost()) => {
                self.scene.why_link_lost = note.to_string();
            }
            Event::Notice(note) => {
                self.network_fields.is_joining = false;
                self.scene.note = note.to_string();
            }
            Event::Asked(proposal) => {
                self.interruptions.push_back(Interruption::Question(proposal))
            }
            Event::Warning(Warning::BackedUp(backup)) => {
                self.scene.note = say::error_sentence(backup)
            }
            Event::Warning(warning) => self.warn(warning.to_string()),
            Event::LinkFailed(failure) => {
                self.interruptions.push_back(Interruption::LinkFailed(failure.to_string()))
            }
        }
    }

    /// Shows the warnings that wait, for a screen that lies over the game for long.
    pub(super) fn show_warnings(&mut self) -> Flow {
        self.catch_up();
        while let Some(Interruption::Warning(message)) = self.interruptions.front() {
            let message = message.clone();
            self.interruptions.pop_front();
            self.message(say::title_warning(), &message)?;
        }
        Ok(())
    }

    /// Has Gomoku's rules shown before the user's first game of it.
    pub(super) fn offer_rules(&mut self) {
        let is_gomoku = self.session.position().variant().kind() == Kind::Gomoku;
        let is_due = is_gomoku && !self.settings.values.gomoku_rules_shown;
        if is_due && !self.interruptions.contains(&Interruption::GomokuRules) {
            self.interruptions.push_back(Interruption::GomokuRules);
        }
    }
}
