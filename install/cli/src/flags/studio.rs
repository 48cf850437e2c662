//! The flags of a writer's tools.

use std::path::PathBuf;

use clap::Args;
use nightcap_library::DEFAULT_STORY;
use nightcap_studio::options::{ListenOptions, ShotOptions, UnderstandOptions};
use nightcap_studio::rehearsal::Plan;

use super::choices::Engine;
use super::values::{minutes, seconds, size};
use super::visit::{STORY_HELP, VisitArguments};

#[derive(Args)]
pub struct UnderstandArguments {
    #[arg(long, default_value = DEFAULT_STORY, help = STORY_HELP)]
    story: String,
    /// Read each line as the reply to a character who has just said this
    #[arg(long, value_name = "LINE")]
    after: Option<String>,
    /// Read what comes before a tab, on each line, as `--after` for the rest of that line
    #[arg(long, conflicts_with = "after")]
    pairs: bool,
    /// Weigh the prompts that are on offer at the start of this beat, not of the story
    #[arg(long, value_name = "BEAT")]
    from: Option<String>,
    /// Print a line of JSON for each line
    #[arg(long)]
    json: bool,
    /// Show the context, the candidates with their scores, and what decided
    #[arg(long)]
    explain: bool,
    /// Do without the models
    #[arg(long)]
    templates_only: bool,
}

impl From<UnderstandArguments> for UnderstandOptions {
    fn from(flags: UnderstandArguments) -> Self {
        Self {
            story: flags.story,
            after: flags.after,
            pairs: flags.pairs,
            from: flags.from,
            json: flags.json,
            explain: flags.explain,
            templates_only: flags.templates_only,
        }
    }
}

#[derive(Args)]
pub struct ListenArguments {
    /// WAV, FLAC or Ogg files
    #[arg(required = true)]
    files: Vec<PathBuf>,
    /// The recogniser; Vosk where its model is installed, else Whisper
    #[arg(long)]
    engine: Option<Engine>,
    #[arg(long, default_value = DEFAULT_STORY, help = STORY_HELP)]
    story: String,
    /// What the loudspeakers played during the recording, so that its echo is cancelled
    #[arg(long, value_name = "FILE")]
    played: Option<PathBuf>,
    /// A table of what was said, with the columns `file` and `text`, against which errors are counted
    #[arg(long, value_name = "FILE.tsv")]
    against: Option<PathBuf>,
    /// Print a line of JSON for each utterance
    #[arg(long)]
    json: bool,
}

impl From<ListenArguments> for ListenOptions {
    fn from(flags: ListenArguments) -> Self {
        Self {
            files: flags.files,
            engine: flags.engine.map(Into::into),
            story: flags.story,
            played: flags.played,
            against: flags.against,
            json: flags.json,
        }
    }
}

#[derive(Args)]
pub struct RehearseArguments {
    #[arg(default_value = DEFAULT_STORY, help = STORY_HELP)]
    story: String,
    /// How many visits to play
    #[arg(long, default_value_t = 120, value_parser = clap::value_parser!(u32).range(1..=100_000))]
    runs: u32,
    /// The first visit's seed; the others count up from it
    #[arg(long, default_value_t = 0)]
    seed: u64,
    /// Fit the story to this time
    #[arg(long, value_parser = minutes)]
    minutes: Option<f32>,
    /// Print the report as JSON
    #[arg(long)]
    json: bool,
    /// Play each visit again by chance and on the other side, and compare
    #[arg(long)]
    compare: bool,
    /// Also write a page with plots
    #[arg(long, value_name = "FILE.html")]
    report: Option<PathBuf>,
}

impl<'a> From<&'a RehearseArguments> for Plan<'a> {
    fn from(flags: &'a RehearseArguments) -> Self {
        Self {
            story: &flags.story,
            runs: flags.runs,
            seed: flags.seed,
            minutes: flags.minutes,
            json: flags.json,
            compare: flags.compare,
            report: flags.report.as_deref(),
        }
    }
}

#[derive(Args)]
pub struct ShotArguments {
    script: PathBuf,
    /// The moment to show
    #[arg(long, value_name = "SECONDS", value_parser = seconds)]
    at: f32,
    #[arg(long, value_name = "FILE.png")]
    out: PathBuf,
    #[arg(long, default_value = DEFAULT_STORY, help = STORY_HELP)]
    story: String,
    #[command(flatten)]
    visit: VisitArguments,
    /// Put the two eyes side by side
    #[arg(long)]
    stereo: bool,
    /// The size of the whole picture
    #[arg(long, value_name = "WxH", default_value = "1280x720", value_parser = size)]
    size: [u32; 2],
    /// Leave the captions out
    #[arg(long)]
    no_captions: bool,
    /// Look through the onlookers' camera
    #[arg(long)]
    onlookers: bool,
    /// Show the ending card if the story is over by then
    #[arg(long)]
    card: bool,
    /// Show the writer's inspector
    #[arg(long)]
    inspector: bool,
}

impl From<ShotArguments> for ShotOptions {
    fn from(flags: ShotArguments) -> Self {
        Self {
            script: flags.script,
            at: flags.at,
            out: flags.out,
            story: flags.story,
            visit: flags.visit.into(),
            stereo: flags.stereo,
            size: flags.size,
            no_captions: flags.no_captions,
            onlookers: flags.onlookers,
            card: flags.card,
            inspector: flags.inspector,
        }
    }
}
