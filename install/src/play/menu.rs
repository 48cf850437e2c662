//! The buttons on the visitor's palm, which are also the number keys in a window.

use nightcap_drama::{Act, Role, Visit};

use super::hallway::Answer;

#[derive(Clone, Copy, PartialEq)]
pub enum Motion {
    Step,
    /// 1 for right, and -1 for left.
    Turn(f32),
    /// Measures the visitor's height again, and puts them on a free spot that faces the play.
    Recentre,
}

#[derive(Clone, PartialEq)]
pub enum Pick {
    Say,
    Do(Act),
    Move(Motion),
    Answer(Answer),
    Begin,
    Leave,
}

#[derive(Clone, PartialEq)]
pub struct Choice {
    pub label: String,
    pub pick: Pick,
}

impl Choice {
    pub fn new(label: impl Into<String>, pick: Pick) -> Choice {
        Choice {
            label: label.into(),
            pick,
        }
    }
}

/// What can be picked while the play holds for a visitor in distress.
pub fn while_held() -> Vec<Choice> {
    vec![
        Choice::new("I'm all right", Pick::Say),
        Choice::new("Leave", Pick::Leave),
    ]
}

/// What can be picked while the story plays.
pub fn during(visit: &Visit, phrases: &[String], is_in_headset: bool) -> Vec<Choice> {
    let mut menu: Vec<Choice> = if visit.role() == Role::Director {
        let ways = visit
            .story()
            .dials
            .iter()
            .flat_map(|dial| [(dial, "down", "less"), (dial, "up", "more")]);
        ways.map(|(dial, to, word)| {
            Choice::new(
                format!("{}: {word}", dial.label),
                Pick::Do(Act::direct(&dial.name, to)),
            )
        })
        .collect()
    } else {
        phrases
            .iter()
            .map(|phrase| Choice::new(phrase, Pick::Say))
            .collect()
    };
    if is_in_headset {
        let motions = [
            ("Turn left", Motion::Turn(-1.0)),
            ("Turn right", Motion::Turn(1.0)),
            ("Step forward", Motion::Step),
            ("Recentre", Motion::Recentre),
        ];
        let skipped = if visit.role() == Role::Director {
            motions.len() - 1
        } else {
            0
        };
        menu.extend(
            motions[skipped..]
                .iter()
                .map(|(label, motion)| Choice::new(*label, Pick::Move(*motion))),
        );
        menu.push(Choice::new("Leave", Pick::Leave));
    }
    menu
}
