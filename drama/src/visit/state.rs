//! What a visit is made of, how one starts, and what can be asked of it.

use std::sync::Arc;

use crate::act::Act;
use crate::care::{CARE_ENDING, CareScript};
use crate::conversation::Context;
use crate::diagnostic::did_you_mean;
use crate::director::{BeatDirector, Listening, RoleDirector, Senses};
use crate::event::Happening;
use crate::names::CharacterName;
use crate::options::Options;
use crate::runtime::{Estimates, Frame};
use crate::set::Set;
use crate::stage::Stage;
use crate::story::{ActPattern, Arguments, Dial, Entity, Step, Story, Timing};
use crate::units::{BeatId, ThingId, Time};
use crate::vocabulary::Role;
use crate::world::World;

/// A story that is being played. [`Visit::step`] is the only thing that changes it.
pub struct Visit {
    pub(super) story: Arc<Story>,
    pub(super) care: Arc<CareScript>,
    pub(super) estimates: Estimates,
    pub(super) world: World,
    pub(super) beats: BeatDirector,
    pub(super) roles: Option<RoleDirector>,
    pub(super) listening: Listening,
    pub(super) senses: Senses,
    /// The latest choice of a fuzzy map, for the inspector.
    pub(super) weighed: Option<Happening>,
    /// What is in the air. Its landing is no further act.
    pub(super) thrown: Vec<ThingId>,
    /// Whether anyone acts on beliefs or moods, which must then be kept up.
    pub(super) uses_minds: bool,
    pub(super) is_stationary: bool,
    pub(super) end: Option<End>,
}

/// How a visit came to be over.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum End {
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
        if let Some(role) = options.role {
            check_role(&story, role)?;
        }
        let estimates = Estimates::new(&story, &timings);
        let mut world = World::new(&story, timings, options);
        let roles = RoleDirector::new(&story, &mut world);
        let has_tasks = story
            .steps
            .iter()
            .any(|step| matches!(step, Step::Task(..)));
        let mut visit = Visit {
            care,
            estimates,
            world,
            beats: BeatDirector::new(&story),
            listening: Listening::default(),
            senses: Senses::new(&story),
            weighed: None,
            thrown: Vec::new(),
            uses_minds: roles.is_some() || has_tasks || !story.maps.is_empty(),
            roles,
            is_stationary: false,
            end: None,
            story,
        };
        if let Some(name) = &options.from {
            visit.skip_to(&name.to_lowercase())?;
        }
        Ok(visit)
    }

    /// For any beat but the first, the visitor is already in the living room.
    fn skip_to(&mut self, name: &str) -> Result<(), String> {
        let story = &*self.story;
        let Some(index) = story.beats.iter().position(|beat| beat.name == name) else {
            let known = story.beats.iter().map(|beat| beat.name.as_str());
            let help = did_you_mean(name, known).unwrap_or_default();
            return Err(format!("the story has no beat called `{name}`; {help}"));
        };
        if index > 0
            && let Some(room) = story.find(Set::LIVING_ROOM)
        {
            let stage = &mut self.world.stage;
            let mark = stage.mark_of(story, room, stage.visitor.head.xz());
            let spot = stage.free_spot(story, Entity::Visitor, mark);
            stage.visitor.head.x = spot.x;
            stage.visitor.head.z = spot.y;
        }
        let root = Frame::root(story, &self.estimates);
        self.beats.skip_to(index.into(), &mut self.world, &root);
        Ok(())
    }

    /// The story that it plays.
    pub fn story(&self) -> &Arc<Story> {
        &self.story
    }

    /// Where everyone and everything is now.
    pub fn stage(&self) -> &Stage {
        &self.world.stage
    }

    /// What it was started with.
    pub fn options(&self) -> &Options {
        &self.world.options
    }

    /// The part that the visitor plays.
    pub fn role(&self) -> Role {
        self.world.role
    }

    /// How much of the story has been played.
    pub fn now(&self) -> Time {
        self.world.now
    }

    /// How long the story is meant to take.
    pub fn length(&self) -> Time {
        self.world.length
    }

    /// About how long the ending has yet to play, once one is wanted or under way.
    pub fn ending_seconds_left(&self) -> Option<f32> {
        let root = Frame::root(&self.story, &self.estimates);
        self.beats.ending_seconds_left(&self.world, &root)
    }

    /// From 0 to 100.
    pub fn tension(&self) -> f32 {
        self.world.tension
    }

    /// The square root of the sum, over finished beats, of the squared miss of the arc.
    pub fn arc_error(&self) -> f32 {
        self.beats.arc_error()
    }

    /// From 0 to 1.
    pub fn level(&self, dial: &Dial) -> f32 {
        self.world.values[dial.value.index()].clamp(0.0, 1.0)
    }

    /// Whether a question has been asked, and is waiting for its answer.
    pub fn awaits_answer(&self) -> bool {
        let question = self.world.board.question;
        question.is_some_and(|open| open.asked.is_some()) && self.stage().is_silent()
    }

    /// What the visitor's next words should be read in the light of.
    pub fn context(&self) -> Context {
        self.listening.context(&self.care, &self.story, &self.world)
    }

    /// For each answer that the open question has a reply to, one act that gives it.
    pub fn expected_acts(&self) -> Vec<Act> {
        let Some(open) = self.world.board.question else {
            return Vec::new();
        };
        let answers = self
            .story
            .question(open.step)
            .into_iter()
            .flat_map(|question| &question.answers);
        let patterns = answers.filter_map(|answer| answer.trigger.patterns.first());
        patterns
            .filter_map(|pattern| act_fitting(pattern, &open.arguments, &self.story))
            .collect()
    }

    /// Whether the play is holding for a visitor in distress.
    pub fn is_held(&self) -> bool {
        let hold = self.listening.hold.as_ref();
        self.end.is_none() && hold.is_some_and(|hold| !hold.is_lifting())
    }

    /// Whether a hold has ended the visit, with no ending of the story's.
    pub fn was_stopped(&self) -> bool {
        self.end == Some(End::Stopped)
    }

    /// The ending's name, once it has been played.
    pub fn ending(&self) -> Option<&str> {
        self.end.map(|end| match end {
            End::Played(beat) => self.story.beat(beat).name.as_str(),
            End::Stopped => CARE_ENDING,
        })
    }
}

fn check_role(story: &Story, role: Role) -> Result<(), String> {
    if story.roles.contains(&role) {
        return Ok(());
    }
    let offered: Vec<&str> = story.roles.iter().map(|role| role.word()).collect();
    Err(format!(
        "{} has no part for a {}; it can be played as: {}",
        story.title,
        role.word(),
        offered.join(", ")
    ))
}

/// `None` for a pattern that names no act.
fn act_fitting(pattern: &ActPattern, arguments: &Arguments, story: &Story) -> Option<Act> {
    let target = pattern
        .target
        .map(|term| story.name_of(term.entity(arguments)));
    Some(Act {
        target: target.map(CharacterName::from_word),
        topic: pattern.topic.map(|topic| story.topic(topic).clone()),
        ..Act::new(story.act(pattern.act?).clone())
    })
}
