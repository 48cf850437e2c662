//! Takes in all that the visitor says and does: notes it, looks after a visitor in trouble, and has it answered.

use super::context;
use super::dispatch::{Dispatch, Origin};
use super::meaning::Meaning;
use super::noticing::{fall_silent, flinch, take_note, turn_dial};
use super::reactions::{Reactions, Reply};
use super::references::resolve;
use super::repair::Repair;
use super::take_back::Bookmark;
use crate::act::Act;
use crate::act_name::ActName;
use crate::care::{CareScript, FirstReply, Hold};
use crate::conversation::{Context, Utterance};
use crate::director::beats::BeatDirector;
use crate::event::Happening;
use crate::responder::Responder;
use crate::story::Story;
use crate::vocabulary::Role;
use crate::world::{LastReply, World};

#[derive(Default)]
pub(crate) struct Listening {
    pub reactions: Reactions,
    pub hold: Option<Hold>,
    /// The latest thing that the visitor said or did, as it was resolved.
    latest: Utterance,
    repair: Repair,
    bookmark: Option<Bookmark>,
}

impl Listening {
    pub fn latest(&self) -> &Utterance {
        &self.latest
    }

    pub fn context(&self, script: &CareScript, story: &Story, world: &World) -> Context {
        if let Some(hold) = &self.hold {
            return hold.context(script);
        }
        let bookmark = self
            .bookmark
            .as_ref()
            .filter(|bookmark| bookmark.is_open(world));
        Context {
            answered: bookmark.map(|bookmark| bookmark.asked.clone()),
            ..context::describe(self.repair.is_in_doubt(world.now), story, world)
        }
    }

    /// Whether the beats should leave the floor to the visitor and the replies to them.
    pub fn has_the_floor(&self, world: &World) -> bool {
        let may_think_again =
            |bookmark: &Bookmark| world.beat.is_none() && bookmark.holds_next_beat(world);
        self.reactions.is_busy() || self.bookmark.as_ref().is_some_and(may_think_again)
    }

    /// Takes words, or a bodily act, which is an utterance with no text.
    pub fn offer(
        &mut self,
        mut utterance: Utterance,
        origin: Origin,
        director: &mut BeatDirector,
        story: &Story,
        world: &mut World,
    ) {
        let needs_care = self.hold.is_some() || utterance.has(ActName::Distress);
        let is_grief = utterance.has(ActName::Grief);
        let mut acknowledgement = None;
        if origin == Origin::Addressed && !needs_care && !is_grief {
            utterance = self.repair.settle(utterance, world);
            acknowledgement = self.take_back(&utterance, director, story, world);
            self.reactions.drop_deferred();
        }
        utterance.acts.retain_mut(|act| admit(act, story, world));
        if origin != Origin::Sensed {
            world.last_heard = world.now;
        }
        world.is_young |= utterance.has(ActName::UnderAge);

        let responder = if needs_care {
            self.look_after(&utterance, origin, story, world)
        } else if is_grief {
            self.sympathise(&utterance, story, world)
        } else {
            self.respond(&utterance, origin, director, story, world)
        };
        world.last_reply = responder.map(|responder| LastReply {
            responder,
            when: world.now,
        });
        if let Some(reply) = acknowledgement {
            self.reactions.start(reply, world);
        }
        world.emit(Happening::Visitor {
            acts: utterance.acts.clone(),
            text: (!utterance.text.is_empty()).then(|| utterance.text.clone()),
            answered_by: responder.or(acknowledgement.map(|reply| reply.responder)),
        });
        self.latest = utterance;
    }

    /// Undoes the last answer if these words withdraw it. After any other words it stands for good.
    fn take_back(
        &mut self,
        utterance: &Utterance,
        director: &mut BeatDirector,
        story: &Story,
        world: &mut World,
    ) -> Option<Reply> {
        let bookmark = self.bookmark.take()?;
        let is_withdrawn = bookmark.is_open(world) && bookmark.is_withdrawn_by(utterance);
        is_withdrawn.then(|| bookmark.restore(director, &mut self.reactions, story, world))
    }

