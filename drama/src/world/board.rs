//! What running behaviours share: who has which body, whose turn it is to talk, and the open question.

use crate::event::{Cause, Voice};
use crate::story::{Arguments, Resource, Story};
use crate::units::{CharacterId, RunId, StepId, Time, Turn};

/// A suspended step resumes only after its resources have been free this long, so that a gap
/// between two steps of a stronger behaviour does not make it stutter.
const RESUMING_LULL: Time = Time::millis(500);
/// A visitor who talks or types without end holds the story up no longer than this.
const LONGEST_INTERRUPTION: Time = Time::millis(25_000);

/// A resource is held until a time, and its holder renews that every step. So a step that is
/// aborted or suspended needs to give nothing back: its leases lapse.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Lease {
    pub holder: RunId,
    pub priority: i32,
    pub until: Time,
    /// The thread of action that the holder is part of.
    pub strand: Option<RunId>,
}

impl Lease {
    /// Whether it keeps another step from having its resource.
    fn blocks(&self, wanted: &Lease, now: Time, was_suspended: bool) -> bool {
        let mut until = self.until;
        if was_suspended && self.priority > wanted.priority {
            until += RESUMING_LULL;
        }
        self.holder != wanted.holder && self.priority >= wanted.priority && now <= until
    }
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct OpenQuestion {
    pub run: RunId,
    pub step: StepId,
    pub arguments: Arguments,
    pub turn: Turn,
    /// When the asking ended, if it has.
    pub asked: Option<Time>,
}

/// An answer that its question has yet to take note of.
#[derive(Clone, Copy, Debug)]
pub(crate) struct GivenAnswer {
    pub question: RunId,
    /// Its place among the question's answers.
    pub index: usize,
}

/// The strand whose conversation is being heard, and until when the others keep quiet.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Floor {
    pub strand: RunId,
    pub until: Time,
}

/// A line that was cut, until its step takes note.
struct Cut {
    line: RunId,
    words_said: usize,
}

pub(crate) struct Board {
    /// For each character.
    leases: Vec<[Option<Lease>; Resource::ALL.len()]>,
    last_run: u32,
    cuts: Vec<Cut>,
    /// Only the tree with this turn may speak.
    pub turn: Turn,
    /// The turn of the latest reaction that was started.
    pub latest_turn: Turn,
    pub voice: Voice,
    pub is_typing: bool,
    /// When the visitor began to speak or type.
    pub busy_since: Time,
    pub question: Option<OpenQuestion>,
    pub answer: Option<GivenAnswer>,
    /// A second reply is waiting for the first to end, so no other line may start.
    pub owes_reply: bool,
    /// The story is behind its time, and leaves out what it can.
    pub is_hurried: bool,
    /// There is no time left for waiting or for being interrupted.
    pub is_closing: bool,
    pub bridges_used: Vec<bool>,
    /// When each step was last drawn by a `one of`.
    pub last_drawn: Vec<Option<Time>>,
    pub floor: Option<Floor>,
    /// How many more nodes may run in this step.
    pub fuel: u32,
}

impl Board {
    pub fn new(story: &Story) -> Board {
        Board {
            leases: vec![Default::default(); story.characters.len()],
            last_run: 0,
            cuts: Vec::new(),
            turn: Turn::BEAT,
            latest_turn: Turn::BEAT,
            voice: Voice::Silent,
            is_typing: false,
            busy_since: Time::ZERO,
            question: None,
            answer: None,
            owes_reply: false,
            is_hurried: false,
            is_closing: false,
            bridges_used: vec![false; story.bridges.len()],
            last_drawn: vec![None; story.steps.len()],
            floor: None,
            fuel: 0,
        }
    }

    pub fn new_run(&mut self) -> RunId {
        self.last_run += 1;
        RunId(self.last_run)
    }

