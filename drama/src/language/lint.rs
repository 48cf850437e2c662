//! Checks on the whole story, made once all of it has been read.

use std::collections::BTreeMap;

use super::Compiler;
use super::hear::parts;
use crate::diagnostic::{Diagnostic, Location};
use crate::director::plotter::hopeless_aims;
use crate::story::Story;
use crate::story::behaviour::{Order, Step};
use crate::story::hearing::{Hearing, Pattern};
use crate::story::plot::{Home, Mixin, Occasion};
use crate::units::{GoalId, StepId, Time};

const MOST_CLASS_DEPTH: usize = 16;

impl Compiler {
    pub(super) fn lint(&mut self, heading: &Location) {
        let story = &self.story;
        let mut problems = duplicate_ids(story);
        if story.characters.is_empty() {
            problems.push(heading.error("the story has no characters", "add one: `character ANA`"));
        }
        if !story
            .beats
            .iter()
            .any(|beat| beat.is_ending && beat.precondition.is_always())
        {
            problems.push(heading.error(
                "the story might have no ending to play",
                "add an `ending` that has no `when`",
            ));
        }
        let is_general = |mixin: &Mixin| !matches!(mixin.home, Home::Beat(_));
        if !story.mixins.iter().any(|mixin| {
            mixin.occasion == Occasion::Deflection && mixin.later.is_some() && is_general(mixin)
        }) {
            let help = "add a `deflection` with a few lines that fit anywhere";
            problems.push(heading.warning(
                "words that nothing answers will get a look, but no reply",
                help,
            ));
        }
        let troupe = &story.troupe;
        let needs_roles = !troupe.situations.is_empty()
            || story
                .steps
                .iter()
                .any(|step| matches!(step, Step::Assign(..)));
        if needs_roles && troupe.roles.is_empty() && troupe.aims.is_empty() {
            let help = "give a character a `role`, or write a `plot`";
            problems.push(heading.warning(
                "`assign` and `situation` do nothing in a story without roles",
                help,
            ));
        }
        let timed = timed_goals(story);
        for (step, at) in &self.loops {
            if !takes_time(story, *step, &timed) {
                problems.push(at.error(
                    "this repeats without taking any time",
                    "put a line, an action or a `pause` in it",
                ));
            }
        }
        for beat in story
            .beats
            .iter()
            .filter(|beat| beat.repeatable && !takes_time(story, beat.body, &timed))
        {
            problems.push(beat.at.error(
                "this beat can repeat without taking any time",
                "put a line, an action or a `pause` in it",
            ));
        }
        problems.extend(runaway_recursion(story, &timed));
        problems.extend(self.circular_class());
        problems.extend(self.net_problems());
        problems.extend(hopeless_aims(story).into_iter().map(|aim| {
            let help = "add a point that `gives` what is missing, or take away a point's need";
            story.troupe.aims[aim]
                .at
                .warning("no order of the plot's points reaches this goal", help)
        }));
        problems.extend(super::reach::unreachable_beats(story));
        self.problems.extend(problems);
    }

    /// Matching a class or a topic must never lead back to itself.
    fn circular_class(&self) -> Option<Diagnostic> {
        let Hearing {
            classes, topics, ..
        } = &self.story.hearing;
        // All the topics together count as one more class, after the real ones.
        fn uses(pattern: &Pattern, topics: usize, found: &mut Vec<usize>) {
            match pattern {
                Pattern::Class(class) => found.push(*class),
                Pattern::Topic { .. } => found.push(topics),
                _ => parts(pattern)
                    .iter()
                    .for_each(|part| uses(part, topics, found)),
            }
        }
        let mut used = vec![Vec::new(); classes.len() + 1];
        for (index, class) in classes.iter().enumerate() {
            let patterns = class
                .forms
                .iter()
                .flat_map(|form| form.vetoes.iter().chain([&form.pattern]));
            patterns.for_each(|pattern| uses(pattern, classes.len(), &mut used[index]));
            if ["it_words", "that_words"].contains(&class.name.as_str()) {
                used[classes.len()].push(index);
            }
        }
        topics
            .iter()
            .for_each(|(_, pattern)| uses(pattern, classes.len(), &mut used[classes.len()]));
        let mut grounded = vec![false; used.len()];
        for _ in 0..MOST_CLASS_DEPTH {
            grounded = used
                .iter()
                .map(|inner| inner.iter().all(|class| grounded[*class]))
                .collect();
        }
        let help = "write the words out in one of them";
        if !grounded[classes.len()] {
            let at = self
                .topic_locations
                .first()
                .or(self.class_locations.values().next())?;
            return Some(at.error(
                "the topics' words are made of a topic, or of a class that is made of itself",
                help,
            ));
        }
        let class = grounded.iter().position(|grounded| !grounded)?;
        let message = format!(
            "`{}` is made of itself, or of classes more than {MOST_CLASS_DEPTH} deep",
            classes[class].name
        );
        Some(self.class_locations.get(&class)?.error(message, help))
    }
}

