//! Why a file, or one game of it, could not be read. The sentences are in `language/`.

use std::io;

use crate::games::Variant;
use crate::games::{IllegalMove, SetupError, Side};
use crate::language::{say, sentences};

sentences! {
    /// Nothing in the file could be read.
    #[derive(Debug, thiserror::Error)]
    pub(crate) enum FileError {
        Io(error: io::Error) => error,
        TooLarge { mebibytes: u64 } => say::file_too_large(mebibytes),
        TooManyGames { limit: usize } => say::file_too_many_games(limit),
        WrongEncoding(encoding: &'static str) => say::file_wrong_encoding(encoding),
        Empty => say::file_empty(),
        Unrecognised => say::file_unrecognised(),
        /// It is in a format that we know of, and do not read.
        OtherFormat(format: &'static str) => say::file_other_format(format),
        TooManyNodes { limit: usize } => say::file_too_many_nodes(limit),
        Diagram => say::file_diagram(),
        HistoryCsv => say::file_history_csv(),
        WthorWithoutGames => say::wthor_without_games(),
        WthorPuzzles => say::wthor_puzzles(),
        WthorSize(size: u8) => say::record_othello_size(size),
    }
}

impl From<io::Error> for FileError {
    fn from(error: io::Error) -> FileError {
        FileError::Io(error)
    }
}

sentences! {
    /// What may be wrong with a file's games, though they can be read.
    #[derive(Clone, Debug, PartialEq, Eq)]
    pub(crate) enum Caveat {
        NoWthorNames => say::wthor_no_names(),
        GuessedEncoding(encoding: &'static str) => say::file_guessed_encoding(encoding),
        /// `first` is the move that has the first of them.
        DamagedComments { count: usize, encoding: &'static str, first: String } =>
            say::damaged_comments(encoding, first, count),
        VariationsMissing => say::variations_missing(),
        GoReadAsGomoku => say::go_read_as_gomoku(),
        PgnNotesDropped => say::pgn_notes_dropped(),
        /// The first such line of a transcript.
        TextSkipped { line: usize } => say::text_skipped(line),
    }
}

/// One game could not be read. The others of its file still can.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", say::record_fault(.number, .fault))]
pub(crate) struct GameError {
    /// Counted from 1.
    pub number: usize,
    pub fault: Fault,
}

impl GameError {
    /// What the user could tell us, through the hints, to have the game read.
    pub const fn question(&self) -> Option<Question> {
        match self.fault {
            Fault::EitherMovedFirst { .. } => Some(Question::WhoMovedFirst),
            Fault::MayBeGomoku { .. } | Fault::MayBeGo { .. } => Some(Question::WhichGame),
            _ => None,
        }
    }
}

/// What a file leaves open, and a field of the hints settles.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Question {
    WhoMovedFirst,
    WhichGame,
}

sentences! {
    /// What is wrong with a game. A string is an excerpt from the file.
    #[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
    pub(crate) enum Fault {
        /// `number` counts the moves as the file writes them, from 1.
        Move { number: usize, written: String, cause: MoveFault } =>
            say::record_move(number, written, cause),
        EitherMovedFirst { first_move: String } => say::record_either_moved_first(first_move),
        MayBeGomoku { first_move: String } => say::record_may_be_gomoku(first_move),
        MayBeGo { size: String } => say::record_may_be_go(size),
        ImpossibleStart(cause: SetupError) => say::record_impossible_start(cause),
        OthelloSize(size: String) => say::record_othello_size(size),
        GomokuSize(size: String) => {
            let sizes = Variant::GOMOKU_SIZES;
            say::record_gomoku_size(size, sizes.start(), sizes.end())
        },
        CaroRule => say::record_caro_rule(),
        AntiOthello => say::record_anti_othello(),
        NoGame => say::record_no_game(),
        NewerRelease => say::record_newer_release(),
        CutShort => say::record_cut_short(),
        ListAmongTrees => say::record_list_among_trees(),
        MovesAfterEnd => say::record_moves_after_end(),
        TooDeep { limit: usize } => say::record_too_deep(limit),
        TooLong { limit: usize } => say::record_too_long(limit),
        TooManyPoints { limit: usize } => say::record_too_many_points(limit),
        UnreadableText(text: String) => say::record_unreadable_text(text),
        UnreadableProperty { name: String, value: String } =>
            say::record_unreadable_property(name, value),
        NamelessValue(value: String) => say::record_nameless_value(value),
        SetupAfterMove(number: usize) => say::record_setup_after_move(number),
        OtherSgfGame(game: String) => say::record_other_sgf_game(game),
        OtherGgfGame(game: String) => say::record_other_ggf_game(game),
        GgfBoard => say::record_ggf_board(),
        BadFen => say::record_bad_fen(),
        BadBoard => say::record_bad_board(),
        LibraryCutShort => say::record_library_cut_short(),
        MovesAfterLibrary => say::record_moves_after_library(),
        /// In the words of the XML reader.
        Xml(cause: String) => say::record_bad_xml(cause),
        XmlCutShort => say::record_xml_cut_short(),
        /// The fault is on this line of the file.
        OnLine(line: usize, fault: Box<Fault>) => say::record_on_line(fault, line),
        UnclosedComment => say::record_unclosed_comment(),
        MayBeVariation(moves: String) => say::record_may_be_variation(moves),
        TextAmongMoves(text: String) => say::record_text_among_moves(text),
        MissingGames { stated: usize } => say::record_missing_games(stated),
    }
}

impl Fault {
    /// Whether the game is sound for all we know, and only too new for this release.
    pub const fn is_from_newer_release(&self) -> bool {
        matches!(self, Fault::NewerRelease)
    }
}

sentences! {
    /// What is wrong with one move.
    #[derive(Clone, Copy, Debug, PartialEq, Eq)]
    pub(crate) enum MoveFault {
        Illegal(illegal: IllegalMove) => illegal.words(),
        NotASquare { size: u8 } => say::record_not_a_square(size),
        /// Under another rule, the line that ended the game may not have counted.
        AfterFreestyleWin => say::record_after_freestyle_win(),
        OutOfTurn(side: Side) => say::record_out_of_turn(side.words(), side.opponent().words()),
        Misnumbered(stated: usize) => say::record_misnumbered(stated),
    }
}
