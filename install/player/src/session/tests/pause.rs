//! When the story's clock, its sound and the microphone stop.

use super::harness::{EVENING, Harness};
use crate::session::{Control, Input, Medium, Preferences, Presence, Steering};

#[track_caller]
fn assert_stands_still(harness: &mut Harness) {
    let before = harness.story_seconds();
    harness.wait(2.0);
    assert_eq!(harness.story_seconds(), before);
    assert!(harness.levels().is_paused);
}

#[track_caller]
fn assert_plays(harness: &mut Harness) {
    let before = harness.story_seconds();
    harness.wait(2.0);
    let played = harness.story_seconds() - before;
    assert!((played - 2.0).abs() < 0.05, "{played} seconds were played");
    assert!(!harness.levels().is_paused);
    assert!(!harness.is_microphone_muted());
}

#[test]
fn a_pause_stops_everything_and_is_not_made_up_for() {
    let mut home = Harness::in_story(Medium::Window);
    assert_plays(&mut home);
    home.control(Control::Pause);
    assert_stands_still(&mut home);
    assert!(home.is_microphone_muted());
    home.control(Control::Resume);
    assert_plays(&mut home);
}

#[test]
fn the_story_waits_while_the_headset_is_off() {
    let mut home = Harness::in_story(Medium::Headset);
    home.lift_headset();
    assert_stands_still(&mut home);
    assert!(home.is_microphone_muted());
    home.send(Input::Presence(Presence::Present));
    assert_plays(&mut home);
}

#[test]
fn a_kiosks_window_that_is_left_alone_waits_for_a_key_or_a_word() {
    let mut kiosk = Harness::in_hallway(Medium::Window);
    kiosk.control(Control::SkipHallway);
    kiosk.wait(119.0);
    assert!(!kiosk.session.is_absent());
    kiosk.wait(2.0);
    assert_stands_still(&mut kiosk);
    assert!(!kiosk.is_microphone_muted());
    kiosk.send(Input::Activity);
    kiosk.frame();
    assert!(!kiosk.session.is_absent());
}

#[test]
fn the_time_that_a_machine_slept_is_not_played() {
    let mut home = Harness::in_story(Medium::Window);
    home.send(Input::Frame {
        seconds: 3600.0,
        steering: Steering::Visitor,
    });
    assert!(home.story_seconds() < 3.1);
}

#[test]
fn push_to_talk_hears_only_while_its_button_is_down() {
    let preferences = Preferences {
        is_push_to_talk: true,
        ..Preferences::usual(Medium::Window)
    };
    let mut home = Harness::new(&[&EVENING], preferences);
    for is_down in [false, true, false] {
        home.send(Input::TalkButton(is_down));
        home.frame();
        assert_eq!(home.is_microphone_muted(), !is_down);
    }
}
