//! Works out what a visit sounds like: its voices, effects and music, each from where it is.

use nalgebra::{Point2, Point3, Vector3};
use nightcap_audio::{BEDS, CHANNELS, Clip, Placement, effects};
use nightcap_drama::{
    ActName, CharacterId, Entity, Event, Happening, Role, Sound, Speech, Time, Topic, Verb, Visit,
};
use nightcap_library::StoryFiles;

use super::live_visit::LiveVisit;
use super::sound::{Recording, SoundOrder};

/// Each character has a channel before this one, which is for the plain voice of a hold.
const PLAIN_VOICE_CHANNEL: usize = 16;
/// The channels from here on are for effects, which take them in turn.
const FIRST_EFFECT_CHANNEL: usize = PLAIN_VOICE_CHANNEL + 1;
const STRAIGHT_AHEAD: Placement = Placement {
    offset: [0.0, 0.0, 1.0],
    is_muffled: false,
};

const STRIDE_METRES: f32 = 0.55;
/// The share of a pouring after which the drink is running.
const POURING_SHARE: f32 = 0.42;
/// A director hears the doll's house from no further than this.
const FURTHEST_FOR_DIRECTOR_METRES: f32 = 2.0;
/// A sound that names no place comes from this far before the visitor's eyes.
const AT_HAND_METRES: f32 = 0.4;

/// After a slow frame, a line is better late by up to this than without its first word.
const MOST_LATE_SECONDS: f32 = 1.0;
/// A line that leaves the stage this long before its planned end was broken off.
const EARLY_END_SECONDS: f32 = 0.1;
/// So was one whose recording still has this long to run.
const UNPLAYED_TAIL_SECONDS: f32 = 0.25;

/// What one character was last heard doing.
#[derive(Clone, Copy)]
struct Source {
    speech: Option<Speech>,
    last_footfall: Point2<f32>,
    /// The start of the latest pouring that has had its sound.
    last_pouring: Option<Time>,
}

/// Compares the stage with what is sounding, and gives the orders that make them agree.
#[derive(Default)]
pub(super) struct Soundtrack {
    /// By each character's index, which is also their channel.
    sources: Vec<Source>,
    effect_turn: usize,
    /// Kept between frames, so that a frame does not allocate.
    orders: Vec<SoundOrder>,
}

impl Soundtrack {
    /// Silences what is left of the last visit.
    pub fn start_afresh(&mut self) -> SoundOrder {
        self.sources.clear();
        SoundOrder::StopAll
    }

    /// Starts, moves and stops sounds as the latest frame calls for.
    pub fn follow(&mut self, live: &LiveVisit) -> impl Iterator<Item = SoundOrder> {
        let visit = live.visit();
        for character in visit.story().character_ids() {
            if self.sources.len() == character.index() {
                self.sources.push(Source {
                    speech: None,
                    last_footfall: visit.stage().body(character).position,
                    last_pouring: None,
                });
            }
            self.follow_voice(character, live);
            self.follow_feet(character, visit);
            self.follow_pouring(character, live);
        }
        for event in live.frame_events() {
            self.follow_event(event, visit);
        }
        self.orders.drain(..)
    }

    fn follow_voice(&mut self, character: CharacterId, live: &LiveVisit) {
        let visit = live.visit();
        let channel = character.index();
        let speech = visit.stage().body(character).speech;
        let before = std::mem::replace(&mut self.sources[channel].speech, speech);
        if speech.is_some() || before.is_some() {
            let mouth = point_of(Entity::Character(character), visit);
            let order = SoundOrder::Place(channel, placement(mouth, visit));
            self.orders.push(order);
        }
        match (before, speech) {
            (Some(before), Some(speech)) if is_same_speech(before, speech) => {}
            (_, Some(speech)) => self.orders.push(start_line(channel, speech, live)),
            (Some(before), None) if was_broken_off(before, live) => {
                self.orders.push(SoundOrder::Stop(channel));
            }
            (_, None) => {}
        }
    }

    fn follow_feet(&mut self, character: CharacterId, visit: &Visit) {
        let position = visit.stage().body(character).position;
        let source = &mut self.sources[character.index()];
        if (position - source.last_footfall).norm() > STRIDE_METRES {
            source.last_footfall = position;
            let floor = Point3::new(position.x, 0.0, position.y);
            self.play_effect(effects::footstep, floor, visit);
        }
    }

    fn follow_pouring(&mut self, character: CharacterId, live: &LiveVisit) {
        let visit = live.visit();
        let source = &mut self.sources[character.index()];
        let Some(action) = visit.stage().body(character).action else {
            return;
        };
        if action.what != Verb::Pour || source.last_pouring == Some(action.started) {
            return;
        }
        let length = (action.ends - action.started).seconds();
        if live.time() > action.started.seconds() + length * POURING_SHARE {
            source.last_pouring = Some(action.started);
            let glass = action.object.unwrap_or(Entity::Character(character));
            self.play_effect(effects::pour, point_of(glass, visit), visit);
        }
    }

