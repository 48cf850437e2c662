//! Reads `remember NAME as VALUE "prompt", VALUE "prompt"`: something that visitors tell of themselves,
//! kept as one of the values that the story lists.

use super::Parsed;
use super::cursor::{Cursor, Name};
use super::names::Names;
use super::outline::Item;
use super::triggers::sentence;
use crate::story::hearing::{Prompt, Remembered};
use crate::units::{PromptId, ValueId};

const EXAMPLE: &str = "remember job as nurse \"I work on a ward\", teacher \"I teach\"";

pub(super) struct Memory {
    /// It holds 0 until the visitor has told, and then the place of what they told in `choices`, from 1.
    pub value: ValueId,
    choices: Vec<(String, PromptId)>,
}

impl Memory {
    pub fn prompts(&self) -> impl Iterator<Item = PromptId> {
        self.choices.iter().map(|(_, prompt)| *prompt)
    }

    /// The number that stands for the choice that is named next.
    pub fn read_choice(&self, cursor: &mut Cursor) -> Parsed<f32> {
        let name = cursor.name("one of the remembered values")?;
        let names = || self.choices.iter().map(|(name, _)| name.as_str());
        let place = names().position(|known| known == name.text);
        place
            .map(|place| place as f32 + 1.0)
            .ok_or_else(|| name.unknown("remembered value", names()))
    }
}

/// Whether the line is `remember NAME`, with or without more.
pub(super) fn is_remembering(item: &Item) -> bool {
    let (word, cursor) = item.head();
    word == "remember" && cursor.peek().is_some()
}

impl Names {
    /// Declares the memories of a declaration, and of the questions anywhere within it.
    pub(super) fn declare_memories(&mut self, item: &Item) -> Parsed<()> {
        match item.head().0.as_str() {
            "remember" if is_remembering(item) => self.declare_memory(item),
            // The lines under these are sentences, which may start with any word.
            "examples" | "hear" => Ok(()),
            _ => item
                .children
                .iter()
                .try_for_each(|child| self.declare_memories(child)),
        }
    }

    fn declare_memory(&mut self, item: &Item) -> Parsed<()> {
        let (_, mut cursor) = item.head();
        let name = cursor.clone();
        cursor.word();
        if cursor.is_done() && item.children.is_empty() {
            return Ok(());
        }
        let name = self.fresh(&mut name.clone())?;
        let mut choices: Vec<(Name, Vec<String>)> = Vec::new();
        if !cursor.is_done() {
            cursor.expect("as", EXAMPLE)?;
        }
        let lines = item.children.iter().map(Item::cursor);
        for mut cursor in [cursor].into_iter().chain(lines) {
            read_choices(&mut cursor, &mut choices)?;
        }
        item.children.iter().try_for_each(Item::childless)?;
        if choices.is_empty() {
            return Err(item.at.error(
                "there are no values to remember",
                format!("write it like `{EXAMPLE}`"),
            ));
        }
        let mut memory = Memory {
            value: self.values.declare(&name)?.into(),
            choices: Vec::new(),
        };
        for (choice, sentences) in choices {
            memory
                .choices
                .push((choice.text.clone(), self.prompts.len().into()));
            let number = memory.choices.len() as f32;
            let remembered = Remembered {
                name: choice.text,
                value: memory.value,
                number,
            };
            self.prompts.push(Prompt {
                sentences,
                owner: name.text.clone(),
                at: choice.at,
                memory: Some(remembered),
            });
        }
        self.memories.insert(name.text, memory);
        Ok(())
    }

    pub(super) fn memory(&self, name: &Name) -> Parsed<&Memory> {
        let known = self.memories.keys().map(String::as_str);
        self.memories
            .get(&name.text)
            .ok_or_else(|| name.unknown("memory", known))
    }
}

/// Names, each followed by its sentences.
fn read_choices(cursor: &mut Cursor, choices: &mut Vec<(Name, Vec<String>)>) -> Parsed<()> {
    while !cursor.is_done() {
        match choices.last_mut() {
            Some((_, sentences)) if cursor.rest().starts_with('"') => {
                sentences.push(sentence(cursor)?)
            }
            _ => {
                let name = cursor.name("a value's name")?;
                if choices.iter().any(|(other, _)| other.text == name.text) {
                    return Err(name.at.error(
                        "this value is listed already",
                        "put all its prompts together",
                    ));
                }
                choices.push((name, Vec::new()));
            }
        }
        cursor.eat(",");
    }
    Ok(())
}
