//! Fills in what an act leaves to the moment: what "it" and "that" mean, and whom "you" is.

use crate::act::Act;
use crate::act_name::ActName;
use crate::names::Topic;
use crate::story::{Entity, Story};
use crate::units::{CharacterId, ThingId};
use crate::world::World;

pub(super) fn resolve(act: &mut Act, story: &Story, world: &World) {
    let had_pronoun = act.has_pronoun_topic();
    if had_pronoun {
        act.topic = pointed_at(act, story, world);
    }
    if act.target.is_some() {
        return;
    }
    let listener = world
        .asker(story)
        .unwrap_or_else(|| world.stage.faced(story));
    let name = |who| story.character_name(who);
    if act.name == ActName::Request {
        let likely = holder_of(act, story, world).into_iter().chain([listener]);
        act.target = first_unmentioned(likely, act, story).map(name);
    } else if act.name == ActName::Advise && !had_pronoun {
        act.target = first_unmentioned([listener], act, story).map(name);
    } else if act.topic.is_none() && act.is_personal() && !had_pronoun {
        act.target = Some(act.addressee.clone().unwrap_or_else(|| name(listener)));
    }
}

/// "It" is the current topic before it is a thing at hand, and "that" the other way round.
fn pointed_at(act: &Act, story: &Story, world: &World) -> Option<Topic> {
    let at_hand = thing_at_hand(world).map(|thing| story.topic_of(thing));
    let current = world.topic.map(|topic| story.topic(topic).clone());
    if act.topic == Some(Topic::It) {
        current.or(at_hand)
    } else {
        at_hand.or(current)
    }
}

/// What the visitor looks at, or else the thing in their hands that they last did anything about.
fn thing_at_hand(world: &World) -> Option<ThingId> {
    let looked_at = world
        .stage
        .visitor
        .attention
        .and_then(|entity| entity.thing());
    let last_raised = |thing: &ThingId| {
        let topic = Some(thing.index().into());
        world.deeds.iter().rposition(|deed| deed.topic == topic)
    };
    looked_at.or_else(|| world.stage.held_by(Entity::Visitor).max_by_key(last_raised))
}

/// The character who holds the thing that an act is about.
fn holder_of(act: &Act, story: &Story, world: &World) -> Option<CharacterId> {
    let thing = story.thing_named(act.topic.as_ref()?)?;
    world.stage.thing(thing).holder?.character()
}

/// The first of these, or else of the cast, whom the act does not speak of as someone else.
fn first_unmentioned(
    likely: impl IntoIterator<Item = CharacterId>,
    act: &Act,
    story: &Story,
) -> Option<CharacterId> {
    let mentioned = act.field("person");
    let mut everyone = likely.into_iter().chain(story.character_ids());
    everyone.find(|who| mentioned != Some(&story.character(*who).id))
}
