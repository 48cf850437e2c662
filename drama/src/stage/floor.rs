//! The floor plan: where a body fits, how to get from here to there, and who can see whom.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use nalgebra::{Point2, Vector2};

use crate::set::{self, Area, OpeningKind, Set};
use crate::units::ThingId;

const CELL_METRES: f32 = 0.1;
const BODY_RADIUS_METRES: f32 = 0.22;
/// A path keeps this far from the middle of other people, where it can.
const PERSONAL_METRES: f32 = 0.58;
const STRAIGHT_COST: u32 = 10;
const DIAGONAL_COST: u32 = 14;
const CROWDED_COST: u32 = 120;

#[derive(Clone, Copy, Debug, PartialEq)]
enum Cell {
    Blocked,
    Free,
    Doorway(ThingId),
}

#[derive(Debug)]
pub struct Floor {
    origin: Point2<f32>,
    columns: usize,
    cells: Vec<Cell>,
    rooms: Vec<Area>,
    /// The ways between rooms, each with its door if it has one.
    passages: Vec<(Area, Option<ThingId>)>,
}

/// What may be in the way just now.
#[derive(Clone, Copy)]
pub(crate) struct Obstacles<'a> {
    pub is_open: &'a dyn Fn(ThingId) -> bool,
    pub people: &'a [Point2<f32>],
}

impl Floor {
    pub(crate) fn new(set: &Set) -> Floor {
        let rooms: Vec<Area> = set.rooms.iter().map(|room| room.area).collect();
        let ways = set
            .openings
            .iter()
            .enumerate()
            .filter(|(_, opening)| opening.kind != OpeningKind::Window);
        // Openings follow the rooms in the list of things.
        let passages: Vec<_> = ways
            .map(|(index, opening)| {
                (
                    opening.area.grown(0.001),
                    (opening.kind == OpeningKind::Door).then(|| (rooms.len() + index).into()),
                )
            })
            .collect();
        let origin = rooms
            .iter()
            .fold(rooms[0].min(), |least, room| least.inf(&room.min()));
        let extent = rooms
            .iter()
            .fold(rooms[0].max(), |most, room| most.sup(&room.max()))
            - origin;
        let (columns, rows) = (
            (extent.x / CELL_METRES) as usize + 2,
            (extent.y / CELL_METRES) as usize + 2,
        );
        let mut floor = Floor {
            origin,
            columns,
            cells: Vec::new(),
            rooms,
            passages,
        };
        floor.cells = (0..columns * rows)
            .map(|index| floor.survey(set, floor.centre(index)))
            .collect();
        floor
    }

    fn survey(&self, set: &Set, point: Point2<f32>) -> Cell {
        let indoors = (0..8).all(|eighth| {
            let edge = point
                + set::forward(eighth as f32 * std::f32::consts::FRAC_PI_4) * BODY_RADIUS_METRES;
            self.rooms
                .iter()
                .chain(self.passages.iter().map(|(area, _)| area))
                .any(|area| area.contains(edge))
        });
        let furnished = set
            .pieces
            .iter()
            .any(|piece| piece.is_solid() && piece.distance_to(point) < BODY_RADIUS_METRES);
        if !indoors || furnished {
            return Cell::Blocked;
        }
        let door = self.passages.iter().find_map(|(area, door)| {
            door.filter(|_| area.grown(BODY_RADIUS_METRES).contains(point))
        });
        door.map_or(Cell::Free, Cell::Doorway)
    }

    fn centre(&self, index: usize) -> Point2<f32> {
        self.origin
            + Vector2::new((index % self.columns) as f32, (index / self.columns) as f32)
                * CELL_METRES
    }

    fn index(&self, point: Point2<f32>) -> Option<usize> {
        let cell = (point - self.origin) / CELL_METRES + Vector2::repeat(0.5);
        let index = (cell.y as usize)
            .checked_mul(self.columns)?
            .checked_add(cell.x as usize)?;
        (cell.x >= 0.0
            && cell.y >= 0.0
            && (cell.x as usize) < self.columns
            && index < self.cells.len())
        .then_some(index)
    }

    fn is_passable(&self, index: usize, is_open: &dyn Fn(ThingId) -> bool) -> bool {
        match self.cells[index] {
            Cell::Blocked => false,
            Cell::Free => true,
            Cell::Doorway(door) => is_open(door),
        }
    }

    /// Whether a body can stand here.
    pub(crate) fn fits(&self, point: Point2<f32>, is_open: &dyn Fn(ThingId) -> bool) -> bool {
        self.index(point)
            .is_some_and(|index| self.is_passable(index, is_open))
    }

