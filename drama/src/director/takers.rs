//! Chooses the mix-in, the follow-up or the deflection that takes what the visitor said or did.

use std::cmp::Reverse;

use rand::seq::SliceRandom;

use super::meaning::{self, Meaning};
use super::reactions::Reply;
use crate::conversation::Responder;
use crate::event::Cause;
use crate::runtime::Lookahead;
use crate::story::Story;
use crate::story::behaviour::Step;
use crate::story::condition::{ActPattern, Arguments};
use crate::story::plot::{Home, Mixin, Occasion};
use crate::units::{CharacterId, MixinId, PromptId};
use crate::world::{Deed, World};

/// The rank of a beat's own mix-ins, above every context's.
const BEAT_RANK: i32 = i32::MAX;

/// A mix-in that could play now.
#[derive(Clone, Copy)]
pub(super) struct Taker {
    /// Its next stage.
    pub reply: Reply,
    /// Which of the utterance's acts, or prompts, it takes.
    place: usize,
    /// Its context's priority.
    rank: i32,
    pub is_fresh: bool,
    /// How narrowly its pattern fits.
    closeness: u8,
    /// Whether its first line is spoken by the one who was addressed.
    is_by_addressee: bool,
    has_condition: bool,
    uses: usize,
}

impl Taker {
    pub fn answering(self, responder: Responder) -> Taker {
        Taker {
            reply: Reply {
                responder,
                ..self.reply
            },
            ..self
        }
    }
}

/// Finds takers in the story as it stands.
#[derive(Clone, Copy)]
pub(super) struct Search<'a> {
    pub story: &'a Story,
    pub world: &'a World,
}

impl<'a> Search<'a> {
    /// `None` where the mix-in's beat or context is not in play.
    fn rank(&self, mixin: &Mixin) -> Option<i32> {
        let Search { story, world } = *self;
        match mixin.home {
            // It lasts as long as its line is in the air, which may be longer than its beat.
            _ if mixin.occasion == Occasion::FollowUp => Some(0),
            Home::Story => Some(0),
            Home::Beat(home) => (Some(home) == world.beat).then_some(BEAT_RANK),
            Home::Context(id) => {
                let context = &story.contexts[id.index()];
                let beat = world.beat.map(|beat| &story.beats[beat.index()]);
                let is_muted = beat.is_some_and(|beat| beat.mutes.contains(&id));
                let is_wanted =
                    !context.on_request || beat.is_some_and(|beat| beat.uses.contains(&id));
                (is_wanted && !is_muted && world.is(story, &context.condition))
                    .then_some(context.priority)
            }
        }
    }

    /// `None` for a mix-in that cannot play now.
    pub fn taker(
        &self,
        id: MixinId,
        arguments: Arguments,
        addressee: Option<CharacterId>,
    ) -> Option<Taker> {
        let Search { story, world } = *self;
        let mixin = story.mixin(id);
        let rank = self.rank(mixin)?;
        let uses = world.mixin_uses[id.index()];
        let step = mixin.stages.get(uses).copied().or(mixin.later)?;
        if !world.holds(story, &mixin.condition, &arguments) {
            return None;
        }
        let ahead = Lookahead { story, world };
        let reply = Reply {
            step,
            arguments,
            responder: mixin.occasion.responder(),
            cause: Cause::Reaction,
            mixin: Some(id),
            is_urgent: mixin.urgent,
            beat: mixin.home.beat(),
            addressee,
        };
        Some(Taker {
            reply,
            place: 0,
            rank,
            is_fresh: ahead.is_fresh(step, &arguments),
            closeness: 0,
            is_by_addressee: addressee
                .is_some_and(|who| ahead.may_open_with(who, step, &arguments)),
            has_condition: !mixin.condition.is_always(),
            uses,
        })
    }

