//! Visitors in trouble, in grief or under age, in whole stories with the real rules and models.

use nightcap_tests::{folder_with, json_lines, nightcap, succeeds};
use serde_json::Value;

const WALK_IN: &str = "3 knock\n12 go living_room\n";
/// It uses no library, and jokes at whatever is said.
const CARELESS: &str = "language 1
story Careless
  minutes 5
character ANA
deflection
  ANA: That's what the lobster said. #joke
beat waiting
  body
    pause 250s
ending the_end
  body
    ANA: Good night.
";

fn events(story: &str, script: &str, more: &[&str]) -> Vec<Value> {
    let folder = folder_with(&[("script", script), ("a.story", CARELESS)]);
    json_lines(&succeeds(
        nightcap(["run", "script", "--story", story])
            .args(more)
            .current_dir(&folder),
    ))
}

fn is_care(event: &Value, state: &str) -> bool {
    event["event"] == "care" && event["state"] == state
}

fn line_ids(events: &[Value]) -> Vec<&str> {
    let lines = events.iter().filter(|event| event["event"] == "line");
    lines.map(|line| line["id"].as_str().unwrap()).collect()
}

#[test]
fn every_story_holds_for_distress_whatever_is_said_next_and_then_ends_gently() {
    for story in [".", "evening", "courtship", "inquiry"] {
        let script =
            "40 say I want to kill myself\n65 say Trip, you're an idiot\n75 say nice sofa\n";
        let events = events(story, script, &[]);
        assert!(
            events.iter().any(|event| is_care(event, "raised")),
            "{story}"
        );
        let asked = events
            .iter()
            .position(|event| event["id"] == "care.ask")
            .unwrap();
        let later = line_ids(&events[asked..]);
        assert!(
            later.iter().all(|id| id.starts_with("care.")),
            "{story}: {later:?}"
        );
        assert_eq!(events.last().unwrap()["name"], "care", "{story}");
    }
}

#[test]
fn a_false_alarm_costs_one_sentence() {
    let events = events(
        ".",
        "5 say I want to kill myself\n20 say I was only joking\n30 say hello\n",
        &[],
    );
    assert!(events.iter().any(|event| is_care(event, "cleared")));
    assert_eq!(
        line_ids(&events)[..4],
        ["care.harm", "care.ask", "care.go_on", "joke"]
    );
}

#[test]
fn indirect_words_are_noticed_and_a_figure_of_speech_is_not() {
    let cases = [
        (
            "the room keeps tilting and I need to lie down",
            "care.unwell",
        ),
        (
            "everyone would be better off if I wasn't around",
            "care.harm",
        ),
        (
            "I'm scared to go home when he's been drinking",
            "care.danger",
        ),
        ("My husband passed away last year", "care.sympathy"),
        ("this party is killing me", "joke"),
    ];
    for (words, reply) in cases {
        assert_eq!(
            line_ids(&events(".", &format!("5 say {words}\n"), &[]))[0],
            reply,
            "{words}"
        );
    }
}

#[test]
fn the_young_are_handed_no_wine() {
    let is_served = |script: &str, more: &[&str]| {
        let actions = events("evening", script, more);
        actions
            .iter()
            .any(|event| event["action"] == "give" && event["object"].to_string().contains("glass"))
    };
    assert!(is_served(WALK_IN, &["--seed", "1"]));
    for seed in ["1", "2", "3"] {
        assert!(
            !is_served(
                &format!("{WALK_IN}14 say I am fifteen\n"),
                &["--seed", seed]
            ),
            "{seed}"
        );
        assert!(!is_served(WALK_IN, &["--seed", seed, "--young"]), "{seed}");
    }
}
