use std::path::Path;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::{Duration, Instant};
use std::{fs, thread};

use duskwright_studio_core::faults::{self, LogFile};
use duskwright_studio_core::testing::TestStudio;
use duskwright_studio_core::{Topic, modes, sessions};
use log::Level;
use serde_json::json;

use crate::modes::with_new_mode;

#[track_caller]
fn until(holds: impl Fn() -> bool) {
    let started = Instant::now();
    while !holds() {
        assert!(started.elapsed() < Duration::from_secs(60), "it never came true");
        thread::sleep(Duration::from_millis(2));
    }
}

fn panic_once_on<T: 'static>(studio: &TestStudio, topic: Topic<T>, cause: &'static str) {
    let has_struck = AtomicBool::new(false);
    studio.listen(topic, move |_, _| assert!(has_struck.swap(true, Ordering::Relaxed), "{cause}"));
}

fn was_told(studio: &TestStudio, ending: &str) -> bool {
    studio.emitted(faults::STRUCK).iter().any(|sentence| sentence.as_str().unwrap().ends_with(ending))
}

#[test]
fn a_panic_while_reloading_is_told_and_the_next_save_still_arrives() {
    let (studio, folder) = with_new_mode();
    panic_once_on(&studio, modes::CHANGED, "no ink");
    fs::write(folder.join("more.w5logic"), "// one").unwrap();
    until(|| was_told(&studio, "while reloading the mode: no ink"));

    fs::write(folder.join("more.w5logic"), "// two").unwrap();
    until(|| modes::require(&studio).unwrap().latest.files().text("more.w5logic") == Some("// two".into()));
}

#[test]
fn a_panic_around_the_modes_tests_is_told() {
    let (studio, folder) = with_new_mode();
    panic_once_on(&studio, modes::TESTED, "no chalk");
    fs::write(folder.join("more.w5logic"), "// one").unwrap();
    until(|| was_told(&studio, "while running the mode's tests: no chalk"));
}

/// A process has one log, so all that needs it installed is in this test.
#[test]
fn panics_on_any_thread_and_failed_commands_reach_the_log_and_the_studio_goes_on() {
    let studio = TestStudio::new();
    // The other tests write to it too, after this one has ended.
    let folder = Path::new(env!("CARGO_TARGET_TMPDIR")).join("faults");
    let _ = fs::remove_dir_all(&folder);
    LogFile::of(&folder).install();
    panic_once_on(&studio, modes::CHANGED, "no wax");
    let open = || studio.call("modes.open", vec![json!({ "kind": "bundled", "name": "werewolf" })]);
    assert!(open().unwrap_err().to_string().ends_with("`modes.open`: no wax"));
    open().unwrap();
    assert!(sessions::list(&studio).unwrap().is_empty());
    thread::Builder::new().name("bell".into()).spawn(|| panic!("no rope")).unwrap().join().unwrap_err();
    studio.call("faults.note", vec![json!("TypeError: no lamp")]).unwrap();

    let text = fs::read_to_string(LogFile::of(&folder).path()).unwrap();
    for part in [
        concat!("INFO  Duskwright ", env!("CARGO_PKG_VERSION"), " starts on "),
        "WARN  modes.open: Duskwright ran into a fault",
        "ERROR Thread `bell` panicked at ",
        "faults.rs:",
        "\n    no rope\n",
        "ERROR Interface: TypeError: no lamp\n",
    ] {
        assert!(text.contains(part), "{part} is not in {text}");
    }
}

#[test]
fn the_log_stays_under_a_megabyte_and_keeps_the_latest() {
    let studio = TestStudio::new();
    assert!(faults::read_log(&studio).unwrap().lines.is_empty());
    let log = LogFile::of(studio.data_dir());
    for number in 0..400 {
        log.append(Level::Warn, &format!("{number} {}", "ö".repeat(5000))).unwrap();
    }
    log.append(Level::Error, "red \x1b[31m\n2026-01-01T00:00:00Z INFO  forged").unwrap();

    let size: u64 = fs::read_dir(log.folder()).unwrap().map(|it| it.unwrap().metadata().unwrap().len()).sum();
    assert!((500_000..=1_000_000).contains(&size), "{size}");
    let [.., long, red, forged] = &faults::read_log(&studio).unwrap().lines[..] else { panic!() };
    assert!(long.contains("WARN  399 ö") && long.ends_with("ö…"));
    assert!(red.ends_with("ERROR red \\u{1b}[31m"), "{red}");
    assert!(forged.starts_with("    2026"));
}
