//! Reads the visitor's head and hands as acts. A contact must last, and be the visitor's own doing.

use nalgebra::{Point2, Point3, Vector2};
use nightcap_drama::{Act, CharacterId, Entity, set};

use super::hand::Trace;
use super::signs::{Sign, Signs};
use super::{Setting, Tracking};

const HUG_HEAD_METRES: f32 = 0.62;
/// With a hand out of view, only a head this close shows that the hug went on.
const BLIND_HUG_METRES: f32 = 0.48;
/// Hands that went round someone are remembered this long.
const MEMORY_SECONDS: f32 = 2.5;
/// A hand that is lost is taken to go on as it was going, for this long.
const COASTING_SECONDS: f32 = 0.15;
const KISS_METRES: f32 = 0.23;
const SHOULDER_METRES: f32 = 0.125;
const TORSO_METRES: f32 = 0.2;
const SHOVE_METRES_A_SECOND: f32 = 0.95;
/// The same contact does not count again until it has been absent this long.
const REST_SECONDS: f32 = 2.0;
/// A contact may flicker for this long, and still be the same one.
const GRACE_SECONDS: f32 = 0.25;
/// Someone who has just moved may have walked into the visitor.
const SETTLING_SECONDS: f32 = 0.6;
/// A kiss or a grope comes from a head or a hand that has moved this recently.
const INTENT_SECONDS: f32 = 3.0;

#[derive(Clone, Copy, Debug, PartialEq)]
enum Contact {
    Hug(CharacterId),
    Comfort(CharacterId),
    Kiss(CharacterId),
    Shove(CharacterId),
    Grope(CharacterId),
    Sign(Sign),
}

impl Contact {
    /// How long it must last.
    fn seconds(self) -> f32 {
        match self {
            Contact::Hug(_) => 0.45,
            Contact::Comfort(_) | Contact::Kiss(_) | Contact::Sign(Sign::Point(_)) => 0.7,
            Contact::Grope(_) => 1.5,
            Contact::Shove(_) | Contact::Sign(_) => 0.0,
        }
    }
}

/// When a point last moved a hand's breadth.
#[derive(Clone, Copy)]
struct Stillness {
    at: Point3<f32>,
    seconds: f32,
}

impl Stillness {
    fn follow(slot: &mut Option<Stillness>, at: Point3<f32>, seconds: f32) -> f32 {
        let was = slot.unwrap_or(Stillness {
            at,
            seconds: f32::MAX,
        });
        let has_moved = (was.at - at).norm() > 0.07;
        slot.insert(if has_moved {
            Stillness { at, seconds: 0.0 }
        } else {
            Stillness {
                seconds: was.seconds + seconds,
                ..was
            }
        })
        .seconds
    }
}

#[derive(Default)]
pub struct Touch {
    traces: [Option<Trace>; 2],
    signs: Signs,
    /// The visitor's two hands and head, and then each character.
    stillness: Vec<Option<Stillness>>,
    /// What is going on, for how long, and for how long it has been absent.
    contact: Option<(Contact, f32, f32)>,
    /// The last contact that counted, and for how long it has been absent.
    spent: Option<(Contact, f32)>,
}

/// A character's body, as the visitor meets it.
struct Figure {
    who: CharacterId,
    at: Point2<f32>,
    eyes: Point3<f32>,
    /// The way that they face, and the way from the visitor to them.
    front: Vector2<f32>,
    onward: Vector2<f32>,
}

impl Figure {
    /// Which side of them a hand is on, if it has come round them. One that was lost on its way
    /// there need not have got so far.
    fn side_of(&self, trace: &Trace) -> Option<f32> {
        // In a hug the head goes over one shoulder, while the arms stay square to the body.
        let axis =
            (self.onward - self.front * self.front.dot(&self.onward).abs()).try_normalize(0.8);
        let (at, axis) = (
            trace.at + trace.velocity * trace.lost.min(COASTING_SECONDS),
            axis.unwrap_or(self.onward),
        );
        let offset = at.xz() - self.at;
        let (along, aside) = (offset.dot(&axis), offset.perp(&axis));
        let is_round = if trace.lost > 0.0 {
            along > -0.34 && aside.abs() > 0.14
        } else {
            along > -0.07
        };
        let is_near = offset.norm() < if trace.lost > 0.0 { 0.6 } else { 0.42 };
        let is_level = (self.eyes.y - 1.05..self.eyes.y + 0.1).contains(&at.y);
        (is_round && is_near && is_level && trace.lost < MEMORY_SECONDS).then_some(aside)
    }

