//! Reads words as the answer to a question: a first answer, one with a question of its own tacked
//! on, or one that takes the last answer back.

use nightcap_drama::{Act, Asked, Context, Utterance};

use super::answers::{
    Proviso, end_of_question, first_of_several_sentences, given_opening, is_conditional,
    put_answer_first, weigh_answer, with_opening_sentence,
};
use super::fitting::Fitting;
use super::story_reader::StoryReader;
use crate::models::pair_reader::{Answer, Judgement};
use crate::understanding::matching::{Special, WordSet};
use crate::understanding::rules::Sentence;

/// "Yes" and "why do you ask", of "yes, but why do you ask?".
struct AnswerAndQuestion {
    answer: Sentence,
    question: Sentence,
}

impl StoryReader {
    /// Gives the utterance its answer to the open question, if there is one. `judgement` is the
    /// pair reader's of all the words.
    pub fn read_answer(
        &self,
        sentence: &Sentence,
        context: &Context,
        judgement: Option<Judgement>,
        utterance: &mut Utterance,
    ) {
        let Some(asked) = &context.asked else {
            return;
        };
        if let Some(parts) = self.split_off_question(sentence) {
            let answer = self.read_part_as_answer(&parts.answer, asked);
            if answer.choice.is_some() || answer.polarity().is_some() {
                let mut question = parts.question.to_utterance();
                question.addressee = question.addressee.or(sentence.addressee);
                self.read_prompts(&parts.question, &Fitting::new(), context, &mut question);
                return combine(answer, question, utterance);
            }
        }
        self.add_answer(sentence, asked, judgement, utterance);
    }

    /// The meaning of "no, I meant Ben" or "I take that back", just after `asked` was answered.
    pub fn read_retraction(&self, sentence: &Sentence, asked: &Asked) -> Option<Utterance> {
        let chart = self.rules.chart(sentence);
        let end_of_opening = |class: Special| {
            let openings = chart.find(class).filter(|(start, _)| *start == 0);
            openings.map(|(_, span)| span.end).max()
        };
        let withdrawal_end = end_of_opening(Special::Retraction);
        let rest_start = withdrawal_end.max(end_of_opening(Special::SecondThought))?;
        let rest = self.rules.part(sentence, rest_start..sentence.words.len());

        let mut instead = if rest.words.is_empty() {
            rest.to_utterance()
        } else {
            self.read_part_as_answer(&rest, asked)
        };
        instead.takes_back = true;
        let reason = format!("takes back the answer to: {}", asked.text);
        instead.reasons.insert(0, reason);
        let says_yes_or_no = asked.is_yes_or_no && instead.polarity().is_some();
        if instead.choice.is_some() || says_yes_or_no {
            return Some(instead);
        }
        // A second thought with no new answer takes nothing back.
        withdrawal_end.map(|_| Utterance {
            takes_back: true,
            reasons: instead.reasons,
            ..Utterance::default()
        })
    }

    fn split_off_question(&self, sentence: &Sentence) -> Option<AnswerAndQuestion> {
        let chart = self.rules.chart(sentence);
        let mut starts = chart
            .find(Special::TackedOnQuestion)
            .map(|(start, _)| start);
        let question_start = starts.find(|start| *start > 0)?;
        let joins = chart.covered(Special::Conjunction) | chart.covered(Special::Joiner);
        let answer_end = WordSet::range(0..question_start).without(joins).last()? + 1;

        // In "Ana, why are you angry?" her name is no answer. In "Ana, but why?" it is.
        let is_only_names = WordSet::range(0..answer_end).is_within(chart.passage.names);
        if is_only_names && answer_end == question_start {
            return None;
        }
        Some(AnswerAndQuestion {
            answer: self.rules.part(sentence, 0..answer_end),
            question: self
                .rules
                .part(sentence, question_start..sentence.words.len()),
        })
    }

    /// The pair reader has seen only the whole, so it is asked again about the part.
    fn read_part_as_answer(&self, part: &Sentence, asked: &Asked) -> Utterance {
        let judgement = if asked.is_yes_or_no && !self.rules.is_plain_answer(part) {
            self.judge.judge(end_of_question(&asked.text), &part.text)
        } else {
            None
        };
        let mut utterance = part.to_utterance();
        self.add_answer(part, asked, judgement, &mut utterance);
        utterance
    }

