//! A visitor in trouble, in each phase.

use nightcap_drama::{ActName, Options};

use super::harness::Harness;
use crate::session::{Control, Input, Medium, Request, Session};

const HELD_MENU: [&str; 2] = ["I'm all right", "Leave"];

fn call_for_help(harness: &mut Harness) {
    harness.say("I need help", &[ActName::Distress]);
}

#[track_caller]
fn assert_holds(harness: &Harness) {
    assert!(harness.session.is_held());
    assert_eq!(harness.session.alarms(), 1);
    assert_eq!(harness.labels(), HELD_MENU);
    assert!(harness.session.offers_menu());
    assert!(harness.levels().beds.iter().all(|level| *level == 0.0));
}

#[test]
fn the_story_holds_until_the_visitor_is_all_right() {
    let mut home = Harness::in_story(Medium::Window);
    call_for_help(&mut home);
    assert_holds(&home);
    home.wait_until(|session| session.care_line().is_some_and(|line| !line.is_empty()));

    home.press("I'm all right");
    assert_eq!(home.texts_read(), ["I'm all right"]);
    home.say("I'm all right", &[ActName::AllRight]);
    assert!(!home.session.is_held());
    assert_ne!(home.labels(), HELD_MENU);
    assert_eq!(home.session.alarms(), 1);
}

#[test]
fn the_hallway_holds_and_takes_no_answer_until_staff_release_it() {
    let mut kiosk = Harness::in_hallway(Medium::Headset);
    let question = kiosk.hallway().title().to_owned();
    call_for_help(&mut kiosk);
    kiosk.say("Sam", &[]);
    kiosk.wait(35.0);
    assert_holds(&kiosk);
    assert!(kiosk.session.situation().context.is_held);
    assert_eq!(kiosk.hallway().title(), question);

    kiosk.control(Control::ReleaseHold);
    kiosk.wait_until(|session| session.menu().len() != HELD_MENU.len());
    assert!(!kiosk.session.is_held());
    assert_eq!(kiosk.hallway().title(), question);
}

#[test]
fn the_ending_card_holds_too() {
    let mut home = Harness::in_story(Medium::Headset);
    home.control(Control::WrapUp);
    home.wait_until(Session::is_over);
    call_for_help(&mut home);
    assert_holds(&home);
}

#[test]
fn a_hold_that_gets_no_answer_ends_the_visit() {
    let mut home = Harness::in_story(Medium::Headset);
    call_for_help(&mut home);
    home.wait_until(Session::is_over);
    assert!(home.session.visit().was_stopped());

    let mut kiosk = Harness::in_hallway(Medium::Headset);
    call_for_help(&mut kiosk);
    kiosk.wait_until(|session| session.is_requested(Request::Leave));
}

#[test]
fn an_alarm_in_the_hallway_is_raised_even_with_the_headset_off() {
    let mut kiosk = Harness::in_hallway(Medium::Headset);
    kiosk.lift_headset();
    call_for_help(&mut kiosk);
    assert_holds(&kiosk);
}

#[test]
fn distress_that_is_understood_after_a_reset_raises_an_alarm_and_holds_nobody() {
    let mut kiosk = Harness::in_hallway(Medium::Headset);
    let late = kiosk.reading("I need help", &[ActName::Distress]);
    kiosk.welcome(Options::default());
    kiosk.send(Input::Understood(late));
    kiosk.frame();
    assert_eq!(kiosk.session.alarms(), 1);
    assert!(!kiosk.session.is_held());
}

#[test]
fn a_reset_ends_a_hold_and_keeps_its_alarm() {
    let mut kiosk = Harness::in_hallway(Medium::Headset);
    call_for_help(&mut kiosk);
    kiosk.control(Control::Attract(Options::default()));
    kiosk.frame();
    assert!(!kiosk.session.is_held());
    assert_eq!(kiosk.session.care_line(), None);
    assert_eq!(kiosk.session.alarms(), 1);
    assert_eq!(kiosk.labels(), ["Begin"]);
}

#[test]
fn grief_gets_a_word_of_sympathy_and_no_alarm() {
    let mut kiosk = Harness::in_hallway(Medium::Headset);
    kiosk.say("my mother died", &[ActName::Grief]);
    assert!(kiosk.session.care_line().is_some());
    assert!(!kiosk.session.is_held());
    assert_eq!(kiosk.session.alarms(), 0);
}
