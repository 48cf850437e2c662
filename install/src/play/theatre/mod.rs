//! Where a session is seen: in a headset with a window for those who watch, or in a window alone.

mod desk;
mod link;
mod screen;
mod wearer;

use std::sync::Arc;

use anyhow::Result;
use nalgebra::{Point3, Vector3};
use nightcap_drama::{Role, Visit};
use nightcap_xr::{
    Assets, Camera, Headset, Moment, Overlay, Scene, Setting, View, Window, overlook,
};

use super::display;
use super::session::{Phase, Session, Staging};
use crate::cli::Mirror;
use crate::scenery::WINDOW_DEGREES;
use desk::Desk;
use link::Link;
use screen::Screen;
use wearer::Wearer;

const MIRRORED_DEGREES: f32 = 70.0;
/// How quickly the captions follow the head, in shares a second.
const FOLLOWING_RATE: f32 = 3.0;
/// Behind a question in the headset, a room that the visitor has not yet entered is dimmed to this.
const DIMMED: f32 = 0.25;

enum Place {
    Headset(Box<Link>, Box<Wearer>, Mirror),
    Desk(Box<Desk>),
}

pub struct Theatre {
    /// For each story of the bill.
    assets: Vec<Arc<Assets>>,
    scene: Scene,
    staged: (Staging, Role),
    place: Place,
    screen: Option<Screen>,
    camera: Camera,
    /// What is written over the mirror.
    subtitles: Overlay,
}

/// Where the visitor's eyes start or now are, where they look, and their scale.
fn viewpoint(visit: &Visit) -> (Point3<f32>, Vector3<f32>, f32) {
    match visit.role() {
        Role::Director => overlook(visit.story()),
        _ => (visit.stage().visitor.head, visit.stage().visitor.gaze, 1.0),
    }
}

fn setting<'a>(visit: &'a Visit, scene: &'a Scene, is_seated: bool) -> Setting<'a> {
    Setting {
        story: visit.story(),
        stage: visit.stage(),
        eyes: scene.eyes(),
        is_seated,
    }
}

impl Theatre {
    fn new(
        assets: Vec<Arc<Assets>>,
        place: Place,
        window: Option<Window>,
        session: &Session,
    ) -> Result<Theatre> {
        let (first, visit) = (assets[session.staging.chosen].clone(), session.visit());
        Ok(Theatre {
            subtitles: Overlay::new(first.font.clone()),
            scene: Scene::new(first, visit.story(), visit.stage())?,
            staged: (session.staging, visit.role()),
            screen: window.map(|window| Screen::new(window, &session.notes)),
            camera: Camera::default(),
            assets,
            place,
        })
    }

    /// With no headset yet, it waits for one.
    pub fn in_headset(
        assets: Vec<Arc<Assets>>,
        headset: Option<Headset>,
        window: Option<Window>,
        mirror: Mirror,
        session: &Session,
    ) -> Result<Theatre> {
        Theatre::new(
            assets,
            Place::Headset(Link::new(headset, session).into(), Box::default(), mirror),
            window,
            session,
        )
    }

    pub fn in_window(
        assets: Vec<Arc<Assets>>,
        window: Window,
        session: &Session,
    ) -> Result<Theatre> {
        Theatre::new(
            assets,
            Place::Desk(Desk::new(session.visit()).into()),
            Some(window),
            session,
        )
    }

    /// The window becomes the onlookers'.
    pub fn move_to_headset(&mut self, session: &mut Session) {
        session.preferences.is_in_headset = true;
        self.screen
            .iter_mut()
            .for_each(|screen| screen.window.capture_mouse(false));
        self.place = Place::Headset(
            Link::new(None, session).into(),
            Box::default(),
            Mirror::Onlookers,
        );
    }

    fn restage(&mut self, session: &Session) -> Result<()> {
        let (visit, now) = (session.visit(), session.staging);
        let (was, role) = std::mem::replace(&mut self.staged, (now, visit.role()));
        if was == now {
            return Ok(());
        }
        let assets = &self.assets[now.chosen];
        (self.scene, self.camera) = (
            Scene::new(assets.clone(), visit.story(), visit.stage())?,
            Camera::default(),
        );
        if was.chosen != now.chosen {
            self.screen.iter_mut().for_each(Screen::reload);
        }
        // Between the hallway and the story, a visitor stays where they are.
        if (was.chosen, was.visitors, role) != (now.chosen, now.visitors, visit.role()) {
            match &mut self.place {
                Place::Desk(desk) => **desk = Desk::new(visit),
                Place::Headset(link, wearer, _) => {
                    **wearer = Wearer::default();
                    link.restage(
                        session,
                        Some(&**assets).filter(|_| was.chosen != now.chosen),
                    );
                }
            }
        }
        Ok(())
    }

