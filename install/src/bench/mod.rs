//! `nightcap bench`: measurements of speed, printed as named figures.

mod acting;
mod drama;
mod frame;
mod turn;

use anyhow::Result;

use crate::cli::{Benchmark, Engine};
use crate::home::Home;

pub fn bench(
    what: Benchmark,
    engine: Option<Engine>,
    seed: u32,
    as_json: bool,
    home: &Home,
) -> Result<()> {
    let figures = match what {
        Benchmark::Acting => acting::measure(seed, home)?,
        Benchmark::Gestures => acting::gestures(seed, home)?,
        Benchmark::Drama => drama::measure(home)?,
        Benchmark::Frame => frame::measure(home)?,
        Benchmark::Turn => turn::measure(engine, home)?,
    };
    if as_json {
        println!("{figures}");
    } else {
        figures
            .as_object()
            .into_iter()
            .flatten()
            .for_each(|(name, value)| println!("{name:32} {value}"));
    }
    Ok(())
}

/// The value below which this share of the values lie, to two decimals.
pub fn quantile(values: &[f64], share: f64) -> Option<f64> {
    let mut sorted = values.to_vec();
    sorted.sort_by(f64::total_cmp);
    sorted
        .get(((sorted.len() as f64 * share) as usize).min(sorted.len().checked_sub(1)?))
        .map(|value| (value * 100.0).round() / 100.0)
}