    fn add_answer(
        &self,
        sentence: &Sentence,
        asked: &Asked,
        judgement: Option<Judgement>,
        utterance: &mut Utterance,
    ) {
        let asks_again = utterance.acts.iter().any(Act::is_say_again);
        if !asked.options.is_empty() && !asks_again && !self.rules.is_plain_answer(sentence) {
            self.read_choice(sentence, asked, utterance);
        }
        if !asked.is_yes_or_no {
            return;
        }
        // A yes on a condition is a yes, however hard the condition.
        let is_settled = utterance.acts.iter().any(is_conditional);
        match judgement {
            Some(judgement) if !is_settled => {
                let opening = self.rules.opening_answer(sentence);
                let answer = match opening {
                    Some(opening) => given_opening(judgement.answer, opening),
                    None => self.with_first_sentence(judgement.answer, sentence, asked),
                };
                weigh_answer(answer, self.proviso_in(sentence), utterance);
                utterance.opens_with_answer = opening.is_some() && opening == utterance.polarity();
            }
            _ => put_answer_first(utterance),
        }
    }

    /// People mostly answer first and comment afterwards, and the comment can mislead the pair
    /// reader: "Send it. But one memory is no marriage." So the first sentence is read alone too.
    fn with_first_sentence(&self, of_whole: Answer, sentence: &Sentence, asked: &Asked) -> Answer {
        let Some(first) = first_of_several_sentences(&sentence.text) else {
            return of_whole;
        };
        match self.judge.judge(end_of_question(&asked.text), first) {
            Some(of_first) => with_opening_sentence(of_whole, of_first.answer),
            None => of_whole,
        }
    }

    fn proviso_in(&self, sentence: &Sentence) -> Proviso {
        if self.rules.chart(sentence).has(Special::Proviso) {
            Proviso::Stated
        } else {
            Proviso::Absent
        }
    }
}

/// Gives the whole utterance the answer of its first part, and its second part as a question.
fn combine(mut answer: Utterance, question: Utterance, whole: &mut Utterance) {
    answer.acts.retain(Act::is_answer);
    whole.acts.retain(|act| !act.is_answer());
    whole.acts.splice(0..0, answer.acts);
    whole.choice = answer.choice;
    whole.prompts.clear();
    whole.likely_prompt = None;
    whole.guess = None;

    answer
        .reasons
        .retain(|reason| !whole.reasons.contains(reason));
    whole.reasons.append(&mut answer.reasons);
    whole.reasons.push(format!("then asks: {}", question.text));
    whole.then_asks = Some(question.into());
}

#[cfg(test)]
mod tests {
    use nightcap_drama::Polarity;

    use super::*;
    use crate::understanding::test_story::{interpreter_with, written};

    const RULES: &str = "
words tacked_on_question = ^ why
words retraction = i take that back
words second_thought = ^ i meant
hear thank = thanks, priority 1
";

    fn answer(text: &str) -> Utterance {
        let context = Context {
            asked: Some(Asked::yes_or_no("Is it good?")),
            ..Context::default()
        };
        interpreter_with(RULES).read(text, &context)
    }

    fn after_answering(text: &str) -> Utterance {
        let context = Context {
            answered: Some(Asked::yes_or_no("Is it good?")),
            ..Context::default()
        };
        interpreter_with(RULES).read(text, &context)
    }

    #[test]
    fn the_answer_is_the_main_act() {
        assert_eq!(written(&answer("thanks, yes").acts), ["agree", "thank"]);
    }

    #[test]
    fn a_question_after_an_answer_is_read_by_itself() {
        let utterance = answer("Yes, but why do you ask?");
        assert_eq!(utterance.polarity(), Some(Polarity::Yes));
        assert_eq!(utterance.then_asks.unwrap().text, "why do you ask");
        assert_eq!(answer("Ana, why do you ask?").then_asks, None);
    }

    #[test]
    fn an_answer_can_be_withdrawn_or_replaced() {
        let withdrawn = after_answering("I take that back");
        assert!(withdrawn.takes_back && withdrawn.acts.is_empty());
        let replaced = after_answering("I meant no");
        assert!(replaced.takes_back);
        assert_eq!(replaced.polarity(), Some(Polarity::No));
        assert_eq!(replaced.text, "I meant no");
    }

    #[test]
    fn a_second_thought_without_an_answer_takes_nothing_back() {
        assert!(!after_answering("I meant well").takes_back);
    }
}
