//! Weighs the answer to a yes-or-no question. The rules keep the plain cases, and the pair reader
//! has the rest.

use nightcap_drama::{Act, Guess, Polarity, Utterance};

use crate::models::pair_reader::Answer;
use crate::understanding::rules::to_hundredths;

/// An answer that a rule has found is taken to be this many times likelier than the model says.
const RULE_WEIGHT: f32 = 2.0;
/// An answer that opens with a plain yes or no is this many times likelier to be just that.
const OPENING_WEIGHT: f32 = 30.0;
/// How much of the reading comes from a first sentence that surely answers.
const FIRST_SENTENCE_SHARE: f32 = 0.6;
/// In doubt, the pair reader leans to "no" and to "no answer" more than visitors do.
const NO_WEIGHT: f32 = 0.6;
const ASIDE_WEIGHT: f32 = 0.5;
/// A longer run-up to a question distracts the pair reader more than it informs it.
const MOST_ASKING_SENTENCES: usize = 2;
const SENTENCE_ENDS: [&str; 3] = [". ", "? ", "! "];
/// The share at which an answer is acted on, and the share at which it is worth asking back about.
const SURE_SHARE: f32 = 0.7;
const GUESSED_SHARE: f32 = 0.35;
/// The share at which words are surely no answer.
const ASIDE_SHARE: f32 = 0.8;
/// The `kind` of a yes on a condition.
const CONDITIONAL: &str = "conditional";

/// Whether the words hold an "if" or the like.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Proviso {
    Stated,
    Absent,
}

/// The end of what was asked, which is all that the pair reader gets of it.
pub(super) fn end_of_question(asked: &str) -> &str {
    let starts_sentence = |at: &usize| {
        let before = asked.get(..*at).unwrap_or_default();
        SENTENCE_ENDS.iter().any(|end| before.ends_with(end))
    };
    let mut starts = (0..asked.len()).rev().filter(starts_sentence);
    let start = starts.nth(MOST_ASKING_SENTENCES - 1).unwrap_or(0);
    &asked[start..]
}

/// The first sentence, if there is more than one and it is no question.
pub(super) fn first_of_several_sentences(text: &str) -> Option<&str> {
    let end = SENTENCE_ENDS
        .iter()
        .filter_map(|end| text.find(end))
        .min()?;
    let first = &text[..=end];
    (!first.ends_with('?')).then_some(first)
}

/// The shares of the whole, moved toward those of its first sentence as far as that is an answer.
pub(super) fn with_opening_sentence(whole: Answer, first: Answer) -> Answer {
    let pull = FIRST_SENTENCE_SHARE * (1.0 - first.other - first.middle);
    let mix = |share: fn(Answer) -> f32| share(whole) + (share(first) - share(whole)) * pull;
    Answer {
        yes: mix(|answer| answer.yes),
        yes_if: mix(|answer| answer.yes_if),
        no: mix(|answer| answer.no),
        middle: mix(|answer| answer.middle),
        other: mix(|answer| answer.other),
    }
}

/// Whether it is an answer on a condition.
pub(super) fn is_conditional(act: &Act) -> bool {
    act.is_answer() && act.field("kind") == Some(CONDITIONAL)
}

/// Moves an answer that the rules have found to the front, since it is what was asked for.
pub(super) fn put_answer_first(utterance: &mut Utterance) {
    utterance
        .acts
        .sort_by_key(|act| !act.is_answer() || act.is_doubtful());
}

/// The pair reader's shares, given that the words open with this plain answer.
pub(super) fn given_opening(mut answer: Answer, opening: Polarity) -> Answer {
    match opening {
        Polarity::Yes => {
            answer.yes *= OPENING_WEIGHT;
            answer.yes_if *= OPENING_WEIGHT;
        }
        Polarity::No => answer.no *= OPENING_WEIGHT,
        Polarity::Maybe => answer.middle *= OPENING_WEIGHT,
    }
    let total = answer.yes + answer.yes_if + answer.no + answer.middle + answer.other;
    Answer {
        yes: answer.yes / total,
        yes_if: answer.yes_if / total,
        no: answer.no / total,
        middle: answer.middle / total,
        other: answer.other / total,
    }
}

/// Replaces the rules' answers with the one that they and the pair reader give together, if any.
pub(super) fn weigh_answer(answer: Answer, proviso: Proviso, utterance: &mut Utterance) {
    let (polarity, share) = likeliest(answer, utterance.polarity());
    utterance.reasons.push(format!(
        "answer reader: yes {:.2}, yes if {:.2}, no {:.2}, in between {:.2}, no answer {:.2}",
        answer.yes, answer.yes_if, answer.no, answer.middle, answer.other
    ));
    utterance.is_aside = answer.other >= ASIDE_SHARE;

    let agrees = |act: &&Act| Polarity::of(act) == Some(polarity);
    let of_rule = utterance.acts.iter().find(agrees).cloned();
    utterance.acts.retain(|act| !act.is_answer());
    if share >= SURE_SHARE {
        let mut act = of_rule.unwrap_or_else(|| Act::new(polarity.act()));
        act.confidence = to_hundredths(share);
        if polarity == Polarity::Yes && has_condition(answer, proviso) {
            act = act.with("kind", CONDITIONAL);
        }
        utterance.acts.insert(0, act);
    } else if share >= GUESSED_SHARE {
        utterance.guess = Some(Guess::Answer(polarity));
    }
}

