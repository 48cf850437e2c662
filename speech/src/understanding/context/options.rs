//! Reads the answer to a question with options: "not the wine", "the second one", "something
//! stronger".
//!
//! The rules settle a short answer. In a longer one, what they found is weighed with the
//! descriptions' embeddings, and with the pair reader's answer to each option.

use nightcap_drama::hearing::{Alternative, Choice};
use nightcap_drama::{Asked, Guess, Utterance};

use super::option_evidence::{Evidence, Stance, mentions};
use super::story_reader::StoryReader;
use crate::models::pair_reader::Answer;
use crate::understanding::matching::{Chart, Special, WordSet};
use crate::understanding::rules::Sentence;

/// The lead in evidence that makes a choice sure, and the lead that makes it a guess.
const SURE_LEAD: f32 = 0.55;
const GUESSED_LEAD: f32 = 0.3;
/// The pair reader's share at which it is believed of all the options at once.
const UNANIMOUS_SHARE: f32 = 0.7;

impl StoryReader {
    /// Gives the utterance its choice, or a guess at one. The question must have options.
    pub fn read_choice(&self, sentence: &Sentence, asked: &Asked, utterance: &mut Utterance) {
        let chart = self.rules.chart(sentence);
        if let Some(choice) = collective_choice(&chart) {
            utterance
                .reasons
                .push(format!("options: {choice:?}, by the rules"));
            utterance.choice = Some(choice);
            return;
        }

        let mut evidence = mentions(&chart, sentence, asked);
        if let Some(place) = opening_option(&chart, &evidence) {
            let name = asked.options[place].name.clone();
            let reason = format!("options: the words open with {name}");
            utterance.reasons.push(reason);
            utterance.choice = Some(Choice::Option(name));
            return;
        }
        let named = WordSet::union(evidence.iter().map(|option| option.words));
        let is_plain = is_plain_choice(&chart, named);
        if !is_plain {
            self.add_description(sentence, asked, &mut evidence);
            self.add_answers(&chart, sentence, asked, &mut evidence);
        } else if let Some(choice) = same_for_all(&evidence) {
            utterance.choice = Some(choice);
            return;
        }
        utterance
            .reasons
            .push(list_scores(&asked.options, &evidence));

        let is_unjudged = evidence[0].answer.is_none();
        let only_asks = is_unjudged && !is_plain && sentence.is_question();
        // "Ben is exhausting" may not sound like an answer, but it rules him out.
        let rules_one_out = evidence
            .iter()
            .any(|option| option.stance == Stance::RuledOut);
        let is_no_answer = !rules_one_out && is_unanimous(&evidence, |answer| answer.other);
        if only_asks || is_no_answer {
            utterance.is_aside = true;
        } else if is_unanimous(&evidence, |answer| answer.yes) {
            utterance.choice = Some(Choice::Both);
        } else if is_unanimous(&evidence, |answer| answer.no) {
            utterance.choice = Some(Choice::Neither);
        } else if named.is_empty() && is_unanimous(&evidence, |answer| answer.middle) {
            utterance.choice = Some(Choice::Either);
        } else {
            choose_leader(&asked.options, &evidence, utterance);
        }
    }
}

/// "Neither", "both", "either".
fn collective_choice(chart: &Chart) -> Option<Choice> {
    if chart.has(Special::Neither) {
        Some(Choice::Neither)
    } else if chart.has(Special::Both) {
        Some(Choice::Both)
    } else {
        chart.has(Special::Either).then_some(Choice::Either)
    }
}

/// Whether the words name options and do nothing else: "I'll have the wine, please".
fn is_plain_choice(chart: &Chart, named: WordSet) -> bool {
    let framing = chart.covered(Special::Choosing) | chart.covered(Special::PassedOver);
    let accounted_for = named | framing | chart.passage.names;
    !named.is_empty() && accounted_for == chart.passage.all()
}

/// The place of the option that makes up the first clause, where more follows: "The bed, obviously.
/// That sofa will ruin your back." A character's name there may be only a call.
fn opening_option(chart: &Chart, evidence: &[Evidence]) -> Option<usize> {
    let passage = &chart.passage;
    let last_word = passage.all().last()?;
    let clause = passage.clause(0);
    let is_asked = passage.words[clause.end - 1].is_asked;
    let rest = WordSet::range(clause.end..last_word + 1);
    let framing = chart.covered(Special::Choosing);
    let named = WordSet::union(evidence.iter().map(|option| option.words));
    // "Wine, and the tea" is a list.
    if is_asked || rest.is_within(named | framing) {
        return None;
    }
    let opening = WordSet::range(clause).without(framing);
    if opening.is_empty() || opening.overlaps(passage.names) {
        return None;
    }
    let is_opening =
        |option: &Evidence| option.stance == Stance::Wanted && opening.is_within(option.words);
    evidence.iter().position(is_opening)
}

