//! The floor plan: where a body fits, how to get from here to there, and who can see whom.

use std::cmp::Reverse;
use std::collections::BinaryHeap;
use std::f32::consts::FRAC_PI_4;

use nalgebra::{Point2, Vector2};

use crate::set::{self, Area, OpeningKind, Set};
use crate::units::ThingId;

const CELL_METRES: f32 = 0.1;
/// A straight line is tested at points this far apart.
const SAMPLE_METRES: f32 = CELL_METRES / 2.0;
const BODY_RADIUS_METRES: f32 = 0.22;
/// A path keeps this far from the middle of other people, where it can.
const PERSONAL_METRES: f32 = 0.58;
/// A passage overlaps its rooms by this much, so that rounding leaves no crack between them.
const SEAM_METRES: f32 = 0.001;
/// What hangs this far into a room's wall is still seen from inside the room.
const WALL_DEPTH_METRES: f32 = 0.2;
const LONGEST_SIGHT_METRES: f32 = 100.0;
/// A free cell in another room counts as this much further off.
const OTHER_ROOM_METRES: f32 = 1.0;

/// The costs of a move between cells, in tenths of a cell's side.
const STRAIGHT_COST: u32 = 10;
const DIAGONAL_COST: u32 = 14;
const CROWDED_COST: u32 = 120;
/// Each is across, then down.
const MOVES: [(isize, isize); 8] = [
    (1, 0),
    (-1, 0),
    (0, 1),
    (0, -1),
    (1, 1),
    (1, -1),
    (-1, 1),
    (-1, -1),
];

/// Tells whether a door is open.
pub(crate) type IsOpen<'a> = &'a dyn Fn(ThingId) -> bool;
/// Takes every door to be closed, so that nobody is left standing in a doorway.
pub(crate) const ALL_CLOSED: IsOpen = &|_| false;

#[derive(Clone, Copy, Debug, PartialEq)]
enum Cell {
    Blocked,
    Free,
    /// Free while this door is open.
    Doorway(ThingId),
}

/// A way between rooms.
#[derive(Debug)]
struct Passage {
    area: Area,
    door: Option<ThingId>,
}

/// A set's floor as a grid of cells, each of which has room for a body or has not.
#[derive(Debug)]
pub struct Floor {
    /// The middle of the north-west cell.
    origin: Point2<f32>,
    columns: usize,
    /// Row by row.
    cells: Vec<Cell>,
    rooms: Vec<Area>,
    passages: Vec<Passage>,
}

/// What may be in the way just now.
#[derive(Clone, Copy)]
pub(crate) struct Obstacles<'a> {
    pub is_open: IsOpen<'a>,
    pub people: &'a [Point2<f32>],
}

impl Obstacles<'_> {
    fn is_crowded(&self, point: Point2<f32>) -> bool {
        let is_close = |person: &Point2<f32>| {
            (person - point).norm_squared() < PERSONAL_METRES * PERSONAL_METRES
        };
        self.people.iter().any(is_close)
    }
}

/// The cheapest way to a cell that a search has found so far.
#[derive(Clone, Copy)]
struct Arrival {
    cost: u32,
    previous_cell: u32,
}

impl Floor {
    pub(crate) fn new(set: &Set) -> Floor {
        let rooms: Vec<Area> = set.rooms.iter().map(|room| room.area).collect();
        let mut origin = rooms[0].min();
        let mut far_corner = rooms[0].max();
        for room in &rooms {
            origin = origin.inf(&room.min());
            far_corner = far_corner.sup(&room.max());
        }
        let extent = far_corner - origin;
        let columns = (extent.x / CELL_METRES) as usize + 2;
        let rows = (extent.y / CELL_METRES) as usize + 2;
        let mut floor = Floor {
            origin,
            columns,
            cells: Vec::new(),
            rooms,
            passages: passages_of(set),
        };
        let centres = (0..columns * rows).map(|cell| floor.centre(cell));
        floor.cells = centres.map(|centre| floor.classify(set, centre)).collect();
        floor
    }

    fn classify(&self, set: &Set, point: Point2<f32>) -> Cell {
        let is_indoors = (0..8).all(|eighth| {
            let edge = point + set::forward(eighth as f32 * FRAC_PI_4) * BODY_RADIUS_METRES;
            self.room_at(edge).is_some() || self.passages.iter().any(|way| way.area.contains(edge))
        });
        let mut furniture = set.pieces.iter().filter(|piece| piece.is_solid());
        if !is_indoors || furniture.any(|piece| piece.distance_to(point) < BODY_RADIUS_METRES) {
            return Cell::Blocked;
        }
        for passage in &self.passages {
            if let Some(door) = passage.door
                && passage.area.grown(BODY_RADIUS_METRES).contains(point)
            {
                return Cell::Doorway(door);
            }
        }
        Cell::Free
    }

