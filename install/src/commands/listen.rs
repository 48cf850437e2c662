//! `nightcap listen`: sound files through the microphone's pipeline.

use std::io::Write;

use anyhow::{Result, bail};
use nightcap_drama::{Act, Context};
use nightcap_speech::Heard;
use serde::Serialize;

use super::understand::without_pointers;
use crate::accuracy;
use crate::cli::ListenArguments;
use crate::home::Home;
use crate::production::{Production, counted};
use crate::recognition::FileListener;

#[derive(Serialize)]
struct Utterance<'a> {
    file: &'a str,
    engine: &'a str,
    start: f32,
    end: f32,
    text: String,
    acts: Vec<Act>,
}

pub fn listen(arguments: &ListenArguments, home: &Home) -> Result<()> {
    let transcripts = arguments
        .against
        .as_deref()
        .map(accuracy::Transcripts::read)
        .transpose()?;
    let production = Production::open(&arguments.story, home)?;
    let mut listener = FileListener::new(arguments.engine, &production, home)?;
    let (engine, mut failures) = (listener.engine.name(), 0);
    let (mut words, mut wrong) = (0, 0);
    for path in &arguments.files {
        let (file, mut all) = (&*path.to_string_lossy(), String::new());
        let said = transcripts
            .as_ref()
            .map(|known| known.of(path))
            .transpose()?;
        let mut utterances = 0;
        let listened = listener.listen(path, arguments.played.as_deref(), |_, heard| {
            let Heard::Utterance { start, end, text } = heard else {
                return Ok(());
            };
            utterances += 1;
            all.extend(said.iter().flat_map(|_| [&text, " "]));
            let acts =
                without_pointers(production.interpreter.read(&text, &Context::default()).acts);
            let line = if arguments.json {
                serde_json::to_string(&Utterance {
                    file,
                    engine,
                    start,
                    end,
                    text,
                    acts,
                })?
            } else {
                format!(
                    "{file} {start:.1}-{end:.1}: {text}  [{}]",
                    acts.iter()
                        .map(Act::to_string)
                        .collect::<Vec<_>>()
                        .join(", ")
                )
            };
            Ok(writeln!(std::io::stdout(), "{line}")?)
        });
        if let Some(said) = said {
            (words, wrong) = (
                words + accuracy::words(said).len(),
                wrong + accuracy::errors(said, &all),
            );
        }
        match listened {
            Err(error) if !crate::is_broken_pipe(&error) => {
                eprintln!("nightcap: {error:#}");
                failures += 1;
            }
            Ok(()) if utterances == 0 => eprintln!("note: no words were heard in {file}"),
            listened => listened?,
        }
    }
    if transcripts.is_some() {
        eprintln!(
            "{engine} got {wrong} of {words} words wrong: {:.1}%",
            wrong as f32 * 100.0 / words.max(1) as f32
        );
    }
    if failures > 0 {
        bail!("could not listen to {}", counted(failures, "file"));
    }
    Ok(())
}
