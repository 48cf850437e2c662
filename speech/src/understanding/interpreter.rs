//! Reads words in the light of what was just said. Typed, spoken and scripted words all come through here.

use std::collections::HashMap;
use std::sync::{Arc, LazyLock, Mutex, PoisonError};

use anyhow::Result;
use nightcap_drama::{Act, Asked, Context, Diagnostic, Story, Utterance};

use super::grammar::Special;
use super::prompts::Prompts;
use super::sentence::Sentence;
use super::{Understander, answers, concern, words};
use crate::models::embedding_cache::EmbeddingCache;
use crate::models::minilm::MiniLm;
use crate::models::pair_reader::{Judgement, PairReader};

/// A reading this sure lets a turn end at the first pause.
const HASTY_CONFIDENCE: f32 = 0.6;
/// "Why?" and "how come?" need no model to tell that they are neither an answer nor a call for help.
const MOST_BARE_WORDS: usize = 2;
/// "I'm fine" in a hold, or "something stronger" for a drink, is trouble only if the pair reader is this sure.
const DESPITE_OTHER_READING: f32 = 0.95;
const MOST_CHOICE_WORDS: usize = 4;

/// The pair reader takes a moment to load, so a run in which nobody speaks never loads it.
pub type LazyPairReader =
    LazyLock<Option<PairReader>, Box<dyn FnOnce() -> Option<PairReader> + Send>>;

/// What the interpreters of all stories share. Either model may be missing.
#[derive(Clone)]
pub struct Models {
    /// The rules that notice a visitor in trouble, with the English that they are written in.
    pub care: Arc<Understander>,
    pub sentences: Option<Arc<MiniLm>>,
    pub pairs: Option<Arc<LazyPairReader>>,
}

/// What has been worked out before, for simulated visitors who say the same things over and over.
#[derive(Default)]
struct Memo {
    sentences: HashMap<String, Arc<(Sentence, Sentence)>>,
    judgements: HashMap<(String, String), Option<Judgement>>,
}

pub struct Interpreter {
    pub(super) rules: Understander,
    pub(super) prompts: Prompts,
    care: Arc<Understander>,
    pairs: Option<Arc<LazyPairReader>>,
    memo: Mutex<Option<Memo>>,
}

impl Interpreter {
    /// The embeddings of the story's examples and prompts come from `cache`, which gets those that it lacks.
    pub fn new(
        story: Arc<Story>,
        models: Models,
        cache: &mut EmbeddingCache,
    ) -> Result<Interpreter> {
        let mut rules = Understander::new(story);
        if let Some(model) = models.sentences {
            rules.learn_examples(model, cache)?;
        }
        let prompts = Prompts::new(&rules, cache)?;
        Ok(Interpreter {
            rules,
            prompts,
            care: models.care,
            pairs: models.pairs,
            memo: Mutex::default(),
        })
    }

    /// Loads now what would otherwise be loaded for the first words.
    pub fn warm_up(&self) {
        self.judge("", "hello");
    }

    /// From now on, keeps all that it works out. That includes the words, so it is not for real visitors.
    pub fn remember_readings(&self) {
        self.memo
            .lock()
            .unwrap_or_else(PoisonError::into_inner)
            .get_or_insert_default();
    }

    /// A warning for each two prompts that are too alike to tell apart.
    pub fn clashing_prompts(&self) -> Vec<Diagnostic> {
        self.prompts.clashes(&self.rules)
    }

    /// Whether an utterance could be all that the visitor means to say. Words that mean nothing yet would
    /// only be deflected, so there is no hurry to end their turn.
    pub fn is_complete(&self, utterance: &Utterance) -> bool {
        let is_chosen = utterance.choice.is_some()
            || !utterance.prompts.is_empty()
            || !utterance.told.is_empty();
        let is_meant = is_chosen
            || utterance
                .acts
                .iter()
                .any(|act| act.confidence >= HASTY_CONFIDENCE);
        is_meant && self.rules.sounds_finished(&utterance.text)
    }

    /// The words as the rules see them.
    pub fn cleaned(&self, text: &str) -> String {
        self.rules
            .sentence_by_rules(&words::normalise(text))
            .reading
            .words
    }