    fn centre(&self, cell: usize) -> Point2<f32> {
        let column = cell % self.columns;
        let row = cell / self.columns;
        self.origin + Vector2::new(column as f32, row as f32) * CELL_METRES
    }

    fn cell_at(&self, point: Point2<f32>) -> Option<usize> {
        let scaled = (point - self.origin) / CELL_METRES + Vector2::repeat(0.5);
        let column = scaled.x as usize;
        let row = scaled.y as usize;
        let cell = row.checked_mul(self.columns)?.checked_add(column)?;
        let is_on_grid =
            scaled.x >= 0.0 && scaled.y >= 0.0 && column < self.columns && cell < self.cells.len();
        is_on_grid.then_some(cell)
    }

    fn is_passable(&self, cell: usize, is_open: IsOpen) -> bool {
        match self.cells[cell] {
            Cell::Blocked => false,
            Cell::Free => true,
            Cell::Doorway(door) => is_open(door),
        }
    }

    /// Whether a body can stand here.
    pub(crate) fn fits(&self, point: Point2<f32>, is_open: IsOpen) -> bool {
        self.cell_at(point)
            .is_some_and(|cell| self.is_passable(cell, is_open))
    }

    /// The free cell nearest to a point that may be inside furniture or a wall.
    pub fn nearest_free(&self, point: Point2<f32>) -> Point2<f32> {
        if self.fits(point, ALL_CLOSED) {
            return point;
        }
        let room = self.room_at(point);
        let distance_to = |centre: Point2<f32>| {
            let is_same_room = self.room_at(centre) == room;
            let detour = if is_same_room { 0.0 } else { OTHER_ROOM_METRES };
            (centre - point).norm() + detour
        };
        let free = (0..self.cells.len()).filter(|cell| self.cells[*cell] == Cell::Free);
        let centres = free.map(|cell| self.centre(cell));
        nearest_by(centres, distance_to).unwrap_or(point)
    }

    /// Rooms come first in the list of things.
    pub(crate) fn room_at(&self, point: Point2<f32>) -> Option<ThingId> {
        let index = self.rooms.iter().position(|room| room.contains(point))?;
        Some(index.into())
    }

    /// Whether no wall or closed door stands between two points.
    pub(crate) fn is_in_sight(&self, from: Point2<f32>, to: Point2<f32>, is_open: IsOpen) -> bool {
        let holds_both =
            |room: &Area| room.contains(from) && room.grown(WALL_DEPTH_METRES).contains(to);
        if self.rooms.iter().any(holds_both) {
            return true;
        }
        let samples = ((to - from).norm().min(LONGEST_SIGHT_METRES) / SAMPLE_METRES) as usize;
        (1..samples).all(|sample| {
            let point = from + (to - from) * (sample as f32 / samples as f32);
            let lets_through =
                |way: &Passage| way.area.contains(point) && way.door.is_none_or(is_open);
            self.room_at(point).is_some() || self.passages.iter().any(lets_through)
        })
    }

    /// Whether a body can walk straight from one point to another.
    fn is_clear(&self, from: Point2<f32>, to: Point2<f32>, obstacles: Obstacles) -> bool {
        let samples = ((to - from).norm() / SAMPLE_METRES) as usize + 1;
        (1..=samples).all(|sample| {
            let point = from + (to - from) * (sample as f32 / samples as f32);
            self.fits(point, obstacles.is_open) && !obstacles.is_crowded(point)
        })
    }

    /// The corners of a walk, from the last to the first, or `None` if there is no way.
    pub(crate) fn path(
        &self,
        from: Point2<f32>,
        to: Point2<f32>,
        obstacles: Obstacles,
    ) -> Option<Vec<Point2<f32>>> {
        let usable = |point| {
            if self.fits(point, obstacles.is_open) {
                point
            } else {
                self.nearest_free(point)
            }
        };
        let start = usable(from);
        let goal = usable(to);
        if self.is_clear(from, goal, obstacles) {
            return Some(vec![goal]);
        }
        let mut centres = self.search(self.cell_at(start)?, self.cell_at(goal)?, obstacles)?;
        centres[0] = goal;
        // Pull the string taut: keep only the corners that cannot be cut.
        let mut corners = vec![goal];
        for pair in centres.windows(2).skip(1) {
            if !self.is_clear(corners[corners.len() - 1], pair[1], obstacles) {
                corners.push(pair[0]);
            }
        }
        if start != from {
            corners.push(start);
        }
        Some(corners)
    }

