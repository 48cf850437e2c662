//! Decides what each hand makes for: an action, then a gesture, then what it holds, then talk, then rest.

use std::ops::Range;

use nalgebra::{Point3, Rotation2, Vector2, Vector3};
use nightcap_drama::set::{self, PieceKind};
use nightcap_drama::{CharacterId, Doing, Entity, Gesture, Stage, Story, ThingId, Verb};

use super::arms::Aim;
use super::repertoire::{HandKey, Key, Repertoire};
use super::spring::{chance, smoothstep, wander};
use super::{Actor, Cue};

const RIGHT: usize = 1;
/// The shares of a pouring during which the bottle is in the hand, and during which it is tipped.
pub(crate) const LIFTED: Range<f32> = 0.22..0.92;
pub(crate) const TIPPED: Range<f32> = 0.34..0.7;
/// The share of a hug during which the hands are on the other's back.
const CLASPED: Range<f32> = 0.22..0.78;
const HUGGING_METRES: f32 = 0.27;
const HANDLING_METRES: f32 = 0.36;
const LONGEST_STEP_IN_METRES: f32 = 0.4;
const TOE_ROOM_METRES: f32 = 0.17;
/// The share of lines in which a speaker with nothing else to do talks with a hand.
const TALKING_WITH_HANDS: f32 = 0.6;

pub(crate) fn progress<What>(doing: &Doing<What>, time: f32) -> f32 {
    (time - doing.started.seconds()) / (doing.ends - doing.started).seconds().max(0.01)
}

/// The gesture whose keys an action borrows.
fn gesture_of(action: &Doing<Verb>) -> Option<Doing<Gesture>> {
    let Doing {
        object,
        point,
        manner,
        started,
        ends,
        ..
    } = *action;
    (action.what == Verb::Hug).then_some(Doing {
        what: Gesture::Embrace,
        object,
        point,
        manner,
        started,
        ends,
    })
}

