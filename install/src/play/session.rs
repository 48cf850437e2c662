//! The live program between its devices and a story: it keeps the story in step with the clock, and
//! outlasts one visitor after another.

use std::collections::{BTreeMap, VecDeque};
use std::sync::Arc;
use std::sync::mpsc::{self, Receiver};
use std::time::{Duration, Instant};

use anyhow::Result;
use nightcap_audio::Output;
use nightcap_drama::{Act, Deed, Happening, Options, Perception, Verdict, Visit, Voice};
use nightcap_speech::Heard;

use super::care::Carer;
use super::ears::{Ears, Setting};
use super::hallway::{Hallway, Step};
use super::health::{Device, Health, Note, Notes};
use super::menu::{self, Choice, Motion, Pick};
use super::reader::{Reader, Situation, Understood};
use super::sound::{self, Soundtrack};
use super::speakers::Levels;
use super::telling::Telling;
use crate::cli::Engine;
use crate::commands::too_long;
use crate::home::Home;
use crate::names::Names;
use crate::production::Production;

const NOTICE: Duration = Duration::from_secs(7);
/// A longer gap between frames is a machine that slept, and is not played.
const LONGEST_FRAME_SECONDS: f32 = 3.0;
pub const COMMANDS: &str = "/knock, /go PLACE, /look THING, /hug NAME, /comfort NAME, /kiss NAME, /take THING, \
    /put THING PLACE, /give THING NAME, /throw THING PLACE, /point THING, /shove NAME, \
    /drink, /nod, /shake, /wave, /direct DIAL up|down, /quit";

/// How this station is set up, and what its visitor needs.
#[derive(Clone)]
pub struct Preferences {
    pub engine: Option<Engine>,
    pub has_microphone: bool,
    pub is_push_to_talk: bool,
    pub is_in_headset: bool,
    pub is_seated: bool,
    pub is_space_small: bool,
    pub shows_captions: bool,
    pub caption_size: f32,
    pub output: Output,
    pub volume: f32,
    /// What only a kiosk has.
    pub venue: Option<Venue>,
}

#[derive(Clone)]
pub struct Venue {
    pub slot_minutes: f32,
    /// On content and privacy, shown between visits.
    pub notice: String,
    pub shows_words: bool,
    pub keeps_sound: bool,
}

pub enum Phase {
    /// The story plays to nobody, in silence.
    Attract,
    Hallway(Box<Hallway>),
    Story,
}

/// Changes whenever the picture must be made anew.
#[derive(Clone, Copy, Default, PartialEq)]
pub struct Staging {
    /// Which story of the bill.
    pub chosen: usize,
    pub tellings: u64,
    pub visitors: u64,
}

/// What the visitor has asked for, until someone sees to it.
#[derive(Default)]
pub struct Wishes {
    pub to_begin: bool,
    pub to_leave: bool,
    /// The window was closed, or the runtime ended the program.
    pub to_quit: bool,
    pub motion: Option<Motion>,
}

pub struct Session {
    pub bill: Vec<Arc<Production>>,
    pub telling: Telling,
    pub phase: Phase,
    pub staging: Staging,
    pub preferences: Preferences,
    pub menu: Vec<Choice>,
    pub wishes: Wishes,
    pub typed: String,
    pub is_paused: bool,
    /// The headset is off, or the window has been left alone.
    pub is_absent: bool,
    pub is_talk_held: bool,
    /// How long the last frame took, and for how long nothing has been said or pressed.
    pub seconds: f32,
    pub idle: f32,
    /// Each frame counts as this many seconds, whatever the clock says.
    pub haste: Option<f32>,
    pub notes: Notes,
    pub health: BTreeMap<Device, Health>,
    /// Notices that are new since the last advance.
    pub news: Vec<String>,
    /// Each notice on show, and when it goes. A broken story's stays until it is mended.
    pub notices: VecDeque<(String, Option<Instant>)>,
    pub ears: Option<Ears>,
    soundtrack: Soundtrack,
    inbox: Receiver<Note>,
    last_frame: Option<Instant>,
    was_rooted: bool,
    is_wrapping_up: bool,
    carer: Carer,
    was_held: bool,
    reader: Reader,
    understood: Receiver<Understood>,
    /// See [`Situation::epoch`].
    epoch: u64,
    is_visitor_talking: bool,
}

