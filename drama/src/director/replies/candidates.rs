//! Finds the mix-ins, follow-ups and deflections that could take what the visitor said or did, and ranks them.

use std::cmp::Reverse;

use rand::seq::SliceRandom;

use super::meaning::Meaning;
use super::reactions::Reply;
use crate::event::Cause;
use crate::responder::Responder;
use crate::runtime::Lookahead;
use crate::story::{ActPattern, Arguments, Home, Mixin, Occasion, Step, Story, reply_arguments};
use crate::units::{CharacterId, MixinId, PromptId};
use crate::world::{Deed, World};

/// The rank of a beat's own mix-ins, above every context's.
const BEAT_RANK: i32 = i32::MAX;

/// A mix-in that could play now.
#[derive(Clone, Copy)]
pub(super) struct Candidate {
    /// Its next stage.
    pub reply: Reply,
    /// The visitor has heard none of its lines.
    pub is_fresh: bool,
    /// Which of the utterance's acts it takes.
    deed: usize,
    /// Its context's priority.
    rank: i32,
    /// How narrowly its pattern fits.
    specificity: u8,
    /// Whether its first line is spoken by the one who was addressed.
    is_by_addressee: bool,
    has_condition: bool,
    uses: usize,
}

#[derive(Clone, Default)]
pub(super) struct Candidates(Vec<Candidate>);

impl Candidates {
    pub fn fresh(&self) -> Candidates {
        let mut fresh = self.clone();
        fresh.0.retain(|candidate| candidate.is_fresh);
        fresh
    }

    /// The beat's own come first. Then, for the first act that any takes, the highest context. Chance
    /// settles a tie.
    pub fn best(mut self, world: &mut World) -> Option<Candidate> {
        self.0.shuffle(&mut world.random);
        self.0.into_iter().max_by_key(|candidate| {
            (
                candidate.rank == BEAT_RANK,
                Reverse(candidate.deed),
                candidate.rank,
                candidate.is_fresh,
                candidate.specificity,
                candidate.is_by_addressee,
                candidate.has_condition,
                Reverse(candidate.uses),
            )
        })
    }
}

/// A follow-up that is on offer.
pub(super) struct FollowUp<'a> {
    pub mixin: &'a Mixin,
    pub reply: Reply,
    /// The talk has not turned to something else since its line, so a bare "why?" can mean that.
    pub is_on_the_subject: bool,
}

/// Finds candidates in the story as it stands.
#[derive(Clone, Copy)]
pub(super) struct MixinSearch<'a> {
    story: &'a Story,
    world: &'a World,
}

