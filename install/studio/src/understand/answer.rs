//! What a line was understood to mean, put for a writer as text or as JSON.

use std::fmt;

use nightcap_drama::hearing::{Choice, Prompt};
use nightcap_drama::{Act, Guess, Story, Utterance};
use nightcap_playable::transcript::printable;
use serde::Serialize;

/// The meaning of one line. This is the shape of `--json`.
#[derive(Serialize)]
pub(super) struct Answer<'a> {
    text: &'a str,
    acts: Vec<Act>,
    /// The mix-in whose prompt the words mean.
    #[serde(skip_serializing_if = "Option::is_none")]
    prompt: Option<&'a str>,
    /// Each memory that they set, as `job is nurse`.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    told: Vec<String>,
    /// What they may have meant.
    #[serde(skip_serializing_if = "Option::is_none")]
    guess: Option<String>,
    #[serde(flatten)]
    pub explanation: Option<Explanation>,
    /// Why the line was not read at all.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub refused: Option<String>,
}

/// How a meaning was arrived at.
#[derive(Serialize)]
pub(super) struct Explanation {
    /// The words as the rules saw them.
    words: String,
    /// For each act, what decided it.
    reasons: Vec<String>,
    /// The context, and the candidates with their scores.
    weighed: Vec<String>,
}

impl<'a> Answer<'a> {
    pub fn new(text: &'a str, utterance: &Utterance, story: &'a Story) -> Answer<'a> {
        let prompts = &story.hearing.prompts;
        let meant = utterance.prompts.first().map(|id| &prompts[id.index()]);
        let told = utterance.told.iter().map(|id| &prompts[id.index()]);
        let guess = utterance.guess.as_ref();
        Answer {
            text,
            acts: without_pointers(utterance.acts.clone()),
            prompt: meant.map(|prompt| prompt.owner.as_str()),
            told: told.filter_map(memory_set_by).collect(),
            guess: guess.map(|guess| name_of_guess(guess, prompts)),
            explanation: None,
            refused: None,
        }
    }

    fn meaning(&self) -> String {
        if let Some(refusal) = &self.refused {
            return refusal.clone();
        }
        let with_confidence = |act: &Act| format!("{act} {:.2}", act.confidence);
        let mut parts: Vec<String> = self.acts.iter().map(with_confidence).collect();
        parts.extend(self.prompt.map(|name| format!("the prompt of {name}")));
        parts.extend(self.told.iter().cloned());
        parts.extend(self.guess.iter().map(|guess| format!("perhaps {guess}")));
        if parts.is_empty() {
            return "nothing".into();
        }
        parts.join(", ")
    }
}

impl fmt::Display for Answer<'_> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        writeln!(f, "{} -> {}", printable(self.text), self.meaning())?;
        let Some(explanation) = &self.explanation else {
            return Ok(());
        };
        writeln!(f, "  read as: {}", explanation.words)?;
        for (act, reason) in self.acts.iter().zip(&explanation.reasons) {
            writeln!(f, "  {act}: {reason}")?;
        }
        for line in &explanation.weighed {
            writeln!(f, "  {}", printable(line))?;
        }
        Ok(())
    }
}

impl Explanation {
    /// Sorts the utterance's reasons. One that starts with an act and a colon belongs to that act.
    pub fn new(utterance: &Utterance, words: String) -> Explanation {
        let mut weighed = utterance.reasons.clone();
        let mut reasons = Vec::new();
        for act in &utterance.acts {
            let label = format!("{act}: ");
            let own = weighed.iter().position(|reason| reason.starts_with(&label));
            reasons.push(match own {
                Some(index) => weighed.remove(index).split_off(label.len()),
                None => "the answer reader".into(),
            });
        }
        Explanation {
            words,
            reasons,
            weighed,
        }
    }
}

/// Drops the topic of each act that only points at one. Outside a visit, "it" means nothing.
pub fn without_pointers(mut acts: Vec<Act>) -> Vec<Act> {
    for act in acts.iter_mut().filter(|act| act.has_pronoun_topic()) {
        act.topic = None;
    }
    acts
}

fn memory_set_by(prompt: &Prompt) -> Option<String> {
    let value = &prompt.memory.as_ref()?.name;
    Some(format!("{} is {value}", prompt.owner))
}

fn name_of_guess(guess: &Guess, prompts: &[Prompt]) -> String {
    match guess {
        Guess::Answer(polarity) => polarity.act().to_string(),
        Guess::Prompt(id) => prompts[id.index()].owner.clone(),
        Guess::Choice(Choice::Option(name)) => name.clone(),
        Guess::Choice(other) => format!("{other:?}").to_lowercase(),
    }
}

#[cfg(test)]
mod tests {
    use nightcap_drama::ActName;

    use super::*;

    #[test]
    fn each_act_takes_its_own_reason_and_the_rest_were_weighed() {
        let utterance = Utterance {
            reasons: vec!["in reply to: Wine?".into(), "thank: a rule".into()],
            ..Utterance::of(
                "thanks",
                vec![Act::new(ActName::Agree), Act::new(ActName::Thank)],
            )
        };
        let explanation = Explanation::new(&utterance, "thanks".into());
        assert_eq!(explanation.reasons, ["the answer reader", "a rule"]);
        assert_eq!(explanation.weighed, ["in reply to: Wine?"]);
    }
}
