//! Speaks a line, breaks it off when the floor is lost, and takes it up again.

use rand::seq::IndexedRandom;

use super::cutting::cut;
use super::estimate::LINE_GAP;
use super::frame::{Frame, Status};
use super::pose;
use crate::event::{Cause, Happening};
use crate::stage::Speech;
use crate::story::{Entity, Line, Resource, Speak, Story};
use crate::units::{CharacterId, LineId, RunId, StepId, Time, Turn};
use crate::world::{Floor, SpokenLine, World};

/// After a line, its strand has this long to start another before a different one may speak.
const KEPT_FLOOR: Time = Time::millis(1200);
/// How much of a line another may talk over. A reply to the visitor can wait this long for it.
const OVERLAP: Time = Time::millis(280);
/// After this many cuts the speaker lets the line go.
const MOST_CUTS: usize = 3;

#[derive(Clone, Debug)]
pub(crate) struct Speaking {
    step: StepId,
    run: RunId,
    phase: Phase,
    cuts: usize,
    /// The latest reaction that there had been when it was last begun.
    begun_after: Turn,
    pub is_suspended: bool,
}

#[derive(Clone, Copy, Debug)]
enum Phase {
    Waiting,
    Saying(Delivery),
    Breathing { until: Time },
}

/// One go at saying the line, or at leading back into it.
#[derive(Clone, Copy, Debug)]
struct Delivery {
    line: LineId,
    started: Time,
    is_bridge: bool,
    /// How many of the poses within the line have been struck.
    poses_struck: usize,
}

impl Speaking {
    pub(super) fn new(step: StepId, run: RunId) -> Speaking {
        Speaking {
            step,
            run,
            phase: Phase::Waiting,
            cuts: 0,
            begun_after: Turn::BEAT,
            is_suspended: false,
        }
    }

    pub(super) fn tick(&mut self, speak: &Speak, world: &mut World, frame: &Frame) -> Status {
        let Some(who) = speak.who.character(frame.arguments) else {
            return Status::Failed;
        };
        match self.phase {
            Phase::Waiting => {
                if self.may_begin(who, world, frame) {
                    self.phase = Phase::Saying(self.begin(speak, who, world, frame));
                }
            }
            Phase::Saying(delivery) => self.phase = self.go_on(delivery, speak, who, world, frame),
            Phase::Breathing { .. } => {}
        }
        match self.phase {
            Phase::Breathing { until } if world.now >= until => {
                world.board.release(self.run, world.now);
                Status::Done
            }
            _ => Status::Running,
        }
    }

    /// Claims the speaker's voice, if it is this tree's turn to talk.
    fn claim_voice(&mut self, who: CharacterId, world: &mut World, frame: &Frame) -> bool {
        let now = world.now;
        if !world.board.may_speak(frame.turn, frame.cause, now) {
            return false;
        }
        let lease = frame.lease(self.run, now);
        self.is_suspended =
            !world
                .board
                .claim([(who, Resource::Voice)], lease, now, self.is_suspended);
        !self.is_suspended
    }

    fn may_begin(&mut self, who: CharacterId, world: &mut World, frame: &Frame) -> bool {
        let now = world.now;
        if let (Some(strand), Some(floor)) = (frame.strand, world.board.floor)
            && floor.strand != strand
            && now < floor.until
        {
            return false;
        }
        if !self.claim_voice(who, world, frame) {
            return false;
        }
        // Another's last word may be talked over, but not a line that must be finished.
        let is_in_the_way = |other: Speech| {
            let must_finish = other.runs_on && other.ends > now + OVERLAP;
            !other.is_cut && (other.turn != frame.turn || must_finish)
        };
        let mut others = world.stage.bodies.iter().filter_map(|body| body.speech);
        world.stage.body(who).speech.is_none() && !others.any(is_in_the_way)
    }

    /// The wording for this go: with the visitor's name if that is ready, or the one for after a cut.
    fn wording(&self, speak: &Speak, who: CharacterId, world: &World) -> LineId {
        if self.cuts > 0 {
            return speak.again.unwrap_or(speak.wording).for_speaker(who);
        }
        let named = speak.named.map(|named| named.for_speaker(who));
        let ready = named.filter(|line| world.named.contains_key(line));
        ready.unwrap_or(speak.wording.for_speaker(who))
    }

