//! Warns a writer of prompts that cannot be told apart.

use std::collections::BTreeSet;

use nightcap_drama::{Diagnostic, PromptId, Story};

use super::opposites::are_at_odds;
use super::prompts::Group;
use super::story_reader::StoryReader;
use crate::models::embedding::cosine;
use crate::understanding::rules::Sentence;

/// Prompts whose means are nearer than this cannot be told apart.
const TOO_ALIKE_COSINE: f32 = 0.9;
const HELP: &str =
    "join the two replies, give one a `when`, or reword the prompts toward what differs";

impl StoryReader {
    /// A warning for each two prompts that are on offer together, and too alike.
    pub fn clashes(&self) -> Vec<Diagnostic> {
        let pairs = rival_pairs(self.rules.story()).into_iter();
        pairs
            .filter_map(|(earlier, later)| self.clash(earlier, later))
            .collect()
    }

    fn clash(&self, earlier: PromptId, later: PromptId) -> Option<Diagnostic> {
        let (own, rival) = twins(self.prompts.group(later), self.prompts.group(earlier))?;
        let message = format!(
            "the prompt \"{}\" is too like \"{}\" at {}",
            own.text,
            rival.text,
            self.prompt(earlier).at
        );
        Some(self.prompt(later).at.warning(message, HELP))
    }
}

/// Each two prompts that can be on offer together, the earlier first.
fn rival_pairs(story: &Story) -> BTreeSet<(PromptId, PromptId)> {
    let mut pairs = BTreeSet::new();
    for rivals in story.rival_prompts() {
        for earlier in &rivals {
            let later_ones = rivals.iter().filter(|rival| *rival > earlier);
            pairs.extend(later_ones.map(|later| (*earlier, *later)));
        }
    }
    pairs
}

/// A sentence of each, where the two groups share one or mean the same as wholes.
fn twins<'a>(one: &'a Group, other: &'a Group) -> Option<(&'a Sentence, &'a Sentence)> {
    for sentence in &one.sentences {
        if let Some(same) = other
            .sentences
            .iter()
            .find(|rival| rival.gist == sentence.gist)
        {
            return Some((sentence, same));
        }
    }
    let are_alike = cosine(one.mean.as_ref()?, other.mean.as_ref()?) > TOO_ALIKE_COSINE;
    let first = one.sentences.first()?;
    let other_first = other.sentences.first()?;
    (are_alike && !are_at_odds(first, other_first)).then_some((first, other_first))
}

#[cfg(test)]
mod tests {
    use crate::understanding::test_story::interpreter_with;

    const REPLIES: &str = r#"
mixin met on "how did you meet", "tell me more"
  ANA: At a party.
mixin more on "Tell me more!"
  BEN: There is no more.
mixin work on "where do you work"
  BEN: In town.
"#;

    #[test]
    fn two_prompts_that_share_a_sentence_clash() {
        let clashes = interpreter_with(REPLIES).clashing_prompts();
        assert_eq!(clashes.len(), 1);
        let expected = r#"the prompt "Tell me more!" is too like "tell me more" at "#;
        assert!(clashes[0].message.starts_with(expected), "{clashes:?}");
    }
}
