//! Reads what a reply is for: patterns of acts, prompts in a visitor's words, and things that they tell.

use super::cursor::Cursor;
use super::names::Scope;
use super::outline::Item;
use super::{Compiler, Parsed};
use crate::diagnostic::Location;
use crate::story::condition::Trigger;
use crate::story::hearing::Prompt;
use crate::units::PromptId;

/// Each must be embedded when the story is first opened, and compared with every remark.
const MOST_SENTENCES: usize = 20_000;
const MOST_SENTENCE_CHARS: usize = 300;

/// A trigger whose prompt is still being read.
#[derive(Default)]
pub(super) struct TriggerDraft {
    pub trigger: Trigger,
    pub sentences: Vec<String>,
}

/// Whether the line only lists more prompts for the line above it.
pub(super) fn is_more_prompts(item: &Item) -> bool {
    item.text.starts_with('"')
}

/// One example sentence, in quotes.
pub(super) fn sentence(cursor: &mut Cursor) -> Parsed<String> {
    let at = cursor.here();
    let text = cursor.quoted()?.trim();
    if !text.contains(char::is_alphanumeric) {
        return Err(at.error(
            "this prompt has no words",
            "write what a visitor might say between the quotes",
        ));
    }
    if text.chars().count() > MOST_SENTENCE_CHARS {
        let message = format!("a prompt has at most {MOST_SENTENCE_CHARS} characters");
        return Err(at.error(message, "make it one short sentence"));
    }
    Ok(text.to_owned())
}

impl Compiler {
    /// One item of the list after `on`: a prompt, `told NAME`, or a pattern of acts.
    pub(super) fn trigger_item(
        &self,
        cursor: &mut Cursor,
        scope: &Scope,
        draft: &mut TriggerDraft,
    ) -> Parsed<()> {
        if cursor.rest().starts_with('"') {
            draft.sentences.push(sentence(cursor)?);
        } else if self.names.eat_keyword(cursor, "told") {
            let memory = self
                .names
                .memory(&cursor.name("the name of something that is remembered")?)?;
            draft.trigger.prompts.extend(memory.prompts());
        } else {
            draft
                .trigger
                .patterns
                .push(self.names.act_pattern(cursor, scope)?);
        }
        Ok(())
    }

    /// Adds the prompts on the lines under `item`, and makes one prompt of all the sentences.
    /// Returns that prompt too, if there is one.
    pub(super) fn finish_trigger(
        &mut self,
        mut draft: TriggerDraft,
        item: &Item,
        owner: &str,
    ) -> Parsed<(Trigger, Option<PromptId>)> {
        for line in item.children.iter().filter(|child| is_more_prompts(child)) {
            let mut cursor = Cursor::new(line.text.trim_end_matches(','), &line.at);
            draft.sentences.extend(cursor.list(sentence)?);
            cursor.end()?;
            line.childless()?;
        }
        if draft.sentences.is_empty() {
            return Ok((draft.trigger, None));
        }
        let prompt = self.prompt(draft.sentences, owner, &item.at)?;
        draft.trigger.prompts.push(prompt);
        Ok((draft.trigger, Some(prompt)))
    }

    /// Replies with the very same sentences share a prompt, so that their conditions choose between them.
    fn prompt(&mut self, sentences: Vec<String>, owner: &str, at: &Location) -> Parsed<PromptId> {
        if let Some(known) = self.prompt_ids.get(&sentences) {
            return Ok(*known);
        }
        self.prompt_sentences += sentences.len();
        if self.prompt_sentences > MOST_SENTENCES {
            let message = format!("a story has at most {MOST_SENTENCES} prompts");
            return Err(at.error(message, "keep the few that differ most for each reply"));
        }
        let prompts = &mut self.story.hearing.prompts;
        let id = PromptId::from(prompts.len());
        self.prompt_ids.insert(sentences.clone(), id);
        prompts.push(Prompt {
            sentences,
            owner: owner.to_owned(),
            at: at.clone(),
            memory: None,
        });
        Ok(id)
    }
}
