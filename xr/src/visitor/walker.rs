//! The visitor's body at a desk: the arrows walk, the mouse looks, and a click uses what is ahead.

use nalgebra::{Isometry3, Point2, Point3, Vector2, Vector3};
use nightcap_drama::set;
use nightcap_drama::{Act, CharacterId, Entity, Perception, Stage, Story, ThingId};

use super::{Grasp, Hand, Setting};
use crate::acting::rig::frame;
use crate::window::{Input, Key};

const METRES_A_SECOND: f32 = 1.35;
const RADIANS_A_PIXEL: f32 = 0.0022;
const TURNING_RADIANS_A_SECOND: f32 = 1.6;
const MOST_PITCH: f32 = 1.35;
const PERSONAL_METRES: f32 = 0.5;
const REACH_METRES: f32 = 1.45;
const KISSING_METRES: f32 = 0.9;
const THROWING_METRES_A_SECOND: f32 = 4.5;
/// Where a thing is carried, from the eyes: to the left, up, and ahead.
pub(crate) const CARRIED: Vector3<f32> = Vector3::new(-0.2, -0.15, 0.46);

/// What a click would do.
#[derive(Clone, Copy, PartialEq)]
enum Use {
    Knock,
    Take(ThingId),
    Put(ThingId),
    Drink,
    Give(ThingId, CharacterId),
    Touch(&'static str, CharacterId),
}

pub struct Walker {
    pub head: Point3<f32>,
    heading: f32,
    pitch: f32,
    /// Up, down, left and right.
    held: [bool; 4],
    velocity: Vector2<f32>,
    /// Once the mouse has looked round, the side arrows step sideways. Until then they turn.
    has_mouse: bool,
    /// A director looks down from one place, and reaches everything.
    is_overhead: bool,
}

impl Walker {
    pub fn new(stage: &Stage, overhead: Option<(Point3<f32>, Vector3<f32>)>) -> Walker {
        let mut walker = Walker {
            head: stage.visitor.head,
            heading: 0.0,
            pitch: 0.0,
            held: [false; 4],
            velocity: Vector2::zeros(),
            has_mouse: false,
            is_overhead: overhead.is_some(),
        };
        let (head, gaze) = overhead.unwrap_or((stage.visitor.head, stage.visitor.gaze));
        walker.place(head, gaze);
        walker
    }

    /// Goes where the story has the visitor, after something else has moved them.
    pub fn follow(&mut self, stage: &Stage) {
        if !self.is_overhead {
            self.place(stage.visitor.head, stage.visitor.gaze);
        }
    }

    fn place(&mut self, head: Point3<f32>, gaze: Vector3<f32>) {
        (self.head, self.heading, self.pitch) = (
            head,
            set::heading(gaze.xz()),
            gaze.y.clamp(-1.0, 1.0).asin(),
        );
    }

    pub fn gaze(&self) -> Vector3<f32> {
        let level = set::forward(self.heading) * self.pitch.cos();
        Vector3::new(level.x, self.pitch.sin(), level.y)
    }

    pub fn input(&mut self, input: Input) {
        match input {
            Input::Pressed(key) | Input::Released(key) => {
                if let Some(index) = [Key::Up, Key::Down, Key::Left, Key::Right]
                    .iter()
                    .position(|arrow| *arrow == key)
                {
                    self.held[index] = input == Input::Pressed(key);
                }
            }
            Input::Mouse([right, down]) => {
                self.heading -= right * RADIANS_A_PIXEL;
                self.pitch = (self.pitch - down * RADIANS_A_PIXEL).clamp(-MOST_PITCH, MOST_PITCH);
                self.has_mouse = true;
            }
            Input::Unfocused => self.held = [false; 4],
            _ => {}
        }
    }

