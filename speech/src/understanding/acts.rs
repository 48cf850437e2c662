//! Makes acts of a chart: runs the rules, settles their conflicts, and finds targets and topics.

use std::cmp::Reverse;

use nightcap_drama::hearing::Rule;
use nightcap_drama::{Act, CharacterId, Entity, Story};

use super::chart::{About, Chart, Mask, Span, Who, bits};
use super::grammar::{Grammar, Special};
use super::words::{Break, Word};

const REFERENCE_CONFIDENCE: f32 = 0.85;
const MOST_ACTS: usize = 5;

/// An act, and what decided it.
pub(super) type Found = (Act, String);

struct Hit<'a> {
    rule: &'a Rule,
    start: usize,
    span: Span,
    /// 1 for a friendly act, -1 for a hostile one.
    warmth: i8,
    is_neutral: bool,
}

pub(super) struct Reader<'a> {
    pub story: &'a Story,
    pub grammar: &'a Grammar,
    pub chart: Chart<'a>,
}

impl Reader<'_> {
    /// The acts, the main one first; and whether they settle the matter. They do not where only
    /// rules of a priority below zero found a social act, and no rule claimed all the words for none.
    pub fn read(&self) -> (Vec<Found>, bool) {
        let hits = self.winners();
        let captured = hits
            .iter()
            .filter(|hit| hit.span.who.is_some())
            .fold(0, |mask, hit| mask | hit.span.referring);
        let mut found: Vec<Found> = Vec::new();
        let mut add = |act: Act, reason: String| {
            let is_known = |(other, _): &Found| {
                other.act == act.act
                    && (act.target.is_none() || other.target == act.target)
                    && other.fields.get("dial") == act.fields.get("dial")
                    && (!act.is_neutral() || other.topic == act.topic)
            };
            if !found.iter().any(is_known) {
                found.push((act, reason));
            }
        };
        let acts = hits.iter().filter_map(|hit| {
            Some((
                self.act_of(hit, captured)?,
                format!("the rule at {}", hit.rule.at),
            ))
        });
        let (neutral, social): (Vec<Found>, Vec<Found>) =
            acts.partition(|(act, _)| act.is_neutral());
        social
            .into_iter()
            .chain(neutral)
            .for_each(|(act, reason)| add(act, reason));
        let claimed = hits
            .iter()
            .filter(|hit| hit.rule.act.is_none())
            .fold(0, |mask, hit| mask | hit.span.literal);
        for (_, topic) in self.topics_in(self.chart.all() & !claimed) {
            let act = Act {
                confidence: REFERENCE_CONFIDENCE,
                addressee: self.id(self.addressee(captured)),
                ..Act::new("refer_to").about(topic)
            };
            add(act, format!("the words of the topic `{topic}`"));
        }
        found.truncate(MOST_ACTS);
        let is_firm =
            |hit: &Hit| hit.rule.act.is_some() && !hit.is_neutral && hit.rule.priority >= 0;
        let covered = hits
            .iter()
            .filter(|hit| !hit.is_neutral)
            .fold(self.chart.names, |mask, hit| mask | hit.span.literal);
        (
            found,
            hits.iter().any(is_firm) || (!hits.is_empty() && covered == self.chart.all()),
        )
    }

    /// The matches that no better one contradicts or has the words of.
    fn winners(&self) -> Vec<Hit<'_>> {
        let chart = &self.chart;
        let mut hits = Vec::new();
        for number in chart.candidate_rules() {
            let rule = &self.story.hearing.rules[number];
            let template = &self.grammar.rules[number];
            for start in 0..chart.words.len() {
                let best = chart
                    .template(template, start)
                    .into_iter()
                    .filter(|span| span.end > start)
                    .max_by_key(|span| (span.worth(), Reverse(span.end)));
                hits.extend(best.map(|span| {
                    let act = Act::new(rule.act.as_deref().unwrap_or_default());
                    Hit {
                        rule,
                        start,
                        span,
                        warmth: act.warmth(),
                        is_neutral: act.is_neutral(),
                    }
                }));
            }
        }
        hits.sort_by_key(|hit| {
            (
                Reverse((hit.rule.priority, hit.span.worth())),
                hit.span.end - hit.start,
            )
        });
        let mut kept: Vec<Hit> = Vec::new();
        for hit in hits {
            let clause = chart.clause(hit.span.end - 1, Break::Soft);
            let is_beaten = kept.iter().any(|better| {
                let shares_words = better.span.literal & hit.span.literal != 0
                    && (better.is_neutral == hit.is_neutral || better.rule.act.is_none());
                let is_opposite =
                    better.warmth * hit.warmth < 0 && clause.contains(&(better.span.end - 1));
                shares_words
                    || (is_opposite && (hit.span.who.is_none() || hit.span.who == better.span.who))
            });
            if !is_beaten {
                kept.push(hit);
            }
        }
        // What follows "but" outweighs what comes before it.
        let turn = chart
            .covered(Special::Conjunction)
            .checked_ilog2()
            .unwrap_or(0) as usize;
        kept.sort_by_key(|hit| (Reverse(hit.rule.priority), hit.start < turn));
        kept
    }

    fn id(&self, who: Option<CharacterId>) -> Option<String> {
        who.map(|who| self.story.character(who).id.clone())
    }

    pub fn character_in(&self, mask: Mask) -> Option<CharacterId> {
        self.chart
            .people
            .iter()
            .enumerate()
            .find_map(|(at, who)| match who {
                Some(Who::Character(id)) if mask >> at & 1 == 1 => Some(*id),
                _ => None,
            })
    }

    /// A name at the edge of a clause that no rule made the subject of its act.
    pub fn vocatives(&self, captured: Mask) -> Mask {
        let chart = &self.chart;
        // Speech has no commas to set off the name in "wow Ana you look well".
        let openers = chart.covered(Special::Opener);
        let follows_openers = |at: usize| {
            (0..at)
                .rev()
                .take_while(|at| openers >> at & 1 == 1)
                .any(|at| chart.starts_clause(at))
        };
        let at_edge = (0..chart.words.len()).filter(|at| {
            let is_owner = chart
                .words
                .get(at + 1)
                .is_some_and(|next| next.text == "'s");
            !is_owner
                && (chart.starts_clause(*at) || chart.ends_clause(at + 1) || follows_openers(*at))
        });
        at_edge.fold(0, |mask, at| mask | 1 << at) & chart.names & !captured
    }

    /// The names that only say who is spoken to, whatever the rules make of the rest.
    pub fn called(&self) -> Mask {
        let words = &self.chart.words;
        let is_verb = |word: &Word| ["is", "was", "has", "does"].contains(&word.text.as_str());
        let is_subject = |at: usize| words.get(at + 1).is_some_and(is_verb);
        // "Do you love Ana" is about her. "Do you love, Ana?" is not.
        let objects = self.chart.covered(Special::BeforeAName) << 1;
        let is_object = |at: usize| objects >> at & 1 == 1 && words[at].before == Break::None;
        let spoken_of = (0..words.len()).filter(|at| is_subject(*at) || is_object(*at));
        spoken_of.fold(self.vocatives(0), |mask, at| mask & !(1 << at))
    }

    fn addressee(&self, captured: Mask) -> Option<CharacterId> {
        self.character_in(self.vocatives(captured))
    }

    /// The topics raised within these words, in order. Of two that overlap, the longer counts.
    fn topics_in(&self, mask: Mask) -> Vec<(Mask, &str)> {
        let spans = (0..self.chart.words.len()).flat_map(|start| self.chart.topics(start));
        let mut spans: Vec<&Span> = spans.filter(|span| span.referring & !mask == 0).collect();
        spans.sort_by_key(|span| Reverse(span.referring.count_ones()));
        let mut topics: Vec<(Mask, &str)> = Vec::new();
        for span in spans {
            if topics.iter().all(|(taken, _)| taken & span.referring == 0) {
                topics.extend(span.about.map(|about| (span.referring, self.name(about))));
            }
        }
        topics.sort_by_key(|(mask, _)| mask.trailing_zeros());
        topics
    }

    fn name(&self, about: About) -> &str {
        match about {
            About::Topic(index) => &self.grammar.topics[index].0,
            About::It => Act::IT,
            About::That => Act::THAT,
        }
    }

    fn act_of(&self, hit: &Hit, captured: Mask) -> Option<Act> {
        let Hit { rule, span, .. } = hit;
        let addressee = self.addressee(captured);
        let mut act = Act {
            strength: rule.strength,
            confidence: rule.confidence,
            fields: rule.fields.clone(),
            ..Act::new(rule.act.as_deref()?)
        };
        if act.act == "advise" {
            return Some(self.advice(
                Act {
                    target: rule.target.clone(),
                    topic: rule.topic.clone(),
                    ..act
                },
                span.referring,
            ));
        }
        let clause = bits(self.chart.clause(hit.start, Break::Hard));
        if act.act == Act::REQUEST {
            return self.request(
                Act {
                    topic: rule.topic.clone(),
                    ..act
                },
                span.end,
                clause,
            );
        }
        act.topic = rule
            .topic
            .clone()
            .or_else(|| span.about.map(|about| self.name(about).to_owned()));
        let target = match span.who {
            Some(Who::Character(id)) => Some(id),
            Some(Who::You) => addressee,
            None => {
                return Some(self.situate(
                    Act {
                        target: rule.target.clone(),
                        ..act
                    },
                    clause,
                    span.literal,
                    captured,
                ));
            }
        };
        let target = if rule.targets_other {
            target.and_then(|id| self.story.character_ids().find(|other| *other != id))
        } else {
            target
        };
        act.target = rule.target.clone().or(self.id(target));
        act.addressee = self.id(addressee);
        Some(act)
    }

    /// Finds whom advice is for, and the people, the thing and the place that it speaks of.
    /// `spoken_of` has the words that the rule took for someone else.
    fn advice(&self, mut act: Act, spoken_of: Mask) -> Act {
        let chart = &self.chart;
        let is_owner = |at: &usize| {
            chart
                .words
                .get(at + 1)
                .is_some_and(|next| next.text == "'s")
        };
        let names = || (0..chart.words.len()).filter(|at| chart.names >> at & 1 == 1);
        let advised = names().filter(|at| !is_owner(at)).max_by_key(|at| {
            let (starts, ends) = (chart.starts_clause(*at), chart.ends_clause(at + 1));
            (
                starts && ends,
                spoken_of >> at & 1 == 0,
                starts,
                Reverse(*at),
            )
        });
        let advised = advised.filter(|at| {
            spoken_of >> at & 1 == 0 || (chart.starts_clause(*at) && chart.ends_clause(at + 1))
        });
        act.target = self
            .id(advised.and_then(|at| self.character_in(1 << at)))
            .or(act.target);
        let mut others: Vec<String> = names()
            .filter_map(|at| self.id(self.character_in(1 << at)))
            .collect();
        others.retain(|other| Some(other) != act.target.as_ref());
        others.dedup();
        for (field, other) in ["person", "second_person"].into_iter().zip(others) {
            act.fields.entry(field.into()).or_insert(other);
        }
        for (_, topic) in self
            .topics_in(chart.all())
            .into_iter()
            .filter(|(_, topic)| ![Act::IT, Act::THAT].contains(topic))
        {
            if matches!(self.story.find(topic), Some(Entity::Thing(id)) if !self.story.is_portable(id))
            {
                act.fields.entry("place".into()).or_insert(topic.into());
            } else {
                act.topic.get_or_insert(topic.into());
            }
        }
        act
    }

    /// Finds who is asked, and the person, the thing and the place of a request whose verb ends at `verb_end`.
    fn request(&self, mut act: Act, verb_end: usize, clause: Mask) -> Option<Act> {
        let chart = &self.chart;
        let after = clause & !bits(0..verb_end);
        // In "hug Ana" she is the object. In "sit down Ana" and "hug him, Ana" she is asked.
        let wants_person = act.fields.remove("person").is_some();
        let object = (0..chart.words.len())
            .filter(|at| {
                after >> at & 1 == 1 && matches!(chart.people[*at], Some(Who::Character(_)))
            })
            .find(|at| wants_person || self.vocatives(0) >> at & 1 == 0)
            .map_or(0, |at| 1 << at);
        act.addressee = self.id(self.addressee(object));
        act.target = act.addressee.clone();
        act.fields.extend(
            self.id(self.character_in(object))
                .map(|person| ("person".into(), person)),
        );
        for (_, topic) in self.topics_in(after) {
            let Some(Entity::Thing(thing)) = self.story.find(topic) else {
                continue;
            };
            if !self.story.is_portable(thing) {
                act.fields.entry("place".into()).or_insert(topic.into());
            }
            act.topic.get_or_insert(topic.into());
        }
        // "Put it on the shelf" is about "it". "Open that door" is about the door.
        let has_prop = act.topic.is_some() && act.topic.as_deref() != act.field("place");
        if chart.covered(Special::It) & after != 0 && !has_prop {
            act.topic = Some(Act::IT.into());
        } else if chart.covered(Special::That) & after != 0 && act.topic.is_none() {
            act.topic = Some(Act::THAT.into());
        }
        let wants_thing = act.fields.remove("thing").is_some();
        (act.topic.is_some() || !wants_thing).then_some(act)
    }

    /// Gives an act that captured nobody its target, addressee and topic from the words around it.
    pub fn situate(&self, mut act: Act, clause: Mask, own_words: Mask, captured: Mask) -> Act {
        if act.act == "advise" {
            return self.advice(act, 0);
        }
        let addressee = self.addressee(captured);
        if act.topic.is_none() {
            act.topic = self
                .topics_in(clause & !own_words)
                .first()
                .map(|(_, topic)| (*topic).to_owned());
        }
        let mentioned = self
            .character_in(clause & !self.vocatives(captured))
            .filter(|_| act.is_personal() || act.is_neutral());
        // "Ana, this sofa is awful" is said to her, but is not about her.
        let spoken_to = addressee.filter(|_| act.topic.is_none() || !act.is_personal());
        act.target = act.target.or(self.id(mentioned.or(spoken_to)));
        act.addressee = self.id(addressee);
        act
    }
}
