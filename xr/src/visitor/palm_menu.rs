//! A few buttons that rise from an upturned palm. They then stay in the air, so that one hand can do it all.

use std::ops::Range;

use nalgebra::{Isometry3, Point3, Vector3};

use super::hand::Hand;
use super::tracking::Tracking;
use crate::math::facing;
use crate::overlay::{Align, Colour, Overlay, Rect, TextStyle};
use crate::side::{PerSide, Side};

/// The panel is laid out in millimetres, from the middle of its top edge.
const METRES_PER_UNIT: f32 = 0.001;
const BUTTON_WIDTH: f32 = 150.0;
const BUTTON_HEIGHT: f32 = 46.0;
const GAP: f32 = 8.0;
const COLUMNS: usize = 2;
const BUTTON_COLOUR: Colour = [0.015, 0.02, 0.03, 0.8];
const HOVERED_COLOUR: Colour = [0.4, 0.22, 0.04, 0.9];
const LABEL: TextStyle = TextStyle {
    size: 17.0,
    colour: [0.95, 0.95, 0.92, 1.0],
    align: Align::Centre,
    width: BUTTON_WIDTH - 10.0,
    backing: None,
};

/// It is called up by a hand that is this open, turned to the face, and looked at for this long.
const SUMMONING_GRASP: f32 = 0.4;
const TURNED_TO_FACE_COSINE: f32 = 0.7;
const LOOKED_AT_COSINE: f32 = 0.85;
const SUMMONING_SECONDS: f32 = 0.4;
/// Where its bottom edge then is, from the palm.
const BEYOND_PALM_METRES: f32 = 0.06;
const ABOVE_PALM_METRES: f32 = 0.04;
/// Where its top edge is when it opens by itself, from the eyes.
const OFFERED_AHEAD_METRES: f32 = 0.42;
const OFFERED_BELOW_METRES: f32 = 0.18;
/// It closes when it has been left alone this long, or the visitor has gone this far from it.
const LINGERING_SECONDS: f32 = 8.0;
const STRAYING_METRES: f32 = 0.9;

/// A fingertip is at a button while it is this far in front of it.
const HOVERING_METRES: Range<f32> = -0.06..0.12;
/// It presses when it comes this near, and must then go back twice as far.
const PRESSING_METRES: f32 = 0.015;
const RELEASING_METRES: f32 = PRESSING_METRES * 2.0;

/// A push of one button.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Press {
    /// Counted from 0, row by row.
    pub button: usize,
    /// The hand that pushed it.
    pub side: Side,
}

/// The menu in a headset. It knows how many buttons it has, but not what they do.
#[derive(Default)]
pub struct PalmMenu {
    /// Of the middle of its top edge, while it is open. Its +z faces the visitor.
    pose: Option<Isometry3<f32>>,
    summoning_seconds: f32,
    idle_seconds: f32,
    /// Whether each fingertip has been in front of the panel since its last press.
    is_armed: PerSide<bool>,
    hovered: Option<usize>,
}

impl PalmMenu {
    /// Whether a hand is at the buttons, and so means nothing else.
    pub fn is_in_use(&self) -> bool {
        self.hovered.is_some()
    }

    /// Puts it away until it is called up or offered again.
    pub fn close(&mut self) {
        *self = PalmMenu::default();
    }

    /// Follows the hands for one frame. With `is_offered` it opens by itself, and stays.
    pub fn update(
        &mut self,
        tracking: &Tracking,
        buttons: usize,
        is_offered: bool,
        seconds: f32,
    ) -> Option<Press> {
        let summoner = tracking
            .seen_hands()
            .find(|hand| is_summoning(hand, tracking));
        self.summoning_seconds = if summoner.is_some() {
            self.summoning_seconds + seconds
        } else {
            0.0
        };
        let is_wanted = summoner.is_some() || self.is_in_use() || is_offered;
        self.idle_seconds = if is_wanted {
            0.0
        } else {
            self.idle_seconds + seconds
        };

        self.pose.take_if(|pose| {
            let distance = (pose.translation.vector - tracking.head.coords).norm();
            self.idle_seconds > LINGERING_SECONDS || distance > STRAYING_METRES
        });
        if self.pose.is_none() {
            let ahead = Vector3::new(tracking.gaze.x, 0.0, tracking.gaze.z).try_normalize(1e-3)?;
            let top = match summoner {
                Some(hand) if self.summoning_seconds > SUMMONING_SECONDS => {
                    Some(above_palm(hand, ahead, buttons))
                }
                _ => is_offered.then(|| before_face(tracking.head, ahead)),
            };
            self.pose = top.map(|top| {
                Isometry3::from_parts(top.into(), facing(tracking.head - top, Vector3::y()))
            });
            self.is_armed = PerSide::both(false);
        }
        self.follow_fingertips(tracking, buttons)
    }

