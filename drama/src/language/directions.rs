//! Reads stage directions: what stands in `(...)` and `[...]`.

use super::cursor::Cursor;
use super::names::Scope;
use super::{Compiler, Parsed};
use crate::story::Entity;
use crate::story::behaviour::{Pose, Sight};
use crate::story::condition::Term;
use crate::story::thing::ThingKind;
use crate::units::Time;
use crate::vocabulary::{Expression, Face, Gesture, Light, Manner, Shot, Sound, Verb};

/// The phrases for actions that take one object.
const ACTIONS: [(&str, Verb); 14] = [
    ("crosses to", Verb::Go),
    ("goes to", Verb::Go),
    ("walks to", Verb::Go),
    ("faces", Verb::Turn),
    ("turns to", Verb::Turn),
    ("blocks", Verb::Block),
    ("takes", Verb::Take),
    ("opens", Verb::Open),
    ("closes", Verb::Close),
    ("pours", Verb::Pour),
    ("sits on", Verb::Sit),
    ("sits in", Verb::Sit),
    ("hugs", Verb::Hug),
    ("comforts", Verb::Comfort),
];
const OTHER_DIRECTIONS: &str = "puts gives drinks stands steps pauses looks glances face to overlapping \
    unbroken light camera sound invite";

#[derive(Clone, Copy)]
pub(super) enum Direction {
    Pose(Pose),
    Act(Verb, Option<Term>, Option<Term>),
    Pause(Time, Time),
}

/// All that one pair of brackets says.
pub(super) struct Directions {
    pub list: Vec<Direction>,
    pub manner: Manner,
    pub to: Option<Term>,
    pub overlapping: bool,
    pub unbroken: bool,
}

impl Directions {
    pub fn none() -> Directions {
        Directions {
            list: Vec::new(),
            manner: Manner::Plainly,
            to: None,
            overlapping: false,
            unbroken: false,
        }
    }
}

impl Compiler {
    /// Reads directions up to and including the closing bracket.
    pub(super) fn directions(
        &self,
        cursor: &mut Cursor,
        close: &str,
        scope: &Scope,
    ) -> Parsed<Directions> {
        let mut found = Directions::none();
        while !cursor.eat(close) {
            if cursor.is_done() {
                return Err(cursor.expected(&format!("`{close}`"), "close the bracket"));
            }
            if cursor.eat_any(&[";", ",", "and"]) {
                continue;
            }
            if let Some(manner) = cursor.peek().and_then(|word| Manner::from_word(&word)) {
                cursor.word();
                found.manner = manner;
            } else if cursor.eat("overlapping") {
                found.overlapping = true;
            } else if cursor.eat("unbroken") {
                found.unbroken = true;
            } else if cursor.eat("to") {
                found.to = Some(self.names.term(cursor, scope)?);
            } else {
                found.list.push(self.direction(cursor, scope)?);
            }
        }
        Ok(found)
    }

    fn direction(&self, cursor: &mut Cursor, scope: &Scope) -> Parsed<Direction> {
        if let Some((_, verb)) = ACTIONS.iter().find(|(phrase, _)| cursor.eat(phrase)) {
            return Ok(Direction::Act(
                *verb,
                Some(self.object(*verb, cursor, scope)?),
                None,
            ));
        }
        Ok(if cursor.eat("puts") {
            let thing = self.object(Verb::Put, cursor, scope)?;
            let place = if cursor.eat("back") {
                None
            } else {
                cursor.expect("on", "puts glass on bar")?;
                Some(self.names.term(cursor, scope)?)
            };
            Direction::Act(Verb::Put, Some(thing), place)
        } else if cursor.eat("gives") {
            let thing = self.object(Verb::Give, cursor, scope)?;
            cursor.expect("to", "gives glass to visitor")?;
            Direction::Act(
                Verb::Give,
                Some(thing),
                Some(self.object(Verb::Hug, cursor, scope)?),
            )
        } else if cursor.eat("drinks") {
            Direction::Act(Verb::Drink, None, None)
        } else if cursor.eat_any(&["stands up", "stands"]) {
            Direction::Act(Verb::Stand, None, None)
        } else if cursor.eat("steps back") {
            Direction::Act(Verb::StepBack, None, None)
        } else if cursor.eat("pauses") {
            let (least, most) = pause(cursor)?;
            Direction::Pause(least, most)
        } else {
            Direction::Pose(self.pose(cursor, scope)?)
        })
    }