    pub fn walk(&mut self, story: &Story, stage: &Stage, seconds: f32) {
        let [up, down, left, right] = self.held.map(|is_held| f32::from(u8::from(is_held)));
        let ahead = set::forward(self.heading);
        let mut wish = ahead * (up - down);
        if self.has_mouse {
            wish += Vector2::new(ahead.y, -ahead.x) * (left - right);
        } else {
            self.heading += (left - right) * TURNING_RADIANS_A_SECOND * seconds;
        }
        self.velocity +=
            (wish.cap_magnitude(1.0) * METRES_A_SECOND - self.velocity) * (seconds * 10.0).min(1.0);
        if self.is_overhead {
            return;
        }
        // In short strides, so that a slow frame cannot carry the visitor through a wall.
        let strides = (self.velocity.norm() * seconds / 0.04).ceil();
        for _ in 0..strides as usize {
            let (here, stride) = (self.head.xz(), self.velocity * seconds / strides);
            let is_free = |to: &Point2<f32>| {
                let crowds =
                    |at: Point2<f32>| (at - to).norm() < PERSONAL_METRES.min((at - here).norm());
                (stage.has_room_at(story, *to) || !stage.has_room_at(story, here))
                    && !stage.bodies.iter().any(|body| crowds(body.position))
            };
            // Against a wall or a person, slide along it.
            let mut slides = [0.0, 0.7, -0.7, 1.3, -1.3]
                .into_iter()
                .map(|angle: f32| here + nalgebra::Rotation2::new(angle) * stride * angle.cos());
            let to = slides.find(is_free).unwrap_or(here);
            (self.head.x, self.head.z) = (to.x, to.y);
        }
    }

    fn aim(
        &self,
        Setting {
            story, stage, eyes, ..
        }: &Setting,
        grasp: &Grasp,
    ) -> Option<Use> {
        let held = stage
            .held_by(Entity::Visitor)
            .filter(|thing| !grasp.is_loose(*thing));
        let (held, hands_used) = held.fold((None, 0), |(first, count), thing| {
            (first.or(Some(thing)), count + 1)
        });
        let miss = |point: Point3<f32>| (point - self.head).cross(&self.gaze()).norm();
        let is_near = |point: Point3<f32>| {
            (point - self.head).dot(&self.gaze()) > 0.0
                && (self.is_overhead || (point - self.head).xz().norm() < REACH_METRES)
        };
        let free = story
            .thing_ids()
            .filter(|id| story.is_portable(*id) && stage.thing(*id).holder.is_none());
        let props = free
            .map(|id| (id, stage.focus(story, Entity::Thing(id))))
            .filter(|(id, at)| {
                let slack = if self.is_overhead { 0.3 } else { 0.05 };
                is_near(*at)
                    && miss(*at) < story.size_of(*id).max() / 2.0 + slack
                    && (self.is_overhead || stage.is_in_sight(story, self.head.xz(), at.xz()))
            });
        if let Some((prop, _)) = props
            .min_by(|a, b| miss(a.1).total_cmp(&miss(b.1)))
            .filter(|_| hands_used < 2)
        {
            return Some(Use::Take(prop));
        }
        let target = stage
            .visitor
            .attention
            .filter(|seen| !stage.visitor.is_unseen && is_near(stage.focus(story, *seen)));
        match (target, held) {
            (Some(Entity::Character(who)), _) => {
                let eyes = eyes[who.index()];
                let across =
                    set::forward(stage.body(who).heading + std::f32::consts::FRAC_PI_2) * 0.19;
                let shoulders =
                    [across, -across].map(|offset| eyes + Vector3::new(offset.x, -0.24, offset.y));
                if miss(eyes - Vector3::y() * 0.065) < 0.035
                    && (eyes - self.head).norm() < KISSING_METRES
                {
                    Some(Use::Touch("kiss", who))
                } else if shoulders.into_iter().any(|shoulder| miss(shoulder) < 0.1) {
                    // From arm's length a hand on the shoulder comforts. From close by it becomes a hug.
                    let is_close = (eyes - self.head).xz().norm() < 0.62;
                    Some(Use::Touch(if is_close { "hug" } else { "comfort" }, who))
                } else if miss(eyes) < 0.16 {
                    None
                } else if let Some(thing) = held {
                    stage
                        .has_free_hand(Entity::Character(who))
                        .then_some(Use::Give(thing, who))
                } else {
                    Some(Use::Touch("hug", who))
                }
            }
            (Some(Entity::Thing(door)), _) if story.is_door(door) && !stage.thing(door).is_open => {
                Some(Use::Knock)
            }
            (_, Some(cup)) if stage.thing(cup).fill > 0.0 && self.pitch > -0.3 => Some(Use::Drink),
            (_, thing) => thing.map(Use::Put),
        }
    }

