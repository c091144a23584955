//! The search to the end of the game.
//!
//! Every search here has a null window: it asks only whether the mover's final lead is above or
//! below a `threshold`. Leads are even and thresholds are odd, so they are never equal. The
//! opponent's threshold is its negative. The answer is a bound on the lead, in discs.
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
