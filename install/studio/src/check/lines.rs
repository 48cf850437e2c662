//! Warns of lines that have no recording or no ID: once for each lack, however many lines have it.

use nightcap_drama::{Diagnostic, Line, Story};
use nightcap_library::StoryFiles;
use nightcap_playable::takes::Take;

/// A warning gives the places of this many lines beside its own.
const MOST_PLACES: usize = 8;

pub(super) fn problems(story_files: &StoryFiles, story: &Story) -> Vec<Diagnostic> {
    let unrecorded = warning(
        story,
        |line| Take::is_lacking(line, story, story_files),
        "up-to-date recording",
        "run `nightcap record`; until then it is captioned, and timed by estimate",
    );
    let without_id = warning(
        story,
        |line| !line.has_id,
        "ID",
        "run `nightcap ids`, or `nightcap record`",
    );
    unrecorded.into_iter().chain(without_id).collect()
}

/// One warning for all the lines that lack something, at the first of them.
fn warning(
    story: &Story,
    lacks_it: impl Fn(&Line) -> bool,
    what: &str,
    help: &str,
) -> Option<Diagnostic> {
    let lines: Vec<&Line> = story.lines.iter().filter(|line| lacks_it(line)).collect();
    let (first, others) = lines.split_first()?;
    let mut places: Vec<String> = others.iter().map(|line| line.at.to_string()).collect();
    places.dedup();
    let count = lines.len();
    let message = format!(
        "this line has no {what} ({count} in all){}",
        nor_at(&places)
    );
    Some(first.at.warning(message, help))
}

fn nor_at(places: &[String]) -> String {
    match places {
        [] => String::new(),
        [place] => format!("; nor has the line at {place}"),
        _ if places.len() <= MOST_PLACES => {
            format!("; nor have the lines at {}", places.join(", "))
        }
        _ => format!("{}, ...", nor_at(&places[..MOST_PLACES])),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_long_list_of_places_is_cut_short() {
        let places: Vec<String> = (1..=9).map(|place| place.to_string()).collect();
        assert_eq!(nor_at(&[]), "");
        assert_eq!(nor_at(&places[..1]), "; nor has the line at 1");
        assert_eq!(nor_at(&places[..2]), "; nor have the lines at 1, 2");
        assert!(nor_at(&places[..8]).ends_with("7, 8"));
        assert!(nor_at(&places).ends_with("7, 8, ..."));
    }
}
