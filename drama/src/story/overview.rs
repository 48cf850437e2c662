//! What a writer's tools ask about a story as a whole: its beats, endings, storylines and rival prompts.

use super::behaviour::Step;
use super::compiled::Story;
use super::condition::Effect;
use super::net::MOST_STORYLINES;
use super::reaction::{Home, Occasion};
use crate::units::{GoalId, PromptId};

impl Story {
    /// How many mix-ins there are, deflections included.
    pub fn mixin_count(&self) -> usize {
        self.mixins.len()
    }

    /// The names of the beats, endings apart.
    pub fn beat_names(&self) -> impl Iterator<Item = &str> {
        let beats = self.beats.iter().filter(|beat| !beat.is_ending);
        beats.map(|beat| beat.name.as_str())
    }

    /// The names of the endings, in the order in which they are written.
    pub fn ending_names(&self) -> impl Iterator<Item = &str> {
        let endings = self.beats.iter().filter(|beat| beat.is_ending);
        endings.map(|beat| beat.name.as_str())
    }

    /// What the visitor is told of an ending once it is over.
    pub fn epilogue(&self, ending: &str) -> Option<&str> {
        let ending = self.beats.iter().find(|beat| beat.name == ending)?;
        ending.epilogue.as_deref()
    }

    /// The tension that the arc wants when this share, from 0 to 1, of the time has passed.
    pub fn target_tension(&self, progress: f32) -> f32 {
        self.arc.at(progress)
    }

    /// Whether an `end with` leads to this ending, so that it can come before its time.
    pub fn is_sudden_ending(&self, ending: &str) -> bool {
        self.effects().into_iter().any(|effect| match effect {
            Effect::EndWith(id) => self.beat(*id).name == ending,
            _ => false,
        })
    }

    /// Every effect that is written anywhere.
    fn effects(&self) -> Vec<&Effect> {
        let mut effects = Vec::new();
        for step in &self.steps {
            match step {
                Step::Effect(effect) => effects.push(effect),
                Step::Guarded(guard, _) => effects.extend(&guard.on_failure),
                _ => {}
            }
        }
        effects.extend(self.notices.iter().flat_map(|notice| &notice.effects));
        effects.extend(self.shifts.iter().flat_map(|shift| &shift.effects));
        for beat in &self.beats {
            effects.extend(&beat.on_select);
            effects.extend(&beat.effects);
        }
        for scene in &self.scenes {
            effects.extend(&scene.on_start);
            effects.extend(&scene.on_success);
        }
        effects
    }

    /// The plot points and the atomic goals of nets, which events announce as scenes.
    pub fn directed_scenes(&self) -> Vec<&str> {
        let points = self.autonomy.points.iter();
        let mut names: Vec<&str> = points.map(|point| point.name.as_str()).collect();
        for goal in self.nets().flat_map(|(_, net)| net.goals()) {
            if self.net_of(goal).is_none() {
                names.push(&self.goal(goal).name);
            }
        }
        names.sort_unstable();
        names.dedup();
        names
    }

    /// The atomic goals of each way through the outermost goal nets.
    pub fn storylines(&self) -> Vec<Vec<&str>> {
        let inner: Vec<GoalId> = self.nets().flat_map(|(_, net)| net.goals()).collect();
        let outermost = self.nets().filter(|(goal, _)| !inner.contains(goal));
        outermost
            .flat_map(|(goal, _)| self.storylines_of(goal))
            .collect()
    }

    fn storylines_of(&self, goal: GoalId) -> Vec<Vec<&str>> {
        let Some(net) = self.net_of(goal) else {
            return vec![vec![&self.goal(goal).name]];
        };
        let ways = net.ways().into_iter();
        let storylines = ways.flat_map(|way| self.storylines_along(&way));
        storylines.take(MOST_STORYLINES).collect()
    }

    /// Every way of playing these goals one after another.
    fn storylines_along(&self, goals: &[GoalId]) -> Vec<Vec<&str>> {
        let mut heads = vec![Vec::new()];
        for goal in goals {
            let tails = self.storylines_of(*goal);
            let joined = heads
                .iter()
                .flat_map(|head| tails.iter().map(move |tail| [&head[..], tail].concat()));
            heads = joined.take(MOST_STORYLINES).collect();
        }
        heads
    }

    /// The groups of prompts that are sure to be on offer together at some moment: those of mix-ins with no
    /// `when`, those with each beat's or context's own, each question's, and each line's follow-ups.
    pub fn rival_prompts(&self) -> Vec<Vec<PromptId>> {
        let prompted = self
            .mixins
            .iter()
            .filter(|mixin| !mixin.trigger.prompts.is_empty());
        let mut homes: Vec<Home> = prompted.map(|mixin| mixin.home).collect();
        homes.dedup();
        let mut groups = Vec::new();
        groups.extend(
            homes
                .into_iter()
                .map(|home| self.unconditional_prompts(home)),
        );
        groups.extend(self.steps.iter().map(|step| self.prompts_of_step(step)));
        groups.retain(|group| group.len() > 1);
        groups
    }

    /// The prompts that are always on offer while a beat or a context is in play.
    fn unconditional_prompts(&self, home: Home) -> Vec<PromptId> {
        let mut prompts = Vec::new();
        for mixin in &self.mixins {
            let is_here = mixin.home == home || mixin.home == Home::Story;
            if is_here && mixin.occasion == Occasion::Anything && mixin.condition.is_always() {
                prompts.extend(&mixin.trigger.prompts);
            }
        }
        prompts
    }

    /// The prompts of a question's answers and options, or of a line's follow-ups.
    fn prompts_of_step(&self, step: &Step) -> Vec<PromptId> {
        let mut prompts = Vec::new();
        match step {
            Step::Question(question) => {
                for answer in &question.answers {
                    prompts.extend(&answer.trigger.prompts);
                }
                prompts.extend(
                    question
                        .options
                        .iter()
                        .filter_map(|option| option.description),
                );
            }
            Step::Speak(speak) => {
                for follow_up in &speak.follow_ups {
                    prompts.extend(&self.mixin(*follow_up).trigger.prompts);
                }
            }
            _ => {}
        }
        prompts
    }
}
