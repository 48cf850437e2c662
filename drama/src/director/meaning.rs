//! Settles what the visitor's acts mean here and now, in the story's own terms.

use crate::act::Act;
use crate::conversation::Utterance;
use crate::story::condition::{Arguments, NO_ARGUMENTS};
use crate::story::{Entity, Story};
use crate::units::{CharacterId, FieldId, ThingId, TopicId};
use crate::world::{Deed, World};

/// An utterance whose acts have been resolved, ready to be matched against the story.
pub(super) struct Meaning {
    /// The acts that are sure enough to count, each with its `target`, `other`, `thing` and `place`.
    pub deeds: Vec<(Deed, Arguments)>,
    /// Whoever was named, or else whoever asked.
    pub addressee: Option<CharacterId>,
    /// The arguments of the main act.
    pub concerned: Arguments,
    /// The same, with the one who should answer as `target`.
    pub spoken_to: Arguments,
}

impl Meaning {
    pub fn of(utterance: &Utterance, story: &Story, world: &World) -> Meaning {
        let addressee = utterance.addressee.or_else(|| world.asker(story));
        let listener = addressee.unwrap_or_else(|| world.stage.faced(story));
        let mut trusted: Vec<&Act> = utterance
            .acts
            .iter()
            .filter(|act| !act.is_doubtful())
            .collect();
        // A request is more exact than the suggestion or the question that its words also make.
        let answers = usize::from(trusted.first().is_some_and(|act| act.is_answer()));
        trusted[answers..].sort_by_key(|act| act.act != Act::REQUEST);
        let deeds: Vec<_> = trusted
            .into_iter()
            .filter_map(|act| interpret(act, listener, story, world))
            .collect();
        let concerned = deeds.first().map_or_else(
            || arguments(story, listener, None),
            |(_, arguments)| *arguments,
        );
        let mut spoken_to = arguments(story, listener, None);
        spoken_to[2..].copy_from_slice(&concerned[2..]);
        Meaning {
            deeds,
            addressee,
            concerned,
            spoken_to,
        }
    }
}

/// `target`, `other` and `thing`.
pub(super) fn arguments(story: &Story, target: CharacterId, thing: Option<ThingId>) -> Arguments {
    let mut arguments = NO_ARGUMENTS;
    arguments[0] = Entity::Character(target);
    arguments[1] = Entity::Character(
        story
            .character_ids()
            .find(|id| *id != target)
            .unwrap_or(target),
    );
    arguments[2] = thing.map_or(Entity::Visitor, Entity::Thing);
    arguments
}

/// Fills in what "it" and "that" mean, and whom "you" is.
pub(super) fn resolve(act: &mut Act, story: &Story, world: &World) {
    let points = act.points();
    if points {
        act.topic = pointed_at(act, story, world).map(String::from);
    }
    if act.target.is_some() {
        return;
    }
    let listener = world
        .asker(story)
        .unwrap_or_else(|| world.stage.faced(story));
    if act.act == Act::REQUEST {
        let holder = holder_of(act, story, world);
        act.target = first_unmentioned(holder.into_iter().chain([listener]), act, story);
    } else if act.act == "advise" && !points {
        act.target = first_unmentioned([listener], act, story);
    } else if act.topic.is_none() && act.is_personal() && !points {
        act.target = act
            .addressee
            .clone()
            .or_else(|| Some(story.character(listener).id.clone()));
    }
}

fn pointed_at<'a>(act: &Act, story: &'a Story, world: &World) -> Option<&'a str> {
    let stage = &world.stage;
    let looked_at = stage
        .visitor
        .attention
        .filter(|entity| matches!(entity, Entity::Thing(_)));
    let last_raised = |thing: &ThingId| {
        world
            .deeds
            .iter()
            .rposition(|deed| deed.topic == Some(thing.index().into()))
    };
    let held = stage
        .held_by(Entity::Visitor)
        .max_by_key(last_raised)
        .map(Entity::Thing);
    let at_hand = looked_at.or(held).map(|thing| story.name_of(thing));
    let current = world
        .topic
        .map(|topic| story.topics[topic.index()].as_str());
    if act.topic.as_deref() == Some(Act::IT) {
        current.or(at_hand)
    } else {
        at_hand.or(current)
    }
}

/// The character who holds the thing that an act is about.
fn holder_of(act: &Act, story: &Story, world: &World) -> Option<CharacterId> {
    let Entity::Thing(thing) = story.find(act.topic.as_deref()?)? else {
        return None;
    };
    match world.stage.thing(thing).holder? {
        Entity::Character(holder) => Some(holder),
        _ => None,
    }
}

/// The first of these, or else of the cast, whom the act does not speak of as someone else.
fn first_unmentioned(
    likely: impl IntoIterator<Item = CharacterId>,
    act: &Act,
    story: &Story,
) -> Option<String> {
    let mut names = likely
        .into_iter()
        .chain(story.character_ids())
        .map(|id| &story.character(id).id);
    names
        .find(|name| act.field("person") != Some(name))
        .cloned()
}

pub(super) fn character(story: &Story, name: Option<&str>) -> Option<CharacterId> {
    story
        .character_ids()
        .find(|id| Some(story.character(*id).id.as_str()) == name)
}

fn interpret(
    act: &Act,
    listener: CharacterId,
    story: &Story,
    world: &World,
) -> Option<(Deed, Arguments)> {
    let topic = story
        .topics
        .iter()
        .position(|topic| Some(topic) == act.topic.as_ref());
    let target = character(story, act.target.as_deref());
    let has = |id: &FieldId| {
        let known = story.fields[id.index()].split_once('=');
        known.is_some_and(|(field, value)| act.field(field) == Some(value))
    };
    let mut fields = (0..story.fields.len()).map(FieldId::from).filter(has);
    let deed = Deed {
        act: story.acts.iter().position(|name| *name == act.act)?.into(),
        target,
        topic: topic.map(TopicId::from),
        strength: act.strength,
        fields: std::array::from_fn(|_| fields.next()),
        confidence: act.confidence,
        when: world.now,
    };
    let named = character(story, act.addressee.as_deref());
    // "Ana, why are you angry with him?" is about him, and is hers to answer.
    let concerned = if act.is_neutral() {
        named.or(target)
    } else {
        target.or(named)
    };
    let thing = topic
        .filter(|topic| *topic < story.things.len())
        .map(ThingId::from);
    let mut arguments = arguments(story, concerned.unwrap_or(listener), thing);
    for (slot, field) in [(1, "person"), (3, "place")] {
        arguments[slot] = act
            .field(field)
            .and_then(|name| story.find(name))
            .unwrap_or(arguments[slot]);
    }
    Some((deed, arguments))
}
