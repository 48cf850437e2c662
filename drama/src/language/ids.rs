//! Writes IDs onto lines that have none. An ID, once written, is never changed.

use std::collections::{BTreeMap, BTreeSet};

use super::syntax::comment_start;
use crate::diagnostic::Source;
use crate::story::{Line, Story};

/// IDs are numbered in tens, which leaves a writer room between them.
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
        let speaker_suffix = format!(".{}", story.character(line.speaker).id);
        taken.extend(line.id.strip_suffix(&speaker_suffix).map(String::from));
        taken.insert(line.id.clone());
    }
    let mut ids_by_line_number = BTreeMap::new();
    for line in &story.lines {
        if !line.has_id && *line.at.file == source.name {
            let id = ids_by_line_number.entry(line.at.line);
            id.or_insert_with(|| take_next_id(&prefix_for(line), taken));
        }
    }
    if ids_by_line_number.is_empty() {
        return None;
    }
    let mut text = String::new();
    for (index, line) in lines_with_endings(&source.text).enumerate() {
        match ids_by_line_number.get(&(index + 1)) {
            Some(id) => {
                let words = line[..comment_start(line)].trim_end();
                text.extend([words, "  #", id, &line[words.len()..]]);
            }
            None => text.push_str(line),
        }
    }
    Some(text)
}

/// The name of the line's beat or mix-in, and a dot.
fn prefix_for(line: &Line) -> String {
    let owner = line.id.split(".~").next().unwrap_or_default();
    // A `#` before a digit is a spoken word.
    let owner = owner.trim_start_matches(|c: char| !c.is_alphabetic());
    let owner = if owner.is_empty() { "line" } else { owner };
    format!(
        "{}.",
        &owner[..owner.floor_char_boundary(MOST_PREFIX_BYTES)]
    )
}

fn take_next_id(prefix: &str, taken: &mut BTreeSet<String>) -> String {
    let number_of = |id: &String| {
        let digits = id.strip_prefix(prefix)?.split('.').next()?;
        digits.parse::<u32>().ok()
    };
    let highest = taken.iter().filter_map(number_of).max().unwrap_or(0);
    let number = (highest as usize / ID_STEP + 1) * ID_STEP;
    let id = format!("{prefix}{number:03}");
    taken.insert(id.clone());
    id
}

/// Splits where the compiler does, but keeps each ending, so that the file's own style survives.
fn lines_with_endings(mut text: &str) -> impl Iterator<Item = &str> {
    std::iter::from_fn(move || {
        let end = match text.find(['\r', '\n']) {
            Some(at) if text[at..].starts_with("\r\n") => at + 2,
            Some(at) => at + 1,
            None => text.len(),
        };
        let (line, rest) = text.split_at(end);
        text = rest;
        (!line.is_empty()).then_some(line)
    })
}
