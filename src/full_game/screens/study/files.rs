//! Choosing the document to study, and leaving it. Notes are never dropped unasked.

use super::view::{View, assumption};
use crate::full_game::Origin;
use crate::full_game::play::Subject;
use crate::full_game::screens::dialogs::openings::choose_opening;
use crate::full_game::screens::state::Ui;
use crate::full_game::study::Study;
use crate::games::{BySide, Game, Rules, Setup, Side};
use crate::language::say;
use crate::storage::record::{Record, Seat};
use crate::widgets::{Events, Flow};

#[derive(Clone, Copy)]
enum Unsaved {
    Save,
    Discard,
}

impl Ui<'_> {
    /// Studies the game on the board. After an undo, it opens at that move of the whole game.
    /// Before the first move, it returns to whatever else was studied.
    pub fn study_game(&mut self) -> Flow {
        self.visit_study(|ui| {
            let is_blank = ui.session.record().is_blank() && !ui.session.can_redo();
            if !(is_blank && ui.session.has_other()) {
                if !ui.session.has_other() {
                    ui.session.recover_other();
                }
                ui.subject = if ui.close_other()? { Subject::Game } else { Subject::Other };
            }
            let mut study = ui.study_of_document()?;
            if let Some(study) = &mut study
                && ui.subject == Subject::Game
                && ui.session.can_redo()
            {
                study.go_to_main_line(ui.session.record().placed().count());
            }
            Ok(study)
        })
    }

    /// Studies a record beside the game on the board.
    pub fn study(&mut self, record: Record, origin: Origin) -> Flow {
        self.visit_study(|ui| {
            ui.open_to_study(record, origin)?;
            ui.study_of_document()
        })
    }

    /// Shows the study that `choose` gives, and then returns to the game.
    fn visit_study(&mut self, choose: impl FnOnce(&mut Self) -> Flow<Option<Study>>) -> Flow {
        self.while_paused(|ui| {
            ui.subject = Subject::Other;
            ui.session.show_undone_moves(true);
            if let Some(study) = choose(ui)? {
                let mut view = View::new(study, &ui.settings.values);
                ui.run_study(&mut view)?;
                ui.kept_study = Some(view.study);
            }
            ui.session.show_undone_moves(false);
            ui.subject = Subject::Game;
            Ok(())
        })
    }

    /// The study that was kept if it is of the document on the screen, and otherwise a new one.
    fn study_of_document(&mut self) -> Flow<Option<Study>> {
        let document = self.session.document(self.subject);
        if let Some(mut study) = self.kept_study.take_if(|study| study.document == document.id()) {
            study.follow(document.record());
            return Ok(Some(study));
        }
        self.or_explain(say::title_study(), Study::new(document))
    }

    /// Makes `record` the document on the screen, unless the user goes back to unsaved notes.
    fn open_to_study(&mut self, record: Record, origin: Origin) -> Flow<bool> {
        self.subject = Subject::Other;
        if !self.close_other()? {
            return Ok(false);
        }
        // The game on the board is not opened a second time.
        let game = self.session.document(Subject::Game);
        if matches!((game.file(), &origin), (Some(own), Origin::File(new)) if own.has_same_game(new))
        {
            self.subject = Subject::Game;
        } else {
            self.session.open_other(record, origin);
        }
        Ok(true)
    }

    /// Closes the document that is open beside the game, and tells whether it did.
    fn close_other(&mut self) -> Flow<bool> {
        if self.session.has_other() && self.session.document(Subject::Other).has_loose_notes() {
            let buttons = [
                (say::button_save(), Some(Unsaved::Save)),
                (say::button_discard(), Some(Unsaved::Discard)),
                (say::button_back_to_it(), None),
            ];
            let name = self.document_name().unwrap_or_default();
            let text = say::study_is_unsaved(name.trim_end_matches('*'));
            match self.choose(say::title_study(), &text, &buttons)? {
                Some(Unsaved::Save) if self.save()?.is_empty() => return Ok(false),
                Some(_) => {}
                None => return Ok(false),
            }
        }
        self.session.discard_other();
        Ok(true)
    }

    /// Goes over to a place in another game, and tells whether it did.
    pub(super) fn replace_study(
        &mut self,
        view: &mut View,
        found: Option<(Record, Origin)>,
        place: usize,
    ) -> Flow<bool> {
        let Some((record, origin)) = found else { return Ok(false) };
        if !self.open_to_study(record, origin)? {
            return Ok(false);
        }
        let Some(mut study) = self.study_of_document()? else { return Ok(false) };
        study.go_to(place);
        view.note = assumption(&study);
        (view.study, view.cursor, view.pointer) = (study, None, None);
        Ok(true)
    }

    pub(super) fn study_opening(&mut self, view: &mut View) -> Flow {
        let variant = view.study.record().variant();
        let record = choose_opening(self, variant)?.map(|opening| Record {
            moves: opening.moves(Side::Black),
            ..Record::new(Setup::usual(variant, Side::Black))
        });
        view.is_exploring |=
            self.replace_study(view, record.map(|it| (it, Origin::Nowhere)), usize::MAX)?;
        Ok(())
    }

    /// Opens one of the history's games at the position on the board.
    pub(super) fn study_game_through(&mut self, view: &mut View) -> Flow {
        let position = view.study.position().clone();
        let Some(mut history) = self.history()? else { return Ok(()) };
        let record = history.choose_game(Some(&position), |_| Ok(true))?;
        // Every move adds one piece.
        let at_start = record.as_ref().map_or(0, |record| record.start.pieces.len());
        let place = position.setup().pieces.len().saturating_sub(at_start);
        view.is_exploring &=
            !self.replace_study(view, record.map(|it| (it, Origin::History)), place)?;
        Ok(())
    }

    /// Starts a game at a place in the line on show, with the user to move against the computer.
    pub(super) fn play_on_from(&mut self, study: &Study, place: usize) -> Flow<bool> {
        let mut record = study.game_until(place);
        let mover = record.last_position().map_or(Side::Black, |position| position.turn());
        let mut computers = Side::BOTH.map(|side| self.session.seat(side)).into_iter();
        let computer = computers.rfind(|seat| matches!(seat, Seat::Computer(_)));
        let computer = computer.unwrap_or(Seat::Computer(self.settings.values.new_game.level));
        let seats =
            Some(BySide::from_fn(|side| if side == mover { Seat::Human } else { computer }));
        // The players of somebody else's game do not play this one.
        if seats != record.seats {
            record = Record { seats, names: BySide::default(), ..record };
        }
        let has_started = self.start(record)?;
        if has_started {
            // The start of a game wipes the note.
            self.catch_up();
            self.scene.note = say::retrying(mover.words(), place + 1);
        }
        Ok(has_started)
    }
}
