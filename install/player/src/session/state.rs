//! What a session holds, and what can be asked of it.

use std::collections::BTreeMap;
use std::sync::Arc;

use anyhow::Result;
use nightcap_drama::{Options, Visit};
use nightcap_playable::story::PlayableStory;

use super::care::Carer;
use super::effect::Effect;
use super::hallway::Hallway;
use super::input::{Presence, Request};
use super::live_visit::LiveVisit;
use super::menu::{self, Choice};
use super::notices::Notices;
use super::preferences::Preferences;
use super::reading::Situation;
use super::soundtrack::Soundtrack;
use crate::health::{Device, Health};

/// How far the visitor has come.
pub enum Phase {
    /// There is no visitor. The story plays in silence, to draw one in.
    Attract,
    /// The visitor answers a few questions, while the story waits at its start.
    Hallway(Box<Hallway>),
    /// The story plays, and then its ending card is shown.
    Story,
}

/// Tells one visit of a session from another. When it changes, the picture must be made anew.
#[derive(Clone, Copy, Default, PartialEq)]
pub struct VisitKey {
    /// Which of the session's stories is on stage.
    pub story: usize,
    /// How many visits came before this one. Each choice in the hallway can start another.
    pub visit: u64,
    /// How often the visitor has changed.
    pub visitor: u64,
}

/// The live program between its devices and a story. It keeps the story in step with the clock,
/// and outlasts one visitor after another. Only [`Session::step`] changes it.
pub struct Session {
    pub(super) stories: Vec<Arc<PlayableStory>>,
    pub(super) preferences: Preferences,
    pub(super) health: BTreeMap<Device, Health>,
    pub(super) notices: Notices,
    pub(super) effects: Vec<Effect>,
    pub(super) frame_seconds: f32,

    pub(super) phase: Phase,
    pub(super) key: VisitKey,
    pub(super) live: LiveVisit,
    pub(super) soundtrack: Soundtrack,
    pub(super) carer: Carer,
    pub(super) menu: Vec<Choice>,
    pub(super) is_paused: bool,
    pub(super) was_told_to_wrap_up: bool,
    /// Whether the play was holding in the last frame.
    pub(super) was_held: bool,
    /// What the visit was last told of whether its visitor stays in one place.
    pub(super) was_stationary: bool,
    /// While an edited story is being replayed, the words that have been typed for it.
    pub(super) words_after_replay: Option<Vec<String>>,

    pub(super) presence: Presence,
    /// For how long nothing has been said or pressed.
    pub(super) idle_seconds: f32,
    pub(super) requests: Vec<Request>,
    pub(super) typed: String,
    pub(super) is_talk_button_down: bool,
    pub(super) is_visitor_talking: bool,
    /// See [`Situation::epoch`].
    pub(super) epoch: u64,
}

impl Session {
    /// Starts a visit to the first of `stories`, with no hallway. Fails if that story lacks the
    /// role or the beat that `options` names.
    pub fn new(
        stories: Vec<Arc<PlayableStory>>,
        options: &Options,
        preferences: Preferences,
    ) -> Result<Session> {
        let first = stories[0].clone();
        let live = LiveVisit::new(first.clone(), options)?;
        Ok(Session {
            menu: menu::in_story(live.visit(), &first.phrases, preferences.medium),
            carer: Carer::new(first.care.clone()),
            effects: vec![Effect::RecordNamedLines(first, options.name.clone())],
            stories,
            preferences,
            health: BTreeMap::new(),
            notices: Notices::default(),
            frame_seconds: 0.0,
            phase: Phase::Story,
            key: VisitKey::default(),
            live,
            soundtrack: Soundtrack::default(),
            is_paused: false,
            was_told_to_wrap_up: false,
            was_held: false,
            was_stationary: false,
            words_after_replay: None,
            presence: Presence::Present,
            idle_seconds: 0.0,
            requests: Vec::new(),
            typed: String::new(),
            is_talk_button_down: false,
            is_visitor_talking: false,
            epoch: 0,
        })
    }

    /// The settings as they stand.
    pub fn preferences(&self) -> &Preferences {
        &self.preferences
    }

    /// The latest word from each device that has been tried.
    pub fn health(&self) -> &BTreeMap<Device, Health> {
        &self.health
    }

    /// How much time the latest frame stood for.
    pub fn frame_seconds(&self) -> f32 {
        self.frame_seconds
    }

