//! `nightcap talk`: a story played turn by turn.

use std::fs::File;
use std::path::Path;
use std::process::Command;

use nightcap_tests::{fails, folder_with, nightcap, succeeds};

const STORY: &str = "language 1
story Drinks
  minutes 0.2
  use english
character ANA
beat offer
  question
    ANA (to visitor): Will you have a drink?
    on agree
      ANA: Here you are.
    on disagree, silence
      ANA: More for me.
ending leaving
  body
    ANA: Good night.
";

fn talk(folder: &Path) -> Command {
    let mut command = nightcap(["talk", ".", "--save", "visit.txt"]);
    let turns = File::open(folder.join("turns")).unwrap();
    command.current_dir(folder).stdin(turns);
    command
}

#[test]
fn it_waits_at_a_question_and_saves_a_visit_that_plays_again() {
    let folder = folder_with(&[("a.story", STORY), ("turns", "/dance\nYes please\n")]);
    let played = succeeds(&mut talk(folder.path()));
    let expected = "ANA: Will you have a drink?\n> `dance` is not something a visitor can do";
    assert!(played.starts_with(expected), "{played}");
    assert!(played.contains("> YOU: Yes please\nANA: Here you are.\n"));
    assert!(played.contains("THE END"));

    let mut run = nightcap(["run", "visit.txt", "--story", ".", "--transcript"]);
    assert!(succeeds(run.current_dir(&folder)).contains("Here you are."));
}

#[test]
fn it_never_writes_over_a_script() {
    let files = [("a.story", STORY), ("turns", ""), ("visit.txt", "3 knock")];
    let folder = folder_with(&files);
    assert!(fails(&mut talk(folder.path()), 1).contains("visit.txt"));
    let kept = std::fs::read_to_string(folder.path().join("visit.txt"));
    assert_eq!(kept.unwrap(), "3 knock");
}
