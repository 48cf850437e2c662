//! The speech synthesiser and its voices.

use super::package::{Download, Need, Origin, Package, Pinned, Repository, Unpacking};

const SYNTHESISER_PART: &str = "Synthesiser";
const NO_NAME: &str = "the characters do not say the visitor's name";

const KOKORO: Repository = Repository {
    name: "onnx-community/Kokoro-82M-v1.0-ONNX",
    revision: "1939ad2a8e416c0acfeecc08a694d14ef25f2231",
};

/// The Kokoro model.
pub const SYNTHESISER: Package = Package {
    name: "kokoro-82m-1.0",
    purpose: "the synthesiser, for the visitor's name and for writers",
    part: SYNTHESISER_PART,
    without_it: NO_NAME,
    need: Need::IfAvailable,
    downloads: &[
        Download::pinned(
            Origin::Hub(KOKORO, "onnx/model.onnx"),
            "kokoro.onnx",
            325_532_232,
            "8fbea51ea711f2af382e88c833d9e288c6dc82ce5e98421ea61c058ce21a34cb",
        ),
        Download::pinned(
            Origin::Hub(KOKORO, "tokenizer.json"),
            "kokoro-tokenizer.json",
            3497,
            "77a02c8e164413299b4b4c403b14f8e0e1c1b727db4d46a09d6327b861060a34",
        ),
    ],
    unpacking: Unpacking::Plain,
    pinned: Pinned::Downloads,
};

/// Kokoro's American and British voices, whose names start with `a` and `b`.
pub const VOICES: Package = Package {
    name: "kokoro-js-1.2.1",
    purpose: "the synthesiser's voices",
    part: SYNTHESISER_PART,
    without_it: NO_NAME,
    need: Need::IfAvailable,
    downloads: &[Download::pinned(
        Origin::Npm("kokoro-js@1.2.1"),
        "kokoro-js-1.2.1.tgz",
        26_887_218,
        "1f0d0383ef0349af0bd9440d81dc12abbea3a5392eb645283eda876f537f5860",
    )],
    unpacking: Unpacking::Keep {
        root: "package/voices/",
        paths: &["a", "b"],
    },
    pinned: Pinned::Unpacked("d88cfbb263db15585c4a122a6f1eaaf7a80767ccafaae9466691a27f2aef437d"),
};
