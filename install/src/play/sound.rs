//! Follows a visit with its voices, effects and music, each from where it is.

use std::sync::mpsc::{self, Sender, SyncSender};

use nalgebra::{Point2, Point3, Vector3};
use nightcap_audio::{BEDS, CHANNELS, Clip, Placement, Tap, effects};
use nightcap_content::Shelf;
use nightcap_drama::{Entity, Event, Happening, Role, Sound, Speech, Time, Verb, Visit};

use super::health::Notes;
use super::speakers::{self, Levels, Order, Recording};
use super::telling::Telling;

/// Each character has a channel before this one, which is the plain voice's. The rest are for effects.
const PLAIN_VOICE: usize = 16;
const FIRST_EFFECT: usize = PLAIN_VOICE + 1;
const STRIDE_METRES: f32 = 0.55;
/// The share of a pouring after which the drink is running.
const POURING: f32 = 0.42;
/// A director hears the doll's house from no further than this.
const FURTHEST_FOR_DIRECTOR_METRES: f32 = 2.0;

/// What one character has last been heard doing.
#[derive(Clone, Copy)]
struct Source {
    speech: Option<Speech>,
    footfall: Point2<f32>,
    poured: Option<Time>,
}

pub struct Soundtrack {
    orders: SyncSender<Order>,
    levels: Levels,
    sources: Vec<Source>,
    next_effect: usize,
}

fn placement(point: Point3<f32>, visit: &Visit) -> Placement {
    let (stage, visitor, is_overhead) = (
        visit.stage(),
        &visit.stage().visitor,
        visit.role() == Role::Director,
    );
    let offset = (point - visitor.head).cap_magnitude(if is_overhead {
        FURTHEST_FOR_DIRECTOR_METRES
    } else {
        f32::MAX
    });
    let right = visitor
        .gaze
        .cross(&Vector3::y())
        .try_normalize(1e-4)
        .unwrap_or(Vector3::x());
    Placement {
        offset: [
            offset.dot(&right),
            offset.dot(&right.cross(&visitor.gaze)),
            offset.dot(&visitor.gaze),
        ],
        is_muffled: !is_overhead
            && !stage.is_in_sight(visit.story(), visitor.head.xz(), point.xz()),
    }
}

/// The calm music gives way to the tense as the evening turns. Levels move in steps, which the mixer smooths.
pub fn beds(visit: &Visit) -> [f32; BEDS] {
    let strain = if visit.ending().is_some() {
        0.0
    } else {
        (visit.tension() / 5.0).round() / 20.0
    };
    [
        1.0,
        (1.3 - strain * 2.2).clamp(0.0, 1.0),
        (strain * 2.2 - 0.9).clamp(0.0, 1.0),
    ]
}

impl Soundtrack {
    pub fn start(notes: Notes, taps: Sender<Tap>) -> Soundtrack {
        let (orders, queue) = mpsc::sync_channel(1024);
        std::thread::spawn(move || speakers::serve(&queue, &notes, &taps));
        Soundtrack {
            orders,
            levels: Levels::default(),
            sources: Vec::new(),
            next_effect: 0,
        }
    }

    /// The frame never waits for sound.
    fn send(&self, order: Order) -> bool {
        self.orders.try_send(order).is_ok()
    }

    pub fn set(&mut self, levels: Levels) {
        if levels != self.levels && self.send(Order::Levels(levels)) {
            self.levels = levels;
        }
    }

    /// Silences what is left of the last visit.
    pub fn start_afresh(&mut self) {
        self.sources.clear();
        self.send(Order::StopAll);
    }

    fn effect(&mut self, effect: fn() -> Clip, at: Point3<f32>, visit: &Visit) {
        self.next_effect = (self.next_effect + 1) % (CHANNELS - FIRST_EFFECT);
        self.send(Order::Place(
            FIRST_EFFECT + self.next_effect,
            placement(at, visit),
        ));
        self.send(Order::Effect(FIRST_EFFECT + self.next_effect, effect));
    }

