//! Describes a visit as it stands, for a writer to read.

use super::state::Visit;
use crate::director::Verdict;
use crate::event::Happening;
use crate::runtime::{Node, State};
use crate::story::{Resource, Step};
use crate::units::CharacterId;

/// Each field is a list of lines of text.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Inspection {
    /// The active behaviour tree, indented.
    pub tree: Vec<String>,
    /// Which parts of each body are in use.
    pub resources: Vec<String>,
    /// The time, the tension, and every value that is not zero.
    pub values: Vec<String>,
    /// The latest acts, with the context that they were read in and the candidates that were weighed.
    pub acts: Vec<String>,
    /// Why the current beat was chosen: the odds of its rivals, and what ruled the others out.
    pub choice: Vec<String>,
}

impl Visit {
    /// What the inspector shows.
    pub fn inspect(&self) -> Inspection {
        let is_of_beats = self.story.directed_scenes().is_empty();
        Inspection {
            tree: self.trees(),
            resources: self
                .story
                .character_ids()
                .map(|who| self.resources_of(who))
                .collect(),
            values: self.values(),
            acts: self.latest_acts(),
            choice: if is_of_beats {
                self.beat_choice()
            } else {
                self.plot_direction()
            },
        }
    }

    fn trees(&self) -> Vec<String> {
        let story = &*self.story;
        let mut lines = Vec::new();
        for reaction in self.listening.reactions.newest_first() {
            let name = reaction
                .reply
                .mixin
                .map_or("", |mixin| &story.mixin(mixin).name);
            lines.push(format!("{} {name}", reaction.reply.responder.word()));
            self.outline(&reaction.node, 1, &mut lines);
        }
        if let Some(playing) = self.beats.playing() {
            lines.push(format!("beat {}", story.beat(playing.beat).name));
            self.outline(&playing.node, 1, &mut lines);
        }
        if self.beats.is_standing_by()
            && let Some(roles) = &self.roles
        {
            for agent in roles.agents() {
                lines.push(format!("role {}", story.character(agent.who).id));
                if let Some(node) = agent.foremost() {
                    self.outline(node, 1, &mut lines);
                }
            }
        }
        lines
    }

    fn outline(&self, node: &Node, mut depth: usize, lines: &mut Vec<String>) {
        if let Some(label) = self.label(node) {
            lines.push("  ".repeat(depth) + &label);
            depth += 1;
        }
        for child in node.children() {
            self.outline(child, depth, lines);
        }
    }

    /// `None` for a node that only holds others.
    fn label(&self, node: &Node) -> Option<String> {
        let story = &*self.story;
        let mark = |is_suspended: bool| if is_suspended { " (suspended)" } else { "" };
        Some(match (story.step(node.step), &node.state) {
            (Step::Speak(speak), State::Speaking(speaking)) => {
                let text = &story.line(speak.wording.first).text;
                format!("say{} {text}", mark(speaking.is_suspended))
            }
            (Step::Act(action), State::Acting(acting)) => {
                format!("{}{}", action.verb.word(), mark(acting.is_suspended))
            }
            (_, State::Pursuing(pursuit)) => {
                let name = &story.goal(pursuit.goal).name;
                let mark = mark(pursuit.attempt.as_ref()?.is_suspended);
                format!("do {name}{mark} at {}", pursuit.behaviour(story)?.at)
            }
            (_, State::Asking(asking)) => {
                format!("question, {:.1} s to wait", asking.wait_left.seconds())
            }
            (_, State::Needing(waiting)) => format!("in need for {:.1} s", waiting.seconds),
            (_, State::InNet(marking)) => {
                let names: Vec<&str> = marking
                    .pursuits()
                    .map(|pursuit| story.goal(pursuit.goal).name.as_str())
                    .collect();
                format!("net at {}", names.join(", "))
            }
            (_, State::Together(_)) => "together".into(),
            (_, State::Until(end)) => format!("pause {:.1} s", (*end - self.world.now).seconds()),
            (Step::Await(_), _) => "wait until".into(),
            (Step::Guarded(guard, _), State::Guarding(guarding)) if guard.failure.is_some() => {
                format!("failing for {:.1} s", guarding.strain.seconds())
            }
            _ => return None,
        })
    }

    fn resources_of(&self, who: CharacterId) -> String {
        let is_held = |resource: &Resource| {
            self.world
                .board
                .lease(who, *resource, self.world.now)
                .is_some()
        };
        let held = Resource::ALL.into_iter().filter(is_held);
        let names: Vec<String> = held
            .map(|resource| format!("{resource:?}").to_lowercase())
            .collect();
        format!("{}: {}", self.story.character(who).id, names.join(" "))
    }

