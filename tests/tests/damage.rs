//! Damaged files are built again, done without or named, and `setup` mends them.

use std::fs;
use std::io::{BufRead, BufReader, Write};
use std::net::TcpListener;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::mpsc::{self, Receiver};

use nightcap_tests::{
    DataCopy, Play, Room, alone, cell_story, clip, data_folder, fails, files_under, folder_with,
    program, succeeds, text,
};

const FONT: &str = "packages/inter-0.4.3/Inter_500Medium.ttf";
const RUNTIME: &str = "packages/onnxruntime-1.23.2/libonnxruntime.so.1.23.2";
const SENTENCE_MODEL: &str = "packages/all-minilm-l6-v2";
const VOCABULARY: &str = "packages/all-minilm-l6-v2/minilm-vocab.txt";
const QUICK_WHISPER: &str = "packages/whisper-tiny.en/whisper-q8.bin";
const MESH: &str = "packages/anny-0.6.2/mpfb2/3dobjs/base.obj";

/// The output and the notes of a command that must succeed.
fn output_and_notes(command: &mut Command) -> (String, String) {
    let output = command.output().unwrap();
    assert!(
        output.status.success(),
        "{command:?}: {}\n{}",
        output.status,
        text(&output.stderr)
    );
    (text(&output.stdout), text(&output.stderr))
}

fn assert_names(message: &str, file: &str) {
    let is_named =
        message.contains(&format!("{file} is damaged")) && message.contains("`nightcap setup");
    assert!(is_named, "{file} and its remedy are not in:\n{message}");
}

/// The message of a `shot` that must fail.
fn refusal_to_draw(copy: &DataCopy) -> String {
    let mut shot = copy.nightcap(&[
        "shot", "script", "--story", ".", "--at", "1", "--out", "a.png",
    ]);
    fails(shot.current_dir(cell_story().path()), 1)
}

/// Serves the sentence model as a mirror that has only `main`. Returns its address, and the paths asked for.
fn mirror() -> (String, Receiver<String>) {
    let listener = TcpListener::bind("127.0.0.1:0").unwrap();
    let address = format!("http://{}", listener.local_addr().unwrap());
    let (send, asked) = mpsc::channel();
    std::thread::spawn(move || {
        for mut stream in listener.incoming().map(Result::unwrap) {
            let lines = BufReader::new(&stream).lines().map(Result::unwrap);
            let head: Vec<String> = lines.take_while(|line| !line.is_empty()).collect();
            let path = head[0].split(' ').nth(1).unwrap();
            let real =
                |file: &str| fs::read(data_folder().join(SENTENCE_MODEL).join(file)).unwrap();
            let (status, body) = match path.strip_prefix("/Xenova/all-MiniLM-L6-v2/resolve/main/") {
                Some("vocab.txt") => (200, real("minilm-vocab.txt")),
                Some("onnx/model_quantized.onnx") => (200, real("minilm.onnx")),
                _ => (404, Vec::new()),
            };
            let _ = send.send(path.to_owned());
            write!(
                stream,
                "HTTP/1.1 {status} \r\nConnection: close\r\nContent-Length: {}\r\n\r\n",
                body.len()
            )
            .unwrap();
            stream.write_all(&body).unwrap();
        }
    });
    (address, asked)
}

/// A bundle of these packages, laid out as the first release did it.
fn bundle_of(packages: &[&str]) -> tempfile::TempDir {
    let bundle = folder_with(&[("bundle.toml", "format = 1\nmade_by = \"0.1.0\"\n")]);
    let folders = packages.iter().map(|package| format!("packages/{package}"));
    let mut listing = Command::new("find");
    listing
        .args(folders)
        .args(["-type", "f", "-exec", "sha256sum", "{}", "+"])
        .current_dir(data_folder());
    fs::write(bundle.path().join("SHA256SUMS"), succeeds(&mut listing)).unwrap();
    std::os::unix::fs::symlink(
        data_folder().join("packages"),
        bundle.path().join("packages"),
    )
    .unwrap();
    bundle
}

#[test]
fn a_damaged_font_is_named_with_its_remedy() {
    let copy = DataCopy::of_packages();
    copy.halve(FONT);
    assert_names(&refusal_to_draw(&copy), FONT);
}

#[test]
fn nothing_is_built_from_a_damaged_mesh() {
    let copy = DataCopy::of_packages();
    copy.blank(MESH);
    assert_names(&refusal_to_draw(&copy), MESH);
}

#[test]
fn the_templates_carry_on_without_the_runtime_or_the_sentence_model() {
    for damage in [DataCopy::halve, DataCopy::blank] {
        for file in [RUNTIME, VOCABULARY] {
            let copy = DataCopy::of_packages();
            damage(&copy, file);
            fs::write(copy.path("words"), "thank you\n").unwrap();
            let words = fs::File::open(copy.path("words")).unwrap();
            let (reading, notes) = output_and_notes(copy.nightcap(&["understand"]).stdin(words));
            assert!(reading.contains("thank"), "{reading}");
            assert_names(&notes, file);
        }
    }
}

