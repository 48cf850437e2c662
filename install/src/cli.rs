//! The command line.

use std::net::SocketAddr;
use std::path::PathBuf;

use clap::{Args, Parser, Subcommand, ValueEnum};
use nightcap_audio::Output;
use nightcap_content::DEFAULT_STORY;
use nightcap_drama::{Options, Pronouns, Role};
use serde::Deserialize;

const STORY_HELP: &str = "A built-in story's name, or a story's folder";

/// An interactive drama for museums. With no command, it plays.
#[derive(Parser)]
#[command(name = "nightcap", version)]
pub struct Cli {
    #[command(subcommand)]
    pub command: Option<Command>,
}

#[derive(Subcommand)]
pub enum Command {
    /// Play a story in a headset, a window or the terminal
    Play(PlayArguments),
    /// Run all day for one visitor after another, with a panel for staff
    Kiosk(KioskArguments),
    /// Put simulated visitors through the kiosk faster than real time, and watch for leaks
    Soak {
        #[arg(long, default_value_t = 500, value_parser = clap::value_parser!(u32).range(12..=100_000))]
        visits: u32,
    },
    /// Play a visitor script with no devices, and print the events as JSON Lines
    Run {
        script: PathBuf,
        #[arg(long, default_value = DEFAULT_STORY, help = STORY_HELP)]
        story: String,
        #[command(flatten)]
        visit: VisitArguments,
        /// Print a readable transcript in place of JSON
        #[arg(long)]
        transcript: bool,
    },
    /// Save a picture of a scripted visit
    Shot(ShotArguments),
    /// Save contact sheets of the cast's faces and gestures, and strips of their movements
    Sheets {
        #[arg(default_value = DEFAULT_STORY, help = STORY_HELP)]
        story: String,
        #[arg(long, value_name = "DIR")]
        out: PathBuf,
    },
    /// Read lines of text from standard input, and print what each means
    Understand(UnderstandArguments),
    /// List what visitors said that got only a deflection, grouped by meaning, commonest first
    Unanswered {
        /// A kiosk's visit log; the one in the data folder if left out
        #[arg(long, value_name = "FILE")]
        log: Option<PathBuf>,
        /// Print a line of JSON for each group
        #[arg(long)]
        json: bool,
    },
    /// Put sound files through the microphone's pipeline, and print what is heard
    Listen(ListenArguments),
    /// Report everything that is wrong with a story
    Check {
        #[arg(default_value = DEFAULT_STORY, help = STORY_HELP)]
        story: String,
        /// Print the report as JSON
        #[arg(long)]
        json: bool,
    },
    /// Write an ID on each line of a story that has none
    Ids {
        /// A story's folder
        story: String,
    },
    /// Play a story many times with simulated visitors, and report on it
    Rehearse {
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
    },
    /// Synthesise the voice of each line that is new or has changed
    Record {
        #[arg(default_value = DEFAULT_STORY, help = STORY_HELP)]
        story: String,
        /// Record nothing, and write the lines as a table for a studio
        #[arg(long, value_name = "FILE.csv")]
        script: Option<PathBuf>,
        /// Record nothing, and list the recordings that lack a word, or in which Whisper hears other words
        #[arg(long, conflicts_with = "script", value_name = "DEPTH")]
        #[arg(num_args = 0..=1, require_equals = true, default_missing_value = "sound")]
        audit: Option<crate::commands::Audit>,
    },
    /// Measure speed, the acting, or the reading of gestures
    Bench {
        what: Benchmark,
        /// The recogniser that `turn` times; Vosk where its model is installed, else Whisper
        #[arg(long)]
        engine: Option<Engine>,
        /// Which visits `acting` watches, or which movements `gestures` makes
        #[arg(long, default_value_t = 0)]
        seed: u32,
        /// Print the figures as one line of JSON
        #[arg(long)]
        json: bool,
    },
    /// Fetch the models and meshes that Nightcap needs, and build the cast and set
    Setup {
        /// Install from this bundle, or from a folder of the downloads, and use no network
        #[arg(long, value_name = "DIR")]
        from: Option<PathBuf>,
        /// Do not try again for optional downloads that failed before
        #[arg(long)]
        if_needed: bool,
    },
    /// Write all that a machine without a network needs into a folder
    Bundle { folder: PathBuf },
    /// Check the graphics, the headset, the sound devices and the models
    Doctor,
    /// Measure the room and a voice, so that distant chatter is not taken for the visitor
    Calibrate,
    /// Serves one recogniser to the program that started it
    #[command(hide = true)]
    Recogniser { engine: Engine, prompt: String },
    /// Records the lines that have a name in them, for the program that started it
    #[command(hide = true)]
    Namer { story: String },
}

