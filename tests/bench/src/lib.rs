//! The code that only measures: the commands `bench` and `soak`. Nothing that plays a story uses it.
//!
//! | Command | Module | What it measures |
//! | --- | --- | --- |
//! | `bench frame` | `frame`, `allocations` | The time, draws and allocations of a frame |
//! | `bench turn` | `turn` | The wait from a visitor's last word to the reply |
//! | `bench drama` | `drama` | The speed of the story's step |
//! | `bench acting` | `acting` | How well the bodies move |
//! | `bench gestures` | `gestures` | How well a visitor's movements are read |
//! | `soak` | `soak` | Whether the kiosk lasts through many visits |

#![warn(missing_docs)]

mod acting;
mod allocations;
mod drama;
mod frame;
mod gestures;
mod soak;
mod turn;

use anyhow::Result;
use nightcap_playable::recognition::Engine;
use nightcap_setup::home::Home;

pub use soak::soak;

/// What `nightcap bench` can measure.
#[derive(Clone, Copy)]
pub enum Benchmark {
    /// What one frame costs.
    Frame,
    /// How soon a spoken sentence is answered.
    Turn,
    /// How fast a story is stepped.
    Drama,
    /// How well the bodies act. It does not depend on the machine's speed.
    Acting,
    /// How well the visitor's gestures are read. It does not depend on the machine's speed.
    Gestures,
}

/// Runs one benchmark, and prints its named figures. Only `Turn` uses `engine`, and only `Acting`
/// and `Gestures` use `seed`.
pub fn bench(
    what: Benchmark,
    engine: Option<Engine>,
    seed: u32,
    as_json: bool,
    home: &Home,
) -> Result<()> {
    let figures = match what {
        Benchmark::Frame => frame::measure(home)?,
        Benchmark::Turn => turn::measure(engine, home)?,
        Benchmark::Drama => drama::measure(home)?,
        Benchmark::Acting => acting::measure(seed, home)?,
        Benchmark::Gestures => gestures::measure(seed, home)?,
    };
    if as_json {
        println!("{figures}");
    } else if let Some(figures) = figures.as_object() {
        for (name, value) in figures {
            println!("{name:32} {value}");
        }
    }
    Ok(())
}
