//! `nightcap calibrate`: finds the level between the room's chatter and a visitor's voice.

use std::path::PathBuf;
use std::time::Duration;

use anyhow::{Context, Result, ensure};
use nightcap_audio::{Cleaner, Microphone, SPEECH_RATE, level_db};
use nightcap_library::read_source;
use nightcap_setup::damage::Fault;
use nightcap_setup::durable;
use nightcap_setup::home::Home;
use nightcap_speech::DEFAULT_GATE_DB;
use serde::Deserialize;

/// Where the level is saved, in the data folder.
pub const FILE: &str = "microphone.toml";
const FORMAT: u32 = 1;
const MEASUREMENT: Duration = Duration::from_millis(3500);
const MOMENT_SAMPLES: usize = SPEECH_RATE as usize / 60;
/// The gate is at least this far above the room's louder moments.
const ABOVE_ROOM_DB: f32 = 2.0;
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
    home.path().join(FILE)
}

/// The level below which nothing counts as speech. It is the default where the saved one is damaged.
pub fn gate_db(home: &Home) -> f32 {
    saved_gate_db(home)
        .ok()
        .flatten()
        .unwrap_or(DEFAULT_GATE_DB)
}

/// The level that `calibrate` saved, if it has been run.
pub fn saved_gate_db(home: &Home) -> Result<Option<f32>, Fault> {
    let path = path(home);
    if !path.exists() {
        return Ok(None);
    }
    let source = read_source(&path).ok();
    match source.and_then(|source| parse(&source.text)) {
        Some(gate_db) => Ok(Some(gate_db)),
        None => Err(Fault {
            problem: format!(
                "{} is damaged, or is not of format {FORMAT}",
                path.display()
            ),
            remedy: format!(
                "Run `nightcap calibrate`, or delete it. Until then the microphone listens at the default level, {DEFAULT_GATE_DB} dB."
            ),
        }),
    }
}

fn parse(text: &str) -> Option<f32> {
    let saved: Calibration = toml::from_str(text.trim_start_matches('\u{feff}')).ok()?;
    // "-45.0" cut down to "-4" is still a number, and would shut out every voice.
    let is_cut_short = saved.gate_db > -10.0 && !text.ends_with('\n');
    let is_usable =
        saved.format == FORMAT && (-100.0..0.0).contains(&saved.gate_db) && !is_cut_short;
    is_usable.then_some(saved.gate_db)
}

/// Measures the room and then a voice, and saves a level between the two.
pub fn calibrate(home: &Home) -> Result<()> {
    let mut microphone = Microphone::open().context("no microphone")?;
    let mut cleaner = Cleaner::new(microphone.tap.rate, None)?;
    eprintln!("Stand where a visitor will, and say nothing for a moment.");
    let room = measure_db(&mut microphone, &mut cleaner)?;
    eprintln!("Now count aloud, as you would talk to a friend, until this ends.");
    let voice = measure_db(&mut microphone, &mut cleaner)?;
    ensure!(
        voice > (room + LEAST_CONTRAST_DB).max(DEFAULT_GATE_DB),
        "your voice ({voice:.0} dB) hardly stands out from the room ({room:.0} dB); \
        bring the microphone nearer, or play with --push-to-talk"
    );

    let gate = (room + ABOVE_ROOM_DB).max(voice - BELOW_VOICE_DB);
    let text = format!("format = {FORMAT}\ngate_db = {gate:.1}\n");
    durable::create_folder(home.path())?;
    durable::write(&path(home), text.as_bytes())?;
    println!("room {room:.0} dB, voice {voice:.0} dB; sounds below {gate:.0} dB will be ignored");
    Ok(())
}

/// Listens for a while, and returns the level of the louder moments: the 95th percentile.
fn measure_db(microphone: &mut Microphone, cleaner: &mut Cleaner) -> Result<f32> {
    std::thread::sleep(MEASUREMENT);
    let mut captured = Vec::new();
    microphone.tap.drain(&mut captured);
    let mut cleaned = Vec::new();
    cleaner.clean(&captured, &mut cleaned)?;

    let mut levels: Vec<f32> = cleaned.chunks_exact(MOMENT_SAMPLES).map(level_db).collect();
    levels.sort_by(f32::total_cmp);
    let loud = levels.get(levels.len() * 19 / 20);
    loud.copied().context("the microphone gives nothing")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_file_cut_anywhere_gives_the_saved_level_or_the_default_with_a_fault() {
        let folder = tempfile::tempdir().unwrap();
        let home = Home::at(folder.path().into());
        let whole = "format = 1\ngate_db = -45.0\n";
        for length in 0..=whole.len() {
            std::fs::write(path(&home), &whole[..length]).unwrap();
            let expected = match saved_gate_db(&home) {
                Ok(_) => -45.0,
                Err(fault) => {
                    assert!(length < whole.len() && fault.problem.contains("microphone.toml"));
                    DEFAULT_GATE_DB
                }
            };
            assert_eq!(gate_db(&home), expected, "{:?}", &whole[..length]);
        }
    }
}
