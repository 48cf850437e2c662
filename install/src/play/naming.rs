//! Records the lines that have the visitor's name in them while the story plays. The synthesiser
//! runs in a process of its own, at the lowest priority, and takes its memory with it when it ends.

use std::collections::BTreeMap;
use std::io::{BufRead, Read, Write};
use std::process::{Child, Stdio};
use std::sync::Arc;
use std::sync::mpsc::{self, Receiver};

use anyhow::{Context, Result};
use nightcap_content::Shelf;
use nightcap_drama::{LineId, Perception};

use crate::home::Home;
use crate::names::named_lines;
use crate::production::{Production, compile};
use crate::takes::{self, Take};

const MOST_TAKE_BYTES: u32 = 1 << 22;

type Named = (Take, Arc<[u8]>);

#[derive(Default)]
pub struct Naming {
    work: Option<(Child, Receiver<(LineId, Named)>)>,
    takes: BTreeMap<usize, Named>,
}

/// What the hidden command `namer` runs. It reads the name, and writes each take after its length.
pub fn serve(story: &str, home: &Home) -> Result<()> {
    #[cfg(unix)]
    let _ = rustix::process::nice(19);
    let (name, story) = (
        std::io::stdin()
            .lock()
            .lines()
            .next()
            .context("no name")??,
        compile(&Shelf::open(story)?)?,
    );
    let mut synthesiser = crate::commands::installed_synthesiser(home)?;
    let pronouncer = takes::pronouncer()?;
    let mut out = std::io::stdout().lock();
    for (_, line) in named_lines(&story, &name) {
        // A line that cannot be said whole has no bytes, and keeps its plain form.
        let recording = takes::record(&story, &line, None, &mut synthesiser, &pronouncer);
        let bytes = recording
            .map(|recording| recording.bytes)
            .unwrap_or_default();
        out.write_all(&(bytes.len() as u32).to_le_bytes())?;
        out.write_all(&bytes)?;
        out.flush()?;
    }
    Ok(())
}

impl Naming {
    /// Where it cannot start, every line is said in its form without the name.
    pub fn start(production: &Production, name: &str) -> Naming {
        let (story, lines) = (
            production.story.clone(),
            named_lines(&production.story, name),
        );
        let start = || {
            let mut command = (!lines.is_empty()).then(crate::own_program::command)?;
            match &production.shelf {
                Shelf::BuiltIn(story) => command.args(["namer", story]),
                Shelf::Folder(folder) => {
                    command.arg("namer").arg(std::path::absolute(folder).ok()?)
                }
            };
            let mut child = command
                .stdin(Stdio::piped())
                .stdout(Stdio::piped())
                .stderr(Stdio::null())
                .spawn()
                .ok()?;
            let _ = child
                .stdin
                .take()
                .map(|mut input| writeln!(input, "{name}"));
            let (mut output, (send, takes)) = (child.stdout.take()?, mpsc::channel());
            std::thread::spawn(move || -> Option<()> {
                for (id, line) in lines {
                    let mut length = [0; 4];
                    output.read_exact(&mut length).ok()?;
                    let mut bytes =
                        vec![0; u32::from_le_bytes(length).min(MOST_TAKE_BYTES) as usize];
                    output.read_exact(&mut bytes).ok()?;
                    Take::read(&bytes, &line, &story)
                        .map(|take| send.send((id, (take, bytes.into()))))
                        .transpose()
                        .ok()?;
                }
                None
            });
            Some((child, takes))
        };
        Naming {
            work: start(),
            takes: BTreeMap::new(),
        }
    }

    /// Tells the story of the lines that have become ready.
    pub fn collect(&mut self, perceptions: &mut Vec<Perception>) {
        for (id, named) in self.work.iter().flat_map(|(_, takes)| takes.try_iter()) {
            perceptions.push(Perception::Named(id, named.0.timing.clone()));
            self.takes.insert(id.index(), named);
        }
    }

    pub fn take(&self, line: LineId) -> Option<&Named> {
        self.takes.get(&line.index())
    }
}

impl Drop for Naming {
    fn drop(&mut self) {
        if let Some((mut child, _)) = self.work.take() {
            let _ = child.kill();
            std::thread::spawn(move || child.wait());
        }
    }
}
