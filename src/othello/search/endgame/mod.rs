//! The search to the end of the game.
//!
//! It answers one kind of question: is the mover's final lead above or below this `bar`?
//! Leads are even and bars are odd, so there are no ties, and the opponent's bar is `-bar`.
//! The answer is a bound on the lead, in discs, that lies on the right side of the bar.
//!
//! The fewer the empty squares, the more nodes there are and the less each may cost:
//!
//! | File | Orders moves by | Remembers in |
//! |---|---|---|
//! | `far` | evaluation and shallow searches | the shared table |
//! | `near` | fewest replies | a small `cache` of each thread's own |
//! | `last` | parity | nothing |

mod cache;
mod far;
mod last;
mod near;

pub use cache::Cache;
