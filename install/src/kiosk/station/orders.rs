//! How the station carries out what staff tell it.

use anyhow::Result;

use super::Station;
use crate::kiosk::log::Outcome;
use crate::kiosk::order::{Order, StartAction};
use crate::play::{Motion, Phase};

impl Station {
    pub(super) fn obey(&mut self, order: Order) -> Result<()> {
        let has_visitor = !matches!(self.session.phase, Phase::Attract);
        match order {
            Order::Start(meant) if meant.is_none() || meant == self.start_action() => {
                self.start()?
            }
            Order::Pause if has_visitor => self.session.is_paused = true,
            Order::WrapUp if has_visitor => {
                self.end_pause();
                self.session.wrap_up();
            }
            Order::Start(_) | Order::Pause | Order::WrapUp => {}
            Order::Reset => self.reset(Outcome::Reset)?,
            Order::Recentre => self.session.wishes.motion = Some(Motion::Recentre),
            Order::Acknowledge => self.alert.acknowledge(),
            Order::Volume(volume) => self.session.preferences.volume = volume.0,
            Order::Captions(are_shown) => {
                self.captions.set(are_shown);
                self.session.preferences.shows_captions = are_shown;
            }
            Order::Seated(is_seated) => {
                self.seated.set(is_seated);
                self.session.preferences.is_seated = is_seated;
                self.session.wishes.motion = self
                    .session
                    .preferences
                    .is_in_headset
                    .then_some(Motion::Recentre);
            }
            Order::Names(names) => self.names.list = names.into(),
        }
        Ok(())
    }

    /// What Start would do now.
    pub(super) fn start_action(&self) -> Option<StartAction> {
        match self.session.phase {
            Phase::Attract => Some(StartAction::Welcome),
            _ if self.session.is_paused || self.session.is_held() => Some(StartAction::GoOn),
            Phase::Hallway(_) => Some(StartAction::SkipHallway),
            Phase::Story => None,
        }
    }

    fn start(&mut self) -> Result<()> {
        match (self.start_action(), &mut self.session.phase) {
            (Some(StartAction::Welcome), _) => self.welcome()?,
            (Some(StartAction::SkipHallway), Phase::Hallway(hallway)) => hallway.leave(),
            _ => {
                self.end_pause();
                self.session.release_hold();
            }
        }
        Ok(())
    }

    fn end_pause(&mut self) {
        self.session.is_paused = false;
        self.session.idle = 0.0;
    }
}
