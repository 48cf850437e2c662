//! Measures the light at a sample, by casting rays at the lamps and at the surfaces about it.

use image::{RgbaImage, imageops};
use nalgebra::{Point3, Vector2};
use nightcap_model::{Lamp, Material, Mesh, Model, Shading};

use super::lightmap::Lightmap;
use super::sample::{Light, Sample};
use crate::paint::colour::{from_bytes, to_linear};
use crate::paint::noise::white_noise;
use crate::rays::{Hit, Obstacles, hemisphere};

const SHADOW_RAYS: usize = 6;
/// No shadow rays are spent on a lamp that gives a smaller share of its light than this.
const NEGLIGIBLE_STRENGTH: f32 = 1e-4;
/// Shadow rays stop this many of its radii short of a lamp, so that its own stem does not hide it.
const LAMP_CLEARANCE_RADII: f32 = 1.5;
/// Makes up for the bounces that are not followed.
const LATER_BOUNCES_GAIN: f32 = 1.35;
/// The most light that one ray brings. A patch beside a lamp would otherwise cause speckles.
const BRIGHTEST_BOUNCE: f32 = 3.0;
/// A ray that meets the back of a surface within this distance started inside something.
const BURIED_METRES: f32 = 0.3;

/// Where a mesh keeps its baked light.
#[derive(Clone, Copy, PartialEq)]
pub enum Storage {
    Lightmap,
    Vertices,
    /// It moves, or is a backdrop.
    Nowhere,
}

/// What stays the same from one round of baking to the next.
pub struct Tracer {
    obstacles: Obstacles,
    /// For each mesh, the share of the light that it reflects.
    albedos: Vec<Light>,
    /// For each mesh.
    storage: Vec<Storage>,
}

/// The light that the last round left on the set.
#[derive(Clone, Copy)]
pub struct StoredLight<'a> {
    pub meshes: &'a [Mesh],
    pub lightmap: &'a Lightmap,
}

impl Tracer {
    /// What glows, such as a lampshade, lets all light through.
    pub fn new(model: &Model, storage: Vec<Storage>) -> Tracer {
        let casts_shadow =
            |mesh: &Mesh| mesh.material.shading == Shading::Baked && mesh.material.glow == 0.0;
        let albedo_of = |mesh: &Mesh| albedo(&mesh.material, &model.images);
        Tracer {
            obstacles: Obstacles::new(&model.meshes, casts_shadow),
            albedos: model.meshes.iter().map(albedo_of).collect(),
            storage,
        }
    }

    /// The light straight from the lamps. Samples with different seeds cast different rays.
    pub fn direct(&self, sample: Sample, lamps: &[Lamp], seed: usize) -> Light {
        let spin = white_noise(seed as i32, 0, 1);
        lamps
            .iter()
            .map(|lamp| self.lamplight(sample, lamp, spin))
            .sum()
    }

    /// Rays go to points all over the lamp's disc, so shadows have soft edges.
    fn lamplight(&self, sample: Sample, lamp: &Lamp, spin: f32) -> Light {
        let to_lamp = Point3::from(lamp.position) - sample.point;
        let direction = to_lamp.normalize();
        let facing = sample.normal.dot(&direction).max(0.0);
        let strength = facing * lamp.falloff(to_lamp.norm_squared(), direction.y);
        if strength <= NEGLIGIBLE_STRENGTH {
            return Light::zeros();
        }
        let mut clear_rays = 0.0;
        for spot in hemisphere(direction, SHADOW_RAYS, spin) {
            let on_disc = spot - direction * spot.dot(&direction);
            let ray = to_lamp + on_disc * lamp.radius;
            let reach = (ray.norm() - lamp.radius * LAMP_CLEARANCE_RADII).max(0.0);
            if self
                .obstacles
                .is_clear(sample.point, ray.normalize(), reach)
            {
                clear_rays += 1.0;
            }
        }
        Light::from(lamp.colour) * strength * clear_rays / SHADOW_RAYS as f32
    }

