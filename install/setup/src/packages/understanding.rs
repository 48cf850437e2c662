//! The language models, and the library that runs them.

use super::package::{Download, Need, Origin, Package, Pinned, Repository, Unpacking};

const SENTENCE_PART: &str = "Sentence model";

/// ONNX Runtime's native library, taken from its Python wheel.
pub const ONNX_RUNTIME: Package = Package {
    name: "onnxruntime-1.23.2",
    purpose: "ONNX Runtime, which runs the sentence model and the synthesiser",
    part: SENTENCE_PART,
    without_it: "only the templates understand, and nobody says the visitor's name",
    need: Need::IfAvailable,
    downloads: &[Download::pinned(
        Origin::Pip("onnxruntime==1.23.2"),
        "onnxruntime-1.23.2.whl",
        17_372_080,
        "da44b99206e77734c5819aa2142c69e64f3b46edc3bd314f6a45a932defc0b3e",
    )],
    unpacking: Unpacking::Keep {
        root: "onnxruntime/capi/",
        paths: &[ONNX_RUNTIME_FILE],
    },
    pinned: Pinned::Unpacked("2e5e5a9e0843a325b7d9e125725596db5a91ed4db26b9394ad5fc3befd3917d8"),
};

/// The file in [`ONNX_RUNTIME`]'s folder.
pub const ONNX_RUNTIME_FILE: &str = "libonnxruntime.so.1.23.2";

const MINILM: Repository = Repository {
    name: "Xenova/all-MiniLM-L6-v2",
    revision: "751bff37182d3f1213fa05d7196b954e230abad9",
};

/// MiniLM, which tells how alike two sentences are.
pub const SENTENCE_MODEL: Package = Package {
    name: "all-minilm-l6-v2",
    purpose: "the sentence model, for words that no rule knows",
    part: SENTENCE_PART,
    without_it: "examples are not consulted, and a prompt is chosen only by its very words",
    need: Need::IfAvailable,
    downloads: &[
        Download::pinned(
            Origin::Hub(MINILM, "onnx/model_quantized.onnx"),
            "minilm.onnx",
            22_972_370,
            "afdb6f1a0e45b715d0bb9b11772f032c399babd23bfc31fed1c170afc848bdb1",
        ),
        Download::pinned(
            Origin::Hub(MINILM, "vocab.txt"),
            "minilm-vocab.txt",
            231_508,
            "07eced375cec144d27c900241f3e339478dec958f92fddbc551f295c992038a3",
        ),
    ],
    unpacking: Unpacking::Plain,
    pinned: Pinned::Downloads,
};

const DEBERTA: Repository = Repository {
    name: "cross-encoder/nli-deberta-v3-xsmall",
    revision: "a150876415327c80daeff35ca6f68f5ed8cf5c24",
};

/// DeBERTa, which reads words together with the line before them.
pub const ANSWER_MODEL: Package = Package {
    name: "nli-deberta-v3-xsmall",
    purpose: "the answer reader's base model, for indirect answers and indirect words of distress",
    part: "Answer reader",
    without_it: "indirect answers are not understood, and only plain words of distress are noticed",
    need: Need::ForCare,
    downloads: &[
        Download::pinned(
            Origin::Hub(DEBERTA, "model.safetensors"),
            "deberta.safetensors",
            283_353_172,
            "4e4fc4977f8d29d2a164255c8f69b9d6c158deeb309bb5e70445b94666ccd9e9",
        ),
        Download::pinned(
            Origin::Hub(DEBERTA, "tokenizer.json"),
            "deberta-tokenizer.json",
            8_656_624,
            "5124ef2ead1a10a717703bc436de7f353da76d6340e4587719b42b1693707964",
        ),
    ],
    unpacking: Unpacking::Plain,
    pinned: Pinned::Downloads,
};
