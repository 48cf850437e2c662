//! Where a visit has its visitor, in the terms that a headset and a window take.

use nightcap_drama::{Role, Visit};
use nightcap_xr::{Headset, Posture, Scene, Surroundings, Viewpoint};

use crate::session::Session;

/// Where the visitor's eyes start, or now are.
pub fn viewpoint(visit: &Visit) -> Viewpoint {
    match visit.role() {
        Role::Director => Viewpoint::overhead(visit.story()),
        Role::Guest | Role::Spectator => Viewpoint::of_visitor(visit.stage()),
    }
}

pub fn posture(session: &Session) -> Posture {
    if session.preferences().is_seated {
        Posture::Seated
    } else {
        Posture::Standing
    }
}

pub fn surroundings<'a>(visit: &'a Visit, scene: &'a Scene, posture: Posture) -> Surroundings<'a> {
    Surroundings {
        story: visit.story(),
        stage: visit.stage(),
        eyes: scene.eyes(),
        posture,
    }
}

/// Measures the headset's wearer, and puts them where the story has them.
pub fn calibrate(headset: &mut Headset, session: &Session) {
    headset.calibrate(viewpoint(session.visit()), posture(session));
}
