//! Visitor scripts: what a visitor does, and when.

use std::str::SplitWhitespace;

use crate::act::Act;
use crate::act_name::ActName;
use crate::diagnostic::{Diagnostic, Location, MAX_SOURCE_BYTES, Source, did_you_mean};
use crate::story::{Dial, Entity, Story};
use crate::units::{CharacterId, ThingId, Time};

const VERBS: [&str; 19] = [
    "say", "speak", "knock", "go", "look", "hug", "comfort", "kiss", "take", "put", "give",
    "drink", "nod", "shake", "wave", "point", "shove", "throw", "direct",
];
/// Words that a script may put between names, to read better.
const FILLER_WORDS: [&str; 5] = ["at", "to", "on", "in", "the"];
const LATEST_SECONDS: f32 = 86_400.0;
const MOST_PROBLEMS: usize = 50;

/// One thing that a scripted visitor can do.
#[derive(Clone, Debug, PartialEq)]
pub enum ScriptAction {
    /// Type these words.
    Say(String),
    /// Say what is in this sound file.
    Speak(String),
    /// Walk to the nearest door, and knock.
    Knock,
    /// Walk to a place or a character.
    Go(Entity),
    /// Keep their eyes on it for a while.
    Look(Entity),
    /// Walk to a character and touch them, which means this act.
    Touch(ActName, CharacterId),
    /// Fetch a prop, even out of someone's hand.
    Take(ThingId),
    /// Carry the prop to the place, and set it down.
    Put(ThingId, ThingId),
    /// Carry the prop to the character, and hand it over.
    Give(ThingId, CharacterId),
    /// A gesture from where they stand, as the act that it means.
    Gesture(Act),
    /// Throw the prop, so that it lands at the place.
    Throw(ThingId, ThingId),
}

/// One line of a script.
#[derive(Clone, Debug)]
pub struct ScriptEntry {
    /// When in the story the visitor starts on it.
    pub time: Time,
    /// What they do then.
    pub action: ScriptAction,
    /// Where it is written, for messages.
    pub at: Location,
}

/// A visit written out beforehand, which plays the same every time.
#[derive(Clone, Debug, Default)]
pub struct Script {
    /// In order of time.
    pub entries: Vec<ScriptEntry>,
}

/// Why a line of a script cannot be read.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ScriptError {
    /// What is wrong.
    pub message: String,
    /// How to mend it.
    pub help: String,
}

impl ScriptError {
    fn new(message: String, help: impl Into<String>) -> ScriptError {
        let help = help.into();
        ScriptError { message, help }
    }

    fn unknown<'a>(message: String, name: &str, known: impl Iterator<Item = &'a str>) -> Self {
        let help = did_you_mean(name, known).unwrap_or_else(|| "the story has none".into());
        ScriptError { message, help }
    }
}

impl Script {
    /// Reads lines such as `14.5 say Hello`, whose names must be the story's.
    pub fn parse(source: &Source, story: &Story) -> Result<Script, Vec<Diagnostic>> {
        if source.text.len() > MAX_SOURCE_BYTES {
            let message = format!("this script is larger than {} MiB", MAX_SOURCE_BYTES >> 20);
            let problem = Location::of_file(&source.name).error(message, "shorten it");
            return Err(vec![problem]);
        }
        let mut entries = Vec::new();
        let mut problems = Vec::new();
        for at in source.lines() {
            let text = at.text.trim();
            if text.is_empty() || text.starts_with('#') || problems.len() == MOST_PROBLEMS {
                continue;
            }
            match parse_entry(text, &at, story) {
                Ok(entry) => entries.push(entry),
                Err(error) => problems.push(at.error(error.message, error.help)),
            }
        }
        if !problems.is_empty() {
            return Err(problems);
        }
        entries.sort_by_key(|entry| entry.time);
        Ok(Script { entries })
    }
}

fn parse_entry(text: &str, at: &Location, story: &Story) -> Result<ScriptEntry, ScriptError> {
    let (time, action) = text.split_once(' ').unwrap_or((text, ""));
    let seconds = match time.trim_end_matches(['s', 'S']).parse::<f32>() {
        Ok(seconds) if (0.0..=LATEST_SECONDS).contains(&seconds) => seconds,
        _ => {
            return Err(ScriptError::new(
                format!("`{time}` is not a time in seconds"),
                "start the line like `14.5 say Hello`",
            ));
        }
    };
    Ok(ScriptEntry {
        time: Time::from_seconds(seconds),
        action: ScriptAction::parse(action, story)?,
        at: at.clone(),
    })
}

