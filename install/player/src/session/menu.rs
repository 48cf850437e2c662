//! The buttons on the visitor's palm, which are also the number keys in a window.

use nightcap_drama::{Act, Role, Visit};

use super::hallway::{Answer, Hallway};
use super::input::Request;
use super::preferences::Medium;

/// A way to move that needs no room to walk in.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Motion {
    /// One step forward.
    Step,
    /// Part of a turn to the left.
    TurnLeft,
    /// Part of a turn to the right.
    TurnRight,
    /// Measures the visitor's height again, and puts them on a free spot that faces the play.
    Recentre,
}

/// What a button does.
#[derive(Clone)]
pub(super) enum Pick {
    /// Says its own label.
    Say,
    Do(Act),
    Move(Motion),
    Answer(Answer),
    Request(Request),
}

/// One button.
#[derive(Clone)]
pub struct Choice {
    pub(super) label: String,
    pub(super) pick: Pick,
}

impl Choice {
    fn new(label: impl Into<String>, pick: Pick) -> Choice {
        Choice {
            label: label.into(),
            pick,
        }
    }

    /// What is written on it.
    pub fn label(&self) -> &str {
        &self.label
    }
}

pub(super) fn while_attracting() -> Vec<Choice> {
    vec![Choice::new("Begin", Pick::Request(Request::Begin))]
}

pub(super) fn in_hallway(hallway: &Hallway) -> Vec<Choice> {
    let mut menu = Vec::new();
    for button in hallway.buttons() {
        menu.push(Choice::new(button.label, Pick::Answer(button.answer)));
    }
    menu
}

/// While the play holds for a visitor in distress.
pub(super) fn while_held() -> Vec<Choice> {
    vec![Choice::new("I'm all right", Pick::Say), leave()]
}

/// A director gets the story's dials, and everyone else its `phrases`.
pub(super) fn in_story(visit: &Visit, phrases: &[String], medium: Medium) -> Vec<Choice> {
    let is_director = visit.role() == Role::Director;
    let mut menu = if is_director {
        dials(visit)
    } else {
        let say = |phrase| Choice::new(phrase, Pick::Say);
        phrases.iter().map(say).collect()
    };
    if medium == Medium::Headset {
        if !is_director {
            menu.push(Choice::new("Turn left", Pick::Move(Motion::TurnLeft)));
            menu.push(Choice::new("Turn right", Pick::Move(Motion::TurnRight)));
            menu.push(Choice::new("Step forward", Pick::Move(Motion::Step)));
        }
        menu.push(Choice::new("Recentre", Pick::Move(Motion::Recentre)));
        menu.push(leave());
    }
    menu
}

fn dials(visit: &Visit) -> Vec<Choice> {
    let mut menu = Vec::new();
    for dial in &visit.story().dials {
        for (way, word) in [("down", "less"), ("up", "more")] {
            let label = format!("{}: {word}", dial.label);
            menu.push(Choice::new(label, Pick::Do(Act::direct(&dial.name, way))));
        }
    }
    menu
}

fn leave() -> Choice {
    Choice::new("Leave", Pick::Request(Request::Leave))
}
