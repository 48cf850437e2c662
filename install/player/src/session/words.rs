//! The one path that a visitor's words take, whether they were spoken, typed or picked.
//!
//! The session never reads words itself. It tells the reader how the conversation stands, and is
//! handed each reading once. Spoken words go from the microphone straight to the reader.

use nightcap_drama::{Perception, Voice};

use super::effect::Effect;
use super::reading::Reading;
use super::state::{Phase, Session};

impl Session {
    /// Words that were typed or picked. They take effect once they have been understood.
    pub(super) fn say(&mut self, text: String) {
        if let Some(deferred) = &mut self.words_after_replay {
            deferred.push(text);
            return;
        }
        self.brief_reader();
        self.effects.push(Effect::Read(text));
    }

    pub(super) fn brief_reader(&mut self) {
        let situation = self.situation();
        self.effects.push(Effect::BriefReader(situation.into()));
    }

    pub(super) fn hear_voice(&mut self, voice: Voice) {
        self.is_visitor_talking = voice != Voice::Silent;
        self.brief_reader();
        if self.is_in_story() {
            self.live.perceive(Perception::Voice(voice));
        }
    }

    pub(super) fn hear_words_so_far(&mut self, words: String) {
        if self.is_in_story() {
            self.effects.push(Effect::CaptionWords(words));
        }
    }

    pub(super) fn take_reading(&mut self, reading: Reading) {
        self.idle_seconds = 0.0;
        if reading.sounded.is_some() {
            self.is_visitor_talking = false;
        }
        if reading.epoch != self.epoch {
            self.drop_late_reading(&reading);
        } else if self.is_in_story() {
            self.live.perceive(reading.into_perception());
        } else if !self.is_attracting() {
            self.hear_outside_story(&reading);
        }
    }

    /// The words were for another visitor, or for the story as it was before an edit.
    fn drop_late_reading(&mut self, reading: &Reading) {
        // An alarm is never lost, whoever wears the headset now.
        self.carer.count_missed(&reading.utterance);
        if self.has_story_begun() {
            self.live.perceive(Perception::Voice(Voice::Silent));
        }
    }

    fn hear_outside_story(&mut self, reading: &Reading) {
        self.carer.hear(&reading.utterance);
        if let Phase::Hallway(hallway) = &mut self.phase
            && !self.carer.is_holding()
        {
            hallway.hear(&reading.utterance);
        }
    }

    /// Whether the microphone should count as silent. At a window that has been left alone it
    /// stays open, since a word is one way to come back.
    pub(super) fn is_microphone_muted(&self) -> bool {
        let is_headset_off = self.is_absent() && self.preferences.is_in_headset();
        self.is_paused || is_headset_off || self.is_attracting() || self.awaits_talk_button()
    }
}
