//! Reads the answer to a question with options: "not the wine", "the second one", "something stronger".
//!
//! The rules settle a short answer. In a longer one, what they found is weighed with the descriptions'
//! embeddings, and with the pair reader's answer to each option put as a question of its own.

use nightcap_drama::hearing::{Alternative, Choice};
use nightcap_drama::{Asked, CharacterId, Entity, Guess, Utterance};

use super::acts::Reader;
use super::chart::{About, Mask, Who, bits};
use super::grammar::Special;
use super::interpreter::Interpreter;
use super::sentence::Sentence;
use super::words::Break;
use crate::models::pair_reader::Answer;

/// Each costs a run of the pair reader.
const MOST_OPTIONS_JUDGED: usize = 3;
/// What a mention counts for, beside the pair reader's verdict of -1 to 1.
const MENTION_WEIGHT: f32 = 0.4;
/// The score at which words fit an option's description: where they name no option, and where they do.
const DESCRIBES: f32 = 0.55;
const DESCRIBES_DESPITE_NAME: f32 = 0.78;
/// The lead in evidence that makes a choice sure, and the lead that makes it a guess.
const SURE_LEAD: f32 = 0.55;
const GUESSED_LEAD: f32 = 0.3;
/// The pair reader's share at which it is believed of all the options at once.
const UNANIMOUS: f32 = 0.7;

/// What the words say of one option.
#[derive(Default)]
struct Evidence {
    /// The words that name it.
    words: Mask,
    /// 1 if it is asked for, -1 if it is ruled out, else 0.
    stance: f32,
    answer: Option<Answer>,
}

impl Interpreter {
    pub(super) fn read_choice(
        &self,
        sentence: &Sentence,
        asked: &Asked,
        utterance: &mut Utterance,
    ) {
        let reader = self.rules.reader(&sentence.words);
        let chart = &reader.chart;
        let collectives = [
            (Special::Neither, Choice::Neither),
            (Special::Both, Choice::Both),
            (Special::Either, Choice::Either),
        ];
        if let Some((_, choice)) = collectives
            .into_iter()
            .find(|(special, _)| chart.covered(*special) != 0)
        {
            utterance
                .reasons
                .push(format!("options: {choice:?}, by the rules"));
            utterance.choice = Some(choice);
            return;
        }

        let mut evidence = self.mentions(&reader, sentence, asked);
        let named = evidence.iter().fold(0, |mask, option| mask | option.words);
        let plain = named
            | chart.names
            | chart.covered(Special::Choosing)
            | chart.covered(Special::PassedOver);
        let is_plain = named != 0 && plain == chart.all();
        if is_plain
            && evidence
                .iter()
                .all(|option| option.stance != 0.0 && option.stance == evidence[0].stance)
        {
            utterance.choice = Some(if evidence[0].stance > 0.0 {
                Choice::Both
            } else {
                Choice::Neither
            });
            return;
        }
        if !is_plain {
            self.add_description(sentence, asked, &mut evidence);
            self.add_answers(&reader, sentence, asked, &mut evidence);
        }
        let scores: Vec<f32> = evidence.iter().map(Evidence::score).collect();
        let listed: Vec<String> = asked
            .options
            .iter()
            .zip(&scores)
            .map(|(option, score)| format!("{} {score:+.2}", option.name))
            .collect();
        utterance
            .reasons
            .push(format!("options: {}", listed.join(", ")));

        let all = |share: fn(Answer) -> f32| {
            evidence.iter().all(|option| {
                option
                    .answer
                    .is_some_and(|answer| share(answer) >= UNANIMOUS)
            })
        };
        let is_only_asking = evidence[0].answer.is_none() && !is_plain && sentence.is_question();
        if all(|answer| answer.other) || is_only_asking {
            utterance.is_aside = true;
        } else if all(|answer| answer.yes) {
            utterance.choice = Some(Choice::Both);
        } else if all(|answer| answer.no) {
            utterance.choice = Some(Choice::Neither);
        } else if named == 0 && all(|answer| answer.middle) {
            utterance.choice = Some(Choice::Either);
        } else {
            choose_leader(&scores, &asked.options, utterance);
        }
    }

    fn mentions(&self, reader: &Reader, sentence: &Sentence, asked: &Asked) -> Vec<Evidence> {
        let chart = &reader.chart;
        let called = reader.called();
        let you = sentence.addressee.or(asked.asker);
        let count = asked.options.len();
        let mut masks: Vec<Mask> = Vec::new();
        for (place, option) in asked.options.iter().enumerate() {
            let ordinal = [Special::First, Special::Second, Special::Third]
                .get(place)
                .map_or(0, |special| chart.covered(*special));
            let last = if place + 1 == count {
                chart.covered(Special::Last)
            } else {
                0
            };
            masks.push(ordinal | last | self.words_naming(&option.name, you, reader));
        }
        // In "Ana, he's right" she is only spoken to. In "Ana, obviously" she is the answer.
        if masks.iter().any(|mask| mask & !called != 0) {
            masks.iter_mut().for_each(|mask| *mask &= !called);
        }
        let evidence = masks
            .into_iter()
            .zip(&asked.options)
            .map(|(words, option)| {
                let is_blamed = sentence.reading.acts.iter().any(|act| {
                    let concerns = [&act.target, &act.topic]
                        .into_iter()
                        .flatten()
                        .any(|name| *name == option.name);
                    concerns && act.warmth() < 0 && !act.is_answer()
                });
                let stance = match words {
                    0 => 0.0,
                    _ if is_blamed || is_ruled_out(words, reader) => -1.0,
                    _ => 1.0,
                };
                Evidence {
                    words,
                    stance,
                    answer: None,
                }
            });
        evidence.collect()
    }

