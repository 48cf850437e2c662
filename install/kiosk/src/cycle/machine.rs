//! The cycle's rules.

use nightcap_player::CARD_SECONDS;

use super::messages::{Effect, Input};
use super::observation::{Observation, Phase};
use super::state::State;
use super::visitor_setting::VisitorSetting;
use crate::order::{Order, StartAction};
use crate::outcome::Outcome;
use crate::settings::Settings;

/// The attract loop starts again before it gives anything away.
const ATTRACT_SECONDS: f32 = 100.0;
/// A visitor whose headset has failed has not left, so the story waits at least this long.
const FAULT_WAIT_SECONDS: f32 = 120.0;
/// A pause is ended by a reset only after the visitor has been gone this long.
const PAUSE_WAIT_SECONDS: f32 = 300.0;

/// A visit counts from the start of its story, and is logged as soon as that is over.
#[derive(Clone, Copy, PartialEq)]
enum Progress {
    BeforeStory,
    InStory,
    Logged,
}

/// Decides when a visit begins and ends, and what each order from staff means at the moment.
pub struct Cycle {
    /// How long the venue usually waits for a visitor who is away.
    reset_seconds: f32,
    seated: VisitorSetting,
    captions: VisitorSetting,
    progress: Progress,
    away_seconds: f32,
    /// What `away_seconds` is counting towards.
    wait_seconds: f32,
    /// For how long the ending card has been shown.
    card_seconds: f32,
    /// Whoever wears the headset has had their turn, until it comes off.
    awaits_lifting: bool,
    /// How many of the session's alarms staff have been called for.
    alarms_passed_on: u64,
    effects: Vec<Effect>,
}

impl Cycle {
    /// For a session that is in its attract loop.
    pub fn new(settings: &Settings) -> Cycle {
        Cycle {
            reset_seconds: settings.reset_seconds.0,
            seated: VisitorSetting::new(settings.seated),
            captions: VisitorSetting::new(settings.captions),
            progress: Progress::BeforeStory,
            away_seconds: 0.0,
            wait_seconds: 0.0,
            card_seconds: 0.0,
            awaits_lifting: false,
            alarms_passed_on: 0,
            effects: Vec::new(),
        }
    }

    /// Takes one thing that happened, and returns what is to be done about it, in order. That must
    /// be done before the next observation is made.
    #[must_use = "the effects are lost unless they are carried out"]
    pub fn step(&mut self, input: Input, seen: &Observation) -> Vec<Effect> {
        match input {
            Input::FramePlayed => {
                self.follow_story(seen);
                self.use_visitor_settings(seen);
            }
            Input::Order(order) => self.obey(order, seen),
            Input::OrdersTaken => {
                self.pass_on_alarms(seen);
                self.follow_absence(seen);
                self.move_on(seen);
            }
        }
        std::mem::take(&mut self.effects)
    }

    /// Whether a visitor's story has begun, and is not yet in the log.
    pub fn has_unlogged_visit(&self) -> bool {
        self.progress == Progress::InStory
    }

    /// Until a visitor who stays away loses their visit.
    pub fn seconds_until_reset(&self, seen: &Observation) -> f32 {
        self.longest_wait(seen) - self.away_seconds
    }

    fn follow_story(&mut self, seen: &Observation) {
        if self.progress == Progress::BeforeStory && seen.phase == Phase::Story {
            self.progress = Progress::InStory;
            self.spend_visitor_settings();
        }
        if self.progress == Progress::InStory && seen.is_over {
            self.log_visit(Outcome::Finished);
            self.spend_visitor_settings();
        }
    }

    fn spend_visitor_settings(&mut self) {
        self.seated.spend();
        self.captions.spend();
    }

    fn use_visitor_settings(&mut self, seen: &Observation) {
        let story_seconds = match seen.state() {
            State::Playing => seen.frame_seconds,
            State::Hallway => 0.0,
            State::Paused if !seen.is_absent => 0.0,
            State::Paused | State::Lifted | State::Attract | State::Ending => return,
        };
        self.seated.use_for(story_seconds);
        self.captions.use_for(story_seconds);
    }

