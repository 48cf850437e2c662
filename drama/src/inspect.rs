//! Describes a visit as it stands, for a writer to read.

use crate::director::sequencer::Verdict;
use crate::event::Happening;
use crate::runtime::{Node, Resource, State};
use crate::story::Entity;
use crate::story::behaviour::Step;
use crate::visit::Visit;

/// Each field is a list of lines of text.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Inspection {
    /// The active behaviour tree, indented.
    pub tree: Vec<String>,
    /// Which parts of each body are in use.
    pub resources: Vec<String>,
    pub values: Vec<String>,
    /// The latest acts, with the context that they were read in and the candidates that were weighed.
    pub acts: Vec<String>,
    /// Why the current beat was chosen: the odds of its rivals, and what ruled the others out.
    pub choice: Vec<String>,
}

impl Visit {
    pub fn inspect(&self) -> Inspection {
        let (story, world) = (&*self.story, &self.world);
        let mut tree = Vec::new();
        for reaction in self.listening.reactions.stack.iter().rev() {
            let name = reaction
                .reply
                .mixin
                .map_or("", |mixin| &story.mixin(mixin).name);
            tree.push(format!("{} {name}", reaction.reply.responder.word()));
            self.describe(&reaction.node, 1, &mut tree);
        }
        if let Some(playing) = &self.plot.playing {
            tree.push(format!("beat {}", story.beats[playing.beat.index()].name));
            self.describe(&playing.node, 1, &mut tree);
        }
        for player in self
            .company
            .iter()
            .flat_map(|company| &company.players)
            .filter(|_| self.plot.is_standing_by)
        {
            tree.push(format!("role {}", story.character(player.who).id));
            let task = player.tasks.front().map(|task| &task.node);
            let foremost = player.situation.as_ref().or(task).or(player.role.as_ref());
            foremost
                .into_iter()
                .for_each(|node| self.describe(node, 1, &mut tree));
        }
        let resources = story.character_ids().map(|who| {
            let held = Resource::ALL
                .into_iter()
                .filter(|resource| world.board.lease(who, *resource, world.now).is_some());
            let held: Vec<String> = held
                .map(|resource| format!("{resource:?}").to_lowercase())
                .collect();
            format!("{}: {}", story.character(who).id, held.join(" "))
        });
        let latest = &self.listening.latest;
        let acts = latest
            .acts
            .iter()
            .map(|act| format!("{act} {:.2}", act.confidence));
        let acts = acts.chain(latest.reasons.iter().cloned()).collect();
        Inspection {
            tree,
            resources: resources.collect(),
            values: self.values(),
            acts,
            choice: if story.directed_scenes().is_empty() {
                self.choice()
            } else {
                self.direction()
            },
        }
    }

    fn describe(&self, node: &Node, depth: usize, lines: &mut Vec<String>) {
        let story = &*self.story;
        let waiting = |is_suspended: bool| if is_suspended { " (suspended)" } else { "" };
        let text = match (story.step(node.step), &node.state) {
            (Step::Speak(speak), State::Speaking(speaking)) => {
                let line = story.line(speak.wording.first);
                Some(format!(
                    "say{} {}",
                    waiting(speaking.is_suspended),
                    line.text
                ))
            }
            (Step::Act(action), State::Acting(acting)) => Some(format!(
                "{}{}",
                action.verb.word(),
                waiting(acting.is_suspended)
            )),
            (_, State::Pursuing(pursuit)) => pursuit.attempt.as_ref().map(|attempt| {
                let goal = &story.goals[pursuit.goal.index()];
                format!(
                    "do {}{} at {}",
                    goal.name,
                    waiting(attempt.is_suspended),
                    goal.behaviours[attempt.behaviour].at
                )
            }),
            (_, State::Asking(asking)) => {
                Some(format!("question, {:.1} s to wait", asking.left.seconds()))
            }
            (_, State::Needing(waiting)) => Some(format!("in need for {:.1} s", waiting.seconds)),
            (_, State::Netting(marking)) => {
                let names = marking
                    .running
                    .iter()
                    .map(|(pursuit, _)| story.goals[pursuit.goal.index()].name.as_str());
                Some(format!("net at {}", names.collect::<Vec<_>>().join(", ")))
            }
            (_, State::Together(_)) => Some("together".into()),
            (_, State::Until(end)) => {
                Some(format!("pause {:.1} s", (*end - self.world.now).seconds()))
            }
            (Step::Await(_), _) => Some("wait until".into()),
            (Step::Guarded(guard, _), State::Guarding(watch)) if guard.failure.is_some() => {
                Some(format!("failing for {:.1} s", watch.strain.seconds()))
            }
            _ => None,
        };
        let depth = depth + usize::from(text.is_some());
        lines.extend(text.map(|text| format!("{:1$}{text}", "", (depth - 1) * 2)));
        node.children()
            .into_iter()
            .for_each(|child| self.describe(child, depth, lines));
    }

