//! The questions before a story.

use nightcap_drama::{Act, ActName, Happening, Options, Perception, Pronouns, Role};

use super::harness::{EVENING, Harness, INQUIRY};
use crate::session::{Control, Effect, Input, Medium, Preferences};

const NAME_QUESTION: &str = "What is your first name?";

#[test]
fn a_guest_can_answer_every_question_aloud() {
    let mut kiosk = Harness::in_hallway(Medium::Headset);
    assert_eq!(kiosk.hallway().title(), NAME_QUESTION);
    kiosk.say("I'm Sam", &[]);
    assert_eq!(kiosk.hallway().title(), "Hello, Sam");
    kiosk.say("she, please", &[]);
    assert_eq!(kiosk.hallway().title(), "Knock when you are ready");
    kiosk.say("what a nice door", &[]);
    assert_eq!(kiosk.story_seconds(), 0.0);
    kiosk.say("I'm ready", &[]);

    assert!(kiosk.session.is_playing());
    let options = kiosk.session.visit().options();
    assert_eq!(options.name, "Sam");
    assert_eq!(options.pronouns, Pronouns::She);
    assert_eq!(options.minutes, Some(10.0), "the venue's slot");
    let records_name =
        |effect: &Effect| matches!(effect, Effect::RecordNamedLines(_, name) if name == "Sam");
    assert!(kiosk.has_effect(records_name));
}

#[test]
fn a_guest_can_answer_by_buttons_and_think_again() {
    let mut kiosk = Harness::in_hallway(Medium::Window);
    assert_eq!(kiosk.labels(), ["Names A to B", "Names S to Z", "Skip"]);
    for label in ["Names S to Z", "Sam", "Change my name"] {
        kiosk.press(label);
    }
    for label in ["Names A to B", "Ada", "They", "Begin"] {
        kiosk.press(label);
    }
    assert!(kiosk.session.is_playing());
    assert_eq!(kiosk.session.visit().options().name, "Ada");
}

#[test]
fn each_choice_of_story_and_role_is_put_on_stage_at_once() {
    let mut home = Harness::new(&[&EVENING, &INQUIRY], Preferences::usual(Medium::Headset));
    home.welcome(Options::default());
    assert_eq!(home.hallway().title(), "Choose a story");
    home.say("the second", &[]);
    assert_eq!(home.session.key().story, 1);
    assert!(home.has_effect(|effect| matches!(effect, Effect::ListenFor(_))));

    home.press("The spectator");
    assert_eq!(home.session.visit().role(), Role::Spectator);
    assert_eq!(home.hallway().title(), "Say hello", "only a guest is named");
}

#[test]
fn a_question_passes_by_itself_and_waits_longer_for_those_who_asked() {
    for (is_patient, patience) in [(false, 30.0), (true, 60.0)] {
        let mut kiosk = Harness::in_hallway(Medium::Headset);
        kiosk.welcome(Options {
            is_patient,
            ..Options::default()
        });
        kiosk.wait(patience - 1.0);
        assert_eq!(kiosk.hallway().title(), NAME_QUESTION);
        kiosk.wait(2.0);
        assert_eq!(kiosk.hallway().title(), "One more thing");
    }
}

#[test]
fn a_question_waits_while_the_headset_is_off() {
    let mut kiosk = Harness::in_hallway(Medium::Headset);
    kiosk.lift_headset();
    kiosk.wait(40.0);
    assert_eq!(kiosk.hallway().title(), NAME_QUESTION);
}

#[test]
fn a_knock_starts_the_story_and_is_heard_in_it() {
    let mut kiosk = Harness::in_hallway(Medium::Headset);
    let did = |name| Input::Perceived(Perception::Did(Act::new(name)));
    kiosk.send(did(ActName::Hug));
    kiosk.frame();
    assert!(!kiosk.session.has_story_begun());

    kiosk.send(did(ActName::Knock));
    kiosk.frame();
    let mut acts_heard = Vec::new();
    for event in kiosk.session.live().history() {
        if let Happening::Visitor { acts, .. } = &event.what {
            acts_heard.extend(acts.iter().map(|act| act.name.clone()));
        }
    }
    assert_eq!(acts_heard, [ActName::Knock]);
}

#[test]
fn a_child_who_says_so_gets_the_story_for_the_young() {
    let mut kiosk = Harness::in_hallway(Medium::Headset);
    kiosk.say("I'm twelve", &[ActName::UnderAge]);
    kiosk.control(Control::SkipHallway);
    kiosk.frame();
    assert!(kiosk.session.visit().options().is_audience_young);
}

#[test]
fn nothing_that_is_said_in_the_hallway_is_taped() {
    let mut kiosk = Harness::in_hallway(Medium::Headset);
    let starts_tape = |effect: &Effect| matches!(effect, Effect::StartTape);
    kiosk.say("I'm Sam", &[]);
    assert!(!kiosk.has_effect(starts_tape));
    kiosk.control(Control::SkipHallway);
    kiosk.frame();
    assert!(kiosk.has_effect(starts_tape));
}
