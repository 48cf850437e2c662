//! A visitor in a headset: what they do with their head and hands, and what they see.

use nightcap_drama::{Perception, Role};
use nightcap_xr::{
    GestureReader, Grasp, Headset, Moment, PalmMenu, PerSide, Press, Recognised, Scene, Side,
    Surroundings, Tracking, Travel,
};

use super::{overlays, placing};
use crate::player::Player;
use crate::session::{Choice, Input, Motion, Phase, Session};

/// How quickly what is written follows the head, in shares a second.
const FOLLOWING_RATE: f32 = 3.0;
/// Behind a question, a room that the visitor has not yet entered has this brightness.
const DIMMED: f32 = 0.25;

#[derive(Default)]
pub struct HeadsetVisitor {
    grasp: Grasp,
    travel: Travel,
    gestures: GestureReader,
    palm: PalmMenu,
    was_menu_offered: bool,
    /// The height is to be measured again, once the picture is black.
    is_recentring: bool,
    /// Kept between frames, so that a frame does not allocate.
    perceptions: Vec<Perception>,
}

impl HeadsetVisitor {
    /// Tells the session what this frame's tracking means.
    pub fn read(
        &mut self,
        tracking: &Tracking,
        headset: &mut Headset,
        player: &mut Player,
        scene: &Scene,
    ) {
        let motion = player.take_motion();
        let session = player.session();
        let around = placing::surroundings(session.visit(), scene, placing::posture(session));
        let press = self.follow_menu(tracking, session);
        // A hand at the buttons means nothing else.
        let mut free = tracking.clone();
        if self.palm.is_in_use() {
            free.hands = PerSide::both(None);
        }
        if let Some(motion) = motion {
            self.start_motion(motion, tracking, &around);
        }
        self.follow_travel(&free, &around, headset, session);
        if session.is_absent() || session.is_paused() {
            // Where the hands are when the story goes on has nothing to do with where they were.
            self.gestures = GestureReader::default();
            return;
        }

        if session.has_story_begun() {
            let shown = |thing| scene.pose_of(thing);
            let perceptions = &mut self.perceptions;
            let has_grasped =
                self.grasp
                    .update(tracking, &around, &shown, tracking.seconds, perceptions);
            headset.pulse(has_grasped);
        }
        let is_holding = self.grasp.is_holding();
        let gesture = self
            .gestures
            .update(&free, is_holding, &around, tracking.seconds);
        let gesture = gesture.filter(|_| !around.stage.visitor.is_unseen);

        player.send(Input::TalkButton(tracking.is_talk_held));
        player.send(Input::Perceived(Perception::Head {
            position: tracking.head,
            gaze: tracking.gaze,
        }));
        for perception in self.perceptions.drain(..) {
            player.send(Input::Perceived(perception));
        }
        if let Some(Recognised { act, hands }) = gesture {
            headset.pulse(hands);
            player.send(Input::Gesture(act));
        }
        if let Some(Press { button, side }) = press {
            headset.pulse(PerSide::only(side));
            player.send(Input::Picked(button));
        }
    }

    /// Moves the scene on, after the story has moved.
    pub fn animate(&self, tracking: Option<&Tracking>, session: &Session, scene: &mut Scene) {
        let hands = tracking.map_or(PerSide::both(None), |tracking| tracking.hands);
        let scale = tracking.map_or(1.0, |tracking| tracking.scale);
        session.live().moment(|moment| {
            scene.update(&Moment {
                hands: &hands,
                grasp: Some(&self.grasp),
                scale,
                ..moment
            });
        });
    }

    /// Dims the scene's picture as needed, and writes over it.
    pub fn draw(&self, tracking: &Tracking, player: &mut Player, scene: &mut Scene) {
        let session = player.session();
        let dimming = if is_on_set(session) { 1.0 } else { DIMMED };
        scene.picture.brightness = self.travel.brightness() * dimming;

        let overlay = &mut scene.picture.overlay;
        let following = (session.frame_seconds() * FOLLOWING_RATE).min(1.0);
        overlay.begin_floating(tracking.pose(), following);
        overlays::for_visitor(overlay, player);
        self.travel.draw(overlay);
        let labels = player.session().menu().iter().map(Choice::label);
        self.palm.draw(overlay, labels);
    }

    fn follow_menu(&mut self, tracking: &Tracking, session: &Session) -> Option<Press> {
        let is_offered = session.offers_menu();
        if self.was_menu_offered && !is_offered {
            self.palm.close();
        }
        self.was_menu_offered = is_offered;
        let buttons = session.menu().len();
        self.palm
            .update(tracking, buttons, is_offered, tracking.seconds)
    }

    fn start_motion(&mut self, motion: Motion, tracking: &Tracking, around: &Surroundings) {
        match motion {
            Motion::Step => self.travel.step(tracking, around),
            Motion::TurnLeft => self.travel.turn(tracking, Side::Left),
            Motion::TurnRight => self.travel.turn(tracking, Side::Right),
            Motion::Recentre => {
                self.is_recentring = true;
                self.travel.recentre(tracking, around);
            }
        }
    }

    fn follow_travel(
        &mut self,
        tracking: &Tracking,
        around: &Surroundings,
        headset: &mut Headset,
        session: &Session,
    ) {
        let Some(destination) = self.travel.update(tracking, around, tracking.seconds) else {
            return;
        };
        if std::mem::take(&mut self.is_recentring) {
            placing::calibrate(headset, session);
        }
        if session.visit().role() != Role::Director {
            headset.jump(destination);
        }
    }
}

/// A guest answers the questions in the set's own hallway. Anyone else is nowhere until the story.
fn is_on_set(session: &Session) -> bool {
    match session.phase() {
        Phase::Attract => false,
        Phase::Hallway(_) => session.visit().role() == Role::Guest,
        Phase::Story => true,
    }
}
