//! A session, and a short way to do each thing that the tests do to one.

use std::sync::{Arc, LazyLock};

use nightcap_drama::{Act, ActName, Options, Utterance};
use nightcap_playable::names::Names;
use nightcap_playable::story::PlayableStory;
use nightcap_setup::home::Home;

use crate::session::{
    Choice, Control, Effect, Hallway, Input, Levels, Medium, Phase, Preferences, Presence, Reading,
    Session, SoundOrder, Steering, Venue,
};

const FRAME_SECONDS: f32 = 0.1;
/// Longer than any hold or ending.
const MOST_WAIT_SECONDS: f32 = 300.0;

/// Its only role is the guest.
pub static EVENING: LazyLock<Arc<PlayableStory>> = LazyLock::new(|| open("evening"));
/// It has all three roles, and dials.
pub static INQUIRY: LazyLock<Arc<PlayableStory>> = LazyLock::new(|| open("inquiry"));

fn open(story: &str) -> Arc<PlayableStory> {
    let empty = tempfile::tempdir().unwrap();
    let home = Home::at(empty.path().into());
    PlayableStory::open(story, &home).unwrap().into()
}

pub struct Harness {
    pub session: Session,
    /// All that the session has asked for, since a test last cleared this.
    pub effects: Vec<Effect>,
}

impl Harness {
    pub fn new(stories: &[&Arc<PlayableStory>], preferences: Preferences) -> Harness {
        let stories = stories.iter().copied().cloned().collect();
        Harness {
            session: Session::new(stories, &Options::default(), preferences).unwrap(),
            effects: Vec::new(),
        }
    }

    /// At home, at the start of the evening.
    pub fn in_story(medium: Medium) -> Harness {
        Harness::new(&[&EVENING], Preferences::usual(medium))
    }

    /// At a kiosk, before the first question.
    pub fn in_hallway(medium: Medium) -> Harness {
        let venue = Venue {
            slot_minutes: 10.0,
            keeps_sound: true,
            ..Venue::default()
        };
        let preferences = Preferences {
            venue: Some(venue),
            ..Preferences::usual(medium)
        };
        let mut harness = Harness::new(&[&EVENING], preferences);
        harness.welcome(Options::default());
        harness
    }

    pub fn send(&mut self, input: Input) {
        for effect in self.session.step(input) {
            if let Effect::Fail(error) = effect {
                panic!("{error:#}");
            }
            self.effects.push(effect);
        }
    }

    pub fn control(&mut self, control: Control) {
        self.send(Input::Control(control));
    }

    pub fn welcome(&mut self, options: Options) {
        let names = Names {
            list: ["Ada", "Sam"].map(String::from).into(),
            takes_any: false,
        };
        self.control(Control::Welcome(options, names));
    }

    pub fn lift_headset(&mut self) {
        self.send(Input::Presence(Presence::Absent));
    }

    pub fn frame(&mut self) {
        self.send(Input::Frame {
            seconds: FRAME_SECONDS,
            steering: Steering::Visitor,
        });
    }

    pub fn wait(&mut self, seconds: f32) {
        for _ in 0..(seconds / FRAME_SECONDS).round() as u32 {
            self.frame();
        }
    }

    #[track_caller]
    pub fn wait_until(&mut self, is_reached: impl Fn(&Session) -> bool) {
        for _ in 0..(MOST_WAIT_SECONDS / FRAME_SECONDS) as u32 {
            if is_reached(&self.session) {
                return;
            }
            self.frame();
        }
        panic!("it never happened");
    }

    /// What the reader would make of typed words that mean these acts, if it were asked now.
    pub fn reading(&self, text: &str, acts: &[ActName]) -> Reading {
        let acts = acts.iter().cloned().map(Act::new).collect();
        Reading {
            utterance: Utterance::of(text, acts).into(),
            sounded: None,
            epoch: self.session.situation().epoch,
        }
    }

    /// Words that mean these acts are understood, and a frame passes.
    pub fn say(&mut self, text: &str, acts: &[ActName]) {
        self.send(Input::Understood(self.reading(text, acts)));
        self.frame();
    }

    /// Presses the button with this label, and a frame passes.
    #[track_caller]
    pub fn press(&mut self, label: &str) {
        let labels = self.labels();
        let Some(index) = labels.iter().position(|own| *own == label) else {
            panic!("`{label}` is not among {labels:?}");
        };
        self.send(Input::Picked(index));
        self.frame();
    }

    pub fn labels(&self) -> Vec<&str> {
        self.session.menu().iter().map(Choice::label).collect()
    }

    #[track_caller]
    pub fn hallway(&self) -> &Hallway {
        match self.session.phase() {
            Phase::Hallway(hallway) => hallway,
            _ => panic!("the visitor is not in the hallway"),
        }
    }

    pub fn story_seconds(&self) -> f32 {
        self.session.visit().now().seconds()
    }

    pub fn has_effect(&self, fits: impl Fn(&Effect) -> bool) -> bool {
        self.effects.iter().any(fits)
    }

    /// The texts that the reader has been given.
    pub fn texts_read(&self) -> Vec<&str> {
        self.all(|effect| match effect {
            Effect::Read(text) => Some(text.as_str()),
            _ => None,
        })
    }

    pub fn printed(&self) -> Vec<&str> {
        self.all(|effect| match effect {
            Effect::Print(text) => Some(text.as_str()),
            _ => None,
        })
    }

    /// As of the latest frame.
    pub fn is_microphone_muted(&self) -> bool {
        let mut all = self.all(|effect| match effect {
            Effect::MuteMicrophone(is_muted) => Some(*is_muted),
            _ => None,
        });
        all.pop().unwrap()
    }

    /// As of the latest frame.
    pub fn levels(&self) -> Levels {
        let mut all = self.all(|effect| match effect {
            Effect::Sound(SoundOrder::SetLevels(levels)) => Some(*levels),
            _ => None,
        });
        all.pop().unwrap()
    }

    fn all<'a, T>(&'a self, pick: impl Fn(&'a Effect) -> Option<T>) -> Vec<T> {
        self.effects.iter().filter_map(pick).collect()
    }
}
