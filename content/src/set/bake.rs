//! Bakes the lamps' light, with soft shadows and bounces: into a lightmap for the rooms' flat
//! panels, into the vertices of the furniture, and into probes for whatever moves.

use image::{Rgba, RgbaImage};
use nalgebra::{Point3, Vector3};
use nightcap_drama::set::Set;
use nightcap_xr::model::{LIGHTMAP_RANGE, Lamp, Mesh, Model, Probes, Shading};
use rayon::prelude::*;

use super::shapes::{CORNERS, Rectangle};
use crate::paint::{linear, speck};
use crate::rays::{Obstacles, hemisphere};

const TEXEL_METRES: f32 = 0.05;
const ATLAS_WIDTH: usize = 1024;
const SHADOW_RAYS: usize = 6;
/// The rays gathered in each round. Every round adds one bounce, and only the last need be smooth.
const ROUNDS: [usize; 3] = [6, 8, 40];
/// Makes up for the bounces that are not followed.
const LATER_BOUNCES: f32 = 1.35;
const PROBE_METRES: f32 = 0.5;
const PROBE_HEIGHT: f32 = 1.25;
const LIFT_METRES: f32 = 0.004;

type Light = Vector3<f32>;

/// A rectangle, and where its four vertices are.
pub(super) struct Panel {
    pub rectangle: Rectangle,
    pub mesh: usize,
    pub first_vertex: usize,
}

/// A point whose light is wanted.
#[derive(Clone, Copy)]
struct Sample {
    point: Point3<f32>,
    normal: Vector3<f32>,
}

/// A panel's place in the lightmap. Its outer texels lie on its edges.
struct Chart {
    origin: [usize; 2],
    size: [usize; 2],
}

impl Chart {
    fn texels(&self) -> impl Iterator<Item = ([usize; 2], usize)> {
        (0..self.size[1]).flat_map(move |y| {
            (0..self.size[0]).map(move |x| {
                (
                    [x, y],
                    (self.origin[1] + y) * ATLAS_WIDTH + self.origin[0] + x,
                )
            })
        })
    }
}

/// Lays the panels out in rows, and returns the lightmap's height too. The first two rows are kept for a light of 1.
fn lay_out(panels: &[Panel]) -> (Vec<Chart>, usize) {
    let texels = |edge: Vector3<f32>| {
        ((edge.norm() / TEXEL_METRES).ceil() as usize + 1).clamp(2, ATLAS_WIDTH)
    };
    let mut charts: Vec<Chart> = panels
        .iter()
        .map(|panel| Chart {
            origin: [0; 2],
            size: [texels(panel.rectangle.across), texels(panel.rectangle.up)],
        })
        .collect();
    let mut tallest_first: Vec<&mut Chart> = charts.iter_mut().collect();
    tallest_first.sort_by_key(|chart| std::cmp::Reverse(chart.size[1]));
    let (mut x, mut y, mut bottom) = (0, 2, 2);
    for chart in tallest_first {
        if x + chart.size[0] > ATLAS_WIDTH {
            (x, y) = (0, bottom);
        }
        (chart.origin, x, bottom) = ([x, y], x + chart.size[0], bottom.max(y + chart.size[1]));
    }
    (charts, bottom)
}

struct Scene<'a> {
    obstacles: Obstacles,
    lamps: &'a [Lamp],
    albedos: Vec<Light>,
    is_panel: Vec<bool>,
    height: usize,
}

