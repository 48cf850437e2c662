//! The recipe for a set. The floor plan and the picture are both made from it.
//!
//! Lengths are metres. `x` runs east, `y` up and `z` south. A `facing` is in degrees: 0 faces
//! south, 90 east.

use std::collections::BTreeMap;

use nalgebra::{Point2, Vector2};
use serde::Deserialize;

/// The longest side that a set may have, which bounds its floor plan's memory.
const MOST_METRES: f32 = 40.0;

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Set {
    /// The recipe format's version.
    pub format: u32,
    /// From floor to ceiling.
    pub height: f32,
    pub visitor: Mark,
    #[serde(rename = "room")]
    pub rooms: Vec<Room>,
    #[serde(default, rename = "opening")]
    pub openings: Vec<Opening>,
    #[serde(default, rename = "piece")]
    pub pieces: Vec<Piece>,
    #[serde(default, rename = "lamp")]
    pub lamps: Vec<Lamp>,
}

#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Mark {
    pub at: [f32; 2],
    pub facing: f32,
}

/// An upright rectangle on the floor: `[west, north, east, south]`.
#[derive(Clone, Copy, Debug, Deserialize)]
pub struct Area(pub [f32; 4]);

impl Area {
    pub fn min(self) -> Point2<f32> {
        Point2::new(self.0[0], self.0[1])
    }

    pub fn max(self) -> Point2<f32> {
        Point2::new(self.0[2], self.0[3])
    }

    pub fn centre(self) -> Point2<f32> {
        nalgebra::center(&self.min(), &self.max())
    }

    pub fn size(self) -> Vector2<f32> {
        self.max() - self.min()
    }

    pub fn contains(self, point: Point2<f32>) -> bool {
        self.min() <= point && point <= self.max()
    }

    pub fn grown(self, by: f32) -> Area {
        let [west, north, east, south] = self.0;
        Area([west - by, north - by, east + by, south + by])
    }

    /// The unit vector across the shorter side: the way through an opening.
    pub fn across(self) -> Vector2<f32> {
        if self.size().x < self.size().y {
            Vector2::x()
        } else {
            Vector2::y()
        }
    }
}

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Room {
    pub name: String,
    pub area: Area,
    /// Where someone who goes to this room stands. The middle, if left out.
    pub stand: Option<[f32; 2]>,
    #[serde(default)]
    pub floor: Finish,
    #[serde(default)]
    pub walls: Finish,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum OpeningKind {
    Door,
    Arch,
    Window,
}

/// A hole through a wall. Its area spans the wall's thickness.
#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Opening {
    pub name: String,
    pub kind: OpeningKind,
    pub area: Area,
    /// The heights of its bottom and top.
    pub span: [f32; 2],
    pub stand: Option<[f32; 2]>,
    /// How far a door turns to open, in degrees, about its west or north end.
    #[serde(default)]
    pub swing: f32,
    #[serde(default)]
    pub finish: Finish,
}

impl Opening {
    /// The point about which a door turns.
    pub fn hinge(&self) -> Point2<f32> {
        self.area.min() + self.area.across() * 0.02
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum PieceKind {
    /// People walk round it, and can put things on it.
    #[default]
    Solid,
    Seat,
    /// It can be picked up.
    Prop,
    /// A prop that can be poured into and drunk from.
    Cup,
    /// A prop from which the cups near it are poured.
    Bottle,
    /// It is in nobody's way: a rug, a picture.
    Dressing,
}

/// A piece of furniture, a prop or a picture.
#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Piece {
    /// Stories can speak of a piece only if it has a name.
    pub name: Option<String>,
    #[serde(default)]
    pub kind: PieceKind,
    /// A model of the furniture catalogue, or `box` or `picture`.
    pub model: String,
    /// The middle of its base.
    pub at: [f32; 3],
    #[serde(default)]
    pub facing: f32,
    /// Width, height and depth.
    pub size: [f32; 3],
    pub stand: Option<[f32; 2]>,
    /// Where things are put down on it, or where one sits. The middle of its top, if left out.
    pub rest: Option<[f32; 3]>,
    /// The model is simplified to about this many triangles.
    pub triangles: Option<usize>,
    /// Finishes by the model's material name. `all` stands for those not named.
    #[serde(default)]
    pub finish: BTreeMap<String, Finish>,
}

impl Piece {
    /// Whether it is furniture that people walk round.
    pub fn is_solid(&self) -> bool {
        matches!(self.kind, PieceKind::Solid | PieceKind::Seat)
    }

    /// How far a point on the floor is from its footprint.
    pub fn distance_to(&self, point: Point2<f32>) -> f32 {
        let (offset, ahead) = (
            point - Point2::new(self.at[0], self.at[2]),
            forward(self.facing.to_radians()),
        );
        let outside = Vector2::new(
            offset.perp(&ahead).abs() - self.size[0] / 2.0,
            offset.dot(&ahead).abs() - self.size[2] / 2.0,
        );
        outside.sup(&Vector2::zeros()).norm()
    }
}

/// How a surface looks. A colour, texture or opacity that is left out stays as the model has it.
#[derive(Clone, Debug, Default, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Finish {
    /// `#rrggbb`, in sRGB.
    pub colour: Option<String>,
    /// The name of a generated texture, or of an image in the story's folder.
    pub texture: Option<String>,
    pub roughness: Option<f32>,
    pub metal: Option<f32>,
    /// Only what moves can be seen through.
    pub opacity: Option<f32>,
    /// How brightly it shines by itself.
    pub glow: Option<f32>,
}

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Lamp {
    pub at: [f32; 3],
    pub colour: String,
    pub power: f32,
    /// A larger lamp casts softer shadows.
    pub radius: f32,
    /// From 0, shining all round, to 1, shining downward only.
    #[serde(default)]
    pub downward: f32,
}

