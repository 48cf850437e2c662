//! Measures the bounced light on a grid in the air, by which people and props are lit.

use nalgebra::{Point2, Point3, Vector3};
use nightcap_drama::set::Room;
use nightcap_model::Probes;
use rayon::prelude::*;

use super::sample::Sample;
use super::tracer::{StoredLight, Tracer};

const SPACING_METRES: f32 = 0.5;
/// About that of a chest.
const HEIGHT_METRES: f32 = 1.25;
/// A probe that is nearer to a wall than this is left out.
const WALL_CLEARANCE_METRES: f32 = 0.1;
const RAYS: usize = 128;

/// The grid covers all the rooms, of which there must be at least one.
pub fn measure(tracer: &Tracer, stored: StoredLight, rooms: &[Room]) -> Probes {
    let mut north_west = rooms[0].area.min();
    let mut south_east = rooms[0].area.max();
    for room in rooms {
        north_west = north_west.inf(&room.area.min());
        south_east = south_east.sup(&room.area.max());
    }
    let size = south_east - north_west;
    let columns = probes_along(size.x);
    let rows = probes_along(size.y);
    let probe = |index: usize| {
        let x = north_west.x + (index % columns) as f32 * SPACING_METRES;
        let z = north_west.y + (index / columns) as f32 * SPACING_METRES;
        if !is_indoors(Point2::new(x, z), rooms) {
            return None;
        }
        let point = Point3::new(x, HEIGHT_METRES, z);
        let light_from = |normal| tracer.bounced(Sample { point, normal }, stored, RAYS, index);
        let above = light_from(Vector3::y())?;
        let below = light_from(-Vector3::y())?;
        Some([above.into(), below.into()])
    };
    Probes {
        origin: north_west.into(),
        spacing: SPACING_METRES,
        columns,
        light: (0..columns * rows).into_par_iter().map(probe).collect(),
    }
}

/// One is at the start, and one is past the end.
fn probes_along(metres: f32) -> usize {
    (metres / SPACING_METRES) as usize + 2
}

fn is_indoors(point: Point2<f32>, rooms: &[Room]) -> bool {
    rooms
        .iter()
        .any(|room| room.area.grown(-WALL_CLEARANCE_METRES).contains(point))
}
