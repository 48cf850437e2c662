//! The directors above the runtime. This one takes the story through its scenes and beats.

mod answers;
pub(crate) mod approach;
pub(crate) mod dispatch;
pub(crate) mod listening;
mod meaning;
pub(crate) mod model;
mod offers;
mod planner;
mod player;
pub(crate) mod plotter;
pub(crate) mod reactions;
pub(crate) mod senses;
pub(crate) mod sequencer;
mod skipping;
mod take_back;
mod takers;
pub(crate) mod troupe;

use crate::conversation::Responder;
use crate::event::{Cause, Happening, Outcome};
use crate::runtime::{Estimates, Frame, Node, Status};
use crate::story::Story;
use crate::story::condition::NO_ARGUMENTS;
use crate::units::{BeatId, ClosingId, Time};
use crate::world::World;
use sequencer::{Sequencer, Verdict, Weighing};

/// However the visitor holds things up, the story aims to be over by this share of its time.
const LATEST_END: f32 = 1.1;
/// Running out of beats with more than this share of the time unspent is a dead end.
const EARLIEST_END: f32 = 0.85;
/// An ending that has run this long past the story's time is stuck, and is stopped.
const ENDING_GRACE: Time = Time::millis(120_000);
const REVIEW: Time = Time::millis(200);

#[derive(Clone, Copy, Debug, PartialEq)]
enum Part {
    Body,
    Closing(ClosingId),
    Aborting,
}

#[derive(Clone)]
pub(crate) struct Playing {
    pub beat: BeatId,
    pub node: Node,
    part: Part,
    /// What took the words to which its closing is the reply, if it is one.
    responder: Option<Responder>,
    started: Time,
    /// How long reactions, repeated lines and the visitor's talking have held it up.
    delay: Time,
}

#[derive(Clone)]
pub(crate) struct Plot {
    pub playing: Option<Playing>,
    /// The weighing from which the current beat was drawn.
    pub weighing: Weighing,
    pub ending: Option<BeatId>,
    pub squared_error: f32,
    previous: Option<BeatId>,
    finished_scenes: Vec<bool>,
    /// Seconds that finished beats took, and that they were expected to take.
    taken: [f32; 2],
    /// When the ending must start, whatever is going on.
    deadline: Time,
    /// The seconds that the current beat may take before the story falls behind.
    allowance: f32,
    /// No beat is ready, and the roles have the stage.
    pub is_standing_by: bool,
}

impl Plot {
    pub fn new(story: &Story) -> Plot {
        /// Until beats have been timed, trust the estimates as if this many seconds had borne them out.
        const PRIOR_SECONDS: f32 = 40.0;
        Plot {
            playing: None,
            weighing: Weighing::default(),
            ending: None,
            squared_error: 0.0,
            previous: None,
            finished_scenes: vec![false; story.scenes.len()],
            taken: [PRIOR_SECONDS; 2],
            deadline: Time::ZERO,
            allowance: 0.0,
            is_standing_by: false,
        }
    }

