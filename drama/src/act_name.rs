//! The names of discourse acts: those that the engine knows, and those that a story declares.

use std::fmt;
use std::sync::Arc;

use serde::{Serialize, Serializer};

macro_rules! act_names {
    ($($(#[$doc:meta])* $variant:ident = $word:literal,)*) => {
        /// What a visitor does by speaking or moving. It means the same in every story.
        #[derive(Clone, Debug, PartialEq, Eq, Hash)]
        pub enum ActName {
            $($(#[$doc])* $variant,)*
            /// Declared by a story with `act` or `sense`. The engine attaches no meaning to it.
            Custom(CustomAct),
        }

        impl ActName {
            const KNOWN: &[ActName] = &[$(ActName::$variant),*];

            /// Reads the word that stories, scripts and events use. Any unknown word is a custom act.
            pub fn from_word(word: &str) -> ActName {
                match word {
                    $($word => ActName::$variant,)*
                    _ => ActName::Custom(CustomAct(word.into())),
                }
            }

            /// The word that stories, scripts and events use.
            pub fn word(&self) -> &str {
                match self {
                    $(ActName::$variant => $word,)*
                    ActName::Custom(CustomAct(word)) => word,
                }
            }
        }
    };
}

act_names! {
    /// Says yes, or nods.
    Agree = "agree",
    /// Says no, or shakes their head.
    Disagree = "disagree",
    /// Answers with neither yes nor no.
    Maybe = "maybe",
    /// Is puzzled. With the field `kind=repeat`, asks to hear a line again.
    DontUnderstand = "dont_understand",
    /// Shows gratitude to someone.
    Thank = "thank",
    /// Says sorry.
    Apologize = "apologize",
    /// Says hello, or waves.
    Greet = "greet",
    /// Takes their leave.
    Goodbye = "goodbye",
    /// Calls to someone, and says no more.
    GetAttention = "get_attention",
    /// Puts a question.
    Ask = "ask",
    /// Mentions a topic, or points at a thing.
    ReferTo = "refer_to",
    /// Speaks well of someone or something.
    Praise = "praise",
    /// Finds fault with someone or something.
    Criticize = "criticize",
    /// Takes someone's side.
    Ally = "ally",
    /// Takes the side against someone.
    Oppose = "oppose",
    /// Makes an advance.
    Flirt = "flirt",
    /// Tries to calm someone.
    Pacify = "pacify",
    /// Tries to anger someone.
    Provoke = "provoke",
    /// Raises something private.
    Intimate = "intimate",
    /// Passes a verdict on what someone is like.
    Judgment = "judgment",
    /// Proposes what someone might do.
    Suggestion = "suggestion",
    /// Puts pressure on someone.
    Manipulation = "manipulation",
    /// Says something that is not meant seriously.
    Joke = "joke",
    /// Says or does what no host would put up with.
    Inappropriate = "inappropriate",
    /// Exclaims in delight.
    PositiveExclaim = "positive_exclaim",
    /// Exclaims in dismay.
    NegativeExclaim = "negative_exclaim",
    /// Shows that they are glad.
    ExpressHappy = "express_happy",
    /// Shows that they are unhappy.
    ExpressSad = "express_sad",
    /// Shows that they are cross.
    ExpressAngry = "express_angry",
    /// Laughs.
    ExpressLaugh = "express_laugh",
    /// As a spectator, puts a thought into a character's head.
    Advise = "advise",
    /// As a director, turns one of the story's dials.
    Direct = "direct",
    /// Asks a character to do something that the staging can do.
    Request = "request",
    /// Is in real trouble, outside the fiction.
    Distress = "distress",
    /// Speaks of a loss of their own.
    Grief = "grief",
    /// Says that they are a child.
    UnderAge = "under_age",
    /// Puts their arms round someone.
    Hug = "hug",
    /// Lays a hand on someone's shoulder.
    Comfort = "comfort",
    /// Brings their face to someone's.
    Kiss = "kiss",
    /// Keeps close to one character.
    PhysicallyFavor = "physically_favor",
    /// Walks off from the conversation.
    WanderAway = "wander_away",
    /// Raps on a door.
    Knock = "knock",
    /// Picks a prop up.
    Take = "take",
    /// Sets a prop down.
    Put = "put",
    /// Hands a prop to someone.
    Give = "give",
    /// Sips from a cup that they hold.
    Drink = "drink",
    /// Sends a prop flying.
    Throw = "throw",
    /// Asked during a hold, says that they are not in trouble.
    AllRight = "all_right",
}

/// The word for an act that the engine does not know. [`ActName::from_word`] makes it.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct CustomAct(Arc<str>);

/// How an act feels to the one whom it is for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Warmth {
    /// It pleases them.
    Friendly,
    /// It neither pleases nor hurts.
    Indifferent,
    /// It hurts them.
    Hostile,
}

impl Warmth {
    /// Whether one is friendly and the other hostile.
    pub fn is_opposite_of(self, other: Warmth) -> bool {
        self != other && self != Warmth::Indifferent && other != Warmth::Indifferent
    }
}

impl ActName {
    /// The acts that every story has without declaring them. Only the story of care needs
    /// `all_right`, and declares it.
    pub(crate) fn built_in() -> impl Iterator<Item = &'static ActName> {
        ActName::KNOWN
            .iter()
            .filter(|name| **name != ActName::AllRight)
    }

    /// How the act feels to its target.
    pub fn warmth(&self) -> Warmth {
        use ActName::*;
        match self {
            Agree | Thank | Greet | Praise | Ally | Flirt | Pacify | PositiveExclaim
            | ExpressHappy | ExpressLaugh | Hug | Comfort => Warmth::Friendly,
            Disagree | Criticize | Oppose | Provoke | Inappropriate | ExpressAngry | Judgment => {
                Warmth::Hostile
            }
            _ => Warmth::Indifferent,
        }
    }

    /// Whether it is a yes, a no or a maybe.
    pub fn is_answer(&self) -> bool {
        matches!(self, ActName::Agree | ActName::Disagree | ActName::Maybe)
    }

    /// Whether it only points at something or asks for it.
    pub fn is_neutral(&self) -> bool {
        use ActName::*;
        matches!(self, ReferTo | Ask | GetAttention | Request)
    }

    /// Whether it is always about someone, even when nobody is named.
    pub fn is_personal(&self) -> bool {
        use ActName::*;
        matches!(
            self,
            Praise
                | Criticize
                | Ally
                | Oppose
                | Flirt
                | Pacify
                | Provoke
                | Judgment
                | Thank
                | Hug
                | Comfort
                | Kiss
        )
    }

    /// Whether it tells of the real visitor's welfare or age, and not of the fiction.
    pub fn is_about_welfare(&self) -> bool {
        matches!(self, ActName::Distress | ActName::Grief | ActName::UnderAge)
    }
}

impl fmt::Display for ActName {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.pad(self.word())
    }
}

impl Serialize for ActName {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(self.word())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_known_act_is_read_back_from_its_word() {
        for name in ActName::KNOWN {
            assert_eq!(ActName::from_word(name.word()), *name);
        }
    }

    #[test]
    fn a_custom_act_keeps_its_word_and_means_nothing_to_the_engine() {
        let hum = ActName::from_word("hum");
        assert_eq!(hum.word(), "hum");
        assert_eq!(hum.warmth(), Warmth::Indifferent);
        assert!(!hum.is_neutral() && !hum.is_personal());
    }
}
