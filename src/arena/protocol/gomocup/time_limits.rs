//! The limits on time that a manager has set.

use std::time::Duration;

use crate::games::Request;

#[derive(Default)]
pub struct TimeLimits {
    pub for_turn: Option<Duration>,
    pub for_game: Option<Duration>,
    pub left: Option<Duration>,
    pub for_nodes: Option<Duration>,
}

impl TimeLimits {
    /// How long the next move may take, if the manager has set any limit.
    pub fn allowance(&self) -> Option<Duration> {
        /// Most games are decided within this many more moves of ours.
        const MOVES_TO_GO: u32 = 16;
        /// What Yixin-Board sends for no limit. Nobody wants to wait so long.
        const ENDLESS: Duration = Duration::from_secs(2000);
        let share = self.left.map(|left| left / MOVES_TO_GO);
        let limit = match self.for_turn {
            Some(for_turn) if for_turn >= ENDLESS => {
                share.unwrap_or(for_turn).min(Request::FULL_STRENGTH_TIME)
            }
            Some(for_turn) => share.map_or(for_turn, |share| share.min(for_turn)),
            // Managers report a huge `time_left` when there is no limit at all.
            None => share?.min(Request::FULL_STRENGTH_TIME),
        };
        // The reply has to travel, and the system may be busy with something else.
        Some(limit.saturating_sub(Duration::from_millis(5) + limit / 20))
    }
}
