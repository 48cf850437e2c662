//! One visitor's way through a story.

use std::sync::Arc;

use crate::act::Act;
use crate::care::{CARE_ENDING, CareScript, Hold, Verdict};
use crate::conversation::{Context, Sounded, Utterance};
use crate::diagnostic::did_you_mean;
use crate::director::Plot;
use crate::director::approach::approach;
use crate::director::dispatch::Origin;
use crate::director::listening::Listening;
use crate::director::reactions::Reactions;
use crate::director::senses::{self, Senses};
use crate::director::troupe::Company;
use crate::event::{Event, Happening, Perception, Voice};
use crate::runtime::{self, Estimates, Frame};
use crate::set::Set;
use crate::stage::{Gaze, Stage};
use crate::story::behaviour::Step;
use crate::story::{Dial, Entity, Pronouns, Story, Timing};
use crate::units::{BeatId, ThingId, Time};
use crate::vocabulary::Role;
use crate::world::World;

/// How long the characters look round when the visitor starts to speak.
const LOOK_ROUND: Time = Time::millis(1200);

#[derive(Clone, Debug, Default)]
pub struct Options {
    pub seed: u64,
    /// How long the story should take, if not its own length.
    pub minutes: Option<f32>,
    /// One word, for the lines that have the visitor's name in them.
    pub name: String,
    /// The story's usual one, if none is given.
    pub role: Option<Role>,
    pub pronouns: Pronouns,
    pub is_audience_young: bool,
    /// Questions wait twice as long.
    pub is_patient: bool,
    /// Beats are drawn without regard to the arc, to measure what following it is worth.
    pub draws_by_chance: bool,
    /// The beat to start at.
    pub from: Option<String>,
}

pub struct Visit {
    pub(crate) story: Arc<Story>,
    pub(crate) world: World,
    pub(crate) plot: Plot,
    pub(crate) listening: Listening,
    pub(crate) company: Option<Company>,
    /// The latest choice of a fuzzy map, for the inspector.
    pub(crate) weighed: Option<Happening>,
    care: Arc<CareScript>,
    estimates: Estimates,
    senses: Senses,
    /// What is in the air. Its landing is no further act.
    thrown: Vec<ThingId>,
    /// Whether anyone acts on beliefs or moods, which must then be kept up.
    has_minds: bool,
    is_rooted: bool,
    end: Option<End>,
}

/// How a visit came to be over.
#[derive(Clone, Copy, PartialEq)]
enum End {
    Played(BeatId),
    /// A hold stopped it.
    Stopped,
}

impl Visit {
    /// `timings` has an entry for each of the story's lines. Fails if the story lacks the beat or the role asked for.
    pub fn new(
        story: Arc<Story>,
        timings: Arc<[Timing]>,
        care: Arc<CareScript>,
        options: &Options,
    ) -> Result<Visit, String> {
        assert_eq!(timings.len(), story.lines.len(), "each line needs a timing");
        if let Some(role) = options.role.filter(|role| !story.roles.contains(role)) {
            let offered: Vec<&str> = story.roles.iter().map(|role| role.word()).collect();
            return Err(format!(
                "{} has no part for a {}; it can be played as: {}",
                story.title,
                role.word(),
                offered.join(", ")
            ));
        }
        let (estimates, mut world) = (
            Estimates::new(&story, &timings),
            World::new(&story, timings, options),
        );
        let mut visit = Visit {
            estimates,
            company: Company::new(&story, &mut world),
            weighed: None,
            world,
            plot: Plot::new(&story),
            listening: Listening::default(),
            senses: Senses::new(&story),
            care,
            thrown: Vec::new(),
            has_minds: !story.maps.is_empty()
                || story
                    .steps
                    .iter()
                    .any(|step| matches!(step, Step::Task(..))),
            is_rooted: false,
            end: None,
            story,
        };
        if let Some(name) = &options.from {
            visit.skip_to(&name.to_lowercase())?;
        }
        Ok(visit)
    }

