//! Reads an utterance that takes part of itself back: "yes, I mean no", "Ana is right, sorry, Ben".

use std::cmp::Reverse;
use std::ops::Range;

use super::findings::{Finding, find_acts, has_social_act};
use crate::understanding::matching::{Chart, Special, WordSet};
use crate::understanding::text::Word;

/// The acts that were meant in the end. `None` if the words correct nothing.
pub fn corrected_acts(chart: &Chart) -> Option<Vec<Finding>> {
    let passage = &chart.passage;
    let correction = last_correction(chart)?;
    let before = &passage.words[..correction.start];
    let after = &passage.words[correction.end..];
    let acts_in = |words: &[Word]| find_acts(&Chart::new(chart.grammar, words)).findings;

    if let [new_name] = after
        && passage.names.contains(correction.end)
    {
        let earlier_names = passage.names & WordSet::range(0..correction.start);
        let mut words = before.to_vec();
        words[earlier_names.last()?].text = new_name.text.clone();
        return Some(acts_in(&words));
    }

    let mut findings = acts_in(after);
    if !has_social_act(&findings) {
        return None;
    }
    let main = &mut findings[0].act;
    if main.target.is_none()
        && main.topic.is_none()
        && let Some(withdrawn) = acts_in(before).into_iter().next()
    {
        main.target = withdrawn.act.target;
        main.topic = withdrawn.act.topic;
    }
    Some(findings)
}

/// The places of the last "I mean" that has words on both sides, at its longest.
fn last_correction(chart: &Chart) -> Option<Range<usize>> {
    let corrections = chart.find(Special::Correction);
    corrections
        .map(|(start, span)| start..span.end)
        .filter(|places| places.start > 0 && places.end < chart.passage.len())
        .max_by_key(|places| (places.end, Reverse(places.start)))
}

#[cfg(test)]
mod tests {
    use crate::understanding::test_story::acts_in;

    const RULES: &str = "
words correction = i mean
hear praise(who) = {who: person} is kind
hear criticize = awful
";

    #[test]
    fn a_lone_name_replaces_the_last_one() {
        assert_eq!(acts_in(RULES, "Ana is kind, I mean Ben"), ["praise(ben)"]);
    }

    #[test]
    fn a_new_act_keeps_the_target_of_the_old() {
        let acts = acts_in(RULES, "Ana is kind, I mean awful");
        assert_eq!(acts, ["criticize(ana)"]);
    }

    #[test]
    fn words_that_make_no_act_correct_nothing() {
        assert_eq!(acts_in(RULES, "Ana is kind, I mean it"), ["praise(ana)"]);
    }
}
