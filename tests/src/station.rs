//! Data folders for a kiosk to run in.

use std::os::unix::fs::symlink;

use tempfile::TempDir;

use crate::program::data_folder;

/// A data folder with these files, which shares the real one's packages and cache. `{home}` in a
/// file stands for the folder.
pub fn station_with(files: &[(&str, &str)]) -> TempDir {
    let station = tempfile::tempdir().unwrap();
    let home = station.path();
    for (name, text) in files {
        let text = text.replace("{home}", home.to_str().unwrap());
        std::fs::write(home.join(name), text).unwrap();
    }
    for name in ["packages", "cache"] {
        symlink(data_folder().join(name), home.join(name)).unwrap();
    }
    station
}

/// A data folder for a kiosk that plays this story in a window, with no microphone and these
/// further settings.
pub fn flat_station(story: &str, more: &str) -> TempDir {
    let settings = format!("stories = ['{{home}}']\ndisplay = 'flat'\nmicrophone = false\n{more}");
    station_with(&[("nightcap.toml", &settings), ("a.story", story)])
}
