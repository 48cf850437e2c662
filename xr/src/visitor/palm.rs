//! A few buttons that rise from an upturned palm. They then stay in the air, so that one hand can do it all.

use nalgebra::{Isometry3, Point3, Vector3};

use super::Tracking;
use crate::acting::rig::frame;
use crate::overlay::{Align, Overlay, TextStyle};

/// The panel is laid out in millimetres, from the middle of its top edge.
const METRES: f32 = 0.001;
const BUTTON: [f32; 2] = [150.0, 46.0];
const GAP: f32 = 8.0;
const COLUMNS: usize = 2;
const SUMMON_SECONDS: f32 = 0.4;
const LINGER_SECONDS: f32 = 8.0;
/// A fingertip presses when it comes this near, and must then go back twice as far.
const PRESS_METRES: f32 = 0.015;
const STRAY_METRES: f32 = 0.9;

#[derive(Default)]
pub struct Palm {
    pose: Option<Isometry3<f32>>,
    looked_at: f32,
    idle: f32,
    /// Whether each fingertip has been in front of the panel since its last press.
    is_armed: [bool; 2],
    hovered: Option<usize>,
}

fn bounds(index: usize) -> [f32; 4] {
    let (left, top) = (
        (index % COLUMNS) as f32 * (BUTTON[0] + GAP) - BUTTON[0] - GAP / 2.0,
        (index / COLUMNS) as f32 * (BUTTON[1] + GAP),
    );
    [left, top, left + BUTTON[0], top + BUTTON[1]]
}

impl Palm {
    /// Whether a hand is at the buttons, and so means nothing else.
    pub fn is_in_use(&self) -> bool {
        self.hovered.is_some()
    }

    pub fn close(&mut self) {
        *self = Palm::default();
    }

    /// Returns the button that is pressed, and the hand. With `is_offered` it opens by itself, and stays.
    pub fn update(
        &mut self,
        tracking: &Tracking,
        buttons: usize,
        is_offered: bool,
        seconds: f32,
    ) -> Option<(usize, usize)> {
        let shown = tracking.hands.iter().flatten().find(|hand| {
            let toward = (tracking.head - hand.palm).normalize();
            hand.grasp < 0.4 && hand.normal.dot(&toward) > 0.7 && -toward.dot(&tracking.gaze) > 0.85
        });
        self.looked_at = shown.map_or(0.0, |_| self.looked_at + seconds);
        self.idle = if shown.is_some() || self.hovered.is_some() || is_offered {
            0.0
        } else {
            self.idle + seconds
        };
        self.pose.take_if(|pose| {
            self.idle > LINGER_SECONDS
                || (pose.translation.vector - tracking.head.coords).norm() > STRAY_METRES
        });
        if self.pose.is_none() {
            let level = Vector3::new(tracking.gaze.x, 0.0, tracking.gaze.z).try_normalize(1e-3)?;
            let rows = buttons.div_ceil(COLUMNS) as f32 * (BUTTON[1] + GAP) * METRES;
            let above = shown
                .filter(|_| self.looked_at > SUMMON_SECONDS)
                .map(|hand| hand.palm + level * 0.06 + Vector3::y() * (0.04 + rows));
            let at =
                above.or(is_offered.then(|| tracking.head + level * 0.42 - Vector3::y() * 0.18));
            self.pose = at.map(|at| {
                Isometry3::from_parts(at.into(), frame(tracking.head - at, Vector3::y()))
            });
            self.is_armed = [false; 2];
        }
        self.hovered = None;
        let (pose, mut pressed) = (self.pose?, None);
        for (side, hand) in tracking.hands.iter().enumerate() {
            let Some(tip): Option<Point3<f32>> =
                hand.map(|hand| pose.inverse_transform_point(&hand.tip()))
            else {
                continue;
            };
            let over = (0..buttons).find(|index| {
                let [left, top, right, bottom] = bounds(*index);
                let [x, y] = [tip.x / METRES, -tip.y / METRES];
                (left - GAP / 2.0..right + GAP / 2.0).contains(&x)
                    && (top - GAP / 2.0..bottom + GAP / 2.0).contains(&y)
            });
            let over = over.filter(|_| (-0.06..0.12).contains(&tip.z));
            if tip.z < PRESS_METRES && std::mem::take(&mut self.is_armed[side]) {
                pressed = pressed.or(over.zip(Some(side)));
            }
            self.is_armed[side] |= tip.z > PRESS_METRES * 2.0;
            self.hovered = self.hovered.or(over);
        }
        pressed
    }

    pub fn draw<'a>(&self, overlay: &mut Overlay, labels: impl Iterator<Item = &'a str>) {
        let Some(pose) = self.pose else { return };
        overlay.add_sheet(pose, METRES);
        let style = TextStyle {
            size: 17.0,
            colour: [0.95, 0.95, 0.92, 1.0],
            align: Align::Centre,
            width: BUTTON[0] - 10.0,
            backing: None,
        };
        for (index, label) in labels.enumerate() {
            let area @ [left, top, right, _] = bounds(index);
            overlay.panel(
                area,
                if self.hovered == Some(index) {
                    [0.4, 0.22, 0.04, 0.9]
                } else {
                    [0.015, 0.02, 0.03, 0.8]
                },
            );
            overlay.text(
                label,
                [
                    (left + right) / 2.0,
                    top + (BUTTON[1] - overlay.height_of(label, &style)) / 2.0,
                ],
                &style,
            );
        }
    }
}
