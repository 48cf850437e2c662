//! Words read in context, by the real rules and models.

use std::fs::File;

use nightcap_tests::{fails, folder_with, json_lines, nightcap, succeeds};
use serde_json::Value;

const CAST: &str = "language 1
story Test
  minutes 2
  use english
character ANA
  pronouns she
character BEN
  pronouns he
deflection
  ANA: Hm.
ending the_end
  body
    ANA: Good night.
";

fn understand(story: &str, flags: &[&str], lines: &[&str]) -> Vec<Value> {
    let folder = folder_with(&[
        ("a.story", format!("{CAST}{story}")),
        ("lines", lines.join("\n") + "\n"),
    ]);
    let mut command = nightcap(["understand", "--json", "--story", "."]);
    command
        .args(flags)
        .current_dir(&folder)
        .stdin(File::open(folder.path().join("lines")).unwrap());
    let readings = json_lines(&succeeds(&mut command));
    assert_eq!(readings.len(), lines.len());
    readings
}

fn main_act(reading: &Value) -> &str {
    reading["acts"][0]["act"].as_str().unwrap_or_default()
}

/// Has `check` play a conversation for each thing said and what is expected of it.
fn converse(story: &str, opening: &str, exchanges: &[(&str, &str)]) {
    let tests = exchanges.iter().map(|(said, expected)| {
        format!("conversation\n{opening}\n  say {said}\n  expect {expected}\n")
    });
    let folder = folder_with(&[(
        "a.story",
        format!("{CAST}{story}{}", tests.collect::<String>()),
    )]);
    assert!(succeeds(nightcap(["check", "."]).current_dir(&folder)).contains(" 0 errors"));
}

#[test]
fn indirect_answers_are_read_with_their_question() {
    let cases = [
        ("Are you hungry?\tI've only just had lunch", "disagree"),
        ("Are you full?\tI couldn't eat another bite", "agree"),
        (
            "It's a good sofa, isn't it?\tthe most comfortable thing i ever sat on",
            "agree",
        ),
        (
            "It's an awful sofa, isn't it?\tthe most comfortable thing i ever sat on",
            "disagree",
        ),
        ("You don't mind, do you?\tGo right ahead", "disagree"),
        (
            "I have hidden the bill. Should I tell her?\tShe deserves the truth",
            "agree",
        ),
        ("Should I tell her?\tThat's not for me to say", "maybe"),
        ("Should I tell her?\tWhere is your bathroom?", "ask"),
    ];
    let readings = understand("", &["--pairs"], &cases.map(|(line, _)| line));
    // The reader is right five times in six, and each training misses other rows.
    let missed: Vec<_> = cases
        .iter()
        .zip(&readings)
        .filter(|((_, act), reading)| main_act(reading) != *act)
        .collect();
    assert!(missed.len() <= 2, "{missed:#?}");
}

#[test]
fn a_condition_is_a_yes_even_without_the_models() {
    let flags = [
        "--after",
        "Is there anything worth keeping?",
        "--templates-only",
    ];
    let reading = &understand("", &flags, &["Yes, if you both stop lying"])[0];
    assert_eq!(
        (main_act(reading), &reading["acts"][0]["kind"]),
        ("agree", &"conditional".into())
    );
}

#[test]
fn an_explanation_has_the_context_and_the_candidates() {
    let story = "mixin met on \"how did you two meet\"\n  ANA: At a party.\n";
    let reading = &understand(
        story,
        &["--after", "Well?", "--explain"],
        &["where did you first meet"],
    )[0];
    let weighed = reading["weighed"].to_string();
    for expected in [
        "in reply to: Well?",
        "met \\\"how did you two meet\\\" 0.",
        "the best is chosen",
        "answer reader: yes",
    ] {
        assert!(weighed.contains(expected), "{expected} is not in {weighed}");
    }
}

#[test]
fn text_is_read_alike_however_it_is_spelled() {
    let story = "character RENE\u{301}E\n";
    let lines = [
        "I don\u{2bc}t agree",
        "uh-uh",
        "w-w-what",
        "Rene\u{301}e, you look wonderful",
        "Ren\u{e9}e, you look wonderful",
    ];
    let readings = understand(story, &["--templates-only"], &lines);
    let acts: Vec<&str> = readings.iter().map(main_act).collect();
    assert_eq!(
        acts,
        [
            "disagree",
            "disagree",
            "dont_understand",
            "praise",
            "praise"
        ]
    );
    assert!(
        readings[3..]
            .iter()
            .all(|reading| reading["acts"][0]["target"] == "ren\u{e9}e")
    );
}

#[test]
fn prompts_are_chosen_by_meaning_and_not_by_their_opposites() {
    let story = "
mixin met on \"how did you two meet\", \"where did it all start\", \"who introduced you\"
  BEN: At a party.
mixin loves on \"do you love her\", \"are you still in love with her\"
  BEN: Of course.
mixin likes on \"I love this sofa\", \"what a comfortable sofa\"
  BEN: So do I.
beat lull
  body
    pause 60s
";
    let exchanges = [
        ("so how did the two of you first meet", "\"At a party\""),
        ("Ben, do you still love Ana?", "\"Of course\""),
        ("does she love you", "by deflection"),
        ("I don't love this sofa", "by deflection"),
        ("who made this sofa?", "by deflection"),
        ("the bus was late", "by deflection"),
    ];
    converse(story, "  in lull", &exchanges);
}