    fn respond(
        &mut self,
        utterance: &Utterance,
        origin: Origin,
        director: &BeatDirector,
        story: &Story,
        world: &mut World,
    ) -> Option<Responder> {
        let bookmark = Bookmark::before(utterance, director, &self.reactions, story, world);
        let meaning = Meaning::of(utterance, story, world);
        flinch(utterance, story, world);
        take_note(utterance, &meaning, story, world);
        let only_withdraws =
            utterance.takes_back && utterance.acts.is_empty() && utterance.choice.is_none();
        let mut responder = None;
        if !world.board.is_closing && !only_withdraws {
            responder = self
                .dispatch(utterance, &meaning, origin, story, world)
                .run();
        }
        if let Some(topic) = meaning.deeds.iter().find_map(|bound| bound.deed.topic) {
            world.topic = Some(topic);
        }
        if responder == Some(Responder::Question) {
            self.bookmark = bookmark;
        }
        responder
    }

    fn dispatch<'a>(
        &'a mut self,
        utterance: &'a Utterance,
        meaning: &'a Meaning,
        origin: Origin,
        story: &'a Story,
        world: &'a mut World,
    ) -> Dispatch<'a> {
        Dispatch {
            utterance,
            meaning,
            origin,
            reactions: &mut self.reactions,
            repair: &mut self.repair,
            story,
            world,
        }
    }

    /// Lets the story answer one act, and only with what was written for it. The other acts of those words
    /// are dropped, so that "I can't stand this" after a loss is no insult.
    fn answer_alone(&mut self, act: &Act, story: &Story, world: &mut World) -> Option<Responder> {
        let alone = Utterance::wordless(act.clone());
        let meaning = Meaning::of(&alone, story, world);
        take_note(&alone, &meaning, story, world);
        let mut dispatch = self.dispatch(&alone, &meaning, Origin::Addressed, story, world);
        // A loss can be the answer to "are you married?". Distress answers no question.
        if act.name == ActName::Grief
            && let Some(responder) = dispatch.answer_by_name()
        {
            return Some(responder);
        }
        dispatch.mixin_by_name()
    }

    fn look_after(
        &mut self,
        utterance: &Utterance,
        origin: Origin,
        story: &Story,
        world: &mut World,
    ) -> Option<Responder> {
        if origin != Origin::Addressed && self.hold.is_some() {
            return None;
        }
        let mut first_reply = FirstReply::PlainVoice;
        if let Some(distress) = utterance.act(ActName::Distress) {
            self.hush(world);
            if self.answer_alone(distress, story, world).is_some() {
                first_reply = FirstReply::Story;
            }
            if self.hold.is_none() {
                self.hold = Some(Hold::for_distress(distress, first_reply));
                return Some(Responder::Mixin);
            }
        }
        let hold = self.hold.as_mut()?;
        hold.hear(utterance, first_reply);
        if !hold.is_waiting() {
            self.reactions.clear();
        }
        Some(Responder::Mixin)
    }

    fn sympathise(
        &mut self,
        utterance: &Utterance,
        story: &Story,
        world: &mut World,
    ) -> Option<Responder> {
        let grief = utterance.act(ActName::Grief)?;
        self.hush(world);
        // An ending that is past its time plays no reactions.
        if !world.board.is_closing
            && let Some(responder) = self.answer_alone(grief, story, world)
        {
            return Some(responder);
        }
        self.hold = Some(Hold::for_grief());
        Some(Responder::Mixin)
    }

    /// Stops every line and reply, and forgets what was being sorted out.
    fn hush(&mut self, world: &mut World) {
        self.reactions.clear();
        self.repair = Repair::default();
        self.bookmark = None;
        fall_silent(world);
    }
}

/// Resolves an act, and says whether it counts. Turning a dial counts only from a director.
fn admit(act: &mut Act, story: &Story, world: &mut World) -> bool {
    resolve(act, story, world);
    if act.name != ActName::Direct {
        return true;
    }
    world.role == Role::Director && !act.is_doubtful() && turn_dial(act, story, world).is_some()
}