impl Session {
    /// It starts with the first story of the bill.
    pub fn new(
        bill: Vec<Arc<Production>>,
        options: &Options,
        preferences: Preferences,
        home: &Home,
    ) -> Result<Session> {
        let ((send, inbox), (send_tap, taps), production) =
            (mpsc::channel(), mpsc::channel(), bill[0].clone());
        let (notes, telling) = (Notes(send), Telling::new(production.clone(), options)?);
        let (reader, understood) = Reader::start(Situation {
            production: production.clone(),
            context: telling.visit().context(),
            epoch: 0,
        });
        let carer = Carer::new(production.care.clone());
        let setting = Setting {
            reader: reader.clone(),
            engine: preferences.engine,
            production,
            home: home.clone(),
            notes: notes.clone(),
            taps,
        };
        Ok(Session {
            menu: menu::during(
                telling.visit(),
                &telling.production.phrases,
                preferences.is_in_headset,
            ),
            soundtrack: Soundtrack::start(notes.clone(), send_tap),
            ears: preferences.has_microphone.then(|| Ears::start(setting)),
            bill,
            telling,
            phase: Phase::Story,
            staging: Staging::default(),
            preferences,
            wishes: Wishes::default(),
            typed: String::new(),
            is_paused: false,
            is_absent: false,
            is_talk_held: false,
            seconds: 0.0,
            idle: 0.0,
            haste: None,
            notes,
            health: BTreeMap::new(),
            news: Vec::new(),
            notices: VecDeque::new(),
            inbox,
            last_frame: None,
            was_rooted: false,
            is_wrapping_up: false,
            carer,
            was_held: false,
            reader,
            understood,
            epoch: 0,
            is_visitor_talking: false,
        })
    }

    pub fn visit(&self) -> &Visit {
        self.telling.visit()
    }

    fn begin(&mut self, chosen: usize, options: &Options) -> Result<()> {
        let production = self.bill[chosen].clone();
        if chosen != self.staging.chosen {
            self.ears
                .iter()
                .for_each(|ears| ears.attune(production.clone()));
        }
        let slot = self
            .preferences
            .venue
            .as_ref()
            .map(|venue| production.minutes_in(venue.slot_minutes));
        self.telling = Telling::new(
            production,
            &Options {
                minutes: slot.or(options.minutes),
                ..options.clone()
            },
        )?;
        self.staging = Staging {
            chosen,
            tellings: self.staging.tellings + 1,
            ..self.staging
        };
        self.soundtrack.start_afresh();
        self.was_rooted = false;
        self.is_wrapping_up = false;
        Ok(())
    }

    /// Changes to an edited story, and plays it up to this moment.
    pub fn replay_with(&mut self, production: Arc<Production>) -> Result<()> {
        self.telling.replay(production.clone())?;
        // Whatever names a line or a prompt of the old story is of no more use.
        self.soundtrack.start_afresh();
        self.epoch += 1;
        self.brief_reader();
        self.ears
            .iter()
            .for_each(|ears| ears.attune(production.clone()));
        self.bill = vec![production];
        Ok(())
    }

    fn forget_visitor(&mut self) {
        self.epoch += 1;
        self.carer.forget_visitor();
        self.staging.visitors += 1;
        (self.is_paused, self.idle, self.typed) = (false, 0.0, String::new());
        self.wishes = Wishes {
            to_quit: self.wishes.to_quit,
            ..Wishes::default()
        };
        self.ears
            .iter()
            .for_each(|ears| drop((ears.change_tape(false), ears.heard.try_iter().count())));
    }

    /// The story that is on stage stays there, since another would take a moment to load.
    pub fn attract(&mut self, options: &Options) -> Result<()> {
        self.forget_visitor();
        (self.phase, self.menu) = (Phase::Attract, vec![Choice::new("Begin", Pick::Begin)]);
        self.begin(self.staging.chosen, options)
    }

    pub fn welcome(&mut self, options: Options, names: Names) -> Result<()> {
        self.forget_visitor();
        let hallway = Hallway::new(&self.bill, options, names, self.preferences.is_in_headset);
        self.begin(hallway.chosen, &hallway.options)?;
        (self.menu, self.phase) = (hallway.menu(), Phase::Hallway(hallway.into()));
        Ok(())
    }

