//! Story time, and the identifiers of the things that a story declares.

use std::ops::{Add, AddAssign, Sub};

/// The length of one step of the story.
pub const STEP_SECONDS: f32 = 0.02;
const STEPS_PER_SECOND: u32 = 50;

/// A moment or a length of story time, counted in steps. Sums and differences saturate.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Time(pub(crate) u32);

impl Time {
    /// The start of the story, or no time at all.
    pub const ZERO: Time = Time(0);
    pub(crate) const STEP: Time = Time(1);

    pub(crate) const fn millis(millis: u32) -> Time {
        Time(millis * STEPS_PER_SECOND / 1000)
    }

    /// Rounds to the nearest step. Negative lengths become zero.
    pub fn from_seconds(seconds: f32) -> Time {
        Time((seconds * STEPS_PER_SECOND as f32).round() as u32)
    }

    /// The length, or the time since the story began.
    pub fn seconds(self) -> f32 {
        self.0 as f32 / STEPS_PER_SECOND as f32
    }

    /// Whether this moment is a whole number of periods into the story.
    pub(crate) fn is_every(self, period: Time) -> bool {
        self.0.is_multiple_of(period.0)
    }
}

impl Add for Time {
    type Output = Time;

    fn add(self, other: Time) -> Time {
        Time(self.0.saturating_add(other.0))
    }
}

impl AddAssign for Time {
    fn add_assign(&mut self, other: Time) {
        *self = *self + other;
    }
}

impl Sub for Time {
    type Output = Time;

    fn sub(self, other: Time) -> Time {
        Time(self.0.saturating_sub(other.0))
    }
}

/// Written as seconds.
impl serde::Serialize for Time {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_f64(f64::from(self.0) / f64::from(STEPS_PER_SECOND))
    }
}

macro_rules! identifiers {
    ($($(#[$doc:meta])* $visibility:vis $name:ident),* $(,)?) => {$(
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
        $visibility struct $name(u32);

        impl $name {
            /// Its place in the story's list of such things, and in any list that runs beside that.
            $visibility fn index(self) -> usize {
                self.0 as usize
            }
        }

        impl From<usize> for $name {
            fn from(index: usize) -> Self {
                Self(index as u32)
            }
        }
    )*};
}

identifiers!(
    /// One of a story's cast, in the order of their declaration.
    pub CharacterId,
    /// A room, an opening or a named piece of a story's set.
    pub ThingId,
    /// One of a story's lines of dialogue.
    pub LineId,
    /// One of a story's groups of example sentences.
    pub PromptId,
    pub(crate) ActId,
    pub(crate) BeatId,
    /// Counted within its beat.
    pub(crate) ClosingId,
    pub(crate) ContextId,
    pub(crate) FactId,
    pub(crate) FieldId,
    pub(crate) GoalId,
    pub(crate) MapId,
    pub(crate) MixinId,
    pub(crate) QualityId,
    pub(crate) SceneId,
    pub(crate) StepId,
    pub(crate) TopicId,
    pub(crate) TraitId,
    pub(crate) ValueId,
);

/// Tells one run of a step from every other in a visit.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct RunId(pub(crate) u32);

/// Which tree of steps may speak: the beat's, or one of the reactions over it. Later ones are greater.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Turn(pub(crate) u32);

impl Turn {
    /// The turn of the beat, and of the roles. Reactions count from 1.
    pub const BEAT: Turn = Turn(0);
}
