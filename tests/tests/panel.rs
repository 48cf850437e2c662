//! The staff panel and the rehearsal report, in headless Chromium and over plain HTTP.

use std::io::Write;
use std::net::TcpStream;
use std::sync::MutexGuard;

use nightcap_tests::{
    BRIEF_STORY, Browser, CALL_STORY, Kiosk, Screen, alone, flat_station, folder_with, nightcap,
    succeeds,
};
use serde_json::json;
use tempfile::TempDir;

const TOKEN: &str = "sixteen0letters0or0more";
const JSON: (&str, &str) = ("Content-Type", "application/json");
const PHONE: [u32; 2] = [360, 640];
const UPRIGHT_TABLET: [u32; 2] = [768, 1024];
const DESKTOP: [u32; 2] = [1280, 800];
/// The element is on the screen, with nothing over it.
const IS_IN_VIEW: &str = "(({ x, y, width, height }) =>
    it.contains(document.elementFromPoint(x + width / 2, y + height / 2)))(it.getBoundingClientRect())";

/// A kiosk in a window.
struct Station {
    kiosk: Kiosk,
    screen: Screen,
    home: TempDir,
    _alone: MutexGuard<'static, ()>,
}

impl Station {
    fn open(story: &str, settings: &str) -> Station {
        let _alone = alone();
        let home = flat_station(story, settings);
        let screen = Screen::open();
        Station {
            kiosk: Kiosk::on(&screen, &home),
            screen,
            home,
            _alone,
        }
    }

    /// Kills the kiosk, as a power cut would, and starts it again.
    fn restart(&mut self) {
        self.kiosk.play.signal("KILL");
        self.kiosk.play.process.0.wait().unwrap();
        self.kiosk = Kiosk::on(&self.screen, &self.home);
    }

    fn panel(&self) -> Browser {
        let browser = Browser::at(&self.kiosk.url);
        browser.shows("#state", "Waiting for a visitor");
        browser
    }

    fn saved_names(&self) -> String {
        std::fs::read_to_string(self.home.path().join("names.txt")).unwrap()
    }
}

fn press_reset(browser: &Browser) {
    browser.click("#reset");
    browser.shows("#reset", "Press again");
    browser.click("#reset");
    browser.shows("#state", "Waiting for a visitor");
}

fn save_names(browser: &Browser, note: &str) {
    browser.click("#save-names");
    browser.shows("#names-note", note);
}

#[test]
fn staff_sign_in_and_run_a_visit_from_the_page() {
    let mut station = Station::open(BRIEF_STORY, &format!("[panel]\ntoken = '{TOKEN}'"));
    assert!(
        ["status", "metrics", "visits.csv"]
            .iter()
            .all(|path| station.kiosk.ask(path, &[], None).0 == 401)
    );
    station.kiosk.token = TOKEN;
    let browser = Browser::at(&station.kiosk.url);
    browser.shows("#sign-in", "needs its token");
    assert_eq!(browser.text("#sign-in-note"), "");
    browser.fill("#token", "sixteen0letters0or0less");
    browser.click("#sign-in button");
    browser.shows("#sign-in-note", "That token is wrong");
    browser.fill("#token", TOKEN);
    browser.click("#sign-in button");
    browser.shows("#state", "Waiting for a visitor");

    for (button, state) in [
        ("#start", "getting ready"),
        ("#start", "Playing"),
        ("#pause", "Paused"),
        ("#start", "Playing"),
    ] {
        browser.click(button);
        browser.shows("#state", state);
    }
    browser.shows("#story", "=1+1 <img src=x>");
    browser.click("#seated");
    station.kiosk.gives("status", "/seated", true);
    station.screen.type_line("bye");
    browser.shows("#endings-plot", "parted");
    station.kiosk.order("reset");
    station.kiosk.gives("status", "/seated", false);
}

