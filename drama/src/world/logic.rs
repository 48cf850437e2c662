//! Tests a story's conditions against the world, and applies its effects.

use super::{Deed, World};
use crate::runtime::Resource;
use crate::story::condition::{
    Arguments, Comparison, Condition, Effect, NO_ARGUMENTS, Quantity, Variable,
};
use crate::story::troupe::{Atom, Literal};
use crate::story::{Entity, Story};
use crate::units::CharacterId;

/// The lead in affinity at which the visitor favours a character.
const FAVOUR_MARGIN: f32 = 1.0;
const IN_PLACE_METRES: f32 = 0.5;

impl World {
    /// Tests a condition of the directors', which have no arguments.
    pub fn is(&self, story: &Story, condition: &Condition) -> bool {
        self.holds(story, condition, &NO_ARGUMENTS)
    }

    pub fn holds(&self, story: &Story, condition: &Condition, arguments: &Arguments) -> bool {
        let stage = &self.stage;
        let entity = |term: &crate::story::condition::Term| term.entity(arguments);
        let thing = |term| match entity(term) {
            Entity::Thing(id) => Some(stage.thing(id)),
            _ => None,
        };
        match condition {
            Condition::All(parts) => parts.iter().all(|part| self.holds(story, part, arguments)),
            Condition::Any(parts) => parts.iter().any(|part| self.holds(story, part, arguments)),
            Condition::Not(inner) => !self.holds(story, inner, arguments),
            Condition::Compare(left, comparison, right) => {
                let (left, right) = (
                    self.measure(left, arguments),
                    self.measure(right, arguments),
                );
                match comparison {
                    Comparison::Less => left < right,
                    Comparison::AtMost => left <= right,
                    Comparison::Equal => left == right,
                    Comparison::Unequal => left != right,
                    Comparison::AtLeast => left >= right,
                    Comparison::More => left > right,
                }
            }
            Condition::Played(beat, closing) => {
                let record = self.beats[beat.index()];
                record.succeeded && closing.is_none_or(|closing| record.closing == Some(closing))
            }
            Condition::DuringBeat(beat) => self.beat == Some(*beat),
            Condition::DuringScene(scene) => self.scene == Some(*scene),
            Condition::TopicIs(topic) => self.topic == Some(*topic),
            Condition::Same(one, other) => entity(one) == entity(other),
            Condition::In(one, place) => stage.is_in(story, entity(one), entity(place)),
            Condition::Near(one, other) => stage.is_near(story, entity(one), entity(other)),
            Condition::Sees(viewer, seen) => stage.sees(story, entity(viewer), entity(seen)),
            Condition::Holds(who, None) => stage.held_by(entity(who)).next().is_some(),
            Condition::Holds(who, Some(what)) => {
                thing(what).is_some_and(|thing| thing.holder == Some(entity(who)))
            }
            Condition::Speaks(who) => match entity(who) {
                Entity::Character(id) => stage.body(id).speech.is_some(),
                other => other == Entity::Visitor && self.board.visitor_is_busy(self.now),
            },
            Condition::Sits(who) => who
                .character(arguments)
                .is_some_and(|id| stage.body(id).seat.is_some()),
            Condition::Open(door) => thing(door).is_some_and(|door| door.is_open),
            Condition::Full(cup) => thing(cup).is_some_and(|cup| cup.fill > 0.0),
            Condition::Looked(seen, within) => {
                let last = self
                    .look_slot(entity(seen))
                    .and_then(|slot| self.last_looked[slot]);
                stage.visitor.attention == Some(entity(seen))
                    || last.is_some_and(|last| self.now - last < *within)
            }
            Condition::Did(pattern, within) => {
                let recent =
                    |deed: &&Deed| within.is_none_or(|within| self.now - deed.when <= within);
                self.deeds
                    .iter()
                    .rev()
                    .take_while(recent)
                    .any(|deed| deed.fits(pattern, arguments))
            }
            Condition::Favours(who) => who.character(arguments).is_some_and(|id| {
                let rivals = self
                    .affinity
                    .iter()
                    .enumerate()
                    .filter(|(index, _)| *index != id.index());
                self.affinity[id.index()]
                    >= rivals
                        .map(|(_, affinity)| *affinity)
                        .reduce(f32::max)
                        .unwrap_or(0.0)
                        + FAVOUR_MARGIN
            }),
            Condition::Seems(leaning) => self.model.leading() == Some(*leaning),
            Condition::GoesBy(pronouns) => self.options.pronouns == *pronouns,
            Condition::AudienceIsYoung => self.is_young,
            Condition::Plays(role) => self.role == *role,
            Condition::Fact(id) => self.is(story, &story.troupe.facts[id.index()].condition),
            Condition::InPlace(prop) => matches!(entity(prop), Entity::Thing(id)
                if stage.thing(id).holder.is_none() && (stage.thing(id).position - story.thing(id).base).norm() < IN_PLACE_METRES),
            Condition::Misses(who, prop) => {
                matches!((entity(who), entity(prop)), (Entity::Character(who), Entity::Thing(id))
                if self.minds[who.index()].places[id.index()].is_none())
            }
            Condition::Notices(viewer, seen) => stage.notices(story, entity(viewer), entity(seen)),
            Condition::Busy(who) => who.character(arguments).is_some_and(|who| {
                self.board
                    .lease(who, Resource::Company, self.now)
                    .is_some_and(|lease| lease.is_joint())
            }),
        }
    }

