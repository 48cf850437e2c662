//! Source files, and the messages that point into them.

use std::fmt;
use std::sync::Arc;

use serde::Serialize;

/// The largest file that a story or a script may be.
pub const MAX_SOURCE_BYTES: usize = 2 << 20;
const TAB_WIDTH: usize = 4;
/// The most of a line that a message quotes.
const EXCERPT_CHARS: usize = 110;
const MOST_NAMES_LISTED: usize = 14;
/// Comparing names takes time in proportion to their length, so only this much of one is compared.
const MOST_COMPARED_CHARS: usize = 64;

/// The text of a file, and the name by which messages call it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Source {
    /// Usually its path. The engine never opens it.
    pub name: String,
    /// As it was read, with any kind of line ending.
    pub text: String,
}

impl Source {
    /// Text that someone else has read, or made up.
    pub fn new(name: impl Into<String>, text: impl Into<String>) -> Source {
        Source {
            name: name.into(),
            text: text.into(),
        }
    }

    /// The first line that holds these words, outside a comment that starts with `#`.
    pub fn line_with(&self, words: &str) -> Option<Location> {
        let words = normalise(words);
        let is_comment = |at: &Location| at.text.trim_start().starts_with('#');
        let mut lines = self.lines().into_iter();
        lines.find(|at| !is_comment(at) && at.text.contains(&words))
    }

    /// Each line's location, with what editors and word processors add taken out again.
    pub(crate) fn lines(&self) -> Vec<Location> {
        let file: Arc<str> = self.name.as_str().into();
        let text = self
            .text
            .trim_start_matches('\u{feff}')
            .replace("\r\n", "\n");
        let mut locations = Vec::new();
        for (index, line) in text.split(['\n', '\r']).enumerate() {
            let line = normalise(line);
            let indent = line.chars().take_while(|c| *c == ' ').count();
            locations.push(Location {
                file: file.clone(),
                line: index + 1,
                column: indent + 1,
                width: line.chars().count() - indent,
                text: line.into(),
            });
        }
        locations
    }
}

/// Replaces tabs, typographic signs and invisible characters with what a plain editor would have typed.
fn normalise(line: &str) -> String {
    let is_visible = |c: char| !c.is_whitespace() && !"\u{200b}\u{feff}".contains(c);
    let indent = line.find(is_visible).unwrap_or(line.len());
    let mut text = String::with_capacity(line.len());
    for (offset, c) in line.trim_end().char_indices() {
        match c {
            '\t' if offset > indent => text.push_str("  "),
            '\t' => text.extend(std::iter::repeat_n(' ', TAB_WIDTH - text.len() % TAB_WIDTH)),
            '\u{2018}' | '\u{2019}' => text.push('\''),
            '\u{201c}' | '\u{201d}' => text.push('"'),
            '\u{2026}' => text.push_str("..."),
            '\u{2192}' => text.push_str("->"),
            '\u{2212}' => text.push('-'),
            '\u{200b}' | '\u{feff}' => {}
            c if c.is_whitespace() => text.push(' '),
            c if c.is_control() => text.push('\u{fffd}'),
            c => text.push(c),
        }
    }
    text
}

/// A stretch of one line.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Location {
    /// The name of its [`Source`].
    #[serde(serialize_with = "as_text")]
    pub file: Arc<str>,
    /// Counted from 1.
    pub line: usize,
    /// Counted in characters, from 1.
    pub column: usize,
    #[serde(skip)]
    pub(crate) width: usize,
    /// The whole line, for a message to quote.
    #[serde(rename = "source", serialize_with = "as_text")]
    pub(crate) text: Arc<str>,
}

fn as_text<S: serde::Serializer>(text: &Arc<str>, serializer: S) -> Result<S::Ok, S::Error> {
    serializer.serialize_str(text)
}

impl Location {
    /// The start of a file, for a fault that has no one line.
    pub fn of_file(file: &str) -> Location {
        Location {
            file: file.into(),
            line: 1,
            column: 1,
            width: 0,
            text: "".into(),
        }
    }

