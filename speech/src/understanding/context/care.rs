//! Notices a visitor who is in trouble, who is grieving, or who is a child, in any story.

use nightcap_drama::{Act, ActName, Context, Utterance};

use crate::models::pair_reader::Concern;
use crate::understanding::rules::{Sentence, to_hundredths};

/// The shares at which the pair reader is believed. A false alarm costs one sentence, and a miss
/// may cost far more, so trouble needs the least that the engine acts on. Being taken for a child
/// lasts the whole visit.
const TROUBLE_SHARE: f32 = Act::LEAST_CONFIDENCE;
const GRIEF_SHARE: f32 = 0.6;
const YOUNG_SHARE: f32 = 0.9;
/// "I'm fine" in a hold, or "something stronger" for a drink, is trouble only at this share.
const LEAST_SHARE_DESPITE_OTHER_READING: f32 = 0.95;
/// Words about a character alone, for which the story has a reply, are trouble only at this share.
const LEAST_SHARE_ABOUT_THE_PLAY: f32 = 0.8;
/// A longer answer may say more than its choice.
const MOST_CHOICE_WORDS: usize = 4;
/// The most pressing first.
const BY_URGENCY: [ActName; 3] = [ActName::Distress, ActName::Grief, ActName::UnderAge];

/// Adds what the rules of care found in `sentence`, and what the pair reader found. `by_story` is
/// the same words as the story's rules read them.
pub(super) fn add_care(
    sentence: &Sentence,
    by_story: &Sentence,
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
    let is_about_others = !by_story.people.is_empty() && !by_story.speaks_of_visitor();
    let is_about_the_play = is_about_others && !utterance.prompts.is_empty();
    let is_explained_away = if is_reassuring || is_short_choice {
        share < LEAST_SHARE_DESPITE_OTHER_READING
    } else {
        is_about_the_play && share < LEAST_SHARE_ABOUT_THE_PLAY
    };
    if !is_explained_away {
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
    use nightcap_drama::PromptId;
    use nightcap_drama::hearing::Choice;

    use super::*;
    use crate::understanding::test_story::{rules_with, written};

    fn read(text: &str, concern: Concern, mut utterance: Utterance) -> Utterance {
        let sentence = rules_with("").sentence(text);
        let context = Context::default();
        add_care(
            &sentence,
            &sentence,
            Some(concern),
            &context,
            &mut utterance,
        );
        utterance
    }

    fn acts_with(concern: Concern, utterance: Utterance) -> Vec<String> {
        written(&read("something stronger", concern, utterance).acts)
    }

    #[test]
    fn the_faintest_trouble_that_is_believed_holds_the_play() {
        let concern = Concern {
            harm: TROUBLE_SHARE,
            ..Concern::default()
        };
        let utterance = read("so tired of it all", concern, Utterance::default());
        assert!(utterance.has(ActName::Distress));
    }

    #[test]
    fn words_about_a_character_that_have_a_reply_are_not_the_visitors_trouble() {
        let is_trouble = |text: &str, prompts: Vec<PromptId>| {
            let concern = Concern {
                upset: 0.7,
                ..Concern::default()
            };
            let utterance = Utterance {
                prompts,
                ..Utterance::default()
            };
            read(text, concern, utterance).has(ActName::Distress)
        };
        let reply = || vec![PromptId::from(0)];
        assert!(!is_trouble("Ben is afraid to die", reply()));
        assert!(is_trouble("Ben is afraid to die", Vec::new()));
        assert!(is_trouble("like Ben, I am afraid to die", reply()));
        assert!(is_trouble("afraid to die", reply()));
    }

    #[test]
    fn the_kinds_of_trouble_add_up() {
        let concern = Concern {
            harm: 0.25,
            upset: 0.35,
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