    pub fn is_playing(&self) -> bool {
        matches!(self.phase, Phase::Story) && !self.is_paused && !self.is_absent
    }

    /// Sends the story to the ending that it has earned so far.
    pub fn wrap_up(&mut self) {
        self.is_wrapping_up = matches!(self.phase, Phase::Story);
        self.perceive(Perception::WrapUp);
    }

    /// Whether the story has been told to wrap up, and is on its way to its ending.
    pub fn is_wrapping_up(&self) -> bool {
        self.is_wrapping_up && self.visit().ending().is_none()
    }

    /// Until the story's planned end, or until the end of its ending once it is wrapping up.
    pub fn seconds_left(&self) -> f32 {
        let visit = self.visit();
        let planned = (visit.length().seconds() - visit.now().seconds()).max(0.0);
        visit
            .ending_seconds_left()
            .filter(|_| self.is_wrapping_up)
            .unwrap_or(planned)
    }

    /// How many times distress was raised since the last call, in any phase.
    pub fn take_distress_count(&mut self) -> u32 {
        self.carer.take_alarms()
    }

    /// Whether the play is holding for a visitor in distress.
    pub fn is_held(&self) -> bool {
        self.visit().is_held() || self.carer.is_worried()
    }

    /// Staff let a play that is holding go on.
    pub fn release_hold(&mut self) {
        self.carer.release();
        self.perceive(Perception::Released);
    }

    /// What the plain voice last said, while that matters.
    pub fn plain_words(&self) -> Option<&str> {
        self.carer.words(self.is_held())
    }

    /// Whether words go to a story, and not to the hallway or the ending card.
    fn is_in_story(&self) -> bool {
        matches!(self.phase, Phase::Story) && self.visit().ending().is_none()
    }

    /// Whether the menu is shown without being asked for.
    pub fn offers_menu(&self) -> bool {
        !matches!(self.phase, Phase::Story)
            || self.is_held()
            || (self.telling.is_struggling && self.is_in_story())
    }

    /// What the visitor's body does. Before the story only a knock counts, and it starts the story.
    pub fn perceive(&mut self, perception: Perception) {
        match (&mut self.phase, &perception) {
            (Phase::Hallway(hallway), Perception::Did(act)) if act.act == "knock" => {
                hallway.leave()
            }
            (Phase::Hallway(_), Perception::Head { .. }) | (Phase::Story, _) => {}
            _ => return,
        }
        self.telling.perceive(perception);
    }

    /// A nod means yes after a question or in a lull. While someone talks, it only means "go on".
    pub fn gesture(&mut self, act: Act) {
        let is_listening = self
            .visit()
            .stage()
            .bodies
            .iter()
            .any(|body| body.speech.is_some())
            && self.visit().expected_acts().is_empty();
        if !(is_listening && ["agree", "disagree"].contains(&act.act.as_str())) {
            self.perceive(Perception::Did(act));
        }
    }

    pub fn pick(&mut self, index: usize) {
        let Some(Choice { label, pick }) = self.menu.get(index).cloned() else {
            return;
        };
        match (pick, &mut self.phase) {
            (Pick::Say, _) => self.say(&label),
            (Pick::Do(act), _) => self.perceive(Perception::Did(act)),
            (Pick::Move(motion), _) => self.wishes.motion = Some(motion),
            (Pick::Begin, _) => self.wishes.to_begin = true,
            (Pick::Leave, _) => self.wishes.to_leave = true,
            (Pick::Answer(answer), Phase::Hallway(hallway)) => hallway.answer(answer),
            (Pick::Answer(_), _) => {}
        }
    }

    /// Words that were typed or picked. They take effect once they have been understood.
    pub fn say(&mut self, text: &str) {
        self.brief_reader();
        self.reader.read(text.to_owned(), None);
    }

    fn brief_reader(&self) {
        let context = if self.is_in_story() {
            self.visit().context()
        } else {
            self.carer.context()
        };
        self.reader.follow(Situation {
            production: self.telling.production.clone(),
            context,
            epoch: self.epoch,
        });
    }

