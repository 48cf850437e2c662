//! Places at which the visitor can be put.

use nalgebra::{Point2, Point3, Vector3};
use nightcap_drama::{Stage, Story, set};

/// A director is this many times life-size, so that the set is a doll's house.
const DIRECTOR_SCALE: f32 = 8.0;
/// In a director's own metres, their eyes are this far above the floor, and this far to the south
/// of the living room's middle.
const DIRECTOR_ABOVE_METRES: f32 = 0.8;
const DIRECTOR_SOUTH_METRES: f32 = 0.42;
/// On the set, the point that they look at: east of that middle, above the floor, and south.
const DIRECTOR_AIM_METRES: [f32; 3] = [0.6, 0.6, 0.1];

/// Where the visitor sees the set from.
#[derive(Clone, Copy, Debug)]
pub struct Viewpoint {
    /// The point between the eyes.
    pub head: Point3<f32>,
    /// The unit direction in which they look.
    pub gaze: Vector3<f32>,
    /// How many times life-size they are.
    pub scale: f32,
}

impl Viewpoint {
    /// Life-size, where the story has the visitor.
    pub fn of_visitor(stage: &Stage) -> Viewpoint {
        Viewpoint {
            head: stage.visitor.head,
            gaze: stage.visitor.gaze,
            scale: 1.0,
        }
    }

    /// A director's, looking down into the living room.
    pub fn overhead(story: &Story) -> Viewpoint {
        let middle = story.set.living_room().centre();
        let [east, up, south] = DIRECTOR_AIM_METRES;
        let aim = Point3::new(middle.x + east, up, middle.y + south);
        let head = Point3::new(
            aim.x,
            DIRECTOR_ABOVE_METRES * DIRECTOR_SCALE,
            middle.y + DIRECTOR_SOUTH_METRES * DIRECTOR_SCALE,
        );
        Viewpoint {
            head,
            gaze: (aim - head).normalize(),
            scale: DIRECTOR_SCALE,
        }
    }
}

/// A place on the floor, and a way to face.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Placement {
    /// Beneath the head.
    pub position: Point2<f32>,
    /// In radians.
    pub heading: f32,
}

impl Placement {
    /// That of someone whose eyes are here, and look this way.
    pub(crate) fn of(head: Point3<f32>, gaze: Vector3<f32>) -> Placement {
        Placement {
            position: head.xz(),
            heading: set::heading(gaze.xz()),
        }
    }
}