    fn follow_event(&mut self, event: &Event, visit: &Visit) {
        if let Happening::PlainLine { id, .. } = event.what {
            let channel = PLAIN_VOICE_CHANNEL;
            self.orders.push(SoundOrder::Place(channel, STRAIGHT_AHEAD));
            self.orders.push(SoundOrder::PlayLine {
                channel,
                recording: Recording::Stored(StoryFiles::care(), id.into()),
                skipped_seconds: 0.0,
            });
        }
        let Some((effect, place)) = effect_of(&event.what) else {
            return;
        };
        let visitor = &visit.stage().visitor;
        let point = match place.and_then(|name| visit.story().find(name)) {
            Some(entity) => point_of(entity, visit),
            None => visitor.head + visitor.gaze * AT_HAND_METRES,
        };
        self.play_effect(effect, point, visit);
    }

    fn play_effect(&mut self, effect: MakeClip, point: Point3<f32>, visit: &Visit) {
        self.effect_turn = (self.effect_turn + 1) % (CHANNELS - FIRST_EFFECT_CHANNEL);
        let channel = FIRST_EFFECT_CHANNEL + self.effect_turn;
        let placement = placement(point, visit);
        self.orders.push(SoundOrder::Place(channel, placement));
        self.orders.push(SoundOrder::PlayEffect(channel, effect));
    }
}

type MakeClip = fn() -> Clip;

/// The sound that goes with a happening, and the name of the place where it is made.
fn effect_of(happening: &Happening) -> Option<(MakeClip, Option<&str>)> {
    match happening {
        Happening::Sound { sound, at } => {
            let effect = match sound {
                Sound::Knock => effects::knock,
                Sound::Phone => effects::phone,
                Sound::Clink => effects::clink,
            };
            Some((effect, at.as_deref()))
        }
        Happening::Action {
            action: Verb::Close,
            object,
            ..
        } => Some((effects::latch, object.as_deref())),
        Happening::Visitor {
            acts, text: None, ..
        } => {
            let act = acts.first()?;
            let effect = match act.name {
                ActName::Knock => effects::knock,
                ActName::Put => effects::thud,
                _ => return None,
            };
            Some((effect, act.topic.as_ref().map(Topic::word)))
        }
        _ => None,
    }
}

fn is_same_speech(one: Speech, other: Speech) -> bool {
    one.line == other.line && one.started == other.started
}

/// A line that has no recording only silences the one before it.
fn start_line(channel: usize, speech: Speech, live: &LiveVisit) -> SoundOrder {
    let playable = live.playable();
    let recording = if let Some(named) = live.named_take(speech.line) {
        Recording::Named(named.bytes.clone())
    } else if playable.is_recorded[speech.line.index()] {
        let id = playable.story.line(speech.line).id.clone();
        Recording::Stored(playable.story_files.clone(), id)
    } else {
        return SoundOrder::Stop(channel);
    };
    let late = live.time() - speech.started.seconds();
    SoundOrder::PlayLine {
        channel,
        recording,
        skipped_seconds: if late > MOST_LATE_SECONDS { late } else { 0.0 },
    }
}

/// A line that merely came to its end is left to ring out.
fn was_broken_off(speech: Speech, live: &LiveVisit) -> bool {
    let now = live.time();
    let (timing, _) = live.line(speech.line);
    let played_seconds = now - speech.started.seconds();
    speech.is_cut
        || speech.ends.seconds() > now + EARLY_END_SECONDS
        || timing.seconds > played_seconds + UNPLAYED_TAIL_SECONDS
}

fn point_of(entity: Entity, visit: &Visit) -> Point3<f32> {
    visit.stage().focus(visit.story(), entity)
}

/// Where a point of the set is for the visitor's ears, and whether a wall is in the way.
fn placement(point: Point3<f32>, visit: &Visit) -> Placement {
    let stage = visit.stage();
    let head = stage.visitor.head;
    let is_overhead = visit.role() == Role::Director;
    let mut offset = point - head;
    if is_overhead {
        offset = offset.cap_magnitude(FURTHEST_FOR_DIRECTOR_METRES);
    }
    let ahead = stage.visitor.gaze;
    let right = ahead.cross(&Vector3::y()).try_normalize(1e-4);
    let right = right.unwrap_or(Vector3::x());
    let up = right.cross(&ahead);
    Placement {
        offset: [offset.dot(&right), offset.dot(&up), offset.dot(&ahead)],
        is_muffled: !is_overhead && !stage.is_in_sight(visit.story(), head.xz(), point.xz()),
    }
}

/// The levels of the city and the two kinds of music. Calm gives way to tense as the evening turns.
pub(super) fn beds(visit: &Visit) -> [f32; BEDS] {
    // Tension, from 0 to 100, counts in steps of 5, so that the levels seldom change.
    let strain = match visit.ending() {
        Some(_) => 0.0,
        None => (visit.tension() / 5.0).round() / 20.0,
    };
    let city = 1.0;
    let calm = (1.3 - strain * 2.2).clamp(0.0, 1.0);
    let tense = (strain * 2.2 - 0.9).clamp(0.0, 1.0);
    [city, calm, tense]
}
