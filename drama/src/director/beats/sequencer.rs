//! The beat sequencer of Façade. Weighing the beats only reads the world; drawing one is separate.

use rand::seq::IteratorRandom;

use crate::draw::draw_weighted;
use crate::runtime::Estimates;
use crate::story::{Beat, Conditional, Story};
use crate::units::{BeatId, SceneId};
use crate::world::World;

/// An essential beat is still played if it would overrun the time by no more than this share.
const ESSENTIAL_OVERRUN: f32 = 0.08;

/// Why a beat cannot be drawn, or with what odds it can.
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
pub(super) struct Budget {
    /// Seconds until the ending should start.
    pub left: f32,
    /// Seconds that the essential beats do not need.
    pub spare: f32,
}

pub(super) struct Sequencer<'a> {
    pub story: &'a Story,
    pub world: &'a World,
    pub estimates: &'a Estimates,
    pub finished_scenes: &'a [bool],
    /// How much longer than estimated beats have taken with this visitor.
    pub pace: f32,
}

/// The paper's score, with the miss divided by the story's scale.
fn score(slope: f32, change: f32, scale: f32) -> f32 {
    libm::expf(-(slope - change).abs() / scale)
}

impl Sequencer<'_> {
    pub fn weigh(&self, scene: Option<SceneId>) -> Weighing {
        let budget = self.budget(scene);
        let slope = self.slope();
        let mut verdicts = Vec::new();
        for (id, beat) in self
            .story
            .beats_with_ids()
            .filter(|(_, beat)| !beat.is_ending)
        {
            let verdict = self.objection(id, scene, budget).unwrap_or_else(|| {
                let change = beat.tension_change(self.world.tension);
                Verdict::Eligible {
                    weight: self.weight(beat),
                    score: score(slope, change, self.story.arc.scale),
                }
            });
            verdicts.push((id, verdict));
        }
        self.keep_highest_priority(&mut verdicts);
        Weighing { slope, verdicts }
    }

    /// What rules a beat out, if anything does.
    fn objection(&self, id: BeatId, scene: Option<SceneId>, budget: Budget) -> Option<Verdict> {
        let beat = self.story.beat(id);
        let holds = |condition| self.world.is(self.story, condition);
        if self.world.has_started(id) && !beat.repeatable {
            Some(Verdict::Used)
        } else if beat.scene.is_some() && beat.scene != scene {
            Some(Verdict::OtherScene)
        } else if !holds(&beat.precondition) || !holds(&beat.during) {
            Some(Verdict::Unready)
        } else if !self.has_time_for(beat, budget) {
            Some(Verdict::NoTime)
        } else {
            None
        }
    }

    fn has_time_for(&self, beat: &Beat, budget: Budget) -> bool {
        // However short the time, a story is more than its ending.
        if self.world.beats.iter().all(|record| record.starts == 0) {
            return true;
        }
        if beat.essential || beat.scene.is_some_and(|scene| self.is_owed_a_beat(scene)) {
            self.seconds(beat) <= budget.left + self.world.length.seconds() * ESSENTIAL_OVERRUN
        } else {
            self.seconds(beat) / 2.0 <= budget.spare
        }
    }

    fn keep_highest_priority(&self, verdicts: &mut [(BeatId, Verdict)]) {
        let priority = |id: BeatId, verdict: Verdict| {
            matches!(verdict, Verdict::Eligible { .. }).then(|| self.priority(self.story.beat(id)))
        };
        let highest = verdicts
            .iter()
            .filter_map(|(id, verdict)| priority(*id, *verdict))
            .max();
        for (id, verdict) in verdicts {
            if priority(*id, *verdict).is_some_and(|own| Some(own) < highest) {
                *verdict = Verdict::Outranked;
            }
        }
    }

    /// The values of the tests that hold.
    fn passing<T: Copy>(&self, tests: &[Conditional<T>]) -> impl Iterator<Item = T> {
        let passing = tests
            .iter()
            .filter(|test| self.world.is(self.story, &test.condition));
        passing.map(|test| test.value)
    }

    fn priority(&self, beat: &Beat) -> i32 {
        self.passing(&beat.priority_tests)
            .max()
            .unwrap_or(beat.priority)
    }

    fn weight(&self, beat: &Beat) -> f32 {
        self.passing(&beat.weight_tests)
            .reduce(|a, b| a * b)
            .unwrap_or(beat.weight)
    }

    fn seconds(&self, beat: &Beat) -> f32 {
        self.estimates.of_beat(beat) * self.pace
    }

    /// The mean length of the beats that `counts` takes, or zero if there are none.
    fn mean_seconds(&self, counts: impl Fn(&Beat) -> bool) -> f32 {
        let counted = || self.story.beats.iter().filter(|beat| counts(beat));
        let total: f32 = counted().map(|beat| self.seconds(beat)).sum();
        total / counted().count().max(1) as f32
    }

    /// The ending that the visitor has earned so far: the first written of the highest priority,
    /// and one with a `when` before one without.
    pub fn earned_ending(&self) -> BeatId {
        let endings = self
            .story
            .beats_with_ids()
            .filter(|(_, beat)| beat.is_ending);
        let earned = endings.filter(|(_, beat)| self.world.is(self.story, &beat.precondition));
        let best =
            earned.min_by_key(|(_, beat)| (-self.priority(beat), beat.precondition.is_always()));
        best.map_or(0.into(), |(id, _)| id)
    }

    /// Whether it is an essential scene that has yet to play a beat.
    fn is_owed_a_beat(&self, scene: SceneId) -> bool {
        let mut own = self
            .story
            .beats_with_ids()
            .filter(|(_, beat)| beat.scene == Some(scene));
        self.story.scene(scene).essential && own.all(|(id, _)| !self.world.has_started(id))
    }

    /// The seconds that must be kept back for the essential beats and scenes. `counts` is asked about each
    /// one's scene.
    fn seconds_owed(&self, counts: impl Fn(Option<SceneId>) -> bool) -> f32 {
        let mut owed = 0.0;
        for (id, beat) in self.story.beats_with_ids() {
            if beat.essential && !self.world.has_started(id) && counts(beat.scene) {
                owed += self.seconds(beat);
            }
        }
        for scene in self.story.scene_ids() {
            if counts(Some(scene)) && self.is_owed_a_beat(scene) {
                owed += self.mean_seconds(|beat| beat.scene == Some(scene));
            }
        }
        owed
    }

    /// With a scene, the time to spare is also what is left before that scene's deadline.
    pub fn budget(&self, scene: Option<SceneId>) -> Budget {
        let length = self.world.length.seconds();
        let now = self.world.now.seconds();
        let left = length - now - self.seconds(self.story.beat(self.earned_ending()));
        let is_to_come =
            |home: Option<SceneId>| home.is_none_or(|home| !self.finished_scenes[home.index()]);
        let mut spare = left - self.seconds_owed(is_to_come);
        if let Some(id) = scene {
            let left_in_scene = self.story.scene(id).deadline * length - now;
            spare = spare.min(left_in_scene - self.seconds_owed(|home| home == scene));
        }
        Budget { left, spare }
    }

    /// `(target - tension) / beats remaining`, for the next point of the arc that is a beat or more away.
    fn slope(&self) -> f32 {
        let beat_seconds = self.mean_seconds(|beat| !beat.is_ending).max(1.0);
        let beats_until = |progress: f32| {
            let seconds = progress * self.world.length.seconds() - self.world.now.seconds();
            (seconds / beat_seconds).round()
        };
        let points = &self.story.arc.points;
        let ahead = points
            .iter()
            .find(|point| beats_until(point.progress) >= 1.0);
        let target = ahead.unwrap_or(&points[points.len() - 1]);
        (target.tension - self.world.tension) / beats_until(target.progress).max(1.0)
    }
}

impl Weighing {
    pub fn beats_with(&self, wanted: Verdict) -> impl Iterator<Item = BeatId> {
        let matching = self
            .verdicts
            .iter()
            .filter(move |(_, verdict)| *verdict == wanted);
        matching.map(|(id, _)| *id)
    }

    /// Each eligible beat's weighted score. It is never zero, so that some beat can always be drawn.
    pub fn odds(&self) -> impl Iterator<Item = (BeatId, f64)> + Clone {
        self.verdicts.iter().filter_map(|&(id, verdict)| {
            let Verdict::Eligible { weight, score } = verdict else {
                return None;
            };
            Some((
                id,
                f64::from(weight) * f64::from(score.max(f32::MIN_POSITIVE)),
            ))
        })
    }

    pub(super) fn draw(&self, random: &mut impl rand::Rng) -> Option<BeatId> {
        draw_weighted(self.odds(), random)
    }

    /// Gives every eligible beat the same odds, as a baseline for the sequencer.
    pub(super) fn draw_evenly(&self, random: &mut impl rand::Rng) -> Option<BeatId> {
        self.odds().choose(random).map(|(id, _)| id)
    }
}
