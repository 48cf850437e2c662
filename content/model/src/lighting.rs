//! A set's lamps, and the light that was baked from them.

use nalgebra::Point2;
use serde::{Deserialize, Serialize};

/// The brightest light that can be stored. A lightmap holds the square root of the light over this.
pub const LIGHTMAP_RANGE: f32 = 4.0;

/// What a set has baked.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Lighting {
    /// The light on floors, walls and ceilings, as an index into the model's images.
    pub lightmap: Option<usize>,
    /// The image to replace with a photograph of the cast.
    pub portrait: Option<usize>,
    /// The bounced light, for whatever moves.
    pub probes: Probes,
    /// The direct light, for whatever moves.
    pub lamps: Vec<Lamp>,
}

/// The bounced light at chest height, on a grid over the floor.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Probes {
    /// The `x` and `z` of the first probe.
    pub origin: [f32; 2],
    /// The metres between neighbours.
    pub spacing: f32,
    /// How many probes a row has. Rows run along `x`.
    pub columns: usize,
    /// Row by row, the light from above and from below. `None` inside a wall or furniture.
    pub light: Vec<Option<[[f32; 3]; 2]>>,
}

impl Probes {
    /// The light from above and from below at a point on the floor plan: a mean of the probes
    /// nearby, in which the nearest count most.
    pub fn at(&self, point: Point2<f32>) -> [[f32; 3]; 2] {
        const REACH_CELLS: f32 = 2.0;
        let cell = (point - Point2::from(self.origin)) / self.spacing.max(0.01);
        let mut sums = [[0.0; 3]; 2];
        let mut total_weight = 1e-6;
        for across in -1..=2 {
            for down in -1..=2 {
                let column = cell.x.floor() + across as f32;
                let row = cell.y.floor() + down as f32;
                let Some(light) = self.probe(column, row) else {
                    continue;
                };
                let distance = (column - cell.x).hypot(row - cell.y);
                let weight = (REACH_CELLS - distance).max(0.0).powi(2);
                for (sum, channel) in sums.as_flattened_mut().iter_mut().zip(light.as_flattened()) {
                    *sum += channel * weight;
                }
                total_weight += weight;
            }
        }
        sums.map(|side| side.map(|sum| sum / total_weight))
    }

    fn probe(&self, column: f32, row: f32) -> Option<[[f32; 3]; 2]> {
        let columns = self.columns as f32;
        let is_on_grid = column >= 0.0 && row >= 0.0 && column < columns;
        if !is_on_grid {
            return None;
        }
        *self.light.get((row * columns + column) as usize)?
    }
}

/// A round source of light.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Lamp {
    /// Its middle.
    pub position: [f32; 3],
    /// Its colour, times its power.
    pub colour: [f32; 3],
    /// A larger lamp casts softer shadows.
    pub radius: f32,
    /// From 0, shining all round, to 1, shining downward only.
    pub downward: f32,
}

impl Lamp {
    /// The share of its light that reaches a point. `downness` is 1 for a point straight below
    /// the lamp, and 0 for one level with it. The shaders use the same formula.
    pub fn falloff(&self, distance_squared: f32, downness: f32) -> f32 {
        /// Keeps the light finite close to the lamp.
        const SOFTENING_SQUARE_METRES: f32 = 0.35;
        /// How much brighter a downward lamp is straight below it.
        const BEAM_GAIN: f32 = 1.3;
        let beam = downness.max(0.0).sqrt() * BEAM_GAIN;
        let strength = 1.0 + self.downward * (beam - 1.0);
        strength / (distance_squared + SOFTENING_SQUARE_METRES)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn row_of(levels: &[Option<f32>]) -> Probes {
        let lit = |level: f32| [[level; 3]; 2];
        Probes {
            origin: [0.0; 2],
            spacing: 1.0,
            columns: levels.len(),
            light: levels.iter().map(|level| level.map(lit)).collect(),
        }
    }

    fn level_at(probes: &Probes, x: f32) -> f32 {
        probes.at(Point2::new(x, 0.0))[0][0]
    }

    #[test]
    fn halfway_between_two_probes_is_their_mean() {
        let probes = row_of(&[Some(1.0), Some(3.0)]);
        assert!((level_at(&probes, 0.5) - 2.0).abs() < 1e-4);
    }

    #[test]
    fn a_buried_probe_does_not_darken_its_neighbourhood() {
        let probes = row_of(&[Some(1.0), None]);
        assert!((level_at(&probes, 0.9) - 1.0).abs() < 1e-4);
    }

    #[test]
    fn far_from_every_probe_it_is_dark() {
        let probes = row_of(&[Some(1.0), Some(1.0)]);
        assert_eq!(level_at(&probes, -5.0), 0.0);
    }

    #[test]
    fn a_downward_lamp_sends_nothing_upward() {
        let lamp = Lamp {
            position: [0.0; 3],
            colour: [1.0; 3],
            radius: 0.1,
            downward: 1.0,
        };
        assert_eq!(lamp.falloff(1.0, -0.5), 0.0);
        assert!(lamp.falloff(1.0, 1.0) > lamp.falloff(1.0, 0.5));
    }
}