    /// How far the visitor has come.
    pub fn phase(&self) -> &Phase {
        &self.phase
    }

    /// Which visit is on stage.
    pub fn key(&self) -> VisitKey {
        self.key
    }

    /// The visit that is on stage, with its history. There is one in every phase.
    pub fn live(&self) -> &LiveVisit {
        &self.live
    }

    /// The visit that is on stage.
    pub fn visit(&self) -> &Visit {
        self.live.visit()
    }

    /// Whether the phase is [`Phase::Attract`].
    pub fn is_attracting(&self) -> bool {
        matches!(self.phase, Phase::Attract)
    }

    /// Whether the phase is [`Phase::Story`], which takes in the ending card.
    pub fn has_story_begun(&self) -> bool {
        matches!(self.phase, Phase::Story)
    }

    /// Whether the visit on stage has played its ending.
    pub fn is_over(&self) -> bool {
        self.visit().ending().is_some()
    }

    /// Whether the visitor or staff have paused it.
    pub fn is_paused(&self) -> bool {
        self.is_paused
    }

    /// Whether the headset is off or lost, or the window has been left alone.
    pub fn is_absent(&self) -> bool {
        self.presence == Presence::Absent
    }

    /// Whether the story has begun, and its clock runs.
    pub fn is_playing(&self) -> bool {
        self.has_story_begun() && !self.is_stopped()
    }

    /// Whether the story has been told to wrap up, and is on its way to its ending.
    pub fn is_wrapping_up(&self) -> bool {
        self.was_told_to_wrap_up && !self.is_over()
    }

    /// Until the story's planned end, or until the end of its ending once it is wrapping up.
    pub fn seconds_left(&self) -> f32 {
        let visit = self.visit();
        match visit.ending_seconds_left() {
            Some(seconds) if self.was_told_to_wrap_up => seconds,
            _ => (visit.length().seconds() - visit.now().seconds()).max(0.0),
        }
    }

    /// Whether the play is holding for a visitor in distress.
    pub fn is_held(&self) -> bool {
        self.visit().is_held() || self.carer.is_worried()
    }

    /// How often distress has been raised since the session began, in any phase.
    pub fn alarms(&self) -> u64 {
        self.carer.alarms()
    }

    /// The latest line of a hold's plain voice, while it speaks or the hold lasts.
    pub fn care_line(&self) -> Option<&str> {
        let matters = self.is_held() || self.carer.is_speaking();
        matters.then(|| self.carer.latest_line())
    }

    /// Whether the visitor has asked for this. Only a request to quit outlasts them.
    pub fn is_requested(&self, request: Request) -> bool {
        self.requests.contains(&request)
    }

    /// The buttons that can be pressed now.
    pub fn menu(&self) -> &[Choice] {
        &self.menu
    }

    /// Whether the menu is to be shown without being asked for.
    pub fn offers_menu(&self) -> bool {
        let is_struggling = self.live.is_struggling() && self.is_in_story();
        !self.has_story_begun() || self.is_held() || is_struggling
    }

    /// The line that the visitor is typing.
    pub fn typed(&self) -> &str {
        &self.typed
    }

    /// Whether push-to-talk is on, and its button is up.
    pub fn awaits_talk_button(&self) -> bool {
        self.preferences.is_push_to_talk && !self.is_talk_button_down
    }

    /// The messages to show over the picture, oldest first.
    pub fn notices(&self) -> impl Iterator<Item = &str> {
        self.notices.texts()
    }

    /// How the conversation stands.
    pub fn situation(&self) -> Situation {
        let context = if self.is_in_story() {
            self.visit().context()
        } else {
            self.carer.context()
        };
        Situation {
            playable: self.live.playable().clone(),
            context,
            epoch: self.epoch,
        }
    }

    /// Whether words go to a story, and not to the hallway or the ending card.
    pub(super) fn is_in_story(&self) -> bool {
        self.has_story_begun() && !self.is_over()
    }

    /// Whether time stands still for the visitor.
    pub(super) fn is_stopped(&self) -> bool {
        self.is_paused || self.is_absent()
    }

    /// Shows the visitor a notice, and prints it too.
    pub(super) fn tell(&mut self, text: impl Into<String>) {
        let text = text.into();
        self.notices.show(text.clone());
        self.effects.push(Effect::Print(text));
    }

    pub(super) fn request(&mut self, request: Request) {
        if !self.is_requested(request) {
            self.requests.push(request);
        }
    }
}
