//! `nightcap understand`: a line of text in, its meaning out.

use std::io::{BufRead, Read, Write};

use anyhow::{Result, anyhow};
use nightcap_content::Shelf;
use nightcap_drama::hearing::{Choice, Prompt};
use nightcap_drama::{Act, Asked, Guess, Options, Story, Timing, Utterance, Visit};
use nightcap_speech::MOST_CHARS;
use serde::Serialize;

use crate::cli::UnderstandArguments;
use crate::home::Home;
use crate::production::compile;
use crate::transcript::printable;
use crate::understanding::{self, Care};

/// Of a longer line, only this much is kept in memory.
const MOST_BYTES: u64 = 1 << 16;

#[derive(Serialize)]
struct Answer<'a> {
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
    explanation: Option<Explanation>,
    #[serde(skip_serializing_if = "Option::is_none")]
    refused: Option<String>,
}

#[derive(Serialize)]
struct Explanation {
    words: String,
    /// For each act, what decided it.
    reasons: Vec<String>,
    /// The context, and the candidates with their scores.
    weighed: Vec<String>,
}

pub fn too_long(text: &str) -> Option<String> {
    (text.chars().count() > MOST_CHARS).then(|| {
        format!("That is a lot to say at once. Please keep it under {MOST_CHARS} characters.")
    })
}

/// Outside a visit there is nothing for "it" to mean.
pub fn without_pointers(acts: Vec<Act>) -> Vec<Act> {
    acts.into_iter()
        .map(|act| {
            if act.points() {
                Act { topic: None, ..act }
            } else {
                act
            }
        })
        .collect()
}

pub fn understand(arguments: &UnderstandArguments, home: &Home) -> Result<()> {
    let story = compile(&Shelf::open(&arguments.story)?)?;
    let interpreter = if arguments.templates_only {
        understanding::by_templates(&story)?
    } else {
        understanding::interpreter(&story, home)?
    };
    let timings = story.lines.iter().map(Timing::estimate).collect();
    let options = Options {
        from: arguments.from.clone(),
        ..Options::default()
    };
    let visit = Visit::new(
        story.clone(),
        timings,
        Care::shared()?.script.clone(),
        &options,
    )
    .map_err(|why| anyhow!(why))?;
    let mut context = visit.context();

    let mut input = std::io::stdin().lock();
    let mut out = std::io::stdout().lock();
    let mut bytes = Vec::new();
    while input
        .by_ref()
        .take(MOST_BYTES)
        .read_until(b'\n', &mut bytes)?
        > 0
    {
        if !bytes.ends_with(b"\n") {
            input.skip_until(b'\n')?;
        }
        let line = String::from_utf8_lossy(&bytes);
        let text = line
            .trim_start_matches('\u{feff}')
            .trim_end_matches(['\r', '\n']);
        let (after, text) = match text.split_once('\t') {
            Some((after, reply)) if arguments.pairs => (Some(after), reply),
            _ => (arguments.after.as_deref(), text),
        };
        context.asked = after.map(Asked::yes_or_no);
        let refused = too_long(text);
        let read = if refused.is_some() { "" } else { text };
        let utterance = interpreter.read(read, &context);
        let explanation = arguments
            .explain
            .then(|| Explanation::of(&utterance, interpreter.cleaned(read)));
        let answer = Answer {
            text,
            explanation,
            refused,
            ..Answer::of(utterance, &story)
        };
        if arguments.json {
            writeln!(out, "{}", serde_json::to_string(&answer)?)?;
        } else {
            answer.print(&mut out)?;
        }
        bytes.clear();
    }
    Ok(())
}

impl Explanation {
    fn of(utterance: &Utterance, words: String) -> Explanation {
        let mut weighed = utterance.reasons.clone();
        let mut reasons = Vec::new();
        for act in &utterance.acts {
            let label = format!("{act}: ");
            let own = weighed.iter().position(|reason| reason.starts_with(&label));
            reasons.push(own.map_or("the answer reader".into(), |at| {
                weighed.remove(at).split_off(label.len())
            }));
        }
        Explanation {
            words,
            reasons,
            weighed,
        }
    }
}

impl<'a> Answer<'a> {
    fn of(utterance: Utterance, story: &'a Story) -> Answer<'a> {
        let prompts = &story.hearing.prompts;
        let told = |prompt: &Prompt| {
            Some(format!(
                "{} is {}",
                prompt.owner,
                prompt.memory.as_ref()?.name
            ))
        };
        let guess = utterance.guess.map(|guess| match guess {
            Guess::Answer(polarity) => polarity.act().to_owned(),
            Guess::Prompt(prompt) => prompts[prompt.index()].owner.clone(),
            Guess::Choice(Choice::Option(name)) => name,
            Guess::Choice(other) => format!("{other:?}").to_lowercase(),
        });
        Answer {
            text: "",
            acts: without_pointers(utterance.acts),
            prompt: utterance
                .prompts
                .first()
                .map(|prompt| prompts[prompt.index()].owner.as_str()),
            told: utterance
                .told
                .iter()
                .filter_map(|prompt| told(&prompts[prompt.index()]))
                .collect(),
            guess,
            explanation: None,
            refused: None,
        }
    }

    fn print(&self, out: &mut impl Write) -> std::io::Result<()> {
        let mut parts: Vec<String> = self
            .acts
            .iter()
            .map(|act| format!("{act} {:.2}", act.confidence))
            .collect();
        parts.extend(self.prompt.map(|name| format!("the prompt of {name}")));
        parts.extend(self.told.iter().cloned());
        parts.extend(self.guess.iter().map(|guess| format!("perhaps {guess}")));
        let meaning = if parts.is_empty() {
            "nothing".into()
        } else {
            parts.join(", ")
        };
        writeln!(
            out,
            "{} -> {}",
            printable(self.text),
            self.refused.as_ref().unwrap_or(&meaning)
        )?;
        let Some(explanation) = &self.explanation else {
            return Ok(());
        };
        writeln!(out, "  read as: {}", explanation.words)?;
        for (act, reason) in self.acts.iter().zip(&explanation.reasons) {
            writeln!(out, "  {act}: {reason}")?;
        }
        explanation
            .weighed
            .iter()
            .try_for_each(|line| writeln!(out, "  {}", printable(line)))
    }
}
