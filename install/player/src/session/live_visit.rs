//! One visit, kept in step with a clock. All that is known of its visitor is here, and goes with it.

use std::collections::BTreeMap;
use std::sync::Arc;

use anyhow::Result;
use nightcap_drama::{
    Event, Happening, LineId, Options, Perception, STEP_SECONDS, ScriptAction, Time, Timing, Visit,
};
use nightcap_playable::ending_card::EndingCard;
use nightcap_playable::scripted::Scripted;
use nightcap_playable::story::PlayableStory;
use nightcap_playable::takes::Take;
use nightcap_xr::Moment;

/// After this many misunderstandings in a row, phrases are offered.
const MOST_MISSES: usize = 3;
/// A line that starts later than this after the visitor's words is no reply to them.
const LATEST_REPLY_SECONDS: f32 = 10.0;

/// Who moves the visitor's head.
#[derive(Clone, Copy, PartialEq)]
pub enum Steering {
    /// They do, with a headset or a mouse.
    Visitor,
    /// They cannot see the room, so a puppet walks for them and goes where it is invited.
    Puppet,
}

/// A line that was recorded with this visitor's name in it.
pub struct NamedTake {
    /// When its words and phonemes sound.
    pub take: Take,
    /// The recording, as Ogg Opus.
    pub bytes: Arc<[u8]>,
}

/// A [`Visit`] as it is played live, with what has happened in it so far.
pub struct LiveVisit {
    playable: Arc<PlayableStory>,
    scripted: Scripted,
    /// Time of the clock that is too short for a step of the story.
    unplayed_seconds: f32,
    /// What the next step will perceive.
    waiting: Vec<Perception>,
    /// All that was perceived, if the story is in a folder and so may be edited and replayed.
    perceived: Option<Vec<(Time, Perception)>>,
    frame_events: Vec<Event>,
    ending_card: EndingCard,
    /// By each line's index.
    named_takes: BTreeMap<usize, NamedTake>,
    reply_timer: ReplyTimer,
    is_struggling: bool,
}

impl LiveVisit {
    /// The story, with its recordings and its rules.
    pub fn playable(&self) -> &Arc<PlayableStory> {
        &self.playable
    }

    /// The visit as of its latest step.
    pub fn visit(&self) -> &Visit {
        &self.scripted.visit
    }

    /// Story time in seconds. It lies between two steps.
    pub fn time(&self) -> f32 {
        self.visit().now().seconds() + self.unplayed_seconds
    }

    /// What happened in the latest frame.
    pub fn frame_events(&self) -> &[Event] {
        &self.frame_events
    }

    /// What has happened in the story since its start.
    pub fn history(&self) -> &[Event] {
        &self.ending_card.events
    }

    /// The seconds from the end of each spoken utterance to its reply.
    pub fn reply_delays(&self) -> &[f32] {
        &self.reply_timer.delays
    }

    /// For each thing that the visitor said, whether it was understood.
    pub fn utterances(&self) -> impl Iterator<Item = bool> {
        self.ending_card.utterances()
    }

    pub(crate) fn ending_card(&self) -> &EndingCard {
        &self.ending_card
    }

    /// After a command such as `/hug`, the puppet has the visitor's legs until it is done.
    pub(crate) fn is_puppet_busy(&self) -> bool {
        !self.scripted.puppet.is_idle()
    }

    /// Shows `with` what there is to animate now.
    pub(crate) fn moment(&self, with: impl FnOnce(Moment)) {
        self.playable.moment(self.visit(), self.time(), |moment| {
            with(Moment {
                lines: &|line| self.line(line),
                ..moment
            })
        });
    }

    pub(super) fn new(playable: Arc<PlayableStory>, options: &Options) -> Result<LiveVisit> {
        let can_be_edited = playable.story_files.folder().is_some();
        Ok(LiveVisit {
            scripted: Scripted::new(playable.visit(options)?),
            playable,
            unplayed_seconds: 0.0,
            waiting: Vec::new(),
            perceived: can_be_edited.then(Vec::new),
            frame_events: Vec::new(),
            ending_card: EndingCard::default(),
            named_takes: BTreeMap::new(),
            reply_timer: ReplyTimer::default(),
            is_struggling: false,
        })
    }

    /// Whether the latest few things that the visitor said were all misunderstood.
    pub(super) fn is_struggling(&self) -> bool {
        self.is_struggling
    }

    /// A line's timing and its phonemes, as this visitor hears it.
    pub(super) fn line(&self, line: LineId) -> (&Timing, &[(char, f32)]) {
        match self.named_take(line) {
            Some(named) => (&named.take.timing, &named.take.phonemes),
            None => self.playable.line(line),
        }
    }

    pub(super) fn named_take(&self, line: LineId) -> Option<&NamedTake> {
        self.named_takes.get(&line.index())
    }