    /// The free cell nearest to a point that may be inside furniture or a wall.
    pub fn nearest_free(&self, point: Point2<f32>) -> Point2<f32> {
        if self.fits(point, &|_| false) {
            return point;
        }
        let room = self.room_at(point);
        let free = (0..self.cells.len())
            .filter(|index| self.cells[*index] == Cell::Free)
            .map(|index| self.centre(index));
        let cost = |centre: &Point2<f32>| {
            (centre - point).norm()
                + if self.room_at(*centre) == room {
                    0.0
                } else {
                    1.0
                }
        };
        free.map(|centre| (cost(&centre), centre))
            .min_by(|a, b| a.0.total_cmp(&b.0))
            .map_or(point, |(_, centre)| centre)
    }

    /// Rooms come first in the list of things.
    pub(crate) fn room_at(&self, point: Point2<f32>) -> Option<ThingId> {
        self.rooms
            .iter()
            .position(|room| room.contains(point))
            .map(ThingId::from)
    }

    /// Whether no wall or closed door stands between two points.
    pub(crate) fn is_in_sight(
        &self,
        from: Point2<f32>,
        to: Point2<f32>,
        is_open: &dyn Fn(ThingId) -> bool,
    ) -> bool {
        if self
            .rooms
            .iter()
            .any(|room| room.contains(from) && room.grown(0.2).contains(to))
        {
            return true;
        }
        let samples = ((to - from).norm().min(100.0) / (CELL_METRES / 2.0)) as usize;
        (1..samples).all(|sample| {
            let point = from + (to - from) * (sample as f32 / samples as f32);
            self.room_at(point).is_some()
                || self
                    .passages
                    .iter()
                    .any(|(area, door)| area.contains(point) && door.is_none_or(is_open))
        })
    }

    fn is_clear(&self, from: Point2<f32>, to: Point2<f32>, obstacles: Obstacles) -> bool {
        let samples = ((to - from).norm() / (CELL_METRES / 2.0)) as usize + 1;
        (1..=samples).all(|sample| {
            let point = from + (to - from) * (sample as f32 / samples as f32);
            self.fits(point, obstacles.is_open) && !is_crowded(point, obstacles.people)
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
        let (start, goal) = (usable(from), usable(to));
        if self.is_clear(from, goal, obstacles) {
            return Some(vec![goal]);
        }
        let mut cells = self.search(self.index(start)?, self.index(goal)?, obstacles)?;
        cells[0] = goal;
        // Pull the string taut: keep only the corners that cannot be cut.
        let mut corners = vec![goal];
        for pair in cells.windows(2).skip(1) {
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
        let columns = self.columns as isize;
        let remaining = |index: usize| {
            let across = (index % self.columns).abs_diff(goal % self.columns) as u32;
            let down = (index / self.columns).abs_diff(goal / self.columns) as u32;
            STRAIGHT_COST * across.max(down) + (DIAGONAL_COST - STRAIGHT_COST) * across.min(down)
        };
        let mut best = vec![(u32::MAX, 0u32); self.cells.len()];
        let mut open = BinaryHeap::from([Reverse((remaining(start), 0, start))]);
        best[start].0 = 0;
        while let Some(Reverse((_, cost, index))) = open.pop() {
            if index == goal {
                let back = std::iter::successors(Some(goal), |at| {
                    (*at != start).then(|| best[*at].1 as usize)
                });
                return Some(back.map(|at| self.centre(at)).collect());
            }
            if cost > best[index].0 {
                continue;
            }
            let toll = if is_crowded(self.centre(index), obstacles.people) {
                CROWDED_COST
            } else {
                0
            };
            for (across, down) in [
                (1, 0),
                (-1, 0),
                (0, 1),
                (0, -1),
                (1, 1),
                (1, -1),
                (-1, 1),
                (-1, -1),
            ] {
                // The outermost cells are always blocked, so a step never wraps round an edge.
                let Some(next) = index
                    .checked_add_signed(down * columns + across)
                    .filter(|next| *next < best.len())
                else {
                    continue;
                };
                let cost = cost
                    + toll
                    + if across * down == 0 {
                        STRAIGHT_COST
                    } else {
                        DIAGONAL_COST
                    };
                if cost < best[next].0 && self.is_passable(next, obstacles.is_open) {
                    best[next] = (cost, index as u32);
                    open.push(Reverse((cost + remaining(next), cost, next)));
                }
            }
        }
        None
    }
}

fn is_crowded(point: Point2<f32>, people: &[Point2<f32>]) -> bool {
    people
        .iter()
        .any(|person| (person - point).norm_squared() < PERSONAL_METRES * PERSONAL_METRES)
}