    fn is_hugged(&self, traces: &[Option<Trace>; 2], tracking: &Tracking) -> bool {
        let distance = (self.at - tracking.head.xz()).norm();
        // A hand that hangs at the visitor's side is no part of a hug, however close they stand.
        let is_out = |trace: &Trace| {
            (trace.at - tracking.head).xz().dot(&self.onward) > 0.1
                || trace.lost > 0.0 && trace.velocity.xz().dot(&self.onward) > 0.2
        };
        let sides = traces.map(|trace| trace.filter(is_out).and_then(|trace| self.side_of(&trace)));
        let is_blind = traces
            .iter()
            .flatten()
            .any(|trace| trace.lost > GRACE_SECONDS);
        let is_behind = |trace: &Trace| {
            (trace.at.xz() - self.at).dot(&self.onward) > 0.04
                && (trace.at.xz() - self.at).norm() < 0.26
        };
        let is_round = match (sides, traces) {
            ([Some(left), Some(right)], _) => {
                left * right < 0.0 || traces.iter().flatten().all(is_behind)
            }
            // A visitor who uses one hand hugs with it flat on the back.
            ([Some(_), None], [Some(only), None]) | ([None, Some(_)], [None, Some(only)]) => {
                is_behind(only) && distance < BLIND_HUG_METRES
            }
            _ => false,
        };
        is_round
            && distance
                < if is_blind {
                    BLIND_HUG_METRES
                } else {
                    HUG_HEAD_METRES
                }
    }

    /// A shoulder, or the upper arm below it.
    fn is_comforted(&self, trace: &Trace) -> bool {
        let (offset, below) = (trace.at.xz() - self.at, self.eyes.y - trace.at.y);
        let (aside, ahead) = (
            offset.perp(&self.front).abs() - 0.2,
            offset.dot(&self.front),
        );
        let beyond = below - below.clamp(0.16, 0.5);
        trace.lost < 1.0
            && trace.velocity.xz().norm() < 0.4
            && aside.hypot(ahead * 0.85).hypot(beyond) < SHOULDER_METRES
    }

    fn is_kissed(&self, tracking: &Tracking) -> bool {
        let lips = self.eyes + nalgebra::Vector3::new(0.0, -0.03, 0.0);
        let offset = lips - tracking.head;
        offset.norm() < KISS_METRES && offset.normalize().dot(&tracking.gaze) > 0.45
    }

    /// How far below the eyes a hand is, if it is on the torso.
    fn on_torso(&self, trace: &Trace) -> Option<f32> {
        let offset = trace.at.xz() - self.at;
        let is_on = offset.norm() < TORSO_METRES
            && offset.perp(&self.onward).abs() < 0.13
            && offset.dot(&self.onward) < 0.0;
        Some(self.eyes.y - trace.at.y)
            .filter(|below| is_on && trace.lost == 0.0 && (0.1..0.95).contains(below))
    }
}

