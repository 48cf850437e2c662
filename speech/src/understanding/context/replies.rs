//! Decides which of the replies on offer the words are for.

use std::collections::HashSet;
use std::sync::Arc;

use nightcap_drama::{Act, Context, Guess, Topic, Utterance};

use super::fitting::{Fitting, KnownFits, Rewording};
use super::prompts::{ByCrowding, EXACT, Fit, PARAPHRASE};
use super::story_reader::StoryReader;
use crate::understanding::matching::Special;
use crate::understanding::rules::Sentence;

/// The score at which a prompt is chosen.
const BAR: ByCrowding = ByCrowding::new(0.41, 0.67);
/// A prompt that is up to this far under the bar is a guess.
const GUESSED_UNDER_BAR: f32 = 0.08;
/// From this score a prompt is a better reply than one that is keyed on a word.
const LIKELY_BAR: ByCrowding = ByCrowding::new(0.41, 0.57);
/// Words change the subject if no prompt of the moment has a sentence this near.
const LEAST_NEARNESS_TO_SUBJECT: ByCrowding = ByCrowding::new(0.1, 0.33);
/// Fewer words, such as "since when?", have no subject of their own.
const LEAST_SUBJECT_WORDS: usize = 4;
/// A prompt that lacks this lead over the next is a guess too.
const LEAST_LEAD: ByCrowding = ByCrowding::new(0.015, 0.0);
/// Words are small talk if an example is this much nearer than any sentence of the prompt.
const SMALL_TALK_LEAD: f32 = 0.35;
/// An answer to the open question, a follow-up or the beat's own reply is likelier than a change of subject.
const CLOSENESS_BONUS: ByCrowding = ByCrowding::new(0.05, 0.15);
/// "It" is tried as the current topic in remarks this short, and must then fit this well.
const MOST_POINTING_WORDS: usize = 7;
const LEAST_POINTING_SCORE: f32 = 0.87;
/// Taken off for a statement that is one of several, and for one that comes with a question.
const STATEMENT_COST: f32 = 0.03;
const PREAMBLE_COST: f32 = 0.15;
/// Replies that are all but as near as the best may take its place, where its conditions fail.
const MOST_CHOSEN: usize = 3;
const SUBSTITUTE_SLACK: f32 = 0.1;

impl StoryReader {
    /// Gives the utterance the prompts that the words mean, or a guess at one.
    pub fn read_prompts(
        &self,
        sentence: &Sentence,
        fitting: &Fitting,
        context: &Context,
        utterance: &mut Utterance,
    ) {
        let mut fits = self.ranked_fits(sentence, fitting, context);
        if fits.is_empty() {
            return;
        }
        let small_talk = *fitting
            .nearness_to_small_talk
            .get_or_init(|| self.nearness_to_small_talk(sentence));
        let leaders = fits.iter().take(MOST_CHOSEN).map(|fit| self.describe(fit));
        let leaders = leaders.collect::<Vec<_>>().join("; ");
        let bar = self.prompts.scaled(BAR);
        let scores = format!("prompts: {leaders}; small talk {small_talk:.2}; bar {bar:.2}");
        utterance.reasons.push(scores);
        utterance.changes_subject = self.changes_subject(sentence, &fits, context);

        fits.retain(|fit| !fit.is_opposite);
        // "What?" asks for the line again, unless a prompt is written for just that.
        if sentence.acts().any(Act::is_say_again) {
            fits.retain(|fit| fit.nearest >= PARAPHRASE);
        }
        let Some(best) = fits.first() else {
            return;
        };
        let lead = best.score - fits.get(1).map_or(0.0, |second| second.score);
        let is_close_run = lead < self.prompts.scaled(LEAST_LEAD) && best.nearest < EXACT;
        let is_small_talk = small_talk > best.nearest + SMALL_TALK_LEAD;
        let is_likely = best.score >= self.prompts.scaled(LIKELY_BAR) && !is_small_talk;
        if is_likely && best.score < bar {
            utterance.likely_prompt = Some(best.prompt);
        }
        let verdict = if best.score < bar - GUESSED_UNDER_BAR && !is_likely {
            "none is near enough"
        } else if is_small_talk {
            "small talk is nearer"
        } else if best.score < bar || is_close_run {
            utterance.guess.get_or_insert(Guess::Prompt(best.prompt));
            "the best is only a guess"
        } else {
            let least_score = bar.max(best.score - SUBSTITUTE_SLACK);
            let leaders = fits.iter().take(MOST_CHOSEN);
            let chosen = leaders.filter(|fit| fit.score >= least_score);
            utterance.prompts = chosen.map(|fit| fit.prompt).collect();
            "the best is chosen"
        };
        utterance.reasons.push(format!("prompts: {verdict}"));
    }

    /// With no prompts of the moment to go by, or no model, the subject is taken to stand.
    fn changes_subject(&self, sentence: &Sentence, fits: &[Fit], context: &Context) -> bool {
        let can_tell = !context.close_offers.is_empty()
            && sentence.words.len() >= LEAST_SUBJECT_WORDS
            && self.rules.embedding(sentence).is_some();
        let least_nearness = self.prompts.scaled(LEAST_NEARNESS_TO_SUBJECT);
        let is_on_the_subject =
            |fit: &Fit| fit.nearest >= least_nearness && context.close_offers.contains(&fit.prompt);
        can_tell && !fits.iter().any(is_on_the_subject)
    }

