//! Looks ahead at a step, to tell whether playing it would repeat a line, and who would speak.

use crate::story::{Arguments, Behaviour, Order, Step, Story, bind};
use crate::units::{CharacterId, GoalId, StepId};
use crate::world::World;

/// Goals are followed this many calls deep.
const MOST_CALLS: u32 = 3;

#[derive(Clone, Copy)]
pub(crate) struct Lookahead<'a> {
    story: &'a Story,
    world: &'a World,
    calls_left: u32,
}

impl<'a> Lookahead<'a> {
    pub fn new(story: &'a Story, world: &'a World) -> Lookahead<'a> {
        Lookahead {
            story,
            world,
            calls_left: MOST_CALLS,
        }
    }

    fn inside_call(self) -> Option<Lookahead<'a>> {
        let calls_left = self.calls_left.checked_sub(1)?;
        Some(Lookahead { calls_left, ..self })
    }

    fn able_behaviours(
        self,
        goal: GoalId,
        arguments: &Arguments,
    ) -> impl Iterator<Item = &'a Behaviour> {
        let behaviours = self.story.goal(goal).behaviours.iter();
        behaviours.filter(move |way| self.world.holds(self.story, &way.precondition, arguments))
    }

    /// Whether it is an `if` that would play nothing.
    pub fn is_barred(self, step: StepId, arguments: &Arguments) -> bool {
        match self.story.step(step) {
            Step::If(test, _, None) => !self.world.holds(self.story, test, arguments),
            _ => false,
        }
    }

    /// Whether the step can be played without a line that the visitor has heard.
    pub fn is_fresh(self, step: StepId, arguments: &Arguments) -> bool {
        let is_fresh = |step: &StepId| self.is_fresh(*step, arguments);
        match self.story.step(step) {
            Step::Speak(speak) => {
                let speaker = speak.who.character(arguments);
                speaker.is_none_or(|who| !self.world.heard[speak.wording.for_speaker(who).index()])
            }
            Step::Block(Order::OneOf, steps) => {
                let mut open = steps
                    .iter()
                    .filter(|step| !self.is_barred(**step, arguments))
                    .peekable();
                open.peek().is_none() || open.any(is_fresh)
            }
            Step::Block(_, steps) => steps.iter().all(is_fresh),
            Step::If(test, then, _) if self.world.holds(self.story, test, arguments) => {
                is_fresh(then)
            }
            Step::If(_, _, otherwise) => otherwise.iter().all(is_fresh),
            Step::Spare(step) | Step::Guarded(_, step) => is_fresh(step),
            Step::Question(question) => is_fresh(&question.ask),
            Step::Call(goal, terms) => {
                let Some(inside) = self.inside_call() else {
                    return true;
                };
                let bound = bind(terms, arguments);
                let able = self.able_behaviours(*goal, &bound);
                // Only the most specific can be chosen, and a fresh one of those would be.
                let best = able
                    .map(|way| (way.specificity, inside.is_fresh(way.body, &bound)))
                    .max();
                best.is_none_or(|(_, is_fresh)| is_fresh)
            }
            _ => true,
        }
    }

    /// Whether the step's first line can be this character's.
    pub fn may_open_with(self, who: CharacterId, step: StepId, arguments: &Arguments) -> bool {
        self.opens_with(who, step, arguments) == Some(true)
    }

    /// `None` for a step with no line.
    fn opens_with(self, who: CharacterId, step: StepId, arguments: &Arguments) -> Option<bool> {
        let opens = |step: &StepId| self.opens_with(who, *step, arguments);
        match self.story.step(step) {
            Step::Speak(speak) => Some(speak.who.character(arguments) == Some(who)),
            Step::Block(Order::OneOf, steps) => steps.iter().filter_map(opens).max(),
            Step::Block(_, steps) => steps.iter().find_map(opens),
            Step::If(test, then, _) if self.world.holds(self.story, test, arguments) => opens(then),
            Step::If(_, _, otherwise) => opens(otherwise.as_ref()?),
            Step::Spare(step) | Step::Guarded(_, step) => opens(step),
            Step::Question(question) => opens(&question.ask),
            Step::Call(goal, terms) => {
                let inside = self.inside_call()?;
                let bound = bind(terms, arguments);
                let able = self.able_behaviours(*goal, &bound);
                able.filter_map(|way| inside.opens_with(who, way.body, &bound))
                    .max()
            }
            _ => None,
        }
    }
}
