//! Connects a session to the world: hands it what the clock, the devices and the workers have to
//! say, and carries out its effects.

use std::sync::Arc;
use std::sync::mpsc::{self, Receiver, Sender};
use std::time::Instant;

use anyhow::Result;
use nightcap_drama::Options;
use nightcap_playable::captions::Captions;
use nightcap_playable::story::PlayableStory;
use nightcap_setup::home::Home;

use crate::devices::{self, SoundOutput, SpeechInput};
use crate::health::{Report, Reporter};
use crate::name_recorder::NameRecorder;
use crate::reader::{Reader, Understood};
use crate::session::{
    Control, Effect, Input, Motion, Preferences, Replayed, Session, Steering, VisitKey,
};

/// A [`Session`] that is being played. None of its methods waits for a device.
///
/// It shows nothing by itself: a [`Frontend`](crate::Frontend) does that, if there is one.
pub struct Player {
    session: Session,
    /// Kept between steps, so that a step does not allocate.
    effects: Vec<Effect>,
    /// The first error since the last one was returned.
    failure: Option<anyhow::Error>,
    last_frame: Option<Instant>,

    speech_input: Option<SpeechInput>,
    sound_output: SoundOutput,
    reporter: Reporter,
    reports: Receiver<Report>,

    reader: Reader,
    understood: Receiver<Understood>,
    /// How many typed or picked lines the reader has yet to answer.
    unread_lines: usize,
    send_replayed: Sender<Box<Replayed>>,
    replayed: Receiver<Box<Replayed>>,
    name_recorder: Option<NameRecorder>,

    captions: Captions,
    /// The visit whose captions those are.
    captioned: VisitKey,
    motion: Option<Motion>,
    messages: Vec<String>,
}

impl Player {
    /// Starts a visit to the first of `stories`, and opens the sound devices in the background.
    pub fn start(
        stories: Vec<Arc<PlayableStory>>,
        options: &Options,
        preferences: Preferences,
        home: &Home,
    ) -> Result<Player> {
        let session = Session::new(stories, options, preferences)?;
        let (reporter, reports) = Reporter::channel();
        let (reader, understood) = Reader::start(session.situation());
        let (sound_output, echo_taps) = SoundOutput::start(reporter.clone());
        let speech_input = session.preferences().has_microphone.then(|| {
            SpeechInput::start(devices::Setup {
                engine: session.preferences().engine,
                playable: session.live().playable().clone(),
                home: home.clone(),
                reader: reader.clone(),
                reporter: reporter.clone(),
                echo_taps,
            })
        });
        let (send_replayed, replayed) = mpsc::channel();
        Ok(Player {
            captioned: session.key(),
            session,
            effects: Vec::new(),
            failure: None,
            last_frame: None,
            speech_input,
            sound_output,
            reporter,
            reports,
            reader,
            understood,
            unread_lines: 0,
            send_replayed,
            replayed,
            name_recorder: None,
            captions: Captions::default(),
            motion: None,
            messages: Vec::new(),
        })
    }

    /// How things stand.
    pub fn session(&self) -> &Session {
        &self.session
    }

    /// A way for any thread to say how a device is, or to show the visitor a notice.
    pub fn reporter(&self) -> &Reporter {
        &self.reporter
    }

    /// Tells the session of one thing that happened, and carries out the effects.
    pub fn send(&mut self, input: Input) {
        let mut effects = std::mem::take(&mut self.effects);
        effects.extend(self.session.step(input));
        if self.captioned != self.session.key() {
            self.captioned = self.session.key();
            self.captions = Captions::default();
        }
        for effect in effects.drain(..) {
            self.carry_out(effect);
        }
        self.effects = effects;
    }

    /// Gives the session an order. Fails if that calls for a visit which cannot be started.
    pub fn control(&mut self, control: Control) -> Result<()> {
        self.send(Input::Control(control));
        self.take_failure()
    }

    /// Plays the story up to the clock. [`Frontend::frame`](crate::Frontend::frame) calls this.
    pub fn advance(&mut self, steering: Steering) -> Result<()> {
        let now = Instant::now();
        let last_frame = self.last_frame.replace(now).unwrap_or(now);
        self.play_frame((now - last_frame).as_secs_f32(), steering)
    }

