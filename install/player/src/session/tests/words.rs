//! Typing, commands, and what the visitor is told.

use super::harness::Harness;
use crate::health::{Device, Health, Report};
use crate::session::{Effect, Input, Medium, Request, TextKey};

fn loudspeakers(is_working: bool, detail: &str) -> Input {
    let detail = detail.into();
    let health = Health { is_working, detail };
    Input::Report(Report::Health(Device::Loudspeakers, health))
}

#[test]
fn a_typed_line_goes_to_the_reader_once_after_the_situation() {
    let mut home = Harness::in_story(Medium::Terminal);
    for character in " Hié".chars() {
        home.send(Input::Key(TextKey::Character(character)));
    }
    home.send(Input::Key(TextKey::Backspace));
    home.effects.clear();
    home.send(Input::Key(TextKey::Enter));
    let is_briefed_first = matches!(home.effects[..], [Effect::BriefReader(_), Effect::Read(_)]);
    assert!(is_briefed_first);

    home.wait(1.0);
    assert_eq!(home.texts_read(), ["Hi"]);
    assert_eq!(home.session.typed(), "");
}

#[test]
fn commands_and_lines_that_are_too_long_are_not_read() {
    let mut home = Harness::in_story(Medium::Headset);
    let too_long = "word ".repeat(1000);
    for line in ["", "/hug grace", "/fly", &too_long, "/quit"] {
        home.send(Input::Line(line.into()));
    }
    assert!(home.texts_read().is_empty());
    let printed = home.printed();
    assert_eq!(printed.len(), 3, "{printed:?}");
    assert!(printed[0].contains("their own body"), "{printed:?}");
    assert!(home.session.is_requested(Request::Leave));
}

#[test]
fn the_same_trouble_is_told_once_and_its_notice_goes_by_itself() {
    let mut home = Harness::in_story(Medium::Window);
    home.send(loudspeakers(true, "Playing."));
    home.send(loudspeakers(false, "Gone."));
    home.send(loudspeakers(false, "Gone."));
    assert_eq!(home.printed(), ["Playing.", "Gone."]);
    assert!(home.session.notices().eq(["Gone."]));
    home.wait(8.0);
    assert_eq!(home.session.notices().count(), 0);
}

#[test]
fn a_venues_visitor_is_not_told_of_devices() {
    let mut kiosk = Harness::in_hallway(Medium::Window);
    kiosk.send(loudspeakers(false, "Gone."));
    assert_eq!(kiosk.printed(), ["Gone."]);
    assert_eq!(kiosk.session.notices().count(), 0);
}
