//! Splits a file into lines, nested by their indentation.

use super::cursor::Cursor;
use crate::diagnostic::{Diagnostic, Location, Source};

const MOST_DEPTH: usize = 24;
const MOST_LINE_CHARS: usize = 4000;

/// One line, and the lines indented under it.
#[derive(Clone, Debug)]
pub(super) struct Item {
    /// Without indentation or comment.
    pub text: String,
    pub at: Location,
    pub children: Vec<Item>,
}

impl Item {
    pub fn cursor(&self) -> Cursor<'_> {
        Cursor::new(&self.text, &self.at)
    }

    /// The first word, in lower case, and a cursor after it.
    pub fn head(&self) -> (String, Cursor<'_>) {
        let mut cursor = self.cursor();
        (cursor.word().unwrap_or_default(), cursor)
    }

    /// Whether the line is this phrase and nothing more.
    pub fn is(&self, phrase: &str) -> bool {
        let mut cursor = self.cursor();
        cursor.eat(phrase) && cursor.is_done()
    }

    /// Refuses a second line under this one that starts with the same one of these phrases.
    pub fn at_most_once(&self, phrases: &[&str]) -> Result<(), Diagnostic> {
        let second = |phrase: &&str| {
            Some((
                self.children
                    .iter()
                    .filter(|child| child.cursor().eat(phrase))
                    .nth(1)?,
                phrase.to_string(),
            ))
        };
        phrases
            .iter()
            .find_map(second)
            .map_or(Ok(()), |(child, phrase)| {
                Err(child.at.error(
                    format!("there is already one `{phrase}` here"),
                    "merge the two",
                ))
            })
    }

    pub fn childless(&self) -> Result<(), Diagnostic> {
        match self.children.first() {
            Some(child) => Err(child.at.error(
                "this line is indented under a line that holds nothing",
                "line it up with the line above",
            )),
            None => Ok(()),
        }
    }
}

/// Where a line's comment starts: at `//`, or at a `#` that opens the line or stands alone.
/// After a colon, where it may be spoken, a `#` needs two spaces before it.
pub(super) fn comment_start(text: &str) -> usize {
    if text.trim_start().starts_with('#') || text.trim_start().starts_with("//") {
        return 0;
    }
    let unspoken = text.find(" # ").filter(|at| !text[..*at].contains(':'));
    let marked = [" //", "\t//", "  # ", "\t# "]
        .into_iter()
        .filter_map(|mark| text.find(mark));
    marked.chain(unspoken).min().unwrap_or(text.len())
}

pub(super) fn outline(source: &Source, problems: &mut Vec<Diagnostic>) -> Vec<Item> {
    let mut top = Vec::new();
    let mut open: Vec<Item> = Vec::new();
    for mut at in source.lines() {
        let text = at.text[..comment_start(&at.text)].trim().to_owned();
        at.width = text.chars().count();
        if text.is_empty() {
            continue;
        }
        if at.width > MOST_LINE_CHARS {
            problems.push(at.error(
                format!("this line is longer than {MOST_LINE_CHARS} characters"),
                "split it",
            ));
            continue;
        }
        while open.last().is_some_and(|item| item.at.column >= at.column) {
            close(&mut open, &mut top);
        }
        if open.len() >= MOST_DEPTH {
            let message = format!("this line is nested more than {MOST_DEPTH} deep");
            problems.push(at.error(message, "move the inner part into a behaviour"));
            continue;
        }
        let siblings = open.last().map_or(&top, |parent| &parent.children);
        if siblings
            .first()
            .is_some_and(|first: &Item| first.at.column != at.column)
        {
            problems.push(at.error(
                "this line lines up with none above it",
                "indent it as its neighbours are",
            ));
        }
        open.push(Item {
            text,
            at,
            children: Vec::new(),
        });
    }
    while !open.is_empty() {
        close(&mut open, &mut top);
    }
    top
}

fn close(open: &mut Vec<Item>, top: &mut Vec<Item>) {
    if let Some(item) = open.pop() {
        open.last_mut()
            .map_or(top, |parent| &mut parent.children)
            .push(item);
    }
}
