//! Changes made outside the studio. Nothing here calls `reload`.

use std::fs;
use std::path::Path;
use std::process::Command;
use std::sync::Arc;
use std::time::{Duration, Instant};

use duskwright_studio_core::modes::{self, OpenMode};
use duskwright_studio_core::testing::TestStudio;

use crate::modes::with_new_mode;

#[track_caller]
fn wait_for(studio: &TestStudio, holds: impl Fn(&OpenMode) -> bool) -> Arc<OpenMode> {
    let started = Instant::now();
    loop {
        let open = modes::require(studio).unwrap();
        if holds(&open) {
            return open;
        }
        assert!(started.elapsed() < Duration::from_secs(60), "the change never arrived");
        std::thread::sleep(Duration::from_millis(2));
    }
}

#[track_caller]
fn wait_for_text(studio: &TestStudio, path: &str, text: Option<&str>) -> Arc<OpenMode> {
    wait_for(studio, |open| open.latest.files().text(path).as_deref() == text)
}

#[test]
fn saves_arrive_in_place_or_by_rename_again_and_again() {
    let (studio, folder) = with_new_mode();
    let (file, draft) = (folder.join("more.w5logic"), folder.join(".more.tmp"));
    for round in 0..6 {
        let text = format!("// {round}");
        if round % 2 == 0 {
            fs::write(&draft, &text).and_then(|()| fs::rename(&draft, &file)).unwrap();
        } else {
            fs::write(&file, &text).unwrap();
        }
        wait_for_text(&studio, "more.w5logic", Some(&text));
    }
    assert!(studio.emitted(modes::CHANGED).iter().any(|change| change["changed"][0] == "more.w5logic"));
}

#[test]
fn a_burst_ends_on_its_last_state() {
    let (studio, folder) = with_new_mode();
    (0..300).for_each(|number| {
        fs::write(folder.join(format!("{}.w5logic", number % 30)), format!("// {number}")).unwrap()
    });
    wait_for(&studio, |open| {
        (270..300).all(|number| {
            open.latest.files().text(&format!("{}.w5logic", number % 30)) == Some(format!("// {number}"))
        })
    });
}

#[test]
fn folders_come_move_and_go() {
    let (studio, folder) = with_new_mode();
    fs::create_dir_all(folder.join("a/b")).unwrap();
    fs::write(folder.join("a/b/x.w5logic"), "// 1").unwrap();
    wait_for_text(&studio, "a/b/x.w5logic", Some("// 1"));
    fs::rename(folder.join("a"), folder.join("c")).unwrap();
    wait_for_text(&studio, "c/b/x.w5logic", Some("// 1"));
    fs::write(folder.join("c/b/x.w5logic"), "// 2").unwrap();
    wait_for_text(&studio, "c/b/x.w5logic", Some("// 2"));
    fs::rename(folder.join("c"), studio.scratch("trash")).unwrap();
    wait_for_text(&studio, "c/b/x.w5logic", None);
}

#[test]
fn a_git_checkout_arrives_whole() {
    let (studio, folder) = with_new_mode();
    let git = |arguments: &str| {
        let mut git = Command::new("git");
        git.args([
            "-c",
            "user.name=Test",
            "-c",
            "user.email=test@example.invalid",
            "-c",
            "commit.gpgsign=false",
        ]);
        assert!(
            git.args(arguments.split(' ')).current_dir(&folder).output().unwrap().status.success(),
            "{arguments}"
        );
    };
    let first = modes::require(&studio).unwrap().latest.clone();
    ["init -b first", "add .", "commit -m one", "checkout -b second", "mv texts words"]
        .into_iter()
        .for_each(git);
    fs::write(folder.join("mode.toml"), "name = \"Second\"\nuses = [\"abilities\"]").unwrap();
    git("commit -am two");
    let is_second =
        |open: &OpenMode| open.latest.name() == "Second" && open.latest.files().get("words/en.ftl").is_some();
    for _ in 0..3 {
        wait_for(&studio, is_second);
        git("checkout first");
        wait_for(&studio, |open| open.latest.files() == first.files());
        git("checkout second");
    }
}

#[test]
fn broken_rules_leave_the_last_good_ones() {
    let (studio, folder) = with_new_mode();
    fs::write(folder.join("more.w5logic"), "character {").unwrap();
    let broken = wait_for(&studio, |open| open.state().errors > 0);
    assert!(broken.state().stale && broken.good.as_ref().unwrap().program().is_some());
    fs::remove_file(folder.join("more.w5logic")).unwrap();
    wait_for(&studio, |open| !open.state().stale);
}

#[test]
fn tests_rerun_on_a_save() {
    let (studio, folder) = with_new_mode();
    fs::write(folder.join("tests/a.json"), "{}").unwrap();
    wait_for(&studio, |_| {
        studio.emitted(modes::TESTED).iter().any(|run| run["results"][0]["file"] == "tests/a.json")
    });
}

#[test]
fn the_folder_may_vanish_and_come_back() {
    let (studio, folder) = with_new_mode();
    let (parent, away) = (folder.parent().unwrap(), studio.scratch("away"));
    for moved in [&*folder, parent] {
        fs::rename(moved, &away).unwrap();
        assert!(wait_for(&studio, |open| open.unreadable.is_some()).good.is_some());
        fs::rename(&away, moved).unwrap();
        wait_for(&studio, |open| open.unreadable.is_none());
        let text = format!("// {}", moved.display());
        fs::write(folder.join("more.w5logic"), &text).unwrap();
        wait_for_text(&studio, "more.w5logic", Some(&text));
    }
}

#[test]
fn a_library_is_watched_from_when_it_is_used_or_appears() {
    let (studio, folder) = with_new_mode();
    let library = Path::new("../common");
    fs::write(folder.join("mode.toml"), format!("uses = [\"abilities\", {library:?}]")).unwrap();
    wait_for(&studio, |open| open.latest.lacks_library());
    fs::create_dir(folder.join(library)).unwrap();
    for text in ["// 1", "// 2", "// 3"] {
        fs::write(folder.join(library).join("a.w5logic"), text).unwrap();
        wait_for_text(&studio, "libraries/common/a.w5logic", Some(text));
    }
}
