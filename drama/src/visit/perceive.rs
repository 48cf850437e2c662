//! Takes in one perception. One that cannot be true, such as putting down what is not held, is ignored.

use nalgebra::{Point3, Vector3};

use super::state::Visit;
use crate::act::Act;
use crate::act_name::ActName;
use crate::conversation::{SpeechSpan, Utterance};
use crate::director::Origin;
use crate::event::{Perception, Voice};
use crate::runtime::Frame;
use crate::stage::{Gaze, Timed};
use crate::story::Entity;
use crate::units::{CharacterId, ThingId, Time};

/// How long the characters look round when the visitor starts to speak.
const LOOK_ROUND: Time = Time::millis(1200);

impl Visit {
    pub(super) fn perceive(&mut self, perception: Perception) {
        match perception {
            Perception::Head { position, gaze } => self.move_head(position, gaze),
            Perception::Voice(voice) => self.note_voice(voice, self.world.board.is_typing),
            Perception::Typing(is_typing) => self.note_voice(self.world.board.voice, is_typing),
            Perception::Typed(utterance) => {
                self.note_voice(Voice::Silent, false);
                self.offer(*utterance, Origin::Addressed);
            }
            Perception::Heard(utterance, span) => self.hear(*utterance, span),
            Perception::Did(act) => self.note_deed(act),
            Perception::Took(thing) => self.take(thing),
            Perception::Placed(thing, position) => self.place(thing, position),
            Perception::Gave(thing, to) => self.give(thing, to),
            Perception::Threw(thing) => self.throw(thing),
            Perception::Named(line, timing) => {
                self.world.named.insert(line, timing);
            }
            Perception::Stationary(is_stationary) => self.is_stationary = is_stationary,
            Perception::WrapUp => self.wrap_up(),
            Perception::Released => {
                if let Some(hold) = &mut self.listening.hold {
                    hold.release();
                }
            }
        }
    }

    pub(super) fn offer(&mut self, utterance: Utterance, origin: Origin) {
        self.listening.offer(
            utterance,
            origin,
            &mut self.beats,
            &self.story,
            &mut self.world,
        );
    }

    fn move_head(&mut self, position: Point3<f32>, gaze: Vector3<f32>) {
        if let Some(gaze) = gaze.try_normalize(1e-6)
            && (gaze.sum() + position.coords.sum()).is_finite()
        {
            self.world.stage.visitor.head = position;
            self.world.stage.visitor.gaze = gaze;
        }
    }

    /// Notes that the visitor is, or is no longer, in the middle of saying something.
    fn note_voice(&mut self, voice: Voice, is_typing: bool) {
        let world = &mut self.world;
        if world.board.voice == Voice::Silent && !world.board.is_typing {
            world.board.busy_since = world.now;
        }
        world.board.voice = voice;
        world.board.is_typing = is_typing;
        if voice == Voice::Silent {
            return;
        }
        world.last_heard = world.now;
        if !world.stage.visitor.is_unseen {
            for body in &mut world.stage.bodies {
                body.glance = Timed::until(Gaze::At(Entity::Visitor), world.now + LOOK_ROUND);
            }
        }
    }

    /// Words from a microphone count unless they are the characters' own echo, or a murmur that nobody asked for.
    fn hear(&mut self, utterance: Utterance, span: SpeechSpan) {
        self.note_voice(Voice::Silent, self.world.board.is_typing);
        let is_murmur =
            utterance.is_murmur && !self.awaits_answer() && self.listening.hold.is_none();
        if !is_murmur && !self.world.is_echo(&self.story, &utterance.text, span) {
            self.offer(utterance, Origin::Addressed);
        }
    }

    fn note_deed(&mut self, act: Act) {
        let origin = match act.name {
            ActName::Drink => return self.drink(),
            ActName::Direct => Origin::Handled,
            _ if self.world.stage.visitor.is_unseen => return,
            ActName::Knock => Origin::Handled,
            _ => Origin::Addressed,
        };
        self.offer(Utterance::wordless(act), origin);
    }

    fn offer_handling(&mut self, name: ActName, thing: ThingId) {
        let act = Act::new(name).about(self.story.topic_of(thing));
        self.offer(Utterance::wordless(act), Origin::Handled);
    }

    fn is_in_hand(&self, thing: ThingId) -> bool {
        self.world.stage.thing(thing).holder == Some(Entity::Visitor)
    }

    fn drink(&mut self) {
        if let Some(cup) = self.world.stage.cup_of(&self.story, Entity::Visitor) {
            self.world.stage.sip(cup);
            self.offer_handling(ActName::Drink, cup);
        }
    }

    fn take(&mut self, thing: ThingId) {
        let has_a_hand = self.world.stage.has_free_hand(Entity::Visitor);
        if !self.story.is_portable(thing) || self.is_in_hand(thing) || !has_a_hand {
            return;
        }
        let last_holder = self
            .world
            .stage
            .thing_mut(thing)
            .holder
            .replace(Entity::Visitor);
        if let Some(Entity::Character(who)) = last_holder {
            self.world.mind_mut(who).was_robbed = true;
        }
        self.offer_handling(ActName::Take, thing);
    }

    fn place(&mut self, thing: ThingId, position: Point3<f32>) {
        if !self.is_in_hand(thing) || !position.coords.sum().is_finite() {
            return;
        }
        let state = self.world.stage.thing_mut(thing);
        state.holder = None;
        state.position = position;
        if self.thrown.contains(&thing) {
            self.thrown.retain(|other| *other != thing);
        } else {
            self.offer_handling(ActName::Put, thing);
        }
    }

    fn give(&mut self, thing: ThingId, to: CharacterId) {
        let taker = Entity::Character(to);
        if !self.is_in_hand(thing) || !self.world.stage.has_free_hand(taker) {
            return;
        }
        self.world.stage.thing_mut(thing).holder = Some(taker);
        let act = Act::new(ActName::Give)
            .about(self.story.topic_of(thing))
            .toward(self.story.character_name(to));
        self.offer(Utterance::wordless(act), Origin::Addressed);
    }

    fn throw(&mut self, thing: ThingId) {
        if self.is_in_hand(thing) {
            self.thrown.push(thing);
            self.offer_handling(ActName::Throw, thing);
        }
    }

    fn wrap_up(&mut self) {
        if let Some(hold) = &mut self.listening.hold {
            hold.stop();
        }
        let root = Frame::root(&self.story, &self.estimates);
        self.beats.wrap_up(&mut self.world, &root);
    }
}
