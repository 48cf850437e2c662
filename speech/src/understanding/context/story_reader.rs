//! The means of reading words while a story plays.

use nightcap_drama::PromptId;
use nightcap_drama::hearing::Prompt;

use super::judge::Judge;
use super::prompts::{Fit, Prompts};
use crate::understanding::rules::{Sentence, Understander};

/// One story's rules and prompts, and the pair reader.
pub(super) struct StoryReader {
    pub rules: Understander,
    pub prompts: Prompts,
    pub judge: Judge,
}

impl StoryReader {
    /// The prompt as it is written. It panics on one of a larger story.
    pub fn prompt(&self, id: PromptId) -> &Prompt {
        &self.rules.story().hearing.prompts[id.index()]
    }

    /// Whether the prompt is for something to remember, and not for a reply.
    pub fn is_memory(&self, id: PromptId) -> bool {
        let prompt = self.rules.story().hearing.prompts.get(id.index());
        prompt.is_some_and(|prompt| prompt.memory.is_some())
    }

    pub fn fit(&self, prompt: PromptId, sentence: &Sentence) -> Fit {
        self.prompts
            .fit(prompt, sentence, self.rules.embedding(sentence))
    }

    /// The prompt and its score, for a writer to read.
    pub fn describe(&self, fit: &Fit) -> String {
        let prompt = self.prompt(fit.prompt);
        let label = match &prompt.memory {
            Some(memory) => memory.name.as_str(),
            None => prompt.sentences.first().map_or("", String::as_str),
        };
        let doubt = if fit.is_opposite {
            ", but says the opposite"
        } else {
            ""
        };
        format!("{} \"{label}\" {:.2}{doubt}", prompt.owner, fit.score)
    }
}
