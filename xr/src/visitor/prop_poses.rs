//! The poses of the props that the visitor has handled. The story keeps only their places.

use nalgebra::{Isometry3, Point3};
use nightcap_drama::{Stage, ThingId};

struct PropPose {
    thing: ThingId,
    pose: Isometry3<f32>,
    /// Where the story was told that it lies, once it lies still.
    resting_place: Option<Point3<f32>>,
}

/// At most one pose for each prop.
#[derive(Default)]
pub(super) struct PropPoses(Vec<PropPose>);

impl PropPoses {
    pub fn get(&self, thing: ThingId) -> Option<Isometry3<f32>> {
        let entry = self.0.iter().find(|entry| entry.thing == thing)?;
        Some(entry.pose)
    }

    /// For a prop in a hand or in the air.
    pub fn set_moving(&mut self, thing: ThingId, pose: Isometry3<f32>) {
        self.forget(thing);
        self.0.push(PropPose {
            thing,
            pose,
            resting_place: None,
        });
    }

    pub fn set_resting(&mut self, thing: ThingId, pose: Isometry3<f32>, place: Point3<f32>) {
        self.forget(thing);
        self.0.push(PropPose {
            thing,
            pose,
            resting_place: Some(place),
        });
    }

    pub fn forget(&mut self, thing: ThingId) {
        self.0.retain(|entry| entry.thing != thing);
    }

    /// Forgets the resting props that the story has since moved. It has yet to hear of the `loose` ones.
    pub fn forget_moved(&mut self, stage: &Stage, loose: &[ThingId]) {
        self.0.retain(|entry| {
            let state = stage.thing(entry.thing);
            let is_left_at = |place| state.holder.is_none() && state.position == place;
            entry.resting_place.is_none_or(is_left_at) || loose.contains(&entry.thing)
        });
    }
}
