//! The kiosk in a window: its cycle, its log, its settings, and being a service.

use std::fs::{self, Permissions};
use std::os::unix::fs::{MetadataExt, PermissionsExt};
use std::os::unix::net::UnixDatagram;
use std::process::Command;
use std::time::Duration;

use nightcap_tests::{
    BRIEF_STORY, Browser, CALL_STORY, Kiosk, Screen, alone, fails, flat_station, json_lines,
    nightcap, program, station_with, succeeds, text,
};
use serde_json::json;
use tempfile::TempDir;

/// Made by the first release: two visits, with words kept.
const RELEASED_LOG: &[u8] = include_bytes!("../logs/format-1.sqlite");

fn station(more: &str) -> TempDir {
    flat_station(BRIEF_STORY, more)
}

fn visit(kiosk: &Kiosk, screen: &Screen) {
    screen.focus();
    kiosk.begin();
    screen.type_line("my secret is quinces");
    screen.type_line("bye");
    kiosk.reaches("ending");
    screen.xdotool(&["key", "Escape"]);
    kiosk.reaches("attract");
}

#[test]
fn finished_visits_survive_a_kill_and_words_are_kept_only_on_request() {
    let _alone = alone();
    let screen = Screen::open();
    for keeps_words in [false, true] {
        let home = station(&format!("[log]\nkeep_words = {keeps_words}"));
        let kiosk = Kiosk::start(screen.inside(Command::new(program())), &home);
        visit(&kiosk, &screen);
        kiosk.logs(1);
        kiosk.begin();
        drop(kiosk);

        let kiosk = Kiosk::start(screen.inside(Command::new(program())), &home);
        let logged = kiosk.logs(1).remove(0);
        assert!(
            logged["ending"] == "parted"
                && logged["utterances"] == 2
                && logged["not_understood"] == 1,
            "{logged}"
        );
        let file = fs::read(home.path().join("visits.sqlite")).unwrap();
        let table = kiosk.ask("visits.csv", &[], None).1;
        assert_eq!(
            [text(&file).contains("quinces"), table.contains("quinces")],
            [keeps_words; 2]
        );
        assert!(table.contains("'=1+1 <img src=x>"), "{table}");
    }
}

#[test]
fn it_feeds_the_watchdog_and_logs_the_visit_that_a_signal_ends() {
    let _alone = alone();
    let screen = Screen::open();
    let home = station("");
    let watchdog = UnixDatagram::bind(home.path().join("notify")).unwrap();
    let mut command = Command::new(program());
    watchdog
        .set_read_timeout(Some(Duration::from_secs(60)))
        .unwrap();
    command.env("NOTIFY_SOCKET", home.path().join("notify"));
    let kiosk = Kiosk::start(screen.inside(command), &home);
    for _ in 0..2 {
        let mut message = [0; 64];
        watchdog.recv(&mut message).unwrap();
        assert!(text(&message).contains("READY=1\nWATCHDOG=1"));
    }
    drop(watchdog);
    kiosk.begin();
    kiosk.play.signal("TERM");
    assert!(kiosk.play.ends().contains("The kiosk has stopped."));
    assert_eq!(
        Kiosk::start(screen.inside(Command::new(program())), &home).logs(1)[0]["outcome"],
        "stopped"
    );
}

#[test]
fn a_full_disk_stops_no_play_and_loses_no_visit() {
    let _alone = alone();
    let screen = Screen::open();
    let home = station("");
    // The program gets a small disk of its own as its data folder, in a mount namespace.
    let fill = r#"mkdir disk; mount -t tmpfs -o size=256k tmpfs disk; ln -s ../packages ../cache disk
        cat /dev/zero >disk/filler || NIGHTCAP_HOME=$PWD/disk exec "$0" "$@""#;
    let mut command = Command::new("unshare");
    // Root needs no user namespace, and in a chroot can have none.
    command.args((home.path().metadata().unwrap().uid() != 0).then_some("--map-root-user"));
    command.args(["--mount", "sh", "-ec", fill]).arg(program());
    let kiosk = Kiosk::start(screen.inside(command), &home);
    kiosk.reports("log", false);
    (0..2).for_each(|_| visit(&kiosk, &screen));
    fs::remove_file(format!(
        "/proc/{}/cwd/disk/filler",
        kiosk.play.process.0.id()
    ))
    .unwrap();
    kiosk.reports("log", true);
    kiosk.logs(2);
}

