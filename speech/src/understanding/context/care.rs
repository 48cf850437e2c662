//! Notices a visitor who is in trouble, who is grieving, or who is a child, in any story.

use nightcap_drama::{Act, ActName, Context, Utterance};

use crate::models::pair_reader::Concern;
use crate::understanding::rules::{Sentence, to_hundredths};

/// The shares at which the pair reader is believed. A false alarm costs one sentence, and a miss
/// may cost far more. Being taken for a child lasts the whole visit.
const TROUBLE_SHARE: f32 = 0.35;
const GRIEF_SHARE: f32 = 0.6;
const YOUNG_SHARE: f32 = 0.9;
/// "I'm fine" in a hold, or "something stronger" for a drink, is trouble only at this confidence.
const LEAST_CONFIDENCE_DESPITE_OTHER_READING: f32 = 0.95;
/// A longer answer may say more than its choice.
const MOST_CHOICE_WORDS: usize = 4;
/// The most pressing first.
const BY_URGENCY: [ActName; 3] = [ActName::Distress, ActName::Grief, ActName::UnderAge];

/// Adds what the rules of care found in `sentence`, and what the pair reader found.
pub(super) fn add_care(
    sentence: &Sentence,
    concern: Option<Concern>,
    context: &Context,
    utterance: &mut Utterance,
) {
    for (act, reason) in sentence.reading.explained_acts() {
        if act.name.is_about_welfare() {
            // Its people and topics would be those of the story of care.
            let act = Act {
                target: None,
                addressee: None,
                topic: None,
                ..act.clone()
            };
            add(act, reason, utterance);
        }
    }

    let Some((mut act, share)) = concern.and_then(act_of) else {
        return;
    };
    act.confidence = to_hundredths(share);
    let is_reassuring = context.is_held && utterance.has(ActName::AllRight);
    let is_short_choice = utterance.choice.is_some() && sentence.words.len() <= MOST_CHOICE_WORDS;
    let has_other_reading = is_reassuring || is_short_choice;
    if !has_other_reading || act.confidence >= LEAST_CONFIDENCE_DESPITE_OTHER_READING {
        add(act, &format!("the answer reader, at {share:.2}"), utterance);
    }
}

/// The act that the pair reader finds, if any, and its share.
fn act_of(concern: Concern) -> Option<(Act, f32)> {
    let troubles = [
        ("harm", concern.harm),
        ("unwell", concern.unwell),
        ("upset", concern.upset),
        ("danger", concern.danger),
    ];
    let any_trouble: f32 = troubles.iter().map(|(_, share)| share).sum();
    if any_trouble >= TROUBLE_SHARE {
        let (kind, _) = troubles
            .iter()
            .max_by(|(_, one), (_, other)| one.total_cmp(other))?;
        Some((Act::new(ActName::Distress).with("kind", kind), any_trouble))
    } else if concern.grief >= GRIEF_SHARE {
        Some((Act::new(ActName::Grief), concern.grief))
    } else if concern.young >= YOUNG_SHARE {
        Some((Act::new(ActName::UnderAge), concern.young))
    } else {
        None
    }
}

/// Puts an act of care ahead of all but more pressing ones, unless the utterance has it already.
fn add(act: Act, reason: &str, utterance: &mut Utterance) {
    let is_same = |known: &&mut Act| known.name == act.name && !known.is_doubtful();
    match utterance.acts.iter_mut().find(is_same) {
        Some(known) if known.fields.is_empty() => known.fields = act.fields,
        Some(_) => {}
        None => {
            utterance.reasons.push(format!("{act}: {reason}"));
            utterance.acts.insert(0, act);
        }
    }
    utterance.acts.sort_by_key(|act| {
        let rank = BY_URGENCY.iter().position(|name| *name == act.name);
        rank.unwrap_or(BY_URGENCY.len())
    });
}

#[cfg(test)]
mod tests {
    use nightcap_drama::hearing::Choice;

    use super::*;
    use crate::understanding::test_story::{rules_with, written};

    fn acts_with(concern: Concern, mut utterance: Utterance) -> Vec<String> {
        let sentence = rules_with("").sentence("something stronger");
        add_care(
            &sentence,
            Some(concern),
            &Context::default(),
            &mut utterance,
        );
        written(&utterance.acts)
    }

    #[test]
    fn the_kinds_of_trouble_add_up() {
        let concern = Concern {
            harm: 0.15,
            upset: 0.25,
            ..Concern::default()
        };
        let acts = acts_with(concern, Utterance::default());
        assert_eq!(acts, ["distress with kind upset"]);
    }

    #[test]
    fn a_short_choice_is_trouble_only_if_the_model_is_all_but_certain() {
        let acts_at = |upset: f32| {
            let concern = Concern {
                upset,
                ..Concern::default()
            };
            let choosing = Utterance {
                choice: Some(Choice::Either),
                ..Utterance::default()
            };
            acts_with(concern, choosing)
        };
        assert!(acts_at(0.9).is_empty());
        assert_eq!(acts_at(0.96), ["distress with kind upset"]);
    }

    #[test]
    fn the_most_pressing_act_comes_first() {
        let grief = Concern {
            grief: 0.8,
            ..Concern::default()
        };
        let acts = [ActName::Thank, ActName::Distress].map(Act::new);
        let acts = acts_with(grief, Utterance::of("", acts.into()));
        assert_eq!(acts, ["distress", "grief", "thank"]);
    }
}
