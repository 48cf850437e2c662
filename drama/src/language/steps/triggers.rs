//! Reads what a reply is for: patterns of acts, prompts in a visitor's words, and things that they tell.

use crate::diagnostic::Location;
use crate::language::compiler::Compiler;
use crate::language::names::{Scope, read_sentence};
use crate::language::syntax::{Cursor, Item, Parsed};
use crate::story::Trigger;
use crate::story::hearing::Prompt;
use crate::units::PromptId;

/// Each must be embedded when the story is first opened, and compared with every remark.
const MOST_SENTENCES: usize = 20_000;

/// A trigger, with the sentences that are not yet a prompt.
#[derive(Default)]
pub(super) struct WrittenTrigger {
    pub trigger: Trigger,
    pub sentences: Vec<String>,
}

/// Whether the line only lists more prompts for the line above it.
pub(super) fn is_more_prompts(item: &Item) -> bool {
    item.text.starts_with('"')
}

impl Compiler {
    /// One item of the list after `on`: a prompt, `told NAME`, or a pattern of acts.
    pub(super) fn trigger_item(
        &self,
        cursor: &mut Cursor,
        scope: &Scope,
        written: &mut WrittenTrigger,
    ) -> Parsed<()> {
        if cursor.starts_quoted() {
            written.sentences.push(read_sentence(cursor)?);
        } else if self.names.eat_keyword(cursor, "told") {
            let memory = self
                .names
                .memory(cursor, "the name of something that is remembered")?;
            written.trigger.prompts.extend(memory.prompts());
        } else {
            let pattern = self.names.act_pattern(cursor, scope)?;
            written.trigger.patterns.push(pattern);
        }
        Ok(())
    }

    /// One prompt of these sentences and those on the lines under `item`, if there are any.
    pub(super) fn prompt_of(
        &mut self,
        mut sentences: Vec<String>,
        item: &Item,
        owner: &str,
    ) -> Parsed<Option<PromptId>> {
        for line in item.children.iter().filter(|child| is_more_prompts(child)) {
            let mut cursor = Cursor::new(line.text.trim_end_matches(','), &line.at);
            sentences.extend(cursor.list(read_sentence)?);
            cursor.end()?;
            line.childless()?;
        }
        if sentences.is_empty() {
            return Ok(None);
        }
        self.add_prompt(sentences, owner, &item.at).map(Some)
    }

    /// Replies with the very same sentences share a prompt, so that their conditions choose between them.
    fn add_prompt(
        &mut self,
        sentences: Vec<String>,
        owner: &str,
        at: &Location,
    ) -> Parsed<PromptId> {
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
