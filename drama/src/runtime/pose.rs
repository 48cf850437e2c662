//! Directions that take effect at once: looks, faces, gestures, and cues for light, camera and sound.

use super::frame::Frame;
use crate::event::Happening;
use crate::stage::{Activity, Body, CameraCue, Gaze, LightCue, Timed};
use crate::story::{Arguments, Pose, Resource, Sight, Term};
use crate::units::{CharacterId, Time};
use crate::vocabulary::Manner;
use crate::world::{Lease, World};

const LOOK: Time = Time::millis(3500);
const GLANCE: Time = Time::millis(900);
const MOOD: Time = Time::millis(9000);
const HEAD_GESTURE_SECONDS: f32 = 1.3;
const ARM_GESTURE_SECONDS: f32 = 2.4;
/// How long a pose keeps weaker ones from replacing it.
const HELD: Time = Time::millis(800);

/// Returns false, and does nothing, if something stronger has that part of the body.
pub(super) fn strike(
    who: Term,
    pose: Pose,
    manner: Manner,
    world: &mut World,
    frame: &Frame,
) -> bool {
    let resource = match pose {
        Pose::Look(_) | Pose::Glance(_) => Resource::Gaze,
        Pose::Gesture(gesture, _) if !gesture.is_of_the_head() => Resource::Hands,
        Pose::Face(_) | Pose::Gesture(..) => Resource::Face,
        Pose::Light(..) | Pose::Camera(..) | Pose::Sound(..) | Pose::Invite(_) => {
            give_cue(pose, world, frame);
            return true;
        }
    };
    let Some(who) = who.character(frame.arguments) else {
        return true;
    };
    if !claim(who, resource, world, frame) {
        return false;
    }
    show(
        pose,
        manner,
        world.stage.body_mut(who),
        frame.arguments,
        world.now,
    );
    true
}

fn claim(who: CharacterId, resource: Resource, world: &mut World, frame: &Frame) -> bool {
    match world.board.lease(who, resource, world.now) {
        Some(lease) if lease.priority > frame.priority => return false,
        // Among equals the later pose wins.
        Some(lease) if lease.priority == frame.priority => {}
        // An action keeps its hands, and the gesture is not shown.
        _ if resource == Resource::Hands => {}
        _ => {
            let lease = Lease {
                holder: world.board.new_run(),
                priority: frame.priority,
                until: world.now + HELD,
                strand: None,
            };
            world.board.grant(who, resource, lease);
        }
    }
    true
}

fn show(pose: Pose, manner: Manner, body: &mut Body, arguments: &Arguments, now: Time) {
    let gaze = |sight: Sight| match sight {
        Sight::At(term) => Gaze::At(term.entity(arguments)),
        Sight::Away => Gaze::Away,
        Sight::Floor => Gaze::Floor,
    };
    match pose {
        Pose::Look(sight) => {
            body.look = Timed::until(gaze(sight), now + LOOK);
            body.glance = None;
        }
        Pose::Glance(sight) => body.glance = Timed::until(gaze(sight), now + GLANCE),
        Pose::Face(face) => {
            body.mood = Timed::until(face, now + MOOD);
            body.reflex = None;
        }
        Pose::Gesture(gesture, object) => {
            let lasting = |seconds: f32| Activity {
                what: gesture,
                object: object.map(|term| term.entity(arguments)),
                point: None,
                manner,
                started: now,
                ends: now + Time::from_seconds(seconds / manner.pace()),
            };
            if gesture.is_of_the_head() {
                body.gestures.head = Some(lasting(HEAD_GESTURE_SECONDS));
            } else {
                body.gestures.arms = Some(lasting(ARM_GESTURE_SECONDS));
            }
        }
        Pose::Light(..) | Pose::Camera(..) | Pose::Sound(..) | Pose::Invite(_) => {}
    }
}

/// Carries out a direction that needs no body.
fn give_cue(pose: Pose, world: &mut World, frame: &Frame) {
    let entity = |term: Term| term.entity(frame.arguments);
    let name = |term: Term| frame.story.name_of(entity(term)).to_owned();
    match pose {
        Pose::Light(mood, focus) => {
            world.stage.light = LightCue {
                mood,
                focus: focus.map(entity),
            };
            world.emit(Happening::Light {
                mood,
                focus: focus.map(name),
            });
        }
        Pose::Camera(shot, focus) => {
            world.stage.camera = CameraCue {
                shot,
                focus: focus.map(entity),
            };
            world.emit(Happening::Camera {
                shot,
                focus: focus.map(name),
            });
        }
        Pose::Sound(sound, at) => world.emit(Happening::Sound {
            sound,
            at: at.map(name),
        }),
        Pose::Invite(place) => world.emit(Happening::Invite { place: name(place) }),
        Pose::Look(_) | Pose::Glance(_) | Pose::Face(_) | Pose::Gesture(..) => {}
    }
}
