//! The figures of a match: results, Elo and time.

use std::fmt;
use std::time::Duration;

use crate::games::{Outcome, Side};

/// The results of one player.
#[derive(Clone, Copy, Default, PartialEq)]
pub struct MatchScore {
    pub wins: u32,
    pub draws: u32,
    pub losses: u32,
}

impl MatchScore {
    pub fn add(&mut self, outcome: Outcome, own_side: Side) {
        match outcome {
            Outcome::Win(side) if side == own_side => self.wins += 1,
            Outcome::Win(_) => self.losses += 1,
            Outcome::Draw => self.draws += 1,
        }
    }

    pub const fn plus(self, other: &MatchScore) -> MatchScore {
        let MatchScore { wins, draws, losses } = self;
        MatchScore {
            wins: wins + other.wins,
            draws: draws + other.draws,
            losses: losses + other.losses,
        }
    }

    pub fn points(self) -> f64 {
        f64::from(self.wins) + f64::from(self.draws) / 2.0
    }

    /// The share of the points, and the ends of its 95% interval.
    ///
    /// The interval is Wilson's, which unlike the usual one does not vanish at a clean sweep.
    fn score(&self) -> [f64; 3] {
        const DEVIATIONS: f64 = 1.96;
        let [wins, draws, losses] = [self.wins, self.draws, self.losses].map(f64::from);
        let games = wins + draws + losses;
        let score = self.points() / games;
        let variance = (score * (1.0 - score) - draws / games / 4.0).max(0.0);
        let weight = DEVIATIONS.powi(2) / games;
        let middle = (score + weight / 2.0) / (1.0 + weight);
        let margin = (weight * variance + weight.powi(2) / 4.0).sqrt() / (1.0 + weight);
        [score, middle - margin, middle + margin]
    }
}

/// The lead in rating at which this score is expected.
fn elo(score: f64) -> f64 {
    400.0 * (score / (1.0 - score)).log10()
}

impl fmt::Display for MatchScore {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let MatchScore { wins, draws, losses } = *self;
        let counts = [(wins, "win", "wins"), (draws, "draw", "draws"), (losses, "loss", "losses")];
        let counts = counts
            .map(|(count, one, many)| format!("{count} {}", if count == 1 { one } else { many }));
        writeln!(f, "{}", counts.join(", "))?;
        let [score, low, high] = self.score();
        let [percent, lowest, highest] = [score, low, high].map(|share| (100.0 * share).abs());
        write!(f, "Score {percent:.1}% ({lowest:.1} to {highest:.1}), Elo ")?;
        if draws == 0 && losses == 0 {
            write!(f, "above {:+.0}", elo(low))?;
        } else if draws == 0 && wins == 0 {
            write!(f, "below {:+.0}", elo(high))?;
        } else {
            write!(f, "{:+.0} ± {:.0}", elo(score), (elo(high) - elo(low)) / 2.0)?;
        }
        write!(f, ", with 95% confidence")
    }
}

/// The time that one player has spent on its moves.
#[derive(Default)]
pub struct TimeUsed {
    moves: u32,
    wall: Duration,
    longest: Duration,
    /// `None` where the platform does not tell.
    cpu: Option<Duration>,
}

impl TimeUsed {
    pub fn add(&mut self, wall: Duration, cpu: Option<Duration>) {
        self.moves += 1;
        self.wall += wall;
        self.longest = self.longest.max(wall);
        if let Some(cpu) = cpu {
            *self.cpu.get_or_insert_default() += cpu;
        }
    }
}

impl fmt::Display for TimeUsed {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let milliseconds = |time: Duration| time.as_secs_f64() * 1000.0;
        write!(
            f,
            "{:.2} s for {} moves, {:.1} ms a move, longest {:.1} ms",
            self.wall.as_secs_f64(),
            self.moves,
            milliseconds(self.wall / self.moves.max(1)),
            milliseconds(self.longest),
        )?;
        self.cpu.map_or(Ok(()), |cpu| write!(f, ", CPU {:.2} s", cpu.as_secs_f64()))
    }
}

#[cfg(test)]
mod tests {
    use super::MatchScore;

    #[test]
    fn three_points_in_four_are_191_elo() {
        let text = MatchScore { wins: 75, draws: 0, losses: 25 }.to_string();
        assert!(text.contains("Score 75.0% (65.7 to 82.5), Elo +191 ± 78"), "{text}");
    }

    #[test]
    fn a_clean_sweep_gives_a_bound() {
        let text = MatchScore { wins: 20, draws: 0, losses: 0 }.to_string();
        assert!(text.contains("Score 100.0% (83.9 to 100.0), Elo above +287"), "{text}");
        assert!(MatchScore { wins: 0, draws: 0, losses: 20 }.to_string().contains("below -287"));
    }
}
