//! Runs the `yes` and `no` sentences that a writer puts under a rule.

use nightcap_drama::hearing::RuleTest;
use nightcap_drama::{Act, Diagnostic};

use super::reading::Reading;
use super::understander::Understander;

const NO_ACT: &str = "no act";

impl Understander {
    /// Reads the `yes` and `no` sentences under every rule, and reports those that come out wrong.
    pub fn failed_trials(&self) -> Vec<Diagnostic> {
        let rules = &self.story().hearing.rules;
        let mut failures = Vec::new();
        for test in rules.iter().flat_map(|rule| &rule.tests) {
            let reading = self.understand(&test.text);
            if gives(&reading, test.act.as_ref()) != test.wanted {
                failures.push(failure(test, &reading));
            }
        }
        failures
    }
}

/// Where no act is wanted, a neutral one counts as none.
fn gives(reading: &Reading, wanted: Option<&Act>) -> bool {
    match wanted {
        Some(wanted) => reading.acts.iter().any(|act| includes(act, wanted)),
        None => reading.acts.iter().all(Act::is_neutral),
    }
}

/// Whether an act has all that `wanted` states.
fn includes(act: &Act, wanted: &Act) -> bool {
    let has_field = |(field, value): (&String, &String)| act.fields.get(field) == Some(value);
    act.name == wanted.name
        && (wanted.target.is_none() || act.target == wanted.target)
        && (wanted.topic.is_none() || act.topic == wanted.topic)
        && (wanted.strength.is_none() || act.strength == wanted.strength)
        && wanted.fields.iter().all(has_field)
}

fn failure(test: &RuleTest, reading: &Reading) -> Diagnostic {
    let should = if test.wanted { "should" } else { "should not" };
    let wanted = match &test.act {
        Some(act) => format!("`{act}`"),
        None => NO_ACT.to_owned(),
    };
    let given = if reading.acts.is_empty() {
        NO_ACT.to_owned()
    } else {
        let explained = reading.explained_acts();
        let each = explained.map(|(act, reason)| format!("`{act}` by {reason}"));
        each.collect::<Vec<_>>().join(", and ")
    };
    let words = &reading.words;
    test.at.error(
        format!("this sentence {should} give {wanted}"),
        format!("it is read as \"{words}\", which gives {given}"),
    )
}

#[cfg(test)]
mod tests {
    use crate::understanding::test_story::rules_with;

    const RULE: &str = r#"
hear thank = thanks
  yes "Thanks, Ana" -> thank(ana)
  yes "Cheers!"
  no "cheers"
  no "thanks a bunch"
"#;

    #[test]
    fn only_the_sentences_that_come_out_wrong_are_reported() {
        let failures = rules_with(RULE).failed_trials();
        let [missed, unwanted] = failures.as_slice() else {
            panic!("{failures:#?}");
        };
        assert_eq!(missed.message, "this sentence should give `thank`");
        assert_eq!(missed.help, "it is read as \"cheers\", which gives no act");
        assert_eq!(unwanted.message, "this sentence should not give `thank`");
    }
}
