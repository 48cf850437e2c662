//! One wall of a room: the plaster round its openings, and the boards that trim it.

use nalgebra::{Point2, Point3, Vector2, Vector3};
use nightcap_drama::set::Opening;

use super::plan::{above, level};
use crate::set::geometry::{Rectangle, box_faces};

/// Things closer together than this touch.
const TOUCHING_METRES: f32 = 0.01;
/// A strip of wall no wider than this is left out.
const HAIRLINE_METRES: f32 = 0.001;

/// The cross-section of a kind of board, in metres.
#[derive(Clone, Copy)]
struct Moulding {
    width: f32,
    /// How far it stands out from the wall.
    depth: f32,
}

const SKIRTING: Moulding = Moulding {
    width: 0.11,
    depth: 0.016,
};
const CASING: Moulding = Moulding {
    width: 0.075,
    depth: 0.022,
};
const SILL: Moulding = Moulding {
    width: 0.04,
    depth: 0.06,
};
const CORNICE: Moulding = Moulding {
    width: 0.06,
    depth: 0.035,
};

/// Part of a wall's face, in metres from its left end and from the floor.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Patch {
    left: f32,
    right: f32,
    bottom: f32,
    top: f32,
}

impl Patch {
    fn new([left, right]: [f32; 2], [bottom, top]: [f32; 2]) -> Patch {
        Patch {
            left,
            right,
            bottom,
            top,
        }
    }
}

/// A wall as it is seen from inside its room.
pub struct Wall {
    left_end: Point2<f32>,
    rightward: Vector2<f32>,
    inward: Vector2<f32>,
    length: f32,
    height: f32,
}

impl Wall {
    pub fn new(left_end: Point2<f32>, right_end: Point2<f32>, height: f32) -> Wall {
        let run = right_end - left_end;
        let rightward = run.normalize();
        Wall {
            left_end,
            rightward,
            inward: Vector2::new(-rightward.y, rightward.x),
            length: run.norm(),
            height,
        }
    }

    /// Where openings cut it, from left to right.
    pub fn holes(&self, openings: &[Opening]) -> Vec<Patch> {
        let mut holes: Vec<Patch> = openings
            .iter()
            .filter_map(|opening| self.hole(opening))
            .collect();
        holes.sort_by(|one, other| one.left.total_cmp(&other.left));
        holes
    }

    fn hole(&self, opening: &Opening) -> Option<Patch> {
        let area = opening.area;
        let corners = [area.min(), area.max()].map(|corner| corner - self.left_end);
        let touches = corners
            .iter()
            .any(|corner| corner.dot(&self.inward).abs() < TOUCHING_METRES);
        let goes_through = area.across().dot(&self.inward).abs() > 0.5;
        let [one, other] = corners.map(|corner| corner.dot(&self.rightward));
        let hole = Patch::new([one.min(other), one.max(other)], opening.span);
        let is_within = hole.left >= 0.0 && hole.right <= self.length;
        (touches && goes_through && is_within).then_some(hole)
    }

    /// Its face, in pieces: beside, below and above each hole.
    pub fn plaster(&self, holes: &[Patch]) -> Vec<Rectangle> {
        let whole_height = [0.0, self.height];
        let mut patches = Vec::new();
        let mut reached = 0.0;
        for &Patch {
            left,
            right,
            bottom,
            top,
        } in holes
        {
            patches.push(Patch::new([reached, left], whole_height));
            patches.push(Patch::new([left, right], [0.0, bottom]));
            patches.push(Patch::new([left, right], [top, self.height]));
            reached = right;
        }
        patches.push(Patch::new([reached, self.length], whole_height));
        patches
            .into_iter()
            .filter_map(|patch| self.rectangle(patch))
            .collect()
    }

