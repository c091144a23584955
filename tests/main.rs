//! The tests that use the product from outside, with a module for each subject.
#![cfg(feature = "full")]

mod c_dialect;
mod c_mistakes;
mod c_players;
mod c_programs;
mod c_screen;
mod c_standard_library;
mod clipboard;
mod common;
mod console;
mod debugger;
mod dialogs;
mod documents;
mod drive;
mod examples;
mod formats;
mod graphics;
mod history;
mod languages;
mod lessons;
mod marking;
mod openings;
mod othello_in_c;
mod port;
mod projects;
mod protocols;
mod records;
mod run;
mod screens;
mod solver;
mod study;
mod training;
#[cfg(target_os = "linux")]
mod window;
