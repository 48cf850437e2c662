//! `nightcap.toml`. Each value is checked as it is read, so that an error can name its line.

use std::net::{SocketAddr, ToSocketAddrs};
use std::path::{Path, PathBuf};

use anyhow::Result;
use nightcap_content::{Shelf, built_in_stories, parse_toml, read_source};
use nightcap_drama::Options;
use serde::Deserialize;

use crate::cli::{Engine, Sound};
use crate::home::Home;
use crate::play::{Preferences, Venue, fresh_seed};

const FILE: &str = "nightcap.toml";
const HELP: &str = "correct it, or delete the line to get the usual value";
const SHORTEST_TOKEN: usize = 16;
const MOST_STORIES: usize = 5;

/// A number between two bounds, which are in tenths.
#[derive(Clone, Copy, Debug, PartialEq, Deserialize)]
#[serde(try_from = "f64")]
pub struct Within<const LEAST: u32, const MOST: u32>(pub f32);

impl<const LEAST: u32, const MOST: u32> TryFrom<f64> for Within<LEAST, MOST> {
    type Error = String;

    fn try_from(value: f64) -> Result<Self, String> {
        let [least, most] = [LEAST, MOST].map(|tenths| f64::from(tenths) / 10.0);
        (least..=most)
            .contains(&value)
            .then_some(Within(value as f32))
            .ok_or(format!("give a number from {least} to {most}"))
    }
}

pub type Volume = Within<0, 20>;

#[derive(Clone, Copy, Debug, PartialEq, Deserialize)]
#[serde(try_from = "String")]
pub struct Address(pub SocketAddr);

pub fn address(text: &str) -> Result<SocketAddr, String> {
    let is_local = text.starts_with("localhost:");
    let local = || text.to_socket_addrs().ok()?.find(SocketAddr::is_ipv4);
    text.parse()
        .ok()
        .or_else(|| is_local.then(local)?)
        .ok_or("give an address and a port, such as 127.0.0.1:8470".into())
}

impl TryFrom<String> for Address {
    type Error = String;

    fn try_from(text: String) -> Result<Address, String> {
        address(&text).map(Address)
    }
}

/// Empty for none.
#[derive(Clone, Debug, Default, PartialEq, Deserialize)]
#[serde(try_from = "String")]
pub struct Token(pub String);

impl TryFrom<String> for Token {
    type Error = String;

    fn try_from(text: String) -> Result<Token, String> {
        let is_sound = text.is_empty()
            || (text.len() >= SHORTEST_TOKEN && text.bytes().all(|byte| byte.is_ascii_graphic()));
        is_sound.then_some(Token(text)).ok_or(format!(
            "give at least {SHORTEST_TOKEN} letters and digits, with no spaces"
        ))
    }
}

#[derive(Clone, Debug, PartialEq, Deserialize)]
#[serde(try_from = "Vec<String>")]
pub struct Stories(pub Vec<String>);

impl TryFrom<Vec<String>> for Stories {
    type Error = String;

    fn try_from(stories: Vec<String>) -> Result<Stories, String> {
        stories
            .iter()
            .try_for_each(|story| Shelf::open(story).map(drop))
            .map_err(|error| error.to_string())?;
        (1..=MOST_STORIES)
            .contains(&stories.len())
            .then_some(Stories(stories))
            .ok_or(format!("list from 1 to {MOST_STORIES} stories"))
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Display {
    Auto,
    Vr,
    Flat,
}

#[derive(Clone, Debug, PartialEq, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Settings {
    pub stories: Stories,
    pub minutes: Within<1, 1800>,
    pub reset_seconds: Within<10, 36_000>,
    pub display: Display,
    pub full_screen: bool,
    pub content_notice: String,
    pub show_visitor_words: bool,
    pub young_audience: bool,
    pub seated: bool,
    pub small_space: bool,
    pub longer_waits: bool,
    pub captions: bool,
    pub caption_size: Within<5, 20>,
    pub sound: Sound,
    pub volume: Volume,
    pub microphone: bool,
    pub push_to_talk: bool,
    pub engine: Option<Engine>,
    pub panel: PanelSettings,
    pub log: LogSettings,
}

#[derive(Clone, Debug, PartialEq, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct PanelSettings {
    pub address: Address,
    pub token: Token,
}