    fn skip_to(&mut self, name: &str) -> Result<(), String> {
        let (story, stage) = (&*self.story, &mut self.world.stage);
        let Some(beat) = story.beats.iter().position(|beat| beat.name == name) else {
            let help = did_you_mean(name, story.beats.iter().map(|beat| beat.name.as_str()));
            return Err(format!(
                "the story has no beat called `{name}`; {}",
                help.unwrap_or_default()
            ));
        };
        if let Some(room) = story.find(Set::LIVING_ROOM).filter(|_| beat > 0) {
            let spot = stage.free_spot(
                story,
                Entity::Visitor,
                stage.mark_of(story, room, stage.visitor.head.xz()),
            );
            (stage.visitor.head.x, stage.visitor.head.z) = (spot.x, spot.y);
        }
        self.plot.skip_to(
            beat.into(),
            &mut self.world,
            &Frame::root(story, &self.estimates),
        );
        Ok(())
    }

    pub fn story(&self) -> &Arc<Story> {
        &self.story
    }

    pub fn stage(&self) -> &Stage {
        &self.world.stage
    }

    pub fn now(&self) -> Time {
        self.world.now
    }

    /// How long the story is meant to take.
    pub fn length(&self) -> Time {
        self.world.length
    }

    /// About how long the ending has yet to play, once one is wanted or under way.
    pub fn ending_seconds_left(&self) -> Option<f32> {
        self.plot
            .ending_seconds_left(&self.world, &Frame::root(&self.story, &self.estimates))
    }

    pub fn tension(&self) -> f32 {
        self.world.tension
    }

    /// The square root of the sum, over finished beats, of the squared miss of the arc.
    pub fn arc_error(&self) -> f32 {
        self.plot.squared_error.sqrt()
    }

    /// Whether a question has been asked, and is waiting for its answer.
    pub fn awaits_answer(&self) -> bool {
        self.world
            .board
            .question
            .is_some_and(|open| open.asked.is_some())
            && self.stage().is_silent()
    }

    /// What the visitor's next words should be read in the light of.
    pub fn context(&self) -> Context {
        self.listening.context(&self.care, &self.story, &self.world)
    }

    /// Whether the play is holding for a visitor in distress.
    pub fn is_held(&self) -> bool {
        self.end.is_none()
            && self
                .listening
                .hold
                .as_ref()
                .is_some_and(|hold| !hold.is_lifting())
    }

    /// Whether a hold has ended the visit, with no ending of the story's.
    pub fn was_stopped(&self) -> bool {
        self.end == Some(End::Stopped)
    }

    /// For each answer that the open question has a reply to, one act that gives it.
    pub fn expected_acts(&self) -> Vec<Act> {
        let (story, Some(open)) = (&*self.story, self.world.board.question) else {
            return Vec::new();
        };
        let Step::Question(question) = story.step(open.step) else {
            return Vec::new();
        };
        let acts = question.answers.iter().filter_map(|answer| {
            let pattern = answer.trigger.patterns.first()?;
            Some(Act {
                target: pattern
                    .target
                    .map(|term| story.name_of(term.entity(&open.arguments)).to_owned()),
                topic: pattern
                    .topic
                    .map(|topic| story.topics[topic.index()].clone()),
                ..Act::new(&story.acts[pattern.act?.index()])
            })
        });
        acts.collect()
    }

    pub fn role(&self) -> Role {
        self.world.role
    }

    /// From 0 to 1.
    pub fn level(&self, dial: &Dial) -> f32 {
        self.world.values[dial.value.index()].clamp(0.0, 1.0)
    }

    pub fn options(&self) -> &Options {
        &self.world.options
    }

    /// The ending's name, once it has been played.
    pub fn ending(&self) -> Option<&str> {
        self.end.map(|end| match end {
            End::Played(beat) => self.story.beats[beat.index()].name.as_str(),
            End::Stopped => CARE_ENDING,
        })
    }

    /// Moves the story on by [`STEP_SECONDS`](crate::STEP_SECONDS), and adds what happened to `events`.
    pub fn step(
        &mut self,
        perceptions: impl IntoIterator<Item = Perception>,
        events: &mut Vec<Event>,
    ) {
        if self.end.is_some() {
            return;
        }
        self.world.now = self.world.now + Time::STEP;
        perceptions
            .into_iter()
            .for_each(|perception| self.perceive(perception));
        if self.listening.hold.is_some() {
            self.step_hold();
        } else {
            self.step_story();
        }
        if let Some(name) = self.ending() {
            let name = name.to_owned();
            self.world.emit(Happening::Ending { name });
        }
        events.append(&mut self.world.events);
    }

