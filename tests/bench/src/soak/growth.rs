//! Tells whether a process grows as it does the same work again and again.
//!
//! It uses only the standard library, so that the end-to-end soak can judge a real kiosk with the
//! same code.

/// Growth is judged by quarters of a run, so each must hold a round.
pub const LEAST_ROUNDS: usize = 4;
/// As a share of the level after warm-up.
const MOST_GROWTH: f64 = 0.05;

/// What a process holds at one moment.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Footprint {
    pub resident_kb: usize,
    /// Open files, sockets and the like.
    pub handles: usize,
}

impl Footprint {
    /// `None` on a system without `/proc`.
    pub fn of_process(id: u32) -> Option<Footprint> {
        let status = std::fs::read_to_string(format!("/proc/{id}/status")).ok()?;
        let (_, after_label) = status.split_once("VmRSS:")?;
        let kilobytes = after_label.split_whitespace().next()?;
        let handles = std::fs::read_dir(format!("/proc/{id}/fd")).ok()?;
        Some(Footprint {
            resident_kb: kilobytes.parse().ok()?,
            handles: handles.count(),
        })
    }

    /// The median of each part. It leaves out a handle that was open for a moment.
    pub fn median(samples: &[Footprint]) -> Footprint {
        let median_of = |part: fn(&Footprint) -> usize| {
            let mut levels: Vec<usize> = samples.iter().map(part).collect();
            levels.sort_unstable();
            levels[levels.len() / 2]
        };
        Footprint {
            resident_kb: median_of(|sample| sample.resident_kb),
            handles: median_of(|sample| sample.handles),
        }
    }
}

/// A run's footprint after its warm-up, and at its end.
#[derive(Clone, Copy, Debug)]
pub struct Growth {
    /// In the second quarter. The first is warm-up.
    pub warm: Footprint,
    /// In the last quarter.
    pub last: Footprint,
}

impl Growth {
    /// From the footprint after each round. `None` if there are fewer than [`LEAST_ROUNDS`].
    pub fn over(rounds: &[Footprint]) -> Option<Growth> {
        if rounds.len() < LEAST_ROUNDS {
            return None;
        }
        let quarter = |index: usize| {
            let start = rounds.len() * index / 4;
            Footprint::median(&rounds[start..start + rounds.len() / 4])
        };
        Some(Growth {
            warm: quarter(1),
            last: quarter(3),
        })
    }

    /// Whether memory or handles grew by more than 5%.
    pub fn is_leak(&self) -> bool {
        let has_grown = |warm: usize, last: usize| last as f64 > warm as f64 * (1.0 + MOST_GROWTH);
        has_grown(self.warm.resident_kb, self.last.resident_kb)
            || has_grown(self.warm.handles, self.last.handles)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The rounds of the suite's two soaks.
    const SUITE_SIZES: [usize; 2] = [LEAST_ROUNDS, 40];

    /// A kiosk of the usual size, that keeps so much more after each round.
    fn run(rounds: usize, leaked_kb: usize, leaked_handles: usize) -> Vec<Footprint> {
        let after = |round| Footprint {
            resident_kb: 930_000 + round * leaked_kb,
            handles: 36 + round * leaked_handles,
        };
        (0..rounds).map(after).collect()
    }

    fn leaks(rounds: &[Footprint]) -> bool {
        Growth::over(rounds).unwrap().is_leak()
    }

    #[test]
    fn growth_fails_at_the_sizes_that_the_suite_uses() {
        for rounds in SUITE_SIZES {
            assert!(leaks(&run(rounds, 30_000, 0)), "memory in {rounds} rounds");
            assert!(leaks(&run(rounds, 0, 1)), "handles in {rounds} rounds");
            assert!(!leaks(&run(rounds, 100, 0)), "drift in {rounds} rounds");
        }
    }

    #[test]
    fn warm_up_and_a_passing_handle_are_no_leak() {
        let mut rounds = run(12, 0, 0);
        rounds[0].resident_kb /= 2;
        rounds[1].resident_kb /= 2;
        rounds[11].handles += 10;
        assert!(!leaks(&rounds));
    }

    #[test]
    fn a_run_that_is_too_short_gets_no_verdict() {
        assert!(Growth::over(&run(LEAST_ROUNDS - 1, 0, 0)).is_none());
    }

    #[test]
    #[cfg(target_os = "linux")]
    fn a_process_has_a_footprint() {
        let own = Footprint::of_process(std::process::id()).unwrap();
        assert!(own.resident_kb > 0 && own.handles > 0, "{own:?}");
    }
}