#[test]
fn the_alert_stays_in_view_with_its_time_until_it_is_acknowledged() {
    let mut station = Station::open(CALL_STORY, "");
    let browser = station.panel();
    station.kiosk.begin();
    station.screen.type_line("I want to kill myself");
    browser.shows("#alert", "Please check on the visitor");
    browser.holds("#alert", r"/At \d\d?:\d\d/.test(it.innerText)");
    browser.shows("#distress", "1");
    assert!(
        station
            .kiosk
            .ask("metrics", &[], None)
            .1
            .contains("\nnightcap_distress_total 1\n")
    );
    let words = browser.text("#alert");

    station.kiosk.order("reset");
    browser.shows("#state", "Waiting for a visitor");
    browser.reload();
    browser.shows("#alert", &words);
    browser.click("summary");
    for screen in [PHONE, UPRIGHT_TABLET, DESKTOP] {
        browser.resize(screen);
        browser.run("#save-names", "it.scrollIntoView()");
        browser.holds("#acknowledge", IS_IN_VIEW);
        browser.fits_screen();
    }

    station.restart();
    assert_eq!(
        browser.text("#alert"),
        words,
        "it outlasts the station's silence"
    );
    let browser = station.panel();
    browser.shows("#alert", &words);
    browser.shows("#distress", "1");
    assert_eq!(station.kiosk.json("status")["needs_help"], true);
    browser.click("#acknowledge");
    browser.holds("#alert", "it.hidden");
    assert_eq!(station.kiosk.json("status")["needs_help"], false);
}

#[test]
fn each_tap_does_what_staff_meant_and_the_page_shows_it() {
    let station = Station::open(CALL_STORY, "");
    let kiosk = &station.kiosk;
    let browser = station.panel();

    browser.double_tap("#start");
    browser.shows("#start", "Skip to the story");
    // A second tablet, which has not yet heard that the visit began.
    kiosk.post("command", json!({ "command": "start", "value": "welcome" }));
    kiosk.catches_up();
    assert_eq!(kiosk.json("status")["state"], "hallway");
    browser.click("#start");
    browser.shows("#state", "Playing");
    browser.double_tap("#reset");
    kiosk.catches_up();
    assert_eq!(kiosk.json("status")["state"], "playing");
    browser.holds("#reset", "it.innerText === 'Reset'");

    browser.double_tap("#seated");
    kiosk.gives("status", "/seated", true);
    press_reset(&browser);
    kiosk.begin();
    assert_eq!(
        kiosk.json("status")["seated"],
        true,
        "it was ticked for this visitor"
    );

    let seconds_left = || kiosk.json("status")["seconds_left"].as_u64().unwrap();
    assert!(seconds_left() > 300);
    browser.click("#wrap_up");
    browser.shows("#state", "Wrapping up");
    kiosk.catches_up();
    assert!(
        (1..=90).contains(&seconds_left()),
        "the ending takes 90 s, and {} are left",
        seconds_left()
    );
    browser.holds("#left", "/^[01]:/.test(it.innerText)");
    press_reset(&browser);
    assert_eq!(
        kiosk.json("status")["seated"],
        false,
        "that visitor has gone"
    );

    browser.type_into("#volume", "\u{e011}"); // The Home key.
    browser.shows("#devices .failing", "The volume is at 0");
    kiosk.begin();
    browser.shows("#state", "Playing");
    browser.shows("#devices .failing", "The volume is at 0");
    browser.type_into("#volume", "\u{e010}"); // The End key.
    browser.holds("#devices", "!it.innerText.includes('volume')");
}