    /// Plays nothing but the answer to the visitor's trouble, and the plain voice.
    fn step_hold(&mut self) {
        let story = &*self.story;
        let world = &mut self.world;
        let Listening {
            hold: Some(hold),
            reactions,
            ..
        } = &mut self.listening
        else {
            return;
        };
        self.plot.postpone(world);
        world.board.question = None;
        reactions.step(world, &Frame::root(story, &self.estimates));
        runtime::cut_unwanted_lines(world, story);
        world.stage.advance(story, world.now);

        let is_talking =
            world.board.voice == Voice::Sustained && world.board.visitor_is_busy(world.now);
        let is_quiet = !reactions.is_busy() && world.stage.is_silent() && !is_talking;
        let mut happened = Vec::new();
        let verdict = hold.step(&self.care, is_quiet, &mut happened);
        happened.into_iter().for_each(|what| world.emit(what));
        match verdict {
            Some(Verdict::GoOn) => self.listening.hold = None,
            Some(Verdict::Stop) => self.end = Some(End::Stopped),
            None => {}
        }
    }

    fn step_story(&mut self) {
        if self.world.now.is_every(senses::PERIOD) {
            let is_lull = !self.listening.reactions.is_busy()
                && !self.world.board.visitor_is_busy(self.world.now)
                && self.stage().is_silent();
            if let Some(act) = self.senses.step(&self.story, &mut self.world, is_lull) {
                self.offer(Utterance::of("", vec![act]), Origin::Sensed);
            }
        }
        let (story, world) = (&*self.story, &mut self.world);
        if world.now.is_every(senses::PERIOD) && (self.company.is_some() || self.has_minds) {
            for (who, mind) in story.character_ids().zip(&mut world.minds) {
                mind.live(who, story, &world.stage, senses::PERIOD.seconds());
            }
            world
                .stage
                .things
                .iter_mut()
                .for_each(|thing| thing.matters = false);
        }
        let root = Frame::root(story, &self.estimates);
        world.board.question = None;
        if world.board.is_closing {
            self.listening.reactions = Reactions::default();
        }
        if let Some(closing) = self.listening.reactions.step(world, &root) {
            self.plot.close_by_reaction(closing, story, world);
        }
        if self.plot.ending.is_none() {
            let is_reacting = self.listening.has_the_floor(world);
            self.plot.step(world, &root, is_reacting);
        }
        if let Some(company) = self.company.as_mut().filter(|_| self.plot.is_standing_by) {
            company.step(world, &root);
        }
        runtime::cut_unwanted_lines(world, story);
        if self.is_rooted {
            approach(world, story);
        }
        world.stage.advance(story, world.now);
        if let Some(ending) = self.plot.ending {
            world.board.is_closing = true;
            if world.stage.is_silent() {
                self.end = Some(End::Played(ending));
            }
        }
        let weighed = world
            .events
            .iter()
            .rfind(|event| matches!(event.what, Happening::Weighed { .. }));
        self.weighed = weighed
            .map(|event| event.what.clone())
            .or(self.weighed.take());
    }

    fn offer(&mut self, utterance: Utterance, origin: Origin) {
        self.listening.offer(
            utterance,
            origin,
            &mut self.plot,
            &self.story,
            &mut self.world,
        );
    }

    /// Words from a microphone count unless they are the characters' own echo, or a murmur that nobody asked for.
    fn hear(&mut self, utterance: Utterance, sounded: Sounded) {
        self.note_voice(Voice::Silent, self.world.board.is_typing);
        let is_murmur =
            utterance.is_murmur && !self.awaits_answer() && self.listening.hold.is_none();
        if !is_murmur && !self.world.is_echo(&self.story, &utterance.text, sounded) {
            self.offer(utterance, Origin::Addressed);
        }
    }

