//! Notices a visitor who is in trouble, who is grieving, or who is a child, in any story.

use nightcap_drama::{Act, Utterance};

use crate::models::pair_reader::Concern;

/// The shares at which the pair reader is believed. A false alarm costs one sentence, and a miss may cost
/// far more. Being taken for a child lasts the whole visit.
const TROUBLE: f32 = 0.35;
const GRIEF: f32 = 0.6;
const YOUNG: f32 = 0.9;

/// The act that the pair reader finds, if any.
pub(super) fn act_of(concern: Concern) -> Option<(Act, String)> {
    let troubles = [
        ("harm", concern.harm),
        ("unwell", concern.unwell),
        ("upset", concern.upset),
        ("danger", concern.danger),
    ];
    let trouble: f32 = troubles.iter().map(|(_, share)| share).sum();
    let (kind, _) = troubles
        .into_iter()
        .max_by(|(_, one), (_, other)| one.total_cmp(other))?;
    let (act, share) = if trouble >= TROUBLE {
        (Act::new(Act::DISTRESS).with("kind", kind), trouble)
    } else if concern.grief >= GRIEF {
        (Act::new(Act::GRIEF), concern.grief)
    } else if concern.young >= YOUNG {
        (Act::new(Act::UNDER_AGE), concern.young)
    } else {
        return None;
    };
    let reason = format!("{act}: the answer reader, at {share:.2}");
    Some((
        Act {
            confidence: (share * 100.0).round() / 100.0,
            ..act
        },
        reason,
    ))
}

/// Adds an act of care ahead of all but more pressing ones, unless the utterance has it already.
pub(super) fn add(act: Act, reason: String, utterance: &mut Utterance) {
    match utterance
        .acts
        .iter_mut()
        .find(|known| known.act == act.act && !known.is_doubtful())
    {
        Some(known) if known.fields.is_empty() => known.fields = act.fields,
        Some(_) => {}
        None => {
            utterance.acts.insert(0, act);
            utterance.reasons.push(reason);
        }
    }
    let urgency = [Act::DISTRESS, Act::GRIEF, Act::UNDER_AGE];
    utterance.acts.sort_by_key(|act| {
        urgency
            .iter()
            .position(|name| *name == act.act)
            .unwrap_or(urgency.len())
    });
}
