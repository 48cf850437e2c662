//! The named parts of a set, as the story sees them.

use nalgebra::{Point2, Point3, Vector3};

use crate::set::{self, Area, Opening, OpeningKind, Piece, PieceKind, Room, Set};

/// How far in front of a piece someone stands, unless the recipe says where.
const STANDING_GAP_METRES: f32 = 0.42;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum ThingKind {
    Room,
    Door,
    /// It can be gone to, looked at and have things put on it, and no more.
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
    /// In radians.
    pub heading: f32,
    pub size: Vector3<f32>,
    /// Where someone who goes to it stands.
    pub stand: Point2<f32>,
    /// Where things are put on it, or where one sits.
    pub rest: Point3<f32>,
    /// The floor that a room or an opening covers.
    pub area: Option<Area>,
}

/// The rooms, then the openings, then the named pieces. The floor plan relies on that order.
pub(crate) fn things_of(set: &Set) -> Vec<Thing> {
    let rooms = set
        .rooms
        .iter()
        .map(|room| Thing::of_room(room, set.height));
    let openings = set.openings.iter().map(Thing::of_opening);
    let pieces = set.pieces.iter().filter_map(Thing::of_piece);
    rooms.chain(openings).chain(pieces).collect()
}

impl Thing {
    fn of_room(room: &Room, height: f32) -> Thing {
        Thing::over_area(
            &room.name,
            ThingKind::Room,
            room.area,
            [0.0, height],
            room.stand,
        )
    }

    fn of_opening(opening: &Opening) -> Thing {
        let kind = match opening.kind {
            OpeningKind::Door => ThingKind::Door,
            OpeningKind::Arch | OpeningKind::Window => ThingKind::Fixture,
        };
        Thing::over_area(
            &opening.name,
            kind,
            opening.area,
            opening.span,
            opening.stand,
        )
    }

    fn over_area(
        name: &str,
        kind: ThingKind,
        area: Area,
        [bottom, top]: [f32; 2],
        stand: Option<[f32; 2]>,
    ) -> Thing {
        let centre = area.centre();
        let stand = stand.map_or(centre, Point2::from);
        Thing {
            name: name.to_lowercase(),
            kind,
            base: Point3::new(centre.x, bottom, centre.y),
            heading: 0.0,
            size: Vector3::new(area.size().x, top - bottom, area.size().y),
            stand,
            rest: Point3::new(stand.x, 0.0, stand.y),
            area: Some(area),
        }
    }

    /// `None` for a piece with no name.
    fn of_piece(piece: &Piece) -> Option<Thing> {
        let name = piece.name.as_ref()?.to_lowercase();
        let kind = match piece.kind {
            PieceKind::Solid | PieceKind::Dressing => ThingKind::Fixture,
            PieceKind::Seat => ThingKind::Seat,
            PieceKind::Prop | PieceKind::Bottle => ThingKind::Prop,
            PieceKind::Cup => ThingKind::Cup,
        };
        let [_, height, depth] = piece.size;
        let base = Point3::from(piece.at);
        let heading = piece.facing.to_radians();
        let in_front = base.xz() + set::forward(heading) * (depth / 2.0 + STANDING_GAP_METRES);
        let top = base + Vector3::y() * height;
        Some(Thing {
            name,
            kind,
            base,
            heading,
            size: piece.size.into(),
            stand: piece.stand.map_or(in_front, Point2::from),
            rest: piece.rest.map_or(top, Point3::from),
            area: None,
        })
    }
}