    /// The light that other surfaces send here, or `None` if the sample is buried in something.
    pub fn bounced(
        &self,
        sample: Sample,
        stored: StoredLight,
        rays: usize,
        seed: usize,
    ) -> Option<Light> {
        let spin = white_noise(seed as i32, rays as i32, 2);
        let mut sum = Light::zeros();
        let mut buried_rays = 0;
        for direction in hemisphere(sample.normal, rays, spin) {
            let Some(hit) = self.obstacles.first_hit(sample.point, direction) else {
                continue;
            };
            if hit.is_from_behind && hit.distance < BURIED_METRES {
                buried_rays += 1;
            }
            let falling = self
                .light_on(&hit, stored)
                .map(|channel| channel.min(BRIGHTEST_BOUNCE));
            sum += falling.component_mul(&self.albedos[hit.mesh]);
        }
        (buried_rays * 2 < rays).then(|| sum * LATER_BOUNCES_GAIN / rays as f32)
    }

    fn light_on(&self, hit: &Hit, stored: StoredLight) -> Light {
        let vertices = &stored.meshes[hit.mesh].vertices;
        let corners = hit
            .corners
            .iter()
            .map(|index| &vertices[*index as usize])
            .zip(hit.shares);
        if self.storage[hit.mesh] == Storage::Lightmap {
            let uvs = corners.map(|(vertex, share)| Vector2::from(vertex.light_uv) * share);
            stored.lightmap.light_at(uvs.sum())
        } else {
            corners
                .map(|(vertex, share)| Light::from(vertex.light) * share)
                .sum()
        }
    }
}

/// A material's colour, times the mean of its texture.
fn albedo(material: &Material, images: &[RgbaImage]) -> Light {
    let texture = material.texture.map_or(Light::repeat(1.0), |index| {
        let [red, green, blue, _] = imageops::thumbnail(&images[index], 1, 1)[(0, 0)].0;
        to_linear(from_bytes([red, green, blue]))
    });
    let [red, green, blue, _] = material.colour;
    texture.component_mul(&Light::new(red, green, blue))
}

#[cfg(test)]
mod tests {
    use nalgebra::Vector3;

    use super::*;
    use crate::set::geometry::add_box;

    const LAMP: Lamp = Lamp {
        position: [0.0, 3.0, 0.0],
        colour: [1.0; 3],
        radius: 0.05,
        downward: 0.0,
    };

    /// A slab under the lamp, from 1 to 1.1 metres above the floor.
    fn slab(glow: f32) -> Model {
        let mut mesh = Mesh::default();
        add_box(
            &mut mesh,
            Point3::new(-0.5, 1.0, -0.5),
            Point3::new(0.5, 1.1, 0.5),
        );
        mesh.material.shading = Shading::Baked;
        mesh.material.glow = glow;
        Model {
            meshes: vec![mesh],
            ..Model::default()
        }
    }

    fn facing_up(x: f32, y: f32) -> Sample {
        Sample {
            point: Point3::new(x, y, 0.0),
            normal: Vector3::y(),
        }
    }

    #[test]
    fn a_slab_shades_only_what_is_under_it() {
        let tracer = Tracer::new(&slab(0.0), vec![Storage::Vertices]);

        assert_eq!(
            tracer.direct(facing_up(0.0, 0.0), &[LAMP], 0),
            Light::zeros()
        );
        assert!(tracer.direct(facing_up(2.0, 0.0), &[LAMP], 0).x > 0.0);
    }

    #[test]
    fn what_glows_casts_no_shadow() {
        let tracer = Tracer::new(&slab(1.0), vec![Storage::Vertices]);
        assert!(tracer.direct(facing_up(0.0, 0.0), &[LAMP], 0).x > 0.0);
    }

    #[test]
    fn light_bounces_off_a_slab_and_a_sample_inside_it_is_buried() {
        let model = slab(0.0);
        let tracer = Tracer::new(&model, vec![Storage::Vertices]);
        let stored = StoredLight {
            meshes: &model.meshes,
            lightmap: &Lightmap::lay_out(Vec::new()),
        };

        assert!(
            tracer
                .bounced(facing_up(0.0, 0.9), stored, 16, 0)
                .unwrap()
                .x
                > 0.5
        );
        assert_eq!(tracer.bounced(facing_up(0.0, 1.05), stored, 16, 0), None);
    }
}
