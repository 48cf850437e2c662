//! Writes IDs onto lines that have none. An ID, once written, is never changed.

use std::collections::{BTreeMap, BTreeSet};

use super::outline::comment_start;
use crate::diagnostic::Source;
use crate::story::Story;

const ID_STEP: usize = 10;
const MOST_PREFIX_BYTES: usize = 40;

/// The file's text with an ID on every line, or `None` if it needs no change. `taken` holds the
/// IDs that must not be used, such as those of old recordings, and gains the new ones.
pub fn write_line_ids(
    story: &Story,
    source: &Source,
    taken: &mut BTreeSet<String>,
) -> Option<String> {
    for line in story.lines.iter().filter(|line| line.has_id) {
        // A line that any character may say has their name after the ID that the file gives.
        let written = line
            .id
            .strip_suffix(&format!(".{}", story.character(line.speaker).id));
        taken.extend(
            written
                .into_iter()
                .chain([line.id.as_str()])
                .map(String::from),
        );
    }
    let mut new_ids = BTreeMap::new();
    for line in story
        .lines
        .iter()
        .filter(|line| !line.has_id && *line.at.file == source.name)
    {
        new_ids.entry(line.at.line).or_insert_with(|| {
            let owner = line.id.split(".~").next().unwrap_or_default();
            // A `#` before a digit is a spoken word.
            let owner = Some(owner.trim_start_matches(|c: char| !c.is_alphabetic()))
                .filter(|owner| !owner.is_empty())
                .unwrap_or("line");
            let prefix = format!(
                "{}.",
                &owner[..owner.floor_char_boundary(MOST_PREFIX_BYTES)]
            );
            let numbers = taken.iter().filter_map(|id| {
                id.strip_prefix(&prefix)?
                    .split('.')
                    .next()?
                    .parse::<u32>()
                    .ok()
            });
            let id = format!(
                "{prefix}{:03}",
                (numbers.max().unwrap_or(0) as usize / ID_STEP + 1) * ID_STEP
            );
            taken.insert(id.clone());
            id
        });
    }
    if new_ids.is_empty() {
        return None;
    }
    let mut text = String::new();
    for (index, line) in lines_with_endings(&source.text).enumerate() {
        match new_ids.get(&(index + 1)) {
            Some(id) => {
                let words = line[..comment_start(line)].trim_end();
                text.extend([words, "  #", id, &line[words.len()..]]);
            }
            None => text.push_str(line),
        }
    }
    Some(text)
}

/// Splits where the compiler does, but keeps each ending, so that the file's own style survives.
fn lines_with_endings(mut text: &str) -> impl Iterator<Item = &str> {
    std::iter::from_fn(move || {
        let end = text.find(['\r', '\n']).map_or(text.len(), |at| {
            at + if text[at..].starts_with("\r\n") { 2 } else { 1 }
        });
        let line;
        (line, text) = text.split_at(end);
        (!line.is_empty()).then_some(line)
    })
}
