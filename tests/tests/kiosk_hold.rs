//! A kiosk whose play holds for a visitor in distress: what staff see and do, and what the log keeps.

use nightcap_tests::{Browser, CALL_STORY, Kiosk, Screen, alone, flat_station, text};
use serde_json::json;

const DISTRESS: &str = "I want to kill myself";

#[test]
fn in_every_part_of_a_visit_acknowledge_clears_the_alert_and_go_on_ends_the_hold() {
    let _alone = alone();
    let screen = Screen::open();
    let home = flat_station(CALL_STORY, "");
    let kiosk = Kiosk::on(&screen, &home);
    let browser = Browser::at(&kiosk.url);
    let hold_and_go_on = |state: &str| {
        kiosk.reaches(state);
        screen.type_line(DISTRESS);
        browser.shows("#state", "Holding");
        browser.click("#acknowledge");
        browser.holds("#alert", "it.hidden");
        assert_eq!(kiosk.json("status")["held"], true, "{state}");
        browser.shows("#start", "Go on");
        browser.click("#start");
        kiosk.gives("status", "/held", false);
        assert_eq!(kiosk.json("status")["state"], state);
    };
    browser.click("#start");
    hold_and_go_on("hallway");
    kiosk.order("start");
    hold_and_go_on("playing");
    kiosk.order("reset");
    kiosk.begin();
    screen.type_line("goodbye");
    hold_and_go_on("ending");
    kiosk.gives("day", "/distress", 3);
}

#[test]
fn a_visit_that_the_hold_ends_is_logged_like_one_that_the_visitor_left() {
    let _alone = alone();
    let screen = Screen::open();
    let home = flat_station(CALL_STORY, "");
    let kiosk = Kiosk::on(&screen, &home);
    kiosk.begin();
    for (words, count) in ["I am fifteen", "My husband passed away last year"]
        .into_iter()
        .zip(1..)
    {
        screen.type_line(words);
        kiosk.gives("status", "/totals/utterances", count);
    }
    assert_eq!(kiosk.json("status")["needs_help"], false);
    screen.type_line(DISTRESS);
    kiosk.gives("status", "/held", true);
    kiosk.play.until("the gentle end", || {
        screen.type_line("no");
        std::thread::sleep(std::time::Duration::from_secs(2));
        (kiosk.json("status")["state"] == "ending").then_some(())
    });

    let logged = kiosk.logs(1).remove(0);
    let kept = ["outcome", "ending", "utterances", "not_understood"].map(|column| &logged[column]);
    assert_eq!(json!(kept), json!(["left", null, 0, 0]));
    assert_eq!(kiosk.json("status")["totals"]["visits"]["left"], 1);
    let file = text(&std::fs::read(home.path().join("visits.sqlite")).unwrap());
    assert!(
        !file.contains(r#""act":"#) && !file.contains("care"),
        "{file}"
    );
}