impl Scene<'_> {
    fn direct(&self, Sample { point, normal }: Sample, seed: usize) -> Light {
        let from_lamp = |lamp: &Lamp| {
            let offset = Point3::from(lamp.position) - point;
            let way = offset.normalize();
            let strength = normal.dot(&way).max(0.0) * lamp.falloff(offset.norm_squared(), way.y);
            let toward_disc = hemisphere(
                way,
                if strength > 1e-4 { SHADOW_RAYS } else { 0 },
                speck(seed as i32, 0, 1),
            )
            .map(|spot| offset + (spot - way * spot.dot(&way)) * lamp.radius);
            // Rays stop short of the lamp, so that its own stem does not hide it.
            let lit = toward_disc
                .filter(|to| {
                    self.obstacles.is_clear(
                        point,
                        to.normalize(),
                        (to.norm() - lamp.radius * 1.5).max(0.0),
                    )
                })
                .count();
            Light::from(lamp.colour) * strength * lit as f32 / SHADOW_RAYS as f32
        };
        self.lamps.iter().map(from_lamp).sum()
    }

    /// The light that other surfaces send here. `None` for a point that is buried in something.
    fn bounced(
        &self,
        Sample { point, normal }: Sample,
        meshes: &[Mesh],
        texels: &[Light],
        rays: usize,
        seed: usize,
    ) -> Option<Light> {
        let (mut sum, mut buried) = (Light::zeros(), 0);
        for hit in hemisphere(normal, rays, speck(seed as i32, rays as i32, 2))
            .filter_map(|way| self.obstacles.first_hit(point, way))
        {
            let (mesh, [second, third]) = (&meshes[hit.mesh], hit.shares);
            let corners = [1.0 - second - third, second, third]
                .into_iter()
                .zip(&mesh.indices[hit.corner..])
                .map(|(share, index)| (share, &mesh.vertices[*index as usize]));
            let light = if self.is_panel[hit.mesh] {
                let uv: nalgebra::Vector2<f32> = corners
                    .map(|(share, vertex)| nalgebra::Vector2::from(vertex.light_uv) * share)
                    .sum();
                texels
                    .get(
                        (uv.y * self.height as f32) as usize * ATLAS_WIDTH
                            + (uv.x * ATLAS_WIDTH as f32) as usize,
                    )
                    .copied()
                    .unwrap_or_default()
            } else {
                corners
                    .map(|(share, vertex)| Light::from(vertex.light) * share)
                    .sum()
            };
            buried += usize::from(hit.is_inside && hit.distance < 0.3);
            sum += light
                .map(|channel| channel.min(3.0))
                .component_mul(&self.albedos[hit.mesh]);
        }
        (buried * 2 < rays).then(|| sum * LATER_BOUNCES / rays as f32)
    }

    fn probes(&self, set: &Set, meshes: &[Mesh], texels: &[Light]) -> Probes {
        let least = set
            .rooms
            .iter()
            .fold(set.rooms[0].area.min(), |least, room| {
                least.inf(&room.area.min())
            });
        let most = set
            .rooms
            .iter()
            .fold(least, |most, room| most.sup(&room.area.max()));
        let [columns, rows] = [0, 1].map(|axis| ((most - least)[axis] / PROBE_METRES) as usize + 2);
        let probe = |index: usize| {
            let point = Point3::new(
                least.x + (index % columns) as f32 * PROBE_METRES,
                PROBE_HEIGHT,
                least.y + (index / columns) as f32 * PROBE_METRES,
            );
            set.rooms
                .iter()
                .find(|room| room.area.grown(-0.1).contains(point.xz()))?;
            let [above, below] = [Vector3::y(), -Vector3::y()]
                .map(|normal| self.bounced(Sample { point, normal }, meshes, texels, 128, index));
            Some([above?.into(), below?.into()])
        };
        Probes {
            origin: least.into(),
            spacing: PROBE_METRES,
            columns,
            light: (0..columns * rows).into_par_iter().map(probe).collect(),
        }
    }
}

fn albedo(mesh: &Mesh, images: &[RgbaImage]) -> Light {
    let mean = mesh.material.texture.map_or(Light::repeat(1.0), |index| {
        let pixel = image::imageops::thumbnail(&images[index], 1, 1)[(0, 0)];
        linear(Light::from_fn(|channel, _| {
            f32::from(pixel[channel]) / 255.0
        }))
    });
    mean.component_mul(&Light::from_column_slice(&mesh.material.colour[..3]))
}

/// Smooths the noise of bounced light over a chart, and fills in the texels that are buried.
fn smoothed(chart: &Chart, bounced: &[Option<Light>]) -> Vec<Light> {
    const REACH: usize = 2;
    let near =
        |at: usize, axis: usize| at.saturating_sub(REACH)..(at + REACH + 1).min(chart.size[axis]);
    let mean = |([x, y], _): ([usize; 2], usize)| {
        let neighbours = near(y, 1).flat_map(|row| {
            near(x, 0).filter_map(move |column| {
                Some((
                    bounced[row * chart.size[0] + column]?,
                    1.0 / (1 + row.abs_diff(y) + column.abs_diff(x)) as f32,
                ))
            })
        });
        let (sum, total) = neighbours
            .fold((Light::zeros(), 1e-6), |(sum, total), (light, weight)| {
                (sum + light * weight, total + weight)
            });
        sum / total
    };
    chart.texels().map(mean).collect()
}