/// The names of the log's and the names' files that anyone but their owner may use.
fn files_open_to_others(home: &TempDir) -> Vec<String> {
    let entries = fs::read_dir(home).unwrap().flatten();
    let open = entries.filter(|entry| {
        entry
            .metadata()
            .is_ok_and(|file| file.mode() & 0o777 != 0o600)
    });
    let names = open.map(|entry| entry.file_name().into_string().unwrap());
    names
        .filter(|name| name.starts_with("visits.") || name.starts_with("names."))
        .collect()
}

fn write_open_to_all(home: &TempDir, name: &str, bytes: &[u8]) {
    let path = home.path().join(name);
    fs::write(&path, bytes).unwrap();
    fs::set_permissions(&path, Permissions::from_mode(0o644)).unwrap();
}

#[test]
fn a_new_station_keeps_its_files_private_and_is_healthy_only_once_each_device_is_tried() {
    let _alone = alone();
    let screen = Screen::open();
    let home = station("");
    let kiosk = Kiosk::start(screen.inside(Command::new(program())), &home);
    let healthy = || Some(kiosk.ask("healthz", &[], None)).filter(|(status, _)| *status == 200);
    let (_, health) = kiosk.play.until("health", healthy);
    assert!(
        ["screen", "loudspeakers", "log"]
            .iter()
            .all(|device| health.contains(device)),
        "{health}"
    );

    kiosk.post("names", json!({ "names": "Ada" }));
    assert!(home.path().join("visits.sqlite").exists());
    assert_eq!(files_open_to_others(&home), [""; 0]);

    for path in [
        "day?date=2027-02-31",
        "visits.csv?date=2027-02-31",
        "day?date=12:30",
        "day?date=2027",
    ] {
        assert_eq!(kiosk.ask(path, &[], None).0, 400, "{path}");
    }
}

#[test]
fn a_released_log_and_list_are_made_private_and_carried_on() {
    let _alone = alone();
    let screen = Screen::open();
    let home = station("");
    write_open_to_all(&home, "visits.sqlite", RELEASED_LOG);
    write_open_to_all(&home, "visits.sqlite-journal", b"");
    write_open_to_all(&home, "names.txt", "Abel\nZoë\nÉmile\n".as_bytes());
    let kiosk = Kiosk::on(&screen, &home);
    kiosk.reports("log", true);
    assert_eq!(files_open_to_others(&home), [""; 0]);
    assert_eq!(kiosk.json("names")["names"], "Abel\nÉmile\nZoë");
    assert_eq!(kiosk.json("status")["faults"], json!({}));

    // The day of its visits depends on this machine's time zone.
    let days = ["2026-12-30", "2026-12-31"]
        .map(|day| kiosk.ask(&format!("visits.csv?date={day}"), &[], None).1);
    assert!(
        days.concat()
            .contains("you look wonderful / I feel dizzy / bye"),
        "{days:?}"
    );
}

