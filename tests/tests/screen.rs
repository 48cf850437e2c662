//! The window under Xvfb, the terminal, and screenshots.

use nightcap_tests::{Play, Screen, alone, fails, folder_with, nightcap, succeeds};

const VALIDATION: (&str, &str) = ("VK_INSTANCE_LAYERS", "VK_LAYER_KHRONOS_validation");

#[test]
fn words_typed_into_the_window_get_their_reaction() {
    let _alone = alone();
    let screen = Screen::open();
    let command = nightcap([
        "play",
        "--flat",
        "--no-microphone",
        "--from",
        "the_sofa",
        "--size",
        "640x360",
    ]);
    let play = Play::start(screen.inside(command).envs([VALIDATION]));
    play.line("the_sofa");
    screen.focus();
    screen.type_line("Grace, you look wonderful");
    assert_eq!(play.line("host_looks")["cause"], "reaction");
    screen.xdotool(&["key", "Escape", "q"]);
    let log = play.ends();
    assert!(
        !log.contains("Validation") && !log.contains("VUID"),
        "{log}"
    );
}

#[test]
fn with_no_devices_it_says_why_and_plays_in_the_terminal() {
    let _alone = alone();
    let nothing = [
        ("XR_RUNTIME_JSON", "/dev/null"),
        ("ALSA_CONFIG_PATH", "/dev/null"),
        ("DISPLAY", ""),
        ("WAYLAND_DISPLAY", ""),
    ];
    let mut play = Play::start(nightcap(["play", "--from", "the_sofa"]).envs(nothing));
    for words in [
        "No headset: ",
        "No window: there is no display",
        "Playing in the terminal",
        "No microphone",
        "No loudspeakers",
    ] {
        play.says(words, 1);
    }
    play.type_line(&"very ".repeat(200));
    play.says("under 500 characters", 1);
    play.type_line("/hug trip");
    let reply = play.line("hug_trip");
    play.type_line("/quit");
    assert!(
        play.ends()
            .contains(&format!("TRIP: {}", reply["text"].as_str().unwrap()))
    );
}

#[test]
fn a_saved_story_is_replayed_and_a_broken_one_leaves_the_old_playing() {
    let _alone = alone();
    let story = |reply: &str| {
        format!(
            "language 1\nstory S\ncharacter ANA\nflag met\nhear greet = hello\nnotice greet\n  set met\ndeflection\n  when met\n  {reply}\nending e\n  body\n    pause 200s\n"
        )
    };
    let folder = folder_with(&[("a.story", story("ANA: The old words. #old"))]);
    let mut play =
        Play::start(nightcap(["play", ".", "--text", "--no-microphone"]).current_dir(&folder));
    play.type_line("hello");
    play.line("old");
    std::fs::write(folder.path().join("a.story"), story("ANNA: A slip.")).unwrap();
    play.says("did you mean `ana`", 1);
    play.type_line("still there?");
    play.says("ANA: The old words.", 2);
    std::fs::write(
        folder.path().join("a.story"),
        story("ANA: The new words. #new"),
    )
    .unwrap();
    play.says("reloaded", 1);
    // Only a replay of the greeting can have set the flag that this reply needs.
    play.type_line("and now?");
    play.line("new");
}

#[test]
fn the_two_eyes_see_the_same_room_from_two_places() {
    let _alone = alone();
    let folder = folder_with(&[("script", "3 knock\n8 go living_room\n")]);
    let output = succeeds(
        nightcap([
            "shot", "script", "--at", "20", "--out", "eyes.png", "--stereo", "--size", "480x240",
        ])
        .current_dir(&folder)
        .envs([VALIDATION]),
    );
    assert_eq!(output, "");
    let picture = image::open(folder.path().join("eyes.png"))
        .unwrap()
        .into_luma8();
    assert_eq!(picture.dimensions(), (480, 240));
    let mean = |value: &dyn Fn(u32, u32) -> u8| {
        (0..240 * 240)
            .map(|at| f32::from(value(at % 240, at / 240)))
            .sum::<f32>()
            / (240.0 * 240.0)
    };
    assert!((50.0..200.0).contains(&mean(&|x, y| picture[(x, y)][0])));
    assert!((1.0..25.0).contains(&mean(&|x, y| {
        picture[(x, y)][0].abs_diff(picture[(x + 240, y)][0])
    })));
}

#[test]
fn a_writers_own_picture_hangs_on_the_set_and_a_new_one_replaces_it() {
    let _alone = alone();
    let set = "format = 1\nheight = 2.4\nvisitor = { at = [0, 0.5], facing = 180 }\n\
        [[room]]\nname = 'living_room'\narea = [-1, -1, 1, 1]\nstand = [0.6, 0.6]\n\
        [[piece]]\nkind = 'dressing'\nmodel = 'picture'\nat = [0, 1, -0.95]\nsize = [1.6, 1.2, 0.04]\n\
        finish.canvas = { texture = 'pictures/own.png', glow = 1 }\n";
    let story =
        "language 1\nstory S\n  set cell\ncharacter GRACE\nending e\n  body\n    pause 9s\n";
    let folder = folder_with(&[
        ("a.story", story),
        ("sets/cell.toml", set),
        ("pictures/own.png", ""),
        ("script", ""),
    ]);
    let mut shot = nightcap([
        "shot", "script", "--story", ".", "--at", "0.1", "--out", "room.png", "--size", "160x90",
    ]);
    shot.current_dir(&folder);
    assert!(fails(&mut shot, 1).contains("`pictures/own.png` cannot be read as PNG or JPEG"));
    for channel in [0, 2] {
        let colour = image::Rgb(std::array::from_fn(
            |own| if own == channel { 255 } else { 0 },
        ));
        image::RgbImage::from_pixel(8, 8, colour)
            .save(folder.path().join("pictures/own.png"))
            .unwrap();
        succeeds(&mut shot);
        let seen = image::open(folder.path().join("room.png"))
            .unwrap()
            .into_rgb8()[(80, 45)];
        assert!(seen[channel] > 150 && seen[2 - channel] < 100, "{seen:?}");
    }
}