/// Lights every baked mesh but the backdrops, and sets the model's lightmap and probes.
pub(super) fn bake(model: &mut Model, panels: &[Panel], backdrops: &[usize], set: &Set) {
    let (charts, height) = lay_out(panels);
    let mut is_panel = vec![false; model.meshes.len()];
    for (panel, chart) in panels.iter().zip(&charts) {
        is_panel[panel.mesh] = true;
        for (vertex, corner) in model.meshes[panel.mesh].vertices[panel.first_vertex..]
            .iter_mut()
            .zip(CORNERS)
        {
            vertex.light_uv = [0, 1].map(|axis| {
                (chart.origin[axis] as f32 + 0.5 + corner[axis] * (chart.size[axis] - 1) as f32)
                    / [ATLAS_WIDTH, height][axis] as f32
            });
        }
    }
    let obstacles = Obstacles::new(&model.meshes, |mesh| {
        mesh.material.shading == Shading::Baked && mesh.material.glow == 0.0
    });
    let albedos = model
        .meshes
        .iter()
        .map(|mesh| albedo(mesh, &model.images))
        .collect();
    let scene = Scene {
        obstacles,
        lamps: &model.lighting.lamps,
        albedos,
        is_panel,
        height,
    };
    let furniture: Vec<usize> = (0..model.meshes.len())
        .filter(|at| {
            model.meshes[*at].material.shading == Shading::Baked
                && !scene.is_panel[*at]
                && !backdrops.contains(at)
        })
        .collect();
    let on_panels = panels
        .iter()
        .zip(&charts)
        .flat_map(|(Panel { rectangle, .. }, chart)| {
            // A texel on an edge is sampled a little way in, or the next wall would hide it.
            let margins =
                [rectangle.across, rectangle.up].map(|edge| (0.04 / edge.norm()).min(0.5));
            chart.texels().map(move |(at, _)| {
                let shares = [0, 1].map(|axis| {
                    (at[axis] as f32 / (chart.size[axis] - 1) as f32)
                        .clamp(margins[axis], 1.0 - margins[axis])
                });
                Sample {
                    point: rectangle.at(shares) + rectangle.normal() * LIFT_METRES,
                    normal: rectangle.normal(),
                }
            })
        });
    let on_furniture = furniture
        .iter()
        .flat_map(|at| vertex_samples(&model.meshes[*at]));
    let samples: Vec<Sample> = on_panels.chain(on_furniture).collect();
    let direct: Vec<Light> = samples
        .par_iter()
        .enumerate()
        .map(|(index, sample)| scene.direct(*sample, index))
        .collect();
    let (mut texels, mut bounced) = (
        vec![Light::repeat(1.0); ATLAS_WIDTH * height],
        vec![Some(Light::zeros()); samples.len()],
    );
    for rays in ROUNDS.into_iter().map(Some).chain([None]) {
        let mut next = 0;
        for chart in &charts {
            for ((_, texel), light) in chart.texels().zip(smoothed(chart, &bounced[next..])) {
                texels[texel] = direct[next] + light;
                next += 1;
            }
        }
        for at in &furniture {
            let (mesh, range) = (&mut model.meshes[*at], next..);
            spread(mesh, &direct[range.clone()], &bounced[range]);
            next += mesh.vertices.len();
        }
        if let Some(rays) = rays {
            bounced = samples
                .par_iter()
                .enumerate()
                .map(|(index, sample)| scene.bounced(*sample, &model.meshes, &texels, rays, index))
                .collect();
        }
    }
    model.lighting.probes = scene.probes(set, &model.meshes, &texels);
    model.lighting.lightmap = Some(model.images.len());
    model.images.push(RgbaImage::from_fn(
        ATLAS_WIDTH as u32,
        height as u32,
        |x, y| {
            let stored = texels[y as usize * ATLAS_WIDTH + x as usize]
                .map(|light| ((light / LIGHTMAP_RANGE).sqrt() * 255.0).round() as u8);
            Rgba([stored.x, stored.y, stored.z, 255])
        },
    ));
}

/// A vertex is sampled a little way toward the middle of its triangles, since it often lies in a crease.
fn vertex_samples(mesh: &Mesh) -> Vec<Sample> {
    let mut inward = vec![Vector3::zeros(); mesh.vertices.len()];
    for triangle in mesh.indices.as_chunks::<3>().0 {
        let corners = triangle.map(|index| Vector3::from(mesh.vertices[index as usize].position));
        triangle.iter().zip(corners).for_each(|(index, corner)| {
            inward[*index as usize] += corners.iter().sum::<Vector3<f32>>() / 3.0 - corner
        });
    }
    let sample = |(vertex, inward): (&nightcap_xr::model::Vertex, Vector3<f32>)| {
        let normal = Vector3::from(vertex.normal);
        Sample {
            point: Point3::from(vertex.position)
                + (inward * 0.2).cap_magnitude(0.025)
                + normal * LIFT_METRES * 2.0,
            normal,
        }
    };
    mesh.vertices.iter().zip(inward).map(sample).collect()
}

/// Stores light in a mesh's vertices, evened with that of their neighbours. Buried ones have none of their own.
fn spread(mesh: &mut Mesh, direct: &[Light], bounced: &[Option<Light>]) {
    let own = |index: usize| bounced[index].map(|light| light + direct[index]);
    let usual =
        (0..mesh.vertices.len()).filter_map(own).sum::<Light>() / mesh.vertices.len() as f32;
    let mut sums: Vec<(Light, f32)> = (0..mesh.vertices.len())
        .map(|index| own(index).map_or((usual * 0.5, 1.0), |light| (light * 6.0, 6.0)))
        .collect();
    for triangle in mesh.indices.as_chunks::<3>().0 {
        for (to, light) in triangle.iter().flat_map(|to| {
            triangle
                .iter()
                .filter_map(move |from| Some((*to as usize, own(*from as usize)?)))
        }) {
            sums[to] = (sums[to].0 + light, sums[to].1 + 1.0);
        }
    }
    mesh.vertices
        .iter_mut()
        .zip(sums)
        .for_each(|(vertex, (sum, total))| vertex.light = (sum / total).into());
}