    fn begin(
        &mut self,
        speak: &Speak,
        who: CharacterId,
        world: &mut World,
        frame: &Frame,
    ) -> Delivery {
        let story = frame.story;
        let now = world.now;
        let was_answered = self.cuts > 0 && world.board.latest_turn != self.begun_after;
        let needs_bridge = was_answered && speak.again.is_none();
        let bridge = needs_bridge
            .then(|| draw_bridge(who, world, story))
            .flatten();
        let line = bridge.unwrap_or_else(|| self.wording(speak, who, world));
        let speech = Speech {
            line,
            started: now,
            ends: now + Time::from_seconds(world.timing(line).seconds) + Time::STEP,
            is_cut: false,
            to: match speak.to {
                Some(term) => term.entity(frame.arguments),
                None => natural_listener(who, world, frame),
            },
            cause: if self.cuts > 0 {
                Cause::Repeat
            } else {
                frame.cause
            },
            owner: self.run,
            turn: frame.turn,
            last_wanted: now,
            runs_on: speak.unbroken,
        };

        let body = world.stage.body_mut(who);
        body.speech = Some(speech);
        if speak.to.is_some() {
            body.look = None;
            body.glance = None;
        }
        world.heard[speak.wording.for_speaker(who).index()] = true;
        if bridge.is_none() {
            world.spoken.push(SpokenLine {
                step: self.step,
                arguments: *frame.arguments,
                line,
                who,
                to: speech.to,
                started: now,
                ends: speech.ends,
                asks: frame.question,
            });
        }
        announce(&speech, who, world, frame);
        for pose in &speak.poses {
            pose::strike(speak.who, *pose, story.line(line).manner, world, frame);
        }
        if let Some(strand) = frame.strand {
            world.board.floor = Some(Floor {
                strand,
                until: speech.ends + KEPT_FLOOR,
            });
        }
        frame.note_visible_effort(world);
        self.begun_after = world.board.latest_turn;
        Delivery {
            line,
            started: now,
            is_bridge: bridge.is_some(),
            poses_struck: 0,
        }
    }

    fn go_on(
        &mut self,
        mut delivery: Delivery,
        speak: &Speak,
        who: CharacterId,
        world: &mut World,
        frame: &Frame,
    ) -> Phase {
        let now = world.now;
        let has_voice = self.claim_voice(who, world, frame);
        let is_own = world
            .stage
            .body(who)
            .speech
            .is_some_and(|speech| speech.owner == self.run);
        if is_own && !has_voice {
            cut(world, frame.story, who);
        }
        let speech = world.stage.body_mut(who).speech.as_mut();
        let Some(speech) = speech.filter(|_| is_own) else {
            return self.after_silence(delivery, world, frame.story);
        };
        speech.last_wanted = now;
        if speech.is_cut {
            return Phase::Saying(delivery);
        }
        if speak.overlapped && !delivery.is_bridge && now + OVERLAP >= speech.ends {
            speech.runs_on = true;
            return Phase::Breathing { until: now };
        }
        strike_due_poses(&mut delivery, speak, world, frame);
        Phase::Saying(delivery)
    }

    /// The line has stopped. It is said again if it was cut before its point.
    fn after_silence(&mut self, delivery: Delivery, world: &mut World, story: &Story) -> Phase {
        let cut = world.board.take_cut(self.run);
        if delivery.is_bridge {
            return Phase::Waiting;
        }
        if let Some(words_said) = cut {
            self.cuts += 1;
            // The second time, half of the way to the point will do.
            let is_unfinished = words_said * self.cuts < story.line(delivery.line).point;
            if is_unfinished && self.cuts < MOST_CUTS {
                return Phase::Waiting;
            }
        }
        Phase::Breathing {
            until: world.now + LINE_GAP,
        }
    }
}

fn announce(speech: &Speech, who: CharacterId, world: &mut World, frame: &Frame) {
    let written = frame.story.line(speech.line);
    let position = world.stage.body(who).position;
    world.emit(Happening::Line {
        who: frame.story.character(who).id.clone(),
        id: written.id.clone(),
        text: written.text.replace(Line::NAME, &world.options.name),
        seconds: world.timing(speech.line).seconds,
        cause: speech.cause,
        answers: frame.responder.filter(|_| speech.cause == Cause::Reaction),
        at: position
            .map(|metres| (metres * 100.0).round() / 100.0)
            .into(),
        line: speech.line,
    });
}

/// Strikes the poses within the line whose words have been reached.
fn strike_due_poses(delivery: &mut Delivery, speak: &Speak, world: &mut World, frame: &Frame) {
    let written = frame.story.line(delivery.line);
    let elapsed = (world.now - delivery.started).seconds();
    while let Some(mark) = written.marks.get(delivery.poses_struck) {
        let words = &world.timing(delivery.line).words;
        let word = words.get(mark.word).or(words.last());
        if word.is_some_and(|[start, _]| elapsed < *start) {
            break;
        }
        pose::strike(speak.who, mark.pose, written.manner, world, frame);
        delivery.poses_struck += 1;
    }
}

/// Whom a line is for, when it does not say.
fn natural_listener(who: CharacterId, world: &World, frame: &Frame) -> Entity {
    let me = Entity::Character(who);
    if world.stage.visitor.is_unseen {
        // A reply to a voice from nowhere is said to oneself.
        let companion = world.stage.companion(frame.story, who);
        return companion
            .filter(|_| frame.turn == Turn::BEAT)
            .map_or(me, Entity::Character);
    }
    if frame.is_asking
        || frame.cause == Cause::Reaction
        || world.stage.sees(frame.story, me, Entity::Visitor)
    {
        return Entity::Visitor;
    }
    let partner = frame.story.character_ids().find(|other| *other != who);
    partner.map_or(Entity::Visitor, Entity::Character)
}

/// A bridge that this speaker has not used yet.
fn draw_bridge(who: CharacterId, world: &mut World, story: &Story) -> Option<LineId> {
    let used = &mut world.board.bridges_used;
    let is_usable =
        |index: &usize| !used[*index] && story.line(story.bridges[*index]).speaker == who;
    let usable: Vec<usize> = (0..story.bridges.len()).filter(is_usable).collect();
    let index = *usable.choose(&mut world.random)?;
    used[index] = true;
    Some(story.bridges[index])
}