    /// Reads the visitor, advances the session, and shows it.
    pub fn frame(&mut self, session: &mut Session) -> Result<()> {
        self.restage(session)?;
        let inputs = self
            .screen
            .as_mut()
            .map_or(Vec::new(), |screen| screen.window.inputs().collect());
        let tracking = match &mut self.place {
            Place::Desk(desk) => {
                desk.read(&inputs, session, &self.scene);
                None
            }
            Place::Headset(link, wearer, _) => {
                inputs
                    .iter()
                    .for_each(|input| desk::type_in(*input, session));
                let tracking = link.track(session, &self.assets[session.staging.chosen]);
                if let Some((tracking, headset)) = tracking.as_ref().zip(link.headset.as_mut()) {
                    wearer.read(tracking, headset, session, &self.scene);
                }
                tracking
            }
        };
        session.advance(true)?;
        self.restage(session)?;
        let (scene, assets) = (&mut self.scene, &self.assets[session.staging.chosen]);
        let (own_view, mirror) = match &mut self.place {
            Place::Desk(desk) => {
                desk.follow(session, scene);
                (
                    Some((desk.walker.head, desk.walker.gaze(), WINDOW_DEGREES))
                        .filter(|_| !matches!(session.phase, Phase::Attract)),
                    false,
                )
            }
            Place::Headset(link, wearer, mirror) => {
                let is_inside = matches!(session.phase, Phase::Story)
                    || (matches!(session.phase, Phase::Hallway(_))
                        && session.visit().role() == Role::Guest);
                let (hands, scale) = tracking.as_ref().map_or(([None; 2], 1.0), |tracking| {
                    (tracking.hands, tracking.scale)
                });
                session.telling.moment(|moment| {
                    scene.update(&Moment {
                        hands: &hands,
                        grasp: Some(&wearer.grasp),
                        scale,
                        ..moment
                    })
                });
                if let Some(tracking) = &tracking {
                    scene.picture.brightness =
                        wearer.travel.brightness() * if is_inside { 1.0 } else { DIMMED };
                    let overlay = &mut scene.picture.overlay;
                    overlay.begin_floating(
                        tracking.pose(),
                        (session.seconds * FOLLOWING_RATE).min(1.0),
                    );
                    display::for_visitor(overlay, session);
                    wearer.draw(overlay, session);
                }
                link.present(&scene.picture, session);
                scene.picture.brightness = 1.0;
                (
                    tracking
                        .filter(|_| *mirror == Mirror::Visitor)
                        .map(|tracking| (tracking.head, tracking.gaze, MIRRORED_DEGREES)),
                    true,
                )
            }
        };
        let Some(screen) = &mut self.screen else {
            return Ok(());
        };
        let (aspect, visit) = (screen.window.aspect(), session.visit());
        let onlookers = self.camera.follow(
            visit.story(),
            visit.stage(),
            scene.eyes(),
            aspect,
            session.seconds,
        );
        let view = own_view.map_or(onlookers, |(head, gaze, degrees)| {
            View::looking(head, gaze, degrees, aspect)
        });
        self.subtitles.begin_flat(aspect);
        match &self.place {
            Place::Desk(desk) => {
                screen
                    .window
                    .capture_mouse(session.is_playing() && session.visit().ending().is_none());
                desk.draw(&mut self.subtitles, session, scene);
            }
            Place::Headset(..) => display::for_onlookers(&mut self.subtitles, session),
        }
        screen.present(
            &scene.picture,
            &self.subtitles,
            view,
            mirror,
            assets,
            &session.notes,
        );
        Ok(())
    }

    /// Ends the headset's session as the specification asks. Returns how many stereo frames were shown, if there was a headset.
    pub fn close(mut self) -> Option<u64> {
        let Place::Headset(link, ..) = &mut self.place else {
            return None;
        };
        Some(link.close(&self.scene.picture))
    }
}
