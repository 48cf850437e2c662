//! Opens the synthesiser.

use anyhow::Result;
use nightcap_setup::home::Home;
use nightcap_setup::packages::{ONNX_RUNTIME, ONNX_RUNTIME_FILE, SYNTHESISER, VOICES};
use nightcap_speech::Synthesiser;

/// Opens the synthesiser, after fetching those of its packages that are missing.
pub fn synthesiser(home: &Home) -> Result<Synthesiser> {
    nightcap_setup::install(&[&ONNX_RUNTIME, &SYNTHESISER, &VOICES], None, home)?;
    installed_synthesiser(home)
}

/// Opens the synthesiser if it is installed. It never uses the network.
pub fn installed_synthesiser(home: &Home) -> Result<Synthesiser> {
    let runtime = ONNX_RUNTIME.require(home)?.join(ONNX_RUNTIME_FILE);
    let folder = SYNTHESISER.require(home)?;
    let model = folder.join("kokoro.onnx");
    let tokenizer = folder.join("kokoro-tokenizer.json");
    Synthesiser::open(&runtime, &model, &tokenizer, &VOICES.require(home)?)
}
