//! One step of a visit: the order in which the directors take their turns.

use super::state::{End, Visit};
use crate::care::HoldOutcome;
use crate::conversation::Utterance;
use crate::director::{Origin, WATCH_PERIOD, approach_visitor};
use crate::event::{Event, Happening, Perception};
use crate::runtime::{Frame, cut_unwanted_lines};
use crate::units::Time;

impl Visit {
    /// Moves the story on by [`STEP_SECONDS`](crate::STEP_SECONDS), and adds what happened to `events`.
    pub fn step(
        &mut self,
        perceptions: impl IntoIterator<Item = Perception>,
        events: &mut Vec<Event>,
    ) {
        if self.end.is_some() {
            return;
        }
        self.world.now += Time::STEP;
        for perception in perceptions {
            self.perceive(perception);
        }
        if self.listening.hold.is_some() {
            self.step_hold();
        } else {
            self.step_story();
        }
        if let Some(name) = self.ending() {
            let name = name.to_owned();
            self.world.emit(Happening::Ending { name });
        }
        events.append(&mut self.world.events);
    }

    /// Plays nothing but the answer to the visitor's trouble, and the plain voice.
    fn step_hold(&mut self) {
        let story = &*self.story;
        let world = &mut self.world;
        let reactions = &mut self.listening.reactions;
        let Some(hold) = &mut self.listening.hold else {
            return;
        };
        self.beats.postpone(world);
        world.board.question = None;
        reactions.step(world, &Frame::root(story, &self.estimates));
        cut_unwanted_lines(world, story);
        world.stage.advance(story, world.now);

        let is_quiet = !reactions.is_busy()
            && world.stage.is_silent()
            && !world.board.visitor_is_talking(world.now);
        let mut happened = Vec::new();
        let outcome = hold.step(&self.care, is_quiet, &mut happened);
        for what in happened {
            world.emit(what);
        }
        match outcome {
            Some(HoldOutcome::GoOn) => self.listening.hold = None,
            Some(HoldOutcome::Stop) => self.end = Some(End::Stopped),
            None => {}
        }
    }

    fn step_story(&mut self) {
        if self.world.now.is_every(WATCH_PERIOD) {
            self.watch_visitor();
            if self.uses_minds {
                self.update_minds();
            }
        }
        self.run_directors();

        let world = &mut self.world;
        world.stage.advance(&self.story, world.now);
        if let Some(ending) = self.beats.played_ending() {
            world.board.is_closing = true;
            if world.stage.is_silent() {
                self.end = Some(End::Played(ending));
            }
        }
        let is_weighing = |event: &&Event| matches!(event.what, Happening::Weighed { .. });
        if let Some(event) = world.events.iter().rfind(is_weighing) {
            self.weighed = Some(event.what.clone());
        }
    }

    /// What the visitor keeps doing is remarked on only in a lull.
    fn watch_visitor(&mut self) {
        let world = &mut self.world;
        world.follow_attention(&self.story);
        let is_lull = !self.listening.reactions.is_busy()
            && !world.board.visitor_is_busy(world.now)
            && world.stage.is_silent();
        if let Some(act) = self.senses.step(&self.story, world, is_lull) {
            self.offer(Utterance::wordless(act), Origin::Sensed);
        }
    }

    fn update_minds(&mut self) {
        for mind in &mut self.world.minds {
            mind.look_around(&self.story, &self.world.stage);
            mind.fade_moods(&self.story, WATCH_PERIOD.seconds());
        }
        // Whatever still matters is marked again as the directors run.
        for thing in &mut self.world.stage.things {
            thing.matters = false;
        }
    }

    fn run_directors(&mut self) {
        let story = &*self.story;
        let world = &mut self.world;
        let root = Frame::root(story, &self.estimates);
        // A question that is still open puts itself back.
        world.board.question = None;
        if world.board.is_closing {
            self.listening.reactions.clear();
        }
        if let Some(closing) = self.listening.reactions.step(world, &root) {
            self.beats.close_by_reaction(closing, story, world);
        }
        if self.beats.played_ending().is_none() {
            let is_reacting = self.listening.has_the_floor(world);
            self.beats.step(world, &root, is_reacting);
        }
        if self.beats.is_standing_by()
            && let Some(roles) = &mut self.roles
        {
            roles.step(world, &root);
        }
        cut_unwanted_lines(world, story);
        if self.is_stationary {
            approach_visitor(world, story);
        }
    }
}
