//! Speech in and out, through a private PulseAudio and through sound files.

use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::time::Duration;

use nightcap_tests::{
    Play, Room, Running, alone, clip, fails, folder_with, json_lines, nightcap, repository,
    skipped, succeeds, text,
};
use tempfile::TempDir;

fn play_in(room: &Room) -> Play {
    let play = Play::start(&mut room.inside(nightcap([
        "play", "--text", "--engine", "whisper", "--from", "the_sofa", "--seed", "1",
    ])));
    play.says("Listening with whisper", 1);
    play
}

/// The echo canceller takes a voice for an echo until it has heard a little of the room.
fn let_two_lines_pass(play: &Play) {
    let lines = || {
        play.events()
            .iter()
            .filter(|event| event["event"] == "line")
            .count()
    };
    let before = lines();
    play.until("two lines", || (lines() > before + 2).then_some(()));
}

/// The process ID of its only child.
fn recogniser_of(play: &Play) -> String {
    let threads = std::fs::read_dir(format!("/proc/{}/task", play.process.0.id())).unwrap();
    let children: String = threads
        .flat_map(|thread| std::fs::read_to_string(thread.unwrap().path().join("children")))
        .collect();
    children.trim().to_owned()
}

fn heard_in(files: &[&Path], more: &[&str]) -> Vec<serde_json::Value> {
    json_lines(&succeeds(
        nightcap(["listen", "--json"]).args(more).args(files),
    ))
}

fn sox(folder: &TempDir, line: &str) {
    succeeds(
        Command::new("sox")
            .arg("-R")
            .args(
                line.split(' ')
                    .map(|word| word.strip_prefix('@').map_or(word.into(), clip)),
            )
            .current_dir(folder),
    );
}

#[test]
fn a_clip_in_the_microphone_gets_its_reply_out_of_the_loudspeaker() {
    let _alone = alone();
    let room = Room::open();
    let play = play_in(&room);
    let recorder = Running(
        room.tool(
            "parec -d spk.monitor --latency-msec=50 --rate=16000 --channels=1 --raw heard.raw",
        )
        .spawn()
        .unwrap(),
    );
    let_two_lines_pass(&play);
    room.say("praise");
    let reply = play.line("host_looks");
    std::thread::sleep(Duration::from_secs_f64(
        reply["seconds"].as_f64().unwrap() + 1.5,
    ));
    drop((recorder, play));
    sox(
        &room.folder,
        "-r 16000 -e signed -b 16 -c 1 heard.raw heard.wav",
    );
    let words: Vec<String> = heard_in(
        &[&room.folder.path().join("heard.wav")],
        &["--engine", "whisper"],
    )
    .iter()
    .map(|line| line["text"].to_string())
    .collect();
    assert!(
        words.concat().contains("daylight"),
        "{reply} was heard as {words:?}"
    );
}

#[test]
fn the_characters_do_not_hear_themselves() {
    let _alone = alone();
    let room = Room::open();
    succeeds(
        &mut room.tool(
            "pactl load-module module-loopback source=spk.monitor sink=mic latency_msec=60 adjust_time=0",
        ),
    );
    let play = play_in(&room);
    play.until("nine lines", || {
        (play
            .events()
            .iter()
            .filter(|event| event["event"] == "line")
            .count()
            >= 9)
            .then_some(())
    });
    assert!(
        play.events()
            .iter()
            .all(|event| event["event"] != "visitor" || event["text"].is_null()),
        "{}",
        play.log()
    );
}

#[test]
fn a_dead_signal_lost_devices_and_a_crashed_recogniser_are_reported_and_got_over() {
    let _alone = alone();
    let mut room = Room::open();
    let play = play_in(&room);
    play.says("gives only silence", 1);
    room.unplug();
    play.says("The microphone is gone", 1);
    play.says("The loudspeakers are gone", 1);
    room.plug_in();
    play.says("The loudspeakers are back", 1);
    play.says("Listening with whisper", 2);
    succeeds(Command::new("sh").args(["-c", "kill -9 \"$0\"", &recogniser_of(&play)]));
    play.says("Restarting the recogniser", 1);
    play.says("Listening with whisper", 3);
    let_two_lines_pass(&play);
    room.say("praise");
    // By now a question may be open, so the reply can be any.
    let is_reply = |event: &serde_json::Value| event["cause"] == "reaction";
    play.until("the praise, and a reply", || {
        let mut events = play.events().into_iter();
        events.find(|event| {
            event["text"]
                .as_str()
                .is_some_and(|text| text.contains("look wonderful"))
        })?;
        events.find(is_reply)
    });
}

