//! Moves the set's doors and props to where the story has them.

use nalgebra::{Isometry3, Matrix4, Point3, Vector3};
use nightcap_drama::{Entity, Story, ThingId, Verb};

use super::Moment;
use crate::acting::intent::{LIFTED, TIPPED, bottle_for, progress};
use crate::acting::rig::{Turn, about, frame};
use crate::acting::spring::{Spring, blend, easing};
use crate::acting::{Actor, GRIP_HEIGHT};
use crate::picture::Surroundings;
use crate::visitor::CARRIED;

/// How far a bottle is tipped to pour, and a glass to drink, in degrees.
const POURING: f32 = 100.0;
const DRINKING: f32 = 55.0;
/// A marked prop glows and fades this slowly, so that nothing flashes.
const PULSE_SECONDS: f32 = 3.0;

pub(super) struct Moving {
    pub id: ThingId,
    pub pose: Isometry3<f32>,
    pub surroundings: Surroundings,
    pub glow: f32,
    /// For a cup, whether something is running into it.
    is_filling: bool,
    /// A door's hinge, and how far it opens in degrees.
    hinge: Option<(Point3<f32>, f32)>,
    rest_turn: Turn,
    /// How far open or how full, how far tipped, and how much it is marked.
    state: Spring<3>,
    holder: Option<Entity>,
    /// What is left of the jump when it changed hands.
    lag: Vector3<f32>,
}

impl Moving {
    pub fn new(id: ThingId, story: &Story) -> Moving {
        let name = story.name_of(Entity::Thing(id));
        let door = story
            .set
            .openings
            .iter()
            .find(|opening| opening.name.eq_ignore_ascii_case(name));
        let piece = story.set.pieces.iter().find(|piece| {
            piece
                .name
                .as_deref()
                .is_some_and(|own| own.eq_ignore_ascii_case(name))
        });
        let rest_turn = about(Vector3::y_axis(), piece.map_or(0.0, |piece| piece.facing));
        Moving {
            id,
            pose: Isometry3::from_parts(piece.map_or([0.0; 3], |piece| piece.at).into(), rest_turn),
            surroundings: Surroundings::default(),
            hinge: door.map(|door| (Point3::new(door.hinge().x, 0.0, door.hinge().y), door.swing)),
            rest_turn,
            state: Spring::at([0.0; 3]),
            holder: None,
            lag: Vector3::zeros(),
            glow: 0.0,
            is_filling: false,
        }
    }

    pub fn update(&mut self, moment: &Moment, actors: &[Actor], seconds: f32) {
        let (stage, state) = (moment.stage, moment.stage.thing(self.id));
        let is_drunk_from = stage
            .bodies
            .iter()
            .filter_map(|body| body.action)
            .any(|action| {
                action.what == Verb::Drink
                    && action.object == Some(Entity::Thing(self.id))
                    && (0.7..1.6).contains(&(moment.time - action.started.seconds()))
            });
        let pouring = stage.bodies.iter().zip(actors).find_map(|(body, actor)| {
            let action = body.action?;
            let (bottle, cup) = bottle_for(&action, moment.story, stage)
                .filter(|(bottle, cup)| [*bottle, *cup].contains(&self.id))?;
            Some((
                actor,
                bottle == self.id && cup != bottle,
                progress(&action, moment.time),
            ))
        });
        let lifter =
            pouring.filter(|(_, is_bottle, through)| *is_bottle && LIFTED.contains(through));
        let is_tipped =
            is_drunk_from || lifter.is_some_and(|(.., through)| TIPPED.contains(&through));
        self.is_filling = pouring.is_some_and(|(_, is_bottle, through)| {
            !is_bottle && (TIPPED.start + 0.15..TIPPED.end).contains(&through)
        });
        let is_marked = state.matters && stage.visitor.is_unseen && state.holder.is_none();
        let goal = [
            if state.is_open { 1.0 } else { state.fill },
            f32::from(u8::from(is_tipped)),
            f32::from(u8::from(is_marked)),
        ];
        let [amount, tip, marked] = self
            .state
            .chase(goal, if lifter.is_some() { 9.0 } else { 4.5 }, seconds)
            .into();
        self.glow =
            marked * (0.9 + 0.5 * (moment.time / PULSE_SECONDS * std::f32::consts::TAU).sin());
        if let Some((hinge, swing)) = self.hinge {
            self.pose =
                Isometry3::from_parts(hinge.into(), about(Vector3::y_axis(), swing * amount));
            return;
        }
        if let Some(pose) = moment.grasp.and_then(|grasp| grasp.pose_of(self.id)) {
            // No holder is the same as this, so it glides to wherever the story next has it.
            (self.pose, self.holder) = (pose, Some(Entity::Thing(self.id)));
            return;
        }
        let grip = Vector3::y() * moment.story.size_of(self.id).y * GRIP_HEIGHT;
        let (held_at, turn) = match state.holder {
            None if let Some((actor, ..)) = lifter => {
                let facing = Turn::from_axis_angle(&Vector3::y_axis(), actor.heading.value.x);
                (
                    actor.grip(actor.acting_side().unwrap_or(1)),
                    facing
                        * about(Vector3::z_axis(), -POURING * tip)
                        * facing.inverse()
                        * self.rest_turn,
                )
            }
            Some(Entity::Character(who)) => {
                let actor = &actors[who.index()];
                let turn = Turn::from_axis_angle(&Vector3::y_axis(), actor.heading.value.x)
                    * about(Vector3::x_axis(), -DRINKING * tip);
                (
                    actor.grip(usize::from(actor.holding[1] == Some(self.id))),
                    turn,
                )
            }
            Some(_) => {
                let (head, second) = (
                    frame(stage.visitor.gaze, Vector3::y()),
                    stage.held_by(Entity::Visitor).next() != Some(self.id),
                );
                let offset = Vector3::new(
                    if second { -CARRIED.x } else { CARRIED.x },
                    CARRIED.y,
                    CARRIED.z,
                ) * moment.scale;
                (
                    stage.visitor.head + head * offset,
                    head * about(Vector3::y_axis(), 200.0),
                )
            }
            None => (state.position + grip, self.rest_turn),
        };
        let turn = blend(self.pose.rotation, turn, easing(10.0, seconds));
        let base = held_at.coords - turn * grip;
        if std::mem::replace(&mut self.holder, state.holder) != state.holder {
            self.lag = self.pose.translation.vector - base;
        }
        self.lag *= 1.0 - easing(12.0, seconds);
        self.pose = Isometry3::from_parts((base + self.lag).into(), turn);
    }

    /// The same mesh, drawn out thin, is the stream from a bottle.
    pub fn stream_transform(&self, [bottom, top]: [f32; 2]) -> Option<Matrix4<f32>> {
        let scale = Vector3::new(0.09, 0.135 / (top - bottom), 0.09);
        let stretch =
            Matrix4::new_nonuniform_scaling_wrt_point(&scale, &Point3::new(0.0, bottom, 0.0));
        self.is_filling
            .then(|| self.pose.to_homogeneous() * stretch)
    }

    /// For a cup's contents, which shrink toward the bottom of its bowl. `None` when it is empty.
    pub fn drink_transform(&self, bottom: f32) -> Option<Matrix4<f32>> {
        let fill = Some(self.state.value.x).filter(|fill| *fill > 0.03)?;
        let scale = Vector3::new(fill.powf(0.3), fill, fill.powf(0.3));
        Some(
            self.pose.to_homogeneous()
                * Matrix4::new_nonuniform_scaling_wrt_point(&scale, &Point3::new(0.0, bottom, 0.0)),
        )
    }
}
