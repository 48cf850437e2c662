//! Each setting, its usual value, and where the file is looked for.

use std::net::{Ipv4Addr, SocketAddr};
use std::path::{Path, PathBuf};

use anyhow::Result;
use nightcap_library::{built_in_stories, parse_toml, read_source};
use nightcap_playable::recognition::Engine;
use nightcap_player::options::Sound;
use nightcap_setup::home::Home;
use serde::Deserialize;

use super::values::{Address, Display, Stories, Token, Volume, Within};

const FILE: &str = "nightcap.toml";
const SYSTEM_FOLDER: &str = "/etc/nightcap";
const HELP: &str = "correct it, or delete the line to get the usual value";
const USUAL_PORT: u16 = 8470;
const USUAL_CONTENT_NOTICE: &str =
    "These stories include quarrels, drinking, and talk of divorce, miscarriage and bereavement.";

/// All of `nightcap.toml`. The fields are named as they are in the file.
#[derive(Clone, Debug, PartialEq, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Settings {
    /// What visitors choose from. The first is on stage at the start.
    pub stories: Stories,
    /// The time slot that each story is fitted to.
    pub minutes: Within<1, 1800>,
    /// How long a story waits for a visitor who has taken the headset off.
    pub reset_seconds: Within<10, 36_000>,
    /// What visitors see the story in.
    pub display: Display,
    /// Whether the window fills the screen.
    pub full_screen: bool,
    /// Shown between visits, above the notice on privacy.
    pub content_notice: String,
    /// Whether the public screen shows what the visitor said.
    pub show_visitor_words: bool,
    /// No alcohol is offered, and kisses and flirting are turned aside.
    pub young_audience: bool,
    /// Whether visitors sit, unless staff say otherwise for one of them.
    pub seated: bool,
    /// There is no room to walk, so the hosts come to the visitor.
    pub small_space: bool,
    /// The hosts wait twice as long for answers.
    pub longer_waits: bool,
    /// Whether visitors see captions, unless staff say otherwise for one of them.
    pub captions: bool,
    /// A multiple of the usual size.
    pub caption_size: Within<5, 20>,
    /// What the sound is mixed for.
    pub sound: Sound,
    /// The volume at the start.
    pub volume: Volume,
    /// Without one, visitors type or pick their words.
    pub microphone: bool,
    /// The microphone hears only while a key or a button is held.
    pub push_to_talk: bool,
    /// The recogniser, or `None` for the best that is installed.
    pub engine: Option<Engine>,
    /// The table `[panel]`.
    pub panel: PanelSettings,
    /// The table `[log]`.
    pub log: LogSettings,
}

/// Who can reach the staff panel.
#[derive(Clone, Debug, PartialEq, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct PanelSettings {
    /// Where it listens.
    pub address: Address,
    /// Needed unless the address is loopback.
    pub token: Token,
}

/// What the visit log keeps.
#[derive(Clone, Copy, Debug, PartialEq, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct LogSettings {
    /// What visitors said, in writing.
    pub keep_words: bool,
    /// A recording of each visitor's voice.
    pub keep_sound: bool,
    /// Above this size, the oldest visits are dropped.
    pub megabytes: Within<1, 1_000_000>,
}

impl Settings {
    /// Reads the file that is named, or else the first in the usual places. With no file, every
    /// setting has its usual value.
    pub(crate) fn find(named: Option<&Path>, home: &Home) -> Result<Settings> {
        let Some(path) = named.map(Path::to_owned).or_else(|| usual_file(home)) else {
            return Ok(Settings::default());
        };
        eprintln!("The settings are in {}.", path.display());
        parse_toml(&read_source(&path)?, HELP)
    }
}

fn usual_file(home: &Home) -> Option<PathBuf> {
    let places = [
        PathBuf::from(FILE),
        home.path().join(FILE),
        Path::new(SYSTEM_FOLDER).join(FILE),
    ];
    places.into_iter().find(|path| path.is_file())
}

impl Default for Settings {
    fn default() -> Settings {
        let stories = built_in_stories().into_iter().map(String::from);
        Settings {
            stories: Stories(stories.collect()),
            minutes: Within(15.0),
            reset_seconds: Within(30.0),
            display: Display::Auto,
            full_screen: true,
            content_notice: USUAL_CONTENT_NOTICE.into(),
            show_visitor_words: false,
            young_audience: false,
            seated: false,
            small_space: false,
            longer_waits: false,
            captions: true,
            caption_size: Within(1.0),
            sound: Sound::Headphones,
            volume: Within(1.0),
            microphone: true,
            push_to_talk: false,
            engine: None,
            panel: PanelSettings::default(),
            log: LogSettings::default(),
        }
    }
}

impl Default for PanelSettings {
    fn default() -> PanelSettings {
        PanelSettings {
            address: Address(SocketAddr::from((Ipv4Addr::LOCALHOST, USUAL_PORT))),
            token: Token::default(),
        }
    }
}

impl Default for LogSettings {
    fn default() -> LogSettings {
        LogSettings {
            keep_words: false,
            keep_sound: false,
            megabytes: Within(200.0),
        }
    }
}

#[cfg(test)]
mod tests {
    use nightcap_drama::Source;

    use super::*;

    #[test]
    fn the_commented_file_gives_the_usual_values() {
        let source = Source::new(FILE, include_str!("../../../debian/nightcap.toml"));
        let settings: Settings = parse_toml(&source, HELP).unwrap();
        assert_eq!(settings, Settings::default());
    }
}
