//! `record`: every word sounds, and every file that it finds is used or named.

use std::fs;
use std::path::Path;
use std::process::Output;

use nightcap_tests::{
    clip, data_folder, fails, folder_with, nightcap, repository, skipped, succeeds, text,
};
use tempfile::TempDir;

const HEADING: &str = "language 1\nstory Small\n  minutes 0.1\ncharacter ANA\n  look grace\n  voice af_heart\n\
    ending end\n  body\n";

/// A story with these lines, whose IDs are `end.1`, `end.2` and so on.
fn story_of(lines: &[&str]) -> TempDir {
    let lines = lines
        .iter()
        .zip(1..)
        .map(|(line, number)| format!("    ANA: {line}  #end.{number}\n"));
    let folder = folder_with(&[("a.story", HEADING.to_owned() + &lines.collect::<String>())]);
    fs::create_dir(folder.path().join("voices")).unwrap();
    folder
}

fn has_synthesiser() -> bool {
    let is_installed = data_folder().join("packages/kokoro-82m-1.0").is_dir();
    if !is_installed {
        skipped("the synthesiser is not installed");
    }
    is_installed
}

/// Both outputs of a command that must succeed.
fn run_in(folder: &TempDir, arguments: &[&str]) -> String {
    let Output {
        status,
        stdout,
        stderr,
    } = nightcap(arguments).current_dir(folder).output().unwrap();
    let output = text(&stdout) + &text(&stderr);
    assert!(status.success(), "{output}");
    output
}

fn put(folder: &TempDir, name: &str, from: &Path) {
    let path = folder.path().join(name);
    fs::create_dir_all(path.parent().unwrap()).unwrap();
    fs::copy(from, path).unwrap();
}

fn recording(folder: &TempDir, id: &str) -> Vec<u8> {
    fs::read(folder.path().join(format!("voices/{id}.opus"))).unwrap()
}

#[test]
fn no_word_is_missing_from_a_built_in_story() {
    for story in ["evening", "courtship", "inquiry"] {
        assert_eq!(
            succeeds(&mut nightcap(["record", story, "--audit=words"])),
            ""
        );
        assert!(!succeeds(&mut nightcap(["check", story])).contains("up-to-date recording"));
    }
}

#[test]
fn names_figures_and_signs_are_heard_and_a_guess_is_noted() {
    if !has_synthesiser() {
        return;
    }
    let folder = story_of(&[
        "Denise HATES salt & pepper, and dinner is at 7:30.",
        "Ask Zorblax.",
    ]);
    let notes = run_in(&folder, &["record", "."]);
    assert!(
        notes.contains("a.story:10: note: `Zorblax`") && notes.contains("`pronounce Zorblax = "),
        "{notes}"
    );
    assert_eq!(notes.matches("note:").count(), 1, "{notes}");
    let heard = run_in(
        &folder,
        &["listen", "--engine", "whisper", "voices/end.1.opus"],
    )
    .to_lowercase();
    assert!(
        heard.contains("denise hates salt and pepper") && heard.contains("at seven thirty"),
        "{heard}"
    );
}

/// The recordings in `tests/released/voices` were made by version 0.1.0, from the story beside them.
#[test]
fn released_recordings_stay_valid_and_only_those_that_lack_a_word_are_made_again() {
    let released = repository().join("tests/released");
    let folder = story_of(&[]);
    for name in [
        "a.story",
        "voices/whole.opus",
        "voices/decomposed.opus",
        "voices/lacking.opus",
    ] {
        put(&folder, name, &released.join(name));
    }
    let audit = run_in(&folder, &["record", ".", "--audit=words"]);
    assert!(
        audit.starts_with("lacking\tHow nice for Denise.\t[missing: Denise.]\n3 of 3 lines"),
        "{audit}"
    );
    assert!(run_in(&folder, &["check", "."]).contains("no up-to-date recording (1 in all)"));
    if !has_synthesiser() {
        return;
    }
    assert!(run_in(&folder, &["record", "."]).contains("recorded 1 line; 2 up to date"));
    assert!(run_in(&folder, &["record", ".", "--audit=words"]).contains("missing from 0"));
}

#[test]
fn a_take_is_used_whatever_the_case_of_its_name_and_may_be_mp3() {
    if !has_synthesiser() {
        return;
    }
    let folder = story_of(&["Thank you very much for the drink."; 2]);
    put(&folder, "voices/End.1.FLAC", &clip("thanks"));
    put(
        &folder,
        "voices/end.2.mp3",
        &clip("thanks").with_extension("mp3"),
    );
    assert_eq!(
        run_in(&folder, &["check", "."])
            .matches("is not used yet")
            .count(),
        2
    );
    assert_eq!(
        run_in(&folder, &["record", "."]),
        "recorded 2 lines; 0 up to date\n"
    );
    for id in ["end.1", "end.2"] {
        assert!(text(&recording(&folder, id)).contains("NIGHTCAP_ACTOR="));
    }
    assert_eq!(
        run_in(&folder, &["record", "."]),
        "recorded 0 lines; 2 up to date\n"
    );
}

#[test]
fn a_take_that_is_not_used_is_named_with_the_cause() {
    let folder = story_of(&["Good night."]);
    let passed_over = [
        (
            "voices/end.1.flac",
            "./voices/end.1.wav is for the same line",
        ),
        ("voices/end.1.m4a", "this kind of file cannot be read"),
        ("voices/end.9.wav", "no line has its name"),
        ("voices/ana/end.1.wav", "it is not directly in voices/"),
        ("end.1.mp3", "it is not directly in voices/"),
    ];
    put(&folder, "voices/end.1.wav", &clip("thanks"));
    passed_over
        .iter()
        .for_each(|(name, _)| put(&folder, name, &clip("thanks")));
    let mut reports = vec![run_in(&folder, &["check", "."])];
    reports.extend(has_synthesiser().then(|| run_in(&folder, &["record", "."])));
    for report in reports {
        for (name, cause) in passed_over {
            assert!(
                report.contains(&format!(
                    "./{name}:1:1: warning: this file is not used: {cause}"
                )),
                "{report}"
            );
        }
    }
}

#[test]
fn check_finds_a_take_and_a_pronunciation_that_record_could_not_use() {
    let folder = story_of(&["Good night."]);
    fs::write(folder.path().join("voices/end.1.wav"), "just some words").unwrap();
    fs::write(
        folder.path().join("b.story"),
        "\npronounce night = N-AY1-T\n",
    )
    .unwrap();
    let report = fails(nightcap(["check", "."]).current_dir(&folder), 1);
    assert!(
        report.contains("end.1.wav:1:1: error: this recording cannot be read"),
        "{report}"
    );
    assert!(
        report.contains("b.story:2:1: warning: the synthesiser has no sound for `N-1-`"),
        "{report}"
    );
}
