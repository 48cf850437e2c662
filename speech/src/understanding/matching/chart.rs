//! Matches patterns against one run of words. As in a chart parser, each class is worked out at
//! most once at each place.

use std::cell::OnceCell;
use std::cmp::Reverse;

use nightcap_drama::hearing::Negation;
use nightcap_drama::{Story, Topic};

use super::grammar::Grammar;
use super::lexicon::{Key, WordKeys};
use super::passage::{Landmarks, Passage};
use super::pattern::{Node, Template};
use super::span::{About, Span, without_rivals};
use super::special::Special;
use super::word_set::WordSet;
use crate::understanding::text::Word;

/// The most words that `...` steps over.
const MOST_GAP_WORDS: usize = 4;
/// A negator this many words before a match still negates it.
const NEGATION_REACH_WORDS: usize = 5;

/// A passage, and the matches that have been looked for in it.
pub struct Chart<'a> {
    pub grammar: &'a Grammar,
    pub passage: Passage,
    keys: Vec<WordKeys>,
    /// A row for each class, with a cell for each start. The place after the last word is one.
    class_spans: Vec<OnceCell<Vec<Span>>>,
    /// One such row for all the topics together.
    topic_spans: Vec<OnceCell<Vec<Span>>>,
}

impl<'a> Chart<'a> {
    /// A chart that knows who is spoken of, and what is negated.
    pub fn new(grammar: &'a Grammar, words: &[Word]) -> Chart<'a> {
        let mut chart = Chart::bare(grammar, words);
        let landmarks = Landmarks {
            conjunctions: chart.covered(Special::Conjunction),
            not_names: chart.covered(Special::NotAName),
            you: chart.covered(Special::You),
            she: chart.covered(Special::She),
            he: chart.covered(Special::He),
        };
        chart
            .passage
            .mark_people_and_sentences(&grammar.story, &landmarks);
        chart.forget_matches();

        let negators = chart.covered(Special::Negator);
        chart.passage.negators = negators.without(chart.covered(Special::NotNegation));
        chart.forget_matches();
        chart
    }

    /// A cheaper chart, which knows nothing of people or negation.
    pub fn bare(grammar: &'a Grammar, words: &[Word]) -> Chart<'a> {
        let passage = Passage::new(words);
        let keys_of = |word: &Word| grammar.lexicon.keys_of(&word.text);
        let starts = passage.len() + 1;
        Chart {
            grammar,
            keys: passage.words.iter().map(keys_of).collect(),
            class_spans: vec![OnceCell::new(); grammar.classes.len() * starts],
            topic_spans: vec![OnceCell::new(); starts],
            passage,
        }
    }

    /// What was matched before the passage changed may no longer hold.
    fn forget_matches(&mut self) {
        self.class_spans.fill(OnceCell::new());
        self.topic_spans.fill(OnceCell::new());
    }

    pub fn story(&self) -> &'a Story {
        &self.grammar.story
    }

    /// Every match of a special class, with its start, from left to right.
    pub fn find(&self, special: Special) -> impl Iterator<Item = (usize, Span)> {
        (0..self.passage.len()).flat_map(move |start| {
            let spans = self.match_special(special, start);
            spans.iter().map(move |span| (start, *span))
        })
    }

    /// The words that the matches of a special class spell out.
    pub fn covered(&self, special: Special) -> WordSet {
        WordSet::union(self.find(special).map(|(_, span)| span.literal))
    }

    /// Whether a special class spells out any of the words.
    pub fn has(&self, special: Special) -> bool {
        !self.covered(special).is_empty()
    }

    /// The places, among the story's rules, of those that could match.
    pub fn candidate_rules(&self) -> Vec<usize> {
        let keys = self.keys.iter().flatten().flatten();
        self.grammar.rule_index.candidates(keys.copied())
    }

    /// A rule's best match from this word: the one of most worth, and then the shortest.
    pub fn best_match(&self, rule: usize, start: usize) -> Option<Span> {
        let spans = self.match_template(&self.grammar.rules[rule], start);
        let with_words = spans.into_iter().filter(|span| span.end > start);
        with_words.max_by_key(|span| (span.worth(), Reverse(span.end)))
    }

    /// Every run of words that raises a topic, from left to right. They may overlap.
    pub fn topic_mentions(&self) -> impl Iterator<Item = (WordSet, &'a Topic)> {
        let spans = (0..self.passage.len()).flat_map(|start| self.match_topics(start));
        spans.filter_map(|span| Some((span.referring, self.captured_topic(span)?)))
    }

    pub fn captured_topic(&self, span: &Span) -> Option<&'a Topic> {
        span.about.map(|about| self.grammar.topic(about))
    }
}