    fn obey(&mut self, order: Order, seen: &Observation) {
        match order {
            Order::Start(meant) => self.start(meant, seen),
            Order::Pause | Order::WrapUp if !seen.has_visitor() => {}
            Order::Pause => self.effects.push(Effect::Pause),
            Order::WrapUp => self.effects.extend([Effect::Resume, Effect::WrapUp]),
            Order::Reset => self.reset(Outcome::Reset, seen),
            Order::Recentre => self.effects.push(Effect::Recentre),
            Order::Acknowledge => self.effects.push(Effect::ClearAlert),
            Order::Volume(volume) => self.effects.push(Effect::SetVolume(volume.0)),
            Order::Captions(are_shown) => {
                self.captions.set(are_shown);
                self.effects.push(Effect::SetCaptions(are_shown));
            }
            Order::Seated(is_seated) => {
                self.seated.set(is_seated);
                self.effects.push(Effect::SetSeated(is_seated));
                if seen.is_in_headset {
                    self.effects.push(Effect::Recentre);
                }
            }
            Order::Names(names) => self.effects.push(Effect::SetNames(names)),
        }
    }

    fn start(&mut self, meant: Option<StartAction>, seen: &Observation) {
        let action = seen.start_action();
        let is_stale = meant.is_some() && meant != action;
        match action {
            _ if is_stale => {}
            Some(StartAction::Welcome) => self.welcome(),
            Some(StartAction::SkipHallway) => self.effects.push(Effect::SkipHallway),
            Some(StartAction::GoOn) | None => {
                self.effects.extend([Effect::Resume, Effect::ReleaseHold]);
            }
        }
    }

    fn pass_on_alarms(&mut self, seen: &Observation) {
        let new_alarms = seen.alarms - self.alarms_passed_on;
        self.alarms_passed_on = seen.alarms;
        if new_alarms > 0 {
            self.effects.push(Effect::CallStaff(new_alarms as u32));
        }
    }

    /// The count starts again when the reason for waiting changes, as when a headset comes back.
    fn follow_absence(&mut self, seen: &Observation) {
        let wait_seconds = self.longest_wait(seen);
        if seen.is_absent && wait_seconds == self.wait_seconds {
            self.away_seconds += seen.frame_seconds;
        } else {
            self.away_seconds = 0.0;
        }
        self.wait_seconds = wait_seconds;
        if seen.is_absent {
            self.awaits_lifting = false;
        }
    }

    fn longest_wait(&self, seen: &Observation) -> f32 {
        if seen.is_paused {
            self.reset_seconds.max(PAUSE_WAIT_SECONDS)
        } else if seen.can_play {
            self.reset_seconds
        } else {
            self.reset_seconds.max(FAULT_WAIT_SECONDS)
        }
    }

    /// Goes to the next part of the cycle, if it is time.
    fn move_on(&mut self, seen: &Observation) {
        if !seen.has_visitor() {
            self.await_visitor(seen);
        } else if seen.is_over {
            self.show_card(seen);
        } else if seen.asks_to_leave || self.away_seconds > self.wait_seconds {
            self.reset(Outcome::Left, seen);
        }
    }

    fn await_visitor(&mut self, seen: &Observation) {
        let is_put_on = seen.is_in_headset && !seen.is_absent && !self.awaits_lifting;
        if seen.asks_to_begin || is_put_on {
            self.welcome();
        } else if seen.is_over || seen.story_seconds > ATTRACT_SECONDS {
            self.effects.push(Effect::Attract);
        }
    }

    /// The card does not run out on a visitor who is being asked whether they are all right.
    fn show_card(&mut self, seen: &Observation) {
        if seen.is_held {
            self.card_seconds = 0.0;
        } else {
            self.card_seconds += seen.frame_seconds;
        }
        if self.card_seconds > CARD_SECONDS || seen.is_absent || seen.asks_to_leave {
            self.reset(Outcome::Finished, seen);
        }
    }

    fn welcome(&mut self) {
        self.away_seconds = 0.0;
        self.card_seconds = 0.0;
        self.effects.push(Effect::Welcome);
    }

    fn reset(&mut self, outcome: Outcome, seen: &Observation) {
        self.log_visit(outcome);
        self.progress = Progress::BeforeStory;
        self.awaits_lifting = !seen.is_absent;
        self.effects.extend([
            Effect::SetSeated(self.seated.after(outcome)),
            Effect::SetCaptions(self.captions.after(outcome)),
            Effect::ReleaseMemory,
            Effect::Attract,
        ]);
    }

    fn log_visit(&mut self, outcome: Outcome) {
        if self.has_unlogged_visit() {
            self.progress = Progress::Logged;
            self.effects.push(Effect::LogVisit(outcome));
        }
    }
}
