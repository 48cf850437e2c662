//! What the visitor's words and acts do whatever the reply: to faces, memories, dials and values.

use super::meaning::{BoundDeed, Meaning};
use crate::act::Act;
use crate::act_name::Warmth;
use crate::conversation::Utterance;
use crate::stage::{Gaze, Timed};
use crate::story::{Dial, Entity, Story};
use crate::units::Time;
use crate::vocabulary::{Expression, Face};
use crate::world::World;

const REFLEX: Time = Time::millis(1400);
/// The decision time counted for an act that no question asked for.
const UNPROMPTED_SECONDS: f32 = 3.0;

/// Everyone looks round, and a face shows how it landed, before any line is chosen.
pub(super) fn flinch(utterance: &Utterance, story: &Story, world: &mut World) {
    let main = utterance.acts.first();
    let target = main.and_then(|act| story.character_named(act.target.as_ref()?));
    let is_chosen =
        utterance.choice.is_some() || !utterance.prompts.is_empty() || !utterance.told.is_empty();
    let warmth = match main {
        Some(act) if !act.is_doubtful() => Some(act.warmth()),
        _ => is_chosen.then_some(Warmth::Indifferent),
    };
    let until = world.now + REFLEX;
    let is_unseen = world.stage.visitor.is_unseen;
    let gaze = if is_unseen {
        Gaze::Away
    } else {
        Gaze::At(Entity::Visitor)
    };
    for id in story.character_ids() {
        let is_target = target == Some(id);
        // A voice from nowhere reaches only the one whom it is for, as a thought does.
        if is_unseen && !is_target {
            continue;
        }
        let expression = match warmth {
            None => Expression::Puzzled,
            Some(Warmth::Friendly) if is_target => Expression::Warm,
            Some(Warmth::Friendly) => Expression::Polite,
            Some(Warmth::Hostile) if is_target => Expression::Hurt,
            Some(Warmth::Hostile) => Expression::Wary,
            Some(Warmth::Indifferent) => Expression::Attentive,
        };
        let body = world.stage.body_mut(id);
        body.glance = Timed::until(gaze, until);
        body.reflex = Timed::until(Face::of(expression), until);
    }
}

/// Lets every line be cut, even those that never are, and turns every face to the visitor.
pub(super) fn fall_silent(world: &mut World) {
    let until = world.now + REFLEX;
    let is_seen = !world.stage.visitor.is_unseen;
    for body in &mut world.stage.bodies {
        if let Some(speech) = &mut body.speech {
            speech.runs_on = false;
        }
        body.mood = None;
        body.reflex = Timed::until(Face::of(Expression::Attentive), until);
        body.glance = Timed::until(Gaze::At(Entity::Visitor), until).filter(|_| is_seen);
    }
}

/// Remembers the acts and what the visitor told of themselves, and applies every `notice` that fits.
pub(super) fn take_note(
    utterance: &Utterance,
    meaning: &Meaning,
    story: &Story,
    world: &mut World,
) {
    world.model.decision_seconds = match world.board.question {
        Some(open) => open
            .asked
            .map_or(0.0, |asked| (world.now - asked).seconds()),
        None => UNPROMPTED_SECONDS,
    };
    for told in &utterance.told {
        let prompt = story.hearing.prompts.get(told.index());
        if let Some(memory) = prompt.and_then(|prompt| prompt.memory.as_ref()) {
            world.values[memory.value.index()] = memory.number;
        }
    }
    world
        .deeds
        .extend(meaning.deeds.iter().map(|bound| bound.deed));
    for notice in &story.notices {
        let is_noticed = |bound: &&BoundDeed| {
            bound.deed.fits_any(&notice.patterns, &bound.arguments)
                && world.holds(story, &notice.condition, &bound.arguments)
        };
        if let Some(bound) = meaning.deeds.iter().find(is_noticed) {
            world.apply(story, &notice.effects, &bound.arguments);
        }
    }
}

/// Sets the dial that a director's act names, and leaves the act saying which way it went. `None` if it
/// names no dial, or no level.
pub(super) fn turn_dial(act: &mut Act, story: &Story, world: &mut World) -> Option<()> {
    let name = act.field("dial")?;
    let dial = story.dials.iter().find(|dial| dial.name == name)?;
    let to = act.fields.get_mut("to")?;
    let wanted = Dial::parse_level(to)?;
    let before = std::mem::replace(&mut world.values[dial.value.index()], wanted);
    let direction = if wanted > before || wanted == 1.0 {
        "up"
    } else {
        "down"
    };
    *to = direction.into();
    Some(())
}
