//! Prepares the native libraries of the two recognisers for linking.

use std::error::Error;
use std::path::{Path, PathBuf};
use std::{env, fs};

fn main() -> Result<(), Box<dyn Error>> {
    let folder = PathBuf::from(env::var("OUT_DIR")?);
    println!("cargo:rustc-link-search=native={}", folder.display());
    println!("cargo:rerun-if-changed=build.rs");
    stand_in_for_vosk(&folder)?;
    #[cfg(feature = "whisper")]
    make_whisper_portable(&folder)?;
    Ok(())
}

/// The `vosk` crate asks the linker for libvosk. This gives it an empty one: the functions that
/// it calls are defined in `recognisers/vosk/library.rs`, and forward to the real library.
fn stand_in_for_vosk(folder: &Path) -> Result<(), Box<dyn Error>> {
    for name in ["libvosk.a", "libvosk.lib"] {
        fs::write(folder.join(name), "!<arch>\n")?;
    }
    Ok(())
}

/// `cargo install --git` does not read `.cargo/config.toml`, and a crate cannot set the environment
/// of another's build. Whisper's arithmetic is then tuned to the build machine, and crashes on an
/// older processor. So in that case this builds the one library again with the right settings, and
/// has the linker take it first.
#[cfg(feature = "whisper")]
fn make_whisper_portable(folder: &Path) -> Result<(), Box<dyn Error>> {
    println!("cargo:rerun-if-env-changed=GGML_NATIVE");
    let is_configured = env::var_os("GGML_NATIVE").is_some();
    if is_configured || env::var("TARGET")? != "x86_64-unknown-linux-gnu" {
        return Ok(());
    }
    let sources = Path::new(&env::var("DEP_WHISPER_ROOT")?).join("whisper.cpp");
    let built = cmake::Config::new(sources)
        // As in `.cargo/config.toml`.
        .define("GGML_NATIVE", "OFF")
        .define("GGML_LLAMAFILE", "ON")
        // As `whisper-rs-sys` builds the rest.
        .define("GGML_OPENMP", "OFF")
        .define("BUILD_SHARED_LIBS", "OFF")
        .define("WHISPER_BUILD_TESTS", "OFF")
        .define("WHISPER_BUILD_EXAMPLES", "OFF")
        .profile("Release")
        .pic(true)
        .build_target("ggml-cpu")
        .build();
    fs::copy(
        built.join("build/ggml/src/libggml-cpu.a"),
        folder.join("libportable-ggml-cpu.a"),
    )?;
    println!("cargo:rustc-link-lib=static:+whole-archive=portable-ggml-cpu");
    Ok(())
}
