//! Visitor scripts: what a visitor does, and when.

use crate::act::Act;
use crate::diagnostic::{Diagnostic, Location, Source, did_you_mean};
use crate::language::MAX_SOURCE_BYTES;
use crate::story::{Entity, Story};
use crate::units::{CharacterId, ThingId, Time};

const VERBS: [&str; 19] = [
    "say", "speak", "knock", "go", "look", "hug", "comfort", "kiss", "take", "put", "give",
    "drink", "nod", "shake", "wave", "point", "shove", "throw", "direct",
];
const LATEST_SECONDS: f32 = 86_400.0;

/// One thing that a visitor can do.
#[derive(Clone, Debug, PartialEq)]
pub enum Deed {
    Say(String),
    /// Say what is in this sound file.
    Speak(String),
    Knock,
    Go(Entity),
    Look(Entity),
    /// A touch, as the act that it means.
    Touch(&'static str, CharacterId),
    Take(ThingId),
    Put(ThingId, ThingId),
    Give(ThingId, CharacterId),
    /// A gesture from where they stand, as the act that it means.
    Gesture(Act),
    Throw(ThingId, ThingId),
}

#[derive(Clone, Debug, Default)]
pub struct Script {
    pub deeds: Vec<(Time, Deed, Location)>,
}

impl Script {
    pub fn parse(source: &Source, story: &Story) -> Result<Script, Vec<Diagnostic>> {
        const MOST_PROBLEMS: usize = 50;
        if source.text.len() > MAX_SOURCE_BYTES {
            let message = format!("this script is larger than {} MiB", MAX_SOURCE_BYTES >> 20);
            return Err(vec![
                Location::of_file(&source.name).error(message, "shorten it"),
            ]);
        }
        let (mut deeds, mut problems) = (Vec::new(), Vec::new());
        for at in source.lines() {
            let text = at.text.trim();
            if text.is_empty() || text.starts_with('#') || problems.len() == MOST_PROBLEMS {
                continue;
            }
            let (time, rest) = text.split_once(' ').unwrap_or((text, ""));
            let seconds = time
                .trim_end_matches(['s', 'S'])
                .parse::<f32>()
                .ok()
                .filter(|seconds| (0.0..=LATEST_SECONDS).contains(seconds));
            match (seconds, Deed::parse(rest, story)) {
                (None, _) => problems.push(at.error(
                    format!("`{time}` is not a time in seconds"),
                    "start the line like `14.5 say Hello`",
                )),
                (_, Err((message, help))) => problems.push(at.error(message, help)),
                (Some(seconds), Ok(deed)) => deeds.push((Time::from_seconds(seconds), deed, at)),
            }
        }
        deeds.sort_by_key(|(time, ..)| *time);
        if problems.is_empty() {
            Ok(Script { deeds })
        } else {
            Err(problems)
        }
    }
}

type Refusal = (String, String);

impl Deed {
    /// Reads `hug ana` and the like. The error is what is wrong, and how to mend it.
    pub fn parse(text: &str, story: &Story) -> Result<Deed, Refusal> {
        let (verb, rest) = text.trim().split_once(' ').unwrap_or((text.trim(), ""));
        let (verb, rest) = (verb.to_lowercase(), rest.trim());
        let lower = rest.to_lowercase();
        let mut names = lower
            .split_whitespace()
            .filter(|word| !["at", "to", "on", "in", "the"].contains(word));
        let mut next = |kind: &str, fits: &dyn Fn(Entity) -> bool| {
            let name = names.next().unwrap_or_default();
            story
                .find(name)
                .filter(|entity| fits(*entity))
                .ok_or_else(|| {
                    let known = story
                        .entities()
                        .filter(|entity| fits(*entity))
                        .map(|entity| story.name_of(entity));
                    let message = if name.is_empty() {
                        format!("`{verb}` needs {kind}")
                    } else {
                        format!("`{name}` is not {kind} in this story")
                    };
                    (
                        message,
                        did_you_mean(name, known).unwrap_or_else(|| "the story has none".into()),
                    )
                })
        };
        let is_person = |entity| matches!(entity, Entity::Character(_));
        let is_prop = |entity| matches!(entity, Entity::Thing(id) if story.is_portable(id));
        let is_place = |entity| !is_person(entity) && !is_prop(entity);
        let deed = match verb.as_str() {
            "say" | "speak" if rest.is_empty() => {
                return Err((
                    format!("`{verb}` needs something after it"),
                    "write `say Hello` or `speak hello.wav`".into(),
                ));
            }
            "say" => return Ok(Deed::Say(rest.to_owned())),
            "speak" => return Ok(Deed::Speak(rest.trim_matches('"').to_owned())),
            "knock" => return Ok(Deed::Knock),
            "drink" => return Ok(Deed::Gesture(Act::new("drink"))),
            "nod" => Deed::Gesture(Act::new("agree")),
            "shake" => Deed::Gesture(Act::new("disagree")),
            "wave" => Deed::Gesture(Act::new("greet")),
            "direct" => return direction(&lower, story).map(Deed::Gesture),
            "point" => {
                let thing = next("a thing", &|entity| !is_person(entity))?;
                Deed::Gesture(Act::new("refer_to").about(story.name_of(thing)))
            }
            "shove" => Deed::Touch("inappropriate", person(next("a character", &is_person)?)),
            "throw" => Deed::Throw(
                thing(next("a thing to pick up", &is_prop)?),
                thing(next("a place", &is_place)?),
            ),
            "go" => Deed::Go(next("a place or a character", &|_| true)?),
            "look" => Deed::Look(next("a thing or a character", &|_| true)?),
            "hug" => Deed::Touch("hug", person(next("a character", &is_person)?)),
            "comfort" => Deed::Touch("comfort", person(next("a character", &is_person)?)),
            "kiss" => Deed::Touch("kiss", person(next("a character", &is_person)?)),
            "take" => Deed::Take(thing(next("a thing to pick up", &is_prop)?)),
            "put" => Deed::Put(
                thing(next("a thing to pick up", &is_prop)?),
                thing(next("a place", &is_place)?),
            ),
            "give" => Deed::Give(
                thing(next("a thing to pick up", &is_prop)?),
                person(next("a character", &is_person)?),
            ),
            _ => {
                return Err((
                    format!("`{verb}` is not something a visitor can do"),
                    did_you_mean(&verb, VERBS).unwrap_or_default(),
                ));
            }
        };
        match names.next().filter(|extra| !extra.starts_with('#')) {
            Some(extra) => Err((
                format!("`{extra}` is one word too many"),
                "join the words of a name with `_`".into(),
            )),
            None => Ok(deed),
        }
    }
}

/// `rain up`, `rain down` or `rain 0.4`.
fn direction(text: &str, story: &Story) -> Result<Act, Refusal> {
    let (dial, to) = text
        .split_once(' ')
        .map_or((text, "up"), |(dial, to)| (dial, to.trim()));
    if story.dials.iter().all(|known| known.name != dial) {
        let help = did_you_mean(dial, story.dials.iter().map(|dial| dial.name.as_str()));
        return Err((
            format!("`{dial}` is not a dial of this story"),
            help.unwrap_or("the story has none".into()),
        ));
    }
    if !["up", "down"].contains(&to)
        && !to
            .parse()
            .is_ok_and(|level: f32| (0.0..=1.0).contains(&level))
    {
        return Err((
            format!("a dial cannot be turned to `{to}`"),
            "write `up`, `down`, or a number from 0 to 1".into(),
        ));
    }
    Ok(Act::direct(dial, to))
}

fn person(entity: Entity) -> CharacterId {
    let Entity::Character(id) = entity else {
        unreachable!("only characters pass the test")
    };
    id
}

fn thing(entity: Entity) -> ThingId {
    let Entity::Thing(id) = entity else {
        unreachable!("only things pass the test")
    };
    id
}