    pub(super) fn add_named_take(&mut self, line: LineId, named: NamedTake) {
        self.perceive(Perception::Named(line, named.take.timing.clone()));
        self.named_takes.insert(line.index(), named);
    }

    /// For events that happen beside the story, in a hold of the session's own.
    pub(super) fn frame_events_mut(&mut self) -> &mut Vec<Event> {
        &mut self.frame_events
    }

    pub(super) fn tell_puppet(&mut self, action: ScriptAction) {
        self.scripted.puppet.tell(action);
    }

    /// Queues a perception for the next step. Of the head's poses only the latest counts.
    pub(super) fn perceive(&mut self, perception: Perception) {
        let is_head = |perception: &Perception| matches!(perception, Perception::Head { .. });
        if is_head(&perception) {
            self.waiting.retain(|older| !is_head(older));
        }
        if let Perception::Heard(_, sounded) = &perception {
            self.reply_timer.speech_ended = Some(self.time() - sounded.ended_ago);
        }
        self.waiting.push(perception);
    }

    /// Takes over what `other` had yet to perceive.
    pub(super) fn inherit_perceptions(&mut self, other: LiveVisit) {
        self.waiting = other.waiting;
    }

    /// Runs the steps that are due after so many more seconds.
    pub(super) fn advance(&mut self, seconds: f32, steering: Steering) {
        self.frame_events.clear();
        if self.visit().ending().is_none() {
            self.unplayed_seconds += seconds;
        }
        while self.unplayed_seconds >= STEP_SECONDS {
            self.unplayed_seconds -= STEP_SECONDS;
            self.step(steering);
        }
        self.take_note_of_events();
        if steering == Steering::Puppet {
            self.accept_invitations();
        }
    }

    fn step(&mut self, steering: Steering) {
        if steering == Steering::Puppet || self.is_puppet_busy() {
            self.scripted
                .move_puppet(&self.playable, &mut self.waiting, &mut self.frame_events);
        }
        let visit = &mut self.scripted.visit;
        if let Some(perceived) = &mut self.perceived {
            for perception in &self.waiting {
                perceived.push((visit.now(), perception.clone()));
            }
        }
        visit.step(self.waiting.drain(..), &mut self.frame_events);
    }

    fn take_note_of_events(&mut self) {
        self.ending_card
            .follow(&self.frame_events, &self.scripted.visit);
        for event in &self.frame_events {
            self.reply_timer.follow(event);
            if let Happening::Visitor { text: Some(_), .. } = event.what {
                let latest_first = self.ending_card.utterances().rev();
                let misses = latest_first.take_while(|was_understood| !was_understood);
                self.is_struggling = misses.count() >= MOST_MISSES;
            }
        }
    }

    fn accept_invitations(&mut self) {
        for event in &self.frame_events {
            if let Happening::Invite { place } = &event.what
                && let Some(place) = self.playable.story.find(place)
            {
                self.scripted.puppet.tell(ScriptAction::Go(place));
            }
        }
    }

    /// What an edited story is to perceive again. Named lines are left out, since its lines have
    /// other numbers.
    pub(super) fn perceptions_to_replay(&self) -> Vec<(Time, Perception)> {
        let mut perceptions = self.perceived.clone().unwrap_or_default();
        perceptions.retain(|(_, perception)| !matches!(perception, Perception::Named(..)));
        perceptions
    }

    /// Goes on with an edited story, and drops what names the lines or prompts of the old one.
    pub(super) fn switch_to(&mut self, playable: Arc<PlayableStory>, replayed: Visit) {
        self.playable = playable;
        self.scripted.visit = replayed;
        self.named_takes.clear();
        self.waiting.retain(|perception| {
            use Perception::{Heard, Named, Typed};
            !matches!(perception, Typed(..) | Heard(..) | Named(..))
        });
    }
}

/// Measures how long the visitor waits for replies. Its times are seconds of the story.
#[derive(Default)]
struct ReplyTimer {
    /// When the latest speech ended, until the story takes it for the visitor's and not for an echo.
    speech_ended: Option<f32>,
    /// The same time from then on, until a line answers.
    unanswered_since: Option<f32>,
    delays: Vec<f32>,
}

impl ReplyTimer {
    fn follow(&mut self, event: &Event) {
        match event.what {
            Happening::Visitor { text: Some(_), .. } => {
                self.unanswered_since = self.speech_ended.take();
            }
            Happening::Line { .. } => {
                let Some(since) = self.unanswered_since.take() else {
                    return;
                };
                let delay = event.t.seconds() - since;
                if (0.0..LATEST_REPLY_SECONDS).contains(&delay) {
                    self.delays.push(delay);
                }
            }
            _ => {}
        }
    }
}