    fn sequencer<'a>(
        &'a self,
        story: &'a Story,
        world: &'a World,
        estimates: &'a Estimates,
    ) -> Sequencer<'a> {
        let pace = (self.taken[0] / self.taken[1]).clamp(0.7, 2.5);
        Sequencer {
            story,
            world,
            estimates,
            finished_scenes: &self.finished_scenes,
            pace,
        }
    }

    /// Runs the current beat for one step. While a reaction plays, the beat may not end.
    pub fn step(&mut self, world: &mut World, root: &Frame, is_reacting: bool) {
        let story = root.story;
        let may_choose = !self.is_standing_by || world.now.is_every(REVIEW);
        if self.playing.is_none() && may_choose && (!is_reacting || world.now > self.deadline) {
            let beat = self.choose(world, root);
            self.is_standing_by = beat.is_none();
            beat.into_iter()
                .for_each(|beat| self.start(beat, world, root));
        }
        let Some(playing) = &mut self.playing else {
            return;
        };
        let beat = &story.beats[playing.beat.index()];
        let is_repeating = world.stage.bodies.iter().any(|body| {
            body.speech
                .is_some_and(|speech| speech.cause == Cause::Repeat)
        });
        if is_reacting || is_repeating || world.board.visitor_is_busy(world.now) {
            playing.delay = playing.delay + Time::STEP;
        }
        if world.now.is_every(REVIEW) || world.now == playing.started {
            let expected = root.estimates.of_beat(beat) + playing.delay.seconds();
            world.board.is_hurried = expected.max((world.now - playing.started).seconds())
                > self.allowance
                && !beat.is_ending;
            let expected_end =
                (playing.started + playing.delay).seconds() + root.estimates.of_beat(beat);
            world.board.is_closing |=
                beat.is_ending && expected_end > world.length.seconds() * LATEST_END;
        }
        if beat.is_ending {
            (world.abort_wanted, world.ending_wanted) = (false, None);
            if world.now
                > world.length.max(playing.started)
                    + ENDING_GRACE
                    + Time::from_seconds(root.estimates.of_beat(beat))
            {
                world.emit(Happening::Fault {
                    because: format!("the ending `{}` never finished", beat.name),
                });
                return self.finish(Outcome::Failed, world, root);
            }
        } else if world.now > self.deadline || (world.ending_wanted.is_some() && !is_reacting) {
            return self.finish(Outcome::Failed, world, root);
        } else if playing.part == Part::Body
            && !is_reacting
            && (world.abort_wanted || !world.is(story, &beat.during))
        {
            return self.abort(world, root);
        }
        let cause = if playing.responder.is_some() {
            Cause::Reaction
        } else {
            Cause::Beat
        };
        match playing.node.run(
            world,
            &Frame {
                cause,
                responder: playing.responder,
                ..*root
            },
        ) {
            Status::Running => {}
            Status::Close(closing) => self.close(closing, story, world),
            Status::Leave if world.ending_wanted.is_some() && playing.part == Part::Body => {
                self.finish(Outcome::Failed, world, root)
            }
            Status::Failed | Status::Leave if playing.part == Part::Body => self.abort(world, root),
            Status::Done if playing.part == Part::Body && world.abort_wanted => {
                self.abort(world, root)
            }
            _ if playing.part == Part::Aborting => self.finish(Outcome::Failed, world, root),
            _ => match beat
                .closings
                .iter()
                .position(|closing| closing.name.is_empty())
            {
                Some(closing) if playing.part == Part::Body => {
                    self.close(closing.into(), story, world)
                }
                _ => self.finish(Outcome::Done, world, root),
            },
        }
    }

    /// Goes to the ending that has been earned so far.
    pub fn wrap_up(&self, world: &mut World, root: &Frame) {
        world.ending_wanted = Some(self.sequencer(root.story, world, root.estimates).ending());
    }

    /// About how long the ending has yet to play, once one is wanted or under way.
    pub fn ending_seconds_left(&self, world: &World, root: &Frame) -> Option<f32> {
        let beats = &root.story.beats;
        let Some(playing) = self
            .playing
            .as_ref()
            .filter(|playing| beats[playing.beat.index()].is_ending)
        else {
            let wanted = world
                .ending_wanted
                .map(|ending| root.estimates.of_beat(&beats[ending.index()]));
            return self.ending.map(|_| 0.0).or(wanted);
        };
        let estimate = root.estimates.of_beat(&beats[playing.beat.index()]);
        let played = (world.now - playing.started).seconds() - playing.delay.seconds();
        Some((estimate - played).max(0.0))
    }

    /// A reaction may choose the closing, but only until one has been chosen.
    pub fn close_by_reaction(&mut self, closing: ClosingId, story: &Story, world: &World) {
        if self
            .playing
            .as_ref()
            .is_some_and(|playing| playing.part == Part::Body)
        {
            self.close(closing, story, world);
        }
    }

    /// Leaves the beat through one of its closings.
    fn close(&mut self, closing: ClosingId, story: &Story, world: &World) {
        /// A closing that comes this soon after the visitor's act is the reply to it.
        const REPLY: Time = Time::millis(200);
        let Some(playing) = &mut self.playing else {
            return;
        };
        let reply = world.last_reply.filter(|(_, at)| world.now - *at <= REPLY);
        playing.node = Node::new(story.beats[playing.beat.index()].closings[closing.index()].body);
        playing.part = Part::Closing(closing);
        playing.responder = reply.map(|(responder, _)| responder);
    }

    fn abort(&mut self, world: &mut World, root: &Frame) {
        let Some(playing) = &mut self.playing else {
            return;
        };
        match root.story.beats[playing.beat.index()].on_abort {
            Some(step) => (playing.node, playing.part) = (Node::new(step), Part::Aborting),
            None => self.finish(Outcome::Failed, world, root),
        }
    }

    fn finish(&mut self, outcome: Outcome, world: &mut World, root: &Frame) {
        let Some(playing) = self.playing.take() else {
            return;
        };
        let (story, beat) = (root.story, &root.story.beats[playing.beat.index()]);
        let closing = if let Part::Closing(closing) = playing.part {
            Some(closing)
        } else {
            None
        };
        if outcome == Outcome::Done {
            world.apply(story, &beat.effects, &NO_ARGUMENTS);
            let record = &mut world.beats[playing.beat.index()];
            (record.succeeded, record.closing) = (true, closing);
            self.taken[0] += (world.now - playing.started).seconds();
            self.taken[1] += root.estimates.of_beat(beat);
        }
        for variable in &beat.variables {
            world.values[variable.index()] = story.values[variable.index()].initial;
        }
        let (tension, target) = (world.tension, world.target(story));
        self.squared_error += (tension - target).powi(2);
        let closing = closing
            .map(|closing| beat.closings[closing.index()].name.clone())
            .filter(|name| !name.is_empty());
        world.emit(Happening::BeatEnd {
            name: beat.name.clone(),
            outcome,
            closing,
            tension,
            target,
        });
        (world.beat, self.previous) = (None, Some(playing.beat));
        self.ending = beat.is_ending.then_some(playing.beat);
    }

    fn choose(&mut self, world: &mut World, root: &Frame) -> Option<BeatId> {
        let story = root.story;
        if let Some(ending) = world.ending_wanted.take() {
            return Some(ending);
        }
        let mut is_out_of_time = false;
        while self.previous.is_none() || world.now <= self.deadline {
            self.change_scene(world, story);
            self.weighing = self
                .sequencer(story, world, root.estimates)
                .weigh(world.scene);
            if let Some(beat) = self
                .weighing
                .draw(&mut world.random, world.options.draws_by_chance)
            {
                return Some(beat);
            }
            self.set_deadline(world, root);
            if world.is_directed && world.now <= self.deadline {
                return None;
            }
            for (id, _) in self
                .weighing
                .verdicts
                .iter()
                .filter(|(_, verdict)| *verdict == Verdict::NoTime)
            {
                is_out_of_time = true;
                if story.beats[id.index()].essential {
                    world.emit(Happening::Fault {
                        because: format!(
                            "there was no time for the essential beat `{}`",
                            story.beats[id.index()].name
                        ),
                    });
                }
            }
            match world.scene.take() {
                Some(scene) => self.finished_scenes[scene.index()] = true,
                None => break,
            }
        }
        let ending = self.sequencer(story, world, root.estimates).ending();
        let end = world.now.seconds() + root.estimates.of_beat(&story.beats[ending.index()]);

        if end < world.length.seconds() * EARLIEST_END
            && !is_out_of_time
            && story.directed_scenes().is_empty()
            && story.troupe.roles.is_empty()
        {
            let because = format!(
                "no beat could be played, with {:.0} s of the story left",
                world.length.seconds() - end
            );
            world.emit(Happening::Fault { because });
        }
        Some(ending)
    }

    fn set_deadline(&mut self, world: &World, root: &Frame) {
        let ending = &root.story.beats[self
            .sequencer(root.story, world, root.estimates)
            .ending()
            .index()];
        self.deadline = Time::from_seconds(
            world.length.seconds() * LATEST_END - root.estimates.of_beat(ending),
        );
    }

    /// Ends a scene that has reached its objective, and starts the next that is ready.
    fn change_scene(&mut self, world: &mut World, story: &Story) {
        if let Some(id) = world.scene {
            let scene = &story.scenes[id.index()];
            if !scene
                .objective
                .as_ref()
                .is_some_and(|objective| world.is(story, objective))
            {
                return;
            }
            world.apply(story, &scene.on_success, &NO_ARGUMENTS);
            self.finished_scenes[id.index()] = true;
        }
        let next = (0..story.scenes.len()).find(|index| {
            !self.finished_scenes[*index] && world.is(story, &story.scenes[*index].precondition)
        });
        world.scene = next.map(Into::into);
        if let Some(scene) = next.map(|index| &story.scenes[index]) {
            world.apply(story, &scene.on_start, &NO_ARGUMENTS);
            world.announce(story, &scene.name, true);
        }
    }

    pub fn start(&mut self, id: BeatId, world: &mut World, root: &Frame) {
        let (story, beat) = (root.story, &root.story.beats[id.index()]);
        for shift in &story.shifts {
            let applies = shift.from.is_none_or(|from| Some(from) == self.previous)
                && shift.to.is_none_or(|to| to == id);
            if applies && world.is(story, &shift.condition) {
                world.apply(story, &shift.effects, &NO_ARGUMENTS);
            }
        }
        (world.beat, world.topic, world.abort_wanted) = (Some(id), beat.topic, false);
        world.beats[id.index()].started += 1;
        world.apply(story, &beat.on_select, &NO_ARGUMENTS);
        world.announce(story, &beat.name, false);
        self.allowance = self
            .sequencer(story, world, root.estimates)
            .budget(None)
            .spare;
        self.set_deadline(world, root);
        let (node, started) = (Node::new(beat.body), world.now);
        self.playing = Some(Playing {
            beat: id,
            node,
            part: Part::Body,
            responder: None,
            started,
            delay: Time::ZERO,
        });
    }

    /// Lets a step pass that is not the story's, and takes none of its time.
    pub fn postpone(&mut self, world: &mut World) {
        world.length = world.length + Time::STEP;
        self.deadline = self.deadline + Time::STEP;
        if let Some(playing) = &mut self.playing {
            playing.started = playing.started + Time::STEP;
        }
    }
}