    pub fn read(&self, text: &str, context: &Context) -> Utterance {
        let sentences = self.sentences(text);
        let (for_story, for_care) = &*sentences;
        // In a hold or the hallway the story's own rules have no say, and it may have none for a plain yes.
        let is_in_play = !context.is_held && !context.is_outside_story;
        let (rules, sentence) = if is_in_play {
            (&self.rules, for_story)
        } else {
            (&*self.care, for_care)
        };
        let mut utterance = utterance_of(sentence);
        utterance.text = text.to_owned();
        utterance.is_murmur = rules.is_backchannel(&sentence.text);
        if let Some(asked) = &context.asked {
            utterance
                .reasons
                .insert(0, format!("in reply to: {}", asked.text));
        }

        let question = context
            .asked
            .as_ref()
            .filter(|asked| asked.is_yes_or_no && !sentence.raises_a_subject());
        let is_bare_question =
            sentence.words.len() <= MOST_BARE_WORDS && sentence.bare_kind().is_some();
        let is_plain = sentence.words.is_empty()
            || is_bare_question
            || rules.is_only(Special::PlainAnswer, sentence);
        let line = question.map_or("", |asked| answers::gist_of(&asked.text));
        let judgement = if is_plain {
            None
        } else {
            self.judge(line, &sentence.text)
        };

        if !is_in_play {
            if let Some(judgement) = judgement.filter(|_| question.is_some()) {
                answers::weigh(judgement.answer, false, &mut utterance);
            }
        } else if let Some(instead) = context
            .answered
            .as_ref()
            .and_then(|asked| self.retraction(sentence, asked))
        {
            utterance = Utterance {
                text: utterance.text,
                ..instead
            };
        } else {
            self.read_in_play(sentence, context, judgement, &mut utterance);
        }
        add_care(for_care, judgement, context, &mut utterance);
        utterance
    }

    fn read_in_play(
        &self,
        sentence: &Sentence,
        context: &Context,
        judgement: Option<Judgement>,
        utterance: &mut Utterance,
    ) {
        self.read_prompts(sentence, context, utterance);
        self.read_memories(sentence, context, utterance);
        let Some(asked) = &context.asked else { return };
        let Some((answer, question)) = self.split_off_question(sentence) else {
            return self.read_answer(sentence, asked, judgement, utterance);
        };
        let mut first = utterance_of(&answer);
        let is_plain = self.rules.is_only(Special::PlainAnswer, &answer);
        let needs_judging = asked.is_yes_or_no && !is_plain;
        let of_answer = needs_judging
            .then(|| self.judge(answers::gist_of(&asked.text), &answer.text))
            .flatten();
        self.read_answer(&answer, asked, of_answer, &mut first);
        if first.choice.is_none() && first.polarity().is_none() {
            return self.read_answer(sentence, asked, judgement, utterance);
        }
        let mut second = utterance_of(&question);
        second.addressee = second.addressee.or(sentence.addressee);
        self.read_prompts(&question, context, &mut second);

        utterance.acts.retain(|act| !act.is_answer());
        utterance
            .acts
            .splice(0..0, first.acts.into_iter().filter(Act::is_answer));
        utterance.choice = first.choice;
        utterance.prompts.clear();
        utterance.guess = None;
        first
            .reasons
            .retain(|reason| !utterance.reasons.contains(reason));
        utterance.reasons.append(&mut first.reasons);
        utterance
            .reasons
            .push(format!("then asks: {}", question.text));
        utterance.then_asks = Some(second.into());
    }

    fn read_answer(
        &self,
        sentence: &Sentence,
        asked: &Asked,
        judgement: Option<Judgement>,
        utterance: &mut Utterance,
    ) {
        let is_plain = self.rules.is_only(Special::PlainAnswer, sentence);
        if !asked.options.is_empty() && !is_plain && !utterance.acts.iter().any(Act::is_say_again) {
            self.read_choice(sentence, asked, utterance);
        }
        if !asked.is_yes_or_no {
            return;
        }
        // A yes on a condition is a yes, however hard the condition.
        let is_conditional = utterance
            .acts
            .iter()
            .any(|act| act.is_answer() && act.field("kind") == Some("conditional"));
        match judgement.filter(|_| !is_conditional) {
            Some(judgement) => {
                let has_proviso = self.rules.chart(sentence).covered(Special::Proviso) != 0;
                answers::weigh(judgement.answer, has_proviso, utterance);
            }
            None => answers::put_first(utterance),
        }
    }

    /// "Yes" and "why do you ask", of "yes, but why do you ask?".
    fn split_off_question(&self, sentence: &Sentence) -> Option<(Sentence, Sentence)> {
        let chart = self.rules.chart(sentence);
        let (start, _) = chart
            .find(Special::TackedOnQuestion)
            .find(|(start, _)| *start > 0)?;
        let joins = chart.covered(Special::Conjunction) | chart.covered(Special::Joiner);
        let answer_ends = (0..start).rfind(|at| joins >> at & 1 == 0)? + 1;
        // In "Ana, why are you angry?" her name is no answer.
        (0..answer_ends).find(|at| chart.names >> at & 1 == 0 || answer_ends < start)?;
        Some((
            self.rules.part(sentence, 0..answer_ends),
            self.rules.part(sentence, start..sentence.words.len()),
        ))
    }

