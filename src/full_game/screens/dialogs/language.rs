//! Choosing the window's language.

use super::common::or_cancel;
use crate::full_game::screens::state::{Flow, Ui};
use crate::language::{Language, say};
use crate::widgets::{Choice, Dialog};

impl Ui<'_> {
    pub(in crate::full_game::screens) fn choose_language(&mut self) -> Flow {
        // Each language is named in itself, so that its readers find it.
        let named = Language::ALL.map(|it| (Some(it.code()), it.speak(say::own_language)));
        let options = [(None, say::choice_system_language())].into_iter().chain(named);
        let chosen = self.settings.values.language.clone();
        let mut field = Choice::new("", options, chosen.as_deref());
        let mut dialog = Dialog::new(say::title_language(), 440, &or_cancel(say::button_ok()));
        if self.ask(&mut dialog, &mut [&mut field])?.is_some() {
            Language::of_window(field.value()).choose();
            self.settings.values.language = field.value().map(str::to_owned);
            self.apply_settings();
        }
        Ok(())
    }
}
