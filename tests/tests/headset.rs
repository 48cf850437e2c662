//! The built program against Monado, with a scripted head and hands.

use std::time::{Duration, Instant};

use nightcap_tests::{
    Hands, Kiosk, Play, Posture, Wearer, beside_monado, folder_with, monado, station_with,
};

const GLASS: [f32; 3] = [2.7, 1.03, -0.5];

fn assert_is_valid(log: &str) {
    let frames: u32 = log
        .split("Showed ")
        .nth(1)
        .unwrap()
        .split(' ')
        .next()
        .unwrap()
        .parse()
        .unwrap();
    assert!(
        frames >= 10 && log.contains("Insert instance layer \"VK_LAYER_KHRONOS_validation\""),
        "{log}"
    );
    assert!(
        log.contains("Core Validation Layer is initialized"),
        "{log}"
    );
    let marks = ["VUID", "Validation Error", "Validation Warning", "VALID_"];
    let mut reports = log
        .lines()
        .filter(|line| !line.contains("[VALID_DEBUG|VUID-CoreValidation-"));
    assert!(
        !reports.any(|line| marks.iter().any(|mark| line.contains(mark))),
        "{log}"
    );
    println!("{frames} stereo frames, and nothing from the validation layers");
}

fn knocking() -> [Posture; 2] {
    let at_door = Posture::standing([-1.75, 3.3]);
    [at_door, at_door.reaching([-1.7, 1.4, 2.85]).gripping()]
}

#[test]
fn scripted_hands_knock_take_give_comfort_kiss_and_hug() {
    let Some(mut command) = beside_monado() else {
        return;
    };
    let wearer = Wearer::arrives();
    let story = folder_with(&[("a.story", include_str!("../stories/touches.story"))]);
    command
        .arg("play")
        .arg(story.path())
        .args(["--no-microphone", "--mirror", "off"])
        .envs([
            ("VK_LOADER_DEBUG", "layer"),
            ("VK_INSTANCE_LAYERS", "VK_LAYER_KHRONOS_validation"),
            ("XR_ENABLE_API_LAYERS", "XR_APILAYER_LUNARG_core_validation"),
        ]);
    let mut play = Play::start(&mut command);
    play.says("OpenXR session: FOCUSED", 1);
    let gets = |reply: &str, postures: &[Posture]| {
        let line = wearer.tries(postures, || play.said(reply));
        line.unwrap_or_else(|| panic!("never {reply}\n{}\n{:#?}", play.log(), play.events()))
    };
    gets("knocked", &knocking());

    // With controllers, and no hand tracking.
    let at_bar = Posture {
        hands: Hands::Controllers,
        ..Posture::standing([2.3, -0.3])
    }
    .reaching(GLASS);
    gets("taken", &[at_bar, at_bar.gripping()]);
    let at = play.until("the host's place", || {
        play.events()
            .into_iter()
            .rfind(|event| event["event"] == "line")
            .map(|line| line["at"].clone())
    });
    let [x, z] = [0, 1].map(|axis| at[axis].as_f64().unwrap() as f32);
    let apart = Posture::standing([x, z + 0.9]);
    let close = Posture::standing([x, z + 0.45]);
    let offering = apart.reaching([x, 1.15, z + 0.4]);
    wearer.goes(offering.gripping());
    gets("given", &[offering.gripping(), offering]);

    gets("comforted", &[apart, close.reaching([x + 0.2, 1.35, z])]);
    gets("kissed", &[apart, Posture::standing([x, z + 0.24])]);
    assert!(play.said("hugged").is_none());

    // The hands are lost on their way round, so only their last places are known.
    let opening = Posture {
        palms: [[x - 0.3, 1.2, z + 0.2], [x + 0.3, 1.2, z + 0.2]],
        ..Posture::standing([x, z + 0.6])
    };
    let hugging = Posture {
        head: [x + 0.15, 1.6, z + 0.3],
        hands: Hands::Lost,
        ..opening
    };
    gets("hugged", &[apart, opening, hugging]);

    play.type_line("/quit");
    assert_is_valid(&play.ends());
}

#[test]
fn the_evening_waits_for_a_runtime_that_died_and_goes_on_in_the_same_beat() {
    let Some(mut command) = beside_monado() else {
        return;
    };
    let wearer = Wearer::arrives();
    let mut play = Play::start(command.args([
        "play",
        "--no-microphone",
        "--seed",
        "1",
        "--size",
        "320x180",
    ]));
    play.says("OpenXR session: FOCUSED", 1);
    let count = |kind: &str| {
        play.events()
            .iter()
            .filter(|event| event["event"] == kind)
            .count()
    };
    assert!(
        wearer
            .tries(&knocking(), || (count("line") > 0).then_some(()))
            .is_some(),
        "{}",
        play.log()
    );

    monado("kill");
    play.says("The headset is lost", 1);
    std::thread::sleep(Duration::from_secs(1));
    let lines = count("line");
    let beats = count("beat");
    std::thread::sleep(Duration::from_secs(8));
    assert_eq!(
        count("line"),
        lines,
        "the story went on without the visitor"
    );

    monado("start");
    let returned = Instant::now();
    play.says("OpenXR session: FOCUSED", 2);
    println!(
        "The story went on {:.1?} after the runtime came back.",
        returned.elapsed()
    );
    play.until("another line", || (count("line") > lines).then_some(()));
    assert_eq!(count("beat"), beats);
    play.type_line("/quit");
    assert!(play.ends().contains("The headset is back"));
}

#[test]
fn a_kiosk_that_started_before_its_runtime_takes_up_the_headset() {
    let Some(command) = beside_monado() else {
        return;
    };
    monado("kill");
    let settings = "stories = ['inquiry']\nfull_screen = false\nmicrophone = false";
    let home = station_with(&[("nightcap.toml", settings)]);
    let _wearer = Wearer::arrives();
    let kiosk = Kiosk::start(command, &home);
    kiosk.reaches("attract");
    assert!(kiosk.json("status")["devices"]["headset"].is_null());

    monado("start");
    kiosk.reports("headset", true);
    kiosk.reaches("hallway");
}