    /// Starts and stops sounds as the stage has them.
    pub fn follow(&mut self, telling: &Telling) {
        let (visit, now) = (telling.visit(), telling.time());
        let (story, stage) = (visit.story(), visit.stage());
        for id in story.character_ids() {
            let (channel, body) = (id.index(), stage.body(id));
            if self.sources.len() == channel {
                self.sources.push(Source {
                    speech: None,
                    footfall: body.position,
                    poured: None,
                });
            }
            let was = self.sources[channel];
            self.sources[channel].speech = body.speech;
            if body.speech.is_some() || was.speech.is_some() {
                self.send(Order::Place(
                    channel,
                    placement(stage.focus(story, Entity::Character(id)), visit),
                ));
            }
            self.speak(channel, was.speech, body.speech, telling);
            if (body.position - was.footfall).norm() > STRIDE_METRES {
                self.sources[channel].footfall = body.position;
                self.effect(
                    effects::footstep,
                    Point3::new(body.position.x, 0.0, body.position.y),
                    visit,
                );
            }
            let pouring = body
                .action
                .filter(|action| action.what == Verb::Pour && Some(action.started) != was.poured);
            if let Some(action) = pouring.filter(|action| {
                now > action.started.seconds() + (action.ends - action.started).seconds() * POURING
            }) {
                self.sources[channel].poured = Some(action.started);
                self.effect(
                    effects::pour,
                    stage.focus(story, action.object.unwrap_or(Entity::Character(id))),
                    visit,
                );
            }
        }
        telling
            .events
            .iter()
            .for_each(|event| self.note(event, visit));
    }

    fn speak(&self, channel: usize, was: Option<Speech>, is: Option<Speech>, telling: &Telling) {
        let (production, now) = (&telling.production, telling.time());
        let order = match (was, is) {
            (_, Some(speech))
                if was
                    .is_none_or(|was| (was.line, was.started) != (speech.line, speech.started)) =>
            {
                // After a slow frame a line is better late than without its first word.
                let late = Some(now - speech.started.seconds())
                    .filter(|late| *late > 1.0)
                    .unwrap_or(0.0);
                let shelved = || {
                    Recording::Shelved(
                        production.shelf.clone(),
                        production.story.line(speech.line).id.clone(),
                    )
                };
                let named = telling
                    .naming
                    .take(speech.line)
                    .map(|(_, bytes)| Recording::Fresh(bytes.clone()));
                let recording =
                    named.or_else(|| production.is_recorded[speech.line.index()].then(shelved));
                recording.map_or(Order::Stop(channel), |recording| {
                    Order::Line(channel, recording, late)
                })
            }
            (Some(was), None)
                if was.is_cut
                    || was.ends.seconds() > now + 0.1
                    || telling.line(was.line).0.seconds > now - was.started.seconds() + 0.25 =>
            {
                Order::Stop(channel)
            }
            _ => return,
        };
        self.send(order);
    }

    fn note(&mut self, event: &Event, visit: &Visit) {
        if let Happening::PlainLine { id, .. } = event.what {
            self.send(Order::Place(
                PLAIN_VOICE,
                Placement {
                    offset: [0.0, 0.0, 1.0],
                    is_muffled: false,
                },
            ));
            self.send(Order::Line(
                PLAIN_VOICE,
                Recording::Shelved(Shelf::care(), id.into()),
                0.0,
            ));
        }
        let (effect, at): (fn() -> Clip, _) = match &event.what {
            Happening::Sound {
                sound: Sound::Knock,
                at,
            } => (effects::knock, at),
            Happening::Sound {
                sound: Sound::Phone,
                at,
            } => (effects::phone, at),
            Happening::Sound {
                sound: Sound::Clink,
                at,
            } => (effects::clink, at),
            Happening::Action {
                action: Verb::Close,
                object,
                ..
            } => (effects::latch, object),
            Happening::Visitor {
                acts, text: None, ..
            } => match acts.first() {
                Some(act) if act.act == "knock" => (effects::knock, &act.topic),
                Some(act) if act.act == "put" => (effects::thud, &act.topic),
                _ => return,
            },
            _ => return,
        };
        let (story, stage) = (visit.story(), visit.stage());
        let named = at.as_deref().and_then(|name| story.find(name));
        self.effect(
            effect,
            named.map_or(stage.visitor.head + stage.visitor.gaze * 0.4, |at| {
                stage.focus(story, at)
            }),
            visit,
        );
    }
}
