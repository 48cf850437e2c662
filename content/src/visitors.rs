//! The kinds of visitor that a rehearsal simulates.

use anyhow::{Context, Result, bail};
use nightcap_drama::{Location, Role};
use serde::Deserialize;

use crate::shelf::{Shelf, embedded_source};
use crate::text::parse_recipe;

/// `replies` and `remarks` are lines of a visitor script without their times.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Temperament {
    pub name: String,
    /// The story's usual one, if left out.
    role: Option<String>,
    /// Whose side they take. It is drawn for each visit, if left out.
    pub friend: Option<String>,
    /// The chance that they answer a question.
    pub answers: f64,
    /// The least and the most seconds between remarks.
    pub every: [f32; 2],
    pub replies: Vec<String>,
    pub remarks: Vec<String>,
}

impl Temperament {
    pub fn role(&self) -> Result<Option<Role>> {
        let parse = |word: &str| {
            Role::from_word(word).with_context(|| {
                format!("`{word}` is not a role; give guest, spectator or director")
            })
        };
        self.role.as_deref().map(parse).transpose()
    }
}

/// Those in the story's own `visitors.toml`, or else the ones that suit any story with a guest.
pub fn temperaments(shelf: &Shelf) -> Result<Vec<Temperament>> {
    #[derive(Deserialize)]
    struct File {
        visitor: Vec<Temperament>,
    }
    let source = shelf
        .own_file("visitors.toml")
        .unwrap_or_else(|| embedded_source("library/visitors.toml"))?;
    let visitors = parse_recipe::<File>(&source)?.visitor;
    let is_sound = |visitor: &Temperament| {
        (0.0..=1.0).contains(&visitor.answers)
            && 1.0 <= visitor.every[0]
            && visitor.every[0] <= visitor.every[1]
            && visitor.every[1] <= 1e4
    };
    let start = Location::of_file(&source.name);
    if visitors.is_empty() {
        bail!(start.error("there is no visitor", "add a `[[visitor]]`"));
    }
    if let Some(unsound) = visitors.iter().find(|visitor| !is_sound(visitor)) {
        let at = source.line_with(&unsound.name).unwrap_or(start);
        let message = format!("the visitor `{}` has an impossible number", unsound.name);
        bail!(at.error(
            message,
            "give `answers` from 0 to 1, and `every` like [20, 45]"
        ));
    }
    Ok(visitors)
}

/// Sentences for timing replies, each after the act that it means.
pub fn turn_sentences() -> Result<Vec<(String, String)>> {
    #[derive(Deserialize)]
    struct File {
        sentences: Vec<(String, String)>,
    }
    Ok(parse_recipe::<File>(&embedded_source("library/turns.toml")?)?.sentences)
}