/// The answer with the most weight, and its share of all the weight.
fn likeliest(answer: Answer, by_rule: Option<Polarity>) -> (Polarity, f32) {
    let weight = |polarity: Polarity| {
        let of_model = match polarity {
            Polarity::Yes => answer.yes + answer.yes_if,
            Polarity::No => answer.no * NO_WEIGHT,
            Polarity::Maybe => answer.middle,
        };
        if by_rule == Some(polarity) {
            of_model * RULE_WEIGHT
        } else {
            of_model
        }
    };
    let mut ranked = Polarity::ALL;
    ranked.sort_by(|one, other| weight(*one).total_cmp(&weight(*other)));
    let [.., best] = ranked;
    let of_answers: f32 = Polarity::ALL.into_iter().map(weight).sum();
    let total = of_answers + answer.other * ASIDE_WEIGHT;
    (best, weight(best) / total)
}

fn has_condition(answer: Answer, proviso: Proviso) -> bool {
    answer.yes_if > answer.yes || (proviso == Proviso::Stated && answer.yes_if > GUESSED_SHARE)
}

#[cfg(test)]
mod tests {
    use nightcap_drama::ActName;

    use super::*;
    use crate::understanding::test_story::written;

    fn weighed(by_rules: &[ActName], answer: Answer, proviso: Proviso) -> Utterance {
        let acts = by_rules.iter().cloned().map(Act::new).collect();
        let mut utterance = Utterance::of("", acts);
        weigh_answer(answer, proviso, &mut utterance);
        utterance
    }

    #[test]
    fn a_question_keeps_the_sentence_before_it() {
        let asked = "Café’s shut. It's a good sofa! Isn't it?";
        assert_eq!(end_of_question(asked), "It's a good sofa! Isn't it?");
        assert_eq!(end_of_question("Isn't it?"), "Isn't it?");
    }

    #[test]
    fn a_sure_model_overrules_a_rule() {
        let no = Answer {
            yes: 0.05,
            no: 0.95,
            ..Answer::default()
        };
        let utterance = weighed(&[ActName::Praise, ActName::Agree], no, Proviso::Absent);
        assert_eq!(written(&utterance.acts), ["disagree", "praise"]);
    }

    #[test]
    fn a_rule_makes_an_unsure_model_sure() {
        let unsure = Answer {
            yes: 0.55,
            middle: 0.45,
            ..Answer::default()
        };
        let alone = weighed(&[], unsure, Proviso::Absent);
        assert_eq!(alone.polarity(), None);
        assert_eq!(alone.guess, Some(Guess::Answer(Polarity::Yes)));
        let with_rule = weighed(&[ActName::Agree], unsure, Proviso::Absent);
        assert_eq!(with_rule.polarity(), Some(Polarity::Yes));
    }

    #[test]
    fn a_plain_opening_settles_all_but_a_sure_model() {
        let opening_with_no = |yes: f32| {
            let answer = Answer {
                yes,
                no: 1.0 - yes,
                ..Answer::default()
            };
            weighed(&[], given_opening(answer, Polarity::No), Proviso::Absent).polarity()
        };
        assert_eq!(opening_with_no(0.7), Some(Polarity::No));
        assert_eq!(opening_with_no(0.99), Some(Polarity::Yes));
    }

    #[test]
    fn a_first_sentence_counts_only_if_it_answers() {
        let sure = |set: fn(&mut Answer)| {
            let mut answer = Answer::default();
            set(&mut answer);
            answer
        };
        let no = sure(|answer| answer.no = 1.0);
        let after = |first| weighed(&[], with_opening_sentence(no, first), Proviso::Absent);
        let after_yes = after(sure(|answer| answer.yes = 1.0));
        assert_eq!(after_yes.polarity(), Some(Polarity::Yes));
        let after_aside = after(sure(|answer| answer.other = 1.0));
        assert_eq!(after_aside.polarity(), Some(Polarity::No));
        assert_eq!(
            first_of_several_sentences("Send it! Now. Go"),
            Some("Send it!")
        );
        assert_eq!(first_of_several_sentences("Me? Never."), None);
    }

    #[test]
    fn a_stated_proviso_tips_a_yes_into_a_conditional_one() {
        let yes = Answer {
            yes: 0.6,
            yes_if: 0.4,
            ..Answer::default()
        };
        assert!(is_conditional(&weighed(&[], yes, Proviso::Stated).acts[0]));
        assert!(!is_conditional(&weighed(&[], yes, Proviso::Absent).acts[0]));
    }
}
