//! A disk that is really full or read-only: a small tmpfs that only the test's child process sees.

use std::path::Path;
use std::process::Command;
use std::{fs, io};

use duskwright_studio_core::{packages, play, scripts, sessions};

use super::*;

const OWN_MOUNTS: [&str; 3] = ["unshare", "--map-root-user", "--mount"];

fn on_a_small_disk(test: fn(&Path)) {
    let folder = tempfile::tempdir().unwrap();
    let may_mount = || Command::new(OWN_MOUNTS[0]).args(&OWN_MOUNTS[1..]).arg("true").status();
    if let Some(disk) = as_child() {
        mount(&["-t", "tmpfs", "-o", "size=4m", "tmpfs"], &disk);
        test(&disk);
    } else if may_mount().is_ok_and(|status| status.success()) {
        run_to_success(child(&OWN_MOUNTS, folder.path()));
    } else {
        eprintln!("skipped: this system lets no process have mounts of its own");
    }
}

fn mount(arguments: &[&str], target: &Path) {
    assert!(Command::new("mount").args(arguments).arg(target).status().unwrap().success());
}

fn make_read_only(folder: &Path) {
    mount(&["--bind", "-o", "ro", folder.to_str().unwrap()], folder);
}

fn fill(disk: &Path) {
    let error =
        io::copy(&mut io::repeat(0), &mut fs::File::create(disk.join("ballast")).unwrap()).unwrap_err();
    assert_eq!(error.kind(), io::ErrorKind::StorageFull);
}

fn contents(folder: &Path) -> Vec<(PathBuf, Option<Vec<u8>>)> {
    let paths = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    let mut contents: Vec<_> = paths.map(|path| (path.clone(), fs::read(path).ok())).collect();
    contents.sort();
    contents
}

#[test]
fn a_full_disk_refuses_each_write_and_takes_it_once_there_is_room() {
    on_a_small_disk(|disk| {
        let studio = studio_in(disk);
        let session = start_game(&studio);
        packages::export(&studio, false).unwrap();
        let table = at_rest(&studio);
        let files = || [contents(&disk.join("game")), contents(&disk.join("exports"))];
        let before = files();
        fill(disk);

        assert_refused(vote(&studio), "The disk is full");
        assert_refused(save_rules(&studio, |rules| format!("{rules}// more\n")), "the disk is full");
        assert_refused(packages::export(&studio, false), "the disk is full");
        assert_refused(sessions::export(&studio, session), "the disk is full");
        assert_refused(scripts::create(&studio, "Mine".into()), "the disk is full");
        assert_refused(modes::create(&studio, "Second".into()), "the disk is full");
        assert!(files() == before && !disk.join("second").exists());
        assert_eq!(at_rest(&studio).view, table.view);
        assert_eq!(stored_steps(&studio, session), table.timeline.position);

        fs::remove_file(disk.join("ballast")).unwrap();
        vote(&studio).unwrap();
        let table = at_rest(&studio);
        assert_eq!(play::resume(&studio_in(disk), session).unwrap().state.unwrap().view, table.view);
        save_rules(&studio, |rules| format!("{rules}// more\n")).unwrap();
    });
}

/// A closed database of one session, which no process holds.
fn leave_a_database(disk: &Path) {
    fs::create_dir(disk.join("data")).unwrap();
    let store = duskwright_store::Store::open(&disk.join("data")).unwrap();
    let session = duskwright_store::NewSession { name: "Friday".into(), ..Default::default() };
    store.create_session(&session, &Default::default()).unwrap();
}

#[test]
fn a_start_on_a_full_disk_says_so_and_needs_no_restart() {
    on_a_small_disk(|disk| {
        leave_a_database(disk);
        duskwright_project::new_mode(&disk.join("game"), "Game").unwrap();
        fill(disk);
        let studio = studio_in(disk);
        assert_refused(sessions::list(&studio), "full");
        assert!(!sessions::is_damaged(&studio).unwrap());
        fs::remove_file(disk.join("ballast")).unwrap();
        assert_eq!(sessions::list(&studio).unwrap()[0].name, "Friday");
    });
}

#[test]
fn read_only_folders_can_be_read_and_refuse_each_write() {
    on_a_small_disk(|disk| {
        leave_a_database(disk);
        duskwright_project::new_mode(&disk.join("game"), "Game").unwrap();
        fs::create_dir(disk.join("exports")).unwrap();
        ["data", "game", "exports"].iter().for_each(|folder| make_read_only(&disk.join(folder)));
        let studio = studio_in(disk);

        assert_refused(save_rules(&studio, |rules| format!("{rules}// more\n")), "the disk is read-only");
        assert_refused(packages::export(&studio, false), "the disk is read-only");
        assert_refused(scripts::create(&studio, "Mine".into()), "the disk is read-only");
        assert_refused(play::quick_start(&studio, None, None), "read-only");
        assert!(!sessions::is_damaged(&studio).unwrap());

        assert!(Command::new("umount").arg(disk.join("data")).status().unwrap().success());
        assert_eq!(sessions::list(&studio).unwrap()[0].name, "Friday");
    });
}
