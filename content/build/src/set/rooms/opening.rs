//! A hole through a wall: its lining, and the door or window in it.

use anyhow::{Context, Result};
use nalgebra::{Point3, Vector3};
use nightcap_drama::set::{Opening, OpeningKind, Set};

use super::door::Door;
use super::plan::{above, level};
use super::room::trim_finish;
use super::window::Window;
use crate::set::builder::{SetBuilder, plain_finish};
use crate::set::geometry::{Rectangle, box_faces};

/// What a window looks out on, unless its finish names another texture.
const USUAL_VIEW: &str = "skyline";
/// A point this far from an opening's middle is clear of the wall.
const BEYOND_WALL_METRES: f32 = 0.5;
/// Lining below this height is a threshold.
const THRESHOLD_METRES: f32 = 0.01;

/// The rooms on each side cut the hole in their own walls.
pub fn add_opening(builder: &mut SetBuilder, opening: &Opening, set: &Set) -> Result<()> {
    let hole = Hole::of(opening);
    add_lining(builder, &hole)
        .and_then(|()| add_fitting(builder, &hole, opening, set))
        .with_context(|| format!("the opening `{}`", opening.name))
}

/// The box that an opening takes out of a wall.
struct Hole {
    min: Point3<f32>,
    max: Point3<f32>,
    /// A unit vector, east or south.
    through: Vector3<f32>,
}

impl Hole {
    fn of(opening: &Opening) -> Hole {
        let [bottom, top] = opening.span;
        Hole {
            min: above(opening.area.min(), bottom),
            max: above(opening.area.max(), top),
            through: level(opening.area.across()),
        }
    }

    fn centre(&self) -> Point3<f32> {
        nalgebra::center(&self.min, &self.max)
    }

    /// From its west or north side to the other.
    fn width(&self) -> Vector3<f32> {
        let along_wall = self.through.zyx();
        along_wall * (self.max - self.min).dot(&along_wall)
    }

    /// The way through that leads into no room.
    fn outward(&self, set: &Set) -> Vector3<f32> {
        let beyond = self.centre() + self.through * BEYOND_WALL_METRES;
        let is_indoors = set.rooms.iter().any(|room| room.area.contains(beyond.xz()));
        if is_indoors {
            -self.through
        } else {
            self.through
        }
    }
}

fn add_lining(builder: &mut SetBuilder, hole: &Hole) -> Result<()> {
    let is_solid = |face: &Rectangle| face.normal().dot(&hole.through).abs() < 0.5;
    let lining = box_faces(hole.min, hole.max)
        .filter(is_solid)
        .map(Rectangle::flipped);
    let (threshold, sides): (Vec<_>, Vec<_>) =
        lining.partition(|face| face.centre().y < THRESHOLD_METRES);
    builder.add_panels(&sides, &trim_finish())?;
    builder.add_panels(&threshold, &plain_finish("#6b4c30", 0.6))
}

fn add_fitting(builder: &mut SetBuilder, hole: &Hole, opening: &Opening, set: &Set) -> Result<()> {
    let [bottom, top] = opening.span;
    match opening.kind {
        OpeningKind::Arch => Ok(()),
        OpeningKind::Door => {
            let door = Door {
                width: hole.width(),
                height: top,
                through: hole.through,
            };
            door.add_to(builder, &opening.name, &opening.finish)
        }
        OpeningKind::Window => {
            let window = Window {
                left: hole.centre() - hole.width() / 2.0,
                width: hole.width(),
                height: top - bottom,
                outward: hole.outward(set),
            };
            let view = opening.finish.texture.as_deref().unwrap_or(USUAL_VIEW);
            window.add_to(builder, view)
        }
    }
}
