//! Reads `remember NAME as VALUE "prompt", VALUE "prompt"`: something that visitors tell of
//! themselves, kept as one of the values that the story lists.

use super::prompt::read_sentence;
use crate::language::syntax::{Cursor, Item, Name, Parsed};
use crate::story::hearing::{Prompt, Remembered};
use crate::units::{PromptId, ValueId};

const EXAMPLE: &str = "remember job as nurse \"I work on a ward\", teacher \"I teach\"";

pub(crate) struct Memory {
    /// It holds 0 until the visitor has told, and then the number of what they told, from 1.
    pub value: ValueId,
    choices: Vec<(String, PromptId)>,
}

/// One of a memory's values, as it is written.
pub(super) struct WrittenChoice {
    name: Name,
    sentences: Vec<String>,
}

impl Memory {
    /// Adds a prompt for each choice to the story's.
    pub(super) fn new(
        name: &str,
        value: ValueId,
        written: Vec<WrittenChoice>,
        prompts: &mut Vec<Prompt>,
    ) -> Memory {
        let mut choices = Vec::new();
        for choice in written {
            choices.push((choice.name.text.clone(), prompts.len().into()));
            let remembered = Remembered {
                name: choice.name.text,
                value,
                number: choices.len() as f32,
            };
            prompts.push(Prompt {
                sentences: choice.sentences,
                owner: name.to_owned(),
                at: choice.name.at,
                memory: Some(remembered),
            });
        }
        Memory { value, choices }
    }

    pub fn prompts(&self) -> impl Iterator<Item = PromptId> {
        self.choices.iter().map(|(_, prompt)| *prompt)
    }

    /// The number that stands for the choice that is named next.
    pub fn read_choice(&self, cursor: &mut Cursor) -> Parsed<f32> {
        let name = cursor.name("one of the remembered values")?;
        let names = || self.choices.iter().map(|(name, _)| name.as_str());
        match names().position(|known| known == name.text) {
            Some(place) => Ok(place as f32 + 1.0),
            None => Err(name.unknown("remembered value", names())),
        }
    }
}

/// Whether the line is `remember NAME`, with or without more.
pub(crate) fn is_remembering(item: &Item) -> bool {
    let (keyword, cursor) = item.head();
    keyword == "remember" && cursor.peek().is_some()
}

/// The choices after a memory's name, and on the lines under it.
pub(super) fn read_choices(item: &Item, mut cursor: Cursor) -> Parsed<Vec<WrittenChoice>> {
    if !cursor.is_done() {
        cursor.expect("as", EXAMPLE)?;
    }
    let mut choices = Vec::new();
    read_line_of_choices(cursor, &mut choices)?;
    for child in &item.children {
        read_line_of_choices(child.cursor(), &mut choices)?;
    }
    item.children.iter().try_for_each(Item::childless)?;
    if choices.is_empty() {
        let help = format!("write it like `{EXAMPLE}`");
        return Err(item.at.error("there are no values to remember", help));
    }
    Ok(choices)
}

/// Names, each followed by its sentences.
fn read_line_of_choices(mut cursor: Cursor, choices: &mut Vec<WrittenChoice>) -> Parsed<()> {
    while !cursor.is_done() {
        if cursor.starts_quoted()
            && let Some(choice) = choices.last_mut()
        {
            choice.sentences.push(read_sentence(&mut cursor)?);
        } else {
            let name = cursor.name("a value's name")?;
            if choices.iter().any(|other| other.name.text == name.text) {
                let help = "put all its prompts together";
                return Err(name.at.error("this value is listed already", help));
            }
            choices.push(WrittenChoice {
                name,
                sentences: Vec::new(),
            });
        }
        cursor.eat(",");
    }
    Ok(())
}
