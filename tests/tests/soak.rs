//! The kiosk over time. `install/soak` runs the long forms.

#[path = "../bench/src/soak/growth.rs"]
mod growth;

use std::time::{Duration, Instant};

use nightcap_tests::{
    Kiosk, Posture, Room, START, Wearer, alone, beside_monado, monado, nightcap, station_with,
    succeeds,
};
use serde_json::Value;

use growth::{Footprint, Growth, LEAST_ROUNDS};

const SETTINGS: &str = "stories = ['evening']
reset_seconds = 2
display = 'vr'
full_screen = false
engine = 'whisper'";
const SOUND_DEVICES: [&str; 2] = ["microphone", "loudspeakers"];

#[test]
fn visits_back_to_back_all_end_and_are_logged() {
    let _alone = alone();
    let printed = succeeds(&mut nightcap(["soak", "--visits", "40"]));
    let report: Value = serde_json::from_str(&printed).unwrap();
    assert!(
        report["logged"] == 40 && report["visits"]["left"] == 5,
        "{report}"
    );
    let was_growth_judged = report["resident_kb"].is_array() && report["handles"].is_array();
    assert!(was_growth_judged, "{report}");
}

#[test]
fn the_kiosk_outlives_its_runtime_and_its_sound_server() {
    let Some(command) = beside_monado() else {
        return;
    };
    let minutes: u64 =
        std::env::var("NIGHTCAP_SOAK_MINUTES").map_or(0, |minutes| minutes.parse().unwrap());
    let home = station_with(&[("nightcap.toml", SETTINGS)]);
    let mut room = Room::open();
    let wearer = Wearer::arrives();
    let kiosk = Kiosk::start(room.inside(command), &home);
    let deadline = Instant::now() + Duration::from_secs(minutes * 60);

    let mut footprints = Vec::new();
    let mut repeats = Vec::new();
    while footprints.len() < LEAST_ROUNDS || Instant::now() < deadline {
        begin_visit(&kiosk, &wearer);
        restart_runtime(&kiosk);
        restart_sound_server(&kiosk, &mut room);
        repeats.push(speak_until_heard(&kiosk, &room));
        leave(&kiosk, &wearer, footprints.len() + 1);
        footprints.push(settled_footprint(&kiosk));
    }
    println!("After each round: {footprints:?}");
    println!("How often the visitor had to speak in each: {repeats:?}");
    let growth = Growth::over(&footprints).expect("there are enough rounds to judge by");
    assert!(!growth.is_leak(), "{growth:?}");

    kiosk.play.signal("TERM");
    assert!(kiosk.play.ends().contains("The kiosk has stopped."));
}

fn begin_visit(kiosk: &Kiosk, wearer: &Wearer) {
    wearer.goes(Posture::standing(START));
    kiosk.reaches("hallway");
    kiosk.order("start");
    kiosk.reaches("playing");
}

fn restart_runtime(kiosk: &Kiosk) {
    monado("kill");
    kiosk.reports("headset", false);
    assert_eq!(kiosk.ask("healthz", &[], None).0, 503);
    monado("start");
    kiosk.reaches("playing");
}

fn restart_sound_server(kiosk: &Kiosk, room: &mut Room) {
    room.unplug();
    for device in SOUND_DEVICES {
        kiosk.reports(device, false);
    }
    room.plug_in();
    for device in SOUND_DEVICES {
        kiosk.reports(device, true);
    }
}

/// Returns how often the visitor had to speak.
fn speak_until_heard(kiosk: &Kiosk, room: &Room) -> u32 {
    let utterances = || kiosk.json("status")["totals"]["utterances"].as_u64();
    let before = utterances();
    let mut times = 0;
    kiosk.play.until("the visitor's words", || {
        room.say("praise");
        times += 1;
        std::thread::sleep(Duration::from_secs(2));
        (utterances() > before).then_some(())
    });
    times
}

/// Takes the headset off, and waits until this visit is the log's `number`th.
fn leave(kiosk: &Kiosk, wearer: &Wearer, number: usize) {
    wearer.goes(Posture {
        is_worn: false,
        ..Posture::standing(START)
    });
    kiosk.reaches("attract");
    let visit = kiosk.logs(number).pop().unwrap();
    assert!(
        visit["outcome"] == "left" && visit["utterances"] != 0,
        "{visit}"
    );
}

/// The median over a second. In a short run one round stands for a whole quarter, so it must not
/// count the connection that has just asked for the log.
fn settled_footprint(kiosk: &Kiosk) -> Footprint {
    let mut samples = Vec::new();
    for _ in 0..10 {
        std::thread::sleep(Duration::from_millis(100));
        samples.push(Footprint::of_process(kiosk.play.process.0.id()).unwrap());
    }
    Footprint::median(&samples)
}