fn duplicate_ids(story: &Story) -> Vec<Diagnostic> {
    let mut seen = BTreeMap::new();
    let duplicates = story.lines.iter().filter_map(|line| {
        let first: &Location = seen.insert(&line.id, &line.at)?;
        Some(line.at.error(
            format!("the ID `{}` is used at {first} too", line.id),
            "remove it here, and run `nightcap ids`",
        ))
    });
    duplicates.collect()
}

/// For each goal, whether it is sure to take time when it succeeds.
fn timed_goals(story: &Story) -> Vec<bool> {
    let mut timed = vec![false; story.goals.len()];
    for _ in 0..crate::runtime::MOST_DEPTH {
        let next: Vec<bool> = story
            .goals
            .iter()
            .map(|goal| {
                goal.behaviours
                    .iter()
                    .all(|b| takes_time(story, b.body, &timed))
            })
            .collect();
        if next == timed {
            break;
        }
        timed = next;
    }
    timed
}

fn takes_time(story: &Story, step: StepId, timed: &[bool]) -> bool {
    let takes = |step: &StepId| takes_time(story, *step, timed);
    match story.step(step) {
        Step::Speak(_) | Step::Act(_) | Step::Question(_) | Step::Await(_) | Step::Net(_) => true,
        Step::Pose(_, pose, _) => crate::runtime::holds_up(pose) > Time::ZERO,
        Step::Pause(_, most) => *most > Time::ZERO,
        Step::Call(..) | Step::Task(..) => story
            .step(step)
            .goals()
            .iter()
            .all(|goal| timed[goal.index()]),
        Step::Block(Order::OneOf, steps) => steps.iter().all(takes),
        Step::Block(_, steps) => steps.iter().any(takes),
        Step::If(_, then, otherwise) => takes(then) && otherwise.as_ref().is_some_and(takes),
        Step::Guarded(_, step) => takes(step),
        Step::Spare(_)
        | Step::Need(..)
        | Step::Assign(..)
        | Step::Effect(_)
        | Step::Moment(_)
        | Step::Close(_)
        | Step::Fail => false,
    }
}

/// The goals that a step can call before any time has passed.
fn instant_calls(story: &Story, step: StepId, timed: &[bool], found: &mut Vec<GoalId>) {
    match story.step(step) {
        call @ (Step::Call(..) | Step::Task(..)) => found.extend(call.goals()),
        Step::Assign(..) => {}
        Step::Question(question) => instant_calls(story, question.ask, timed, found),
        Step::Block(Order::Sequence, steps) => {
            let instant = steps
                .iter()
                .position(|step| takes_time(story, *step, timed))
                .map_or(steps.len(), |at| at + 1);
            steps[..instant]
                .iter()
                .for_each(|step| instant_calls(story, *step, timed, found));
        }
        other => other
            .children()
            .into_iter()
            .for_each(|step| instant_calls(story, step, timed, found)),
    }
}

fn runaway_recursion(story: &Story, timed: &[bool]) -> Option<Diagnostic> {
    let mut calls = vec![Vec::new(); story.goals.len()];
    for (goal, found) in story.goals.iter().zip(&mut calls) {
        goal.behaviours
            .iter()
            .for_each(|behaviour| instant_calls(story, behaviour.body, timed, found));
    }
    let mut ends = vec![false; calls.len()];
    for _ in 0..crate::runtime::MOST_DEPTH {
        ends = calls
            .iter()
            .map(|called| called.iter().all(|goal| ends[goal.index()]))
            .collect();
    }
    let goal = &story.goals[ends.iter().position(|ends| !ends)?];
    let message = format!(
        "`{}` can call behaviours without end before any time passes",
        goal.name
    );
    Some(goal.behaviours.first()?.at.error(
        message,
        "put a line, an action or a `pause` before the `do` that leads back",
    ))
}
