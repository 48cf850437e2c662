//! The closed vocabulary of staging: what a face, an arm, a voice, a light or a camera can be told.

use serde::Serialize;

use crate::units::Time;

macro_rules! vocabulary {
    ($(#[$doc:meta])* $name:ident { $($variant:ident = $word:literal $(| $other:literal)*),* $(,)? }) => {
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
        pub enum $name { $(
                #[doc = concat!("Written `", $word, "` in stories and events.")]
                #[serde(rename = $word)]
                $variant
            ),* }

        impl $name {
            /// Every one, in the order of declaration.
            pub const ALL: &[$name] = &[$($name::$variant),*];

            /// The word for it in a story.
            pub fn word(self) -> &'static str {
                match self { $($name::$variant => $word),* }
            }

            /// Reads its word, or another form of that word that stories may use.
            pub fn from_word(word: &str) -> Option<$name> {
                match word { $($word $(| $other)* => Some($name::$variant),)* _ => None }
            }

            /// The main word of each, for listing in messages.
            pub fn words() -> impl Iterator<Item = &'static str> {
                Self::ALL.iter().map(|item| item.word())
            }
        }
    };
}

vocabulary! {
    /// A look on a face. The renderer has a pose for each.
    Expression {
        Neutral = "neutral", Smile = "smile" | "smiling", Warm = "warm", Amused = "amused",
        Polite = "polite", Wry = "wry", Attentive = "attentive", Puzzled = "puzzled",
        Surprised = "surprised", Stunned = "stunned", Wary = "wary", Worried = "worried",
        Embarrassed = "embarrassed", Hurt = "hurt", Sad = "sad", Tired = "tired",
        Annoyed = "annoyed", Angry = "angry", Scornful = "scornful", Disgusted = "disgusted",
        Afraid = "afraid",
    }
}

vocabulary! {
    /// A movement of the arms or the head. The head's come first.
    Gesture {
        Nod = "nod" | "nods", ShakeHead = "shake_head", TiltHead = "tilt_head", BowHead = "bow_head",
        ChinUp = "chin_up", EyeRoll = "eye_roll", Sigh = "sigh" | "sighs", Laugh = "laugh" | "laughs",
        Shrug = "shrug" | "shrugs", Point = "point" | "points", Wave = "wave" | "waves",
        Beckon = "beckon" | "beckons", Welcome = "welcome", Offer = "offer", Explain = "explain",
        Plead = "plead" | "pleads", Dismiss = "dismiss", Halt = "halt", CalmDown = "calm_down",
        Chop = "chop", RaiseFinger = "raise_finger", RaiseGlass = "raise_glass",
        ThrowUpHands = "throw_up_hands", Sweep = "sweep", CrossArms = "cross_arms",
        HandsOnHips = "hands_on_hips", ClaspHands = "clasp_hands", HandToBrow = "hand_to_brow",
        HandToChest = "hand_to_chest", HandToChin = "hand_to_chin", HandToMouth = "hand_to_mouth",
        RubNeck = "rub_neck", HoldArm = "hold_arm", Fists = "fists", Recoil = "recoil" | "recoils",
        Embrace = "embrace", Stiffen = "stiffen" | "stiffens", PullAway = "pull_away", ToEar = "to_ear",
    }
}

impl Gesture {
    /// Whether it leaves the arms free.
    pub fn is_of_the_head(self) -> bool {
        self as u8 <= Gesture::Laugh as u8
    }
}

vocabulary! {
    /// An adverb. It shapes the voice, the walk and the gestures of one step.
    Manner {
        Plainly = "plainly", Slowly = "slowly" | "slow", Quickly = "quickly" | "quick",
        Quietly = "quietly" | "quiet", Loudly = "loudly" | "loud", Angrily = "angrily",
        Gently = "gently" | "gentle", Brightly = "brightly" | "bright", Coldly = "coldly" | "cold",
        Wearily = "wearily" | "weary", Dryly = "dryly" | "dry", Nervously = "nervously" | "nervous",
    }
}

impl Manner {
    /// How fast, where 1 is plain.
    pub fn pace(self) -> f32 {
        match self {
            Manner::Slowly => 0.86,
            Manner::Wearily | Manner::Gently => 0.91,
            Manner::Quietly | Manner::Coldly | Manner::Dryly => 0.95,
            Manner::Plainly | Manner::Loudly => 1.0,
            Manner::Brightly | Manner::Angrily => 1.06,
            Manner::Quickly | Manner::Nervously => 1.13,
        }
    }

    /// How loud or large, where 1 is plain.
    pub fn force(self) -> f32 {
        match self {
            Manner::Quietly => 0.6,
            Manner::Gently | Manner::Wearily => 0.75,
            Manner::Coldly | Manner::Dryly | Manner::Nervously | Manner::Slowly => 0.9,
            Manner::Plainly | Manner::Quickly => 1.0,
            Manner::Brightly => 1.15,
            Manner::Angrily | Manner::Loudly => 1.4,
        }
    }
}

vocabulary! {
    /// A physical action that takes time, and can fail.
    Verb {
        Go = "go", Turn = "turn", Block = "block", StepBack = "step_back", Take = "take", Put = "put",
        Give = "give", Open = "open", Close = "close", Pour = "pour", Drink = "drink", Sit = "sit",
        Stand = "stand", Hug = "hug", Comfort = "comfort",
    }
}

impl Verb {
    /// How long it takes, once the actor is in place.
    pub(crate) fn length(self) -> Time {
        Time::millis(match self {
            Verb::Go | Verb::Turn | Verb::Block | Verb::StepBack => 0,
            Verb::Sit | Verb::Stand => 1100,
            Verb::Take | Verb::Put | Verb::Open | Verb::Close => 1400,
            Verb::Give => 1600,
            Verb::Drink | Verb::Comfort => 2200,
            Verb::Hug => 2600,
            Verb::Pour => 3600,
        })
    }

    pub(crate) fn needs_legs(self) -> bool {
        self != Verb::Drink
    }

    pub(crate) fn needs_hands(self) -> bool {
        !matches!(
            self,
            Verb::Go | Verb::Turn | Verb::Block | Verb::StepBack | Verb::Sit | Verb::Stand
        )
    }
}

vocabulary! {
    /// The mood of the lighting.
    Light { Normal = "normal", Warm = "warm", Cold = "cold", Dim = "dim", Stark = "stark" }
}

vocabulary! {
    /// A framing that the story asks for. It is given out as an event, and never moves the visitor's view.
    Shot { Wide = "wide", Pair = "two_shot", CloseUp = "close_up", HighAngle = "high_angle" }
}

vocabulary! {
    /// A sound effect that a story can cue.
    Sound { Knock = "knock", Phone = "phone", Clink = "clink" }
}

vocabulary! {
    /// The part that the visitor plays. Only a guest can be seen.
    Role { Guest = "guest", Spectator = "spectator", Director = "director" }
}

/// What a face shows: one expression, or two mixed.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Face {
    /// The expression that leads.
    pub main: Expression,
    /// A second that is blended with it.
    pub mixed: Option<Expression>,
    /// From 0 to 1.
    pub strength: f32,
}

impl Face {
    pub(crate) const PLAIN_STRENGTH: f32 = 0.75;

    /// One expression, at the strength that it has when a story gives none.
    pub const fn of(main: Expression) -> Face {
        Face {
            main,
            mixed: None,
            strength: Face::PLAIN_STRENGTH,
        }
    }
}