impl Set {
    const FORMAT: u32 = 1;
    /// Every set has a room of this name.
    pub(crate) const LIVING_ROOM: &str = "living_room";

    /// Where the story is mostly played.
    pub fn living_room(&self) -> Area {
        self.rooms
            .iter()
            .find(|room| room.name == Set::LIVING_ROOM)
            .unwrap_or(&self.rooms[0])
            .area
    }

    pub fn finishes(&self) -> impl Iterator<Item = &Finish> {
        let of_rooms = self
            .rooms
            .iter()
            .flat_map(|room| [&room.floor, &room.walls]);
        of_rooms
            .chain(self.openings.iter().map(|opening| &opening.finish))
            .chain(self.pieces.iter().flat_map(|piece| piece.finish.values()))
    }

    /// Says what is wrong with the recipe, if anything is.
    pub fn validate(&self) -> Result<(), String> {
        if self.format != Set::FORMAT {
            return Err(format!(
                "it has format {}, and this program reads {}",
                self.format,
                Set::FORMAT
            ));
        }
        if !(2.0..=10.0).contains(&self.height) {
            return Err("`height` must be from 2 to 10 metres".into());
        }
        let within = |numbers: &[f32]| numbers.iter().all(|n| n.abs() <= MOST_METRES / 2.0);
        let rooms = self.rooms.iter().map(|room| (&room.name, room.area));
        for (name, area) in rooms.chain(
            self.openings
                .iter()
                .map(|opening| (&opening.name, opening.area)),
        ) {
            if !(within(&area.0) && area.size().min() > 0.0) {
                return Err(format!(
                    "the area of `{name}` must be [west, north, east, south], within {} metres of 0",
                    MOST_METRES / 2.0
                ));
            }
        }
        for piece in &self.pieces {
            if !(within(&piece.at)
                && within(&piece.size)
                && piece.size.iter().all(|side| *side > 0.0))
            {
                return Err(format!(
                    "the piece `{}` needs a place on the set and a size above 0",
                    piece.model
                ));
            }
        }
        for Opening {
            name,
            span: [bottom, top],
            ..
        } in &self.openings
        {
            if !(0.0 <= *bottom && bottom < top && *top <= self.height) {
                return Err(format!(
                    "the `span` of `{name}` must be [bottom, top], between the floor and the ceiling"
                ));
            }
        }
        for lamp in &self.lamps {
            let is_sane = (0.0..=1e4).contains(&lamp.power) && (0.0..=10.0).contains(&lamp.radius);
            if !(is_sane && within(&lamp.at) && (0.0..=1.0).contains(&lamp.downward)) {
                return Err("a lamp needs a place on the set, a `power` from 0 to 10000, a `radius` from 0 to 10, and a `downward` from 0 to 1".into());
            }
        }
        let stands = self
            .rooms
            .iter()
            .map(|room| room.stand)
            .chain(self.openings.iter().map(|opening| opening.stand));
        if !(stands
            .chain(self.pieces.iter().map(|piece| piece.stand))
            .flatten()
            .all(|stand| within(&stand))
            && self
                .pieces
                .iter()
                .flat_map(|piece| piece.rest)
                .all(|rest| within(&rest)))
        {
            return Err("every `stand` and `rest` must be a place on the set".into());
        }
        let angles = self
            .pieces
            .iter()
            .map(|piece| piece.facing)
            .chain(self.openings.iter().map(|opening| opening.swing));
        let levels = self
            .finishes()
            .flat_map(|finish| [finish.roughness, finish.metal, finish.opacity, finish.glow]);
        if !angles
            .chain([self.visitor.facing])
            .chain(levels.flatten())
            .all(f32::is_finite)
        {
            return Err("an angle or a finish has `nan` or `inf` for a number".into());
        }
        if !self.rooms.iter().any(|room| room.name == Set::LIVING_ROOM) {
            return Err("every set needs a room called `living_room`".into());
        }
        if !self
            .rooms
            .iter()
            .any(|room| room.area.contains(self.visitor.at.into()))
        {
            return Err("the visitor starts outside every room".into());
        }
        Ok(())
    }
}

/// The direction on the floor that a heading, in radians, faces.
pub fn forward(heading: f32) -> Vector2<f32> {
    Vector2::new(libm::sinf(heading), libm::cosf(heading))
}

/// The heading, in radians, that faces a direction on the floor.
pub fn heading(direction: Vector2<f32>) -> f32 {
    libm::atan2f(direction.x, direction.y)
}

/// The shortest turn from one heading to another.
pub fn turn(from: f32, to: f32) -> f32 {
    use std::f32::consts::{PI, TAU};
    (to - from + PI).rem_euclid(TAU) - PI
}
