//! Parses TOML, and words its errors for someone who is not a programmer.

use anyhow::{Result, anyhow};
use nightcap_drama::{Diagnostic, Source, did_you_mean};
use serde::de::DeserializeOwned;

use crate::text::line_at;

/// Parses one of a writer's TOML files, such as the recipe of a set.
pub fn parse_recipe<T: DeserializeOwned>(source: &Source) -> Result<T> {
    parse_toml(source, "see docs/recipes.md for the keys and their values")
}

/// Parses any TOML file. An error names its line, and gives `help` if it has nothing better to
/// suggest.
pub fn parse_toml<T: DeserializeOwned>(source: &Source, help: &str) -> Result<T> {
    toml::from_str(&source.text).map_err(|error| anyhow!(diagnose(&error, source, help)))
}

fn diagnose(error: &toml::de::Error, source: &Source, help: &str) -> Diagnostic {
    let offset = error.span().map_or(0, |span| span.start);
    let at = line_at(&source.name, &source.text, offset);
    let line = source.text.lines().nth(at.line - 1).unwrap_or_default();
    let explanation = Explanation::of_unknown_word(error.message())
        .unwrap_or_else(|| Explanation::of_line(error.message(), line));
    let help = explanation.suggestion.as_deref().unwrap_or(help);
    at.error(explanation.message, help)
}

/// What a writer is told of an error.
struct Explanation {
    message: String,
    suggestion: Option<String>,
}

impl Explanation {
    /// For a key or a value that is none of those allowed. Serde's message quotes it first, and
    /// then all those that it knows.
    fn of_unknown_word(serde_message: &str) -> Option<Explanation> {
        let mut quoted = serde_message.split('`').skip(1).step_by(2);
        let word = quoted.next()?;
        let message = if serde_message.starts_with("unknown field ") {
            format!("there is no key called `{word}` here")
        } else if serde_message.starts_with("unknown variant ") {
            format!("`{word}` is not one of the choices")
        } else {
            return None;
        };
        let suggestion = did_you_mean(word, quoted);
        Some(Explanation {
            message,
            suggestion,
        })
    }

    /// For any other error. The parser's own message is kept, after the key that the line sets.
    fn of_line(parser_message: &str, line: &str) -> Explanation {
        let message = match line.split_once('=') {
            Some((key, _)) => format!("`{}`: {parser_message}", key.trim()),
            None => parser_message.to_owned(),
        };
        let suggestion = word_processor_advice(line).map(String::from);
        Explanation {
            message,
            suggestion,
        }
    }
}

/// A word processor puts in signs that look like those of TOML, and are not.
fn word_processor_advice(line: &str) -> Option<&'static str> {
    if line.contains(|sign: char| sign.is_whitespace() && !sign.is_ascii()) {
        Some("this line has a no-break space; type an ordinary space in its place")
    } else if line.contains(['“', '”', '‘']) {
        Some("this line has curly quotes; put straight ones around a value")
    } else {
        None
    }
}

#[cfg(test)]
mod tests {
    use serde::Deserialize;

    use super::*;

    #[derive(Debug, Deserialize)]
    #[serde(deny_unknown_fields)]
    struct Chair {
        #[serde(rename = "legs")]
        _legs: Option<u32>,
        #[serde(rename = "timber")]
        _timber: Option<Timber>,
    }

    #[derive(Debug, Deserialize)]
    #[serde(rename_all = "lowercase")]
    enum Timber {
        Beech,
        Walnut,
    }

    fn problem_in(text: &str) -> Diagnostic {
        let parsed = parse_toml::<Chair>(&Source::new("a.toml", text), "read the manual");
        parsed.unwrap_err().downcast().unwrap()
    }

    #[test]
    fn a_misspelt_key_is_corrected_at_its_line() {
        let problem = problem_in("legs = 4\ntimbre = 'beech'");
        assert_eq!(problem.at.line, 2);
        assert_eq!(problem.message, "there is no key called `timbre` here");
        assert_eq!(problem.help, "did you mean `timber`?");
    }

    #[test]
    fn a_misspelt_choice_is_corrected() {
        let problem = problem_in("timber = 'wallnut'");
        assert_eq!(problem.message, "`wallnut` is not one of the choices");
        assert_eq!(problem.help, "did you mean `walnut`?");
    }

    #[test]
    fn a_value_of_the_wrong_type_is_named_by_its_key() {
        let problem = problem_in("legs = 'four'");
        assert!(problem.message.starts_with("`legs`: "), "{problem}");
        assert_eq!(problem.help, "read the manual");
    }

    #[test]
    fn a_word_processors_signs_are_named_as_the_cause() {
        assert!(
            problem_in("legs\u{a0}=\u{a0}4")
                .help
                .contains("no-break space")
        );
        assert!(problem_in("timber = “beech”").help.contains("curly quotes"));
    }
}
