//! Decides which of the replies on offer the words are for, and what they tell of the visitor.

use std::collections::BTreeMap;
use std::ops::Range;

use nightcap_drama::{Act, Context, Guess, PromptId, Utterance};

use super::grammar::Special;
use super::interpreter::Interpreter;
use super::options::is_ruled_out;
use super::prompts::{Fit, SAME_KIND};
use super::sentence::{Person, Sentence};

/// A reply needs this lead over the next to be chosen. Without it, or a little under the bar, it is a guess.
const LEAD: Range<f32> = 0.015..0.0;
const GUESSED_UNDER_BAR: f32 = 0.08;
/// Words are small talk if one of the library's examples is this much nearer than any sentence of the prompt.
const SMALL_TALK_LEAD: f32 = 0.35;
/// An answer to the open question, or a follow-up to the last line, is likelier than a change of subject.
const CLOSENESS_BONUS: Range<f32> = 0.05..0.15;
/// "It" is tried as the current topic in remarks this short, and must then fit this well.
const MOST_POINTING_WORDS: usize = 7;
const POINTING_SURE: f32 = 0.87;
/// The score at which something is remembered when it was asked for, and when it was not.
const ASKED_MEMORY: f32 = 0.4;
const UNASKED_MEMORY: f32 = 0.62;
/// What naming a remembered value adds to its score.
const NAMING_BONUS: f32 = 0.4;
/// Replies that are all but as near as the best may take its place, where its conditions fail.
const MOST_CHOSEN: usize = 3;
const SUBSTITUTE_SLACK: f32 = 0.1;

impl Interpreter {
    fn is_memory(&self, prompt: PromptId) -> bool {
        self.rules
            .story
            .hearing
            .prompts
            .get(prompt.index())
            .is_some_and(|prompt| prompt.memory.is_some())
    }

    fn describe(&self, fit: &Fit) -> String {
        let prompt = &self.rules.story.hearing.prompts[fit.prompt.index()];
        let name = prompt
            .memory
            .as_ref()
            .map(|memory| &memory.name)
            .or(prompt.sentences.first());
        let doubt = if fit.is_opposite {
            ", but says the opposite"
        } else {
            ""
        };
        format!(
            "{} \"{}\" {:.2}{doubt}",
            prompt.owner,
            name.map_or("", String::as_str),
            fit.score
        )
    }

    pub(super) fn read_prompts(
        &self,
        sentence: &Sentence,
        context: &Context,
        utterance: &mut Utterance,
    ) {
        let mut fits = self.fits(sentence, context);
        if let Some(spelled_out) = self.with_topic(sentence, context) {
            let better = self
                .fits(&spelled_out, context)
                .into_iter()
                .filter(|fit| fit.score >= POINTING_SURE);
            fits.extend(better);
        }
        for question in self.rules.questions_within(sentence) {
            fits.extend(self.fits(&question, context));
        }
        fits.sort_by(|one, other| other.score.total_cmp(&one.score));
        let mut seen = std::collections::BTreeSet::new();
        fits.retain(|fit| fit.score > 0.0 && seen.insert(fit.prompt));
        if fits.is_empty() {
            return;
        }
        let small_talk = self.rules.nearest_example(sentence);
        let candidates: Vec<String> = fits
            .iter()
            .take(MOST_CHOSEN)
            .map(|fit| self.describe(fit))
            .collect();
        let bar = self.prompts.bar();
        utterance.reasons.push(format!(
            "prompts: {}; small talk {small_talk:.2}; bar {bar:.2}",
            candidates.join("; ")
        ));

        // "What?" asks for the line again, unless a prompt is written for just that.
        let asks_again = sentence.reading.acts.iter().any(Act::is_say_again);
        fits.retain(|fit| !fit.is_opposite && (!asks_again || fit.nearest >= SAME_KIND));
        let Some(best) = fits.first().copied() else {
            return;
        };
        let lead = best.score - fits.get(1).map_or(0.0, |second| second.score);
        let verdict = if best.score < bar - GUESSED_UNDER_BAR {
            "none is near enough"
        } else if small_talk > best.nearest + SMALL_TALK_LEAD {
            "small talk is nearer"
        } else if best.score < bar || (lead < self.prompts.scaled(LEAD) && best.nearest < 1.0) {
            utterance.guess.get_or_insert(Guess::Prompt(best.prompt));
            "the best is only a guess"
        } else {
            let near = fits
                .iter()
                .take(MOST_CHOSEN)
                .filter(|fit| fit.score >= bar.max(best.score - SUBSTITUTE_SLACK));
            utterance.prompts = near.map(|fit| fit.prompt).collect();
            "the best is chosen"
        };
        utterance.reasons.push(format!("prompts: {verdict}"));
    }

