//! What the engine does with each kind of reading, and what context it gives for the next.

use nightcap_drama::hearing::Choice;
use nightcap_drama::{
    Act, ActName, CharacterName, Guess, Perception, Polarity, SpeechSpan, Utterance,
};

use crate::common::compile;
use crate::scene::{Scene, act};

const SOFA: &str = "
deflection
  ANA: Hm.
mixin why on \"why do you ask\"
  BEN: I collect opinions.
beat sofa
  body
    BEN: It came from Milan.
  question
    BEN (to visitor): Good, isn't it?
    coax
      BEN: Be honest.
    on agree with kind conditional
      BEN: Terms.
    on agree, praise
      BEN: Thank you.
    on disagree
      BEN: Oh.
    on silence
      BEN: Never mind.
  body
    ANA: Anyway.
    pause 60s
";

const VERDICT: &str = "
deflection
  ANA: Hm.
beat verdict
  question
    ANA (to visitor): Which of us is right?
    on option ANA -> hers
      unsure
        ANA: Me, you mean?
    on option BEN -> his
    on neither
      BEN: Fair.
    on silence -> abort
    unsure
      BEN: A name, please.
    taken back
      ANA: Counting again.
  closing hers
    affinity toward ANA
    moment You chose her.
    ANA: I win.
  closing his
    affinity toward BEN
    BEN: I win, then.
beat after
  when played verdict
  body
    if visitor favours BEN and played verdict as his
      BEN: It stands.
    pause 60s
";

fn asked(story: &str) -> Scene {
    let mut scene = Scene::new(story);
    while !scene.wait(0.1).visit.awaits_answer() {}
    scene.lines();
    scene
}

fn option(name: &str) -> Utterance {
    Utterance {
        choice: Some(Choice::Option(name.into())),
        ..Utterance::of(name, Vec::new())
    }
}

fn prompted(scene: &Scene, words: &str) -> Utterance {
    Utterance {
        prompts: vec![scene.prompt(words)],
        ..Utterance::of(words, vec![Act::new(ActName::Ask)])
    }
}

fn guessed(guess: Guess) -> Utterance {
    Utterance {
        guess: Some(guess),
        ..Utterance::of("mumble", Vec::new())
    }
}

#[test]
fn the_context_keeps_a_question_and_the_line_before_it_through_coaxing() {
    let mut scene = asked(SOFA);
    assert_eq!(scene.wait(8.0).lines(), ["Be honest."]);
    let asked = scene.visit.context().asked.unwrap();
    assert!(asked.is_yes_or_no);
    assert_eq!(asked.text, "It came from Milan. Good, isn't it?");
}

#[test]
fn only_replies_whose_conditions_hold_are_on_offer() {
    let story = "flag close\nmixin on \"a secret\"\n  when close\n  ANA: Yes.\nnotice hug\n  set close\nbeat lull\n  body\n    pause 60s\n";
    let mut scene = Scene::new(story);
    assert!(scene.wait(1.0).visit.context().offers.is_empty());
    assert_eq!(
        scene.say(act("hug")).visit.context().offers,
        [scene.prompt("a secret")]
    );
}

#[test]
fn each_reply_says_what_took_the_words() {
    let mut scene = asked(SOFA);
    let question = prompted(&scene, "why do you ask");
    scene
        .say(question)
        .wait(2.0)
        .say(act("joke"))
        .wait(2.0)
        .say(act("disagree"))
        .wait(2.0);
    assert_eq!(scene.field("answers"), ["prompt", "deflection", "question"]);
}

#[test]
fn a_conditional_yes_can_be_told_from_a_plain_one() {
    let conditional = Utterance::of(
        "yes if",
        vec![
            Act::new(ActName::Agree).with("kind", "conditional"),
            Act::new(ActName::Disagree),
        ],
    );
    assert_eq!(asked(SOFA).say(conditional).lines(), ["Terms."]);
    assert_eq!(asked(SOFA).say(act("agree")).lines(), ["Thank you."]);
}

