//! Builds the rooms themselves: floors, ceilings, walls with their openings, doors and windows.

use anyhow::Result;
use nalgebra::{Isometry3, Point2, Point3, Vector2, Vector3};
use nightcap_drama::set::{Finish, Opening, OpeningKind, Room, Set};
use nightcap_xr::model::Mesh;

use super::Builder;
use super::shapes::{Rectangle, add_box, box_faces, lathe, place};

const SKIRTING_METRES: [f32; 2] = [0.11, 0.016];
const CASING_METRES: [f32; 2] = [0.075, 0.022];
const LEAF_METRES: f32 = 0.044;
const SKYLINE_METRES: f32 = 30.0;

fn plain(colour: &str, roughness: f32) -> Finish {
    Finish {
        colour: Some(colour.into()),
        roughness: Some(roughness),
        ..Finish::default()
    }
}

fn lifted(point: Point2<f32>, height: f32) -> Point3<f32> {
    Point3::new(point.x, height, point.y)
}

fn level(vector: Vector2<f32>) -> Vector3<f32> {
    Vector3::new(vector.x, 0.0, vector.y)
}

/// One wall of a room, seen from inside: it runs from left to right.
struct Wall {
    start: Point2<f32>,
    along: Vector2<f32>,
    inward: Vector2<f32>,
}

impl Wall {
    fn point(&self, along: f32, height: f32, proud: f32) -> Point3<f32> {
        lifted(
            self.start + self.along * along + self.inward * proud,
            height,
        )
    }

    fn rectangle(&self, [left, right]: [f32; 2], [bottom, top]: [f32; 2]) -> Option<Rectangle> {
        let rectangle = Rectangle {
            corner: self.point(left, bottom, 0.0),
            across: level(self.along) * (right - left),
            up: Vector3::y() * (top - bottom),
        };
        (right - left > 1e-3 && top - bottom > 1e-3).then_some(rectangle)
    }
}

impl Builder {
    pub(super) fn room(&mut self, room: &Room, set: &Set) -> Result<()> {
        let (least, size) = (room.area.min(), room.area.size());
        let (east, south) = (Vector3::x() * size.x, Vector3::z() * size.y);
        self.add_panels(
            &[Rectangle {
                corner: lifted(least, 0.0) + south,
                across: east,
                up: -south,
            }],
            &room.floor,
        )?;
        self.add_panels(
            &[Rectangle {
                corner: lifted(least, set.height),
                across: east,
                up: south,
            }],
            &plain("#e9e6df", 0.9),
        )?;
        let (mut panels, mut trim) = (Vec::new(), Vec::new());
        let corners = [
            least,
            least + Vector2::x() * size.x,
            room.area.max(),
            least + Vector2::y() * size.y,
        ];
        for (start, end) in (0..4).map(|at| (corners[at], corners[(at + 1) % 4])) {
            let (along, length) = ((end - start).normalize(), (end - start).norm());
            let wall = Wall {
                start,
                along,
                inward: Vector2::new(-along.y, along.x),
            };
            let mut holes: Vec<([f32; 2], [f32; 2])> = set
                .openings
                .iter()
                .filter_map(|opening| hole_in(&wall, length, opening))
                .collect();
            holes.sort_by(|a, b| a.0[0].total_cmp(&b.0[0]));
            let mut board = |[left, right]: [f32; 2], [bottom, top]: [f32; 2], proud: f32| {
                let faces = box_faces(wall.point(left, bottom, 0.0), wall.point(right, top, proud));
                // The top of a cornice gets no light, and would be a black bar to a director looking down.
                let is_seen = |face: &Rectangle| {
                    face.normal().dot(&level(wall.inward)) > -0.5
                        && face.at([0.5; 2]).y < set.height - 0.01
                };
                trim.extend(faces.filter(|face| right > left && is_seen(face)));
            };
            let ([skirting, skirting_depth], [casing, casing_depth], mut done) =
                (SKIRTING_METRES, CASING_METRES, 0.0);
            for ([left, right], [bottom, top]) in holes {
                panels.extend(
                    [
                        ([done, left], [0.0, set.height]),
                        ([left, right], [0.0, bottom]),
                        ([left, right], [top, set.height]),
                    ]
                    .map(|(run, span)| wall.rectangle(run, span)),
                );
                board(
                    [done, if bottom > skirting { right } else { left }],
                    [0.0, skirting],
                    skirting_depth,
                );
                [[left - casing, left], [right, right + casing]]
                    .into_iter()
                    .for_each(|run| board(run, [bottom, top], casing_depth));
                board(
                    [left - casing, right + casing],
                    [top, top + casing],
                    casing_depth,
                );
                if bottom > skirting {
                    board(
                        [left - casing, right + casing],
                        [bottom - 0.04, bottom],
                        0.06,
                    );
                }
                done = right;
            }
            panels.push(wall.rectangle([done, length], [0.0, set.height]));
            board([done, length], [0.0, skirting], skirting_depth);
            board(
                [0.0, length],
                [set.height - 0.06, set.height - 0.001],
                0.035,
            );
        }
        self.add_panels(
            &panels.into_iter().flatten().collect::<Vec<_>>(),
            &room.walls,
        )?;
        self.add_panels(&trim, &plain("#ebe8e1", 0.6))
    }

