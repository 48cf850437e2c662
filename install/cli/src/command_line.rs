//! The commands. Doc comments here and in `flags` are the text of `--help`.

use std::path::PathBuf;

use clap::{Parser, Subcommand};
use nightcap_library::DEFAULT_STORY;

use crate::flags::choices::{Audit, Benchmark, Engine};
use crate::flags::live::{KioskArguments, PlayArguments};
use crate::flags::studio::{
    ListenArguments, RehearseArguments, ShotArguments, UnderstandArguments,
};
use crate::flags::visit::{STORY_HELP, VisitArguments};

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
    /// Play a story turn by turn: it waits while you think
    Talk {
        #[arg(default_value = DEFAULT_STORY, help = STORY_HELP)]
        story: String,
        #[command(flatten)]
        visit: VisitArguments,
        /// Write your turns as a script, which `run` plays again
        #[arg(long, value_name = "SCRIPT")]
        save: Option<PathBuf>,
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
    Rehearse(RehearseArguments),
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
        audit: Option<Audit>,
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

#[cfg(test)]
mod tests {
    use clap::CommandFactory;

    use super::*;

    fn is_taken(line: &str) -> bool {
        Cli::try_parse_from(line.split(' ')).is_ok()
    }

    #[test]
    fn the_flags_fit_together() {
        Cli::command().debug_assert();
    }

    #[test]
    fn a_story_is_played_in_one_place() {
        assert!(is_taken("nightcap play --vr"));
        assert!(!is_taken("nightcap play --vr --text"));
        assert!(!is_taken("nightcap kiosk --vr --flat"));
    }
}
