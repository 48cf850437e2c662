//! What the commands with many flags are asked to do.

use std::path::PathBuf;

use nightcap_playable::recognition::Engine;
use nightcap_playable::visit_options::VisitOptions;

/// The flags of `nightcap understand`.
pub struct UnderstandOptions {
    /// The name of a built-in story, or a story's folder.
    pub story: String,
    /// Read each line as the reply to a character who has just said this.
    pub after: Option<String>,
    /// Read what comes before a tab, on each line, as `after` for the rest of that line.
    pub pairs: bool,
    /// Weigh the prompts that are on offer at the start of this beat, not of the story.
    pub from: Option<String>,
    /// Print a line of JSON for each line.
    pub json: bool,
    /// Show the context, the candidates with their scores, and what decided.
    pub explain: bool,
    /// Do without the models.
    pub templates_only: bool,
}

/// The flags of `nightcap listen`.
pub struct ListenOptions {
    /// WAV, FLAC or Ogg files.
    pub files: Vec<PathBuf>,
    /// The recogniser. If left out, Vosk where its model is installed, and else Whisper.
    pub engine: Option<Engine>,
    /// The name of a built-in story, or a story's folder.
    pub story: String,
    /// What the loudspeakers played during the recording, so that its echo is cancelled.
    pub played: Option<PathBuf>,
    /// A table of what was said, with the columns `file` and `text`, to count errors against.
    pub against: Option<PathBuf>,
    /// Print a line of JSON for each utterance.
    pub json: bool,
}

/// The flags of `nightcap shot`.
pub struct ShotOptions {
    /// What the visitor does until the picture is taken.
    pub script: PathBuf,
    /// The second to show.
    pub at: f32,
    /// The PNG file to write.
    pub out: PathBuf,
    /// The name of a built-in story, or a story's folder.
    pub story: String,
    /// The seed, the role and the other choices about the visit.
    pub visit: VisitOptions,
    /// Put the two eyes side by side.
    pub stereo: bool,
    /// The width and height of the whole picture, in pixels.
    pub size: [u32; 2],
    /// Leave the captions out.
    pub no_captions: bool,
    /// Look through the onlookers' camera.
    pub onlookers: bool,
    /// Show the ending card if the story is over by then.
    pub card: bool,
    /// Show the writer's inspector.
    pub inspector: bool,
}
