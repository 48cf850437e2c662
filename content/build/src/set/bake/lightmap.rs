//! The image that holds the light on a set's flat panels, each in a chart of its own.

use std::cmp::Reverse;

use image::{Rgba, RgbaImage};
use nalgebra::{Vector2, Vector3};
use nightcap_model::{LIGHTMAP_RANGE, Mesh};

use super::sample::{CLEARANCE_METRES, Light, Mean, Sample};
use crate::set::geometry::{CORNERS, Rectangle};

const TEXEL_METRES: f32 = 0.05;
const WIDTH_TEXELS: usize = 1024;
/// The top rows hold a light of 1, for the meshes that do not use the lightmap.
const RESERVED_ROWS: usize = 2;
/// A texel on a panel's edge is sampled this far in, or the next wall would hide it.
const MARGIN_METRES: f32 = 0.04;
/// Bounced light is blurred over this far to each side.
const BLUR_TEXELS: usize = 2;

/// A rectangle, and where its four vertices are in the model.
pub struct Panel {
    pub rectangle: Rectangle,
    pub mesh: usize,
    pub first_vertex: usize,
}

/// A panel's place in the lightmap, in texels. Its outer texels lie on the panel's edges.
struct Chart {
    panel: Panel,
    left: usize,
    top: usize,
    width: usize,
    height: usize,
}

/// The charts, and the light that is stored in them so far.
pub struct Lightmap {
    charts: Vec<Chart>,
    height: usize,
    /// Row by row.
    texels: Vec<Light>,
}

impl Lightmap {
    /// Packs the panels in shelves, the tallest first.
    pub fn lay_out(panels: Vec<Panel>) -> Lightmap {
        let mut charts: Vec<Chart> = panels.into_iter().map(Chart::unplaced).collect();
        let mut tallest_first: Vec<&mut Chart> = charts.iter_mut().collect();
        tallest_first.sort_by_key(|chart| Reverse(chart.height));
        let mut left = 0;
        let mut top = RESERVED_ROWS;
        let mut height = RESERVED_ROWS;
        for chart in tallest_first {
            if left + chart.width > WIDTH_TEXELS {
                left = 0;
                top = height;
            }
            chart.left = left;
            chart.top = top;
            left += chart.width;
            height = height.max(top + chart.height);
        }
        let texels = vec![Light::repeat(1.0); WIDTH_TEXELS * height];
        Lightmap {
            charts,
            height,
            texels,
        }
    }

    /// Points each panel's vertices at the middles of its chart's corner texels.
    pub fn map_vertices(&self, meshes: &mut [Mesh]) {
        for chart in &self.charts {
            let vertices = &mut meshes[chart.panel.mesh].vertices[chart.panel.first_vertex..];
            for (vertex, [across, up]) in vertices.iter_mut().zip(CORNERS) {
                let x = chart.left as f32 + 0.5 + across * (chart.width - 1) as f32;
                let y = chart.top as f32 + 0.5 + up * (chart.height - 1) as f32;
                vertex.light_uv = [x / WIDTH_TEXELS as f32, y / self.height as f32];
            }
        }
    }

    /// One for each texel of each chart.
    pub fn samples(&self) -> impl Iterator<Item = Sample> {
        self.charts
            .iter()
            .flat_map(|chart| chart.texels().map(|texel| chart.sample(texel)))
    }

    /// Takes the light at its [`samples`](Self::samples), in their order.
    pub fn store(&mut self, direct: &[Light], bounced: &[Option<Light>]) {
        let mut first = 0;
        for chart in &self.charts {
            for (index, [x, y]) in chart.texels().enumerate() {
                let light = direct[first + index] + chart.blurred(&bounced[first..], [x, y]);
                self.texels[(chart.top + y) * WIDTH_TEXELS + chart.left + x] = light;
            }
            first += chart.width * chart.height;
        }
    }

    /// The light in the nearest texel.
    pub fn light_at(&self, uv: Vector2<f32>) -> Light {
        let x = (uv.x * WIDTH_TEXELS as f32) as usize;
        let y = (uv.y * self.height as f32) as usize;
        self.texels
            .get(y * WIDTH_TEXELS + x)
            .copied()
            .unwrap_or_default()
    }

