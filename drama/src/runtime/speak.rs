//! Speaks a line, breaks it off when the floor is lost, and takes it up again.

use rand::seq::IndexedRandom;

use super::{Frame, Resource, Status, Ticket, pose};
use crate::event::{Cause, Event, Happening};
use crate::stage::Speech;
use crate::story::behaviour::Speak;
use crate::story::{Entity, Line, Story};
use crate::units::{CharacterId, LineId, StepId, Time};
use crate::world::{SpokenLine, World};

/// The breath between two lines.
pub(super) const GAP: Time = Time::millis(320);
/// After a line, its strand has this long to start another before a different one may speak.
const KEPT_FLOOR: Time = Time::millis(1200);
/// How much of a line another may talk over. A reply to the visitor can wait this long for it.
const OVERLAP: Time = Time::millis(280);
/// A word that would take longer than this to finish is broken off, so that the reply is not late.
const LONGEST_RUN_OUT: Time = Time::millis(240);
/// A word that has sounded for less than this is dropped.
const FALSE_START_SECONDS: f32 = 0.06;
/// After this many cuts the speaker lets the line go.
const MOST_CUTS: u32 = 3;

#[derive(Clone, Debug)]
pub(crate) struct Speaking {
    step: StepId,
    ticket: Ticket,
    phase: Phase,
    cuts: u32,
    /// The number of reactions there had been when it was last begun.
    reactions: u32,
    pub is_suspended: bool,
}

#[derive(Clone, Copy, Debug)]
enum Phase {
    Waiting,
    Saying {
        line: LineId,
        started: Time,
        is_bridge: bool,
        next_mark: usize,
    },
    Breathing(Time),
}

impl Speaking {
    pub fn new(step: StepId, ticket: Ticket) -> Speaking {
        Speaking {
            step,
            ticket,
            phase: Phase::Waiting,
            cuts: 0,
            reactions: 0,
            is_suspended: false,
        }
    }

    pub(super) fn tick(&mut self, speak: &Speak, world: &mut World, frame: &Frame) -> Status {
        let Some(who) = speak.who.character(frame.arguments) else {
            return Status::Failed;
        };
        match self.phase {
            Phase::Waiting => self.begin(speak, who, world, frame),
            Phase::Saying { .. } => self.go_on(speak, who, world, frame),
            Phase::Breathing(_) => {}
        }
        match self.phase {
            Phase::Breathing(until) if world.now >= until => {
                world.board.release(self.ticket, world.now);
                Status::Done
            }
            _ => Status::Running,
        }
    }

    fn claim_voice(&mut self, who: CharacterId, world: &mut World, frame: &Frame) -> bool {
        let wish = frame.wish(self.ticket, world.now);
        self.is_suspended = !world.board.claim(
            [(who, Resource::Voice)].into_iter(),
            wish,
            world.now,
            self.is_suspended,
        );
        !self.is_suspended
    }

