//! What a visitor does with their body, the menu and the keyboard.

use nightcap_drama::{Act, ActName, Perception, ScriptAction};
use nightcap_playable::understanding::too_long;

use super::effect::Effect;
use super::input::{Request, TextKey};
use super::menu::Pick;
use super::state::{Phase, Session};

/// What can be typed in place of moving a body.
pub const COMMANDS: &str = "/knock, /go PLACE, /look THING, /hug NAME, /comfort NAME, /kiss NAME, \
    /take THING, /put THING PLACE, /give THING NAME, /throw THING PLACE, /point THING, \
    /shove NAME, /drink, /nod, /shake, /wave, /direct DIAL up|down, /quit";

impl Session {
    /// Before the story only the head and a knock count, and the knock starts the story.
    pub(super) fn perceive(&mut self, perception: Perception) {
        match (&mut self.phase, &perception) {
            (Phase::Story, _) | (Phase::Hallway(_), Perception::Head { .. }) => {}
            (Phase::Hallway(hallway), Perception::Did(act)) if act.name == ActName::Knock => {
                hallway.skip_the_rest();
            }
            _ => return,
        }
        self.live.perceive(perception);
    }

    /// A nod means yes after a question or in a lull. While someone talks, it only means "go on".
    pub(super) fn gesture(&mut self, act: Act) {
        let visit = self.visit();
        let is_nod_or_shake = matches!(act.name, ActName::Agree | ActName::Disagree);
        let bodies = &visit.stage().bodies;
        let is_someone_talking = bodies.iter().any(|body| body.speech.is_some());
        if is_nod_or_shake && is_someone_talking && visit.expected_acts().is_empty() {
            return;
        }
        self.perceive(Perception::Did(act));
    }

    pub(super) fn pick(&mut self, index: usize) {
        let Some(choice) = self.menu.get(index).cloned() else {
            return;
        };
        match choice.pick {
            Pick::Say => self.say(choice.label),
            Pick::Do(act) => self.perceive(Perception::Did(act)),
            Pick::Move(motion) => self.effects.push(Effect::Move(motion)),
            Pick::Request(request) => self.request(request),
            Pick::Answer(answer) => {
                if let Phase::Hallway(hallway) = &mut self.phase {
                    hallway.answer(answer);
                }
            }
        }
    }

    /// The story is told whether a line is under way, so that a question waits for it.
    pub(super) fn press(&mut self, key: TextKey) {
        match key {
            TextKey::Character(character) => self.typed.push(character),
            TextKey::Backspace => _ = self.typed.pop(),
            TextKey::Enter => {
                let line = std::mem::take(&mut self.typed);
                return self.enter(&line);
            }
        }
        self.perceive(Perception::Typing(!self.typed.is_empty()));
    }

    /// Says a line, or does it if it starts with a slash.
    pub(super) fn enter(&mut self, line: &str) {
        self.typed.clear();
        self.perceive(Perception::Typing(false));
        if let Some(refusal) = too_long(line) {
            return self.tell(refusal);
        }
        let line = line.trim();
        match line.strip_prefix('/') {
            None if line.is_empty() => {}
            None => self.say(line.to_owned()),
            Some("quit" | "exit") => self.request(Request::Leave),
            Some("help" | "") => self.tell(COMMANDS),
            Some(command) => match ScriptAction::parse(command, self.visit().story()) {
                Ok(action) => self.obey_command(action),
                Err(error) => self.tell(format!("{}; {}", error.message, error.help)),
            },
        }
    }

    fn obey_command(&mut self, action: ScriptAction) {
        let is_in_headset = self.preferences.is_in_headset();
        match action {
            ScriptAction::Say(words) => self.say(words),
            ScriptAction::Speak(_) => self.tell("`speak` is for scripts. Talk, or type."),
            ScriptAction::Gesture(act) => self.perceive(Perception::Did(act)),
            ScriptAction::Knock if is_in_headset => {
                self.perceive(Perception::Did(Act::new(ActName::Knock)))
            }
            _ if is_in_headset => {
                self.tell("In the headset the visitor does that with their own body.");
            }
            action => self.live.tell_puppet(action),
        }
    }

    /// The puppet does all but the talking, since words go to the reader as anyone's do.
    pub(super) fn follow_script(&mut self, action: ScriptAction) {
        match action {
            ScriptAction::Say(words) if self.is_in_story() => self.say(words),
            ScriptAction::Say(_) => {}
            action => self.live.tell_puppet(action),
        }
    }
}