/// The matcher. Each function gives every way in which something matches from `start`.
impl Chart<'_> {
    fn match_special(&self, special: Special, start: usize) -> &[Span] {
        match self.grammar.class_of(special) {
            Some(class) => self.match_class(class, start),
            None => &[],
        }
    }

    fn match_class(&self, class: usize, start: usize) -> &[Span] {
        let row = class * (self.passage.len() + 1);
        self.class_spans[row + start].get_or_init(|| {
            let forms = self.grammar.classes[class].iter();
            let spans = forms.flat_map(|form| self.match_template(form, start));
            without_rivals(spans.collect())
        })
    }

    fn match_topics(&self, start: usize) -> &[Span] {
        self.topic_spans[start].get_or_init(|| {
            let mut mentions = Vec::new();
            for (index, (_, words)) in self.grammar.topics.iter().enumerate() {
                for span in self.match_node(words, start) {
                    // A character's name alone raises no topic that is spelled the same.
                    if !span.literal.is_within(self.passage.names) {
                        mentions.push(mention(&span, About::Topic(index)));
                    }
                }
            }
            mentions
        })
    }

    fn match_template(&self, template: &Template, start: usize) -> Vec<Span> {
        let mut spans = self.match_node(&template.node, start);
        spans.retain(|span| self.meets_conditions(template, start, span));
        if !spans.is_empty() && template.vetoes.iter().any(|veto| self.is_anywhere(veto)) {
            spans.clear();
        }
        spans
    }

    fn meets_conditions(&self, template: &Template, start: usize, span: &Span) -> bool {
        let passage = &self.passage;
        if template.alone && WordSet::range(start..span.end) | passage.names != passage.all() {
            return false;
        }
        match template.negation {
            Negation::Either => true,
            Negation::Forbidden => !self.is_negated(start, span),
            Negation::Required => self.is_negated(start, span),
        }
    }

    /// Whether negators that are not the pattern's own govern the last word that it spelled out.
    fn is_negated(&self, start: usize, span: &Span) -> bool {
        let Some(last) = span.literal.last() else {
            return false;
        };
        let furthest = start.saturating_sub(NEGATION_REACH_WORDS);
        let first = self.passage.clause(last).start.max(furthest);
        let governing = WordSet::range(first..last).without(span.literal);
        self.passage.is_negated_within(governing)
    }

    fn is_anywhere(&self, node: &Node) -> bool {
        (0..self.passage.len()).any(|start| !self.match_node(node, start).is_empty())
    }

    fn match_node(&self, node: &Node, start: usize) -> Vec<Span> {
        let passage = &self.passage;
        let no_words = Span::until(start);
        match node {
            Node::OneOf(keys) => self.match_word(keys, start),
            Node::Class(class) => self.match_class(*class, start).to_vec(),
            Node::Sequence(parts) => self.match_sequence(parts, start),
            Node::Either(alternatives) => {
                let alternatives = alternatives.iter();
                let spans = alternatives.flat_map(|node| self.match_node(node, start));
                without_rivals(spans.collect())
            }
            Node::Unless(inner) => span_if(self.match_node(inner, start).is_empty(), no_words),
            Node::Gap => self.match_gap(start),
            Node::AnyWord => span_if(start < passage.len(), Span::until(start + 1)),
            Node::ClauseStart => span_if(passage.starts_clause(start), no_words),
            Node::ClauseEnd => span_if(passage.ends_clause(start), no_words),
            Node::Asked => {
                let previous = passage.words.get(start.saturating_sub(1));
                span_if(previous.is_some_and(|word| word.is_asked), no_words)
            }
            Node::Person { captured } => self.match_person(*captured, start),
            Node::Topic { captured } => self.match_topic_or_pronoun(*captured, start),
        }
    }

    fn match_word(&self, wanted: &[Key], start: usize) -> Vec<Span> {
        let Some(keys) = self.keys.get(start) else {
            return Vec::new();
        };
        let is_wanted = |key: &Key| wanted.binary_search(key).is_ok();
        let span = Span {
            literal: WordSet::only(start),
            ..Span::until(start + 1)
        };
        span_if(keys.iter().flatten().any(is_wanted), span)
    }

    fn match_gap(&self, start: usize) -> Vec<Span> {
        let in_reach = self.passage.words[start..].iter().take(MOST_GAP_WORDS);
        let longest = in_reach.take_while(|word| !word.starts_sentence()).count();
        (start..=start + longest).map(Span::until).collect()
    }

    fn match_person(&self, is_captured: bool, start: usize) -> Vec<Span> {
        let who = self.passage.people.get(start).copied().flatten();
        let span = Span {
            referring: WordSet::only(start),
            who: who.filter(|_| is_captured),
            ..Span::until(start + 1)
        };
        span_if(who.is_some(), span)
    }

    fn match_topic_or_pronoun(&self, is_captured: bool, start: usize) -> Vec<Span> {
        let mut spans = self.match_topics(start).to_vec();
        for (special, about) in [(Special::It, About::It), (Special::That, About::That)] {
            let pronouns = self.match_special(special, start);
            spans.extend(pronouns.iter().map(|span| mention(span, about)));
        }
        if !is_captured {
            for span in &mut spans {
                span.about = None;
            }
        }
        spans
    }

    fn match_sequence(&self, parts: &[Node], start: usize) -> Vec<Span> {
        let Some((first, rest)) = parts.split_first() else {
            return vec![Span::until(start)];
        };
        let mut spans = self.match_node(first, start);
        for part in rest {
            if spans.is_empty() {
                break;
            }
            spans = self.extend(&spans, part, start);
        }
        spans
    }

    /// Each way in which one more part can follow the spans. None crosses the end of a sentence.
    fn extend(&self, spans: &[Span], part: &Node, start: usize) -> Vec<Span> {
        let mut longer = Vec::new();
        for span in spans {
            let next_word = self.passage.words.get(span.end);
            let ends_sentence = span.end > start && next_word.is_some_and(Word::starts_sentence);
            for next in self.match_node(part, span.end) {
                if !ends_sentence || next.end == span.end {
                    longer.push(span.then(next));
                }
            }
        }
        without_rivals(longer)
    }
}

