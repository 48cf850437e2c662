//! Turns the visitor's acts into the story's own terms.

use crate::act::Act;
use crate::act_name::ActName;
use crate::conversation::Utterance;
use crate::story::{Arguments, Fields, ReplySlot, Story, reply_arguments};
use crate::units::{CharacterId, FieldId};
use crate::world::{Deed, World};

/// A deed, with the arguments that a reply to it would have.
pub(super) struct BoundDeed {
    pub deed: Deed,
    pub arguments: Arguments,
}

/// An utterance whose acts have been resolved, ready to be matched against the story.
pub(super) struct Meaning {
    /// The acts that are sure enough to count, the main one first.
    pub deeds: Vec<BoundDeed>,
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
        let mut acts: Vec<&Act> = utterance.sure_acts().collect();
        // An answer stays first. A request is more exact than the suggestion or the question that its words also make.
        let answers = usize::from(acts.first().is_some_and(|act| act.is_answer()));
        acts[answers..].sort_by_key(|act| act.name != ActName::Request);
        let deeds: Vec<BoundDeed> = acts
            .into_iter()
            .filter_map(|act| bind_act(act, listener, story, world))
            .collect();

        let mut spoken_to = reply_arguments(story, listener, None);
        let concerned = deeds.first().map_or(spoken_to, |main| main.arguments);
        for slot in [ReplySlot::Thing, ReplySlot::Place] {
            spoken_to[slot as usize] = concerned[slot as usize];
        }
        Meaning {
            deeds,
            addressee,
            concerned,
            spoken_to,
        }
    }
}

/// `None` for an act that the story does not know.
fn bind_act(act: &Act, listener: CharacterId, story: &Story, world: &World) -> Option<BoundDeed> {
    let target = act
        .target
        .as_ref()
        .and_then(|name| story.character_named(name));
    let named = act
        .addressee
        .as_ref()
        .and_then(|name| story.character_named(name));
    let deed = Deed {
        act: story.act_id(&act.name)?,
        target,
        topic: act.topic.as_ref().and_then(|topic| story.topic_id(topic)),
        strength: act.strength,
        fields: known_fields(act, story),
        confidence: act.confidence,
        when: world.now,
    };
    // "Ana, why are you angry with him?" is about him, and is hers to answer.
    let concerned = if act.is_neutral() {
        named.or(target)
    } else {
        target.or(named)
    };
    let thing = act
        .topic
        .as_ref()
        .and_then(|topic| story.thing_named(topic));
    let mut arguments = reply_arguments(story, concerned.unwrap_or(listener), thing);
    for (slot, field) in [(ReplySlot::Other, "person"), (ReplySlot::Place, "place")] {
        if let Some(entity) = act.field(field).and_then(|name| story.find(name)) {
            arguments[slot as usize] = entity;
        }
    }
    Some(BoundDeed { deed, arguments })
}

/// The act's fields that the story can ask about.
fn known_fields(act: &Act, story: &Story) -> Fields {
    let is_set = |id: &FieldId| {
        let known = story.fields[id.index()].split_once('=');
        known.is_some_and(|(field, value)| act.field(field) == Some(value))
    };
    let mut set = (0..story.fields.len()).map(FieldId::from).filter(is_set);
    std::array::from_fn(|_| set.next())
}
