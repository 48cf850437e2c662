//! The kinds of visitor that a rehearsal simulates.

use anyhow::{Context, Result, bail};
use nightcap_drama::{Location, Role, Source};
use serde::Deserialize;

use crate::story_files::StoryFiles;
use crate::toml_file::parse_recipe;

/// The bounds of the time between a visitor's remarks.
const SHORTEST_GAP_SECONDS: f32 = 1.0;
const LONGEST_GAP_SECONDS: f32 = 10_000.0;

/// How one kind of simulated visitor behaves.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Temperament {
    /// What a rehearsal's report calls them.
    pub name: String,
    role: Option<String>,
    /// Whose side they take. It is drawn for each visit, if left out.
    pub friend: Option<String>,
    /// The chance that they answer a question.
    pub answers: f64,
    /// The least and the most seconds between remarks.
    pub every: [f32; 2],
    /// What they may answer, as lines of a visitor script without their times.
    pub replies: Vec<String>,
    /// What they may say or do unasked, in the same form.
    pub remarks: Vec<String>,
}

impl Temperament {
    /// The part that they play. `None` stands for the story's usual one.
    pub fn role(&self) -> Result<Option<Role>> {
        let Some(word) = &self.role else {
            return Ok(None);
        };
        let role = Role::from_word(word).with_context(|| {
            format!("`{word}` is not a role; give guest, spectator or director")
        })?;
        Ok(Some(role))
    }

    fn has_possible_numbers(&self) -> bool {
        let [least, most] = self.every;
        let is_chance = (0.0..=1.0).contains(&self.answers);
        is_chance && SHORTEST_GAP_SECONDS <= least && least <= most && most <= LONGEST_GAP_SECONDS
    }
}

#[derive(Deserialize)]
struct VisitorsFile {
    #[serde(rename = "visitor")]
    visitors: Vec<Temperament>,
}

/// The visitors in the story's own `visitors.toml`, or else those that suit any story with a guest.
/// There is at least one.
pub fn temperaments(story_files: &StoryFiles) -> Result<Vec<Temperament>> {
    parse(&story_files.own_or_usual_file("visitors.toml")?)
}

fn parse(source: &Source) -> Result<Vec<Temperament>> {
    let VisitorsFile { visitors } = parse_recipe(source)?;
    let whole_file = Location::of_file(&source.name);
    if visitors.is_empty() {
        bail!(whole_file.error("there is no visitor", "add a `[[visitor]]`"));
    }
    for visitor in &visitors {
        if !visitor.has_possible_numbers() {
            let at = source.line_with(&visitor.name).unwrap_or(whole_file);
            let message = format!("the visitor `{}` has an impossible number", visitor.name);
            let help = "give `answers` from 0 to 1, and `every` like [20, 45]";
            bail!(at.error(message, help));
        }
    }
    Ok(visitors)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn is_taken(answers: &str, every: &str) -> bool {
        let text = format!(
            "[[visitor]]\nname = 'odd'\nanswers = {answers}\nevery = {every}\n\
             replies = []\nremarks = []"
        );
        parse(&Source::new("visitors.toml", text)).is_ok()
    }

    #[test]
    fn numbers_that_nothing_can_be_drawn_from_are_refused() {
        assert!(is_taken("1.0", "[20, 20]"));
        assert!(!is_taken("1.5", "[20, 45]"));
        assert!(!is_taken("nan", "[20, 45]"));
        assert!(!is_taken("0.5", "[45, 20]"));
        assert!(!is_taken("0.5", "[0, 20]"));
        assert!(!is_taken("0.5", "[20, inf]"));
    }
}
