//! Starts and finishes beats and scenes, and keeps the story to its time.

use super::playing::Playing;
use super::sequencer::{Sequencer, Verdict, Weighing};
use super::skipping::set_up_for;
use crate::event::{Happening, Outcome};
use crate::runtime::Frame;
use crate::story::{NO_ARGUMENTS, Story};
use crate::units::{BeatId, ClosingId, Time};
use crate::world::World;

/// However the visitor holds things up, the story aims to be over by this share of its time.
const LATEST_END: f32 = 1.1;
/// Running out of beats before this share of the time is a dead end.
const EARLIEST_END: f32 = 0.85;
const REVIEW_PERIOD: Time = Time::millis(200);
/// Until beats have been timed, the estimates are trusted as if this many seconds had borne them out.
const PRIOR_SECONDS: f32 = 40.0;

#[derive(Clone)]
pub(crate) struct BeatDirector {
    playing: Option<Playing>,
    /// The weighing from which the current beat was drawn.
    weighing: Weighing,
    played_ending: Option<BeatId>,
    /// The sum, over finished beats, of the squared miss of the arc.
    squared_error: f32,
    previous: Option<BeatId>,
    finished_scenes: Vec<bool>,
    /// What the beats that succeeded took, and what they were expected to take.
    seconds_taken: f32,
    seconds_expected: f32,
    /// When the ending must start, whatever is going on.
    deadline: Time,
    /// What the current beat may take before the story falls behind.
    seconds_allowed: f32,
    is_standing_by: bool,
}

impl BeatDirector {
    pub fn new(story: &Story) -> BeatDirector {
        BeatDirector {
            playing: None,
            weighing: Weighing::default(),
            played_ending: None,
            squared_error: 0.0,
            previous: None,
            finished_scenes: vec![false; story.scenes.len()],
            seconds_taken: PRIOR_SECONDS,
            seconds_expected: PRIOR_SECONDS,
            deadline: Time::ZERO,
            seconds_allowed: 0.0,
            is_standing_by: false,
        }
    }

    pub fn playing(&self) -> Option<&Playing> {
        self.playing.as_ref()
    }

    pub fn weighing(&self) -> &Weighing {
        &self.weighing
    }

    /// The ending, once its steps are over.
    pub fn played_ending(&self) -> Option<BeatId> {
        self.played_ending
    }

    pub fn arc_error(&self) -> f32 {
        self.squared_error.sqrt()
    }

    /// No beat is ready, and the roles have the stage.
    pub fn is_standing_by(&self) -> bool {
        self.is_standing_by
    }

