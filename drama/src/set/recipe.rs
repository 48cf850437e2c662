//! The parts of a set, as its recipe file gives them.

use std::collections::BTreeMap;

use nalgebra::{Point2, Vector2};
use serde::Deserialize;

use super::geometry::{Area, forward};

/// How far into its wall a door's hinge is.
const HINGE_INSET_METRES: f32 = 0.02;

/// The rooms in which a story is played, and all that is in them.
#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Set {
    /// The recipe format's version.
    pub format: u32,
    /// From floor to ceiling.
    pub height: f32,
    /// Where the visitor starts.
    pub visitor: Mark,
    /// One must be called `living_room`.
    #[serde(rename = "room")]
    pub rooms: Vec<Room>,
    /// The doors, arches and windows.
    #[serde(default, rename = "opening")]
    pub openings: Vec<Opening>,
    /// The furniture, props and pictures.
    #[serde(default, rename = "piece")]
    pub pieces: Vec<Piece>,
    /// What the set's light is baked from.
    #[serde(default, rename = "lamp")]
    pub lamps: Vec<Lamp>,
}

impl Set {
    /// Every set has a room of this name.
    pub(crate) const LIVING_ROOM: &str = "living_room";

    /// Where the story is mostly played.
    pub fn living_room(&self) -> Area {
        let named = self.rooms.iter().find(|room| room.name == Set::LIVING_ROOM);
        named.unwrap_or(&self.rooms[0]).area
    }

    /// The finish of every floor, wall, opening and piece.
    pub fn finishes(&self) -> impl Iterator<Item = &Finish> {
        let of_rooms = self
            .rooms
            .iter()
            .flat_map(|room| [&room.floor, &room.walls]);
        let of_openings = self.openings.iter().map(|opening| &opening.finish);
        let of_pieces = self.pieces.iter().flat_map(|piece| piece.finish.values());
        of_rooms.chain(of_openings).chain(of_pieces)
    }
}

/// A place to stand, and a way to face.
#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Mark {
    /// `x` and `z`.
    pub at: [f32; 2],
    /// In degrees.
    pub facing: f32,
}

/// A rectangle of floor with walls round it.
#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Room {
    /// What stories call it.
    pub name: String,
    /// The floor between its walls.
    pub area: Area,
    /// Where someone who goes to this room stands. The middle, if left out.
    pub stand: Option<[f32; 2]>,
    /// How its floor looks.
    #[serde(default)]
    pub floor: Finish,
    /// How its walls look.
    #[serde(default)]
    pub walls: Finish,
}

/// What fills a hole in a wall.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum OpeningKind {
    /// It starts closed, and then stops both people and sight.
    Door,
    /// It is always open.
    Arch,
    /// Nobody passes through it.
    Window,
}

/// A hole through a wall.
#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Opening {
    /// What stories call it.
    pub name: String,
    /// Whether and when people can pass.
    pub kind: OpeningKind,
    /// It spans the wall's thickness.
    pub area: Area,
    /// The heights of its bottom and top.
    pub span: [f32; 2],
    /// Where someone who goes to it stands. The middle, if left out.
    pub stand: Option<[f32; 2]>,
    /// How far a door turns to open, in degrees, about its west or north end.
    #[serde(default)]
    pub swing: f32,
    /// How what fills it looks.
    #[serde(default)]
    pub finish: Finish,
}

impl Opening {
    /// The point about which a door turns.
    pub fn hinge(&self) -> Point2<f32> {
        self.area.min() + self.area.across() * HINGE_INSET_METRES
    }
}

/// What people can do with a piece.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum PieceKind {
    /// People walk round it, and can put things on it.
    #[default]
    Solid,
    /// People walk round it, and one can sit on it.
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
    /// What people can do with it.
    #[serde(default)]
    pub kind: PieceKind,
    /// A model of the furniture catalogue, or `box` or `picture`.
    pub model: String,
    /// The middle of its base.
    pub at: [f32; 3],
    /// Which way its front is, in degrees.
    #[serde(default)]
    pub facing: f32,
    /// Width, height and depth.
    pub size: [f32; 3],
    /// Where someone who goes to it stands. Just in front of it, if left out.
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
        let offset = point - Point2::new(self.at[0], self.at[2]);
        let ahead = forward(self.facing.to_radians());
        let past_side = offset.perp(&ahead).abs() - self.size[0] / 2.0;
        let past_front = offset.dot(&ahead).abs() - self.size[2] / 2.0;
        Vector2::new(past_side, past_front)
            .sup(&Vector2::zeros())
            .norm()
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
    /// From 0, a mirror, to 1, matt.
    pub roughness: Option<f32>,
    /// From 0 to 1, which is bare metal.
    pub metal: Option<f32>,
    /// Only what moves can be seen through.
    pub opacity: Option<f32>,
    /// How brightly it shines by itself.
    pub glow: Option<f32>,
}

/// A source of light. It has no model of its own.
#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Lamp {
    /// The middle of its bulb.
    pub at: [f32; 3],
    /// `#rrggbb`, in sRGB.
    pub colour: String,
    /// How bright it is, from 0 to 10,000.
    pub power: f32,
    /// A larger lamp casts softer shadows.
    pub radius: f32,
    /// From 0, shining all round, to 1, shining downward only.
    #[serde(default)]
    pub downward: f32,
}
