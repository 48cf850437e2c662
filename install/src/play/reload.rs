//! Watches a story's folder, compiles it again when it is saved, and replays the visit so far.

use std::path::{Path, PathBuf};
use std::sync::mpsc::{self, Receiver};
use std::time::{Duration, SystemTime};

use anyhow::{Result, ensure};
use nightcap_content::Shelf;
use nightcap_drama::{Options, Perception, Time, Visit};

use super::session::Session;
use crate::home::Home;
use crate::production::Production;

const POLL: Duration = Duration::from_millis(400);

fn survey(folder: &Path, depth: usize, files: &mut Vec<(PathBuf, Option<SystemTime>, u64)>) {
    for path in std::fs::read_dir(folder)
        .into_iter()
        .flatten()
        .flatten()
        .map(|entry| entry.path())
    {
        let Ok(metadata) = path.metadata() else {
            continue;
        };
        if metadata.is_dir() && depth > 0 {
            survey(&path, depth - 1, files);
        } else if path.extension().is_some_and(|ending| {
            ["story", "toml", "opus"]
                .iter()
                .any(|wanted| ending.eq_ignore_ascii_case(wanted))
        }) {
            files.push((path, metadata.modified().ok(), metadata.len()));
        }
    }
}

/// What the picture was built from, which a running program cannot change.
fn staging(production: &Production) -> Vec<String> {
    let set = production
        .shelf
        .set_recipe()
        .map(|recipe| recipe.fingerprint())
        .unwrap_or_default();
    let cast = production
        .shelf
        .recipes(&production.story)
        .into_iter()
        .flat_map(|recipes| recipes.cast)
        .map(|recipe| recipe.fingerprint());
    production
        .story
        .characters
        .iter()
        .map(|character| character.id.clone())
        .chain(cast)
        .chain([set])
        .collect()
}

/// `None` for a built-in story, which cannot change.
pub fn watch(production: &Production, home: &Home) -> Option<Receiver<Result<Production>>> {
    let (folder, staged, home) = (
        production.shelf.folder()?.to_owned(),
        staging(production),
        home.clone(),
    );
    let look = |folder: &Path| {
        let mut files = Vec::new();
        survey(folder, 2, &mut files);
        files.sort();
        files
    };
    let ((send, reloads), mut loaded) = (mpsc::channel(), look(&folder));
    std::thread::spawn(move || {
        let mut previous = loaded.clone();
        loop {
            std::thread::sleep(POLL);
            // A save is read once the files have stopped changing.
            let current = look(&folder);
            if std::mem::replace(&mut previous, current.clone()) == current && loaded != current {
                loaded = current;
                let reloaded =
                    Production::of(Shelf::Folder(folder.clone()), &home).and_then(|production| {
                        ensure!(
                            staging(&production) == staged,
                            "the cast or the set has changed; start again to see that"
                        );
                        Ok(production)
                    });
                if send.send(reloaded).is_err() {
                    return;
                }
            }
        }
    });
    Some(reloads)
}

pub fn apply(reloaded: Result<Production>, session: &mut Session) {
    session.notices.retain(|(_, until)| until.is_some());
    match reloaded.and_then(|production| session.replay_with(production.into())) {
        Ok(()) => session
            .notes
            .tell("The story is reloaded, and replayed to this moment."),
        Err(error) => session
            .notes
            .tell(format!("The old story plays on.\n{error:#}")),
    }
}

/// Plays the new story up to `until` with what the visitor did, whose words are understood afresh.
pub fn replay(
    production: &Production,
    options: &Options,
    log: &[(Time, Perception)],
    until: Time,
) -> Result<Visit> {
    let (mut visit, mut log, mut events) = (
        production.visit(options)?,
        log.iter().peekable(),
        Vec::new(),
    );
    while visit.now() < until && visit.ending().is_none() {
        let now = visit.now();
        let mut perceptions = Vec::new();
        while let Some((_, perception)) = log.next_if(|(time, _)| *time <= now) {
            perceptions.push(match perception {
                Perception::Typed(old) => Perception::Typed(production.read(&old.text, &visit)),
                Perception::Heard(old, sounded) => {
                    Perception::Heard(production.read(&old.text, &visit), *sounded)
                }
                other => other.clone(),
            });
        }
        visit.step(perceptions, &mut events);
        events.clear();
    }
    Ok(visit)
}
