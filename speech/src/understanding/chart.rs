//! Matches patterns against one run of words. Each class is worked out once at each position.

use std::cell::OnceCell;
use std::ops::Range;

use nightcap_drama::hearing::Negation;
use nightcap_drama::{CharacterId, Pronouns, Story};

use super::grammar::{Grammar, Node, Special, Template};
use super::index::Key;
use super::words::{Break, Word};

/// One bit for each word.
pub(super) type Mask = u64;
pub(super) const MOST_WORDS: usize = 63;
const MOST_GAP: usize = 4;
/// A negator this many words before a match still negates it.
const NEGATION_REACH: usize = 5;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Who {
    Character(CharacterId),
    You,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum About {
    /// An index into the grammar's topics.
    Topic(usize),
    It,
    That,
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(super) struct Span {
    pub end: usize,
    /// The words that the pattern spelled out.
    pub literal: Mask,
    /// The words that stood for a person or a topic.
    pub referring: Mask,
    pub who: Option<Who>,
    pub about: Option<About>,
}

impl Span {
    fn until(end: usize) -> Span {
        Span {
            end,
            ..Span::default()
        }
    }

    pub fn worth(&self) -> u32 {
        self.literal.count_ones() * 2 + self.referring.count_ones()
    }
}

pub(super) fn bits(range: Range<usize>) -> Mask {
    ((1 << range.end) - 1) & !((1 << range.start) - 1)
}

pub(super) struct Chart<'a> {
    grammar: &'a Grammar,
    pub words: Vec<Word>,
    numbers: Vec<(Option<u32>, Option<u32>)>,
    /// Whom each word stands for.
    pub people: Vec<Option<Who>>,
    pub names: Mask,
    negators: Mask,
    classes: Vec<OnceCell<Vec<Span>>>,
    topics: Vec<OnceCell<Vec<Span>>>,
}

impl<'a> Chart<'a> {
    /// A chart of bare words, which knows nothing of names or negation.
    pub fn bare(grammar: &'a Grammar, words: &[Word]) -> Chart<'a> {
        let words = words[..words.len().min(MOST_WORDS)].to_vec();
        Chart {
            grammar,
            numbers: words
                .iter()
                .map(|word| {
                    (
                        grammar.words.get(&word.text).copied(),
                        grammar.stem_of(&word.text),
                    )
                })
                .collect(),
            people: vec![None; words.len()],
            names: 0,
            negators: 0,
            classes: vec![OnceCell::new(); grammar.classes.len() * (words.len() + 1)],
            topics: vec![OnceCell::new(); words.len() + 1],
            words,
        }
    }

    pub fn new(grammar: &'a Grammar, story: &Story, words: &[Word]) -> Chart<'a> {
        let mut chart = Chart::bare(grammar, words);
        let (conjunctions, plain) = (
            chart.covered(Special::Conjunction),
            chart.covered(Special::NotAName),
        );
        let sole = |pronouns: Pronouns| {
            let mut bearers = story
                .character_ids()
                .filter(|id| story.character(*id).pronouns == pronouns);
            bearers
                .next()
                .filter(|_| bearers.next().is_none())
                .map(Who::Character)
        };
        let pronouns = [
            (Special::You, Some(Who::You)),
            (Special::She, sole(Pronouns::She)),
            (Special::He, sole(Pronouns::He)),
        ];
        let pronouns = pronouns.map(|(class, who)| (chart.covered(class), who));
        for at in 0..chart.words.len() {
            let is_at_edge = chart.starts_clause(at) || chart.ends_clause(at + 1);
            let text = &chart.words[at].text;
            let named = story.character_ids().find(|id| {
                let character = story.character(*id);
                character.id == *text
                    || character.name.to_lowercase() == *text
                    || (is_at_edge && character.aliases.contains(text))
            });
            let named = named.filter(|_| plain >> at & 1 == 0).map(Who::Character);
            chart.names |= Mask::from(named.is_some()) << at;
            chart.people[at] =
                named.or_else(|| pronouns.iter().find(|(mask, _)| mask >> at & 1 == 1)?.1);
            if conjunctions >> at & 1 == 1 {
                (at..(at + 2).min(chart.words.len()))
                    .for_each(|edge| chart.words[edge].before = Break::Hard);
            }
        }
        chart.forget();
        chart.negators = chart.covered(Special::Negator) & !chart.covered(Special::NotNegation);
        chart.forget();
        chart
    }

    fn forget(&mut self) {
        self.classes.fill(OnceCell::new());
        self.topics.fill(OnceCell::new());
    }

    pub fn all(&self) -> Mask {
        bits(0..self.words.len())
    }

    pub fn is_negated(&self) -> bool {
        self.is_negated_within(self.all())
    }

    pub fn is_negated_within(&self, words: Mask) -> bool {
        (self.negators & words).count_ones() % 2 == 1
    }

    /// The numbers of the rules that could match.
    pub fn candidate_rules(&self) -> Vec<usize> {
        let keys = self
            .numbers
            .iter()
            .flat_map(|(word, stem)| [word.map(Key::Word), stem.map(Key::Stem)]);
        self.grammar.index.candidates(keys.flatten())
    }

    /// Every match of one of the matcher's own classes, with its start.
    pub fn find(&self, special: Special) -> impl Iterator<Item = (usize, Span)> {
        let starts = self
            .grammar
            .special(special)
            .into_iter()
            .flat_map(|class| (0..self.words.len()).map(move |start| (class, start)));
        starts.flat_map(|(class, start)| {
            self.class(class, start)
                .iter()
                .map(move |span| (start, *span))
        })
    }

    pub fn covered(&self, special: Special) -> Mask {
        self.find(special)
            .fold(0, |mask, (_, span)| mask | span.literal)
    }

    /// The words around this one that no break of at least this kind parts from it.
    pub fn clause(&self, at: usize, kind: Break) -> Range<usize> {
        let at = at.min(self.words.len().saturating_sub(1));
        let start = (0..=at)
            .rev()
            .find(|at| self.words[*at].before >= kind)
            .unwrap_or(0);
        start
            ..(at + 1..self.words.len())
                .find(|at| self.words[*at].before >= kind)
                .unwrap_or(self.words.len())
    }

    /// A name before or after a clause does not count as part of it.
    pub fn starts_clause(&self, at: usize) -> bool {
        at == 0
            || self
                .words
                .get(at)
                .is_some_and(|word| word.before != Break::None)
            || (self.names >> (at - 1) & 1 == 1 && self.starts_clause(at - 1))
    }

    pub fn ends_clause(&self, at: usize) -> bool {
        self.words
            .get(at)
            .is_none_or(|word| word.before != Break::None)
            || (self.names >> at & 1 == 1 && self.ends_clause(at + 1))
    }

    fn class(&self, class: usize, start: usize) -> &[Span] {
        self.classes[class * (self.words.len() + 1) + start].get_or_init(|| {
            let mut spans = self.grammar.classes[class]
                .iter()
                .flat_map(|form| self.template(form, start))
                .collect();
            thin(&mut spans);
            spans
        })
    }

    /// The topics whose words start here.
    pub fn topics(&self, start: usize) -> &[Span] {
        if let Some(spans) = self.topics[start].get() {
            return spans;
        }
        let mut found = Vec::new();
        for (index, (_, node)) in self.grammar.topics.iter().enumerate() {
            let spans = self
                .spans(node, start)
                .into_iter()
                .filter(|span| span.literal & !self.names != 0);
            found.extend(spans.map(|span| Span {
                literal: 0,
                referring: span.literal,
                about: Some(About::Topic(index)),
                who: None,
                ..span
            }));
        }
        self.topics[start].get_or_init(|| found)
    }

    pub fn template(&self, template: &Template, start: usize) -> Vec<Span> {
        let mut spans = self.spans(&template.node, start);
        spans.retain(|span| {
            let is_whole = !template.alone || (bits(start..span.end) | self.names) == self.all();
            is_whole
                && match template.negation {
                    Negation::Either => true,
                    Negation::Forbidden => !self.negates(start, span),
                    Negation::Required => self.negates(start, span),
                }
        });
        let is_vetoed = |veto| (0..self.words.len()).any(|at| !self.spans(veto, at).is_empty());
        if !spans.is_empty() && template.vetoes.iter().any(is_vetoed) {
            spans.clear();
        }
        spans
    }

    /// Whether an odd number of negators, not the pattern's own, govern the last word that it spelled out.
    fn negates(&self, start: usize, span: &Span) -> bool {
        let Some(last) = span.literal.checked_ilog2().map(|last| last as usize) else {
            return false;
        };
        let from = self
            .clause(last, Break::Soft)
            .start
            .max(start.saturating_sub(NEGATION_REACH));
        (self.negators & bits(from..last) & !span.literal).count_ones() % 2 == 1
    }

    fn spans(&self, node: &Node, start: usize) -> Vec<Span> {
        let word = self.words.get(start);
        let if_true = |holds: bool, span: Span| if holds { vec![span] } else { Vec::new() };
        match node {
            Node::OneOf { words, stems } => {
                let fits = self.numbers.get(start).is_some_and(|(word, stem)| {
                    word.is_some_and(|word| words.contains(&word))
                        || stem.is_some_and(|stem| stems.contains(&stem))
                });
                if_true(
                    fits,
                    Span {
                        literal: 1 << start,
                        ..Span::until(start + 1)
                    },
                )
            }
            Node::Class(class) => self.class(*class, start).to_vec(),
            Node::Either(nodes) => {
                let mut spans = nodes
                    .iter()
                    .flat_map(|node| self.spans(node, start))
                    .collect();
                thin(&mut spans);
                spans
            }
            Node::Sequence(nodes) => self.sequence(nodes, start),
            Node::Unless(inner) => if_true(self.spans(inner, start).is_empty(), Span::until(start)),
            Node::Gap => {
                let open = self.words[start..]
                    .iter()
                    .take(MOST_GAP)
                    .take_while(|word| word.before != Break::Hard)
                    .count();
                (start..=start + open).map(Span::until).collect()
            }
            Node::AnyWord => if_true(word.is_some(), Span::until(start + 1)),
            Node::ClauseStart => if_true(self.starts_clause(start), Span::until(start)),
            Node::ClauseEnd => if_true(self.ends_clause(start), Span::until(start)),
            Node::Asked => if_true(
                self.words
                    .get(start.saturating_sub(1))
                    .is_some_and(|word| word.is_asked),
                Span::until(start),
            ),
            Node::Person { captured } => {
                let who = self.people.get(start).copied().flatten();
                if_true(
                    who.is_some(),
                    Span {
                        referring: 1 << start,
                        who: who.filter(|_| *captured),
                        ..Span::until(start + 1)
                    },
                )
            }
            Node::Topic { captured } => {
                let pointing = [(Special::It, About::It), (Special::That, About::That)]
                    .into_iter()
                    .flat_map(|(special, about)| {
                        let spans = self
                            .grammar
                            .special(special)
                            .map_or(&[][..], |class| self.class(class, start));
                        spans.iter().map(move |span| Span {
                            referring: span.literal,
                            about: Some(about),
                            ..Span::until(span.end)
                        })
                    });
                let spans = self.topics(start).iter().copied().chain(pointing);
                spans
                    .map(|span| Span {
                        about: span.about.filter(|_| *captured),
                        ..span
                    })
                    .collect()
            }
        }
    }

    fn sequence(&self, nodes: &[Node], start: usize) -> Vec<Span> {
        let Some((first, rest)) = nodes.split_first() else {
            return vec![Span::until(start)];
        };
        let mut spans = self.spans(first, start);
        for node in rest {
            if spans.is_empty() {
                break;
            }
            let mut longer = Vec::new();
            for span in &spans {
                let is_parted = span.end > start
                    && self
                        .words
                        .get(span.end)
                        .is_some_and(|word| word.before == Break::Hard);
                let next = self
                    .spans(node, span.end)
                    .into_iter()
                    .filter(|next| !is_parted || next.end == span.end);
                longer.extend(next.map(|next| Span {
                    end: next.end,
                    literal: span.literal | next.literal,
                    referring: span.referring | next.referring,
                    who: span.who.or(next.who),
                    about: span.about.or(next.about),
                }));
            }
            thin(&mut longer);
            spans = longer;
        }
        spans
    }
}

/// Keeps the best span for each end and capture, so that a long sequence does not multiply them.
fn thin(spans: &mut Vec<Span>) {
    if spans.len() > 1 {
        spans.sort_by_key(|span| std::cmp::Reverse(span.worth()));
        let mut kept: Vec<Span> = Vec::new();
        for span in spans.drain(..) {
            if !kept.iter().any(|other| {
                (other.end, other.who, other.about) == (span.end, span.who, span.about)
            }) {
                kept.push(span);
            }
        }
        *spans = kept;
    }
}
