//! All that can happen to a session.

use std::sync::Arc;

use anyhow::Result;
use nightcap_drama::{Act, LineId, Options, Perception, ScriptAction, Voice};
use nightcap_playable::names::Names;
use nightcap_playable::story::PlayableStory;

use super::live_visit::{NamedTake, Steering};
use super::reading::Reading;
use super::replay::Replayed;
use crate::health::Report;

/// One thing that happened. The story itself moves only on [`Input::Frame`].
pub enum Input {
    /// Time has passed.
    Frame {
        /// Since the last frame, by the clock.
        seconds: f32,
        /// Who moves the visitor's head.
        steering: Steering,
    },

    /// The visitor's head moved, or their hand did something to a thing.
    Perceived(Perception),
    /// The visitor made a sign or touched someone, as far as tracking can tell.
    Gesture(Act),
    /// A simulated visitor does this, as a script would have them.
    Scripted(ScriptAction),
    /// The visitor edits or ends the line that they are typing.
    Key(TextKey),
    /// A whole line, from an input that has no single keys.
    Line(String),
    /// The visitor pressed the button at this place in the menu.
    Picked(usize),
    /// The visitor asks for something.
    Request(Request),
    /// Any key or movement of the mouse, which shows that someone is at the window.
    Activity,
    /// Whether the headset is on someone's head.
    Presence(Presence),
    /// Whether the button for push-to-talk is down.
    TalkButton(bool),

    /// The microphone hears the visitor start, go on or stop.
    Voice(Voice),
    /// What the recogniser has made of a turn that is not yet over.
    WordsSoFar(String),
    /// Words have been understood.
    Understood(Reading),
    /// A line with the visitor's name in it has been recorded.
    NamedLine(LineId, NamedTake),
    /// A device has failed or come back, or has something to say.
    Report(Report),
    /// The story's files were saved, and compile to this.
    StoryEdited(Result<Arc<PlayableStory>>),
    /// The answer to [`Effect::Replay`](super::Effect::Replay).
    Replayed(Box<Replayed>),

    /// An order from whoever runs the station.
    Control(Control),
}

/// What staff, or a kiosk's cycle, can have a session do.
pub enum Control {
    /// Forgets the visitor, and plays the story to nobody.
    Attract(Options),
    /// Forgets the visitor, and asks a new one what the options leave open.
    Welcome(Options, Names),
    /// Starts the story with the hallway's answers so far.
    SkipHallway,
    /// Stops the story's clock and its sound.
    Pause,
    /// Ends a pause.
    Resume,
    /// Lets a play go on that is holding for a visitor in distress.
    ReleaseHold,
    /// Sends the story to the ending that it has earned so far.
    WrapUp,
    /// Measures the visitor again, and puts them back where the play is.
    Recentre,
    /// Sets the volume. 1 is the usual one.
    Volume(f32),
    /// Turns the visitor's captions on or off.
    Captions(bool),
    /// Says whether the visitor sits.
    Seated(bool),
    /// A headset has turned up, and takes over from the window.
    MoveToHeadset,
}

/// Whether anyone is at the station.
#[derive(Clone, Copy, PartialEq)]
pub enum Presence {
    /// Someone is.
    Present,
    /// The headset is off or lost, or the window has been left alone.
    Absent,
}

/// A key that works on the line being typed.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum TextKey {
    /// Adds a character.
    Character(char),
    /// Removes the last one.
    Backspace,
    /// Says the line, or does it if it starts with a slash.
    Enter,
}

/// What a session cannot grant by itself. It stands until the session's owner sees to it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Request {
    /// To start a visit.
    Begin,
    /// To end this visit.
    Leave,
    /// To end the program: the window was closed, or the headset's runtime said so.
    Quit,
}
