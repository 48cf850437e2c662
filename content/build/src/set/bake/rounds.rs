//! The order of baking: direct light first, then one round for each bounce, then the probes.

use nightcap_drama::set::Room;
use nightcap_model::{Lamp, Mesh, Model, Shading};
use rayon::prelude::*;

use super::lightmap::{Lightmap, Panel};
use super::sample::{Light, Sample};
use super::tracer::{Storage, StoredLight, Tracer};
use super::{probes, vertex_light};

/// The rays that each sample casts in each round. Only the last round need be smooth.
const RAYS_BY_ROUND: [usize; 3] = [6, 8, 40];

/// A set whose meshes are all in place.
pub struct UnlitSet {
    pub model: Model,
    /// The surfaces that get their light from the lightmap.
    pub panels: Vec<Panel>,
    /// The meshes that keep the light that they have, as indices into the model's.
    pub backdrops: Vec<usize>,
}

impl UnlitSet {
    fn storage_of(&self, mesh: usize) -> Storage {
        let is_baked = self.model.meshes[mesh].material.shading == Shading::Baked;
        if self.panels.iter().any(|panel| panel.mesh == mesh) {
            Storage::Lightmap
        } else if is_baked && !self.backdrops.contains(&mesh) {
            Storage::Vertices
        } else {
            Storage::Nowhere
        }
    }
}

/// The model with its light: in its vertices, its lightmap, its probes and its list of lamps.
pub fn bake(set: UnlitSet, lamps: Vec<Lamp>, rooms: &[Room]) -> Model {
    let storage: Vec<Storage> = (0..set.model.meshes.len())
        .map(|mesh| set.storage_of(mesh))
        .collect();
    let mut model = set.model;
    let tracer = Tracer::new(&model, storage.clone());
    let mut surfaces = Surfaces::new(&mut model.meshes, set.panels, &storage);
    surfaces.light_with(&lamps, &tracer);
    let probes = probes::measure(&tracer, surfaces.stored(), rooms);
    let image = surfaces.lightmap.to_image();

    model.lighting.lamps = lamps;
    model.lighting.probes = probes;
    model.lighting.lightmap = Some(model.images.len());
    model.images.push(image);
    model
}

/// All that light is stored on.
struct Surfaces<'a> {
    meshes: &'a mut [Mesh],
    lightmap: Lightmap,
    /// The lightmap's first, and then those of the furniture.
    samples: Vec<Sample>,
    furniture: Vec<Furniture>,
}

/// A mesh that keeps its light in its vertices.
struct Furniture {
    mesh: usize,
    first_sample: usize,
}

impl<'a> Surfaces<'a> {
    fn new(meshes: &'a mut [Mesh], panels: Vec<Panel>, storage: &[Storage]) -> Surfaces<'a> {
        let lightmap = Lightmap::lay_out(panels);
        lightmap.map_vertices(meshes);
        let mut samples: Vec<Sample> = lightmap.samples().collect();
        let mut furniture = Vec::new();
        for (index, mesh) in meshes.iter().enumerate() {
            if storage[index] == Storage::Vertices {
                furniture.push(Furniture {
                    mesh: index,
                    first_sample: samples.len(),
                });
                samples.extend(vertex_light::samples(mesh));
            }
        }
        Surfaces {
            meshes,
            lightmap,
            samples,
            furniture,
        }
    }

    fn light_with(&mut self, lamps: &[Lamp], tracer: &Tracer) {
        let direct = self.measure(|sample, seed| tracer.direct(sample, lamps, seed));
        let no_bounce = vec![Some(Light::zeros()); direct.len()];
        self.store(&direct, &no_bounce);
        for rays in RAYS_BY_ROUND {
            let stored = self.stored();
            let bounced = self.measure(|sample, seed| tracer.bounced(sample, stored, rays, seed));
            self.store(&direct, &bounced);
        }
    }

    /// Each sample's seed is its index, so the result does not depend on the threads.
    fn measure<T: Send>(&self, at: impl Fn(Sample, usize) -> T + Sync) -> Vec<T> {
        let numbered = self.samples.par_iter().enumerate();
        numbered.map(|(index, sample)| at(*sample, index)).collect()
    }

    fn store(&mut self, direct: &[Light], bounced: &[Option<Light>]) {
        self.lightmap.store(direct, bounced);
        for &Furniture { mesh, first_sample } in &self.furniture {
            vertex_light::store(
                &mut self.meshes[mesh],
                &direct[first_sample..],
                &bounced[first_sample..],
            );
        }
    }

    fn stored(&self) -> StoredLight<'_> {
        StoredLight {
            meshes: self.meshes,
            lightmap: &self.lightmap,
        }
    }
}