    fn values(&self) -> Vec<String> {
        let (story, world) = (&*self.story, &self.world);
        let mut lines = vec![
            format!(
                "time {:.0} of {:.0} s",
                world.now.seconds(),
                world.length.seconds()
            ),
            format!(
                "tension {:.0}, arc wants {:.0}, error {:.0}",
                world.tension,
                story.arc.at(world.progress()),
                self.arc_error()
            ),
        ];
        lines.extend(
            world
                .scene
                .map(|scene| format!("scene {}", story.scenes[scene.index()].name)),
        );
        lines.extend(
            world
                .topic
                .map(|topic| format!("topic {}", story.topics[topic.index()])),
        );
        lines.extend(
            world
                .stage
                .visitor
                .attention
                .map(|seen| format!("visitor looks at {}", story.name_of(seen))),
        );
        let name = |index: usize| story.name_of(Entity::Character(index.into()));
        let cast = story.characters.len();
        let affinities = world
            .affinity
            .iter()
            .enumerate()
            .map(|(index, value)| (format!("affinity for {}", name(index)), *value));
        let regards = world.regard.iter().enumerate().map(|(at, value)| {
            (
                format!("regard of {} for {}", name(at / cast), name(at % cast)),
                *value,
            )
        });
        let values = story
            .values
            .iter()
            .map(|value| value.name.clone())
            .zip(world.values.iter().copied());
        let traits = story
            .traits
            .iter()
            .cloned()
            .zip(world.model.traits.iter().copied());
        let minds = world.minds.iter().enumerate().flat_map(|(who, mind)| {
            let qualities = story
                .troupe
                .qualities
                .iter()
                .map(move |(quality, _)| format!("{}.{quality}", name(who)));
            let beliefs = story
                .values
                .iter()
                .map(move |value| format!("{} believes {}", name(who), value.name));
            qualities
                .chain(beliefs)
                .zip(mind.qualities.iter().chain(&mind.beliefs).copied())
        });
        let all = affinities
            .chain(regards)
            .chain(values)
            .chain(traits)
            .chain(minds)
            .chain([("confidence".into(), world.model.confidence)]);
        lines.extend(
            all.filter(|(_, value)| *value != 0.0)
                .map(|(name, value)| format!("{name} {}", (value * 100.0).round() / 100.0)),
        );
        lines
    }

    /// The plot that is to come and what it protects, or the latest choice of a map.
    fn direction(&self) -> Vec<String> {
        let (story, mut lines) = (&*self.story, Vec::new());
        if let Some(plotter) = self
            .company
            .as_ref()
            .and_then(|company| company.plotter.as_ref())
        {
            let points = plotter.to_come(story);
            lines.extend(points.map(|(name, is_begun)| {
                format!("{} {name}", if is_begun { "now" } else { "then" })
            }));
            lines.extend(
                self.world
                    .protected
                    .iter()
                    .map(|literal| format!("protects {}", literal.describe(story))),
            );
        }
        if let Some(Happening::Weighed {
            map,
            levels,
            rounds,
            chose,
        }) = &self.weighed
        {
            lines.push(format!("{map} chose {chose} in {rounds} rounds"));
            lines.extend(
                levels
                    .iter()
                    .map(|(concept, level)| format!("  {concept} {level}")),
            );
        }
        lines
    }

    fn choice(&self) -> Vec<String> {
        let weighing = &self.plot.weighing;
        let name = |id: crate::units::BeatId| self.story.beats[id.index()].name.as_str();
        let total: f64 = weighing.odds().map(|(_, odds)| odds).sum();
        let mut lines = vec![format!("the arc wanted tension {:+.1}", weighing.slope)];
        for (id, verdict) in &weighing.verdicts {
            if let Verdict::Eligible { weight, score } = verdict {
                let chance = f64::from(weight * score) / total * 100.0;
                let mark = if self.world.beat == Some(*id) {
                    " (drawn)"
                } else {
                    ""
                };
                lines.push(format!(
                    "{} {chance:.0}%: score {score:.3}, weight {weight}{mark}",
                    name(*id)
                ));
            }
        }
        let reasons = [
            (Verdict::Outranked, "lower priority"),
            (Verdict::NoTime, "no time"),
            (Verdict::Unready, "`when` is false"),
            (Verdict::OtherScene, "other scene"),
            (Verdict::Used, "played"),
        ];
        for (wanted, reason) in reasons {
            let names: Vec<&str> = weighing
                .verdicts
                .iter()
                .filter(|(_, verdict)| *verdict == wanted)
                .map(|(id, _)| name(*id))
                .collect();
            lines.extend((!names.is_empty()).then(|| format!("{reason}: {}", names.join(", "))));
        }
        lines
    }
}
