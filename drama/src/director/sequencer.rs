//! The beat sequencer of Façade. Weighing the beats only reads the world; drawing one is separate.

use rand::RngExt;
use rand::seq::IteratorRandom;

use crate::runtime::Estimates;
use crate::story::Story;
use crate::story::plot::Beat;
use crate::units::{BeatId, SceneId};
use crate::world::World;

/// An essential beat is still played if it would overrun the time by no more than this share.
const ESSENTIAL_OVERRUN: f32 = 0.08;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Verdict {
    Used,
    OtherScene,
    Unready,
    NoTime,
    Outranked,
    Eligible { weight: f32, score: f32 },
}

#[derive(Clone, Debug, Default)]
pub(crate) struct Weighing {
    /// The change in tension that the arc wants of the next beat.
    pub slope: f32,
    pub verdicts: Vec<(BeatId, Verdict)>,
}

/// How the time that is left is shared out.
#[derive(Clone, Copy)]
pub(crate) struct Budget {
    /// Seconds until the ending should start.
    pub left: f32,
    /// Seconds that the essential beats do not need.
    pub spare: f32,
}

pub(crate) struct Sequencer<'a> {
    pub story: &'a Story,
    pub world: &'a World,
    pub estimates: &'a Estimates,
    pub finished_scenes: &'a [bool],
    /// How much longer than estimated beats have taken with this visitor.
    pub pace: f32,
}

/// The paper's score, with the miss divided by the story's scale.
pub(crate) fn score(slope: f32, change: f32, scale: f32) -> f32 {
    libm::expf(-(slope - change).abs() / scale)
}

