//! Runs the rules, and settles which of their matches stand.

use std::cmp::Reverse;

use nightcap_drama::hearing::Rule;
use nightcap_drama::{ActName, Warmth};

use crate::understanding::matching::{Chart, Passage, Span, Special};

/// A rule's best match from one word.
pub(super) struct Hit<'a> {
    pub rule: &'a Rule,
    pub start: usize,
    pub span: Span,
}

impl Hit<'_> {
    /// Whether its rule is a `hear nothing`, which only keeps the words from others.
    pub fn is_claim(&self) -> bool {
        self.rule.act.is_none()
    }

    pub fn is_neutral(&self) -> bool {
        self.rule.act.as_ref().is_some_and(ActName::is_neutral)
    }

    fn warmth(&self) -> Warmth {
        let act = self.rule.act.as_ref();
        act.map_or(Warmth::Indifferent, ActName::warmth)
    }

    fn last_word(&self) -> usize {
        self.span.end - 1
    }

    /// A social act and a neutral one may share words: "isn't she lovely?" both asks and praises.
    fn takes_words_from(&self, weaker: &Hit) -> bool {
        let competes = self.is_claim() || self.is_neutral() == weaker.is_neutral();
        competes && self.span.literal.overlaps(weaker.span.literal)
    }

    /// One clause is not both friendly and hostile, unless to different people.
    fn contradicts(&self, weaker: &Hit, passage: &Passage) -> bool {
        let is_of_same_person = weaker.span.who.is_none() || weaker.span.who == self.span.who;
        self.warmth().is_opposite_of(weaker.warmth())
            && is_of_same_person
            && passage
                .clause(weaker.last_word())
                .contains(&self.last_word())
    }
}

/// The matches that no better one contradicts or has the words of, the weightiest first.
pub(super) fn winning_hits<'a>(chart: &Chart<'a>) -> Vec<Hit<'a>> {
    let mut hits = all_hits(chart);
    hits.sort_by_key(|hit| {
        let length = hit.span.end - hit.start;
        (
            Reverse(hit.rule.priority),
            Reverse(hit.span.worth()),
            length,
        )
    });

    let mut winners: Vec<Hit> = Vec::new();
    for hit in hits {
        let beats_it = |better: &Hit| {
            better.takes_words_from(&hit) || better.contradicts(&hit, &chart.passage)
        };
        if !winners.iter().any(beats_it) {
            winners.push(hit);
        }
    }

    // What follows "but" outweighs what comes before it.
    let last_conjunction = chart.covered(Special::Conjunction).last().unwrap_or(0);
    winners.sort_by_key(|hit| (Reverse(hit.rule.priority), hit.start < last_conjunction));
    winners
}

fn all_hits<'a>(chart: &Chart<'a>) -> Vec<Hit<'a>> {
    let mut hits = Vec::new();
    for number in chart.candidate_rules() {
        let rule = &chart.story().hearing.rules[number];
        for start in 0..chart.passage.len() {
            if let Some(span) = chart.best_match(number, start) {
                hits.push(Hit { rule, start, span });
            }
        }
    }
    hits
}

#[cfg(test)]
mod tests {
    use crate::understanding::test_story::acts_in;

    const RULES: &str = "
hear praise = lovely
hear criticize = awful | far too lovely
hear nothing = awful weather
";

    #[test]
    fn the_match_of_more_words_has_them() {
        assert_eq!(acts_in(RULES, "far too lovely"), ["criticize"]);
        assert!(acts_in(RULES, "awful weather").is_empty());
    }

    #[test]
    fn one_clause_is_not_both_friendly_and_hostile() {
        assert_eq!(acts_in(RULES, "lovely awful"), ["praise"]);
        assert_eq!(acts_in(RULES, "lovely, awful"), ["praise", "criticize"]);
    }

    #[test]
    fn what_follows_but_comes_first() {
        assert_eq!(acts_in(RULES, "lovely but awful"), ["criticize", "praise"]);
    }
}
