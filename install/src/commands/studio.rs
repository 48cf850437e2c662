//! What goes to a recording studio.

use std::path::Path;

use anyhow::Result;
use nightcap_content::Shelf;

use crate::production::compile;
use crate::{durable, table};

/// Each character's lines together, each with the line before it for its cue.
pub fn studio_script(story: &str, path: &Path) -> Result<()> {
    let story = compile(&Shelf::open(story)?)?;
    anyhow::ensure!(
        story.lines.iter().all(|line| !line.id.contains(".~")),
        "some lines have no ID yet, so their files have no name; run `nightcap ids` first"
    );
    let mut text = table::MARK.to_owned()
        + &table::row(["file", "character", "cue", "manner", "line", "stress"]);
    for who in story.character_ids() {
        for (index, line) in story
            .lines
            .iter()
            .enumerate()
            .filter(|(_, line)| line.speaker == who && !line.is_named())
        {
            // A line that anyone may say is there once for each of them.
            let before = story.lines[..index]
                .iter()
                .rfind(|before| before.at != line.at)
                .filter(|before| {
                    before.at.file == line.at.file && line.at.line - before.at.line <= 3
                });
            let stressed: Vec<&str> = line
                .stresses
                .iter()
                .filter_map(|word| line.words().nth(*word))
                .collect();
            let (file, cue) = (
                format!("{}.wav", line.id),
                before.map_or("", |before| &before.text),
            );
            text += &table::row([
                &file,
                &story.character(who).name,
                cue,
                line.manner.word(),
                &line.text,
                &stressed.join(" "),
            ]);
        }
    }
    durable::write(path, text.as_bytes())
}
