//! Understands an utterance as discourse acts, by the story's templates and then by its examples.

mod acts;
mod answers;
mod chart;
mod concern;
mod grammar;
mod index;
pub(crate) mod interpreter;
mod nearest;
mod options;
mod prompts;
mod replies;
mod sentence;
mod words;

use std::sync::Arc;

use nightcap_drama::{Act, Diagnostic, Story};

use acts::{Found, Reader};
use chart::{Chart, MOST_WORDS};
use grammar::{Grammar, Special};
use words::{Break, Speller, Word};

/// Only this much of an utterance is read.
pub const MOST_CHARS: usize = 500;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Reading {
    /// The main one first. Empty when nothing was understood.
    pub acts: Vec<Act>,
    /// For each act, the rule or example that decided it.
    pub reasons: Vec<String>,
    /// The words as the rules saw them.
    pub words: String,
}

pub struct Understander {
    story: Arc<Story>,
    grammar: Grammar,
    speller: Speller,
    neighbours: Option<nearest::Neighbours>,
}

fn has_social(found: &[Found]) -> bool {
    found.iter().any(|(act, _)| !act.is_neutral())
}

impl Understander {
    pub fn new(story: Arc<Story>) -> Understander {
        let grammar = Grammar::new(&story);
        let names = story
            .characters
            .iter()
            .flat_map(|character| character.aliases.iter().chain([&character.id]));
        let mut known: Vec<String> = grammar
            .words
            .keys()
            .chain(grammar.rewrites.first_words())
            .chain(names)
            .cloned()
            .collect();
        known.retain(|word| word.is_ascii());
        known.sort();
        Understander {
            speller: Speller {
                known,
                ..Speller::default()
            },
            grammar,
            story,
            neighbours: None,
        }
    }

