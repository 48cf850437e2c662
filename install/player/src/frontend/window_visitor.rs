//! A visitor at a window: what they do with the keyboard and the mouse, and what they see.

use nightcap_drama::{Perception, Role, Visit};
use nightcap_playable::captions;
use nightcap_playable::scenery::WINDOW_DEGREES;
use nightcap_xr::{
    Colour, Grasp, Input as WindowInput, Key, Moment, Overlay, PerSide, Posture, Scene,
    Surroundings, View, Walker,
};

use super::{overlays, panels, placing};
use crate::player::Player;
use crate::session::{Control, Input, Request, Session, TextKey};

const CONTROLS: &str = "Talk aloud, or type and press Enter.\n\
    The mouse looks, and the arrows walk.\n\
    Click to knock, pick up, put down, give or drink. The other button throws.\n\
    Click a shoulder to comfort, or from close by to hug. Click the lips to kiss.\n\
    Tab shows things to say. F1 shows the writer's inspector.\n \n\
    Esc goes back to the story. Q leaves.";

const SIGHT_RADIUS: f32 = 2.5;
const SIGHT_COLOUR: Colour = [1.0, 1.0, 1.0, 0.7];
const CLICK_HINT_TOP: f32 = Overlay::HEIGHT / 2.0 + 150.0;
const LEAVING_HINT_TOP: f32 = Overlay::HEIGHT - 50.0;
const MENU_TOP: f32 = 70.0;

pub struct WindowVisitor {
    walker: Walker,
    grasp: Grasp,
    /// Kept between frames, so that a frame does not allocate.
    perceptions: Vec<Perception>,
    shows_inspector: bool,
    has_asked_for_menu: bool,
}

/// Passes on the inputs that any window takes, a mirror too: typing, and being closed.
pub fn read_plain_input(input: WindowInput, player: &mut Player) {
    player.send(match input {
        WindowInput::Closed => Input::Request(Request::Quit),
        WindowInput::Typed(character) => Input::Key(TextKey::Character(character)),
        WindowInput::Pressed(Key::Backspace) => Input::Key(TextKey::Backspace),
        WindowInput::Pressed(Key::Enter) => Input::Key(TextKey::Enter),
        _ => return,
    });
}

impl WindowVisitor {
    pub fn new(visit: &Visit) -> WindowVisitor {
        WindowVisitor {
            walker: walker_in(visit),
            grasp: Grasp::default(),
            perceptions: Vec::new(),
            shows_inspector: false,
            has_asked_for_menu: false,
        }
    }

    /// Tells the session what this frame's keys and clicks mean.
    pub fn read(&mut self, inputs: &[WindowInput], player: &mut Player, scene: &Scene) {
        for input in inputs {
            player.send(Input::Activity);
            self.take_input(*input, player, scene);
        }
        // The only motion that reaches a window is to recentre.
        if player.take_motion().is_some() {
            self.walker = walker_in(player.session().visit());
        }
        let session = player.session();
        let seconds = session.frame_seconds();
        let around = surroundings(session, scene);
        self.grasp.settle(&around, seconds, &mut self.perceptions);
        if !session.live().is_puppet_busy() {
            self.perceptions.push(Perception::Head {
                position: self.walker.head,
                gaze: self.walker.gaze(),
            });
        }
        for perception in self.perceptions.drain(..) {
            player.send(Input::Perceived(perception));
        }
    }

    /// Moves the visitor and the scene on, after the story has moved.
    pub fn animate(&mut self, session: &Session, scene: &mut Scene) {
        let visit = session.visit();
        if session.live().is_puppet_busy() {
            self.walker.follow(visit.stage());
        } else if !session.is_paused() {
            let seconds = session.frame_seconds();
            self.walker.walk(visit.story(), visit.stage(), seconds);
        }
        let cursor = self.walker.hand(&surroundings(session, scene), &self.grasp);
        let hands = PerSide {
            left: None,
            right: cursor.filter(|_| session.is_playing()),
        };
        session.live().moment(|moment| {
            scene.update(&Moment {
                hands: &hands,
                grasp: Some(&self.grasp),
                ..moment
            });
        });
    }

    /// What the visitor's own eyes see.
    pub fn view(&self, aspect: f32) -> View {
        View::looking(self.walker.head, self.walker.gaze(), WINDOW_DEGREES, aspect)
    }