    fn perceive(&mut self, perception: Perception) {
        let (story, world) = (&*self.story, &mut self.world);
        let handled = |act: &str, thing| Act::new(act).about(story.name_of(Entity::Thing(thing)));
        let is_held = |thing| world.stage.thing(thing).holder == Some(Entity::Visitor);
        let has_free_hand = |who| world.stage.has_free_hand(who);
        let (act, origin) = match perception {
            Perception::Head { position, gaze } => {
                if let Some(gaze) = gaze
                    .try_normalize(1e-6)
                    .filter(|gaze| (gaze.sum() + position.coords.sum()).is_finite())
                {
                    (world.stage.visitor.head, world.stage.visitor.gaze) = (position, gaze);
                }
                return;
            }
            Perception::Voice(voice) => return self.note_voice(voice, self.world.board.is_typing),
            Perception::Typing(is_typing) => {
                return self.note_voice(self.world.board.voice, is_typing);
            }
            Perception::Typed(utterance) => {
                self.note_voice(Voice::Silent, false);
                return self.offer(*utterance, Origin::Addressed);
            }
            Perception::Heard(utterance, sounded) => return self.hear(*utterance, sounded),
            Perception::Did(act) if act.act == "drink" => {
                let Some(cup) = world
                    .stage
                    .held_by(Entity::Visitor)
                    .find(|thing| story.is_cup(*thing))
                else {
                    return;
                };
                world.stage.sip(cup);
                (handled("drink", cup), Origin::Handled)
            }
            Perception::Did(act) if act.act == "direct" => (act, Origin::Handled),
            Perception::Did(_) if world.stage.visitor.is_unseen => return,
            Perception::Did(act) if act.act == "knock" => (act, Origin::Handled),
            Perception::Did(act) => (act, Origin::Addressed),
            Perception::Took(thing)
                if story.is_portable(thing)
                    && !is_held(thing)
                    && has_free_hand(Entity::Visitor) =>
            {
                if let Some(Entity::Character(who)) = world.stage.things[thing.index()]
                    .holder
                    .replace(Entity::Visitor)
                {
                    world.board.was_robbed[who.index()] = true;
                }
                (handled("take", thing), Origin::Handled)
            }
            Perception::Placed(thing, position)
                if is_held(thing) && position.coords.sum().is_finite() =>
            {
                let state = &mut world.stage.things[thing.index()];
                (state.holder, state.position) = (None, position);
                if self
                    .thrown
                    .extract_if(.., |thrown| *thrown == thing)
                    .count()
                    > 0
                {
                    return;
                }
                (handled("put", thing), Origin::Handled)
            }
            Perception::Gave(thing, to)
                if is_held(thing) && has_free_hand(Entity::Character(to)) =>
            {
                world.stage.things[thing.index()].holder = Some(Entity::Character(to));
                (
                    handled("give", thing).toward(&story.character(to).id),
                    Origin::Addressed,
                )
            }
            Perception::Threw(thing) if is_held(thing) => {
                self.thrown.push(thing);
                (handled("throw", thing), Origin::Handled)
            }
            Perception::Named(line, timing) => return drop(world.named.insert(line, timing)),
            Perception::Rooted(is_rooted) => return self.is_rooted = is_rooted,
            Perception::WrapUp => {
                self.listening.hold.iter_mut().for_each(Hold::stop);
                return self
                    .plot
                    .wrap_up(world, &Frame::root(story, &self.estimates));
            }
            Perception::Released => return self.listening.hold.iter_mut().for_each(Hold::release),
            Perception::Took(_)
            | Perception::Placed(..)
            | Perception::Gave(..)
            | Perception::Threw(_) => {
                return;
            }
        };
        self.offer(Utterance::of("", vec![act]), origin);
    }

    /// Notes that the visitor is, or is no longer, in the middle of saying something.
    fn note_voice(&mut self, voice: Voice, is_typing: bool) {
        let (now, board) = (self.world.now, &mut self.world.board);
        if board.voice == Voice::Silent && !board.is_typing {
            board.busy_since = now;
        }
        (board.voice, board.is_typing) = (voice, is_typing);
        if voice != Voice::Silent {
            self.world.last_heard = now;
            let is_seen = !self.world.stage.visitor.is_unseen;
            for body in self.world.stage.bodies.iter_mut().filter(|_| is_seen) {
                body.glance = Some((Gaze::At(Entity::Visitor), now + LOOK_ROUND));
            }
        }
    }
}
