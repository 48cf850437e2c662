//! The living scene: takes the story's stage each frame, and makes a picture of it.

mod camera;
mod hands;
mod scrutiny;
mod things;

use std::sync::Arc;

use anyhow::Result;
use nalgebra::{Isometry3, Matrix4, Point3, Vector3};
use nightcap_drama::{Entity, Light, LineId, Stage, Story, ThingId, Timing};

use crate::acting::rig::{Pose, Rig};
use crate::acting::spring::{Spring, easing};
use crate::acting::{Actor, Cue};
use crate::overlay::Overlay;
use crate::picture::{Assets, Draw, Picture, SHAPE_SLOTS, Surroundings};
use crate::visitor::{Grasp, Hand};
pub use camera::Camera;
pub use scrutiny::Scrutiny;
use things::Moving;

/// A longer frame is animated in several steps.
const LONGEST_STEP_SECONDS: f32 = 1.0 / 30.0;
/// For each colour. Eyes adapt to lamplight, so some of its warmth is taken out.
const EXPOSURE: Vector3<f32> = Vector3::new(0.56, 0.64, 0.8);

/// The story at the moment to be shown.
#[derive(Clone, Copy)]
pub struct Moment<'a, 'takes> {
    pub story: &'a Story,
    pub stage: &'a Stage,
    /// Story time in seconds, which may lie between two steps.
    pub time: f32,
    pub tension: f32,
    /// A line's timing, and when each of its phonemes starts.
    pub lines: &'a dyn Fn(LineId) -> (&'takes Timing, &'takes [(char, f32)]),
    pub hands: &'a [Option<Hand>; 2],
    pub grasp: Option<&'a Grasp>,
    /// How many times life-size the visitor is.
    pub scale: f32,
}

/// What a mesh moves with.
#[derive(Clone, Copy)]
enum Mount {
    Fixed,
    Thing(usize),
    /// A cup, and the heights of the bottom and the top of its drink.
    Drink(usize, [f32; 2]),
    Hand(usize),
    Actor(usize),
}

pub struct Scene {
    pub picture: Picture,
    assets: Arc<Assets>,
    mounts: Vec<Mount>,
    actors: Vec<Actor>,
    eyes: Vec<Point3<f32>>,
    things: Vec<Moving>,
    hands: (Rig, Pose),
    /// For each actor, and then for the visitor.
    surroundings: Vec<Surroundings>,
    /// The light's colour, the focus, how much the rest is dimmed, and the contrast.
    light: Spring<8>,
    time: Option<f32>,
}

impl Scene {
    pub fn new(assets: Arc<Assets>, story: &Story, stage: &Stage) -> Result<Scene> {
        let things: Vec<Moving> = story
            .thing_ids()
            .filter(|id| story.is_portable(*id) || story.is_door(*id))
            .map(|id| Moving::new(id, story))
            .collect();
        let thing = |name: &str| {
            things
                .iter()
                .position(|thing| story.name_of(Entity::Thing(thing.id)) == name)
        };
        let mut sides = 0..;
        let mounts = assets.meshes().map(|(model, mesh)| {
            match (model, mesh.name.strip_suffix(".drink").and_then(thing)) {
                (0, Some(cup)) => Mount::Drink(
                    cup,
                    [f32::min, f32::max].map(|pick| {
                        mesh.vertices
                            .iter()
                            .map(|vertex| vertex.position[1])
                            .reduce(pick)
                            .unwrap_or(0.0)
                    }),
                ),
                (0, None) => thing(&mesh.name).map_or(Mount::Fixed, Mount::Thing),
                (1, _) => Mount::Hand(sides.next().unwrap_or(0).min(1)),
                _ => Mount::Actor(model - 2),
            }
        });
        let mounts: Vec<Mount> = mounts.collect();
        let actors = story
            .character_ids()
            .zip(&assets.cast)
            .map(|(id, model)| Actor::new(id, model, &assets.repertoire, stage.body(id)));
        let (actors, rig): (Vec<Actor>, _) = (
            actors.collect::<Result<_>>()?,
            Rig::new(&assets.hands.bones)?,
        );
        let picture = Picture {
            overlay: Overlay::new(assets.font.clone()),
            brightness: 1.0,
            draws: Vec::with_capacity(mounts.len() * 2),
            bones: Vec::new(),
            weights: Vec::new(),
            figures: Vec::new(),
            tint: EXPOSURE,
            contrast: 0.0,
            magnified: Matrix4::identity(),
            focus: (Point3::origin(), 0.0),
        };
        Ok(Scene {
            picture,
            mounts,
            eyes: story
                .character_ids()
                .map(|id| stage.focus(story, Entity::Character(id)))
                .collect(),
            surroundings: vec![Surroundings::default(); actors.len() + 1],
            actors,
            things,
            hands: (rig.clone(), rig.rest_pose()),
            light: Spring::at([1.0, 1.0, 1.0, 0.0, 0.0, 0.0, 0.0, 0.0]),
            time: None,
            assets,
        })
    }