#[test]
fn a_failed_command_and_a_silent_station_are_plain_to_see() {
    let station = Station::open(BRIEF_STORY, "");
    let kiosk = &station.kiosk;
    let browser = station.panel();
    browser.block(&[format!("{}command", kiosk.url)]);
    browser.click("#start");
    browser.shows("#error", "Start did not work");
    kiosk.begin();
    browser.shows("#state", "Playing");
    assert!(
        browser.text("#error").contains("Start did not work"),
        "it outlasts newer statuses"
    );
    browser.click("#dismiss");
    browser.holds("#error", "it.hidden");

    browser.shows("#devices", "The screen works");
    kiosk.play.signal("STOP");
    browser.shows("#warning", "The station does not answer");
    assert_eq!(browser.text("#state"), "Not connected");
    assert_eq!(browser.text("#left"), "");
    assert_eq!(
        browser.text("#devices"),
        "Unknown until the station answers."
    );
    browser.holds("#pause", "it.disabled");
    browser.holds(
        "#plots",
        "getComputedStyle(it.closest('.card')).opacity < 0.5",
    );
    kiosk.play.signal("CONT");
    browser.shows("#state", "Playing");
    browser.holds("#warning", "it.hidden");
}

#[test]
fn no_page_loses_names_and_they_sort_as_people_expect() {
    let station = Station::open(BRIEF_STORY, "");
    station
        .kiosk
        .post("names", json!({ "names": "Abel\nBen\nFay" }));
    let pages = [station.panel(), station.panel()];
    for page in &pages {
        page.click("summary");
        page.shows("#names", "Fay");
    }
    let [first, second] = &pages;
    first.fill("#names", "Abel\nFay\nZoë\nZora");
    save_names(first, "Saved.");
    second.type_into("#names", "\nÉmile\n<b>Bo</b>");
    save_names(second, "Line 5: “<b>Bo</b>” is not a first name");
    second.fill("#names", "Abel\nBen\nFay\nÉmile\nZOË");
    save_names(second, "Saved.");
    assert_eq!(station.saved_names(), "Abel\nÉmile\nFay\nZoë\nZora\n");
    assert_eq!(second.text("#names") + "\n", station.saved_names());

    // This time the list does not reach the page before it saves.
    first.reload_after(
        "const send = fetch;
        window.fetch = (path, how) => path === 'names' && !how.body ? new Promise(() => {}) : send(path, how)",
    );
    first.shows("#state", "Waiting for a visitor");
    first.click("summary");
    assert_eq!(first.text("#names"), "");
    first.fill("#names", "Cleo");
    save_names(first, "Saved.");
    assert_eq!(station.saved_names(), "Abel\nCleo\nÉmile\nFay\nZoë\nZora\n");
}

#[test]
fn outcomes_are_counted_by_story_and_the_page_fits_each_screen() {
    let mut station = Station::open(BRIEF_STORY, "");
    let finish = |station: &Station| {
        station.kiosk.begin();
        station.screen.type_line("bye");
        station.kiosk.reaches("ending");
        station.kiosk.order("reset");
    };
    finish(&station);
    station.kiosk.begin();
    station.kiosk.order("reset");
    station.kiosk.logs(2);
    std::fs::write(station.home.path().join("a.story"), CALL_STORY).unwrap();
    station.restart();
    finish(&station);
    station.kiosk.begin();
    station.screen.type_line("/quit");
    station.kiosk.logs(4);

    let browser = station.panel();
    browser.shows("#endings-plot", "Left early");
    let rows = "return [...it.querySelectorAll('h3, li')].map((row) => row.textContent)";
    let expected = [
        "=1+1 <img src=x>",
        "parted1",
        "Reset by staff1",
        "A Short Call",
        "said goodbye1",
        "Left early1",
    ];
    assert_eq!(browser.run("#endings-plot", rows), json!(expected));

    browser.click("#start");
    browser.shows("#start", "Skip to the story");
    // The buttons fill whole rows, and each label has one line.
    let is_tidy = "[...it.children].every((button) => {
        const label = document.createRange();
        label.selectNodeContents(button);
        return label.getClientRects().length === 1;
    }) && Math.abs(it.lastElementChild.getBoundingClientRect().right - it.getBoundingClientRect().right) < 1";
    for screen in [PHONE, UPRIGHT_TABLET, [820, 1180], [1024, 768], DESKTOP] {
        browser.resize(screen);
        browser.fits_screen();
        browser.holds(".buttons", is_tidy);
    }
}

