//! The tests that use the product from outside, with a module for each subject.
#![cfg(feature = "full")]

mod c_dialect;
mod c_library;
mod clipboard;
mod common;
mod console;
mod dialogs;
mod documents;
mod examples;
mod first_minutes;
mod gomoku_training;
mod graphics;
mod languages;
mod lessons;
mod openings;
mod othello;
mod othello_in_c;
mod other_programs;
mod port;
mod protocols;
mod records;
mod run;
mod screens;
mod study;
#[cfg(target_os = "linux")]
mod window;