    /// Each prompt's best fit to any way of taking the words, the best first.
    fn ranked_fits(&self, sentence: &Sentence, fitting: &Fitting, context: &Context) -> Vec<Fit> {
        if context.offers.is_empty() && context.close_offers.is_empty() {
            return Vec::new();
        }
        let mut fits = self.fits(sentence, &fitting.whole, context);
        let spelled_out = context.topic.as_ref().and_then(|topic| {
            let spell_out = || self.with_topic_spelled_out(sentence, topic).map(Arc::new);
            fitting.with_topic.recall(topic.clone(), spell_out)
        });
        if let Some(spelled_out) = spelled_out {
            let mut with_topic = self.fits(&spelled_out.sentence, &spelled_out.fits, context);
            with_topic.retain(|fit| fit.score >= LEAST_POINTING_SCORE);
            fits.append(&mut with_topic);
        }
        let parts = fitting.parts.get_or_init(|| {
            let parts = self.rules.sentences_within(sentence);
            parts.into_iter().map(Rewording::new).collect()
        });
        for part in parts {
            let cost = cost_of_part(&part.sentence, sentence);
            for mut fit in self.fits(&part.sentence, &part.fits, context) {
                fit.score -= cost;
                fits.push(fit);
            }
        }
        fits.sort_by(|one, other| other.score.total_cmp(&one.score));
        let mut seen = HashSet::with_capacity(fits.len());
        fits.retain(|fit| fit.score > 0.0 && seen.insert(fit.prompt));
        fits
    }

    /// How the words fit each reply on offer.
    fn fits(&self, sentence: &Sentence, known: &KnownFits, context: &Context) -> Vec<Fit> {
        let offers_with_bonus = [
            (&context.close_offers, self.prompts.scaled(CLOSENESS_BONUS)),
            (&context.offers, 0.0),
        ];
        let prompts = self.rules.story().hearing.prompts.len();
        let mut fits = Vec::new();
        for (offers, bonus) in offers_with_bonus {
            for prompt in offers.iter().filter(|prompt| !self.is_memory(**prompt)) {
                let mut fit = known.recall(*prompt, prompts, || self.fit(*prompt, sentence));
                fit.score += bonus;
                fits.push(fit);
            }
        }
        fits
    }

    /// "Do you like it" as "do you like the painting".
    fn with_topic_spelled_out(&self, sentence: &Sentence, topic: &Topic) -> Option<Rewording> {
        if sentence.words.len() > MOST_POINTING_WORDS {
            return None;
        }
        let chart = self.rules.chart(sentence);
        let pronouns = chart.covered(Special::It) | chart.covered(Special::That);
        let last_pronoun = pronouns.last()?;
        let named = format!("the {}", topic.word().replace('_', " "));
        let mut words: Vec<&str> = sentence.words.iter().map(|word| &*word.text).collect();
        words[last_pronoun] = &named;
        Some(Rewording::new(
            self.rules.sentence_by_rules(&words.join(" ")),
        ))
    }

    fn nearness_to_small_talk(&self, sentence: &Sentence) -> f32 {
        match (self.rules.examples(), self.rules.embedding(sentence)) {
            (Some(examples), Some(embedding)) => examples.nearest_cosine(embedding),
            _ => 0.0,
        }
    }
}

/// What is taken off a fit to one sentence of several. A question is the point of the words that it
/// is in, and a statement may be only the way there.
fn cost_of_part(part: &Sentence, whole: &Sentence) -> f32 {
    match (part.is_question(), whole.is_question()) {
        (true, _) => 0.0,
        (false, false) => STATEMENT_COST,
        (false, true) => PREAMBLE_COST,
    }
}

#[cfg(test)]
mod tests {
    use nightcap_drama::PromptId;

    use super::*;
    use crate::understanding::test_story::{interpreter_with, offering};

    const REPLIES: &str = r#"
hear ask = why | how come, alone, priority 2, with kind why
mixin reason on "why"
  ANA: Why not?
mixin reader on "do you like the book"
  BEN: I do.
"#;

    fn prompts(text: &str, context: &Context) -> Vec<usize> {
        let utterance = interpreter_with(REPLIES).read(text, context);
        utterance.prompts.into_iter().map(PromptId::index).collect()
    }

    #[test]
    fn only_a_prompt_on_offer_is_chosen() {
        assert_eq!(prompts("Ben, do you like the book?", &offering(2)), [1]);
        assert!(prompts("Ben, do you like the book?", &offering(1)).is_empty());
    }

    #[test]
    fn a_bare_question_fits_another_of_its_kind() {
        assert_eq!(prompts("how come?", &offering(2)), [0]);
    }

    #[test]
    fn a_pronoun_is_tried_as_the_current_topic() {
        let mut context = offering(2);
        assert!(prompts("do you like it", &context).is_empty());
        context.topic = Some(Topic::from_word("book"));
        assert_eq!(prompts("do you like it", &context), [1]);
    }

    #[test]
    fn a_statement_is_found_among_other_sentences() {
        let story = format!("{REPLIES}mixin urged on \"you should tell her\"\n  BEN: Soon.\n");
        let words = "That is a long time. You should tell her.";
        let utterance = interpreter_with(&story).read(words, &offering(3));
        assert_eq!(utterance.prompts, [PromptId::from(2)]);
    }

    #[test]
    fn a_question_is_found_among_other_sentences() {
        assert_eq!(
            prompts("Nice room. Do you like the book?", &offering(2)),
            [1]
        );
    }
}
