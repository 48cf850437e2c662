//! Kokoro's voices, each of which is a file of styles.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail};
use nightcap_drama::did_you_mean;

use crate::models::files::floats_of;

/// The English voices of Kokoro 1.0, with spaces between.
pub const VOICE_NAMES: &str = "af_alloy af_aoede af_bella af_heart af_jessica af_kore af_nicole \
    af_nova af_river af_sarah af_sky am_adam am_echo am_eric am_fenrir am_liam am_michael am_onyx \
    am_puck am_santa bf_alice bf_emma bf_isabella bf_lily bm_daniel bm_fable bm_george bm_lewis";
/// A style is this many numbers.
pub(super) const STYLE_WIDTH: usize = 256;

pub(super) struct Voices {
    folder: PathBuf,
}

impl Voices {
    pub fn in_folder(folder: &Path) -> Voices {
        Voices {
            folder: folder.into(),
        }
    }

    /// A voice has a style for each length of line, counted in signs.
    pub fn style(&self, voice: &str, length: usize) -> Result<Vec<f32>> {
        let Ok(bytes) = std::fs::read(self.folder.join(format!("{voice}.bin"))) else {
            let names = self.names();
            let advice = did_you_mean(voice, names.iter().map(String::as_str));
            bail!(
                "there is no voice `{voice}`; {}",
                advice.unwrap_or_default()
            );
        };
        let mut styles = bytes.chunks_exact(STYLE_WIDTH * size_of::<f32>());
        let style = styles
            .nth(length)
            .context("the voice's file is cut short")?;
        Ok(floats_of(style))
    }

    fn names(&self) -> Vec<String> {
        let Ok(files) = self.folder.read_dir() else {
            return Vec::new();
        };
        let name_of = |path: PathBuf| Some(path.file_stem()?.to_str()?.to_owned());
        let paths = files.filter_map(Result::ok).map(|file| file.path());
        let mut names: Vec<String> = paths.filter_map(name_of).collect();
        names.sort();
        names
    }
}
