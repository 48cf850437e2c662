//! Finds the place in a writer's files to which an error should point.

use anyhow::Error;
use nightcap_drama::{Diagnostic, Location, Source};

/// The advice for a fault in a recipe that brings none of its own.
pub(super) const RECIPE_HELP: &str = "see docs/recipes.md for the keys and their values";

/// An error that knows no line is put at the start of the file.
pub(super) fn in_file(error: Error, file: &str) -> Diagnostic {
    error.downcast().unwrap_or_else(|unplaced| {
        Location::of_file(file).error(format!("{unplaced:#}"), "mend the file, or remove it")
    })
}

/// Puts a builder's fault on the line of these recipes that it is most likely about.
///
/// A builder quotes the words at fault in backticks, the most exact last, and gives its advice after
/// a semicolon.
pub(super) fn in_recipes(fault: Error, recipes: &[Source]) -> Diagnostic {
    let text = match fault.downcast() {
        Ok(placed) => return placed,
        Err(unplaced) => format!("{unplaced:#}"),
    };
    let (message, help) = text.split_once("; ").unwrap_or((&text, RECIPE_HELP));
    let quoted: Vec<&str> = message.split('`').skip(1).step_by(2).collect();
    let line = quoted
        .iter()
        .rev()
        .find_map(|words| line_with(words, recipes));
    let file = recipes.first().map_or("story", |recipe| &recipe.name);
    let at = line.unwrap_or_else(|| Location::of_file(file));
    at.error(message, help)
}

/// The first line of any of the sources that has these words.
pub(super) fn line_with(words: &str, sources: &[Source]) -> Option<Location> {
    sources.iter().find_map(|source| source.line_with(words))
}

#[cfg(test)]
mod tests {
    use anyhow::anyhow;

    use super::*;

    fn place(fault: Error) -> Diagnostic {
        let recipe = Source::new("ana.toml", "\nfrom = \"coat\"\ndye = \"teal\"\n");
        in_recipes(fault, &[recipe])
    }

    #[test]
    fn a_fault_goes_to_the_last_quoted_words_that_the_recipe_has() {
        let fault = anyhow!("`teal` is not like `#008080`; give hex").context("the part `coat`");
        let problem = place(fault);
        assert_eq!(problem.at.line, 3);
        assert_eq!(problem.help, "give hex");
    }

    #[test]
    fn a_fault_that_quotes_nothing_goes_to_the_file() {
        let problem = place(anyhow!("it is too tall"));
        assert_eq!(problem.at, Location::of_file("ana.toml"));
        assert_eq!(problem.help, RECIPE_HELP);
    }
}
