//! The order of the steps by which words are read. Typed, spoken and scripted words all come
//! through here.

use std::sync::Arc;

use anyhow::Result;
use nightcap_drama::{Act, Asked, Context, Diagnostic, Story, Utterance};

use super::answers::{Proviso, end_of_question, weigh_answer};
use super::care::add_care;
use super::fitting::Fitting;
use super::judge::{Judge, LazyPairReader};
use super::memo::Memo;
use super::prompts::Prompts;
use super::story_reader::StoryReader;
use crate::models::embedding_cache::EmbeddingCache;
use crate::models::minilm::MiniLm;
use crate::models::pair_reader::Judgement;
use crate::understanding::rules::{Sentence, Understander};
use crate::understanding::text::normalise;

/// A reading this sure lets a turn end at the first pause.
const TURN_ENDING_CONFIDENCE: f32 = 0.6;
/// "Why?" and "how come?" need no model to tell that they are no answer, and no call for help.
const MOST_BARE_WORDS: usize = 2;

/// What the interpreters of all stories share. Either model may be missing.
#[derive(Clone)]
pub struct Models {
    /// The rules that notice a visitor in trouble, with the English that they are written in.
    pub care: Arc<Understander>,
    /// Compares words with examples and prompts.
    pub sentences: Option<Arc<MiniLm>>,
    /// Reads answers, and notices trouble.
    pub pairs: Option<Arc<LazyPairReader>>,
}

/// The same words, as two sets of rules read them.
struct Sentences {
    by_story: Sentence,
    by_care: Sentence,
    /// Of the story's reading.
    fitting: Fitting,
}

/// Reads a visitor's words for one story.
pub struct Interpreter {
    story: StoryReader,
    care: Arc<Understander>,
    /// By the text.
    sentences: Memo<String, Arc<Sentences>>,
}

impl Interpreter {
    /// The embeddings of the story's examples and prompts come from `cache`, which gets those that
    /// it lacks.
    pub fn new(
        story: Arc<Story>,
        models: Models,
        cache: &mut EmbeddingCache,
    ) -> Result<Interpreter> {
        let mut rules = Understander::new(story);
        if let Some(model) = models.sentences {
            rules.learn_examples(model, cache)?;
        }
        let story = StoryReader {
            prompts: Prompts::new(&rules, cache)?,
            judge: Judge::new(models.pairs),
            rules,
        };
        Ok(Interpreter {
            story,
            care: models.care,
            sentences: Memo::switched_off(),
        })
    }

    /// Loads now what would otherwise be loaded for the first words.
    pub fn warm_up(&self) {
        self.story.judge.judge("", "hello");
    }

    /// From now on, keeps all that it works out. That includes the words, so it is not for real
    /// visitors.
    pub fn remember_readings(&self) {
        self.sentences.switch_on();
        self.story.judge.remember_judgements();
    }

    /// A warning for each two prompts that are too alike to tell apart.
    pub fn clashing_prompts(&self) -> Vec<Diagnostic> {
        self.story.clashes()
    }

    /// Whether an utterance could be all that the visitor means to say. Words that mean nothing yet
    /// would only be deflected, so there is no hurry to end their turn.
    pub fn is_complete(&self, utterance: &Utterance) -> bool {
        let is_sure = |act: &Act| act.confidence >= TURN_ENDING_CONFIDENCE;
        let means_something = utterance.choice.is_some()
            || !utterance.prompts.is_empty()
            || !utterance.told.is_empty()
            || utterance.acts.iter().any(is_sure);
        means_something && self.story.rules.sounds_finished(&utterance.text)
    }

    /// The words as the rules see them.
    pub fn cleaned(&self, text: &str) -> String {
        let sentence = self.story.rules.sentence_by_rules(&normalise(text));
        sentence.reading.words
    }

