//! Takes in all that the visitor says and does: notes it, looks after a visitor in trouble, and has it answered.

use super::Plot;
use super::dispatch::{Dispatch, Origin, Repair};
use super::meaning::{self, Meaning};
use super::offers;
use super::reactions::Reactions;
use super::take_back::Bookmark;
use crate::act::Act;
use crate::care::{CareScript, Hold};
use crate::conversation::{Context, Responder, Utterance};
use crate::event::Happening;
use crate::stage::Gaze;
use crate::story::{Entity, Story};
use crate::units::Time;
use crate::vocabulary::{Expression, Face, Role};
use crate::world::World;

const REFLEX: Time = Time::millis(1400);
/// The decision time counted for an act that no question asked for.
const UNPROMPTED_SECONDS: f32 = 3.0;

#[derive(Default)]
pub(crate) struct Listening {
    pub reactions: Reactions,
    pub hold: Option<Hold>,
    /// The latest thing that the visitor said or did, as it was resolved.
    pub latest: Utterance,
    repair: Repair,
    bookmark: Option<Bookmark>,
}

impl Listening {
    pub fn context(&self, script: &CareScript, story: &Story, world: &World) -> Context {
        if let Some(hold) = &self.hold {
            return hold.context(script);
        }
        let bookmark = self
            .bookmark
            .as_ref()
            .filter(|bookmark| bookmark.is_open(world));
        Context {
            answered: bookmark.map(|bookmark| bookmark.asked.clone()),
            ..offers::context(self.repair.is_in_doubt(world.now), story, world)
        }
    }

    /// Whether the plot should leave the floor to the visitor and the replies to them.
    pub fn has_the_floor(&self, world: &World) -> bool {
        let may_think_again = self
            .bookmark
            .as_ref()
            .is_some_and(|bookmark| bookmark.holds_next_beat(world));
        self.reactions.is_busy() || (world.beat.is_none() && may_think_again)
    }

    /// Takes words, or a bodily act, which is an utterance with no text.
    pub fn offer(
        &mut self,
        utterance: Utterance,
        origin: Origin,
        plot: &mut Plot,
        story: &Story,
        world: &mut World,
    ) {
        let is_care = self.hold.is_some() || utterance.act(Act::DISTRESS).is_some();
        let is_grief = utterance.act(Act::GRIEF).is_some();
        let mut utterance = utterance;
        let mut acknowledgement = None;
        if origin == Origin::Addressed && !is_care && !is_grief {
            utterance = self.repair.settle(utterance, world);
            let bookmark = self
                .bookmark
                .take()
                .filter(|bookmark| bookmark.is_open(world));
            if let Some(bookmark) = bookmark.filter(|bookmark| bookmark.is_withdrawn_by(&utterance))
            {
                acknowledgement = Some(bookmark.restore(plot, &mut self.reactions, story, world));
            }
            self.reactions.drop_deferred();
        }
        resolve(&mut utterance, story, world);
        if origin != Origin::Sensed {
            world.last_heard = world.now;
        }
        world.is_young |= utterance.act(Act::UNDER_AGE).is_some();

        let responder = if is_care {
            self.look_after(&utterance, origin, story, world)
        } else if is_grief {
            self.sympathise(&utterance, story, world)
        } else {
            self.respond(&utterance, origin, plot, story, world)
        };
        world.last_reply = responder.map(|responder| (responder, world.now));
        if let Some(reply) = acknowledgement {
            self.reactions.start(reply, world);
        }
        world.emit(Happening::Visitor {
            acts: utterance.acts.clone(),
            text: (!utterance.text.is_empty()).then(|| utterance.text.clone()),
            answered_by: responder.or(acknowledgement.map(|reply| reply.responder)),
        });
        self.latest = utterance;
    }

    fn respond(
        &mut self,
        utterance: &Utterance,
        origin: Origin,
        plot: &Plot,
        story: &Story,
        world: &mut World,
    ) -> Option<Responder> {
        let bookmark = Bookmark::before(utterance, plot, &self.reactions, story, world);
        let meaning = Meaning::of(utterance, story, world);
        flinch(utterance, story, world);
        take_note(utterance, &meaning, story, world);
        let only_withdraws =
            utterance.takes_back && utterance.acts.is_empty() && utterance.choice.is_none();
        let mut responder = None;
        if !world.board.is_closing && !only_withdraws {
            responder = self
                .dispatch(utterance, &meaning, origin, story, world)
                .run();
        }
        if let Some(topic) = meaning.deeds.iter().find_map(|(deed, _)| deed.topic) {
            world.topic = Some(topic);
        }
        if responder == Some(Responder::Question) {
            self.bookmark = bookmark;
        }
        responder
    }

