//! Compiles the shaders from WGSL to SPIR-V.

use naga::back::spv;
use naga::valid::{Capabilities, ValidationFlags, Validator};

const SOURCE: &str = "src/render/shaders.wgsl";

fn main() -> Result<(), Box<dyn std::error::Error>> {
    println!("cargo:rerun-if-changed={SOURCE}");
    let text = std::fs::read_to_string(SOURCE)?;
    let module = naga::front::wgsl::parse_str(&text)
        .unwrap_or_else(|error| panic!("{}", error.emit_to_string(&text)));
    let mut validator = Validator::new(
        ValidationFlags::all(),
        Capabilities::MULTIVIEW | Capabilities::IMMEDIATES,
    );
    let info = validator
        .validate(&module)
        .unwrap_or_else(|error| panic!("{}", error.emit_to_string(&text)));
    let mut options = spv::Options {
        lang_version: (1, 3),
        force_loop_bounding: false,
        ..spv::Options::default()
    };
    // The projection matrices are made for Vulkan's clip space already.
    options
        .flags
        .remove(spv::WriterFlags::ADJUST_COORDINATE_SPACE);
    let bytes: Vec<u8> = spv::write_vec(&module, &info, &options, None)?
        .into_iter()
        .flat_map(u32::to_le_bytes)
        .collect();
    Ok(std::fs::write(
        std::path::Path::new(&std::env::var("OUT_DIR")?).join("shaders.spv"),
        bytes,
    )?)
}