    fn take_words(&mut self, words: Understood) {
        self.idle = 0.0;
        self.is_visitor_talking &= words.spoken.is_none();
        if words.epoch != self.epoch {
            // An alarm is never lost, whoever wears the headset now.
            self.carer.count_missed(&words.utterance);
            return self.perceive(Perception::Voice(Voice::Silent));
        }
        if self.is_in_story() {
            return self.perceive(words.into_perception());
        }
        let is_visitors =
            !matches!(self.phase, Phase::Attract) && !self.carer.takes(&words.utterance);
        if let (true, Phase::Hallway(hallway)) = (is_visitors, &mut self.phase) {
            hallway.hear(&words.utterance);
        }
    }

    /// Edits the line being typed. A question waits while there is one.
    pub fn edit(&mut self, change: impl FnOnce(&mut String)) {
        change(&mut self.typed);
        self.perceive(Perception::Typing(!self.typed.is_empty()));
    }

    pub fn erase(&mut self) {
        self.edit(|typed| typed.truncate(typed.floor_char_boundary(typed.len().saturating_sub(1))));
    }

    /// Says the line that was typed, or does it if it starts with a slash.
    pub fn enter(&mut self) {
        let line = std::mem::take(&mut self.typed);
        self.perceive(Perception::Typing(false));
        match (too_long(&line), line.trim().strip_prefix('/')) {
            (Some(refusal), _) => self.notes.tell(refusal),
            (_, None) if line.trim().is_empty() => {}
            (_, None) => self.say(line.trim()),
            (_, Some("quit" | "exit")) => self.wishes.to_leave = true,
            (_, Some("help" | "")) => self.notes.tell(COMMANDS),
            (_, Some(command)) => match Deed::parse(command, &self.telling.production.story) {
                Ok(Deed::Say(words)) => self.say(&words),
                Ok(Deed::Speak(_)) => self.notes.tell("`speak` is for scripts. Talk, or type."),
                Ok(Deed::Knock) if self.preferences.is_in_headset => {
                    self.perceive(Perception::Did(Act::new("knock")))
                }
                Ok(Deed::Gesture(act)) => self.perceive(Perception::Did(act)),
                Ok(_) if self.preferences.is_in_headset => self
                    .notes
                    .tell("In the headset the visitor does that with their own body."),
                Ok(deed) => self.telling.scripted.puppet.tell(deed),
                Err((message, help)) => self.notes.tell(format!("{message}; {help}")),
            },
        }
    }

    /// Plays the story up to the clock. `has_body` is true where the visitor moves their own head.
    pub fn advance(&mut self, has_body: bool) -> Result<()> {
        let elapsed = self
            .last_frame
            .replace(Instant::now())
            .map_or(0.0, |last| last.elapsed().as_secs_f32());
        self.seconds = self.haste.unwrap_or(elapsed.min(LONGEST_FRAME_SECONDS));
        self.idle += self.seconds;
        self.listen();
        self.follow_hallway()?;
        let (is_attracting, is_rooted) = (
            matches!(self.phase, Phase::Attract),
            self.preferences.is_seated || self.preferences.is_space_small,
        );
        if std::mem::replace(&mut self.was_rooted, is_rooted) != is_rooted {
            self.telling.perceive(Perception::Rooted(is_rooted));
        }
        let (seconds, has_body) = (
            if is_attracting || self.is_playing() {
                self.seconds
            } else {
                0.0
            },
            has_body && !is_attracting,
        );
        self.telling.advance(seconds, has_body);
        self.look_after_visitor();
        if self.is_visitor_talking && !self.telling.events.is_empty() {
            self.brief_reader();
        }
        // Someone who cannot see the room goes where they are asked.
        for event in self.telling.events.iter().filter(|_| !has_body) {
            if let Happening::Invite { place } = &event.what {
                self.telling
                    .production
                    .story
                    .find(place)
                    .into_iter()
                    .for_each(|place| self.telling.scripted.puppet.tell(Deed::Go(place)));
            }
        }
        let Preferences { output, volume, .. } = self.preferences;
        let is_paused = !is_attracting && (self.is_paused || self.is_absent);
        self.soundtrack.set(Levels {
            is_paused,
            output,
            volume,
            beds: sound::beds(self.visit()).map(|level| {
                if is_attracting || self.is_held() {
                    0.0
                } else {
                    level
                }
            }),
        });
        if !is_attracting {
            self.soundtrack.follow(&self.telling);
        }
        self.read_notes();
        Ok(())
    }