    /// Stores square roots, which give dim light more of a byte's steps.
    pub fn to_image(&self) -> RgbaImage {
        let encode = |light: f32| ((light / LIGHTMAP_RANGE).sqrt() * 255.0).round() as u8;
        RgbaImage::from_fn(WIDTH_TEXELS as u32, self.height as u32, |x, y| {
            let stored = self.texels[y as usize * WIDTH_TEXELS + x as usize].map(encode);
            Rgba([stored.x, stored.y, stored.z, u8::MAX])
        })
    }
}

impl Chart {
    fn unplaced(panel: Panel) -> Chart {
        let texels_along = |edge: Vector3<f32>| {
            let gaps = (edge.norm() / TEXEL_METRES).ceil() as usize;
            (gaps + 1).clamp(2, WIDTH_TEXELS)
        };
        Chart {
            left: 0,
            top: 0,
            width: texels_along(panel.rectangle.across),
            height: texels_along(panel.rectangle.up),
            panel,
        }
    }

    /// The `x` and `y` of each within the chart, row by row.
    fn texels(&self) -> impl Iterator<Item = [usize; 2]> {
        (0..self.height).flat_map(|y| (0..self.width).map(move |x| [x, y]))
    }

    fn sample(&self, [x, y]: [usize; 2]) -> Sample {
        let share_of = |edge: Vector3<f32>, texel: usize, texels: usize| {
            let margin = (MARGIN_METRES / edge.norm()).min(0.5);
            (texel as f32 / (texels - 1) as f32).clamp(margin, 1.0 - margin)
        };
        let rectangle = &self.panel.rectangle;
        let across = share_of(rectangle.across, x, self.width);
        let up = share_of(rectangle.up, y, self.height);
        let normal = rectangle.normal();
        Sample {
            point: rectangle.at([across, up]) + normal * CLEARANCE_METRES,
            normal,
        }
    }

    /// Smooths the noise of bounced light, and fills in the texels that are buried.
    fn blurred(&self, bounced: &[Option<Light>], [x, y]: [usize; 2]) -> Light {
        let near =
            |at: usize, end: usize| at.saturating_sub(BLUR_TEXELS)..(at + BLUR_TEXELS + 1).min(end);
        // Where all are buried, it is dark.
        let mut mean = Mean::starting_with(Light::zeros(), 1e-6);
        for row in near(y, self.height) {
            for column in near(x, self.width) {
                if let Some(light) = bounced[row * self.width + column] {
                    let steps_away = row.abs_diff(y) + column.abs_diff(x);
                    mean.add(light, 1.0 / (1 + steps_away) as f32);
                }
            }
        }
        mean.light()
    }
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use nalgebra::Point3;

    use super::*;

    fn panel(width: f32, height: f32) -> Panel {
        let rectangle = Rectangle {
            corner: Point3::origin(),
            across: Vector3::x() * width,
            up: Vector3::y() * height,
        };
        Panel {
            rectangle,
            mesh: 0,
            first_vertex: 0,
        }
    }

    #[test]
    fn charts_keep_clear_of_each_other_and_of_the_reserved_rows() {
        let lightmap = Lightmap::lay_out(vec![panel(30.0, 0.1), panel(30.0, 0.3), panel(1.0, 0.2)]);

        let mut taken = BTreeSet::new();
        for chart in &lightmap.charts {
            assert!(chart.left + chart.width <= WIDTH_TEXELS);
            assert!(chart.top >= RESERVED_ROWS && chart.top + chart.height <= lightmap.height);
            for [x, y] in chart.texels() {
                assert!(taken.insert([chart.left + x, chart.top + y]));
            }
        }
    }

    #[test]
    fn a_buried_texel_takes_its_neighbours_light() {
        let chart = Chart::unplaced(panel(0.01, 0.01));
        let lit = Some(Light::repeat(0.5));

        let light = chart.blurred(&[None, lit, lit, lit], [0, 0]);

        assert!((light.x - 0.5).abs() < 1e-4);
    }
}