    /// The turn for a new reaction, which comes before all that are playing.
    pub fn new_turn(&mut self) -> Turn {
        self.latest_turn.0 += 1;
        self.latest_turn
    }

    pub fn note_cut(&mut self, line: RunId, words_said: usize) {
        self.cuts.push(Cut { line, words_said });
    }

    /// How many words got out, if this step's line was cut.
    pub fn take_cut(&mut self, line: RunId) -> Option<usize> {
        let index = self.cuts.iter().rposition(|cut| cut.line == line)?;
        Some(self.cuts.remove(index).words_said)
    }

    /// Whether the visitor is speaking, being recognised, or typing.
    pub fn visitor_is_busy(&self, now: Time) -> bool {
        let is_saying = self.is_typing || self.voice != Voice::Silent;
        is_saying && now - self.busy_since < LONGEST_INTERRUPTION && !self.is_closing
    }

    /// Whether the visitor has been speaking for long enough that the characters stop.
    pub fn visitor_is_talking(&self, now: Time) -> bool {
        self.voice == Voice::Sustained && self.visitor_is_busy(now)
    }

    pub fn may_speak(&self, turn: Turn, cause: Cause, now: Time) -> bool {
        let gives_way = self.owes_reply && cause != Cause::Reaction;
        turn == self.turn && !self.visitor_is_talking(now) && !gives_way
    }

    /// The live lease on a resource.
    pub fn lease(&self, who: CharacterId, resource: Resource, now: Time) -> Option<Lease> {
        self.leases[who.index()][resource as usize].filter(|lease| now <= lease.until)
    }

    /// The lease of the joint behaviour that someone is in. A character with a task holds their own
    /// company, which does not count.
    pub fn joint_lease(&self, who: CharacterId, now: Time) -> Option<Lease> {
        let lease = self.lease(who, Resource::Company, now)?;
        (lease.strand != Some(lease.holder)).then_some(lease)
    }

    pub fn grant(&mut self, who: CharacterId, resource: Resource, lease: Lease) {
        self.leases[who.index()][resource as usize] = Some(lease);
    }

    /// Takes all of the resources or none, and says which. A step that `was_suspended` waits for a lull.
    pub fn claim(
        &mut self,
        wanted: impl IntoIterator<Item = (CharacterId, Resource)> + Clone,
        lease: Lease,
        now: Time,
        was_suspended: bool,
    ) -> bool {
        for (who, resource) in wanted.clone() {
            let held = self.leases[who.index()][resource as usize];
            if held.is_some_and(|held| held.blocks(&lease, now, was_suspended)) {
                return false;
            }
        }
        for (who, resource) in wanted {
            self.grant(who, resource, lease);
        }
        true
    }

    /// Lets the next step of a sequence have the resources within the same story step.
    pub fn release(&mut self, holder: RunId, now: Time) {
        for lease in self.leases.iter_mut().flatten().flatten() {
            if lease.holder == holder {
                lease.until = now - Time::STEP;
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const ENDS: Time = Time(100);

    fn lease(holder: u32, priority: i32) -> Lease {
        Lease {
            holder: RunId(holder),
            priority,
            until: ENDS,
            strand: None,
        }
    }

    #[test]
    fn only_its_holder_or_a_higher_priority_takes_a_live_lease() {
        let held = lease(1, 5);
        assert!(held.blocks(&lease(2, 5), ENDS, false));
        assert!(!held.blocks(&lease(2, 6), ENDS, false));
        assert!(!held.blocks(&lease(1, 0), ENDS, false));
    }

    #[test]
    fn a_suspended_step_waits_for_a_lull() {
        let held = lease(1, 5);
        let weaker = lease(2, 0);
        assert!(!held.blocks(&weaker, ENDS + Time::STEP, false));
        assert!(held.blocks(&weaker, ENDS + RESUMING_LULL, true));
        assert!(!held.blocks(&weaker, ENDS + RESUMING_LULL + Time::STEP, true));
    }
}
