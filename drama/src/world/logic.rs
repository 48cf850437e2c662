//! Tests a story's conditions against the world, and applies its effects.

use super::state::World;
use crate::story::{
    ActPattern, Arguments, Atom, Condition, Effect, Entity, Literal, NO_ARGUMENTS, Quantity, Story,
    Term, Variable,
};
use crate::units::{CharacterId, ThingId, Time};

/// The lead in affinity at which the visitor favours a character.
const FAVOUR_MARGIN: f32 = 1.0;
const IN_PLACE_METRES: f32 = 0.5;

impl World {
    /// Tests a condition of the directors', which have no arguments.
    pub fn is(&self, story: &Story, condition: &Condition) -> bool {
        self.holds(story, condition, &NO_ARGUMENTS)
    }

    /// A test of a character is false of a thing, and the other way round.
    pub fn holds(&self, story: &Story, condition: &Condition, arguments: &Arguments) -> bool {
        let stage = &self.stage;
        let holds = |part: &Condition| self.holds(story, part, arguments);
        let entity = |term: &Term| term.entity(arguments);
        let character = |term: &Term| term.character(arguments);
        let thing = |term: &Term| entity(term).thing().map(|id| stage.thing(id));
        match condition {
            Condition::All(parts) => parts.iter().all(holds),
            Condition::Any(parts) => parts.iter().any(holds),
            Condition::Not(inner) => !holds(inner),
            Condition::Compare(left, comparison, right) => comparison.holds(
                self.measure(left, arguments),
                self.measure(right, arguments),
            ),
            Condition::Played(beat, closing) => {
                let record = self.beats[beat.index()];
                record.succeeded && (closing.is_none() || record.closing == *closing)
            }
            Condition::DuringBeat(beat) => self.beat == Some(*beat),
            Condition::DuringScene(scene) => self.scene == Some(*scene),
            Condition::TopicIs(topic) => self.topic == Some(*topic),
            Condition::Same(one, other) => entity(one) == entity(other),
            Condition::In(one, place) => stage.is_in(story, entity(one), entity(place)),
            Condition::Near(one, other) => stage.is_near(story, entity(one), entity(other)),
            Condition::Sees(viewer, seen) => stage.sees(story, entity(viewer), entity(seen)),
            Condition::Notices(viewer, seen) => stage.notices(story, entity(viewer), entity(seen)),
            Condition::Holds(who, None) => stage.held_by(entity(who)).next().is_some(),
            Condition::Holds(who, Some(what)) => {
                thing(what).is_some_and(|thing| thing.holder == Some(entity(who)))
            }
            Condition::Speaks(who) => match entity(who) {
                Entity::Character(id) => stage.body(id).speech.is_some(),
                Entity::Visitor => self.board.visitor_is_busy(self.now),
                Entity::Thing(_) => false,
            },
            Condition::Sits(who) => character(who).is_some_and(|id| stage.body(id).seat.is_some()),
            Condition::Open(door) => thing(door).is_some_and(|door| door.is_open),
            Condition::Full(cup) => thing(cup).is_some_and(|cup| cup.fill > 0.0),
            Condition::Looked(seen, within) => self.has_looked_at(entity(seen), *within),
            Condition::Did(pattern, within) => self.has_done(pattern, *within, arguments),
            Condition::Favours(who) => character(who).is_some_and(|id| self.favours(id)),
            Condition::Seems(wanted) => self.model.leading() == Some(*wanted),
            Condition::GoesBy(pronouns) => self.options.pronouns == *pronouns,
            Condition::AudienceIsYoung => self.is_young,
            Condition::Plays(role) => self.role == *role,
            Condition::Fact(id) => self.is(story, &story.fact(*id).condition),
            Condition::InPlace(prop) => entity(prop)
                .thing()
                .is_some_and(|id| self.is_in_place(story, id)),
            Condition::Misses(who, prop) => match (character(who), entity(prop).thing()) {
                (Some(who), Some(prop)) => self.mind(who).has_lost(prop),
                _ => false,
            },
            Condition::Busy(who) => {
                character(who).is_some_and(|id| self.board.joint_lease(id, self.now).is_some())
            }
        }
    }

    fn has_done(&self, pattern: &ActPattern, within: Option<Time>, arguments: &Arguments) -> bool {
        let is_recent = |when| within.is_none_or(|within| self.now - when <= within);
        let mut recent = self
            .deeds
            .iter()
            .rev()
            .take_while(|deed| is_recent(deed.when));
        recent.any(|deed| deed.fits(pattern, arguments))
    }