    fn fits(&self, sentence: &Sentence, context: &Context) -> Vec<Fit> {
        let close = context
            .close_offers
            .iter()
            .map(|prompt| (*prompt, self.prompts.scaled(CLOSENESS_BONUS)));
        let offers = close.chain(context.offers.iter().map(|prompt| (*prompt, 0.0)));
        let replies = offers.filter(|(prompt, _)| !self.is_memory(*prompt));
        let fits = replies.map(|(prompt, bonus)| {
            let fit = self
                .prompts
                .fit(prompt, sentence, self.rules.embedding(sentence));
            Fit {
                score: fit.score + bonus,
                ..fit
            }
        });
        fits.collect()
    }

    /// "Do you like it" as "do you like the painting".
    fn with_topic(&self, sentence: &Sentence, context: &Context) -> Option<Sentence> {
        let has_offers = !context.offers.is_empty() || !context.close_offers.is_empty();
        let topic = context
            .topic
            .as_ref()
            .filter(|_| has_offers && sentence.words.len() <= MOST_POINTING_WORDS)?;
        let chart = self.rules.chart(sentence);
        let pointing =
            (chart.covered(Special::It) | chart.covered(Special::That)).checked_ilog2()? as usize;
        let named = format!("the {}", topic.replace('_', " "));
        let mut words: Vec<&str> = sentence
            .words
            .iter()
            .map(|word| word.text.as_str())
            .collect();
        words[pointing] = &named;
        Some(self.rules.sentence_by_rules(&words.join(" ")))
    }

    /// Each memory keeps the one value that the words fit best.
    pub(super) fn read_memories(
        &self,
        sentence: &Sentence,
        context: &Context,
        utterance: &mut Utterance,
    ) {
        let asked = context
            .asked
            .as_ref()
            .map_or(&[][..], |asked| &asked.memories);
        let is_about_self =
            sentence.people.first() == Some(&Person::Visitor) && !sentence.is_question();
        let volunteered = context
            .offers
            .iter()
            .filter(|prompt| is_about_self && self.is_memory(**prompt));
        let wanted = asked.iter().map(|prompt| (*prompt, ASKED_MEMORY));
        let candidates: Vec<(PromptId, f32)> = wanted
            .chain(volunteered.map(|prompt| (*prompt, UNASKED_MEMORY)))
            .collect();
        let speaks_of_others =
            !sentence.people.is_empty() && !sentence.people.contains(&Person::Visitor);
        if candidates.is_empty() || speaks_of_others {
            return;
        }
        let reader = self.rules.reader(&sentence.words);
        if reader.chart.covered(Special::SomeoneElseIs) != 0 {
            return;
        }
        let mut best: BTreeMap<&str, Fit> = BTreeMap::new();
        for (id, least) in candidates {
            let prompt = &self.rules.story.hearing.prompts[id.index()];
            let Some(memory) = &prompt.memory else {
                continue;
            };
            let mut fit = self
                .prompts
                .fit(id, sentence, self.rules.embedding(sentence));
            match self.words_naming(&memory.name, None, &reader) {
                0 => {}
                words if is_ruled_out(words, &reader) => fit.is_opposite = true,
                _ => fit.score += NAMING_BONUS,
            }
            let is_better = best
                .get(prompt.owner.as_str())
                .is_none_or(|other| fit.score > other.score);
            if fit.score >= least && !fit.is_opposite && is_better {
                best.insert(&prompt.owner, fit);
            }
        }
        for fit in best.values() {
            utterance
                .reasons
                .push(format!("remembered: {}", self.describe(fit)));
            utterance.told.push(fit.prompt);
        }
    }
}
