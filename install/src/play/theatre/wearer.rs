//! Passes what a headset's wearer does with their head and hands on to the session.

use nightcap_drama::{Perception, Role};
use nightcap_xr::{Grasp, Headset, Overlay, Palm, Scene, Touch, Tracking, Travel};

use super::{link, setting};
use crate::play::menu::Motion;
use crate::play::session::{Phase, Session};

#[derive(Default)]
pub struct Wearer {
    pub grasp: Grasp,
    pub travel: Travel,
    touch: Touch,
    palm: Palm,
    was_offered: bool,
    /// The height is to be measured again, once the picture is black.
    is_recentring: bool,
    perceptions: Vec<Perception>,
}

impl Wearer {
    pub fn read(
        &mut self,
        tracking: &Tracking,
        headset: &mut Headset,
        session: &mut Session,
        scene: &Scene,
    ) {
        let (seconds, is_offered) = (tracking.seconds, session.offers_menu());
        if std::mem::replace(&mut self.was_offered, is_offered) && !is_offered {
            self.palm.close();
        }
        let pressed = self
            .palm
            .update(tracking, session.menu.len(), is_offered, seconds);
        let motion = session.wishes.motion.take();
        let setting = setting(session.visit(), scene, session.preferences.is_seated);
        // A hand at the buttons means nothing else.
        let mut free = tracking.clone();
        free.hands = tracking
            .hands
            .map(|hand| hand.filter(|_| !self.palm.is_in_use()));
        match motion {
            Some(Motion::Step) => self.travel.step(tracking, &setting),
            Some(Motion::Turn(way)) => self.travel.turn(tracking, way),
            Some(Motion::Recentre) => {
                self.is_recentring = true;
                self.travel.recentre(tracking, &setting);
            }
            None => {}
        }
        if let Some((at, heading)) = self.travel.update(&free, &setting, seconds) {
            if std::mem::take(&mut self.is_recentring) {
                link::place(headset, session);
            }
            if session.visit().role() != Role::Director {
                headset.jump(at, heading);
            }
        }
        if session.is_absent || session.is_paused {
            // Where the hands are when the story goes on has nothing to do with where they were.
            self.touch = Touch::default();
            return;
        }
        if matches!(session.phase, Phase::Story) {
            headset.pulse(self.grasp.update(
                tracking,
                &setting,
                &|thing| scene.pose_of(thing),
                seconds,
                &mut self.perceptions,
            ));
        }
        let touched = self
            .touch
            .update(&free, self.grasp.is_holding(), &setting, seconds)
            .filter(|_| !setting.stage.visitor.is_unseen);
        session.is_talk_held = tracking.is_talk_held;
        session.perceive(Perception::Head {
            position: tracking.head,
            gaze: tracking.gaze,
        });
        self.perceptions
            .drain(..)
            .for_each(|perception| session.perceive(perception));
        if let Some((act, hands)) = touched {
            headset.pulse(hands);
            session.gesture(act);
        }
        if let Some((button, side)) = pressed {
            headset.pulse([side == 0, side == 1]);
            session.pick(button);
        }
    }

    pub fn draw(&self, overlay: &mut Overlay, session: &Session) {
        self.travel.draw(overlay);
        self.palm.draw(
            overlay,
            session.menu.iter().map(|choice| choice.label.as_str()),
        );
    }
}