    fn begin(&mut self, speak: &Speak, who: CharacterId, world: &mut World, frame: &Frame) {
        let (story, now) = (frame.story, world.now);
        let is_waiting = frame
            .strand
            .zip(world.board.floor)
            .is_some_and(|(own, (other, until))| own != other && now < until);
        if is_waiting || !world.board.may_speak(frame, now) || !self.claim_voice(who, world, frame)
        {
            return;
        }
        // Another's last word may be talked over, but not a line that must be finished.
        let mut lines = world.stage.bodies.iter().filter_map(|body| body.speech);
        let in_the_way = |other: Speech| {
            !other.is_cut
                && (other.turn != frame.turn || (other.runs_on && other.ends > now + OVERLAP))
        };
        if world.stage.body(who).speech.is_some() || lines.any(in_the_way) {
            return;
        }
        let was_answered = self.cuts > 0 && world.board.reactions != self.reactions;
        let bridge = if was_answered && speak.again.is_none() {
            draw_bridge(who, world, story)
        } else {
            None
        };
        let wording = if self.cuts > 0 {
            speak.again.unwrap_or(speak.wording)
        } else {
            speak.wording
        };
        let named = speak.named.map(|named| named.for_speaker(who));
        let named = named.filter(|line| self.cuts == 0 && world.named.contains_key(line));
        let line = bridge.or(named).unwrap_or(wording.for_speaker(who));
        world.heard[speak.wording.for_speaker(who).index()] = true;
        let cause = if self.cuts > 0 {
            Cause::Repeat
        } else {
            frame.cause
        };
        let seconds = world.timing(line).seconds;
        let to = speak.to.map_or_else(
            || addressee(who, world, frame),
            |term| term.entity(frame.arguments),
        );
        let body = world.stage.body_mut(who);
        let (owner, turn, ends) = (
            self.ticket,
            frame.turn,
            now + Time::from_seconds(seconds) + Time::STEP,
        );
        body.speech = Some(Speech {
            line,
            started: now,
            ends,
            is_cut: false,
            to,
            cause,
            owner,
            turn,
            wanted: now,
            runs_on: speak.unbroken,
        });
        if speak.to.is_some() {
            (body.look, body.glance) = (None, None);
        }
        let (written, at) = (
            story.line(line),
            body.position
                .map(|metres| (metres * 100.0).round() / 100.0)
                .into(),
        );
        if bridge.is_none() {
            let arguments = *frame.arguments;
            let asks = frame.question;
            world.spoken.push(SpokenLine {
                step: self.step,
                arguments,
                line,
                who,
                to,
                started: now,
                ends,
                asks,
            });
        }
        let (id, text) = (
            written.id.clone(),
            written.text.replace(Line::NAME, &world.options.name),
        );
        world.emit(Happening::Line {
            who: story.character(who).id.clone(),
            id,
            text,
            seconds,
            cause,
            answers: frame.responder.filter(|_| cause == Cause::Reaction),
            at,
            line,
        });
        for pose in &speak.poses {
            pose::strike(speak.who, pose, written.manner, world, frame);
        }
        world.board.floor = frame
            .strand
            .map(|strand| (strand, ends + KEPT_FLOOR))
            .or(world.board.floor);
        frame
            .mind
            .iter()
            .for_each(|mind| world.board.owes_reason[mind.index()] = true);
        self.reactions = world.board.reactions;
        self.phase = Phase::Saying {
            line,
            started: now,
            is_bridge: bridge.is_some(),
            next_mark: 0,
        };
    }

    fn go_on(&mut self, speak: &Speak, who: CharacterId, world: &mut World, frame: &Frame) {
        let Phase::Saying {
            line,
            started,
            is_bridge,
            mut next_mark,
        } = self.phase
        else {
            return;
        };
        let (story, now) = (frame.story, world.now);
        let has_floor = world.board.may_speak(frame, now) && self.claim_voice(who, world, frame);
        if !has_floor
            && world
                .stage
                .body(who)
                .speech
                .is_some_and(|speech| speech.owner == self.ticket)
        {
            cut(world, story, who);
        }
        let (written, elapsed) = (story.line(line), (now - started).seconds());
        let Some(speech) = world
            .stage
            .body_mut(who)
            .speech
            .as_mut()
            .filter(|speech| speech.owner == self.ticket)
        else {
            let said = world.board.last_cut(self.ticket);
            if said.is_some() && !is_bridge {
                self.cuts += 1;
            }
            // The second time, half of the way to the point will do.
            let is_unfinished = is_bridge
                || said.is_some_and(|words| {
                    words * (self.cuts.max(1) as usize) < written.point && self.cuts < MOST_CUTS
                });
            self.phase = if is_unfinished {
                Phase::Waiting
            } else {
                Phase::Breathing(now + GAP)
            };
            return;
        };
        speech.wanted = now;
        if speech.is_cut {
            return;
        }
        if speak.overlapped && !is_bridge && now + OVERLAP >= speech.ends {
            speech.runs_on = true;
            self.phase = Phase::Breathing(now);
            return;
        }
        while let Some((word, pose)) = written.marks.get(next_mark) {
            let timing = world.timing(line);
            if timing
                .words
                .get(*word)
                .or(timing.words.last())
                .is_some_and(|[start, _]| elapsed < *start)
            {
                break;
            }
            pose::strike(speak.who, pose, written.manner, world, frame);
            next_mark += 1;
        }
        self.phase = Phase::Saying {
            line,
            started,
            is_bridge,
            next_mark,
        };
    }
}