    /// Where a character's eyes really are, which depends on their build and their pose.
    pub fn eyes(&self) -> &[Point3<f32>] {
        &self.eyes
    }

    /// Where a prop is shown.
    pub fn pose_of(&self, thing: ThingId) -> Isometry3<f32> {
        self.things
            .iter()
            .find(|moving| moving.id == thing)
            .map_or(Isometry3::identity(), |moving| moving.pose)
    }

    /// Animates up to the moment, and renews all of the picture but its overlay.
    pub fn update(&mut self, moment: &Moment) {
        // The first frame has had time to settle.
        let seconds = self
            .time
            .replace(moment.time)
            .map_or(1.0, |last| (moment.time - last).clamp(0.0, 1.0));
        let steps = (seconds / LONGEST_STEP_SECONDS).ceil().max(1.0);
        for left in (0..steps as usize).rev() {
            let time = (moment.time - seconds * left as f32 / steps).max(0.0);
            for (id, actor) in moment.story.character_ids().zip(&mut self.actors) {
                let body = moment.stage.body(id);
                let line = body.speech.map(|speech| (moment.lines)(speech.line));
                let is_holding = actor.holding != [None; 2];
                actor.update(
                    &self.assets.repertoire,
                    &Cue {
                        story: moment.story,
                        stage: moment.stage,
                        body,
                        time,
                        line,
                        is_holding,
                        eyes: &self.eyes,
                    },
                    seconds / steps,
                );
                self.eyes[id.index()] = actor.eyes();
            }
        }
        for thing in &mut self.things {
            thing.update(moment, &self.actors, seconds);
        }
        for (side, hand) in moment.hands.iter().enumerate() {
            hand.iter()
                .for_each(|hand| hands::pose_hand(&self.hands.0, &mut self.hands.1, side, hand));
        }
        self.relight(moment, seconds);
        self.compose(moment);
    }

