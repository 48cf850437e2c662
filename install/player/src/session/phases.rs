//! How a session goes from the attract loop through the hallway to a story.

use anyhow::Result;
use nightcap_drama::Options;
use nightcap_playable::names::Names;

use super::effect::Effect;
use super::hallway::Hallway;
use super::input::Request;
use super::live_visit::LiveVisit;
use super::menu;
use super::state::{Phase, Session};

impl Session {
    /// The story that is on stage stays there, since another would take a moment to load.
    pub(super) fn attract(&mut self, options: Options) -> Result<()> {
        self.forget_visitor();
        self.phase = Phase::Attract;
        self.menu = menu::while_attracting();
        self.start_visit(self.key.story, options)?;
        Ok(())
    }

    pub(super) fn welcome(&mut self, options: Options, names: Names) -> Result<()> {
        self.forget_visitor();
        let hallway = Hallway::new(&self.stories, options, names, self.preferences.medium);
        self.start_visit(hallway.chosen_story(), hallway.options().clone())?;
        self.menu = menu::in_hallway(&hallway);
        self.phase = Phase::Hallway(hallway.into());
        Ok(())
    }

    pub(super) fn skip_hallway(&mut self) {
        if let Phase::Hallway(hallway) = &mut self.phase {
            hallway.skip_the_rest();
        }
    }

    /// Lets the hallway wait so many seconds. Puts the story and the role that have been chosen so
    /// far on stage, and starts the story once nothing is left to ask.
    pub(super) fn follow_hallway(&mut self, seconds: f32) -> Result<()> {
        let Phase::Hallway(hallway) = &mut self.phase else {
            return Ok(());
        };
        if self.carer.is_holding() {
            return Ok(());
        }
        hallway.wait(seconds);
        let story = hallway.chosen_story();
        if hallway.is_done() {
            let options = hallway.options().clone();
            return self.start_story(story, options);
        }
        self.menu = menu::in_hallway(hallway);
        let is_on_stage = story == self.key.story && hallway.role() == self.live.visit().role();
        if !is_on_stage {
            // This visit is only a backdrop, so no lines are recorded with the name.
            let mut options = hallway.options().clone();
            options.name.clear();
            self.start_visit(story, options)?;
        }
        Ok(())
    }

    pub(super) fn show_story_menu(&mut self) {
        let phrases = &self.live.playable().phrases;
        self.menu = menu::in_story(self.visit(), phrases, self.preferences.medium);
    }

    fn start_story(&mut self, story: usize, options: Options) -> Result<()> {
        let backdrop = self.start_visit(story, options)?;
        // The knock that ended the hallway is the story's first perception.
        self.live.inherit_perceptions(backdrop);
        self.phase = Phase::Story;
        self.show_story_menu();
        let venue = self.preferences.venue.as_ref();
        if venue.is_some_and(|venue| venue.keeps_sound) {
            self.effects.push(Effect::StartTape);
        }
        Ok(())
    }

    /// Puts a new visit on stage, and returns the one that was there.
    fn start_visit(&mut self, story: usize, mut options: Options) -> Result<LiveVisit> {
        let playable = self.stories[story].clone();
        if let Some(venue) = &self.preferences.venue {
            options.minutes = Some(playable.minutes_in(venue.slot_minutes));
        }
        let live = LiveVisit::new(playable.clone(), &options)?;
        if story != self.key.story {
            self.effects.push(Effect::ListenFor(playable.clone()));
        }
        self.effects
            .push(Effect::RecordNamedLines(playable, options.name));
        self.effects
            .push(Effect::Sound(self.soundtrack.start_afresh()));
        self.key.story = story;
        self.key.visit += 1;
        self.was_stationary = false;
        self.was_told_to_wrap_up = false;
        Ok(std::mem::replace(&mut self.live, live))
    }

    fn forget_visitor(&mut self) {
        self.epoch += 1;
        self.key.visitor += 1;
        self.carer.forget_visitor();
        self.is_paused = false;
        self.idle_seconds = 0.0;
        self.typed = String::new();
        self.requests.retain(|request| *request == Request::Quit);
        self.effects.push(Effect::ForgetVisitor);
    }
}