#[test]
fn another_story_keeps_the_recogniser_and_may_lack_the_line_that_is_playing() {
    let _alone = alone();
    let room = Room::open();
    let story = |cast: &str, steps: &str| {
        format!("language 1\nstory S\ncharacter {cast}\nending e\n  body\n{steps}    pause 200s\n")
    };
    let talk: String = (0..40)
        .map(|count| format!("    ANA: And one more thing. #line.{count}\n"))
        .collect();
    let folder = folder_with(&[("a.story", story("ANA", &talk))]);
    let mut command = room.inside(nightcap(["play", ".", "--text", "--engine", "whisper"]));
    let play = Play::start(command.current_dir(&folder));
    play.says("Listening with whisper", 1);
    let recogniser = recogniser_of(&play);
    let_two_lines_pass(&play);

    std::fs::write(
        folder.path().join("a.story"),
        story("ANA\nexpect hydrangea", ""),
    )
    .unwrap();
    play.says("reloaded", 1);
    play.until("the words", || {
        room.say("thanks");
        play.events()
            .into_iter()
            .find(|event| event["event"] == "visitor")
    });
    assert_eq!(recogniser_of(&play), recogniser);
}

#[test]
fn files_of_any_rate_width_and_channel_count_are_heard_and_noise_is_not() {
    let _alone = alone();
    let folder = tempfile::tempdir().unwrap();
    let formats = [
        "-r 8000 -b 8 a.wav",
        "-r 96000 -b 24 -c 2 b.flac",
        "-r 44100 -e float -b 32 -c 6 c.wav",
        "-r 22050 d.ogg",
    ];
    formats
        .iter()
        .for_each(|format| sox(&folder, &format!("@thanks {format}")));
    sox(&folder, "-n -r 16000 silence.wav trim 0 30");
    sox(&folder, "-n -r 16000 noise.wav synth 30 pinknoise vol 0.2");
    let paths = [
        "a.wav",
        "b.flac",
        "c.wav",
        "d.ogg",
        "silence.wav",
        "noise.wav",
    ]
    .map(|name| folder.path().join(name));
    let heard = heard_in(
        &paths.each_ref().map(PathBuf::as_path),
        &["--engine", "whisper"],
    );
    assert!(
        heard.len() == formats.len() && heard.iter().all(|line| line["acts"][0]["act"] == "thank"),
        "{heard:?}"
    );
}

#[test]
fn a_file_that_is_not_sound_is_named_with_the_cause() {
    let folder = folder_with(&[
        ("song.m4a", "....ftypM4A "),
        ("empty.wav", ""),
        ("notes.wav", "just some words"),
    ]);
    let message = fails(
        nightcap(["listen", "song.m4a", "empty.wav", "notes.wav", "absent.wav"])
            .current_dir(&folder),
        1,
    );
    for expected in [
        "song.m4a: the file is MP4",
        "empty.wav: the file is empty",
        "notes.wav: it cannot be read as sound",
        "absent.wav: No such file",
    ] {
        assert!(message.contains(expected), "{message}");
    }
}

#[test]
fn the_real_libvosk_hears_a_clip() {
    let _alone = alone();
    let folder = tempfile::Builder::new().prefix("modèle").tempdir().unwrap();
    let mut command = nightcap(["listen", "--json"]);
    let stand_in = repository().join("../shared/data/vosk-stand-in.tgz");
    if !text(&nightcap(["doctor"]).output().unwrap().stdout).contains("ok    Vosk") {
        if !stand_in.is_file() {
            return skipped("neither Vosk's English model nor the stand-in for it is here");
        }
        // Unpacked one folder too deep, under a name with an accent.
        succeeds(
            Command::new("tar")
                .arg("xzf")
                .arg(stand_in)
                .current_dir(&folder),
        );
        command.env("NIGHTCAP_VOSK_MODEL", folder.path());
    }
    let heard = json_lines(&succeeds(command.arg(clip("thanks"))));
    // The stand-in is too small a model to get the words right.
    assert!(
        heard[0]["engine"] == "vosk" && heard[0]["text"].as_str().unwrap().contains(" "),
        "{heard:?}"
    );
}

#[test]
fn calibration_sets_a_gate_below_the_voice() {
    let _alone = alone();
    let room = Room::open();
    let home = tempfile::tempdir().unwrap();
    let mut command = room.inside(nightcap(["calibrate"]));
    let mut process = Running(
        command
            .env("NIGHTCAP_HOME", home.path())
            .stdout(Stdio::null())
            .stderr(Stdio::piped())
            .spawn()
            .unwrap(),
    );
    let mut prompts =
        std::io::BufRead::lines(std::io::BufReader::new(process.0.stderr.take().unwrap()));
    assert!(prompts.any(|prompt| prompt.unwrap().contains("count aloud")));
    room.say("praise");
    assert!(process.0.wait().unwrap().success());
    let saved = std::fs::read_to_string(home.path().join("microphone.toml")).unwrap();
    let gate: f32 = saved
        .split("gate_db = ")
        .nth(1)
        .unwrap()
        .trim()
        .parse()
        .unwrap();
    assert!((-50.0..-30.0).contains(&gate), "{saved}");
}
