//! Makes a condition true, or false, without playing what would have made it so.

use crate::story::{Comparison, Condition, Effect, NO_ARGUMENTS, Quantity, Story, Variable};
use crate::units::BeatId;
use crate::world::World;

/// How far past a limit a number is put, to satisfy `<` or `>`.
const MARGIN: f32 = 1.0;

pub(super) fn count_as_played(id: BeatId, story: &Story, world: &mut World) {
    world.apply(story, &story.beat(id).effects, &NO_ARGUMENTS);
    let record = &mut world.beats[id.index()];
    record.starts = 1;
    record.succeeded = true;
}

/// Changes as little as will give a condition the wanted truth. It leaves alone what no effect could
/// change, such as the time and what the visitor has done.
pub(super) fn assume(condition: &Condition, wanted: bool, story: &Story, world: &mut World) {
    if world.is(story, condition) == wanted {
        return;
    }
    let lead = if wanted { MARGIN } else { 0.0 };
    let mut set = |variable: Variable, value: f32| {
        world.apply(story, &[Effect::Set(variable, value)], &NO_ARGUMENTS)
    };
    match condition {
        Condition::Compare(Quantity::Variable(variable), comparison, Quantity::Number(limit)) => {
            set(*variable, limit + offset_from_limit(*comparison, wanted));
        }
        Condition::Favours(who) => set(Variable::Affinity(*who), lead),
        Condition::Seems(id) => set(Variable::Trait(*id), lead),
        Condition::Not(inner) => assume(inner, !wanted, story, world),
        Condition::All(parts) | Condition::Any(parts) => {
            for part in parts {
                if world.is(story, condition) != wanted {
                    assume(part, wanted, story, world);
                }
            }
        }
        Condition::Played(beat, closing) if wanted => {
            count_as_played(*beat, story, world);
            world.beats[beat.index()].closing = *closing;
        }
        Condition::Played(beat, _) => world.beats[beat.index()].succeeded = false,
        Condition::Fact(fact) => assume(&story.fact(*fact).condition, wanted, story, world),
        Condition::AudienceIsYoung if wanted => world.is_young = true,
        _ => {}
    }
}

fn offset_from_limit(comparison: Comparison, wanted: bool) -> f32 {
    let offsets = [0.0, MARGIN, -MARGIN];
    let fitting = offsets
        .into_iter()
        .find(|offset| comparison.holds(*offset, 0.0) == wanted);
    fitting.unwrap_or(0.0)
}