    /// All that the words mean at this point of a visit.
    pub fn read(&self, text: &str, context: &Context) -> Utterance {
        let sentences = self.sentences(text);
        // In a hold or the hallway the story's rules have no say, and it may have none for a yes.
        let is_in_play = !context.is_held && !context.is_outside_story;
        let (rules, sentence) = if is_in_play {
            (&self.story.rules, &sentences.by_story)
        } else {
            (&*self.care, &sentences.by_care)
        };
        let mut utterance = sentence.to_utterance();
        utterance.is_murmur = rules.is_murmur(&sentence.text);
        if let Some(asked) = &context.asked {
            utterance
                .reasons
                .insert(0, format!("in reply to: {}", asked.text));
        }

        let question = yes_or_no_question(sentence, context);
        let judgement = self.judge(rules, sentence, question);
        if is_in_play {
            self.read_in_play(&sentences, context, judgement, &mut utterance);
        } else if let (Some(_), Some(judgement)) = (question, judgement) {
            weigh_answer(judgement.answer, Proviso::Absent, &mut utterance);
        }
        let concern = judgement.map(|judgement| judgement.concern);
        let Sentences {
            by_care, by_story, ..
        } = &*sentences;
        add_care(by_care, by_story, concern, context, &mut utterance);
        utterance.text = text.to_owned();
        utterance
    }

    fn sentences(&self, text: &str) -> Arc<Sentences> {
        self.sentences.recall(text.to_owned(), || {
            let text = normalise(text);
            Arc::new(Sentences {
                by_story: self.story.rules.sentence(&text),
                by_care: self.care.sentence_by_rules(&text),
                fitting: Fitting::new(),
            })
        })
    }

    /// What the pair reader makes of the words, unless they are too plain to need it.
    fn judge(
        &self,
        rules: &Understander,
        sentence: &Sentence,
        question: Option<&Asked>,
    ) -> Option<Judgement> {
        let is_bare_question =
            sentence.words.len() <= MOST_BARE_WORDS && sentence.bare_question().is_some();
        if sentence.words.is_empty() || is_bare_question || rules.is_plain_answer(sentence) {
            return None;
        }
        let line = question.map_or("", |asked| end_of_question(&asked.text));
        // "Well?" and "thanks" leave the model nothing to go on, and the rules know the word.
        let are_single_words = line.split_whitespace().count() == 1 && sentence.words.len() == 1;
        if are_single_words && sentence.firm_act().is_some() {
            return None;
        }
        self.story.judge.judge(line, &sentence.text)
    }

    fn read_in_play(
        &self,
        sentences: &Sentences,
        context: &Context,
        judgement: Option<Judgement>,
        utterance: &mut Utterance,
    ) {
        let sentence = &sentences.by_story;
        if let Some(answered) = &context.answered
            && let Some(retraction) = self.story.read_retraction(sentence, answered)
        {
            *utterance = retraction;
            return;
        }
        self.story
            .read_prompts(sentence, &sentences.fitting, context, utterance);
        self.story.read_memories(sentence, context, utterance);
        self.story
            .read_answer(sentence, context, judgement, utterance);
    }
}

/// The open question, if it takes a yes or a no and the words could be one.
fn yes_or_no_question<'a>(sentence: &Sentence, context: &'a Context) -> Option<&'a Asked> {
    let asked = context.asked.as_ref()?;
    (asked.is_yes_or_no && !sentence.raises_a_subject()).then_some(asked)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::understanding::test_story::{interpreter_with, written};

    const RULES: &str = "hear thank = thanks\nwords unfinished = for";

    #[test]
    fn trouble_is_noticed_in_a_story_that_has_no_rule_for_it() {
        let interpreter = interpreter_with(RULES);
        let utterance = interpreter.read("Thanks, Ana. I can not breathe", &Context::default());
        let acts = written(&utterance.acts);
        assert_eq!(acts, ["distress with kind unwell", "thank(ana)"]);
    }

    #[test]
    fn in_a_hold_only_the_rules_of_care_read() {
        let held = Context {
            is_held: true,
            ..Context::default()
        };
        let utterance = interpreter_with(RULES).read("thanks, I am fine", &held);
        assert_eq!(written(&utterance.acts), ["all_right"]);
    }

    #[test]
    fn a_turn_is_complete_when_it_means_something_and_sounds_finished() {
        let interpreter = interpreter_with(RULES);
        let is_complete =
            |text: &str| interpreter.is_complete(&interpreter.read(text, &Context::default()));
        assert!(is_complete("thanks"));
        assert!(!is_complete("thanks for"));
        assert!(!is_complete("the other day"));
    }

    #[test]
    fn no_text_is_too_odd_to_read() {
        let interpreter = interpreter_with(RULES);
        let context = Context {
            asked: Some(Asked::yes_or_no("Is it good?")),
            ..Context::default()
        };
        let long = "a but Ana's, b? ".repeat(60);
        for text in ["", "?!", "-", "'s", "\u{1f600}", &long] {
            assert_eq!(interpreter.read(text, &context).text, text);
        }
    }
}
