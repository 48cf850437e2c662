//! What running behaviours share: who has which body, whose turn it is to talk, and the open question.

use super::{Frame, Ticket};
use crate::event::{Cause, Voice};
use crate::story::Story;
use crate::story::condition::Arguments;
use crate::units::{CharacterId, StepId, Time};

/// A suspended step resumes only after its resources have been free this long, so that a gap
/// between two steps of a stronger behaviour does not make it stutter.
const SETTLE: Time = Time::millis(500);
/// A visitor who talks or types without end holds the story up no longer than this.
const MOST_HOLD: Time = Time::millis(25_000);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Resource {
    Voice,
    Gaze,
    Face,
    Hands,
    Legs,
    /// Membership of a joint behaviour.
    Company,
}

impl Resource {
    pub const ALL: [Resource; 6] = [
        Self::Voice,
        Self::Gaze,
        Self::Face,
        Self::Hands,
        Self::Legs,
        Self::Company,
    ];

    pub fn bit(self) -> u8 {
        1 << self as u8
    }
}

/// A resource is held until a time, and its holder renews that every step. So a step that is
/// aborted or suspended needs to give nothing back: its leases lapse.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Lease {
    pub holder: Ticket,
    pub priority: i32,
    pub until: Time,
    pub strand: Option<Ticket>,
}

impl Lease {
    /// Whether this lease on company is a joint behaviour's. A character with a task holds their own.
    pub fn is_joint(&self) -> bool {
        self.strand != Some(self.holder)
    }
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct OpenQuestion {
    pub ticket: Ticket,
    pub step: StepId,
    pub arguments: Arguments,
    pub turn: u32,
    /// When the asking ended, if it has.
    pub asked: Option<Time>,
}

pub(crate) struct Board {
    leases: Vec<[Option<Lease>; 6]>,
    last_ticket: u32,
    /// Lines that were cut, with the number of words that got out, until their steps take note.
    cuts: Vec<(Ticket, usize)>,
    /// Only the tree with this turn may speak. The beat's is 0.
    pub turn: u32,
    pub voice: Voice,
    pub is_typing: bool,
    pub busy_since: Time,
    pub question: Option<OpenQuestion>,
    /// A question's ticket, and the index of its answer.
    pub answer: Option<(Ticket, usize)>,
    /// A second reply is waiting for the first to end, so no other line may start.
    pub owes_reply: bool,
    /// How many reactions there have been.
    pub reactions: u32,
    /// The story is behind its time, and leaves out what it can.
    pub is_hurried: bool,
    /// There is no time left for waiting or for being interrupted.
    pub is_closing: bool,
    pub bridges_used: Vec<bool>,
    /// When each step was last drawn by a `one of`.
    pub last_drawn: Vec<Option<Time>>,
    /// The strand whose conversation is being heard, and until when the others keep quiet.
    pub floor: Option<(Ticket, Time)>,
    /// For each character, whether they have been seen to start something since they last explained themselves.
    pub owes_reason: Vec<bool>,
    /// Whether the visitor has taken something out of their hands since they began to mend the plot.
    pub was_robbed: Vec<bool>,
    /// How many more nodes may run in this step.
    pub fuel: u32,
}

impl Board {
    pub fn new(story: &Story) -> Board {
        Board {
            leases: vec![[None; 6]; story.characters.len()],
            last_ticket: 0,
            cuts: Vec::new(),
            turn: 0,
            voice: Voice::Silent,
            is_typing: false,
            busy_since: Time::ZERO,
            question: None,
            answer: None,
            owes_reply: false,
            reactions: 0,
            is_hurried: false,
            is_closing: false,
            bridges_used: vec![false; story.bridges.len()],
            last_drawn: vec![None; story.steps.len()],
            floor: None,
            owes_reason: vec![false; story.characters.len()],
            was_robbed: vec![false; story.characters.len()],
            fuel: 0,
        }
    }

    pub fn ticket(&mut self) -> Ticket {
        self.last_ticket += 1;
        Ticket(self.last_ticket)
    }

    pub fn note_cut(&mut self, line: Ticket, words: usize) {
        self.cuts.push((line, words));
    }

    /// How many words got out, if this step's line was cut.
    pub fn last_cut(&mut self, line: Ticket) -> Option<usize> {
        let at = self.cuts.iter().rposition(|(ticket, _)| *ticket == line)?;
        Some(self.cuts.remove(at).1)
    }

    /// Whether the visitor is speaking, being recognised, or typing.
    pub fn visitor_is_busy(&self, now: Time) -> bool {
        (self.is_typing || self.voice != Voice::Silent)
            && now - self.busy_since < MOST_HOLD
            && !self.is_closing
    }

    pub fn may_speak(&self, frame: &Frame, now: Time) -> bool {
        let is_talked_over = self.voice == Voice::Sustained && self.visitor_is_busy(now);
        let gives_way = self.owes_reply && frame.cause != Cause::Reaction;
        frame.turn == self.turn && !is_talked_over && !gives_way
    }

    pub fn lease(&self, who: CharacterId, resource: Resource, now: Time) -> Option<Lease> {
        self.leases[who.index()][resource as usize].filter(|lease| now <= lease.until)
    }

    /// Whether `wish` could have the resource now. `was_suspended` makes it wait for a lull.
    pub fn is_available(
        &self,
        who: CharacterId,
        resource: Resource,
        wish: Lease,
        now: Time,
        was_suspended: bool,
    ) -> bool {
        self.leases[who.index()][resource as usize].is_none_or(|lease| {
            let lull = if was_suspended && lease.priority > wish.priority {
                SETTLE
            } else {
                Time::ZERO
            };
            lease.holder == wish.holder
                || lease.priority < wish.priority
                || now > lease.until + lull
        })
    }

    pub fn grant(&mut self, who: CharacterId, resource: Resource, lease: Lease) {
        self.leases[who.index()][resource as usize] = Some(lease);
    }

    /// Takes all of the resources or none.
    pub fn claim(
        &mut self,
        wanted: impl Iterator<Item = (CharacterId, Resource)> + Clone,
        wish: Lease,
        now: Time,
        was_suspended: bool,
    ) -> bool {
        let granted = wanted
            .clone()
            .all(|(who, resource)| self.is_available(who, resource, wish, now, was_suspended));
        if granted {
            wanted.for_each(|(who, resource)| self.grant(who, resource, wish));
        }
        granted
    }

    /// Lets the next step of a sequence have the resources within the same story step.
    pub fn release(&mut self, holder: Ticket, now: Time) {
        for lease in self
            .leases
            .iter_mut()
            .flatten()
            .flatten()
            .filter(|lease| lease.holder == holder)
        {
            lease.until = now - Time::STEP;
        }
    }
}
