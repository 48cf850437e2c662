//! Offers words to the follow-ups of the lines that are still in the air.

use super::Dispatch;
use crate::act::Strength;
use crate::act_name::ActName;
use crate::director::replies::candidates::FollowUp;
use crate::director::replies::reactions::Reply;
use crate::story::{ActPattern, Mixin};
use crate::units::PromptId;

/// So few words, such as "why not?", do not say what they are about.
const MOST_TERSE_WORDS: usize = 3;

impl Dispatch<'_> {
    fn follow_up(&self, fits: impl Fn(&FollowUp) -> bool) -> Option<Reply> {
        let mut offered = self.search().follow_ups(self.utterance.addressee);
        Some(offered.find(fits)?.reply)
    }

    pub(super) fn follow_up_by_prompt(&self) -> Option<Reply> {
        self.follow_up_with(*self.utterance.prompts.first()?)
    }

    pub(super) fn follow_up_with(&self, prompt: PromptId) -> Option<Reply> {
        self.follow_up(|offer| {
            let can_be_meant = offer.is_on_the_subject || !self.is_terse();
            can_be_meant && offer.mixin.trigger.prompts.contains(&prompt)
        })
    }

    /// A narrow pattern, such as `ask with kind why`, comes before a follow-up's bare `ask`, even
    /// where it is one of the beat's mix-ins.
    pub(super) fn follow_up_by_act(&mut self) -> Option<Reply> {
        let is_narrow_and_own = |mixin: &Mixin, pattern: &ActPattern| {
            mixin.home.beat().is_some() && pattern.is_narrow()
        };
        if let Some(reply) = self.follow_up_by_pattern(ActPattern::is_narrow) {
            return Some(reply);
        }
        if self.has_its_own_subject() {
            return None;
        }
        let by_bare_act = self.follow_up_by_pattern(ActPattern::is_bare)?;
        self.fresh_mixin(is_narrow_and_own).or(Some(by_bare_act))
    }

    fn follow_up_by_pattern(&self, admits: impl Fn(&ActPattern) -> bool) -> Option<Reply> {
        self.meaning.deeds.iter().find_map(|bound| {
            let takes_it = |pattern: &ActPattern| {
                admits(pattern) && bound.deed.fits(pattern, &bound.arguments)
            };
            self.follow_up(|offer| {
                offer.is_on_the_subject && offer.mixin.trigger.patterns.iter().any(takes_it)
            })
        })
    }

    /// A remark that nothing names is most likely about what has just been said.
    pub(super) fn follow_up_to_any_remark(&self) -> Option<Reply> {
        if self.is_plain_by_its_acts()
            || self.has_its_own_subject()
            || self.utterance.has(ActName::Ask)
        {
            return None;
        }
        self.follow_up(|offer| {
            let mut patterns = offer.mixin.trigger.patterns.iter();
            offer.is_on_the_subject && patterns.any(ActPattern::is_anything)
        })
    }

    /// The rules read "I'm sorry" and an outright insult better than a near miss of a prompt does.
    pub(super) fn is_plain_by_its_acts(&self) -> bool {
        let mut acts = self.utterance.sure_acts();
        self.is_terse() || acts.any(|act| act.strength == Some(Strength::Harsh))
    }

    /// Words that surely mean a prompt are about that, even where its reply stands aside.
    fn has_its_own_subject(&self) -> bool {
        let means_a_prompt = !self.utterance.prompts.is_empty() && !self.is_terse();
        self.utterance.changes_subject || means_a_prompt
    }

    fn is_terse(&self) -> bool {
        self.utterance.text.split_whitespace().count() <= MOST_TERSE_WORDS
    }
}
