//! Where a visit is seen: in a headset with a window for those who watch, or in a window alone.

mod headset_connection;
mod headset_visitor;
mod overlays;
mod panels;
mod placing;
mod screen;
mod window_visitor;

use std::sync::Arc;

use anyhow::Result;
use nightcap_drama::Role;
use nightcap_xr::{Assets, Camera, Headset, Pacing, Scene, Tracking, View, Window};

use crate::options::Mirror;
use crate::player::Player;
use crate::session::{Control, Input, Session, Steering, VisitKey};
use headset_connection::HeadsetConnection;
use headset_visitor::HeadsetVisitor;
use screen::Screen;
use window_visitor::WindowVisitor;

/// The height of the view in a window that shows what the headset's wearer sees.
const MIRRORED_DEGREES: f32 = 70.0;

/// Shows a [`Player`], and tells it what the visitor does with their body or at the window.
pub struct Frontend {
    /// For each of the session's stories.
    assets: Vec<Arc<Assets>>,
    scene: Scene,
    /// The visit that the scene was made for, and the visitor's part in it.
    shown: VisitKey,
    shown_role: Role,
    visitor: Visitor,
    screen: Option<Screen>,
    /// Follows the play for onlookers.
    camera: Camera,
}

enum Visitor {
    InHeadset {
        connection: Box<HeadsetConnection>,
        visitor: Box<HeadsetVisitor>,
        mirror: Mirror,
    },
    AtWindow(Box<WindowVisitor>),
}

impl Visitor {
    fn in_headset(headset: Option<Headset>, mirror: Mirror, player: &Player) -> Visitor {
        Visitor::InHeadset {
            connection: HeadsetConnection::new(headset, player).into(),
            visitor: Box::default(),
            mirror,
        }
    }
}

impl Frontend {
    /// `assets` are those of each of the player's stories. With no headset yet, it waits for one.
    pub fn in_headset(
        assets: Vec<Arc<Assets>>,
        headset: Option<Headset>,
        window: Option<Window>,
        mirror: Mirror,
        player: &Player,
    ) -> Result<Frontend> {
        let visitor = Visitor::in_headset(headset, mirror, player);
        Frontend::new(assets, visitor, window, player)
    }

    /// `assets` are those of each of the player's stories.
    pub fn in_window(
        assets: Vec<Arc<Assets>>,
        window: Window,
        player: &Player,
    ) -> Result<Frontend> {
        let visitor = WindowVisitor::new(player.session().visit());
        let visitor = Visitor::AtWindow(visitor.into());
        Frontend::new(assets, visitor, Some(window), player)
    }

    /// Plays in a headset from now on, and tells the session so. The window becomes the onlookers'.
    pub fn move_to_headset(&mut self, player: &mut Player) {
        player.send(Input::Control(Control::MoveToHeadset));
        if let Some(screen) = &mut self.screen {
            screen.window.capture_mouse(false);
        }
        self.visitor = Visitor::in_headset(None, Mirror::Onlookers, player);
    }

    /// Reads the visitor, advances the player, and shows it. It waits for the display.
    pub fn frame(&mut self, player: &mut Player) -> Result<()> {
        // A new visit can begin by an order between two frames, or by an answer within one.
        self.follow_visit(player.session())?;
        let tracking = self.read_visitor(player);
        player.advance(Steering::Visitor)?;
        self.follow_visit(player.session())?;

        match &mut self.visitor {
            Visitor::AtWindow(visitor) => visitor.animate(player.session(), &mut self.scene),
            Visitor::InHeadset {
                connection,
                visitor,
                ..
            } => {
                visitor.animate(tracking.as_ref(), player.session(), &mut self.scene);
                if let Some(tracking) = &tracking {
                    visitor.draw(tracking, player, &mut self.scene);
                }
                connection.present(&self.scene.picture);
                // The onlookers' picture is never dimmed.
                self.scene.picture.brightness = 1.0;
            }
        }
        self.show_in_window(tracking.as_ref(), player);
        Ok(())
    }