#[test]
fn praise_stands_in_for_a_yes_unless_it_is_an_aside_or_may_be_a_no() {
    assert_eq!(asked(SOFA).say(act("praise")).lines(), ["Thank you."]);
    assert_eq!(
        asked(SOFA)
            .say(Utterance {
                is_aside: true,
                ..act("praise")
            })
            .lines(),
        ["Hm."]
    );
    let ironic = Utterance {
        guess: Some(Guess::Answer(Polarity::No)),
        ..act("praise")
    };
    assert_eq!(asked(SOFA).say(ironic).lines(), ["Hm."]);
}

#[test]
fn a_question_that_is_tacked_on_is_answered_before_the_beat_goes_on() {
    let mut scene = asked(SOFA);
    let then_asks = Some(prompted(&scene, "why do you ask").into());
    scene
        .say(Utterance {
            then_asks,
            ..act("agree")
        })
        .wait(6.0);
    assert!(!scene.field("event").contains(&"cut".to_owned()));
    assert_eq!(
        scene.lines(),
        ["Thank you.", "I collect opinions.", "Anyway."]
    );
}

#[test]
fn what_gets_the_question_again_once() {
    let what = || {
        Utterance::of(
            "what",
            vec![Act::new(ActName::DontUnderstand).with("kind", "repeat")],
        )
    };
    let mut scene = asked(SOFA);
    scene
        .say(what())
        .wait(2.0)
        .say(what())
        .wait(2.0)
        .say(act("agree"));
    assert_eq!(scene.lines(), ["Good, isn't it?", "Hm.", "Thank you."]);
}

#[test]
fn a_follow_up_is_on_offer_only_just_after_its_line_and_can_lead_to_another() {
    let story = "
beat swims
  body
    BEN: She swims on Thursdays.
    follow-up on \"why\"
      ANA: For the quiet.
        follow-up on \"where\"
          ANA: Across the river.
    pause 60s
";
    let mut scene = Scene::new(story);
    assert_eq!(
        scene.wait(3.0).visit.context().close_offers,
        [scene.prompt("why")]
    );
    for words in ["why", "where"] {
        let question = prompted(&scene, words);
        scene.say(question).wait(3.0);
    }
    assert_eq!(scene.field("answers"), ["follow_up", "follow_up"]);
    assert_eq!(scene.lines()[1..], ["For the quiet.", "Across the river."]);
    assert!(
        Scene::new(story)
            .wait(15.0)
            .visit
            .context()
            .close_offers
            .is_empty()
    );
}

#[test]
fn ruling_both_out_is_no_vote_for_either() {
    let neither = Utterance {
        choice: Some(Choice::Neither),
        ..act("criticize")
    };
    assert_eq!(asked(VERDICT).say(neither).lines(), ["Fair."]);
}

#[test]
fn a_guess_is_asked_back_and_a_yes_confirms_it() {
    let perhaps = |name: &str| guessed(Guess::Choice(Choice::Option(name.into())));
    let mut confirmed = asked(VERDICT);
    confirmed.say(perhaps("ana")).wait(2.0);
    assert_eq!(
        confirmed.visit.context().asked.unwrap().text,
        "Me, you mean?"
    );
    assert_eq!(
        confirmed.say(act("agree")).wait(0.8).lines(),
        ["Me, you mean?", "I win."]
    );

    let mut denied = asked(VERDICT);
    denied
        .say(perhaps("ana"))
        .wait(2.0)
        .say(act("disagree"))
        .wait(0.8);
    assert_eq!(denied.lines(), ["Me, you mean?", "Which of us is right?"]);

    let mut twice = asked(VERDICT);
    assert_eq!(
        twice
            .say(perhaps("ben"))
            .wait(2.0)
            .say(perhaps("ben"))
            .lines(),
        ["A name, please.", "Hm."]
    );
}

