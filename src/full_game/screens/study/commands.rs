//! The study screen's commands, from which its menus and its keys are made.

use crate::games::Square;
use crate::language::say;
use crate::pc::Key;
use crate::widgets::KeyBar;
use crate::widgets::menu::{Menu, MenuBar};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    Open,
    Opening,
    Save,
    SaveAs,
    Undo,
    Redo,
    Picture,
    CopyMoves,
    CopyPosition,
    Paste,
    PlayOn,
    Retry,
    Rule,
    MoveNumbers,
    Turn,
    Mirror,
    Close,
    Back,
    Next,
    First,
    Last,
    TurningPoint,
    TryMove,
    Play(Square),
    NextVariation,
    MainLine,
    Keep,
    Promote,
    Delete,
    Comment,
    Engine,
    /// The engine's line with this index.
    Walk(usize),
    Annotate,
    Explorer,
    Games,
    SearchViewer,
    FlipLesson,
    Help,
}

#[rustfmt::skip]
pub const MENU_BAR: MenuBar<Action> = MenuBar(&[
    Menu { title: say::menu_study, groups: &[
        &[
            (Action::Open, say::item_open, &[Key::F(3)], say::about_open),
            (Action::Opening, say::item_find_opening, &[Key::Char('o')], say::about_find_opening),
            (Action::Save, say::item_save, &[Key::F(2)], say::about_save),
            (Action::SaveAs, say::item_save_as, &[], say::about_save_as),
            (Action::Picture, say::item_save_picture, &[], say::about_save_picture),
        ],
        &[
            (Action::CopyMoves, say::item_copy_moves, &[Key::Ctrl('c')], say::about_copy_moves),
            (Action::CopyPosition, say::item_copy_position, &[], say::about_copy_position),
            (Action::Paste, say::item_paste, &[Key::Ctrl('v')], say::about_paste),
        ],
        &[
            (Action::PlayOn, say::item_play_on, &[Key::Char('p')], say::about_play_on),
            (Action::Retry, say::item_retry, &[Key::Char('r')], say::about_retry),
        ],
        &[
            (Action::Rule, say::item_rule, &[Key::Char('l')], say::about_rule),
            (Action::MoveNumbers, say::item_move_numbers, &[Key::Char('n')], say::about_move_numbers),
            (Action::Turn, say::item_turn, &[Key::Char('z')], say::about_turn),
            (Action::Mirror, say::item_mirror, &[Key::Char('f')], say::about_mirror),
        ],
        &[
            (Action::Help, say::item_study_help, &[Key::F(1)], say::about_study_help),
            (Action::Close, say::item_close_study, &[Key::Esc], say::about_close_study),
        ],
    ] },
    Menu { title: say::menu_move, groups: &[
        &[
            (Action::Back, say::item_back, &[Key::Left], say::about_back),
            (Action::Next, say::item_next, &[Key::Right], say::about_next),
            (Action::First, say::item_first, &[Key::Home], say::about_first),
            (Action::Last, say::item_last, &[Key::End], say::about_last),
            (Action::TurningPoint, say::item_turning_point, &[Key::Char('t'), Key::Tab], say::about_turning_point),
        ],
        &[
            (Action::TryMove, say::item_try_move, &[Key::Enter, Key::Space], say::about_try_move),
            (Action::NextVariation, say::item_next_variation, &[Key::Char('v')], say::about_next_variation),
            (Action::MainLine, say::item_main_line, &[Key::Char('m')], say::about_main_line),
            (Action::Keep, say::item_keep_line, &[Key::Char('k')], say::about_keep_line),
            (Action::Promote, say::item_promote, &[Key::Char('u')], say::about_promote),
            (Action::Delete, say::item_delete_move, &[Key::Delete], say::about_delete_move),
        ],
        &[(Action::Comment, say::item_comment, &[Key::Char('c')], say::about_comment)],
        &[
            (Action::Undo, say::item_undo_edit, &[Key::Ctrl('z')], say::about_undo_edit),
            (Action::Redo, say::item_redo_edit, &[Key::Ctrl('y')], say::about_redo_edit),
        ],
    ] },
    Menu { title: say::menu_analysis, groups: &[
        &[
            (Action::Engine, say::item_engine, &[Key::Char('e')], say::about_engine),
            (Action::Walk(0), say::item_first_line, &[Key::Char('1')], say::about_walk),
            (Action::Walk(1), say::item_second_line, &[Key::Char('2')], say::about_walk),
            (Action::Walk(2), say::item_third_line, &[Key::Char('3')], say::about_walk),
            (Action::Annotate, say::item_annotate, &[Key::Char('a')], say::about_annotate),
        ],
        &[
            (Action::Explorer, say::item_explorer, &[Key::Char('x')], say::about_explorer),
            (Action::Games, say::item_games_through, &[Key::Char('g')], say::about_games_through),
        ],
        &[
            (Action::SearchViewer, say::item_search_viewer, &[Key::F(7)], say::about_search_viewer),
            (Action::FlipLesson, say::item_flip_lesson, &[Key::F(8)], say::about_flip_lesson),
        ],
    ] },
]);

pub const KEYS: KeyBar = KeyBar(&[
    (Key::Left, say::key_back),
    (Key::Right, say::key_next_move),
    (Key::Char('t'), say::key_mistake),
    (Key::Enter, say::key_try),
    (Key::Char('x'), say::key_explorer),
    (Key::Char('p'), say::key_play),
    (Key::F(10), say::key_menu),
    (Key::Esc, say::key_close),
]);

pub const VARIATION_KEYS: KeyBar = KeyBar(&[
    (Key::Left, say::key_back),
    (Key::Right, say::key_next_move),
    (Key::Char('m'), say::key_main_line),
    (Key::Enter, say::key_try),
    (Key::Char('c'), say::key_comment),
    (Key::F(10), say::key_menu),
    (Key::Esc, say::key_close),
]);

pub const EXPLORER_KEYS: KeyBar = KeyBar(&[
    (Key::Left, say::key_back),
    (Key::Enter, say::key_try),
    (Key::Char('g'), say::key_games),
    (Key::Char('o'), say::key_opening),
    (Key::Char('x'), say::key_moves),
    (Key::F(10), say::key_menu),
    (Key::Esc, say::key_close),
]);

pub const CURSOR_KEYS: KeyBar = KeyBar(&[
    (Key::Enter, say::key_play),
    (Key::Backspace, say::key_back),
    (Key::Char('c'), say::key_comment),
    (Key::Char('m'), say::key_main_line),
    (Key::Esc, say::key_put_cursor_away),
]);

#[test]
fn the_menus_are_sound() {
    MENU_BAR.check();
}