    /// Plays a frame of so many seconds whatever the clock says, for a simulation. It first waits
    /// until all typed words are understood, since the story would otherwise outrun them.
    pub fn advance_by(&mut self, seconds: f32, steering: Steering) -> Result<()> {
        while self.unread_lines > 0
            && let Ok(understood) = self.understood.recv()
        {
            self.pass_on(understood);
        }
        self.play_frame(seconds, steering)
    }

    /// What is to be written where the program's messages go, since the last call.
    pub fn take_messages(&mut self) -> Vec<String> {
        std::mem::take(&mut self.messages)
    }

    /// From 0 to 1, while the microphone works.
    pub fn microphone_level(&self) -> Option<f32> {
        self.speech_input.as_ref()?.level()
    }

    /// Stops taping, and returns the visitor's turns since the story began, at the speech rate.
    /// There is a tape only at a venue that keeps sound.
    pub fn take_tape(&mut self) -> Option<Vec<f32>> {
        self.speech_input.as_ref()?.take_tape()
    }

    /// How the visitor has asked to be moved, since the last call.
    pub(crate) fn take_motion(&mut self) -> Option<Motion> {
        self.motion.take()
    }

    /// The captions change as they are drawn, and are drawn from the session.
    pub(crate) fn session_and_captions(&mut self) -> (&Session, &mut Captions) {
        (&self.session, &mut self.captions)
    }

    fn play_frame(&mut self, seconds: f32, steering: Steering) -> Result<()> {
        self.collect_inputs();
        self.send(Input::Frame { seconds, steering });
        for event in self.session.live().frame_events() {
            self.captions.note(event, self.session.visit());
        }
        while let Ok(report) = self.reports.try_recv() {
            self.send(Input::Report(report));
        }
        self.take_failure()
    }

    /// Hands the session all that the other threads have finished.
    fn collect_inputs(&mut self) {
        while let Ok(replayed) = self.replayed.try_recv() {
            self.send(Input::Replayed(replayed));
        }
        while let Ok(understood) = self.understood.try_recv() {
            self.pass_on(understood);
        }
        while let Some(input) = self.speech_input.as_ref().and_then(SpeechInput::next_input) {
            self.send(input);
        }
        while let Some((line, take)) = self
            .name_recorder
            .as_ref()
            .and_then(NameRecorder::next_take)
        {
            self.send(Input::NamedLine(line, take));
        }
    }

    fn pass_on(&mut self, understood: Understood) {
        let reading = understood.into_reading();
        if reading.sounded.is_none() {
            self.unread_lines -= 1;
        }
        self.send(Input::Understood(reading));
    }

    fn carry_out(&mut self, effect: Effect) {
        match effect {
            Effect::BriefReader(situation) => self.reader.follow(*situation),
            Effect::Read(text) => {
                self.unread_lines += 1;
                self.reader.read(text, None);
            }
            Effect::Replay(replay) => self.reader.replay(replay, self.send_replayed.clone()),

            Effect::ListenFor(playable) => self.with_microphone(|input| input.listen_for(playable)),
            Effect::MuteMicrophone(is_muted) => self.with_microphone(|input| input.mute(is_muted)),
            Effect::StartTape => self.with_microphone(SpeechInput::start_tape),

            Effect::RecordNamedLines(playable, name) => {
                self.name_recorder = NameRecorder::start(&playable, &name);
            }
            Effect::Sound(order) => self.sound_output.send(order),

            Effect::Move(motion) => self.motion = Some(motion),
            Effect::CaptionWords(words) => {
                let now = self.session.visit().now();
                self.captions.hear(&words, now.seconds());
            }
            Effect::Print(message) => self.messages.push(message),

            Effect::ForgetVisitor => {
                self.motion = None;
                self.with_microphone(SpeechInput::forget_visitor);
            }
            Effect::Fail(error) => _ = self.failure.get_or_insert(error),
        }
    }

    fn with_microphone(&self, work: impl FnOnce(&SpeechInput)) {
        if let Some(speech_input) = &self.speech_input {
            work(speech_input);
        }
    }

    fn take_failure(&mut self) -> Result<()> {
        self.failure.take().map_or(Ok(()), Err)
    }
}
