//! `nightcap calibrate`: finds the level between the room's chatter and a visitor's voice.

use std::path::PathBuf;
use std::time::Duration;

use anyhow::{Context, Result, ensure};
use nightcap_audio::{Cleaner, Microphone, SPEECH_RATE};
use nightcap_speech::{DEFAULT_GATE_DB, level_db};
use serde::Deserialize;

use crate::durable;
use crate::home::Home;

const FORMAT: u32 = 1;
const STAGE: Duration = Duration::from_millis(3500);
/// The voice must stand this far above the room's louder moments.
const LEAST_CONTRAST_DB: f32 = 8.0;
/// The gate is no nearer to the voice's loud moments than this, unless the room forces it.
const BELOW_VOICE_DB: f32 = 24.0;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Calibration {
    format: u32,
    gate_db: f32,
}

fn path(home: &Home) -> PathBuf {
    home.path().join("microphone.toml")
}

/// The level below which nothing counts as speech.
pub fn gate_db(home: &Home) -> Result<f32> {
    let Ok(text) = std::fs::read_to_string(path(home)) else { return Ok(DEFAULT_GATE_DB) };
    let saved = toml::from_str::<Calibration>(text.trim_start_matches('\u{feff}')).ok();
    let usable = saved.filter(|saved| saved.format == FORMAT && (-100.0..0.0).contains(&saved.gate_db));
    Ok(usable
        .with_context(|| {
            format!("{} is not usable; delete it, or run `nightcap calibrate`", path(home).display())
        })?
        .gate_db)
}

pub fn calibrate(home: &Home) -> Result<()> {
    let mut microphone = Microphone::open().context("no microphone")?;
    let mut cleaner = Cleaner::new(microphone.tap.rate, None)?;
    let mut loud_moments = |prompt: &str| -> Result<f32> {
        let (mut captured, mut cleaned) = (Vec::new(), Vec::new());
        eprintln!("{prompt}");
        std::thread::sleep(STAGE);
        microphone.tap.drain(&mut captured);
        cleaner.clean(&captured, &mut cleaned)?;
        let mut levels: Vec<f32> = cleaned.chunks_exact(SPEECH_RATE as usize / 60).map(level_db).collect();
        levels.sort_by(f32::total_cmp);
        levels.get(levels.len() * 19 / 20).copied().context("the microphone gives nothing")
    };
    let room = loud_moments("Stand where a visitor will, and say nothing for a moment.")?;
    let voice = loud_moments("Now count aloud, as you would talk to a friend, until this ends.")?;
    ensure!(
        voice > (room + LEAST_CONTRAST_DB).max(DEFAULT_GATE_DB),
        "your voice ({voice:.0} dB) hardly stands out from the room ({room:.0} dB); bring the microphone nearer, or play with --push-to-talk"
    );
    let gate = (room + 2.0).max(voice - BELOW_VOICE_DB);
    durable::create_folder(home.path())?;
    durable::write(&path(home), format!("format = {FORMAT}\ngate_db = {gate:.1}\n").as_bytes())?;
    println!("room {room:.0} dB, voice {voice:.0} dB; sounds below {gate:.0} dB will be ignored");
    Ok(())
}
