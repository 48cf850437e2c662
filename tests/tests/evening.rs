//! The built-in stories, played by scripts and understood from text.

use std::fs::File;

use nightcap_tests::{fails, folder_with, json_lines, nightcap, succeeds};
use serde_json::Value;

const KIND: &str = "3 knock\n12 go living_room\n25 say Grace, you look wonderful\n60 say thank you for having me\n100 hug trip\n150 say it's going to be okay\n200 say you two belong together\n";

fn run(script: &str, seed: &str) -> String {
    succeeds(
        nightcap(["run", "script", "--seed", seed])
            .current_dir(folder_with(&[("script", script)]).path()),
    )
}

#[test]
fn they_have_no_errors_or_warnings_so_every_line_is_recorded() {
    let care = nightcap_tests::repository().join("content/stories/care");
    for story in ["evening", "courtship", "inquiry", care.to_str().unwrap()] {
        assert!(succeeds(&mut nightcap(["check", story])).contains("0 errors, 0 warnings"));
    }
}

#[test]
fn the_same_seed_and_script_give_the_same_bytes() {
    assert_eq!(run(KIND, "7"), run(KIND, "7"));
    assert_ne!(run(KIND, "7"), run(KIND, "8"));
}

fn rehearse(story: &str, more: &[&str]) -> Value {
    let report: Value = serde_json::from_str(&succeeds(
        nightcap(["rehearse", story, "--json"]).args(more),
    ))
    .unwrap();
    let is_clean = ["dead_end", "dead_air", "repeat", "timing"]
        .iter()
        .all(|flaw| report["visits_with"][flaw] == 0);
    assert!(
        is_clean && report["faults"] == serde_json::json!([]),
        "{story} {more:?}: {} {}",
        report["visits_with"],
        report["faults"]
    );
    report
}

#[test]
fn kind_cruel_and_partisan_visitors_reach_different_endings() {
    let report = rehearse("evening", &["--runs", "27"]);
    let usual = ["kind", "cruel", "pro_grace", "pro_trip"].map(|visitor| {
        let endings = report["endings_by_visitor"][visitor].as_object().unwrap();
        endings
            .iter()
            .max_by_key(|(_, count)| count.as_u64())
            .unwrap()
            .0
            .as_str()
    });
    assert_eq!(usual, ["the_truth", "scorched", "the_door", "the_stairs"]);
}

#[test]
fn every_kind_of_visitor_gets_an_ending_on_time() {
    ["8", "25"]
        .iter()
        .for_each(|minutes| drop(rehearse("evening", &["--runs", "9", "--minutes", minutes])));
    ["courtship", "inquiry"]
        .iter()
        .for_each(|story| drop(rehearse(story, &["--runs", "16"])));
}

#[test]
fn each_touch_and_real_distress_get_their_own_replies() {
    let replies = [
        ("hug trip", "hug_trip"),
        ("comfort grace", "comfort_grace"),
        ("kiss trip", "kiss_trip"),
        ("take keys", "taking"),
        ("give keys trip", "given"),
        ("say I feel dizzy", "in_distress"),
    ];
    let deeds = (0..)
        .zip(replies)
        .map(|(index, (deed, _))| format!("{} {deed}\n", 60 + index * 25));
    let events = json_lines(&run(
        &("3 knock\n12 go living_room\n".to_owned() + &deeds.collect::<String>()),
        "1",
    ));
    for (deed, reply) in replies {
        assert!(
            events
                .iter()
                .any(|event| event["id"].as_str().is_some_and(|id| id.starts_with(reply))),
            "{deed}"
        );
    }
}

#[test]
fn words_are_understood_with_their_targets_and_negation() {
    let cases = [
        ("Trip you look great", Some("praise"), Some("trip")),
        ("grace doesn't look great", Some("criticize"), Some("grace")),
        (
            "um I I think she's she's right",
            Some("ally"),
            Some("grace"),
        ),
        ("yes, I mean no", Some("disagree"), None),
        ("thnaks", Some("thank"), None),
        ("I loved my trip", None, None),
        ("", None, None),
    ];
    let folder = folder_with(&[(
        "lines",
        cases.map(|(text, ..)| format!("{text}\n")).concat(),
    )]);
    let answers = json_lines(&succeeds(
        nightcap(["understand", "--json"]).stdin(File::open(folder.path().join("lines")).unwrap()),
    ));
    assert_eq!(answers.len(), cases.len());
    for ((_, act, target), answer) in cases.into_iter().zip(answers) {
        let acts = answer["acts"].as_array().unwrap();
        let is_acted_on = |act: &&serde_json::Value| act["confidence"].as_f64() >= Some(0.5);
        let main_act = acts.iter().find(is_acted_on).cloned().unwrap_or_default();
        assert_eq!(main_act["act"].as_str(), act, "{answer}");
        assert_eq!(main_act["target"].as_str(), target, "{answer}");
    }
}

#[test]
fn a_bad_script_is_a_fault_and_a_bad_flag_is_a_wrong_call() {
    let message = fails(
        nightcap(["run", "script"])
            .current_dir(folder_with(&[("script", "3 knock\n5 hug tirp\nsoon go bar\n")]).path()),
        1,
    );
    assert!(
        message.contains("script:2")
            && message.contains("did you mean `trip`")
            && message.contains("script:3"),
        "{message}"
    );
    fails(&mut nightcap(["run", "script", "--minutes", "-3"]), 2);
}
