//! What a headset knows of its wearer in one frame.

use nalgebra::{Isometry3, Point3, Vector3};
use nightcap_drama::set;

use super::hand::Hand;
use crate::side::PerSide;
use crate::view::upright_pose;

/// How far a controller's stick is pushed, from -1 to 1 each way.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Stick {
    pub right: f32,
    pub ahead: f32,
}

/// Where the visitor is on the set, for the frame that is about to be shown.
#[derive(Clone, Debug)]
pub struct Tracking {
    /// The point between the eyes.
    pub head: Point3<f32>,
    /// The unit direction in which the head faces.
    pub gaze: Vector3<f32>,
    /// Those that are in view. They are life-size beside the head, whatever the scale.
    pub hands: PerSide<Option<Hand>>,
    /// A controller's button for talking is down.
    pub is_talk_held: bool,
    /// How many metres of the set a metre of the visitor's own spans.
    pub scale: f32,
    /// Since the frame before, by the runtime's clock.
    pub seconds: f32,
    pub(crate) stick: Stick,
    /// The visitor has just been moved or turned on the set, which is no movement of their own.
    pub(crate) has_jumped: bool,
}

impl Tracking {
    /// A life-size visitor who touches no button.
    pub fn new(head: Point3<f32>, gaze: Vector3<f32>, hands: PerSide<Option<Hand>>) -> Tracking {
        Tracking {
            head,
            gaze,
            hands,
            is_talk_held: false,
            scale: 1.0,
            seconds: 0.0,
            stick: Stick::default(),
            has_jumped: false,
        }
    }

    /// The head's pose without its roll. It looks along its own -z.
    pub fn pose(&self) -> Isometry3<f32> {
        upright_pose(self.head, self.gaze)
    }

    pub(super) fn heading(&self) -> f32 {
        set::heading(self.gaze.xz())
    }

    /// The hands that are in view, the left first.
    pub(super) fn seen_hands(&self) -> impl Iterator<Item = &Hand> {
        self.hands.values().flatten()
    }

    /// Where on the set a point near the visitor's body is.
    pub(super) fn on_set(&self, point: Point3<f32>) -> Point3<f32> {
        self.head + (point - self.head) * self.scale
    }
}