#[test]
fn options_are_understood_by_name_negation_place_and_description() {
    let story = "
beat drinks
  question
    BEN (to visitor): Wine, or whisky?
    on option wine, \"a glass of red\"
      BEN: Wine.
    on option whisky, \"something stronger\"
      BEN: Whisky.
    on either
      BEN: Either.
    on both
      BEN: Both.
    on neither, silence
      BEN: Water.
";
    let exchanges = [
        ("wine please", "\"Wine.\""),
        ("not the wine", "\"Whisky.\""),
        ("anything but whisky", "\"Wine.\""),
        ("whisky over wine", "\"Whisky.\""),
        ("the second one", "\"Whisky.\""),
        ("I need something strong", "\"Whisky.\""),
        ("either is fine", "\"Either.\""),
        ("why not both", "\"Both.\""),
        ("neither, thanks", "\"Water.\""),
        ("where did you buy the wine?", "by deflection"),
    ];
    converse(story, "  when asked", &exchanges);
}

const VERDICT: &str = "
mixin curious on \"why do you ask\"
  ANA: I keep score.
beat verdict
  question
    ANA (to visitor): Which of us is right?
    on option ANA
      ANA: I win.
    on option BEN
      ANA: He wins.
    on neither, silence
      ANA: Nobody wins.
    taken back
      BEN: A recount.
  body
    pause 30s
";

#[test]
fn people_are_options_too() {
    let exchanges = [
        ("Ben", "\"He wins\""),
        ("you are", "\"I win\""),
        ("Ana, he's right", "\"He wins\""),
        ("not Ben", "\"I win\""),
        (
            "Neither of you is right, you're both being childish",
            "\"Nobody wins\"",
        ),
        ("Ben, but why do you ask?", "\"I keep score\""),
        ("Ana, why are you so angry with him?", "by deflection"),
        ("sorry, what?", "\"Which of us\""),
    ];
    converse(VERDICT, "  when asked", &exchanges);
}

#[test]
fn an_answer_can_be_taken_back_in_several_ways() {
    let exchanges = [
        ("No, I meant Ben", "\"He wins\""),
        ("wait, him", "\"He wins\""),
        ("I take that back", "\"A recount\""),
        ("actually, where's the bathroom?", "by deflection"),
    ];
    converse(VERDICT, "  when asked\n  say Ana", &exchanges);
}

#[test]
fn what_visitors_tell_of_themselves_is_remembered_and_what_they_tell_of_others_is_not() {
    let story = "remember job as nurse \"I work on a ward\", teacher \"I teach\"\n";
    let lines = [
        "I'm a nurse, I work nights",
        "I teach at a primary school",
        "I'm not a nurse",
        "my sister is a nurse",
        "are you a nurse?",
    ];
    let told: Vec<String> = understand(story, &[], &lines)
        .iter()
        .map(|reading| reading["told"][0].as_str().unwrap_or_default().into())
        .collect();
    assert_eq!(told, ["job is nurse", "job is teacher", "", "", ""]);
}

#[test]
fn requests_have_a_verb_and_its_objects() {
    let cases = [
        ("sit down Ben", "sit ben - - -"),
        ("pour me one", "pour - - - visitor"),
        (
            "Ben, give her the wedding photo",
            "give ben wedding_photo ana -",
        ),
        ("could you hug Ana", "hug - - ana -"),
        ("put the book on the shelf", "put - book - -"),
        ("take a holiday", ""),
        ("don't sit down", ""),
    ];
    for ((line, parts), reading) in cases.iter().zip(understand(
        "",
        &["--templates-only"],
        &cases.map(|(line, _)| line),
    )) {
        let request = reading["acts"]
            .as_array()
            .unwrap()
            .iter()
            .find(|act| act["act"] == "request");
        let found = request.map(|act| {
            ["verb", "target", "topic", "person", "for"]
                .map(|part| act[part].as_str().unwrap_or("-"))
                .join(" ")
        });
        assert_eq!(found.unwrap_or_default(), *parts, "{line}");
    }
}

#[test]
fn check_shows_a_failed_conversation_and_prompts_that_are_too_alike() {
    let story = "
mixin met on \"how did you two meet\"
  BEN: At a party.
mixin met_again on \"how did you meet\"
  BEN: At work.
beat lull
  body
    pause 60s
conversation Origins
  say how did you two meet
  expect \"In Paris\"
conversation
  after \"never written\"
  say hello
  expect from ANA
";
    let folder = folder_with(&[("a.story", format!("{CAST}{story}"))]);
    let report = fails(nightcap(["check", "."]).current_dir(&folder), 1);
    let expected = [
        "in `Origins`, this is not what happens",
        "Ben: At a party.",
        "prompts: met",
        "is never said",
        "is too like",
        "2 errors",
    ];
    for words in expected {
        assert!(report.contains(words), "{words} is not in:\n{report}");
    }
}
