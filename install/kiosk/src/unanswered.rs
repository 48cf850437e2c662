//! `nightcap unanswered`: what visitors said that got only a deflection. It is the list of what
//! to write next.

use std::cmp::Reverse;
use std::io::Write;
use std::path::Path;

use anyhow::{Result, ensure};
use nightcap_playable::transcript::printable;
use nightcap_playable::understanding::sentence_model;
use nightcap_setup::home::Home;
use nightcap_speech::{Wordings, group_by_meaning};
use serde::Serialize;

use crate::log;

/// The text shows no more wordings of a group than this.
const MOST_SHOWN: usize = 6;

/// Remarks that mean much the same.
#[derive(Serialize)]
struct Group<'a> {
    story: &'a str,
    count: usize,
    /// The commonest first.
    wordings: Vec<Wording<'a>>,
}

#[derive(Serialize)]
struct Wording<'a> {
    text: &'a str,
    count: usize,
}

impl<'a> Group<'a> {
    fn new(story: &'a str, members: Wordings<'a>) -> Group<'a> {
        let wordings: Vec<Wording> = members
            .into_iter()
            .map(|(text, count)| Wording { text, count })
            .collect();
        Group {
            story,
            count: wordings.iter().map(|wording| wording.count).sum(),
            wordings,
        }
    }

    fn write_text(&self, out: &mut impl Write) -> Result<()> {
        writeln!(out, "{} in {}", self.count, printable(self.story))?;
        for Wording { text, count } in self.wordings.iter().take(MOST_SHOWN) {
            writeln!(out, "  {count:4}  {}", printable(text))?;
        }
        Ok(())
    }
}

/// Prints the remarks in a log, grouped by meaning, commonest first. With no `log_path`, it reads
/// the log in the data folder.
pub fn unanswered(log_path: Option<&Path>, as_json: bool, home: &Home) -> Result<()> {
    let path = log_path.map_or_else(|| log::path_in(home.path()), Path::to_owned);
    let kept = log::unanswered_words(&path)?;
    ensure!(
        kept.has_words,
        "{} holds no words; the kiosk keeps them only with `keep_words = true` under [log]",
        path.display()
    );
    let model = sentence_model(home);
    let mut groups = Vec::new();
    for (story, remarks) in &kept.by_story {
        for members in group_by_meaning(remarks, model.as_deref())? {
            groups.push(Group::new(story, members));
        }
    }
    groups.sort_by_key(|group| Reverse(group.count));

    let mut out = std::io::stdout().lock();
    for group in &groups {
        if as_json {
            writeln!(out, "{}", serde_json::to_string(group)?)?;
        } else {
            group.write_text(&mut out)?;
        }
    }
    if groups.is_empty() {
        eprintln!("Everything that visitors said got more than a deflection.");
    }
    Ok(())
}
