//! Reads words by one story's rules and examples.

use std::ops::Range;
use std::sync::Arc;

use anyhow::Result;
use nightcap_drama::{ActName, Polarity, Story};

use super::cleaning::{clean_words, spelled_words, speller_for};
use super::examples::Examples;
use super::reading::Reading;
use super::sentence::Sentence;
use crate::models::embedding::Embedding;
use crate::models::embedding_cache::EmbeddingCache;
use crate::models::minilm::MiniLm;
use crate::understanding::acts::{Finding, corrected_acts, find_acts, has_social_act};
use crate::understanding::matching::{Chart, Grammar, MOST_WORDS, Special};
use crate::understanding::text::{Speller, Word, joined, normalise};

/// A shorter sentence, such as "right?", leans on the one before it.
const LEAST_SENTENCE_WORDS: usize = 3;
/// How many of the sentences within one utterance are read by themselves.
const MOST_SENTENCES: usize = 3;

/// Reads words by one story's rules.
pub struct Understander {
    grammar: Grammar,
    speller: Speller,
    /// `None` without the sentence model.
    examples: Option<Examples>,
}

impl Understander {
    /// Prepares the story's rules for matching.
    pub fn new(story: Arc<Story>) -> Understander {
        let grammar = Grammar::new(story);
        Understander {
            speller: speller_for(&grammar),
            grammar,
            examples: None,
        }
    }

    /// Reads words that nothing came before.
    pub fn understand(&self, text: &str) -> Reading {
        self.read(&self.clean(&normalise(text)), self.examples())
    }

    /// From now on, falls back on the story's examples. `cache` gets the embeddings that it lacks.
    pub(crate) fn learn_examples(
        &mut self,
        model: Arc<MiniLm>,
        cache: &mut EmbeddingCache,
    ) -> Result<()> {
        self.speller.set_dictionary(model.words().collect());
        let charts = self.story().hearing.examples.iter().map(|example| {
            let words = self.clean(&normalise(&example.text));
            Chart::new(&self.grammar, &words)
        });
        self.examples = Some(Examples::new(charts, model, cache)?);
        Ok(())
    }

    pub(crate) fn story(&self) -> &Story {
        &self.grammar.story
    }

    pub(crate) fn examples(&self) -> Option<&Examples> {
        self.examples.as_ref()
    }

    pub(crate) fn model(&self) -> Option<&MiniLm> {
        self.examples().map(Examples::model)
    }

    fn clean(&self, text: &str) -> Vec<Word> {
        clean_words(&self.grammar, &self.speller, text)
    }

    fn read(&self, words: &[Word], examples: Option<&Examples>) -> Reading {
        let mut findings = Vec::new();
        for run in words.chunks(MOST_WORDS) {
            findings.extend(read_passage(&Chart::new(&self.grammar, run), examples));
        }
        Reading::new(findings, words)
    }
}

/// Making sentences. The text must have been normalised.
impl Understander {
    pub(crate) fn sentence(&self, text: &str) -> Sentence {
        self.sentence_of(text.to_owned(), self.clean(text), self.examples())
    }

    /// The same without the examples, which is all that a prompt needs.
    pub(crate) fn sentence_by_rules(&self, text: &str) -> Sentence {
        self.sentence_of(text.to_owned(), self.clean(text), None)
    }

    /// Some of a sentence's words, read by themselves.
    pub(crate) fn part(&self, sentence: &Sentence, places: Range<usize>) -> Sentence {
        let words = &sentence.words[places];
        self.sentence_of(joined(words), words.to_vec(), self.examples())
    }

    /// Where the words are several sentences, the last few of them.
    pub(crate) fn sentences_within(&self, sentence: &Sentence) -> Vec<Sentence> {
        let stands_alone = |part: &&[Word]| {
            let is_whole = part.len() == sentence.words.len();
            !is_whole && part.len() >= LEAST_SENTENCE_WORDS
        };
        let parts = sentence.words.chunk_by(|_, next| !next.starts_sentence());
        let parts = parts.rev().filter(stands_alone).take(MOST_SENTENCES);
        let read = |words: &[Word]| self.sentence_of(joined(words), words.to_vec(), None);
        parts.map(read).collect()
    }

    fn sentence_of(&self, text: String, words: Vec<Word>, examples: Option<&Examples>) -> Sentence {
        let reading = self.read(&words, examples);
        let chart = Chart::new(&self.grammar, &words);
        Sentence::new(text, words, reading, &chart)
    }
}

