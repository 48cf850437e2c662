//! Flags that take one of a few words. Each has a twin in a crate that knows nothing of clap.

use clap::ValueEnum;

#[derive(Clone, Copy, Debug, PartialEq, ValueEnum)]
pub enum Engine {
    Vosk,
    Whisper,
}

impl From<Engine> for nightcap_playable::recognition::Engine {
    fn from(flag: Engine) -> Self {
        match flag {
            Engine::Vosk => Self::Vosk,
            Engine::Whisper => Self::Whisper,
        }
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, ValueEnum)]
pub enum Sound {
    #[default]
    Headphones,
    Loudspeakers,
    Mono,
}

impl From<Sound> for nightcap_player::options::Sound {
    fn from(flag: Sound) -> Self {
        match flag {
            Sound::Headphones => Self::Headphones,
            Sound::Loudspeakers => Self::Loudspeakers,
            Sound::Mono => Self::Mono,
        }
    }
}

#[derive(Clone, Copy, Default, PartialEq, ValueEnum)]
pub enum Mirror {
    #[default]
    Onlookers,
    Visitor,
    Off,
}

impl From<Mirror> for nightcap_player::options::Mirror {
    fn from(flag: Mirror) -> Self {
        match flag {
            Mirror::Onlookers => Self::Onlookers,
            Mirror::Visitor => Self::Visitor,
            Mirror::Off => Self::Off,
        }
    }
}

/// How far an audit goes.
#[derive(Clone, Copy, ValueEnum)]
pub enum Audit {
    /// Only look for words that take no time, which is quick
    Words,
    /// Listen to each recording too
    Sound,
}

impl From<Audit> for nightcap_studio::Audit {
    fn from(flag: Audit) -> Self {
        match flag {
            Audit::Words => Self::Words,
            Audit::Sound => Self::Sound,
        }
    }
}

#[derive(Clone, Copy, ValueEnum)]
pub enum Benchmark {
    Frame,
    Turn,
    Drama,
    Acting,
    Gestures,
}

impl From<Benchmark> for nightcap_bench::Benchmark {
    fn from(flag: Benchmark) -> Self {
        match flag {
            Benchmark::Frame => Self::Frame,
            Benchmark::Turn => Self::Turn,
            Benchmark::Drama => Self::Drama,
            Benchmark::Acting => Self::Acting,
            Benchmark::Gestures => Self::Gestures,
        }
    }
}
