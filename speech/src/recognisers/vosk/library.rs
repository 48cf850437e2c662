//! Stands in for libvosk at link time, and forwards to the real library once it has been loaded.
//! So the program builds and starts on a machine that has no libvosk.

use std::ffi::{c_char, c_int, c_void};
use std::path::Path;
use std::sync::OnceLock;

use anyhow::{Context, Result};
use libloading::Library;

static LIBRARY: OnceLock<Library> = OnceLock::new();

/// Defines C functions that call those of the same names in the loaded library.
macro_rules! forward {
    ($($name:ident($($argument:ident: $kind:ty),*) $(-> $result:ty)?;)*) => {
        const NAMES: &[&str] = &[$(stringify!($name)),*];
        $(
            #[unsafe(no_mangle)]
            unsafe extern "C" fn $name($($argument: $kind),*) $(-> $result)? {
                type Function = unsafe extern "C" fn($($kind),*) $(-> $result)?;
                let library = LIBRARY.get().expect("libvosk is loaded before it is used");
                // SAFETY: the signature is that of vosk_api.h.
                let function = unsafe { library.get::<Function>(stringify!($name).as_bytes()) };
                let function = function.expect("`load` has found every function");
                // SAFETY: the caller keeps that function's contract.
                unsafe { function($($argument),*) }
            }
        )*
    };
}

forward! {
    vosk_set_log_level(level: c_int);
    vosk_model_new(path: *const c_char) -> *mut c_void;
    vosk_model_free(model: *mut c_void);
    vosk_recognizer_new(model: *mut c_void, rate: f32) -> *mut c_void;
    vosk_recognizer_set_max_alternatives(recogniser: *mut c_void, count: c_int);
    vosk_recognizer_accept_waveform_s(
        recogniser: *mut c_void, data: *const i16, length: c_int
    ) -> c_int;
    vosk_recognizer_result(recogniser: *mut c_void) -> *const c_char;
    vosk_recognizer_final_result(recogniser: *mut c_void) -> *const c_char;
    vosk_recognizer_reset(recogniser: *mut c_void);
    vosk_recognizer_free(recogniser: *mut c_void);
}

/// Loads the real library, and checks that it has every function.
pub(super) fn load(path: &Path) -> Result<()> {
    // SAFETY: this is the makers' libvosk, whose checksum set-up has verified.
    let library =
        unsafe { Library::new(path) }.with_context(|| format!("cannot load {}", path.display()))?;
    for name in NAMES {
        // SAFETY: the symbol is only looked up, never called through this type.
        unsafe { library.get::<*const c_void>(name.as_bytes()) }
            .with_context(|| format!("{} is not libvosk 0.3", path.display()))?;
    }
    LIBRARY.get_or_init(|| library);
    Ok(())
}
