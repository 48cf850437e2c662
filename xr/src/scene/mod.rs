//! The living scene: takes the story's stage each frame, and makes a picture of it.

mod camera;
mod framing;
mod hands;
mod lighting;
mod moment;
mod mounts;
mod prop;

use std::sync::Arc;

use anyhow::Result;
use nalgebra::{Isometry3, Matrix4, Point3, Vector3};
use nightcap_drama::{Entity, Stage, Story, ThingId};

use crate::acting::{Actor, Situation};
use crate::assets::{Assets, SHAPE_SLOTS};
use crate::overlay::Overlay;
use crate::picture::{Draw, LocalLight, Picture, ShadowCaster, Skin};
use crate::side::{PerSide, Side};
use crate::skeleton::Skeleton;
pub use camera::Camera;
use hands::pose_hand;
use lighting::{Mood, relight};
pub use moment::Moment;
use mounts::{Mount, mounts_of};
use prop::Prop;

/// A longer frame is animated in several steps.
const LONGEST_STEP_SECONDS: f32 = 1.0 / 30.0;
/// No more of a frame than this is animated. The first is this long, so that all has settled.
const LONGEST_FRAME_SECONDS: f32 = 1.0;
/// A foot's shadow falls from this share of the way from its ball to its ankle.
const FOOT_SHADOW_SHARE: f32 = 0.4;

/// The cast, the props and the light of one visit, animated.
pub struct Scene {
    /// As the last update left it.
    pub picture: Picture,
    assets: Arc<Assets>,
    /// One for each of the assets' meshes.
    mounts: Vec<Mount>,
    // These three are in the order of the story's characters.
    actors: Vec<Actor>,
    eyes: Vec<Point3<f32>>,
    actor_lights: Vec<LocalLight>,
    props: Vec<Prop>,
    /// The visitor's.
    hands: Skeleton,
    hands_light: LocalLight,
    mood: Mood,
    /// The story time of the last update.
    time: Option<f32>,
}

impl Scene {
    /// Fails if a model lacks a bone that acting needs.
    pub fn new(assets: Arc<Assets>, story: &Story, stage: &Stage) -> Result<Scene> {
        let moves = |thing: &ThingId| story.is_portable(*thing) || story.is_door(*thing);
        let moving = story.thing_ids().filter(moves);
        let props: Vec<Prop> = moving.map(|thing| Prop::new(thing, story)).collect();
        let mounts = mounts_of(&assets, &props, story);

        let cast = story.character_ids().zip(&assets.cast);
        let actors =
            cast.map(|(id, model)| Actor::new(id, model, &assets.repertoire, stage.body(id)));
        let actors: Vec<Actor> = actors.collect::<Result<_>>()?;
        let eyes = story
            .character_ids()
            .map(|id| stage.focus(story, Entity::Character(id)));

        let mood = Mood::neutral();
        let picture = Picture {
            overlay: Overlay::new(assets.font.clone()),
            brightness: 1.0,
            // A drink is drawn twice while it is being poured.
            draws: Vec::with_capacity(mounts.len() * 2),
            bones: Vec::new(),
            shape_weights: Vec::new(),
            shadow_casters: Vec::new(),
            grading: mood.grading(),
            visitor_to_set: Matrix4::identity(),
        };
        Ok(Scene {
            picture,
            mounts,
            eyes: eyes.collect(),
            actor_lights: vec![LocalLight::default(); actors.len()],
            actors,
            props,
            hands: Skeleton::new(&assets.hands.bones)?,
            hands_light: LocalLight::default(),
            mood,
            time: None,
            assets,
        })
    }

    /// The cast's bodies, in the order of the story's characters.
    pub fn actors(&self) -> &[Actor] {
        &self.actors
    }

    /// Where each character's eyes really are, which depends on their build and their pose.
    pub fn eyes(&self) -> &[Point3<f32>] {
        &self.eyes
    }

    /// Where a prop is shown.
    pub fn pose_of(&self, thing: ThingId) -> Isometry3<f32> {
        let prop = self.props.iter().find(|prop| prop.id == thing);
        prop.map_or(Isometry3::identity(), |prop| prop.pose)
    }

    /// Animates up to the moment, and renews all of the picture but its overlay.
    pub fn update(&mut self, moment: &Moment) {
        let seconds = match self.time.replace(moment.time) {
            Some(last) => (moment.time - last).clamp(0.0, LONGEST_FRAME_SECONDS),
            None => LONGEST_FRAME_SECONDS,
        };
        let steps = (seconds / LONGEST_STEP_SECONDS).ceil().max(1.0);
        for steps_left in (0..steps as usize).rev() {
            let time = (moment.time - seconds * steps_left as f32 / steps).max(0.0);
            self.act(moment, time, seconds / steps);
        }
        for prop in &mut self.props {
            prop.update(moment, &self.actors, seconds);
        }
        for side in Side::BOTH {
            if let Some(hand) = &moment.hands[side] {
                pose_hand(&mut self.hands, side, hand);
            }
        }
        self.update_light(moment, seconds);
        self.write_poses();
        self.write_draws(moment);
    }

