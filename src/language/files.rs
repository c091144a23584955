//! Chooses the catalogue's sentence for each error of a file.

use std::error::Error;
use std::fmt::{Display, Formatter, Result};

use super::say;
use crate::games::Variant;
use crate::storage::data_folder::{StoreError, Unusable};
use crate::storage::record::{Caveat, Fault, FileError, GameError, MoveFault};
use crate::user_file::{Backup, WriteError};

impl Error for FileError {}
impl Error for GameError {}
impl Error for Fault {}
impl Error for StoreError {}
impl Error for WriteError {}

impl Display for WriteError {
    fn fmt(&self, f: &mut Formatter<'_>) -> Result {
        match self {
            Self::Io(error) => error.fmt(f),
            Self::OtherKind => f.write_str(say::file_of_other_kind()),
            Self::NoPictureName => f.write_str(say::no_picture_name()),
        }
    }
}

impl Display for Backup {
    fn fmt(&self, f: &mut Formatter<'_>) -> Result {
        f.write_str(&say::copy_is_kept(self.file.display(), self.copy.display()))
    }
}

impl Display for FileError {
    fn fmt(&self, f: &mut Formatter<'_>) -> Result {
        f.write_str(&match self {
            Self::Io(error) => error.to_string(),
            Self::TooLarge { mebibytes } => say::file_too_large(mebibytes),
            Self::TooManyGames { limit } => say::file_too_many_games(limit),
            Self::WrongEncoding(encoding) => say::file_wrong_encoding(encoding),
            Self::Empty => say::file_empty().into(),
            Self::Unrecognised => say::file_unrecognised().into(),
            Self::OtherFormat(format) => say::file_other_format(format),
            Self::TooManyNodes { limit } => say::file_too_many_nodes(limit),
            Self::HistoryCsv => say::file_history_csv().into(),
            Self::WthorWithoutGames => say::wthor_without_games().into(),
            Self::WthorPuzzles => say::wthor_puzzles().into(),
            Self::WthorSize(size) => say::record_othello_size(size),
        })
    }
}

impl Display for Caveat {
    fn fmt(&self, f: &mut Formatter<'_>) -> Result {
        f.write_str(&match self {
            Self::NoWthorNames => say::wthor_no_names().into(),
            Self::GoReadAsGomoku => say::go_read_as_gomoku().into(),
            Self::PgnNotesDropped => say::pgn_notes_dropped().into(),
            Self::TextSkipped { line } => say::text_skipped(line),
            Self::GuessedEncoding(encoding) => say::file_guessed_encoding(encoding),
        })
    }
}

impl Display for GameError {
    fn fmt(&self, f: &mut Formatter<'_>) -> Result {
        f.write_str(&say::record_fault(self.number, &self.fault))
    }
}

impl Display for Fault {
    fn fmt(&self, f: &mut Formatter<'_>) -> Result {
        let sizes = Variant::GOMOKU_SIZES;
        f.write_str(&match self {
            Self::Move { number, written, cause } => say::record_move(number, written, cause),
            Self::EitherMovedFirst { first_move } => say::record_either_moved_first(first_move),
            Self::MayBeGomoku { first_move } => say::record_may_be_gomoku(first_move),
            Self::MayBeGo { size } => say::record_may_be_go(size),
            Self::ImpossibleStart(cause) => say::record_impossible_start(cause),
            Self::OthelloSize(size) => say::record_othello_size(size),
            Self::GomokuSize(size) => say::record_gomoku_size(size, sizes.start(), sizes.end()),
            Self::CaroRule => say::record_caro_rule().into(),
            Self::AntiOthello => say::record_anti_othello().into(),
            Self::NoGame => say::record_no_game().into(),
            Self::NewerRelease => say::record_newer_release().into(),
            Self::CutShort => say::record_cut_short().into(),
            Self::ListAmongTrees => say::record_list_among_trees().into(),
            Self::MovesAfterEnd => say::record_moves_after_end().into(),
            Self::TooDeep { limit } => say::record_too_deep(limit),
            Self::TooLong { limit } => say::record_too_long(limit),
            Self::TooManyPoints { limit } => say::record_too_many_points(limit),
            Self::UnreadableText(text) => say::record_unreadable_text(text),
            Self::UnreadableProperty { name, value } => {
                say::record_unreadable_property(name, value)
            }
            Self::NamelessValue(value) => say::record_nameless_value(value),
            Self::SetupAfterMove(number) => say::record_setup_after_move(number),
            Self::OtherSgfGame(game) => say::record_other_sgf_game(game),
            Self::OtherGgfGame(game) => say::record_other_ggf_game(game),
            Self::GgfBoard => say::record_ggf_board().into(),
            Self::BadFen => say::record_bad_fen().into(),
            Self::BadBoard => say::record_bad_board().into(),
            Self::LibraryCutShort => say::record_library_cut_short().into(),
            Self::MovesAfterLibrary => say::record_moves_after_library().into(),
            Self::Xml(cause) => say::record_bad_xml(cause),
            Self::XmlCutShort => say::record_xml_cut_short().into(),
            Self::OnLine(line, fault) => say::record_on_line(fault, line),
            Self::UnclosedComment => say::record_unclosed_comment().into(),
            Self::MayBeVariation(moves) => say::record_may_be_variation(moves),
            Self::TextAmongMoves(text) => say::record_text_among_moves(text),
            Self::MissingGames { stated } => say::record_missing_games(stated),
        })
    }
}

impl Display for MoveFault {
    fn fmt(&self, f: &mut Formatter<'_>) -> Result {
        f.write_str(&match self {
            Self::Illegal(illegal) => say::illegal(*illegal),
            Self::NotASquare { size } => say::record_not_a_square(size),
            Self::AfterFreestyleWin => say::record_after_freestyle_win().into(),
            Self::OutOfTurn(side) => {
                say::record_out_of_turn(say::side(*side), say::side(side.opponent()))
            }
            Self::Misnumbered(stated) => say::record_misnumbered(stated),
        })
    }
}

impl Display for StoreError {
    fn fmt(&self, f: &mut Formatter<'_>) -> Result {
        f.write_str(&match self {
            Self::ReadSettings(path, cause) => say::settings_not_read(path.display(), cause),
            Self::SaveSettings(path, cause) => say::settings_not_saved(path.display(), cause),
            Self::LearnedBook(path, Unusable::NoVersion) => say::book_no_heading(path.display()),
            Self::LearnedBook(path, Unusable::NewerRelease) => {
                say::book_newer_release(path.display())
            }
            Self::LearnedBook(path, cause) | Self::TurningPoints(path, cause) => {
                say::stored_unusable(path.display(), cause)
            }
        })
    }
}

impl Display for Unusable {
    fn fmt(&self, f: &mut Formatter<'_>) -> Result {
        f.write_str(&match self {
            Self::Io(error) => error.to_string(),
            Self::NotUtf8 => say::stored_not_utf8().into(),
            Self::NewerRelease => say::stored_newer_release().into(),
            Self::NoVersion => say::stored_no_version().into(),
            Self::BadVersion => say::stored_bad_version().into(),
            Self::Damaged(cause) => say::stored_damaged(cause),
            Self::BadLine(number, cause) => say::stored_bad_line(number, cause),
        })
    }
}
