//! Describes the conversation as it stands, for whoever is to read the visitor's next words.

use super::answers::Answers;
use super::candidates::MixinSearch;
use crate::conversation::{Asked, Context};
use crate::story::{Mixin, Occasion, Step, Story, reply_arguments};
use crate::units::{PromptId, RunId};
use crate::world::{SpokenLine, World};

/// `is_in_doubt` is true while a character waits to hear whether they have guessed right.
pub(super) fn describe(is_in_doubt: bool, story: &Story, world: &World) -> Context {
    let mut asked = open_question(story, world);
    if (is_in_doubt || asked.is_none())
        && let Some(line) = world.passing_question(story)
    {
        asked = Some(Asked {
            asker: Some(line.who),
            options: asked.map(|asked| asked.options).unwrap_or_default(),
            ..Asked::yes_or_no(as_written(line, story))
        });
    }
    let mut offers = story.always_remembered.clone();
    let mut close_offers = prompts_of_the_moment(story, world);
    for mixin in prompted_mixins(story, world) {
        offers.extend(&mixin.trigger.prompts);
        if mixin.home.beat().is_some() {
            close_offers.extend(&mixin.trigger.prompts);
        }
    }
    Context {
        asked,
        topic: world.topic.map(|topic| story.topic(topic).clone()),
        offers: in_order(offers),
        close_offers: in_order(close_offers),
        ..Context::default()
    }
}

pub(super) fn open_question(story: &Story, world: &World) -> Option<Asked> {
    let answers = Answers::to_open_question(story, world)?;
    let question = answers.question;
    let last_line = world.asking(answers.open.run).next_back();
    let has_reached_question_mark =
        last_line.is_some_and(|line| as_written(line, story).contains('?'));
    let is_put = answers.open.asked.is_some() || has_reached_question_mark;
    let takes_yes_or_no = answers
        .possible()
        .any(|(_, answer)| answers.is_polar(answer));
    let takes_more = !question.options.is_empty() || !question.memories.is_empty();
    Some(Asked {
        text: words_so_far(answers.open.run, story, world),
        asker: last_line.map(|line| line.who),
        is_yes_or_no: is_put && takes_yes_or_no && !takes_more,
        options: question.options.clone(),
        memories: question.memories.clone(),
    })
}

/// The words as first written, even if a cut had them said another way.
fn as_written<'a>(spoken: &SpokenLine, story: &'a Story) -> &'a str {
    match story.step(spoken.step) {
        Step::Speak(speak) => &story.line(speak.wording.for_speaker(spoken.who)).text,
        _ => &story.line(spoken.line).text,
    }
}

/// A question's last two lines, up to its question mark. One that is asked in a single line comes with the
/// line before it.
fn words_so_far(question: RunId, story: &Story, world: &World) -> String {
    let mut lines: Vec<&str> = world
        .asking(question)
        .map(|line| as_written(line, story))
        .collect();
    lines.dedup();
    if let Some(last_question) = lines.iter().rposition(|line| line.contains('?')) {
        lines.truncate(last_question + 1);
    }
    let earlier = world
        .spoken
        .iter()
        .take_while(|line| line.asks != Some(question));
    if lines.len() == 1
        && let Some(before) = earlier.last()
    {
        lines.insert(0, as_written(before, story));
    }
    lines[lines.len().saturating_sub(2)..].join(" ")
}

fn in_order(mut prompts: Vec<PromptId>) -> Vec<PromptId> {
    prompts.sort_unstable();
    prompts.dedup();
    prompts
}

/// The mix-ins that have prompts, and could play now.
fn prompted_mixins<'a>(story: &'a Story, world: &'a World) -> impl Iterator<Item = &'a Mixin> {
    let search = MixinSearch::new(story, world);
    let mixins = search.mixins(Occasion::Anything);
    mixins.filter_map(move |(id, mixin)| {
        // Whom the words are for is not known until they have been read.
        let can_take = |target| {
            let arguments = reply_arguments(story, target, None);
            search.candidate(id, arguments, None).is_some()
        };
        let has_prompts = !mixin.trigger.prompts.is_empty();
        (has_prompts && story.character_ids().any(can_take)).then_some(mixin)
    })
}

/// The prompts that belong to this moment: of follow-ups, and of the open question's answers.
fn prompts_of_the_moment(story: &Story, world: &World) -> Vec<PromptId> {
    let mut offers = Vec::new();
    for follow_up in MixinSearch::new(story, world).follow_ups(None) {
        offers.extend(&follow_up.mixin.trigger.prompts);
    }
    if let Some(answers) = Answers::to_open_question(story, world) {
        for (_, answer) in answers.possible() {
            offers.extend(&answer.trigger.prompts);
        }
    }
    offers
}