impl Sequencer<'_> {
    fn beats(&self) -> impl Iterator<Item = (BeatId, &Beat)> {
        self.story
            .beats
            .iter()
            .enumerate()
            .map(|(index, beat)| (index.into(), beat))
    }

    fn seconds(&self, beat: &Beat) -> f32 {
        self.estimates.of_beat(beat) * self.pace
    }

    fn priority(&self, beat: &Beat) -> i32 {
        let tested = beat
            .priority_tests
            .iter()
            .filter(|(_, test)| self.world.is(self.story, test));
        tested
            .map(|(priority, _)| *priority)
            .max()
            .unwrap_or(beat.priority)
    }

    fn weight(&self, beat: &Beat) -> f32 {
        let tested = beat
            .weight_tests
            .iter()
            .filter(|(_, test)| self.world.is(self.story, test));
        tested
            .map(|(weight, _)| *weight)
            .reduce(|a, b| a * b)
            .unwrap_or(beat.weight)
    }

    /// The ending that the visitor has earned so far: the first written of the highest priority,
    /// and one with a `when` before one without.
    pub fn ending(&self) -> BeatId {
        let earned = self
            .beats()
            .filter(|(_, beat)| beat.is_ending && self.world.is(self.story, &beat.precondition));
        let best =
            earned.min_by_key(|(_, beat)| (-self.priority(beat), beat.precondition.is_always()));
        best.map_or(0.into(), |(id, _)| id)
    }

    /// The seconds of a usual beat of an essential scene that has yet to play one.
    fn owed_to(&self, scene: SceneId) -> Option<f32> {
        let own = || {
            self.beats()
                .filter(move |(_, beat)| beat.scene == Some(scene))
        };
        let is_owed = self.story.scenes[scene.index()].essential
            && own().all(|(id, _)| self.world.beats[id.index()].started == 0);
        is_owed.then(|| {
            own().map(|(_, beat)| self.seconds(beat)).sum::<f32>() / own().count().max(1) as f32
        })
    }

    pub fn budget(&self, scene: Option<SceneId>) -> Budget {
        let (length, now) = (self.world.length.seconds(), self.world.now.seconds());
        let owed = |within: &dyn Fn(Option<SceneId>) -> bool| -> f32 {
            let unplayed = self
                .beats()
                .filter(|(id, beat)| beat.essential && self.world.beats[id.index()].started == 0);
            let beats = unplayed
                .filter(|(_, beat)| within(beat.scene))
                .map(|(_, beat)| self.seconds(beat));
            let scenes = (0..self.story.scenes.len())
                .map(SceneId::from)
                .filter(|id| within(Some(*id)));
            beats.chain(scenes.filter_map(|id| self.owed_to(id))).sum()
        };
        let left = length - now - self.seconds(&self.story.beats[self.ending().index()]);
        let spare =
            left - owed(&|home| home.is_none_or(|home| !self.finished_scenes[home.index()]));
        let in_scene = scene.map(|id| {
            self.story.scenes[id.index()].deadline * length - now - owed(&|home| home == scene)
        });
        Budget {
            left,
            spare: in_scene.map_or(spare, |in_scene| in_scene.min(spare)),
        }
    }

    /// `(target - tension) / beats remaining`, for the arc's current segment.
    fn slope(&self) -> f32 {
        let lengths = self
            .beats()
            .filter(|(_, beat)| !beat.is_ending)
            .map(|(_, beat)| self.seconds(beat));
        let (sum, count) = lengths.fold((0.0, 0.0_f32), |(sum, count), seconds| {
            (sum + seconds, count + 1.0)
        });
        let beat_seconds = (sum / count.max(1.0)).max(1.0);
        let beats_until = |share: f32| {
            ((share * self.world.length.seconds() - self.world.now.seconds()) / beat_seconds)
                .round()
        };
        let points = &self.story.arc.points;
        let (share, target) = points
            .iter()
            .find(|(share, _)| beats_until(*share) >= 1.0)
            .unwrap_or(&points[points.len() - 1]);
        (target - self.world.tension) / beats_until(*share).max(1.0)
    }

    pub fn weigh(&self, scene: Option<SceneId>) -> Weighing {
        let (budget, slope) = (self.budget(scene), self.slope());
        // However short the time, a story is more than its ending.
        let is_first = self.world.beats.iter().all(|record| record.started == 0);
        let is_owed = scene.and_then(|scene| self.owed_to(scene)).is_some();
        let verdict = |id: BeatId, beat: &Beat| {
            let has_time = if beat.essential || (is_owed && beat.scene == scene) {
                self.seconds(beat) <= budget.left + self.world.length.seconds() * ESSENTIAL_OVERRUN
            } else {
                self.seconds(beat) / 2.0 <= budget.spare
            };
            if self.world.beats[id.index()].started > 0 && !beat.repeatable {
                Verdict::Used
            } else if beat.scene.is_some() && beat.scene != scene {
                Verdict::OtherScene
            } else if !self.world.is(self.story, &beat.precondition)
                || !self.world.is(self.story, &beat.during)
            {
                Verdict::Unready
            } else if !has_time && !is_first {
                Verdict::NoTime
            } else {
                Verdict::Eligible {
                    weight: self.weight(beat),
                    score: score(
                        slope,
                        beat.tension_change(self.world.tension),
                        self.story.arc.scale,
                    ),
                }
            }
        };
        let mut verdicts: Vec<_> = self
            .beats()
            .filter(|(_, beat)| !beat.is_ending)
            .map(|(id, beat)| (id, verdict(id, beat)))
            .collect();
        let tier = |(id, verdict): &(BeatId, Verdict)| {
            matches!(verdict, Verdict::Eligible { .. })
                .then(|| self.priority(&self.story.beats[id.index()]))
        };
        let highest = verdicts.iter().filter_map(tier).max();
        for entry in &mut verdicts {
            if tier(entry).is_some_and(|tier| Some(tier) < highest) {
                entry.1 = Verdict::Outranked;
            }
        }
        Weighing { slope, verdicts }
    }
}

impl Weighing {
    /// Each eligible beat's weighted score. It is never zero, so that some beat can always be drawn.
    pub fn odds(&self) -> impl Iterator<Item = (BeatId, f64)> {
        self.verdicts
            .iter()
            .filter_map(|(id, verdict)| match verdict {
                Verdict::Eligible { weight, score } => Some((
                    *id,
                    f64::from(*weight) * f64::from(score.max(f32::MIN_POSITIVE)),
                )),
                _ => None,
            })
    }

    /// `by_chance` gives every eligible beat the same odds, as a baseline for the sequencer.
    pub fn draw(&self, random: &mut impl rand::Rng, by_chance: bool) -> Option<BeatId> {
        if by_chance {
            return self.odds().choose(random).map(|(id, _)| id);
        }
        let mut left = random.random::<f64>() * self.odds().map(|(_, odds)| odds).sum::<f64>();
        let drawn = self.odds().find(|(_, odds)| {
            left -= odds;
            left < 0.0
        });
        drawn.or_else(|| self.odds().last()).map(|(id, _)| id)
    }
}
