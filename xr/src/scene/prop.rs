//! Moves the set's doors and props to where the story has them.

use std::f32::consts::TAU;
use std::ops::Range;

use nalgebra::{Isometry3, Matrix4, Point3, Vector3};
use nightcap_drama::{Entity, Story, ThingId, Verb};

use super::moment::Moment;
use crate::acting::{Actor, Pouring};
use crate::grip::grip_offset;
use crate::math::{Rotation, Spring, at_height, blend, degrees_about, easing, facing, one_if, yaw};
use crate::picture::LocalLight;
use crate::side::Side;
use crate::visitor::carrying_offset;

/// How far a bottle is tipped to pour, and a glass to drink.
const POURING_DEGREES: f32 = 100.0;
const DRINKING_DEGREES: f32 = 55.0;
/// The part of a drink for which the glass is tipped.
const DRINKING_SECONDS: Range<f32> = 0.7..1.6;
/// What the visitor carries is turned this far, so that its front shows.
const CARRIED_DEGREES: f32 = 200.0;

/// How quickly a prop opens, fills, tips and lights up. A bottle in the hand is quicker.
const CHANGING_RATE: f32 = 4.5;
const POURING_RATE: f32 = 9.0;
const TURNING_RATE: f32 = 10.0;
const CATCHING_UP_RATE: f32 = 12.0;

/// A marked prop glows and fades this slowly, so that nothing flashes.
const PULSE_SECONDS: f32 = 3.0;
const MEAN_GLOW: f32 = 0.9;
const PULSE_GLOW: f32 = 0.5;

const STREAM_METRES: f32 = 0.135;
/// As a share of the drink's own width.
const STREAM_WIDTH: f32 = 0.09;
/// A cup with less than this share in it is empty.
const LEAST_FILL: f32 = 0.03;
/// A bowl narrows toward its bottom, so a drink's width goes as this power of its depth.
const BOWL_EXPONENT: f32 = 0.3;

/// Where a full cup's drink is, above the cup's base.
#[derive(Clone, Copy)]
pub(super) struct DrinkHeights {
    pub bottom: f32,
    pub top: f32,
}

#[derive(Clone, Copy)]
struct Hinge {
    foot: Point3<f32>,
    open_degrees: f32,
}

/// What decided where a prop was in the last frame.
#[derive(Clone, Copy, PartialEq)]
enum Mover {
    /// With whoever held it there.
    Story(Option<Entity>),
    VisitorsGrasp,
}

/// Where a prop is to be: the point at which a hand would hold it, and its rotation.
struct Bearing {
    grip: Point3<f32>,
    rotation: Rotation,
}

/// A door, or a thing that can be picked up.
pub(super) struct Prop {
    pub id: ThingId,
    /// Of the middle of its base, or of a door's hinge.
    pub pose: Isometry3<f32>,
    pub light: LocalLight,
    pub glow: f32,
    hinge: Option<Hinge>,
    rest_rotation: Rotation,
    /// Each from 0 to 1: how far open or how full it is, how far tipped, and how much it is marked.
    amounts: Spring<3>,
    /// For a cup, whether something is running into it.
    is_filling: bool,
    mover: Mover,
    /// What is left of the jump when it changed hands.
    lag: Vector3<f32>,
}

impl Prop {
    pub fn new(id: ThingId, story: &Story) -> Prop {
        let is_it = |name: &str| name.eq_ignore_ascii_case(story.name_of(Entity::Thing(id)));
        let opening = story
            .set
            .openings
            .iter()
            .find(|opening| is_it(&opening.name));
        let piece = story
            .set
            .pieces
            .iter()
            .find(|piece| piece.name.as_deref().is_some_and(is_it));
        let base = piece.map_or([0.0; 3], |piece| piece.at);
        let facing_degrees = piece.map_or(0.0, |piece| piece.facing);
        let rest_rotation = degrees_about(Vector3::y_axis(), facing_degrees);
        Prop {
            id,
            pose: Isometry3::from_parts(base.into(), rest_rotation),
            light: LocalLight::default(),
            glow: 0.0,
            hinge: opening.map(|door| Hinge {
                foot: at_height(door.hinge(), 0.0),
                open_degrees: door.swing,
            }),
            rest_rotation,
            amounts: Spring::default(),
            is_filling: false,
            mover: Mover::Story(None),
            lag: Vector3::zeros(),
        }
    }

    /// The actors must be posed already.
    pub fn update(&mut self, moment: &Moment, actors: &[Actor], seconds: f32) {
        let state = moment.stage.thing(self.id);
        let mut is_tipped = self.is_drunk_from(moment);
        let mut pourer = None;
        self.is_filling = false;
        match self.pouring(moment, actors) {
            Some((_, pouring)) if pouring.cup == self.id => self.is_filling = pouring.is_flowing(),
            Some((actor, pouring)) if pouring.is_lifted() => {
                pourer = Some(actor);
                is_tipped |= pouring.is_tipped();
            }
            _ => {}
        }

        let is_marked = state.matters && moment.stage.visitor.is_unseen && state.holder.is_none();
        let open_or_full = if state.is_open { 1.0 } else { state.fill };
        let goal = [open_or_full, one_if(is_tipped), one_if(is_marked)];
        let rate = if pourer.is_some() {
            POURING_RATE
        } else {
            CHANGING_RATE
        };
        let [open, tipped, marked] = self.amounts.chase(goal, rate, seconds).into();
        let pulse = (moment.time / PULSE_SECONDS * TAU).sin();
        self.glow = marked * (MEAN_GLOW + PULSE_GLOW * pulse);

        if let Some(hinge) = self.hinge {
            let swing = degrees_about(Vector3::y_axis(), hinge.open_degrees * open);
            self.pose = Isometry3::from_parts(hinge.foot.into(), swing);
        } else if let Some(pose) = moment.grasp.and_then(|grasp| grasp.pose_of(self.id)) {
            self.pose = pose;
            self.mover = Mover::VisitorsGrasp;
        } else {
            let bearing = self.bearing(moment, actors, pourer, tipped);
            self.glide(bearing, moment, seconds);
        }
    }