    fn mixins(&self, occasion: Occasion) -> impl Iterator<Item = (MixinId, &'a Mixin)> + use<'a> {
        let all = self.story.mixins.iter().enumerate();
        all.filter(move |(_, mixin)| mixin.occasion == occasion)
            .map(|(index, mixin)| (index.into(), mixin))
    }

    /// The mix-ins with a pattern that `admits` and that one of the acts fits.
    pub fn by_act(
        &self,
        meaning: &Meaning,
        admits: impl Fn(&Mixin, &ActPattern, &Deed) -> bool,
    ) -> Takers {
        let mut takers = Vec::new();
        for (place, (deed, arguments)) in meaning.deeds.iter().enumerate() {
            for (id, mixin) in self.mixins(Occasion::Anything) {
                let patterns = mixin.trigger.patterns.iter();
                let fitting = patterns.filter(|pattern| {
                    deed.fits(pattern, arguments) && admits(mixin, pattern, deed)
                });
                let Some(closeness) = fitting.map(ActPattern::specificity).max() else {
                    continue;
                };
                let taker = self.taker(id, *arguments, meaning.addressee);
                takers.extend(taker.map(|taker| Taker {
                    place,
                    closeness,
                    ..taker
                }));
            }
        }
        Takers(takers)
    }

    /// The mix-ins of the first of these prompts that any can take.
    pub fn by_prompt(
        &self,
        prompts: &[PromptId],
        meaning: &Meaning,
        admits: impl Fn(&Mixin) -> bool,
    ) -> Takers {
        let of_prompt = |prompt: &PromptId| -> Vec<Taker> {
            let mixins = self.mixins(Occasion::Anything);
            mixins
                .filter(|(_, mixin)| mixin.trigger.prompts.contains(prompt) && admits(mixin))
                .filter_map(|(id, _)| self.taker(id, meaning.spoken_to, meaning.addressee))
                .map(|taker| taker.answering(Responder::Prompt))
                .collect()
        };
        Takers(
            prompts
                .iter()
                .map(of_prompt)
                .find(|takers| !takers.is_empty())
                .unwrap_or_default(),
        )
    }

    /// The unheard follow-ups of the lines that are still in the air, those of the latest line first.
    /// Unless someone is named, `target` is the speaker of the line.
    pub fn follow_ups(
        &self,
        named: Option<CharacterId>,
    ) -> impl Iterator<Item = (&'a Mixin, Taker)> + use<'a> {
        let search = *self;
        self.world.fresh_lines().flat_map(move |line| {
            let offered = match search.story.step(line.step) {
                Step::Speak(speak) => speak.follow_ups.as_slice(),
                _ => &[],
            };
            let target = named.unwrap_or(line.who);
            let arguments = meaning::arguments(search.story, target, None);
            offered.iter().filter_map(move |id| {
                let taker = search.taker(*id, arguments, Some(target))?;
                taker.is_fresh.then_some((search.story.mixin(*id), taker))
            })
        })
    }

    /// The deflections, or the story's ways to ask for a plainer answer.
    pub fn fallbacks(&self, occasion: Occasion, meaning: &Meaning) -> Takers {
        let able = self
            .mixins(occasion)
            .filter_map(|(id, _)| self.taker(id, meaning.concerned, meaning.addressee));
        Takers(
            able.map(|taker| Taker {
                has_condition: false,
                ..taker
            })
            .collect(),
        )
    }
}

#[derive(Clone, Default)]
pub(super) struct Takers(Vec<Taker>);

impl Takers {
    pub fn fresh(&self) -> Takers {
        Takers(
            self.0
                .iter()
                .copied()
                .filter(|taker| taker.is_fresh)
                .collect(),
        )
    }

    /// The beat's own come first. Then, for the first act that any takes, the highest context.
    pub fn best(mut self, world: &mut World) -> Option<Taker> {
        self.0.shuffle(&mut world.random);
        self.0.into_iter().max_by_key(|taker| {
            let standing = (
                taker.rank == BEAT_RANK,
                Reverse(taker.place),
                taker.rank,
                taker.is_fresh,
            );
            let merit = (
                taker.closeness,
                taker.is_by_addressee,
                taker.has_condition,
                Reverse(taker.uses),
            );
            (standing, merit)
        })
    }
}

/// The reaction to acts that nothing else took. `is_owed` is false for an act that needs no answer.
/// A line is repeated only when an answer is owed and nothing new is left.
pub(super) fn mixin_or_deflection(
    meaning: &Meaning,
    is_owed: bool,
    story: &Story,
    world: &mut World,
) -> Option<Taker> {
    let mixins = Search { story, world }.by_act(meaning, |mixin, _, _| !mixin.urgent);
    let best = mixins.clone().best(world);
    if best.is_some_and(|best| best.is_fresh) {
        return best;
    }
    let deflections = if is_owed {
        Search { story, world }.fallbacks(Occasion::Deflection, meaning)
    } else {
        Takers::default()
    };
    let mixin = mixins.fresh().best(world);
    let deflection = deflections.fresh().best(world);
    // A context that has run out of replies keeps the floor while it has deflections.
    let fresh = match (mixin, deflection) {
        (Some(mixin), Some(deflection)) if deflection.rank > mixin.rank => Some(deflection),
        _ => mixin.or(deflection),
    };
    fresh
        .or(best.filter(|_| is_owed))
        .or_else(|| deflections.best(world))
}
