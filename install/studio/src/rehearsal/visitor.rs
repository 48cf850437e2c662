//! A simulated visitor. They speak whole sentences, which are understood as anyone's would be.

use std::ops::RangeInclusive;

use anyhow::{Result, anyhow};
use nightcap_drama::{Happening, STEP_SECONDS, ScriptAction, Story, Time, Visit};
use nightcap_library::Temperament;
use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};

use crate::slots::{FOE, FRIEND, Slot};

/// How long a visitor thinks before they answer.
const THINKING_SECONDS: RangeInclusive<f32> = 0.6..=3.5;

/// Answers questions and makes remarks, as a temperament and a seed decide.
pub struct SimulatedVisitor<'a> {
    temperament: &'a Temperament,
    random: Xoshiro256PlusPlus,
    /// The ID of the character whose side they take.
    friend: String,
    /// The ID of the character whom that puts them against.
    foe: String,
    next_remark: Time,
    /// When they will answer the question that is open, if they mean to.
    next_answer: Option<Time>,
    /// Whether a question was open in the last step.
    was_asked: bool,
    /// The lines of a script that they are about to carry out.
    pending: Vec<String>,
    /// All that they have done.
    script: String,
}

impl<'a> SimulatedVisitor<'a> {
    /// A visitor who has just arrived. The seed may be the visit's own.
    pub fn new(temperament: &'a Temperament, story: &Story, seed: u64) -> SimulatedVisitor<'a> {
        // The story's generator starts from the same seed, and must not run in step with this one.
        let mut random = Xoshiro256PlusPlus::seed_from_u64(!seed);
        let cast = &story.characters;
        let drawn = random.random_range(0..cast.len());
        let friend = cast
            .iter()
            .position(|character| Some(&character.id) == temperament.friend.as_ref())
            .unwrap_or(drawn);
        let foe = (friend + 1) % cast.len();
        let mut visitor = SimulatedVisitor {
            temperament,
            random,
            friend: cast[friend].id.clone(),
            foe: cast[foe].id.clone(),
            next_remark: Time::ZERO,
            next_answer: None,
            was_asked: false,
            pending: Vec::new(),
            script: String::new(),
        };
        visitor.plan_remark(Time::ZERO);
        visitor
    }

    /// Tells them of an event of the story. They go wherever they are invited.
    pub fn notice(&mut self, happening: &Happening) {
        if let Happening::Invite { place } = happening {
            self.pending.push(format!("go {place}"));
        }
    }

    /// What they do in the step that is about to be taken.
    pub fn act(&mut self, visit: &Visit) -> Result<Vec<ScriptAction>> {
        let now = visit.now();
        self.heed_question(visit);
        if let Some(line) = self.draw_line_if_due(now) {
            let filled_in = self.fill_in(line, visit.story());
            self.pending.extend(filled_in);
            self.plan_remark(now);
        }

        let mut actions = Vec::new();
        for line in self.pending.drain(..) {
            let seconds = now.seconds() + STEP_SECONDS;
            self.script += &format!("{seconds:.2} {line}\n");
            let action = ScriptAction::parse(&line, visit.story())
                .map_err(|error| anyhow!("a simulated visitor's `{line}`: {}", error.message))?;
            actions.push(action);
        }
        Ok(actions)
    }

    pub(super) fn temperament(&self) -> &'a Temperament {
        self.temperament
    }

    /// The same visitor with their friend and foe swapped, or `None` if they take no side.
    pub(super) fn on_the_other_side(mut self) -> Option<SimulatedVisitor<'a>> {
        let mut remarks = self.temperament.remarks.iter();
        let takes_a_side = remarks.any(|remark| remark.contains(FRIEND));
        std::mem::swap(&mut self.friend, &mut self.foe);
        takes_a_side.then_some(self)
    }

    /// What they did, as a script that reproduces the visit.
    pub(super) fn into_script(self) -> String {
        self.script
    }

    /// Decides once for each question whether to answer it, and when.
    fn heed_question(&mut self, visit: &Visit) {
        let is_asked = visit.awaits_answer();
        let is_new_question = is_asked && !self.was_asked;
        if is_new_question && self.random.random_bool(self.temperament.answers) {
            self.next_answer = Some(visit.now() + self.draw_wait(THINKING_SECONDS));
        }
        self.was_asked = is_asked;
    }

    fn plan_remark(&mut self, now: Time) {
        let [least, most] = self.temperament.every;
        self.next_remark = now + self.draw_wait(least..=most);
    }

    fn draw_wait(&mut self, seconds: RangeInclusive<f32>) -> Time {
        Time::from_seconds(self.random.random_range(seconds))
    }

    /// An answer goes before a remark.
    fn draw_line_if_due(&mut self, now: Time) -> Option<&'a String> {
        if self.next_answer.take_if(|due| *due <= now).is_some() {
            self.temperament.replies.choose(&mut self.random)
        } else if self.next_remark <= now {
            self.temperament.remarks.choose(&mut self.random)
        } else {
            None
        }
    }

    /// `None` if the story has nothing of a kind that the line needs.
    fn fill_in(&mut self, line: &str, story: &Story) -> Option<String> {
        let mut line = line.replace(FRIEND, &self.friend).replace(FOE, &self.foe);
        for slot in Slot::all_in(&line) {
            let name = slot.draw(story, &mut self.random)?;
            line = if line.starts_with("say") {
                line.replace(slot.mark(), &name.replace('_', " "))
            } else {
                line.replace(slot.mark(), name)
            };
        }
        Some(line)
    }
}

#[cfg(test)]
mod tests {
    use nightcap_library::temperaments;

    use super::*;
    use crate::testing::StoryFolder;

    const VISITORS: &str = r#"
        [[visitor]]
        name = "partisan"
        friend = "ben"
        answers = 1.0
        every = [5, 9]
        replies = ["say yes"]
        remarks = ["say {friend} is right"]

        [[visitor]]
        name = "neutral"
        answers = 1.0
        every = [5, 9]
        replies = ["say yes"]
        remarks = ["say well"]
    "#;

    #[test]
    fn only_a_visitor_who_takes_a_side_can_change_sides() {
        let folder = StoryFolder::new();
        folder.write("visitors.toml", VISITORS);
        let story = folder.compile();
        let temperaments = temperaments(&folder.files()).unwrap();
        let visitor = |index: usize| SimulatedVisitor::new(&temperaments[index], &story, 1);
        let sides = |mut visitor: SimulatedVisitor| visitor.fill_in("{friend} {foe}", &story);

        assert_eq!(sides(visitor(0)).unwrap(), "ben ana");
        let turned = visitor(0).on_the_other_side().unwrap();
        assert_eq!(sides(turned).unwrap(), "ana ben");
        assert!(visitor(1).on_the_other_side().is_none());
    }
}
