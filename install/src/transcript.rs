//! Writes events as a play that can be read.

use nightcap_drama::{CareState, Entity, Event, Handover, Happening, Outcome, Story, Verb};

pub struct Transcript<'a> {
    pub story: &'a Story,
    /// What the visitor is called.
    pub visitor: &'a str,
    /// Whether to show times, beats and acts, as a writer wants and a visitor does not.
    pub annotated: bool,
}

/// Control characters in a visitor's words must not reach a terminal as commands.
pub fn printable(text: &str) -> String {
    text.chars()
        .map(|c| if c.is_control() { ' ' } else { c })
        .collect()
}

impl Transcript<'_> {
    fn name(&self, id: &str) -> String {
        match self.story.find(id) {
            Some(Entity::Character(id)) => self.story.character(id).name.clone(),
            _ if id == "visitor" => "you".into(),
            _ => format!("the {}", id.replace('_', " ")),
        }
    }

    /// `None` for an event that an audience would not notice.
    pub fn line(&self, event: &Event) -> Option<String> {
        let text = match &event.what {
            Happening::Line { who, text, .. } => {
                format!("{}: {text}", self.name(who).to_uppercase())
            }
            Happening::PlainLine { who, text, .. } => format!("{}: {text}", who.to_uppercase()),
            Happening::Cut { id, words } => {
                let line = self.story.lines.iter().find(|line| line.id == *id)?;
                let last = words.checked_sub(1).and_then(|at| line.words().nth(at));
                let after = last.map_or(String::new(), |word| {
                    format!(" after \"{}\"", word.trim_end_matches([',', '.']))
                });
                format!(
                    "  ({} breaks off{after}.)",
                    self.story.character(line.speaker).name
                )
            }
            Happening::Visitor { acts, text, .. } => {
                let acts = acts
                    .iter()
                    .map(ToString::to_string)
                    .collect::<Vec<_>>()
                    .join(", ");
                match (text, self.annotated) {
                    (Some(text), true) => {
                        format!(
                            "{}: {}  [{acts}]",
                            self.visitor.to_uppercase(),
                            printable(text)
                        )
                    }
                    (Some(text), false) => {
                        format!("{}: {}", self.visitor.to_uppercase(), printable(text))
                    }
                    (None, true) => format!("  [{acts}]"),
                    (None, false) => return None,
                }
            }
            Happening::Action {
                who,
                action,
                object,
                outcome: Outcome::Done,
            } => {
                let object = object
                    .as_deref()
                    .map_or(String::new(), |object| format!(" {}", self.name(object)));
                format!("  ({} {}{object}.)", self.name(who), phrase(*action)?)
            }
            Happening::Sound { sound, .. } => format!("  (Sound: {}.)", sound.word()),
            Happening::Ending { name } => {
                format!(
                    "\nTHE END. {}",
                    self.story.epilogue(name).unwrap_or_default()
                )
            }
            Happening::Blocked { place } => format!("  (There is no way to {}.)", self.name(place)),
            _ if !self.annotated => return None,
            Happening::Action {
                who,
                action,
                object,
                ..
            } => {
                format!(
                    "  [{who} failed to {} {}]",
                    action.word(),
                    object.as_deref().unwrap_or_default()
                )
            }
            Happening::Beat {
                name,
                tension,
                target,
                scene,
            } => {
                format!(
                    "== {} {name}: tension {tension:.0}, arc {target:.0}",
                    if *scene { "scene" } else { "beat" }
                )
            }
            Happening::BeatEnd {
                name,
                outcome: Outcome::Failed,
                ..
            } => format!("  [{name} aborted]"),
            Happening::Light { mood, focus } => format!("  [light {}{}]", mood.word(), on(focus)),
            Happening::Camera { shot, focus } => format!("  [camera {}{}]", shot.word(), on(focus)),
            Happening::Moment { text, .. } => format!("  [moment: {text}]"),
            Happening::PlotRepaired { because, plan } if plan.is_empty() => {
                format!("  [no plot is left: {because}]")
            }
            Happening::PlotRepaired { because, plan } => {
                format!("  [plot repaired: {because}; now {}]", plan.join(", "))
            }
            Happening::Directive { who, name, how } => {
                let how = match how {
                    Handover::AtOnce => "at once",
                    Handover::Merged => "alongside",
                    Handover::FinishedFirst => "after finishing",
                    Handover::BrokeOff => "breaking off",
                };
                format!("  [{who} takes up {name}, {how}]")
            }
            Happening::GaveUp { who, goal, because } => {
                format!("  [{who} gives up {goal}: {because}]")
            }
            Happening::Weighed {
                map, chose, rounds, ..
            } => {
                format!("  [{map} chose {chose} in {rounds} rounds]")
            }
            Happening::Care {
                state: CareState::Raised,
            } => "  [care raised]".into(),
            Happening::Care {
                state: CareState::Cleared,
            } => "  [care cleared]".into(),
            Happening::TakenBack { since } => {
                format!("  [the answer at {:.1} is taken back]", since.seconds())
            }
            Happening::Fault { because } => format!("  [fault: {because}]"),
            _ => return None,
        };
        Some(if self.annotated {
            format!(
                "{:6.1}  {}",
                event.t.seconds(),
                text.trim_start_matches('\n')
            )
        } else {
            text
        })
    }
}

fn on(focus: &Option<String>) -> String {
    focus
        .as_ref()
        .map_or(String::new(), |focus| format!(" on {focus}"))
}

fn phrase(verb: Verb) -> Option<&'static str> {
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
