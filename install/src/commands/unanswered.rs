//! `nightcap unanswered`: what visitors said that got only a deflection. It is the list of what to write next.

use std::io::Write;
use std::path::Path;

use anyhow::{Result, ensure};
use nightcap_speech::group_by_meaning;
use serde::Serialize;

use crate::home::Home;
use crate::kiosk;
use crate::transcript::printable;
use crate::understanding::sentence_model;

/// The text shows no more wordings of a group than this.
const MOST_SHOWN: usize = 6;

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

pub fn unanswered(log: Option<&Path>, as_json: bool, home: &Home) -> Result<()> {
    let path = log.map_or_else(|| kiosk::log_path(home.path()), Path::to_owned);
    let kept = kiosk::unanswered_words(&path)?;
    ensure!(
        kept.has_words,
        "{} holds no words; the kiosk keeps them only with `keep_words = true` under [log]",
        path.display()
    );
    let model = sentence_model(home);
    let mut groups = Vec::new();
    for (story, remarks) in &kept.by_story {
        for members in group_by_meaning(remarks, model.as_deref())? {
            let wordings: Vec<Wording> = members
                .into_iter()
                .map(|(text, count)| Wording { text, count })
                .collect();
            groups.push(Group {
                story,
                count: wordings.iter().map(|wording| wording.count).sum(),
                wordings,
            });
        }
    }
    groups.sort_by_key(|group| std::cmp::Reverse(group.count));

    let mut out = std::io::stdout().lock();
    for group in &groups {
        if as_json {
            writeln!(out, "{}", serde_json::to_string(group)?)?;
            continue;
        }
        writeln!(out, "{} in {}", group.count, printable(group.story))?;
        for Wording { text, count } in group.wordings.iter().take(MOST_SHOWN) {
            writeln!(out, "  {count:4}  {}", printable(text))?;
        }
    }
    if groups.is_empty() {
        eprintln!("Everything that visitors said got more than a deflection.");
    }
    Ok(())
}
