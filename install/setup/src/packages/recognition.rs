//! The speech recognisers' models, and Vosk's library.

use super::package::{Download, Need, Origin, Package, Pinned, Repository, Unpacking};

/// The line of `doctor` that reports on Whisper's models.
pub const WHISPER_PART: &str = "Whisper";
/// The line of `doctor` that reports on Vosk's library and model.
pub const VOSK_PART: &str = "Vosk";

const WHISPER_BASE: Repository = Repository {
    name: "openai/whisper-base.en",
    revision: "911407f4214e0e1d82085af863093ec0b66f9cd6",
};

/// The three models share one vocabulary.
const WHISPER_WORDS: Download = Download::pinned(
    Origin::Hub(WHISPER_BASE, "vocab.json"),
    "whisper-vocab.json",
    798_156,
    "3ba3c3109ff33976c4bd966589c11ee14fcaa1f4c9e5e154c2ed7f99d80709e7",
);

/// The file in the folder of each Whisper model.
pub const WHISPER_FILE: &str = "whisper-q8.bin";

/// The middle size of Whisper, which every installation has.
pub const WHISPER: Package = Package {
    name: "whisper-base.en",
    purpose: "speech recognition by Whisper",
    part: WHISPER_PART,
    without_it: "speech is heard less well, or not at all",
    need: Need::Always,
    downloads: &[
        Download::pinned(
            Origin::Hub(WHISPER_BASE, "model.safetensors"),
            "whisper-base.en.safetensors",
            290_401_888,
            "d4dd5542fd6a1d35639e21384238f3bfe6c557c849d392b5905d33ee29e71db5",
        ),
        Download::pinned(
            Origin::Hub(WHISPER_BASE, "config.json"),
            "whisper-base.en-config.json",
            1937,
            "160c1df40a60d4ef5a6014d536fd845c33aabfd1f318458ac7f87cfe91ebbe76",
        ),
        WHISPER_WORDS,
    ],
    unpacking: Unpacking::Whisper,
    pinned: Pinned::Unpacked("75481c61493a9aa85ef98d3257e3d17a15ec4d16ec5d3d8dc354bd898a586456"),
};

const WHISPER_TINY: Repository = Repository {
    name: "openai/whisper-tiny.en",
    revision: "87c7102498dcde7456f24cfd30239ca606ed9063",
};

/// The smallest Whisper.
pub const QUICK_WHISPER: Package = Package {
    name: "whisper-tiny.en",
    purpose: "a smaller Whisper, for quick replies",
    part: WHISPER_PART,
    without_it: "Whisper replies more slowly",
    need: Need::IfAvailable,
    downloads: &[
        Download::pinned(
            Origin::Hub(WHISPER_TINY, "model.safetensors"),
            "whisper-tiny.en.safetensors",
            151_060_136,
            "db59695928ded6043adaef491a53ef4e12da9611184d77c53baa691a60b958ad",
        ),
        Download::pinned(
            Origin::Hub(WHISPER_TINY, "config.json"),
            "whisper-tiny.en-config.json",
            1937,
            "b5366317df280f79e6cc366f259f379674f81a8721d458acf2e00680ccb10b1d",
        ),
        WHISPER_WORDS,
    ],
    unpacking: Unpacking::Whisper,
    pinned: Pinned::Unpacked("0b1b501b9d5dd17a97a5d6184bccc6b43c5edcb6940ea6279bc8812de6afb01a"),
};

const WHISPER_SMALL: Repository = Repository {
    name: "openai/whisper-small.en",
    revision: "e8727524f962ee844a7319d92be39ac1bd25655a",
};

/// The largest Whisper that is used.
pub const CAREFUL_WHISPER: Package = Package {
    name: "whisper-small.en",
    purpose: "a larger Whisper, for accents and noise",
    part: WHISPER_PART,
    without_it: "Whisper has no larger model to ask when it is unsure",
    need: Need::IfAvailable,
    downloads: &[
        Download::pinned(
            Origin::Hub(WHISPER_SMALL, "model.safetensors"),
            "whisper-small.en.safetensors",
            966_992_008,
            "6014ac49b506df900f66f4aca6b0801eed7245594ace97bcaf73e0ae5b863066",
        ),
        Download::pinned(
            Origin::Hub(WHISPER_SMALL, "config.json"),
            "whisper-small.en-config.json",
            1943,
            "3441094addfb2a31ef62ea117e95bd6e437bbad8e93d3697fe420a4a6d3603a5",
        ),
        WHISPER_WORDS,
    ],
    unpacking: Unpacking::Whisper,
    pinned: Pinned::Unpacked("0fce4740d9cddf17fec330631caa863f4a1fa92f6cdaa8bf79fd1b360daf07b9"),
};

/// Vosk's native library, taken from its Python wheel.
pub const VOSK_LIBRARY: Package = Package {
    name: "vosk-0.3.45",
    purpose: "the Vosk library",
    part: VOSK_PART,
    without_it: "Whisper listens",
    need: Need::IfAvailable,
    downloads: &[Download::pinned(
        Origin::Pip("vosk==0.3.45"),
        "vosk-0.3.45.whl",
        7_173_758,
        "25e025093c4399d7278f543568ed8cc5460ac3a4bf48c23673ace1e25d26619f",
    )],
    unpacking: Unpacking::Keep {
        root: "vosk/",
        paths: &["libvosk.so"],
    },
    pinned: Pinned::Unpacked("6201cbeef307268c0565e1f329a3190a549508cde2b6166ff2576cda8f0c1e9c"),
};

const VOSK_MODELS: Repository = Repository {
    name: "rhasspy/vosk-models",
    revision: "e7ac2109d134b5f2404ba95389b2fb51916d4cab",
};

/// The small American English model for Vosk.
pub const VOSK_MODEL: Package = Package {
    name: "vosk-model-small-en-us-0.15",
    purpose: "Vosk's English model",
    part: VOSK_PART,
    without_it: "Whisper listens, unless NIGHTCAP_VOSK_MODEL names another model's folder",
    need: Need::IfAvailable,
    downloads: &[Download::pinned(
        Origin::Hub(VOSK_MODELS, "en/vosk-model-small-en-us-0.15.zip"),
        "vosk-model-small-en-us-0.15.zip",
        41_205_931,
        "30f26242c4eb449f948e42cb302dd7a686cb29a3423a8367f99ff41780942498",
    )],
    unpacking: Unpacking::Keep {
        root: "",
        paths: &[""],
    },
    pinned: Pinned::Downloads,
};