    pub fn is_true(&self, story: &Story, literal: Literal) -> bool {
        literal.holds
            == match literal.atom {
                Atom::Flag(id) => self.values[id.index()] != 0.0,
                Atom::Fact(id) => self.is(story, &Condition::Fact(id)),
            }
    }

    fn measure(&self, quantity: &Quantity, arguments: &Arguments) -> f32 {
        match quantity {
            Quantity::Number(number) => *number,
            Quantity::Progress => self.progress() * 100.0,
            Quantity::Confidence => self.model.confidence,
            Quantity::Silence => (self.now - self.last_heard).seconds(),
            Quantity::Times(pattern) => self
                .deeds
                .iter()
                .filter(|deed| deed.fits(pattern, arguments))
                .count() as f32,
            Quantity::Variable(variable) => self.read(*variable, arguments).unwrap_or(0.0),
        }
    }

    pub fn read(&self, variable: Variable, arguments: &Arguments) -> Option<f32> {
        Some(match variable {
            Variable::Tension => self.tension,
            Variable::Value(id) => self.values[id.index()],
            Variable::Trait(id) => self.model.traits[id.index()],
            Variable::Affinity(who) => self.affinity[who.character(arguments)?.index()],
            Variable::Quality(who, id) => {
                self.minds[who.character(arguments)?.index()].qualities[id.index()]
            }
            Variable::Belief(who, id) => {
                self.minds[who.character(arguments)?.index()].beliefs[id.index()]
            }
            Variable::Regard(holder, of) => {
                self.regard[self.pair(holder.character(arguments)?, of.character(arguments)?)]
            }
        })
    }

    fn pair(&self, holder: CharacterId, of: CharacterId) -> usize {
        holder.index() * self.affinity.len() + of.index()
    }

    /// Does nothing where a parameter that must be a character is not one.
    fn write(&mut self, variable: Variable, value: f32, arguments: &Arguments) -> Option<()> {
        match variable {
            Variable::Tension => self.tension = value.clamp(0.0, 100.0),
            Variable::Value(id) => self.values[id.index()] = value,
            Variable::Trait(id) => self.model.observe(id, value),
            Variable::Affinity(who) => self.affinity[who.character(arguments)?.index()] = value,
            Variable::Quality(who, id) => {
                self.minds[who.character(arguments)?.index()].qualities[id.index()] = value
            }
            Variable::Belief(who, id) => {
                self.minds[who.character(arguments)?.index()].beliefs[id.index()] = value
            }
            Variable::Regard(holder, of) => {
                let pair = self.pair(holder.character(arguments)?, of.character(arguments)?);
                self.regard[pair] = value;
            }
        }
        Some(())
    }

    pub fn apply(&mut self, story: &Story, effects: &[Effect], arguments: &Arguments) {
        for effect in effects {
            match *effect {
                Effect::Set(variable, value) => drop(self.write(variable, value, arguments)),
                Effect::Add(variable, amount) => {
                    let value = self.read(variable, arguments).unwrap_or(0.0) + amount;
                    self.write(variable, value, arguments);
                }
                Effect::Topic(topic) => self.topic = Some(topic),
                Effect::Expect(who, prop, place) => {
                    if let (Some(who), Entity::Thing(prop), Entity::Thing(place)) = (
                        who.character(arguments),
                        prop.entity(arguments),
                        place.entity(arguments),
                    ) {
                        self.minds[who.index()].expect(prop, place, story, &self.stage);
                    }
                }
                Effect::AbortBeat => self.abort_wanted = true,
                Effect::EndWith(ending) => self.ending_wanted = Some(ending),
            }
        }
    }
}
