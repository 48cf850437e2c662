//! One room's floor, ceiling and four walls.

use anyhow::{Context, Result};
use nalgebra::{Vector2, Vector3};
use nightcap_drama::set::{Finish, Room, Set};

use super::plan::above;
use super::wall::Wall;
use crate::set::builder::{SetBuilder, plain_finish};
use crate::set::geometry::Rectangle;

/// The paint on skirting, casings and the sides of openings.
pub fn trim_finish() -> Finish {
    plain_finish("#ebe8e1", 0.6)
}

/// Its walls have a hole wherever one of the set's openings touches them.
pub fn add_room(builder: &mut SetBuilder, room: &Room, set: &Set) -> Result<()> {
    add_floor_and_ceiling(builder, room, set.height)
        .and_then(|()| add_walls(builder, room, set))
        .with_context(|| format!("the room `{}`", room.name))
}

fn add_floor_and_ceiling(builder: &mut SetBuilder, room: &Room, height: f32) -> Result<()> {
    let north_west = room.area.min();
    let east = Vector3::x() * room.area.size().x;
    let south = Vector3::z() * room.area.size().y;
    let floor = Rectangle {
        corner: above(north_west, 0.0) + south,
        across: east,
        up: -south,
    };
    let ceiling = Rectangle {
        corner: above(north_west, height),
        across: east,
        up: south,
    };
    builder.add_panels(&[floor], &room.floor)?;
    builder.add_panels(&[ceiling], &plain_finish("#e9e6df", 0.9))
}

fn add_walls(builder: &mut SetBuilder, room: &Room, set: &Set) -> Result<()> {
    let north_west = room.area.min();
    let north_east = north_west + Vector2::x() * room.area.size().x;
    let south_east = room.area.max();
    let south_west = north_west + Vector2::y() * room.area.size().y;
    let mut plaster = Vec::new();
    let mut trim = Vec::new();
    for ends in [north_west, north_east, south_east, south_west, north_west].windows(2) {
        let wall = Wall::new(ends[0], ends[1], set.height);
        let holes = wall.holes(&set.openings);
        plaster.extend(wall.plaster(&holes));
        trim.extend(wall.trim(&holes));
    }
    builder.add_panels(&plaster, &room.walls)?;
    builder.add_panels(&trim, &trim_finish())
}