    pub(super) fn opening(&mut self, opening: &Opening, set: &Set) -> Result<()> {
        let (area, [bottom, top], through) =
            (opening.area, opening.span, level(opening.area.across()));
        let (least, most) = (lifted(area.min(), bottom), lifted(area.max(), top));
        let reveals = box_faces(least, most).filter(|face| face.normal().dot(&through).abs() < 0.5);
        let (sills, sides): (Vec<_>, Vec<_>) = reveals
            .map(|face| Rectangle {
                across: face.up,
                up: face.across,
                ..face
            })
            .partition(|face| face.at([0.5; 2]).y < 0.01);
        self.add_panels(&sides, &plain("#ebe8e1", 0.6))?;
        self.add_panels(&sills, &plain("#6b4c30", 0.6))?;
        let along = Vector3::new(through.z, 0.0, through.x);
        let width = (most - least).dot(&along);
        match opening.kind {
            OpeningKind::Arch => Ok(()),
            OpeningKind::Door => self.door(opening, along * width, through),
            OpeningKind::Window => {
                let is_indoors = |point: Point3<f32>| {
                    set.rooms.iter().any(|room| room.area.contains(point.xz()))
                };
                let middle = nalgebra::center(&least, &most);
                let outward = if is_indoors(middle + through * 0.5) {
                    -through
                } else {
                    through
                };
                self.window(
                    middle - along * width / 2.0,
                    along * width,
                    top - bottom,
                    outward,
                    opening.finish.texture.as_deref().unwrap_or("skyline"),
                )
            }
        }
    }

    /// The leaf has its origin at the hinge.
    fn door(
        &mut self,
        opening: &Opening,
        width: Vector3<f32>,
        through: Vector3<f32>,
    ) -> Result<()> {
        let (height, mut leaf, mut knobs) = (opening.span[1], Mesh::default(), Vec::new());
        let point = |share: f32, up: f32, proud: f32| {
            Point3::from(width * share + Vector3::y() * up * height + through * proud)
        };
        add_box(
            &mut leaf,
            point(0.0, 0.002, -LEAF_METRES / 4.0),
            point(1.0, 1.0, LEAF_METRES / 4.0),
        );
        let stiles = [
            [0.0, 0.14, 0.002, 1.0],
            [0.86, 1.0, 0.002, 1.0],
            [0.14, 0.86, 0.002, 0.1],
            [0.14, 0.86, 0.4, 0.48],
            [0.14, 0.86, 0.93, 1.0],
        ];
        let raised = [[0.2, 0.8, 0.128, 0.372], [0.2, 0.8, 0.508, 0.902]];
        for [left, right, low, high] in stiles.into_iter().chain(raised) {
            add_box(
                &mut leaf,
                point(left, low, -LEAF_METRES / 2.0),
                point(right, high, LEAF_METRES / 2.0),
            );
        }
        // The grooves of the panels are in shade.
        leaf.vertices[..24]
            .iter_mut()
            .for_each(|vertex| vertex.light = [0.5; 3]);
        for side in [through, -through] {
            let mut knob = lathe(&[
                [0.034, 0.0],
                [0.032, 0.008],
                [0.011, 0.01],
                [0.011, 0.035],
                [0.027, 0.045],
                [0.029, 0.056],
                [0.02, 0.068],
                [0.0, 0.072],
            ]);
            let turn = nalgebra::UnitQuaternion::rotation_between(&Vector3::y(), &side)
                .unwrap_or_default();
            place(
                &mut knob,
                &Isometry3::from_parts(
                    (point(0.925, 1.0 / height, 0.0) + side * LEAF_METRES / 2.0).into(),
                    turn,
                ),
            );
            knobs.push(knob);
        }
        self.add_moving(&opening.name, leaf, &opening.finish)?;
        knobs.into_iter().try_for_each(|knob| {
            self.add_moving(
                &opening.name,
                knob,
                &Finish {
                    metal: Some(1.0),
                    ..plain("#d2ae66", 0.3)
                },
            )
        })
    }

