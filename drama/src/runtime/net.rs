//! Runs a goal net: a goal starts when a transition into it fires, and maps make the choices.

use rand::RngExt;

use super::goal::Pursuit;
use super::{Frame, Status, Ticket};
use crate::event::Happening;
use crate::story::Story;
use crate::story::condition::{NO_ARGUMENTS, Variable};
use crate::story::net::{Input, Net};
use crate::units::{GoalId, MapId};
use crate::world::World;

#[derive(Clone, Debug)]
pub(crate) struct Marking {
    /// Each with its own strand.
    pub running: Vec<(Pursuit, Ticket)>,
    reached: Vec<GoalId>,
    fired: Vec<bool>,
}

impl Marking {
    pub fn new(net: &Net, world: &mut World, story: &Story) -> Marking {
        let mut marking = Marking {
            running: Vec::new(),
            reached: Vec::new(),
            fired: vec![false; net.transitions.len()],
        };
        marking.begin(net.start(), world, story);
        marking
    }

    fn begin(&mut self, goal: GoalId, world: &mut World, story: &Story) {
        if story.net_of(goal).is_none() {
            world.announce(story, &story.goals[goal.index()].name, true);
        }
        self.running
            .push((Pursuit::new(goal, NO_ARGUMENTS), world.board.ticket()));
    }

    /// A goal that fails counts as reached, so that the story goes on.
    pub(super) fn tick(&mut self, net: &Net, world: &mut World, frame: &Frame) -> Status {
        let mut left = None;
        self.running.retain_mut(|(pursuit, strand)| {
            match pursuit.tick(
                world,
                &Frame {
                    strand: Some(*strand),
                    ..*frame
                },
            ) {
                Status::Running => return true,
                Status::Done | Status::Failed => self.reached.push(pursuit.goal),
                other => left = Some(other),
            }
            false
        });
        for (index, transition) in net.transitions.iter().enumerate() {
            if !self.fired[index] && transition.is_enabled(&self.reached) {
                self.fired[index] = true;
                let chosen = transition
                    .map
                    .map(|map| [choose(map, &transition.outputs, world, frame.story)]);
                for goal in chosen
                    .as_ref()
                    .map_or(&transition.outputs[..], |chosen| chosen)
                {
                    self.begin(*goal, world, frame.story);
                }
            }
        }
        left.unwrap_or(if self.running.is_empty() {
            Status::Done
        } else {
            Status::Running
        })
    }
}

/// The goal whose concept is most active once the map has settled. The first written wins a tie.
pub(super) fn choose(map: MapId, goals: &[GoalId], world: &mut World, story: &Story) -> GoalId {
    let map = &story.maps[map.index()];
    let mut level = |input: &Input| match input {
        Input::Number(number) => *number,
        Input::Variable(Variable::Tension) => world.tension / 100.0,
        Input::Variable(variable) => world
            .read(*variable, &NO_ARGUMENTS)
            .unwrap_or(0.0)
            .clamp(0.0, 1.0),
        Input::Condition(condition) => f32::from(u8::from(world.is(story, condition))),
        Input::Chance => world.random.random(),
    };
    let held: Vec<Option<f32>> = map
        .concepts
        .iter()
        .map(|(_, input)| input.as_ref().map(&mut level))
        .collect();
    let (levels, rounds) = map.settle(&held);
    let name = |goal: GoalId| &story.goals[goal.index()].name;
    let activity = |goal: &GoalId| {
        map.concept(name(*goal))
            .map_or(0.0, |concept| levels[concept])
    };
    let chosen = goals
        .iter()
        .rev()
        .copied()
        .max_by(|a, b| activity(a).total_cmp(&activity(b)))
        .unwrap_or(goals[0]);
    let rounded = map
        .concepts
        .iter()
        .zip(&levels)
        .map(|((name, _), level)| (name.clone(), (level * 1e3).round() / 1e3));
    world.emit(Happening::Weighed {
        map: map.name.clone(),
        levels: rounded.collect(),
        rounds,
        chose: name(chosen).clone(),
    });
    chosen
}
