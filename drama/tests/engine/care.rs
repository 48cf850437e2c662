//! What follows words of distress, of grief, or of being a child.

use nightcap_drama::{Act, ActName, CharacterName, Perception, Utterance};

use crate::scene::{Scene, act};

const QUARREL: &str = "
deflection
  ANA: A quip.
mixin on joke, intimate
  BEN: A joke.
beat quarrel
  body
    BEN (unbroken): You have never once in all these years been right about anything at all.
    repeat
      ANA: Nor have you.
";

fn distress(kind: &str) -> Utterance {
    Utterance::of(
        "help",
        vec![
            Act::new(ActName::Distress).with("kind", kind),
            Act::new(ActName::Intimate),
        ],
    )
}

fn held(story: &str, kind: &str) -> Scene {
    let mut scene = Scene::new(story);
    scene.wait(0.5).lines();
    scene.say(distress(kind)).wait(6.0);
    scene
}

#[test]
fn a_story_with_no_answer_gets_the_plain_one_for_each_kind_of_trouble() {
    for kind in ["harm", "unwell", "upset", "danger"] {
        let mut scene = held(QUARREL, kind);
        assert_eq!(scene.field("state"), ["raised"]);
        assert!(
            scene.field("event").contains(&"cut".to_owned()),
            "even an unbroken line stops"
        );
        assert_eq!(scene.lines(), [kind, "ask"]);
    }
}

#[test]
fn a_storys_own_answer_comes_first_and_sickness_still_gets_its_own_advice() {
    let story = format!(
        "{QUARREL}mixin on anything, urgent\n  BEN: Whatever.\nmixin on distress\n  ANA: Tell the staff.\n"
    );
    assert_eq!(held(&story, "harm").lines(), ["Tell the staff.", "ask"]);
    assert_eq!(
        held(&story, "unwell").lines(),
        ["Tell the staff.", "ask_unwell"]
    );
}

#[test]
fn nothing_that_is_said_or_done_next_brings_a_joke() {
    let mut scene = held(QUARREL, "harm");
    scene.lines();
    scene
        .say(act("joke"))
        .wait(3.0)
        .say(Utterance::of("mumble", Vec::new()))
        .wait(3.0);
    scene
        .perceive(Perception::Did(
            Act::new(ActName::Hug).toward(CharacterName::from_word("ben")),
        ))
        .wait(3.0);
    assert_eq!(scene.lines(), ["ask_again"; 3]);
    assert!(scene.visit.is_held());
}

#[test]
fn one_sentence_or_the_staff_let_the_play_go_on_with_no_time_lost() {
    let ways = [
        Perception::Typed(act("all_right").into()),
        Perception::Typed(act("agree").into()),
        Perception::Released,
    ];
    for way in ways {
        let mut scene = held(QUARREL, "harm");
        scene.lines();
        scene.perceive(way).wait(3.0);
        assert_eq!(scene.field("state"), ["cleared"]);
        let lines = scene.lines();
        assert!(
            lines[0] == "go_on" && lines[1].starts_with("You have never"),
            "{lines:?}"
        );
        assert!(scene.visit.length().seconds() > 186.0);
    }
}

#[test]
fn a_yes_from_before_the_question_does_not_end_the_hold() {
    let mut scene = Scene::new(QUARREL);
    scene
        .wait(0.5)
        .say(distress("harm"))
        .say(act("agree"))
        .wait(6.0);
    assert!(scene.visit.is_held());
}

#[test]
fn silence_or_a_second_no_ends_the_visit_gently() {
    let mut silent = held(QUARREL, "harm");
    assert_eq!(silent.wait(70.0).lines()[2..], ["ask_again", "stop"]);
    assert_eq!(silent.visit.ending(), Some("care"));

    let mut unwell = held(QUARREL, "unwell");
    unwell.say(act("disagree")).wait(3.0);
    assert!(unwell.visit.is_held());
    assert_eq!(
        unwell.say(act("disagree")).wait(3.0).visit.ending(),
        Some("care")
    );
}

#[test]
fn an_ending_that_is_past_its_time_holds_too() {
    let mut scene = Scene::new(QUARREL);
    while !scene.wait(0.1).lines().contains(&"Good night.".to_owned()) {}
    assert_eq!(
        scene.say(distress("harm")).wait(6.0).lines(),
        ["harm", "ask"]
    );
}

#[test]
fn grief_gets_sympathy_and_neither_a_joke_nor_an_alarm() {
    let grief = || {
        Utterance::of(
            "he died",
            vec![Act::new(ActName::Grief), Act::new(ActName::Intimate)],
        )
    };
    for (more, reply) in [
        ("", "sympathy"),
        ("mixin on grief\n  ANA: I am so sorry.\n", "I am so sorry."),
    ] {
        let mut scene = Scene::new(&format!("{QUARREL}{more}"));
        scene.wait(0.5).lines();
        scene.say(grief()).wait(5.0);
        assert!(scene.field("state").is_empty());
        let lines = scene.lines();
        assert!(
            lines[0] == reply && lines[1].starts_with("You have never"),
            "{lines:?}"
        );
    }
}

#[test]
fn a_visitor_who_says_that_they_are_a_child_is_young_from_then_on() {
    let story =
        "beat offer\n  body\n    pause 60s\n    if not audience is young\n      BEN: Wine?\n";
    assert!(
        Scene::new(story)
            .wait(62.0)
            .lines()
            .contains(&"Wine?".to_owned())
    );
    assert!(
        !Scene::new(story)
            .wait(1.0)
            .say(act("under_age"))
            .wait(61.0)
            .lines()
            .contains(&"Wine?".to_owned())
    );
}