    /// A few words that say what a click would do.
    pub fn label(&self, setting: &Setting, grasp: &Grasp) -> Option<String> {
        let story = setting.story;
        let name = |id| story.name_of(Entity::Thing(id)).replace('_', " ");
        Some(match self.aim(setting, grasp)? {
            Use::Knock => "knock".into(),
            Use::Drink => "drink".into(),
            Use::Take(thing) => format!("pick up the {}", name(thing)),
            Use::Put(thing) => format!("put the {} down", name(thing)),
            Use::Give(thing, who) => {
                format!("give the {} to {}", name(thing), story.character(who).name)
            }
            Use::Touch(act, who) => format!("{act} {}", story.character(who).name),
        })
    }

    pub fn click(&self, setting: &Setting, grasp: &mut Grasp, perceptions: &mut Vec<Perception>) {
        let perception = match self.aim(setting, grasp) {
            None => return,
            Some(Use::Knock) => Perception::Did(Act::new("knock")),
            Some(Use::Drink) => Perception::Did(Act::new("drink")),
            Some(Use::Take(thing)) => Perception::Took(thing),
            Some(Use::Give(thing, who)) => Perception::Gave(thing, who),
            Some(Use::Touch(act, who)) => {
                Perception::Did(Act::new(act).toward(&setting.story.character(who).id))
            }
            Some(Use::Put(thing)) => {
                let at = self.spot(setting.story);
                return grasp.release(
                    thing,
                    Isometry3::translation(at.x, at.y, at.z),
                    Vector3::zeros(),
                    setting,
                    perceptions,
                );
            }
        };
        perceptions.push(perception);
    }

    /// Where the line of sight meets furniture or the floor, or else ends at arm's length.
    fn spot(&self, story: &Story) -> Point3<f32> {
        let along = (1..if self.is_overhead { 300 } else { 24 })
            .map(|step| self.head + self.gaze() * step as f32 * 0.05);
        let is_free = |point: &Point3<f32>| {
            let mut pieces = story.set.pieces.iter().filter(|piece| piece.is_solid());
            point.y > 0.0
                && pieces.all(|piece| {
                    piece.distance_to(point.xz()) > 0.0 || point.y > piece.at[1] + piece.size[1]
                })
        };
        along.take_while(is_free).last().unwrap_or(self.head)
    }

    pub fn throw(&self, setting: &Setting, grasp: &mut Grasp, perceptions: &mut Vec<Perception>) {
        let held = setting
            .stage
            .held_by(Entity::Visitor)
            .find(|thing| !grasp.is_loose(*thing));
        if let Some(thing) = held.filter(|_| !self.is_overhead) {
            let at = self.head + frame(self.gaze(), Vector3::y()) * CARRIED;
            let velocity = (self.gaze() + Vector3::y() * 0.2) * THROWING_METRES_A_SECOND;
            grasp.release(
                thing,
                Isometry3::translation(at.x, at.y, at.z),
                velocity,
                setting,
                perceptions,
            );
        }
    }

    /// The cursor: a hand that holds what is carried, and comes up where there is something to use.
    pub fn hand(&self, setting: &Setting, grasp: &Grasp) -> Option<Hand> {
        let turn = frame(self.gaze(), Vector3::y());
        let hand = |at: Vector3<f32>, fingers, normal| {
            Hand::open(self.head + turn * at, turn * fingers, turn * normal)
        };
        if setting
            .stage
            .held_by(Entity::Visitor)
            .any(|thing| !grasp.is_loose(thing))
        {
            let empty = hand(
                CARRIED,
                Vector3::new(0.3, 0.15, 1.0),
                Vector3::new(1.0, 0.0, -0.3),
            );
            return Some(Hand {
                palm: empty.palm + (empty.palm - empty.grip()),
                grasp: 0.6,
                ..empty
            });
        }
        let aimed = self.aim(setting, grasp)?;
        let open = hand(
            Vector3::new(-0.11, -0.13, 0.42),
            Vector3::new(0.45, 0.6, 0.7),
            Vector3::new(0.2, -0.75, 0.6),
        );
        Some(Hand {
            grasp: if aimed == Use::Knock { 1.0 } else { 0.0 },
            is_pointing: matches!(aimed, Use::Take(_)),
            ..open
        })
    }
}
