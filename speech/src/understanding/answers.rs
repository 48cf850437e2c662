//! Reads the answer to a yes-or-no question. The rules keep the plain cases; the pair reader has the rest.

use nightcap_drama::{Act, Guess, Polarity, Utterance};

use crate::models::pair_reader::Answer;

/// An answer that a rule has found is taken to be this many times likelier than the pair reader says.
const RULE_WEIGHT: f32 = 2.0;
/// In doubt, the pair reader leans to "no" and to "no answer" more than visitors do.
const NO_WEIGHT: f32 = 0.6;
const ASIDE_WEIGHT: f32 = 0.5;
/// A longer run-up to a question distracts the pair reader more than it informs it.
const MOST_ASKING_SENTENCES: usize = 2;
/// The share at which an answer is acted on, and the share at which it is worth asking back about.
const SURE: f32 = 0.7;
const GUESSED: f32 = 0.35;
/// The share at which words are surely no answer.
const ASIDE: f32 = 0.8;

/// The end of what was asked, which is all that the pair reader gets of it.
pub(super) fn gist_of(asked: &str) -> &str {
    let ends = [". ", "? ", "! "];
    let mut starts = (0..asked.len()).rev().filter(|at| {
        asked
            .get(..*at)
            .is_some_and(|before| ends.iter().any(|end| before.ends_with(end)))
    });
    &asked[starts.nth(MOST_ASKING_SENTENCES - 1).unwrap_or(0)..]
}

/// Puts the answer first among the acts, where the words give one, and takes out any that contradicts it.
/// `has_proviso` is true where the words hold an "if" or the like.
pub(super) fn weigh(answer: Answer, has_proviso: bool, utterance: &mut Utterance) {
    let by_rule = utterance.polarity();
    let weighted = |polarity: Polarity, share: f32| {
        (
            polarity,
            if by_rule == Some(polarity) {
                share * RULE_WEIGHT
            } else {
                share
            },
        )
    };
    let shares = [
        weighted(Polarity::Yes, answer.yes + answer.yes_if),
        weighted(Polarity::No, answer.no * NO_WEIGHT),
        weighted(Polarity::Maybe, answer.middle),
    ];
    let total = shares.iter().map(|(_, share)| share).sum::<f32>() + answer.other * ASIDE_WEIGHT;
    let Some((polarity, share)) = shares
        .into_iter()
        .max_by(|(_, one), (_, other)| one.total_cmp(other))
    else {
        return;
    };
    let share = share / total;
    utterance.reasons.push(format!(
        "answer reader: yes {:.2}, yes if {:.2}, no {:.2}, in between {:.2}, no answer {:.2}",
        answer.yes, answer.yes_if, answer.no, answer.middle, answer.other
    ));

    let of_rule = utterance
        .acts
        .iter()
        .find(|act| Polarity::of(act) == Some(polarity))
        .cloned();
    utterance.acts.retain(|act| !act.is_answer());
    utterance.is_aside = answer.other >= ASIDE;
    if share >= SURE {
        let mut act = of_rule.unwrap_or_else(|| Act::new(polarity.act()));
        act.confidence = (share * 100.0).round() / 100.0;
        if polarity == Polarity::Yes
            && (answer.yes_if > answer.yes || (has_proviso && answer.yes_if > GUESSED))
        {
            act = act.with("kind", "conditional");
        }
        utterance.acts.insert(0, act);
    } else if share >= GUESSED {
        utterance.guess = Some(Guess::Answer(polarity));
    }
}

/// Moves an answer that the rules have found to the front, since it is what was asked for.
pub(super) fn put_first(utterance: &mut Utterance) {
    utterance
        .acts
        .sort_by_key(|act| !act.is_answer() || act.is_doubtful());
}

#[cfg(test)]
mod tests {
    use super::gist_of;

    #[test]
    fn a_question_keeps_the_sentence_before_it() {
        assert_eq!(
            gist_of("Café’s shut. It's a good sofa! Isn't it?"),
            "It's a good sofa! Isn't it?"
        );
        assert_eq!(gist_of("Isn't it?"), "Isn't it?");
    }
}
