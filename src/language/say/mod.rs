//! Every entry of the catalogue, with a file for each part of the program.

mod clipboard;
mod commands;
mod compile;
mod console;
mod dialogs;
mod files;
mod games;
mod help;
mod lessons;
mod menus;
mod play;
mod practice;
mod programs;
mod review;
mod rules;
mod screens;
mod study;

pub(crate) use clipboard::*;
pub(crate) use commands::*;
pub(crate) use compile::*;
pub(crate) use console::*;
pub(crate) use dialogs::*;
pub(crate) use files::*;
pub(crate) use games::*;
pub(crate) use help::*;
pub(crate) use lessons::*;
pub(crate) use menus::*;
pub(crate) use play::*;
pub(crate) use practice::*;
pub(crate) use programs::*;
pub(crate) use review::*;
pub(crate) use rules::*;
pub(crate) use screens::*;
pub(crate) use study::*;

pub(crate) use super::names::*;
pub(crate) use super::phrases::{console_word, opening_name, port_caption};
pub(crate) use super::review::verdict;