#[test]
fn the_other_models_listen_without_a_damaged_one() {
    for damage in [DataCopy::halve, DataCopy::blank] {
        let copy = DataCopy::of_packages().with_cache();
        damage(&copy, QUICK_WHISPER);
        let (heard, notes) = output_and_notes(
            copy.nightcap(&["listen", "--engine", "whisper"])
                .arg(clip("thanks")),
        );
        assert!(heard.contains("thank"), "{heard}");
        assert_names(&notes, QUICK_WHISPER);
    }
}

#[test]
fn with_a_damaged_calibration_it_listens_and_says_so() {
    let _alone = alone();
    let room = Room::open();
    let copy = DataCopy::of_packages();
    fs::write(copy.path("microphone.toml"), "format = 1\ngate_").unwrap();
    let story = cell_story();
    let mut command = room.inside(copy.nightcap(&["play", ".", "--text", "--engine", "whisper"]));
    let play = Play::start(command.current_dir(&story));
    play.says("microphone.toml is damaged", 1);
    play.says("Listening with whisper", 1);
    play.until("the words", || {
        room.say("thanks");
        play.events()
            .into_iter()
            .find(|event| event["event"] == "visitor")
    });
}

#[test]
fn embeddings_that_were_stored_for_another_model_are_not_used() {
    let copy = DataCopy::of_packages();
    let story = cell_story();
    let run = || {
        succeeds(
            copy.nightcap(&["run", "script", "--story", "."])
                .current_dir(&story),
        )
    };
    run();
    let [stored]: [PathBuf; 1] = files_under(&copy.path("cache")).try_into().unwrap();

    let mut model = Command::new("sh");
    model
        .args(["-c", "cat minilm.onnx minilm-vocab.txt | sha256sum"])
        .current_dir(copy.path(SENTENCE_MODEL));
    let key = succeeds(&mut model)[..20].to_owned();
    assert!(
        stored.to_str().unwrap().starts_with(&key),
        "{stored:?} is not under {key}"
    );

    let of_another = stored.to_str().unwrap().replace(&key, &"0".repeat(20));
    fs::rename(
        copy.path("cache").join(&stored),
        copy.path("cache").join(of_another),
    )
    .unwrap();
    run();
    assert!(copy.path("cache").join(stored).exists());
}

#[test]
fn the_doctor_names_each_damaged_file_and_a_bundle_mends_them() {
    let copy = DataCopy::of_packages().with_cache();
    let furniture = "packages/sweethome3d-furniture-1.8/Scopia.sh3f";
    let models = files_under(&copy.path("cache"))
        .into_iter()
        .map(|file| Path::new("cache").join(file));
    let is_sealed_model = |file: &PathBuf| file.to_str().unwrap().split('.').skip(2).eq(["glb"]);
    let model = models
        .filter(is_sealed_model)
        .min_by_key(|file| copy.path(file).metadata().unwrap().len())
        .unwrap();
    let model = model.to_str().unwrap();
    for file in [FONT, RUNTIME, furniture, model] {
        copy.halve(file);
    }
    copy.blank(QUICK_WHISPER);

    let report = fails(&mut copy.nightcap(&["doctor"]), 1);
    for file in [FONT, RUNTIME, furniture, model, QUICK_WHISPER] {
        assert_names(&report, file);
    }

    let bundle = bundle_of(&[
        "inter-0.4.3",
        "onnxruntime-1.23.2",
        "sweethome3d-furniture-1.8",
        "whisper-tiny.en",
    ]);
    succeeds(
        copy.nightcap(&["setup", "--if-needed", "--from"])
            .arg(bundle.path()),
    );
    let report = succeeds(&mut copy.nightcap(&["doctor"]));
    assert!(
        !report.contains("damaged\n ") && report.contains("ok    Cache"),
        "{report}"
    );
}

#[test]
fn a_bundle_whose_list_is_cut_short_installs_no_part_of_a_package() {
    let copy = DataCopy::of_packages();
    fs::remove_dir_all(copy.path(SENTENCE_MODEL)).unwrap();
    let bundle = bundle_of(&["all-minilm-l6-v2"]);
    let list = bundle.path().join("SHA256SUMS");
    let first_line = fs::read_to_string(&list)
        .unwrap()
        .lines()
        .next()
        .unwrap()
        .to_owned();
    fs::write(list, first_line).unwrap();

    let message = fails(copy.nightcap(&["setup", "--from"]).arg(bundle.path()), 1);

    assert!(
        message.contains("all-minilm-l6-v2 from the bundle"),
        "{message}"
    );
    assert!(!copy.path(SENTENCE_MODEL).exists());
}

