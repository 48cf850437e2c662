//! Chooses one of a block's steps, or one of a goal's behaviours.

use rand::seq::{IndexedRandom, SliceRandom};

use crate::draw::draw_weighted;
use crate::runtime::frame::Frame;
use crate::runtime::lookahead::Lookahead;
use crate::runtime::protection;
use crate::story::{Arguments, Behaviour, Change};
use crate::units::StepId;
use crate::world::World;

/// Keeps the exponential of a behaviour's appeal finite and above zero.
const MOST_APPEAL: f32 = 30.0;

/// Draws among the steps not yet drawn, and then the one drawn longest ago. An `if` that would
/// play nothing is drawn only when there is nothing else. Among new lines, the addressee's come first.
pub(super) fn draw_step(steps: &[StepId], world: &mut World, frame: &Frame) -> Option<StepId> {
    let mut shuffled = steps.to_vec();
    shuffled.shuffle(&mut world.random);
    let ahead = Lookahead::new(frame.story, world);
    let step = shuffled.into_iter().min_by_key(|&step| {
        let is_barred = ahead.is_barred(step, frame.arguments);
        let is_stale = !ahead.is_fresh(step, frame.arguments);
        let is_anothers = frame
            .addressee
            .is_some_and(|who| !ahead.may_open_with(who, step, frame.arguments));
        let last_drawn = world.board.last_drawn[step.index()];
        (is_barred, is_stale, is_anothers, last_drawn)
    })?;
    world.board.last_drawn[step.index()] = Some(world.now);
    Some(step)
}

/// Of the `untried` behaviours that can start: the most specific, then those that cannot harm the plot,
/// then those with new lines. The chooser's nature and mood weigh what is left.
pub(super) fn draw_behaviour(
    behaviours: &[Behaviour],
    untried: impl Iterator<Item = usize>,
    arguments: &Arguments,
    world: &mut World,
    frame: &Frame,
) -> Option<usize> {
    let story = frame.story;
    let harms_plot = |changes: &[Change]| {
        frame.mind.is_some()
            && protection::threatened(changes, arguments, story, world)
                .next()
                .is_some()
    };
    let can_start = |index: &usize| {
        let behaviour = &behaviours[*index];
        !harms_plot(&story.summary(behaviour.body).must)
            && world.holds(story, &behaviour.precondition, arguments)
    };
    let merit = |index: &usize| {
        let behaviour = &behaviours[*index];
        let is_safe = !harms_plot(&story.summary(behaviour.body).may);
        let is_fresh = Lookahead::new(story, world).is_fresh(behaviour.body, arguments);
        (behaviour.specificity, is_safe, is_fresh)
    };
    let mut candidates: Vec<usize> = untried.filter(can_start).collect();
    let best = candidates.iter().map(merit).max()?;
    candidates.retain(|index| merit(index) == best);

    let Some(who) = frame.mind else {
        return candidates.choose(&mut world.random).copied();
    };
    let qualities = &world.minds[who.index()].qualities;
    let weighted = candidates
        .iter()
        .map(|&index| (index, appeal(&behaviours[index], qualities)));
    draw_weighted(weighted, &mut world.random)
}

/// A softmax weight, from how well the behaviour suits these qualities.
fn appeal(behaviour: &Behaviour, qualities: &[f32]) -> f32 {
    let parts = behaviour.suits.iter();
    let score: f32 = parts
        .map(|suit| qualities[suit.quality.index()] * suit.amount)
        .sum();
    libm::expf(score.clamp(-MOST_APPEAL, MOST_APPEAL))
}