    fn sequencer<'a>(&'a self, world: &'a World, root: &Frame<'a>) -> Sequencer<'a> {
        Sequencer {
            story: root.story,
            world,
            estimates: root.estimates,
            finished_scenes: &self.finished_scenes,
            pace: (self.seconds_taken / self.seconds_expected).clamp(0.7, 2.5),
        }
    }

    /// Runs the current beat for one step. While a reaction plays, no beat starts.
    pub fn step(&mut self, world: &mut World, root: &Frame, is_reacting: bool) {
        let may_choose = !self.is_standing_by || world.now.is_every(REVIEW_PERIOD);
        if self.playing.is_none() && may_choose && (!is_reacting || world.now > self.deadline) {
            let next = self.choose(world, root);
            self.is_standing_by = next.is_none();
            if let Some(beat) = next {
                self.start(beat, world, root);
            }
        }
        let Some(playing) = &mut self.playing else {
            return;
        };
        playing.count_delay(world, is_reacting);
        if world.now.is_every(REVIEW_PERIOD) || world.now == playing.started {
            review_time(playing, self.seconds_allowed, world, root);
        }
        if let Some(outcome) = playing.step(world, root, self.deadline, is_reacting) {
            self.finish(outcome, world, root);
        }
    }

    /// Starts at a beat as though the scenes and the essential beats before it had been played.
    pub fn skip_to(&mut self, beat: BeatId, world: &mut World, root: &Frame) {
        let scenes_before = set_up_for(beat, root.story, world);
        self.finished_scenes[..scenes_before].fill(true);
        self.start(beat, world, root);
    }

    /// Goes to the ending that has been earned so far.
    pub fn wrap_up(&self, world: &mut World, root: &Frame) {
        world.ending_wanted = Some(self.sequencer(world, root).earned_ending());
    }

    /// About how long the ending has yet to play, once one is wanted or under way.
    pub fn ending_seconds_left(&self, world: &World, root: &Frame) -> Option<f32> {
        let estimate = |beat| root.estimates.of_beat(root.story.beat(beat));
        match &self.playing {
            Some(playing) if root.story.beat(playing.beat).is_ending => {
                let played = (world.now - playing.started).seconds() - playing.delay.seconds();
                Some((estimate(playing.beat) - played).max(0.0))
            }
            _ if self.played_ending.is_some() => Some(0.0),
            _ => world.ending_wanted.map(estimate),
        }
    }

    /// A reaction may choose the closing, but only until one has been chosen.
    pub fn close_by_reaction(&mut self, closing: ClosingId, story: &Story, world: &World) {
        if let Some(playing) = &mut self.playing
            && playing.is_in_body()
        {
            playing.close(closing, story.beat(playing.beat), world);
        }
    }

    /// Lets a step pass that is not the story's, and takes none of its time.
    pub fn postpone(&mut self, world: &mut World) {
        world.length += Time::STEP;
        self.deadline += Time::STEP;
        if let Some(playing) = &mut self.playing {
            playing.started += Time::STEP;
        }
    }

    fn start(&mut self, id: BeatId, world: &mut World, root: &Frame) {
        let story = root.story;
        let beat = story.beat(id);
        for shift in &story.shifts {
            let is_from_here = shift.from.is_none() || shift.from == self.previous;
            let is_to_here = shift.to.is_none_or(|to| to == id);
            if is_from_here && is_to_here && world.is(story, &shift.condition) {
                world.apply(story, &shift.effects, &NO_ARGUMENTS);
            }
        }
        world.beat = Some(id);
        world.topic = beat.topic;
        world.abort_wanted = false;
        world.beats[id.index()].starts += 1;
        world.apply(story, &beat.on_select, &NO_ARGUMENTS);
        world.announce_beat(story, id);
        self.seconds_allowed = self.sequencer(world, root).budget(None).spare;
        self.set_deadline(world, root);
        self.playing = Some(Playing::new(id, story, world.now));
    }

    fn finish(&mut self, outcome: Outcome, world: &mut World, root: &Frame) {
        let Some(playing) = self.playing.take() else {
            return;
        };
        let story = root.story;
        let beat = story.beat(playing.beat);
        if outcome == Outcome::Done {
            world.apply(story, &beat.effects, &NO_ARGUMENTS);
            let record = &mut world.beats[playing.beat.index()];
            record.succeeded = true;
            record.closing = playing.closing();
            self.seconds_taken += (world.now - playing.started).seconds();
            self.seconds_expected += root.estimates.of_beat(beat);
        }
        for variable in &beat.variables {
            world.values[variable.index()] = story.values[variable.index()].initial;
        }
        let target = world.target_tension(story);
        self.squared_error += (world.tension - target).powi(2);
        let closing = playing
            .closing()
            .map(|closing| &beat.closings[closing.index()].name);
        world.emit(Happening::BeatEnd {
            name: beat.name.clone(),
            outcome,
            closing: closing.filter(|name| !name.is_empty()).cloned(),
            tension: world.tension,
            target,
        });
        world.beat = None;
        self.previous = Some(playing.beat);
        self.played_ending = beat.is_ending.then_some(playing.beat);
    }

    /// The next beat, from this scene or a later one, or else the ending. `None` leaves the stage to the roles.
    fn choose(&mut self, world: &mut World, root: &Frame) -> Option<BeatId> {
        if let Some(ending) = world.ending_wanted.take() {
            return Some(ending);
        }
        let mut is_out_of_time = false;
        while self.previous.is_none() || world.now <= self.deadline {
            self.change_scene(world, root.story);
            self.weighing = self.sequencer(world, root).weigh(world.scene);
            let drawn = if world.options.draws_by_chance {
                self.weighing.draw_evenly(&mut world.random)
            } else {
                self.weighing.draw(&mut world.random)
            };
            if drawn.is_some() {
                return drawn;
            }
            self.set_deadline(world, root);
            if world.is_directed && world.now <= self.deadline {
                return None;
            }
            for id in self.weighing.beats_with(Verdict::NoTime) {
                is_out_of_time = true;
                let beat = root.story.beat(id);
                if beat.essential {
                    world.fault(format!(
                        "there was no time for the essential beat `{}`",
                        beat.name
                    ));
                }
            }
            match world.scene.take() {
                Some(scene) => self.finished_scenes[scene.index()] = true,
                None => break,
            }
        }
        let ending = self.sequencer(world, root).earned_ending();
        if !is_out_of_time {
            report_dead_end(ending, world, root);
        }
        Some(ending)
    }

    fn set_deadline(&mut self, world: &World, root: &Frame) {
        let ending = root.story.beat(self.sequencer(world, root).earned_ending());
        let latest_end = world.length.seconds() * LATEST_END;
        self.deadline = Time::from_seconds(latest_end - root.estimates.of_beat(ending));
    }

    /// Ends a scene that has reached its objective, and starts the next that is ready.
    fn change_scene(&mut self, world: &mut World, story: &Story) {
        if let Some(id) = world.scene {
            let scene = story.scene(id);
            let objective = scene.objective.as_ref();
            if !objective.is_some_and(|objective| world.is(story, objective)) {
                return;
            }
            world.apply(story, &scene.on_success, &NO_ARGUMENTS);
            self.finished_scenes[id.index()] = true;
        }
        let mut unfinished = story
            .scene_ids()
            .filter(|id| !self.finished_scenes[id.index()]);
        world.scene = unfinished.find(|id| world.is(story, &story.scene(*id).precondition));
        if let Some(id) = world.scene {
            world.apply(story, &story.scene(id).on_start, &NO_ARGUMENTS);
            world.announce_scene(story, &story.scene(id).name);
        }
    }
}

/// Hurries a beat that will overrun its allowance, and lets nothing hold up an ending that will be late.
fn review_time(playing: &Playing, seconds_allowed: f32, world: &mut World, root: &Frame) {
    let beat = root.story.beat(playing.beat);
    let estimate = root.estimates.of_beat(beat);
    let elapsed = (world.now - playing.started).seconds();
    let expected_length = (estimate + playing.delay.seconds()).max(elapsed);
    let expected_end = (playing.started + playing.delay).seconds() + estimate;
    world.board.is_hurried = !beat.is_ending && expected_length > seconds_allowed;
    world.board.is_closing |= beat.is_ending && expected_end > world.length.seconds() * LATEST_END;
}

/// A story of beats that has none left to play, long before its time, has a gap in its conditions.
fn report_dead_end(ending: BeatId, world: &mut World, root: &Frame) {
    let story = root.story;
    let length = world.length.seconds();
    let end = world.now.seconds() + root.estimates.of_beat(story.beat(ending));
    if end < length * EARLIEST_END
        && story.directed_scenes().is_empty()
        && story.autonomy.roles.is_empty()
    {
        let unused = length - end;
        world.fault(format!(
            "no beat could be played, with {unused:.0} s of the story left"
        ));
    }
}
