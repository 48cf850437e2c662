//! The silence that the beats leave after a reply, in which the visitor can go on.

use nightcap_drama::{Act, ActName, Happening, Options, Perception, Utterance};

use crate::common;
use crate::scene::{Scene, act};

const STORY: &str = "language 1
story Test
  minutes 3
  after_reply 3s
character ANA
character BEN
mixin on praise, hug
  ANA: Thank you.
deflection
  ANA: Hm, well.
beat chatter
  body
    repeat BEN: And another thing about the sofa.
ending the_end
  body
    ANA: Good night.
";

fn scene() -> Scene {
    let mut scene = Scene {
        visit: common::visit_with(&common::story(STORY), &Options::default()),
        events: Vec::new(),
    };
    scene.wait(1.0).lines();
    scene
}

/// The seconds from the end of the first line to the start of the second.
fn gap(scene: &Scene) -> f32 {
    let mut lines = scene.events.iter().filter_map(|event| match event.what {
        Happening::Line { seconds, .. } => Some((event.t.seconds(), seconds)),
        _ => None,
    });
    let (reply_starts, reply_lasts) = lines.next().unwrap();
    let (beat_resumes, _) = lines.next().unwrap();
    beat_resumes - reply_starts - reply_lasts
}

#[test]
fn the_beat_waits_after_an_answer_to_words() {
    let gap = gap(scene().say(act("praise")).wait(10.0));
    assert!((3.0..4.0).contains(&gap), "{gap}");
}

#[test]
fn it_waits_on_while_the_visitor_types() {
    let mut scene = scene();
    scene.say(act("praise")).wait(2.0);
    scene.perceive(Perception::Typing(true)).wait(8.0);
    assert_eq!(scene.lines(), ["Thank you."]);
    scene.perceive(Perception::Typing(false)).wait(4.0);
    assert!(!scene.lines().is_empty());
}

#[test]
fn a_deflection_and_the_reply_to_a_touch_leave_no_room() {
    let unanswerable = Utterance::of("the bus was late", Vec::new());
    assert!(gap(scene().say(unanswerable).wait(10.0)) < 1.0);
    let hug = Perception::Did(Act::new(ActName::Hug));
    assert!(gap(scene().perceive(hug).wait(10.0)) < 1.0);
}