    /// The words that stand for a character, raise a topic, or are the name itself.
    pub(super) fn words_naming(
        &self,
        name: &str,
        you: Option<CharacterId>,
        reader: &Reader,
    ) -> Mask {
        let chart = &reader.chart;
        let places = 0..chart.words.len();
        if let Some(Entity::Character(id)) = reader.story.find(name) {
            let stands_for = |at: &usize| match chart.people[*at] {
                Some(Who::You) => you == Some(id),
                who => who == Some(Who::Character(id)),
            };
            return places.filter(stands_for).fold(0, |mask, at| mask | 1 << at);
        }
        let grammar = reader.grammar;
        let spelled: Vec<String> = name.split('_').map(|word| grammar.stem(word)).collect();
        let stems: Vec<String> = chart
            .words
            .iter()
            .map(|word| grammar.stem(&word.text))
            .collect();
        let mut mask = 0;
        for start in places {
            if stems[start..].starts_with(&spelled) {
                mask |= bits(start..start + spelled.len());
            }
            for span in chart.topics(start) {
                if matches!(span.about, Some(About::Topic(topic)) if grammar.topics[topic].0 == name)
                {
                    mask |= span.referring;
                }
            }
        }
        mask
    }

    /// Counts the one option that the words describe best as mentioned.
    fn add_description(&self, sentence: &Sentence, asked: &Asked, evidence: &mut [Evidence]) {
        let is_any_named = evidence.iter().any(|option| option.words != 0);
        let least = if is_any_named {
            DESCRIBES_DESPITE_NAME
        } else {
            DESCRIBES
        };
        let embedding = self.rules.embedding(sentence);
        let fits = asked
            .options
            .iter()
            .enumerate()
            .filter_map(|(place, option)| {
                Some((
                    place,
                    self.prompts.fit(option.description?, sentence, embedding),
                ))
            });
        let best = fits.max_by(|(_, one), (_, other)| one.score.total_cmp(&other.score));
        if let Some((place, fit)) = best.filter(|(_, fit)| fit.score >= least) {
            // The writer's own description counts for more than a name that the words happen to hold.
            evidence[place].stance = if fit.is_opposite {
                -1.0
            } else {
                fit.score / MENTION_WEIGHT
            };
        }
    }

    fn add_answers(
        &self,
        reader: &Reader,
        sentence: &Sentence,
        asked: &Asked,
        evidence: &mut [Evidence],
    ) {
        if asked.options.len() > MOST_OPTIONS_JUDGED {
            return;
        }
        let words = with_names(reader, sentence, asked);
        for (option, evidence) in asked.options.iter().zip(evidence) {
            let name = match reader.story.find(&option.name) {
                Some(Entity::Character(id)) => reader.story.character(id).name.clone(),
                _ => capitalised(&option.name.replace('_', " ")),
            };
            let judgement = self.judge(&format!("{} {name}?", asked.text), &words);
            evidence.answer = judgement.map(|judgement| judgement.answer);
        }
    }
}

impl Evidence {
    fn score(&self) -> f32 {
        match self.answer {
            Some(answer) => answer.yes + answer.yes_if - answer.no + self.stance * MENTION_WEIGHT,
            None => self.stance,
        }
    }
}

fn choose_leader(scores: &[f32], options: &[Alternative], utterance: &mut Utterance) {
    let mut ranked: Vec<(f32, &Alternative)> = scores.iter().copied().zip(options).collect();
    ranked.sort_by(|(one, _), (other, _)| other.total_cmp(one));
    let [(best, option), (second, _), ..] = ranked[..] else {
        return;
    };
    let choice = Choice::Option(option.name.clone());
    if best - second >= SURE_LEAD {
        utterance.choice = Some(choice);
    } else if best - second >= GUESSED_LEAD {
        utterance.guess = Some(Guess::Choice(choice));
    }
}

/// "Not the wine", "anything but wine", "whisky over wine".
pub(super) fn is_ruled_out(words: Mask, reader: &Reader) -> bool {
    let chart = &reader.chart;
    let first = words.trailing_zeros() as usize;
    let clause = chart.clause(first, Break::Soft);
    let is_passed_over = chart
        .find(Special::PassedOver)
        .any(|(_, span)| span.end == first);
    // In "wine not whisky", the negator belongs to what follows it.
    let is_subject = chart.covered(Special::Copula) >> (first + 1) & 1 == 1;
    let reach = if is_subject {
        clause.start..clause.end.min(first + 3)
    } else {
        clause.start..first
    };
    is_passed_over || chart.is_negated_within(bits(reach))
}

/// The words with a name for each "he", "she" and "you", since the pair reader does not know the cast.
fn with_names(reader: &Reader, sentence: &Sentence, asked: &Asked) -> String {
    let is_about_people = asked
        .options
        .iter()
        .any(|option| matches!(reader.story.find(&option.name), Some(Entity::Character(_))));
    if !is_about_people {
        return sentence.text.clone();
    }
    let chart = &reader.chart;
    let called = reader.called();
    let is_only_called = chart
        .people
        .iter()
        .enumerate()
        .any(|(at, who)| who.is_some() && called >> at & 1 == 0);
    let mut words = Vec::new();
    for (at, word) in chart.words.iter().enumerate() {
        let who = match chart.people[at] {
            _ if is_only_called && called >> at & 1 == 1 => continue,
            Some(Who::Character(id)) => Some(id),
            Some(Who::You) => sentence.addressee.or(asked.asker),
            None => None,
        };
        words.push(who.map_or(word.text.as_str(), |id| &reader.story.character(id).name));
    }
    words.join(" ")
}

fn capitalised(text: &str) -> String {
    let mut letters = text.chars();
    letters
        .next()
        .into_iter()
        .flat_map(char::to_uppercase)
        .chain(letters)
        .collect()
}
