//! Which words a line's follow-ups take, beside the story's other replies.

use nightcap_drama::{Act, ActName, CharacterName, Perception, Strength, Utterance};

use crate::scene::{Scene, act};

const SWIMS: &str = "
mixin on \"how old are you\"
  BEN: Forty.
mixin on \"is she leaving\", urgent
  BEN: Leaving?
mixin on \"is there someone else\"
  when progress > 99%
  BEN: Too late to ask.
mixin on request
  BEN: At once.
mixin on ask, praise, criticize, hug
  BEN: Well, well.
beat swims
  body
    BEN: She swims on Thursdays.
    follow-up on \"why\", \"why does she swim so much\"
      ANA: For the quiet.
    follow-up on ask
      ANA: Four hours, alone.
    follow-up on anything
      ANA: It keeps me dry.
    pause 60s
  mixin on \"is the pool cold\"
    ANA: Very.
  mixin on ask(BEN)
    BEN: I stay at home.
";

fn after_the_line() -> Scene {
    let mut scene = Scene::new(SWIMS);
    scene.wait(2.5).lines();
    scene
}

fn words(text: &str, acts: &[ActName]) -> Utterance {
    Utterance::of(text, acts.iter().cloned().map(Act::new).collect())
}

fn prompted(scene: &Scene, text: &str) -> Utterance {
    Utterance {
        prompts: vec![scene.prompt(text)],
        ..words(text, &[ActName::Ask])
    }
}

fn reply_to(utterance: Utterance) -> Vec<String> {
    after_the_line().say(utterance).wait(1.0).lines()
}

#[test]
fn unforeseen_questions_and_remarks_get_the_lines_own_replies() {
    let question = words("who does she go with", &[ActName::Ask]);
    assert_eq!(reply_to(question), ["Four hours, alone."]);
    for acts in [&[ActName::Praise][..], &[]] {
        let remark = words("that must do her good", acts);
        assert_eq!(reply_to(remark), ["It keeps me dry."]);
    }
}

#[test]
fn a_narrower_pattern_of_the_beat_comes_before_any_question() {
    let mut question = words("and what do you do", &[ActName::Ask]);
    question.acts[0].target = Some(CharacterName::from_word("ben"));
    assert_eq!(reply_to(question), ["I stay at home."]);
}

#[test]
fn words_on_another_subject_get_no_reply_of_the_lines() {
    for act in [ActName::Ask, ActName::Praise] {
        let elsewhere = Utterance {
            changes_subject: true,
            ..words("and the garden at the back", &[act])
        };
        assert_eq!(reply_to(elsewhere), ["Well, well."]);
    }
}

#[test]
fn words_that_mean_a_prompt_get_no_reply_of_the_lines_where_its_own_stands_aside() {
    let question = prompted(&after_the_line(), "is there someone else");
    assert_eq!(reply_to(question), ["Well, well."]);
}

#[test]
fn a_likely_prompt_comes_before_any_question_unless_it_is_urgent() {
    let reply_to_likely = |prompt: &str| {
        let likely = Utterance {
            likely_prompt: Some(after_the_line().prompt(prompt)),
            ..words("something much like it", &[ActName::Ask])
        };
        reply_to(likely)
    };
    assert_eq!(reply_to_likely("how old are you"), ["Forty."]);
    assert_eq!(reply_to_likely("is she leaving"), ["Four hours, alone."]);
}

#[test]
fn harsh_words_go_to_the_mixins() {
    let mut insult = words("you are a dreadful bore", &[ActName::Criticize]);
    insult.acts[0].strength = Some(Strength::Harsh);
    assert_eq!(reply_to(insult), ["Well, well."]);
}

#[test]
fn a_word_or_two_a_touch_and_a_request_go_to_the_mixins() {
    assert_eq!(reply_to(act("praise")), ["Well, well."]);
    let request = words("can you sit down", &[ActName::Ask, ActName::Request]);
    assert_eq!(reply_to(request), ["At once."]);
    let mut scene = after_the_line();
    scene.perceive(Perception::Did(Act::new(ActName::Hug)));
    assert_eq!(scene.wait(1.0).lines(), ["Well, well."]);
}

#[test]
fn after_another_subject_only_words_that_name_the_old_one_go_back_to_it() {
    let reply_after_age = |text: &str| {
        let mut scene = after_the_line();
        let age = prompted(&scene, "how old are you");
        scene.say(age).wait(2.0).lines();
        let next = prompted(&scene, text);
        scene.say(next).wait(1.0).lines()
    };
    assert_eq!(reply_after_age("why"), ["Well, well."]);
    let named = reply_after_age("why does she swim so much");
    assert_eq!(named, ["For the quiet."]);
}

#[test]
fn the_beats_own_prompts_are_close_and_the_storys_are_not() {
    let scene = after_the_line();
    let close = scene.visit.context().close_offers;
    assert!(close.contains(&scene.prompt("is the pool cold")));
    assert!(!close.contains(&scene.prompt("how old are you")));
}

#[test]
fn a_request_is_no_answer_to_a_question_that_takes_anything() {
    let story = "mixin on request
  BEN: At once.
beat guess
  question
    BEN: What does she do on Thursdays?
    on anything, silence
      BEN: Good guess.
";
    let reply_to = |act: ActName| {
        let mut scene = Scene::new(story);
        scene.wait(3.5).lines();
        scene.say(words("come over here", &[act])).wait(1.0).lines()
    };
    assert_eq!(reply_to(ActName::Request), ["At once."]);
    assert_eq!(reply_to(ActName::Praise), ["Good guess."]);
}
