//! The story language, through small stories with their transcripts, and through the manual's examples.

use std::fs;

use nightcap_tests::{fails, folder_with, nightcap, repository, succeeds, text};

const PRELUDE: &str = include_str!("../stories/prelude.story");
const SMALL: &str = "beat hello\n  opening\n    ANA (face warm): It's \"late\", ^ isn't it?\n  question\n    BEN: Tea?\n    on agree\n      ANA: Good.\n    on silence -> abort\nhear agree = yes | that's right\n";

fn whole(story: &str) -> String {
    if story.lines().any(|line| line.starts_with("story ")) {
        story.to_owned()
    } else if story.contains("`use english`") {
        format!(
            "{story}\n{}",
            PRELUDE.replace("story Prelude\n", "story Prelude\n  use english\n")
        )
    } else {
        format!("{story}\n{PRELUDE}")
    }
}

fn transcript(story: &[u8], script: &[u8], flags: &str) -> String {
    let folder = folder_with(&[("a.story", story), ("script", script)]);
    succeeds(
        nightcap(["run", "script", "--story", ".", "--transcript"])
            .args(flags.split_whitespace())
            .current_dir(&folder),
    )
}

/// `UPDATE_SNAPSHOTS=1` rewrites the transcripts.
#[test]
fn each_case_plays_as_its_transcript_says() {
    let files = fs::read_dir(repository().join("tests/stories"))
        .unwrap()
        .map(|entry| entry.unwrap().path());
    let (cases, mut different): (Vec<_>, _) = (
        files
            .filter(|path| path.extension().unwrap() == "case")
            .collect(),
        Vec::new(),
    );
    assert!(cases.len() >= 40);
    for path in cases {
        let case = fs::read_to_string(&path).unwrap();
        let section = |name: &str| {
            case.split_once(&format!("=== {name}\n"))
                .map_or(String::new(), |(_, rest)| {
                    rest.split_inclusive('\n')
                        .take_while(|line| !line.starts_with("=== "))
                        .collect()
                })
        };
        let played = transcript(
            whole(&section("story")).as_bytes(),
            section("script").as_bytes(),
            &section("flags"),
        );
        if std::env::var_os("UPDATE_SNAPSHOTS").is_some() {
            fs::write(
                &path,
                format!(
                    "{}=== transcript\n{played}",
                    case.split("=== transcript\n").next().unwrap()
                ),
            )
            .unwrap();
        } else if played != section("transcript") {
            different.push(format!("{} now plays as:\n{played}", path.display()));
        }
    }
    assert!(different.is_empty(), "{}", different.join("\n"));
}

#[test]
fn the_manuals_examples_compile_or_fail_as_they_say() {
    let manual = ["language", "conversation", "roles", "tutorial"]
        .map(|page| fs::read_to_string(repository().join(format!("docs/{page}.md"))).unwrap())
        .concat();
    let examples: Vec<_> = manual
        .split("```")
        .skip(1)
        .step_by(2)
        .filter_map(|block| block.split_once('\n'))
        .filter(|(kind, _)| kind.starts_with("story"))
        .collect();
    assert!(examples.len() >= 10);
    for (kind, example) in examples {
        let folder = folder_with(&[("a.story", whole(example))]);
        let output = nightcap(["check", "."])
            .current_dir(&folder)
            .output()
            .unwrap();
        let expected = if kind == "story" {
            " 0 errors"
        } else {
            example.lines().next().unwrap().split_once(": ").unwrap().1
        };
        assert!(
            text(&output.stdout).contains(expected),
            "{example}\ngave\n{}",
            text(&output.stdout)
        );
    }
}

#[test]
fn files_from_other_editors_play_as_clean_ones_do() {
    let story = whole(SMALL);
    let script = "4 say that's right\n";
    let clean = transcript(story.as_bytes(), script.as_bytes(), "");
    assert!(clean.contains("ANA: Good."));
    let changes: [fn(&str) -> Vec<u8>; 4] = [
        |text| format!("\u{feff}{}", text.replace('\n', "\r\n")).into(),
        |text| text.replace("  ", "\t").replace("4 say", "4\tSay").into(),
        |text| {
            text.replace('\'', "\u{2019}")
                .replace("\"late\"", "\u{201c}late\u{201d}")
                .replace("ANA", "Ana")
                .replace("beat hello", "BEAT Hello")
                .into()
        },
        |text| {
            format!("\u{feff}{text}")
                .encode_utf16()
                .flat_map(u16::to_le_bytes)
                .collect()
        },
    ];
    for change in changes {
        assert_eq!(transcript(&change(&story), &change(script), ""), clean);
    }
}