    pub fn draw(&self, overlay: &mut Overlay, player: &mut Player, scene: &Scene) {
        let session = player.session();
        if session.is_playing() && !session.is_over() && !session.is_held() {
            self.draw_controls(overlay, session, scene);
        }
        overlays::for_visitor(overlay, player);

        let session = player.session();
        if session.is_paused() && !self.shows_inspector {
            captions::card(overlay, "Paused", CONTROLS);
        }
        if session.is_absent() && !session.is_paused() && !session.is_attracting() {
            let advice = "Say something, or press any key.";
            captions::card(overlay, "Are you still there?", advice);
        }
        if session.is_over() && session.has_story_begun() {
            captions::notice(overlay, "Press Esc to leave.", LEAVING_HINT_TOP);
        }
        if self.shows_inspector {
            captions::inspector(overlay, &session.visit().inspect());
        }
    }

    fn draw_controls(&self, overlay: &mut Overlay, session: &Session, scene: &Scene) {
        let middle = [overlay.width() / 2.0, Overlay::HEIGHT / 2.0];
        overlay.ring(middle, [0.0, SIGHT_RADIUS], SIGHT_COLOUR);
        let around = surroundings(session, scene);
        if let Some(words) = self.walker.label(&around, &self.grasp) {
            captions::notice(overlay, &format!("Click: {words}"), CLICK_HINT_TOP);
        }
        if self.shows_menu(session) {
            panels::keyed_menu(overlay, session.menu(), MENU_TOP);
        }
    }

    fn shows_menu(&self, session: &Session) -> bool {
        self.has_asked_for_menu || session.offers_menu()
    }

    /// The first arm that fits wins, so the keys that work during a pause come first.
    fn take_input(&mut self, input: WindowInput, player: &mut Player, scene: &Scene) {
        use WindowInput::{Click, Closed, Pressed, Released, RightClick, Typed, Unfocused};

        let session = player.session();
        let around = surroundings(session, scene);
        let is_typing = !session.typed().is_empty();
        // Words that are being typed on the ending card may be a call for help, so they get through.
        let is_done = session.is_over() && !is_typing;
        let takes_numbers = self.shows_menu(session) && !is_typing;
        let leave = Input::Request(Request::Leave);
        match input {
            Closed => read_plain_input(input, player),
            Pressed(_) | Typed(_) | Click if session.is_attracting() => {
                player.send(Input::Request(Request::Begin));
            }
            Pressed(Key::Escape) if session.is_over() => player.send(leave),
            Pressed(Key::Enter) if is_done => player.send(leave),
            Typed('q' | 'Q') if session.is_paused() || is_done => player.send(leave),
            Pressed(Key::Escape) if session.is_paused() => {
                player.send(Input::Control(Control::Resume));
            }
            Pressed(Key::Escape) => player.send(Input::Control(Control::Pause)),
            Pressed(Key::Help) => self.shows_inspector ^= session.preferences().venue.is_none(),
            Pressed(Key::Tab) => self.has_asked_for_menu ^= true,
            Pressed(Key::Control) => player.send(Input::TalkButton(true)),
            Released(Key::Control) => player.send(Input::TalkButton(false)),
            Released(_) | Unfocused => self.walker.input(input),
            _ if session.is_paused() => {}

            Typed(key) => match panels::button_of(key) {
                Some(button) if takes_numbers => player.send(Input::Picked(button)),
                _ => read_plain_input(input, player),
            },
            Pressed(Key::Backspace | Key::Enter) => read_plain_input(input, player),
            Click => self
                .walker
                .click(&around, &mut self.grasp, &mut self.perceptions),
            RightClick => self
                .walker
                .throw(&around, &mut self.grasp, &mut self.perceptions),
            _ => self.walker.input(input),
        }
    }
}

fn walker_in(visit: &Visit) -> Walker {
    let is_overhead = visit.role() == Role::Director;
    let overhead = is_overhead.then(|| placing::viewpoint(visit));
    Walker::new(visit.stage(), overhead)
}

/// A mouse reaches the floor, whether or not its user sits.
fn surroundings<'a>(session: &'a Session, scene: &'a Scene) -> Surroundings<'a> {
    placing::surroundings(session.visit(), scene, Posture::Standing)
}