/// The choice, where every option is wanted or every one is ruled out.
fn same_for_all(evidence: &[Evidence]) -> Option<Choice> {
    let all_are = |stance: Stance| evidence.iter().all(|option| option.stance == stance);
    if all_are(Stance::Wanted) {
        Some(Choice::Both)
    } else {
        all_are(Stance::RuledOut).then_some(Choice::Neither)
    }
}

/// Whether the pair reader gives one kind of answer to every option.
fn is_unanimous(evidence: &[Evidence], share: fn(Answer) -> f32) -> bool {
    let is_sure = |answer: Answer| share(answer) >= UNANIMOUS_SHARE;
    evidence
        .iter()
        .all(|option| option.answer.is_some_and(is_sure))
}

fn list_scores(options: &[Alternative], evidence: &[Evidence]) -> String {
    let scores = options.iter().zip(evidence.iter().map(Evidence::score));
    let listed = scores.map(|(option, score)| format!("{} {score:+.2}", option.name));
    format!("options: {}", listed.collect::<Vec<_>>().join(", "))
}

fn choose_leader(options: &[Alternative], evidence: &[Evidence], utterance: &mut Utterance) {
    let scores = evidence.iter().map(Evidence::score);
    let mut ranked: Vec<(f32, &Alternative)> = scores.zip(options).collect();
    ranked.sort_by(|(one, _), (other, _)| other.total_cmp(one));
    let [(best_score, leader), (second_score, _), ..] = ranked[..] else {
        return;
    };
    let lead = best_score - second_score;
    let choice = Choice::Option(leader.name.clone());
    if lead >= SURE_LEAD {
        utterance.choice = Some(choice);
    } else if lead >= GUESSED_LEAD {
        utterance.guess = Some(Guess::Choice(choice));
    }
}

#[cfg(test)]
mod tests {
    use nightcap_drama::Context;

    use super::*;
    use crate::understanding::test_story::interpreter_with;

    const CHOOSING: &str = "
words choosing_words = the | and | not | please
words second_option = second
words neither_option = neither
words passed_over = over
";

    fn answer(options: [&str; 2], text: &str) -> Utterance {
        let option = |name: &str| Alternative {
            name: name.to_owned(),
            description: None,
        };
        let asked = Asked {
            options: options.map(option).into(),
            ..Asked::default()
        };
        let context = Context {
            asked: Some(asked),
            ..Context::default()
        };
        interpreter_with(CHOOSING).read(text, &context)
    }

    fn drink(text: &str) -> Option<Choice> {
        answer(["wine", "tea"], text).choice
    }

    fn one(name: &str) -> Option<Choice> {
        Some(Choice::Option(name.to_owned()))
    }

    #[test]
    fn an_option_is_chosen_by_its_name_or_its_place() {
        assert_eq!(drink("wine please"), one("wine"));
        assert_eq!(drink("the second"), one("tea"));
    }

    #[test]
    fn ruling_one_out_chooses_the_other() {
        assert_eq!(drink("not the wine"), one("tea"));
        assert_eq!(drink("wine not tea"), one("wine"));
        assert_eq!(drink("tea over wine"), one("tea"));
    }

    #[test]
    fn an_option_that_opens_the_answer_is_chosen_whatever_the_reason_names() {
        assert_eq!(drink("The tea. We are saving the wine"), one("tea"));
        assert_eq!(drink("The tea? We are saving the wine"), None);
        assert_eq!(drink("Wine, and the tea"), Some(Choice::Both));
    }

    #[test]
    fn all_can_be_chosen_or_none() {
        assert_eq!(drink("wine and tea"), Some(Choice::Both));
        assert_eq!(drink("not wine, not tea"), Some(Choice::Neither));
        assert_eq!(drink("neither"), Some(Choice::Neither));
    }

    #[test]
    fn a_call_is_the_answer_only_if_nobody_else_is_named() {
        let person = |text: &str| answer(["ana", "ben"], text).choice;
        assert_eq!(person("Ana, he is right"), one("ben"));
        assert_eq!(person("Ana, obviously"), one("ana"));
    }

    #[test]
    fn a_question_about_an_option_chooses_nothing() {
        let utterance = answer(["wine", "tea"], "what wine is it?");
        assert!(utterance.is_aside && utterance.choice.is_none());
    }
}
