//! Looks ahead at a step, to tell whether playing it would repeat a line, and who would speak.

use crate::story::Story;
use crate::story::behaviour::{Order, Step};
use crate::story::condition::{Arguments, bind};
use crate::units::{CharacterId, StepId};
use crate::world::World;

/// Goals are followed this many calls deep.
const MOST_CALLS: u32 = 3;

pub(crate) struct Lookahead<'a> {
    pub story: &'a Story,
    pub world: &'a World,
}

impl Lookahead<'_> {
    /// Whether the step can be played without a line that the visitor has heard.
    pub fn is_fresh(&self, step: StepId, arguments: &Arguments) -> bool {
        self.within(step, arguments, MOST_CALLS)
    }

    /// Whether it is an `if` that would play nothing.
    pub fn is_barred(&self, step: StepId, arguments: &Arguments) -> bool {
        matches!(self.story.step(step), Step::If(test, _, None) if !self.world.holds(self.story, test, arguments))
    }

    /// Whether the step's first line can be this character's.
    pub fn may_open_with(&self, who: CharacterId, step: StepId, arguments: &Arguments) -> bool {
        self.opens_with(who, step, arguments, MOST_CALLS) == Some(true)
    }

    /// `None` for a step with no line.
    fn opens_with(
        &self,
        who: CharacterId,
        step: StepId,
        arguments: &Arguments,
        calls: u32,
    ) -> Option<bool> {
        let Lookahead { story, world } = *self;
        let opens = |step: &StepId| self.opens_with(who, *step, arguments, calls);
        match story.step(step) {
            Step::Speak(speak) => Some(speak.who.character(arguments) == Some(who)),
            Step::Block(Order::OneOf, steps) => steps.iter().filter_map(opens).max(),
            Step::Block(_, steps) => steps.iter().find_map(opens),
            Step::If(test, then, _) if world.holds(story, test, arguments) => opens(then),
            Step::If(_, _, otherwise) => opens(otherwise.as_ref()?),
            Step::Spare(step) | Step::Guarded(_, step) => opens(step),
            Step::Question(question) => opens(&question.ask),
            Step::Call(goal, terms) if calls > 0 => {
                let inner = bind(terms, arguments);
                let behaviours = story.goals[goal.index()].behaviours.iter();
                let able = behaviours
                    .filter(|behaviour| world.holds(story, &behaviour.precondition, &inner));
                able.filter_map(|way| self.opens_with(who, way.body, &inner, calls - 1))
                    .max()
            }
            _ => None,
        }
    }

    fn within(&self, step: StepId, arguments: &Arguments, calls: u32) -> bool {
        let Lookahead { story, world } = *self;
        let is_fresh = |step: &StepId| self.within(*step, arguments, calls);
        match story.step(step) {
            Step::Speak(speak) => speak
                .who
                .character(arguments)
                .is_none_or(|who| !world.heard[speak.wording.for_speaker(who).index()]),
            Step::Block(Order::OneOf, steps) => {
                let mut open = steps
                    .iter()
                    .filter(|step| !self.is_barred(**step, arguments))
                    .peekable();
                open.peek().is_none() || open.any(is_fresh)
            }
            Step::Block(_, steps) => steps.iter().all(is_fresh),
            Step::If(test, then, _) if world.holds(story, test, arguments) => is_fresh(then),
            Step::If(_, _, otherwise) => otherwise.iter().all(is_fresh),
            Step::Spare(step) | Step::Guarded(_, step) => is_fresh(step),
            Step::Question(question) => is_fresh(&question.ask),
            Step::Call(goal, terms) if calls > 0 => {
                let inner = bind(terms, arguments);
                let behaviours = story.goals[goal.index()].behaviours.iter();
                let able = behaviours
                    .filter(|behaviour| world.holds(story, &behaviour.precondition, &inner));
                let best = able
                    .map(|way| (way.specificity, self.within(way.body, &inner, calls - 1)))
                    .max();
                best.is_none_or(|(_, is_fresh)| is_fresh)
            }
            _ => true,
        }
    }
}