    /// Ends the headset's session as the specification asks. Returns how many stereo frames were
    /// shown, if it played in a headset.
    pub fn close(self) -> Option<u64> {
        match self.visitor {
            Visitor::InHeadset { connection, .. } => Some(connection.close(&self.scene.picture)),
            Visitor::AtWindow(_) => None,
        }
    }

    fn new(
        assets: Vec<Arc<Assets>>,
        visitor: Visitor,
        window: Option<Window>,
        player: &Player,
    ) -> Result<Frontend> {
        let visit = player.session().visit();
        let shown = player.session().key();
        let first = &assets[shown.story];
        Ok(Frontend {
            scene: Scene::new(first.clone(), visit.story(), visit.stage())?,
            screen: window.map(|window| Screen::new(window, first, player.reporter().clone())),
            assets,
            shown,
            shown_role: visit.role(),
            visitor,
            camera: Camera::default(),
        })
    }

    /// Makes the scene anew if another visit is on stage.
    fn follow_visit(&mut self, session: &Session) -> Result<()> {
        let visit = session.visit();
        let key = session.key();
        let key_before = std::mem::replace(&mut self.shown, key);
        let role_before = std::mem::replace(&mut self.shown_role, visit.role());
        if key == key_before {
            return Ok(());
        }
        let assets = &self.assets[key.story];
        self.scene = Scene::new(assets.clone(), visit.story(), visit.stage())?;
        self.camera = Camera::default();
        let is_new_story = key.story != key_before.story;
        if is_new_story && let Some(screen) = &mut self.screen {
            screen.reload();
        }

        // Between the hallway and the story, a visitor stays where they are.
        if !is_new_story && key.visitor == key_before.visitor && visit.role() == role_before {
            return Ok(());
        }
        match &mut self.visitor {
            Visitor::AtWindow(visitor) => **visitor = WindowVisitor::new(visit),
            Visitor::InHeadset {
                connection,
                visitor,
                ..
            } => {
                **visitor = HeadsetVisitor::default();
                connection.start_visit(session, is_new_story.then_some(assets.as_ref()));
            }
        }
        Ok(())
    }

    /// Returns where a headset's wearer is, if that is known.
    fn read_visitor(&mut self, player: &mut Player) -> Option<Tracking> {
        let inputs = match &mut self.screen {
            Some(screen) => screen.window.inputs().collect(),
            None => Vec::new(),
        };
        match &mut self.visitor {
            Visitor::AtWindow(visitor) => {
                visitor.read(&inputs, player, &self.scene);
                None
            }
            Visitor::InHeadset {
                connection,
                visitor,
                ..
            } => {
                for input in inputs {
                    window_visitor::read_plain_input(input, player);
                }
                let tracking = connection.track(player, &self.assets[self.shown.story])?;
                visitor.read(&tracking, connection.headset()?, player, &self.scene);
                Some(tracking)
            }
        }
    }

    fn show_in_window(&mut self, tracking: Option<&Tracking>, player: &mut Player) {
        let Some(screen) = &mut self.screen else {
            return;
        };
        let session = player.session();
        let visit = session.visit();
        let aspect = screen.window.aspect();
        let eyes = self.scene.eyes();
        let seconds = session.frame_seconds();
        let mut view = self
            .camera
            .follow(visit.story(), visit.stage(), eyes, aspect, seconds);

        screen.overlay.begin_flat(aspect);
        let pacing = match &self.visitor {
            Visitor::AtWindow(visitor) => {
                if !session.is_attracting() {
                    view = visitor.view(aspect);
                }
                let wants_mouse = session.is_playing() && !session.is_over();
                screen.window.capture_mouse(wants_mouse);
                visitor.draw(&mut screen.overlay, player, &self.scene);
                Pacing::Display
            }
            Visitor::InHeadset { mirror, .. } => {
                if let (Mirror::Visitor, Some(tracking)) = (mirror, tracking) {
                    view = View::looking(tracking.head, tracking.gaze, MIRRORED_DEGREES, aspect);
                }
                overlays::for_onlookers(&mut screen.overlay, player);
                Pacing::Mirror
            }
        };
        let assets = &self.assets[self.shown.story];
        screen.present(&self.scene.picture, view, pacing, assets);
    }
}
