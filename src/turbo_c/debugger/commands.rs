//! The debugger's commands, with their menus and their keys. Where Turbo C had a key, it is that one.

use crate::language::say;
use crate::pc::Key;
use crate::widgets::KeyBar;
use crate::widgets::menu::{Menu, MenuBar};

#[derive(Clone, Copy, Debug, PartialEq)]
#[rustfmt::skip]
pub enum Command {
    Run, RunToCursor, StepInto, StepOver, StepOut, StepBack, RunBack, Restart, Quit,
    Breakpoint, AddWatch, ClearWatches, Calls, Zoom, Find, NextFile, TurnGrids,
}

use Command::*;

#[rustfmt::skip]
pub const MENUS: MenuBar<Command> = MenuBar(&[
    Menu { title: say::debug_menu_run, groups: &[
        &[
            (Run, say::debug_run, &[Key::CtrlF(9)], say::debug_run_hint),
            (RunToCursor, say::debug_to_cursor, &[Key::F(4)], say::debug_to_cursor_hint),
            (StepInto, say::debug_into, &[Key::F(7)], say::debug_into_hint),
            (StepOver, say::debug_over, &[Key::F(8)], say::debug_over_hint),
            (StepOut, say::debug_out, &[Key::ShiftF(7)], say::debug_out_hint),
        ],
        &[
            (StepBack, say::debug_back, &[Key::ShiftF(8)], say::debug_back_hint),
            (RunBack, say::debug_run_back, &[Key::ShiftF(9)], say::debug_run_back_hint),
        ],
        &[
            (Restart, say::debug_restart, &[Key::CtrlF(2)], say::debug_restart_hint),
            (Quit, say::debug_quit, &[Key::Alt('x'), Key::Ctrl('c')], say::debug_quit_hint),
        ],
    ] },
    Menu { title: say::debug_menu_debug, groups: &[
        &[
            (Breakpoint, say::debug_breakpoint, &[Key::CtrlF(8)], say::debug_breakpoint_hint),
            (AddWatch, say::debug_watch, &[Key::CtrlF(7)], say::debug_watch_hint),
            (ClearWatches, say::debug_clear, &[], say::debug_clear_hint),
        ],
        &[
            (Calls, say::debug_calls, &[Key::CtrlF(3)], say::debug_calls_hint),
            (Zoom, say::debug_zoom, &[Key::F(5)], say::debug_zoom_hint),
            (Find, say::debug_find, &[Key::Ctrl('f')], say::debug_find_hint),
            (NextFile, say::debug_next_file, &[Key::F(6)], say::debug_next_file_hint),
            (TurnGrids, say::debug_turn, &[Key::Char('t')], say::debug_turn_hint),
        ],
    ] },
]);

pub const KEYS: KeyBar = KeyBar(&[
    (Key::F(7), say::debug_key_into),
    (Key::F(8), say::debug_key_over),
    (Key::ShiftF(8), say::debug_key_back),
    (Key::F(4), say::debug_key_cursor),
    (Key::CtrlF(9), say::debug_key_run),
    (Key::F(10), say::key_menu),
]);

#[test]
fn the_menus_are_sound_in_every_language() {
    for language in crate::language::Language::ALL {
        language.speak(|| MENUS.check());
    }
}
