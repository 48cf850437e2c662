//! Directions that take effect at once: looks, faces, gestures, and cues for light, camera and sound.

use super::{Frame, Lease, Resource};
use crate::event::Happening;
use crate::stage::{Doing, Gaze};
use crate::story::behaviour::{Pose, Sight};
use crate::story::condition::Term;
use crate::units::Time;
use crate::vocabulary::Manner;
use crate::world::World;

const LOOK: Time = Time::millis(3500);
const GLANCE: Time = Time::millis(900);
const MOOD: Time = Time::millis(9000);
const HEAD_GESTURE_SECONDS: f32 = 1.3;
const ARM_GESTURE_SECONDS: f32 = 2.4;
/// How long a pose keeps weaker ones from replacing it.
const HELD: Time = Time::millis(800);

/// How long a sequence waits after a pose that is a step of its own.
pub(crate) fn holds_up(pose: &Pose) -> Time {
    match pose {
        Pose::Gesture(..) | Pose::Glance(_) => Time::millis(700),
        _ => Time::ZERO,
    }
}

/// Returns false, and does nothing, if something stronger has that part of the body.
pub(super) fn strike(
    who: Term,
    pose: &Pose,
    manner: Manner,
    world: &mut World,
    frame: &Frame,
) -> bool {
    let entity = |term: Option<Term>| term.map(|term| term.entity(frame.arguments));
    let name =
        |term: Option<Term>| entity(term).map(|entity| frame.story.name_of(entity).to_owned());
    let resource = match *pose {
        Pose::Look(_) | Pose::Glance(_) => Resource::Gaze,
        Pose::Gesture(gesture, _) if !gesture.is_of_the_head() => Resource::Hands,
        Pose::Face(_) | Pose::Gesture(..) => Resource::Face,
        Pose::Light(mood, focus) => {
            world.stage.light = (mood, entity(focus));
            world.emit(Happening::Light {
                mood,
                focus: name(focus),
            });
            return true;
        }
        Pose::Camera(shot, focus) => {
            world.stage.camera = (shot, entity(focus));
            world.emit(Happening::Camera {
                shot,
                focus: name(focus),
            });
            return true;
        }
        Pose::Sound(sound, at) => {
            world.emit(Happening::Sound {
                sound,
                at: name(at),
            });
            return true;
        }
        Pose::Invite(place) => {
            world.emit(Happening::Invite {
                place: name(Some(place)).unwrap_or_default(),
            });
            return true;
        }
    };
    let Some(who) = who.character(frame.arguments) else {
        return true;
    };
    let now = world.now;
    match world.board.lease(who, resource, now) {
        Some(lease) if lease.priority > frame.priority => return false,
        // Among equals the later pose wins. An action keeps its hands, and the gesture is not shown.
        Some(lease) if lease.priority == frame.priority => {}
        _ if resource == Resource::Hands => {}
        _ => {
            let lease = Lease {
                holder: world.board.ticket(),
                priority: frame.priority,
                until: now + HELD,
                strand: None,
            };
            world.board.grant(who, resource, lease);
        }
    }
    let gaze = |sight: Sight| match sight {
        Sight::At(term) => Gaze::At(term.entity(frame.arguments)),
        Sight::Away => Gaze::Away,
        Sight::Floor => Gaze::Floor,
    };
    let body = world.stage.body_mut(who);
    match *pose {
        Pose::Look(sight) => (body.look, body.glance) = (Some((gaze(sight), now + LOOK)), None),
        Pose::Glance(sight) => body.glance = Some((gaze(sight), now + GLANCE)),
        Pose::Face(face) => (body.mood, body.reflex) = (Some((face, now + MOOD)), None),
        Pose::Gesture(what, object) => {
            let (slot, seconds) = if what.is_of_the_head() {
                (0, HEAD_GESTURE_SECONDS)
            } else {
                (1, ARM_GESTURE_SECONDS)
            };
            let ends = now + Time::from_seconds(seconds / manner.pace());
            body.gestures[slot] = Some(Doing {
                what,
                object: entity(object),
                point: None,
                manner,
                started: now,
                ends,
            });
        }
        _ => {}
    }
    true
}
