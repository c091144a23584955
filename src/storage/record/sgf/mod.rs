//! SGF, in which games are saved: `GM[2]` for Othello, `GM[4]` for Gomoku.
//!
//! What SGF has no property for goes into private ones, which other programs pass over:
//!
//! | Property | Holds |
//! |---|---|
//! | `XV` | The version of these properties |
//! | `XI` | The game's id, in hexadecimal |
//! | `XU` | `1` if the game is not ranked |
//! | `XH` | In an export of the history: `played` or `imported`, as the game came into it |
//! | `XS` | The seats, Black's first: `human`, `remote` or `computer` and a level |
//! | `XT` | The seconds that each side has used |
//! | `XR` | The result that another file stated for a game that its moves leave unfinished |
//! | `XL` | The rule, where `RU` keeps another file's words that we do not know |
//! | `XW` | On a move: the stamp of the words that the review added to its comment |

mod collection;
mod read;
mod values;
mod variations;
mod write;

pub(crate) use collection::{is_sgf, splice};
pub(super) use read::{may_be_go, read_game};
