//! Writes events as a play that can be read.

use nightcap_drama::{Act, CareState, Entity, Event, Handover, Happening, Outcome, Story, Verb};

/// Turns a visit's events into lines of text, one at a time.
pub struct Transcript<'a> {
    /// The story that is being played, which has the names of people and things.
    pub story: &'a Story,
    /// What the visitor is called.
    pub visitor: &'a str,
    /// Whether to show times, beats and acts, as a writer wants and a visitor does not.
    pub annotated: bool,
}

/// Text with spaces for its control characters, which must not reach a terminal as commands.
pub fn printable(text: &str) -> String {
    text.replace(char::is_control, " ")
}

impl Transcript<'_> {
    /// The event's line, with no line ending. `None` for an event that the reader would not notice.
    pub fn line(&self, event: &Event) -> Option<String> {
        let in_the_play = self.in_the_play(&event.what);
        if !self.annotated {
            return in_the_play;
        }
        let text = in_the_play.or_else(|| annotation(&event.what))?;
        let text = text.trim_start_matches('\n');
        Some(format!("{:6.1}  {text}", event.t.seconds()))
    }

    /// What an audience would hear or see.
    fn in_the_play(&self, happening: &Happening) -> Option<String> {
        Some(match happening {
            Happening::Line { who, text, .. } => speech(&self.name(who), text),
            Happening::PlainLine { who, text, .. } => speech(who, text),
            Happening::Cut { id, words } => self.breaking_off(id, *words)?,
            Happening::Visitor { acts, text, .. } => self.visitors_turn(text.as_deref(), acts)?,
            Happening::Action {
                who,
                action,
                object,
                outcome: Outcome::Done,
            } => self.stage_direction(who, *action, object.as_deref())?,
            Happening::Sound { sound, .. } => format!("  (Sound: {}.)", sound.word()),
            Happening::Ending { name } => {
                let epilogue = self.story.epilogue(name).unwrap_or_default();
                format!("\nTHE END. {epilogue}")
            }
            Happening::Blocked { place } => format!("  (There is no way to {}.)", self.name(place)),
            _ => return None,
        })
    }

    fn breaking_off(&self, line_id: &str, words_heard: usize) -> Option<String> {
        let line = self.story.lines.iter().find(|line| line.id == line_id)?;
        let speaker = &self.story.character(line.speaker).name;
        let Some(last_word) = words_heard
            .checked_sub(1)
            .and_then(|index| line.words().nth(index))
        else {
            return Some(format!("  ({speaker} breaks off.)"));
        };
        let last_word = last_word.trim_end_matches([',', '.']);
        Some(format!("  ({speaker} breaks off after \"{last_word}\".)"))
    }

    /// Their words if they said any, and for a writer their acts too.
    fn visitors_turn(&self, words: Option<&str>, acts: &[Act]) -> Option<String> {
        let said = words.map(|words| speech(self.visitor, &printable(words)));
        if !self.annotated {
            return said;
        }
        let acts: Vec<String> = acts.iter().map(Act::to_string).collect();
        let said = said.unwrap_or_default();
        Some(format!("{said}  [{}]", acts.join(", ")))
    }

    fn stage_direction(&self, who: &str, verb: Verb, object: Option<&str>) -> Option<String> {
        let who = self.name(who);
        let does = present_tense(verb)?;
        Some(match object {
            Some(object) => format!("  ({who} {does} {}.)", self.name(object)),
            None => format!("  ({who} {does}.)"),
        })
    }

    /// What prose calls the character, thing or place with this ID.
    fn name(&self, id: &str) -> String {
        match self.story.find(id) {
            Some(Entity::Character(character)) => self.story.character(character).name.clone(),
            _ if id == "visitor" => "you".into(),
            _ => format!("the {}", id.replace('_', " ")),
        }
    }
}

fn speech(speaker: &str, words: &str) -> String {
    format!("{}: {words}", speaker.to_uppercase())
}

/// What only a writer is shown.
fn annotation(happening: &Happening) -> Option<String> {
    if let Happening::Beat {
        name,
        tension,
        target,
        scene,
    } = happening
    {
        let kind = if *scene { "scene" } else { "beat" };
        return Some(format!(
            "== {kind} {name}: tension {tension:.0}, arc {target:.0}"
        ));
    }
    Some(format!("  [{}]", margin_note(happening)?))
}