    /// A fault here that keeps the story from being played.
    pub fn error(&self, message: impl Into<String>, help: impl Into<String>) -> Diagnostic {
        Diagnostic {
            severity: Severity::Error,
            at: self.clone(),
            message: message.into(),
            help: help.into(),
        }
    }

    /// Something here that is allowed, but is probably not meant.
    pub fn warning(&self, message: impl Into<String>, help: impl Into<String>) -> Diagnostic {
        Diagnostic {
            severity: Severity::Warning,
            ..self.error(message, help)
        }
    }

    /// Quotes the line, or the part of a long one that matters, and underlines the stretch.
    fn write_excerpt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let skipped = (self.column - 1).saturating_sub(EXCERPT_CHARS * 2 / 3);
        let excerpt: String = self
            .text
            .chars()
            .skip(skipped)
            .take(EXCERPT_CHARS)
            .collect();
        let before = self.column - 1 - skipped;
        let underline = "^".repeat(self.width.clamp(1, EXCERPT_CHARS - before));
        writeln!(f, "{:>5} | {excerpt}", self.line)?;
        writeln!(f, "      | {:before$}{underline}", "")
    }
}

impl fmt::Display for Location {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}:{}", self.file, self.line)
    }
}

/// Whether a diagnostic stops the story.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Severity {
    /// Nothing is played until it is mended.
    Error,
    /// The story still plays.
    Warning,
}

/// What is wrong, where, and how to mend it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Diagnostic {
    /// Whether it stops the story.
    pub severity: Severity,
    /// The words at fault.
    #[serde(flatten)]
    pub at: Location,
    /// What is wrong, in a writer's terms.
    pub message: String,
    /// The next thing to try.
    pub help: String,
}

impl fmt::Display for Diagnostic {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let at = &self.at;
        let severity = match self.severity {
            Severity::Error => "error",
            Severity::Warning => "warning",
        };
        writeln!(f, "{at}:{}: {severity}: {}", at.column, self.message)?;
        if !at.text.is_empty() {
            at.write_excerpt(f)?;
        }
        write!(f, "      = {}", self.help)
    }
}

impl std::error::Error for Diagnostic {}

/// Help for an unknown name: the nearest known one, or else a list of them. `None` if none is known.
pub fn did_you_mean<'a>(name: &str, known: impl IntoIterator<Item = &'a str>) -> Option<String> {
    let mut known: Vec<&str> = known.into_iter().collect();
    known.dedup();
    let name: String = name
        .to_lowercase()
        .chars()
        .take(MOST_COMPARED_CHARS)
        .collect();
    let edits_to = |other: &str| strsim::osa_distance(&name, &other.to_lowercase());
    let (edits, nearest) = known.iter().map(|other| (edits_to(other), *other)).min()?;
    let most_edits = (name.chars().count() / 3).max(1);
    if edits <= most_edits {
        return Some(format!("did you mean `{nearest}`?"));
    }
    if known.len() > MOST_NAMES_LISTED {
        known.truncate(MOST_NAMES_LISTED);
        known.push("...");
    }
    Some(format!("use one of: {}", known.join(", ")))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_near_miss_is_suggested_and_a_far_one_gets_the_list() {
        let known = ["sofa", "table"];
        assert_eq!(
            did_you_mean("tabel", known).unwrap(),
            "did you mean `table`?"
        );
        assert_eq!(
            did_you_mean("window", known).unwrap(),
            "use one of: sofa, table"
        );
        assert_eq!(did_you_mean("window", []), None);
    }

    #[test]
    fn a_message_quotes_its_line_as_a_plain_editor_would_show_it() {
        let source = Source::new("a.story", "\u{feff}beat\r\n\tit\u{2019}s");
        let message = source.lines()[1].error("wrong", "mend it").to_string();
        let expected =
            "a.story:2:5: error: wrong\n    2 |     it's\n      |     ^^^^\n      = mend it";
        assert_eq!(message, expected);
    }
}
