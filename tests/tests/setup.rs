//! Set-up never trusts a bad download, and the program says what is missing.

use std::process::Command;

use nightcap_tests::{clip, data_folder, fails, folder_with, nightcap, succeeds};

#[test]
fn a_download_with_the_wrong_checksum_installs_nothing() {
    let home = tempfile::tempdir().unwrap();
    let downloads = folder_with(&[("anny-0.6.2.whl", "half a file")]);
    let message = fails(
        nightcap(["setup", "--from"])
            .arg(downloads.path())
            .env("NIGHTCAP_HOME", home.path()),
        1,
    );
    assert!(
        message.contains(" MB into ") && message.contains("checksum"),
        "{message}"
    );
    assert!(!home.path().join("packages/anny-0.6.2").exists());
}

#[test]
fn without_set_up_the_doctor_gives_remedies_and_text_still_works() {
    let home = folder_with(&[("script", "3 knock\n")]);
    let report = fails(nightcap(["doctor"]).env("NIGHTCAP_HOME", home.path()), 1);
    for expected in [
        "Vulkan",
        "OpenXR",
        "Microphone",
        "Loudspeakers",
        "FAIL  Whisper",
        "vosk-0.3.45 is not installed",
        "Run `nightcap setup`",
    ] {
        assert!(report.contains(expected), "{expected} is not in:\n{report}");
    }
    assert!(
        succeeds(
            nightcap(["run", "script"])
                .current_dir(&home)
                .env("NIGHTCAP_HOME", home.path())
        )
        .contains("\"ending\"")
    );
}

#[test]
fn a_bundle_installs_whole_and_a_damaged_one_is_refused() {
    let [bundle, home] = [(); 2].map(|()| tempfile::tempdir().unwrap());
    succeeds(nightcap(["bundle"]).arg(bundle.path()));
    succeeds(
        Command::new("sha256sum")
            .args(["--quiet", "--check", "SHA256SUMS"])
            .current_dir(&bundle),
    );
    // Building the casts and sets again would take long, and show nothing new.
    std::os::unix::fs::symlink(data_folder().join("cache"), home.path().join("cache")).unwrap();
    let mut install = nightcap(["setup", "--from"]);
    install.arg(bundle.path()).env("NIGHTCAP_HOME", home.path());

    let checksums = std::fs::read_to_string(bundle.path().join("SHA256SUMS")).unwrap();
    let file = bundle.path().join(
        checksums
            .lines()
            .next()
            .unwrap()
            .split_once("  ")
            .unwrap()
            .1,
    );
    let whole = std::fs::read(&file).unwrap();
    std::fs::write(&file, "cut short").unwrap();
    assert!(fails(&mut install, 1).contains("the bundle is damaged"));
    std::fs::write(&file, whole).unwrap();
    succeeds(&mut install);
    let onto_itself = fails(
        nightcap(["bundle"])
            .arg(home.path())
            .env("NIGHTCAP_HOME", home.path()),
        1,
    );
    assert!(onto_itself.contains("is the data folder"), "{onto_itself}");
    let heard = succeeds(
        nightcap(["listen", "--engine", "whisper"])
            .arg(clip("thanks"))
            .env("NIGHTCAP_HOME", home.path()),
    );
    assert!(heard.contains("thank"), "{heard}");
}