    /// For a cup's drink, which shrinks toward the bottom of its bowl. `None` when it is empty.
    pub fn drink_transform(&self, heights: DrinkHeights) -> Option<Matrix4<f32>> {
        let [fill, _, _] = self.amounts.value.into();
        (fill > LEAST_FILL).then(|| self.scaled_drink(heights, fill.powf(BOWL_EXPONENT), fill))
    }

    /// The same mesh, drawn out thin, is the stream from a bottle.
    pub fn stream_transform(&self, heights: DrinkHeights) -> Option<Matrix4<f32>> {
        let stretch = STREAM_METRES / (heights.top - heights.bottom);
        self.is_filling
            .then(|| self.scaled_drink(heights, STREAM_WIDTH, stretch))
    }

    fn scaled_drink(&self, heights: DrinkHeights, width: f32, height: f32) -> Matrix4<f32> {
        let scale = Vector3::new(width, height, width);
        let bottom = Point3::new(0.0, heights.bottom, 0.0);
        self.pose.to_homogeneous() * Matrix4::new_nonuniform_scaling_wrt_point(&scale, &bottom)
    }

    fn is_drunk_from(&self, moment: &Moment) -> bool {
        let mut actions = moment.stage.bodies.iter().filter_map(|body| body.action);
        actions.any(|action| {
            let elapsed = moment.time - action.started.seconds();
            action.what == Verb::Drink
                && action.object == Some(Entity::Thing(self.id))
                && DRINKING_SECONDS.contains(&elapsed)
        })
    }

    /// The pouring in which it is the bottle or the cup, and who pours.
    fn pouring<'a>(&self, moment: &Moment, actors: &'a [Actor]) -> Option<(&'a Actor, Pouring)> {
        moment
            .stage
            .bodies
            .iter()
            .zip(actors)
            .find_map(|(body, actor)| {
                let pouring = Pouring::of(
                    body.action.as_ref()?,
                    moment.story,
                    moment.stage,
                    moment.time,
                )?;
                [pouring.bottle, pouring.cup]
                    .contains(&self.id)
                    .then_some((actor, pouring))
            })
    }

    /// `pourer` has lifted it, though to the story it still stands. `tipped` is from 0 to 1.
    fn bearing(
        &self,
        moment: &Moment,
        actors: &[Actor],
        pourer: Option<&Actor>,
        tipped: f32,
    ) -> Bearing {
        let state = moment.stage.thing(self.id);
        match (state.holder, pourer) {
            (None, None) => Bearing {
                grip: state.position + grip_offset(moment.story, self.id),
                rotation: self.rest_rotation,
            },
            (None, Some(actor)) => {
                let heading = yaw(actor.heading());
                let tilt = degrees_about(Vector3::z_axis(), -POURING_DEGREES * tipped);
                Bearing {
                    grip: actor.grip(actor.acting_side().unwrap_or(Side::Right)),
                    rotation: heading * tilt * heading.inverse() * self.rest_rotation,
                }
            }
            (Some(Entity::Character(who)), _) => {
                let actor = &actors[who.index()];
                let tilt = degrees_about(Vector3::x_axis(), -DRINKING_DEGREES * tipped);
                Bearing {
                    grip: actor.grip(actor.side_holding(self.id).unwrap_or(Side::Left)),
                    rotation: yaw(actor.heading()) * tilt,
                }
            }
            (Some(_), _) => self.bearing_before_visitor(moment),
        }
    }

    /// Without tracked hands, the visitor carries one thing on the right and a second on the left.
    fn bearing_before_visitor(&self, moment: &Moment) -> Bearing {
        let visitor = &moment.stage.visitor;
        let is_first = moment.stage.held_by(Entity::Visitor).next() == Some(self.id);
        let side = if is_first { Side::Right } else { Side::Left };
        let head = facing(visitor.gaze, Vector3::y());
        Bearing {
            grip: visitor.head + head * (carrying_offset(side) * moment.scale),
            rotation: head * degrees_about(Vector3::y_axis(), CARRIED_DEGREES),
        }
    }

    /// Keeps exactly to a hand that holds it, but does not jump from one holder to the next.
    fn glide(&mut self, bearing: Bearing, moment: &Moment, seconds: f32) {
        let rotation = blend(
            self.pose.rotation,
            bearing.rotation,
            easing(TURNING_RATE, seconds),
        );
        let base = bearing.grip.coords - rotation * grip_offset(moment.story, self.id);
        let mover = Mover::Story(moment.stage.thing(self.id).holder);
        if mover != self.mover {
            self.mover = mover;
            self.lag = self.pose.translation.vector - base;
        }
        self.lag *= 1.0 - easing(CATCHING_UP_RATE, seconds);
        self.pose = Isometry3::from_parts((base + self.lag).into(), rotation);
    }
}
