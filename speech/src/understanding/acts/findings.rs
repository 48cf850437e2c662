//! Lists the acts that the rules find in a passage.

use nightcap_drama::{Act, ActName};

use super::addressing::{addressee, name_of};
use super::arguments::act_of;
use super::conflicts::{Hit, winning_hits};
use super::topics::topics_in;
use crate::understanding::matching::{Chart, Passage, WordSet};

/// The confidence of the `refer_to` that a topic's words make.
const REFERENCE_CONFIDENCE: f32 = 0.85;
const MOST_ACTS: usize = 5;

/// An act, and what decided it.
pub struct Finding {
    pub act: Act,
    /// For a writer to read.
    pub reason: String,
}

/// What the rules make of a passage.
pub struct Verdict {
    /// The main one first.
    pub findings: Vec<Finding>,
    /// There is no need to ask the examples.
    pub is_settled: bool,
}

/// Whether any of the acts does more than point at something or ask for it.
pub fn has_social_act(findings: &[Finding]) -> bool {
    findings.iter().any(|finding| !finding.act.is_neutral())
}

/// Runs the story's rules, and adds a `refer_to` for each topic that is raised.
pub fn find_acts(chart: &Chart) -> Verdict {
    let hits = winning_hits(chart);
    let captures = hits.iter().filter(|hit| hit.span.who.is_some());
    let captured = WordSet::union(captures.map(|hit| hit.span.referring));

    let mut candidates = Vec::new();
    for hit in &hits {
        if let Some(act) = act_of(chart, hit, captured) {
            let reason = format!("the rule at {}", hit.rule.at);
            candidates.push(Finding { act, reason });
        }
    }
    candidates.sort_by_key(|finding| finding.act.is_neutral());
    candidates.extend(references(chart, &hits, captured));

    let mut findings: Vec<Finding> = Vec::new();
    for candidate in candidates {
        if !findings
            .iter()
            .any(|known| repeats(&candidate.act, &known.act))
        {
            findings.push(candidate);
        }
    }
    findings.truncate(MOST_ACTS);
    Verdict {
        findings,
        is_settled: settles(&hits, &chart.passage),
    }
}

/// A `refer_to` for each topic whose words no `hear nothing` has claimed.
fn references(chart: &Chart, hits: &[Hit], captured: WordSet) -> Vec<Finding> {
    let claims = hits.iter().filter(|hit| hit.is_claim());
    let claimed = WordSet::union(claims.map(|hit| hit.span.literal));
    let mut references = Vec::new();
    for topic in topics_in(chart, chart.passage.all().without(claimed)) {
        let mut act = Act::new(ActName::ReferTo).about(topic.clone());
        act.confidence = REFERENCE_CONFIDENCE;
        act.addressee = name_of(chart, addressee(chart, captured));
        let reason = format!("the words of the topic `{topic}`");
        references.push(Finding { act, reason });
    }
    references
}

/// Whether an act adds nothing to an earlier one.
fn repeats(act: &Act, earlier: &Act) -> bool {
    act.name == earlier.name
        && (act.target.is_none() || act.target == earlier.target)
        && act.field("dial") == earlier.field("dial")
        && (!act.is_neutral() || act.topic == earlier.topic)
}

/// A social act settles the matter, unless its rule has a priority below zero. So do social acts
/// and claims that leave no word over.
fn settles(hits: &[Hit], passage: &Passage) -> bool {
    let is_firm = |hit: &Hit| !hit.is_claim() && !hit.is_neutral() && hit.rule.priority >= 0;
    let not_neutral = hits.iter().filter(|hit| !hit.is_neutral());
    let owned = WordSet::union(not_neutral.map(|hit| hit.span.literal));
    let is_all_owned = !hits.is_empty() && owned | passage.names == passage.all();
    is_all_owned || hits.iter().any(is_firm)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::understanding::matching::Grammar;
    use crate::understanding::test_story::{acts_in, story_with};
    use crate::understanding::text::split;

    const RULES: &str = "
hear thank = thanks | cheers
hear greet = morning, priority -1
hear nothing = by the book
";

    fn is_settled(text: &str) -> bool {
        let grammar = Grammar::new(story_with(RULES));
        find_acts(&Chart::new(&grammar, &split(text))).is_settled
    }

    #[test]
    fn an_act_is_listed_once() {
        assert_eq!(acts_in(RULES, "thanks, cheers"), ["thank"]);
    }

    #[test]
    fn a_topic_is_referred_to_unless_its_words_are_claimed() {
        assert_eq!(acts_in(RULES, "those books"), ["refer_to(book)"]);
        assert!(acts_in(RULES, "by the book").is_empty());
    }

    #[test]
    fn a_weak_rule_settles_only_words_that_it_owns() {
        assert!(is_settled("thanks for coming"));
        assert!(is_settled("morning, Ana"));
        assert!(!is_settled("what a morning"));
        assert!(!is_settled("those books"));
    }
}