fn span_if(holds: bool, span: Span) -> Vec<Span> {
    if holds { vec![span] } else { Vec::new() }
}

/// A match of a topic's own words, as another pattern sees it: they refer, and are not spelled.
fn mention(words: &Span, about: About) -> Span {
    Span {
        referring: words.literal,
        about: Some(about),
        ..Span::until(words.end)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::understanding::test_story::story_with;
    use crate::understanding::text::split;

    fn matches(template: &str, text: &str) -> bool {
        let grammar = Grammar::new(story_with(&format!("hear joke = {template}")));
        let rule = grammar.rules.len() - 1;
        let chart = Chart::new(&grammar, &split(text));
        (0..chart.passage.len()).any(|start| chart.best_match(rule, start).is_some())
    }

    #[test]
    fn only_a_marked_word_matches_its_inflections() {
        assert!(matches("paint~", "he paints"));
        assert!(!matches("paint", "he paints"));
    }

    #[test]
    fn a_gap_is_short_and_stays_in_its_sentence() {
        assert!(matches("pick ... up", "pick the big red book up"));
        assert!(!matches("pick ... up", "pick the very big red book up"));
        assert!(!matches("pick ... up", "pick it. Up"));
    }

    #[test]
    fn negators_count_within_the_clause_and_cancel_in_pairs() {
        assert!(!matches("funny, unless negated", "that is not funny"));
        assert!(matches("funny, unless negated", "it is never not funny"));
        assert!(matches("funny, unless negated", "not bad, funny"));
        assert!(matches("not funny, unless negated", "that is not funny"));
    }

    #[test]
    fn a_pattern_that_must_be_alone_allows_names() {
        assert!(matches("funny, alone", "funny, Ana"));
        assert!(!matches("funny, alone", "funny hat"));
    }

    #[test]
    fn a_veto_counts_anywhere() {
        assert!(!matches("funny, unless hat", "Funny. Your hat"));
    }

    #[test]
    fn a_question_mark_can_be_required() {
        assert!(matches("really ?", "Really?"));
        assert!(!matches("really ?", "Really."));
    }
}
