//! The kiosk over time. `install/soak` runs the long forms.

use std::time::{Duration, Instant};

use nightcap_tests::{
    Kiosk, Posture, Room, START, Wearer, alone, beside_monado, monado, nightcap, station_with,
    succeeds,
};
use serde_json::Value;

/// A run is long enough to judge growth by if it has this many rounds.
const ROUNDS_TO_JUDGE: usize = 8;

/// Kilobytes in memory, and open handles.
fn footprint(kiosk: &Kiosk) -> [usize; 2] {
    let process = format!("/proc/{}", kiosk.play.process.0.id());
    let status = std::fs::read_to_string(format!("{process}/status")).unwrap();
    let resident = status
        .split("VmRSS:")
        .nth(1)
        .unwrap()
        .split_whitespace()
        .next()
        .unwrap();
    [
        resident.parse().unwrap(),
        std::fs::read_dir(format!("{process}/fd")).unwrap().count(),
    ]
}

#[test]
fn visits_back_to_back_all_end_and_are_logged() {
    let _alone = alone();
    let report: Value =
        serde_json::from_str(&succeeds(&mut nightcap(["soak", "--visits", "40"]))).unwrap();
    assert!(
        report["logged"] == 40 && report["visits"]["left"] == 5,
        "{report}"
    );
}

#[test]
fn the_kiosk_outlives_its_runtime_and_its_sound_server() {
    let Some(command) = beside_monado() else {
        return;
    };
    let minutes =
        std::env::var("NIGHTCAP_SOAK_MINUTES").map_or(0, |minutes| minutes.parse().unwrap());
    let settings = "stories = ['evening']\nreset_seconds = 2\ndisplay = 'vr'\nfull_screen = false\nengine = 'whisper'";
    let (home, mut room, wearer) = (
        station_with(&[("nightcap.toml", settings)]),
        Room::open(),
        Wearer::arrives(),
    );
    let (kiosk, started) = (Kiosk::start(room.inside(command), &home), Instant::now());
    let (mut footprints, mut repeats) = (Vec::new(), Vec::new());
    while footprints.is_empty() || started.elapsed() < Duration::from_secs(minutes * 60) {
        wearer.goes(Posture::standing(START));
        kiosk.reaches("hallway");
        kiosk.order("start");
        kiosk.reaches("playing");

        monado("kill");
        kiosk.reports("headset", false);
        assert_eq!(kiosk.ask("healthz", &[], None).0, 503);
        monado("start");
        kiosk.reaches("playing");

        room.unplug();
        ["microphone", "loudspeakers"]
            .iter()
            .for_each(|device| kiosk.reports(device, false));
        room.plug_in();
        ["microphone", "loudspeakers"]
            .iter()
            .for_each(|device| kiosk.reports(device, true));
        let heard = || kiosk.json("status")["totals"]["utterances"].as_u64();
        let (before, mut times) = (heard(), 0);
        kiosk.play.until("the visitor's words", || {
            room.say("praise");
            times += 1;
            std::thread::sleep(Duration::from_secs(2));
            (heard() > before).then_some(())
        });
        repeats.push(times);

        wearer.goes(Posture {
            is_worn: false,
            ..Posture::standing(START)
        });
        kiosk.reaches("attract");
        let visit = kiosk.logs(footprints.len() + 1).pop().unwrap();
        assert!(
            visit["outcome"] == "left" && visit["utterances"] != 0,
            "{visit}"
        );
        footprints.push(footprint(&kiosk));
    }
    println!("Kilobytes and handles after each round: {footprints:?}");
    println!("How often the visitor had to speak in each: {repeats:?}");
    let quarter = footprints.len() / 4;
    for part in (0..2).filter(|_| footprints.len() >= ROUNDS_TO_JUDGE) {
        let median = |rounds: &[[usize; 2]]| {
            let mut levels: Vec<usize> = rounds.iter().map(|round| round[part]).collect();
            *levels.select_nth_unstable(rounds.len() / 2).1
        };
        let (warm, last) = (
            median(&footprints[quarter..2 * quarter]),
            median(&footprints[3 * quarter..]),
        );
        assert!(last * 100 <= warm * 105, "grew from {warm} to {last}");
    }
    kiosk.play.signal("TERM");
    assert!(kiosk.play.ends().contains("The kiosk has stopped."));
}
