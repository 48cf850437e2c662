//! Starts and stops Monado, through the script `tests/monado`.

use std::env;
use std::process::Command;

use crate::folders::repository;
use crate::program::{data_folder, program};
use crate::waiting::alone;

/// The program, in Monado's Debian folder. `None` means that the calling test has just been run
/// again, in a network of its own beside Monado, and has passed.
pub fn beside_monado() -> Option<Command> {
    if env::var_os("NIGHTCAP_BESIDE_MONADO").is_none() {
        rerun_this_test();
        return None;
    }
    let root = env::var_os("MONADO_ROOT").unwrap();
    let mut command = Command::new("chroot");
    command.arg(root).arg(program());
    Some(command)
}

/// Gives the script an order for the running Monado: `kill` or `start`.
pub fn monado(order: &str) {
    let status = script().arg(order).status().unwrap();
    assert!(status.success(), "tests/monado {order}: {status}");
}

fn rerun_this_test() {
    let _alone = alone();
    let program = program();
    let home = data_folder();
    let scratch = tempfile::tempdir().unwrap();
    let shared_folders = [program.parent().unwrap(), &home, scratch.path()];
    // The test harness names each thread after its test.
    let thread = std::thread::current();
    let test_name = thread.name().unwrap();

    let status = script()
        .arg("run")
        .args(shared_folders)
        .args(["--", "env"])
        .arg(format!("NIGHTCAP_HOME={}", home.display()))
        .arg(format!("TMPDIR={}", scratch.path().display()))
        .arg(env::current_exe().unwrap())
        .args([test_name, "--exact", "--nocapture"])
        .status()
        .unwrap();
    assert!(status.success(), "{test_name} failed beside Monado");
}

fn script() -> Command {
    Command::new(repository().join("tests/monado"))
}