    fn reader(&self, words: &[Word]) -> Reader<'_> {
        Reader {
            story: &self.story,
            grammar: &self.grammar,
            chart: Chart::new(&self.grammar, &self.story, words),
        }
    }

    fn spell(&self, text: &str) -> Vec<Word> {
        let mut words = words::split(text);
        for word in &mut words {
            if let Some(mended) = self
                .speller
                .mend(&word.text, |word| self.grammar.stem_of(word).is_some())
            {
                word.text = mended;
            }
        }
        let mut words = self.grammar.rewrites.apply(&words);
        words.retain(|word| word.text.contains(char::is_alphanumeric));
        words
    }

    /// The words without typing errors, fillers or stutters.
    fn clean(&self, text: &str) -> Vec<Word> {
        let spelled = self.spell(text);
        let mut words: Vec<Word> = Vec::new();
        for run in spelled.chunks(MOST_WORDS) {
            let (fillers, mut before) = (
                Chart::bare(&self.grammar, run).covered(Special::Filler),
                Break::None,
            );
            for (at, word) in run.iter().enumerate() {
                // Commas round a filler go with it, but the start of a sentence stays one.
                if fillers >> at & 1 == 1 {
                    before = if word.before == Break::Hard || before == Break::Hard {
                        Break::Hard
                    } else {
                        Break::Soft
                    };
                } else {
                    let before = std::mem::replace(&mut before, Break::None);
                    let before = if before == Break::Soft && word.before == Break::Soft {
                        Break::None
                    } else if before == Break::Hard {
                        before
                    } else {
                        word.before
                    };
                    words.push(Word {
                        before,
                        ..word.clone()
                    });
                }
            }
        }
        let mut words = if words.is_empty() { spelled } else { words };
        words::drop_repeats(&mut words);
        words
    }

    /// Reads words that nothing came before.
    pub fn understand(&self, text: &str) -> Reading {
        self.read_words(&self.clean(&words::normalise(text)), true)
    }

    fn read_words(&self, words: &[Word], with_examples: bool) -> Reading {
        let mut found: Vec<Found> = Vec::new();
        for run in words.chunks(MOST_WORDS) {
            found.extend(self.read(run, with_examples));
        }
        found.sort_by_key(|(act, _)| act.is_neutral());
        let (acts, reasons) = found.into_iter().unzip();
        Reading {
            acts,
            reasons,
            words: words
                .iter()
                .map(|word| word.text.as_str())
                .collect::<Vec<_>>()
                .join(" "),
        }
    }

    fn read(&self, words: &[Word], with_examples: bool) -> Vec<Found> {
        let reader = self.reader(words);
        if let Some(corrected) = self.corrected(&reader) {
            return corrected;
        }
        let (mut found, is_settled) = reader.read();
        if is_settled || !with_examples {
            return found;
        }
        if let Some(nearest) = self.by_example(&reader, &found) {
            found.insert(usize::from(has_social(&found)), nearest);
        }
        found
    }

    fn by_example(&self, reader: &Reader, found: &[Found]) -> Option<Found> {
        let nearest = self.neighbours.as_ref()?.nearest(reader)?;
        // An order resembles pressure, and "pour me one" is only a request.
        let is_request = found.iter().any(|(act, _)| act.act == Act::REQUEST);
        if is_request && !["suggestion", "advise"].contains(&nearest.0.act.as_str()) {
            return None;
        }
        Some(nearest).filter(|(act, _)| found.iter().all(|(other, _)| other.act != act.act))
    }

    /// The reading of an utterance that takes something back: "yes, I mean no", "Ana is right, sorry, Ben".
    fn corrected(&self, reader: &Reader) -> Option<Vec<Found>> {
        let chart = &reader.chart;
        let corrections = chart
            .find(Special::Correction)
            .filter(|(start, span)| *start > 0 && span.end < chart.words.len());
        let (start, span) =
            corrections.max_by_key(|(start, span)| (span.end, std::cmp::Reverse(*start)))?;
        let (head, tail) = (&chart.words[..start], &chart.words[span.end..]);
        if tail.len() == 1 && chart.names >> span.end & 1 == 1 {
            let named = (chart.names & chart::bits(0..start)).checked_ilog2()? as usize;
            let mut words = head.to_vec();
            words[named].text = tail[0].text.clone();
            return Some(self.reader(&words).read().0);
        }
        let mut found = Some(self.reader(tail).read().0).filter(|found| has_social(found))?;
        if let Some((earlier, _)) = self.reader(head).read().0.first() {
            let main = &mut found[0].0;
            if main.target.is_none() && main.topic.is_none() {
                (main.target, main.topic) = (earlier.target.clone(), earlier.topic.clone());
            }
        }
        Some(found)
    }

    /// Whether the words so far could be all that the visitor means to say.
    fn sounds_finished(&self, text: &str) -> bool {
        if text.ends_with("...") || text.ends_with([',', '-']) {
            return false;
        }
        let words = self.spell(&words::normalise(text));
        let chart = Chart::new(
            &self.grammar,
            &self.story,
            &words[words.len().saturating_sub(MOST_WORDS)..],
        );
        let at_the_end = |special| {
            chart
                .find(special)
                .any(|(_, span)| span.end == chart.words.len())
        };
        !at_the_end(Special::Unfinished)
    }

    /// Whether the words are only a listener's murmur, such as "mm-hm".
    fn is_backchannel(&self, text: &str) -> bool {
        let chart = Chart::bare(&self.grammar, &self.spell(text));
        chart.covered(Special::Backchannel) | chart.covered(Special::Filler) == chart.all()
    }

    /// Runs the `yes` and `no` sentences under every rule, and reports those that come out otherwise.
    pub fn failed_trials(&self) -> Vec<Diagnostic> {
        let trials = self
            .story
            .hearing
            .rules
            .iter()
            .flat_map(|rule| &rule.trials);
        let failures = trials.filter_map(|trial| {
            let Reading {
                acts,
                reasons,
                words,
            } = self.understand(&trial.text);
            let is_given = match &trial.act {
                Some(wanted) => acts.iter().any(|act| includes(act, wanted)),
                None => acts.iter().all(Act::is_neutral),
            };
            let wanted = trial
                .act
                .as_ref()
                .map_or("no act".into(), |act| format!("`{act}`"));
            let given: Vec<String> = acts
                .iter()
                .zip(&reasons)
                .map(|(act, reason)| format!("`{act}` by {reason}"))
                .collect();
            let help = format!(
                "it is read as \"{words}\", which gives {}",
                if given.is_empty() {
                    "no act".into()
                } else {
                    given.join(", and ")
                }
            );
            (is_given != trial.wanted).then(|| {
                trial.at.error(
                    format!(
                        "this sentence should {}give {wanted}",
                        if trial.wanted { "" } else { "not " }
                    ),
                    help,
                )
            })
        });
        failures.collect()
    }
}

/// Whether an act has all that `wanted` states.
fn includes(act: &Act, wanted: &Act) -> bool {
    act.act == wanted.act
        && (wanted.target.is_none() || act.target == wanted.target)
        && (wanted.topic.is_none() || act.topic == wanted.topic)
        && wanted
            .fields
            .iter()
            .all(|(field, value)| act.fields.get(field) == Some(value))
        && (wanted.strength.is_none() || act.strength == wanted.strength)
}
