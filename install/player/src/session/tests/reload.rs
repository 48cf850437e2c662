//! A story that is edited while it plays.

use anyhow::anyhow;

use super::harness::{EVENING, Harness};
use crate::session::{Effect, Input, Medium};

#[test]
fn the_story_and_the_visitors_words_wait_for_a_replay() {
    let mut home = Harness::in_story(Medium::Terminal);
    home.wait(5.0);
    let moment = home.story_seconds();
    home.send(Input::StoryEdited(Ok(EVENING.clone())));
    let Some(Effect::Replay(replay)) = home.effects.pop() else {
        panic!("no replay was asked for");
    };
    home.send(Input::Line("Hello".into()));
    home.wait(1.0);
    assert!(home.texts_read().is_empty());

    home.send(Input::Replayed(replay.run()));
    assert_eq!(home.story_seconds(), moment);
    assert_eq!(home.texts_read(), ["Hello"]);
    home.frame();
    assert!(home.story_seconds() > moment);
}

#[test]
fn a_broken_edits_errors_stay_on_show_until_the_next_edit() {
    let mut home = Harness::in_story(Medium::Window);
    home.send(Input::StoryEdited(Err(anyhow!("1 error to mend"))));
    home.wait(10.0);
    assert!(home.story_seconds() > 9.0);
    let notice = "The old story plays on.\n1 error to mend";
    assert!(home.session.notices().eq([notice]));

    home.send(Input::StoryEdited(Ok(EVENING.clone())));
    assert_eq!(home.session.notices().count(), 0);
}
