//! Remembers the last misunderstanding, so that the visitor's next words can settle it.

use crate::act::Act;
use crate::conversation::{Polarity, Utterance};
use crate::units::{RunId, StepId, Time};
use crate::world::World;

/// For how long a yes confirms what a character has asked back about.
const DOUBT_LASTS: Time = Time::millis(15_000);

/// Words that a character has asked back about.
struct Doubt {
    utterance: Utterance,
    until: Time,
}

#[derive(Default)]
pub(super) struct Repair {
    doubt: Option<Doubt>,
    /// The last question about which anyone asked back.
    clarified: Option<RunId>,
    /// The last line that was said again on request.
    repeated: Option<StepId>,
}

impl Repair {
    /// A character has named their guess at these words.
    pub fn doubt(&mut self, utterance: Utterance, now: Time) {
        self.doubt = Some(Doubt {
            utterance,
            until: now + DOUBT_LASTS,
        });
    }

    /// Whether a character is waiting to hear if they have guessed right.
    pub fn is_in_doubt(&self, now: Time) -> bool {
        self.doubt.as_ref().is_some_and(|doubt| now <= doubt.until)
    }

    /// Asking back once about a question is enough. This counts as that once.
    pub fn may_clarify(&mut self, question: RunId) -> bool {
        self.clarified.replace(question) != Some(question)
    }

    /// A second "what?" is left to the story. This counts as the first.
    pub fn may_repeat(&mut self, line: StepId) -> bool {
        self.repeated.replace(line) != Some(line)
    }

    /// What the visitor means by their reply to a guess: a yes means what was guessed, and a no asks for
    /// the open question again.
    pub fn settle(&mut self, reply: Utterance, world: &World) -> Utterance {
        let doubt = self.doubt.take().filter(|doubt| world.now <= doubt.until);
        let (Some(doubt), Some(polarity), None) = (doubt, reply.polarity(), &reply.choice) else {
            return reply;
        };
        if polarity == Polarity::Yes {
            Utterance {
                text: reply.text,
                ..doubt.utterance.confirmed()
            }
        } else if !reply.prompts.is_empty() {
            Utterance {
                acts: Vec::new(),
                ..reply
            }
        } else if world.board.question.is_some() {
            Utterance::of(&reply.text, vec![Act::say_again()])
        } else {
            Utterance::of(&reply.text, Vec::new())
        }
    }
}