    /// Draws a button for each label, if it is open.
    pub fn draw<'a>(&self, overlay: &mut Overlay, labels: impl Iterator<Item = &'a str>) {
        let Some(pose) = self.pose else {
            return;
        };
        overlay.begin_sheet(pose, METRES_PER_UNIT);
        for (button, label) in labels.enumerate() {
            let bounds = bounds_of(button);
            let colour = if self.hovered == Some(button) {
                HOVERED_COLOUR
            } else {
                BUTTON_COLOUR
            };
            overlay.panel(bounds.into(), colour);

            let middle = (bounds.left + bounds.right) / 2.0;
            let margin = (BUTTON_HEIGHT - overlay.height_of(label, &LABEL)) / 2.0;
            overlay.text(label, [middle, bounds.top + margin], &LABEL);
        }
    }

    fn follow_fingertips(&mut self, tracking: &Tracking, buttons: usize) -> Option<Press> {
        self.hovered = None;
        let pose = self.pose?;
        let mut press = None;
        for side in Side::BOTH {
            let Some(hand) = &tracking.hands[side] else {
                continue;
            };
            let tip = pose.inverse_transform_point(&hand.tip());
            let button = button_at(tip, buttons);
            if tip.z < PRESSING_METRES && std::mem::take(&mut self.is_armed[side]) {
                press = press.or(button.map(|button| Press { button, side }));
            }
            self.is_armed[side] |= tip.z > RELEASING_METRES;
            self.hovered = self.hovered.or(button);
        }
        press
    }
}

fn is_summoning(hand: &Hand, tracking: &Tracking) -> bool {
    let to_face = (tracking.head - hand.palm).normalize();
    hand.grasp < SUMMONING_GRASP
        && hand.normal.dot(&to_face) > TURNED_TO_FACE_COSINE
        && -to_face.dot(&tracking.gaze) > LOOKED_AT_COSINE
}

fn above_palm(hand: &Hand, ahead: Vector3<f32>, buttons: usize) -> Point3<f32> {
    let height = buttons.div_ceil(COLUMNS) as f32 * (BUTTON_HEIGHT + GAP) * METRES_PER_UNIT;
    hand.palm + ahead * BEYOND_PALM_METRES + Vector3::y() * (ABOVE_PALM_METRES + height)
}

fn before_face(head: Point3<f32>, ahead: Vector3<f32>) -> Point3<f32> {
    head + ahead * OFFERED_AHEAD_METRES - Vector3::y() * OFFERED_BELOW_METRES
}

fn bounds_of(button: usize) -> Rect {
    let column = (button % COLUMNS) as f32;
    let row = (button / COLUMNS) as f32;
    let left = column * (BUTTON_WIDTH + GAP) - BUTTON_WIDTH - GAP / 2.0;
    let top = row * (BUTTON_HEIGHT + GAP);
    Rect {
        left,
        top,
        right: left + BUTTON_WIDTH,
        bottom: top + BUTTON_HEIGHT,
    }
}

/// `tip` is in the panel's own space. A gap belongs to the buttons beside it.
fn button_at(tip: Point3<f32>, buttons: usize) -> Option<usize> {
    if !HOVERING_METRES.contains(&tip.z) {
        return None;
    }
    let x = tip.x / METRES_PER_UNIT;
    let y = -tip.y / METRES_PER_UNIT;
    (0..buttons).find(|button| bounds_of(*button).grown(GAP / 2.0).contains(x, y))
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Moves a fingertip before the second button of an offered menu, to each of these distances.
    fn presses(distances: &[f32]) -> Vec<Press> {
        let mut menu = PalmMenu::default();
        let mut tracking = Tracking::new(
            Point3::new(0.0, 1.6, 0.0),
            Vector3::z(),
            PerSide::both(None),
        );
        menu.update(&tracking, 4, true, 0.01);
        let pose = menu.pose.unwrap();
        let pressed = distances.iter().filter_map(|metres| {
            let mut hand = Hand::open(Point3::origin(), Vector3::z(), -Vector3::y());
            hand.palm += pose * Point3::new(0.08, -0.02, *metres) - hand.tip();
            tracking.hands.right = Some(hand);
            menu.update(&tracking, 4, true, 0.01)
        });
        pressed.collect()
    }

    #[test]
    fn a_fingertip_must_draw_back_between_presses() {
        let press = Press {
            button: 1,
            side: Side::Right,
        };
        assert_eq!(presses(&[0.05, 0.0, 0.02, 0.0]), [press]);
        assert_eq!(presses(&[0.05, 0.0, 0.05, 0.0]), [press, press]);
    }

    #[test]
    fn a_fingertip_that_comes_from_behind_presses_nothing() {
        assert_eq!(presses(&[-0.05, 0.0, 0.02]), []);
    }
}
