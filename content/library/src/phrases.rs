//! The phrases that a visitor who does not speak can pick from.

use anyhow::{Result, bail};
use nightcap_drama::{Location, Source};
use serde::Deserialize;

use crate::story_files::StoryFiles;
use crate::toml_file::parse_recipe;

/// More would not fit on a palm, or on the number keys.
const MOST_PHRASES: usize = 8;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct PhrasesFile {
    phrases: Vec<String>,
}

/// The phrases in the story's own `phrases.toml`, or else those that suit any story with a guest.
pub fn phrases(story_files: &StoryFiles) -> Result<Vec<String>> {
    parse(&story_files.own_or_usual_file("phrases.toml")?)
}

fn parse(source: &Source) -> Result<Vec<String>> {
    let PhrasesFile { phrases } = parse_recipe(source)?;
    if let Some(extra) = phrases.get(MOST_PHRASES) {
        let whole_file = Location::of_file(&source.name);
        let at = source.line_with(extra).unwrap_or(whole_file);
        let message = format!("there are more than {MOST_PHRASES} phrases");
        bail!(at.error(message, "take some out"));
    }
    Ok(phrases)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_first_phrase_too_many_is_pointed_to() {
        let text = format!("phrases = [{}\n'Extra']", "'Yes', ".repeat(MOST_PHRASES));
        let error = parse(&Source::new("phrases.toml", text)).unwrap_err();
        assert!(error.to_string().starts_with("phrases.toml:2:"), "{error}");
    }
}
