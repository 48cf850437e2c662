//! Runs the characters' roles side by side under the plot, whenever no beat has the stage.

use super::player::{Player, Purpose, Task};
use super::plotter::Plotter;
use super::senses::PERIOD;
use crate::event::Happening;
use crate::runtime::{Frame, Lookahead, Node};
use crate::story::condition::NO_ARGUMENTS;
use crate::story::{Entity, Story};
use crate::units::Time;
use crate::world::World;

/// A character remembers this many things that they have been told to do.
const MOST_ERRANDS: usize = 2;

pub(crate) struct Company {
    pub players: Vec<Player>,
    /// Made when the roles start, so that an opening beat can set the scene first.
    pub plotter: Option<Plotter>,
    /// For each situation, how long it has held, and until when it rests.
    watches: Vec<(Time, Time)>,
}

impl Company {
    /// `None` for a story without roles or a plot.
    pub fn new(story: &Story, world: &mut World) -> Option<Company> {
        let troupe = &story.troupe;
        world.is_directed = !troupe.roles.is_empty() || !troupe.aims.is_empty();
        let role = |who| {
            troupe
                .roles
                .iter()
                .find(|(own, _)| *own == who)
                .map(|(_, step)| *step)
        };
        world.is_directed.then(|| Company {
            players: story
                .character_ids()
                .map(|who| Player::new(who, role(who), world))
                .collect(),
            plotter: None,
            watches: vec![Default::default(); troupe.situations.len()],
        })
    }

    pub fn step(&mut self, world: &mut World, root: &Frame) {
        let story = root.story;
        let plotter = self
            .plotter
            .get_or_insert_with(|| Plotter::new(story, world));
        for index in plotter.step(story, world) {
            let point = &story.troupe.points[index];
            self.players[point.who.index()].tasks.push_back(Task::new(
                Purpose::Point(index),
                point.body,
                NO_ARGUMENTS,
            ));
        }
        self.hand_out_errands(world);
        if world.now.is_every(PERIOD) {
            self.watch(world, story);
        }
        // The most pressing go first, and so are first to claim company and the floor.
        self.each(world, root, |player, world| {
            player.react(world, root);
            None
        });
        self.each(world, root, |player, world| player.work(world, root));
        self.each(world, root, |player, world| {
            player.live(world, root);
            None
        });
        let is_working = self
            .players
            .iter()
            .any(|player| !player.tasks.is_empty() || player.situation.is_some());
        let has_more = match &self.plotter {
            Some(plotter) if !story.troupe.aims.is_empty() => !plotter.is_finished(),
            _ => self.players.iter().any(|player| player.role.is_some()),
        };
        world.is_directed = has_more || is_working || !world.stage.is_silent();
    }

    /// Someone in company hears the conversation out first.
    fn hand_out_errands(&mut self, world: &mut World) {
        for (who, call, arguments) in std::mem::take(&mut world.errands) {
            let player = &mut self.players[who.index()];
            if player
                .tasks
                .iter()
                .filter(|task| task.purpose == Purpose::Errand)
                .count()
                < MOST_ERRANDS
            {
                let at = usize::from(player.company(world).is_some()).min(player.tasks.len());
                player
                    .tasks
                    .insert(at, Task::new(Purpose::Errand, call, arguments));
            }
        }
    }

    /// A situation comes up only while it has new lines.
    fn watch(&mut self, world: &World, story: &Story) {
        for (situation, (held_for, resting_until)) in
            story.troupe.situations.iter().zip(&mut self.watches)
        {
            let is_true = world.now >= *resting_until && world.is(story, &situation.condition);
            *held_for = if is_true {
                *held_for + PERIOD
            } else {
                Time::ZERO
            };
            let is_calm = self.players.iter().all(|player| player.situation.is_none());
            if is_true
                && *held_for >= situation.after
                && is_calm
                && (Lookahead { story, world }).is_fresh(situation.call, &NO_ARGUMENTS)
            {
                self.players[situation.who.index()].situation = Some(Node::new(situation.call));
                *resting_until = world.now + situation.rest;
            }
        }
    }

    /// Gives each player a turn, and holds them to account for what the plot needed before it.
    fn each(
        &mut self,
        world: &mut World,
        root: &Frame,
        turn: impl Fn(&mut Player, &mut World) -> Option<(Purpose, bool)>,
    ) {
        let (story, Some(plotter)) = (root.story, &mut self.plotter) else {
            return;
        };
        for player in &mut self.players {
            let mut kept: Vec<_> = world
                .protected
                .iter()
                .copied()
                .filter(|literal| world.is_true(story, *literal))
                .collect();
            let ended = turn(player, world);
            kept.retain(|literal| !world.is_true(story, *literal));
            // Once it has been mended, whoever breaks it again answers for that.
            plotter
                .mending
                .retain(|literal| !world.is_true(story, *literal));
            match ended {
                Some((Purpose::Point(index), has_succeeded)) => {
                    plotter.report(index, has_succeeded, story, world)
                }
                Some((Purpose::Restoration(literal), _)) => {
                    let is_broken = plotter.mending.contains(&literal);
                    plotter.mending.retain(|other| *other != literal);
                    if is_broken && !world.board.was_robbed[player.who.index()] {
                        left_broken(player, &literal.describe(story), world, story);
                    }
                }
                _ => {}
            }
            for literal in kept {
                let Some((_, call)) = story
                    .troupe
                    .restorations
                    .iter()
                    .find(|(restored, _)| *restored == literal)
                else {
                    left_broken(player, &literal.describe(story), world, story);
                    continue;
                };
                let mut arguments = NO_ARGUMENTS;
                arguments[0] = Entity::Character(player.who);
                plotter.mending.push(literal);
                world.board.was_robbed[player.who.index()] = false;
                player
                    .tasks
                    .push_front(Task::new(Purpose::Restoration(literal), *call, arguments));
            }
        }
    }
}

fn left_broken(player: &Player, condition: &str, world: &mut World, story: &Story) {
    let because = format!(
        "{} broke `{condition}`, which the plot needs",
        story.character(player.who).id
    );
    world.emit(Happening::Fault { because });
}