impl<'a> MixinSearch<'a> {
    pub fn new(story: &'a Story, world: &'a World) -> MixinSearch<'a> {
        MixinSearch { story, world }
    }

    pub fn mixins(self, occasion: Occasion) -> impl Iterator<Item = (MixinId, &'a Mixin)> {
        let all = self.story.mixins.iter().enumerate();
        let fitting = all.filter(move |(_, mixin)| mixin.occasion == occasion);
        fitting.map(|(index, mixin)| (index.into(), mixin))
    }

    /// `None` where the mix-in's beat or context is not in play.
    fn rank(self, mixin: &Mixin) -> Option<i32> {
        match mixin.home {
            // It lasts as long as its line is in the air, which may be longer than its beat.
            _ if mixin.occasion == Occasion::FollowUp => Some(0),
            Home::Story => Some(0),
            Home::Beat(home) => (Some(home) == self.world.beat).then_some(BEAT_RANK),
            Home::Context(id) => {
                let context = &self.story.contexts[id.index()];
                let beat = self.world.beat.map(|beat| self.story.beat(beat));
                let is_muted = beat.is_some_and(|beat| beat.mutes.contains(&id));
                let is_wanted =
                    !context.on_request || beat.is_some_and(|beat| beat.uses.contains(&id));
                let is_in_play =
                    is_wanted && !is_muted && self.world.is(self.story, &context.condition);
                is_in_play.then_some(context.priority)
            }
        }
    }

    /// `None` for a mix-in that cannot play now.
    pub fn candidate(
        self,
        id: MixinId,
        arguments: Arguments,
        addressee: Option<CharacterId>,
    ) -> Option<Candidate> {
        let mixin = self.story.mixin(id);
        let rank = self.rank(mixin)?;
        let uses = self.world.mixin_uses[id.index()];
        let step = mixin.stages.get(uses).copied().or(mixin.later)?;
        if !self.world.holds(self.story, &mixin.condition, &arguments) {
            return None;
        }
        let ahead = Lookahead::new(self.story, self.world);
        Some(Candidate {
            reply: Reply {
                step,
                arguments,
                responder: mixin.occasion.responder(),
                cause: Cause::Reaction,
                mixin: Some(id),
                is_urgent: mixin.urgent,
                beat: mixin.home.beat(),
                addressee,
            },
            is_fresh: ahead.is_fresh(step, &arguments),
            deed: 0,
            rank,
            specificity: 0,
            is_by_addressee: addressee
                .is_some_and(|who| ahead.may_open_with(who, step, &arguments)),
            has_condition: !mixin.condition.is_always(),
            uses,
        })
    }

    /// The mix-ins with a pattern that `admits` and that one of the acts fits.
    pub fn by_act(
        self,
        meaning: &Meaning,
        admits: impl Fn(&Mixin, &ActPattern, &Deed) -> bool,
    ) -> Candidates {
        let mut candidates = Vec::new();
        for (index, bound) in meaning.deeds.iter().enumerate() {
            for (id, mixin) in self.mixins(Occasion::Anything) {
                let fits = |pattern: &&ActPattern| {
                    bound.deed.fits(pattern, &bound.arguments)
                        && admits(mixin, pattern, &bound.deed)
                };
                let fitting = mixin.trigger.patterns.iter().filter(fits);
                if let Some(specificity) = fitting.map(ActPattern::specificity).max()
                    && let Some(candidate) = self.candidate(id, bound.arguments, meaning.addressee)
                {
                    candidates.push(Candidate {
                        deed: index,
                        specificity,
                        ..candidate
                    });
                }
            }
        }
        Candidates(candidates)
    }

    /// The mix-ins of the first of these prompts that any can take.
    pub fn by_prompt(
        self,
        prompts: &[PromptId],
        meaning: &Meaning,
        admits: impl Fn(&Mixin) -> bool,
    ) -> Candidates {
        let mut candidates = Vec::new();
        for prompt in prompts {
            for (id, mixin) in self.mixins(Occasion::Anything) {
                if mixin.trigger.prompts.contains(prompt)
                    && admits(mixin)
                    && let Some(mut candidate) =
                        self.candidate(id, meaning.spoken_to, meaning.addressee)
                {
                    candidate.reply.responder = Responder::Prompt;
                    candidates.push(candidate);
                }
            }
            if !candidates.is_empty() {
                break;
            }
        }
        Candidates(candidates)
    }

    /// The unheard follow-ups of the lines that are still in the air, those of the latest line first.
    /// Unless someone is named, `target` is the speaker of the line.
    pub fn follow_ups(self, named: Option<CharacterId>) -> impl Iterator<Item = FollowUp<'a>> {
        self.world.recent_lines().flat_map(move |line| {
            let offered = match self.story.step(line.step) {
                Step::Speak(speak) => speak.follow_ups.as_slice(),
                _ => &[],
            };
            let target = named.unwrap_or(line.who);
            let arguments = reply_arguments(self.story, target, None);
            offered.iter().filter_map(move |id| {
                let candidate = self.candidate(*id, arguments, Some(target))?;
                candidate.is_fresh.then(|| FollowUp {
                    mixin: self.story.mixin(*id),
                    reply: candidate.reply,
                    is_on_the_subject: self.world.is_still_the_subject(line),
                })
            })
        })
    }

    /// The deflections, or the story's ways to ask for a plainer answer. A condition earns these no favour.
    pub fn fallbacks(self, occasion: Occasion, meaning: &Meaning) -> Candidates {
        let mut candidates = Vec::new();
        for (id, _) in self.mixins(occasion) {
            if let Some(candidate) = self.candidate(id, meaning.concerned, meaning.addressee) {
                candidates.push(Candidate {
                    has_condition: false,
                    ..candidate
                });
            }
        }
        Candidates(candidates)
    }
}

/// The reaction to acts that nothing else took. `is_owed` is false for an act that needs no answer.
/// A line is repeated only when an answer is owed and nothing new is left.
pub(super) fn mixin_or_deflection(
    meaning: &Meaning,
    is_owed: bool,
    story: &Story,
    world: &mut World,
) -> Option<Candidate> {
    let mixins = MixinSearch::new(story, world).by_act(meaning, |mixin, _, _| !mixin.urgent);
    let best_mixin = mixins.clone().best(world);
    if best_mixin.is_some_and(|best| best.is_fresh) {
        return best_mixin;
    }
    let fresh_mixin = mixins.fresh().best(world);
    if !is_owed {
        return fresh_mixin;
    }
    let deflections = MixinSearch::new(story, world).fallbacks(Occasion::Deflection, meaning);
    let fresh_deflection = deflections.fresh().best(world);
    // A context that has run out of replies keeps the floor while it has deflections.
    let fresh = match (fresh_mixin, fresh_deflection) {
        (Some(mixin), Some(deflection)) if deflection.rank > mixin.rank => Some(deflection),
        _ => fresh_mixin.or(fresh_deflection),
    };
    fresh.or(best_mixin).or_else(|| deflections.best(world))
}
