//! All that a session can ask of the world.

use std::sync::Arc;

use nightcap_playable::story::PlayableStory;

use super::menu::Motion;
use super::reading::Situation;
use super::replay::Replay;
use super::sound::SoundOrder;

/// The effects of one step, in the order in which they are to be carried out.
///
/// They are drained from a queue that the session keeps, so that a step need not allocate.
pub type Effects<'a> = std::vec::Drain<'a, Effect>;

/// One job for the owner of a device or a worker.
pub enum Effect {
    /// Read words in this situation from now on.
    BriefReader(Box<Situation>),
    /// Understand these words, and answer with [`Input::Understood`](super::Input::Understood).
    Read(String),
    /// Run this, and answer with [`Input::Replayed`](super::Input::Replayed).
    Replay(Box<Replay>),

    /// Have the recogniser expect this story's names and words.
    ListenFor(Arc<PlayableStory>),
    /// Whether the microphone is to count as silent. It comes with every frame.
    MuteMicrophone(bool),
    /// Keep the visitor's voice from now on.
    StartTape,

    /// Record the story's lines that have this name in them, in place of any that are under way.
    /// Answer each with [`Input::NamedLine`](super::Input::NamedLine).
    RecordNamedLines(Arc<PlayableStory>, String),
    /// Change what is sounding.
    Sound(SoundOrder),

    /// Move the visitor through the room.
    Move(Motion),
    /// Caption the words of a turn that is not yet over.
    CaptionWords(String),
    /// Write this where the program's messages go.
    Print(String),

    /// Drop all that is kept or queued of the last visitor.
    ForgetVisitor,
    /// A visit could not be started, and the program should end with this error.
    Fail(anyhow::Error),
}
