//! Reads stage directions: what stands in `(...)` and `[...]`.

use crate::diagnostic::Diagnostic;
use crate::language::compiler::Compiler;
use crate::language::names::Scope;
use crate::language::syntax::{Cursor, Name, Parsed};
use crate::story::{Entity, Pose, Sight, Term, ThingKind};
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
/// The phrases for actions that take none. A phrase comes before any that it starts with.
const LONE_ACTIONS: [(&str, Verb); 4] = [
    ("drinks", Verb::Drink),
    ("stands up", Verb::Stand),
    ("stands", Verb::Stand),
    ("steps back", Verb::StepBack),
];
const OTHER_DIRECTIONS: &str = "puts gives drinks stands steps pauses looks glances face to overlapping \
    unbroken light camera sound invite";
const FACE_STRENGTHS: [(&str, f32); 2] = [("slightly", 0.4), ("very", 1.0)];

#[derive(Clone, Copy)]
pub(super) enum Direction {
    Pose(Pose),
    Act {
        verb: Verb,
        object: Option<Term>,
        /// Where a thing is put, or to whom it is given.
        to: Option<Term>,
    },
    /// The shortest and the longest time.
    Pause(Time, Time),
}

impl Direction {
    pub fn pose(&self) -> Option<Pose> {
        match self {
            Direction::Pose(pose) => Some(*pose),
            _ => None,
        }
    }
}

/// All that one pair of brackets says.
pub(super) struct Directions {
    pub list: Vec<Direction>,
    pub manner: Manner,
    pub to: Option<Term>,
    pub overlapping: bool,
    pub unbroken: bool,
}

impl Default for Directions {
    fn default() -> Directions {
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
        let mut found = Directions::default();
        while !cursor.eat(close) {
            if cursor.is_done() {
                return Err(cursor.expected(&format!("`{close}`"), "close the bracket"));
            }
            if cursor.eat_any(&[";", ",", "and"]) {
                continue;
            }
            if let Some(manner) = eat_word_of(cursor, Manner::from_word) {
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
        let act = |verb, object, to| Ok(Direction::Act { verb, object, to });
        if let Some(verb) = cursor.eat_listed(&ACTIONS) {
            act(verb, Some(self.object(verb, cursor, scope)?), None)
        } else if let Some(verb) = cursor.eat_listed(&LONE_ACTIONS) {
            act(verb, None, None)
        } else if cursor.eat("puts") {
            let thing = self.object(Verb::Put, cursor, scope)?;
            if cursor.eat("back") {
                return act(Verb::Put, Some(thing), None);
            }
            cursor.expect("on", "puts glass on bar")?;
            let place = self.names.term(cursor, scope)?;
            act(Verb::Put, Some(thing), Some(place))
        } else if cursor.eat("gives") {
            let thing = self.object(Verb::Give, cursor, scope)?;
            cursor.expect("to", "gives glass to visitor")?;
            // Whoever can be hugged can be given something.
            let receiver = self.object(Verb::Hug, cursor, scope)?;
            act(Verb::Give, Some(thing), Some(receiver))
        } else if cursor.eat("pauses") {
            let (least, most) = cursor.duration_range()?;
            Ok(Direction::Pause(least, most))
        } else {
            self.pose(cursor, scope).map(Direction::Pose)
        }
    }

    pub(super) fn pose(&self, cursor: &mut Cursor, scope: &Scope) -> Parsed<Pose> {
        let word = cursor.name("a stage direction")?;
        Ok(match word.text.as_str() {
            "looks" => Pose::Look(self.sight(cursor, scope)?),
            "glances" => Pose::Glance(self.sight(cursor, scope)?),
            "face" => Pose::Face(read_face(cursor)?),
            "light" => {
                let light = read_word_of(cursor, "light", Light::from_word, Light::words())?;
                Pose::Light(light, self.focus(cursor, scope)?)
            }
            "camera" => {
                let shot = read_word_of(cursor, "shot", Shot::from_word, Shot::words())?;
                Pose::Camera(shot, self.focus(cursor, scope)?)
            }
            "sound" => {
                let sound = read_word_of(cursor, "sound", Sound::from_word, Sound::words())?;
                Pose::Sound(sound, self.focus(cursor, scope)?)
            }
            "invite" => {
                cursor.expect("to", "invite to living_room")?;
                Pose::Invite(self.names.term(cursor, scope)?)
            }
            other => {
                let gesture = Gesture::from_word(other).ok_or_else(|| not_a_direction(&word))?;
                Pose::Gesture(gesture, self.focus(cursor, scope)?)
            }
        })
    }

    /// `on NAME` or `at NAME`, if that comes next.
    fn focus(&self, cursor: &mut Cursor, scope: &Scope) -> Parsed<Option<Term>> {
        if !cursor.eat_any(&["on", "at"]) {
            return Ok(None);
        }
        self.names.term(cursor, scope).map(Some)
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
        let is_portable = matches!(kind, Some(ThingKind::Prop | ThingKind::Cup));
        let wanted = match verb {
            Verb::Take | Verb::Put | Verb::Give if !is_portable => "a prop",
            Verb::Open | Verb::Close if kind != Some(ThingKind::Door) => "a door",
            Verb::Pour if kind != Some(ThingKind::Cup) => "a cup",
            Verb::Sit if kind != Some(ThingKind::Seat) => "a seat",
            Verb::Hug | Verb::Comfort if kind.is_some() => "a person",
            _ => return Ok(term),
        };
        Err(at.error(
            format!("this is not {wanted}"),
            format!("name {wanted} here"),
        ))
    }
}

fn not_a_direction(word: &Name) -> Diagnostic {
    let text = &word.text;
    if Expression::from_word(text).is_some() {
        return word.at.error(
            format!("`{text}` is an expression"),
            format!("write `face {text}`"),
        );
    }
    let verbs = ACTIONS
        .iter()
        .filter_map(|(phrase, _)| phrase.split(' ').next());
    let known = verbs
        .chain(OTHER_DIRECTIONS.split_whitespace())
        .chain(Gesture::words())
        .chain(Manner::words());
    word.unknown("stage direction", known)
}

/// `very hurt angry`, where the first and the last word can be left out.
fn read_face(cursor: &mut Cursor) -> Parsed<Face> {
    let strength = cursor
        .eat_listed(&FACE_STRENGTHS)
        .unwrap_or(Face::PLAIN_STRENGTH);
    let main = read_word_of(
        cursor,
        "expression",
        Expression::from_word,
        Expression::words(),
    )?;
    let mixed = eat_word_of(cursor, Expression::from_word);
    Ok(Face {
        main,
        mixed,
        strength,
    })
}

/// Takes the next word if it is in this vocabulary.
fn eat_word_of<T>(cursor: &mut Cursor, vocabulary: fn(&str) -> Option<T>) -> Option<T> {
    let meaning = vocabulary(&cursor.peek()?)?;
    cursor.word();
    Some(meaning)
}

/// Takes the next word, which must be in this vocabulary.
fn read_word_of<T>(
    cursor: &mut Cursor,
    kind: &str,
    vocabulary: fn(&str) -> Option<T>,
    known: impl Iterator<Item = &'static str>,
) -> Parsed<T> {
    let name = cursor.name(&format!("the name of the {kind}"))?;
    vocabulary(&name.text).ok_or_else(|| name.unknown(kind, known))
}
