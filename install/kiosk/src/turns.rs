//! What a visitor said and did, read from a visit's events. The log and the totals both count
//! from here, so they differ only by the turns that the log withholds.

use nightcap_drama::{Act, CareState, Event, Happening, Responder};
use serde::Serialize;

/// One thing that the visitor said or did.
pub struct Turn<'a> {
    /// Since the start of the story.
    pub seconds: f32,
    pub acts: &'a [Act],
    pub words: Option<&'a str>,
    pub answered_by: Option<Responder>,
    /// It speaks of distress, grief or a child's age, or came while the play was holding.
    pub is_sensitive: bool,
    /// `None` for a turn without words.
    was_understood: Option<bool>,
}

/// The visitor's turns among these events, in order.
pub fn turns_in(events: &[Event]) -> Vec<Turn<'_>> {
    let mut turns = Vec::new();
    let mut is_held = false;
    for event in events {
        match &event.what {
            Happening::Care { state } => is_held = *state == CareState::Raised,
            Happening::Visitor {
                acts,
                text,
                answered_by,
            } => turns.push(Turn {
                seconds: event.t.seconds(),
                acts,
                words: text.as_deref(),
                answered_by: *answered_by,
                is_sensitive: is_held || acts.iter().any(is_sensitive),
                was_understood: event.what.was_understood(),
            }),
            _ => {}
        }
    }
    turns
}

fn is_sensitive(act: &Act) -> bool {
    act.name.is_about_welfare()
}

/// How much visitors said, and how much of it was lost on the story.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize)]
pub struct WordCounts {
    /// The turns that had words.
    pub utterances: u32,
    /// Those of them that were not understood.
    pub not_understood: u32,
}

impl WordCounts {
    /// Adds these turns to the counts.
    pub(crate) fn add(&mut self, turns: &[Turn]) {
        for was_understood in turns.iter().filter_map(|turn| turn.was_understood) {
            self.utterances += 1;
            self.not_understood += u32::from(!was_understood);
        }
    }
}

#[cfg(test)]
mod tests {
    use nightcap_drama::{ActName, Time};

    use super::*;

    fn event(what: Happening) -> Event {
        Event {
            t: Time::ZERO,
            what,
        }
    }

    fn turn(words: Option<&str>, meaning: Option<ActName>) -> Event {
        event(Happening::Visitor {
            acts: meaning.into_iter().map(Act::new).collect(),
            text: words.map(String::from),
            answered_by: None,
        })
    }

    #[test]
    fn only_turns_with_words_are_counted() {
        let events = [
            turn(Some("yes"), Some(ActName::Agree)),
            turn(None, Some(ActName::Agree)),
            turn(Some("flibber"), None),
        ];
        let mut counts = WordCounts::default();
        counts.add(&turns_in(&events));
        assert_eq!((counts.utterances, counts.not_understood), (2, 1));
    }

    #[test]
    fn distress_is_sensitive_and_so_is_all_that_is_said_in_its_hold() {
        let events = [
            turn(Some("yes"), Some(ActName::Agree)),
            turn(Some("I feel faint"), Some(ActName::Distress)),
            event(Happening::Care {
                state: CareState::Raised,
            }),
            turn(Some("yes"), Some(ActName::Agree)),
        ];
        let turns = turns_in(&events);
        let sensitive: Vec<bool> = turns.iter().map(|turn| turn.is_sensitive).collect();
        assert_eq!(sensitive, [false, true, true]);
    }
}
