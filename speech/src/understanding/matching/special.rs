//! The word classes that the program itself consults, where a story or its library defines them.

macro_rules! special_classes {
    ($($(#[$doc:meta])* $variant:ident = $name:literal,)*) => {
        /// A word class that the program knows by name. One that is not defined matches nothing.
        #[derive(Clone, Copy, PartialEq)]
        pub enum Special {
            $($(#[$doc])* $variant,)*
        }

        impl Special {
            /// What stories call each, in the order of the variants.
            pub(super) const NAMES: &[&str] = &[$($name),*];
        }
    };
}

special_classes! {
    /// "Um". It is taken out before the rules see the words.
    Filler = "filler",
    /// "But". It ends a sentence, and what follows it counts for more.
    Conjunction = "conjunction",
    /// "I mean", in the middle of an utterance.
    Correction = "correction",
    /// "Not", "never".
    Negator = "negator",
    /// A phrase whose negator negates nothing: "why not".
    NotNegation = "not_negation",
    /// A phrase in which a name is a plain word: "a rose".
    NotAName = "not_a_name",
    /// Words for the visitor.
    I = "i_words",
    /// Words for the character who is spoken to.
    You = "you_words",
    /// Words for the only "she" of the cast.
    She = "she_words",
    /// Words for the only "he" of the cast.
    He = "he_words",
    /// Words for the current topic.
    It = "it_words",
    /// Words for what the visitor holds or looks at.
    That = "that_words",
    /// An ending after which more must come.
    Unfinished = "unfinished",
    /// A listener's murmur: "mm-hm".
    Backchannel = "backchannel",
    /// "Oh", "sorry": what may stand before the name of someone who is called.
    Opener = "opener",
    /// "My sister is": what follows is not about the visitor.
    SomeoneElseIs = "someone_else_is",
    /// The forms of "to be".
    Copula = "copula",
    /// A word after which a name is spoken of, and not to.
    BeforeAName = "before_a_name",
    /// "Why", "who".
    QuestionWord = "wh",
    /// A yes, no or maybe that means the same after any question.
    PlainAnswer = "plain_answer",
    /// A yes that stands apart at the start of an answer.
    OpeningYes = "opening_yes",
    /// A no that does.
    OpeningNo = "opening_no",
    /// "If", "as long as".
    Proviso = "proviso",
    /// The start of the question in "yes, but why?".
    TackedOnQuestion = "tacked_on_question",
    /// "And", "by the way": what joins such a question on.
    Joiner = "joiner",
    /// "I take that back".
    Retraction = "retraction",
    /// "No, I meant", which takes an answer back only if a new one follows.
    SecondThought = "second_thought",
    /// What may stand round an option's name in a plain choice.
    Choosing = "choosing_words",
    /// "Anything but", which rules out the option after it.
    PassedOver = "passed_over",
    /// "The first one".
    First = "first_option",
    /// "The second one".
    Second = "second_option",
    /// "The third one".
    Third = "third_option",
    /// "The last one".
    Last = "last_option",
    /// Any option would do.
    Either = "either_option",
    /// All the options are wanted.
    Both = "both_options",
    /// No option is wanted.
    Neither = "neither_option",
}