    /// `left` is halfway up its left edge.
    fn window(
        &mut self,
        left: Point3<f32>,
        width: Vector3<f32>,
        height: f32,
        outward: Vector3<f32>,
        view: &str,
    ) -> Result<()> {
        let (panes, mut bars) = ((width.norm() / 0.85).round().max(1.0), Mesh::default());
        let (half, up) = (
            width.normalize() * 0.018 + outward * 0.025,
            Vector3::y() * height / 2.0,
        );
        for foot in (0..=panes as usize).map(|bar| left + width * bar as f32 / panes) {
            add_box(&mut bars, foot - half - up, foot + half + up);
        }
        for rail in [-0.98, 0.55, 0.98].map(|share| left + up * share) {
            add_box(
                &mut bars,
                rail - outward * 0.02 - Vector3::y() * 0.016,
                rail + width + outward * 0.02 + Vector3::y() * 0.016,
            );
        }
        self.add_fixed(bars, &plain("#1e2023", 0.6), None)?;
        // The city is painted on an arc far enough off that both eyes see it alike.
        const FACETS: usize = 12;
        let (middle, mut city) = (left + width / 2.0, Mesh::default());
        let foot = |facet: usize| {
            let (sine, cosine) = ((facet as f32 / FACETS as f32 - 0.5) * 2.9).sin_cos();
            middle
                + (outward * cosine + outward.cross(&Vector3::y()) * sine - Vector3::y() * 0.72)
                    * SKYLINE_METRES
        };
        for facet in 0..FACETS {
            Rectangle {
                corner: foot(facet),
                across: foot(facet + 1) - foot(facet),
                up: Vector3::y() * SKYLINE_METRES * 1.45,
            }
            .add_to(&mut city, true);
            city.vertices[facet * 4..].iter_mut().for_each(|vertex| {
                (vertex.uv[0], vertex.light) =
                    ((vertex.uv[0] + facet as f32) / FACETS as f32, [0.0; 3])
            });
        }
        // Below it lies the haze that the towers stand in, for whoever looks steeply down.
        let (ground, first) = (
            Vector3::new(1.0, 0.0, 1.0) * SKYLINE_METRES,
            city.vertices.len(),
        );
        Rectangle {
            corner: Point3::new(middle.x, foot(0).y, middle.z) - ground,
            across: Vector3::z() * SKYLINE_METRES * 2.0,
            up: Vector3::x() * SKYLINE_METRES * 2.0,
        }
        .add_to(&mut city, true);
        city.vertices[first..]
            .iter_mut()
            .for_each(|vertex| (vertex.uv, vertex.light) = ([0.5, 0.995], [0.0; 3]));
        self.add_backdrop(
            city,
            &Finish {
                texture: Some(view.into()),
                glow: Some(1.7),
                ..Finish::default()
            },
        )
    }
}

/// From where to where along the wall an opening cuts it, and between which heights.
fn hole_in(wall: &Wall, length: f32, opening: &Opening) -> Option<([f32; 2], [f32; 2])> {
    let ends = [opening.area.min(), opening.area.max()].map(|corner| corner - wall.start);
    let touches = ends.iter().any(|end| end.dot(&wall.inward).abs() < 0.01)
        && opening.area.across().dot(&wall.inward).abs() > 0.5;
    let [one, other] = ends.map(|end| end.dot(&wall.along));
    (touches && one.min(other) >= 0.0 && one.max(other) <= length)
        .then_some(([one.min(other), one.max(other)], opening.span))
}
