//! Which hand holds what, and which does an action. The story says only who; everyone is right-handed.

use nightcap_drama::{Activity, Entity, ThingId, Time, Verb};

use super::situation::Situation;
use crate::side::{PerSide, Side};

/// The hand that began an action, which keeps it to its end.
#[derive(Clone, Copy)]
struct Assignment {
    action_started: Time,
    side: Side,
}

/// What an actor's hands are taken up with.
#[derive(Default)]
pub(super) struct Hands {
    held: PerSide<Option<ThingId>>,
    assignment: Option<Assignment>,
}

impl Hands {
    pub fn is_full(&self, side: Side) -> bool {
        self.held[side].is_some()
    }

    /// A hand that holds something: the right, if both do.
    pub fn full_side(&self) -> Option<Side> {
        [Side::Right, Side::Left]
            .into_iter()
            .find(|side| self.is_full(*side))
    }

    /// The right hand, unless it is full.
    pub fn leading_side(&self) -> Side {
        if self.is_full(Side::Right) {
            Side::Left
        } else {
            Side::Right
        }
    }

    /// The hand that is busy with an action.
    pub fn acting_side(&self) -> Option<Side> {
        Some(self.assignment?.side)
    }

    pub fn side_holding(&self, prop: ThingId) -> Option<Side> {
        self.held.side_where(|held| *held == Some(prop))
    }

    /// The hand that holds what an action is done to.
    pub fn side_with_object(&self, action: &Activity<Verb>) -> Option<Side> {
        match action.object? {
            Entity::Thing(prop) => self.side_holding(prop),
            _ => None,
        }
    }

    pub fn update(&mut self, situation: &Situation) {
        self.follow_props(situation);
        self.assignment = situation
            .body
            .action
            .and_then(|action| self.assign(&action));
    }

    /// Keeps each prop in the hand that took it.
    fn follow_props(&mut self, situation: &Situation) {
        let me = Entity::Character(situation.me);
        for side in Side::BOTH {
            self.held[side].take_if(|prop| situation.stage.thing(*prop).holder != Some(me));
        }
        for prop in situation.stage.held_by(me) {
            if self.side_holding(prop).is_none() {
                let side = self.leading_side();
                self.held[side] = Some(prop);
            }
        }
    }

    fn assign(&self, action: &Activity<Verb>) -> Option<Assignment> {
        if matches!(action.what, Verb::Sit | Verb::Stand | Verb::Hug) {
            return None;
        }
        let ongoing = self
            .assignment
            .filter(|last| last.action_started == action.started);
        ongoing.or(Some(Assignment {
            action_started: action.started,
            side: self.side_with_object(action).unwrap_or(self.leading_side()),
        }))
    }
}