    pub(super) fn pose(&self, cursor: &mut Cursor, scope: &Scope) -> Parsed<Pose> {
        let word = cursor.name("a stage direction")?;
        let focus = |cursor: &mut Cursor| {
            cursor
                .eat_any(&["on", "at"])
                .then(|| self.names.term(cursor, scope))
                .transpose()
        };
        Ok(match word.text.as_str() {
            "looks" => Pose::Look(self.sight(cursor, scope)?),
            "glances" => Pose::Glance(self.sight(cursor, scope)?),
            "face" => Pose::Face(face(cursor)?),
            "light" => Pose::Light(
                choice(cursor, "light", Light::from_word, Light::words())?,
                focus(cursor)?,
            ),
            "camera" => Pose::Camera(
                choice(cursor, "shot", Shot::from_word, Shot::words())?,
                focus(cursor)?,
            ),
            "sound" => Pose::Sound(
                choice(cursor, "sound", Sound::from_word, Sound::words())?,
                focus(cursor)?,
            ),
            "invite" => {
                cursor.expect("to", "invite to living_room")?;
                Pose::Invite(self.names.term(cursor, scope)?)
            }
            other => match Gesture::from_word(other) {
                Some(gesture) => Pose::Gesture(gesture, focus(cursor)?),
                None if Expression::from_word(other).is_some() => {
                    return Err(word.at.error(
                        format!("`{other}` is an expression"),
                        format!("write `face {other}`"),
                    ));
                }
                None => {
                    let verbs = ACTIONS
                        .iter()
                        .filter_map(|(phrase, _)| phrase.split(' ').next());
                    let known = verbs.chain(OTHER_DIRECTIONS.split_whitespace());
                    return Err(word.unknown(
                        "stage direction",
                        known.chain(Gesture::words()).chain(Manner::words()),
                    ));
                }
            },
        })
    }

    fn sight(&self, cursor: &mut Cursor, scope: &Scope) -> Parsed<Sight> {
        if cursor.eat("away") {
            Ok(Sight::Away)
        } else if cursor.eat_any(&["down", "at floor", "at the floor"]) {
            Ok(Sight::Floor)
        } else {
            cursor.expect("at", "looks at visitor")?;
            Ok(Sight::At(self.names.term(cursor, scope)?))
        }
    }

    /// The object of a verb, refused now if the verb could never work on it.
    fn object(&self, verb: Verb, cursor: &mut Cursor, scope: &Scope) -> Parsed<Term> {
        let at = cursor.here();
        let term = self.names.term(cursor, scope)?;
        let kind = match term {
            Term::Parameter(_) => return Ok(term),
            Term::Fixed(Entity::Thing(thing)) => Some(self.story.thing(thing).kind),
            Term::Fixed(_) => None,
        };
        let (fits, wanted) = match verb {
            Verb::Take | Verb::Put | Verb::Give => (
                matches!(kind, Some(ThingKind::Prop | ThingKind::Cup)),
                "a prop",
            ),
            Verb::Open | Verb::Close => (kind == Some(ThingKind::Door), "a door"),
            Verb::Pour => (kind == Some(ThingKind::Cup), "a cup"),
            Verb::Sit => (kind == Some(ThingKind::Seat), "a seat"),
            Verb::Hug | Verb::Comfort => (kind.is_none(), "a person"),
            _ => (true, ""),
        };
        if fits {
            Ok(term)
        } else {
            Err(at.error(
                format!("this is not {wanted}"),
                format!("name {wanted} here"),
            ))
        }
    }
}

/// `2s`, or `2s..4s`.
pub(super) fn pause(cursor: &mut Cursor) -> Parsed<(Time, Time)> {
    let least = cursor.duration()?;
    let at = cursor.here();
    let most = if cursor.eat("..") {
        cursor.duration()?
    } else {
        least
    };
    if most < least {
        Err(at.error("this range runs backward", "put the shorter time first"))
    } else {
        Ok((least, most))
    }
}

fn face(cursor: &mut Cursor) -> Parsed<Face> {
    let strength = if cursor.eat("slightly") {
        0.4
    } else if cursor.eat("very") {
        1.0
    } else {
        Face::PLAIN_STRENGTH
    };
    let main = choice(
        cursor,
        "expression",
        Expression::from_word,
        Expression::words(),
    )?;
    let mixed = cursor.peek().and_then(|word| Expression::from_word(&word));
    if mixed.is_some() {
        cursor.word();
    }
    Ok(Face {
        main,
        mixed,
        strength,
    })
}

fn choice<T>(
    cursor: &mut Cursor,
    kind: &str,
    parse: fn(&str) -> Option<T>,
    known: impl Iterator<Item = &'static str>,
) -> Parsed<T> {
    let name = cursor.name(&format!("the name of the {kind}"))?;
    parse(&name.text).ok_or_else(|| name.unknown(kind, known))
}
