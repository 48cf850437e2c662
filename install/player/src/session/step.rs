//! The one way into a session: hands each input to its rule.

use anyhow::Result;
use nightcap_drama::Perception;

use super::effect::{Effect, Effects};
use super::input::{Control, Input};
use super::menu::Motion;
use super::preferences::Medium;
use super::state::Session;
use crate::health::{Device, Health, Report};

impl Session {
    /// Takes one thing that happened, and returns what is to be done about it.
    #[must_use = "the effects are lost unless they are carried out"]
    pub fn step(&mut self, input: Input) -> Effects<'_> {
        if let Err(error) = self.take(input) {
            self.effects.push(Effect::Fail(error));
        }
        self.effects.drain(..)
    }

    fn take(&mut self, input: Input) -> Result<()> {
        match input {
            Input::Frame { seconds, steering } => self.play_frame(seconds, steering)?,

            Input::Perceived(perception) => self.perceive(perception),
            Input::Gesture(act) => self.gesture(act),
            Input::Scripted(action) => self.follow_script(action),
            Input::Key(key) => self.press(key),
            Input::Line(line) => self.enter(&line),
            Input::Picked(index) => self.pick(index),
            Input::Request(request) => self.request(request),
            Input::Activity => self.idle_seconds = 0.0,
            Input::Presence(presence) => self.presence = presence,
            Input::TalkButton(is_down) => self.is_talk_button_down = is_down,

            Input::Voice(voice) => self.hear_voice(voice),
            Input::WordsSoFar(words) => self.hear_words_so_far(words),
            Input::Understood(reading) => self.take_reading(reading),
            Input::NamedLine(line, named) => self.live.add_named_take(line, named),
            Input::Report(Report::Notice(text)) => self.tell(text),
            Input::Report(Report::Health(device, health)) => self.take_health(device, health),
            Input::StoryEdited(edited) => self.take_edit(edited),
            Input::Replayed(replayed) => self.take_replay(*replayed),

            Input::Control(control) => self.obey(control)?,
        }
        Ok(())
    }

    fn obey(&mut self, control: Control) -> Result<()> {
        match control {
            Control::Attract(options) => self.attract(options)?,
            Control::Welcome(options, names) => self.welcome(options, names)?,
            Control::SkipHallway => self.skip_hallway(),
            Control::Pause => self.is_paused = true,
            Control::Resume => {
                self.is_paused = false;
                self.idle_seconds = 0.0;
            }
            Control::ReleaseHold => {
                self.carer.release();
                self.perceive(Perception::Released);
            }
            Control::WrapUp => {
                self.was_told_to_wrap_up = self.has_story_begun();
                self.perceive(Perception::WrapUp);
            }
            Control::Recentre => self.effects.push(Effect::Move(Motion::Recentre)),
            Control::Volume(volume) => self.preferences.volume = volume,
            Control::Captions(are_shown) => self.preferences.shows_captions = are_shown,
            Control::Seated(is_seated) => self.preferences.is_seated = is_seated,
            Control::MoveToHeadset => self.preferences.medium = Medium::Headset,
        }
        Ok(())
    }

    /// The same trouble is told once, however often it is met.
    fn take_health(&mut self, device: Device, health: Health) {
        let before = self.health.insert(device, health.clone());
        if before.as_ref() == Some(&health) {
            return;
        }
        // That a device works from the start is no news, except that one may now talk.
        let is_news = before.is_some() || !health.is_working || device == Device::Microphone;
        // At a venue, devices are the staff's business.
        if is_news && self.preferences.venue.is_none() {
            self.notices.show(health.detail.clone());
        }
        self.effects.push(Effect::Print(health.detail));
    }
}