#[derive(Args, Default)]
pub struct PlayArguments {
    #[arg(help = STORY_HELP)]
    story: Option<String>,
    /// Play in the headset
    #[arg(long, group = "where")]
    pub vr: bool,
    /// Play in a window
    #[arg(long, group = "where")]
    pub flat: bool,
    /// Play in the terminal
    #[arg(long, group = "where")]
    pub text: bool,
    #[command(flatten)]
    pub visit: VisitArguments,
    /// The recogniser; Vosk where its model is installed, else Whisper
    #[arg(long)]
    pub engine: Option<Engine>,
    /// Leave the microphone off
    #[arg(long)]
    pub no_microphone: bool,
    /// Hear only while Ctrl, or a controller's A, X or menu button, is held
    #[arg(long, conflicts_with = "text")]
    pub push_to_talk: bool,
    /// Also write the events to this file, as JSON Lines
    #[arg(long, value_name = "FILE")]
    pub events: Option<PathBuf>,
    /// The window's size
    #[arg(long, value_name = "WxH", value_parser = size)]
    pub size: Option<[u32; 2]>,
    /// Save the visit as a stage play
    #[arg(long, value_name = "FILE.txt")]
    pub save: Option<PathBuf>,
    /// For a visitor in a chair: the hosts come to them, and dropped things come back within reach
    #[arg(long)]
    pub seated: bool,
    /// For a space with no room to walk: the hosts come to the visitor
    #[arg(long)]
    pub small_space: bool,
    /// From 0.5 to 2 times the usual size, or 0 for none
    #[arg(long, value_name = "SIZE", value_parser = caption_size)]
    pub caption_size: Option<f32>,
    /// What the sound is mixed for
    #[arg(long, value_enum, default_value_t)]
    pub sound: Sound,
    /// What a window shows while the headset plays
    #[arg(long, value_enum, default_value_t)]
    pub mirror: Mirror,
}

#[derive(Args)]
pub struct KioskArguments {
    /// The settings; nightcap.toml here, in the data folder or in /etc/nightcap if left out
    #[arg(long, value_name = "FILE")]
    pub config: Option<PathBuf>,
    /// Where the staff panel listens, such as 127.0.0.1:8470
    #[arg(long, value_name = "ADDRESS", value_parser = crate::kiosk::address)]
    pub panel: Option<SocketAddr>,
    /// Play in the headset, and wait for it if it is not there
    #[arg(long, group = "where")]
    pub vr: bool,
    /// Play in a window
    #[arg(long, group = "where")]
    pub flat: bool,
}

impl PlayArguments {
    pub fn story(&self) -> &str {
        self.story.as_deref().unwrap_or(DEFAULT_STORY)
    }
}

#[derive(Args)]
pub struct UnderstandArguments {
    #[arg(long, default_value = DEFAULT_STORY, help = STORY_HELP)]
    pub story: String,
    /// Read each line as the reply to a character who has just said this
    #[arg(long, value_name = "LINE")]
    pub after: Option<String>,
    /// Read what comes before a tab, on each line, as `--after` for the rest of that line
    #[arg(long, conflicts_with = "after")]
    pub pairs: bool,
    /// Weigh the prompts that are on offer at the start of this beat, not of the story
    #[arg(long, value_name = "BEAT")]
    pub from: Option<String>,
    /// Print a line of JSON for each line
    #[arg(long)]
    pub json: bool,
    /// Show the context, the candidates with their scores, and what decided
    #[arg(long)]
    pub explain: bool,
    /// Do without the models
    #[arg(long)]
    pub templates_only: bool,
}

#[derive(Args)]
pub struct ListenArguments {
    /// WAV, FLAC or Ogg files
    #[arg(required = true)]
    pub files: Vec<PathBuf>,
    /// The recogniser; Vosk where its model is installed, else Whisper
    #[arg(long)]
    pub engine: Option<Engine>,
    #[arg(long, default_value = DEFAULT_STORY, help = STORY_HELP)]
    pub story: String,
    /// What the loudspeakers played during the recording, so that its echo is cancelled
    #[arg(long, value_name = "FILE")]
    pub played: Option<PathBuf>,
    /// A table of what was said, with the columns `file` and `text`, against which errors are counted
    #[arg(long, value_name = "FILE.tsv")]
    pub against: Option<PathBuf>,
    /// Print a line of JSON for each utterance
    #[arg(long)]
    pub json: bool,
}