    /// The faces of its skirting, its cornice, and the casing and sill of each hole.
    pub fn trim(&self, holes: &[Patch]) -> Vec<Rectangle> {
        let mut faces = Vec::new();
        let mut add = |moulding: Moulding, run: [f32; 2], span: [f32; 2]| {
            faces.extend(self.board(Patch::new(run, span), moulding.depth));
        };
        let skirting_span = [0.0, SKIRTING.width];
        let mut reached = 0.0;
        for &Patch {
            left,
            right,
            bottom,
            top,
        } in holes
        {
            let is_off_floor = bottom > SKIRTING.width;
            let skirting_end = if is_off_floor { right } else { left };
            add(SKIRTING, [reached, skirting_end], skirting_span);

            let outer_left = left - CASING.width;
            let outer_right = right + CASING.width;
            add(CASING, [outer_left, left], [bottom, top]);
            add(CASING, [right, outer_right], [bottom, top]);
            add(CASING, [outer_left, outer_right], [top, top + CASING.width]);
            if is_off_floor {
                add(
                    SILL,
                    [outer_left, outer_right],
                    [bottom - SILL.width, bottom],
                );
            }
            reached = right;
        }
        add(SKIRTING, [reached, self.length], skirting_span);
        let cornice_span = [self.height - CORNICE.width, self.height - HAIRLINE_METRES];
        add(CORNICE, [0.0, self.length], cornice_span);
        faces
    }

    /// Those faces of a board that can be seen. The top of a cornice is not among them: it gets no
    /// light, and would be a black bar to a director who looks down.
    fn board(&self, patch: Patch, depth: f32) -> impl Iterator<Item = Rectangle> {
        let back = self.point(patch.left, patch.bottom, 0.0);
        let front = self.point(patch.right, patch.top, depth);
        box_faces(back, front).filter(move |face| {
            let faces_room = face.normal().dot(&level(self.inward)) > -0.5;
            let is_below_ceiling = face.centre().y < self.height - TOUCHING_METRES;
            patch.right > patch.left && faces_room && is_below_ceiling
        })
    }

    fn rectangle(&self, patch: Patch) -> Option<Rectangle> {
        let width = patch.right - patch.left;
        let height = patch.top - patch.bottom;
        (width > HAIRLINE_METRES && height > HAIRLINE_METRES).then(|| Rectangle {
            corner: self.point(patch.left, patch.bottom, 0.0),
            across: level(self.rightward) * width,
            up: Vector3::y() * height,
        })
    }

    fn point(&self, from_left: f32, height: f32, into_room: f32) -> Point3<f32> {
        let on_plan = self.left_end + self.rightward * from_left + self.inward * into_room;
        above(on_plan, height)
    }
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;

    /// Four metres long and three high.
    fn north_wall() -> Wall {
        Wall::new(Point2::origin(), Point2::new(4.0, 0.0), 3.0)
    }

    fn door(area: [f32; 4]) -> Opening {
        let recipe = json!({ "name": "door", "kind": "door", "area": area, "span": [0, 2] });
        serde_json::from_value(recipe).unwrap()
    }

    #[test]
    fn only_an_opening_that_goes_through_a_wall_cuts_it() {
        let through = door([1.0, -0.2, 2.0, 0.0]);
        let in_another_room = door([1.0, 3.0, 2.0, 3.2]);
        let side_on = door([3.0, 0.0, 3.2, 1.0]);
        let past_the_end = door([3.5, -0.2, 4.5, 0.0]);

        let holes = north_wall().holes(&[through, in_another_room, side_on, past_the_end]);

        assert_eq!(holes, [Patch::new([1.0, 2.0], [0.0, 2.0])]);
    }

    #[test]
    fn plaster_covers_all_but_the_holes() {
        let door = Patch::new([0.0, 1.0], [0.0, 2.0]);
        let window = Patch::new([2.0, 3.0], [1.0, 2.0]);

        let plaster = north_wall().plaster(&[door, window]);

        let area: f32 = plaster
            .iter()
            .map(|piece| piece.across.norm() * piece.up.norm())
            .sum();
        assert_eq!(area, 12.0 - 2.0 - 1.0);
    }

    #[test]
    fn skirting_runs_under_a_window_but_not_across_a_door() {
        let has_skirting_across = |span: [f32; 2]| {
            let trim = north_wall().trim(&[Patch::new([1.0, 2.0], span)]);
            trim.iter().any(|face| {
                let far_corner = face.at([1.0; 2]);
                face.corner.x < 1.5 && 1.5 < far_corner.x && far_corner.y <= SKIRTING.width
            })
        };
        assert!(has_skirting_across([1.0, 2.0]));
        assert!(!has_skirting_across([0.0, 2.0]));
    }
}
