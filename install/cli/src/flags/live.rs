//! The flags of `play` and `kiosk`.

use std::net::SocketAddr;
use std::path::PathBuf;

use clap::Args;
use nightcap_kiosk::KioskOptions;
use nightcap_kiosk::settings::{Display, parse_address};
use nightcap_player::options::PlayOptions;

use super::choices::{Engine, Mirror, Sound};
use super::values::{caption_size, size};
use super::visit::{STORY_HELP, VisitArguments};

#[derive(Args, Default)]
pub struct PlayArguments {
    #[arg(help = STORY_HELP)]
    story: Option<String>,
    /// Play in the headset
    #[arg(long, group = "where")]
    vr: bool,
    /// Play in a window
    #[arg(long, group = "where")]
    flat: bool,
    /// Play in the terminal
    #[arg(long, group = "where")]
    text: bool,
    #[command(flatten)]
    visit: VisitArguments,
    /// The recogniser; Vosk where its model is installed, else Whisper
    #[arg(long)]
    engine: Option<Engine>,
    /// Leave the microphone off
    #[arg(long)]
    no_microphone: bool,
    /// Hear only while Ctrl, or a controller's A, X or menu button, is held
    #[arg(long, conflicts_with = "text")]
    push_to_talk: bool,
    /// Also write the events to this file, as JSON Lines
    #[arg(long, value_name = "FILE")]
    events: Option<PathBuf>,
    /// The window's size
    #[arg(long, value_name = "WxH", value_parser = size)]
    size: Option<[u32; 2]>,
    /// Save the visit as a stage play
    #[arg(long, value_name = "FILE.txt")]
    save: Option<PathBuf>,
    /// For a visitor in a chair: the hosts come to them, and dropped things come back within reach
    #[arg(long)]
    seated: bool,
    /// For a space with no room to walk: the hosts come to the visitor
    #[arg(long)]
    small_space: bool,
    /// From 0.5 to 2 times the usual size, or 0 for none
    #[arg(long, value_name = "SIZE", value_parser = caption_size)]
    caption_size: Option<f32>,
    /// What the sound is mixed for
    #[arg(long, value_enum, default_value_t)]
    sound: Sound,
    /// What a window shows while the headset plays
    #[arg(long, value_enum, default_value_t)]
    mirror: Mirror,
}

impl From<PlayArguments> for PlayOptions {
    fn from(flags: PlayArguments) -> Self {
        Self {
            story: flags.story,
            vr: flags.vr,
            flat: flags.flat,
            text: flags.text,
            visit: flags.visit.into(),
            engine: flags.engine.map(Into::into),
            no_microphone: flags.no_microphone,
            push_to_talk: flags.push_to_talk,
            events: flags.events,
            size: flags.size,
            save: flags.save,
            seated: flags.seated,
            small_space: flags.small_space,
            caption_size: flags.caption_size,
            sound: flags.sound.into(),
            mirror: flags.mirror.into(),
        }
    }
}

#[derive(Args)]
pub struct KioskArguments {
    /// The settings; nightcap.toml here, in the data folder or in /etc/nightcap if left out
    #[arg(long, value_name = "FILE")]
    config: Option<PathBuf>,
    /// Where the staff panel listens, such as 127.0.0.1:8470
    #[arg(long, value_name = "ADDRESS", value_parser = parse_address)]
    panel: Option<SocketAddr>,
    /// Play in the headset, and wait for it if it is not there
    #[arg(long, group = "where")]
    vr: bool,
    /// Play in a window
    #[arg(long, group = "where")]
    flat: bool,
}

impl From<KioskArguments> for KioskOptions {
    fn from(flags: KioskArguments) -> Self {
        let display = if flags.vr {
            Some(Display::Vr)
        } else if flags.flat {
            Some(Display::Flat)
        } else {
            None
        };
        Self {
            config: flags.config,
            panel: flags.panel,
            display,
        }
    }
}
