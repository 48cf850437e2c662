//! Chooses what a frame draws, in which order, and with how many of its triangles.

use nalgebra::Point3;

use super::Renderer;
use super::pipelines::Pass;
use crate::model::Shading;
use crate::picture::{Picture, View};

const BODY_RADIUS_METRES: f32 = 1.15;
/// A software renderer draws only people who are nearer than this with all their triangles.
const CLOSE_METRES: f32 = 1.25;

impl Renderer {
    /// Solid things are drawn from near to far, so that hidden pixels cost nothing; blended ones the other way.
    pub(super) fn sort(&mut self, picture: &Picture, views: &[View]) {
        self.queue.clear();
        for (index, draw) in picture.draws.iter().enumerate() {
            let mesh = &self.store.meshes[draw.mesh];
            let (centre, radius) = draw.skin.map_or(
                (draw.transform.transform_point(&mesh.centre), mesh.radius),
                |(.., centre)| (centre, BODY_RADIUS_METRES),
            );
            let is_overhead =
                mesh.material.shading == Shading::Baked && centre.y > self.store.ceiling - 0.3;
            if (self.is_cut_away && is_overhead)
                || !views.iter().any(|view| view.may_see(centre, radius))
            {
                continue;
            }
            let is_whole = self.is_fine()
                || (draw.skin.is_some()
                    && (centre.coords - views[0].pose.translation.vector)
                        .xz()
                        .norm()
                        < CLOSE_METRES);
            let distance =
                ((centre - Point3::from(views[0].pose.translation.vector)).norm() * 1000.0) as u32;
            let pass = match (mesh.material.shading, draw.skin) {
                (Shading::Hair, Some(_)) => {
                    // Brows and lashes are matt, and have no solid part.
                    self.queue
                        .extend((mesh.material.roughness < 0.9).then_some((
                            Pass::HairCore,
                            distance,
                            index,
                            is_whole,
                        )));
                    Pass::HairEdges
                }
                (_, Some(_)) => Pass::Bodies,
                (Shading::Baked, _) => Pass::Room,
                _ if mesh.material.colour[3] < 1.0 => Pass::Glass,
                _ => Pass::Props,
            };
            self.queue.push((
                pass,
                if pass >= Pass::HairEdges {
                    u32::MAX - distance
                } else {
                    distance + (radius * 2000.0) as u32
                },
                index,
                is_whole,
            ));
        }
        self.queue.sort_unstable();
    }
}