/// Questions about words.
impl Understander {
    pub(crate) fn chart(&self, sentence: &Sentence) -> Chart<'_> {
        Chart::new(&self.grammar, &sentence.words)
    }

    /// `None` without the sentence model.
    pub(crate) fn embedding<'a>(&self, sentence: &'a Sentence) -> Option<&'a Embedding> {
        let embed = || self.model()?.embed(&sentence.gist).ok();
        sentence.embedding.get_or_init(embed).as_ref()
    }

    /// Whether the words are a yes, a no or a maybe and nothing else, names apart.
    pub(crate) fn is_plain_answer(&self, sentence: &Sentence) -> bool {
        let chart = self.chart(sentence);
        let answer = chart.covered(Special::PlainAnswer);
        !answer.is_empty()
            && sentence.words.len() <= MOST_WORDS
            && answer | chart.passage.names == chart.passage.all()
    }

    /// The yes or no with which the words open, if it stands apart from the rest: "No, we didn't."
    pub(crate) fn opening_answer(&self, sentence: &Sentence) -> Option<Polarity> {
        let chart = self.chart(sentence);
        let opens_with = |class: Special| chart.find(class).any(|(start, _)| start == 0);
        if opens_with(Special::OpeningYes) {
            Some(Polarity::Yes)
        } else {
            opens_with(Special::OpeningNo).then_some(Polarity::No)
        }
    }

    /// Whether the words so far could be all that the visitor means to say.
    pub(crate) fn sounds_finished(&self, text: &str) -> bool {
        if text.ends_with("...") || text.ends_with([',', '-']) {
            return false;
        }
        let words = spelled_words(&self.grammar, &self.speller, &normalise(text));
        let last_words = &words[words.len().saturating_sub(MOST_WORDS)..];
        let chart = Chart::new(&self.grammar, last_words);
        let mut loose_ends = chart.find(Special::Unfinished);
        !loose_ends.any(|(_, span)| span.end == last_words.len())
    }

    /// Whether the words are only a listener's murmur, such as "mm-hm".
    pub(crate) fn is_murmur(&self, text: &str) -> bool {
        let words = spelled_words(&self.grammar, &self.speller, text);
        let chart = Chart::bare(&self.grammar, &words);
        let murmured = chart.covered(Special::Backchannel) | chart.covered(Special::Filler);
        murmured == chart.passage.all()
    }
}

/// The rules' acts, and the examples' too where the rules leave the matter open.
fn read_passage(chart: &Chart, examples: Option<&Examples>) -> Vec<Finding> {
    if let Some(corrected) = corrected_acts(chart) {
        return corrected;
    }
    let verdict = find_acts(chart);
    let mut findings = verdict.findings;
    if !verdict.is_settled
        && let Some(by_example) = examples.and_then(|examples| examples.find_act(chart))
        && adds_to(&findings, &by_example.act.name)
    {
        // A rule's social act stays the main one.
        let place = usize::from(has_social_act(&findings));
        findings.insert(place, by_example);
    }
    findings
}

/// Whether the examples' act tells more than the rules have.
fn adds_to(by_rules: &[Finding], by_example: &ActName) -> bool {
    let is_found = |name: &ActName| by_rules.iter().any(|finding| finding.act.name == *name);
    // An order resembles pressure, and "pour me one" is only a request.
    let suits_request = matches!(by_example, ActName::Suggestion | ActName::Advise);
    !is_found(by_example) && (suits_request || !is_found(&ActName::Request))
}

#[cfg(test)]
mod tests {
    use crate::understanding::test_story::{acts_in, rules_with};

    #[test]
    fn words_beyond_the_first_passage_are_read_too() {
        let numbers: Vec<String> = (0..70).map(|number| number.to_string()).collect();
        let text = format!("{} yes", numbers.join(" "));
        assert_eq!(acts_in("", &text), ["agree"]);
    }

    #[test]
    fn a_loose_end_or_a_comma_leaves_words_unfinished() {
        let rules = rules_with("words unfinished = and");
        assert!(rules.sounds_finished("you and me"));
        assert!(!rules.sounds_finished("you and"));
        assert!(!rules.sounds_finished("you and me,"));
    }

    #[test]
    fn a_murmur_has_no_other_words() {
        let rules = rules_with("words backchannel = mhm");
        assert!(rules.is_murmur("um, mhm"));
        assert!(!rules.is_murmur("mhm, but why"));
    }

    #[test]
    fn the_sentences_within_come_last_first() {
        let rules = rules_with("");
        let sentence = rules.sentence("Who is he? It is late. Where is she? Right?");
        let parts = rules.sentences_within(&sentence);
        let texts: Vec<&str> = parts.iter().map(|part| part.text.as_str()).collect();
        assert_eq!(texts, ["where is she", "it is late", "who is he"]);
        assert!(rules.sentences_within(&parts[0]).is_empty());
    }
}
