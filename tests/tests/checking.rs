//! `check` finds what would fail later, and names the files that it does not read.

use nightcap_tests::{data_folder, fails, folder_with, nightcap, repository, succeeds};

const STORY: &str = "language 1\nstory Small\n  minutes 0.1\ncharacter ANA\n  look grace\n  voice af_heart\n\
    ending end\n  body\n    ANA: Good night.  #end.010\n";

fn accepted(files: &[(&str, &str)]) -> String {
    succeeds(nightcap(["check", "."]).current_dir(folder_with(files).path()))
}

fn refused(files: &[(&str, &str)]) -> String {
    fails(
        nightcap(["check", "."]).current_dir(folder_with(files).path()),
        1,
    )
}

#[track_caller]
fn assert_says(report: &str, expected: &[&str]) {
    for words in expected {
        assert!(report.contains(words), "{words} is not in:\n{report}");
    }
}

#[test]
fn a_hashtag_that_is_taken_for_an_id_is_warned_of_and_an_id_is_not() {
    let report =
        |line: &str| accepted(&[("a.story", &STORY.replace("Good night.  #end.010", line))]);
    for line in ["She captioned it #blessed", "She captioned it #blessed."] {
        assert_says(&report(line), &["a.story:9", "is taken for this line's ID"]);
    }
    for line in [
        "Good night.  #night",
        "Good night. #end.010",
        "So #blessed  #end.010",
        "So #blessed!",
    ] {
        assert!(!report(line).contains("is taken for"), "{line}");
    }
}

#[test]
fn a_story_file_is_read_or_named() {
    let story = STORY.replace("  minutes", "  use mine\n  minutes");
    let report = accepted(&[
        ("a.story", &story),
        ("b.STORY", "beat second\n  body\n    ANA: Two.\n"),
        ("c.story.txt", "beat third\n"),
        ("act2/d.Story", "not a story at all\n"),
        ("library/mine/e.story", "flag read\n"),
        ("library/spare/f.story", "flag unread\n"),
    ]);
    assert_says(
        &report,
        &[
            "1 beat,",
            "c.story.txt:1:1: warning",
            "act2/d.Story:1:1: warning",
            "spare/f.story:1",
        ],
    );
    assert_eq!(
        report.matches("this file is not read").count(),
        3,
        "{report}"
    );
}

#[test]
fn an_unknown_voice_or_look_is_named_with_the_nearest() {
    let story = STORY
        .replace("af_heart", "af_hart")
        .replace("look grace", "look grase");
    let expected = [
        "no voice `af_hart`",
        "did you mean `af_heart`",
        "cast/grase.toml",
        "did you mean `grace`",
    ];
    assert_says(&refused(&[("a.story", &story)]), &expected);
}

#[test]
fn every_installed_voice_is_accepted() {
    let Ok(files) = std::fs::read_dir(data_folder().join("packages/kokoro-js-1.2.1")) else {
        return nightcap_tests::skipped("the synthesiser's voices are not installed");
    };
    let voices = files
        .map(|file| file.unwrap().path())
        .filter(|path| path.extension() == Some("bin".as_ref()));
    let voices: Vec<String> = voices
        .map(|path| path.file_stem().unwrap().to_string_lossy().into())
        .collect();
    assert!(voices.len() > 20);
    for voice in voices {
        let story = STORY.replace("af_heart", &voice);
        assert_says(&accepted(&[("a.story", &story)]), &["0 errors"]);
    }
}

#[test]
fn every_fault_of_a_set_is_named_at_its_line() {
    let piece = |rest: &str| format!("[[piece]]\nat = [0, 0, 0]\nsize = [0.1, 0.1, 0.1]\n{rest}\n");
    let pieces = [
        piece("model = 'scopia/no_such_chair'"),
        piece("model = 'box'\nfinish.lid = { colour = '#ffffff' }"),
        piece("model = 'box'\nfinish.all = { colour = 'reddish' }"),
    ];
    let set = format!("format = 1\nextends = 'apartment'\n{}", pieces.concat());
    let story = STORY.replace("  minutes", "  set room\n  minutes");
    let report = refused(&[("a.story", &story), ("sets/room.TOML", &set)]);
    assert_says(
        &report,
        &[
            "room.TOML:6:",
            "`scopia/no_such_chair`",
            "room.TOML:11:",
            "room.TOML:16:",
            "3 errors",
        ],
    );
}

#[test]
fn every_fault_of_a_cast_recipe_is_named() {
    let story = STORY.replace("look grace", "look ana");
    let look = std::fs::read_to_string(repository().join("content/cast/grace.toml")).unwrap();
    assert_says(
        &accepted(&[("a.story", &story), ("cast/ana.toml", &look)]),
        &["0 errors"],
    );
    let faulty = look
        .replace("hair/long01", "hair/long99")
        .replace("young_caucasian", "yung")
        .replace("lips", "lps");
    let report = refused(&[("a.story", &story), ("cast/ana.toml", &faulty)]);
    assert_says(
        &report,
        &[
            "cast/ana.toml:3:",
            "no skin",
            "no mask `lps`",
            "`hair/long99`",
            "3 errors",
        ],
    );
    let report = refused(&[
        ("a.story", &story),
        ("cast/ana.toml", &look.replace("tone", "tones")),
    ]);
    assert_says(&report, &["cast/ana.toml:4:", "did you mean `tone`"]);
}

#[test]
fn phrases_and_visitors_that_are_not_toml_are_named_at_their_line() {
    let files = [
        ("a.story", STORY),
        ("phrases.toml", "\nphrases = [Yes]"),
        ("visitors.toml", "\n\n[[visitor]\n"),
    ];
    assert_says(
        &refused(&files),
        &["phrases.toml:2:", "visitors.toml:3:", "2 errors"],
    );
}

#[test]
fn a_simulated_visitor_who_could_not_play_is_named() {
    let visitors = "[[visitor]]\nname = 'odd'\nrole = 'director'\nfriend = 'anna'\nanswers = 1\nevery = [5, 9]\n\
        replies = ['hug {host}', 'take {prop}']\nremarks = ['tickle ana']\n";
    let report = refused(&[("a.story", STORY), ("visitors.toml", visitors)]);
    assert_says(
        &report,
        &[
            "has no director",
            "did you mean `ana`",
            "visitors.toml:8:",
            "`tickle`",
            "2 errors",
        ],
    );
}