    /// A* over the cells. The result runs from the goal back to the start.
    fn search(&self, start: usize, goal: usize, obstacles: Obstacles) -> Option<Vec<Point2<f32>>> {
        let unreached = Arrival {
            cost: u32::MAX,
            previous_cell: 0,
        };
        let mut best = vec![unreached; self.cells.len()];
        best[start].cost = 0;
        let mut frontier = BinaryHeap::from([Reverse((self.least_cost(start, goal), 0, start))]);
        while let Some(Reverse((_, cost, cell))) = frontier.pop() {
            if cell == goal {
                return Some(self.trace_back(&best, start, goal));
            }
            if cost > best[cell].cost {
                continue;
            }
            let is_crowded = obstacles.is_crowded(self.centre(cell));
            let toll = if is_crowded { CROWDED_COST } else { 0 };
            for (across, down) in MOVES {
                // The outermost cells are always blocked, so a step never wraps round an edge.
                let next = cell.checked_add_signed(down * self.columns as isize + across);
                let Some(next) = next.filter(|next| *next < best.len()) else {
                    continue;
                };
                let is_straight = across * down == 0;
                let cost = cost
                    + toll
                    + if is_straight {
                        STRAIGHT_COST
                    } else {
                        DIAGONAL_COST
                    };
                if cost < best[next].cost && self.is_passable(next, obstacles.is_open) {
                    best[next] = Arrival {
                        cost,
                        previous_cell: cell as u32,
                    };
                    frontier.push(Reverse((cost + self.least_cost(next, goal), cost, next)));
                }
            }
        }
        None
    }

    /// The octile distance: what the way between two cells costs with nothing in it.
    fn least_cost(&self, from: usize, to: usize) -> u32 {
        let across = (from % self.columns).abs_diff(to % self.columns) as u32;
        let down = (from / self.columns).abs_diff(to / self.columns) as u32;
        STRAIGHT_COST * across.max(down) + (DIAGONAL_COST - STRAIGHT_COST) * across.min(down)
    }

    fn trace_back(&self, best: &[Arrival], start: usize, goal: usize) -> Vec<Point2<f32>> {
        let mut centres = vec![self.centre(goal)];
        let mut cell = goal;
        while cell != start {
            cell = best[cell].previous_cell as usize;
            centres.push(self.centre(cell));
        }
        centres
    }
}

fn passages_of(set: &Set) -> Vec<Passage> {
    let mut passages = Vec::new();
    for (index, opening) in set.openings.iter().enumerate() {
        // Openings follow the rooms in the list of things.
        let door = match opening.kind {
            OpeningKind::Door => Some(ThingId::from(set.rooms.len() + index)),
            OpeningKind::Arch => None,
            OpeningKind::Window => continue,
        };
        let area = opening.area.grown(SEAM_METRES);
        passages.push(Passage { area, door });
    }
    passages
}

/// The first of the items whose distance is least.
pub(crate) fn nearest_by<T: Copy>(
    items: impl Iterator<Item = T>,
    distance: impl Fn(T) -> f32,
) -> Option<T> {
    let measured = items.map(|item| (item, distance(item)));
    let (nearest, _) = measured.min_by(|(_, one), (_, other)| one.total_cmp(other))?;
    Some(nearest)
}

#[cfg(test)]
mod tests {
    use super::*;

    const WEST: Point2<f32> = Point2::new(-2.0, 1.5);
    const EAST: Point2<f32> = Point2::new(2.0, 1.5);
    const ALL_OPEN: IsOpen = &|_| true;

    /// Two rooms, with a door in the middle of the wall between them.
    fn two_rooms() -> Floor {
        let set = serde_json::json!({
            "format": 1,
            "height": 2.7,
            "visitor": { "at": [-2.0, 0.0], "facing": 0.0 },
            "room": [
                { "name": "living_room", "area": [-3.0, -2.0, -0.1, 2.0] },
                { "name": "kitchen", "area": [0.1, -2.0, 3.0, 2.0] },
            ],
            "opening": [
                { "name": "door", "kind": "door", "area": [-0.1, -0.5, 0.1, 0.5], "span": [0.0, 2.0] },
            ],
        });
        Floor::new(&serde_json::from_value(set).unwrap())
    }

    #[test]
    fn a_walk_to_the_next_room_goes_through_the_door_and_only_while_it_is_open() {
        let floor = two_rooms();
        let path = |is_open| {
            floor.path(
                WEST,
                EAST,
                Obstacles {
                    is_open,
                    people: &[],
                },
            )
        };
        assert_eq!(path(ALL_CLOSED), None);
        let corners = path(ALL_OPEN).unwrap();
        assert_eq!(corners[0], EAST);
        assert!(corners.iter().any(|corner| corner.coords.norm() < 0.6));
    }

    #[test]
    fn sight_passes_an_open_door_but_no_wall() {
        let floor = two_rooms();
        let before_door = Point2::new(-2.0, 0.0);
        let behind_door = Point2::new(2.0, 0.0);
        assert!(floor.is_in_sight(before_door, behind_door, ALL_OPEN));
        assert!(!floor.is_in_sight(before_door, behind_door, ALL_CLOSED));
        assert!(!floor.is_in_sight(WEST, EAST, ALL_OPEN));
    }
}
