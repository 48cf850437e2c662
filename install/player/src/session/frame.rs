//! What happens when time passes.

use anyhow::Result;
use nightcap_audio::BEDS;
use nightcap_drama::{HoldOutcome, Perception};

use super::effect::Effect;
use super::input::{Presence, Request};
use super::live_visit::Steering;
use super::preferences::Medium;
use super::sound::{Levels, SoundOrder};
use super::state::Session;
use super::{menu, soundtrack};

/// A longer gap between frames is a machine that slept, and is not played.
const LONGEST_FRAME_SECONDS: f32 = 3.0;
/// Someone who has neither spoken nor touched a kiosk's window for this long has walked away.
const WALKED_AWAY_SECONDS: f32 = 120.0;

impl Session {
    pub(super) fn play_frame(&mut self, clock_seconds: f32, steering: Steering) -> Result<()> {
        if self.preferences.medium == Medium::Window {
            self.presence = self.presence_at_window();
        }
        self.frame_seconds = clock_seconds.min(LONGEST_FRAME_SECONDS);
        self.idle_seconds += self.frame_seconds;
        self.notices.age(clock_seconds);
        self.effects
            .push(Effect::MuteMicrophone(self.is_microphone_muted()));

        let visitors_seconds = self.seconds_if(!self.is_stopped());
        self.follow_hallway(visitors_seconds)?;
        self.advance_story(steering);
        self.look_after_visitor(visitors_seconds);
        if self.is_visitor_talking && !self.live.frame_events().is_empty() {
            self.brief_reader();
        }
        self.make_sound();
        Ok(())
    }

    fn seconds_if(&self, does_clock_run: bool) -> f32 {
        if does_clock_run {
            self.frame_seconds
        } else {
            0.0
        }
    }

    /// A window has no sensor, so it goes by when it was last used.
    fn presence_at_window(&self) -> Presence {
        let is_kiosk = self.preferences.venue.is_some();
        let has_walked_away = is_kiosk && self.idle_seconds > WALKED_AWAY_SECONDS;
        if self.is_attracting() || has_walked_away {
            Presence::Absent
        } else {
            Presence::Present
        }
    }

    fn advance_story(&mut self, steering: Steering) {
        let is_stationary = self.preferences.is_stationary();
        if is_stationary != self.was_stationary {
            self.was_stationary = is_stationary;
            self.live.perceive(Perception::Stationary(is_stationary));
        }
        if self.is_attracting() {
            self.live.advance(self.frame_seconds, Steering::Puppet);
        } else {
            let seconds = self.seconds_if(self.is_playing() && !self.is_replaying());
            self.live.advance(seconds, steering);
        }
    }

    /// Plays a hold outside the story, and changes the menu when any hold begins or ends.
    fn look_after_visitor(&mut self, seconds: f32) {
        let now = self.visit().now();
        let is_quiet = !self.is_visitor_talking;
        let events = self.live.frame_events_mut();
        let outcome = self.carer.advance(seconds, is_quiet, now, events);
        self.carer.follow(seconds, events);
        if outcome == Some(HoldOutcome::Stop) {
            self.request(Request::Leave);
        }

        let is_held = self.is_held();
        let was_held = std::mem::replace(&mut self.was_held, is_held);
        if is_held && !was_held {
            self.menu = menu::while_held();
        } else if was_held && !is_held && self.has_story_begun() {
            self.show_story_menu();
        }
    }

    /// The attract loop is silent, and a hold has no music.
    fn make_sound(&mut self) {
        let has_visitor = !self.is_attracting();
        let beds = if has_visitor && !self.is_held() {
            soundtrack::beds(self.visit())
        } else {
            [0.0; BEDS]
        };
        let levels = Levels {
            is_paused: has_visitor && self.is_stopped(),
            output: self.preferences.output,
            volume: self.preferences.volume,
            beds,
        };
        self.effects
            .push(Effect::Sound(SoundOrder::SetLevels(levels)));
        if has_visitor {
            let orders = self.soundtrack.follow(&self.live);
            self.effects.extend(orders.map(Effect::Sound));
        }
    }
}
