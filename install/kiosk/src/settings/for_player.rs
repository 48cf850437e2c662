//! Turns the settings into what a player is started with.

use std::sync::Arc;

use anyhow::Result;
use nightcap_drama::Options;
use nightcap_playable::story::PlayableStory;
use nightcap_player::{Medium, Preferences, Venue, fresh_seed};
use nightcap_setup::home::Home;

use super::notice::notice;
use super::schema::Settings;

impl Settings {
    /// Loads the stories that are on offer.
    pub fn open_stories(&self, home: &Home) -> Result<Vec<Arc<PlayableStory>>> {
        let mut stories = Vec::new();
        for story in &self.stories.0 {
            stories.push(Arc::new(PlayableStory::open(story, home)?));
        }
        Ok(stories)
    }

    /// The options of one more visit, with a seed of its own.
    pub fn fresh_options(&self) -> Options {
        Options {
            seed: fresh_seed(),
            is_audience_young: self.young_audience,
            is_patient: self.longer_waits,
            ..Options::default()
        }
    }

    /// How a session starts out at this venue.
    pub fn preferences(&self, medium: Medium) -> Preferences {
        let venue = Venue {
            slot_minutes: self.minutes.0,
            notice: notice(self),
            shows_words: self.show_visitor_words,
            keeps_sound: self.log.keep_sound,
        };
        Preferences {
            medium,
            engine: self.engine,
            has_microphone: self.microphone,
            is_push_to_talk: self.push_to_talk,
            is_seated: self.seated,
            is_space_small: self.small_space,
            shows_captions: self.captions,
            caption_size: self.caption_size.0,
            output: self.sound.into(),
            volume: self.volume.0,
            venue: Some(venue),
        }
    }
}