    /// Moves the cast on by one step, which ends at `time`.
    fn act(&mut self, moment: &Moment, time: f32, seconds: f32) {
        let Moment { story, stage, .. } = *moment;
        for (me, actor) in story.character_ids().zip(&mut self.actors) {
            let body = stage.body(me);
            let line = body.speech.map(|speech| moment.spoken_line(speech));
            let situation = Situation {
                story,
                stage,
                me,
                body,
                time,
                line,
                eyes: &self.eyes,
            };
            actor.update(&self.assets.repertoire, &situation, seconds);
            self.eyes[me.index()] = actor.skeleton().eyes();
        }
    }

    fn update_light(&mut self, moment: &Moment, seconds: f32) {
        let lighting = &self.assets.set.lighting;
        let visitor = moment.stage.visitor.head;
        for (light, eyes) in self.actor_lights.iter_mut().zip(&self.eyes) {
            relight(light, *eyes, lighting, moment, seconds);
        }
        // A director's head is far above the lamps, so their hands borrow a character's light.
        let hands_place = if moment.scale > 1.0 {
            self.eyes[0]
        } else {
            visitor
        };
        relight(
            &mut self.hands_light,
            hands_place,
            lighting,
            moment,
            seconds,
        );
        for prop in &mut self.props {
            // A door is lit as the side of it that the visitor is on.
            let place = if moment.story.is_door(prop.id) {
                visitor
            } else {
                prop.pose.translation.vector.into()
            };
            relight(&mut prop.light, place, lighting, moment, seconds);
        }
        self.mood.update(moment, &self.eyes, seconds);
        self.picture.grading = self.mood.grading();
    }

    /// The hands' bones come first, and then each actor's.
    fn write_poses(&mut self) {
        let picture = &mut self.picture;
        picture.bones.clear();
        picture.shape_weights.clear();
        picture.shadow_casters.clear();
        picture.bones.extend(self.hands.skinning());
        for actor in &self.actors {
            picture.bones.extend(actor.skeleton().skinning());
            picture
                .shape_weights
                .extend_from_slice(actor.shape_weights());
            picture.shadow_casters.push(shadow_caster(actor.skeleton()));
        }
    }

    fn write_draws(&mut self, moment: &Moment) {
        let scale = Vector3::repeat(moment.scale);
        let visitor_to_set =
            Matrix4::new_nonuniform_scaling_wrt_point(&scale, &moment.stage.visitor.head);
        self.picture.visitor_to_set = visitor_to_set;

        let draws = &mut self.picture.draws;
        draws.clear();
        for (mesh, mount) in self.mounts.iter().enumerate() {
            let rigid = |transform, light| Draw {
                mesh,
                transform,
                skin: None,
                light,
                glow: 0.0,
            };
            match *mount {
                Mount::Fixed => draws.push(rigid(Matrix4::identity(), LocalLight::default())),
                Mount::Prop(index) => {
                    let prop = &self.props[index];
                    let unmarked = rigid(prop.pose.to_homogeneous(), prop.light);
                    draws.push(Draw {
                        glow: prop.glow,
                        ..unmarked
                    });
                }
                Mount::Drink { cup, heights } => {
                    let cup = &self.props[cup];
                    let transforms = [cup.stream_transform(heights), cup.drink_transform(heights)];
                    draws.extend(
                        transforms
                            .into_iter()
                            .flatten()
                            .map(|transform| rigid(transform, cup.light)),
                    );
                }
                Mount::Hand(side) => {
                    let Some(hand) = &moment.hands[side] else {
                        continue;
                    };
                    let centre = visitor_to_set.transform_point(&hand.palm);
                    let skin = Some(Skin {
                        first_bone: 0,
                        first_weight: 0,
                        centre,
                    });
                    draws.push(Draw {
                        skin,
                        ..rigid(visitor_to_set, self.hands_light)
                    });
                }
                Mount::Actor(index) => {
                    let skin = Some(actor_skin(index, &self.actors, &self.hands));
                    draws.push(Draw {
                        skin,
                        ..rigid(Matrix4::identity(), self.actor_lights[index])
                    });
                }
            }
        }
    }
}

/// Where [`Scene::write_poses`] puts one actor's pose.
fn actor_skin(index: usize, actors: &[Actor], hands: &Skeleton) -> Skin {
    let earlier_bones = actors[..index]
        .iter()
        .map(|actor| actor.skeleton().joints().len());
    let first_bone = hands.joints().len() + earlier_bones.sum::<usize>();
    Skin {
        first_bone: first_bone as u32,
        first_weight: (index * SHAPE_SLOTS) as u32,
        centre: actors[index].pelvis(),
    }
}

fn shadow_caster(skeleton: &Skeleton) -> ShadowCaster {
    let feet = PerSide::from_fn(|side| {
        let bones = &skeleton.rig.sides[side];
        let ball = skeleton.joint(bones.ball).position;
        let ankle = skeleton.joint(bones.leg.end).position;
        ball.lerp(&ankle, FOOT_SHADOW_SHARE)
    });
    ShadowCaster {
        feet,
        head: skeleton.joint(skeleton.rig.head).position,
    }
}