    /// "No, I meant Ben", or "I take that back", just after an answer.
    fn retraction(&self, sentence: &Sentence, asked: &Asked) -> Option<Utterance> {
        let chart = self.rules.chart(sentence);
        let opening = |special| {
            chart
                .find(special)
                .filter(|(start, _)| *start == 0)
                .map(|(_, span)| span.end)
                .max()
        };
        let withdrawal = opening(Special::Retraction);
        let rest = self.rules.part(
            sentence,
            withdrawal.max(opening(Special::SecondThought))?..sentence.words.len(),
        );
        let mut instead = Utterance {
            takes_back: true,
            ..utterance_of(&rest)
        };
        instead
            .reasons
            .insert(0, format!("takes back the answer to: {}", asked.text));
        if !rest.words.is_empty() {
            let needs_judging =
                asked.is_yes_or_no && !self.rules.is_only(Special::PlainAnswer, &rest);
            let judgement = needs_judging
                .then(|| self.judge(answers::gist_of(&asked.text), &rest.text))
                .flatten();
            self.read_answer(&rest, asked, judgement, &mut instead);
        }
        if instead.choice.is_some() || (asked.is_yes_or_no && instead.polarity().is_some()) {
            return Some(instead);
        }
        withdrawal.map(|_| Utterance {
            takes_back: true,
            reasons: instead.reasons,
            ..Utterance::default()
        })
    }

    /// The words as the story's rules read them, and as the rules of care do.
    fn sentences(&self, text: &str) -> Arc<(Sentence, Sentence)> {
        self.remembered(
            |memo| &mut memo.sentences,
            text.to_owned(),
            || {
                let text = words::normalise(text);
                Arc::new((
                    self.rules.sentence(&text),
                    self.care.sentence_by_rules(&text),
                ))
            },
        )
    }

    /// `None` without the pair reader.
    pub(super) fn judge(&self, line: &str, words: &str) -> Option<Judgement> {
        let reader = LazyLock::force(self.pairs.as_ref()?).as_ref()?;
        self.remembered(
            |memo| &mut memo.judgements,
            (line.to_owned(), words.to_owned()),
            || reader.judge(line, words).ok(),
        )
    }

    fn remembered<Key: Eq + std::hash::Hash, Value: Clone>(
        &self,
        table: impl Fn(&mut Memo) -> &mut HashMap<Key, Value>,
        key: Key,
        work_out: impl FnOnce() -> Value,
    ) -> Value {
        let memo = || self.memo.lock().unwrap_or_else(PoisonError::into_inner);
        if let Some(known) = memo()
            .as_mut()
            .and_then(|memo| table(memo).get(&key).cloned())
        {
            return known;
        }
        let value = work_out();
        if let Some(memo) = memo().as_mut() {
            table(memo).insert(key, value.clone());
        }
        value
    }
}

/// What the rules alone make of a sentence.
fn utterance_of(sentence: &Sentence) -> Utterance {
    let reading = &sentence.reading;
    let of_acts = reading
        .acts
        .iter()
        .zip(&reading.reasons)
        .map(|(act, reason)| format!("{act}: {reason}"));
    Utterance {
        addressee: sentence.addressee,
        reasons: of_acts.collect(),
        ..Utterance::of(&sentence.text, reading.acts.clone())
    }
}

fn add_care(
    for_care: &Sentence,
    judgement: Option<Judgement>,
    context: &Context,
    utterance: &mut Utterance,
) {
    let reading = &for_care.reading;
    for (act, reason) in reading.acts.iter().zip(&reading.reasons) {
        if [Act::DISTRESS, Act::GRIEF, Act::UNDER_AGE].contains(&act.act.as_str()) {
            let act = Act {
                target: None,
                addressee: None,
                topic: None,
                ..act.clone()
            };
            let reason = format!("{act}: {reason}");
            concern::add(act, reason, utterance);
        }
    }
    let is_reassuring = context.is_held && utterance.act(Act::ALL_RIGHT).is_some();
    let is_short_choice = utterance.choice.is_some() && for_care.words.len() <= MOST_CHOICE_WORDS;
    let least = if is_reassuring || is_short_choice {
        DESPITE_OTHER_READING
    } else {
        0.0
    };
    let found = judgement.and_then(|judgement| concern::act_of(judgement.concern));
    if let Some((act, reason)) = found.filter(|(act, _)| act.confidence >= least) {
        concern::add(act, reason, utterance);
    }
}
