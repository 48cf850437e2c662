//! `nightcap record --script`: the table of lines that goes to a recording studio.

use std::path::Path;

use anyhow::{Result, ensure};
use nightcap_drama::Story;
use nightcap_library::StoryFiles;
use nightcap_playable::story::compile;
use nightcap_playable::table;
use nightcap_setup::durable;

const TITLES: [&str; 6] = ["file", "character", "cue", "manner", "line", "stress"];
/// A line is the cue for the next only if it stands at most this many lines above it in the file.
const CUE_REACH_LINES: usize = 3;
/// The compiler puts this in the ID that it makes up for a line that has none.
const MADE_UP_ID_MARK: &str = ".~";

/// Writes a CSV file with each character's lines together, each with the line before it for its cue.
pub fn studio_script(story: &str, path: &Path) -> Result<()> {
    let story = compile(&StoryFiles::open(story)?)?;
    durable::write(path, script_of(&story)?.as_bytes())
}

fn script_of(story: &Story) -> Result<String> {
    let mut ids = story.lines.iter().map(|line| &line.id);
    ensure!(
        !ids.any(|id| id.contains(MADE_UP_ID_MARK)),
        "some lines have no ID yet, so their files have no name; run `nightcap ids` first"
    );
    let mut text = table::MARK.to_owned() + &table::row(TITLES);
    for speaker in story.character_ids() {
        for (index, line) in story.lines.iter().enumerate() {
            if line.speaker == speaker && !line.is_named() {
                text += &row(story, index);
            }
        }
    }
    Ok(text)
}

fn row(story: &Story, index: usize) -> String {
    let line = &story.lines[index];
    let stressed: Vec<&str> = line
        .stresses
        .iter()
        .filter_map(|word| line.words().nth(*word))
        .collect();
    table::row([
        &format!("{}.wav", line.id),
        &story.character(line.speaker).name,
        cue(story, index).unwrap_or_default(),
        line.manner.word(),
        &line.text,
        &stressed.join(" "),
    ])
}

/// The words of the line that is written just before this one.
fn cue(story: &Story, index: usize) -> Option<&str> {
    let at = &story.lines[index].at;
    // A line that anyone may say is there once for each of them, all from the same place.
    let before = story.lines[..index].iter().rfind(|line| line.at != *at)?;
    let is_near = before.at.file == at.file && at.line - before.at.line <= CUE_REACH_LINES;
    is_near.then_some(&before.text)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::{STORY, StoryFolder};

    #[test]
    fn a_line_has_the_one_before_it_for_its_cue() {
        let script = script_of(&StoryFolder::new().compile()).unwrap();
        assert!(script.contains(r#""hello.wav","Ana","","#), "{script}");
        assert!(
            script.contains(r#""come_in.wav","Ben","Hello.","#),
            "{script}"
        );
    }

    #[test]
    fn a_line_without_an_id_cannot_be_sent() {
        let folder = StoryFolder::with_story(&STORY.replace("  #hello", ""));
        let error = script_of(&folder.compile()).unwrap_err();
        assert!(error.to_string().contains("run `nightcap ids`"));
    }
}
