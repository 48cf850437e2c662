//! Listens to sound files as the player does to a microphone, but as fast as the recogniser can.

use std::path::Path;

use anyhow::{Context as _, Result};
use nightcap_audio::{Cleaner, SoundFile};
use nightcap_drama::Context;
use nightcap_playable::recognition::{self, Engine};
use nightcap_playable::story::PlayableStory;
use nightcap_setup::home::Home;
use nightcap_speech::{DEFAULT_GATE_DB, Heard, Listener, Pace};

/// The sound is handed over in pieces this short, so that each thing heard has an exact time.
const PIECES_PER_SECOND: usize = 100;

/// A recogniser that has been started, and can be given one file after another.
pub struct FileListener {
    engine: Engine,
    listener: Listener,
}

impl FileListener {
    /// Starts the engine that was asked for, or else the best that there is.
    pub fn new(
        asked: Option<Engine>,
        playable: &PlayableStory,
        home: &Home,
    ) -> Result<FileListener> {
        let print_note = |note| eprintln!("note: {note}");
        let (engine, process) = recognition::start(asked, &playable.story, home, print_note)?;
        let interpreter = playable.interpreter.clone();
        let is_complete = move |text: &str| {
            let utterance = interpreter.read(text, &Context::default());
            interpreter.is_complete(&utterance)
        };
        let listener = Listener::new(process, Box::new(is_complete), Pace::File, DEFAULT_GATE_DB);
        Ok(FileListener { engine, listener })
    }

    pub fn engine(&self) -> Engine {
        self.engine
    }

    /// Reports each thing heard, with the second of the file at which it became known. `played` is
    /// what the loudspeakers were playing meanwhile, whose echo is cancelled.
    ///
    /// A file that breaks off is heard up to there, and then gives its error.
    pub fn listen(
        &mut self,
        path: &Path,
        played: Option<&Path>,
        mut report: impl FnMut(f32, Heard) -> Result<()>,
    ) -> Result<()> {
        let mut file = open(path)?;
        let rate = file.rate;
        let mut loudspeakers = played.map(Loudspeakers::open).transpose()?;
        let played_rate = loudspeakers.as_ref().map(|played| played.file.rate);
        let mut cleaner = Cleaner::new(rate, played_rate)?;
        let mut report_all = |heard: &mut Vec<Heard>, position: u64| {
            let seconds = (position as f64 / f64::from(rate)) as f32;
            heard.drain(..).try_for_each(|what| report(seconds, what))
        };

        let mut position = 0;
        let mut samples = Vec::new();
        let mut cleaned = Vec::new();
        let mut heard = Vec::new();
        let outcome = loop {
            samples.clear();
            match file.read(&mut samples) {
                Ok(true) => {}
                Ok(false) => break Ok(()),
                Err(error) => break Err(error),
            }
            for piece in samples.chunks(rate as usize / PIECES_PER_SECOND) {
                position += piece.len() as u64;
                if let Some(loudspeakers) = &mut loudspeakers {
                    loudspeakers.play_until(position, rate, &mut cleaner)?;
                }
                cleaned.clear();
                cleaner.clean(piece, &mut cleaned)?;
                self.listener.listen(&cleaned, &mut heard)?;
                report_all(&mut heard, position)?;
            }
        };
        self.listener.finish(&mut heard)?;
        report_all(&mut heard, position)?;
        outcome.with_context(|| path.display().to_string())
    }
}

/// The file of what the loudspeakers played, kept in step with that of the microphone.
struct Loudspeakers {
    file: SoundFile,
    /// Read from the file, and not yet due.
    waiting: Vec<f32>,
    samples_played: u64,
}

impl Loudspeakers {
    fn open(path: &Path) -> Result<Loudspeakers> {
        Ok(Loudspeakers {
            file: open(path)?,
            waiting: Vec::new(),
            samples_played: 0,
        })
    }

    /// Tells the cleaner what was played up to this sample of the microphone's. After the end of
    /// the file that is silence.
    fn play_until(&mut self, position: u64, rate: u32, cleaner: &mut Cleaner) -> Result<()> {
        let own_position = position * u64::from(self.file.rate) / u64::from(rate);
        let due = (own_position - self.samples_played) as usize;
        while self.waiting.len() < due && self.file.read(&mut self.waiting)? {}
        self.waiting.resize(self.waiting.len().max(due), 0.0);
        cleaner.played(&self.waiting[..due])?;
        self.waiting.drain(..due);
        self.samples_played = own_position;
        Ok(())
    }
}

fn open(path: &Path) -> Result<SoundFile> {
    SoundFile::open(path).with_context(|| path.display().to_string())
}
