//! `nightcap understand`: a line of text in, its meaning out.

mod answer;
mod input;

use std::io::Write;
use std::sync::Arc;

use anyhow::{Result, anyhow};
use nightcap_drama::{Asked, Context, Options, Story, Timing, Visit};
use nightcap_library::StoryFiles;
use nightcap_playable::story::compile;
use nightcap_playable::understanding::{self, Care, too_long};
use nightcap_setup::home::Home;

use crate::options::UnderstandOptions;
pub(crate) use answer::without_pointers;
use answer::{Answer, Explanation};

/// Answers each line of the standard input as it comes.
pub fn understand(options: &UnderstandOptions, home: &Home) -> Result<()> {
    let story = compile(&StoryFiles::open(&options.story)?)?;
    let interpreter = if options.templates_only {
        understanding::by_templates(&story)?
    } else {
        understanding::interpreter(&story, home)?
    };
    let mut context = context_at_start(&story, options.from.clone())?;

    let mut input = std::io::stdin().lock();
    let mut out = std::io::stdout().lock();
    while let Some(line) = input::read_line(&mut input)? {
        let (question, text) = match line.split_once('\t') {
            Some((question, reply)) if options.pairs => (Some(question), reply),
            _ => (options.after.as_deref(), line.as_str()),
        };
        context.asked = question.map(Asked::yes_or_no);
        let refusal = too_long(text);
        let accepted = if refusal.is_some() { "" } else { text };
        let utterance = interpreter.read(accepted, &context);

        let mut answer = Answer::new(text, &utterance, &story);
        answer.refused = refusal;
        if options.explain {
            let words = interpreter.cleaned(accepted);
            answer.explanation = Some(Explanation::new(&utterance, words));
        }
        if options.json {
            writeln!(out, "{}", serde_json::to_string(&answer)?)?;
        } else {
            write!(out, "{answer}")?;
        }
    }
    Ok(())
}

/// What is on offer as the story starts, or as this beat does.
fn context_at_start(story: &Arc<Story>, beat: Option<String>) -> Result<Context> {
    let timings = story.lines.iter().map(Timing::estimate).collect();
    let care = Care::shared()?.script.clone();
    let options = Options {
        from: beat,
        ..Options::default()
    };
    let visit = Visit::new(story.clone(), timings, care, &options).map_err(|why| anyhow!(why))?;
    Ok(visit.context())
}