    fn dispatch<'a>(
        &'a mut self,
        utterance: &'a Utterance,
        meaning: &'a Meaning,
        origin: Origin,
        story: &'a Story,
        world: &'a mut World,
    ) -> Dispatch<'a> {
        Dispatch {
            utterance,
            meaning,
            origin,
            reactions: &mut self.reactions,
            repair: &mut self.repair,
            story,
            world,
        }
    }

    /// Lets the story answer one act, and only with what was written for it. The other acts of those words
    /// are dropped, so that "I can't stand this" after a loss is no insult.
    fn answer_alone(&mut self, act: &Act, story: &Story, world: &mut World) -> Option<Responder> {
        let alone = Utterance::of("", vec![act.clone()]);
        let meaning = Meaning::of(&alone, story, world);
        take_note(&alone, &meaning, story, world);
        self.dispatch(&alone, &meaning, Origin::Addressed, story, world)
            .run_by_name(act.act == Act::GRIEF)
    }

    fn look_after(
        &mut self,
        utterance: &Utterance,
        origin: Origin,
        story: &Story,
        world: &mut World,
    ) -> Option<Responder> {
        if origin != Origin::Addressed && self.hold.is_some() {
            return None;
        }
        let mut story_answers = false;
        if let Some(distress) = utterance.act(Act::DISTRESS) {
            self.hush(world);
            story_answers = self.answer_alone(distress, story, world).is_some();
            if self.hold.is_none() {
                self.hold = Some(Hold::for_distress(distress, story_answers));
                return Some(Responder::Mixin);
            }
        }
        let hold = self.hold.as_mut()?;
        hold.hear(utterance, story_answers);
        if !hold.is_waiting() {
            self.reactions = Reactions::default();
        }
        Some(Responder::Mixin)
    }

    fn sympathise(
        &mut self,
        utterance: &Utterance,
        story: &Story,
        world: &mut World,
    ) -> Option<Responder> {
        let grief = utterance.act(Act::GRIEF)?;
        self.hush(world);
        // An ending that is past its time plays no reactions.
        let own = if world.board.is_closing {
            None
        } else {
            self.answer_alone(grief, story, world)
        };
        if own.is_none() {
            self.hold = Some(Hold::for_grief());
        }
        own.or(Some(Responder::Mixin))
    }

    /// Stops every line and reply, even those that are never cut, and turns every face to the visitor.
    fn hush(&mut self, world: &mut World) {
        self.reactions = Reactions::default();
        self.repair = Repair::default();
        self.bookmark = None;
        let is_seen = !world.stage.visitor.is_unseen;
        for body in &mut world.stage.bodies {
            if let Some(speech) = &mut body.speech {
                speech.runs_on = false;
            }
            body.mood = None;
            body.reflex = Some((Face::of(Expression::Attentive), world.now + REFLEX));
            body.glance = is_seen.then_some((Gaze::At(Entity::Visitor), world.now + REFLEX));
        }
    }
}

/// Resolves each act, and turns the dials that a director names.
fn resolve(utterance: &mut Utterance, story: &Story, world: &mut World) {
    utterance.acts.retain_mut(|act| {
        meaning::resolve(act, story, world);
        let may_direct = world.role == Role::Director && !act.is_doubtful();
        act.act != "direct" || (may_direct && turn_dial(act, story, world).is_some())
    });
}

/// Sets the dial that a director's act names, and leaves the act saying which way it went.
fn turn_dial(act: &mut Act, story: &Story, world: &mut World) -> Option<()> {
    let dial = story
        .dials
        .iter()
        .find(|dial| Some(dial.name.as_str()) == act.field("dial"))?;
    let level = &mut world.values[dial.value.index()];
    let to = act.fields.get_mut("to")?;
    let wanted = match to.as_str() {
        "up" => 1.0,
        "down" => 0.0,
        number => number
            .parse::<f32>()
            .ok()
            .filter(|level| (0.0..=1.0).contains(level))?,
    };
    *to = if wanted > *level || wanted == 1.0 {
        "up"
    } else {
        "down"
    }
    .into();
    *level = wanted;
    Some(())
}

/// Everyone looks round, and a face shows how it landed, before any line is chosen.
fn flinch(utterance: &Utterance, story: &Story, world: &mut World) {
    let main = utterance.acts.first();
    let target = meaning::character(story, main.and_then(|act| act.target.as_deref()));
    let is_chosen =
        utterance.choice.is_some() || !utterance.prompts.is_empty() || !utterance.told.is_empty();
    let warmth = main
        .filter(|act| !act.is_doubtful())
        .map(Act::warmth)
        .or(is_chosen.then_some(0));
    let until = world.now + REFLEX;
    // A voice from nowhere reaches only the one whom it is for, as a thought does.
    let is_unseen = world.stage.visitor.is_unseen;
    let gaze = if is_unseen {
        Gaze::Away
    } else {
        Gaze::At(Entity::Visitor)
    };
    for id in story
        .character_ids()
        .filter(|id| !is_unseen || target == Some(*id))
    {
        let expression = match (warmth, target == Some(id)) {
            (None, _) => Expression::Puzzled,
            (Some(1), true) => Expression::Warm,
            (Some(1), false) => Expression::Polite,
            (Some(-1), true) => Expression::Hurt,
            (Some(-1), false) => Expression::Wary,
            _ => Expression::Attentive,
        };
        let body = world.stage.body_mut(id);
        body.glance = Some((gaze, until));
        body.reflex = Some((Face::of(expression), until));
    }
}

/// Remembers the acts and what the visitor told of themselves, and applies every `notice` that fits.
fn take_note(utterance: &Utterance, meaning: &Meaning, story: &Story, world: &mut World) {
    world.model.decision_seconds = match world.board.question {
        Some(open) => open
            .asked
            .map_or(0.0, |asked| (world.now - asked).seconds()),
        None => UNPROMPTED_SECONDS,
    };
    for told in &utterance.told {
        if let Some(memory) = story
            .hearing
            .prompts
            .get(told.index())
            .and_then(|prompt| prompt.memory.as_ref())
        {
            world.values[memory.value.index()] = memory.number;
        }
    }
    world
        .deeds
        .extend(meaning.deeds.iter().map(|(deed, _)| *deed));
    for notice in &story.notices {
        let noticed = meaning.deeds.iter().find(|(deed, arguments)| {
            notice
                .patterns
                .iter()
                .any(|pattern| deed.fits(pattern, arguments))
                && world.holds(story, &notice.condition, arguments)
        });
        if let Some((_, arguments)) = noticed {
            world.apply(story, &notice.effects, arguments);
        }
    }
}