#[derive(Args)]
pub struct ShotArguments {
    pub script: PathBuf,
    /// The moment to show
    #[arg(long, value_name = "SECONDS", value_parser = seconds)]
    pub at: f32,
    #[arg(long, value_name = "FILE.png")]
    pub out: PathBuf,
    #[arg(long, default_value = DEFAULT_STORY, help = STORY_HELP)]
    pub story: String,
    #[command(flatten)]
    pub visit: VisitArguments,
    /// Put the two eyes side by side
    #[arg(long)]
    pub stereo: bool,
    /// The size of the whole picture
    #[arg(long, value_name = "WxH", default_value = "1280x720", value_parser = size)]
    pub size: [u32; 2],
    /// Leave the captions out
    #[arg(long)]
    pub no_captions: bool,
    /// Look through the onlookers' camera
    #[arg(long)]
    pub onlookers: bool,
    /// Show the ending card if the story is over by then
    #[arg(long)]
    pub card: bool,
    /// Show the writer's inspector
    #[arg(long)]
    pub inspector: bool,
}

#[derive(Args, Default)]
pub struct VisitArguments {
    /// The same seed and the same visitor give the same story
    #[arg(long)]
    pub seed: Option<u64>,
    /// Fit the story to this time
    #[arg(long, value_parser = minutes)]
    minutes: Option<f32>,
    /// The part that the visitor plays; the story's usual one if left out
    #[arg(long, value_name = "guest|spectator|director", value_parser = role)]
    role: Option<Role>,
    /// The visitor's name, which the characters will use
    #[arg(long)]
    name: Option<String>,
    /// The visitor's pronouns, which a story can test
    #[arg(long, value_name = "she|he|they", value_parser = pronouns)]
    pronouns: Option<Pronouns>,
    /// Play for a young audience: no alcohol is offered, and kisses and flirting are turned aside
    #[arg(long)]
    young: bool,
    /// Wait twice as long for answers
    #[arg(long)]
    longer_waits: bool,
    /// Start at this beat
    #[arg(long, value_name = "BEAT")]
    from: Option<String>,
}

impl VisitArguments {
    pub fn options(&self, default_seed: u64) -> Options {
        Options {
            seed: self.seed.unwrap_or(default_seed),
            minutes: self.minutes,
            pronouns: self.pronouns.unwrap_or_default(),
            from: self.from.clone(),
            name: self
                .name
                .as_deref()
                .and_then(crate::names::speakable)
                .unwrap_or_default(),
            is_audience_young: self.young,
            is_patient: self.longer_waits,
            role: self.role,
            draws_by_chance: false,
        }
    }

    pub fn name(&self) -> &str {
        self.name.as_deref().unwrap_or("You")
    }
}

#[derive(Clone, Copy, Debug, PartialEq, ValueEnum, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Engine {
    Vosk,
    Whisper,
}

#[derive(Clone, Copy, ValueEnum)]
pub enum Benchmark {
    Frame,
    Turn,
    Drama,
    Acting,
    Gestures,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, ValueEnum, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Sound {
    #[default]
    Headphones,
    Loudspeakers,
    Mono,
}

impl From<Sound> for Output {
    fn from(sound: Sound) -> Output {
        match sound {
            Sound::Headphones => Output::Headphones,
            Sound::Loudspeakers => Output::Loudspeakers,
            Sound::Mono => Output::Mono,
        }
    }
}

#[derive(Clone, Copy, Default, PartialEq, ValueEnum)]
pub enum Mirror {
    #[default]
    Onlookers,
    Visitor,
    Off,
}

fn number_in(text: &str, range: std::ops::RangeInclusive<f32>) -> Result<f32, String> {
    text.parse()
        .ok()
        .filter(|number| range.contains(number))
        .ok_or(format!(
            "give a number from {} to {}",
            range.start(),
            range.end()
        ))
}

fn minutes(text: &str) -> Result<f32, String> {
    number_in(text, 0.1..=180.0)
}

fn caption_size(text: &str) -> Result<f32, String> {
    if text == "0" {
        Ok(0.0)
    } else {
        number_in(text, 0.5..=2.0)
    }
}

fn seconds(text: &str) -> Result<f32, String> {
    number_in(text, 0.0..=86_400.0)
}

fn pronouns(text: &str) -> Result<Pronouns, String> {
    Pronouns::from_word(&text.to_lowercase()).ok_or("give she, he or they".into())
}

fn role(text: &str) -> Result<Role, String> {
    Role::from_word(&text.to_lowercase()).ok_or("give guest, spectator or director".into())
}

fn size(text: &str) -> Result<[u32; 2], String> {
    let side = |side: &str| {
        side.parse()
            .ok()
            .filter(|pixels| (16..=8192).contains(pixels))
    };
    let sides = text
        .split_once(['x', 'X'])
        .and_then(|(width, height)| Some([side(width)?, side(height)?]));
    sides.ok_or("write it like 1280x720, with sides from 16 to 8192".into())
}
