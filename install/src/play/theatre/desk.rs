//! A visitor at a keyboard and a mouse.

use nightcap_drama::{Perception, Role, Visit};
use nightcap_xr::{Grasp, Input, Key, Moment, Overlay, Scene, Walker};

use super::{setting, viewpoint};
use crate::captions;
use crate::play::display;
use crate::play::session::{Phase, Session};

const CONTROLS: &str = "Talk aloud, or type and press Enter.\nThe mouse looks, and the arrows walk.\n\
    Click to knock, pick up, put down, give or drink. The other button throws.\n\
    Click a shoulder to comfort, or from close by to hug. Click the lips to kiss.\n\
    Tab shows things to say. F1 shows the writer's inspector.\n \n\
    Esc goes back to the story. Q leaves.";
/// In a kiosk, someone who has neither spoken nor touched anything for this long has walked away.
const FORSAKEN_SECONDS: f32 = 120.0;

pub struct Desk {
    pub walker: Walker,
    grasp: Grasp,
    perceptions: Vec<Perception>,
    shows_inspector: bool,
    shows_menu: bool,
}

/// The keys that any window takes, a mirror too.
pub fn type_in(input: Input, session: &mut Session) {
    match input {
        Input::Closed => session.wishes.to_quit = true,
        Input::Typed(c) => session.edit(|typed| typed.push(c)),
        Input::Pressed(Key::Backspace) => session.erase(),
        Input::Pressed(Key::Enter) => session.enter(),
        _ => {}
    }
}

impl Desk {
    pub fn new(visit: &Visit) -> Desk {
        let (head, gaze, _) = viewpoint(visit);
        let walker = Walker::new(
            visit.stage(),
            (visit.role() == Role::Director).then_some((head, gaze)),
        );
        Desk {
            walker,
            grasp: Grasp::default(),
            perceptions: Vec::new(),
            shows_inspector: false,
            shows_menu: false,
        }
    }

    fn has_menu(&self, session: &Session) -> bool {
        self.shows_menu || session.offers_menu()
    }

    pub fn read(&mut self, inputs: &[Input], session: &mut Session, scene: &Scene) {
        for input in inputs {
            session.idle = 0.0;
            self.input(*input, session, scene);
        }
        let is_attracting = matches!(session.phase, Phase::Attract);
        session.is_absent = is_attracting
            || (session.preferences.venue.is_some() && session.idle > FORSAKEN_SECONDS);
        if session.wishes.motion.take().is_some() {
            self.walker = Desk::new(session.visit()).walker;
        }
        self.grasp.settle(
            &setting(session.visit(), scene, false),
            session.seconds,
            &mut self.perceptions,
        );
        self.perceptions
            .drain(..)
            .for_each(|perception| session.perceive(perception));
        // After a command such as `/hug`, the puppet has the visitor's legs until it is done.
        if session.telling.scripted.puppet.is_idle() {
            session.perceive(Perception::Head {
                position: self.walker.head,
                gaze: self.walker.gaze(),
            });
        }
    }

    fn input(&mut self, input: Input, session: &mut Session, scene: &Scene) {
        let is_over = session.visit().ending().is_some();
        // Words that are being typed on the ending card may be a call for help, so they must get through.
        let is_done = is_over && session.typed.is_empty();
        let button = if let Input::Typed(key) = input {
            display::button_of(key)
        } else {
            None
        };
        match input {
            Input::Closed => type_in(input, session),
            Input::Pressed(_) | Input::Typed(_) | Input::Click
                if matches!(session.phase, Phase::Attract) =>
            {
                session.wishes.to_begin = true
            }
            Input::Pressed(Key::Escape) if is_over => session.wishes.to_leave = true,
            Input::Pressed(Key::Enter) if is_done => session.wishes.to_leave = true,
            Input::Pressed(Key::Escape) => session.is_paused ^= true,
            Input::Pressed(Key::Help) => {
                self.shows_inspector ^= session.preferences.venue.is_none()
            }
            Input::Pressed(Key::Tab) => self.shows_menu ^= true,
            Input::Pressed(Key::Control) | Input::Released(Key::Control) => {
                session.is_talk_held = input == Input::Pressed(Key::Control)
            }
            Input::Released(_) | Input::Unfocused => self.walker.input(input),
            Input::Typed('q' | 'Q') if session.is_paused || is_done => {
                session.wishes.to_leave = true
            }
            _ if session.is_paused => {}
            _ if let Some(button) =
                button.filter(|_| self.has_menu(session) && session.typed.is_empty()) =>
            {
                session.pick(button)
            }
            Input::Typed(_) | Input::Pressed(Key::Backspace | Key::Enter) => {
                type_in(input, session)
            }
            Input::Click => self.walker.click(
                &setting(session.visit(), scene, false),
                &mut self.grasp,
                &mut self.perceptions,
            ),
            Input::RightClick => self.walker.throw(
                &setting(session.visit(), scene, false),
                &mut self.grasp,
                &mut self.perceptions,
            ),
            _ => self.walker.input(input),
        }
    }

    /// Moves the visitor and the scene on, after the story has moved.
    pub fn follow(&mut self, session: &Session, scene: &mut Scene) {
        let visit = session.visit();
        if !session.telling.scripted.puppet.is_idle() {
            self.walker.follow(visit.stage());
        } else if !session.is_paused {
            self.walker
                .walk(visit.story(), visit.stage(), session.seconds);
        }
        let hands = [
            None,
            self.walker
                .hand(&setting(visit, scene, false), &self.grasp)
                .filter(|_| session.is_playing()),
        ];
        session.telling.moment(|moment| {
            scene.update(&Moment {
                hands: &hands,
                grasp: Some(&self.grasp),
                ..moment
            })
        });
    }

    pub fn draw(&self, overlay: &mut Overlay, session: &mut Session, scene: &Scene) {
        let is_over = session.visit().ending().is_some();
        if session.is_playing() && !is_over && !session.is_held() {
            let [x, y] = [overlay.width() / 2.0, Overlay::HEIGHT / 2.0];
            overlay.ring([x, y], [0.0, 2.5], [1.0, 1.0, 1.0, 0.7]);
            if let Some(words) = self
                .walker
                .label(&setting(session.visit(), scene, false), &self.grasp)
            {
                captions::notice(overlay, &format!("Click: {words}"), y + 150.0);
            }
            if self.has_menu(session) {
                display::keyed_menu(overlay, session, 70.0);
            }
        }
        display::for_visitor(overlay, session);
        if session.is_paused && !self.shows_inspector {
            captions::card(overlay, "Paused", CONTROLS);
        }
        if session.is_absent && !session.is_paused && !matches!(session.phase, Phase::Attract) {
            captions::card(
                overlay,
                "Are you still there?",
                "Say something, or press any key.",
            );
        }
        if is_over && matches!(session.phase, Phase::Story) {
            captions::notice(overlay, "Press Esc to leave.", Overlay::HEIGHT - 50.0);
        }
        if self.shows_inspector {
            captions::inspector(overlay, &session.visit().inspect());
        }
    }
}
