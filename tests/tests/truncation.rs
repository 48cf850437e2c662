//! The files of a station's data folder are cut short in turn. Each time the kiosk starts, and a visitor plays.
//!
//! Three packages have some 1,800 files between them, which only building a cast or saying a name reads. The kiosk
//! is started for one file of each. `install/setup/src/installed.rs` cuts every one of them, and tests that the
//! check which the kiosk makes at its start names it.

use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use nightcap_tests::{
    DataCopy, Kiosk, Room, Screen, cell_story, fails, files_under, program, succeeds,
};
use serde_json::Value;
use tempfile::TempDir;

/// Of a package with more files than this, one stands for all.
const MOST_FILES: usize = 4;
const SETTINGS: &str = "nightcap.toml";

/// A data folder with a file of each kind, and the devices to play on.
struct Station {
    copy: DataCopy,
    screen: Screen,
    room: Room,
    story: TempDir,
}

/// Whether a recogniser has to start. Loading one takes longer than the rest of a visit.
#[derive(Clone, Copy, PartialEq)]
enum Microphone {
    Open,
    Closed,
}

impl Microphone {
    /// Open where the file has to do with hearing.
    fn for_file(file: &Path) -> Microphone {
        let name = file.to_str().unwrap();
        let is_for_hearing = ["whisper", "vosk", "microphone"]
            .iter()
            .any(|word| name.contains(word));
        if is_for_hearing {
            Microphone::Open
        } else {
            Microphone::Closed
        }
    }
}

/// What the panel showed during a visit.
struct Shown {
    /// As JSON.
    faults: String,
    verdict: Value,
}

impl Station {
    fn open() -> Station {
        let copy = DataCopy::of_packages();
        let story = cell_story();
        let files = [
            ("microphone.toml", "format = 1\ngate_db = -50.0\n"),
            ("names.txt", "Ada\nÉmile\n"),
            ("alert.json", r#"{"first":1800000000,"latest":1800000000}"#),
            ("setup.lock", ""),
        ];
        for (name, text) in files {
            fs::write(copy.path(name), text).unwrap();
        }
        let station = Station {
            copy,
            screen: Screen::open(),
            room: Room::open(),
            story,
        };
        // This fills the cache, and begins the log.
        assert_eq!(station.visit(Microphone::Closed).faults, "{}");
        station
    }

    /// Starts the kiosk, and plays to the ending.
    fn visit(&self, microphone: Microphone) -> Shown {
        let story = self.story.path().display();
        let settings = format!(
            "stories = ['{story}']\ndisplay = 'flat'\nmicrophone = {}\n",
            microphone == Microphone::Open
        );
        fs::write(self.copy.path(SETTINGS), settings).unwrap();
        let command = self
            .room
            .inside(self.screen.inside(Command::new(program())));
        let kiosk = Kiosk::start(command, &self.copy.folder);
        self.screen.focus();
        if microphone == Microphone::Open {
            kiosk.play.says("Listening with", 1);
        }
        kiosk.begin();
        self.screen.type_line("bye");
        kiosk.reaches("ending");
        let verdict = || {
            Some(kiosk.json("healthz")["status"].clone()).filter(|verdict| verdict != "starting")
        };
        let verdict = kiosk.play.until("every device tried", verdict);
        let shown = Shown {
            faults: kiosk.json("status")["faults"].to_string(),
            verdict,
        };
        kiosk.play.signal("TERM");
        kiosk.play.ends();
        shown
    }

    /// The files inside packages for which the kiosk is started, and all the other files.
    fn files(&self) -> (Vec<PathBuf>, Vec<PathBuf>) {
        let mut packages = BTreeMap::<PathBuf, Vec<PathBuf>>::new();
        let mut others = Vec::new();
        for file in files_under(self.copy.folder.path()) {
            if file.starts_with("packages") && file.components().count() > 2 {
                packages
                    .entry(file.components().take(2).collect())
                    .or_default()
                    .push(file);
            } else {
                others.push(file);
            }
        }
        for files in packages
            .values_mut()
            .filter(|files| files.len() > MOST_FILES)
        {
            *files = vec![files.swap_remove(files.len() / 2)];
        }
        (packages.into_values().flatten().collect(), others)
    }

    fn assert_doctor_names(&self, file: &str, remedy: &str) {
        let report = succeeds(&mut self.copy.nightcap(&["doctor"]));
        let (_, after) = report
            .split_once(file)
            .unwrap_or_else(|| panic!("{file} is not in:\n{report}"));
        assert!(after.contains(remedy), "{report}");
    }

    fn plays_without(&self, file: &Path) {
        self.copy.halve(file);
        self.visit(Microphone::for_file(file)).assert_fault(
            &format!("{} is damaged", file.display()),
            "`nightcap setup`",
        );
        self.copy.link(file);
    }

    fn plays_with_half_of(&self, file: &Path) {
        let path = self.copy.path(file);
        let whole = fs::read(&path).unwrap();
        self.copy.halve(file);
        match file.to_str().unwrap() {
            // With its address and token unknown, there can be no panel.
            SETTINGS => {
                // Where half of it ends depends on the story's path, and the end of a line would be no mistake.
                fs::write(&path, &whole[.."stories = ['".len()]).unwrap();
                assert!(fails(&mut self.copy.nightcap(&["kiosk"]), 1).contains("nightcap.toml:1"));
                self.assert_doctor_names("nightcap.toml:1", "Mend that line");
            }
            name @ ("microphone.toml" | "names.txt" | "visits.sqlite") => {
                let (in_report, on_panel) = match name {
                    "microphone.toml" => ("`nightcap calibrate`", "`nightcap calibrate`"),
                    "names.txt" => ("Save names", "Save names"),
                    _ => ("keeps this file aside", "a new log was begun"),
                };
                self.assert_doctor_names(name, in_report);
                self.visit(Microphone::for_file(file))
                    .assert_fault(name, on_panel);
                let _ = fs::remove_file(self.copy.path("visits.sqlite.damaged-1"));
            }
            "alert.json" | "setup.lock" => {
                assert_eq!(self.visit(Microphone::for_file(file)).faults, "{}")
            }
            _ => {
                assert_eq!(self.visit(Microphone::for_file(file)).faults, "{}");
                assert!(fs::read(&path).unwrap() == whole, "it was not made again");
            }
        }
        fs::write(path, whole).unwrap();
    }
}

impl Shown {
    fn assert_fault(&self, file: &str, remedy: &str) {
        assert!(
            self.faults.contains(file) && self.faults.contains(remedy),
            "{}",
            self.faults
        );
        assert_eq!(self.verdict, "degraded");
    }
}

#[test]
fn a_visitor_plays_whichever_file_is_cut_short() {
    let station = Station::open();
    let (packaged, others) = station.files();
    for ending in ["glb", "png", "embeddings", "inventory", "sqlite"] {
        let has_ending = |file: &PathBuf| file.extension().is_some_and(|found| found == ending);
        assert!(
            others.iter().any(has_ending),
            "there is no {ending} among {others:?}"
        );
    }
    for file in packaged {
        println!("cutting {}", file.display());
        station.plays_without(&file);
    }
    for file in others.iter().rev() {
        println!("cutting {}", file.display());
        station.plays_with_half_of(file);
    }
}