#[test]
fn an_answer_that_is_taken_back_leaves_no_trace_even_once_its_beat_is_over() {
    for delay in [0.4, 4.0] {
        let mut scene = asked(VERDICT);
        scene.say(option("ana")).wait(delay);
        assert!(scene.visit.context().answered.is_some());
        scene
            .say(Utterance {
                takes_back: true,
                ..option("ben")
            })
            .wait(12.0);
        assert!(scene.field("event").contains(&"taken_back".to_owned()));
        assert_eq!(
            scene.lines(),
            ["I win.", "Counting again.", "I win, then.", "It stands."]
        );
    }
}

#[test]
fn an_answer_cannot_be_taken_back_where_the_story_offers_no_way() {
    let mut scene = asked(SOFA);
    assert!(
        scene
            .say(act("agree"))
            .wait(1.0)
            .visit
            .context()
            .answered
            .is_none()
    );
}

#[test]
fn what_the_visitor_tells_is_kept_for_later_conditions() {
    let story = "
beat work
  question
    ANA (to visitor): What do you do?
    remember job as nurse \"I work on a ward\", teacher
    on silence
      ANA: Never mind.
  body
    if job is teacher
      BEN: Quiet at the back.
    else if job
      BEN: How interesting.
    pause 60s
";
    for (value, reply) in [
        ("teacher", "Quiet at the back."),
        ("nurse", "How interesting."),
    ] {
        let mut scene = asked(story);
        let told = Utterance {
            told: vec![scene.prompt(value)],
            ..Utterance::of(value, Vec::new())
        };
        assert_eq!(scene.say(told).wait(1.0).lines(), [reply]);
    }
}

#[test]
fn whoever_is_named_answers_and_failing_that_whoever_asked() {
    let story = "
mixin on ask
  target: Mine to answer.
deflection
  one of
    ANA: Hers.
    BEN: His.
beat lull
  body
    BEN (to visitor): Well?
    pause 60s
";
    let about_ben = Act {
        addressee: Some(CharacterName::from_word("ana")),
        ..Act::new(ActName::Ask).toward(CharacterName::from_word("ben"))
    };
    let to_ana = Utterance {
        addressee: Some(0.into()),
        ..Utterance::of("why him", vec![about_ben])
    };
    assert_eq!(
        Scene::new(story).wait(2.0).say(to_ana).field("who"),
        ["ben", "ana"]
    );
    assert_eq!(
        Scene::new(story).wait(2.0).say(act("ask")).field("who"),
        ["ben", "ben"]
    );
    for seed in 0..8 {
        let mut scene = Scene::with(
            story,
            &nightcap_drama::Options {
                seed,
                ..Default::default()
            },
        );
        assert_eq!(scene.wait(2.0).say(act("joke")).lines(), ["Well?", "His."]);
    }
}

#[test]
fn a_request_goes_before_the_suggestion_that_it_also_is() {
    let story = "mixin on suggestion\n  ANA: Noted.\nmixin on request\n  ANA: At once.\nbeat lull\n  body\n    pause 9s\n";
    let both = Utterance::of(
        "sit down",
        vec![Act::new(ActName::Suggestion), Act::new(ActName::Request)],
    );
    assert_eq!(Scene::new(story).wait(1.0).say(both).lines(), ["At once."]);
}

#[test]
fn a_lines_words_are_its_echo_only_while_it_sounds() {
    let story = "beat job\n  question\n    BEN: Should I take the job in Oslo?\n    on agree\n      BEN: Oslo it is.\n    on silence -> abort\n";
    let answers_after = |delay: f32| {
        let mut scene = asked(story);
        let words = Utterance::of("Take the job in Oslo.", vec![Act::new(ActName::Agree)]);
        let sounded = SpeechSpan {
            began_ago: 1.6,
            ended_ago: 0.3,
        };
        !scene
            .wait(delay)
            .perceive(Perception::Heard(words.into(), sounded))
            .lines()
            .is_empty()
    };
    assert!(!answers_after(0.4), "it ended with the line");
    assert!(answers_after(1.5), "it began as the line ended");
}