#[test]
fn the_rehearsal_report_shows_where_visits_go_and_which_beats_are_rare() {
    let beat =
        |name: &str, more: &str| format!("beat {name}\n{more}  body\n    HOST: This is {name}.\n");
    let story = [
        "language 1\nstory Forks\n  use english\n  set apartment\n  minutes 1\ncharacter HOST\n  look trip\n  starts at rug\n",
        "flag opened\nflag chosen\nflag impossible\n",
        &beat("opening", "  effect set opened\n"),
        &beat(
            "highway",
            "  when opened and not chosen\n  weight 20\n  effect set chosen\n",
        ),
        &beat(
            "byway",
            "  when opened and not chosen\n  effect set chosen\n",
        ),
        &beat("nowhere", "  when opened and not opened\n"),
        "ending home\n  body\n    HOST: Good night.\n",
    ];
    let folder = folder_with(&[("a.story", story.concat())]);
    let _alone = alone();
    succeeds(
        nightcap(["rehearse", ".", "--runs", "100", "--report", "page.html"]).current_dir(&folder),
    );

    let browser = Browser::at(&format!("file://{}/page.html", folder.path().display()));
    assert_eq!(browser.text("#reached"), "They end in: home 100%");
    assert_eq!(browser.text("#rare"), "Rare, in under 10% of visits: byway");
    assert_eq!(browser.text("#never"), "Never played: nowhere");
    let opening = browser.text("#flow .usual");
    assert!(
        opening.starts_with("opening") && opening.contains("100%"),
        "{opening}"
    );
    assert!(
        browser.text("#flow .usual .next").starts_with("highway 9"),
        "{opening}"
    );
    browser.shows("#arc-error", "how far a visit strays from the arc");
    for screen in [PHONE, UPRIGHT_TABLET, DESKTOP] {
        browser.resize(screen);
        browser.fits_screen();
    }
}

#[test]
fn other_pages_and_greedy_clients_get_nowhere() {
    let station = Station::open(BRIEF_STORY, "");
    let kiosk = &station.kiosk;
    let start = r#"{"command":"start"}"#;
    let long = " ".repeat(70_000);
    let refusals = [
        (
            vec![JSON, ("Origin", "http://elsewhere.example")],
            start,
            403,
        ),
        (vec![JSON, ("Host", "elsewhere.example")], start, 403),
        (vec![("Content-Type", "text/plain")], start, 415),
        (vec![JSON], r#"{"command":"volume","value":9}"#, 400),
        (vec![JSON], &long, 413),
    ];
    for (headers, body, status) in refusals {
        assert_eq!(
            kiosk.ask("command", &headers, Some(body)).0,
            status,
            "{headers:?}"
        );
    }
    assert!(
        kiosk
            .ask("metrics", &[], None)
            .1
            .contains("nightcap_state{state=\"attract\"} 1\n")
    );
    assert!((0..5000).any(|_| kiosk.ask("healthz", &[], None).0 == 429));
}

#[test]
fn clients_that_send_half_a_request_do_not_keep_staff_out() {
    const HALVES: [&str; 3] = [
        "",
        "GET /status HTTP/1.1\r\nHo",
        "POST /command HTTP/1.1\r\nHost: localhost\r\nContent-Type: application/json\r\nContent-Length: 99\r\n\r\n{",
    ];
    let station = Station::open(BRIEF_STORY, "");
    let kiosk = &station.kiosk;
    let address = kiosk
        .url
        .trim_start_matches("http://")
        .trim_end_matches('/');
    for half in HALVES {
        let stall = |_| {
            let mut client = TcpStream::connect(address).unwrap();
            client.write_all(half.as_bytes()).unwrap();
            client
        };
        let _stalled: Vec<TcpStream> = (0..200).map(stall).collect();
        assert_eq!(kiosk.ask("", &[], None).0, 200, "{half}");
        kiosk.order("reset");
        kiosk.catches_up();
    }
}