#[test]
fn check_reports_every_error_with_its_place_and_a_fix() {
    let story = whole(
        "beat hello\n  when greetd\n  body\n    ANA (shrugz): Hi.\n    BNE: Hello.\n  question\n    ANA: Tea?\n",
    );
    let report = fails(
        nightcap(["check", "."]).current_dir(folder_with(&[("a.story", story)]).path()),
        1,
    );
    for expected in [
        "a.story:2:8",
        "did you mean `greeted`",
        "a.story:4",
        "`shrug`",
        "a.story:5",
        "`ben`",
        "a.story:6",
        "no answer for silence",
        "4 errors",
    ] {
        assert!(report.contains(expected), "{expected} is not in:\n{report}");
    }
}

#[test]
fn runaway_and_oversized_stories_are_refused() {
    let stories = [
        (whole("behaviour again\n  do again\n"), "without end"),
        (
            whole("behaviour spin\n  repeat tension +1\n"),
            "without taking any time",
        ),
        ("// padding\n".repeat(300_000), "larger than 2 MiB"),
    ];
    for (story, expected) in stories {
        assert!(
            fails(
                nightcap(["check", "."]).current_dir(folder_with(&[("a.story", story)]).path()),
                1
            )
            .contains(expected)
        );
    }
}

#[test]
fn line_ids_are_written_once_and_never_renumbered() {
    let folder = folder_with(&[("a.story", whole(SMALL).replace('\n', "\r\n"))]);
    let with_ids = || {
        succeeds(nightcap(["ids", "."]).current_dir(&folder));
        fs::read_to_string(folder.path().join("a.story")).unwrap()
    };
    let first = with_ids();
    assert!(first.contains("BEN: Tea?  #hello.020\r\n"));
    fs::write(
        folder.path().join("a.story"),
        first.replace("    BEN: Tea?", "    ANA: So. // new\r\n    BEN: Tea?"),
    )
    .unwrap();
    assert!(with_ids().contains("ANA: So.  #hello.040 // new\r\n    BEN: Tea?  #hello.020\r\n"));
}

#[test]
fn a_beat_whose_name_starts_with_a_digit_gets_ids_that_are_not_spoken() {
    let folder = folder_with(&[(
        "a.story",
        whole(&SMALL.replace("beat hello", "beat 2nd_round")),
    )]);
    (0..2).for_each(|_| drop(succeeds(nightcap(["ids", "."]).current_dir(&folder))));
    let story = fs::read_to_string(folder.path().join("a.story")).unwrap();
    assert!(story.contains("BEN: Tea?  #nd_round.020\n"), "{story}");
}

#[test]
fn a_set_with_an_impossible_number_is_refused() {
    let set = "format = 1\nextends = 'apartment'\nvisitor = { at = [0, 0], facing = nan }\n";
    let story = whole(SMALL).replace("story Prelude\n", "story Prelude\n  set odd\n");
    let folder = folder_with(&[("a.story", story.as_str()), ("sets/odd.toml", set)]);
    assert!(fails(nightcap(["check", "."]).current_dir(&folder), 1).contains("`nan` or `inf`"));
}

#[test]
fn a_rehearsals_faults_can_be_reproduced_and_its_page_keeps_text_as_text() {
    let story = whole(
        "beat hello\n  body\n    ANA: One.\n    pause 80s\n    BEN: Two.\ndeflection\n  ANA: <script>alert</script> again.\n",
    );
    let folder = folder_with(&[("a.story", story)]);
    let report = succeeds(
        nightcap([
            "rehearse",
            ".",
            "--runs",
            "12",
            "--minutes",
            "1.5",
            "--json",
            "--report",
            "page.html",
        ])
        .current_dir(&folder),
    );
    let page = fs::read_to_string(folder.path().join("page.html")).unwrap();
    assert!(page.contains("&#60;script&#62;alert") && !page.contains("<script"));
    let report: serde_json::Value = serde_json::from_str(&report).unwrap();
    let repeat = report["faults"]
        .as_array()
        .unwrap()
        .iter()
        .find(|fault| fault["kind"] == "repeat")
        .unwrap();
    fs::write(
        folder.path().join("fault.txt"),
        repeat["script"].as_str().unwrap(),
    )
    .unwrap();
    let replayed = succeeds(
        nightcap(repeat["command"].as_str().unwrap().split(' ').skip(1)).current_dir(&folder),
    );
    assert!(
        replayed.matches("again.").count() >= 2
            && report["visits_with"]["dead_air"].as_u64() > Some(0)
    );
}