    fn look_after_visitor(&mut self) {
        let seconds = if self.is_paused || self.is_absent {
            0.0
        } else {
            self.seconds
        };
        let now = self.visit().now();
        let verdict = self.carer.advance(
            seconds,
            !self.is_visitor_talking,
            now,
            &mut self.telling.events,
        );
        self.wishes.to_leave |= verdict == Some(Verdict::Stop);
        self.carer.follow(seconds, &self.telling.events);
        let is_held = self.is_held();
        if std::mem::replace(&mut self.was_held, is_held) == is_held {
            return;
        }
        if is_held {
            self.menu = menu::while_held();
        } else if matches!(self.phase, Phase::Story) {
            self.menu = menu::during(
                self.visit(),
                &self.telling.production.phrases,
                self.preferences.is_in_headset,
            );
        }
    }

    fn follow_hallway(&mut self) -> Result<()> {
        let Phase::Hallway(hallway) = &mut self.phase else {
            return Ok(());
        };
        if self.carer.is_holding() {
            return Ok(());
        }
        hallway.wait(if self.is_paused || self.is_absent {
            0.0
        } else {
            self.seconds
        });
        let (chosen, options) = (hallway.chosen, hallway.options.clone());
        if hallway.step != Step::Done {
            self.menu = hallway.menu();
            let is_staged =
                chosen == self.staging.chosen && hallway.role() == self.telling.visit().role();
            return if is_staged {
                Ok(())
            } else {
                self.begin(
                    chosen,
                    &Options {
                        name: String::new(),
                        ..options
                    },
                )
            };
        }
        let waiting = std::mem::take(&mut self.telling.perceptions);
        self.begin(chosen, &options)?;
        (self.phase, self.telling.perceptions) = (Phase::Story, waiting);
        self.menu = menu::during(
            self.visit(),
            &self.telling.production.phrases,
            self.preferences.is_in_headset,
        );
        let keeps_sound = self
            .preferences
            .venue
            .as_ref()
            .is_some_and(|venue| venue.keeps_sound);
        self.ears
            .iter()
            .for_each(|ears| drop(ears.change_tape(keeps_sound)));
        Ok(())
    }

    fn listen(&mut self) {
        while let Ok(words) = self.understood.try_recv() {
            self.take_words(words);
        }
        let Some(ears) = &self.ears else { return };
        let is_away = self.is_paused
            || (self.is_absent && self.preferences.is_in_headset)
            || matches!(self.phase, Phase::Attract);
        ears.close(is_away || (self.preferences.is_push_to_talk && !self.is_talk_held));
        let is_in_story = self.is_in_story();
        for heard in ears.heard.try_iter() {
            match heard {
                Heard::Voice(voice) => {
                    self.is_visitor_talking = voice != Voice::Silent;
                    self.brief_reader();
                    if is_in_story {
                        self.telling.perceive(Perception::Voice(voice));
                    }
                }
                Heard::Words(words) if is_in_story => {
                    self.telling
                        .captions
                        .hear(&words, self.telling.scripted.visit.now().seconds());
                }
                Heard::Words(_) | Heard::Utterance { .. } => {}
            }
        }
    }

    /// The same trouble is told once, however often it is met.
    fn read_notes(&mut self) {
        self.news.clear();
        for note in self.inbox.try_iter() {
            let (text, is_for_visitor) = match note {
                Note::Plain(text) => (text, true),
                Note::Of(device, health) => match self.health.insert(device, health.clone()) {
                    Some(was) if was == health => continue,
                    was => (
                        health.detail,
                        self.preferences.venue.is_none()
                            && (was.is_some()
                                || !health.is_working
                                || device == Device::Microphone),
                    ),
                },
            };
            self.notices.extend(is_for_visitor.then(|| {
                (
                    text.clone(),
                    (!text.contains('\n')).then(|| Instant::now() + NOTICE),
                )
            }));
            self.news.push(text);
        }
        self.notices
            .retain(|(_, until)| until.is_none_or(|until| Instant::now() < until));
    }
}
