//! The named parts of a set, as the story sees them.

use nalgebra::{Point2, Point3, Vector3};

use crate::set::{self, Area, OpeningKind, PieceKind, Set};

/// How far in front of a piece someone stands, unless the recipe says where.
const STANDING_GAP_METRES: f32 = 0.42;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum ThingKind {
    Room,
    Door,
    Fixture,
    Seat,
    Prop,
    Cup,
}

#[derive(Debug)]
pub(crate) struct Thing {
    pub name: String,
    pub kind: ThingKind,
    /// The middle of its base when the story starts.
    pub base: Point3<f32>,
    pub heading: f32,
    pub size: Vector3<f32>,
    pub stand: Point2<f32>,
    /// Where things are put on it, or where one sits.
    pub rest: Point3<f32>,
    /// The floor that a room or an opening covers.
    pub area: Option<Area>,
}

impl Thing {
    fn over(
        name: &str,
        kind: ThingKind,
        area: Area,
        span: [f32; 2],
        stand: Option<[f32; 2]>,
    ) -> Thing {
        let centre = area.centre();
        let stand = stand.map_or(centre, Point2::from);
        Thing {
            name: name.to_lowercase(),
            kind,
            base: Point3::new(centre.x, span[0], centre.y),
            heading: 0.0,
            size: Vector3::new(area.size().x, span[1] - span[0], area.size().y),
            stand,
            rest: Point3::new(stand.x, 0.0, stand.y),
            area: Some(area),
        }
    }
}

pub(crate) fn things_of(set: &Set) -> Vec<Thing> {
    let rooms = set.rooms.iter().map(|room| {
        Thing::over(
            &room.name,
            ThingKind::Room,
            room.area,
            [0.0, set.height],
            room.stand,
        )
    });
    let openings = set.openings.iter().map(|opening| {
        let kind = if opening.kind == OpeningKind::Door {
            ThingKind::Door
        } else {
            ThingKind::Fixture
        };
        Thing::over(
            &opening.name,
            kind,
            opening.area,
            opening.span,
            opening.stand,
        )
    });
    let pieces = set.pieces.iter().filter_map(|piece| {
        let (base, heading) = (Point3::from(piece.at), piece.facing.to_radians());
        let in_front =
            base.xz() + set::forward(heading) * (piece.size[2] / 2.0 + STANDING_GAP_METRES);
        Some(Thing {
            name: piece.name.as_ref()?.to_lowercase(),
            kind: match piece.kind {
                PieceKind::Solid | PieceKind::Dressing => ThingKind::Fixture,
                PieceKind::Seat => ThingKind::Seat,
                PieceKind::Prop | PieceKind::Bottle => ThingKind::Prop,
                PieceKind::Cup => ThingKind::Cup,
            },
            base,
            heading,
            size: piece.size.into(),
            stand: piece.stand.map_or(in_front, Point2::from),
            rest: piece
                .rest
                .map_or(base + Vector3::y() * piece.size[1], Point3::from),
            area: None,
        })
    });
    rooms.chain(openings).chain(pieces).collect()
}