impl ScriptAction {
    /// Reads `hug ana` and the like.
    pub fn parse(text: &str, story: &Story) -> Result<ScriptAction, ScriptError> {
        let text = text.trim();
        let (verb, rest) = text.split_once(' ').unwrap_or((text, ""));
        let verb = verb.to_lowercase();
        let rest = rest.trim();
        match verb.as_str() {
            "say" | "speak" if rest.is_empty() => Err(ScriptError::new(
                format!("`{verb}` needs something after it"),
                "write `say Hello` or `speak hello.wav`",
            )),
            "say" => Ok(ScriptAction::Say(rest.to_owned())),
            "speak" => Ok(ScriptAction::Speak(rest.trim_matches('"').to_owned())),
            "knock" => Ok(ScriptAction::Knock),
            "drink" => Ok(ScriptAction::Gesture(Act::new(ActName::Drink))),
            "direct" => parse_dial_turn(&rest.to_lowercase(), story).map(ScriptAction::Gesture),
            _ => parse_with_names(&verb, &rest.to_lowercase(), story),
        }
    }
}

/// Reads an action after whose verb only names may stand.
fn parse_with_names(verb: &str, rest: &str, story: &Story) -> Result<ScriptAction, ScriptError> {
    let words = rest.split_whitespace();
    let mut names = NameReader { verb, words, story };
    let action = match verb {
        "nod" => ScriptAction::Gesture(Act::new(ActName::Agree)),
        "shake" => ScriptAction::Gesture(Act::new(ActName::Disagree)),
        "wave" => ScriptAction::Gesture(Act::new(ActName::Greet)),
        "point" => {
            let thing = names.read("a thing", Entity::thing)?;
            ScriptAction::Gesture(Act::new(ActName::ReferTo).about(story.topic_of(thing)))
        }
        "go" => ScriptAction::Go(names.read("a place or a character", Some)?),
        "look" => ScriptAction::Look(names.read("a thing or a character", Some)?),
        "hug" => ScriptAction::Touch(ActName::Hug, names.character()?),
        "comfort" => ScriptAction::Touch(ActName::Comfort, names.character()?),
        "kiss" => ScriptAction::Touch(ActName::Kiss, names.character()?),
        "shove" => ScriptAction::Touch(ActName::Inappropriate, names.character()?),
        "take" => ScriptAction::Take(names.prop()?),
        "put" => ScriptAction::Put(names.prop()?, names.place()?),
        "give" => ScriptAction::Give(names.prop()?, names.character()?),
        "throw" => ScriptAction::Throw(names.prop()?, names.place()?),
        _ => {
            let message = format!("`{verb}` is not something a visitor can do");
            return Err(ScriptError::unknown(message, verb, VERBS.into_iter()));
        }
    };
    match names.next_word() {
        Some(extra) if !extra.starts_with('#') => Err(ScriptError::new(
            format!("`{extra}` is one word too many"),
            "join the words of a name with `_`",
        )),
        _ => Ok(action),
    }
}

/// Reads the names that follow a verb.
struct NameReader<'a> {
    verb: &'a str,
    words: SplitWhitespace<'a>,
    story: &'a Story,
}

impl<'a> NameReader<'a> {
    fn next_word(&mut self) -> Option<&'a str> {
        self.words.find(|word| !FILLER_WORDS.contains(word))
    }

    /// The next name, which must be one that `accept` takes. `kind` describes those.
    fn read<T>(
        &mut self,
        kind: &str,
        accept: impl Fn(Entity) -> Option<T>,
    ) -> Result<T, ScriptError> {
        let story = self.story;
        let name = self.next_word().unwrap_or_default();
        if let Some(found) = story.find(name).and_then(&accept) {
            return Ok(found);
        }
        let message = if name.is_empty() {
            format!("`{}` needs {kind}", self.verb)
        } else {
            format!("`{name}` is not {kind} in this story")
        };
        let acceptable = story.entities().filter(|entity| accept(*entity).is_some());
        let known = acceptable.map(|entity| story.name_of(entity));
        Err(ScriptError::unknown(message, name, known))
    }

    fn character(&mut self) -> Result<CharacterId, ScriptError> {
        self.read("a character", Entity::character)
    }

    fn prop(&mut self) -> Result<ThingId, ScriptError> {
        let story = self.story;
        let as_prop = |entity: Entity| entity.thing().filter(|id| story.is_portable(*id));
        self.read("a thing to pick up", as_prop)
    }

    fn place(&mut self) -> Result<ThingId, ScriptError> {
        let story = self.story;
        let as_place = |entity: Entity| entity.thing().filter(|id| !story.is_portable(*id));
        self.read("a place", as_place)
    }
}

/// Reads `rain up`, `rain down` or `rain 0.4`.
fn parse_dial_turn(text: &str, story: &Story) -> Result<Act, ScriptError> {
    let (dial, to) = text.split_once(' ').unwrap_or((text, "up"));
    let to = to.trim();
    if story.dials.iter().all(|known| known.name != dial) {
        let message = format!("`{dial}` is not a dial of this story");
        let known = story.dials.iter().map(|dial| dial.name.as_str());
        return Err(ScriptError::unknown(message, dial, known));
    }
    if Dial::parse_level(to).is_none() {
        return Err(ScriptError::new(
            format!("a dial cannot be turned to `{to}`"),
            "write `up`, `down`, or a number from 0 to 1",
        ));
    }
    Ok(Act::direct(dial, to))
}