#[test]
fn packages_of_the_first_release_are_kept_and_a_damaged_one_is_fetched_by_its_revision() {
    let copy = DataCopy::of_first_release().with_cache();
    let (address, asked) = mirror();
    copy.halve(VOCABULARY);
    // This is how a power cut can leave a download.
    fs::create_dir(copy.path("downloads")).unwrap();
    fs::write(
        copy.path("downloads/minilm-vocab.txt.partial"),
        vec![0; 300_000],
    )
    .unwrap();

    let mut setup = copy.nightcap(&["setup", "--if-needed"]);
    let (_, notes) = output_and_notes(
        setup
            .env("HF_ENDPOINT", address)
            .env("NO_PROXY", "127.0.0.1"),
    );

    let installed: Vec<&str> = notes
        .lines()
        .filter(|line| line.starts_with("installed"))
        .collect();
    assert_eq!(installed, ["installed all-minilm-l6-v2"], "{notes}");
    assert!(
        fs::read(copy.path(VOCABULARY)).unwrap()
            == fs::read(data_folder().join(VOCABULARY)).unwrap()
    );
    let first = asked.recv().unwrap();
    let revision = first.split('/').nth(4).unwrap();
    assert!(
        revision.len() == 40 && revision.chars().all(|digit| digit.is_ascii_hexdigit()),
        "{first}"
    );
}

#[test]
fn it_still_hears_after_an_upgrade_has_deleted_its_file() {
    let folder = tempfile::tempdir_in(program().parent().unwrap()).unwrap();
    fs::hard_link(program(), folder.path().join("old")).unwrap();
    let mut command = Command::new("sh");
    command
        .args([
            "-ec",
            "exec 3<old; rm old; exec /proc/self/fd/3 listen \"$0\"",
        ])
        .arg(clip("thanks"));
    let heard = succeeds(command.current_dir(&folder));
    assert!(heard.contains("thank"), "{heard}");
}

/// Runs the program under `strace`, and checks that whatever got its name by a rename was synced before, and its
/// folder after. Returns those names.
fn durably_renamed(copy: &DataCopy, arguments: &[&str]) -> Vec<String> {
    let trace = copy.path("trace");
    let mut command = Command::new("strace");
    command
        .args([
            "--seccomp-bpf",
            "-fqqy",
            "-e",
            "trace=/^rename,fsync",
            "-e",
            "signal=none",
            "-o",
        ])
        .arg(&trace);
    command
        .arg(program())
        .args(arguments)
        .env("NIGHTCAP_HOME", copy.folder.path());
    succeeds(&mut command);
    let trace = fs::read_to_string(trace).unwrap();
    let calls: Vec<&str> = trace.lines().collect();
    let syncs = |calls: &[&str], path: &str| {
        calls
            .iter()
            .any(|call| call.contains("fsync(") && call.contains(&format!("<{path}>")))
    };
    let mut names = Vec::new();
    for (at, call) in calls
        .iter()
        .enumerate()
        .filter(|(_, call)| call.contains(" rename"))
    {
        let paths: Vec<&str> = call.split('"').skip(1).step_by(2).collect();
        let [from, to] = paths[..] else {
            panic!("{call}")
        };
        let (folder, name) = to.rsplit_once('/').unwrap();
        assert!(syncs(&calls[..at], from), "{from} was not synced:\n{trace}");
        assert!(
            syncs(&calls[at..], folder),
            "{folder} was not synced:\n{trace}"
        );
        if Path::new(to).is_dir() {
            for file in files_under(Path::new(to)) {
                assert!(
                    syncs(&calls[..at], &format!("{from}/{}", file.display())),
                    "{file:?} was not synced:\n{trace}"
                );
            }
        }
        names.push(name.to_owned());
    }
    names
}

#[test]
fn what_is_written_is_on_the_disk_before_it_gets_its_name() {
    let copy = DataCopy::of_packages();
    let story = cell_story();
    let folder = story.path().to_str().unwrap();
    let script = format!("{folder}/script");
    assert_eq!(durably_renamed(&copy, &["ids", folder]), ["a.story"]);
    let cached = durably_renamed(&copy, &["run", &script, "--story", folder]);
    assert!(
        matches!(&cached[..], [name] if name.ends_with(".embeddings")),
        "{cached:?}"
    );

    let copy = DataCopy::of_packages().with_cache();
    let bundle = bundle_of(&["onnxruntime-1.23.2"]);
    fs::remove_dir_all(copy.path(RUNTIME).parent().unwrap()).unwrap();
    let installed = durably_renamed(&copy, &["setup", "--from", bundle.path().to_str().unwrap()]);
    assert_eq!(
        installed,
        ["onnxruntime-1.23.2.inventory", "onnxruntime-1.23.2"]
    );
}