fn margin_note(happening: &Happening) -> Option<String> {
    Some(match happening {
        Happening::Action {
            who,
            action,
            object,
            outcome: Outcome::Failed,
        } => {
            let object = object.as_deref().unwrap_or_default();
            format!("{who} failed to {} {object}", action.word())
        }
        Happening::BeatEnd {
            name,
            outcome: Outcome::Failed,
            ..
        } => format!("{name} aborted"),
        Happening::Light { mood, focus } => cue("light", mood.word(), focus.as_deref()),
        Happening::Camera { shot, focus } => cue("camera", shot.word(), focus.as_deref()),
        Happening::Moment { text, .. } => format!("moment: {text}"),
        Happening::PlotRepaired { because, plan } if plan.is_empty() => {
            format!("no plot is left: {because}")
        }
        Happening::PlotRepaired { because, plan } => {
            format!("plot repaired: {because}; now {}", plan.join(", "))
        }
        Happening::Directive { who, name, how } => {
            format!("{who} takes up {name}, {}", handover_phrase(*how))
        }
        Happening::GaveUp { who, goal, because } => format!("{who} gives up {goal}: {because}"),
        Happening::Weighed {
            map, chose, rounds, ..
        } => format!("{map} chose {chose} in {rounds} rounds"),
        Happening::Care { state } => match state {
            CareState::Raised => "care raised".into(),
            CareState::Cleared => "care cleared".into(),
        },
        Happening::TakenBack { since } => {
            format!("the answer at {:.1} is taken back", since.seconds())
        }
        Happening::Fault { because } => format!("fault: {because}"),
        _ => return None,
    })
}

fn cue(kind: &str, setting: &str, focus: Option<&str>) -> String {
    match focus {
        Some(focus) => format!("{kind} {setting} on {focus}"),
        None => format!("{kind} {setting}"),
    }
}

fn handover_phrase(handover: Handover) -> &'static str {
    match handover {
        Handover::AtOnce => "at once",
        Handover::Merged => "alongside",
        Handover::FinishedFirst => "after finishing",
        Handover::BrokeOff => "breaking off",
    }
}

/// `None` for an action that is too slight to mention.
fn present_tense(verb: Verb) -> Option<&'static str> {
    Some(match verb {
        Verb::Turn => return None,
        Verb::Go => "goes to",
        Verb::Block => "steps in front of",
        Verb::StepBack => "steps back",
        Verb::Take => "picks up",
        Verb::Put => "puts down",
        Verb::Give => "hands over",
        Verb::Open => "opens",
        Verb::Close => "closes",
        Verb::Pour => "fills",
        Verb::Drink => "drinks",
        Verb::Sit => "sits on",
        Verb::Stand => "stands up",
        Verb::Hug => "hugs",
        Verb::Comfort => "puts a hand out to",
    })
}

#[cfg(test)]
mod tests {
    use std::sync::{Arc, LazyLock};

    use nightcap_drama::Time;
    use nightcap_library::StoryFiles;

    use super::*;
    use crate::compiling::compile;

    static STORY: LazyLock<Arc<Story>> =
        LazyLock::new(|| compile(&StoryFiles::open("evening").unwrap()).unwrap());

    /// The visitor's line and the writer's, with "-" for none.
    fn lines(what: Happening) -> [String; 2] {
        let event = Event {
            t: Time::from_seconds(2.0),
            what,
        };
        [false, true].map(|annotated| {
            let transcript = Transcript {
                story: &STORY,
                visitor: "Sam",
                annotated,
            };
            transcript.line(&event).unwrap_or("-".into())
        })
    }

    fn action(action: Verb, outcome: Outcome) -> Happening {
        Happening::Action {
            who: "grace".into(),
            action,
            object: Some("front_door".into()),
            outcome,
        }
    }

    #[test]
    fn only_a_writer_is_shown_times_and_failures() {
        assert_eq!(
            lines(action(Verb::Open, Outcome::Done)),
            [
                "  (Grace opens the front door.)",
                "   2.0    (Grace opens the front door.)"
            ]
        );
        assert_eq!(
            lines(action(Verb::Open, Outcome::Failed)),
            ["-", "   2.0    [grace failed to open front_door]"]
        );
    }

    #[test]
    fn nobody_is_shown_a_turn() {
        assert_eq!(lines(action(Verb::Turn, Outcome::Done)), ["-", "-"]);
    }

    #[test]
    fn a_visitors_words_lose_their_control_characters() {
        let turn = |text: Option<&str>| Happening::Visitor {
            acts: Vec::new(),
            text: text.map(String::from),
            answered_by: None,
        };
        assert_eq!(
            lines(turn(Some("a\u{1b}b"))),
            ["SAM: a b", "   2.0  SAM: a b  []"]
        );
        assert_eq!(lines(turn(None)), ["-", "   2.0    []"]);
    }

    #[test]
    fn a_line_cut_before_its_first_word_names_no_word() {
        let id = &STORY.lines[0].id;
        let cut = |words| {
            let [line, _] = lines(Happening::Cut {
                id: id.clone(),
                words,
            });
            line
        };
        assert!(cut(0).ends_with(" breaks off.)"));
        assert!(cut(1).contains(" breaks off after \""));
    }
}