/// The keys of the head's gesture and of the arms', where they are under way.
pub(super) fn keys<'a>(
    repertoire: &'a Repertoire,
    cue: &Cue,
) -> [Option<(&'a Key, Doing<Gesture>)>; 2] {
    let [head, arms] = cue.body.gestures;
    // A phone stays at the ear for as long as it is in the hand.
    let is_phoning = |doing: &Doing<Gesture>| {
        doing.what == Gesture::ToEar && cue.is_holding && cue.body.action.is_none()
    };
    [head, cue.body.action.as_ref().and_then(gesture_of).or(arms)].map(|doing| {
        let doing = doing?;
        Some((
            repertoire.key(
                doing.what,
                if is_phoning(&doing) {
                    0.5
                } else {
                    progress(&doing, cue.time)
                },
            )?,
            doing,
        ))
    })
}

impl Actor {
    /// Keeps each thing in the hand that took it.
    pub(super) fn sort_hands(&mut self, cue: &Cue) {
        let me = Entity::Character(self.id);
        for slot in &mut self.holding {
            slot.take_if(|thing| cue.stage.thing(*thing).holder != Some(me));
        }
        for thing in cue.stage.held_by(me) {
            if !self.holding.contains(&Some(thing)) {
                self.holding[self.free_hand()] = Some(thing);
            }
        }
    }

    fn free_hand(&self) -> usize {
        if self.holding[RIGHT].is_none() {
            RIGHT
        } else {
            1 - RIGHT
        }
    }

    pub(super) fn aims(
        &mut self,
        repertoire: &Repertoire,
        cue: &Cue,
        clasped: Option<CharacterId>,
    ) -> [Aim; 2] {
        let hand = |name: &str| repertoire.hands[name];
        let plain = |key: HandKey, rate: f32| Aim {
            key,
            nudge: Vector3::zeros(),
            grip: None,
            rate,
        };
        let mut aims = [0, 1].map(|side| {
            let mut aim = plain(
                hand(if self.holding[side].is_some() {
                    "carry"
                } else if cue.body.seat.is_some() {
                    "lap"
                } else {
                    "rest"
                }),
                7.0,
            );
            let swing = self.feet.stride(self.heading.value.x) * if side == 0 { -1.0 } else { 1.0 };
            let swing = if self.holding[side].is_some() || cue.body.seat.is_some() {
                0.0
            } else {
                swing
            };
            aim.nudge = Vector3::new(
                0.0,
                swing.abs() * 0.04,
                swing * 0.42 + wander(self.seed + 7 + side as u32, cue.time / 3.0) * 0.012,
            );
            // An arm hangs straight down, however far the chest leans.
            let lean = self.carriage.value.y.max(0.0).to_radians() * 0.8;
            if self.holding[side].is_none() && cue.body.seat.is_none() {
                aim.nudge += Vector3::new(0.0, 1.0 - lean.cos(), lean.sin()) * -aim.key.wrist[1];
            }
            aim
        });
        let main = self.free_hand();
        let is_idle = cue.body.speech.is_none()
            && cue.body.seat.is_none()
            && self.holding == [None; 2]
            && self.position.velocity.norm() < 0.1;
        if let Some(key) = repertoire
            .postures
            .get(cue.body.face.main.word())
            .filter(|_| is_idle)
        {
            for (side, name) in key.hands(main) {
                aims[side] = plain(hand(name), 4.5);
            }
        }
        if let Some(speech) = cue
            .body
            .speech
            .filter(|speech| !speech.is_cut && (speech.ends - speech.started).seconds() > 1.2)
        {
            let luck = chance(self.seed, speech.line.index() as u32);
            let side = if self.holding == [None; 2] && luck < TALKING_WITH_HANDS / 3.0 {
                1 - main
            } else {
                main
            };
            if luck < TALKING_WITH_HANDS && self.holding[side].is_none() {
                aims[side] = plain(
                    hand(if wander(self.seed + 3, cue.time) > 0.0 {
                        "talk"
                    } else {
                        "talk_wide"
                    }),
                    7.5,
                );
                aims[side].nudge.y = if cue.is_stressing() {
                    -0.04
                } else {
                    0.012 * wander(self.seed + 4, cue.time * 3.0)
                };
            }
        }
        if let [_, Some((key, doing))] = keys(repertoire, cue) {
            let filled = self
                .holding
                .iter()
                .rposition(Option::is_some)
                .filter(|_| matches!(doing.what, Gesture::RaiseGlass | Gesture::ToEar));
            let main = filled.unwrap_or(main);
            for (side, name) in key
                .hands(main)
                .filter(|(side, _)| self.holding[*side].is_none() || Some(*side) == filled)
            {
                aims[side] = plain(
                    hand(name),
                    (9.0 * doing.manner.pace() * doing.manner.force().sqrt()).min(10.5),
                );
            }
            if let Some(object) = doing.object.filter(|_| doing.what == Gesture::Point) {
                let (shoulder, chest) = self.pose.0[self.rig.spine[2]];
                let way =
                    (chest.inverse() * (cue.stage.focus(cue.story, object) - shoulder)).normalize();
                let way = Vector3::new(
                    way.x * self.rig.sides[main].sign,
                    way.y - 0.1,
                    way.z.max(0.15),
                );
                (aims[main].key.wrist, aims[main].key.fingers) = (
                    (way * 0.42 + Vector3::new(0.16, -0.08, 0.0)).into(),
                    way.into(),
                );
            }
        }
        if let Some(partner) = clasped {
            let (eyes, onward) = (
                cue.eyes[partner.index()],
                (cue.stage.body(partner).position - cue.body.position).normalize(),
            );
            for (side, aim) in aims.iter_mut().enumerate() {
                let sign = self.rig.sides[side].sign;
                let at =
                    eyes.xz() + onward * 0.13 + Vector2::new(onward.y, -onward.x) * sign * 0.09;
                let height = eyes.y.min(cue.eyes[self.id.index()].y) - 0.42 + sign * 0.05;
                aim.grip = Some(Point3::new(at.x, height, at.y));
            }
        }
        self.acting_hand =
            cue.body
                .action
                .filter(|action| !matches!(action.what, Verb::Sit | Verb::Stand | Verb::Hug))
                .map(|action| {
                    let holds_it = self.holding.iter().position(|thing| {
                        thing.is_some() && thing.map(Entity::Thing) == action.object
                    });
                    let side = self
                        .acting_hand
                        .filter(|(started, _)| *started == action.started)
                        .map_or(holds_it.unwrap_or(main), |(_, side)| side);
                    if is_reaching(&action, cue.time) {
                        let is_tipping = action.what == Verb::Pour
                            && TIPPED.contains(&progress(&action, cue.time));
                        let key = if is_tipping {
                            "pour"
                        } else if holds_it.is_some() || action.what == Verb::Pour {
                            "carry"
                        } else {
                            "reach"
                        };
                        aims[side] = match action.what {
                            Verb::Drink => plain(hand("drink"), 6.0),
                            _ => Aim {
                                grip: reach_point(&action, cue),
                                ..plain(hand(key), 9.0)
                            },
                        };
                    }
                    (action.started, side)
                });
        aims
    }
}

/// A hug between this character and another, by either of them, and the other.
fn embraced(cue: &Cue) -> Option<(Doing<Verb>, CharacterId)> {
    cue.story.character_ids().find_map(|hugger| {
        let action = cue
            .stage
            .body(hugger)
            .action
            .filter(|action| action.what == Verb::Hug)?;
        let Entity::Character(hugged) = action.object? else {
            return None;
        };
        let is_me =
            |(one, _): &(CharacterId, CharacterId)| std::ptr::eq(cue.stage.body(*one), cue.body);
        Some((
            action,
            [(hugger, hugged), (hugged, hugger)]
                .into_iter()
                .find(is_me)?
                .1,
        ))
    })
}

/// The other, while this character holds them in a hug.
pub(super) fn clasped(repertoire: &Repertoire, cue: &Cue) -> Option<CharacterId> {
    let is_embracing =
        keys(repertoire, cue)[1].is_some_and(|(_, doing)| doing.what == Gesture::Embrace);
    let (action, partner) = embraced(cue)?;
    (is_embracing && CLASPED.contains(&progress(&action, cue.time))).then_some(partner)
}

/// Someone who is hugged turns to meet it.
pub(super) fn heading(cue: &Cue) -> f32 {
    let other = embraced(cue)
        .filter(|_| cue.body.seat.is_none())
        .map(|(_, other)| cue.stage.body(other).position);
    cue.body.heading
        + other.map_or(0.0, |other| {
            set::turn(cue.body.heading, set::heading(other - cue.body.position))
        })
}

/// The story keeps people a little way from things. For a reach or a hug they close that gap, as far
/// as the furniture lets them, straight on or along its edge.
pub(super) fn step_in(cue: &Cue) -> Vector2<f32> {
    let reach = cue
        .body
        .action
        .filter(|action| is_reaching(action, cue.time) && cue.body.seat.is_none());
    let hug = embraced(cue)
        .filter(|_| reach.is_some())
        .map(|(_, partner)| {
            // A little to one side, so that the heads pass each other.
            let (partner, ahead) = (
                cue.stage.body(partner).position,
                set::forward(cue.body.heading),
            );
            (
                partner + Vector2::new(ahead.y, -ahead.x) * 0.3,
                HUGGING_METRES + 0.07,
            )
        });
    let handled = reach.filter(|action| {
        matches!(
            action.what,
            Verb::Take | Verb::Put | Verb::Pour | Verb::Open | Verb::Close
        )
    });
    let Some((goal, metres)) = hug.or_else(|| Some((handled?.point?.xz(), HANDLING_METRES))) else {
        return Vector2::zeros();
    };
    let (here, offset) = (cue.body.position, goal - cue.body.position);
    let most = offset.cap_magnitude((offset.norm() - metres).clamp(0.0, LONGEST_STEP_IN_METRES));
    let is_clear = |step: &Vector2<f32>| {
        cue.story
            .set
            .pieces
            .iter()
            .all(|piece| !piece.is_solid() || piece.distance_to(here + step) > TOE_ROOM_METRES)
    };
    let longest = |radians: f32| {
        (1..=8)
            .rev()
            .map(|eighths| Rotation2::new(radians) * most * eighths as f32 / 8.0)
            .find(is_clear)
    };
    let steps = [0.0, 0.6, -0.6].into_iter().filter_map(longest);
    steps
        .min_by(|a, b| (offset - a).norm().total_cmp(&(offset - b).norm()))
        .unwrap_or_default()
}

pub(super) fn is_reaching(action: &Doing<Verb>, time: f32) -> bool {
    progress(action, time)
        < match action.what {
            Verb::Take | Verb::Put => 0.58,
            Verb::Pour => LIFTED.end + 0.02,
            _ => 0.78,
        }
}

/// The bottle that stands by a cup, if one does and both are free.
pub(crate) fn bottle_for(
    action: &Doing<Verb>,
    story: &Story,
    stage: &Stage,
) -> Option<(ThingId, ThingId)> {
    let (Verb::Pour, Some(Entity::Thing(cup))) = (action.what, action.object) else {
        return None;
    };
    let bottles = story
        .set
        .pieces
        .iter()
        .filter(|piece| piece.kind == PieceKind::Bottle);
    let mut things = bottles.filter_map(|piece| {
        story.thing_ids().find(|id| {
            piece
                .name
                .as_ref()
                .is_some_and(|name| name.eq_ignore_ascii_case(story.name_of(Entity::Thing(*id))))
        })
    });
    let is_by = |id: &ThingId| {
        [*id, cup]
            .iter()
            .all(|id| stage.thing(*id).holder.is_none())
            && (stage.thing(*id).position - stage.thing(cup).position).norm() < 0.7
    };
    things.find(is_by).zip(Some(cup))
}

/// Where the hand's grip goes for an action.
pub(super) fn reach_point(action: &Doing<Verb>, cue: &Cue) -> Option<Point3<f32>> {
    let (story, stage) = (cue.story, cue.stage);
    let gripped = |thing: ThingId| {
        stage.thing(thing).position + Vector3::y() * story.size_of(thing).y * super::GRIP_HEIGHT
    };
    if let Some((bottle, cup)) = bottle_for(action, story, stage) {
        // Tipped, the bottle's mouth is over the cup.
        let ahead = set::forward(cue.body.heading);
        let beside = Vector3::new(-ahead.y, 0.0, ahead.x)
            * story.size_of(bottle).y
            * (1.0 - super::GRIP_HEIGHT);
        let above =
            stage.thing(cup).position + Vector3::y() * (story.size_of(cup).y + 0.07) + beside;
        let through = progress(action, cue.time);
        return Some(
            gripped(bottle).lerp(
                &above,
                smoothstep((through - LIFTED.start) / 0.12)
                    .min(smoothstep((LIFTED.end - 0.04 - through) / 0.14)),
            ),
        );
    }
    let lift = match (action.what, action.object) {
        (Verb::Take | Verb::Put | Verb::Pour, Some(Entity::Thing(thing)))
            if action.what == Verb::Put
                || stage.thing(thing).holder.is_none()
                || action.what == Verb::Take =>
        {
            story.size_of(thing).y * super::GRIP_HEIGHT
        }
        (Verb::Comfort, _) => -0.25,
        (Verb::Open | Verb::Close | Verb::Give, _) | (Verb::Take, None) => 0.0,
        _ => return None,
    };
    Some(action.point? + Vector3::y() * lift)
}