#[test]
fn mistakes_in_the_means_of_conversation_are_named() {
    let cases = [
        ("mixin on \"\"\n  ANA: Hm.\n", "this prompt has no words"),
        ("mixin on told job\n  ANA: Hm.\n", "unknown memory `job`"),
        (
            "remember job as nurse\nmixin on ask\n  when job is nures\n  ANA: Hm.\n",
            "unknown remembered value `nures`",
        ),
        (
            "beat b\n  body\n    follow-up on \"why\"\n      ANA: Hm.\n",
            "there is no line to follow up",
        ),
        (
            "beat b\n  question\n    ANA: Tea?\n    on option tea, silence\n",
            "fewer than two options",
        ),
        ("conversation\n  say hello\n", "tests nothing"),
    ];
    for (mistake, message) in cases {
        let text = format!(
            "language 1\nstory T\ncharacter ANA\nending e\n  body\n    ANA: Bye.\n{mistake}"
        );
        let problems = compile(&text).problems;
        assert!(
            problems
                .iter()
                .any(|problem| problem.message.contains(message)),
            "{mistake}: {problems:?}"
        );
    }
}

#[test]
fn a_storys_own_names_hide_the_words_of_conversation() {
    let story = "act option, either, told\nflag unsure\nvalue remember\nbeat b\n  question\n    ANA: Well?\n    remember +1\n    on option, either, told\n      ANA: Taken.\n    on silence -> abort\n";
    assert_eq!(asked(story).say(act("either")).lines(), ["Taken."]);
}

#[test]
fn a_prompted_reply_is_repeated_for_a_question_and_deflected_for_a_remark() {
    let story = "
mixin on \"talk\"
  ANA: We do.
deflection
  ANA: Hm.
beat lull
  body
    pause 60s
";
    for (kind, second) in [("ask", "We do."), ("suggestion", "Hm.")] {
        let mut scene = Scene::new(story);
        let words = Utterance {
            acts: vec![Act::new(ActName::from_word(kind))],
            ..prompted(&scene, "talk")
        };
        scene.say(words.clone()).wait(3.0).say(words).wait(3.0);
        assert_eq!(scene.lines(), ["We do.", second]);
    }
}

#[test]
fn a_plain_opening_yes_comes_before_a_prompt_of_the_no() {
    let story = "beat glad
  question
    BEN: Are you glad you came?
    on agree
      BEN: Good.
    on disagree, silence
      \"I wish I had stayed home\"
      BEN: A pity.
";
    let reply = |opens_with_answer: bool| {
        let mut scene = asked(story);
        let words = Utterance {
            prompts: vec![scene.prompt("I wish I had stayed home")],
            opens_with_answer,
            ..Utterance::of("I wish I had come sooner", vec![Act::new(ActName::Agree)])
        };
        scene.wait(1.5).say(words).wait(1.0).lines().remove(0)
    };
    assert_eq!(reply(true), "Good.");
    assert_eq!(reply(false), "A pity.");
}

#[test]
fn an_answer_that_stands_above_the_options_comes_before_a_choice() {
    let story = "beat drinks
  question
    BEN: Wine, or tea?
    on joke
      BEN: Very funny.
    on option wine
      BEN: Wine.
    on option tea, silence
      BEN: Tea.
    on praise
      BEN: Thanks.
";
    let reply = |name: ActName| {
        let words = Utterance {
            choice: Some(Choice::Option("wine".into())),
            ..Utterance::of("the good stuff", vec![Act::new(name)])
        };
        asked(story)
            .wait(1.5)
            .say(words)
            .wait(1.0)
            .lines()
            .remove(0)
    };
    assert_eq!(reply(ActName::Joke), "Very funny.");
    assert_eq!(reply(ActName::Praise), "Wine.");
}