    fn latest_acts(&self) -> Vec<String> {
        let latest = self.listening.latest();
        let acts = latest
            .acts
            .iter()
            .map(|act| format!("{act} {:.2}", act.confidence));
        acts.chain(latest.reasons.iter().cloned()).collect()
    }

    fn values(&self) -> Vec<String> {
        let story = &*self.story;
        let world = &self.world;
        let wanted = story.target_tension(world.progress());
        let mut lines = vec![
            format!(
                "time {:.0} of {:.0} s",
                world.now.seconds(),
                world.length.seconds()
            ),
            format!(
                "tension {:.0}, arc wants {wanted:.0}, error {:.0}",
                world.tension,
                self.arc_error()
            ),
        ];
        if let Some(scene) = world.scene {
            lines.push(format!("scene {}", story.scene(scene).name));
        }
        if let Some(topic) = world.topic {
            lines.push(format!("topic {}", story.topic(topic)));
        }
        if let Some(seen) = world.stage.visitor.attention {
            lines.push(format!("visitor looks at {}", story.name_of(seen)));
        }
        self.for_each_number(|name, value| {
            if value != 0.0 {
                lines.push(format!("{name} {}", (value * 100.0).round() / 100.0));
            }
        });
        lines
    }

    fn for_each_number(&self, mut show: impl FnMut(&str, f32)) {
        let story = &*self.story;
        let world = &self.world;
        let name = |who| &story.character(who).id;
        for who in story.character_ids() {
            show(
                &format!("affinity for {}", name(who)),
                world.affinity[who.index()],
            );
        }
        for holder in story.character_ids() {
            for of in story.character_ids() {
                let regard = world.regard[world.regard_slot(holder, of)];
                show(
                    &format!("regard of {} for {}", name(holder), name(of)),
                    regard,
                );
            }
        }
        for (value, number) in story.values.iter().zip(&world.values) {
            show(&value.name, *number);
        }
        for (name, score) in story.traits.iter().zip(&world.model.traits) {
            show(name, *score);
        }
        for who in story.character_ids() {
            for (quality, level) in story
                .autonomy
                .qualities
                .iter()
                .zip(&world.mind(who).qualities)
            {
                show(&format!("{}.{}", name(who), quality.name), *level);
            }
            for (value, belief) in story.values.iter().zip(&world.mind(who).beliefs) {
                show(&format!("{} believes {}", name(who), value.name), *belief);
            }
        }
        show("confidence", world.model.confidence);
    }

    /// The plot that is to come and what it protects, or the latest choice of a map.
    fn plot_direction(&self) -> Vec<String> {
        let mut lines = Vec::new();
        if let Some(plotter) = self.roles.as_ref().and_then(|roles| roles.plotter()) {
            for point in plotter.to_come(&self.story) {
                let when = if point.is_under_way { "now" } else { "then" };
                lines.push(format!("{when} {}", point.name));
            }
            for literal in &self.world.protected {
                lines.push(format!("protects {}", self.story.describe(*literal)));
            }
        }
        if let Some(Happening::Weighed {
            map,
            levels,
            rounds,
            chose,
        }) = &self.weighed
        {
            lines.push(format!("{map} chose {chose} in {rounds} rounds"));
            for (concept, level) in levels {
                lines.push(format!("  {concept} {level}"));
            }
        }
        lines
    }

    fn beat_choice(&self) -> Vec<String> {
        let weighing = self.beats.weighing();
        let name = |id| self.story.beat(id).name.as_str();
        let total: f64 = weighing.odds().map(|(_, odds)| odds).sum();
        let mut lines = vec![format!("the arc wanted tension {:+.1}", weighing.slope)];
        for &(id, verdict) in &weighing.verdicts {
            if let Verdict::Eligible { weight, score } = verdict {
                let chance = f64::from(weight * score) / total * 100.0;
                let mark = if self.world.beat == Some(id) {
                    " (drawn)"
                } else {
                    ""
                };
                lines.push(format!(
                    "{} {chance:.0}%: score {score:.3}, weight {weight}{mark}",
                    name(id)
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
        for (verdict, reason) in reasons {
            let names: Vec<&str> = weighing.beats_with(verdict).map(name).collect();
            if !names.is_empty() {
                lines.push(format!("{reason}: {}", names.join(", ")));
            }
        }
        lines
    }
}