    fn relight(&mut self, moment: &Moment, seconds: f32) {
        let (lighting, stage) = (&self.assets.set.lighting, moment.stage);
        let follow = |surroundings: &mut Surroundings, at: Point3<f32>| {
            surroundings.ambient = lighting.probes.at(at.xz());
            for (reach, lamp) in surroundings.lamps.iter_mut().zip(&lighting.lamps) {
                let is_lit =
                    stage.is_in_sight(moment.story, Point3::from(lamp.position).xz(), at.xz());
                *reach += (f32::from(u8::from(is_lit)) - *reach) * easing(5.0, seconds);
            }
        };
        self.surroundings
            .iter_mut()
            .zip(self.eyes.iter().chain([if moment.scale > 1.0 {
                &self.eyes[0]
            } else {
                &stage.visitor.head
            }]))
            .for_each(|(surroundings, eyes)| follow(surroundings, *eyes));
        for thing in &mut self.things {
            // A door is lit as the side of it that the visitor is on.
            let at = if moment.story.is_door(thing.id) {
                stage.visitor.head
            } else {
                thing.pose.translation.vector.into()
            };
            follow(&mut thing.surroundings, at);
        }
        let (mood, focus) = stage.light;
        let ([red, green, blue], dimming) = match mood {
            Light::Normal => ([1.0, 1.0, 1.0], 0.15),
            Light::Warm => ([1.06, 0.98, 0.88], 0.2),
            Light::Cold => ([0.84, 0.94, 1.14], 0.25),
            Light::Dim => ([0.68, 0.66, 0.7], 0.4),
            Light::Stark => ([1.0, 1.07, 1.22], 0.55),
        };
        // Where the story names no focus, a tense room closes in on whoever speaks.
        let (strain, speaker) = (
            moment.tension / 100.0,
            stage.bodies.iter().position(|body| body.speech.is_some()),
        );
        let point = focus
            .map(|focus| stage.focus(moment.story, focus))
            .or(speaker.map(|index| self.eyes[index]))
            .unwrap_or(self.picture.focus.0);
        let dimming = if focus.is_some() {
            dimming
        } else {
            (strain - 0.45).max(0.0) * 0.5
        };
        let chill = strain * 0.12 - 0.03;
        let goal = [
            red - chill,
            green,
            blue + chill,
            point.x,
            point.y,
            point.z,
            dimming,
            0.15 + strain * 0.6,
        ];
        let light = self.light.chase(goal, 1.4, seconds);
        self.picture.contrast = light[7];
        (self.picture.tint, self.picture.focus) = (
            light.xyz().component_mul(&EXPOSURE),
            (Point3::new(light[3], light[4], light[5]), light[6]),
        );
    }

    fn compose(&mut self, moment: &Moment) {
        let picture = &mut self.picture;
        picture.bones.clear();
        picture.weights.clear();
        picture.figures.clear();
        picture.draws.clear();
        picture.magnified = Matrix4::new_nonuniform_scaling_wrt_point(
            &Vector3::repeat(moment.scale),
            &moment.stage.visitor.head,
        );
        picture.bones.extend(self.hands.0.skinning(&self.hands.1));
        for actor in &self.actors {
            picture.bones.extend(actor.rig.skinning(&actor.pose));
            picture.weights.extend(actor.weights.iter());
            let [left, right] = actor.rig.sides.each_ref().map(|side| {
                actor.pose.0[side.ball]
                    .0
                    .lerp(&actor.pose.0[side.leg[2]].0, 0.4)
            });
            picture
                .figures
                .push([left, right, actor.pose.0[actor.rig.head].0]);
        }
        for (mesh, mount) in self.mounts.iter().enumerate() {
            let rigid = |transform, surroundings| Draw {
                mesh,
                transform,
                skin: None,
                surroundings,
                glow: 0.0,
            };
            let draw = match *mount {
                Mount::Fixed => Some(rigid(Matrix4::identity(), Surroundings::default())),
                Mount::Thing(index) => {
                    let thing = &self.things[index];
                    Some(Draw {
                        glow: thing.glow,
                        ..rigid(thing.pose.to_homogeneous(), thing.surroundings)
                    })
                }
                Mount::Drink(index, span) => {
                    let cup = &self.things[index];
                    picture.draws.extend(
                        cup.stream_transform(span)
                            .map(|transform| rigid(transform, cup.surroundings)),
                    );
                    cup.drink_transform(span[0])
                        .map(|transform| rigid(transform, cup.surroundings))
                }
                Mount::Hand(side) => moment.hands[side].map(|hand| Draw {
                    skin: Some((0, 0, picture.magnified.transform_point(&hand.palm))),
                    ..rigid(picture.magnified, self.surroundings[self.actors.len()])
                }),
                Mount::Actor(index) => {
                    let first_bone = self.hands.1.0.len()
                        + self.actors[..index]
                            .iter()
                            .map(|actor| actor.pose.0.len())
                            .sum::<usize>();
                    let pelvis = self.actors[index].pose.0[self.actors[index].rig.pelvis].0;
                    Some(Draw {
                        skin: Some((first_bone as u32, (index * SHAPE_SLOTS) as u32, pelvis)),
                        ..rigid(Matrix4::identity(), self.surroundings[index])
                    })
                }
            };
            picture.draws.extend(draw);
        }
    }
}