impl Touch {
    /// The act that is completed in this frame, with the hands that should feel it.
    /// `is_holding` says which hands are taken up with a prop.
    pub fn update(
        &mut self,
        tracking: &Tracking,
        is_holding: [bool; 2],
        setting: &Setting,
        seconds: f32,
    ) -> Option<(Act, [bool; 2])> {
        if tracking.has_jumped {
            *self = Touch {
                spent: self.spent,
                ..Touch::default()
            };
        }
        for (trace, hand) in self.traces.iter_mut().zip(tracking.hands) {
            Trace::follow(trace, hand, seconds);
            // Someone who has shown one hand for this long has only that one to use.
            trace.take_if(|trace| trace.lost > MEMORY_SECONDS * 4.0);
        }
        let free = [0, 1].map(|side| self.traces[side].filter(|_| !is_holding[side]));
        let sign = self
            .signs
            .read(tracking, &free, setting, seconds)
            .map(|(sign, side)| (Contact::Sign(sign), side));
        let (found, side) = self
            .contact(tracking, &free, setting, seconds)
            .or(sign)
            .unzip();
        self.spent = self
            .spent
            .map(|(spent, absent)| {
                (
                    spent,
                    if found == Some(spent) {
                        0.0
                    } else {
                        absent + seconds
                    },
                )
            })
            .filter(|(_, absent)| *absent < REST_SECONDS);
        self.contact = match (self.contact, found) {
            (Some((was, lasted, _)), Some(now)) if was == now => Some((now, lasted + seconds, 0.0)),
            (Some((was, lasted, absent)), None) if absent + seconds < GRACE_SECONDS => {
                Some((was, lasted, absent + seconds))
            }
            (_, now) => now.map(|now| (now, 0.0, 0.0)),
        };
        let (contact, lasted, _) = self.contact?;
        // Hands and heads go anywhere on their way out of a hug.
        let is_spent =
            |(spent, _): (Contact, f32)| spent == contact || matches!(spent, Contact::Hug(_));
        if lasted < contact.seconds() || self.spent.is_some_and(is_spent) {
            return None;
        }
        self.spent = Some((contact, 0.0));
        let toward =
            |act: &str, who: CharacterId| Act::new(act).toward(&setting.story.character(who).id);
        let act = match contact {
            Contact::Hug(who) => toward("hug", who),
            Contact::Comfort(who) => toward("comfort", who),
            Contact::Kiss(who) => toward("kiss", who),
            Contact::Shove(who) | Contact::Grope(who) => toward("inappropriate", who),
            Contact::Sign(Sign::Nod) => Act::new("agree"),
            Contact::Sign(Sign::Shake) => Act::new("disagree"),
            Contact::Sign(Sign::Wave) => Act::new("greet"),
            Contact::Sign(Sign::Knock) => Act::new("knock"),
            Contact::Sign(Sign::Point(thing)) => {
                Act::new("refer_to").about(setting.story.name_of(Entity::Thing(thing)))
            }
        };
        Some((
            act,
            [0, 1].map(|hand| side.flatten() == Some(hand) || matches!(contact, Contact::Hug(_))),
        ))
    }

    fn contact(
        &mut self,
        tracking: &Tracking,
        free: &[Option<Trace>; 2],
        setting: &Setting,
        seconds: f32,
    ) -> Option<(Contact, Option<usize>)> {
        let Setting {
            story, stage, eyes, ..
        } = *setting;
        self.stillness.resize(3 + eyes.len(), None);
        let own = [0, 1].map(|side| self.traces[side].map_or(tracking.head, |trace| trace.at));
        let [left, right, head] = [(0, own[0]), (1, own[1]), (2, tracking.head)]
            .map(|(slot, at)| Stillness::follow(&mut self.stillness[slot], at, seconds));
        let mut found = None;
        for who in story.character_ids() {
            let body = stage.body(who);
            let settled = Stillness::follow(
                &mut self.stillness[3 + who.index()],
                Point3::new(body.position.x, 0.0, body.position.y),
                seconds,
            );
            let front = set::forward(body.heading);
            let onward = (body.position - tracking.head.xz())
                .try_normalize(1e-3)
                .unwrap_or(-front);
            let figure = Figure {
                who,
                at: body.position,
                eyes: eyes[who.index()],
                front,
                onward,
            };
            // The visitor must have moved since they did.
            let is_meant =
                |still: f32| settled > SETTLING_SECONDS && still < settled.min(INTENT_SECONDS);
            let hands = || {
                free.iter()
                    .enumerate()
                    .filter_map(|(side, trace)| Some((side, trace.as_ref()?)))
            };
            let is_pushing = |trace: &Trace| {
                trace.velocity.xz().dot(&onward) > SHOVE_METRES_A_SECOND
                    && trace.hand.normal.xz().dot(&onward) > 0.5
            };
            let is_private = |below: f32| (0.3..0.47).contains(&below) || below > 0.7;
            let shove =
                hands().find(|(_, trace)| figure.on_torso(trace).is_some() && is_pushing(trace));
            let comfort =
                hands().find(|(_, trace)| figure.is_comforted(trace) && settled > SETTLING_SECONDS);
            let grope = hands().find(|(side, trace)| {
                figure.on_torso(trace).is_some_and(is_private) && is_meant([left, right][*side])
            });
            let by_hand = |hand: Option<(usize, &Trace)>, contact: fn(CharacterId) -> Contact| {
                Some((contact(figure.who), Some(hand?.0)))
            };
            let is_kissing = figure.is_kissed(tracking) && is_meant(head);
            let hug = figure
                .is_hugged(&self.traces, tracking)
                .then_some((Contact::Hug(who), None));
            found = found
                .or(hug)
                .or(is_kissing.then_some((Contact::Kiss(who), None)))
                .or(by_hand(shove, Contact::Shove))
                .or(by_hand(comfort, Contact::Comfort))
                .or(by_hand(grope, Contact::Grope));
        }
        found
    }
}