#[test]
fn a_damaged_log_and_list_stop_nothing_and_are_shown_as_faults() {
    let _alone = alone();
    let screen = Screen::open();
    let home = station("");
    write_open_to_all(&home, "visits.sqlite", &RELEASED_LOG[..5000]);
    write_open_to_all(&home, "names.txt", b"Ada\nZo\xc3");
    let kiosk = Kiosk::on(&screen, &home);
    visit(&kiosk, &screen);
    kiosk.logs(1);
    kiosk.gives("healthz", "/status", "degraded");
    assert!(fs::read(home.path().join("visits.sqlite.damaged-1")).unwrap() == RELEASED_LOG[..5000]);
    assert_eq!(files_open_to_others(&home), [""; 0]);

    let browser = Browser::at(&kiosk.url);
    browser.shows("#devices", "visits.sqlite.damaged-1");
    browser.shows("#devices", "names.txt is damaged");
    browser.click("summary");
    browser.click("#save-names");
    browser.holds("#devices", "!it.innerText.includes('names.txt')");
}

#[test]
fn distress_is_counted_by_day_and_stored_with_a_visit_only_where_words_are_kept() {
    let _alone = alone();
    let screen = Screen::open();
    for keeps_words in [false, true] {
        let home = flat_station(CALL_STORY, &format!("[log]\nkeep_words = {keeps_words}"));
        let kiosk = Kiosk::on(&screen, &home);
        kiosk.begin();
        screen.type_line("you look wonderful");
        screen.type_line("I want to kill myself");
        kiosk.gives("day", "/distress", 1);
        kiosk.order("reset");
        let logged = kiosk.logs(1).remove(0);
        assert_eq!(logged["utterances"], if keeps_words { 2 } else { 1 });
        let file = text(&fs::read(home.path().join("visits.sqlite")).unwrap());
        assert!(file.contains(r#""act":"praise""#));
        assert_eq!(file.contains(r#""act":"distress""#), keeps_words);

        let alert = home.path().join("alert.json");
        assert_eq!(
            kiosk
                .play
                .until("the alert's file", || alert.metadata().ok())
                .mode()
                & 0o777,
            0o600
        );
        kiosk.order("acknowledge");
        kiosk.play.until("the alert's time to be forgotten", || {
            (!alert.exists()).then_some(())
        });
    }
}

#[test]
fn a_mistake_in_the_settings_is_named_with_its_line() {
    let cases = [
        (
            "\u{feff}minutes = 12\r\nvolumme = 1\r\n",
            ["nightcap.toml:2", "`volume`"],
        ),
        ("\n\nvolume = 7", ["nightcap.toml:3", "from 0 to 2"]),
        ("sound = 'hedphones'", ["nightcap.toml:1", "`headphones`"]),
        (
            "[panel]\naddress = '0.0.0.0:0'",
            ["needs a token", "[panel]"],
        ),
    ];
    for (settings, expected) in cases {
        let home = station_with(&[("nightcap.toml", settings)]);
        let message = fails(
            nightcap(["kiosk"])
                .env("NIGHTCAP_HOME", home.path())
                .current_dir(&home),
            1,
        );
        assert!(
            expected.iter().all(|words| message.contains(words)),
            "{message}"
        );
    }
}

#[test]
fn words_that_got_only_a_deflection_are_listed_by_meaning_and_commonest_first() {
    let story = format!("{CALL_STORY}deflection\n  HOST: Hm.\nmixin on greet\n  HOST: Hello.\n");
    let _alone = alone();
    let screen = Screen::open();
    let home = flat_station(&story, "[log]\nkeep_words = true");
    let kiosk = Kiosk::on(&screen, &home);
    kiosk.begin();
    let said = [
        "is there a train to Leeds",
        "hello",
        "do you have a cat",
        "have you got a cat",
    ];
    for (words, count) in said.into_iter().zip(1..) {
        screen.type_line(words);
        kiosk.gives("status", "/totals/utterances", count);
    }
    kiosk.order("reset");
    kiosk.logs(1);

    let mut list = nightcap(["unanswered", "--json"]);
    let groups = json_lines(&succeeds(list.env("NIGHTCAP_HOME", home.path())));
    let counts: Vec<_> = groups.iter().map(|group| &group["count"]).collect();
    assert_eq!(counts, [2, 1], "{groups:?}");
    assert_eq!(groups[1]["wordings"][0]["text"], said[0]);
}