#[derive(Clone, Copy, Debug, PartialEq, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct LogSettings {
    pub keep_words: bool,
    pub keep_sound: bool,
    pub megabytes: Within<1, 1_000_000>,
}

impl Default for Settings {
    fn default() -> Settings {
        Settings {
            stories: Stories(built_in_stories().into_iter().map(String::from).collect()),
            minutes: Within(15.0),
            reset_seconds: Within(30.0),
            display: Display::Auto,
            full_screen: true,
            content_notice:
                "These stories include quarrels, drinking, and talk of divorce, miscarriage and bereavement."
                    .into(),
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
            address: Address(([127, 0, 0, 1], 8470).into()),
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

impl Settings {
    pub fn find(named: Option<&Path>, home: &Home) -> Result<Settings> {
        let usual = [
            PathBuf::from(FILE),
            home.path().join(FILE),
            Path::new("/etc/nightcap").join(FILE),
        ];
        let Some(path) = named
            .map(Path::to_owned)
            .or_else(|| usual.into_iter().find(|path| path.is_file()))
        else {
            return Ok(Settings::default());
        };
        eprintln!("The settings are in {}.", path.display());
        parse_toml(&read_source(&path)?, HELP)
    }

    pub fn options(&self) -> Options {
        Options {
            seed: fresh_seed(),
            is_audience_young: self.young_audience,
            is_patient: self.longer_waits,
            ..Options::default()
        }
    }

    /// The privacy notice is made from the settings, so that it cannot be untrue.
    fn privacy_notice(&self) -> String {
        let LogSettings {
            keep_words,
            keep_sound,
            ..
        } = self.log;
        let always = "What you say is understood on this computer. It logs your visit's time, length, story, part \
            and ending, how fast it replied, and what it took you to mean or do, such as “agree” or “hug”.";
        let kept = match (keep_words, keep_sound) {
            (true, true) => {
                "This venue keeps a recording of what you say, and your words in writing."
            }
            (false, true) => "This venue keeps a recording of what you say.",
            (true, false) => "This venue keeps your words in writing, but not your voice.",
            (false, false) => "Neither your voice nor your words are kept.",
        };
        let distress = if keep_words {
            "If you speak of distress, staff are alerted, and that is logged with your visit."
        } else {
            "If you speak of distress, staff are alerted with the time, and the log adds one to the day's count."
        };
        let shown = if self.show_visitor_words {
            " Your words appear on this screen."
        } else {
            ""
        };
        format!("{always} {kept} {distress}{shown}")
    }

    fn notice(&self) -> String {
        format!("{}\n{}", self.content_notice, self.privacy_notice())
            .trim_start()
            .to_owned()
    }

    pub fn preferences(&self, is_in_headset: bool) -> Preferences {
        Preferences {
            engine: self.engine,
            has_microphone: self.microphone,
            is_push_to_talk: self.push_to_talk,
            is_in_headset,
            is_seated: self.seated,
            is_space_small: self.small_space,
            shows_captions: self.captions,
            caption_size: self.caption_size.0,
            output: self.sound.into(),
            volume: self.volume.0,
            venue: Some(Venue {
                slot_minutes: self.minutes.0,
                notice: self.notice(),
                shows_words: self.show_visitor_words,
                keeps_sound: self.log.keep_sound,
            }),
        }
    }
}

#[cfg(test)]
mod tests {
    use nightcap_drama::Source;

    use super::*;

    #[test]
    fn the_commented_file_gives_the_usual_values() {
        let source = Source::new(FILE, include_str!("../../debian/nightcap.toml"));
        assert_eq!(
            parse_toml::<Settings>(&source, HELP).unwrap(),
            Settings::default()
        );
    }

    #[test]
    fn the_notice_says_all_that_is_stored() {
        for (keep_words, keep_sound) in [(false, false), (true, false), (false, true), (true, true)]
        {
            let log = LogSettings {
                keep_words,
                keep_sound,
                ..LogSettings::default()
            };
            let notice = Settings {
                log,
                ..Settings::default()
            }
            .notice();
            for stored in [
                "time",
                "length",
                "story",
                "part",
                "ending",
                "mean or do",
                "distress",
            ] {
                assert!(notice.contains(stored), "{notice}");
            }
            assert_eq!(notice.contains("words in writing"), keep_words);
            assert_eq!(notice.contains("logged with your visit"), keep_words);
            assert_eq!(notice.contains("recording"), keep_sound);
        }
    }
}
