//! Gives each character their turn, and holds them to account for what the plot needs.

use super::agent::{Agent, Purpose, Report};
use super::plotter::Plotter;
use crate::director::watch::{WATCH_PERIOD, Watch};
use crate::runtime::{Frame, Lookahead};
use crate::story::{Literal, NO_ARGUMENTS, Story};
use crate::units::CharacterId;
use crate::world::World;

pub(crate) struct RoleDirector {
    agents: Vec<Agent>,
    /// Made when the roles start, so that an opening beat can set the scene first.
    plotter: Option<Plotter>,
    /// For each situation.
    watches: Vec<Watch>,
}

/// What a character can be running, the most pressing first.
#[derive(Clone, Copy)]
enum Concern {
    Situation,
    Directive,
    Role,
}

impl RoleDirector {
    /// `None` for a story without roles or a plot.
    pub fn new(story: &Story, world: &mut World) -> Option<RoleDirector> {
        world.is_directed = story.autonomy.is_used();
        world.is_directed.then(|| RoleDirector {
            agents: story
                .character_ids()
                .map(|who| Agent::new(who, story, world))
                .collect(),
            plotter: None,
            watches: vec![Watch::default(); story.autonomy.situations.len()],
        })
    }

    pub fn agents(&self) -> &[Agent] {
        &self.agents
    }

    pub fn plotter(&self) -> Option<&Plotter> {
        self.plotter.as_ref()
    }

    pub fn step(&mut self, world: &mut World, root: &Frame) {
        let story = root.story;
        let agents = &mut self.agents;
        let plotter = self
            .plotter
            .get_or_insert_with(|| Plotter::new(story, world));
        for index in plotter.step(story, world) {
            let point = &story.autonomy.points[index];
            agents[point.who.index()].assign_point(index, point.body);
        }
        for errand in std::mem::take(&mut world.errands) {
            agents[errand.who.index()].assign_errand(errand, world);
        }
        if world.now.is_every(WATCH_PERIOD) {
            watch_for_situations(&mut self.watches, agents, world, story);
        }
        // The most pressing go first, and so are first to claim company and the floor.
        for concern in [Concern::Situation, Concern::Directive, Concern::Role] {
            for agent in agents.iter_mut() {
                take_turn(agent, concern, plotter, world, root);
            }
        }
        let has_more = if story.autonomy.aims.is_empty() {
            agents.iter().any(Agent::has_role)
        } else {
            !plotter.is_finished()
        };
        world.is_directed =
            has_more || agents.iter().any(Agent::is_occupied) || !world.stage.is_silent();
    }
}

/// A situation comes up only while it has new lines, and while nobody is in another.
fn watch_for_situations(watches: &mut [Watch], agents: &mut [Agent], world: &World, story: &Story) {
    for (situation, watch) in story.autonomy.situations.iter().zip(watches) {
        if watch.is_due(&situation.when, &NO_ARGUMENTS, story, world)
            && !agents.iter().any(Agent::is_in_situation)
            && Lookahead::new(story, world).is_fresh(situation.call, &NO_ARGUMENTS)
        {
            agents[situation.who.index()].enter_situation(situation.call);
            watch.rest(&situation.when, world.now);
        }
    }
}

/// Whatever the plot needs that is true before a character's turn and false after it, they must mend.
fn take_turn(
    agent: &mut Agent,
    concern: Concern,
    plotter: &mut Plotter,
    world: &mut World,
    root: &Frame,
) {
    let story = root.story;
    let mut broken = world.protected.clone();
    broken.retain(|literal| world.is_true(story, *literal));
    let mut report = None;
    match concern {
        Concern::Situation => agent.run_situation(world, root),
        Concern::Directive => report = agent.run_directive(world, root),
        Concern::Role => agent.run_role(world, root),
    }
    broken.retain(|literal| !world.is_true(story, *literal));
    // Once it has been mended, whoever breaks it again answers for that.
    plotter
        .mending
        .retain(|literal| !world.is_true(story, *literal));
    if let Some(report) = report {
        take_report(report, agent.who, plotter, world, story);
    }
    for literal in broken {
        let Some(call) = story.autonomy.restoration_of(literal) else {
            report_unmended(agent.who, literal, world, story);
            continue;
        };
        plotter.mending.push(literal);
        world.mind_mut(agent.who).was_robbed = false;
        agent.assign_restoration(literal, call);
    }
}

fn take_report(
    report: Report,
    who: CharacterId,
    plotter: &mut Plotter,
    world: &mut World,
    story: &Story,
) {
    match report.purpose {
        Purpose::Point(index) if report.has_succeeded => {
            plotter.point_succeeded(index, story, world)
        }
        Purpose::Point(index) => plotter.point_failed(index, story, world),
        Purpose::Restoration(literal) => {
            let is_still_broken = plotter.mending.contains(&literal);
            plotter.mending.retain(|other| *other != literal);
            if is_still_broken && !world.mind(who).was_robbed {
                report_unmended(who, literal, world, story);
            }
        }
        Purpose::Errand => {}
    }
}

fn report_unmended(who: CharacterId, literal: Literal, world: &mut World, story: &Story) {
    let name = &story.character(who).id;
    let condition = story.describe(literal);
    world.fault(format!("{name} broke `{condition}`, which the plot needs"));
}