    fn favours(&self, who: CharacterId) -> bool {
        let rivals = (0..self.affinity.len()).filter(|index| *index != who.index());
        let best_rival = rivals.map(|index| self.affinity[index]).reduce(f32::max);
        self.affinity[who.index()] >= best_rival.unwrap_or(0.0) + FAVOUR_MARGIN
    }

    fn is_in_place(&self, story: &Story, prop: ThingId) -> bool {
        let state = self.stage.thing(prop);
        state.holder.is_none() && (state.position - story.home_of(prop)).norm() < IN_PLACE_METRES
    }

    pub fn is_true(&self, story: &Story, literal: Literal) -> bool {
        let is_so = match literal.atom {
            Atom::Flag(id) => self.values[id.index()] != 0.0,
            Atom::Fact(id) => self.is(story, &story.fact(id).condition),
        };
        is_so == literal.holds
    }

    fn measure(&self, quantity: &Quantity, arguments: &Arguments) -> f32 {
        match quantity {
            Quantity::Number(number) => *number,
            Quantity::Progress => self.progress() * 100.0,
            Quantity::Confidence => self.model.confidence,
            Quantity::Silence => (self.now - self.last_heard).seconds(),
            Quantity::Times(pattern) => {
                let fitting = self
                    .deeds
                    .iter()
                    .filter(|deed| deed.fits(pattern, arguments));
                fitting.count() as f32
            }
            Quantity::Variable(variable) => self.read(*variable, arguments).unwrap_or(0.0),
        }
    }

    /// `None` where a parameter that must be a character is not one.
    pub fn read(&self, variable: Variable, arguments: &Arguments) -> Option<f32> {
        let character = |term: Term| term.character(arguments);
        Some(match variable {
            Variable::Tension => self.tension,
            Variable::Value(id) => self.values[id.index()],
            Variable::Trait(id) => self.model.traits[id.index()],
            Variable::Affinity(who) => self.affinity[character(who)?.index()],
            Variable::Quality(who, id) => self.mind(character(who)?).qualities[id.index()],
            Variable::Belief(who, id) => self.mind(character(who)?).beliefs[id.index()],
            Variable::Regard(holder, of) => {
                self.regard[self.regard_slot(character(holder)?, character(of)?)]
            }
        })
    }

    /// Does nothing where a parameter that must be a character is not one.
    fn write(&mut self, variable: Variable, value: f32, arguments: &Arguments) -> Option<()> {
        let character = |term: Term| term.character(arguments);
        match variable {
            Variable::Tension => self.tension = value.clamp(0.0, 100.0),
            Variable::Value(id) => self.values[id.index()] = value,
            Variable::Trait(id) => self.model.observe(id, value),
            Variable::Affinity(who) => self.affinity[character(who)?.index()] = value,
            Variable::Quality(who, id) => {
                self.mind_mut(character(who)?).qualities[id.index()] = value
            }
            Variable::Belief(who, id) => self.mind_mut(character(who)?).beliefs[id.index()] = value,
            Variable::Regard(holder, of) => {
                let slot = self.regard_slot(character(holder)?, character(of)?);
                self.regard[slot] = value;
            }
        }
        Some(())
    }

    pub fn regard_slot(&self, holder: CharacterId, of: CharacterId) -> usize {
        holder.index() * self.minds.len() + of.index()
    }

    pub fn apply(&mut self, story: &Story, effects: &[Effect], arguments: &Arguments) {
        for effect in effects {
            match *effect {
                Effect::Set(variable, value) => {
                    self.write(variable, value, arguments);
                }
                Effect::Add(variable, amount) => {
                    let before = self.read(variable, arguments).unwrap_or(0.0);
                    self.write(variable, before + amount, arguments);
                }
                Effect::Topic(topic) => self.topic = Some(topic),
                Effect::Expect(who, prop, place) => {
                    if let Some(who) = who.character(arguments)
                        && let Entity::Thing(prop) = prop.entity(arguments)
                        && let Entity::Thing(place) = place.entity(arguments)
                    {
                        self.minds[who.index()].expect(prop, place, story, &self.stage);
                    }
                }
                Effect::AbortBeat => self.abort_wanted = true,
                Effect::EndWith(ending) => self.ending_wanted = Some(ending),
            }
        }
    }
}
