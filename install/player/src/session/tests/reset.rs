//! What is left of one visitor when the next comes.

use nightcap_drama::{Happening, Options};

use super::harness::Harness;
use crate::session::{Control, Effect, Input, Medium, Request, SoundOrder, TextKey};

#[test]
fn a_reset_forgets_the_visitor() {
    let mut kiosk = Harness::in_hallway(Medium::Headset);
    kiosk.say("I'm Sam", &[]);
    kiosk.control(Control::SkipHallway);
    kiosk.frame();
    kiosk.say("a secret", &[]);
    kiosk.send(Input::Key(TextKey::Character('x')));
    kiosk.control(Control::WrapUp);
    kiosk.control(Control::Pause);
    kiosk.press("Leave");
    assert!(kiosk.session.is_requested(Request::Leave));
    kiosk.effects.clear();

    kiosk.control(Control::Attract(Options::default()));
    let session = &kiosk.session;
    assert_eq!(session.visit().options().name, "");
    assert_eq!(session.typed(), "");
    assert!(session.live().history().is_empty());
    assert!(!session.is_paused());
    assert!(!session.is_wrapping_up());
    assert!(!session.is_requested(Request::Leave));
    assert!(kiosk.has_effect(|effect| matches!(effect, Effect::ForgetVisitor)));
    assert!(kiosk.has_effect(|effect| matches!(effect, Effect::Sound(SoundOrder::StopAll))));
}

#[test]
fn a_request_to_quit_outlasts_the_visitor() {
    let mut kiosk = Harness::in_hallway(Medium::Window);
    kiosk.send(Input::Request(Request::Quit));
    kiosk.control(Control::Attract(Options::default()));
    assert!(kiosk.session.is_requested(Request::Quit));
}

#[test]
fn words_that_are_understood_late_do_not_reach_the_next_visitor() {
    let mut kiosk = Harness::in_hallway(Medium::Headset);
    let late_name = kiosk.reading("I'm Sam", &[]);
    let late_remark = kiosk.reading("a secret", &[]);
    kiosk.welcome(Options::default());

    kiosk.send(Input::Understood(late_name));
    assert_eq!(kiosk.hallway().last_heard(), "");
    kiosk.control(Control::SkipHallway);
    kiosk.frame();
    kiosk.send(Input::Understood(late_remark));
    kiosk.frame();
    let mut history = kiosk.session.live().history().iter();
    assert!(!history.any(|event| matches!(event.what, Happening::Visitor { .. })));
}

#[test]
fn the_attract_loop_plays_in_silence_and_hears_nothing() {
    let mut kiosk = Harness::in_hallway(Medium::Headset);
    kiosk.control(Control::Attract(Options::default()));
    kiosk.lift_headset();
    kiosk.effects.clear();
    kiosk.wait(20.0);

    assert!(kiosk.story_seconds() > 19.0);
    assert!(kiosk.is_microphone_muted());
    assert!(kiosk.levels().beds.iter().all(|level| *level == 0.0));
    let makes_sound = |effect: &Effect| match effect {
        Effect::Sound(order) => !matches!(order, SoundOrder::SetLevels(_)),
        _ => false,
    };
    assert!(!kiosk.has_effect(makes_sound));
    kiosk.press("Begin");
    assert!(kiosk.session.is_requested(Request::Begin));
}
