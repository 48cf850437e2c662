//! Checks that a recipe's numbers make a set that can be built and walked in.

use super::geometry::Area;
use super::recipe::{Lamp, Opening, Piece, Set};

const FORMAT: u32 = 1;
/// How far from the origin anything may be, which bounds the floor plan's memory.
const FURTHEST_METRES: f32 = 20.0;

type Checked = Result<(), String>;

impl Set {
    /// Says what is wrong with the recipe, if anything is.
    pub fn validate(&self) -> Result<(), String> {
        if self.format != FORMAT {
            let format = self.format;
            return Err(format!(
                "it has format {format}, and this program reads {FORMAT}"
            ));
        }
        if !(2.0..=10.0).contains(&self.height) {
            return Err("`height` must be from 2 to 10 metres".into());
        }
        for room in &self.rooms {
            check_area(&room.name, room.area)?;
        }
        for opening in &self.openings {
            check_area(&opening.name, opening.area)?;
        }
        for piece in &self.pieces {
            check_piece(piece)?;
        }
        for opening in &self.openings {
            check_span(opening, self.height)?;
        }
        for lamp in &self.lamps {
            check_lamp(lamp)?;
        }
        check_stands(self)?;
        check_finite(self)?;
        check_rooms(self)
    }
}

fn is_on_set(metres: &[f32]) -> bool {
    metres.iter().all(|metres| metres.abs() <= FURTHEST_METRES)
}

fn check_area(name: &str, area: Area) -> Checked {
    if is_on_set(&area.0) && area.size().min() > 0.0 {
        return Ok(());
    }
    Err(format!(
        "the area of `{name}` must be [west, north, east, south], within {FURTHEST_METRES} metres of 0"
    ))
}

fn check_piece(piece: &Piece) -> Checked {
    let has_size = piece.size.iter().all(|side| *side > 0.0);
    if is_on_set(&piece.at) && is_on_set(&piece.size) && has_size {
        return Ok(());
    }
    let model = &piece.model;
    Err(format!(
        "the piece `{model}` needs a place on the set and a size above 0"
    ))
}

fn check_span(opening: &Opening, ceiling: f32) -> Checked {
    let [bottom, top] = opening.span;
    if 0.0 <= bottom && bottom < top && top <= ceiling {
        return Ok(());
    }
    let name = &opening.name;
    Err(format!(
        "the `span` of `{name}` must be [bottom, top], between the floor and the ceiling"
    ))
}

fn check_lamp(lamp: &Lamp) -> Checked {
    let is_sound = is_on_set(&lamp.at)
        && (0.0..=1e4).contains(&lamp.power)
        && (0.0..=10.0).contains(&lamp.radius)
        && (0.0..=1.0).contains(&lamp.downward);
    if is_sound {
        return Ok(());
    }
    let message = "a lamp needs a place on the set, a `power` from 0 to 10000, \
        a `radius` from 0 to 10, and a `downward` from 0 to 1";
    Err(message.into())
}

fn check_stands(set: &Set) -> Checked {
    let of_rooms = set.rooms.iter().filter_map(|room| room.stand);
    let of_openings = set.openings.iter().filter_map(|opening| opening.stand);
    let of_pieces = set.pieces.iter().filter_map(|piece| piece.stand);
    let mut stands = of_rooms.chain(of_openings).chain(of_pieces);
    let mut rests = set.pieces.iter().filter_map(|piece| piece.rest);
    if stands.all(|stand| is_on_set(&stand)) && rests.all(|rest| is_on_set(&rest)) {
        return Ok(());
    }
    Err("every `stand` and `rest` must be a place on the set".into())
}

fn check_finite(set: &Set) -> Checked {
    let mut numbers = vec![set.visitor.facing];
    numbers.extend(set.pieces.iter().map(|piece| piece.facing));
    numbers.extend(set.openings.iter().map(|opening| opening.swing));
    for finish in set.finishes() {
        let levels = [finish.roughness, finish.metal, finish.opacity, finish.glow];
        numbers.extend(levels.into_iter().flatten());
    }
    if numbers.into_iter().all(f32::is_finite) {
        return Ok(());
    }
    Err("an angle or a finish has `nan` or `inf` for a number".into())
}

fn check_rooms(set: &Set) -> Checked {
    if !set.rooms.iter().any(|room| room.name == Set::LIVING_ROOM) {
        return Err("every set needs a room called `living_room`".into());
    }
    let start = set.visitor.at.into();
    if !set.rooms.iter().any(|room| room.area.contains(start)) {
        return Err("the visitor starts outside every room".into());
    }
    Ok(())
}
