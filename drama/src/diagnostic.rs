//! Source files, and the messages that point into them.

use std::fmt;
use std::sync::Arc;

use serde::Serialize;

/// The text of a file, and the name by which messages call it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Source {
    pub name: String,
    pub text: String,
}

impl Source {
    pub fn new(name: impl Into<String>, text: impl Into<String>) -> Source {
        Source {
            name: name.into(),
            text: text.into(),
        }
    }

    /// The first line that holds these words, outside a comment that starts with `#`.
    pub fn line_with(&self, words: &str) -> Option<Location> {
        let words = plain(words);
        self.lines()
            .into_iter()
            .find(|at| !at.text.trim_start().starts_with('#') && at.text.contains(&words))
    }

    /// Each line's location, with what editors and word processors add taken out again.
    pub(crate) fn lines(&self) -> Vec<Location> {
        let file: Arc<str> = self.name.as_str().into();
        let text = self
            .text
            .trim_start_matches('\u{feff}')
            .replace("\r\n", "\n");
        let locate = |(index, line): (usize, &str)| {
            let text = plain(line);
            let indent = text.chars().take_while(|c| *c == ' ').count();
            let width = text.chars().count() - indent;
            Location {
                file: file.clone(),
                line: index + 1,
                column: indent + 1,
                width,
                text: text.into(),
            }
        };
        text.split(['\n', '\r']).enumerate().map(locate).collect()
    }
}

const TAB_WIDTH: usize = 4;

fn plain(line: &str) -> String {
    let mut text = String::with_capacity(line.len());
    let indent = line
        .find(|c: char| !c.is_whitespace() && !"\u{200b}\u{feff}".contains(c))
        .unwrap_or(line.len());
    for (at, c) in line.trim_end().char_indices() {
        match c {
            '\t' if at > indent => text.push_str("  "),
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

/// A stretch of one line. Lines and columns count from 1.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Location {
    #[serde(serialize_with = "as_text")]
    pub file: Arc<str>,
    pub line: usize,
    pub column: usize,
    #[serde(skip)]
    pub(crate) width: usize,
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

    pub fn error(&self, message: impl Into<String>, help: impl Into<String>) -> Diagnostic {
        Diagnostic {
            severity: Severity::Error,
            at: self.clone(),
            message: message.into(),
            help: help.into(),
        }
    }

    pub fn warning(&self, message: impl Into<String>, help: impl Into<String>) -> Diagnostic {
        Diagnostic {
            severity: Severity::Warning,
            ..self.error(message, help)
        }
    }
}

impl fmt::Display for Location {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}:{}", self.file, self.line)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Severity {
    Error,
    Warning,
}

/// What is wrong, where, and how to mend it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Diagnostic {
    pub severity: Severity,
    #[serde(flatten)]
    pub at: Location,
    pub message: String,
    pub help: String,
}

const EXCERPT_CHARS: usize = 110;

impl fmt::Display for Diagnostic {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let at = &self.at;
        let severity = if self.severity == Severity::Error {
            "error"
        } else {
            "warning"
        };
        writeln!(f, "{at}:{}: {severity}: {}", at.column, self.message)?;
        if !at.text.is_empty() {
            let skip = (at.column - 1).saturating_sub(EXCERPT_CHARS * 2 / 3);
            let excerpt: String = at.text.chars().skip(skip).take(EXCERPT_CHARS).collect();
            let before = at.column - 1 - skip;
            let marks = "^".repeat(at.width.clamp(1, EXCERPT_CHARS - before));
            writeln!(
                f,
                "{:>5} | {excerpt}\n      | {:before$}{marks}",
                at.line, ""
            )?;
        }
        write!(f, "      = {}", self.help)
    }
}

impl std::error::Error for Diagnostic {}

const MOST_NAMES_LISTED: usize = 14;

/// Help for an unknown name: the nearest known one, or else a list of them.
pub fn did_you_mean<'a>(name: &str, known: impl IntoIterator<Item = &'a str>) -> Option<String> {
    let mut known: Vec<&str> = known.into_iter().collect();
    known.dedup();
    let name: String = name.to_lowercase().chars().take(64).collect();
    let nearest = known
        .iter()
        .map(|k| (strsim::osa_distance(&name, &k.to_lowercase()), *k))
        .min()?;
    Some(if nearest.0 <= (name.chars().count() / 3).max(1) {
        format!("did you mean `{}`?", nearest.1)
    } else {
        let listed = known[..known.len().min(MOST_NAMES_LISTED)].join(", ");
        format!(
            "use one of: {listed}{}",
            if known.len() > MOST_NAMES_LISTED {
                ", ..."
            } else {
                ""
            }
        )
    })
}