/// Whom a line is for, when it does not say.
fn addressee(who: CharacterId, world: &World, frame: &Frame) -> Entity {
    let me = Entity::Character(who);
    if world.stage.visitor.is_unseen {
        return world
            .stage
            .companion(frame.story, who)
            .filter(|_| frame.turn == 0)
            .map_or(me, Entity::Character);
    }
    let is_for_visitor = frame.is_asking
        || frame.cause == Cause::Reaction
        || world.stage.sees(frame.story, me, Entity::Visitor);
    let partner = frame.story.character_ids().find(|other| *other != who);
    partner
        .filter(|_| !is_for_visitor)
        .map_or(Entity::Visitor, Entity::Character)
}

/// A bridge that this speaker has not used yet.
fn draw_bridge(who: CharacterId, world: &mut World, story: &Story) -> Option<LineId> {
    let unused: Vec<usize> = (0..story.bridges.len())
        .filter(|index| {
            !world.board.bridges_used[*index] && story.line(story.bridges[*index]).speaker == who
        })
        .collect();
    let index = *unused.choose(&mut world.random)?;
    world.board.bridges_used[index] = true;
    Some(story.bridges[index])
}

/// Ends a character's line at the next edge of a word.
fn cut(world: &mut World, story: &Story, who: CharacterId) {
    let now = world.now;
    let Some(mut speech) = world
        .stage
        .body(who)
        .speech
        .filter(|speech| !speech.is_cut && !speech.runs_on)
    else {
        return;
    };
    let (timing, elapsed) = (world.timing(speech.line), (now - speech.started).seconds());
    let sounding = timing
        .words
        .iter()
        .find(|[start, end]| start + FALSE_START_SECONDS <= elapsed && elapsed < *end);
    let ends = sounding.map_or(now, |[_, end]| {
        (speech.started + Time::from_seconds(*end)).clamp(now, now + LONGEST_RUN_OUT)
    });
    if speech.ends <= now + LONGEST_RUN_OUT {
        world.stage.body_mut(who).speech = Some(Speech {
            runs_on: true,
            ..speech
        });
        return;
    }
    (speech.ends, speech.is_cut) = (ends, true);
    let (words, owner, id) = (
        timing.words_said((ends - speech.started).seconds()),
        speech.owner,
        story.line(speech.line).id.clone(),
    );
    world.stage.body_mut(who).speech = Some(speech);
    world.board.note_cut(owner, words);
    if let Some(spoken) = world
        .spoken
        .iter_mut()
        .rfind(|spoken| spoken.who == who && spoken.started == speech.started)
    {
        spoken.ends = ends;
    }
    // It is told before whatever has taken its place in this step.
    let is_rival = |event: &Event| match &event.what {
        Happening::Line { id: other, .. } => *other != id,
        other => matches!(other, Happening::Beat { .. } | Happening::BeatEnd { .. }),
    };
    let own = world
        .events
        .iter()
        .rposition(|event| matches!(&event.what, Happening::Line { id: other, .. } if *other == id))
        .unwrap_or(0);
    let at = (own..world.events.len())
        .find(|at| is_rival(&world.events[*at]))
        .unwrap_or(world.events.len());
    world.events.insert(
        at,
        Event {
            t: now,
            what: Happening::Cut { id, words },
        },
    );
}

/// Cuts the lines of one tree, and leaves those of a reaction over it.
pub(super) fn cut_turn(world: &mut World, frame: &Frame) {
    for who in frame.story.character_ids() {
        if world
            .stage
            .body(who)
            .speech
            .is_some_and(|speech| speech.turn == frame.turn)
        {
            cut(world, frame.story, who);
        }
    }
}

/// Cuts the lines of steps that were aborted or suspended.
pub(crate) fn cut_unwanted_lines(world: &mut World, story: &Story) {
    for who in story.character_ids() {
        if world
            .stage
            .body(who)
            .speech
            .is_some_and(|speech| speech.wanted < world.now)
        {
            cut(world, story, who);
        }
    }
}
