//! Describes the conversation as it stands, for whoever is to read the visitor's next words.

use super::answers::Answers;
use super::meaning;
use super::takers::Search;
use crate::conversation::{Asked, Context};
use crate::runtime::OpenQuestion;
use crate::story::Story;
use crate::story::behaviour::Step;
use crate::story::plot::Occasion;
use crate::units::PromptId;
use crate::world::{SpokenLine, World};

/// The words as first written, even if a cut had them said another way.
fn written<'a>(spoken: &SpokenLine, story: &'a Story) -> &'a str {
    match story.step(spoken.step) {
        Step::Speak(speak) => &story.line(speak.wording.for_speaker(spoken.who)).text,
        _ => &story.line(spoken.line).text,
    }
}

/// A question's words so far. One that is asked in a single line comes with the line before it.
fn wording(open: OpenQuestion, story: &Story, world: &World) -> String {
    let mut lines: Vec<&str> = world
        .asking(open.ticket)
        .map(|line| written(line, story))
        .collect();
    lines.dedup();
    if let Some(last_question) = lines.iter().rposition(|line| line.contains('?')) {
        lines.truncate(last_question + 1);
    }
    if lines.len() == 1 {
        let before = world
            .spoken
            .iter()
            .take_while(|line| line.asks != Some(open.ticket))
            .last();
        lines.splice(0..0, before.map(|line| written(line, story)));
    }
    lines[lines.len().saturating_sub(2)..].join(" ")
}

pub(super) fn asked(open: OpenQuestion, story: &Story, world: &World) -> Option<Asked> {
    let answers = Answers::to(open, story, world)?;
    let question = answers.question;
    let last_line = world.asking(open.ticket).next_back();
    let is_put =
        open.asked.is_some() || last_line.is_some_and(|line| written(line, story).contains('?'));
    let takes_yes_or_no = answers
        .possible()
        .any(|(_, answer)| answers.is_polar(answer));
    Some(Asked {
        text: wording(open, story, world),
        asker: last_line.map(|line| line.who),
        is_yes_or_no: is_put
            && takes_yes_or_no
            && question.options.is_empty()
            && question.memories.is_empty(),
        options: question.options.clone(),
        memories: question.memories.clone(),
    })
}

/// `is_in_doubt` is true while a character waits to hear whether they have guessed right.
pub(super) fn context(is_in_doubt: bool, story: &Story, world: &World) -> Context {
    let mut asked = world
        .board
        .question
        .and_then(|open| asked(open, story, world));
    if let Some(line) = world
        .passing_question(story)
        .filter(|_| is_in_doubt || asked.is_none())
    {
        let options = asked.map(|asked| asked.options).unwrap_or_default();
        asked = Some(Asked {
            asker: Some(line.who),
            options,
            ..Asked::yes_or_no(written(line, story))
        });
    }
    Context {
        asked,
        topic: world.topic.map(|topic| story.topics[topic.index()].clone()),
        offers: in_order(offers(story, world)),
        close_offers: in_order(close_offers(story, world)),
        ..Context::default()
    }
}

fn in_order(mut prompts: Vec<PromptId>) -> Vec<PromptId> {
    prompts.sort_unstable();
    prompts.dedup();
    prompts
}

fn offers(story: &Story, world: &World) -> Vec<PromptId> {
    let search = Search { story, world };
    let mut offers = story.always_remembered.clone();
    for (index, mixin) in story.mixins.iter().enumerate() {
        if mixin.occasion != Occasion::Anything || mixin.trigger.prompts.is_empty() {
            continue;
        }
        // Whom the words are for is not known until they have been read.
        let can_take = |target| {
            search
                .taker(index.into(), meaning::arguments(story, target, None), None)
                .is_some()
        };
        if story.character_ids().any(can_take) {
            offers.extend(&mixin.trigger.prompts);
        }
    }
    offers
}

fn close_offers(story: &Story, world: &World) -> Vec<PromptId> {
    let mut offers = Vec::new();
    for (mixin, _) in (Search { story, world }).follow_ups(None) {
        offers.extend(&mixin.trigger.prompts);
    }
    if let Some(answers) = world
        .board
        .question
        .and_then(|open| Answers::to(open, story, world))
    {
        offers.extend(
            answers
                .possible()
                .flat_map(|(_, answer)| &answer.trigger.prompts),
        );
    }
    offers
}
