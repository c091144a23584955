//! Paints the study screen: its bars, its board and its caption, and the panels around them.

use super::commands::MENU_BAR;
use super::view::View;
use super::{lines, list};
use crate::full_game::screens::lessons::{caption, caption_at};
use crate::full_game::screens::marks::Numbered;
use crate::full_game::study::Branch;
use crate::games::{Game, Kind, Move, RatedLine, RatedMove, Rules, Side};
use crate::graphics::{Color, Screen};
use crate::language::say;
use crate::widgets::Area;

const CAPTION: Area = caption_at(320);

impl View {
    pub fn paint(&self, screen: &mut Screen) {
        self.board().theme.paint_desktop(screen);
        MENU_BAR.paint_with_status(screen, Color::Blue, &self.status());
        self.keys().paint(screen);
        self.paint_board(screen);
        list::paint_window(screen, self);
        if self.is_exploring {
            list::paint_explorer(screen, self);
        } else {
            list::paint(screen, self);
        }
        caption(screen, CAPTION, &self.sentence());
        lines::paint(screen, self);
        lines::paint_graph(screen, self);
    }

    fn status(&self) -> String {
        let review = self.study.review();
        let (done, moves) = (review.judgements().len(), review.decisions().len());
        let [black, white] = Side::BOTH.map(|side| (review.total_loss(side) + 50) / 100);
        let points = self.turning_points().count();
        match self.study.record().variant().kind() {
            _ if moves == 0 => String::new(),
            _ if done < moves => say::rating_move(done + 1, moves),
            Kind::Othello => say::turning_points_and_losses(points, black, white),
            Kind::Gomoku => say::turning_points(points),
        }
    }

    /// The note, or else what there is to say of the last move.
    fn sentence(&self) -> String {
        if !self.note.is_empty() {
            return self.note.clone();
        }
        let Some(index) = self.study.place().checked_sub(1) else {
            return say::study_start(self.study.position().turn().words());
        };
        let decision = &self.study.decisions()[index];
        let side = decision.before.turn().words();
        let mv = decision.before.variant().move_in_words(decision.mv);
        match (self.study.judgement(index), self.branch()) {
            (Some(judgement), _) => judgement.verdict(decision),
            (None, Branch::Main) => say::move_not_rated(side, mv),
            (None, Branch::Variation) => say::move_in_variation(side, mv),
            (None, Branch::Walked) => say::move_is_walked(side, mv),
        }
    }

    /// The position, with the next moves in boxes, and a better move than the last in a ring.
    fn paint_board(&self, screen: &mut Screen) {
        let (board, study) = (self.board(), &self.study);
        let (position, played) = (study.position(), study.moves_to(study.place()));
        board.paint_frame(screen);
        board.paint(screen, &position.setup());
        let numbered = match (self.settings.move_numbers, position.variant().kind()) {
            (true, _) => Numbered::All,
            (false, Kind::Gomoku) => Numbered::Latest,
            (false, Kind::Othello) => Numbered::None,
        };
        board.mark_played(screen, position, played, numbered);
        let values: Vec<RatedMove> = self.lines().iter().map(RatedLine::first).collect();
        let last = study.place().checked_sub(1).and_then(|index| study.judgement(index));
        let better = last.filter(|it| it.best != it.played).and_then(|it| it.best.mv.square());
        board.mark_values(screen, &values, self.cursor.or(self.pointer), better);
        for (square, mark) in study.record().marks(played) {
            board.mark(screen, position, square, &mark);
        }
        let next = study.decisions().get(study.place()).map(|decision| decision.mv);
        let recorded = study.alternatives(study.place());
        for square in recorded.into_iter().chain(next).filter_map(Move::square) {
            let is_next = next == Some(Move::Place(square));
            let cell = Area::around(board.centre(square), board.cell + 1, board.cell + 1);
            cell.outline(screen, if is_next { board.theme.accent } else { Color::White });
        }
        if let Some(square) = better {
            board.ring(screen, square, board.theme.good);
        }
        if let Some(cursor) = self.cursor {
            board.cursor(screen, cursor, board.theme.bad);
        }
    }
}
